"""Copy an .xlsx workbook with some cells of one sheet changed.

A library that loads and saves a workbook drops what it does not model, such as formula results,
text boxes and sparklines. This module copies the archive's parts, and edits the XML of a few.
"""

import html
import math
import posixpath
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl.formula.translate import Translator
from openpyxl.utils import column_index_from_string, get_column_letter, range_boundaries

from ssl_bench.utils.validation import InputError

_MAX_CELL_CHARACTERS = 32_767  # Excel's limit
# Characters that XML forbids or normalizes, and an underscore that would start an escape.
_NEEDS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
# The elements that can follow calcPr in a workbook's XML.
_AFTER_CALCULATION_PROPERTIES = re.compile(
    r"<(\w+:|)(?:oleSize|customWorkbookViews|pivotCaches|smartTagPr|smartTagTypes|webPublishing"
    r"|fileRecoveryPr|webPublishObjects|extLst)\b|</(\w+:|)workbook\s*>"
)


@dataclass(frozen=True)
class CellCopy:
    """The value of another cell, with its type and number format."""

    column: int
    line: int


type CellValue = str | float | bool | CellCopy | None
type CellChanges = dict[int, dict[int, CellValue]]  # by column and then by line, both from 1


def edit_workbook(
    source: Path, out: Path, sheet_name: str, header_line: int, changes: CellChanges
) -> int:
    """Write the edited copy to ``out``, and return how many changed cells held a formula."""
    with ZipFile(source) as archive:
        workbook = next(iter(_find_related_parts(archive, "", "officeDocument").values()))
        sheet_parts = _find_related_parts(archive, workbook, "worksheet")
        entries = _parse_part(archive, workbook).findall("{*}sheets/{*}sheet")
        attributes = next(entry.attrib for entry in entries if entry.get("name") == sheet_name)
        sheet = next(sheet_parts[value] for key, value in attributes.items() if key.endswith("}id"))
        formats = _read_number_formats(archive, workbook)
        editor = _SheetEditor(_read_part(archive, sheet), changes, header_line, formats)

        headers = {
            j: str(cells[header_line]) for j, cells in changes.items() if header_line in cells
        }
        edited: dict[str, str | None] = {sheet: _extend_ranges(editor.xml, header_line, headers)}
        for table in _find_related_parts(archive, sheet, "table").values():
            edited[table] = _extend_table(_read_part(archive, table), header_line, headers)
        if any(
            re.search(rb"<(?:\w+:)?f[\s>]", archive.read(part)) for part in sheet_parts.values()
        ):
            edited[workbook] = _request_recalculation(_read_part(archive, workbook))
        if editor.replaced_formulas:
            edited |= _remove_calculation_chain(archive, workbook)
        _copy_archive(archive, out, edited)
    return len(editor.replaced_formulas)


def escape_cell_text(text: str) -> str:
    """Apply the _xHHHH_ escapes of Office Open XML, so that ``text`` is read back unchanged."""
    if len(text) > _MAX_CELL_CHARACTERS:
        raise InputError(f"{text[:30]!r}... is too long for a sheet. Write a .csv file.")
    return _NEEDS_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", text)


def _compile_element_pattern(name: str) -> re.Pattern[str]:
    """Match an element that never nests in itself, under any namespace prefix."""
    return re.compile(
        rf"<(?P<prefix>\w+:|){name}(?P<attributes>(?:\s[^>]*?)?)"
        rf"(?:/>|>(?P<content>.*?)</(?P=prefix){name}\s*>)",
        re.DOTALL,
    )


_ROW, _CELL, _FORMULA, _VALUE = map(_compile_element_pattern, ("row", "c", "f", "v"))
_COLUMN_LETTERS = re.compile(r"""\sr\s*=\s*["']([A-Z]+)""")


def _get_attribute(attributes: str, name: str) -> str | None:
    match = re.search(rf"""\s{name}\s*=\s*(["'])(.*?)\1""", attributes)
    return html.unescape(match[2]) if match else None


def _replace_attribute(xml: str, name: str, value: str) -> str:
    """Replace the value of the first attribute called ``name``."""
    return re.sub(rf"""(\s{name}\s*=\s*)(["']).*?\2""", rf'\1"{value}"', xml, count=1)


