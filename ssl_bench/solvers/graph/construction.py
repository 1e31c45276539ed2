"""Build the k-nearest-neighbor graph, validate a user's graph, and find unreachable rows."""

from typing import Any

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components, reverse_cuthill_mckee

from ssl_bench.solvers.neighbors.search import find_neighbors
from ssl_bench.utils.arrays import UNLABELED, Array, Matrix, encode_one_hot
from ssl_bench.utils.memoization import memoize
from ssl_bench.utils.validation import InputError

_BANDWIDTH_NEIGHBOR_RANK = 7  # Zelnik-Manor and Perona (2004)
_MIN_SEARCHED_NEIGHBORS = 10  # the usual n_neighbors, so that sparser graphs reuse its search
_MAX_EDGES = 20_000_000  # about 2 GB while the graph is built
_MIN_NEIGHBOR_LIMIT = 50  # an ordinary n_neighbors is accepted for any number of rows
_MIN_REORDERED_ROWS = 100_000  # with fewer, the scores mostly fit in the CPU cache
_MIN_EDGE_WEIGHT = 1e-8  # an underflow to 0 would disconnect an outlier


def build_knn_graph(X: Matrix, n_neighbors: int = 10) -> sparse.csr_array:
    """Return the symmetric self-tuning graph (Zelnik-Manor and Perona, 2004), without self-loops.

    Rows i and j are adjacent if either is among the other's ``n_neighbors`` nearest, with weight
    ``exp(-|x_i - x_j|^2 / (s_i s_j))``, where ``s_i`` is the distance to i's seventh neighbor.
    """
    n_rows = X.shape[0]
    k, max_k = min(n_neighbors, n_rows - 1), max(_MAX_EDGES // n_rows, _MIN_NEIGHBOR_LIMIT)
    if k > max_k:
        raise InputError(
            f"n_neighbors={n_neighbors} on {n_rows:,} rows gives {k * n_rows:,} edges, which would "
            f"exhaust the memory. Use n_neighbors={max_k} or fewer."
        )
    return _build_knn_graph(X, k)


@memoize
def _build_knn_graph(X: Matrix, k: int) -> sparse.csr_array:
    n_searched = min(max(k, _MIN_SEARCHED_NEIGHBORS), X.shape[0] - 1)
    indices, distances = (array[:, :k] for array in find_neighbors(X, n_searched))
    bandwidths = distances[:, min(_BANDWIDTH_NEIGHBOR_RANK, k) - 1].copy()
    bandwidths[bandwidths == 0] = distances[distances > 0].mean() if distances.any() else 1.0
    weights = np.exp(-(distances / bandwidths[:, None]) * (distances / bandwidths[indices]))
    data = np.maximum(weights, _MIN_EDGE_WEIGHT).ravel()
    indptr = np.arange(0, indices.size + 1, k, dtype=np.int32)
    shape = len(indices), len(indices)
    directed = sparse.csr_array((data, indices.ravel().astype(np.int32), indptr), shape=shape)
    directed.sort_indices()
    return directed.maximum(directed.T).tocsr()


def validate_graph(affinity: Any, n_rows: int) -> sparse.csr_array:
    """Return a user's (n_rows, n_rows) affinity matrix as symmetric CSR, without its diagonal."""
    graph = sparse.csr_array(affinity, dtype=np.float64)
    if graph.shape != (n_rows, n_rows):
        raise InputError(f"The affinity matrix must be {n_rows} x {n_rows}, not {graph.shape}.")
    if not np.isfinite(graph.data).all():
        raise InputError("The affinity matrix contains NaN or infinity.")
    if (graph.data < 0).any():
        raise InputError("Negative values in data: an affinity matrix has no negative entry.")
    if abs(graph - graph.T).max() > 1e-6 * graph.max():
        raise InputError("The affinity matrix is not symmetric. Pass A + A.T, for example.")
    upper = sparse.triu(graph, k=1, format="csr")
    return (upper + upper.T).tocsr()


def reorder_for_locality(affinity: sparse.csr_array) -> tuple[sparse.csr_array, Array]:
    """Return ``affinity[order][:, order]`` and ``order``, which keeps adjacent rows close.

    Iterative solvers then miss the CPU cache less often. A small graph keeps its order.
    """
    if affinity.shape[0] < _MIN_REORDERED_ROWS:
        return affinity, np.arange(affinity.shape[0])
    order = reverse_cuthill_mckee(affinity, symmetric_mode=True)
    return affinity[order][:, order], order


def find_components(affinity: sparse.csr_array) -> Array:
    """Return the index of each row's connected component."""
    # In a symmetric graph they equal the strong components, which need no transpose.
    return connected_components(affinity, connection="strong")[1]


def compute_reachable_mask(affinity: sparse.csr_array, labels: Array) -> Array:
    """Return a mask of the rows whose connected component contains a labeled row."""
    components = find_components(affinity)
    return np.isin(components, components[labels != UNLABELED])


def extract_subgraph(affinity: sparse.csr_array, mask: Array) -> sparse.csr_array:
    """Return the subgraph induced by the rows in ``mask``."""
    return affinity if mask.all() else affinity[mask][:, mask]


def compute_nearest_label_scores(X: Matrix, labels: Array, queries: Matrix) -> Array:
    """Return the one-hot label of the nearest labeled row of ``X``, for each query."""
    labeled_indices = np.flatnonzero(labels != UNLABELED)
    nearest = labeled_indices[find_neighbors(X[labeled_indices], 1, queries).indices[:, 0]]
    return encode_one_hot(labels[nearest], labels.max() + 1)


def fill_unreachable_scores(scores: Array, X: Matrix, labels: Array) -> None:
    """Overwrite each all-zero row of ``scores`` with the label of the nearest labeled row."""
    if (is_unreachable := ~scores.any(axis=1)).any():
        scores[is_unreachable] = compute_nearest_label_scores(X, labels, X[is_unreachable])
