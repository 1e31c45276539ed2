"""Place swept values on an axis: categorical, linear or logarithmic."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.ticker import LogLocator, MaxNLocator, NullLocator

from ssl_bench.report.figures.layout import CHARACTER_WIDTH, FONT_SIZE
from ssl_bench.utils.arrays import Array

_MAX_VALUE_TICKS = 10  # a linear axis with more values gets round-numbered ticks
_MIN_FONT_SCALE = 0.75  # smaller tick labels are illegible in print, so some are omitted instead


class AxisScale:
    """The distinct ``values`` of a swept key, sorted if all are numbers."""

    def __init__(self, values: Iterable[Any]) -> None:
        distinct = list({repr(value): value for value in values}.values())
        self.is_numeric = all(_is_number(value) for value in distinct)
        self.values = sorted(set(distinct)) if self.is_numeric else distinct
        self.labels = [_format_tick(value) for value in self.values]

    def get_position(self, value: Any) -> float:
        return value if self.is_numeric else self.values.index(value)

    def configure_x_axis(self, axes: Axes) -> None:
        """Set the scale and the ticks. Call it after plotting."""
        if not self.is_numeric:
            set_category_ticks(axes, self.labels)
            return
        numbers = np.array(self.values, float)
        positions, is_log = numbers, _is_log_spaced(numbers)
        if is_log and numbers[0] == 0:
            axes.set_xscale("symlog", linthresh=numbers[1], linscale=0.9)
            positions = np.log10(np.maximum(numbers, numbers[1] / 10))
            axes.set_xlim(-0.2 * numbers[1], numbers[-1] * 10 ** (0.05 * np.ptp(positions)))
        elif is_log:
            axes.set_xscale("log")
            positions = np.log10(numbers)
        axes.xaxis.set_minor_locator(NullLocator())
        if len(numbers) <= _MAX_VALUE_TICKS or is_log:
            indices = _select_spaced_ticks(positions, self.labels, _get_width_inches(axes))
            axes.set_xticks(numbers[indices], [self.labels[index] for index in indices])
        else:
            axes.xaxis.set_major_locator(MaxNLocator(5, integer=not (numbers % 1).any()))
            axes.xaxis.set_major_formatter(lambda value, _: _format_tick(value))


def set_category_ticks(axes: Axes, labels: list[str]) -> None:
    """Label each integer x. Labels shrink, or some are omitted, if they would overlap."""
    label_width = CHARACTER_WIDTH * (max(map(len, labels)) + 1)
    font_scale = _get_width_inches(axes) / len(labels) / label_width
    step = int(np.ceil(_MIN_FONT_SCALE / font_scale))
    font_size = FONT_SIZE * min(1, font_scale * step)
    axes.set_xticks(range(0, len(labels), step), labels[::step], fontsize=font_size)
    axes.set_xlim(-0.5, len(labels) - 0.5)


def set_log_ticks(axis: Axis) -> None:
    """Label a logarithmic axis with plain numbers, however narrow its range is."""
    low, high = axis.get_view_interval()
    if high < 4 * low:
        axis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
    else:
        axis.set_major_locator(LogLocator(subs=(1, 2, 5) if high < 30 * low else (1,)))
    axis.set_minor_locator(NullLocator())
    axis.set_major_formatter("{x:g}")


def _format_tick(value: Any) -> str:
    if not _is_number(value):
        return str(value).lower() if isinstance(value, bool) else str(value)
    return f"{value:,.0f}" if value % 1 == 0 and abs(value) < 1e7 else f"{value:.4g}"


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and np.isfinite(value)


def _is_log_spaced(numbers: Array) -> bool:
    """Whether sorted ``numbers`` span about a decade, and are spaced more evenly on a log scale."""
    positive = numbers[numbers > 0]
    if numbers[0] < 0 or len(positive) < 2:
        return False
    # Two values have no spacing to compare, and a zero needs a symlog axis.
    min_ratio = 100 if len(positive) == 2 or numbers[0] == 0 else 8
    log_spread, linear_spread = (np.diff(x).std() / np.ptp(x) for x in (np.log(positive), positive))
    return bool(positive[-1] >= min_ratio * positive[0] and log_spread <= linear_spread)


def _get_width_inches(axes: Axes) -> float:
    return axes.bbox.width / axes.figure.dpi


def _select_spaced_ticks(positions: Array, labels: list[str], width_inches: float) -> list[int]:
    """Return the indices of the labels that fit side by side, greedily from the left."""
    offsets = 0.9 * width_inches * (positions - positions[0]) / (np.ptp(positions) or 1)
    indices = [0]
    for index in range(1, len(positions)):
        n_characters = (len(labels[index]) + len(labels[indices[-1]])) / 2 + 0.5
        if offsets[index] - offsets[indices[-1]] >= CHARACTER_WIDTH * n_characters:
            indices.append(index)
    return indices
