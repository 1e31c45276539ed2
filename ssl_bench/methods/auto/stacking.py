"""Stacking: weight AutoSSL's candidates by their out-of-fold scores.

Stacked score arrays have shape (n_candidates, n_rows, n_classes). The constants were chosen on the
development datasets of docs/auto.md.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

from ssl_bench.methods.auto.candidates.base import Candidate, CandidateFit
from ssl_bench.methods.auto.training_data import TrainingData
from ssl_bench.methods.calibration import compute_mean_margin
from ssl_bench.utils.arrays import UNLABELED, Array, encode_one_hot, sum_arrays

_LABEL_NOISE_RATE = 0.02  # bounds the loss that one row can cause
_PROBABILITY_FLOOR = 0.03  # added to a candidate's probabilities, so that it cannot veto a class
_PRIOR_LOG_ODDS = 2.0  # of a row with the mean margin
_LOG_TEMPERATURE_FACTORS = np.linspace(-3, 2, 11)  # grid around that prior's inverse temperature
_Z_SCORE_SCALE = 3.0  # z standard errors behind the best candidate give a weight of exp(-z^2 / 3)
_PRIOR_STRENGTH = 4.0  # of the prior weights, in rows
_BIAS_PRIOR_STD = 0.3
_MIN_SCREENING_ROWS = 25  # in the first fold, for it to eliminate candidates
_SCREENING_WEIGHT, _SCREENING_HALF_ROWS = 0.1, 200  # with 200 rows, half this weight is required
_ROBUST_CANDIDATES, _DISAGREEMENT_PENALTY = ("ridge", "logistic", "metric_ridge"), 12.0
_MIN_WEIGHT = 0.01  # of a candidate that is kept for prediction
_MAX_STACKING_ROWS = 5000  # ample for twenty weights
_MAX_CROSS_FITTED_ROWS = 1000  # with more, the weights do not overfit the out-of-fold rows


@dataclass(frozen=True)
class LogLinearPool:
    """A weighted sum of the candidates' log-probabilities, plus a bias for each class."""

    inverse_temperatures: Array
    weights: Array
    bias: Array

    def __call__(self, scores: list[Array]) -> Array:
        terms = zip(self.weights, self.inverse_temperatures, scores, strict=True)
        return sum_arrays(w * _compute_log_proba(beta * s) for w, beta, s in terms) + self.bias

    @property
    def normalized_weights(self) -> Array:
        return self.weights / self.weights.sum()


class StackingFitter:
    """Fits a ``LogLinearPool`` to out-of-fold ``scores`` and their labels ``y_true``.

    ``mean_margins`` and ``log_priors`` have one entry for each candidate.
    """

    def __init__(
        self, scores: Array, y_true: Array, mean_margins: Array, log_priors: Array
    ) -> None:
        self._scores, self._y_true, self._log_priors = scores, y_true, log_priors
        n_classes = scores.shape[2]
        self._prior_inverse_temperatures = (_PRIOR_LOG_ODDS + np.log(n_classes - 1)) / mean_margins
        logits = scores - scores.max(axis=2, keepdims=True)
        logits = (logits * self._prior_inverse_temperatures[:, None, None]).astype(np.float32)
        probabilities = []
        for log_factor in _LOG_TEMPERATURE_FACTORS:
            odds = np.exp(np.maximum(logits * np.float32(np.exp(log_factor)), -30))
            probabilities.append(odds[:, np.arange(len(y_true)), y_true] / odds.sum(axis=2))
        # (n_candidates, n_temperatures, n_rows)
        likelihoods = _add_label_noise(np.stack(probabilities, axis=1, dtype=float), n_classes)
        self._log_likelihoods = np.log(likelihoods)

    def fit_pool(self, rows: Array | slice = slice(None)) -> LogLinearPool:
        """Fit the temperatures, weights and biases to the out-of-fold ``rows``."""
        log_likelihoods, y_true = self._log_likelihoods[:, :, rows], self._y_true[rows]
        posterior = softmax(log_likelihoods.sum(axis=2) - _LOG_TEMPERATURE_FACTORS**2 / 2, axis=1)
        betas = self._prior_inverse_temperatures * np.exp(posterior @ _LOG_TEMPERATURE_FACTORS)
        if not len(y_true):
            return LogLinearPool(betas, softmax(self._log_priors), np.zeros(self._scores.shape[2]))
        log_likelihoods = np.einsum("ks,ksn->kn", posterior, log_likelihoods)
        gaps = log_likelihoods[log_likelihoods.sum(axis=1).argmax()] - log_likelihoods
        z_scores = gaps.sum(axis=1) / np.sqrt(len(y_true) * gaps.var(axis=1) + 0.5)
        prior_weights = softmax(self._log_priors - z_scores**2 / _Z_SCORE_SCALE)
        log_proba = _compute_log_proba(betas[:, None, None] * self._scores[:, rows])
        return LogLinearPool(betas, *_fit_weights(log_proba, y_true, prior_weights))


