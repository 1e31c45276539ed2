"""Selecting the features and the labels among a file's variables."""

import re
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ssl_bench.data.readers.array_files import Variable, Variables, describe_variable, is_numeric
from ssl_bench.utils.arrays import Array, Matrix, to_dense
from ssl_bench.utils.validation import InputError, format_name_list

_LABEL_NAMES = "y gnd gt label labels target targets class classes truth truelabel datalabel"
_MAX_ONE_HOT_CLASSES = 10_000
_MAX_LISTED_VARIABLES, _MAX_LISTED_SELECTIONS = 30, 8  # in a message


@dataclass(frozen=True)
class VariableSelection:
    """One assignment of a file's variables to features and labels, with samples in rows."""

    features: str  # as --features would name them; empty for a graph without features
    target: str  # empty for a part without labels
    blocks: list[Matrix]  # concatenated column-wise
    labels: Array
    layout_note: str = ""

    def build_matrix(self) -> Matrix:
        if any(map(sparse.issparse, self.blocks)):
            X = sparse.csr_array(sparse.hstack([*map(sparse.csr_array, self.blocks)]), dtype=float)
            X.sum_duplicates()
            return X
        X = self.blocks[0] if len(self.blocks) == 1 else np.hstack(self.blocks)
        return np.ascontiguousarray(X, dtype=np.float64)

    @property
    def n_features(self) -> int:
        return sum(block.shape[1] for block in self.blocks)


def select_variables(
    source: str, variables: Variables, target: str | None, features: str | None
) -> VariableSelection:
    """Return the only consistent selection, or raise InputError with the variables and choices.

    ``target`` and ``features`` are the user's options, and ``source`` names the file in messages.
    """
    selections = []
    for label_name, labels in _find_label_candidates(source, variables, target).items():
        transpose: bool | None = None
        if features:
            requested = [name.strip() for name in features.split(",")]
            names = [_find_name(source, variables, name.removesuffix(".T")) for name in requested]
            transpose = any(name.endswith(".T") for name in requested)
            candidates = {} if label_name in names else {features: [variables[n] for n in names]}
        else:
            candidates = {
                name: [value]
                for name, value in variables.items()
                if name != label_name and _decode_one_hot(value) is None
            }
        for name, values in candidates.items():
            for suffix, blocks, note in _orient_blocks(
                values, variables[label_name], labels, transpose
            ):
                selections.append(
                    VariableSelection(name + suffix, label_name, blocks, labels, note)
                )
    return _require_one_selection(source, variables, selections)


def select_labels_only(source: str, variables: Variables, target: str | None) -> VariableSelection:
    """Return the labels of a file that has a graph and no features."""
    selections = [
        VariableSelection("", name, [np.empty((len(labels), 0))], labels)
        for name, labels in _find_label_candidates(source, variables, target).items()
    ]
    return _require_one_selection(source, variables, selections)


def _find_label_candidates(
    source: str, variables: Variables, target: str | None
) -> dict[str, Array]:
    names = [_find_name(source, variables, target)] if target else variables
    return {name: y for name in names if (y := _convert_to_labels(variables[name])) is not None}


def _require_one_selection(
    source: str, variables: Variables, selections: list[VariableSelection]
) -> VariableSelection:
    # If a variable has a conventional label name, other vectors are indices or weights.
    selections = [item for item in selections if _is_label_name(item.target)] or selections
    if len(selections) == 1:
        return selections[0]
    if not selections:
        raise InputError(
            f"{source} has no numeric matrix with labels of matching length (a vector, or one-hot "
            f"rows). {_list_variables(variables)} Choose with --features NAME and --target NAME."
        )
    choices = "; ".join(
        f"--features {item.features} " * bool(item.features) + f"--target {item.target}"
        for item in selections[:_MAX_LISTED_SELECTIONS]
    )
    raise InputError(
        f"{source} can be read in several ways. {_list_variables(variables)} Choose one: {choices}"
    )


def _find_name(source: str, variables: Variables, requested_name: str) -> str:
    """Return the variable's name as the file spells it, ignoring case if that is unambiguous."""
    if requested_name in variables:
        return requested_name
    matches = [name for name in variables if name.lower() == requested_name.lower()]
    if len(matches) != 1:
        raise InputError(
            f"{source} has no variable '{requested_name}'. {_list_variables(variables)}"
        )
    return matches[0]


