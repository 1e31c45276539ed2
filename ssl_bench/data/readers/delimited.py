"""Read CSV, TSV and other delimited text with Arrow's parser, keeping rows of any length."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from ssl_bench.data.readers.file_io import (
    check_cell_count,
    check_table_shape,
    iter_lines,
    reserve_memory,
)
from ssl_bench.data.tables.header import Grid, extract_table
from ssl_bench.data.tables.numbers import is_number
from ssl_bench.data.tables.table import TEXT, RawTable, match_pattern
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.validation import InputError, wrap_read_errors

_DELIMITER_NAMES = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars", " ": "spaces"}
_SAMPLE_LINES = 40  # read to detect the delimiter and the width


@dataclass(frozen=True)
class Dialect:
    delimiter: str  # A space stands for any run of spaces and tabs.
    quote: str = '"'  # empty if quotes are ordinary characters
    escape: str = ""

    @property
    def quoted_cell_pattern(self) -> str:
        """A pattern that is valid in both `re` and Arrow's RE2."""
        quote = self.quote
        literal, escaped = (
            (rf"[^{quote}\\]*", r"\\[\s\S]") if self.escape else (f"[^{quote}]*", quote * 2)
        )
        return f"{quote}{literal}(?:{escaped}{literal})*{quote}"


def read_delimited(path: Path, text: str, target: str | None) -> RawTable:
    """Detect the dialect of ``text`` and parse it. ``target`` helps to locate the header."""
    if text.lstrip()[:2] in ('{"', "[{", "{\n", "[\n", "<?", "<!"):
        raise InputError(f"{path} looks like JSON or markup, not a table. Save it as CSV.")
    dialect = Dialect(_detect_delimiter(path, text))
    if "\\" in text and not _has_balanced_quotes(text, dialect):  # R's write.table escapes quotes.
        escaping_dialect = replace(dialect, escape="\\")
        dialect = escaping_dialect if _has_balanced_quotes(text, escaping_dialect) else dialect
    grid = parse_grid(path, text, dialect)
    unclosed_line = _find_unclosed_quote(text, grid, dialect)
    # Programs that write tabs seldom quote cells, and leave quotes in free text unescaped.
    can_be_unquoted = (
        dialect.delimiter in "\t|" and '"' in text and '"' not in next(iter_lines(text))
    )
    if can_be_unquoted and (unclosed_line or not _has_balanced_quotes(text, dialect)):
        dialect = Dialect(dialect.delimiter, quote="")
        grid = parse_grid(path, text, dialect)
    elif unclosed_line:
        raise InputError(
            f"{path}, line {unclosed_line}: a quote is not closed, so the lines below would become "
            "one cell. Close it or delete it."
        )
    table = extract_table(path, "delimited", grid, target, dialect.delimiter)
    note = f"Cells are separated by {_DELIMITER_NAMES[dialect.delimiter]}."
    return replace(table, uses_quoting=bool(dialect.quote), notes=(note, *table.notes))


def parse_grid(path: Path, text: str, dialect: Dialect) -> Grid:
    """Parse every row. Arrow reads one width at a time, so other widths need further passes."""
    text = _strip_padding(text, dialect)
    text += "" if text.endswith(("\n", "\r")) else "\n"
    widths = Counter(line.count(dialect.delimiter) + 1 for line in _sample_lines(text, dialect))
    width = max(widths, key=lambda width: (widths[width], width), default=1)
    data = text.encode(errors="replace")
    line_count = data.count(b"\n")
    line_count += data.count(b"\r") - data.count(b"\r\n") if b"\r" in data else 0
    check_table_shape(path, 1, max(widths, default=1))
    reserve_memory(min(line_count * width, len(data)))
    with wrap_read_errors(path, "a table"):
        columns, irregular_rows = _parse_rows(data, width, dialect)
        lengths = np.full(len(columns[0]) + len(irregular_rows), width)
        irregular_lengths = [row.actual_columns for row in irregular_rows]
        check_cell_count(path, len(lengths) * width)
        if irregular_rows:
            check_table_shape(path, len(lengths), max(width, *irregular_lengths))
            lengths[[row.number - 1 for row in irregular_rows]] = irregular_lengths
            columns = _insert_irregular_rows(columns, irregular_rows, lengths, dialect)
    lines_per_row = np.ones(len(lengths), dtype=np.int64)
    if dialect.quote and dialect.quote in text and line_count > len(lengths):
        for column in columns:
            lines_per_row += pc.count_substring_regex(column, r"\r\n|\r|\n").to_numpy()
    return Grid(columns, lengths, np.append(1, 1 + np.cumsum(lines_per_row)))


