"""Validate the output path, and select the writer for its format."""

import json
import os
from pathlib import Path

import pyarrow as pa

from ssl_bench.data.readers.file_io import (
    detect_file_format,
    get_content_suffix,
    get_opener,
    read_text,
)
from ssl_bench.data.tables.output_columns import OUTPUT_COLUMNS
from ssl_bench.data.tables.table import RawTable, format_as_text
from ssl_bench.labeling.writers.conversion import (
    SHEET_FORMATS,
    build_edited_table,
    write_parquet,
    write_workbook,
)
from ssl_bench.labeling.writers.delimited import FieldFormatter, write_delimited, write_edited_copy
from ssl_bench.labeling.writers.edit import ColumnEdit, get_output_names
from ssl_bench.labeling.writers.overwrite import check_replaceable, record_output
from ssl_bench.utils.file_io import replace_atomically
from ssl_bench.utils.validation import InputError

_MAX_SHEET_ROWS, _MAX_SHEET_COLUMNS = 1_048_576, 16_384  # Excel's limits
_MAX_SHEET_CELLS = 20_000_000  # bounds the time and memory of writing


def check_output_path(out: Path, inputs: list[Path], overwrite: bool) -> None:
    """Raise if ``out`` is one of ``inputs``, is not writable, or holds work that would be lost.

    ``inputs`` starts with the table to label.
    """
    if out.exists() and any(path.exists() and out.samefile(path) for path in inputs):
        raise InputError(f"--out {out} is an input, which is never overwritten. Name a new file.")
    if out.exists() and not out.is_file():
        raise InputError(f"--out {out} is not a regular file. Name one, such as labeled.csv.")
    if not out.parent.is_dir() or not os.access(out.parent, os.W_OK):
        raise InputError(f"--out {out}: {out.parent} is not a writable directory.")
    if detect_file_format(out) not in ("text", "xlsx", "parquet", "jsonl"):
        raise InputError(f"--out {out} must be a table: .csv, .tsv, .xlsx or .parquet.")
    if not overwrite:
        check_replaceable(out, inputs[0])


def check_output_format(out: Path, table: RawTable) -> None:
    """Raise if the format of ``out`` cannot hold ``table``."""
    file_format, suffix = detect_file_format(out), get_content_suffix(out)
    rows, columns = table.row_count + 1, len(table.names) + len(OUTPUT_COLUMNS) + 1
    exceeds_excel_limits = rows > _MAX_SHEET_ROWS or columns > _MAX_SHEET_COLUMNS
    if file_format == "xlsx" and (exceeds_excel_limits or rows * columns > _MAX_SHEET_CELLS):
        raise InputError(f"{rows:,} x {columns:,} cells are too many for {out}. Write a .csv file.")
    if file_format == "parquet" and len(set(get_output_names(table))) < len(table.names):
        raise InputError("Parquet needs a different name for each column. Write a .csv file.")
    # These two formats are written only as an edited copy of the input.
    if (file_format == "jsonl" and suffix != get_content_suffix(table.path)) or (
        suffix == ".xlsm" and not _is_editable_workbook(table, out)
    ):
        raise InputError(f"--out {out} must be a .csv, .tsv, .xlsx or .parquet file.")


def write_table(table: RawTable, edits: list[ColumnEdit], out: Path, overwrite: bool) -> list[str]:
    """Write ``out`` atomically, in the format that its suffix names, and return notes."""
    file_format, notes = detect_file_format(out), []
    with replace_atomically(out) as path:
        if is_workbook_copy := _is_editable_workbook(table, out):
            notes += _write_workbook_copy(table, edits, path)
        elif file_format == "text":
            notes += _write_text(table, edits, path)
        elif file_format == "jsonl":
            _write_json_lines_copy(table, edits, path)
        elif file_format == "xlsx":
            write_workbook(build_edited_table(table, edits, infer_types=True), path)
        else:
            write_parquet(table, build_edited_table(table, edits, infer_types=True), path)
        if not overwrite:  # The file can have been edited since it was first checked.
            check_replaceable(out, table.path)
    record_output(out, table.path)
    if table.format in SHEET_FORMATS and not is_workbook_copy:
        notes.append(
            f"{out} holds only the table's values. Other sheets, formulas and formats are kept "
            "only from .xlsx to .xlsx (or .xlsm to .xlsm), for a table with a header row."
        )
    return notes


def _is_editable_workbook(table: RawTable, out: Path) -> bool:
    has_same_suffix = get_content_suffix(out) == get_content_suffix(table.path)
    return table.format == "xlsx" and has_same_suffix and table.header_line is not None


def _write_text(table: RawTable, edits: list[ColumnEdit], path: Path) -> list[str]:
    formatter = FieldFormatter.from_table(table, path)
    try:
        if table.format == "delimited" and formatter.delimiter == table.delimiter:
            write_edited_copy(table, edits, formatter, path)
        else:
            write_delimited(table, build_edited_table(table, edits, False), formatter, path)
    except UnicodeEncodeError as error:
        raise InputError(
            f"{table.path} is in {table.encoding}, which has no {error.object[error.start]!r}. "
            "Save it as UTF-8, or write an .xlsx file."
        ) from error
    count = formatter.escaped_count
    note = f"{count:,} cell(s) that a spreadsheet would run as formulas now start with '."
    return [note] if count else []


def _write_workbook_copy(table: RawTable, edits: list[ColumnEdit], path: Path) -> list[str]:
    from ssl_bench.labeling.writers.xlsx import CellChanges, CellCopy, edit_workbook

    assert table.sheet is not None and table.header_line is not None
    changes: CellChanges = {}
    for edit in edits:
        values = edit.values.to_pylist()
        if (j := edit.label_column) is not None:
            labels = format_as_text(table.columns[j]).to_pylist() if j < len(table.columns) else []
            # The first row with a label stores it, even in a merged range.
            first_lines = dict(zip(labels[::-1], table.lines.tolist()[::-1], strict=False))
            cells = {
                text: CellCopy(j + 1, first_lines[text])
                if text in first_lines
                else _parse_label(text)
                for text in set(values) - {None}
            }
            values = [cells.get(text) for text in values]
        changes[edit.index + 1] = dict(zip(table.lines[edit.rows].tolist(), values, strict=True))
        if edit.index >= len(table.names):
            changes[edit.index + 1][table.header_line] = edit.name
    count = edit_workbook(table.path, path, table.sheet, table.header_line, changes)
    return [f"{count:,} filled cell(s) held a formula that gave no label."] if count else []


def _parse_label(label: object) -> object:
    """Convert a label from another file to an integer if a spreadsheet would on entry."""
    is_digits = isinstance(label, str) and label.isascii() and label.isdecimal() and len(label) < 16
    return int(str(label)) if is_digits and str(int(str(label))) == label else label


def _write_json_lines_copy(table: RawTable, edits: list[ColumnEdit], path: Path) -> None:
    lines = read_text(table.path)[0].split("\n")
    line_indices = [index for index, line in enumerate(lines) if line.strip()]
    records = [json.loads(lines[index]) for index in line_indices]
    for edit in edits:
        values = (
            format_as_text(edit.values) if pa.types.is_temporal(edit.values.type) else edit.values
        )
        for row, value in zip(edit.rows.tolist(), values.to_pylist(), strict=True):
            records[row][edit.name] = value
    for index, record in zip(line_indices, records, strict=True):
        lines[index] = json.dumps(record, ensure_ascii=False)
    options = {"encoding": "utf_8", "errors": "backslashreplace", "newline": ""}
    with get_opener(path)(path, "wt", **options) as file:
        file.write("\n".join(lines))
