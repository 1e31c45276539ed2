"""Build the feature matrix and the labels from the input table and the tables of examples."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from ssl_bench.data.readers.images import read_images
from ssl_bench.data.tables.columns import (
    GROUP_COLUMN,
    TypedColumns,
    find_matching_column,
    format_column_names,
    make_unique_names,
    read_features,
    read_matching_features,
)
from ssl_bench.data.tables.groups import TableRows, find_grouping
from ssl_bench.data.tables.table import RawTable
from ssl_bench.labeling.diagnostics.distances import subsample_rows
from ssl_bench.labeling.diagnostics.leakage import find_leakage
from ssl_bench.labeling.inputs import LabeledTable, find_image_paths
from ssl_bench.preprocessing.embeddings import Embedding, TruncationWarning
from ssl_bench.preprocessing.table_encoder import TableEncoder
from ssl_bench.preprocessing.text_parsing import make_class_key, match_spellings
from ssl_bench.preprocessing.type_inference import DroppedColumn
from ssl_bench.utils.arrays import UNLABELED, Array, Matrix
from ssl_bench.utils.validation import InputError, format_name_list

_MAX_DIAGNOSTIC_ROWS = 5_000  # labeled rows, and as many unlabeled; bounds the per-column tests
_MAX_FLOAT64_ENTRIES = 1_000_000  # A larger matrix is float32, which halves its memory.


@dataclass(frozen=True)
class MergedLabels:
    """The classes of the input table, followed by those that only the examples have."""

    classes: tuple[str, ...]
    y: Array  # of the input table's rows, and then of the labeled rows of each table of examples
    class_rows: tuple[Array, ...]  # for each table, a row that spells each class that it adds


@dataclass(frozen=True)
class EncodedFeatures:
    X: Matrix  # has the rows of ``MergedLabels.y``
    groups: Array | None  # the entity of each row
    notes: tuple[str, ...]
    warning_messages: tuple[str, ...] = ()
    columns: pd.DataFrame | None = None  # a sample of the rows before encoding; None for images
    X_without_dates: Matrix | None = None  # if X has both datetime and other columns


def merge_labels(source: LabeledTable, examples: Sequence[LabeledTable]) -> MergedLabels:
    classes, y, class_rows = list(source.classes), [source.y], [source.find_class_rows()]
    for example in examples:
        if not example.classes:
            raise InputError(f"The examples in {example.table.path} have no given labels.")
        codes = np.array(match_spellings(classes, example.classes, make_class_key))
        if example.table.declared_types.get(example.target) == "categorical":
            codes[[name not in classes for name in example.classes]] = -1
        new_classes = np.flatnonzero(codes < 0)
        codes[new_classes] = len(classes) + np.arange(len(new_classes))
        classes += [example.classes[i] for i in new_classes]
        y.append(codes[example.y[example.labeled_rows]])
        class_rows.append(example.find_class_rows()[new_classes])
    return MergedLabels(tuple(classes), np.concatenate(y), tuple(class_rows))


def encode_features(
    source: LabeledTable,
    examples: Sequence[LabeledTable],
    y: Array,
    features: str | None,
    group: str | None,
    model: str | None,
) -> EncodedFeatures:
    """Encode the columns or images. ``model`` names a pretrained model for text or images."""
    tables: list[TableRows] = [(source.table, source.target, None)]
    tables += [(example.table, example.target, example.labeled_rows) for example in examples]
    if (paths := find_image_paths(source, features)) is None:
        columns = _read_shared_columns(source, examples, features)
        if grouping := find_grouping(tables, y, group, columns.column_types):
            columns = columns.drop({grouping.column: GROUP_COLUMN})
            columns.require_features(source.table)
        encoded = _encode_columns(source.table, columns, y, model)
    else:
        grouping = None if group is None else find_grouping(tables, y, group, ())
        encoded = _encode_images(paths, examples, features, model)
    if grouping is None:
        return encoded
    return replace(encoded, groups=grouping.codes, notes=(*encoded.notes, grouping.note))


def _encode_images(
    paths: list[Path], examples: Sequence[LabeledTable], features: str | None, model: str | None
) -> EncodedFeatures:
    for example in examples:
        if (example_paths := find_image_paths(example, features)) is None:
            raise InputError(f"The examples must be images too, and {example.table.path} has none.")
        paths = paths + [example_paths[row] for row in example.labeled_rows]
    if model:
        return EncodedFeatures(Embedding(model).transform(paths), None, ())
    note = "Images are compared by their pixels. For photographs, --embed auto does far better."
    return EncodedFeatures(read_images(paths)[0], None, (note,))


def _encode_columns(
    table: RawTable, columns: TypedColumns, y: Array, model: str | None
) -> EncodedFeatures:
    pa.default_memory_pool().release_unused()  # Arrow would retain the memory used for reading.
    masks = y != UNLABELED, y == UNLABELED
    sample_rows = [subsample_rows(np.flatnonzero(mask), _MAX_DIAGNOSTIC_ROWS) for mask in masks]
    sample = columns.frame.iloc[np.concatenate(sample_rows)]
    leakage, messages = find_leakage(sample, y[sample.index]), []
    declared_names = {
        name for j, name in make_unique_names(table).items() if j in table.declared_types
    }
    leaking_names = [name for name in leakage.labeled_only_columns if name not in declared_names]
    if names := format_column_names(leaking_names):
        messages.append(
            f"Dropped {names}: populated only where the label is, so of no use on unlabeled rows. "
            "To use one, give --column-type NAME=TYPE."
        )
    if names := format_column_names(leakage.predictive_columns):
        messages.append(
            f"The label can be read from one column alone: {names}. If that was recorded after the "
            "label, or derived from it, give --column-type NAME=ignore."
        )
    types = {n: t for n, t in columns.frame_types.items() if n not in leaking_names}
    if not types:
        raise InputError(f"{table.path} has no column to learn from. {messages[0]}")
    if model and "text" not in types.values():
        raise InputError(
            f"--embed needs images or a column of free text, and {table.path} has neither. "
            "To embed a column, give --column-type NAME=text."
        )
    encoder = TableEncoder(True, Embedding(model) if model else None, types)
    with warnings.catch_warnings(
        record=True, action="always", category=TruncationWarning
    ) as caught:
        X = encoder.fit_transform(columns.frame, y)
    messages += [str(warning.message) for warning in caught]
    if X.size > _MAX_FLOAT64_ENTRIES:
        X = X.astype(np.float32)
    messages += _describe_outlier_cells(encoder, columns.frame, table)
    is_date = np.array([types[name] == "datetime" for name in encoder.sources_])
    X_without_dates = X[:, ~is_date] if 0 < is_date.sum() < len(is_date) else None
    notes = replace(columns, frame=columns.frame.iloc[: table.row_count]).describe()
    return EncodedFeatures(
        X, None, tuple(notes), tuple(messages), sample[list(types)], X_without_dates
    )


def _describe_outlier_cells(
    encoder: TableEncoder, frame: pd.DataFrame, table: RawTable
) -> list[str]:
    cells = [(i, name) for i, name in encoder.find_outlier_cells(frame) if i < table.row_count]
    if not cells:
        return []
    first_cells = [f"{frame[n][i]:g} in '{n}' ({table.format_location(i)})" for i, n in cells[:3]]
    return [
        f"{len(cells):,} outlier(s) lie far outside their column's range, and are clipped. Check "
        f"{', '.join(first_cells)}{' and others' * (len(cells) > 3)}."
    ]


def _read_shared_columns(
    source: LabeledTable, examples: Sequence[LabeledTable], features: str | None
) -> TypedColumns:
    """Read the columns that all tables have, as the types inferred from the longest table.

    The result has the rows of ``MergedLabels.y``, and its notes describe ``source``.
    """
    longest = max(reversed([source, *examples]), key=lambda labeled: len(labeled.y))
    reference = read_features(longest.table, longest.target, features)
    if not examples:
        return reference
    feature_names = set(reference.column_types)
    for labeled in (source, *examples):
        missing = [
            n for n in reference.column_types if find_matching_column(labeled.table, n) is None
        ]
        reference = reference.drop(
            dict.fromkeys(missing, DroppedColumn(f"not in {labeled.table.path}"))
        )
    if not reference.column_types:
        paths = format_name_list(str(example.table.path) for example in examples)
        raise InputError(f"{source.table.path} and the examples in {paths} share no usable column.")
    columns, *example_columns = (
        reference if labeled is longest else read_matching_features(labeled.table, reference)
        for labeled in (source, *examples)
    )
    if longest is not source:
        dropped = {
            name: decision
            for name, decision in reference.dropped.items()
            if name in feature_names or find_matching_column(source.table, name) is not None
        }
        extra_names = [] if features else _find_extra_columns(source, longest.table)
        dropped |= dict.fromkeys(extra_names, DroppedColumn(f"not in {longest.table.path}"))
        columns = replace(columns, dropped=dropped)
    frames, notes = [columns.frame], list(columns.parsing_notes)
    for example, typed in zip(examples, example_columns, strict=True):
        frames.append(typed.frame.iloc[example.labeled_rows])
        notes += [f"In the examples ({example.table.path}): {note}" for note in typed.parsing_notes]
    frame = pd.concat(frames, ignore_index=True)
    for name, column_type in columns.column_types.items():
        if column_type == "categorical":
            frame[name] = _concatenate_categories([block[name] for block in frames])
    return replace(columns, frame=frame, parsing_notes=tuple(notes))


def _find_extra_columns(source: LabeledTable, other: RawTable) -> list[str]:
    """Return the names of the columns that ``other`` lacks, except the target and added ones."""
    excluded = {source.target, *source.output_columns.values()}
    names = (name for j, name in make_unique_names(source.table).items() if j not in excluded)
    return [name for name in names if find_matching_column(other, name) is None]


def _concatenate_categories(blocks: list[pd.Series]) -> pd.Categorical:
    """Concatenate categorical columns from tables that can spell a value differently."""
    categories: list[str] = []
    codes = []
    for block in blocks:
        texts = block.cat.categories.tolist()
        indices = np.array([*match_spellings(categories, texts), -1])  # The last is for NaN.
        new_indices = np.flatnonzero(indices[:-1] < 0)
        indices[new_indices] = len(categories) + np.arange(len(new_indices))
        categories += [texts[i] for i in new_indices]
        codes.append(indices[block.cat.codes])
    return pd.Categorical.from_codes(np.concatenate(codes), categories)
