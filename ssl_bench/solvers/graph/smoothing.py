"""Smooth the columns of a feature matrix over a graph, by personalized-PageRank propagation."""

import numpy as np
from scipy import sparse

from ssl_bench.solvers.graph.laplacian import BLOCK_COLUMNS
from ssl_bench.solvers.graph.laplacian_kernels import multiply_add
from ssl_bench.solvers.neighbors.kernels import get_csr_arrays
from ssl_bench.utils.arrays import Array, Matrix, to_dense


def normalize_adjacency(affinity: sparse.csr_array) -> sparse.csr_array:
    """Return ``D^-1/2 (A + w I) D^-1/2``, for the degrees ``D`` of ``A + w I``.

    ``w`` is the largest edge weight, so an unweighted graph gives the matrix of Kipf and Welling
    (2017), and scaling the graph changes nothing.
    """
    self_loops = sparse.eye_array(affinity.shape[0]) * (affinity.data.max(initial=0) or 1.0)
    adjacency = affinity + self_loops
    scale = sparse.diags_array(adjacency.sum(axis=1) ** -0.5)
    return (scale @ adjacency @ scale).tocsr()


def smooth_features(
    affinity: sparse.csr_array, X: Matrix, n_steps: int = 10, keep: float = 0.1
) -> Array:
    """Return ``smooth_with_operator`` for the normalized adjacency matrix.

    That matrix does not preserve constant columns, so ``X`` should be centered.
    """
    return smooth_with_operator(normalize_adjacency(affinity), X, n_steps, keep)


def smooth_with_operator(
    S: sparse.csr_array, X: Matrix, n_steps: int, keep: float, row_indices: Array | None = None
) -> Array:
    """Iterate ``H = (1 - keep) S H + keep X`` from ``H = X``, and return ``H[row_indices]``."""
    operator = get_csr_arrays(S * (1 - keep))
    rows = slice(None) if row_indices is None else row_indices
    result = np.empty((X.shape[0] if row_indices is None else len(row_indices), X.shape[1]))
    for first in range(0, X.shape[1], BLOCK_COLUMNS):
        columns = slice(first, first + BLOCK_COLUMNS)
        block = original = np.ascontiguousarray(to_dense(X[:, columns]), np.float64)
        for _ in range(n_steps):
            block = multiply_add(operator, block, keep, original)
        result[:, columns] = block[rows]
    return result


def compute_smoothed_rows(
    S: sparse.csr_array, X: Matrix, n_steps: int, keep: float, row_indices: Array
) -> Array:
    """``smooth_with_operator`` for a symmetric ``S``, faster for a few rows of a wide ``X``."""
    if X.shape[1] <= len(row_indices):
        return smooth_with_operator(S, X, n_steps, keep, row_indices)
    # Smoothing multiplies X by a symmetric matrix, whose rows are smoothed unit vectors.
    identity = sparse.eye_array(X.shape[0], format="csc")
    blocks = np.array_split(row_indices, 1 + len(row_indices) // (4 * BLOCK_COLUMNS))
    return np.vstack([smooth_with_operator(S, identity[:, b], n_steps, keep).T @ X for b in blocks])
