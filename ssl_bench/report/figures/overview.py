"""Figures that summarize a run: ranks, scores side by side, gains, and time against score."""

import math
from collections.abc import Iterator

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ssl_bench.report.comparison import PairedComparison
from ssl_bench.report.counterparts import average_over_datasets, find_counterpart_pairs
from ssl_bench.report.figures.curves import compute_error_bars
from ssl_bench.report.figures.layout import (
    CHARACTER_WIDTH,
    FOCUS_COLOR,
    LINE_HEIGHT,
    LineStyle,
    PanelSize,
    TitledFigure,
    add_page_number,
    assign_line_styles,
    create_panels,
    highlight_text,
    paginate_panels,
    wrap_text,
)
from ssl_bench.report.figures.scale import set_log_ticks
from ssl_bench.report.figures.sweeps import format_metric_stem
from ssl_bench.report.report_data import Leaderboard, ReportData
from ssl_bench.report.statistics import ALPHA

_MAX_METHODS = 60  # whose names fit down one page
_MIN_RANK_AXIS_WIDTH = 2.0  # inches, between two columns of names
_MAX_NAME_WIDTH = 1.7  # inches; a longer row name is wrapped, to fit a one-column figure
_MIN_SECONDS = 5e-5  # trials.csv rounds shorter times to 0, which a log axis cannot show
_SCATTER_PANEL = PanelSize(min_width=2.2, height=2.0)


def draw_rank_diagrams(data: ReportData) -> Iterator[TitledFigure]:
    leaderboards = [
        leaderboard
        for leaderboard in data.leaderboards
        if len(leaderboard.ranking.ranks) >= 2
        and 3 <= len(leaderboard.ranking.mean_ranks) <= _MAX_METHODS
    ]
    for number, leaderboard in enumerate(leaderboards, 1):
        caption = "Rank 1 is the best. There are too few datasets for a significance test."
        if leaderboard.ranking.can_reach_significance:
            caption = f"A bar joins methods that Nemenyi's test cannot distinguish at {ALPHA}."
        title = f"{leaderboard.title}: mean ranks by {data.metric_format.inline_name}"
        figure = _plot_critical_difference(data, leaderboard)
        yield TitledFigure(add_page_number("ranks", number), title, caption, figure)


def _plot_critical_difference(data: ReportData, leaderboard: Leaderboard) -> Figure:
    """Draw Demšar's (2006) diagram. If names do not fit on both sides, all are on the left."""
    ranking = leaderboard.ranking
    ranks, count = ranking.mean_ranks.to_numpy(), len(ranking.mean_ranks)
    names = [
        f" {data.format_method(str(m))} ({rank:.2f}) " for m, rank in ranking.mean_ranks.items()
    ]
    title = f"{leaderboard.title}: mean rank over {len(ranking.ranks)} datasets"
    cliques = []
    if ranking.can_reach_significance:
        title += f"; critical difference {ranking.critical_difference:.2f}"
        ends = np.searchsorted(ranks, ranks + ranking.critical_difference, "right") - 1
        cliques = [(i, j) for i, j in enumerate(ends) if j > i and (i == 0 or j > ends[i - 1])]
    margin = 0.05 + 1.1 * CHARACTER_WIDTH * max(map(len, names))
    width = max(data.options.figure_width, margin + 0.9)
    is_two_sided = width - 2 * margin >= _MIN_RANK_AXIS_WIDTH
    n_left, right_margin = (math.ceil(count / 2), margin) if is_two_sided else (count, 0.1)
    title, top = wrap_text(title, 0.85 * width), 0.4 * len(cliques) + 1
    axes_width, axes_height = width - margin - right_margin, 1.1 * LINE_HEIGHT * (top + n_left)
    height = axes_height + 0.4 + 1.15 * LINE_HEIGHT * len(title.splitlines())
    figure = Figure((width, height))
    figure.suptitle(title, y=1 - 0.05 / height)
    axes = figure.add_axes((margin / width, 0.02, axes_width / width, axes_height / height))
    axes.set(xlim=(0.8, count + 0.2), ylim=(top + n_left, 0), yticks=[])
    axes.set_xticks(range(1, count + 1, math.ceil(0.25 * count / axes_width)))
    axes.xaxis.tick_top()
    axes.spines[["left", "bottom"]].set_visible(False)
    axes.spines["top"].set_visible(True)
    for index, (method, rank) in enumerate(ranking.mean_ranks.items()):
        is_left, is_focus = index < n_left, method == data.focus
        x, y = (0.8, top + index) if is_left else (count + 0.2, top + count - 1 - index)
        color, line_width = (FOCUS_COLOR, 1.6) if is_focus else ("gray", 0.8)
        axes.plot([rank, rank, x], [0, y, y], color=color, linewidth=line_width)
        text = axes.text(x, y, names[index], ha="right" if is_left else "left", va="center")
        if is_focus:
            highlight_text(text)
    for row, (first, last) in enumerate(cliques, 1):
        axes.plot(ranks[[first, last]] + [-0.04, 0.04], [0.4 * row] * 2, "k", linewidth=2.2)
    return figure


