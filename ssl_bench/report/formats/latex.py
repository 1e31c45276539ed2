"""Render a report as a LaTeX document whose floats need only booktabs and graphicx."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from ssl_bench.report.figures.rendered_figure import RenderedFigure
from ssl_bench.report.tables.table import Table, TableValue

_ESCAPES = {character: f"\\{character}" for character in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': "''",
    "[": "{[}",
    "*": "{*}",
    "±": r"$\pm$",
    "†": r"$^\dagger$",
    "‡": r"$^\ddagger$",
    "ℓ": r"$\ell$",
}
_GREEK_NAMES = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi mathrm{o} pi rho "
    "varsigma sigma tau upsilon phi chi psi omega"
)
_ESCAPES |= {chr(ord("α") + i): f"$\\{name}$" for i, name in enumerate(_GREEK_NAMES.split())}
_SUPPORTED_LETTERS = "ßæÆøØœŒłŁıáàâäãåçéèêëíìîïñóòôöõúùûüýÿćčěğıńňőřśşšůűźżž–—‘’“”"
_STD_PATTERN = re.compile(r" \$\\pm\$ ([\d.]+)")
# Capacities at a font size of at least 8 points, in characters and in table rows.
_PAGE_CHARACTERS, _COLUMN_CHARACTERS, _PAGE_ROWS = 130, 60, 52
_FOOTNOTE_CHARACTERS_PER_ROW = 140
_COLUMN_PADDING = 2  # characters
_MIN_ROWS = 15  # a float with room for fewer rows has its footnotes set after it
_MAX_COLUMN_INCHES = 3.5  # a wider figure spans both columns of a two-column page
_MAX_PENDING_FLOATS = 40  # LaTeX fails at 52 unplaced floats


def escape_latex(text: str) -> str:
    characters = unicodedata.normalize("NFC", " ".join(text.split()))
    return re.sub("-(?=-)", "-{}", "".join(map(_escape_character, characters)))  # -- is a ligature


def _escape_character(character: str) -> str:
    """pdfLaTeX fails on a character that has no glyph, so that one is shown as its code point."""
    if character in _ESCAPES:
        return _ESCAPES[character]
    if " " <= character <= "~" or character in _SUPPORTED_LETTERS + _SUPPORTED_LETTERS.upper():
        return character
    return f"{{[}}U+{ord(character):04X}]"


def render_latex_document(title: str, parts: Iterable[Table | RenderedFigure]) -> str:
    preamble = [
        r"\documentclass{article}",
        r"\usepackage[margin=2cm]{geometry}",
        r"\usepackage{booktabs,graphicx}",
        r"\begin{document}",
        rf"\section*{{{escape_latex(title)}}}",
    ]
    body, label_counts = [], Counter[str]()
    for part in parts:
        name = (
            f"tab:{_format_label(part.label)}"
            if isinstance(part, Table)
            else f"fig:{_format_label(part.stem)}"
        )
        label_counts[name] += 1
        label = name if label_counts[name] == 1 else f"{name}:{label_counts[name]}"
        for text in (
            _render_table(part, label) if isinstance(part, Table) else [_render_figure(part, label)]
        ):
            body.append(text)
            if len(body) % _MAX_PENDING_FLOATS == 0:
                body.append(r"\clearpage")
    return "\n\n".join(["\n".join(preamble), *body, "\\end{document}\n"])


def _format_label(text: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", text.lower()))


def _render_table(table: Table, label: str) -> Iterator[str]:
    """Yield its floats. Blocks of columns are stacked in one float while they fit on a page."""
    # A table with subset columns is scaled down a little further, to keep a paper's layout.
    max_width = _PAGE_CHARACTERS * (1.2 if table.has_lower_headings else 1)
    blocks = [table]
    if _estimate_width(table) > max_width:
        blocks = list(table.split_columns(lambda block: _estimate_width(block) <= _PAGE_CHARACTERS))
    footnotes = escape_latex(" ".join(table.footnotes)).replace("/", r"/\allowbreak{}")
    footnotes = rf"{{\footnotesize\raggedright {footnotes}\par}}" if footnotes else ""
    is_wide = max(map(_estimate_width, blocks)) > _COLUMN_CHARACTERS
    footnote_rows = len(footnotes) // _FOOTNOTE_CHARACTERS_PER_ROW
    is_wide = is_wide or len(table.rows) + 2 * footnote_rows > _PAGE_ROWS - 8
    max_rows = _PAGE_ROWS - footnote_rows - 4
    if has_detached_footnotes := max_rows < _MIN_ROWS:
        max_rows = _PAGE_ROWS - 4
    pages: list[list[Table]] = [[]]
    for block in blocks:
        for start in range(0, len(table.rows), max_rows):
            part = block.slice_table(rows=slice(start, start + max_rows))
            if pages[-1] and sum(len(p.rows) + 4 for p in pages[-1]) + len(part.rows) > max_rows:
                pages.append([])
            pages[-1].append(part)
    environment = "table*" if is_wide else "table"
    for index, page in enumerate(pages):
        caption = escape_latex(table.title) + (" (continued)" if index else "")
        yield "\n".join(
            [
                rf"\begin{{{environment}}}[!htbp]\centering\small\setlength{{\tabcolsep}}{{4pt}}",
                rf"\caption{{{caption}}}\label{{{label}{f':part{index + 1}' if index else ''}}}",
                *(line for part in page for line in _render_tabular(part)),
                *([footnotes] if footnotes and not has_detached_footnotes else []),
                rf"\end{{{environment}}}",
            ]
        )
    if has_detached_footnotes:
        yield footnotes


def _estimate_width(table: Table) -> int:
    """In characters. A standard deviation is set in smaller type."""
    column_widths = (
        max(len(text) - 2 * ("±" in text) for text in [column.lower, *(v.text for v in values)])
        + _COLUMN_PADDING
        for column, *values in zip(table.columns, *table.rows.values(), strict=True)
    )
    return max(map(len, table.rows), default=0) + sum(
        max(
            sum(islice(column_widths, count)),
            max(len(heading.upper), len(heading.remark)) + _COLUMN_PADDING,
        )
        for heading, count in table.spans
    )


def _render_tabular(table: Table) -> Iterator[str]:
    def render_heading(text: str) -> str:
        # After \\ or a rule, LaTeX would read an opening parenthesis as an argument.
        escaped = "{}" * text.startswith("(") + escape_latex(text)
        return rf"\textbf{{{escaped}}}" if text == table.highlight else escaped

    def render_spans(texts: Iterable[str]) -> list[str]:
        return [
            rf"\multicolumn{{{count}}}{{c}}{{{text}}}" if count > 1 else text
            for text, (_, count) in zip(map(render_heading, texts), table.spans, strict=True)
        ]

    header = [[table.corner, *render_spans(heading.upper for heading, _ in table.spans)]]
    if any(column.remark for column in table.columns):
        header.append(["", *render_spans(h.remark and f"({h.remark})" for h, _ in table.spans)])
    yield r"\smallskip\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%"
    yield rf"\begin{{tabular}}{{l{'c' * len(table.columns)}}}"
    yield r"\toprule"
    yield from (" & ".join(row) + r" \\" for row in header)
    if table.has_lower_headings:
        end, rules = 1, []
        for _, count in table.spans:
            rules.append(rf"\cmidrule(lr){{{end + 1}-{(end := end + count)}}}")
        yield "".join(rules)
        yield " & ".join(["", *(escape_latex(column.lower) for column in table.columns)]) + r" \\"
    yield r"\midrule"
    for name, row in table.rows.items():
        yield " & ".join([render_heading(name), *map(_render_value, row)]) + r" \\"
    yield r"\bottomrule"
    yield r"\end{tabular}}\par\smallskip"


def _render_value(value: TableValue) -> str:
    text = _STD_PATTERN.sub(r"{\\scriptsize\\,$\\pm$\\,\1}", escape_latex(value.text))
    text = re.sub(r"^-(?=\d)", "$-$", text)
    text = rf"\textbf{{\boldmath {text}}}" if value.is_best else text
    return rf"{text}\rlap{{{escape_latex(value.marks)}}}" if value.marks else text


def _render_figure(figure: RenderedFigure, label: str) -> str:
    environment = "figure*" if figure.width_inches > _MAX_COLUMN_INCHES else "figure"
    width = (
        rf"\ifdim\linewidth<{figure.width_inches:g}in\linewidth\else{figure.width_inches:g}in\fi"
    )
    options, file = rf"width={width},height=0.85\textheight,keepaspectratio", f"{figure.stem}.pdf"
    return "\n".join(
        [
            rf"\begin{{{environment}}}[!htbp]\centering",
            rf"\IfFileExists{{{file}}}{{\includegraphics[{options}]{{{file}}}}}{{}}",
            rf"\caption{{{escape_latex(f'{figure.title}. {figure.caption}')}}}\label{{{label}}}",
            rf"\end{{{environment}}}",
        ]
    )
