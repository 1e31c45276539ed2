"""The registry of metrics. Reports import it, so it needs NumPy only."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ssl_bench.utils.arrays import Array
from ssl_bench.utils.validation import make_unknown_choice_error

MIN_PROBABILITY = np.finfo(np.float64).eps  # log loss clips here, as in scikit-learn
_CALIBRATION_BIN_COUNT = 15  # as in Guo et al. 2017, "On Calibration of Modern Neural Networks"


@dataclass(frozen=True, eq=False)
class MetricInput:
    """The rows of one subset of one split. Classes are indices into the dataset's classes."""

    y_true: Array  # (n_rows,)
    y_pred: Array  # (n_rows,)
    probabilities: Array | None = None  # (n_rows, the dataset's number of classes)
    n_classes: int | None = None  # of the task; by default, the largest index plus one

    @cached_property
    def class_counts(self) -> Array:
        """Shape (3, n_classes): the correct, true and predicted rows of each class."""
        size = max(self.y_true.max(), self.y_pred.max()) + 1
        arrays = (self.y_true[self.y_true == self.y_pred], self.y_true, self.y_pred)
        return np.array([np.bincount(y, minlength=size) for y in arrays])


@dataclass(frozen=True)
class Metric:
    """A score of one split's predictions."""

    name: str
    title: str
    function: Callable[[MetricInput], float] | None  # None for a saved scorer that is not loaded
    greater_is_better: bool = True
    needs_probabilities: bool = False
    is_fraction: bool = True  # whether its values lie in [0, 1]

    @property
    def column(self) -> str:
        """Its column in trials.csv, where ``error`` holds a failed trial's message."""
        return "error_rate" if self.name == "error" else self.name

    @property
    def sign(self) -> int:
        """The factor that makes a greater value better."""
        return 1 if self.greater_is_better else -1

    def compute(
        self,
        y_true: Array,
        y_pred: Array,
        probabilities: Array | None = None,
        n_classes: int | None = None,
    ) -> float:
        """Score the fields of a ``MetricInput``. NaN if required probabilities are None."""
        return self.evaluate(MetricInput(y_true, y_pred, probabilities, n_classes))

    def evaluate(self, rows: MetricInput) -> float:
        if self.function is None or (self.needs_probabilities and rows.probabilities is None):
            return math.nan
        return float(self.function(rows))


def _compute_accuracy(rows: MetricInput) -> float:
    return rows.class_counts[0].sum() / len(rows.y_true)


def _compute_error(rows: MetricInput) -> float:
    return 1 - _compute_accuracy(rows)


def _compute_one_vs_rest_accuracy(rows: MetricInput) -> float:
    """Each error counts in two of the ``n_classes`` one-vs-rest problems."""
    return 1 - 2 * _compute_error(rows) / (rows.n_classes or rows.class_counts.shape[1])


def _select_present_classes(rows: MetricInput) -> Array:
    """Macro averages cover the classes in ``y_true`` or ``y_pred``, as in scikit-learn."""
    return rows.class_counts[:, rows.class_counts.any(axis=0)]


def _compute_macro_precision(rows: MetricInput) -> float:
    correct, _, predicted = _select_present_classes(rows)
    return (correct / np.maximum(predicted, 1)).mean()


def _compute_macro_recall(rows: MetricInput) -> float:
    correct, actual, _ = _select_present_classes(rows)
    return (correct / np.maximum(actual, 1)).mean()


def _compute_macro_f1(rows: MetricInput) -> float:
    correct, actual, predicted = _select_present_classes(rows)
    return (2 * correct / (actual + predicted)).mean()


def _compute_balanced_accuracy(rows: MetricInput) -> float:
    """Mean recall over the classes in ``y_true``."""
    correct, actual, _ = rows.class_counts
    return (correct[actual > 0] / actual[actual > 0]).mean()


def _compute_roc_auc(rows: MetricInput) -> float:
    """Mean one-vs-rest AUC over the classes in ``y_true``; for a binary task, that of class 1."""
    assert rows.probabilities is not None
    classes = np.flatnonzero(rows.class_counts[1])
    if len(classes) < 2:
        return math.nan
    areas = []
    for index in classes[1:] if rows.probabilities.shape[1] == 2 else classes:
        scores, is_positive = rows.probabilities[:, index], rows.y_true == index
        positives, negatives = np.sort(scores[is_positive]), np.sort(scores[~is_positive])
        # The Mann-Whitney statistic, in which a tie counts as half.
        ranks = negatives.searchsorted(positives) + negatives.searchsorted(positives, "right")
        areas.append(ranks.mean() / (2 * len(negatives)))
    return float(np.mean(areas))


def _compute_log_loss(rows: MetricInput) -> float:
    """In nats."""
    assert rows.probabilities is not None
    likelihoods = rows.probabilities[np.arange(len(rows.y_true)), rows.y_true]
    return -np.log(np.maximum(likelihoods, MIN_PROBABILITY)).mean()


def bin_confidences(confidences: Array) -> Array:
    """Return the index of each probability's bin. Bins are equal, and closed on the right."""
    upper_edges = np.ceil(confidences * _CALIBRATION_BIN_COUNT)
    return upper_edges.clip(1, _CALIBRATION_BIN_COUNT).astype(np.intp) - 1


def _compute_calibration_error(rows: MetricInput) -> float:
    """Expected calibration error of the most probable class."""
    assert rows.probabilities is not None
    confidence = rows.probabilities.max(axis=1)
    is_correct = rows.probabilities.argmax(axis=1) == rows.y_true
    gaps = np.bincount(bin_confidences(confidence), confidence - is_correct)
    return np.abs(gaps).sum() / len(confidence)


METRICS = {
    metric.name: metric
    for metric in (
        Metric("accuracy", "Accuracy", _compute_accuracy),
        Metric("macro_precision", "Macro precision", _compute_macro_precision),
        Metric("macro_recall", "Macro recall", _compute_macro_recall),
        Metric("accuracy_one_vs_rest", "One-vs-rest accuracy", _compute_one_vs_rest_accuracy),
        Metric("macro_f1", "Macro F1", _compute_macro_f1),
        Metric("error", "Error", _compute_error, greater_is_better=False),
        Metric("balanced_accuracy", "Balanced accuracy", _compute_balanced_accuracy),
        Metric("roc_auc", "ROC AUC", _compute_roc_auc, needs_probabilities=True),
        Metric(
            "log_loss",
            "Log loss",
            _compute_log_loss,
            greater_is_better=False,
            needs_probabilities=True,
            is_fraction=False,
        ),
        Metric(
            "calibration_error",
            "Calibration error",
            _compute_calibration_error,
            greater_is_better=False,
            needs_probabilities=True,
        ),
    )
}


def get_metric(name: str) -> Metric:
    if name not in METRICS:
        raise make_unknown_choice_error("metric", name, METRICS)
    return METRICS[name]


def compute_metrics(
    y_true: Array, y_pred: Array, probabilities: Array | None = None, n_classes: int | None = None
) -> dict[str, float]:
    """Return every registered metric that these fields of a ``MetricInput`` define, by name."""
    rows = MetricInput(y_true, y_pred, probabilities, n_classes)
    values = {name: metric.evaluate(rows) for name, metric in METRICS.items()}
    return {name: value for name, value in values.items() if not math.isnan(value)}
