"""The first-order influence of each scored row on a metric, from which its variance is estimated.

A row's influence is approximately the score minus the score without that row. The sum of the
squared influences of independent units estimates the score's sampling variance.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy import sparse

from ssl_bench.experiment.metrics import METRICS, MIN_PROBABILITY, Metric, bin_confidences
from ssl_bench.experiment.record.predictions import SubsetPredictions
from ssl_bench.utils.arrays import UNLABELED, Array

# The jackknife of a metric with no formula here calls it about this often per method, to keep a
# table to seconds. With more splits it has fewer blocks, and its test fewer degrees of freedom.
_JACKKNIFE_CALLS, _MIN_BLOCKS, _MAX_BLOCKS = 300, 10, 50


class Influence(NamedTuple):
    values: Array  # splits x units; a unit is a row, an entity or a jackknife block
    scored: Array  # splits x rows: the mask of scored rows


def compute_influence(predictions: SubsetPredictions, metric: Metric) -> Influence | None:
    """Return None if ``metric`` is a saved scorer, whose function is not available."""
    y_true, y_pred, scored = predictions.y_true, predictions.y_pred, predictions.y_pred != UNLABELED
    formula = _FORMULAS.get(metric.name) if METRICS.get(metric.name) == metric else None
    if formula is None and metric.function is None:
        return None
    units = np.arange(len(y_true)) if predictions.groups is None else predictions.groups
    if formula is None:
        n_blocks = np.clip(_JACKKNIFE_CALLS // len(scored), _MIN_BLOCKS, _MAX_BLOCKS)
        units = np.random.default_rng(0).permutation(units.max() + 1)[units] % n_blocks
    values = np.zeros((len(scored), len(y_true) if formula else units.max() + 1), np.float32)
    for split, mask in enumerate(scored):
        if not mask.any():
            continue
        probabilities = predictions.get_probabilities(split) if metric.needs_probabilities else None
        if formula is None:
            values[split] = _compute_jackknife_influence(
                metric,
                y_true[mask],
                y_pred[split, mask],
                probabilities,
                units[mask],
                values.shape[1],
            )
        elif not metric.needs_probabilities:
            values[split, mask] = formula(y_true[mask], y_pred[split, mask])
        elif probabilities is not None:
            values[split, mask] = formula(y_true[mask], probabilities)
    if formula and predictions.groups is not None:
        values = values @ sparse.csr_array((np.ones(len(units)), (np.arange(len(units)), units)))
    return Influence(values, scored)


def _compute_jackknife_influence(
    metric: Metric,
    y_true: Array,
    y_pred: Array,
    probabilities: Array | None,
    blocks: Array,
    n_blocks: int,
) -> Array:
    """Return the delete-a-block jackknife's influence of each of ``n_blocks``."""
    scores = np.full(n_blocks, np.nan)
    for block in np.unique(blocks):
        if (mask := blocks != block).any():
            subsample = None if probabilities is None else probabilities[mask]
            scores[block] = metric.compute(y_true[mask], y_pred[mask], subsample)
    count = np.isfinite(scores).sum()
    if not count:
        return np.zeros(n_blocks)
    return np.nan_to_num(np.nanmean(scores) - scores) * np.sqrt((count - 1) / count)


def _center_mean_terms(terms: Array) -> Array:
    """Return the influence of each term on the mean of ``terms``."""
    return (terms - terms.mean()) / len(terms)


def _compute_macro_influence(
    y_true: Array, y_pred: Array, true_weight: float, true_classes_only: bool = False
) -> Array:
    """A class scores TP / (w * true count + (1 - w) * predicted count); w is ``true_weight``."""
    is_correct, size = y_true == y_pred, max(y_true.max(), y_pred.max()) + 1
    true_positives, true_counts, predicted_counts = (
        np.bincount(y, minlength=size) for y in (y_true[is_correct], y_true, y_pred)
    )
    denominators = np.maximum(true_weight * true_counts + (1 - true_weight) * predicted_counts, 0.5)
    slopes = true_positives / denominators**2
    influence = is_correct / denominators[y_true]
    influence -= true_weight * slopes[y_true] + (1 - true_weight) * slopes[y_pred]
    return influence / np.count_nonzero(true_counts + predicted_counts * (not true_classes_only))


def _compute_log_loss_influence(y_true: Array, probabilities: Array) -> Array:
    true_probabilities = probabilities[np.arange(len(y_true)), y_true]
    return _center_mean_terms(-np.log(np.maximum(true_probabilities, MIN_PROBABILITY)))


def _compute_auc_influence(y_true: Array, probabilities: Array) -> Array:
    """Average DeLong's (1988) placement values over the one-vs-rest problems."""
    classes, influence = np.unique(y_true), np.zeros(len(y_true))
    for label in classes if len(classes) > 1 else ():
        scores, is_positive = probabilities[:, label], y_true == label
        for mask, sign in ((is_positive, 1), (~is_positive, -1)):
            others = np.sort(scores[~mask])
            n_below = others.searchsorted(scores[mask]) + others.searchsorted(scores[mask], "right")
            influence[mask] += sign * _center_mean_terms(n_below / (2 * len(others)))
    return influence / len(classes)


def _compute_calibration_influence(y_true: Array, probabilities: Array) -> Array:
    """The error is the mean of each row's residual, with the sign of its bin's mean residual."""
    confidences = probabilities.max(axis=1)
    residuals = (probabilities.argmax(axis=1) == y_true) - confidences
    bins = bin_confidences(confidences)
    return _center_mean_terms(residuals * np.sign(np.bincount(bins, residuals))[bins])


# Each takes y_true, and the probabilities if its metric needs them or else y_pred.
_FORMULAS: dict[str, Callable[[Array, Array], Array]] = {
    "accuracy": lambda y_true, y_pred: _center_mean_terms(y_true == y_pred),
    "error": lambda y_true, y_pred: _center_mean_terms(y_true != y_pred),
    "macro_precision": partial(_compute_macro_influence, true_weight=0.0),
    "macro_f1": partial(_compute_macro_influence, true_weight=0.5),
    "macro_recall": partial(_compute_macro_influence, true_weight=1.0),
    "balanced_accuracy": partial(_compute_macro_influence, true_weight=1.0, true_classes_only=True),
    "log_loss": _compute_log_loss_influence,
    "roc_auc": _compute_auc_influence,
    "calibration_error": _compute_calibration_influence,
}
