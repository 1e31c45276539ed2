"""Manifold regularization: regression with a graph smoothness penalty (LapRLS, FME and AEE)."""

from collections.abc import Iterator
from functools import partial
from operator import matmul
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.linalg import lu_factor, lu_solve

from ssl_bench.solvers.graph.laplacian import (
    LaplacianSystem,
    build_dirichlet_system,
    solve_harmonic,
)
from ssl_bench.solvers.kernel_ridge import compute_gaussian_kernel
from ssl_bench.solvers.linalg import solve_positive_definite
from ssl_bench.solvers.linear.coupled_ridge import compute_coupled_gram, solve_coupled_ridge
from ssl_bench.solvers.linear.ridge import RidgeFit, WeightedRidge
from ssl_bench.solvers.outliers import estimate_median_row
from ssl_bench.utils.arrays import UNLABELED, Array, Matrix, encode_one_hot, iter_row_blocks
from ssl_bench.utils.memoization import memoize

_RELATIVE_JITTER = 1e-12  # of the trace: above the rounding error of a float64 Gram matrix


def _build_quadratic_form(affinity: sparse.csr_array, Y: Array, beta: float) -> sparse.csr_array:
    """Return ``M = beta L + diag(is_labeled)``, where ``Y`` is one-hot or 0 in each row."""
    return LaplacianSystem(beta * affinity, Y.sum(axis=1)).build_matrix()


@memoize
def _compute_laprls_gram(X: Matrix, M: sparse.csr_array) -> Array | None:
    return compute_coupled_gram(X, partial(matmul, M))


def solve_linear_laprls(
    X: Matrix, affinity: sparse.csr_array, Y: Array, lam: float, beta: float
) -> tuple[RidgeFit, bool]:
    """Minimize ``|F_l - Y_l|^2 + lam |W|^2 + beta tr(F' L F)`` for ``F = X W + b``.

    Return the fit, and whether it converged.
    """
    M = _build_quadratic_form(affinity, Y, beta)
    return solve_coupled_ridge(X, partial(matmul, M), _compute_laprls_gram(X, M), Y, lam)


def solve_kernel_laprls(
    X: Matrix, affinity: sparse.csr_array, Y: Array, lam: float, beta: float, gamma: float
) -> Array:
    """Return the dual coefficients ``(M K + lam I)^-1 Y``, for ``K = exp(-gamma |x - z|^2)``."""
    M, n_rows = _build_quadratic_form(affinity, Y, beta), X.shape[0]
    system = np.empty((n_rows, n_rows), order="F")  # the only n x n array: LAPACK overwrites it
    for block, kernel_columns in _iter_kernel_blocks(X, X, gamma):
        system[:, block] = M @ kernel_columns
    np.fill_diagonal(system, system.diagonal() + lam)
    return lu_solve(lu_factor(system, overwrite_a=True, check_finite=False), Y, check_finite=False)


def solve_nystroem_laprls(
    X: Matrix,
    affinity: sparse.csr_array,
    Y: Array,
    lam: float,
    beta: float,
    gamma: float,
    landmarks: Matrix,
) -> Array:
    """``solve_kernel_laprls`` for the Nystroem kernel, spanned by the ``landmarks``."""
    K, K_landmarks = (
        np.vstack([columns.T for _, columns in _iter_kernel_blocks(landmarks, rows, gamma)])
        for rows in (X, landmarks)
    )
    system = K.T @ (_build_quadratic_form(affinity, Y, beta) @ K) + lam * K_landmarks
    system += _RELATIVE_JITTER * np.trace(system) * np.eye(len(system))
    return solve_positive_definite(system, K.T @ Y)


def compute_kernel_scores(X: Matrix, dual_coef: Array, gamma: float, queries: Matrix) -> Array:
    """Return ``K(queries, X) @ dual_coef``."""
    return np.vstack([K.T @ dual_coef for _, K in _iter_kernel_blocks(X, queries, gamma)])


def _iter_kernel_blocks(X: Matrix, queries: Matrix, gamma: float) -> Iterator[tuple[slice, Array]]:
    """Yield slices of ``queries``, each with the Gaussian kernel ``K(X, queries[slice])``."""
    if isinstance(X, np.ndarray) and isinstance(queries, np.ndarray):
        center = estimate_median_row(X)  # an offset would cancel the digits of the distances
        X, queries = X - center, queries - center
    X, queries = X.astype(np.float64, copy=False), queries.astype(np.float64, copy=False)
    for block in iter_row_blocks(queries.shape[0], X.shape[0]):
        yield block, compute_gaussian_kernel(gamma, X, queries[block])


class FmeResult(NamedTuple):
    scores: Array
    fit: RidgeFit
    converged: bool


class _ReducedFmeProblem(NamedTuple):
    """FME's objective with ``F`` eliminated, which depends on ``mu * gamma`` but not on ``mu``."""

    system: LaplacianSystem  # N = M + residual_weight I
    M: sparse.csr_array
    residual_weight: float
    propagated_labels: Array  # N^-1 Y
    gram: Array | None = None
    converged: bool = True

    def apply_coupling(self, convergence_flags: list[bool], block: Array) -> Array:
        """Return ``residual_weight N^-1 M block``, and append to ``convergence_flags``."""
        # The equal w (I - w N^-1) block would lose every digit at a large residual_weight w.
        values, converged = self.system.solve(self.M @ block, tol=1e-8)
        convergence_flags.append(converged)
        return self.residual_weight * values


