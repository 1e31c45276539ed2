"""The outlier rule: which rows are so extreme that one of them would dominate a least-squares fit.

A row is an outlier if it is ten times as far from the inliers' mean as 90% of the inliers are.
Labels can overrule that: if the extreme rows are concentrated in one class, they are that class's
signal, and the radius grows to ten times their median distance.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.stats import hypergeom

from ssl_bench.utils.arrays import (
    UNLABELED,
    Array,
    Matrix,
    compute_column_means,
    compute_total_variance,
    iter_row_blocks,
    to_dense,
)

# A row at this multiple of the 90th percentile adds as much variance as a hundred ordinary rows.
_RADIUS_FACTOR = 10
_SIGNIFICANCE_LEVEL = 0.01  # over all classes together


class _Ball(NamedTuple):
    squared_distances: Array  # of every row from the center
    squared_radius: float


def estimate_median_row(X: Array) -> Array:
    """Return the column medians of about 32 evenly spaced rows: a cheap, robust center."""
    return np.median(X[:: 1 + len(X) // 32], axis=0).astype(np.float64)


def compute_inlier_mask(X: Matrix, labels: Array | None = None) -> Array:
    """Return a mask of the rows that are not outliers.

    ``labels`` has a class index or -1 for each row. A class whose labeled rows are all outliers
    keeps them.
    """
    squared_distances, squared_radius = _fit_ball(X, labels)
    is_inlier = squared_distances <= squared_radius
    if labels is not None and not is_inlier.all():
        is_inlier |= (labels != UNLABELED) & ~np.isin(labels, labels[is_inlier])
    return is_inlier


def select_inliers(X: Matrix, labels: Array | None = None) -> Array | slice:
    """Return ``compute_inlier_mask``, or a slice if it has every row, so that indexing is free."""
    is_inlier = compute_inlier_mask(X, labels)
    return slice(None) if is_inlier.all() else is_inlier


def select_inlier_rows(X: Matrix, labels: Array | None = None) -> Matrix:
    is_inlier = compute_inlier_mask(X, labels)
    return X if is_inlier.all() else X[is_inlier]


def compute_inlier_variance(X: Matrix, labels: Array | None = None) -> float:
    """Return the total variance of the rows that are not outliers."""
    return compute_total_variance(select_inlier_rows(X, labels))


def compute_clipping_factors(X: Matrix, center: Array, labels: Array | None = None) -> Array:
    """Return the factors, at most 1, that clip the rows' offsets from ``center`` to the radius."""
    squared_radius = _fit_ball(X, labels).squared_radius or np.inf
    return np.maximum(_compute_squared_distances(X, center) / squared_radius, 1) ** -0.5


def find_signal_classes(is_extreme: Array, labels: Array) -> list[int]:
    """Return the classes whose labeled rows are extreme too often for chance, and at least twice.

    The test is Fisher's exact test. It compares a class with the other labeled rows, which suits a
    large class, and with all other rows, which suits a class that has few labels.
    """
    is_labeled = labels != UNLABELED
    class_counts = np.bincount(labels[is_labeled])
    extreme_counts = np.bincount(labels[is_labeled & is_extreme], minlength=len(class_counts))
    populations = [(is_labeled.sum(), extreme_counts.sum()), (len(labels), is_extreme.sum())]
    return [
        int(k)
        for k in np.flatnonzero(extreme_counts >= 2)
        if min(
            hypergeom.sf(extreme_counts[k] - 1, *sizes, class_counts[k]) for sizes in populations
        )
        < _SIGNIFICANCE_LEVEL / len(class_counts)
    ]


def _fit_ball(X: Matrix, labels: Array | None) -> _Ball:
    """Remove outliers until none remains, because a large one shifts the mean and masks others."""
    inliers, is_inlier = X, np.ones(X.shape[0], bool)
    while True:
        squares = _compute_squared_distances(X, compute_column_means(inliers))
        squared_radius = _RADIUS_FACTOR**2 * np.quantile(squares[is_inlier], 0.9, method="lower")
        remaining = is_inlier & (squares <= squared_radius)
        if np.array_equal(remaining, is_inlier):
            break
        if not _has_distinct_rows(inliers := X[remaining]):  # rows that leave a constant are signal
            squared_radius = squares[is_inlier].max()
            break
        is_inlier = remaining
    if labels is not None and (is_extreme := squares > squared_radius).any():
        for k in find_signal_classes(is_extreme, labels):
            median = np.quantile(squares[is_extreme & (labels == k)], 0.5, method="lower")
            squared_radius = max(squared_radius, _RADIUS_FACTOR**2 * median)
    return _Ball(squares, float(squared_radius))


def _compute_squared_distances(X: Matrix, center: Array) -> Array:
    if isinstance(X, np.ndarray):
        blocks = (X[rows] - center for rows in iter_row_blocks(len(X), 16 * X.shape[1]))
        return np.hstack([np.einsum("ij,ij->i", block, block) for block in blocks])
    terms = sparse.csr_array(
        (X.data * (X.data - 2 * center[X.indices]), X.indices, X.indptr), X.shape
    )
    return np.maximum(terms.sum(axis=1) + center @ center, 0)


def _has_distinct_rows(X: Matrix) -> bool:
    return X.shape[0] > 1 and bool((to_dense(X.max(axis=0)) != to_dense(X.min(axis=0))).any())
