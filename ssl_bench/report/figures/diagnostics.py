"""Confusion matrices, reliability diagrams and convergence curves."""

from collections.abc import Iterator

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from ssl_bench.experiment.metrics import bin_confidences
from ssl_bench.experiment.record.predictions import SubsetPredictions
from ssl_bench.report.comparison import PairedComparison
from ssl_bench.report.figures.layout import (
    FONT_SIZE,
    LineStyle,
    PanelSize,
    TitledFigure,
    assign_line_styles,
    create_panels,
    highlight_text,
    paginate_panels,
)
from ssl_bench.report.figures.scale import set_category_ticks
from ssl_bench.report.names import group_by_key
from ssl_bench.report.report_data import ReportData
from ssl_bench.report.results import MethodResults, format_budget
from ssl_bench.utils.arrays import UNLABELED, Array

# With more dataset-method pairs than fit on about a page, each dataset shows only one method.
_MAX_PANELS_FOR_ALL_METHODS = 12
_MAX_RELIABILITY_LINES = 10  # more curves hide each other along the diagonal
_MIN_BIN_ROWS = 25  # the accuracy of a smaller bin can have a standard error above 0.1
_MAX_ANNOTATED_CLASSES, _MAX_CLASS_TICKS, _MAX_CLASS_NAME_LENGTH = 10, 15, 9
_MATRIX_WIDTH_CHARACTERS = 28
_MATRIX_PANEL = PanelSize(min_width=1.8, height=1.9, left=0.85, right=0.55)
_RELIABILITY_PANEL = PanelSize(height=1.6, left=0.55)


def _select_comparisons(data: ReportData) -> list[PairedComparison]:
    """Return each dataset's comparison at its smallest label budget."""
    by_dataset = group_by_key((c.first.dataset.text, c) for c in data.comparisons if c.means)
    return [min(group, key=lambda c: c.first.cell.labeled) for group in by_dataset.values()]


def _rank_methods(data: ReportData, comparison: PairedComparison, methods: list[str]) -> list[str]:
    """Sort ``methods`` by priority for display: the --focus method, then by score."""
    signed = {m: comparison.metric.sign * mean for m, mean in comparison.means.items()}
    return sorted(methods, key=lambda method: (method != data.focus, -signed.get(method, -np.inf)))


def _format_title(data: ReportData, result: MethodResults) -> str:
    return f"{data.format_dataset(result.dataset)}, {format_budget(result.budget)}"


def draw_confusion_matrices(data: ReportData) -> Iterator[TitledFigure]:
    comparisons = [c for c in _select_comparisons(data) if c.has_predictions]
    shows_all = sum(len(c.means) for c in comparisons) <= _MAX_PANELS_FOR_ALL_METHODS
    all_panels = {
        f"{data.format_method(method)}: {_format_title(data, c.first)}": (
            c.results[method],
            c.subset,
        )
        for c in comparisons
        for method in (c.means if shows_all else _rank_methods(data, c, list(c.means))[:1])
    }
    caption = "The percentage of each true class's rows that got each prediction, over all splits."
    if not shows_all:
        caption += f" Each dataset shows only {data.focus_title or 'its best method'}."
    for stem, remark, panels in paginate_panels(data, "confusion", all_panels, _MATRIX_PANEL):
        figure, all_axes = create_panels(data, list(panels), size=_MATRIX_PANEL)
        for axes, (result, subset) in zip(all_axes, panels.values(), strict=True):
            if predictions := result.record.get_predictions(result.cell, subset):
                names = result.record.provenance.data[result.overrides["dataset"]].class_names
                _plot_confusion_matrix(axes, compute_confusion_matrix(predictions), names, subset)
            if result.method.text == data.focus:
                highlight_text(axes.title)
        yield TitledFigure(stem, "Confusion matrices", caption + remark, figure)


def compute_confusion_matrix(predictions: SubsetPredictions) -> Array:
    """Return true x predicted classes, in percent of each row. A class with no rows is NaN."""
    n_classes, scored = int(predictions.y_true.max()) + 1, predictions.y_pred != UNLABELED
    codes = (predictions.y_true.astype(np.int64) * n_classes + predictions.y_pred)[scored]
    counts = np.bincount(codes, minlength=n_classes**2).reshape(n_classes, n_classes)
    with np.errstate(invalid="ignore"):
        return 100 * counts / counts.sum(axis=1, keepdims=True)


