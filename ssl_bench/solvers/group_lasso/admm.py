"""The group lasso by ADMM with Anderson acceleration, for many targets at once.

The state of a target is ``code + dual``, from which soft-thresholding recovers both. Each target
has its own penalty parameter ``rho``, a power of 2. Targets with the same ``rho`` share the matrix
of the least-squares step, so an iteration is one matrix product.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ssl_bench.utils.arrays import Array

_RELAXATION = 1.8  # over-relaxation; affects only the number of iterations
# Iterations between estimates of rho. Convergence is guaranteed only in the last stage, in which
# rho is constant and there is no acceleration. Texts need about 8 iterations, and faces 25 to 50.
_STAGE_LENGTHS = (10, 10, 20, 40, 80, 160, 5000)
# float32 resolves a relative duality gap of about 1e-6. Penalties and targets must be within this
# factor of the atoms' scale, so that no square overflows or is lost in rounding error.
_MIN_FLOAT32_TOL, _FLOAT32_RANGE = 5e-5, 1e4
_BLOCK_ROWS = 256  # targets: more make the products efficient, and fewer fit the CPU cache


class _Dictionary(NamedTuple):
    """Atoms that are sorted by group and have orthogonal columns. No group is empty."""

    atoms: Array
    eigenvalues: Array  # the squared column norms
    sizes: Array  # (n_groups,)
    penalties: Array  # (n_groups,)

    def compute_group_norms(self, block: Array, excluded: Array | None) -> Array:
        """Return the norms, shape (n_targets, n_groups), without each target's excluded atom."""
        squares = np.square(block)
        if excluded is not None:
            squares[np.arange(len(block)), excluded] = 0
        return np.sqrt(np.add.reduceat(squares, np.cumsum(self.sizes) - self.sizes, axis=1))

    def threshold_state(
        self, state: Array, rho: float, excluded: Array | None
    ) -> tuple[Array, Array]:
        """Return the codes in ``state``, and their group norms."""
        state_norms = self.compute_group_norms(state, excluded)
        norms = np.maximum(state_norms - self.penalties / rho, 0)
        codes = np.repeat(norms / np.maximum(state_norms, 1e-30), self.sizes, axis=1)
        codes *= state
        if excluded is not None:
            codes[np.arange(len(codes)), excluded] = 0
        return codes, norms

    def make_smoother(self, rho: float, n_products: int) -> Callable[[Array], Array]:
        """Return the product with ``K (K + rho)^-1``, for the atoms' Gram matrix ``K``."""
        root = self.atoms / np.sqrt(self.eigenvalues + rho)
        n_atoms, rank = root.shape
        if n_products * (2 * rank - n_atoms) < n_atoms * rank / 2:  # it would not repay its cost
            return lambda block: (block @ root) @ root.T
        matrix = root @ root.T
        return lambda block: block @ matrix


