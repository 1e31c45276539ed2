"""The result of a trial, as the trial cache stores it."""

import json
import math
import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Self

import numpy as np

from ssl_bench.data.split import SUBSETS, Role, Split
from ssl_bench.experiment.metrics import METRICS, Metric, compute_metrics
from ssl_bench.experiment.record.probability_codec import decode_probabilities, encode_probabilities
from ssl_bench.utils.arrays import UNLABELED, Array

_MIN_LOST_CLASS_ROWS = 5  # a class with fewer scored rows can go unpredicted by chance


@dataclass(frozen=True)
class SubsetScore:
    """A trial's metrics and predictions on one subset of rows."""

    metrics: dict[str, float]  # by name; those that are undefined are absent
    lost_classes: int  # see count_unpredicted_classes
    n_classes: int  # of the dataset
    offsets: str  # zlib, then base64
    probabilities: str = ""  # encode_probabilities, then base64; empty if there are none

    def decode_offsets(self) -> Array:
        """Return ``(y_pred - y_true) % n_classes``, of shape (n_rows,)."""
        return np.frombuffer(zlib.decompress(b64decode(self.offsets)), "<u2")

    def evaluate(self, metric: Metric, y_true: Array) -> float:
        """Return the value of a registered metric or of a user's scorer; NaN if undefined."""
        if metric.name in METRICS:
            return self.metrics.get(metric.name, math.nan)
        if metric not in self._scorer_values:
            y_pred, probabilities = (y_true + self.decode_offsets()) % self.n_classes, None
            if self.probabilities and metric.needs_probabilities:
                probabilities = decode_probabilities(b64decode(self.probabilities), len(y_true))
            self._scorer_values[metric] = metric.compute(y_true, y_pred, probabilities)
        return self._scorer_values[metric]

    @cached_property
    def _scorer_values(self) -> dict[Metric, float]:
        return {}


@dataclass(frozen=True)
class TrialResult:
    """It has ``scores``, or an ``error``, or an ``undefined_reason``."""

    scores: dict[str, SubsetScore] = field(default_factory=dict)  # by subset
    error: str = ""
    undefined_reason: str = ""  # why the algorithm has no solution at this setting
    setting: dict[str, Any] = field(default_factory=dict)
    untuned_reason: str = ""  # why tuning had nothing to compare
    seconds: float | None = None  # of fitting and predicting
    tuning_seconds: float | None = None  # of the search within this split
    peak_memory_mb: float | None = None
    n_iter: int | None = None
    objective_history: list[float] = field(default_factory=list)
    warning: str = ""
    warning_category: str = ""  # the name of its class
    labeled_only: bool = False
    used_graph: bool = False
    early_stopping: bool = False  # the fit received the validation labels
    encoding: str | None = None  # what the dataset's encoder did to the features
    details: dict[str, Any] | None = None  # the probe's output
    file_hashes: dict[str, str] = field(default_factory=dict)  # of the files that the method read
    uncacheable_reason: str = ""

    def to_json(self) -> str:
        scores = {
            subset: {f.name: getattr(score, f.name) for f in fields(score)}
            for subset, score in self.scores.items()
        }
        return format_json(vars(self) | {"scores": scores})

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        values = json.loads(text)
        scores = {subset: SubsetScore(**score) for subset, score in values["scores"].items()}
        return cls(**values | {"scores": scores})


def format_json(value: Any) -> str:
    """Serialize ``value``, with NumPy values as plain ones and other objects as their repr."""
    return json.dumps(value, default=lambda v: v.tolist() if hasattr(v, "tolist") else repr(v))


def score_predictions(
    y: Array,
    split: Split,
    predictions: Mapping[str, Array],
    probabilities: Mapping[str, Array] | None = None,
) -> dict[str, SubsetScore]:
    """Score each subset that has ``predictions``.

    ``y`` holds the class of every row of the dataset. For each subset, ``predictions`` has shape
    (n_rows,) and the optional ``probabilities`` (n_rows, n_classes), both in row order.
    """
    labeled_classes = np.unique(y[split.get_indices(Role.LABELED)])
    unscored_y = y[split.get_indices(Role.UNSCORED, Role.ABSENT)]
    unknown_classes = np.setdiff1d(unscored_y, [UNLABELED, *labeled_classes])
    n_classes, scores = int(y.max()) + 1, {}
    for subset, y_pred in predictions.items():
        y_true, matrix = y[split.get_indices(SUBSETS[subset])], (probabilities or {}).get(subset)
        n_task_classes = n_classes - len(np.setdiff1d(unknown_classes, y_true))
        offsets = ((y_pred - y_true) % n_classes).astype("<u2")
        scores[subset] = SubsetScore(
            compute_metrics(y_true, y_pred, matrix, n_task_classes),
            count_unpredicted_classes(y_true, y_pred, labeled_classes),
            n_classes,
            b64encode(zlib.compress(offsets.tobytes(), 1)).decode(),
            "" if matrix is None else b64encode(encode_probabilities(matrix)).decode(),
        )
    return scores


def count_unpredicted_classes(y_true: Array, y_pred: Array, labeled_classes: Array) -> int:
    """Count the ``labeled_classes`` that occur often in ``y_true`` and never in ``y_pred``."""
    actual, predicted = (
        np.bincount(y, minlength=labeled_classes.max() + 1)[labeled_classes]
        for y in (y_true, y_pred)
    )
    return int(np.count_nonzero((actual >= _MIN_LOST_CLASS_ROWS) & (predicted == 0)))
