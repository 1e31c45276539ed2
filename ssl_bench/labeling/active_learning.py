"""Select the rows to label next: margin sampling, with kernel herding for diversity."""

import numpy as np
from scipy.stats import rankdata
from sklearn.metrics import euclidean_distances

from ssl_bench.labeling.diagnostics.distances import compute_nearest_distances, subsample_rows
from ssl_bench.utils.arrays import UNLABELED, Array, Matrix

_POOL_FACTOR = 10  # candidate rows per query; trades uncertainty for diversity
_MAX_POOL_SIZE = 3_000  # bounds the kernel matrix at 72 MB
# Times the median squared distance. Of 0.25, 0.5 and 1, it had the best worst case over the `uci`
# suite, on other samples than those of `make bench BENCH=label ARGS=compare_queries`.
_RELATIVE_BANDWIDTH = 0.5


def select_query_rows(
    X: Matrix,
    y: Array,
    count: int,
    uncertainty: Array | None = None,
    excluded_rows: Array | None = None,
) -> Array:
    """Return the indices of ``count`` unlabeled rows, the most informative first.

    They represent the distribution of the most uncertain rows. ``uncertainty`` has an entry for
    each unlabeled row; without it, before there is a model, they represent all unlabeled rows.
    """
    unlabeled, labeled = np.flatnonzero(y == UNLABELED), np.flatnonzero(y != UNLABELED)
    if excluded_rows is not None:
        is_eligible = ~np.isin(unlabeled, excluded_rows)
        unlabeled = unlabeled[is_eligible]
        uncertainty = None if uncertainty is None else uncertainty[is_eligible]
    if not len(unlabeled):
        return unlabeled
    if uncertainty is None:
        unlabeled = subsample_rows(unlabeled, max(_MAX_POOL_SIZE, count))
        weights, pool_size = np.ones(len(unlabeled)), _MAX_POOL_SIZE
        if len(labeled):  # Only one class is known, and others are most likely far from it.
            weights = rankdata(compute_nearest_distances(X, unlabeled, labeled))
    else:
        weights, pool_size = uncertainty + 1e-6, min(_POOL_FACTOR * count, _MAX_POOL_SIZE)
    shuffled = np.random.default_rng(0).permutation(len(unlabeled))  # breaks ties
    order = shuffled[np.argsort(-weights[shuffled], kind="stable")]
    pool = order[:pool_size]
    selected = pool[_select_by_herding(X[unlabeled[pool]], weights[pool], min(count, len(pool)))]
    return unlabeled[np.concatenate([selected, order[pool_size:count]])]


def _select_by_herding(X: Matrix, weights: Array, count: int) -> Array:
    """Return ``count`` distinct indices, by kernel herding (Chen, Welling and Smola, 2010).

    Each row is the one that brings the selection's mean under a Gaussian kernel closest to the
    weighted mean of all rows, so every prefix of the result is a representative sample.
    """
    kernel = euclidean_distances(X, squared=True)
    positive = kernel[:100][kernel[:100] > 0]
    kernel /= -_RELATIVE_BANDWIDTH * (np.median(positive) if len(positive) else 1)
    np.exp(kernel, out=kernel)
    densities = kernel @ (weights / weights.sum())
    similarity_sums, selected = np.zeros(len(weights)), np.empty(count, np.intp)
    for n_selected in range(count):
        index = selected[n_selected] = np.argmax(densities - similarity_sums / (n_selected + 1))
        similarity_sums += kernel[index]
        densities[kernel[index] > 1 - 1e-6] -= 2  # its duplicates follow all distinct rows
        densities[index] = -np.inf
    return selected
