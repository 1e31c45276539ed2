"""The capped paper's Algorithm 1 in plain float64 NumPy: the reference for tests and benchmarks."""

from typing import NamedTuple

import numpy as np

from ssl_bench.utils.arrays import Array


class ReferenceFit(NamedTuple):
    labels: Array  # of all rows
    W: Array
    b: Array
    n_iter: int


def fit_reference_capped(
    X: Array,
    y: Array,
    p: float,
    eps: float,
    lam: float,
    max_iter: int = 200,
    tol: float = 1e-4,
    max_weight: float = 1e8,
    use_qr: bool = False,
) -> ReferenceFit | None:
    """Return the fit, or None if no row is under the cap, so that eq. 23 divides by zero.

    For p <= 1 the weights diverge, and the normal equations (eq. 26) lose all precision unless
    ``max_weight`` bounds them. ``use_qr`` solves the same regression by a slower, stabler method.
    """
    identity, is_labeled = np.eye(y.max() + 1), y >= 0
    weights, labels, objective = is_labeled.astype(float), np.where(is_labeled, y, 0), np.inf
    min_residual = max(max_weight ** (1 / (p - 2)), 1e-100) if p < 2 else 1e-100
    for n_iter in range(max_iter + 1):  # noqa: B007
        if not weights.any():
            return None
        Y = identity[labels]
        x_mean, y_mean = weights @ X / weights.sum(), weights @ Y / weights.sum()
        W = (_solve_by_qr if use_qr else _solve_eq_26)(X - x_mean, Y - y_mean, weights, lam)
        b = y_mean - x_mean @ W
        scores = X @ W + b
        labels = np.where(is_labeled, y, scores.argmax(axis=1))
        residuals = np.linalg.norm(scores - identity[labels], axis=1)
        bounded = np.maximum(residuals, min_residual)
        weights = p / 2 * bounded ** (p - 2)
        losses = bounded**p - weights * (bounded**2 - residuals**2)
        weights *= losses <= eps
        objective, previous = np.minimum(losses, eps).sum() + lam * np.sum(W**2), objective
        if objective >= (1 - tol) * previous:
            break
    return ReferenceFit(labels, W, b, n_iter)


def _solve_eq_26(X: Array, Y: Array, weights: Array, lam: float) -> Array:
    weighted = X.T * weights
    return np.linalg.solve(weighted @ X + lam * np.eye(X.shape[1]), weighted @ Y)


def _solve_by_qr(X: Array, Y: Array, weights: Array, lam: float) -> Array:
    order = np.argsort(-weights)  # Householder QR is stable if the heaviest rows come first
    n_features, roots = X.shape[1], np.sqrt(weights[order])[:, None]
    penalty = np.sqrt(lam) * np.eye(n_features, n_features + Y.shape[1])
    R = np.linalg.qr(np.vstack([roots * np.hstack([X, Y])[order], penalty]), mode="r")
    return np.linalg.solve(R[:n_features, :n_features], R[:n_features, n_features:])
