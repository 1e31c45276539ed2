"""Locate the table in a grid of cells: its header, its rows and its width."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ssl_bench.data.tables.numbers import is_number
from ssl_bench.data.tables.table import RawTable, unescape_formula
from ssl_bench.preprocessing.text_parsing import MISSING_MARKERS, casefold_text
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.validation import InputError

TARGET_NAMES = ("label", "labels", "class", "target")
_BLANK_CHARACTERS = " \t\r\n\xa0\u3000\0\x1a-–—`"  # A row of only these is blank or a rule.
# Header detection reads a bounded sample, so its cost is independent of the table's size.
_SAMPLE_ROWS = 60  # The header must be in the first half of these.
_SAMPLE_COLUMNS = 30  # at each end of a row


@dataclass(frozen=True)
class Grid:
    """Every row of a file or a sheet, as text."""

    columns: list[pa.Array]  # Short rows are padded with empty cells.
    lengths: Array  # the cell count of each row
    lines: Array  # each row's first line, from 1, followed by the line after the last row

    def get_row(self, row: int) -> list[str]:
        return [column[row].as_py() for column in self.columns[: self.lengths[row]]]

    def find_non_blank_rows(self, rows: Array | None = None, first_column: int = 0) -> Array:
        """Return those of ``rows`` (default: all) that have text in or after ``first_column``."""
        rows = np.arange(len(self.lengths)) if rows is None else rows
        has_text = np.zeros(len(self.lengths), dtype=bool)
        for j in range(first_column, len(self.columns)):
            if not len(rows := rows[~has_text[rows] & (self.lengths[rows] > j)]):
                break
            has_text[rows] = _has_text(self.columns[j].take(rows))
        return np.flatnonzero(has_text)

    def take(self, rows: Array, width: int) -> list[pa.Array]:
        """Return the first ``width`` columns at the sorted indices ``rows``."""
        if rows[-1] - rows[0] + 1 == len(rows):
            return [column.slice(int(rows[0]), len(rows)) for column in self.columns[:width]]
        indices = pa.array(rows)
        return [column.take(indices) for column in self.columns[:width]]


def extract_table(
    path: Path, file_format: str, grid: Grid, target: str | None, delimiter: str | None = None
) -> RawTable:
    """Return the table in ``grid``, without blank rows and rows above the header."""
    rows = grid.find_non_blank_rows()
    if not len(rows):
        raise InputError(f"{path} is empty.")
    skipped_count, has_header = _find_header(grid, rows[:_SAMPLE_ROWS], target)
    header, body = int(rows[skipped_count]), rows[skipped_count + has_header :]
    if not len(body):
        raise InputError(f"{path} has a header but no rows below it.")

    names = grid.get_row(header) if has_header else [""] * np.bincount(grid.lengths[body]).argmax()
    names = [unescape_formula(name) for name in names]
    has_row_names = has_header and bool(delimiter) and _has_row_names(grid, body, len(names))
    names = [""] * has_row_names + names
    if delimiter is None:  # A sheet's rows end at their last value.
        names += [""] * (grid.lengths[body].max() - len(names))
    columns = grid.take(body, len(names))
    while has_header and not names[-1].strip() and not _has_text(columns[-1]).any():
        names, columns = names[:-1], columns[:-1]
    notes = [f"Skipped {skipped_count} line(s) above the table."] if skipped_count else []
    notes += [] if has_header else ["Found no header; columns are numbered from 1."]
    table = RawTable(
        path,
        file_format,
        names,
        columns,
        grid.lines[body],
        last_lines=grid.lines[body + 1] - 1 if delimiter else None,
        header_line=int(grid.lines[header]) if has_header else None,
        header_last_line=int(grid.lines[header + 1]) - 1 if has_header else None,
        notes=tuple(notes),
        delimiter=delimiter,
        has_row_names=has_row_names,
    )
    if not delimiter or len(names) < 2:
        return table
    last_column_names = (casefold_text(names[-1]), str(len(names)), "-1")
    is_target_last = target is None or casefold_text(target) in last_column_names
    return replace(table, notes=(*notes, *check_row_lengths(table, grid, body, is_target_last)))


def check_row_lengths(table: RawTable, grid: Grid, body: Array, is_target_last: bool) -> list[str]:
    """Reject rows of ``body`` whose cells could be misaligned, and return notes.

    If ``is_target_last``, an unlabeled row can omit its last cell.
    """
    width, lengths = len(table.names), grid.lengths[body]
    is_too_long = np.isin(body, grid.find_non_blank_rows(body, width))
    if (is_invalid := is_too_long | (lengths < width - is_target_last)).any():
        row = int(is_invalid.argmax())
        text = (table.delimiter or ",").join(grid.get_row(body[row]))
        remedy = (
            "Name every column, and quote values that contain the delimiter."
            if is_too_long[row]
            else "Add the missing cells, or delete the line."
        )
        raise InputError(
            f"{table.path}, line {table.lines[row]}: {text[:60]!r} has {lengths[row]} cell(s) "
            f"where the table has {width}. {remedy}"
        )
    if not len(short_rows := np.flatnonzero(lengths < width)):
        return []
    return [
        f"{len(short_rows)} line(s) end before the last column, which is read as empty "
        f"(first: line {table.lines[short_rows[0]]})."
    ]


def _has_text(cells: pa.Array) -> Array:
    return np.asarray(pc.binary_length(pc.utf8_trim(cells, _BLANK_CHARACTERS)).to_numpy() > 0)


def _has_row_names(grid: Grid, body: Array, header_width: int) -> bool:
    """R writes a unique name before each row's cells, and no header cell for it."""
    is_one_longer = (grid.lengths[body] == header_width + 1).all()
    if not is_one_longer or not len(grid.find_non_blank_rows(body, header_width)):
        return False
    cells = grid.columns[0].take(body)
    decimal_count = pc.match_substring_regex(cells, r"^ *-?[0-9]*[.,][0-9]+ *$").true_count
    return bool(pc.count_distinct(cells).as_py() == len(body) and 2 * decimal_count < len(body))


