"""Algorithm 1 of Zhang et al. (2019): capped l2,p-norm regression with unknown labels.

    minimize over W, b and one-hot Y_u:  sum_i min(|x_i W + b - y_i|^p, eps) + lam |W|^2

The label step has positive feedback: a class that loses rows is fitted less well, and loses more.
``keep_classes`` selects our variant, which bounds each class's size from below and stops early.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from ssl_bench.solvers.linear.min_class_sizes import find_min_size_offsets
from ssl_bench.solvers.linear.ridge import RidgeFit, WeightedRidge, cross_validate_ridge
from ssl_bench.utils.arrays import UNLABELED, Array, Matrix, encode_one_hot
from ssl_bench.utils.memoization import compute_fingerprint, memoize, memoize_recent
from ssl_bench.utils.validation import UndefinedSettingError

type StopReason = Literal["converged", "max_iter", "drift"]

# For p < 2, eq. 19's weight diverges as a residual vanishes, as some do for p <= 1. These bound it,
# relative to the weight of a unit residual, at about the inverse square root of the precision.
_MAX_WEIGHT_FLOAT64, _MAX_WEIGHT_FLOAT32 = 1e8, 1e4


@dataclass(frozen=True)
class CappedSolution:
    fit: RidgeFit
    offsets: Array  # added to the scores before the unlabeled rows are assigned
    weights: Array
    objective_history: Array  # at the start, and after each accepted iteration
    n_iter: int
    stop_reason: StopReason


@dataclass(frozen=True)
class _Problem:
    ridge: WeightedRidge
    labels: Array
    lam: float
    keep_classes: bool

    @cached_property
    def fingerprint(self) -> str:
        return compute_fingerprint(self.ridge, self.labels, self.lam, self.keep_classes)

    @cached_property
    def unlabeled_indices(self) -> Array:
        return np.flatnonzero(self.labels == UNLABELED)

    @cached_property
    def label_counts(self) -> Array:
        return np.bincount(self.labels[self.labels != UNLABELED])


@dataclass(frozen=True)
class _Iterate:
    fit: RidgeFit
    min_sizes: Array  # of each class among the unlabeled rows; zero in Algorithm 1
    offsets: Array
    assigned: Array  # eq. 17 for the unlabeled rows, and the given labels
    squared_residuals: Array

    @cached_property
    def fingerprint(self) -> str:
        hessian_weights = self.fit.iterate.hessian.weights if self.fit.iterate else None
        return compute_fingerprint(self.squared_residuals, self.assigned, hessian_weights)


class _DriftDetector:
    """Detects the first of a sequence of iterates that moves away from the given labels."""

    def __init__(self, problem: _Problem, start: _Iterate) -> None:
        self._labels, self._label_counts = problem.labels, problem.label_counts
        self._indices, is_correct = cross_validate_ridge(problem.ridge.X, self._labels, problem.lam)
        self._min_correct = is_correct.sum()
        self._best_likelihood = self._compute_log_likelihood(start)
        # The log-likelihood's standard deviation over random samples of labels (Wilks' theorem),
        # times the overdispersion, which is large if the labels were not drawn at random.
        degrees_of_freedom = len(self._label_counts) - 1
        dispersion = max(-2 * self._best_likelihood / degrees_of_freedom, 1)
        self._tolerance = dispersion * np.sqrt(degrees_of_freedom / 2)
        self._assigned, self._n_changed = start.assigned, len(self._labels)

    def has_drifted(self, iterate: _Iterate) -> bool:
        """Record the next iterate, and return whether any of these holds.

        - It fits fewer labels than the initial model predicts in leave-one-out validation.
        - Its class sizes explain the label counts significantly worse than an earlier iterate's.
        - It reassigns more rows than the previous iterate did, which a converging one does not.
        """
        predicted = (iterate.fit.scores[self._indices] + iterate.offsets).argmax(axis=1)
        likelihood = self._compute_log_likelihood(iterate)
        n_changed = int(np.count_nonzero(iterate.assigned != self._assigned))
        has_drifted = (
            np.sum(predicted == self._labels[self._indices]) < self._min_correct
            or likelihood < self._best_likelihood - self._tolerance
            or n_changed > self._n_changed
        )
        self._best_likelihood = max(self._best_likelihood, likelihood)
        self._assigned, self._n_changed = iterate.assigned, n_changed
        return bool(has_drifted)

    def _compute_log_likelihood(self, iterate: _Iterate) -> float:
        """Return that of the label counts under the iterate's class sizes, minus its maximum."""
        counts, sizes = self._label_counts, np.bincount(iterate.assigned)
        return float(counts @ np.log(sizes / sizes.sum() * counts.sum() / counts))