def _plot_confusion_matrix(axes: Axes, matrix: Array, class_names: list[str], subset: str) -> None:
    image = axes.imshow(matrix, "Blues", vmin=0, vmax=100, aspect="auto", interpolation="none")
    labels = [
        name if len(name) <= _MAX_CLASS_NAME_LENGTH else f"{name[: _MAX_CLASS_NAME_LENGTH - 1]}…"
        for name in map(str, class_names[: len(matrix)] or range(len(matrix)))
    ]
    step = -(-len(labels) // _MAX_CLASS_TICKS)
    name_length = max(map(len, labels))
    if name_length > 3 and name_length * len(labels) > _MATRIX_WIDTH_CHARACTERS:  # number them
        set_category_ticks(axes, [str(number) for number in range(1, len(labels) + 1)])
        labels = [f"{label} ({number})" for number, label in enumerate(labels, 1)]
    else:
        set_category_ticks(axes, labels)
    axes.set_yticks(range(0, len(labels), step), labels[::step], fontsize=FONT_SIZE - 2)
    axes.set(xlabel=f"Predicted class, {subset} rows", ylabel="True class")
    axes.tick_params(length=0)
    if len(matrix) <= _MAX_ANNOTATED_CLASSES:
        size = min(FONT_SIZE, 60 / len(matrix))
        for row, column in np.argwhere(matrix >= 0.5):
            value = matrix[row, column]
            color = "white" if value > 60 else "black"
            axes.text(column, row, f"{value:.0f}", ha="center", va="center", color=color, size=size)
    else:
        axes.figure.colorbar(image, cax=axes.inset_axes((1.02, 0, 0.03, 1)), format="%d%%")


def draw_reliability_diagrams(data: ReportData) -> Iterator[TitledFigure]:
    all_panels, is_truncated = {}, False
    for c in _select_comparisons(data):
        methods = [method for method in c.means if c.results[method].cell.has_probabilities]
        if methods and c.has_predictions:
            shown = _rank_methods(data, c, methods)[:_MAX_RELIABILITY_LINES]
            all_panels[_format_title(data, c.first)] = (c, [m for m in methods if m in shown])
            is_truncated |= len(shown) < len(methods)
    styles = assign_line_styles(map(data.format_method, data.methods), data.focus_title)
    caption = (
        "Accuracy against the probability of the predicted class, in bins pooled over all splits. "
        f"A calibrated method follows the diagonal. Bins of fewer than {_MIN_BIN_ROWS} predictions "
        "are omitted."
        + f" Only the best {_MAX_RELIABILITY_LINES} methods are shown."
        * is_truncated
    )
    for stem, remark, panels in paginate_panels(
        data, "reliability", all_panels, _RELIABILITY_PANEL
    ):
        names = (data.format_method(method) for _, methods in panels.values() for method in methods)
        legend = {name: styles[name] for name in names}
        figure, all_axes = create_panels(data, list(panels), legend, size=_RELIABILITY_PANEL)
        for axes, (c, methods) in zip(all_axes, panels.values(), strict=True):
            axes.plot([0, 1], [0, 1], ":", color="gray", linewidth=0.8)
            for result in (c.results[method] for method in methods):
                if predictions := result.record.get_predictions(result.cell, c.subset):
                    name = data.format_method(result.method)
                    axes.plot(*compute_reliability_curve(predictions), label=name, **styles[name])
            axes.set(xlabel="Predicted probability", ylabel=f"Accuracy, {c.subset} rows")
            axes.locator_params(nbins=4)
            axes.grid(alpha=0.25)
        yield TitledFigure(stem, "Reliability diagrams", caption + remark, figure)


def compute_reliability_curve(predictions: SubsetPredictions) -> tuple[Array, Array]:
    """Return the mean confidence and the accuracy of each bin that has enough predictions."""
    confidences, is_correct = [np.zeros(0)], [np.zeros(0)]
    for split, y_pred in enumerate(predictions.y_pred):
        if (probabilities := predictions.get_probabilities(split)) is not None:
            confidences.append(probabilities.max(axis=1))
            is_correct.append(
                probabilities.argmax(axis=1) == predictions.y_true[y_pred != UNLABELED]
            )
    bins = bin_confidences(np.concatenate(confidences))
    counts = np.bincount(bins)
    mask = counts >= _MIN_BIN_ROWS
    x, y = (
        np.bincount(bins, np.concatenate(v))[mask] / counts[mask] for v in (confidences, is_correct)
    )
    return x, y


def draw_convergence_curves(data: ReportData) -> Iterator[TitledFigure]:
    """Draw a panel for each method and dataset, since objectives are not comparable."""
    all_panels = group_by_key(
        (f"{data.format_method(r.method)}: {data.format_dataset(r.dataset)}", r)
        for r in sorted(data.results, key=lambda result: result.method.text != data.focus)
        if len(r.cell.objective_history) > 1
    )
    styles = assign_line_styles((format_budget(r.budget) for r in data.results), None)
    caption = "The objective after each iteration of the fit on the first split."
    if len(all_panels) > 2 * _MAX_PANELS_FOR_ALL_METHODS:
        first_datasets = {
            results[0].method.text: title for title, results in reversed(all_panels.items())
        }
        all_panels = {
            title: results
            for title, results in all_panels.items()
            if title in first_datasets.values() or results[0].method.text == data.focus
        }
        caption += " Each method is shown on its first dataset"
        caption += f", and {data.focus_title} on all." if data.focus else "."
    for stem, remark, panels in paginate_panels(data, "convergence", all_panels):
        budgets = (
            format_budget(result.budget) for results in panels.values() for result in results
        )
        legend: dict[str, LineStyle] = {
            budget: styles[budget] | {"marker": ""} for budget in budgets
        }
        figure, all_axes = create_panels(data, list(panels), legend)
        for axes, results in zip(all_axes, panels.values(), strict=True):
            for result in results:
                history, budget = result.cell.objective_history, format_budget(result.budget)
                axes.plot(range(1, len(history) + 1), history, label=budget, **legend[budget])
            axes.set(xlabel="Iteration", ylabel="Objective")
            axes.xaxis.set_major_locator(MaxNLocator(4, integer=True))
            axes.yaxis.set_major_locator(MaxNLocator(4))
            axes.yaxis.set_major_formatter("{x:.5g}")
            axes.grid(alpha=0.25)
            if results[0].method.text == data.focus:
                highlight_text(axes.title)
        yield TitledFigure(stem, "Convergence", caption + remark, figure)