def _parse_range(attributes: str) -> tuple[int, int, int, int]:
    """Return the first column, first line, last column and last line of the ref attribute."""
    left, top, right, bottom = range_boundaries(_get_attribute(attributes, "ref") or "A1")
    return left or 1, top or 1, right or 16_384, bottom or 1_048_576


def _replace_range(xml: str, left: int, top: int, right: int, bottom: int) -> str:
    reference = f"{get_column_letter(left)}{top}:{get_column_letter(right)}{bottom}"
    return _replace_attribute(xml, "ref", reference)


class _SheetEditor:
    """Applies ``changes`` to a worksheet's XML, and preserves every other byte.

    ``formats`` has the number format of each cell style. The result is the attribute ``xml``.
    """

    def __init__(
        self, xml: str, changes: CellChanges, header_line: int, formats: list[str]
    ) -> None:
        self._changes, self._header_line, self._formats = changes, header_line, formats
        self._changed_lines = {line for cells in changes.values() for line in cells}
        self._orphaned_formulas: dict[str, Translator] = {}  # shared, with the master cell replaced
        self.replaced_formulas: set[str] = set()  # cell references
        data = _compile_element_pattern("sheetData").search(xml)
        if data is None or not data["content"]:
            raise InputError("The sheet's XML has an unsupported structure. Write a .csv file.")
        self._prefix = data["prefix"]
        rows = dict(_iter_rows(data["content"]))
        copies = {
            v for cells in changes.values() for v in cells.values() if isinstance(v, CellCopy)
        }
        self._copy_sources = {
            copy: _parse_cells(rows[copy.line]).get(copy.column) for copy in copies
        }
        lines = sorted(self._changed_lines | set(rows))
        body = "".join(self._format_row(line, rows.get(line)) for line in lines)
        if self._orphaned_formulas:
            body = _CELL.sub(self._unshare_formula, body)
        head, tail = xml[: data.start("content")], xml[data.end("content") :]
        head = _compile_element_pattern("dimension").sub(self._extend_dimension, head)
        self.xml = (
            head + body + _compile_element_pattern("mergeCells").sub(self._unmerge_cells, tail)
        )

    def _format_row(self, line: int, row: re.Match[str] | None) -> str:
        if row and line not in self._changed_lines:
            return row[0]
        original_cells = _parse_cells(row) if row else {}
        cells = {column: cell[0] for column, cell in original_cells.items()}
        for column, values in sorted(self._changes.items()):
            if line in values and (values[line] is not None or column in original_cells):
                cells[column] = self._format_cell(column, line, values[line], original_cells)
        # The spans attribute is an optional hint of the columns that a row uses.
        attributes = re.sub(r'\sspans="[^"]*"', "", row["attributes"]) if row else f' r="{line}"'
        content = "".join(cells[column] for column in sorted(cells))
        return f"<{self._prefix}row{attributes}>{content}</{self._prefix}row>"

    def _format_cell(
        self, column: int, line: int, value: CellValue, original_cells: dict[int, re.Match[str]]
    ) -> str:
        reference, style = f"{get_column_letter(column)}{line}", None
        if original := original_cells.get(column):
            style = _get_attribute(original["attributes"], "s")
            self._record_replaced_formula(reference, original["content"] or "")
        elif line == self._header_line and original_cells:
            style = _get_attribute(original_cells[max(original_cells)]["attributes"], "s")
        if isinstance(value, CellCopy):
            cell_type, content, style = self._copy_value(value, style)
        else:
            cell_type, content = self._format_value(value)
        attributes = f' r="{reference}"' + (f' s="{style}"' if style else "") + f' t="{cell_type}"'
        return f"<{self._prefix}c{attributes}>{content}</{self._prefix}c>"

    def _format_value(self, value: str | float | None) -> tuple[str, str]:
        """Return a cell's type and content. An inline string is never evaluated as a formula."""
        if isinstance(value, str):
            return self._format_inline_string(html.escape(escape_cell_text(value), quote=False))
        if value is None or math.isnan(value):
            return "n", ""
        cell_type, text = ("b", int(value)) if isinstance(value, bool) else ("n", repr(value))
        return cell_type, f"<{self._prefix}v>{text}</{self._prefix}v>"

    def _format_inline_string(self, xml: str) -> tuple[str, str]:
        p = self._prefix
        return "inlineStr", f'<{p}is><{p}t xml:space="preserve">{xml}</{p}t></{p}is>'

    def _copy_value(self, copy: CellCopy, style: str | None) -> tuple[str, str, str | None]:
        """Return the type, content and style for a copy in a cell that has ``style``."""
        source = self._copy_sources[copy]
        if source is None or not (content := _FORMULA.sub("", source["content"] or "")):
            raise InputError(
                f"Cell {get_column_letter(copy.column)}{copy.line} has no value to copy. Open the "
                "workbook in a spreadsheet and save it, or write a .csv file."
            )
        cell_type = _get_attribute(source["attributes"], "t") or "n"
        if cell_type == "str" and (result := _VALUE.search(content)):  # a formula's result
            return *self._format_inline_string(result["content"] or ""), style
        source_style = _get_attribute(source["attributes"], "s")
        source_format, own_format = (
            self._formats[int(s or 0) :][:1] for s in (source_style, style)
        )
        is_reformatted = cell_type in ("n", "d") and source_format != own_format
        return cell_type, content, source_style if is_reformatted else style

    def _record_replaced_formula(self, reference: str, content: str) -> None:
        if not (formula := _FORMULA.search(content)):
            return
        self.replaced_formulas.add(reference)
        formula_type, cell_range, shared_index = (
            _get_attribute(formula["attributes"], name) for name in ("t", "ref", "si")
        )
        if formula_type == "shared" and cell_range:
            text = html.unescape(formula["content"] or "")
            self._orphaned_formulas[shared_index or ""] = Translator(f"={text}", reference)
        elif cell_range and ":" in cell_range:
            raise InputError(
                f"One array formula fills {cell_range}, so its cells cannot be changed one by one. "
                "Paste the column as values, or write a .csv file."
            )

    def _unshare_formula(self, cell: re.Match[str]) -> str:
        """Give ``cell`` its own formula, if it shared that of a replaced cell."""
        formula = _FORMULA.search(cell[0])
        shared_index = _get_attribute(formula["attributes"], "si") if formula else None
        if formula is None or shared_index not in self._orphaned_formulas:
            return cell[0]
        translator = self._orphaned_formulas[shared_index]
        text = translator.translate_formula(_get_attribute(cell["attributes"], "r"))
        element = f"<{self._prefix}f>{html.escape(text[1:], quote=False)}</{self._prefix}f>"
        return cell[0].replace(formula[0], element)

    def _extend_dimension(self, dimension: re.Match[str]) -> str:
        left, top, right, bottom = _parse_range(dimension["attributes"])
        right, bottom = max(right, *self._changes), max(bottom, *self._changed_lines)
        return _replace_range(dimension[0], left, top, right, bottom)

    def _unmerge_cells(self, merge_list: re.Match[str]) -> str:
        """Split the merged ranges that hold a changed cell, since they show only their first."""
        last_line = max(self._changed_lines)

        def is_unchanged(merge: re.Match[str]) -> bool:
            left, top, right, bottom = _parse_range(merge["attributes"])
            lines = range(top, min(bottom, last_line) + 1)
            columns = (cells for column, cells in self._changes.items() if left <= column <= right)
            return not any(line in cells for cells in columns for line in lines)

        merges = list(_compile_element_pattern("mergeCell").finditer(merge_list["content"] or ""))
        kept = [merge[0] for merge in merges if is_unchanged(merge)]
        if len(kept) == len(merges):
            return merge_list[0]
        name = f"{self._prefix}mergeCells"
        return f'<{name} count="{len(kept)}">{"".join(kept)}</{name}>' if kept else ""


