"""Adaptive semi-supervised learning: alternate ridge regression with soft label assignment."""

from typing import NamedTuple

import numpy as np

from ssl_bench.solvers.linear.capped import compute_squared_residuals
from ssl_bench.solvers.linear.ridge import RidgeFit, WeightedRidge
from ssl_bench.utils.arrays import UNLABELED, Array, Matrix, encode_one_hot


class ASLSolution(NamedTuple):
    fit: RidgeFit
    objective_history: Array
    converged: bool


def solve_asl(
    X: Matrix, labels: Array, n_classes: int, r: float, lam: float, tol: float, max_iter: int
) -> ASLSolution:
    """Minimize ``sum_ij P_ij^r |x_i W + b - t_j|^2 + lam |W|^2``, from the labeled rows' fit."""
    ridge, is_unlabeled = WeightedRidge(X), labels == UNLABELED
    targets = encode_one_hot(labels, n_classes)
    fit = ridge.solve(targets.sum(axis=1), targets, lam)
    history: list[float] = []
    while True:
        assigned = np.where(is_unlabeled, fit.scores.argmax(axis=1), labels)
        losses = np.maximum(compute_squared_residuals(fit.scores, assigned), 1e-12)
        weights = np.ones(len(labels))
        targets = encode_one_hot(assigned, n_classes, fit.scores.dtype)
        if r > 1:
            weights[is_unlabeled], targets[is_unlabeled], losses[is_unlabeled] = (
                _compute_soft_labels(
                    fit.scores[is_unlabeled], assigned[is_unlabeled], losses[is_unlabeled], r
                )
            )
        history.append(losses.sum() + lam * np.sum(fit.coef**2))
        converged = len(history) > 1 and history[-2] - history[-1] <= tol * history[-2]
        if converged or len(history) > max_iter:
            return ASLSolution(fit, np.array(history), converged)
        fit = ridge.solve(weights, targets, lam, start=fit)


def _compute_soft_labels(
    scores: Array, assigned: Array, min_squares: Array, r: float
) -> tuple[Array, Array, Array]:
    """Return each row's weight, target and loss under its optimal memberships ``P``.

    ``assigned`` is the row's nearest class, and ``min_squares`` its squared distance to that class.
    """
    # Another class's squared distance exceeds the smallest by twice the difference in scores.
    best_scores = scores[np.arange(len(assigned)), assigned, None]
    ratios = np.subtract(best_scores, scores, dtype=np.float64)
    ratios *= 2 / min_squares[:, None]
    ratios += 1
    targets = ratios ** (1 / (1 - r))  # P * normalizers
    normalizers = targets.sum(axis=1)
    targets /= ratios  # (P * normalizers)^r
    totals = targets.sum(axis=1)
    targets /= totals[:, None]
    return totals / normalizers**r, targets, min_squares * normalizers ** (1 - r)
