"""Compiled kernels of the Laplacian solver, and its multilevel preconditioner.

Jacobi-preconditioned iteration moves information one edge per step, so it is slow on large graphs
and across weak edges. The preconditioner adds coarse corrections by heavy-edge aggregation: each
row joins the aggregate of its strongest neighbor, and so do the aggregates, until each connected
component is one aggregate.

Each kernel processes all columns of a C-contiguous block at once.
"""

from typing import NamedTuple

import numpy as np

from ssl_bench.solvers.graph.row_product import subtract_row_product
from ssl_bench.solvers.neighbors.kernels import CsrArrays
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.jit import jit_compile

_FASTMATH = {"reassoc", "contract"}
_CORRECTION_DAMPING = 0.7  # below 1, as the additive corrections of the levels overlap
_MIN_RELATIVE_DIAGONAL = 1e-12  # of an aggregate's volume; a smaller one would amplify rounding
# If every diagonal_shift / diagonal is this large, the condition number is under 2 / 0.2 already.
_MIN_SHIFT_FOR_JACOBI = 0.2


class Aggregates(NamedTuple):
    """A forest of aggregates, numbered level by level. The last index means no aggregate."""

    row_parents: Array
    parents: Array
    gains: Array  # an aggregate's correction per unit of its summed residual


def build_aggregates(affinity: CsrArrays, diagonal_shift: Array, diagonal: Array) -> Aggregates:
    """Return the preconditioner of ``diag(diagonal) - affinity = L + diag(diagonal_shift)``."""
    parents, gains, n_aggregates, volumes = [], [], 0, diagonal
    is_needed = (diagonal_shift < _MIN_SHIFT_FOR_JACOBI * diagonal).any()
    while is_needed and len(affinity[2]):
        assignment, count = _aggregate_heavy_edges(affinity)
        if not count:
            break
        parents.append(np.where(assignment < 0, -1, assignment + n_aggregates))
        indptr, _, weights = affinity = _contract_graph(affinity, assignment, count)
        diagonal_shift, member_diagonals, volumes = (
            np.bincount(assignment + 1, values)[1:]
            for values in (diagonal_shift, diagonal, volumes)
        )
        degrees = np.bincount(np.repeat(np.arange(count), np.diff(indptr)), weights, count)
        diagonal = np.maximum(diagonal_shift + degrees, _MIN_RELATIVE_DIAGONAL * volumes)
        # Subtract the correction that the finer level already applies to the members.
        gains.append(_CORRECTION_DAMPING * np.maximum(1 / diagonal - 1 / member_diagonals, 0))
        n_aggregates += count
    forest = np.concatenate([*parents, np.full(len(diagonal_shift) + 1, -1)])
    forest = np.where(forest < 0, n_aggregates, forest).astype(np.uint32)
    n_rows = len(forest) - n_aggregates - 1
    return Aggregates(forest[:n_rows], forest[n_rows:], np.concatenate([*gains, [0.0]]))


@jit_compile()
def _aggregate_heavy_edges(affinity: CsrArrays) -> tuple[Array, int]:
    """Return each row's aggregate, or -1 if it has no edge, and the number of aggregates."""
    indptr, indices, weights = affinity
    assignment, count = np.full(len(indptr) - 1, -1), 0
    for i in range(len(assignment)):
        if assignment[i] >= 0:
            continue
        neighbor, max_weight = -1, 0.0
        for entry in range(indptr[i], indptr[i + 1]):
            if weights[entry] > max_weight:
                neighbor, max_weight = indices[entry], weights[entry]
        if neighbor >= 0:
            if assignment[neighbor] < 0:
                assignment[neighbor] = count
                count += 1
            assignment[i] = assignment[neighbor]
    return assignment, count


@jit_compile()
def _contract_graph(affinity: CsrArrays, assignment: Array, count: int) -> CsrArrays:
    """Return the graph of the ``count`` aggregates, without self-loops."""
    indptr, indices, weights = affinity
    first_member, next_member = np.full(count, -1), np.empty(len(assignment), np.intp)
    for i, aggregate in enumerate(assignment):
        if aggregate >= 0:
            next_member[i], first_member[aggregate] = first_member[aggregate], i
    new_indptr, new_indices = np.zeros(count + 1, indptr.dtype), np.empty_like(indices)
    new_weights, last_entry, end = np.empty_like(weights), np.full(count, -1), 0
    for aggregate in range(count):
        i = first_member[aggregate]
        while i >= 0:
            for entry in range(indptr[i], indptr[i + 1]):
                neighbor = assignment[indices[entry]]
                if neighbor == aggregate or neighbor < 0:
                    continue
                if last_entry[neighbor] < new_indptr[aggregate]:
                    last_entry[neighbor], new_indices[end], new_weights[end] = end, neighbor, 0
                    end += 1
                new_weights[last_entry[neighbor]] += weights[entry]
            i = next_member[i]
        new_indptr[aggregate + 1] = end
    return new_indptr, new_indices[:end], new_weights[:end]


