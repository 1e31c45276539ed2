"""Newton steps for weighted ridge regression on dense data with more rows than columns.

Forming the weighted Gram matrix dominates a direct solve, and iterative reweighting changes it
little between solves. So the matrix is reused, and updated only for the rows whose weight has
drifted. The gradient is always exact, so errors do not accumulate, and each step descends.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
from scipy.linalg import LinAlgError, cho_solve, get_blas_funcs

from ssl_bench.solvers.linalg import factor_cholesky, invert_cholesky_factor
from ssl_bench.solvers.outliers import estimate_median_row
from ssl_bench.utils.arrays import Array, iter_row_blocks, sum_arrays

# Below this many operations, a float64 Gram matrix takes about a millisecond, and is not reused.
_MIN_FLOPS_FOR_REUSE = 5e7
# The relative drift of a row's weight at which the Gram matrix is updated for that row. It bounds
# the relative error of one step, and trades the cost of the update against further steps.
_MAX_DRIFT_FLOAT32, _MAX_DRIFT_FLOAT64 = 0.25, 0.03
_TARGET_STEP_ERROR = 0.2  # of a float32 step, relative to its length
# The smallest Cholesky pivot that float32 resolves, relative to its diagonal entry.
MIN_PIVOT = 1e-4
# Below this pivot, the rounding error of a float64 step matters, and only a new gradient shows it.
_MIN_PIVOT_FOR_CORRECTION = 1e-9
_DIAGONAL_SHIFT = 1e-13  # relative; it keeps a rank-deficient float64 Hessian positive definite
# With fewer columns per target, two refinement steps take more operations than an exact update.
_MIN_COLUMNS_PER_TARGET = 12
# Root-mean-square error in the scores at which `solve_exactly` stops. In trials on the capped
# paper's datasets, noise of 1e-7 in each step changed no label, and 1e-5 up to 3% of them.
_SCORE_TOLERANCE = 1e-7
_MAX_REFINEMENTS = 20


@dataclass(frozen=True)
class ScaledDesignMatrix:
    """``rows = [(X - center) / scale, 1] @ whitener.T``, which spans the same models as X."""

    rows: Array  # (n_rows, n_features + 1)
    center: Array
    scale: Array
    whitener: Array | None = None  # lower triangular

    @classmethod
    def from_features(cls, X: Array, exact: bool) -> Self:
        """Scale ``X``, in float64 if ``exact`` is true or ``X`` is small, and else in float32."""
        n_rows, n_features = X.shape
        dtype: Any = np.float32 if _is_large(n_rows, n_features) and not exact else np.float64
        # Dividing by each column's range keeps any unit of X within float32's range.
        center, extent = estimate_median_row(X), np.ptp(X, axis=0).astype(np.float64)
        scale = np.maximum(extent, 1e-6 * extent.max() or 1.0)
        rows = np.ones((n_rows, n_features + 1), dtype)
        for block in iter_row_blocks(n_rows, 64 * n_features):
            np.multiply(X[block] - center, 1 / scale, out=rows[block, :-1], casting="same_kind")
        return cls(rows, center, scale)

    @property
    def is_whitened(self) -> bool:
        return self.whitener is not None

    def whiten_columns(self) -> ScaledDesignMatrix:
        """Return an equivalent matrix whose Gram matrix is conditioned well enough for float32."""
        gram = self.rows.T @ self.rows
        # Any invertible whitener preserves the model, so a large diagonal shift is harmless.
        np.fill_diagonal(gram, np.maximum(gram.diagonal(), 0.25) * (1 + 1e-4 + 1e-6 * len(gram)))
        whitener = invert_cholesky_factor(gram)
        rows = get_blas_funcs("trmm", (gram,))(1.0, whitener, self.rows.T, lower=True).T
        return ScaledDesignMatrix(rows, self.center, self.scale, whitener)

    def apply_whitener(self, columns: Array, transposed: bool = False) -> Array:
        if self.whitener is None:
            return columns
        trmm = get_blas_funcs("trmm", (self.whitener,))
        return trmm(1.0, self.whitener, columns, lower=True, trans_a=transposed)

    @cached_property
    def float32_rows(self) -> Array:
        return self.rows.astype(np.float32, copy=False)

    @cached_property
    def penalties(self) -> Array:
        """The weight of each scaled column's coefficient in ``|W|^2``, relative to the largest."""
        return np.append((self.scale.min() / self.scale) ** 2, 0).astype(self.rows.dtype)

    def compute_penalty_matrix(self, dtype: Any) -> Array:
        """Return ``diag(penalties)`` in the whitened coordinates."""
        assert self.whitener is not None
        root = np.multiply(self.whitener, np.sqrt(self.penalties), dtype=dtype)
        return root @ root.T

    @cached_property
    def penalty_matrix(self) -> Array:
        return self.compute_penalty_matrix(self.rows.dtype)