def solve_admm(
    atoms: Array,
    groups: Array,
    penalties: Array,
    targets: Array,
    excluded_atoms: Array | None,
    tol: float,
    start: Array | None,
) -> tuple[Array, Array]:
    """Return the codes, shape (n_targets, n_atoms), and their relative duality gaps.

    The columns of ``atoms`` are orthogonal. Group g costs ``penalties[g] |z_g|``. Target j does not
    use the atom ``excluded_atoms[j]``. ``start`` holds initial codes, or is None.
    """
    order, sizes = np.argsort(groups, kind="stable"), np.bincount(groups)
    positions = np.argsort(order)
    # In this unit the atoms' mean squared norm is 1, so that float32 cannot overflow.
    unit = float(np.sqrt(np.vdot(atoms, atoms) / len(atoms))) or 1.0
    lengths = np.sqrt(np.vecdot(targets, targets)) / unit
    penalties = penalties[np.flatnonzero(sizes)] / unit**2
    is_moderate = penalties.min() > 1 / _FLOAT32_RANGE and penalties.max() < _FLOAT32_RANGE
    is_moderate &= lengths.max(initial=0) < _FLOAT32_RANGE * penalties.min()
    dtype = np.float32 if is_moderate and tol >= _MIN_FLOAT32_TOL else np.float64
    atoms, penalties = (atoms[order] / unit).astype(dtype), penalties.astype(dtype)
    dictionary = _Dictionary(atoms, np.vecdot(atoms.T, atoms.T), sizes[sizes > 0], penalties)
    targets = np.divide(targets, unit, out=np.empty(targets.shape, dtype))
    excluded = None if excluded_atoms is None else positions[excluded_atoms]

    codes, states = (np.zeros((len(targets), len(atoms)), dtype) for _ in range(2))
    gaps, active = np.zeros(len(targets)), np.flatnonzero(lengths)
    rhos = _round_rho(penalties.mean() / (0.1 * np.maximum(lengths, 1e-15)))
    if start is not None:
        codes[active] = states[active] = start[active][:, order]
    for stage, n_iter in enumerate(_STAGE_LENGTHS):
        if stage or start is not None:
            previous = rhos[active]
            rhos[active] = _update_rho(dictionary, codes[active], previous)
            ratios = (previous / rhos[active]).astype(dtype)[:, None]
            states[active] = codes[active] + ratios * (states[active] - codes[active])
        for rho in np.unique(rhos[active]).tolist():
            members = active[rhos[active] == rho]
            smooth = dictionary.make_smoother(rho, len(members) * n_iter)
            for rows in np.array_split(members, -(-len(members) // _BLOCK_ROWS)):
                batch = _Batch(targets[rows], states[rows], _select_rows(excluded, rows))
                is_accelerated = n_iter != _STAGE_LENGTHS[-1]
                states[rows], codes[rows], gaps[rows] = _run_stage(
                    dictionary, smooth, rho, batch, tol, n_iter, is_accelerated
                )
        active = active[gaps[active] > tol]
        if not len(active):
            break
    return codes.take(positions, axis=1, out=states, mode="clip"), gaps


class _Batch(NamedTuple):
    targets: Array
    states: Array
    excluded: Array | None


def _select_rows(values: Array | None, rows: Array) -> Array | None:
    return None if values is None else values[rows]


def _round_rho(rhos: Array) -> Array:
    return np.exp2(np.rint(np.log2(rhos, dtype=np.float64)))


def _update_rho(dictionary: _Dictionary, codes: Array, rhos: Array) -> Array:
    """Move ``rhos`` toward the penalty's curvature on the nonzero groups, where ADMM is fastest."""
    norms = dictionary.compute_group_norms(codes, None)
    totals = norms.sum(axis=1)
    curvatures = np.divide(
        (norms > 0) @ dictionary.penalties, totals, out=rhos.copy(), where=totals > 0
    )
    return _round_rho(np.clip(curvatures, rhos / 8, rhos * 8))


def _run_stage(
    dictionary: _Dictionary,
    smooth: Callable[[Array], Array],
    rho: float,
    batch: _Batch,
    tol: float,
    n_iter: int,
    is_accelerated: bool,
) -> tuple[Array, Array, Array]:
    """Iterate on each target until its gap is at most ``tol``; return states, codes and gaps."""
    (targets, state, excluded), penalties = batch, dictionary.penalties
    states, codes, gaps = np.empty_like(state), np.empty_like(state), np.empty(len(state))
    scaled = targets / (dictionary.eigenvalues + rho)
    ridge_codes, ridge_products = scaled @ dictionary.atoms.T, np.vecdot(scaled, targets)
    active, history = np.arange(len(state)), list[Array]()
    for remaining_count in reversed(range(n_iter)):
        code, norms = dictionary.threshold_state(state, rho, excluded)
        dual = state - code
        center = code - dual
        # The least-squares solution is `center + correction`. Its residual `theta` is the dual
        # point, with the correlations `rho * correction`, and is needed only in inner products.
        correction = ridge_codes - smooth(center) if center.any() else ridge_codes
        step = correction - dual
        alignment = rho * (ridge_products - np.vecdot(center, ridge_codes))  # target . theta
        squares = alignment - rho * np.vecdot(center + correction, correction)  # |theta|^2
        violations = rho * dictionary.compute_group_norms(correction, excluded) / penalties
        scale = 1 / np.maximum(violations.max(axis=1), 1)
        dual_value = scale * alignment - scale**2 * squares / 2
        primal = squares / 2 + rho * np.vecdot(correction, step) + norms @ penalties
        # That lacks a second-order term, which costs a product, so it is added only if it matters.
        is_close = (dual_value >= (1 - tol) * primal) | (remaining_count == 0)
        primal[is_close] += np.square(step[is_close] @ dictionary.atoms).sum(axis=1) / 2
        gaps[active] = 1 - dual_value / np.maximum(primal, 1e-30)
        is_done = (is_close & (gaps[active] <= tol)) | (remaining_count == 0)
        if is_done.any():
            done, pending = active[is_done], np.flatnonzero(~is_done)
            states[done], codes[done] = state[is_done], code[is_done]
            if not len(pending):
                break
            arrays = state, step, ridge_codes, ridge_products, *history
            state, step, ridge_codes, ridge_products, *history = (a[pending] for a in arrays)
            active, excluded = active[pending], _select_rows(excluded, pending)
        state = state + _RELAXATION * step
        if is_accelerated:
            state, history = _extrapolate_state(state, step, history), [state, step, *history[:2]]
    return states, codes, gaps


def _extrapolate_state(state: Array, step: Array, history: list[Array]) -> Array:
    """Return Anderson's affine combination of the last three states, whose step is shortest.

    ``history`` holds the earlier states and their steps, alternately and newest first.
    """
    if len(history) < 4:
        return state
    first, second = step - history[1], step - history[3]
    pairs = (first, first), (first, second), (second, second), (first, step), (second, step)
    a, b, c, u, v = (np.vecdot(*pair).astype(np.float64)[:, None] for pair in pairs)
    determinant = 1.0001 * a * c - b * b + 1e-300  # regularized against parallel differences
    weights = (np.array([c * u - b * v, a * v - b * u]) / determinant).astype(state.dtype)
    return state - weights[0] * (state - history[0]) - weights[1] * (state - history[2])
