"""Select a table's feature columns, and parse each as its type."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self, cast

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from ssl_bench.data.tables.distinct_values import parse_categories
from ssl_bench.data.tables.numbers import parse_numeric_columns
from ssl_bench.data.tables.output_columns import find_output_columns
from ssl_bench.data.tables.roles import find_index_columns, find_split_column, reject_totals_row
from ssl_bench.data.tables.table import RawTable, cast_to_text, format_as_text, match_pattern
from ssl_bench.preprocessing import type_inference
from ssl_bench.preprocessing.composite_values import join_sequences, parse_vectors
from ssl_bench.preprocessing.text_parsing import (
    MISSING_MARKERS,
    infer_day_first,
    normalize_text,
    parse_dates,
    to_strings,
)
from ssl_bench.preprocessing.type_inference import (
    IDENTIFIER,
    ColumnType,
    DeclaredType,
    DroppedColumn,
)
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.validation import InputError, format_name_list

_TYPE_HEADINGS = {
    "numeric": "Numeric",
    "vector": "Vector, one numeric feature per element",
    "categorical": "Categorical, one-hot encoded",
    "multi_select": "Multi-select, one indicator per option",
    "url": "URL, one indicator per frequent part",
    "datetime": "Datetime",
    "text": "Text",
}
_IGNORED = DroppedColumn("by --column-type")
_OUTPUT_COLUMN = DroppedColumn("added by `label`")
GROUP_COLUMN = DroppedColumn("identifies the groups")


@dataclass(frozen=True)
class TypedColumns:
    """A table's features. The dictionaries are keyed by the unique names of its columns."""

    frame: pd.DataFrame  # float, categorical, datetime and string columns; vectors are expanded
    column_types: dict[str, ColumnType]
    frame_names: dict[str, list[str]]  # the columns of ``frame`` that each column became
    dropped: dict[str, DroppedColumn]
    parsing_notes: tuple[str, ...]
    is_test: Array | None = None  # shape (n_rows,), if a column assigns rows to train and test

    @property
    def frame_types(self) -> dict[str, ColumnType]:
        """The type of each column of ``frame``."""
        return {
            frame_name: "numeric" if column_type == "vector" else column_type
            for name, column_type in self.column_types.items()
            for frame_name in self.frame_names[name]
        }

    def drop(self, reasons: Mapping[str, DroppedColumn]) -> Self:
        """Return a copy without the columns in ``reasons``, which need not be features."""
        types = {name: value for name, value in self.column_types.items() if name not in reasons}
        frame = self.frame
        if types != self.column_types:
            frame = frame[[frame_name for name in types for frame_name in self.frame_names[name]]]
        return replace(self, frame=frame, column_types=types, dropped={**self.dropped, **reasons})

    def require_features(self, table: RawTable) -> None:
        if not self.column_types:
            raise InputError(
                " ".join([f"{table.path} has no usable feature.", *self._describe_dropped()])
            )

    def describe(self) -> list[str]:
        """Return notes on the parsing, each column's type, missing numbers and dropped columns."""
        notes = list(self.parsing_notes)
        for column_type, heading in _TYPE_HEADINGS.items():
            if names := [name for name, value in self.column_types.items() if value == column_type]:
                notes.append(f"{heading} ({len(names)}): {format_column_names(names)}.")
        missing_counts = self.frame.select_dtypes("number").isna().sum()
        if len(missing_counts := missing_counts[missing_counts > 0]):
            notes.append(
                f"{missing_counts.sum():,} missing number(s) are imputed with the mean: "
                f"{format_column_names(missing_counts.index)}."
            )
        return notes + self._describe_dropped()

    def _describe_dropped(self) -> list[str]:
        names_by_reason = defaultdict(list)
        for name, decision in self.dropped.items():
            names_by_reason[decision].append(name)
        return [
            f"Dropped ({decision.reason}): {format_column_names(names, 100)}."
            + " To use one, give --column-type NAME=TYPE." * decision.is_inferred
            for decision, names in names_by_reason.items()
        ]


def declare_column_types(
    table: RawTable, column_types: Sequence[str] | Mapping[str, str]
) -> RawTable:
    """Return ``table`` with the user's types, given as a mapping or as NAME=TYPE strings."""
    declared_types = {}
    for name, column_type in parse_column_types(column_types).items():
        declared_types[table.find_column(name)] = column_type
    return replace(table, declared_types=declared_types)


def parse_column_types(column_types: Sequence[str] | Mapping[str, str]) -> dict[str, DeclaredType]:
    """Validate a mapping, or NAME=TYPE strings, and return the type of each name."""
    if isinstance(column_types, Mapping):
        column_types = [f"{name}={column_type}" for name, column_type in column_types.items()]
    parsed = {}
    for entry in [column_types] if isinstance(column_types, str) else column_types:
        name, _, column_type = (part.strip() for part in str(entry).rpartition("="))
        if not name:
            raise InputError(f"--column-type {entry}: write NAME=TYPE, such as zip=categorical.")
        type_inference.DECLARABLE_TYPES.validate("column type", column_type)
        parsed[name] = cast(DeclaredType, column_type)
    return parsed