@dataclass(frozen=True)
class FactoredHessian:
    """The Cholesky-factored Hessian for ``weights``, which may lag the regression's weights."""

    design: ScaledDesignMatrix
    weights: Array
    lam: float  # in the units of `ScaledDesignMatrix.penalties`
    gram: Array  # upper triangle of the Gram matrix for `weights`
    factor: Array
    min_pivot: float  # relative to its diagonal entry

    @classmethod
    def from_weights(
        cls, design: ScaledDesignMatrix, weights: Array, lam: float, dtype: Any
    ) -> Self:
        """Form and factor the Hessian. Raises LinAlgError if ``dtype`` cannot resolve it."""
        gram = np.zeros((design.rows.shape[1],) * 2, dtype)
        _add_weighted_gram(gram, design.rows, weights)
        return cls(design, weights, lam, gram, *_factor_hessian(design, gram, lam))

    def update_weights(self, weights: Array, lam: float, n_targets: int) -> FactoredHessian:
        """Return a Hessian whose weights are within the allowed drift of ``weights``."""
        design, n_active = self.design, np.count_nonzero(weights)
        if lam == self.lam and np.array_equal(weights, self.weights):
            return self
        if not _is_large(len(weights), len(design.scale)):
            return self.from_weights(design, weights, lam, design.rows.dtype)
        if design.rows.dtype == np.float32:
            # The errors of single rows average out better with more rows per column.
            averaging = (n_active / len(self.gram)) ** 0.5
            max_drift = min(_TARGET_STEP_ERROR * averaging, _MAX_DRIFT_FLOAT32)
            growth = _estimate_median_ratio(weights, self.weights)
            allowed = max_drift * (self.weights * growth)
        else:
            is_refinement_cheap = _MIN_COLUMNS_PER_TARGET * n_targets < len(self.gram)
            max_drift, growth = _MAX_DRIFT_FLOAT64 * is_refinement_cheap, 1.0
            # Rows of extreme weight are kept exact, since float32 could not correct for them.
            allowed = max_drift * np.minimum(self.weights, 10 * np.median(weights[weights > 0]))
        rescaled = self.weights * growth
        is_stale = np.abs(weights - rescaled) > allowed
        if not is_stale.any() and lam == self.lam and abs(growth - 1) < max_drift / 4:
            return self
        # Subtracting rows that outweigh the remaining ones would leave mostly rounding error.
        if is_stale.sum() > 0.8 * n_active or rescaled @ is_stale > 10 * weights.sum():
            return self.from_weights(design, weights, lam, design.rows.dtype)
        gram = self.gram * growth
        _add_weighted_gram(gram, design.rows, np.where(is_stale, weights - rescaled, 0))
        updated = np.where(is_stale, weights, rescaled)
        return FactoredHessian(design, updated, lam, gram, *_factor_hessian(design, gram, lam))

    def take_step(
        self, start: NewtonIterate | None, weights: Array, targets: Array
    ) -> NewtonIterate:
        """Take one Newton step from ``start``, or from zero, toward the fit for ``weights``."""
        design, dtype = self.design, self.design.rows.dtype
        residuals = np.subtract(targets, start.scores if start else 0, dtype=dtype)
        residuals *= weights.astype(dtype)[:, None]
        # Summing in short blocks keeps float32 accurate.
        blocks = iter_row_blocks(len(residuals), len(self.gram) // 4)
        descent = sum_arrays(residuals[block].T @ design.rows[block] for block in blocks).T
        if start:
            penalties = (self.lam * design.penalties)[:, None]
            descent -= design.apply_whitener(penalties * start.scaled_coef)
        solution = np.add(self._solve(descent), start.solution if start else 0, dtype=dtype)
        scaled_coef = design.apply_whitener(solution, transposed=True)
        return NewtonIterate(self, solution, scaled_coef, design.rows @ solution)

    def solve_exactly(
        self, start: NewtonIterate | None, weights: Array, targets: Array
    ) -> NewtonIterate:
        """Refine a float64 step until the scores' estimated error is below ``_SCORE_TOLERANCE``."""
        previous, iterate = start, self.take_step(start, weights, targets)
        length = _compute_rms(iterate.scores - (start.scores if start else 0))
        # The ratio of successive steps' lengths: an estimate until it can be measured.
        contraction = min(_DIAGONAL_SHIFT / self.min_pivot * 10, 1.0)
        if not np.array_equal(weights, self.weights):
            contraction += _MAX_DRIFT_FLOAT64
        for _ in range(_MAX_REFINEMENTS):
            if length * contraction < _SCORE_TOLERANCE:
                break
            if previous and self.min_pivot > _MIN_PIVOT_FOR_CORRECTION:
                previous, iterate = iterate, self._correct_step(previous, iterate, weights)
            else:
                previous, iterate = iterate, self.take_step(iterate, weights, targets)
            length, previous_length = _compute_rms(iterate.scores - previous.scores), length
            if (contraction := length / previous_length) > 0.9:  # only rounding error remains
                break
        return iterate

    def _correct_step(
        self, start: NewtonIterate, end: NewtonIterate, weights: Array
    ) -> NewtonIterate:
        """Take the step that follows the one from ``start`` to ``end``.

        The remaining gradient is that step times the error of this Hessian: its drifted weights and
        its diagonal shift. It is so small that float32 products, at a third of the time, suffice.
        """
        rows, shift = self.design.float32_rows, _DIAGONAL_SHIFT * self.gram.diagonal()[:, None]
        residuals = (end.scores - start.scores) * (self.weights - weights)[:, None]
        descent = (residuals.astype(np.float32).T @ rows).T + shift * (
            end.solution - start.solution
        )
        step = self._solve(descent)
        solution = end.solution + step
        return NewtonIterate(self, solution, solution, end.scores + rows @ step.astype(np.float32))

    def _solve(self, rhs: Array) -> Array:
        return cho_solve((self.factor, True), rhs, overwrite_b=True, check_finite=False)


@dataclass(frozen=True)
class NewtonIterate:
    """A linear model, with the Hessian of the step that produced it."""

    hessian: FactoredHessian
    solution: Array  # coefficients of `ScaledDesignMatrix.rows`
    scaled_coef: Array  # coefficients of [(X - center) / scale, 1]
    scores: Array

    def compute_coefficients(self) -> tuple[Array, Array]:
        """Return the coefficients (n_features, n_targets) and the intercepts, in the units of X."""
        design = self.hessian.design
        coef = self.scaled_coef[:-1] / design.scale[:, None]
        return coef, self.scaled_coef[-1] - design.center @ coef


def _is_large(n_rows: int, n_features: int) -> bool:
    return n_rows * n_features**2 > _MIN_FLOPS_FOR_REUSE


def _compute_rms(values: Array) -> float:
    return float(np.sqrt(np.vdot(values, values) / values.size))


def _estimate_median_ratio(numerators: Array, denominators: Array) -> float:
    """Return the median ratio of the nonzero pairs in a sample of about 256, or else 1."""
    sample = slice(None, None, 1 + len(numerators) // 256)
    numerators, denominators = numerators[sample], denominators[sample]
    is_nonzero = numerators * denominators > 0
    ratios = np.sort(numerators[is_nonzero] / denominators[is_nonzero])
    return float(ratios[len(ratios) // 2]) if len(ratios) else 1.0


def _factor_hessian(design: ScaledDesignMatrix, gram: Array, lam: float) -> tuple[Array, float]:
    """Return the Cholesky factor of ``gram`` plus the penalty, and its smallest relative pivot."""
    if design.whitener is None:
        hessian = gram.copy()
        diagonal = gram.diagonal() + lam * design.penalties
    else:
        is_cached = gram.dtype == design.rows.dtype
        penalty = design.penalty_matrix if is_cached else design.compute_penalty_matrix(gram.dtype)
        hessian = lam * penalty
        hessian += gram
        diagonal = hessian.diagonal().copy()
    is_float32 = gram.dtype == np.float32
    np.fill_diagonal(hessian, diagonal if is_float32 else diagonal * (1 + _DIAGONAL_SHIFT))
    factor = factor_cholesky(hessian)
    min_pivot = float((factor.diagonal() ** 2 / diagonal).min())
    if is_float32 and not min_pivot > MIN_PIVOT:
        raise LinAlgError("the ridge system is too ill-conditioned for float32")
    return factor, min_pivot


def _add_weighted_gram(gram: Array, rows: Array, weights: Array) -> None:
    """Add ``rows' diag(weights) rows`` to the upper triangle of ``gram``, for either sign."""
    syrk = get_blas_funcs("syrk", (gram,))
    for sign in (1.0, -1.0):
        indices = np.flatnonzero(sign * weights > 0)
        for block in iter_row_blocks(len(indices), 8 * min(len(gram), 512)):
            scaled = rows.take(indices[block], axis=0).astype(gram.dtype, copy=False)
            scaled *= np.sqrt(sign * weights[indices[block]]).astype(gram.dtype)[:, None]
            syrk(sign, scaled.T, beta=1.0, c=gram.T, lower=True, overwrite_c=True)
