"""Curves of a score against the label budget or against a swept value."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ssl_bench.experiment.metrics import Metric
from ssl_bench.report.figures.layout import (
    LineStyle,
    TitledFigure,
    assign_line_styles,
    create_panels,
    paginate_panels,
)
from ssl_bench.report.figures.scale import AxisScale, set_log_ticks
from ssl_bench.report.figures.sweeps import (
    Panels,
    format_axis_label,
    format_file_stem,
    format_metric_stem,
    format_panel_title,
    has_key,
)
from ssl_bench.report.names import group_by_key
from ssl_bench.report.options import MetricFormat
from ssl_bench.report.report_data import ReportData
from ssl_bench.report.results import MethodResults, select_subsets

# The fit time, which an experiment file can plot in place of a score.
FIT_SECONDS = Metric("seconds", "Seconds", None, greater_is_better=False, is_fraction=False)
MAX_LINES = 40  # in one panel; with more, colors and markers cannot be told apart
_CAPTION = "Each line is a mean over the splits, and its band is one standard deviation."


def draw_budget_curves(data: ReportData) -> Iterator[TitledFigure]:
    if len(data.methods) <= MAX_LINES:
        title = f"{data.metric.title} against the label budget"
        for stem, remark, panels in paginate_panels(
            data, format_metric_stem(data.metric), data.by_dataset
        ):
            figure = plot_against_budget(data, panels, [data.metric])
            yield TitledFigure(stem, title, _CAPTION + remark, figure)


def draw_sweep_curves(data: ReportData) -> Iterator[TitledFigure]:
    for key in data.swept_keys:
        all_panels = {
            title: results
            for title, results in group_sweep_panels(data, key).items()
            if len({repr(r.overrides[key]) for r in results if has_key(data, r, key)}) > 1
            and len({r.method.drop_keys(key).text for r in results}) <= MAX_LINES
        }
        title = f"{data.metric.title} against {key.removeprefix('method.')}"
        for stem, remark, panels in paginate_panels(
            data, format_file_stem("sweep", key), all_panels
        ):
            caption = _CAPTION
            if not all(has_key(data, r, key) for results in panels.values() for r in results):
                caption += " A dashed line is a method that was not swept."
            figure = plot_against_key(data, panels, key, data.metric)
            yield TitledFigure(stem, title, caption + remark, figure)


def group_sweep_panels(data: ReportData, key: str) -> Panels:
    """Return the panels in which some method has ``key``."""
    panels = group_by_key((format_panel_title(data, r, key), r) for r in data.results)
    return {
        t: results for t, results in panels.items() if any(has_key(data, r, key) for r in results)
    }


def plot_against_budget(
    data: ReportData, panels: Panels, metrics: Sequence[Metric], heading: str = ""
) -> Figure:
    contents = [(*panel, metric) for panel in _split_by_subset(panels) for metric in metrics]
    styles = assign_line_styles(map(data.format_method, data.methods), data.focus_title)
    names = (data.format_method(r.method) for results in panels.values() for r in results)
    legend = {name: styles[name] for name in names}
    figure, all_axes = create_panels(data, [title for title, *_ in contents], legend, heading)
    for axes, (_, results, subset, metric) in zip(all_axes, contents, strict=True):
        x_label, get_x = _choose_budget_axis(results)
        lines = group_by_key((data.format_method(r.method), (get_x(r), r)) for r in results)
        _plot_lines(axes, lines, {}, data.get_format(metric), subset, styles)
        axes.set_xlabel(x_label)
    return figure


def plot_against_key(
    data: ReportData, panels: Panels, key: str, metric: Metric, x_label: str = "", heading: str = ""
) -> Figure:
    """A method that does not have ``key`` is a horizontal line."""

    def format_name(result: MethodResults) -> str:
        return data.format_method(result.method.drop_keys(key))

    shown = [result for results in panels.values() for result in results]
    focus = data.format_method(data.methods[data.focus].drop_keys(key)) if data.focus else None
    styles = assign_line_styles(map(format_name, data.results), focus)
    swept = {format_name(result) for result in shown if has_key(data, result, key)}
    legend = {
        n: styles[n] if n in swept else _make_dashed_style(styles[n])
        for n in map(format_name, shown)
    }
    contents = _split_by_subset(panels)
    figure, all_axes = create_panels(data, [title for title, *_ in contents], legend, heading)
    for axes, (_, results, subset) in zip(all_axes, contents, strict=True):
        lines = group_by_key(
            (format_name(r), (r.overrides[key], r)) for r in results if has_key(data, r, key)
        )
        constants = {format_name(r): r for r in results if not has_key(data, r, key)}
        _plot_lines(axes, lines, constants, data.get_format(metric), subset, styles)
        axes.set_xlabel(x_label or format_axis_label(results, key))
    return figure


def compute_error_bars(mean: Any, std: Any, metric_format: MetricFormat) -> tuple[Any, Any]:
    """Return mean - std and mean + std in display units, within [0, 1] for a fraction."""
    low, high = mean - std, mean + std
    if metric_format.metric.is_fraction:
        low, high = np.maximum(low, 0), np.minimum(high, 1)
    return low * metric_format.scale, high * metric_format.scale


def _make_dashed_style(style: LineStyle) -> LineStyle:
    return style | {"marker": "", "linestyle": "--"}


def _split_by_subset(panels: Panels) -> list[tuple[str, Sequence[MethodResults], str]]:
    """Unlabeled and test scores never share axes, so one panel may become two."""
    return [
        (t, results, subset) for t, results in panels.items() for subset in select_subsets(results)
    ]


def _choose_budget_axis(
    results: Sequence[MethodResults],
) -> tuple[str, Callable[[MethodResults], float]]:
    """Return the axis label and each result's x. Percentages are used only if all are accurate."""
    if all(result.budget.per_class for result in results):
        return "Labels per class", lambda result: result.budget.per_class or 0
    is_accurate = all(r.budget.fraction and not r.label_count_remark for r in results)
    if is_accurate or any(result.cell.n_labeled is None for result in results):
        return "Training rows labeled (%)", lambda result: round(100 * result.cell.labeled, 6)
    return "Labeled rows", lambda result: result.cell.n_labeled or 0


