"""Detect duplicate labeled rows, which would leak their label across cross-validation folds."""

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.stats import fisher_exact

from ssl_bench.labeling.diagnostics.distances import compute_nearest_distances, subsample_rows
from ssl_bench.solvers.neighbors.search import find_exact_neighbors
from ssl_bench.utils.arrays import UNLABELED, Array, Matrix, compute_total_variance

_SAMPLE_SIZE = 500  # bounds the cost of the test
# Higher values of these two merge more noisy copies, and more rows that are distinct.
_NEAR_DUPLICATE_RATIO = 0.25  # of the typical nearest-neighbor distance
_CHANCE_FRACTION = 0.1  # of rows that can be close to another, or isolated, by chance


def find_duplicate_representatives(X: Matrix, y: Array) -> Array:
    """Return, for each row, the index of the labeled row that it duplicates, or its own index.

    Duplicates bias the estimate only if labeled rows have more of them than unlabeled rows do. In a
    table of a few categories every row has many, and each is an independent observation.
    """
    representatives = np.arange(len(y))
    labeled, unlabeled = np.flatnonzero(y != UNLABELED), np.flatnonzero(y == UNLABELED)
    variance = compute_total_variance(X[subsample_rows(representatives, _SAMPLE_SIZE)])
    radius = 1e-3 * np.sqrt(variance)  # allows for rounding
    unlabeled_sample = subsample_rows(unlabeled, _SAMPLE_SIZE)
    labeled_distances = compute_nearest_distances(X, subsample_rows(labeled, _SAMPLE_SIZE), labeled)
    unlabeled_distances = compute_nearest_distances(X, unlabeled_sample, labeled)
    if len(unlabeled) < 10:  # Too few to compare with. A table of categories has few unique rows.
        has_excess_duplicates = 0 < (labeled_distances <= radius).mean() < 1 - _CHANCE_FRACTION
    else:
        reference = subsample_rows(unlabeled[::-1], max(len(labeled), 2))
        spacing = np.quantile(compute_nearest_distances(X, unlabeled_sample, reference), 0.9)
        near_radius = _NEAR_DUPLICATE_RATIO * min(np.median(unlabeled_distances), spacing)
        if (labeled_distances <= near_radius).mean() > 2 * _CHANCE_FRACTION:
            radius = max(radius, near_radius)
        counts = [
            np.bincount(distances > radius, minlength=2)
            for distances in (labeled_distances, unlabeled_distances)
        ]
        has_excess_duplicates = fisher_exact(counts, alternative="greater").pvalue < 0.01
    if not has_excess_duplicates:
        return representatives

    neighbors, distances = find_exact_neighbors(X[labeled], min(10, len(labeled) - 1))
    rows, ranks = np.nonzero((distances <= radius) & (y[labeled][neighbors] == y[labeled, None]))
    edges = np.ones(len(rows)), (rows, neighbors[rows, ranks])
    _, components = connected_components(sparse.coo_array(edges, (len(labeled),) * 2), False)
    representatives[labeled] = labeled[np.unique(components, return_index=True)[1]][components]
    return representatives