def read_features(table: RawTable, target: int | None, features: str | None = None) -> TypedColumns:
    """Infer the types of the comma-separated ``features``, or of all columns, and parse them."""
    decisions: dict[int, ColumnType | DroppedColumn] = {}
    if features:
        columns = sorted({table.find_column(name.strip()) for name in features.split(",")})
        if target in columns:
            raise InputError(
                f"--features includes the labels, column {table.format_column(target)}."
            )
    else:
        columns = [j for j in range(len(table.names)) if j != target]
        decisions |= {j: why for j, why in _find_non_features(table, target).items() if j != target}
    if split := find_split_column(table, target):
        decisions[split[0]] = DroppedColumn("marks the train and test rows")
    for j in table.declared_types.keys() & columns:
        declared_type = table.declared_types[j]
        decisions[j] = _IGNORED if declared_type == "ignore" else declared_type

    undecided = [j for j in columns if j not in decisions]
    numeric_candidates = [j for j in undecided if not _has_postcodes(table, j)]
    numeric_candidates += [j for j, decision in decisions.items() if decision == "numeric"]
    numbers, errors, notes = parse_numeric_columns(table, numeric_candidates)
    decisions |= {j: _infer_type(table, j, numbers.get(j), bool(features)) for j in undecided}
    for j in sorted(errors.keys() - table.declared_types.keys()):
        is_identifier = decisions[j] == type_inference.REPEATING_IDENTIFIER
        if decisions[j] not in ("numeric", "vector", "multi_select") and not is_identifier:
            raise errors[j]
    reject_totals_row(table, target, numbers)

    names = make_unique_names(table)
    types = {j: value for j in columns if not isinstance(value := decisions[j], DroppedColumn)}
    dropped = {
        names[j]: why for j, why in sorted(decisions.items()) if isinstance(why, DroppedColumn)
    }
    typed = _parse_columns(table, types, names, numbers, notes)
    typed = replace(typed, dropped=dropped, is_test=split[1] if split else None)
    typed.require_features(table)
    return typed


def read_matching_features(table: RawTable, reference: TypedColumns) -> TypedColumns:
    """Parse the columns that another table's ``reference`` has as features, as the same types."""
    matches = ((find_matching_column(table, name), name) for name in reference.column_types)
    names = {j: name for j, name in matches if j is not None}
    types = {j: reference.column_types[name] for j, name in names.items()}
    numeric_columns = [j for j in types if types[j] == "numeric"]
    numbers, _, notes = parse_numeric_columns(table, numeric_columns)  # Invalid cells get a note.
    reject_totals_row(table, None, numbers)
    typed = _parse_columns(table, types, names, numbers, notes)
    for name, frame_names in typed.frame_names.items():
        if len(frame_names) != len(reference.frame_names[name]):
            raise InputError(
                f"{table.path}: the vectors in column '{name}' have {len(frame_names)} elements, "
                f"and those of the other table {len(reference.frame_names[name])}."
            )
    return typed


def make_unique_names(table: RawTable) -> dict[int, str]:
    """Return a distinct, non-empty name for each column index."""
    indices: dict[str, int] = {}
    for j, raw_name in enumerate(table.names):
        name = normalize_text(raw_name) or f"column {j + 1}"
        while name in indices:
            name += f" (column {j + 1})"
        indices[name] = j
    return {j: name for name, j in indices.items()}


def find_matching_column(table: RawTable, unique_name: str) -> int | None:
    """Return the index of the column that another table calls ``unique_name``, if there is one."""
    if unique_name in table.names:
        return table.names.index(unique_name)
    if match := re.fullmatch(r"column (\d+)|(.*) \(column (\d+)\)", unique_name):
        j = int(match[1] or match[3]) - 1
        return (
            j
            if j < len(table.names) and normalize_text(table.names[j]) == (match[2] or "")
            else None
        )
    return next(iter(table.match_columns(unique_name)), None)


def format_column_names(names: Iterable[str], max_count: int = 8) -> str:
    return format_name_list((f"'{name}'" for name in names), max_count)


def _find_non_features(table: RawTable, target: int | None) -> dict[int, DroppedColumn]:
    """Find the columns to drop before parsing, so that no value in them can raise an error."""
    dropped = dict.fromkeys(find_index_columns(table), IDENTIFIER)
    for j, name in enumerate(table.names):
        if type_inference.has_identifier_name(name) and (text := cast_to_text(table.columns[j])):
            distinct_count = pc.count_distinct(text).as_py()
            if type_inference.is_identifier(name, distinct_count, len(text)):
                dropped[j] = IDENTIFIER
    return dropped | dict.fromkeys(find_output_columns(table, target).values(), _OUTPUT_COLUMN)


