"""Bound the size of a workbook from its XML, since calamine aborts if memory runs out."""

import re
import zipfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import IO
from xml.parsers import expat

from ssl_bench.data.readers.file_io import check_byte_count, check_cell_count, reserve_memory

MAX_SHEET_CELLS = 10_000_000  # from A1 to the last row and column that hold a value
_PEAK_BYTES_PER_CELL = 150  # calamine's value, a Python float and a Python string
_ROW_TAG = re.compile(rb"<(?:\w+:)?row\b([^>]*)>")
_CELL_TAG = re.compile(rb"<(?:\w+:)?c\b([^>]*)>")
_REFERENCE = re.compile(rb"""\br=["']([A-Z]*)(\d+)""")
_FILLED_CELL_REFERENCE = re.compile(rb'c r="([A-Z]+)(\d+)"[^>]*+(?<!/)>')
_SHARED_STRING_INDEX = re.compile(rb't="s"[^>]*+><(?:\w+:)?v>(\d+)')
_UNCOMPUTED_FORMULA = re.compile(rb"(?:</f>|<f [^>]*/>)(?:<v ?/>|<v></v>)?</c>")


def scan_xlsx(path: Path) -> bool:
    """Reject an oversized sheet, and return whether any formula lacks a computed value."""
    has_uncomputed_formulas = False
    with zipfile.ZipFile(path) as archive:
        string_sizes = _measure_shared_strings(archive)
        for name in archive.namelist():
            if not re.search(r"worksheets/[^/]+\.xml$", name):
                continue
            _check_tag_counts(path, archive, name, filled=(b"</c>", b":c>"))
            with archive.open(name) as file:
                extent, text_size = _SheetExtent(), 0
                for xml in _iter_blocks(file, b"row"):
                    extent.update(xml)
                    check_cell_count(path, extent.height * extent.width, MAX_SHEET_CELLS)
                    indices = Counter(_SHARED_STRING_INDEX.findall(xml))
                    text_size += sum(n * string_sizes.get(int(i), 0) for i, n in indices.items())
                    check_byte_count(path, text_size)
                    has_uncomputed_formulas |= b"<f" in xml and bool(
                        _UNCOMPUTED_FORMULA.search(xml)
                    )
            reserve_memory(extent.height * extent.width, _PEAK_BYTES_PER_CELL, text_size)
    return has_uncomputed_formulas


def scan_ods(path: Path) -> None:
    """Reject an oversized workbook. One element can stand for many repeated rows or cells."""
    line = column = width = 0

    def handle_start_tag(name: str, attributes: dict[str, str]) -> None:
        nonlocal line, column, width
        if name == "table:table":
            line = width = 0
        elif name == "table:table-row":
            line, column = line + int(attributes.get("table:number-rows-repeated", 1)), 0
        elif name.endswith("table-cell"):
            column += int(attributes.get("table:number-columns-repeated", 1))
            if "office:value-type" in attributes:
                width = max(width, column)
                check_cell_count(path, line * width, MAX_SHEET_CELLS)

    parser = expat.ParserCreate()
    parser.StartElementHandler = handle_start_tag
    with zipfile.ZipFile(path) as archive:
        _check_tag_counts(path, archive, "content.xml", filled=(b"office:value-type",))
        with archive.open("content.xml") as file:
            parser.ParseFile(file)


def _check_tag_counts(
    path: Path, archive: zipfile.ZipFile, name: str, filled: tuple[bytes, ...]
) -> None:
    """Count the markers of ``filled`` cells, which is much faster than measuring the extent."""
    filled_count = empty_count = 0
    with archive.open(name) as file:
        while block := file.read(1 << 22):
            filled_count += sum(map(block.count, filled))
            empty_count += block.count(b"/>")
            # Empty cells cost time but no memory, so more of them are allowed.
            check_cell_count(path, max(filled_count, empty_count // 3), MAX_SHEET_CELLS)


class _SheetExtent:
    """The last row and column that hold a value. A missing reference means the next position."""

    def __init__(self) -> None:
        self.height = self.width = self._line = 0

    def update(self, xml: bytes) -> None:
        """Extend over ``xml``, which holds the next whole rows of the sheet."""
        references = _FILLED_CELL_REFERENCE.findall(xml)
        if references and len(references) == xml.count(b"</c>") + xml.count(b":c>"):
            letters, lines = map(set, zip(*references, strict=True))
            self._line = max(map(int, lines))
            self._include(self._line, max(map(_parse_column_letters, letters)))
            return
        _, *pieces = _ROW_TAG.split(xml)
        for row_attributes, content in zip(pieces[::2], pieces[1::2], strict=True):
            reference, column = _REFERENCE.search(row_attributes), 0
            self._line = int(reference[2]) if reference else self._line + 1
            for attributes in _CELL_TAG.findall(content):
                reference = _REFERENCE.search(attributes) if attributes else None
                column = _parse_column_letters(reference[1]) if reference else column + 1
                if not attributes.endswith(b"/"):
                    self._include(int(reference[2]) if reference else self._line, column)

    def _include(self, line: int, column: int) -> None:
        self.height, self.width = max(self.height, line), max(self.width, column)


def _parse_column_letters(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**i for i, letter in enumerate(letters[::-1]))


def _measure_shared_strings(archive: zipfile.ZipFile) -> dict[int, int]:
    """Return the byte size of each long shared string by index. Every use of one is a copy."""
    sizes: dict[int, int] = {}
    index = 0
    for name in archive.namelist():
        if name.endswith("sharedStrings.xml"):
            reserve_memory(0, text_size=archive.getinfo(name).file_size)
            with archive.open(name) as file:
                for xml in _iter_blocks(file, b"si"):
                    items = re.split(rb"</(?:\w+:)?si>", xml)[:-1]
                    sizes |= {
                        i: len(item) for i, item in enumerate(items, index) if len(item) > 100
                    }
                    index += len(items)
    return sizes


def _iter_blocks(file: IO[bytes], element: bytes) -> Iterator[bytes]:
    """Yield the file in blocks that each end with a closing tag of ``element``."""
    pending, pattern = b"", re.compile(rb"(?s).*</(?:\w+:)?" + element + b">")
    while block := file.read(max(1 << 22, len(pending))):
        pending += block
        if match := pattern.match(pending):
            yield match[0]
            pending = pending[match.end() :]
    yield pending
