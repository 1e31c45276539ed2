"""Heat maps of a score over two swept values."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
from matplotlib.figure import Figure

from ssl_bench.config.job_names import is_method_key
from ssl_bench.report.figures.layout import (
    FONT_SIZE,
    PanelSize,
    TitledFigure,
    create_panels,
    paginate_panels,
)
from ssl_bench.report.figures.scale import AxisScale, set_category_ticks
from ssl_bench.report.figures.sweeps import (
    Panels,
    format_axis_label,
    format_file_stem,
    format_panel_title,
    has_key,
)
from ssl_bench.report.names import group_by_key
from ssl_bench.report.report_data import ReportData
from ssl_bench.report.results import select_subsets

_PANEL = PanelSize(min_width=1.85, height=1.8, left=0.65, right=0.72)
_MIN_COLOR_RANGE = 0.05  # so that noise does not look like a trend
_MAX_ANNOTATED_COLUMNS, _MAX_ANNOTATED_ROWS = 6, 12  # more values do not fit in a panel


def draw_heat_maps(data: ReportData) -> Iterator[TitledFigure]:
    # A method's parameter is on the x axis.
    for x, y in combinations(sorted(data.swept_keys, key=is_method_key, reverse=True), 2):
        all_panels = {
            title: results
            for title, results in group_heat_map_panels(data, x, y).items()
            if all(len({repr(r.overrides[key]) for r in results}) > 1 for key in (x, y))
        }
        keys = " and ".join(key.removeprefix("method.") for key in (x, y))
        caption = "Means over the splits; darker is better. Each panel has its own color range."
        file_stem = format_file_stem("heatmap", x, y)
        for stem, remark, panels in paginate_panels(data, file_stem, all_panels, _PANEL):
            figure = plot_heat_maps(data, panels, x, y)
            yield TitledFigure(stem, f"{data.metric.title} over {keys}", caption + remark, figure)


def group_heat_map_panels(data: ReportData, x: str, y: str) -> Panels:
    """Return a panel for each dataset and each method that has both keys."""
    return group_by_key(
        (f"{data.format_method(r.method.drop_keys(x, y))}: {format_panel_title(data, r, x, y)}", r)
        for r in data.results
        if has_key(data, r, x) and has_key(data, r, y)
    )


def plot_heat_maps(data: ReportData, panels: Panels, x: str, y: str, heading: str = "") -> Figure:
    figure, all_axes = create_panels(data, list(panels), heading=heading, size=_PANEL)
    metric, metric_format = data.metric, data.metric_format
    for axes, results in zip(all_axes, panels.values(), strict=True):
        columns, rows = (AxisScale(r.overrides[key] for r in results) for key in (x, y))
        subset = select_subsets(results)[0]
        means = np.full((len(rows.values), len(columns.values)), np.nan)
        for r in results:
            index = rows.values.index(r.overrides[y]), columns.values.index(r.overrides[x])
            means[index] = r.compute_mean(metric.column, subset)
        signed = metric.sign * means[~np.isnan(means)]
        best = signed.max() if len(signed) else 0.0
        worst = signed.min(initial=best - _MIN_COLOR_RANGE)
        low, high = sorted(metric.sign * metric_format.scale * value for value in (worst, best))
        colors = "Blues" if metric.greater_is_better else "Blues_r"
        image = axes.imshow(
            means * metric_format.scale, colors, vmin=low, vmax=high, origin="lower", aspect="auto"
        )
        if means.shape[0] <= _MAX_ANNOTATED_ROWS and means.shape[1] <= _MAX_ANNOTATED_COLUMNS:
            size = min(FONT_SIZE, 38 / means.shape[1])
            for row, column in np.argwhere(~np.isnan(means)):
                text = metric_format.format_value(mean := means[row, column])
                color = "white" if metric.sign * mean > 0.4 * worst + 0.6 * best else "black"
                axes.text(column, row, text, ha="center", va="center", color=color, size=size)
        set_category_ticks(axes, columns.labels)
        step = -(-len(rows.labels) // _MAX_ANNOTATED_ROWS)
        axes.set_yticks(range(0, len(rows.labels), step), rows.labels[::step])
        axes.set(xlabel=format_axis_label(results, x), ylabel=format_axis_label(results, y))
        bar = figure.colorbar(image, cax=axes.inset_axes((1.02, 0, 0.03, 1)))
        bar.set_label(f"{metric_format.label}, {subset} rows", size=FONT_SIZE - 1)
        bar.ax.locator_params(axis="y", nbins=4)
        bar.ax.tick_params(labelsize=FONT_SIZE - 1)
    return figure