def _compute_log_proba(logits: Array) -> Array:
    return np.log(softmax(logits, axis=-1) + _PROBABILITY_FLOOR / logits.shape[-1])


def _add_label_noise(probabilities: Array, n_classes: int) -> Array:
    return (1 - _LABEL_NOISE_RATE) * probabilities + _LABEL_NOISE_RATE / n_classes


def _fit_weights(log_proba: Array, y_true: Array, prior_weights: Array) -> tuple[Array, Array]:
    """Return the maximum a posteriori weights and biases, under gamma and normal priors."""
    n_candidates, _, n_classes = log_proba.shape
    design = log_proba.reshape(n_candidates, -1)
    targets, prior_weights = encode_one_hot(y_true, n_classes), prior_weights + 1e-4

    def compute_loss_and_gradient(parameters: Array) -> tuple[float, Array]:
        # Square roots keep the weights positive, and equalize the curvature of the loss.
        roots, z_bias = parameters[:n_candidates], parameters[n_candidates:]
        logits = (roots**2 @ design).reshape(targets.shape) + _BIAS_PRIOR_STD * z_bias
        proba = softmax(logits, axis=1)
        likelihoods = _add_label_noise(proba[np.arange(len(y_true)), y_true], n_classes)
        residuals = (proba - targets) * (1 - _LABEL_NOISE_RATE / n_classes / likelihoods)[:, None]
        penalty = _PRIOR_STRENGTH * (roots @ roots - 2 * prior_weights @ np.log(roots))
        root_gradient = 2 * roots * (design @ residuals.ravel() + _PRIOR_STRENGTH)
        root_gradient -= 2 * _PRIOR_STRENGTH * prior_weights / roots
        bias_gradient = _BIAS_PRIOR_STD * residuals.sum(axis=0) + z_bias
        loss = penalty + z_bias @ z_bias / 2 - np.log(likelihoods).sum()
        return loss, np.concatenate([root_gradient, bias_gradient])

    initial = np.concatenate([np.sqrt(prior_weights), np.zeros(n_classes)])
    bounds = [(0.005, None)] * n_candidates + [(None, None)] * n_classes
    solution = minimize(
        compute_loss_and_gradient, initial, jac=True, bounds=bounds, options={"ftol": 1e-6}
    ).x
    return solution[:n_candidates] ** 2, _BIAS_PRIOR_STD * solution[n_candidates:]


class CandidateResult(NamedTuple):
    fit: CandidateFit
    out_of_fold_scores: Array  # of the folds' rows, concatenated


@dataclass(frozen=True)
class StackingResult:
    fits: dict[str, CandidateFit]  # of the candidates in the pool
    pool: LogLinearPool
    held_out_indices: Array  # the folds' rows, concatenated
    held_out_scores: Array  # their pooled scores, with cross-fitted weights


