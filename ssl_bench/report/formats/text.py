"""Render tables for a terminal, and documents as Markdown."""

import re
import textwrap
from collections.abc import Iterable
from itertools import compress, zip_longest

from tabulate import tabulate

from ssl_bench.report.figures.rendered_figure import RenderedFigure
from ssl_bench.report.tables.table import BOLD_LEGEND, Heading, Table, TableValue

# An underscore within a word is literal in Markdown, so `capped_l2p` needs no escape.
_MARKDOWN_SPECIAL = re.compile(r"[\\`*\[\]|~$#]|(?<![^\W_])_|_(?![^\W_])")
_MAX_HEADING_WIDTH = 18  # characters; about the width of a value with its marks


def render_terminal_table(table: Table, width: int) -> str:
    """If ``table.wraps``, the columns and the text are wrapped to ``width`` characters."""
    texts = [table.title, *(re.sub(f"^{BOLD_LEGEND}", "*:", note) for note in table.footnotes)]
    blocks: Iterable[Table] = [table]
    if table.wraps:
        blocks = table.split_columns(lambda block: max(map(len, _render_grid(block))) <= width)
        texts = [
            textwrap.fill(
                text, width, subsequent_indent="  ", break_on_hyphens=False, break_long_words=False
            )
            for text in texts
        ]
    grids = "\n\n".join("\n".join(_render_grid(block)) for block in blocks)
    return "\n".join([texts[0], "", grids, *texts[1:]])


def _render_grid(table: Table) -> list[str]:
    """Return the lines of the grid. Headings are passed as rows, which tabulate does not pad."""
    headers = [
        [
            line
            for text in header
            for line in textwrap.wrap(text, _MAX_HEADING_WIDTH, break_long_words=False) or [""]
        ]
        for header in _list_header_lines(table)
    ]
    header_rows = list(zip_longest(*headers, fillvalue=""))
    rows = [
        [name, *(f"{value.text} {'*' * value.is_best}{value.marks}".rstrip() for value in row)]
        for name, row in table.rows.items()
    ]
    lines = tabulate([*header_rows, *rows], tablefmt="plain", disable_numparse=True).splitlines()
    return [*lines[: len(header_rows)], "-" * max(map(len, lines)), *lines[len(header_rows) :]]


def _list_header_lines(table: Table) -> list[list[str]]:
    """Return each column's lines. An upper heading is above the first column of its span."""
    uppers = [h if i == 0 else Heading("") for h, count in table.spans for i in range(count)]
    headers = [["", "", table.corner] if table.has_lower_headings else [table.corner, "", ""]]
    for upper, column in zip(uppers, table.columns, strict=True):
        headers.append([upper.upper, upper.remark and f"({upper.remark})", column.lower])
    is_used = [any(line) for line in zip(*headers, strict=True)]
    return [list(compress(header, is_used)) for header in headers]


def escape_markdown(text: str) -> str:
    escaped = _MARKDOWN_SPECIAL.sub(r"\\\g<0>", " ".join(text.split()))
    return escaped.replace("&", "&amp;").replace("<", "&lt;")


def render_markdown_document(title: str, parts: Iterable[Table | RenderedFigure]) -> str:
    texts = [_render_table(p) if isinstance(p, Table) else _render_figure(p) for p in parts]
    return "\n".join([f"# {escape_markdown(title)}\n"] * bool(title) + texts)


def _render_table(table: Table) -> str:
    def render_heading(text: str) -> str:
        return f"**{escape_markdown(text)}**" if text == table.highlight else escape_markdown(text)

    def render_value(value: TableValue) -> str:
        text = escape_markdown(value.text)
        return f"{f'**{text}**' if value.is_best else text} {value.marks}".rstrip()

    headers = [column.full_text for column in table.columns]
    rows = [[render_heading(name), *map(render_value, row)] for name, row in table.rows.items()]
    grid = tabulate(
        rows, [table.corner, *map(render_heading, headers)], "github", disable_numparse=True
    )
    footnotes = "".join(f"- {escape_markdown(note)}\n" for note in table.footnotes)
    return "\n".join(filter(None, [f"## {escape_markdown(table.title)}\n", f"{grid}\n", footnotes]))


def _render_figure(figure: RenderedFigure) -> str:
    title = escape_markdown(figure.title)
    return f"## {title}\n\n![{title}]({figure.stem}.png)\n\n{escape_markdown(figure.caption)}\n"
