"""Kernel ridge regression on one-hot labels, with the penalty selected by leave-one-out error.

The penalties and kernel widths were chosen on AutoSSL's development datasets (docs/auto.md).
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.linalg import eigh
from scipy.special import softmax

from ssl_bench.solvers.linalg import solve_positive_definite
from ssl_bench.solvers.trees.binning import compute_manhattan_distances
from ssl_bench.utils.arrays import (
    Array,
    Matrix,
    compute_total_variance,
    compute_within_class_ranks,
    encode_one_hot,
    iter_row_blocks,
    to_dense,
)

type Kernel = Callable[[Matrix, Matrix], Array]

_MAX_EXACT_ROWS, _N_LANDMARKS = 2000, 1000  # bound the cubic cost of the solve
_PENALTIES, _DEFAULT_PENALTY = np.geomspace(0.01, 3, 6), 0.1
_MAX_VALIDATION_ROWS, _MAX_VALIDATION_CLASSES = 160, 25  # bound the cost of selecting the penalty
_LAPLACE_GAMMA = 0.3  # for rows whose mean squared distance is 1
_MAX_METRIC_ROWS, _METRIC_STEPS, _METRIC_PENALTY = 500, 3, 0.03
_METRIC_EIGENVALUE_FLOOR = 0.1  # relative to the mean, so that no direction is discarded


def _compute_squared_distances(left: Matrix, right: Matrix) -> Array:
    squares = to_dense(left @ (-2 * right.T))
    squares += (left * left).sum(axis=1)[:, None]
    squares += (right * right).sum(axis=1)
    return np.maximum(squares, 0, out=squares)


def _exponentiate_distances(gamma: float, distances: Array) -> Array:
    """Return ``exp(-gamma * distances)`` in place, clipped to avoid slow subnormal numbers."""
    distances *= -gamma
    return np.exp(np.maximum(distances, -30, out=distances), out=distances)


def compute_gaussian_kernel(gamma: float, left: Matrix, right: Matrix) -> Array:
    """Return the RBF kernel matrix. Unlike scikit-learn's, it is computed in the rows' dtype."""
    return _exponentiate_distances(gamma, _compute_squared_distances(left, right))


def compute_laplace_kernel(left: Array, right: Array) -> Array:
    """Return the kernel matrix that decays exponentially with Euclidean distance."""
    # Near zero, the square root would amplify rounding errors.
    distances = np.sqrt(_compute_squared_distances(left, right) + 1e-8)
    return _exponentiate_distances(_LAPLACE_GAMMA, distances)


def compute_manhattan_kernel(gamma: float, left: Array, right: Array) -> Array:
    """Return ``exp(-gamma * L1 distance)`` between rows of uint8 bin indices."""
    return _exponentiate_distances(gamma, compute_manhattan_distances(left, right))


@dataclass(frozen=True)
class KernelModel:
    """Computes class scores of shape (n_rows, n_classes) from the kernel plus 1."""

    kernel: Kernel
    landmarks: Matrix
    coef: Array  # (n_landmarks, n_classes)

    def __call__(self, rows: Matrix) -> Array:
        return self.kernel(rows, self.landmarks) @ self.coef + self.coef.sum(axis=0)


def fit_kernel_ridge(kernel: Kernel, rows: Matrix, labels: Array) -> KernelModel:
    """Fit to ``rows``, which must be shuffled. 1 is added to the kernel as an intercept.

    Above 2,000 rows the model is expanded on 1,000 class-balanced landmarks, and fitted to all.
    """
    targets = encode_one_hot(labels, labels.max() + 1)
    penalty = _select_penalty(kernel, rows, labels)
    if len(labels) <= _MAX_EXACT_ROWS:
        landmarks, rhs = rows, targets
        system = np.add(kernel(rows, rows), 1, dtype=np.float64)
        system[np.diag_indices_from(system)] += penalty
    else:
        landmarks = rows[_select_balanced_rows(labels, _N_LANDMARKS)]
        system = penalty * (kernel(landmarks, landmarks) + 1 + 1e-3 * np.eye(_N_LANDMARKS))
        rhs = np.zeros((_N_LANDMARKS, targets.shape[1]))
        for block in iter_row_blocks(len(labels), _N_LANDMARKS):
            similarities = np.add(kernel(rows[block], landmarks), 1, dtype=np.float64)
            system += similarities.T @ similarities
            rhs += similarities.T @ targets[block]
    return KernelModel(kernel, landmarks, solve_positive_definite(system, rhs))


def _select_balanced_rows(labels: Array, max_count: int) -> Array:
    """Return at most ``max_count`` row indices, taken from the classes in round-robin order."""
    return np.argsort(compute_within_class_ranks(labels), kind="stable")[:max_count]


def _select_penalty(kernel: Kernel, rows: Matrix, labels: Array) -> float:
    """Return the geometric mean of ``_PENALTIES``, weighted by leave-one-out error on a sample."""
    classes = np.argsort(np.unique(labels, return_index=True)[1])  # by first occurrence
    is_sampled = np.isin(labels, classes[:_MAX_VALIDATION_CLASSES])
    sample = np.flatnonzero(is_sampled)[:_MAX_VALIDATION_ROWS]
    rows, targets = rows[sample], encode_one_hot(labels[sample], len(classes))
    if targets.sum(axis=0).max() < 3:
        return _DEFAULT_PENALTY
    values, vectors = eigh(kernel(rows, rows).astype(np.float32) + 1, driver="evd")
    vectors, inverses = vectors.astype(np.float64), 1 / (values[:, None] + _PENALTIES)
    coef = np.tensordot(vectors, inverses[:, :, None] * (vectors.T @ targets)[:, None], 1)
    errors = (np.square(coef).sum(axis=2) / np.square(np.square(vectors) @ inverses)).sum(axis=0)
    log_prior = -(np.log(_PENALTIES / _DEFAULT_PENALTY) ** 2) / 4
    weights = softmax(log_prior - len(sample) / 2 * errors / errors.min())
    return float(np.exp(weights @ np.log(_PENALTIES)))


def learn_metric(rows: Array, labels: Array) -> Array:
    """Return a square matrix that scales ``rows`` along the directions in which the class changes.

    Each step fits a Laplace kernel model and takes the square root of its average gradient outer
    product, as recursive feature machines do (Radhakrishnan, Beaglehole, Pandit and Belkin, 2024).
    """
    sample = _select_balanced_rows(labels, _MAX_METRIC_ROWS)
    rows = rows[sample].astype(np.float64)
    targets = encode_one_hot(labels[sample], labels.max() + 1)
    rows, targets = rows - rows.mean(axis=0), targets - targets.mean(axis=0)
    metric = np.eye(rows.shape[1]) / np.sqrt(2 * compute_total_variance(rows))
    for _ in range(_METRIC_STEPS):
        scaled = rows @ metric
        distances = np.sqrt(_compute_squared_distances(scaled, scaled))
        kernel = _exponentiate_distances(_LAPLACE_GAMMA, distances.copy())
        coef = solve_positive_definite(kernel + _METRIC_PENALTY * np.eye(len(rows)), targets)
        weights = np.divide(kernel, distances, out=np.zeros_like(kernel), where=distances > 1e-4)
        points, weights = (scaled @ metric.T).astype(np.float32), weights.astype(np.float32)
        outer = np.zeros_like(metric)
        for class_coef in coef.T.astype(np.float32):
            gradients = (weights @ class_coef)[:, None] * points
            gradients -= weights @ (class_coef[:, None] * points)
            outer += gradients.T @ gradients
        values, vectors = eigh(outer / (outer.diagonal().mean() or 1.0), driver="evd")
        metric = vectors * np.sqrt(np.maximum(values, 0) + _METRIC_EIGENVALUE_FLOOR)
        metric /= np.sqrt(2 * compute_total_variance(rows @ metric))
    return metric
