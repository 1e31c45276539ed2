"""Write delimited text, escaping cells that a spreadsheet would evaluate as formulas."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ssl_bench.data.readers.file_io import get_content_suffix, get_opener
from ssl_bench.data.tables.table import TEXT, RawTable, format_as_text, is_text, match_pattern
from ssl_bench.labeling.writers.edit import ColumnEdit, get_output_names
from ssl_bench.utils.arrays import iter_row_blocks

# Text that starts with =, or that could call a function, another program or another file.
_ACTIVE_FORMULA = r"\s*(?:=+[^=]|[+\-@].*(?:[^\W\d][\w.]*\s*\(|\||![\w$'\"]|\[.*\]|\\\\))"
# A string cell of a typed format is known to be text, so even arithmetic such as -2+3 is escaped.
_ANY_FORMULA = (
    r"(?!\s*(?:[=+\-@]+|[+-][$€£¥]?[0-9.,'’\s]+(?:[eE][+-]?[0-9]+)?[%$€£¥]?)\s*$)\s*[=+\-@]"
)
_ACTIVE_FORMULA_CHARACTER = re.compile(r"[=(|!\[\\]")


@dataclass
class FieldFormatter:
    """Quotes and escapes the fields of one output file."""

    delimiter: str
    uses_quoting: bool  # False if quotes are ordinary characters
    is_source_text: bool
    escaped_count: int = 0  # cells that were escaped as formulas

    @classmethod
    def from_table(cls, table: RawTable, output_path: Path) -> Self:
        """Use the table's dialect, unless the suffix of ``output_path`` requires another."""
        is_delimited, suffix = table.format == "delimited", get_content_suffix(output_path)
        delimiter = (is_delimited and table.delimiter) or ","
        if not is_delimited or suffix != get_content_suffix(table.path):
            by_suffix = {".tsv": "\t", ".csv": ";" if delimiter == ";" else ","}
            delimiter = by_suffix.get(suffix, delimiter)
        uses_quoting = table.uses_quoting or not is_delimited or delimiter != table.delimiter
        return cls(delimiter, uses_quoting, table.format in ("delimited", "arff", "keel", "frame"))

    @cached_property
    def _formula_pattern(self) -> re.Pattern[str]:
        return re.compile(_ACTIVE_FORMULA if self.is_source_text else _ANY_FORMULA, re.DOTALL)

    @cached_property
    def _embedded_formula_pattern(self) -> re.Pattern[str]:
        """A spreadsheet can split at another delimiter, and so expose a formula inside a field."""
        return re.compile(rf"[,;\t]{self._formula_pattern.pattern}", re.DOTALL)

    @cached_property
    def _field_pattern(self) -> re.Pattern[str]:
        quoted = r'(?: *"(?:[^"]|"")*+")?' if self.uses_quoting else ""
        if self.delimiter == " ":
            return re.compile(rf"(?=\S){quoted}\S*")
        delimiter = re.escape(self.delimiter)
        return re.compile(rf"(?:^|(?<={delimiter})){quoted}[^{delimiter}]*")

    def format_field(self, text: str) -> str:
        if self._formula_pattern.match(text):
            text, self.escaped_count = f"'{text}", self.escaped_count + 1
        needs_quotes = any(character in text for character in ("\r", "\n", self.delimiter))
        if self.uses_quoting and ('"' in text or self._embedded_formula_pattern.search(text)):
            needs_quotes = True
        if needs_quotes or (not text and self.delimiter == " "):
            return '"' + text.replace('"', '""') + '"'
        return text

    def format_column(self, column: pa.Array) -> pa.Array:
        text, quantifier = format_as_text(column), "+" if self.delimiter == " " else "*"
        is_special = ~match_pattern(text, rf"^(?:-?[0-9][0-9.eE-]*|[\pL\pN_.]{quantifier})$")
        fields = [self.format_field(cell) for cell in text.filter(is_special).to_pylist()]
        return pc.replace_with_mask(text, pa.array(is_special), pa.array(fields, text.type))

    def split_record(self, record: str) -> list[str]:
        """Return the fields of ``record`` verbatim, except that formulas are escaped."""
        is_unquoted = self.delimiter != " " and '"' not in record
        fields = (
            record.split(self.delimiter) if is_unquoted else self._field_pattern.findall(record)
        )
        if _ACTIVE_FORMULA_CHARACTER.search(record):
            return [self._escape_formula(field) for field in fields]
        return fields

    def _escape_formula(self, field: str) -> str:
        quoted = re.fullmatch(r' *"((?:[^"]|"")*+)"(.*)', field, re.DOTALL)
        if quoted and self._formula_pattern.match(text := quoted[1] + quoted[2]):
            return self.format_field(text.replace('""', '"') if self.uses_quoting else f"'{field}")
        is_formula = self._formula_pattern.match(field) or self._embedded_formula_pattern.search(
            field
        )
        return self.format_field(field) if is_formula and not quoted else field