def _sample_lines(text: str, dialect: Dialect) -> list[str]:
    """Return the first non-blank rows, each on one line, with x for each quoted cell."""
    lines = iter_lines(text)
    if dialect.quote and dialect.quote in text:
        cell = rf"(?<![^,;\t| \r\n]){dialect.quoted_cell_pattern}(?![^,;\t| \r\n])"
        rows = re.finditer(rf"(?:{cell}|[^\r\n{dialect.quote}]+|{dialect.quote})+", text)
        lines = (re.sub(cell, "x", row[0]) for row in rows)
    return [*islice(filter(str.strip, lines), _SAMPLE_LINES)]


def _detect_delimiter(path: Path, text: str) -> str:
    if declaration := re.match(r'"?sep=([,;\t|])', text):  # Excel's convention
        return declaration[1]
    lines = [line[:2000].strip("\r\n ") for line in _sample_lines(text, Dialect(","))]
    frequent = [mark for mark in ",;\t|" if 2 * sum(mark in line for line in lines) > len(lines)]
    # Punctuation in prose is followed by a space. Spaces delimit only if nothing else can.
    candidates = (
        [mark for mark in frequent if any(mark in line.replace(f"{mark} ", "") for line in lines)]
        or frequent
        or [mark for mark in _DELIMITER_NAMES if mark in "".join(lines[-1:])][:1]
        or [","]
    )
    if len(candidates) == 1:
        return candidates[0]
    import clevercsv

    sample = "\n".join(lines[-max(5, 5000 // max(map(len, lines))) :]).replace("\0", "")
    dialect = clevercsv.Detector().detect(sample, delimiters=candidates)
    if dialect is None or dialect.delimiter not in candidates:
        names = " or ".join(_DELIMITER_NAMES[mark] for mark in candidates)
        raise InputError(
            f"{path}: cannot tell whether {names} separate the cells. Add a first line that "
            f"declares the delimiter, such as sep={candidates[-1]}"
        )
    return str(dialect.delimiter)


def _has_balanced_quotes(text: str, dialect: Dialect) -> bool:
    """Return whether every cell that starts with a quote also ends with one."""
    ends, quoted = re.escape(dialect.delimiter) + r"\r\n", dialect.quoted_cell_pattern
    cell = rf'(?:{quoted} *|[^"{ends}][^{ends}]*| +{quoted} *)?'
    return bool(match_pattern(pa.array([text], TEXT), rf"\A(?:{cell}[{ends}])*{cell}\z")[0])


def _find_unclosed_quote(text: str, grid: Grid, dialect: Dialect) -> int | None:
    """Return the first line whose quote merges later rows into one cell, if any."""
    multiline_rows = np.flatnonzero(np.diff(grid.lines) > 1)
    if not len(multiline_rows):
        return None
    lines, is_balanced = list(iter_lines(text)), _has_balanced_quotes(text, dialect)
    width = int(np.median(grid.lengths))
    for row in multiline_rows:
        row_lines = lines[grid.lines[row] - 1 : grid.lines[row + 1] - 1]
        if len(row_lines) > 1 and (
            _is_sequence_of_rows(row_lines, dialect.delimiter, width)
            or not (is_balanced or _has_balanced_quotes("".join(row_lines), dialect))
        ):
            return int(grid.lines[row])
    return None


def _is_sequence_of_rows(lines: list[str], delimiter: str, width: int) -> bool:
    """Return whether each line has ``width`` cells, and they have a numeric column in common."""
    if delimiter == " " or any(line.count(delimiter) != width - 1 for line in lines):
        return False
    masks = {tuple(is_number(cell.strip()) for cell in line.split(delimiter)) for line in lines}
    return delimiter == "\t" or any(map(all, zip(*masks, strict=True)))


def _strip_padding(text: str, dialect: Dialect) -> str:
    """Remove spaces that would create empty cells or precede an opening quote."""
    quote, mark = dialect.quote, re.escape(dialect.delimiter)
    cell = dialect.quoted_cell_pattern if quote and quote in text else None
    if dialect.delimiter == " ":
        if "  " in text or "\t" in text:
            if cell:
                text = re.sub(rf"((?<!\S){cell})|[ \t]+", lambda match: match[1] or " ", text)
            else:
                text = _replace_with_re2(text.replace("\t", " "), "  +", " ")
        for newline in [newline for newline in "\r\n" if newline in text]:
            text = text.replace(f" {newline}", newline).replace(f"{newline} ", newline)
        return text.strip(" ")
    if cell and f" {quote}" in text and re.search(rf"{mark} +{quote}[^{quote}\r\n{mark}]", text):
        return _replace_with_re2(text, rf"(?m)(^|{mark}) *({cell})", r"\1\2")
    return text


def _replace_with_re2(text: str, pattern: str, replacement: str) -> str:
    return str(pc.replace_substring_regex(pa.scalar(text, TEXT), pattern, replacement).as_py())


def _parse_rows(
    data: bytes, width: int, dialect: Dialect
) -> tuple[list[pa.Array], list[csv.InvalidRow]]:
    """Return the columns of the rows that have ``width`` cells, and the other rows."""
    try:
        return _parse_in_blocks(data, width, dialect, max(1 << 21, 4000 * width))
    except pa.ArrowInvalid:  # Small blocks are faster, but a row must fit in one.
        return _parse_in_blocks(data, width, dialect, len(data) + 1)


def _parse_in_blocks(
    data: bytes, width: int, dialect: Dialect, block_size: int
) -> tuple[list[pa.Array], list[csv.InvalidRow]]:
    names, irregular_rows = [str(j) for j in range(width)], []

    def collect_row(row: csv.InvalidRow) -> str:
        irregular_rows.append(row)
        return "skip"

    table = csv.read_csv(
        pa.BufferReader(data),
        csv.ReadOptions(column_names=names, use_threads=False, block_size=min(block_size, 1 << 30)),
        csv.ParseOptions(
            delimiter=dialect.delimiter,
            quote_char=dialect.quote or False,
            escape_char=dialect.escape or False,
            newlines_in_values=True,
            ignore_empty_lines=False,
            invalid_row_handler=collect_row,
        ),
        csv.ConvertOptions(column_types=dict.fromkeys(names, TEXT), check_utf8=False),
    )
    columns = table.columns
    del table  # so that each column's chunks are freed once they are combined
    for j, column in enumerate(columns):
        columns[j] = column.chunk(0) if column.num_chunks == 1 else column.combine_chunks()
    return columns, irregular_rows


def _insert_irregular_rows(
    columns: list[pa.Array], irregular_rows: list[csv.InvalidRow], lengths: Array, dialect: Dialect
) -> list[pa.Array]:
    """Return the columns of all rows in file order, where row ``i`` has ``lengths[i]`` cells."""
    lines_by_width = defaultdict(list)
    for row in irregular_rows:
        lines_by_width[row.actual_columns].append(f"{row.text}\n")
    blocks = {len(columns): columns}
    for width, lines in lines_by_width.items():
        blocks[width] = _parse_rows("".join(lines).encode(), width, dialect)[0]
    blocks = dict(sorted(blocks.items()))
    indices = pa.array(np.argsort(np.argsort(lengths, kind="stable")))
    padding = {n: pa.repeat(pa.scalar("", TEXT), len(block[0])) for n, block in blocks.items()}
    return [
        pa.concat_arrays([b[j] if j < n else padding[n] for n, b in blocks.items()]).take(indices)
        for j in range(max(blocks))
    ]
