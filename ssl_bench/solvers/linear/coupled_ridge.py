"""Ridge regression with a loss that couples the rows, as a graph Laplacian does.

    minimize over W, b:  tr(P' K P) - 2 tr(P' R) + lam |W|^2,  where P = X W + b

``K`` is positive semidefinite, and is passed as a function that multiplies by it.
"""

from collections.abc import Callable

import numpy as np
from scipy import sparse
from scipy.linalg import LinAlgError, lu_factor, lu_solve

from ssl_bench.solvers.linalg import solve_conjugate_gradients, solve_positive_definite
from ssl_bench.solvers.linear.ridge import RidgeFit
from ssl_bench.utils.arrays import (
    Array,
    Matrix,
    compute_column_means,
    compute_total_variance,
    iter_row_blocks,
    to_dense,
)

type Coupling = Callable[[Array], Array]

# The Gram matrix costs one product with K per feature; conjugate gradients cost one per class and
# iteration. These bounds trade the first against the second.
_MAX_DENSE_FEATURES, _MAX_SPARSE_FEATURES = 2500, 500
_BLOCK_WIDTH = 128  # columns that are processed together, to bound the temporary arrays


class CenteredDesignMatrix:
    """Products with ``Z = [X - mean, 1]``, which is never formed."""

    def __init__(self, X: Matrix) -> None:
        self.X = X.astype(np.float64, copy=False)
        self.mean = compute_column_means(X)

    def multiply(self, theta: Array) -> Array:
        """Return ``Z @ theta``, for ``theta`` of shape (n_features + 1, n_columns)."""
        return self.X @ theta[:-1] + (theta[-1] - self.mean @ theta[:-1])

    def multiply_transposed(self, columns: Array) -> Array:
        """Return ``Z' @ columns``, for ``columns`` of shape (n_rows, n_columns)."""
        totals = columns.sum(axis=0)
        return np.vstack([self.X.T @ columns - np.outer(self.mean, totals), totals])

    def make_fit(self, theta: Array) -> RidgeFit:
        """Return the model ``Z @ theta`` in the coordinates of X."""
        return RidgeFit(theta[:-1], theta[-1] - self.mean @ theta[:-1], self.multiply(theta))


def compute_coupled_gram(X: Matrix, coupling: Coupling) -> Array | None:
    """Return ``Z' K Z``, which is independent of ``lam``, or None if X has too many features."""
    n_rows, n_features = X.shape
    if n_features > (_MAX_SPARSE_FEATURES if sparse.issparse(X) else _MAX_DENSE_FEATURES):
        return None
    design = CenteredDesignMatrix(X)
    gram = np.zeros((n_features + 1, n_features + 1))
    gram[:, -1:] = design.multiply_transposed(coupling(np.ones((n_rows, 1))))
    width = _BLOCK_WIDTH if n_rows < 50_000 else _BLOCK_WIDTH // 4
    for start in range(0, n_features, width):
        stop = min(start + width, n_features)
        coupled = coupling(to_dense(X[:, start:stop]) - design.mean[start:stop])
        if sparse.issparse(X):
            gram[:, start:stop] = design.multiply_transposed(coupled)
            continue
        for rows in iter_row_blocks(n_rows, 8 * stop):
            gram[:stop, start:stop] += (X[rows, :stop] - design.mean[:stop]).T @ coupled[rows]
    for start in range(0, len(gram), _BLOCK_WIDTH):  # symmetrize in blocks that fit in the cache
        stop = start + _BLOCK_WIDTH
        diagonal_block = gram[start:stop, start:stop]
        diagonal_block[:] = np.triu(diagonal_block) + np.triu(diagonal_block, 1).T
        gram[stop:, start:stop] = gram[start:stop, stop:].T
    return gram


def solve_coupled_ridge(
    X: Matrix, coupling: Coupling, gram: Array | None, rhs: Array, lam: float
) -> tuple[RidgeFit, bool]:
    """Return the minimizer for ``R = rhs`` (n_rows, n_classes), and whether the solver converged.

    ``gram`` is the result of ``compute_coupled_gram(X, coupling)``.
    """
    design = CenteredDesignMatrix(X)
    penalty = np.append(np.full(X.shape[1], lam), 0.0)
    moments = design.multiply_transposed(rhs)
    if gram is not None:
        return design.make_fit(_solve_directly(gram, penalty, moments)), True
    theta, converged = _solve_iteratively(design, coupling, penalty, moments)
    return design.make_fit(theta), converged


def _solve_directly(gram: Array, penalty: Array, rhs: Array) -> Array:
    def build_system() -> Array:
        system = gram.copy()
        np.fill_diagonal(system, gram.diagonal() + penalty)
        return system

    try:
        return solve_positive_definite(build_system(), rhs)
    except LinAlgError:  # the Gram matrix's rounding error can exceed a tiny penalty
        return lu_solve(lu_factor(build_system().T, overwrite_a=True), rhs)


def _solve_iteratively(
    design: CenteredDesignMatrix, coupling: Coupling, penalty: Array, rhs: Array
) -> tuple[Array, bool]:
    # Scaling the intercept column like the features makes convergence independent of X's unit.
    scale = np.ones((len(rhs), 1))
    scale[-1] = np.sqrt(compute_total_variance(design.X) / design.X.shape[1])

    def multiply(theta: Array) -> Array:
        product = design.multiply_transposed(coupling(design.multiply(scale * theta)))
        return scale * product + penalty[:, None] * theta

    theta, converged = solve_conjugate_gradients(multiply, scale * rhs, tol=1e-6, max_iter=2000)
    return scale * theta, converged