def write_edited_copy(
    table: RawTable, edits: list[ColumnEdit], formatter: FieldFormatter, path: Path
) -> None:
    """Copy the table's file to ``path``, changing only the edited cells."""
    width = max(len(table.names), *(edit.index + 1 for edit in edits))
    edited_fields = [(edit.index, _format_edit(table, edit, formatter)) for edit in edits]
    added_columns = [edit for edit in edits if edit.index >= len(table.names)]

    def join_fields(fields: list[str], changes: Iterable[tuple[int, str | None]], size: int) -> str:
        fields += [formatter.format_field("")] * (size - len(fields)) if len(fields) < size else []
        for index, field in changes:
            if field is not None:
                fields[index] = field
        return formatter.delimiter.join(fields)

    def iter_output_lines() -> Iterator[str]:
        offset = int(table.has_row_names)  # R's header has no cell above the row names.
        for row, record, newline in _iter_records(table):
            fields = formatter.split_record(record)
            if row == 0 and table.header_line is None:
                names = [*get_output_names(table), *(edit.name for edit in added_columns)]
                yield formatter.delimiter.join(map(formatter.format_field, names)) + (
                    newline or "\n"
                )
            if row is None:  # a title, or a blank row
                is_padded = len(fields) == len(table.names) and formatter.delimiter != " "
                yield join_fields(fields, [], width * is_padded) + newline
            elif row < 0:
                header = [(e.index - offset, formatter.format_field(e.name)) for e in added_columns]
                yield join_fields(fields, header, width - offset) + newline
            else:
                yield join_fields(fields, [(j, f[row]) for j, f in edited_fields], width) + newline

    with _open_text(path, "wt", table.encoding) as file:
        file.writelines(iter_output_lines())


def write_delimited(table: RawTable, data: pa.Table, formatter: FieldFormatter, path: Path) -> None:
    """Write ``data`` as a new file, with the encoding and decimal mark of ``table``."""
    delimiter = pa.scalar(formatter.delimiter, TEXT)
    columns = [_apply_decimal_mark(table, column.combine_chunks()) for column in data.columns]
    with _open_text(path, "wt", table.encoding) as file:
        file.write(formatter.delimiter.join(map(formatter.format_field, data.column_names)) + "\n")
        for rows in iter_row_blocks(data.num_rows, data.num_columns):
            fields = [formatter.format_column(column[rows]) for column in columns]
            file.write("\n".join(pc.binary_join_element_wise(*fields, delimiter).to_pylist()))
            file.write("\n")


def _open_text(path: Path, mode: str, encoding: str) -> Any:
    return get_opener(path)(path, mode, encoding=encoding, errors="surrogateescape", newline="")


def _format_edit(table: RawTable, edit: ColumnEdit, formatter: FieldFormatter) -> list[str | None]:
    """Return each row's new field, or None to keep the original one."""
    fields = formatter.format_column(_apply_decimal_mark(table, edit.values)).dictionary_encode()
    codes = np.full(table.row_count, -1)
    codes[edit.rows] = fields.indices.to_numpy()
    return list(np.array([*fields.dictionary.to_pylist(), None], dtype=object)[codes])


def _apply_decimal_mark(table: RawTable, values: pa.Array) -> pa.Array:
    if table.delimiter != ";" or not pa.types.is_floating(values.type):
        return values
    samples = (column[:100] for column in table.columns if is_text(column))
    has_commas = any(match_pattern(cells, r"^[^,]*[0-9],[0-9][^,]*$").any() for cells in samples)
    return pc.replace_substring(format_as_text(values), ".", ",") if has_commas else values


def _iter_records(table: RawTable) -> Iterator[tuple[int | None, str, str]]:
    """Yield each record's row (-1 for the header, None outside the table), text and line ending."""
    assert table.last_lines is not None
    spans = zip(table.lines.tolist(), table.last_lines.tolist(), strict=True)
    rows_by_line = {
        first_line: (row, last_line) for row, (first_line, last_line) in enumerate(spans)
    }
    if table.header_line:
        rows_by_line[table.header_line] = (-1, table.header_last_line or table.header_line)
    with _open_text(table.path, "rt", table.encoding) as file:
        numbered_lines = enumerate(file, 1)
        for line_number, text in numbered_lines:
            row, last_line = rows_by_line.get(line_number, (None, line_number))
            if last_line > line_number:
                text += "".join(line for _, line in islice(numbered_lines, last_line - line_number))
            record = text.removesuffix("\n").removesuffix("\r")
            yield row, record, text[len(record) :]