@jit_compile(fastmath=_FASTMATH, error_model="numpy")
def run_conjugate_gradients(
    affinity: CsrArrays,
    diagonal: Array,
    aggregates: Aggregates,
    rhs: Array,
    solution: Array,
    tol: float,
    max_iter: int,
) -> bool:
    """Refine ``solution`` of ``(diag(diagonal) - affinity) x = rhs``; return whether it converged.

    The exact solution of the last column must be all ones. A small residual can hide a large error
    behind a weak edge, which the error of that column reveals.
    """
    n_rows, width = rhs.shape
    residual, direction, product = rhs.copy(), np.zeros_like(rhs), np.empty_like(rhs)
    coarse = np.empty((len(aggregates.gains), width))  # residual sums, and then corrections
    max_squares, scratch = np.zeros(width), np.empty(width)
    for i in range(n_rows):
        for j in range(width):
            max_squares[j] += (tol * rhs[i, j]) ** 2 / diagonal[i]
    _multiply_system(affinity, diagonal, solution, product, scratch)
    alpha, rho = np.ones(width), np.zeros(width)
    for _ in range(max_iter):
        squares = np.zeros(width)
        coarse[:] = 0
        for i in range(n_rows):
            inverse, parent = 1 / diagonal[i], aggregates.row_parents[i]
            for j in range(width):
                value = residual[i, j] - alpha[j] * product[i, j]
                residual[i, j] = value
                squares[j] += value * value * inverse
                coarse[parent, j] += value
        previous_rho, rho = rho, _apply_coarse_correction(aggregates, coarse, scratch)
        for j in range(width):
            rho[j] += squares[j]
        beta = _divide_or_zero(rho, previous_rho)
        for i in range(n_rows):
            inverse, parent = 1 / diagonal[i], aggregates.row_parents[i]
            for j in range(width):
                previous = direction[i, j]
                solution[i, j] += alpha[j] * previous
                direction[i, j] = beta[j] * previous + residual[i, j] * inverse + coarse[parent, j]
        if _has_converged(squares, max_squares, solution, tol):
            return True
        curvature = _multiply_system(affinity, diagonal, direction, product, scratch)
        alpha = _divide_or_zero(rho, curvature)
    return False


@jit_compile(fastmath=_FASTMATH)
def _multiply_system(
    affinity: CsrArrays, diagonal: Array, block: Array, out: Array, scratch: Array
) -> Array:
    """Set ``out = (diag(diagonal) - affinity) @ block``; return their column inner products."""
    inner_products = np.zeros(len(scratch))
    for i in range(len(block)):
        degree = diagonal[i]
        for j in range(len(scratch)):
            scratch[j] = degree * block[i, j]
        subtract_row_product(affinity, i, block, scratch)
        for j in range(len(scratch)):
            out[i, j] = scratch[j]
            inner_products[j] += scratch[j] * block[i, j]
    return inner_products


@jit_compile(fastmath=_FASTMATH)
def _apply_coarse_correction(aggregates: Aggregates, coarse: Array, scratch: Array) -> Array:
    """Overwrite the residual sums in ``coarse`` with corrections; return their inner products."""
    inner_products, n_aggregates = np.zeros(len(scratch)), len(coarse) - 1
    for aggregate in range(n_aggregates):
        parent, gain = aggregates.parents[aggregate], aggregates.gains[aggregate]
        for j in range(len(scratch)):
            scratch[j] = coarse[aggregate, j]
            inner_products[j] += gain * scratch[j] * scratch[j]
        for j in range(len(scratch)):
            coarse[parent, j] += scratch[j]
    coarse[n_aggregates] = 0
    for aggregate in range(n_aggregates - 1, -1, -1):
        parent, gain = aggregates.parents[aggregate], aggregates.gains[aggregate]
        for j in range(len(scratch)):
            scratch[j] = coarse[parent, j]
        for j in range(len(scratch)):
            coarse[aggregate, j] = gain * coarse[aggregate, j] + scratch[j]
    return inner_products


@jit_compile()
def _divide_or_zero(numerators: Array, denominators: Array) -> Array:
    ratios = np.zeros(len(numerators))
    for j in range(len(numerators)):
        if denominators[j] > 1e-250:
            ratios[j] = numerators[j] / denominators[j]
    return ratios


@jit_compile()
def _has_converged(squares: Array, max_squares: Array, solution: Array, tol: float) -> bool:
    is_close = True
    for j in range(len(max_squares)):
        is_close &= squares[j] <= max_squares[j]
    for i in range(len(solution) if is_close else 0):
        is_close &= abs(solution[i, -1] - 1) <= 10 * tol
    return is_close


@jit_compile(fastmath=_FASTMATH)
def multiply_add(matrix: CsrArrays, block: Array, factor: float, addend: Array) -> Array:
    """Return ``matrix @ block + factor * addend``."""
    result, scratch = np.empty_like(block), np.empty(block.shape[1], block.dtype)
    for i in range(len(block)):
        for j in range(len(scratch)):
            scratch[j] = -factor * addend[i, j]
        subtract_row_product(matrix, i, block, scratch)
        for j in range(len(scratch)):
            result[i, j] = -scratch[j]
    return result


@jit_compile(fastmath=_FASTMATH)
def solve_ldl(lower: CsrArrays, pivots: Array, upper: CsrArrays, block: Array) -> None:
    """Overwrite ``block`` with ``(I + upper)^-1 diag(pivots)^-1 (I + lower)^-1 block``."""
    n_rows, width = block.shape
    scratch = np.empty(width)
    for i in range(n_rows):
        for j in range(width):
            scratch[j] = block[i, j]
        subtract_row_product(lower, i, block, scratch)
        for j in range(width):
            block[i, j] = scratch[j]
    for i in range(n_rows - 1, -1, -1):
        inverse = 1 / pivots[i]
        for j in range(width):
            scratch[j] = block[i, j] * inverse
        subtract_row_product(upper, i, block, scratch)
        for j in range(width):
            block[i, j] = scratch[j]