def _has_postcodes(table: RawTable, j: int) -> bool:
    if type_inference.has_postcode_name(table.names[j]):
        return True
    first_cell = table.columns[j][0].as_py()  # rejects most columns cheaply
    if not isinstance(first_cell, str) or len(first_cell) not in (0, 5):
        return False
    sample = table.columns[j][: type_inference.SAMPLE_SIZE].to_pylist()
    return type_inference.has_postcode_values([*filter(None, sample)])


def _to_series(column: pa.Array) -> pd.Series:
    """Return text as a categorical, which is compact, and lists or raw bytes as objects."""
    text = cast_to_text(column)
    return column.to_pandas() if text is None else text.dictionary_encode().to_pandas()


def _infer_type(
    table: RawTable, j: int, numbers: Array | None, is_selected: bool
) -> ColumnType | DroppedColumn:
    """Infer the type of column ``j``, whose values are ``numbers`` if it parsed as numeric."""
    arguments = table.names[j], j == 0, is_selected, table.extended_types
    if numbers is not None:
        return type_inference.infer_numeric_type(numbers, *arguments)
    if table.sheet and match_pattern(table.columns[j].unique(), r"^\s*=").mean() > 0.5:
        return DroppedColumn("formulas without computed values")
    return type_inference.infer_column_type(_to_series(table.columns[j]), *arguments)


def _parse_columns(
    table: RawTable,
    types: dict[int, ColumnType],
    names: dict[int, str],
    numbers: dict[int, Array],
    notes: list[str],
) -> TypedColumns:
    """Parse the columns in ``types``. ``numbers`` has those already parsed as plain numbers."""
    numeric: dict[str, Array] = {}
    others: dict[str, pd.Series] = {}
    frame_names, types = {}, dict(types)
    for j, column_type in types.items():
        name = names[j]
        frame_names[name] = [name]
        if column_type == "numeric" and j in numbers:
            numeric[name] = numbers[j]
            continue
        if column_type == "categorical":
            others[name] = pd.Series(parse_categories(format_as_text(table.columns[j])))
            continue
        column = _to_series(table.columns[j])
        if column_type == "numeric":
            column_type = types[j] = type_inference.refine_numeric_type(column)
        if column_type == "vector":
            vectors = parse_vectors(column)
            frame_names[name] = [f"{name}[{i}]" for i in range(vectors.shape[1])]
            numeric.update(zip(frame_names[name], vectors.T, strict=True))
            notes += _check_parsed_cells(table, j, column, np.isnan(vectors).all(axis=1), "vector")
        elif column_type == "numeric":
            numeric[name] = type_inference.to_numbers(column)
            notes += _check_parsed_cells(table, j, column, np.isnan(numeric[name]), "number")
        else:
            others[name] = _parse_strings(table, j, column, column_type, notes)
    block = np.array(list(numeric.values())).reshape(len(numeric), table.row_count)
    frame = pd.DataFrame(block.T, columns=list(numeric), copy=False)  # One block is fast in pandas.
    if others:
        order = [frame_name for group in frame_names.values() for frame_name in group]
        frame = pd.concat([frame, pd.DataFrame(others)], axis=1)[order]
    named_types = {names[j]: column_type for j, column_type in types.items()}
    return TypedColumns(frame, named_types, frame_names, {}, tuple(notes))


def _parse_strings(
    table: RawTable, j: int, column: pd.Series, column_type: ColumnType, notes: list[str]
) -> pd.Series:
    """Parse column ``j`` as dates or strings, and append to ``notes``."""
    strings = to_strings(join_sequences(column))
    if column_type != "datetime":
        return strings.str.replace("\xa0", " ")
    if infer_day_first(pd.Series(strings.unique())) is None:
        name = table.format_column(j)
        notes.append(f"Dates in {name} are read month first; none of them shows the order.")
    dates = parse_dates(strings)
    notes += _check_parsed_cells(table, j, column, dates.isna().to_numpy(), "date")
    return dates


def _check_parsed_cells(
    table: RawTable, j: int, column: pd.Series, is_missing: Array, noun: str
) -> list[str]:
    """Return a note on the cells of column ``j`` that did not parse. Raise if most did not."""
    texts = to_strings(join_sequences(column[is_missing]))
    invalid = texts[~texts.str.lower().isin(MISSING_MARKERS)]
    if not len(invalid):
        return []
    row = int(invalid.index[0])
    if len(invalid) > (~is_missing).sum() and table.extended_types:
        problem = f"is not a {noun}, like most of its column. Set its type with --column-type."
        raise table.make_cell_error(row, j, problem)
    return [
        f"{len(invalid):,} invalid {noun}(s) in {table.format_column(j)} count as missing "
        f"(first: {invalid.iloc[0][:40]!r}, {table.format_location(row)})."
    ]
