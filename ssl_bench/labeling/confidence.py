"""Estimate confidence, label errors and accuracy from out-of-fold predictions."""

import math
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit, logit
from scipy.stats import binomtest, hypergeom, mannwhitneyu

from ssl_bench.labeling.diagnostics.distances import subsample_rows
from ssl_bench.labeling.out_of_fold import OutOfFoldPredictions
from ssl_bench.methods.calibration import NoisyLabelCalibrator, compute_margins
from ssl_bench.utils.arrays import UNLABELED, Array

# Chosen on other draws from the tables of `make bench BENCH=label`.
_CLASS_BIAS_PRIOR_STD = 1.0  # log-odds
_HIGH_CONFIDENCE = 0.8  # Confidence above this is capped by the class's held-out precision.
_MIN_CONFIDENCE_CAP = 0.89
_PRIOR_ERROR_COUNT = 0.7  # pseudocount of errors in that precision
_SUSPECT_THRESHOLD = 0.8  # on the posterior probability that a given label is correct
_MIN_NOISE_RATE = 0.04  # Wrong labels resemble hard rows, so the fitted rate can be too low.
_SIGNIFICANCE_LEVEL = 0.005  # of the test that the model has learned a class


@dataclass(frozen=True)
class ConfidenceEstimate:
    """Every field has shape (n_rows,)."""

    probability: Array  # of the predicted class, with one calibration for all classes; or NaN
    margin: Array  # the difference of the two largest class probabilities
    confidence: Array  # the probability that the row's label, given or predicted, is correct
    is_suspect: Array


@dataclass(frozen=True)
class AccuracyEstimate:
    row_count: int
    accuracy: float
    interval: tuple[float, float]  # Wilson's, at 95%
    recall: Array  # of each class; NaN if it has only one labeled row
    majority_class: int
    majority_accuracy: float  # of always predicting the majority class
    beats_majority: bool  # by a one-sided sign test at 5%


def estimate_confidence(predictions: OutOfFoldPredictions, y: Array) -> ConfidenceEstimate:
    """Calibrate ``predictions`` on the labeled rows of ``y``."""
    y_pred, scores, is_unlabeled = predictions.y_pred, predictions.scores, y == UNLABELED
    held_out, class_count = np.flatnonzero(~is_unlabeled & (y_pred != UNLABELED)), scores.shape[1]
    # Rows of one group are not independent evidence, so calibration uses the effective sample size.
    sample = subsample_rows(held_out, math.ceil(len(held_out) / predictions.design_effect))
    calibrator = NoisyLabelCalibrator.fit(scores[sample], y[sample])
    probabilities = calibrator.predict_proba(scores)
    probability = np.where(y_pred == UNLABELED, np.nan, probabilities[np.arange(len(y)), y_pred])
    margin = compute_margins(probabilities)
    confidence, is_suspect = np.where(is_unlabeled, np.nan, 1.0), np.zeros(len(y), bool)
    if len(held_out):
        log_odds = logit(np.clip(probability, 1e-6, 1 - 1e-6))
        biases = _fit_class_biases(log_odds[sample], y_pred[sample], y[sample], class_count)
        confident = sample[probability[sample] > _HIGH_CONFIDENCE]
        caps = _compute_confidence_caps(y_pred[confident], y[confident], class_count)[y_pred]
        adjusted = expit(log_odds + biases[y_pred])
        excess = np.maximum(adjusted - _HIGH_CONFIDENCE, 0)
        capped = _HIGH_CONFIDENCE + excess * (caps - _HIGH_CONFIDENCE) / (1 - _HIGH_CONFIDENCE)
        confidence[is_unlabeled] = np.minimum(adjusted, capped)[is_unlabeled]
        confidence[held_out], is_suspect[held_out] = _detect_label_errors(
            calibrator, scores[held_out], y_pred[held_out], y[held_out]
        )
    return ConfidenceEstimate(probability, margin, confidence, is_suspect)


