"""Read spreadsheets: .xlsx, .xls and .ods."""

import datetime
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from python_calamine import CalamineSheet, CalamineWorkbook

from ssl_bench.data.readers.file_io import check_archive_size, check_cell_count, detect_file_format
from ssl_bench.data.readers.workbook_limits import MAX_SHEET_CELLS, scan_ods, scan_xlsx
from ssl_bench.data.tables.header import Grid, extract_table
from ssl_bench.data.tables.table import TEXT, RawTable
from ssl_bench.preprocessing.text_parsing import casefold_text
from ssl_bench.utils.validation import InputError, wrap_read_errors

_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"

type _Rows = list[list[str]]
type _MergedRange = tuple[int, int, int]  # the first row, last row and first column, from 0


def read_workbook(path: Path, target: str | None) -> RawTable:
    """Read the first sheet that has a ``target`` column, or else the largest sheet."""
    file_format = detect_file_format(path)
    with wrap_read_errors(path, f"an .{file_format} workbook"):
        if is_archive := zipfile.is_zipfile(path):
            check_archive_size(path)
        if file_format == "ods":
            scan_ods(path)
        has_uncomputed_formulas = is_archive and scan_xlsx(path)
        sheet, sheet_names = _select_sheet(path, target, load_merged_cells=file_format != "ods")
        rows = _read_rows(sheet)
        if has_uncomputed_formulas:
            _insert_formula_text(path, sheet.name, rows)
        merges = _iter_ods_merges(path, sheet.name) if file_format == "ods" else _list_merges(sheet)
        _fill_merged_cells(rows, merges)
    table = extract_table(path, file_format, _build_grid(rows), target)
    note = f"Read only the sheet '{sheet.name}', of: {', '.join(sheet_names)}."
    return replace(table, sheet=sheet.name, notes=(note,) * (len(sheet_names) > 1) + table.notes)


def _select_sheet(
    path: Path, target: str | None, load_merged_cells: bool
) -> tuple[CalamineSheet, list[str]]:
    """Return the sheet to read, and the names of all non-empty sheets."""
    selected, best_score, names = None, (False, 0), []
    with closing(CalamineWorkbook.from_path(path)) as workbook:
        for name in workbook.sheet_names:
            sheet = workbook.get_sheet_by_name(name, load_merged_cells=load_merged_cells)
            if not sheet.end:
                continue
            check_cell_count(path, (sheet.end[0] + 1) * (sheet.end[1] + 1), MAX_SHEET_CELLS)
            names.append(name)
            has_target = bool(target and _has_target(_read_rows(sheet, max_count=11), target))
            score = (True, 0) if has_target else (False, sheet.height * sheet.width)
            if selected is None or score > best_score:
                selected, best_score = sheet, score
    if selected is None:
        raise InputError(f"{path} is empty.")
    return selected, names


def _read_rows(sheet: CalamineSheet, max_count: int | None = None) -> _Rows:
    values = sheet.to_python(skip_empty_area=False, nrows=max_count, preserve_errors=True)
    return [[_format_cell(value) for value in row] for row in values]


def _format_cell(value: object) -> str:
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return str(value)


def _has_target(rows: _Rows, target: str) -> bool:
    """A sheet of notes can name the target too, but has few rows."""
    target = casefold_text(target)
    return len(rows) > 10 and any(target in map(casefold_text, row) for row in rows[:10])


def _insert_formula_text(path: Path, sheet_name: str, rows: _Rows) -> None:
    """Write the text of each uncomputed formula into ``rows``, so that it is not read as empty."""
    import openpyxl

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which hold no data
        with (
            closing(openpyxl.load_workbook(path, read_only=True, data_only=True)) as with_values,
            closing(openpyxl.load_workbook(path, read_only=True)) as with_formulas,
        ):
            sheets = with_values[sheet_name], with_formulas[sheet_name]
            for sheet in sheets:
                sheet.reset_dimensions()  # Some programs record a wrong size.
            for row, values, cells in zip(rows, *sheets, strict=False):
                for j, (value, cell) in enumerate(zip(values, cells, strict=True)):
                    if cell.data_type == "f" and value.value is None and value.data_type == "n":
                        row += [""] * (j + 1 - len(row))
                        row[j] = str(getattr(cell.value, "text", cell.value))


def _list_merges(sheet: CalamineSheet) -> list[_MergedRange]:
    return [(top, bottom, left) for (top, left), (bottom, _) in sheet.merged_cell_ranges or []]


def _iter_ods_merges(path: Path, sheet_name: str) -> Iterator[_MergedRange]:
    """Calamine reports merged cells for the other formats only."""
    with zipfile.ZipFile(path) as archive:
        xml = archive.read("content.xml")
    if b"number-rows-spanned" not in xml:
        return
    sheets = ElementTree.fromstring(xml).iter(f"{_ODS}table")
    sheet, top = next(s for s in sheets if s.get(f"{_ODS}name") == sheet_name), 0
    for row in sheet.iter(f"{_ODS}table-row"):
        left = 0
        for cell in row:
            yield top, top + int(cell.get(f"{_ODS}number-rows-spanned", 1)) - 1, left
            left += int(cell.get(f"{_ODS}number-columns-repeated", 1))
        top += int(row.get(f"{_ODS}number-rows-repeated", 1))


def _fill_merged_cells(rows: _Rows, merges: Iterable[_MergedRange]) -> None:
    """Copy the value of each merged range to its non-blank rows."""
    for top, bottom, left in merges:
        if top < len(rows) and left < len(rows[top]) and rows[top][left]:
            for row in filter(any, rows[top + 1 : bottom + 1]):
                row += [""] * (left + 1 - len(row))
                row[left] = rows[top][left]


def _build_grid(rows: _Rows) -> Grid:
    columns = [pa.array(cells, TEXT) for cells in zip_longest(*rows, fillvalue="")]
    lengths = np.zeros(len(rows), dtype=np.int64)
    for width, column in enumerate(columns, 1):
        lengths[pc.binary_length(column).to_numpy() > 0] = width
    return Grid(columns, lengths, np.arange(1, len(rows) + 2))