def solve_capped(
    X: Matrix,
    labels: Array,
    *,
    p: float,
    eps: float,
    lam: float,
    keep_classes: bool,
    max_iter: int,
    tol: float,
) -> CappedSolution:
    """Iterate until the objective's relative decrease is at most ``tol``.

    Raises UndefinedSettingError if Algorithm 1 reaches a step in which no row has weight.
    """
    problem = _Problem(WeightedRidge(X, exact=not keep_classes), labels, lam, keep_classes)
    current = _initialize_model(problem)
    detector = _DriftDetector(problem, current) if keep_classes else None
    objective, weights = _evaluate_iterate(problem, current, p, eps)
    history, n_iter, is_uncapped = [objective], 0, True
    stop_reason: StopReason = "max_iter"
    while stop_reason == "max_iter" and n_iter < max_iter:
        if not weights.any():
            raise UndefinedSettingError(
                f"Algorithm 1 is undefined at p={p:g}, eps={eps:g} and lam={lam:g}: every row's "
                "loss exceeds eps, so no row has weight. Increase eps."
            )
        n_iter += 1
        # Settings that differ only in eps take the same steps until a row is capped.
        is_uncapped = is_uncapped and bool(weights.all())
        candidate = (_take_memoized_step if is_uncapped else _take_step)(problem, current, weights)
        if detector and detector.has_drifted(candidate):
            stop_reason = "drift"
            break
        objective, candidate_weights = _evaluate_iterate(problem, candidate, p, eps)
        if history[-1] - objective <= tol * history[-1]:
            stop_reason = "converged"
        if objective <= history[-1]:  # only rounding or the variant's constraints can increase it
            current, weights = candidate, candidate_weights
            history.append(objective)
    return CappedSolution(
        current.fit, current.offsets, weights, np.array(history), n_iter, stop_reason
    )


def _evaluate_iterate(
    problem: _Problem, iterate: _Iterate, p: float, eps: float
) -> tuple[float, Array]:
    """Return the objective, and the weights of the next regression."""
    max_weight = _MAX_WEIGHT_FLOAT64 if problem.ridge.exact else _MAX_WEIGHT_FLOAT32
    losses, weights = _compute_losses(iterate.squared_residuals, p, max_weight)
    is_active = losses <= eps
    if problem.keep_classes:
        is_active |= _select_exempt_rows(losses, is_active, iterate)
    penalty = problem.lam * np.vdot(*[iterate.fit.coef.T] * 2)
    return float(np.where(is_active, losses, eps).sum() + penalty), is_active * weights


def _compute_losses(squared_residuals: Array, p: float, max_weight: float) -> tuple[Array, Array]:
    """Return each row's uncapped loss ``|r|^p``, and its derivative by ``|r|^2`` (eq. 19).

    Below the residual at which the weight reaches its bound, the loss continues along its tangent
    in ``|r|^2``. The weight is then still the derivative, so no step increases the objective.
    """
    if p == 2:
        return squared_residuals, np.ones(len(squared_residuals))
    bounded = np.maximum(squared_residuals, max(max_weight ** (2 / (p - 2)), 1e-200))
    losses = bounded ** (p / 2)
    weights = p / 2 * losses / bounded
    return losses - weights * (bounded - squared_residuals), weights


def _select_exempt_rows(losses: Array, is_active: Array, iterate: _Iterate) -> Array:
    """Return a mask that exempts each class's best rows from the cap: half its minimum size.

    A class with no weight could never be predicted again, so at least one row is exempt.
    """
    assigned, is_exempt = iterate.assigned, np.zeros(len(losses), bool)
    counts = np.clip(iterate.min_sizes // 2, 1, np.bincount(assigned))
    for k in np.flatnonzero(np.bincount(assigned, is_active) < counts):
        rows = np.flatnonzero(assigned == k)
        is_exempt[rows] = losses[rows] <= np.partition(losses[rows], counts[k] - 1)[counts[k] - 1]
    return is_exempt


@memoize
def _initialize_model(problem: _Problem) -> _Iterate:
    """Eq. 27: ridge regression on the labeled rows."""
    counts, unlabeled = problem.label_counts, problem.unlabeled_indices
    targets = encode_one_hot(problem.labels, len(counts))
    fit = problem.ridge.solve(targets.sum(axis=1), targets, problem.lam)
    min_sizes = np.zeros(len(counts), np.intp)
    if problem.keep_classes:  # half of the smaller of two estimates, as either may be biased
        predicted = np.bincount(fit.scores[unlabeled].argmax(axis=1), minlength=len(counts))
        min_sizes = np.minimum(predicted, counts * len(unlabeled) // counts.sum()) // 2
    return _assign_labels(problem, fit, min_sizes)


def _take_step(problem: _Problem, previous: _Iterate, weights: Array) -> _Iterate:
    targets = np.eye(len(previous.min_sizes), dtype=np.float32).take(previous.assigned, axis=0)
    fit = problem.ridge.solve(weights, targets, problem.lam, start=previous.fit)
    return _assign_labels(problem, fit, previous.min_sizes)


_take_memoized_step = memoize_recent(60)(_take_step)


def _assign_labels(problem: _Problem, fit: RidgeFit, min_sizes: Array) -> _Iterate:
    labels, scores, unlabeled = problem.labels, fit.scores, problem.unlabeled_indices
    offsets, assigned = np.zeros(len(min_sizes)), labels.copy()
    if min_sizes.any():
        offsets, assigned[unlabeled] = find_min_size_offsets(scores[unlabeled], min_sizes)
    else:
        assigned = np.where(labels == UNLABELED, scores.argmax(axis=1), labels)
    return _Iterate(fit, min_sizes, offsets, assigned, compute_squared_residuals(scores, assigned))


def compute_squared_residuals(scores: Array, assigned: Array) -> Array:
    """Return the squared distance from each row of ``scores`` to its class's one-hot vector."""
    residuals = scores.copy()
    residuals.reshape(-1)[np.arange(0, scores.size, scores.shape[1]) + assigned] -= 1
    return np.einsum("ij,ij->i", residuals, residuals).astype(np.float64)
