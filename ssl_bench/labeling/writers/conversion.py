"""Write a table's values as a new Parquet file or workbook."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ssl_bench.data.tables.numbers import parse_plain_numbers
from ssl_bench.data.tables.table import RawTable, format_as_text, is_text, match_pattern
from ssl_bench.labeling.writers.edit import ColumnEdit, apply_edit, get_output_names

SHEET_FORMATS = ("xlsx", "xls", "ods")
_LOSSLESS_NUMBER = r"^ *(?:-?(?:0|[1-9][0-9]{0,14})(?:\.[0-9]+)?(?:[eE][+-]?[0-9]{1,2})?)? *$"


def build_edited_table(table: RawTable, edits: list[ColumnEdit], infer_types: bool) -> pa.Table:
    """Apply ``edits``. With ``infer_types``, untyped text becomes numbers if that is lossless."""
    names, columns = dict(enumerate(get_output_names(table))), dict(enumerate(table.columns))
    for edit in edits:
        names.setdefault(edit.index, edit.name)
        columns[edit.index] = apply_edit(table, edit)
    if infer_types and table.format not in ("parquet", "jsonl"):
        label_columns = [edit.index for edit in edits if edit.label_column is not None]
        has_numeric_labels = all(_is_lossless(table, columns[j], True) for j in label_columns)
        for j, column in columns.items():
            if has_numeric_labels if j in label_columns else _is_lossless(table, column, False):
                columns[j] = _convert_to_numbers(format_as_text(column))
            elif is_text(column):
                columns[j] = pc.if_else(pc.equal(column, ""), None, column)
    return _restore_blank_rows(table, pa.table(list(columns.values()), list(names.values())))


def _is_lossless(table: RawTable, column: pa.Array, is_label: bool) -> bool:
    """Return whether text can become numbers. 007, 20-digit codes, and 1.1 beside 1.10 cannot."""
    if (
        not is_text(column)
        or not match_pattern(text := format_as_text(column), _LOSSLESS_NUMBER).all()
    ):
        return False
    if not match_pattern(text, "[.eE]").any():
        return True
    if table.delimiter == ";" or (is_label and match_pattern(text, r"\.\d*[1-9]0+ *$").any()):
        return False
    distinct_texts = pc.unique(pc.utf8_trim_whitespace(text))
    return len(np.unique(np.asarray(parse_plain_numbers(distinct_texts)))) == len(distinct_texts)


def _convert_to_numbers(text: pa.Array) -> pa.Array:
    numbers = pa.array(parse_plain_numbers(text), from_pandas=True)
    return numbers if match_pattern(text, "[.eE]").any() else numbers.cast(pa.int64())


def _restore_blank_rows(table: RawTable, data: pa.Table) -> pa.Table:
    if table.format not in ("delimited", *SHEET_FORMATS):
        return data
    last_lines = table.lines if table.last_lines is None else table.last_lines
    output_indices = np.cumsum([0, *(table.lines[1:] - last_lines[:-1])])
    if output_indices[-1] < len(output_indices):
        return data
    rows = np.full(output_indices[-1] + 1, -1)
    rows[output_indices] = np.arange(len(output_indices))
    return data.take(pa.array(rows, mask=rows < 0))


def write_parquet(table: RawTable, data: pa.Table, path: Path) -> None:
    from pyarrow import parquet

    if table.format == "parquet":  # pandas stores its index and dtypes in the metadata.
        schema = parquet.read_schema(table.path)
        metadata = dict(schema.metadata or {})
        if pandas := schema.pandas_metadata:
            unchanged = [field.name for field in data.schema if field in list(schema)]
            kept_names = [*unchanged, *pandas["index_columns"]]
            pandas["columns"] = [c for c in pandas["columns"] if c.get("field_name") in kept_names]
            metadata[b"pandas"] = json.dumps(pandas).encode()
        data = data.replace_schema_metadata(metadata)
    parquet.write_table(data, path)


def write_workbook(data: pa.Table, path: Path) -> None:
    import openpyxl
    from openpyxl.cell.cell import WriteOnlyCell

    from ssl_bench.labeling.writers.xlsx import escape_cell_text

    def make_cell(value: Any) -> Any:
        """Force the string type, since openpyxl makes a formula of text that starts with =."""
        if not isinstance(value, str):
            return value
        cell = WriteOnlyCell(sheet, escape_cell_text(value))
        cell.data_type = "s"
        return cell

    workbook = openpyxl.Workbook(write_only=True)
    sheet = workbook.create_sheet("labeled")
    try:
        sheet.append([make_cell(name) for name in data.column_names])
        for batch in data.to_batches(10_000):
            for row in zip(*map(_to_cell_values, batch.columns), strict=True):
                sheet.append([make_cell(value) for value in row])
    finally:
        workbook.save(path)  # also closes the sheet's temporary file


def _to_cell_values(column: pa.Array) -> list[Any]:
    dtype = column.type
    if pa.types.is_integer(dtype):  # Excel keeps 15 digits.
        return [str(v) if v and abs(v) >= 1e15 else v for v in column.to_pylist()]
    is_native = pa.types.is_floating(dtype) or pa.types.is_boolean(dtype) or pa.types.is_date(dtype)
    if is_native or (pa.types.is_timestamp(dtype) and not dtype.tz):
        return [None if v != v else v for v in column.to_pylist()]
    return [text or None for text in format_as_text(column).to_pylist()]
