"""Weighted ridge regression, solved repeatedly on the same rows.

    minimize over W, b:  sum_i v_i |x_i W + b - t_i|^2 + lam |W|^2

Each solve uses the cheapest of three equivalent forms: the primal system over the features, the
dual system over the rows with nonzero weight, or conjugate gradients when both are too large.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse
from scipy.linalg import LinAlgError

from ssl_bench.solvers.linalg import (
    compute_leave_one_out_residuals,
    solve_conjugate_gradients,
    solve_positive_definite,
)
from ssl_bench.solvers.linear.ridge_newton import (
    MIN_PIVOT,
    FactoredHessian,
    NewtonIterate,
    ScaledDesignMatrix,
)
from ssl_bench.utils.arrays import (
    UNLABELED,
    Array,
    Matrix,
    compute_column_means,
    compute_total_variance,
    compute_within_class_ranks,
    encode_one_hot,
    iter_row_blocks,
    to_dense,
)
from ssl_bench.utils.memoization import compute_fingerprint, memoize

# The largest order of a system that is factored: 200 MB in float64 for dense X. Products with a
# sparse X are cheap, so conjugate gradients win sooner.
_MAX_DENSE_ORDER, _MAX_SPARSE_ORDER = 5000, 1000
# Tolerances of conjugate gradients, relative to the initial gradient. A warm start is followed by
# further solves, which correct its error.
_CG_EXACT_TOL, _CG_TOL, _CG_WARM_START_TOL = 1e-10, 1e-6, 0.1
# The weighted sum of the scaled columns' squared means above which float32 cannot center them.
_MAX_FLOAT32_OFFSET = 1e4
# Added to the Jacobi preconditioner, as a multiple of lam, so that it does not amplify rare words.
_PRECONDITIONER_SHIFT = 3
# Bounds the cubic cost of leave-one-out validation at a few milliseconds.
_MAX_VALIDATION_ROWS = 400
BASELINE_LAM = 0.3  # times the total variance of X: the penalty of the `ridge` method


@dataclass(frozen=True)
class RidgeFit:
    coef: Array  # (n_features, n_targets)
    intercept: Array
    scores: Array  # X @ coef + intercept, for every row
    iterate: NewtonIterate | None = None  # the primal solver's warm start

    def predict_scores(self, X: Matrix) -> Array:
        return X @ self.coef + self.intercept


class WeightedRidge:
    """Ridge regressions on the rows ``X``, which is never modified or densified.

    With ``exact``, every solve is in float64 and converges, whether it is warm-started or not.
    """

    def __init__(self, X: Matrix, exact: bool = False) -> None:
        self.X, self.exact = X, exact
        self._max_order = _MAX_SPARSE_ORDER if sparse.issparse(X) else _MAX_DENSE_ORDER

    @cached_property
    def fingerprint(self) -> str:
        return compute_fingerprint(self.X, self.exact)

    def solve(
        self, weights: Array, targets: Array, lam: float, start: RidgeFit | None = None
    ) -> RidgeFit:
        """Fit ``targets`` (n_rows, n_targets) with the row ``weights`` (n_rows,).

        ``start`` is the previous fit of an iterative method, and makes the solve several times
        faster. Unless ``exact`` is set, the error is then a few percent of the step.
        """
        (n_rows, n_features), active = self.X.shape, np.flatnonzero(weights)
        if self._prefers_dual(len(active), weights.sum(), lam):
            is_repeated = start is not None or n_rows <= n_features
            caches_kernel = is_repeated and n_rows <= min(self._max_order, 3 * len(active))
            return self._solve_dual(active, weights[active], targets[active], lam, caches_kernel)
        if min(n_rows, n_features) > self._max_order:
            tol = _CG_EXACT_TOL if self.exact else _CG_WARM_START_TOL if start else _CG_TOL
            coef = start.coef if start else None
            return self._make_fit(*_solve_iteratively(self.X, weights, targets, lam, coef, tol))
        if sparse.issparse(self.X):
            return self._solve_sparse_primal(weights, targets, lam)
        return self._solve_dense_primal(weights, targets, lam, start)

    def _prefers_dual(self, n_active: int, total_weight: float, lam: float) -> bool:
        """The dual is cheaper for few rows, and more stable when only ``lam`` makes the primal
        system nonsingular."""
        n_rows, n_features = self.X.shape
        if self.exact:  # a float64 primal step costs as much as a dual system of this order
            return n_active <= min(self._max_order, 1.3 * n_features)
        return n_active <= min(self._max_order, n_features) and (
            n_rows <= n_features
            or n_active <= 0.45 * n_features
            or lam < 3 * MIN_PIVOT * total_weight * self._column_variance
        )

    @cached_property
    def _mean(self) -> Array:
        return compute_column_means(self.X)

    @cached_property
    def _column_variance(self) -> float:
        return compute_total_variance(self.X[:: 1 + self.X.shape[0] // 64]) / self.X.shape[1]

    def _make_fit(self, coef: Array, intercept: Array) -> RidgeFit:
        if sparse.issparse(self.X) or self.X.dtype == np.float64:
            return RidgeFit(coef, intercept, self.X @ coef + intercept)
        # One product with float64 coefficients would copy all of a float32 X.
        products = [self.X[block] @ coef for block in iter_row_blocks(*self.X.shape)]
        return RidgeFit(coef, intercept, np.concatenate(products) + intercept)

    def _center_rows(self, indices: Array | slice) -> Matrix:
        """Centering improves precision and only moves the intercept, so sparse rows skip it."""
        rows = self.X[indices]
        return rows.astype(np.float64) if sparse.issparse(rows) else rows - self._mean

    @cached_property
    def _rows_and_kernel(self) -> tuple[Matrix, Array]:
        return _compute_linear_kernel(self)

    def _solve_dual(
        self, active: Array, weights: Array, targets: Array, lam: float, caches_kernel: bool
    ) -> RidgeFit:
        if caches_kernel:
            rows, kernel = self._rows_and_kernel
            rows, system = rows[active], kernel.take(active, axis=0).take(active, axis=1)
        else:
            rows = self._center_rows(active)
            system = to_dense(rows @ rows.T)
        largest = system.diagonal().max()
        # The dual coefficients sum to zero, so adding a constant to the kernel changes nothing,
        # except that it removes the null direction that centering creates.
        system += largest / len(active)
        # The lower bound keeps duplicate rows with large weights from making the system singular.
        np.fill_diagonal(system, system.diagonal() + np.maximum(lam / weights, 1e-13 * largest))
        solved = solve_positive_definite(system, np.column_stack([targets, np.ones(len(active))]))
        intercept = solved[:, :-1].sum(axis=0) / solved[:, -1].sum()
        coef = rows.T @ (solved[:, :-1] - np.outer(solved[:, -1], intercept))
        return self._make_fit(coef, intercept - (0 if sparse.issparse(rows) else self._mean @ coef))

    def _solve_sparse_primal(self, weights: Array, targets: Array, lam: float) -> RidgeFit:
        weighted = (sparse.diags_array(weights) @ self.X).T
        mean, target_mean = weighted.sum(axis=1) / weights.sum(), weights @ targets / weights.sum()
        system = to_dense(weighted @ self.X) - weights.sum() * np.outer(mean, mean)
        np.fill_diagonal(system, system.diagonal() * (1 + 1e-12) + lam)
        coef = solve_positive_definite(system, weighted @ (targets - target_mean))
        return self._make_fit(coef, target_mean - mean @ coef)

    @cached_property
    def _design(self) -> ScaledDesignMatrix:
        return _build_design_matrix(self)

    def _solve_dense_primal(
        self, weights: Array, targets: Array, lam: float, start: RidgeFit | None
    ) -> RidgeFit:
        iterate = start.iterate if start else None
        lam = min(lam / float(self._design.scale.min()) ** 2, 1e30)  # finite in float32
        previous = iterate.hessian if iterate else None
        hessian = self._build_hessian(weights, lam, targets.shape[1], previous)
        if self.exact:
            iterate = hessian.solve_exactly(iterate, weights, targets)
        else:
            if start is None or (
                iterate and iterate.hessian.design.is_whitened != hessian.design.is_whitened
            ):  # the second step removes the rounding error of the first
                iterate = hessian.take_step(None, weights, targets)
            iterate = hessian.take_step(iterate, weights, targets)
        return RidgeFit(*iterate.compute_coefficients(), iterate.scores, iterate)

    def _build_hessian(
        self, weights: Array, lam: float, n_targets: int, previous: FactoredHessian | None
    ) -> FactoredHessian:
        """Return the cheapest Hessian that can be factored: unwhitened, whitened, or in float64."""
        design = previous.design if previous else self._design
        dtype = design.rows.dtype
        with suppress(LinAlgError):
            if previous:
                return previous.update_weights(weights, lam, n_targets)
            return FactoredHessian.from_weights(design, weights, lam, dtype)
        if not design.is_whitened and not self.exact:
            design = _build_whitened_design_matrix(self)
            with suppress(LinAlgError):
                return FactoredHessian.from_weights(design, weights, lam, dtype)
        return FactoredHessian.from_weights(design, weights, lam, np.float64)


@memoize
def _compute_linear_kernel(ridge: WeightedRidge) -> tuple[Matrix, Array]:
    rows = ridge._center_rows(slice(None))
    return rows, to_dense(rows @ rows.T)


@memoize
def _build_design_matrix(ridge: WeightedRidge) -> ScaledDesignMatrix:
    return ScaledDesignMatrix.from_features(to_dense(ridge.X), ridge.exact)


@memoize
def _build_whitened_design_matrix(ridge: WeightedRidge) -> ScaledDesignMatrix:
    return ridge._design.whiten_columns()


def _solve_iteratively(
    X: Matrix, weights: Array, targets: Array, lam: float, start: Array | None, tol: float
) -> tuple[Array, Array]:
    """Return the coefficients and intercepts, by conjugate gradients from ``start`` or zero."""
    if 2 * len(active := np.flatnonzero(weights)) < len(weights):
        X, weights, targets = X[active], weights[active], targets[active]
    fractions = weights / weights.sum()
    mean, target_mean = X.T @ fractions, fractions @ targets
    multiply = _make_normal_operator(X, weights, mean, lam)
    coef = np.zeros((X.shape[1], targets.shape[1])) if start is None else start
    # Jacobi preconditioning: a table's few numeric columns would otherwise dominate its many words.
    variances = np.maximum(_sum_weighted_squares(X, weights) - weights.sum() * mean**2, 0)
    scale = (variances + _PRECONDITIONER_SHIFT * lam)[:, None] ** -0.5
    rhs = scale * (X.T @ (weights[:, None] * (targets - target_mean)) - multiply(coef))
    scaled_mean = mean * scale[:, 0]
    if (
        tol >= _CG_WARM_START_TOL
        and sparse.issparse(X)
        and weights.sum() * scaled_mean @ scaled_mean < _MAX_FLOAT32_OFFSET
    ):
        operands = X @ sparse.diags_array(scale[:, 0]), weights, scaled_mean, lam * scale**2
        multiply_scaled = _make_normal_operator(*(part.astype(np.float32) for part in operands))
        step = solve_conjugate_gradients(multiply_scaled, rhs.astype(np.float32), tol)[0]
    else:
        step = solve_conjugate_gradients(lambda v: scale * multiply(scale * v), rhs, tol)[0]
    coef = coef + scale * step
    return coef, target_mean - mean @ coef


def _make_normal_operator(
    X: Matrix, weights: Array, mean: Array, penalty: float | Array
) -> Callable[[Array], Array]:
    """Return the product with the centered, penalized Gram matrix, which is not formed."""
    return lambda coef: X.T @ (weights[:, None] * (X @ coef - mean @ coef)) + penalty * coef


def _sum_weighted_squares(X: Matrix, weights: Array) -> Array:
    if isinstance(X, sparse.csr_array):
        return weights @ X.power(2)
    return np.einsum("i,ij,ij->j", weights, X, X)


def cross_validate_ridge(X: Matrix, labels: Array, lam: float) -> tuple[Array, Array]:
    """Run leave-one-out validation of ridge regression on a stratified sample of the labeled rows.

    Returns the sample's indices into ``X``, and whether each row's label is predicted correctly.
    """
    indices = np.flatnonzero(labels != UNLABELED)
    y_labeled, class_counts = labels[indices], np.bincount(labels[indices])
    max_counts = np.maximum(_MAX_VALIDATION_ROWS * class_counts / len(indices), 3)
    indices = indices[compute_within_class_ranks(y_labeled) < max_counts[y_labeled]]
    rows = X[indices].astype(np.float64)
    if isinstance(rows, np.ndarray):
        rows -= rows.mean(axis=0)
    system = to_dense(rows @ rows.T)
    trace = system.trace() + lam
    system += trace  # a large constant feature approximates the unpenalized intercept
    np.fill_diagonal(system, system.diagonal() + max(lam, 1e-10 * trace))
    targets = encode_one_hot(labels[indices], len(class_counts))
    scores = targets - compute_leave_one_out_residuals(system, targets)
    return indices, scores.argmax(axis=1) == labels[indices]


def compute_mcnemar_statistic(is_first_correct: Array, is_second_correct: Array) -> float:
    """Return the first model's lead in correct predictions of the same rows, in standard errors."""
    gains = is_first_correct.astype(int) - is_second_correct
    return float(gains.sum() / np.sqrt(np.count_nonzero(gains) or 1))
