"""The options of a report, and the display of a metric's values."""

import math
from dataclasses import dataclass

from ssl_bench.experiment.metrics import Metric
from ssl_bench.utils.validation import InputError

# In inches, by column count: the column and text widths of ICML's two-column template.
_FIGURE_WIDTHS = {1: 3.25, 2: 6.75}


@dataclass(frozen=True)
class ReportOptions:
    """What tables and figures show.

    ``metric`` is a metric or its name; None selects the one that the run was tuned for. ``focus``
    names the method to highlight and to compare with each other method. ``percent`` shows
    fractions as percentages. ``columns`` is the figure width, in columns of a two-column page.
    """

    metric: Metric | str | None = None
    focus: str | None = None
    percent: bool = False
    columns: int = 2

    def __post_init__(self) -> None:
        if self.columns not in _FIGURE_WIDTHS:
            raise InputError(f"--columns must be 1 or 2, not {self.columns}.")

    @property
    def figure_width(self) -> float:
        """In inches."""
        return _FIGURE_WIDTHS[self.columns]


DEFAULT_OPTIONS = ReportOptions()


@dataclass(frozen=True)
class MetricFormat:
    """Formats the name and the values of ``metric``. ``percent`` affects only fractions."""

    metric: Metric
    percent: bool = False

    @property
    def scale(self) -> int:
        return 100 if self.percent and self.metric.is_fraction else 1

    @property
    def unit(self) -> str:
        return " (%)" if self.scale == 100 else ""

    @property
    def label(self) -> str:
        """For an axis or a column heading."""
        return self.metric.title + self.unit

    @property
    def inline_name(self) -> str:
        """For use within a sentence. An acronym, such as ROC AUC, keeps its capitals."""
        title = self.metric.title
        return title[0].lower() + title[1:] if title[1:2].islower() else title

    def format_value(self, value: float, signed: bool = False) -> str:
        decimals = 1 if self.scale == 100 else 3
        return format_number(value * self.scale, f"{'+' if signed else ''}z.{decimals}f")

    def format_mean(self, mean: float, std: float) -> str:
        """Return ``mean ± std``, or the mean alone if ``std`` is NaN."""
        return self.format_value(mean) + ("" if math.isnan(std) else f" ± {self.format_value(std)}")


def format_number(value: float, format_spec: str) -> str:
    return "NA" if math.isnan(value) else format(value, format_spec)
