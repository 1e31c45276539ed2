"""Newton's method on the group lasso's dual, which has one unknown for each group.

With ``G_g`` the Gram matrix (d x d) of group g's atoms, a target ``x`` and ``eta >= 0``::

    theta = (I + sum_g eta_g G_g)^-1 x                  the residual
    f(eta) = (x . theta + lam^2 sum_g eta_g) / 2        convex; its minimum is the lasso's
    df/deta_g = (lam^2 - q_g) / 2,  q_g = theta' G_g theta

and an atom ``a`` of group g has the coefficient ``eta_g (a . theta)``.
"""

from typing import Any

import numpy as np
from llvmlite import binding
from numba import types
from numba.extending import get_cython_function_address

from ssl_bench.utils.arrays import Array
from ssl_bench.utils.jit import jit_compile

_MAX_STEPS = 100  # per target; about five are typical
_MAX_HALVINGS = 30  # of the step size in the line search
# A step that lowers the objective by under this many times `tol` is probably the last. Its residual
# is then updated to first order, which saves one of about five factorizations.
_MAX_LINEARIZED_DECREASE = 2.0
_LOWER, _NO_TRANSPOSE, _TRANSPOSE = b"LNT"
_compile = jit_compile(fastmath={"reassoc", "contract"}, error_model="numpy")


def _load_routine(library: str, name: str, n_arguments: int) -> Any:
    """Bind a SciPy Fortran routine by symbol name, as numba cannot cache a function pointer."""
    address = get_cython_function_address(f"scipy.linalg.cython_{library}", name)
    binding.add_symbol(f"ssl_bench_{name}", address)
    return types.ExternalFunction(f"ssl_bench_{name}", types.void(*[types.voidptr] * n_arguments))


_dpotrf = _load_routine("lapack", "dpotrf", 5)
_dtrsv = _load_routine("blas", "dtrsv", 8)
_dtrsm = _load_routine("blas", "dtrsm", 11)


@_compile
def _compute_dot(left: Array, right: Array) -> float:
    total = 0.0
    for i in range(len(left)):
        total += left[i] * right[i]
    return total


@_compile
def _add_scaled(total: Array, scale: float, vector: Array) -> None:
    for i in range(len(total)):
        total[i] += scale * vector[i]


@_compile
def _solve_triangular(
    factor: Array, vector: Array, flags: Array, integers: Array, transpose: bool
) -> None:
    """Overwrite ``vector`` with ``L^-1 vector``, or ``L'^-1 vector``."""
    lower, no_transpose, size, one = (
        flags.ctypes,
        flags[1:].ctypes,
        integers.ctypes,
        integers[1:].ctypes,
    )
    operation = flags[2:].ctypes if transpose else no_transpose
    _dtrsv(lower, operation, no_transpose, size, factor.ctypes, size, vector.ctypes, one)


@_compile
def _solve_triangular_rows(
    factor: Array, rows: Array, flags: Array, integers: Array, one: Array
) -> None:
    """Overwrite each of ``rows`` with ``L^-1 row``."""
    integers[3] = len(rows)
    left = lower = flags.ctypes
    no_transpose, size, count = flags[1:].ctypes, integers.ctypes, integers[3:].ctypes
    _dtrsm(
        left,
        lower,
        no_transpose,
        no_transpose,
        size,
        count,
        one.ctypes,
        factor.ctypes,
        size,
        rows.ctypes,
        size,
    )


@_compile
def _add_grams(total: Array, eta: Array, grams: Array) -> None:
    """``total += sum eta G``, four groups at a time to save loads and stores."""
    active = np.flatnonzero(eta > 0)
    n_unrolled = len(active) // 4 * 4
    for index in range(0, n_unrolled, 4):
        g, h, k, m = active[index], active[index + 1], active[index + 2], active[index + 3]
        a, b, c, d = eta[g], eta[h], eta[k], eta[m]
        for i in range(len(total)):
            total[i] += a * grams[g, i] + b * grams[h, i] + c * grams[k, i] + d * grams[m, i]
    for g in active[n_unrolled:]:
        _add_scaled(total, eta[g], grams[g])


@_compile
def _solve_residual(
    grams: Array,
    eta: Array,
    x: Array,
    self_weight: float,
    factor: Array,
    theta: Array,
    flags: Array,
    integers: Array,
) -> bool:
    """Factorize ``I + sum eta G - self_weight x x'`` into ``factor``, and solve for ``theta``."""
    d = len(x)
    for i in range(d):
        scale, row = -self_weight * x[i], factor[i]
        for j in range(d):
            row[j] = scale * x[j]
        row[i] += 1.0
    _add_grams(factor.reshape(-1), eta, grams.reshape(len(eta), -1))
    _dpotrf(flags.ctypes, integers.ctypes, factor.ctypes, integers.ctypes, integers[2:].ctypes)
    for i in range(d):
        theta[i] = x[i]
    _solve_triangular(factor, theta, flags, integers, False)
    _solve_triangular(factor, theta, flags, integers, True)
    return integers[2] == 0


@_compile
def _solve_bounded_step(hessian: Array, rhs: Array, eta: Array, free: Array, step: Array) -> None:
    """Minimize ``step' H step / 2 - rhs . step`` with ``eta + step >= 0`` by coordinate descent."""
    step[:] = 0.0
    for _ in range(200):
        change, total = 0.0, 0.0
        for g in free:
            residual = rhs[g]
            for h in free:
                residual -= hessian[g, h] * step[h]
            updated = max(step[g] + residual / hessian[g, g], -eta[g])
            change += hessian[g, g] * (updated - step[g]) ** 2
            total += hessian[g, g] * updated**2
            step[g] = updated
        if change <= 1e-5 * total:
            return


