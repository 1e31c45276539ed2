"""Interpreting a file's variables as features, labels, official splits and a graph."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy import sparse

from ssl_bench.data.dataset import OfficialSplit
from ssl_bench.data.readers.array_files import (
    Variable,
    Variables,
    describe_variable,
    is_numeric,
    read_variables,
)
from ssl_bench.data.readers.array_graphs import (
    find_graph_names,
    is_graph_attribute,
    is_named_graph,
    read_graph,
)
from ssl_bench.data.readers.array_selection import (
    VariableSelection,
    select_labels_only,
    select_variables,
)
from ssl_bench.data.readers.array_splits import is_split_mask, read_official_splits
from ssl_bench.data.readers.file_io import detect_file_format
from ssl_bench.utils.arrays import Array, Matrix
from ssl_bench.utils.validation import InputError, format_name_list

# The parts that may follow the training rows, in order, by the names of their variables.
_PART_NAMES = {
    "validation": re.compile(r"(?i).*valid.*|(?:.*[_.]|[xy])val|val(?:[_.].*|[xy])"),
    "unlabeled": re.compile(r"(?i).*unlab.*|[xy]_?u"),
    "test": re.compile(
        r"(?i).*(?:test|tst).*|(?:.*[_.]|[xy])(?:te|ts|tt|t)|(?:te|ts|tt)(?:[_.].*|[xy])"
    ),
}

type _Parts = dict[str, VariableSelection]


@dataclass(frozen=True)
class ArrayContents:
    X: Matrix
    labels: list[Array]  # of each part, with NaN for an unlabeled row
    notes: list[str]
    graph: sparse.csr_array | None = None
    official: tuple[OfficialSplit, ...] = ()


def read_array_contents(
    paths: list[Path], target: str | None, features: str | None
) -> ArrayContents:
    """Read the variables of all ``paths`` together.

    If ``features`` names variables, only those are features, and no further part is appended.
    """
    source, index_base = str(paths[0]), int(detect_file_format(paths[0]) == "mat")
    variables = {name: value for path in paths for name, value in read_variables(path).items()}
    parts, graph_names = _select_data(source, variables, target, features)
    notes = [_describe_part(*item) for item in parts.items()]
    X = _stack_parts(source, parts)
    used_names = {part.target for part in parts.values()} | {
        name for part in parts.values() for name in _split_names(part.features)
    }
    others = {name: value for name, value in variables.items() if name not in used_names}

    graphs = {
        name: read_graph(source, others, name, X.shape[0], index_base) for name in graph_names
    }
    readings = {name: reading for name, reading in graphs.items() if reading}
    graph = node_ids = None
    if len(readings) == 1:
        [(graph, note, node_ids)] = readings.values()
        used_names |= readings.keys()
        notes.append(note)
    elif not X.shape[1]:
        raise InputError(
            f"{source} has no features, so it needs exactly one graph of its {X.shape[0]:,} rows. "
            f"Found: {format_name_list(list(readings)) or 'none'}."
        )

    official = _make_split_from_parts(parts)
    if not official and (
        official := read_official_splits(source, others, X.shape[0], index_base, node_ids)
    ):
        used_names |= {name for name, value in others.items() if is_split_mask(name, value)}
    unused = [
        describe_variable(name, value)
        for name, value in variables.items()
        if name not in used_names and _is_matrix(value)
    ]
    if unused and not features:
        notes.append(f"Not used: {format_name_list(unused)}.")
    return ArrayContents(X, [part.labels for part in parts.values()], notes, graph, official)


def _select_data(
    source: str, variables: Variables, target: str | None, features: str | None
) -> tuple[_Parts, list[str]]:
    """Return the features and labels of each part, and the names of the candidate graphs."""
    requested = {name.lower() for name in [target or "", *_split_names(features or "")]}
    graph_names = [name for name in find_graph_names(variables) if name.lower() not in requested]

    def is_auxiliary(name: str, value: Variable) -> bool:
        is_attribute = graph_names and is_graph_attribute(name) and np.ndim(value) == 1
        return name in graph_names or bool(is_attribute) or is_split_mask(name, value)

    data = {
        name: value
        for name, value in variables.items()
        if name.lower() in requested or isinstance(value, list) or not is_auxiliary(name, value)
    }
    try:
        return _select_parts(source, data, target, features), graph_names
    except InputError:
        if not graph_names:
            raise
    if not features and all(is_named_graph(name, variables[name]) for name in graph_names):
        with suppress(InputError):
            labels = select_labels_only(source, data, target)
            if not any(_is_matrix(data[name]) for name in data.keys() - {labels.target}):
                return {"train": labels}, graph_names
    return _select_parts(source, variables, target, features), []  # square features


def _split_names(features: str) -> list[str]:
    return [name.strip().removesuffix(".T") for name in features.split(",")]


def _is_matrix(value: Variable) -> bool:
    return is_numeric(value) and np.ndim(value) > 1


def _select_parts(
    source: str, variables: Variables, target: str | None, features: str | None
) -> _Parts:
    by_part: dict[str, Variables] = {part: {} for part in ("train", *_PART_NAMES)}
    for name, value in variables.items():
        part = next((part for part in _PART_NAMES if _PART_NAMES[part].fullmatch(name)), "train")
        by_part[part][name] = value
    present = [part for part in by_part if any(map(_is_matrix, by_part[part].values()))]
    is_training_target = target is None or target.lower() in map(str.lower, by_part["train"])
    if features or not is_training_target or "train" not in present or len(present) == 1:
        return {"train": select_variables(source, variables, target, features)}
    parts = {"train": select_variables(source, by_part["train"], target, None)}
    for part in present[1:]:
        parts[part] = _select_later_part(source, by_part[part], parts["train"].n_features)
    return parts


def _select_later_part(source: str, variables: Variables, n_features: int) -> VariableSelection:
    """``n_features`` is that of the training part, and decides this part's orientation."""
    for name in filter(lambda name: _is_matrix(variables[name]), variables):
        for features in (name, f"{name}.T"):
            with suppress(InputError):
                selection = select_variables(source, variables, None, features)
                if selection.n_features == n_features:
                    return selection
    if len(variables) == 1:  # a part without labels
        [(name, X)] = variables.items()
        X = X.T if X.ndim == 2 and X.shape[1] != n_features else X.reshape(X.shape[0], -1)
        return VariableSelection(name, "", [X], np.full(X.shape[0], np.nan))
    return select_variables(source, variables, None, None)


