"""A table before type inference, with the source location of each row."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from ssl_bench.preprocessing.text_parsing import casefold_text
from ssl_bench.preprocessing.type_inference import DeclaredType
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.validation import InputError, format_name_list

TEXT = pa.large_string()


@dataclass(frozen=True)
class RawTable:
    """The cells of a file or a DataFrame. Line numbers count from 1, and indices from 0."""

    path: Path
    format: str  # delimited, xlsx, xls, ods, parquet, jsonl, arff, keel or frame
    names: list[str]  # verbatim; all empty if the file has no header
    columns: list[pa.Array]  # verbatim text, or the types of a typed format
    lines: Array  # each row's first line; blank lines belong to no row
    last_lines: Array | None = None  # each row's last line, in delimited text
    header_line: int | None = None
    header_last_line: int | None = None
    notes: tuple[str, ...] = ()
    delimiter: str | None = None
    uses_quoting: bool = True  # False if quotes are ordinary characters
    encoding: str = "utf_8"
    sheet: str | None = None
    has_row_names: bool = False  # The header has no cell for the first column, as R writes it.
    index_columns: tuple[int, ...] = ()  # declared as the index in the file's metadata
    declared_target: int | None = None
    declared_types: Mapping[int, DeclaredType] = field(default_factory=dict)  # by the user
    extended_types: bool = True  # False infers as for runs of formats 1 and 2; see load_file

    @classmethod
    def from_frame(cls, frame: pd.DataFrame) -> Self:
        if not len(frame):
            raise InputError("The DataFrame has no rows.")
        columns = [_to_arrow(column) for _, column in frame.items()]
        names = [str(name) for name in frame.columns]
        return cls(Path("DataFrame"), "frame", names, columns, np.arange(1, len(frame) + 1))

    @property
    def row_count(self) -> int:
        return len(self.lines)

    def format_column(self, column: int) -> str:
        """Return the column's quoted name, or its number if it has no name."""
        name = " ".join(self.names[column].split())
        return f"'{name}'" if name else str(column + 1)

    def format_location(self, row: int) -> str:
        is_text_file = self.format in ("delimited", "jsonl", "arff", "keel")
        return f"{'line' if is_text_file else 'row'} {self.lines[row]}"

    def make_cell_error(self, row: int, column: int, problem: str) -> InputError:
        """Return an error that gives a cell's location and value, followed by ``problem``."""
        value = str(self.columns[column][row].as_py()).strip()[:60]
        location = f"{self.path}, {self.format_location(row)}, column {self.format_column(column)}"
        return InputError(f"{location}: {value!r} {problem}")

    def match_columns(self, requested_name: str) -> list[int]:
        """Return the indices of the columns with exactly this name, or else with it in any case."""
        for key in (str.strip, casefold_text):
            if indices := [j for j, n in enumerate(self.names) if key(n) == key(requested_name)]:
                return indices
        return []

    def find_column(self, requested_name: str) -> int:
        """Return the index of the column with this name, in any case, or this number, from 1."""
        if len(indices := self.match_columns(requested_name)) > 1:
            raise InputError(
                f"{self.path}: columns {' and '.join(str(j + 1) for j in indices)} are named "
                f"'{requested_name}'. Give the number of one."
            )
        if indices:
            return indices[0]
        width = len(self.names)
        number = int(requested_name) if requested_name.removeprefix("-").isdecimal() else 0
        if 0 < abs(number) <= width:
            return number - 1 if number > 0 else width + number
        choices = (
            f"Its columns: {format_name_list(map(self.format_column, range(width)), 100)}."
            if any(self.names)
            else f"It has no header, so give a column's number, from 1 to {width}."
        )
        raise InputError(f"{self.path} has no column '{requested_name}'. {choices}")


def is_text(column: pa.Array) -> bool:
    return bool(pa.types.is_large_string(column.type) or pa.types.is_string(column.type))


def cast_to_text(column: pa.Array) -> pa.Array | None:
    """Cast ``column`` to text with "" for nulls, or return None if it holds lists or raw bytes."""
    try:
        return column.cast(TEXT).fill_null("")
    except pa.ArrowInvalid, pa.ArrowNotImplementedError:
        return None


def format_as_text(column: pa.Array) -> pa.Array:
    """Convert a column of any type to text, with "" for nulls."""
    if (text := cast_to_text(column)) is not None:
        return text
    return pa.array(["" if cell is None else str(cell) for cell in column.to_pylist()], TEXT)


def match_pattern(text: pa.Array, pattern: str) -> Array:
    """Return a mask of the cells that contain a match of the RE2 ``pattern``."""
    return pc.match_substring_regex(text, pattern).fill_null(False).to_numpy(zero_copy_only=False)


def unescape_formula(text: str) -> str:
    """Remove the apostrophe that `label` writes before text that a spreadsheet would evaluate."""
    return re.sub(r"^'(?=\s*[=+\-@])", "", text) if text[-1:] != "'" else text


def _to_arrow(column: pd.Series) -> pa.Array:
    if isinstance(column.dtype, pd.PeriodDtype):
        column = column.dt.to_timestamp()
    try:
        array = pa.array(column, from_pandas=True)
    except pa.ArrowException, OverflowError, TypeError:  # cells of mixed types
        array = None
    if array is None or isinstance(getattr(array.type, "value_type", array.type), pa.ExtensionType):
        return pa.array(column.astype(object).map(str).where(column.notna(), None), TEXT)
    return array.combine_chunks() if isinstance(array, pa.ChunkedArray) else array
