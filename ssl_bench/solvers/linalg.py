"""Solvers for symmetric positive definite systems: Cholesky factors and conjugate gradients.

LAPACK is called directly, because SciPy's validation and copies cost more than a small solve.
"""

from collections.abc import Callable

import numpy as np
from scipy.linalg import LinAlgError, cho_solve, get_lapack_funcs

from ssl_bench.utils.arrays import Array


def factor_cholesky(system: Array, clean: bool = False) -> Array:
    """Return the lower Cholesky factor of the C-ordered ``system``, which is overwritten.

    Only the upper triangle of ``system`` is read. The factor's upper triangle is zeroed only if
    ``clean`` is true.
    """
    potrf = get_lapack_funcs("potrf", (system,))
    factor, status = potrf(system.T, lower=True, clean=clean, overwrite_a=True)
    if status:
        raise LinAlgError("the system is singular to working precision; increase its penalty")
    return factor


def solve_positive_definite(system: Array, rhs: Array) -> Array:
    """Solve ``system @ solution = rhs``. ``system`` is overwritten."""
    return cho_solve((factor_cholesky(system), True), rhs, check_finite=False)


def invert_cholesky_factor(system: Array) -> Array:
    """Return the lower triangular ``R`` with ``R' R = inv(system)``. ``system`` is overwritten."""
    trtri = get_lapack_funcs("trtri", (system,))
    return trtri(factor_cholesky(system, clean=True), lower=True, overwrite_c=True)[0]


def compute_leave_one_out_residuals(system: Array, targets: Array) -> Array:
    """Return kernel ridge regression's leave-one-out residuals, in the shape of ``targets``.

    ``system`` is the (n_rows, n_rows) kernel with the penalty on its diagonal, and is overwritten.
    """
    root = invert_cholesky_factor(system)
    return root.T @ (root @ targets) / _compute_column_dots(root, root)[:, None]


def solve_conjugate_gradients(
    multiply: Callable[[Array], Array], rhs: Array, tol: float = 1e-8, max_iter: int = 10_000
) -> tuple[Array, bool]:
    """Solve ``multiply(solution) = rhs`` for each column of ``rhs``, starting from zero.

    Returns the solution, and whether each column's residual norm fell to ``tol`` times that of its
    right-hand side within ``max_iter`` iterations.
    """
    solution = np.zeros_like(rhs)
    residual = rhs.copy()
    direction = residual.copy()
    squared_norms = _compute_column_dots(residual, residual)
    thresholds = tol**2 * squared_norms
    for _ in range(max_iter):
        is_active = squared_norms > thresholds
        if not is_active.any():
            return solution, True
        product = multiply(direction)
        step = _divide_columns(squared_norms, _compute_column_dots(direction, product), is_active)
        solution += step * direction
        residual -= step * product
        squared_norms, previous_norms = _compute_column_dots(residual, residual), squared_norms
        direction *= _divide_columns(squared_norms, previous_norms, is_active)
        direction += residual
    return solution, False


def _compute_column_dots(left: Array, right: Array) -> Array:
    return np.einsum("ij,ij->j", left, right)


def _divide_columns(numerators: Array, denominators: Array, is_active: Array) -> Array:
    """Return the quotients, or zero where a column has converged or has no curvature."""
    is_defined = is_active & (denominators > 0)
    return np.divide(numerators, denominators, out=np.zeros_like(numerators), where=is_defined)
