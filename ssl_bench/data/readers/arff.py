"""Read Weka's ARFF format and KEEL's variant of it."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from ssl_bench.data.readers.delimited import Dialect, parse_grid
from ssl_bench.data.readers.file_io import check_table_shape, normalize_newlines
from ssl_bench.data.tables.header import check_row_lengths
from ssl_bench.data.tables.table import TEXT, RawTable
from ssl_bench.utils.validation import InputError

_QUOTED = "|".join(Dialect(",", quote, "\\").quoted_cell_pattern for quote in "'\"")
_VALUE = rf"{_QUOTED}|[^,{{}}\s][^,{{}}]*"
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t", "u001E": "\x1e"}  # Any other character is itself.
_WEIGHT = re.compile(r"(?m)([^\s,])[ \t,]*\{[ \t]*[\d.]+(?:[eE][+-]?\d+)?[ \t]*\}[ \t]*$")
_FIRST_DECLARATION = re.compile(r"(?:\s|%[^\r\n]*+)*+@(?:relation|attribute)\b", re.IGNORECASE)
_ATTRIBUTE = re.compile(rf"(?im)^[ \t]*@attribute\s+({_QUOTED}|[^\s{{]+)\s*(\S.*)")
_OUTPUTS = re.compile(r"(?im)^[ \t]*@outputs?\s+(.*\S)")
_DATA = re.compile(r"(?im)^[ \t]*@data\b.*")


@dataclass(frozen=True)
class _Attribute:
    name: str
    type: str

    @property
    def is_nominal(self) -> bool:
        return self.type.startswith("{")


def is_arff(text: str) -> bool:
    return bool(_FIRST_DECLARATION.match(text))


def read_arff(path: Path, text: str) -> RawTable:
    """Parse the data section as delimited text. Nominal attributes are dictionary-encoded."""
    text = normalize_newlines(text)
    data_line = _DATA.search(text)
    header, body = (text[: data_line.start()], text[data_line.end() :]) if data_line else ("", "")
    attributes = [_Attribute(_unquote(name), type_) for name, type_ in _ATTRIBUTE.findall(header)]
    if not attributes:
        raise InputError(f"{path} cannot be read as ARFF: it needs @attribute lines, then @data.")
    if any(attribute.type.lower().startswith("relational") for attribute in attributes):
        raise InputError(f"{path} has a relational attribute, which is not supported.")
    if "%" in body:
        body = re.sub(rf"(?m)({_QUOTED})|(?:^|[ \t])%.*", r"\1", body)
    weight_count = 0
    if "{" in body:
        body, weight_count = _WEIGHT.subn(r"\1", body)
        if re.search(r"(?m)^[ \t]*\{", body):
            check_table_shape(path, body.count("\n"), len(attributes))
            body = _expand_sparse_rows(path, body, attributes)
    if '"' in body or "\\" in body or "'?'" in body:
        body = re.sub(_QUOTED, _protect_quoted_value, body)

    grid = parse_grid(path, body, Dialect("," if "," in body else " ", "'", "\\"))
    if not len(rows := grid.find_non_blank_rows()):
        raise InputError(f"{path} has a header but no rows below it.")
    columns = grid.take(rows, len(attributes))
    names, outputs = [attribute.name for attribute in attributes], _OUTPUTS.search(header)
    lines = grid.lines[rows] + header.count("\n")
    table = RawTable(path, "keel" if outputs else "arff", names, columns, lines)
    check_row_lengths(table, grid, rows, is_target_last=False)
    return replace(
        table,
        columns=[_convert_column(*pair) for pair in zip(columns, attributes, strict=True)],
        notes=(f"{weight_count:,} instance weight(s) are ignored.",) * bool(weight_count),
        declared_target=table.find_column(_unquote(outputs[1].split(",")[0])) if outputs else None,
    )


def _unquote(text: str) -> str:
    return _unescape(text[1:-1]) if text[0] in "'\"" else text


def _unescape(text: str) -> str:
    return re.sub(r"(?s)\\(u001E|.)", lambda match: _ESCAPES.get(match[1], match[1]), text)


def _protect_quoted_value(match: re.Match[str]) -> str:
    """Requote a value so that Arrow keeps its escapes, and a quoted ? is not read as missing."""
    content = match[0][1:-1]
    return "'" + re.sub(r"['\\]", r"\\\g<0>", "\\?" if content == "?" else content) + "'"


def _convert_column(column: pa.Array, attribute: _Attribute) -> pa.Array:
    if attribute.type.lower().startswith(("numeric", "real", "integer")):
        return column
    column = pc.utf8_trim_whitespace(column)
    column = pc.if_else(pc.equal(column, "?"), "", column)
    if pc.match_substring(column, "\\").true_count:
        encoded = column.dictionary_encode()
        column = pa.array(map(_unescape, encoded.dictionary.to_pylist()), TEXT).take(
            encoded.indices
        )
    return column.dictionary_encode() if attribute.is_nominal else column


def _expand_sparse_rows(path: Path, body: str, attributes: list[_Attribute]) -> str:
    """A sparse row, such as {1 5, 3 red}, omits zeros and each attribute's first category."""
    defaults = [re.findall(_VALUE, a.type)[0] if a.is_nominal else "0" for a in attributes]
    lines = body.split("\n")
    for i, line in enumerate(lines):
        if not line.lstrip().startswith("{"):
            continue
        cells = defaults.copy()
        for index, value in re.findall(rf"(\d+)\s+({_VALUE})", line):
            if int(index) >= len(cells):
                raise InputError(f"{path}: the row {line.strip()[:60]!r} has too large an index.")
            cells[int(index)] = value
        lines[i] = ",".join(cells)
    return "\n".join(lines)