def _compute_row_panel_size(names: list[str]) -> PanelSize:
    lines = [wrap_text(name, _MAX_NAME_WIDTH).splitlines() for name in names]
    left = 0.05 + 1.05 * CHARACTER_WIDTH * max(len(line) for name in lines for line in name)
    height = 0.9 * LINE_HEIGHT * max(map(len, lines)) * len(names) + 0.3
    return PanelSize(min_width=1.0, height=height, left=0.15, right=0.12, shared_left=left)


def _create_row_panels(
    data: ReportData, titles: list[str], names: list[str], focus: str | None
) -> tuple[Figure, list[Axes]]:
    """Return panels with a row for each of ``names``, which label the first column only."""
    figure, all_axes = create_panels(data, titles, size=_compute_row_panel_size(names))
    for axes in all_axes:
        is_first_column = axes.bbox.x0 == all_axes[0].bbox.x0
        if is_first_column:
            axes.set_yticks(range(len(names)), [wrap_text(name, _MAX_NAME_WIDTH) for name in names])
        else:  # one collection draws much faster than a tick for each row
            axes.set_yticks([])
            transform = axes.get_yaxis_transform()
            axes.hlines(
                range(len(names)), 0, 1, "0.92", linewidth=0.8, zorder=0, transform=transform
            )
        axes.set_ylim(len(names) - 0.4, -0.6)
        axes.locator_params(axis="x", nbins=5 if axes.bbox.width > 2 * figure.dpi else 3)
        axes.grid(alpha=0.25)
        if is_first_column and focus in names:
            highlight_text(axes.get_yticklabels()[names.index(focus)])
    return figure, all_axes


def draw_score_dots(data: ReportData) -> Iterator[TitledFigure]:
    """Draw each method's score, for a run with one label budget and so no curve."""
    methods, metric_format = list(data.methods), data.metric_format
    if not 0 < len(methods) <= _MAX_METHODS:
        return
    comparisons: dict[str, PairedComparison] = {}
    for comparison in (c for board in data.leaderboards for c in board.comparisons.values()):
        title = data.format_dataset(comparison.first.dataset)
        comparisons[f"{title}, every method" if title in comparisons else title] = comparison
    names = list(map(data.format_method, methods))
    caption = "Each dot is a mean over the splits, and its bar is one standard deviation."
    file_stem, size = format_metric_stem(data.metric), _compute_row_panel_size(names)
    for stem, remark, panels in paginate_panels(data, file_stem, comparisons, size):
        figure, all_axes = _create_row_panels(data, list(panels), names, data.focus_title)
        for axes, c in zip(all_axes, panels.values(), strict=True):
            rows, means = [methods.index(m) for m in c.means], np.array(list(c.means.values()))
            stds = np.array(
                [c.results[m].compute_std(data.metric.column, c.subset) for m in c.means]
            )
            colors = [FOCUS_COLOR if method == data.focus else "C0" for method in c.means]
            if rows:
                axes.hlines(
                    rows, *compute_error_bars(means, stds, metric_format), colors, alpha=0.5
                )
                axes.scatter(means * metric_format.scale, rows, 14, colors, zorder=2)
            axes.set_xlabel(f"{metric_format.label},\n{c.subset} rows", linespacing=1)
        yield TitledFigure(stem, f"{data.metric.title} of each method", caption + remark, figure)


