"""Helpers for the figures of swept keys: curves and heat maps."""

import re
from collections.abc import Mapping, Sequence

from ssl_bench.experiment.metrics import METRICS, Metric
from ssl_bench.report.report_data import ReportData
from ssl_bench.report.results import MethodResults, format_budget

type Panels = Mapping[str, Sequence[MethodResults]]  # by title

_AXIS_LABELS = {
    ("label_noise", "corruption.share"): "Fraction of wrong labels",
    ("open_set", "corruption.share"): "Fraction of unknown-class rows",
    ("occlusion", "corruption.share"): "Fraction of images occluded",
    ("imbalance", "corruption.ratio"): "Unlabeled imbalance ratio",
    ("copies", "corruption.times"): "Copies of the training rows",
}


def has_key(data: ReportData, result: MethodResults, key: str) -> bool:
    """Whether ``result`` is a point on the axis of ``key``. A fixed value of a swept key is not."""
    if key in data.swept_keys:
        return key in result.dataset.swept or key in result.method.swept
    return key in result.overrides


def format_panel_title(data: ReportData, result: MethodResults, *axis_keys: str) -> str:
    title = data.format_dataset(result.dataset.drop_keys(*axis_keys))
    return f"{title}, {format_budget(result.budget)}" if data.has_several_budgets else title


def format_axis_label(results: Sequence[MethodResults], key: str) -> str:
    if key == "protocol.unlabeled":
        return "Unlabeled rows"
    corruption = results[0].cell.job.get_target("corruption")
    return _AXIS_LABELS.get((corruption, key), key.removeprefix("method."))


def format_metric_stem(metric: Metric) -> str:
    """A scorer's file name has a prefix, so that it cannot be that of another figure."""
    return metric.name if metric.name in METRICS else format_file_stem("score", metric.name)


def format_file_stem(kind: str, *keys: str) -> str:
    return "-".join([kind, *(re.sub(r"\W", "_", key, flags=re.ASCII) for key in keys)])
