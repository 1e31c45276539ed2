"""The transductive SVM of Sindhwani and Keerthi (2006), for all one-vs-rest problems at once.

    minimize over w, b and the unlabeled rows' signs y:
        |w|^2 / 2 + sum_i cost_i max(0, 1 - y_i (x_i w + b))^2

The fraction of positive signs among the unlabeled rows is constrained to that of the labeled rows.
"""

from typing import NamedTuple

import numpy as np

from ssl_bench.solvers.linalg import solve_conjugate_gradients
from ssl_bench.solvers.linear.coupled_ridge import CenteredDesignMatrix
from ssl_bench.solvers.linear.ridge import RidgeFit
from ssl_bench.utils.arrays import UNLABELED, Array, Matrix, encode_one_hot

# Annealing: the unlabeled rows' cost doubles at each stage, as a fraction of its final value.
_COST_FRACTIONS = np.geomspace(1e-3, 1, 11)
# Every stage but the last only initializes the next, so it is solved coarsely.
_STAGE_TOL, _STAGE_MAX_ITER = 1e-3, 5
_CG_TOL, _CG_MAX_ITER = 0.1, 10  # of the truncated Newton direction


class TSVMSolution(NamedTuple):
    fit: RidgeFit
    signs: Array  # (n_rows, n_machines)
    n_iter: int
    converged: bool
    objective_history: Array  # of the last annealing stage, summed over the machines


def solve_tsvm(
    X: Matrix, labels: Array, cost: float, unlabeled_weight: float, tol: float, max_iter: int
) -> TSVMSolution:
    """Fit one machine per class, or one for two classes. ``X`` should have unit total variance.

    ``cost`` is that of one labeled row. The unlabeled rows' total cost is ``unlabeled_weight``
    times the labeled rows'.
    """
    is_unlabeled, signs = labels == UNLABELED, 2 * encode_one_hot(labels, labels.max() + 1) - 1
    signs = signs[:, 1:] if signs.shape[1] == 2 else signs
    n_unlabeled = np.count_nonzero(is_unlabeled)
    n_labeled, labeled_signs = len(labels) - n_unlabeled, signs[~is_unlabeled]
    supervised = _SquaredHingeSVM(X[~is_unlabeled], signs.shape[1])
    n_iter, converged = supervised.minimize(labeled_signs, np.full(n_labeled, cost), tol, max_iter)
    svm = _SquaredHingeSVM(X, signs.shape[1])
    svm.set_model(supervised.make_fit())
    if n_unlabeled and unlabeled_weight:
        positive_fractions = np.mean(labeled_signs > 0, axis=0)
        n_positive = np.maximum(np.rint(positive_fractions * n_unlabeled), 1).astype(int)
        final_cost = cost * unlabeled_weight * n_labeled / n_unlabeled
        for fraction in _COST_FRACTIONS:
            costs = np.where(is_unlabeled, fraction * final_cost, cost)
            stopping = (tol, max_iter) if fraction == 1 else (_STAGE_TOL, _STAGE_MAX_ITER)
            n_steps, converged = svm.minimize(signs, costs, *stopping, is_unlabeled, n_positive)
            n_iter += n_steps
    history = svm.objective_history or supervised.objective_history
    return TSVMSolution(svm.make_fit(), signs, n_iter, converged, np.array(history))


class _SquaredHingeSVM:
    """Linear machines with the squared hinge loss, optimized by truncated Newton steps."""

    def __init__(self, X: Matrix, n_machines: int) -> None:
        self._design = CenteredDesignMatrix(X)
        self._theta = np.zeros((X.shape[1] + 1, n_machines))
        self._scores = np.zeros((X.shape[0], n_machines))
        self._penalty = np.append(np.ones(X.shape[1]), 0)[:, None]
        self.objective_history: list[float] = []  # of the last call of `minimize`

    def make_fit(self) -> RidgeFit:
        return self._design.make_fit(self._theta)

    def set_model(self, fit: RidgeFit) -> None:
        self._theta = np.vstack([fit.coef, fit.intercept + self._design.mean @ fit.coef])
        self._scores = self._design.multiply(self._theta)

    def minimize(
        self,
        signs: Array,
        costs: Array,
        tol: float,
        max_iter: int,
        is_unlabeled: Array | None = None,
        n_positive: Array | None = None,
    ) -> tuple[int, bool]:
        """Alternate Newton steps with updates of the unlabeled rows' ``signs``, in place.

        Returns the number of steps, and whether the objective's relative decrease fell to ``tol``.
        """
        previous, self.objective_history = np.inf, []
        for n_iter in range(max_iter + 1):
            if is_unlabeled is not None and n_positive is not None:
                signs[is_unlabeled] = _assign_signs(self._scores[is_unlabeled], n_positive)
            slack = np.maximum(1 - signs * self._scores, 0)
            objective = np.sum(self._theta[:-1] ** 2) / 2 + np.sum(costs @ slack**2)
            self.objective_history.append(objective)
            if previous - objective <= tol * objective or n_iter == max_iter:
                break
            self._take_step(signs, 2 * costs[:, None], slack)
            previous = objective
        return n_iter, bool(previous - objective <= tol * objective)

    def _take_step(self, signs: Array, costs: Array, slack: Array) -> None:
        design, penalty, curvature = self._design, self._penalty, costs * (slack > 0)
        # Preconditions the intercept column, whose mean square equals all the others' together.
        scale = np.where(penalty, 1, 0.2)

        def multiply(theta: Array) -> Array:
            product = design.multiply_transposed(curvature * design.multiply(scale * theta))
            return scale * product + penalty * theta

        descent = design.multiply_transposed(costs * signs * slack) - penalty * self._theta
        step, _ = solve_conjugate_gradients(multiply, scale * descent, _CG_TOL, _CG_MAX_ITER)
        step *= scale
        change = design.multiply(step)
        length = self._search_line(step[:-1], signs * change, 1 - signs * self._scores, costs)
        self._theta += length * step
        self._scores += length * change

    def _search_line(self, step: Array, margin_gain: Array, slack: Array, costs: Array) -> Array:
        """Return each machine's step length, by Newton's method on its piecewise quadratic loss."""
        penalty_slope = np.sum(step * self._theta[:-1], axis=0)
        penalty_curvature = np.sum(step**2, axis=0)
        length, weighted_gain = np.ones(step.shape[1]), costs * margin_gain
        for _ in range(10):
            active_gain = weighted_gain * (slack > length * margin_gain)
            descent = np.einsum("ij,ij->j", active_gain, slack) - penalty_slope
            curvature = np.einsum("ij,ij->j", active_gain, margin_gain) + penalty_curvature
            length, previous = np.maximum(descent, 0) / np.maximum(curvature, 1e-300), length
            if np.allclose(length, previous, rtol=0.01):
                break
        return length


def _assign_signs(scores: Array, n_positive: Array) -> Array:
    """Make each machine's ``n_positive`` highest scores positive: the limit of pair switching."""
    columns = np.ascontiguousarray(scores.T)
    thresholds = [
        np.partition(column, -count)[-count]
        for column, count in zip(columns, n_positive, strict=True)
    ]
    return np.where(scores >= thresholds, 1.0, -1.0)