def estimate_accuracy(predictions: OutOfFoldPredictions, y: Array) -> AccuracyEstimate | None:
    """Score the held-out labeled rows, or return None if there are none.

    A class's only label counts as an error. By the Good-Turing estimate, such labels are about as
    frequent as rows of classes with no label, unless most classes were given one label by design.
    """
    is_labeled = y != UNLABELED
    is_scored = is_labeled & (predictions.y_pred != UNLABELED)
    if not is_scored.any():
        return None
    if 2 * is_scored.sum() > is_labeled.sum():
        is_scored |= is_labeled & (np.bincount(y[is_labeled])[y] == 1)
    y_true, class_count = y[is_scored], predictions.scores.shape[1]
    is_correct = predictions.y_pred[is_scored] == y_true
    sizes = np.bincount(y_true, minlength=class_count)
    is_majority = y_true == sizes.argmax()
    correct_count, error_count, wins, losses = (
        math.ceil(mask.sum() / predictions.design_effect)
        for mask in (is_correct, ~is_correct, is_correct & ~is_majority, ~is_correct & is_majority)
    )
    low, high = binomtest(correct_count, correct_count + error_count).proportion_ci(method="wilson")
    return AccuracyEstimate(
        len(y_true),
        float(is_correct.mean()),
        (float(low), float(high)),
        np.bincount(y_true, is_correct, class_count) / np.where(sizes > 1, sizes, np.nan),
        int(sizes.argmax()),
        float(is_majority.mean()),
        bool(wins > losses and binomtest(wins, wins + losses, alternative="greater").pvalue < 0.05),
    )


def _fit_class_biases(log_odds: Array, y_pred: Array, y_true: Array, class_count: int) -> Array:
    """Fit an offset to the log-odds of each predicted class, by damped Newton steps."""
    biases, prior_precision = np.zeros(class_count), _CLASS_BIAS_PRIOR_STD**-2
    for _ in range(30):
        expected = expit(log_odds + biases[y_pred])
        gradient = np.bincount(y_pred, (y_pred == y_true) - expected, class_count)
        curvature = np.bincount(y_pred, expected * (1 - expected), class_count) + prior_precision
        biases += np.clip((gradient - biases * prior_precision) / curvature, -0.5, 0.5)
    return biases


def _compute_confidence_caps(y_pred: Array, y_true: Array, class_count: int) -> Array:
    """Return each class's smoothed precision on confident held-out predictions.

    A model can be confidently wrong about a cluster of rows that a few labels do not reveal.
    """
    error_counts = np.bincount(y_pred, y_pred != y_true, class_count) + _PRIOR_ERROR_COUNT
    precisions = 1 - error_counts / (np.bincount(y_pred, minlength=class_count) + 1)
    return np.maximum(precisions, _MIN_CONFIDENCE_CAP)


def _detect_label_errors(
    calibrator: NoisyLabelCalibrator, scores: Array, y_pred: Array, y_given: Array
) -> tuple[Array, Array]:
    """Return the probability that each given label is correct, and a mask of the suspect ones.

    In a class that the model has not learned, at most half of the labels are suspect, and no more
    than the label noise among the learned classes would explain. With no signal, none is.
    """
    noise_model = replace(calibrator, noise_rate=max(calibrator.noise_rate, _MIN_NOISE_RATE))
    posterior = noise_model.compute_clean_label_posterior(scores, y_given)
    is_suspect = (posterior < _SUSPECT_THRESHOLD) & (y_pred != y_given)
    probabilities = calibrator.predict_proba(scores)
    learned = [c for c in np.unique(y_given) if _is_learned(probabilities[:, c], y_given == c)]
    is_error = is_suspect & (posterior < 0.5) & np.isin(y_pred, learned) & np.isin(y_given, learned)
    # Uniform label noise spreads each class's errors evenly over the other classes.
    expected_error_count = np.ceil(is_error.sum() / (len(learned) - 1)) if len(learned) > 1 else 0
    for label in np.unique(y_given[is_suspect]):
        rows, class_size = np.flatnonzero(is_suspect & (y_given == label)), (y_given == label).sum()
        if label not in learned or len(rows) == class_size:
            max_count = int(min(expected_error_count, class_size // 2))
            cleared = rows[np.argsort(posterior[rows])][max_count:]
            is_suspect[cleared], posterior[cleared] = False, _SUSPECT_THRESHOLD
    return posterior, is_suspect


def _is_learned(scores: Array, is_member: Array) -> bool:
    """Return whether a class's members outscore other rows: overall, or among the top scores."""
    class_size, others = int(is_member.sum()), subsample_rows(np.flatnonzero(~is_member), 5_000)
    if not len(others):
        return False
    result = mannwhitneyu(
        scores[is_member], scores[others], alternative="greater", method="asymptotic"
    )
    if result.pvalue < _SIGNIFICANCE_LEVEL:
        return True
    order = np.random.default_rng(0).permutation(len(scores))  # breaks ties at random
    member_counts = np.cumsum(is_member[order[np.argsort(-scores[order])[:class_size]]])
    ranks = np.arange(1, class_size + 1)[:: max(1, class_size // 20)]
    p_values = hypergeom.sf(member_counts[ranks - 1] - 1, len(scores), class_size, ranks)
    return bool(p_values.min() < _SIGNIFICANCE_LEVEL)
