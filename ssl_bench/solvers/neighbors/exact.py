"""Exact search: a k-d tree or a scan proposes candidates, and float64 distances rank them."""

import numpy as np
from numpy.typing import DTypeLike
from scipy import sparse
from scipy.spatial import KDTree

from ssl_bench.solvers.neighbors.kernels import (
    Neighbors,
    TopKBuffer,
    add_sparse_product,
    augment_rows,
    get_csr_arrays,
    make_distance_columns,
    rank_candidates,
)
from ssl_bench.solvers.neighbors.row_order import compute_canonical_order
from ssl_bench.solvers.outliers import estimate_median_row
from ssl_bench.utils.arrays import Array, Matrix, to_dense

MAX_TREE_FEATURES = 5  # a k-d tree's query time grows exponentially with the dimension
_BLOCK_SIZE = 512  # rows; a float32 block of distances is then 1 MB, and stays in the CPU cache
_MIN_DENSE_COLUMN_DENSITY = 0.25  # denser sparse columns are multiplied by BLAS
_EXTRA_CANDIDATES = 4  # absorb ties and rounding errors


def search_exact(X: Matrix, k: int, queries: Matrix, self_indices: Array) -> Neighbors:
    """Return each query's ``k`` nearest rows, excluding its row in ``self_indices`` (-1: none).

    Ties favor the rows that come first.
    """
    n_candidates = min(k + 1 + _EXTRA_CANDIDATES, X.shape[0])
    if X.shape[1] <= MAX_TREE_FEATURES:
        candidates = KDTree(to_dense(X)).query(to_dense(queries), range(1, n_candidates + 1))[1]
        return rank_candidates(X, queries, candidates, self_indices, k)
    if sparse.issparse(X):
        candidates = _find_sparse_candidates(X, queries, n_candidates)
        return rank_candidates(X, queries, candidates, self_indices, k)
    candidates, safe_radius = _find_dense_candidates(X, queries, n_candidates, np.float32)
    neighbors = rank_candidates(X, queries, candidates, self_indices, k)
    # Repeat in float64 where float32 could have missed a nearer row, as in tight, distant clusters.
    uncertain = np.flatnonzero(neighbors.distances[:, -1] > safe_radius)
    if len(uncertain) and n_candidates < X.shape[0]:
        candidates = _find_dense_candidates(X, queries[uncertain], n_candidates, np.float64)[0]
        refined = rank_candidates(X, queries[uncertain], candidates, self_indices[uncertain], k)
        neighbors.indices[uncertain], neighbors.distances[uncertain] = refined
    return neighbors


def search_exact_shuffled(X: Matrix, k: int, queries: Matrix, self_indices: Array) -> Neighbors:
    """``search_exact`` in a pseudo-random row order that depends only on the rows' contents."""
    order = compute_canonical_order(X)
    shuffled, positions = X[order], np.argsort(order)
    self_positions = np.where(self_indices < 0, -1, positions[self_indices])
    if queries is X:
        indices, distances = search_exact(shuffled, k, shuffled, self_positions[order])
        return Neighbors(order[indices[positions]], distances[positions])
    indices, distances = search_exact(shuffled, k, queries, self_positions)
    return Neighbors(order[indices], distances)


def scan_blocks(
    rows: Array,
    queries: Array,
    k: int,
    sparse_parts: tuple[sparse.csr_array, sparse.csr_array] | None = None,
) -> TopKBuffer:
    """Compare all augmented ``queries`` with all augmented ``rows``, and keep the ``k`` nearest.

    ``sparse_parts`` holds further columns of the rows and of the queries.
    """
    n_queries, is_symmetric = queries.shape[0], queries is rows
    nearest, query_indices = TopKBuffer(n_queries, k), np.arange(n_queries)
    for first_row in range(0, rows.shape[0], _BLOCK_SIZE):
        row_block = slice(first_row, first_row + _BLOCK_SIZE)
        columns = make_distance_columns(rows[row_block])
        sparse_columns = sparse_parts and (-2 * sparse_parts[0][row_block]).T.tocsr()
        # One triangle of blocks holds every distance of a symmetric matrix.
        for first_query in range(first_row if is_symmetric else 0, n_queries, _BLOCK_SIZE):
            query_block = slice(first_query, first_query + _BLOCK_SIZE)
            block = queries[query_block] @ columns
            if sparse_parts:
                sparse_queries = get_csr_arrays(sparse_parts[1][query_block])
                add_sparse_product(sparse_queries, get_csr_arrays(sparse_columns), block)
            is_off_diagonal = is_symmetric and first_row < first_query
            nearest.merge_block(block, query_indices[query_block], first_row, is_off_diagonal)
    return nearest


def _find_dense_candidates(
    X: Array, queries: Array, n_candidates: int, dtype: DTypeLike
) -> tuple[Array, Array]:
    """Return candidates, and for each query a radius within which rounding has missed no row."""
    center = estimate_median_row(X)
    matrices = (X,) if queries is X else (X, queries)
    unit = max(float(max(M.max() - center.min(), center.max() - M.min())) for M in matrices) or 1.0
    rows = augment_rows(X, dtype, center, unit)
    query_rows = rows if queries is X else augment_rows(queries, dtype, center, unit)
    nearest = scan_blocks(rows, query_rows, n_candidates)
    max_squares, query_squares = nearest.max_values, query_rows[:, -2]
    error = 4 * np.finfo(rows.dtype).eps * np.sqrt(X.shape[1]) * (query_squares + max_squares)
    return nearest.indices, unit * np.sqrt(np.maximum(max_squares - error, 0))


def _find_sparse_candidates(
    X: sparse.csr_array, queries: sparse.csr_array, n_candidates: int
) -> Array:
    column_counts = np.bincount(X.indices, minlength=X.shape[1])
    is_dense = column_counts > _MIN_DENSE_COLUMN_DENSITY * X.shape[0]

    def split_columns(M: sparse.csr_array) -> tuple[Array, sparse.csr_array]:
        dense_part = augment_rows(to_dense(M[:, is_dense]), np.float64)
        sparse_part = M[:, ~is_dense].astype(np.float64)
        dense_part[:, -2] += sparse_part.power(2).sum(axis=1)
        return dense_part, sparse_part

    rows, sparse_rows = split_columns(X)
    query_rows, sparse_queries = (rows, sparse_rows) if queries is X else split_columns(queries)
    return scan_blocks(rows, query_rows, n_candidates, (sparse_rows, sparse_queries)).indices
