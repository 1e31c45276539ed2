"""Anchor graph regularization: each row is a convex combination of a few k-means centers."""

import numpy as np
from scipy import sparse

from ssl_bench.solvers.linalg import solve_positive_definite
from ssl_bench.solvers.neighbors.kernels import Neighbors
from ssl_bench.solvers.neighbors.search import find_exact_neighbors
from ssl_bench.utils.arrays import (
    UNLABELED,
    Array,
    Matrix,
    encode_one_hot,
    iter_row_blocks,
    sum_arrays,
    to_dense,
)
from ssl_bench.utils.memoization import memoize

_SAMPLE_ROWS_PER_CENTER = 10  # makes the cost of k-means independent of the number of rows
_MIN_ANCHOR_WEIGHT = 1e-8  # relative to the nearest anchor; a weaker edge carries no label
_RIDGE_PENALTY = 1e-6  # as in the code of Liu et al. (2010)


@memoize
def fit_kmeans_centers(X: Matrix, n_centers: int, seed: int | None, max_iter: int = 10) -> Matrix:
    """Return at most ``n_centers`` distinct k-means centers of a sample, sparse if ``X`` is."""
    rng = np.random.default_rng(seed)
    # Sorting by a random projection makes the sample independent of the row order.
    order = np.argsort(X @ rng.standard_normal(X.shape[1]), kind="stable")
    sample = X[rng.permutation(order)[: _SAMPLE_ROWS_PER_CENTER * n_centers]].astype(np.float64)
    centers = sample[:n_centers]
    clusters: Array = np.empty(0)
    for _ in range(max_iter):
        nearest = find_exact_neighbors(centers, 1, sample).indices[:, 0]
        if np.array_equal(nearest, clusters):
            break
        _, clusters, sizes = np.unique(nearest, return_inverse=True, return_counts=True)
        averaging = sparse.csr_array((1 / sizes[clusters], (clusters, np.arange(len(clusters)))))
        centers = averaging @ sample
        if sparse.issparse(centers):
            centers.sort_indices()
    return centers


def compute_anchor_weights(nearest: Neighbors, n_anchors: int, width: float) -> sparse.csr_array:
    """Return ``Z`` (n_rows, n_anchors): Gaussian weights on the nearest anchors, summing to 1."""
    squares = np.square(nearest.distances / width)
    weights = np.exp(np.minimum(squares[:, :1] - squares, 0))
    weights[weights < _MIN_ANCHOR_WEIGHT] = 0
    weights /= weights.sum(axis=1, keepdims=True)
    indptr = np.arange(0, weights.size + 1, weights.shape[1])
    csr_arrays = weights.ravel(), nearest.indices.flatten(), indptr
    Z = sparse.csr_array(csr_arrays, shape=(len(weights), n_anchors))
    Z.eliminate_zeros()
    return Z


def solve_anchor_scores(Z: sparse.csr_array, labels: Array, n_classes: int, gamma: float) -> Array:
    """Return the (n_anchors, n_classes) scores, scaled to the same total over the rows per class.

    Only positive scores are summed: a total near 0 would assign every row to its class.
    """
    gram, degrees = Z.T @ Z, np.maximum(Z.sum(axis=0), 1e-12)
    laplacian = gram - gram @ sparse.diags_array(1 / degrees) @ gram
    Z_labeled, ridge = Z[labels != UNLABELED], _RIDGE_PENALTY * sparse.eye_array(len(degrees))
    system = to_dense(Z_labeled.T @ Z_labeled + gamma * laplacian + ridge)
    scores = solve_positive_definite(system, Z.T @ encode_one_hot(labels, n_classes))
    blocks = iter_row_blocks(len(labels), n_classes)
    totals = sum_arrays(np.maximum(Z[block] @ scores, 0).sum(axis=0) for block in blocks)
    return scores / np.maximum(totals, 1e-12)