def _iter_rows(content: str) -> Iterator[tuple[int, re.Match[str]]]:
    line = 0
    for row in _ROW.finditer(content):
        line = int(_get_attribute(row["attributes"], "r") or line + 1)
        yield line, row


def _parse_cells(row: re.Match[str]) -> dict[int, re.Match[str]]:
    cells, column = {}, 0
    for cell in _CELL.finditer(row["content"] or ""):
        letters = _COLUMN_LETTERS.search(cell["attributes"])
        column = column_index_from_string(letters[1]) if letters else column + 1
        cells[column] = cell
    return cells


def _read_part(archive: ZipFile, part: str) -> str:
    return archive.read(part).decode(errors="surrogateescape")


def _parse_part(archive: ZipFile, part: str) -> ElementTree.Element:
    return ElementTree.fromstring(archive.read(part))


def _get_relationships_part(part: str) -> str:
    directory, name = posixpath.split(part)
    return posixpath.join(directory, "_rels", f"{name}.rels")


def _find_related_parts(archive: ZipFile, part: str, relationship_type: str) -> dict[str, str]:
    """Return the parts that ``part`` refers to with ``relationship_type``, by relationship ID."""
    if (relationships := _get_relationships_part(part)) not in archive.namelist():
        return {}
    directory = posixpath.join("/", posixpath.dirname(part))
    return {
        link.attrib["Id"]: posixpath.normpath(posixpath.join(directory, link.attrib["Target"]))[1:]
        for link in _parse_part(archive, relationships)
        if link.attrib["Type"].endswith(f"/{relationship_type}")
    }