@memoize
def _reduce_fme_problem(
    X: Matrix, affinity: sparse.csr_array, Y: Array, residual_weight: float
) -> _ReducedFmeProblem:
    system = LaplacianSystem(affinity, Y.sum(axis=1) + residual_weight)
    if residual_weight < system.diagonal.mean() / 2:  # otherwise CG needs only a few iterations
        system = system.try_factorize(X.shape[1])
    propagated_labels, converged = system.solve(Y)
    M, flags = _build_quadratic_form(affinity, Y, 1.0), [converged]
    problem = _ReducedFmeProblem(system, M, residual_weight, propagated_labels)
    gram = compute_coupled_gram(X, partial(problem.apply_coupling, flags))
    return problem._replace(gram=gram, converged=all(flags))


def solve_fme(
    X: Matrix, affinity: sparse.csr_array, Y: Array, mu: float, gamma: float
) -> FmeResult:
    """Minimize ``|F_l - Y_l|^2 + tr(F' L F) + mu (|W|^2 + gamma |X W + b - F|^2)``."""
    weight = float(f"{mu * gamma:.12g}")  # rounded, so that equal products share a cache entry
    problem = _reduce_fme_problem(X, affinity, Y, weight)
    flags, rhs = [problem.converged], weight * problem.propagated_labels
    coupling = partial(problem.apply_coupling, flags)
    fit, ridge_converged = solve_coupled_ridge(X, coupling, problem.gram, rhs, mu)
    correction, converged = problem.system.solve(weight * fit.scores)
    scores = problem.propagated_labels + correction
    return FmeResult(scores, fit, converged and ridge_converged and all(flags))


class AeeResult(NamedTuple):
    scores: Array
    fit: RidgeFit
    objective_history: Array
    converged: bool


def solve_aee(
    X: Matrix,
    affinity: sparse.csr_array,
    labels: Array,
    n_classes: int,
    inliers: Array | slice,
    *,
    gamma: float,
    sigma: float,
    lam: float,
    tol: float,
    max_iter: int,
) -> AeeResult:
    """Minimize ``tr(F' L F) + gamma (sum_i (1 + sigma) e_i^2 / (e_i + sigma) + lam |W|^2)``.

    ``e_i = |x_i W + b - f_i|``, for the rows in ``inliers`` only. Reweighted steps alternate
    between ``W`` and ``F``. They use Nesterov momentum with restarts, as plain alternation is slow
    with few labels.
    """
    ridge, degrees = WeightedRidge(X[inliers]), affinity.sum(axis=1)
    is_unlabeled = labels == UNLABELED
    dirichlet = build_dirichlet_system(affinity, is_unlabeled)
    boundary_rhs = (affinity @ encode_one_hot(labels, n_classes))[is_unlabeled]

    def take_step(F: Array, weights: Array, start: RidgeFit | None) -> tuple[Array, RidgeFit]:
        fit, scores = ridge.solve(weights, F[inliers], lam, start=start), F.copy()
        if is_unlabeled.any():
            # Unreachable rows have weight 0 in the first step. They follow the linear model.
            row_weights, targets = np.ones(len(F)), F.copy()
            row_weights[inliers], targets[inliers] = np.where(weights > 0, weights, 1), fit.scores
            shift = gamma * row_weights[is_unlabeled]
            rhs = boundary_rhs + shift[:, None] * targets[is_unlabeled]
            system = LaplacianSystem(dirichlet.affinity, dirichlet.diagonal_shift + shift)
            scores[is_unlabeled] = system.solve(rhs, start=F[is_unlabeled], tol=1e-6).values
        return scores, fit

    def compute_objective_and_weights(scores: Array, fit: RidgeFit) -> tuple[float, Array]:
        errors = np.linalg.norm(fit.scores - scores[inliers], axis=1)
        loss = (1 + sigma) * np.sum(errors**2 / (errors + sigma)) + lam * np.sum(fit.coef**2)
        dirichlet_energy = np.vdot(scores, degrees[:, None] * scores - affinity @ scores)
        weights = (1 + sigma) * (errors + 2 * sigma) / (2 * (errors + sigma) ** 2)
        return dirichlet_energy + gamma * loss, weights

    previous = solve_harmonic(affinity, labels, n_classes)
    scores, fit = take_step(previous, previous[inliers].sum(axis=1), None)
    objective, weights = compute_objective_and_weights(scores, fit)
    history, converged, steps_since_restart = [objective], False, 0
    while not converged and len(history) <= max_iter:
        momentum = steps_since_restart / (steps_since_restart + 3)
        candidate = take_step(scores + momentum * (scores - previous), weights, fit)
        objective, next_weights = compute_objective_and_weights(*candidate)
        if history[-1] - objective > tol * history[-1]:
            steps_since_restart += 1
        elif momentum:  # it may have overshot, so only a plain step can show convergence
            steps_since_restart = 0
        else:
            converged = True
        if objective <= history[-1]:
            previous, (scores, fit), weights = scores, candidate, next_weights
            history.append(objective)
    return AeeResult(scores, fit, np.array(history), converged)
