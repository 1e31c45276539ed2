"""Turn class scores into probabilities, by temperature scaling on held-out labeled rows."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, softmax

from ssl_bench.methods.model_selection import LabeledKFold
from ssl_bench.utils.arrays import UNLABELED, Array

_MAX_ROWS = 20_000  # ample for two parameters
_PRIOR_LOG_ODDS = 3.0  # of a row with the mean margin, which is then 95% certain
_PRIOR_NOISE_RATE = 0.04  # the mode of the prior in NoisyLabelCalibrator.fit, rounded
# Each fold costs a refit. 100 rows estimate an accuracy with a standard error of at most 0.05.
_N_FOLDS, _MIN_HELD_OUT_ROWS = 5, 100


@dataclass(frozen=True)
class NoisyLabelCalibrator:
    """Temperature scaling with uniform label noise.

    A row's class is drawn from ``softmax(inverse_temperature * scores)``. Its label is that class
    or, with probability ``noise_rate``, another. Without the noise term, a few wrong labels would
    flatten every probability.
    """

    inverse_temperature: float
    noise_rate: float

    @classmethod
    def fit(
        cls, scores: Array, y_true: Array, mean_margin: float | None = None
    ) -> NoisyLabelCalibrator:
        """Maximize the posterior, given held-out ``scores`` of shape (n_rows, n_classes).

        Weak priors keep a few correct predictions from implying certainty. The prior temperature
        is relative to ``mean_margin``, which by default is that of ``scores``.
        """
        prior_log_odds = _PRIOR_LOG_ODDS + np.log(scores.shape[1] - 1)
        if not len(y_true):
            return cls(float(prior_log_odds / (mean_margin or 1)), _PRIOR_NOISE_RATE)
        stride = -(-len(y_true) // _MAX_ROWS)
        scores, y_true = scores[::stride], y_true[::stride]
        scale = mean_margin or compute_mean_margin(scores)
        initial = [np.log(prior_log_odds), -2.0]

        def build_calibrator(parameters: Array) -> NoisyLabelCalibrator:
            return cls(float(np.exp(parameters[0]) / scale), float(expit(parameters[1]) / 2))

        def compute_loss(parameters: Array) -> float:
            model = build_calibrator(parameters)
            log_likelihood = np.log(model.compute_label_likelihood(scores, y_true)).sum()
            log_prior = 0.5 * np.log(model.noise_rate) + 5 * np.log1p(-2 * model.noise_rate)
            return float((parameters[0] - initial[0]) ** 2 / 2 - log_prior - log_likelihood)

        return build_calibrator(minimize(compute_loss, initial, bounds=[(-6, 6), (-14, 4)]).x)

    def predict_proba(self, scores: Array) -> Array:
        """Return the probability of each label, including the noise, for each row of ``scores``."""
        clean = softmax(self.inverse_temperature * scores, axis=1)
        return (1 - self.noise_rate) * clean + self.noise_rate * (1 - clean) / (scores.shape[1] - 1)

    def compute_label_likelihood(self, scores: Array, labels: Array) -> Array:
        """Return the probability of each row's entry in ``labels``."""
        return self.predict_proba(scores)[np.arange(len(labels)), labels]

    def compute_clean_label_posterior(self, scores: Array, labels: Array) -> Array:
        """Return the probability that each of the observed ``labels`` is the row's class."""
        clean = softmax(self.inverse_temperature * scores, axis=1)[np.arange(len(labels)), labels]
        return (1 - self.noise_rate) * clean / self.compute_label_likelihood(scores, labels)


def compute_margins(scores: Array) -> Array:
    """Return the difference between each row's two largest ``scores``."""
    return np.diff(np.partition(scores, -2)[:, -2:]).ravel()


def compute_mean_margin(scores: Array) -> float:
    """Return the mean margin, or 1 if it is 0. It makes different models' scores comparable."""
    return float(compute_margins(scores).mean()) or 1.0


def compute_logits(scores: Array) -> Array:
    """Return any method's ``scores`` in the form that is calibrated, with the same argmax.

    A row is divided by the square root of its standard deviation. That standard deviation reflects
    partly confidence, and partly the row's norm or degree. Of the powers 0, 0.5, 0.75 and 1, 0.5
    had the lowest calibration error on seven of the papers' datasets.
    """
    differences = scores.astype(np.float64) - scores.max(axis=1, keepdims=True)
    return differences / np.sqrt(np.maximum(differences.std(axis=1, keepdims=True), 1e-300))


def fit_calibrator(
    refit: Callable[[Array], Array], scores: Array, labels: Array, groups: Array | None
) -> NoisyLabelCalibrator:
    """Return the calibrator of ``compute_logits(scores)``, fitted to out-of-fold scores.

    ``scores`` are the training rows' under ``labels``, and ``refit`` computes them under other
    labels. Folds are held out until they total 100 rows, so 500 labels need only one refit.
    """
    held_out_scores, y_true = scores[:0], labels[:0]
    for _, fold in LabeledKFold(_N_FOLDS).split(None, labels, groups):
        visible_labels = labels.copy()
        visible_labels[fold] = UNLABELED
        try:
            held_out_scores = np.vstack([held_out_scores, refit(visible_labels)[fold]])
        except ValueError:  # the method is undefined with fewer labels
            continue
        y_true = np.append(y_true, labels[fold])
        if len(y_true) >= _MIN_HELD_OUT_ROWS:
            break
    is_unlabeled = labels == UNLABELED
    reference = compute_logits(scores[is_unlabeled] if is_unlabeled.any() else scores)
    # A held-out row's class has a label fewer than in the full fit, which matters if it has few.
    # Signal-to-noise grows with the square root of that count, so the temperature is extrapolated.
    n_labeled = np.bincount(labels[~is_unlabeled])[y_true, None]
    logits = compute_logits(held_out_scores) * np.sqrt(1 - 1 / n_labeled)
    return NoisyLabelCalibrator.fit(logits, y_true, compute_mean_margin(reference))


def estimate_prior_shift(unlabeled_proba: Array, labeled_proba: Array) -> Array:
    """Return the log ratio, shape (n_classes,), of the unlabeled rows' class priors to the labels'.

    This is one step of the EM update of Saerens, Latinne and Decaestecker (2002), shrunk to zero
    unless the two sets of probabilities differ by more than sampling error.
    """
    n_unlabeled, n_labeled = len(unlabeled_proba), len(labeled_proba)
    if min(n_unlabeled, n_labeled) < 2:
        return np.zeros(labeled_proba.shape[1])
    observed, expected = unlabeled_proba.mean(axis=0) + 1e-6, labeled_proba.mean(axis=0) + 1e-6
    variances = (labeled_proba.var(axis=0) + unlabeled_proba.var(axis=0)) / 2 + 1e-9
    z_squared = np.square(observed - expected) / variances / (1 / n_unlabeled + 1 / n_labeled)
    return max(0, 1 - 1 / (z_squared.mean() + 1e-9)) * np.log(observed / expected)