def _find_header(grid: Grid, sample_rows: Array, target: str | None) -> tuple[int, bool]:
    """Return how many of ``sample_rows`` precede the table, and whether it has a header."""
    width = int(grid.lengths[sample_rows].max())
    sample_columns = [j for j in range(width) if min(j, width - 1 - j) < _SAMPLE_COLUMNS]
    cells = [grid.columns[j].take(sample_rows).to_pylist() for j in sample_columns]
    rows = [
        [casefold_text(unescape_formula(cell[:200])) for cell in row]
        for row in zip(*cells, strict=True)
    ]
    value_counts = [Counter(column) for column in zip(*rows, strict=True)]
    data_rows = rows[len(rows) // 2 :]
    numeric_columns = [
        j for j in range(len(cells)) if _count_numeric_excess(row[j] for row in data_rows) > 0
    ]
    is_unnamed = target is None or target.lstrip("-").isdecimal()
    target_names = TARGET_NAMES if is_unnamed else (casefold_text(str(target)),)

    def has_target_name(row: list[str]) -> bool:
        return any(
            cell in target_names and value_counts[j][cell] == 1 for j, cell in enumerate(row)
        )

    def count_cells(row: list[str]) -> int:
        return sum(map(bool, row))

    def is_data(row: list[str]) -> bool:
        if has_target_name(row):
            return False
        if numeric_excess := _count_numeric_excess(row[j] for j in numeric_columns):
            return numeric_excess > 0
        repeated_count = sum(value_counts[j][cell] > 1 for j, cell in enumerate(row) if cell)
        return 2 * repeated_count >= count_cells(row)

    def is_header_candidate(row: list[str]) -> bool:
        is_full = 2 * count_cells(row) > median_cell_count
        return (is_full or (has_target_name(row) and count_cells(row) > 1)) and not is_data(row)

    def score_header(i: int) -> tuple[bool, int, int]:
        """Rows of titles, group names and units have fewer distinct values than the header."""
        return has_target_name(rows[i]), len(set(rows[i])), int(grid.lengths[sample_rows[i]])

    top_rows = rows[: max(len(rows) // 2, min(len(rows) - 1, 10), 1)]
    median_cell_count = np.median([count_cells(row) for row in data_rows])
    data_indices = [i for i, row in enumerate(top_rows) if is_data(row)]
    full_indices = (i for i in data_indices if count_cells(rows[i]) >= min(median_cell_count, 3))
    first_data_index = next(full_indices, len(top_rows))
    if candidates := [i for i in range(first_data_index) if is_header_candidate(rows[i])]:
        return max(candidates, key=score_header), True
    if _is_range_header(grid.get_row(sample_rows[0])):
        return 0, True
    return next(iter(data_indices), 0), False


def _count_numeric_excess(cells: Iterable[str]) -> int:
    """Return the count of numeric cells minus the count of other non-missing cells."""
    return sum(1 if is_number(cell) else -1 for cell in cells if cell not in MISSING_MARKERS)


def _is_range_header(row: list[str]) -> bool:
    """Return whether ``row`` is pandas' header for unnamed columns: 0, 1, 2 and so on."""
    names = [cell.strip() for cell in row if cell.strip()][:-1]
    return len(names) >= 3 and names == [str(j) for j in range(len(names))]
