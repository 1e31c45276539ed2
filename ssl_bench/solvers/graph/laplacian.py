"""Solve ``(L + diag(diagonal_shift)) F = rhs`` for a graph Laplacian ``L``; the harmonic function.

``diagonal_shift`` is non-negative, and positive somewhere in each connected component. The solver
is preconditioned conjugate gradients (CG), with a sparse factorization where CG stalls.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import reverse_cuthill_mckee
from scipy.sparse.linalg import splu

from ssl_bench.solvers.graph.construction import compute_reachable_mask, extract_subgraph
from ssl_bench.solvers.graph.laplacian_kernels import (
    Aggregates,
    build_aggregates,
    run_conjugate_gradients,
    solve_ldl,
)
from ssl_bench.solvers.neighbors.kernels import CsrArrays, get_csr_arrays
from ssl_bench.utils.arrays import UNLABELED, Array, encode_one_hot

# Relative residuals. The coarse one leaves an argmax unchanged, and saves time on large graphs.
FINE_TOLERANCE, COARSE_TOLERANCE = 1e-7, 2e-5
_MAX_ROWS_FOR_FINE_TOLERANCE = 2000
_MAX_ROW_SUM_ERROR = 5e-4  # half of the error at which GFHF reports non-convergence
BLOCK_COLUMNS = 32  # processed together: more amortize the index loads, fewer fit the CPU cache
_MAX_CG_ITERATIONS_BEFORE_FACTORIZATION = 600
_MAX_CG_ITERATIONS = 20_000
_MAX_ENVELOPE_FLOPS = 5e11  # bounds the time and memory of a factorization
_ENVELOPE_FLOPS_PER_CG_ENTRY = 300  # measured: as slow as CG on one matrix entry and one column


def pad_column_count(n_columns: int) -> int:
    """Round ``n_columns`` up to a multiple of 4, which the kernels' vector loops fill exactly."""
    return -(-n_columns // 4) * 4


class Solution(NamedTuple):
    values: Array
    converged: bool


class _Factorization(NamedTuple):
    """The LDL' factorization of the matrix permuted by ``order``."""

    order: Array
    lower: CsrArrays
    pivots: Array
    upper: CsrArrays

    def solve(self, rhs: Array) -> Array:
        block = np.ascontiguousarray(rhs[self.order], np.float64)
        solve_ldl(self.lower, self.pivots, self.upper, block)
        solution = np.empty_like(block)
        solution[self.order] = block
        return solution


@dataclass(frozen=True, eq=False)
class LaplacianSystem:
    """The matrix ``L + diag(diagonal_shift)``. No solve affects the result of a later one."""

    affinity: sparse.csr_array
    diagonal_shift: Array
    factorization: _Factorization | None = None

    @cached_property
    def diagonal(self) -> Array:
        return self.affinity.sum(axis=1) + self.diagonal_shift

    @cached_property
    def _aggregates(self) -> Aggregates:
        return build_aggregates(get_csr_arrays(self.affinity), self.diagonal_shift, self.diagonal)

    @cached_property
    def _envelope_flops(self) -> float:
        """The cost of a banded factorization, which nearly always bounds that of a sparse one."""
        pattern = (self.affinity + sparse.eye_array(len(self.diagonal))).tocsr()
        position = np.argsort(reverse_cuthill_mckee(pattern, symmetric_mode=True))
        first_column = np.minimum.reduceat(position[pattern.indices], pattern.indptr[:-1])
        return float(np.square(position - first_column, dtype=np.float64).sum())

    def build_matrix(self) -> sparse.csr_array:
        return (sparse.diags_array(self.diagonal) - self.affinity).tocsr()

    def try_factorize(self, n_columns: float = np.inf) -> Self:
        """Return a factorized copy if affordable and faster than CG on ``n_columns``, else self."""
        cg_flops = _ENVELOPE_FLOPS_PER_CG_ENTRY * self.affinity.nnz * n_columns
        if self._envelope_flops > min(_MAX_ENVELOPE_FLOPS, cg_flops):
            return self
        matrix = self.build_matrix().tocsc()
        lu = splu(matrix, "MMD_AT_PLUS_A", diag_pivot_thresh=0, options={"SymmetricMode": True})
        lower = sparse.tril(lu.L, k=-1, format="csr")
        factors = get_csr_arrays(lower), lu.U.diagonal(), get_csr_arrays(lower.T.tocsr())
        return replace(self, factorization=_Factorization(np.argsort(lu.perm_c), *factors))

    def solve(
        self, rhs: Array, start: Array | None = None, tol: float = FINE_TOLERANCE
    ) -> Solution:
        """Solve for ``rhs`` (n_rows, n_columns) from ``start``, to relative residual ``tol``."""
        values = np.zeros(rhs.shape) if start is None else start.astype(np.float64)
        factorization, converged = self.factorization, True
        width = BLOCK_COLUMNS - (factorization is None)  # CG appends a column
        for first in range(0, rhs.shape[1], width):
            block_rhs, block = rhs[:, first : first + width], values[:, first : first + width]
            if factorization is None:
                if self._run_cg(block_rhs, block, tol, _MAX_CG_ITERATIONS_BEFORE_FACTORIZATION):
                    continue
                factorization = self.try_factorize().factorization
            if factorization is None:
                converged &= self._run_cg(block_rhs, block, tol, _MAX_CG_ITERATIONS)
            else:
                block[:] = factorization.solve(block_rhs)
        return Solution(values, converged)

    def _run_cg(self, rhs: Array, solution: Array, tol: float, max_iter: int) -> bool:
        """Refine ``solution`` in place, and return whether it converged."""
        n_rows, width = rhs.shape
        padded_rhs, padded = np.zeros((2, n_rows, pad_column_count(width + 1)))
        scale = np.abs(rhs).max(axis=0, initial=1e-300)
        # The solution of the last column is known to be all ones.
        padded_rhs[:, :width], padded_rhs[:, -1] = rhs / scale, self.diagonal_shift
        padded[:, :width] = solution / scale
        system = get_csr_arrays(self.affinity), self.diagonal, self._aggregates
        converged = run_conjugate_gradients(*system, padded_rhs, padded, tol, max_iter)
        np.multiply(padded[:, :width], scale, out=solution)
        return converged


def choose_score_tolerance(n_rows: int) -> float:
    """Return the residual tolerance for class scores on a graph of ``n_rows`` nodes."""
    return FINE_TOLERANCE if n_rows <= _MAX_ROWS_FOR_FINE_TOLERANCE else COARSE_TOLERANCE


def build_dirichlet_system(affinity: sparse.csr_array, is_unknown: Array) -> LaplacianSystem:
    """Return the Laplacian's block on the mask ``is_unknown``, with the other rows held fixed."""
    boundary_weights = (affinity @ (~is_unknown).astype(np.float64))[is_unknown]
    return LaplacianSystem(extract_subgraph(affinity, is_unknown), boundary_weights)


def solve_harmonic(
    affinity: sparse.csr_array, labels: Array, n_classes: int, tol: float | None = None
) -> Array:
    """Return scores that are one-hot on labeled rows, and elsewhere the neighbors' weighted mean.

    Rows sum to 1, except in a connected component without a label, where they are 0.
    """
    scores = encode_one_hot(labels, n_classes)
    is_unknown = compute_reachable_mask(affinity, labels) & (labels == UNLABELED)
    if is_unknown.any():
        system, rhs = build_dirichlet_system(affinity, is_unknown), (affinity @ scores)[is_unknown]
        tol = tol or choose_score_tolerance(len(labels))
        solution = system.solve(rhs, tol=tol).values
        # Behind a weak edge a small residual can leave a large error, which the row sums reveal.
        if not np.allclose(solution.sum(axis=1), 1, atol=_MAX_ROW_SUM_ERROR):
            solution = system.solve(rhs, solution, tol / 1000).values
        scores[is_unknown] = solution
    return scores


def normalize_class_mass(scores: Array, labels: Array) -> Array:
    """Scale each class's total over the unlabeled rows to its label count plus 1.

    This is the rule of Zhu et al. (2003). The unlabeled rows of the result sum to 1.
    """
    scores, is_unlabeled = scores.copy(), labels == UNLABELED
    scaled = scores[is_unlabeled] * (np.bincount(labels[~is_unlabeled]) + 1)
    scaled /= np.maximum(scores[is_unlabeled].sum(axis=0), 1e-12)
    scores[is_unlabeled] = scaled / np.maximum(scaled.sum(axis=1, keepdims=True), 1e-300)
    return scores
