"""Predict each row with a model that was fitted without that row's label."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from ssl_bench.methods.adapter import EstimatorAdapter, is_semi_supervised
from ssl_bench.methods.model_selection import LabeledKFold
from ssl_bench.utils.arrays import UNLABELED, Array, Matrix
from ssl_bench.utils.memoization import memoization_scope
from ssl_bench.utils.validation import InputError

type ProgressCallback = Callable[[int, int], None]  # takes the completed and total step counts
_DEVELOPER_WARNINGS = (
    DeprecationWarning,
    PendingDeprecationWarning,
    FutureWarning,
    ResourceWarning,
)


def ignore_progress(completed_count: int, total_count: int) -> None:
    pass


@dataclass(frozen=True)
class OutOfFoldPredictions:
    y_pred: Array  # -1 for a row that cannot be held out, such as a class's only labeled row
    scores: Array  # shape (n_rows, n_classes); probabilities are on a log scale
    design_effect: float  # held-out rows per independent observation; 1 without groups
    warnings: tuple[Warning, ...]  # of the fit to all labels


def predict_out_of_fold(
    X: Matrix, y: Array, estimator: Any, groups: Array | None, progress: ProgressCallback
) -> OutOfFoldPredictions:
    """Fit to all labels, then once per fold unless ``estimator`` cross-validates internally."""
    adapter = EstimatorAdapter(estimator, is_semi_supervised(estimator), transductive=False)
    y_pred, scores = np.full(len(y), UNLABELED), np.zeros((len(y), y.max() + 1))

    def fit_and_predict(rows: Array) -> Any:
        y_train = y.copy()
        y_train[rows] = UNLABELED
        try:
            model = adapter.fit(X, y_train, {}, groups=groups)
        except ValueError as error:  # such as a table too large for this method
            raise InputError(str(error)) from error
        if len(rows):
            y_pred[rows] = adapter.predict_training_rows(model, X, rows)
            if hasattr(model, "scores_"):
                scores[rows] = model.scores_[rows]
            elif hasattr(model, "predict_proba"):
                scores[rows] = model.predict_proba(X[rows])
            else:
                scores[rows, y_pred[rows]] = 1
        return model

    progress(0, 1)
    with memoization_scope(), warnings.catch_warnings(record=True, action="always") as caught:
        model = fit_and_predict(np.flatnonzero(y == UNLABELED))
        fit_warnings = {str(w.message): w.message for w in caught}.values()
        if hasattr(model, "held_out_probabilities_"):
            rows = np.flatnonzero(~np.isnan(model.held_out_probabilities_[:, 0]))
            scores[rows] = model.held_out_probabilities_[rows]
            y_pred[rows] = scores[rows].argmax(axis=1)
            scores[y == UNLABELED] = model.probabilities_[y == UNLABELED]
        else:
            folds = _make_folds(y, groups)
            for completed_count, fold in enumerate(folds, 1):
                progress(completed_count, len(folds) + 1)
                fit_and_predict(fold)
    progress(1, 1)
    user_warnings = tuple(
        w for w in fit_warnings if isinstance(w, Warning) and not isinstance(w, _DEVELOPER_WARNINGS)
    )
    is_held_out, design_effect = (y != UNLABELED) & (y_pred != UNLABELED), 1.0
    if groups is not None and is_held_out.any():
        design_effect = _compute_design_effect((y_pred == y)[is_held_out], groups[is_held_out])
    scores = _to_log_scale(scores, y_pred != UNLABELED)
    return OutOfFoldPredictions(y_pred, scores, design_effect, user_warnings)


def _compute_design_effect(is_correct: Array, groups: Array) -> float:
    """Return the variance of the accuracy when sampling groups, over that when sampling rows."""
    residuals = is_correct - is_correct.mean()
    if not residuals.any():  # With no error to measure, assume that a group's rows agree fully.
        residuals = np.ones(len(groups))
    return max(
        1.0, float(np.square(np.bincount(groups, residuals)).sum() / (residuals @ residuals))
    )


def _make_folds(y: Array, groups: Array | None) -> list[Array]:
    """Use fewer folds with more labels, since holding them out then costs less accuracy."""
    labels_per_class = (y != UNLABELED).sum() / (y.max() + 1)
    fold_count = 10 if labels_per_class < 50 else 5 if labels_per_class < 200 else 3
    return [held_out for _, held_out in LabeledKFold(fold_count).split(None, y, groups)]


def _to_log_scale(scores: Array, has_prediction: Array) -> Array:
    """Take the logarithm if ``scores`` are probabilities, deciding once for all folds."""
    np.nan_to_num(scores, copy=False)
    sums = scores.sum(axis=1)[has_prediction]
    if not len(sums) or scores.min() <= -0.01 or np.median(np.abs(sums - 1)) >= 0.01:
        return scores
    # A model of label noise gives every class a minimum probability. Subtract it, or wrong labels
    # would be explained as noise twice and go undetected.
    floor = max(scores[has_prediction].min(), 0)
    floor *= floor < 0.25 / scores.shape[1]
    return np.log(np.maximum(scores - floor, 0) + max(floor / 1000, 1e-6))