def _list_variables(variables: Variables) -> str:
    descriptions = [describe_variable(*item) for item in variables.items()]
    return f"Found: {format_name_list(descriptions, _MAX_LISTED_VARIABLES) or 'nothing'}."


def _is_label_name(name: str) -> bool:
    words = re.split(r"_|train|test", name.lower().rpartition(".")[2])
    return any(word in _LABEL_NAMES.split() for word in words)


def _decode_one_hot(value: Variable) -> Array | None:
    """Return each sample's class index, or NaN for none; None if ``value`` is not one-hot."""
    if (
        not is_numeric(value)
        or value.ndim != 2
        or not 2 <= min(value.shape) <= _MAX_ONE_HOT_CLASSES
    ):
        return None
    matrix = value if value.shape[0] >= value.shape[1] else value.T
    if sparse.issparse(matrix) and matrix.nnz > matrix.shape[0]:
        return None
    entries = matrix.data if sparse.issparse(matrix) else matrix
    # The first test rejects most feature matrices without a pass over all entries.
    if not np.isin(entries[:1], (-1, 0, 1)).all() or not np.isin(entries, (-1, 0, 1)).all():
        return None
    is_marked = matrix == 1
    if is_marked.sum(axis=1).max() != 1:
        return None
    samples, classes = is_marked.nonzero()
    labels = np.full(matrix.shape[0], np.nan)
    labels[samples] = classes
    return labels


def _convert_to_labels(value: Variable) -> Array | None:
    """Return one label per sample, with NaN for none; None if ``value`` cannot be labels."""
    if isinstance(value, list):
        if not value or not all(isinstance(cell, np.ndarray | str | int | float) for cell in value):
            return None
        if any(np.ndim(cell) > 1 for cell in value):
            return None
        cells = [np.atleast_1d(cell) if np.size(cell) else np.array([""]) for cell in value]
        return np.concatenate(cells)
    if sparse.issparse(value) and min(value.shape) == 1:
        return to_dense(value).ravel()
    if (labels := _decode_one_hot(value)) is not None:
        return labels
    is_vector = isinstance(value, np.ndarray) and value.ndim == 1 and len(value) > 1
    return value if is_vector and value.dtype.kind in "biufUS" else None


def _orient_blocks(
    values: list[Variable], stored_labels: Variable, labels: Array, transpose: bool | None
) -> list[tuple[str, list[Matrix], str]]:
    """Return each way to give ``values`` one row per label, as (name suffix, blocks, note).

    ``transpose`` decides for square matrices. If it is None, both orientations are returned.
    """
    blocks = [cell for value in values for cell in (value if isinstance(value, list) else [value])]
    min_ndim = 2 if transpose is None else 1  # a vector is a feature only if the user names it
    if not blocks or not all(is_numeric(block) and block.ndim >= min_ndim for block in blocks):
        return []
    n_samples = len(labels)
    if isinstance(stored_labels, list) and len(stored_labels) == len(blocks) > 1:
        sizes = [np.size(cell) for cell in stored_labels]
        for axis in (0, -1):
            if [block.shape[axis] for block in blocks] == sizes:
                parts = [to_dense(_move_samples_to_rows(block, axis)) for block in blocks]
                if len({part.shape[1] for part in parts}) == 1:
                    return [("", [np.vstack(parts)], f", stacked from {len(blocks)} cells")]
    if not all(n_samples in (block.shape[0], block.shape[-1]) for block in blocks):
        return []

    def orient_along(preferred_axis: int, suffix: str = "") -> tuple[str, list[Matrix], str]:
        other_axis = -1 - preferred_axis
        axes = [
            preferred_axis if b.shape[preferred_axis] == n_samples else other_axis for b in blocks
        ]
        note = f", joined from {len(blocks)} matrices" if len(blocks) > 1 else ""
        note += ", with samples in columns" if -1 in axes else ""
        return suffix, [*map(_move_samples_to_rows, blocks, axes, strict=True)], note

    if transpose is None and all(block.shape[0] == block.shape[-1] for block in blocks):
        return [orient_along(0), orient_along(-1, ".T")]
    return [orient_along(-1 if transpose else 0)]


def _move_samples_to_rows(block: Matrix, axis: int) -> Matrix:
    """Return ``block`` as a matrix whose rows are its slices along ``axis``, flattened."""
    if block.ndim == 2:
        return block.T if axis else block
    return np.moveaxis(block, axis, 0).reshape(block.shape[axis], -1)