def fit_candidates(
    candidates: dict[str, Candidate], labels: Array, folds: list[Array]
) -> dict[str, CandidateResult]:
    """Cross-validate and fit the applicable candidates that pass screening on the first fold."""
    candidates = {
        name: candidate
        for name, candidate in candidates.items()
        if candidate.is_applicable() and (folds or not candidate.requires_validation)
    }
    fold_scores: dict[str, list[Array]] = {name: [] for name in candidates}
    if len(folds) > 1 and len(folds[0]) >= _MIN_SCREENING_ROWS:
        first, *folds = folds
        scores = {name: c.predict_screening_fold(first) for name, c in candidates.items()}
        fold_scores = {name: [scores[name]] for name in _screen_candidates(scores, labels[first])}
    results = {}
    for name, parts in fold_scores.items():
        parts += candidates[name].predict_out_of_fold(folds) if folds else []
        fit = candidates[name].fit()
        results[name] = CandidateResult(fit, np.vstack([fit.scores[:0], *parts]))
    return results


def _screen_candidates(scores: dict[str, Array], y_true: Array) -> list[str]:
    """Return the names whose stacking weight passes a threshold that grows with the rows."""
    stacked = np.stack([values[:_MAX_STACKING_ROWS] for values in scores.values()])
    y_true = y_true[:_MAX_STACKING_ROWS]
    mean_margins = np.array([compute_mean_margin(values) for values in stacked])
    pool = StackingFitter(stacked, y_true, mean_margins, np.zeros(len(scores))).fit_pool()
    threshold = _SCREENING_WEIGHT * len(y_true) / (len(y_true) + _SCREENING_HALF_ROWS)
    return [
        n for n, weight in zip(scores, pool.normalized_weights, strict=True) if weight >= threshold
    ]


def _compute_log_priors(fits: dict[str, CandidateFit], data: TrainingData) -> Array:
    """Return the candidates' log priors, shrunk toward the robust ones on nearly isotropic data.

    Such data has no clusters to exploit, so a candidate that disagrees with simple supervised
    models has probably fitted noise.
    """
    log_priors = np.array([fit.log_prior for fit in fits.values()])
    predictions = {name: fit.scores.argmax(axis=1) for name, fit in fits.items()}
    if references := [predictions[name] for name in _ROBUST_CANDIDATES if name in fits]:
        rates = np.array([np.mean(p != np.array(references)) for p in predictions.values()])
        penalty = _DISAGREEMENT_PENALTY * data.noise_ratios[0] ** 4
        log_priors -= penalty * rates / (data.n_classes - 1)
    return log_priors


def fit_stacking_ensemble(
    results: dict[str, CandidateResult], data: TrainingData, folds: list[Array]
) -> StackingResult:
    """Fit the pool to the candidates' out-of-fold scores, and drop negligible candidates."""
    labels, fits = data.labels, {name: result.fit for name, result in results.items()}
    rows = np.concatenate([labels[:0], *folds])
    unlabeled = labels == UNLABELED if (labels == UNLABELED).any() else slice(None)
    scores = np.stack([result.out_of_fold_scores for result in results.values()])
    sample = slice(None, None, 1 + len(rows) // _MAX_STACKING_ROWS)
    fitter = StackingFitter(
        scores[:, sample],
        labels[rows[sample]],
        np.array([compute_mean_margin(fit.scores[unlabeled]) for fit in fits.values()]),
        _compute_log_priors(fits, data),
    )
    pool = fitter.fit_pool()
    held_out_scores = pool(list(scores))
    if len(rows) < _MAX_CROSS_FITTED_ROWS:
        for in_fold in (np.isin(rows, fold) for fold in folds):
            held_out_scores[in_fold] = fitter.fit_pool(~in_fold)(list(scores[:, in_fold]))
    is_kept = pool.normalized_weights >= _MIN_WEIGHT
    return StackingResult(
        {name: fits[name] for name, keep in zip(fits, is_kept, strict=True) if keep},
        LogLinearPool(pool.inverse_temperatures[is_kept], pool.weights[is_kept], pool.bias),
        rows,
        held_out_scores,
    )
