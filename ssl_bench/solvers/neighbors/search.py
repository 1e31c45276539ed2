"""Euclidean nearest neighbors of dense or sparse rows."""

import numpy as np
from scipy import sparse

from ssl_bench.solvers.neighbors.approximate import search_approximate
from ssl_bench.solvers.neighbors.exact import MAX_TREE_FEATURES, search_exact, search_exact_shuffled
from ssl_bench.solvers.neighbors.kernels import Neighbors
from ssl_bench.utils.arrays import Array, Matrix, sum_arrays, to_dense
from ssl_bench.utils.memoization import memoize

# On fewer rows, an index saves too little time to justify missed neighbors.
_MAX_EXACT_DENSE_ROWS, _MAX_EXACT_SPARSE_ROWS = 4000, 20_000


@memoize
def find_neighbors(X: Matrix, k: int, queries: Matrix | None = None) -> Neighbors:
    """Return the ``k`` rows of ``X`` nearest to each query, or by default to each other row.

    With over 4,000 dense rows and as many queries, the search is approximate if it reaches 97%
    recall on a sample of the queries in less time. The returned distances are always exact.
    Ties are broken pseudo-randomly, so they favor no class in sorted data.
    """
    queries, self_indices = _prepare_queries(X, queries)
    max_rows = _MAX_EXACT_SPARSE_ROWS if sparse.issparse(X) else _MAX_EXACT_DENSE_ROWS
    is_large = min(X.shape[0], len(self_indices)) > max_rows and X.shape[1] > MAX_TREE_FEATURES
    neighbors = search_approximate(X, k, queries, self_indices) if is_large else None
    return neighbors or search_exact_shuffled(X, k, queries, self_indices)


def find_exact_neighbors(X: Matrix, k: int, queries: Matrix | None = None) -> Neighbors:
    """``find_neighbors`` without approximation at any size. Ties favor the rows that come first."""
    return search_exact(X, k, *_prepare_queries(X, queries))


def interpolate_neighbor_scores(X: Matrix, scores: Array, k: int, queries: Matrix) -> Array:
    """Average the ``scores`` of each query's ``k`` nearest rows, by inverse squared distance."""
    indices, distances = find_neighbors(X, min(k, len(scores)), queries)
    ratios = np.divide(
        distances[:, :1], distances, out=np.ones_like(distances), where=distances > 0
    )
    weights = ratios**2 / np.sum(ratios**2, axis=1, keepdims=True)
    return sum_arrays(w[:, None] * scores[i] for w, i in zip(weights.T, indices.T, strict=True))


def _prepare_queries(X: Matrix, queries: Matrix | None) -> tuple[Matrix, Array]:
    """Return the queries in the format of ``X``, and each query's own row in ``X`` or -1."""
    if queries is None:
        return X, np.arange(X.shape[0])
    queries = sparse.csr_array(queries) if sparse.issparse(X) else to_dense(queries)
    return queries, np.full(queries.shape[0], -1)