def draw_gains(data: ReportData) -> Iterator[TitledFigure]:
    gains, focus, scale = {}, None, data.metric_format.scale
    for leaderboard in data.leaderboards:
        if 0 < len(pairs := find_counterpart_pairs(data, leaderboard)) <= _MAX_METHODS:
            gains[leaderboard.title] = {
                pair.format_name(data): scale * pair.compute_gains(leaderboard).dropna()
                for pair in pairs
            }
            focus = next((p.format_name(data) for p in pairs if p.method == data.focus), focus)
    if not gains:
        return
    names = list(dict.fromkeys(name for by_pair in gains.values() for name in by_pair))
    change = "Gain" if data.metric.greater_is_better else "Reduction"
    unit = "dataset" if data.has_several_datasets else "label budget"
    caption = f"Each dot is one {unit}, and the bar is the mean. Left of 0, the method is worse."
    for stem, remark, panels in paginate_panels(
        data, "gain", gains, _compute_row_panel_size(names)
    ):
        figure, all_axes = _create_row_panels(data, list(panels), names, focus)
        for axes, by_pair in zip(all_axes, panels.values(), strict=True):
            rows = [names.index(name) for name in by_pair]
            means = [average_over_datasets(values) for values in by_pair.values()]
            axes.barh(rows, means, 0.6, color=["#8fbfe0" if m > 0 else "#f5b97f" for m in means])
            dot_rows = np.repeat(rows, list(map(len, by_pair.values())))
            axes.plot(np.concatenate(list(by_pair.values())), dot_rows, "k.", markersize=3)
            axes.axvline(0, color="black", linewidth=0.8)
            axes.use_sticky_edges = False
            label = f"{change} in\n{data.metric_format.inline_name}{data.metric_format.unit}"
            axes.set_xlabel(label, linespacing=1)
        yield TitledFigure(stem, "Gain over the labeled-only counterpart", caption + remark, figure)


def draw_time_against_score(data: ReportData) -> Iterator[TitledFigure]:
    if len(data.methods) > _MAX_METHODS:
        return
    points = {board.title: _compute_time_points(board) for board in data.leaderboards}
    points = {title: by_method for title, by_method in points.items() if by_method}
    styles = assign_line_styles(map(data.format_method, data.methods), data.focus_title)
    has_tuning_time = any(result.compute_mean("tuning_seconds") > 0 for result in data.results)
    x_label = (
        "Seconds to tune, fit and predict" if has_tuning_time else "Seconds to fit and predict"
    )
    y_label = f"Mean {data.metric_format.inline_name}{data.metric_format.unit}"
    for stem, remark, panels in paginate_panels(data, "time", points, _SCATTER_PANEL):
        names = (
            data.format_method(method) for by_method in panels.values() for method in by_method
        )
        legend: dict[str, LineStyle] = {
            name: styles[name] | {"linestyle": "", "markersize": 1.6 * styles[name]["markersize"]}
            for name in names
        }
        figure, all_axes = create_panels(data, list(panels), legend, size=_SCATTER_PANEL)
        for axes, by_method in zip(all_axes, panels.values(), strict=True):
            for method, (seconds, score) in by_method.items():
                name = data.format_method(method)
                axes.plot(seconds, score * data.metric_format.scale, label=name, **legend[name])
            axes.set(xscale="log", xlabel=x_label, ylabel=y_label)
            axes.margins(0.08)
            set_log_ticks(axes.xaxis)
            axes.locator_params(axis="y", nbins=5)
            axes.grid(alpha=0.25)
        units = "datasets" if data.has_several_datasets else "label budgets"
        caption = (
            f"Means over the {units}; for time, the geometric mean. A method is shown if it has a "
            f"time and a score on all of them.{remark}"
        )
        yield TitledFigure(stem, f"{data.metric.title} against time", caption, figure)


def _compute_time_points(leaderboard: Leaderboard) -> dict[str, tuple[float, float]]:
    """Return each ranked method's geometric mean seconds, tuning included, and its mean score."""
    comparisons, points = [c for c in leaderboard.comparisons.values() if c.means], {}
    for method in leaderboard.ranking.ranks if comparisons else ():
        seconds = [
            result.compute_mean("seconds") + np.nan_to_num(result.compute_mean("tuning_seconds"))
            for result in (comparison.results[method] for comparison in comparisons)
        ]
        if not np.isnan(seconds).any():
            geometric_mean = float(np.exp(np.log(np.maximum(seconds, _MIN_SECONDS)).mean()))
            points[method] = (geometric_mean, average_over_datasets(leaderboard.means[method]))
    return points