def _describe_part(name: str, part: VariableSelection) -> str:
    labels = f"labels are in '{part.target}'" if part.target else "they have no labels"
    if not part.features:
        return f"There are no features; {labels}."
    subject = "Features" if name == "train" else f"The {name} rows' features"
    return f"{subject} are in '{part.features}'{part.layout_note}; {labels}."


def _stack_parts(source: str, parts: _Parts) -> Matrix:
    if len({part.n_features for part in parts.values()}) > 1:
        counts = [f"{part.features} has {part.n_features}" for part in parts.values()]
        raise InputError(
            f"{source}: its parts have different numbers of features: {format_name_list(counts)}. "
            "Choose one part with --features NAME."
        )
    matrices = [part.build_matrix() for part in parts.values()]
    if len(matrices) == 1:
        return matrices[0]
    if any(map(sparse.issparse, matrices)):
        return sparse.vstack([*map(sparse.csr_array, matrices)], format="csr")
    return np.vstack(matrices)


def _make_split_from_parts(parts: _Parts) -> tuple[OfficialSplit, ...]:
    if "test" not in parts or not parts["test"].target:
        return ()
    row_parts = np.repeat(list(parts), [len(part.labels) for part in parts.values()])
    split = OfficialSplit.from_test_mask(row_parts == "test")
    if "validation" in parts and parts["validation"].target:
        split = replace(split, validation=np.flatnonzero(row_parts == "validation"))
    return (split,)
