"""Lay out and render figures at their printed size. All lengths are in inches.

Margins are computed from text lengths, since matplotlib's layout engines double the drawing time.
"""

import math
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import batched, cycle
from typing import Any, NamedTuple

from matplotlib import colormaps
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.text import Text

from ssl_bench.report.figures.rendered_figure import RenderedFigure
from ssl_bench.report.report_data import ReportData

type LineStyle = dict[str, Any]

FONT_SIZE = 8  # points
STYLE: Any = {
    "text.parse_math": False,  # a name that contains $ stays text
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": FONT_SIZE,
    "axes.titley": 1.0,
    "axes.formatter.useoffset": False,
    "axes.unicode_minus": False,  # a PDF would embed the font a second time for that glyph
    "figure.titlesize": FONT_SIZE + 1,
    "font.size": FONT_SIZE,
    "pdf.fonttype": 42,  # publishers reject the default, Type 3
}
CHARACTER_WIDTH, LINE_HEIGHT = 0.065, 0.155  # of DejaVu Sans at FONT_SIZE
FOCUS_COLOR = "#d1001c"
_DPI = 160
_AXIS_LABEL_HEIGHT = 0.48  # tick labels and an axis label below a panel
_MAX_PAGE_HEIGHT = 8.0  # of the panels on one page, which leaves room for a legend and a caption
_MAX_PANELS = 120  # of one kind of figure; it bounds the report's time and size
# tab20, dark shades first, without the reds, which would resemble FOCUS_COLOR.
_COLORS = [colormaps["tab20"](i) for i in (*range(0, 20, 2), *range(1, 20, 2)) if i not in (6, 7)]


class PanelSize(NamedTuple):
    """A panel's axes and its side margins. The width grows to fill the figure."""

    min_width: float = 1.27
    height: float = 1.5
    left: float = 0.8  # two lines of axis label, and tick labels with three decimals
    right: float = 0.15
    shared_left: float = 0.0  # a further margin of the first column, for labels that a row shares

    def count_columns(self, figure_width: float) -> int:
        return max(
            1, int((figure_width - self.shared_left) / (self.left + self.min_width + self.right))
        )


CURVE_PANEL = PanelSize()


@dataclass(frozen=True)
class TitledFigure:
    """A figure that is not yet rendered."""

    stem: str
    title: str
    caption: str
    figure: Figure

    def render(self) -> RenderedFigure:
        png, pdf = BytesIO(), BytesIO()
        self.figure.savefig(png, format="png", dpi=_DPI)
        self.figure.savefig(pdf, format="pdf", metadata={"CreationDate": None})
        contents, width = (png.getvalue(), pdf.getvalue()), self.figure.get_figwidth()
        return RenderedFigure(self.stem, self.title, self.caption, *contents, width)


def create_panels(
    data: ReportData,
    titles: Sequence[str],
    legend: Mapping[str, LineStyle] | None = None,
    heading: str = "",
    size: PanelSize = CURVE_PANEL,
) -> tuple[Figure, list[Axes]]:
    """Return a figure of the requested width, with a grid of one panel for each of ``titles``."""
    min_width = size.shared_left + size.left + size.min_width + size.right
    figure_width = max(data.options.figure_width, min_width)
    n_rows = math.ceil(len(titles) / size.count_columns(figure_width))
    n_columns = math.ceil(len(titles) / n_rows)
    column_width = (figure_width - size.shared_left) / n_columns
    width = column_width - size.left - size.right
    # A single row of wide panels is made taller, up to an aspect ratio of about the golden ratio.
    height = max(size.height, min(0.6 * width, 1.6 * size.height, 2.4) if n_rows == 1 else 0)
    titles = [wrap_text(title, width + size.right) for title in titles]
    heading = "\n".join(wrap_text(line, 0.85 * figure_width) for line in heading.splitlines())
    title_height = 0.12 + LINE_HEIGHT * max(title.count("\n") + 1 for title in titles)
    top = 0.08 + 1.15 * LINE_HEIGHT * len(heading.splitlines()) if heading else 0
    entry_width = 0.45 + CHARACTER_WIDTH * max(map(len, legend or [""]))
    n_legend_rows = math.ceil(len(legend or []) / max(1, int(figure_width / entry_width)))
    bottom = 0.1 + 0.168 * n_legend_rows if legend else 0
    row_height = title_height + height + _AXIS_LABEL_HEIGHT
    figure_height = top + n_rows * row_height + bottom
    figure, panels = Figure((figure_width, figure_height)), []
    for index, title in enumerate(titles):
        row, column = divmod(index, n_columns)
        x = size.shared_left + column * column_width + size.left
        y = bottom + (n_rows - 1 - row) * row_height + _AXIS_LABEL_HEIGHT
        bounds = x / figure_width, y / figure_height, width / figure_width, height / figure_height
        panels.append(figure.add_axes(bounds))
        panels[-1].set_title(title)
    if heading:
        figure.suptitle(heading, y=1 - 0.08 / figure_height)
    if legend:
        handles: list[Artist] = [Line2D([], [], **style) for style in legend.values()]
        box = figure.legend(
            handles,
            legend,
            loc="lower center",
            ncols=math.ceil(len(legend) / n_legend_rows),
            frameon=False,
            columnspacing=1.0,
            handletextpad=0.5,
        )
        for text, style in zip(box.get_texts(), legend.values(), strict=True):
            if style.get("color") == FOCUS_COLOR:
                highlight_text(text)
    return figure, panels


def wrap_text(text: str, width: float) -> str:
    return textwrap.fill(text, int(width / CHARACTER_WIDTH))


def highlight_text(text: Text) -> None:
    text.set(fontweight="bold", color=FOCUS_COLOR)


def assign_line_styles(names: Iterable[str], focus: str | None) -> dict[str, LineStyle]:
    """Give each name a color and a marker. ``focus`` is drawn on top, in a heavier red line."""
    styles: dict[str, LineStyle] = {
        name: {"color": color, "marker": marker, "markersize": 3.5, "linewidth": 1.2}
        for name, color, marker in zip(dict.fromkeys(names), cycle(_COLORS), cycle("osD^vP<X>hd"))
    }
    if focus in styles:
        styles[focus] |= {"color": FOCUS_COLOR, "markersize": 5, "linewidth": 2.4, "zorder": 3}
    return styles


def paginate_panels[T](
    data: ReportData, stem: str, panels: Mapping[str, T], size: PanelSize = CURVE_PANEL
) -> Iterator[tuple[str, str, dict[str, T]]]:
    """Yield each page's file stem, a sentence for its caption, and its part of ``panels``."""
    n_rows = max(1, int(_MAX_PAGE_HEIGHT / (size.height + _AXIS_LABEL_HEIGHT)))
    page_size = n_rows * size.count_columns(data.options.figure_width)
    for index, page in enumerate(
        batched(list(panels.items())[:_MAX_PANELS], page_size, strict=False)
    ):
        start = index * page_size
        remark = f" Panels {start + 1} to {start + len(page)} of {len(panels)}."
        yield add_page_number(stem, index + 1), remark * (len(panels) > page_size), dict(page)


def add_page_number(stem: str, number: int) -> str:
    return stem if number == 1 else f"{stem}-{number}"