@_compile
def solve_newton(
    grams: Array,
    targets: Array,
    self_groups: Array,
    self_weights: Array,
    lam: float,
    tol: float,
    etas: Array,
    thetas: Array,
) -> Array:
    """Update ``etas`` in place, fill ``thetas``, and return each target's relative duality gap.

    ``grams`` has shape (n_groups, d, d), ``targets`` and ``thetas`` (n_targets, d), and ``etas``
    (n_targets, n_groups). So that target j does not code itself, ``self_weights[j] x x'`` is
    subtracted from the Gram matrix of group ``self_groups[j]``.
    """
    c, d = grams.shape[:2]
    # Fortran takes its arguments by reference. The integers are d, 1, a status and a row count.
    flags = np.array([_LOWER, _NO_TRANSPOSE, _TRANSPOSE], np.uint8)
    integers = np.array([d, 1, 0, 0], np.int32)
    one = np.ones(1)
    factor, products, hessian = np.empty((d, d)), np.empty((c, d)), np.empty((c, c))
    q, rhs, step, trial = np.empty(c), np.empty(c), np.empty(c), np.empty(c)
    gaps, scratch = np.zeros(len(targets)), np.empty(d)
    for j in range(len(targets)):
        x, eta, theta = targets[j], etas[j], thetas[j]
        group, weight = self_groups[j], self_weights[j]
        if not _solve_residual(grams, eta, x, weight * eta[group], factor, theta, flags, integers):
            eta[:] = 0.0
            _solve_residual(grams, eta, x, 0.0, factor, theta, flags, integers)
        is_factored, may_linearize = True, True
        for _ in range(_MAX_STEPS):
            np.dot(grams.reshape(c * d, d), theta, products.reshape(-1))
            alignment, squares = _compute_dot(x, theta), _compute_dot(theta, theta)
            _add_scaled(products[group], -weight * alignment, x)
            primal, max_q = 0.0, lam**2
            for i in range(d):
                scratch[i] = x[i]  # becomes the code's residual, which is theta if is_factored
            for g in range(c):
                q[g] = max(_compute_dot(products[g], theta), 0.0)
                primal += lam * eta[g] * np.sqrt(q[g])
                max_q = max(max_q, q[g])
                if not is_factored:
                    _add_scaled(scratch, -eta[g], products[g])
            primal += (squares if is_factored else _compute_dot(scratch, scratch)) / 2
            dual_scale = lam / np.sqrt(max_q)
            dual = dual_scale * alignment - dual_scale**2 * squares / 2
            gaps[j] = 1 - dual / primal if primal else 0.0
            if gaps[j] <= tol:
                break
            if not is_factored:
                _solve_residual(grams, eta, x, weight * eta[group], factor, theta, flags, integers)
                is_factored, may_linearize = True, False
                continue

            free: Any = np.flatnonzero((eta > 0) | (q > lam**2))
            for index, g in enumerate(free):
                for i in range(d):
                    products[index, i] = products[g, i]
            _solve_triangular_rows(factor, products[: len(free)], flags, integers, one)
            for index, g in enumerate(free):
                for earlier, h in enumerate(free[: index + 1]):
                    hessian[g, h] = hessian[h, g] = _compute_dot(products[index], products[earlier])
                # Groups may be linearly dependent, or orthogonal to the residual.
                hessian[g, g] += 1e-9 * hessian[g, g] + 1e-30 * max_q**2 / alignment
                # Newton's step for 1 / sqrt(q) = 1 / lam, which is almost linear in eta.
                rhs[g] = max(q[g], 1e-12 * lam**2) * (np.sqrt(q[g]) / lam - 1)
            _solve_bounded_step(hessian, rhs, eta, free, step)
            decrease = (_compute_dot(q, step) - lam**2 * step.sum()) / 2
            if decrease <= 0.01 * _compute_dot(rhs[free], step[free]) * lam**2 / max_q:
                for g in free:
                    rhs[g] = (q[g] - lam**2) / 2
                _solve_bounded_step(hessian, rhs, eta, free, step)
                decrease = (_compute_dot(q, step) - lam**2 * step.sum()) / 2

            if may_linearize and decrease <= _MAX_LINEARIZED_DECREASE * tol * primal:
                scratch[:], is_factored = 0.0, False
                for index, g in enumerate(free):
                    _add_scaled(scratch, step[g], products[index])
                    eta[g] = max(eta[g] + step[g], 0.0)
                _solve_triangular(factor, scratch, flags, integers, True)
                _add_scaled(theta, -1.0, scratch)
                continue

            value, step_size = (alignment + lam**2 * eta.sum()) / 2, 1.0
            for _ in range(_MAX_HALVINGS):
                for g in range(c):
                    trial[g] = max(eta[g] + step_size * step[g], 0.0)
                if _solve_residual(
                    grams, trial, x, weight * trial[group], factor, theta, flags, integers
                ):
                    trial_value = (_compute_dot(x, theta) + lam**2 * trial.sum()) / 2
                    if trial_value <= value * (1 + 1e-12) - 1e-6 * step_size * decrease:
                        break
                step_size /= 2
            else:
                _solve_residual(grams, eta, x, weight * eta[group], factor, theta, flags, integers)
                break
            for g in range(c):
                eta[g] = trial[g]
    return gaps