def _plot_lines(
    axes: Axes,
    lines: Mapping[str, list[tuple[Any, MethodResults]]],
    constants: Mapping[str, MethodResults],
    metric_format: MetricFormat,
    subset: str,
    styles: Mapping[str, LineStyle],
) -> None:
    """Plot each of ``lines`` through its (x, result) points, and ``constants`` horizontally."""
    scale, column = (
        AxisScale(x for line in lines.values() for x, _ in line),
        metric_format.metric.column,
    )
    for name, line in lines.items():
        x, mean, std = np.array(
            sorted(
                (
                    scale.get_position(x),
                    r.compute_mean(column, subset),
                    r.compute_std(column, subset),
                )
                for x, r in line
            )
        ).T
        low, high = compute_error_bars(mean, std, metric_format)
        if metric_format.metric is FIT_SECONDS:
            low = np.maximum(low, mean / 10)  # a log axis cannot show 0
        style = styles[name] if scale.is_numeric else styles[name] | {"linewidth": 0.6}
        axes.plot(x, mean * metric_format.scale, label=name, **style)
        if scale.is_numeric and len(x) > 1:
            alpha = min(0.15, 1 / len(lines))
            axes.fill_between(x, low, high, color=style["color"], alpha=alpha, linewidth=0)
        else:
            axes.vlines(x, low, high, color=style["color"], alpha=0.5)
    for name, result in constants.items():
        if not np.isnan(y := result.compute_mean(column, subset)):
            axes.axhline(y * metric_format.scale, label=name, **_make_dashed_style(styles[name]))
    axes.autoscale()
    scale.configure_x_axis(axes)
    axes.grid(alpha=0.25)
    if metric_format.metric is FIT_SECONDS:
        axes.set(yscale="log", ylabel=metric_format.label)
        set_log_ticks(axes.yaxis)
    else:
        axes.locator_params(axis="y", nbins=5)
        axes.set_ylabel(f"{metric_format.label},\n{subset} rows")