def _read_number_formats(archive: ZipFile, workbook: str) -> list[str]:
    return [
        style.get("numFmtId", "0")
        for part in _find_related_parts(archive, workbook, "styles").values()
        for style in _parse_part(archive, part).findall("{*}cellXfs/{*}xf")
    ]


def _extend_ranges(xml: str, header_line: int, headers: dict[int, str]) -> str:
    """Extend filters and tables over the added columns, so that sorting moves those too."""

    def extend_range(tag: re.Match[str]) -> str:
        left, top, right, bottom = _parse_range(tag[0])
        if top != header_line or right + 1 != min(headers):
            return tag[0]
        return _replace_range(tag[0], left, top, max(headers), bottom)

    return re.sub(r"<(?:\w+:)?(?:autoFilter|table)\s[^>]*>", extend_range, xml) if headers else xml


def _extend_table(xml: str, header_line: int, headers: dict[int, str]) -> str:
    extended = _extend_ranges(xml, header_line, headers)
    column_list = _compile_element_pattern("tableColumns").search(extended)
    if (
        extended == xml or column_list is None or "queryTable" in xml
    ):  # A query defines its columns.
        return xml
    columns = _compile_element_pattern("tableColumn").finditer(column_list["content"])
    ids = [int(_get_attribute(column["attributes"], "id") or 0) for column in columns]
    added = "".join(
        f'<{column_list["prefix"]}tableColumn id="{column_id}" name="{html.escape(headers[j])}"/>'
        for column_id, j in enumerate(sorted(headers), max(ids) + 1)
    )
    start, end = column_list.start(), column_list.end("content")
    existing = _replace_attribute(extended[start:end], "count", str(len(ids) + len(headers)))
    return extended[:start] + existing + added + extended[end:]


def _request_recalculation(xml: str) -> str:
    """Set fullCalcOnLoad, since formulas can depend on the labels."""
    if properties := _compile_element_pattern("calcPr").search(xml):
        if _get_attribute(properties["attributes"], "fullCalcOnLoad") is not None:
            return _replace_attribute(xml, "fullCalcOnLoad", "1")
        end = properties.end("attributes")
        return f'{xml[:end]} fullCalcOnLoad="1"{xml[end:]}'
    return _AFTER_CALCULATION_PROPERTIES.sub(
        lambda tag: f'<{tag[1] or tag[2] or ""}calcPr fullCalcOnLoad="1"/>{tag[0]}', xml, 1
    )


def _remove_calculation_chain(archive: ZipFile, workbook: str) -> dict[str, str | None]:
    """Excel rebuilds this optional list of formulas, but reports a stale one as corruption."""
    edited: dict[str, str | None] = {}
    for part in _find_related_parts(archive, workbook, "calcChain").values():
        reference = rf"<[^<>]*{re.escape(posixpath.basename(part))}[^<>]*/>"
        edited[part] = None
        for index in (_get_relationships_part(workbook), "[Content_Types].xml"):
            edited[index] = re.sub(reference, "", _read_part(archive, index))
    return edited


def _copy_archive(archive: ZipFile, out: Path, edited: dict[str, str | None]) -> None:
    """Copy ``archive`` with the ``edited`` parts replaced, or omitted if their XML is None."""
    with ZipFile(out, "w", ZIP_DEFLATED) as copy:
        for part in dict.fromkeys(archive.namelist()):
            if part not in edited:
                with archive.open(part) as source, copy.open(part, "w") as destination:
                    shutil.copyfileobj(source, destination)
            elif (xml := edited[part]) is not None:
                copy.writestr(part, xml.encode(errors="surrogateescape"))
