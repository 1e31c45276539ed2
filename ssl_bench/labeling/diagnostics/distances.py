"""Subsampling and nearest-neighbor distances for the diagnostics."""

import numpy as np

from ssl_bench.solvers.neighbors.search import find_exact_neighbors
from ssl_bench.utils.arrays import Array, Matrix, iter_row_blocks


def subsample_rows(row_indices: Array, max_count: int) -> Array:
    """Return at most ``max_count`` of ``row_indices``, sampled without replacement with seed 0."""
    if len(row_indices) <= max_count:
        return row_indices
    return np.sort(np.random.default_rng(0).choice(row_indices, max_count, replace=False))


def compute_nearest_distances(X: Matrix, query_indices: Array, reference_indices: Array) -> Array:
    """Return each query row's distance to the nearest reference row other than itself."""
    nearest_distances, reference = np.empty(len(query_indices)), X[reference_indices]
    neighbor_count = min(2, len(reference_indices))
    for block in iter_row_blocks(len(query_indices), X.size // X.shape[0]):  # avoids copying X
        queries = query_indices[block]
        neighbors, distances = find_exact_neighbors(reference, neighbor_count, X[queries])
        is_self = reference_indices[neighbors[:, 0]] == queries
        nearest_distances[block] = np.where(is_self, distances[:, -1], distances[:, 0])
    return nearest_distances
