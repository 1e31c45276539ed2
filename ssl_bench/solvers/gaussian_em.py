"""Semi-supervised Gaussian mixtures: one component per class, fitted by EM with fixed labels."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from ssl_bench.solvers.feature_maps import AffineMap
from ssl_bench.solvers.linalg import invert_cholesky_factor
from ssl_bench.utils.arrays import UNLABELED, Array, compute_total_variance, encode_one_hot

_MIN_RESPONSIBILITY = 1e-3  # smaller ones are skipped in a covariance, for speed
_VARIANCE_FLOOR = 0.02  # added to each covariance's diagonal, relative to the mean variance


@dataclass(frozen=True)
class GaussianMixtureModel:
    means: Array  # (n_classes, n_features)
    precision_factors: Array  # per class, R with R'R = inverse covariance
    log_priors: Array

    def __call__(self, rows: Array) -> Array:
        """Return the log joint densities up to a constant, shape (n_samples, n_classes)."""
        scores = np.empty((len(rows), len(self.means)), order="F")
        for label, (mean, factor) in enumerate(
            zip(self.means, self.precision_factors, strict=True)
        ):
            whitened = rows @ factor.T
            whitened -= factor @ mean
            scores[:, label] = np.einsum("ij,ij->i", whitened, whitened) / -2
        return (
            scores
            + self.log_priors
            + np.log(np.einsum("cii->ci", self.precision_factors)).sum(axis=1)
        )


def fit_gaussian_mixture(
    rows: Array,
    labels: Array,
    n_steps: int = 10,
    pooling: float = 1.0,
    should_stop: Callable[[Array], bool] | None = None,
) -> GaussianMixtureModel:
    """Run ``n_steps`` of EM on ``rows``, shape (n_samples, n_features).

    Each covariance is shrunk toward the pooled one, which counts as ``pooling`` rows per feature.
    ``should_stop`` receives each iterate's log joint densities on ``rows``; if it returns true, the
    previous iterate is the result.
    """
    is_unlabeled, responsibilities = labels == UNLABELED, encode_one_hot(labels, labels.max() + 1)
    variance = compute_total_variance(rows) / rows.shape[1]
    # Few labels estimate a covariance poorly, so the initial one is nearly spherical.
    initial_floor = rows.shape[1] / (rows.shape[1] + np.count_nonzero(~is_unlabeled))
    model = _estimate_parameters(
        rows, responsibilities, pooling, max(_VARIANCE_FLOOR, initial_floor) * variance
    )
    previous, n_steps = model, n_steps if is_unlabeled.any() else 0
    for _ in range(n_steps):
        scores = model(rows)
        if should_stop is not None and should_stop(scores):
            return previous
        responsibilities[is_unlabeled] = softmax(scores[is_unlabeled], axis=1)
        previous = model
        model = _estimate_parameters(rows, responsibilities, pooling, _VARIANCE_FLOOR * variance)
    return previous if should_stop is not None and should_stop(model(rows)) else model


def fit_tied_gaussian_mixture(rows: Array, labels: Array, n_steps: int = 4) -> AffineMap:
    """Fit Gaussians with a tied covariance and equal priors, and return their linear logits.

    The labeled rows weigh at least half as much as the others, so that no class drifts away from
    them. The covariance is shrunk halfway to a multiple of the identity.
    """
    is_unlabeled, responsibilities = (
        labels == UNLABELED,
        encode_one_hot(labels, labels.max() + 1, rows.dtype),
    )
    labeled, unlabeled = rows[~is_unlabeled], rows[is_unlabeled]
    weight = max(1.0, len(unlabeled) / len(labeled) / 2)
    responsibilities *= weight
    products, min_variance = (
        weight * labeled.T @ labeled,
        1e-4 * compute_total_variance(rows) / rows.shape[1],
    )

    def estimate_parameters() -> AffineMap:
        sizes = responsibilities.sum(axis=0)
        means = responsibilities.T @ rows / sizes[:, None]
        covariance = (products - (means.T * sizes) @ means) / sizes.sum()
        covariance += max(covariance.diagonal().mean(), min_variance) * np.eye(len(covariance))
        coef = np.linalg.solve(covariance, means.T)
        return AffineMap(coef, np.einsum("ij,ji->i", means, coef) / -2)

    model = estimate_parameters()
    products += unlabeled.T @ unlabeled
    for _ in range(n_steps if is_unlabeled.any() else 0):
        scores = model(unlabeled)
        # Clipping avoids subnormal numbers, which are slow.
        responsibilities[is_unlabeled] = softmax(
            np.maximum(scores, scores.max(axis=1, keepdims=True) - 30), axis=1
        )
        model = estimate_parameters()
    return model


def _estimate_parameters(
    rows: Array, responsibilities: Array, pooling: float, variance_floor: float
) -> GaussianMixtureModel:
    sizes, n_features = responsibilities.sum(axis=0), rows.shape[1]
    means = responsibilities.T @ rows / sizes[:, None]
    scatters = np.empty((len(sizes), n_features, n_features))
    for label, weights in enumerate(responsibilities.T):
        members = np.flatnonzero(weights > _MIN_RESPONSIBILITY)
        deviations = (rows[members] - means[label]) * np.sqrt(weights[members])[:, None]
        scatters[label] = deviations.T @ deviations
    pooled, weight = scatters.sum(axis=0) / sizes.sum(), pooling * n_features
    covariances = (scatters + weight * pooled) / (sizes + weight)[:, None, None]
    precision_factors = [
        invert_cholesky_factor(covariance + variance_floor * np.eye(n_features))
        for covariance in covariances
    ]
    return GaussianMixtureModel(means, np.array(precision_factors), np.log(sizes / sizes.sum()))
