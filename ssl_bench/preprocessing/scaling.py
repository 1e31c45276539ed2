"""Imputation, outlier clipping and standardization of numeric columns."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import Any, Self

import numpy as np
from scipy import sparse
from sklearn.base import BaseEstimator, OneToOneFeatureMixin, TransformerMixin
from sklearn.utils import Tags
from sklearn.utils.validation import check_is_fitted, validate_data

from ssl_bench.solvers.linalg import compute_leave_one_out_residuals
from ssl_bench.solvers.outliers import find_signal_classes
from ssl_bench.utils.arrays import (
    UNLABELED,
    Array,
    Matrix,
    encode_one_hot,
    iter_row_blocks,
    to_dense,
)
from ssl_bench.utils.validation import Options

STANDARDIZE_OPTIONS = Options("auto", True, False)

# Outlier cells. Lower fractions and higher ratios clip fewer sentinels and fewer genuine values.
_MAX_OUTLIER_FRACTION = 0.02  # More cells than this beyond a gap are a mode of the distribution.
_MIN_GAP_RATIO = 4  # of an outlier's absolute deviation to the next smaller one
_CLIPPING_MARGIN = 0.25  # inlier ranges beyond the inlier range at which clipping starts
_REPORTING_MARGIN = 3  # inlier ranges beyond the inlier range at which a cell is reported
# RMS absolute deviation over its upper quartile: 0.9 for normal data, 1.5 for exponential data.
_HEAVY_TAIL_RATIO = 1.6
_MIN_TAIL_SAMPLE_SIZE = 30  # nonzero deviations needed to assess a tail
_EXTREME_RATIO = 4  # to the upper quartile of the deviations: 4.6 standard deviations if normal
_MAX_MODE_FRACTION = 0.1  # A larger mode dominates the variance on a logarithmic scale too.
_MIN_MODE_SIZE = 10  # distinct values that show a mode without the help of labels
# The decision of standardise="auto".
_NEUTRAL_SCALE_RATIO = 8.0  # of the largest column scale to the lower quartile; pixels are near 2
_MAX_PRIOR_SCORE = 3.0  # standard errors of validation gain that override any scale ratio
_MAX_VALIDATION_ROWS = 500  # bounds the cubic cost of kernel ridge regression
_MAX_MEASUREMENT_COLUMNS = 500  # A wider matrix of mostly zeros holds counts or indicators.


@dataclass(frozen=True)
class _ColumnProfile:
    """Robust statistics of each column. Every field has shape (n_columns,)."""

    median: Array
    low: Array  # the minimum and maximum without outliers
    high: Array
    origin: Array  # A heavy-tailed column is linear within `knee` of `origin`, then logarithmic.
    knee: Array  # 0 if the column has no heavy tail

    @classmethod
    def from_matrix(
        cls, X: Array, labels: Array | None = None, median: Array | None = None
    ) -> Self:
        """Profile a dense ``X``, in which NaN is a missing value. -1 in ``labels`` is no class."""
        values = np.array(X.T, dtype=np.float64, order="C")
        values.sort()
        columns, counts = np.arange(len(values)), np.count_nonzero(~np.isnan(values), axis=1)
        values[counts == 0] = 0
        median = values[columns, counts // 2] if median is None else median
        deviations = np.fmax(np.abs(values - median[:, None]), 0)
        deviations.sort()
        deviations = deviations[:, ::-1]
        nonzero_counts = np.count_nonzero(deviations, axis=1)
        max_inlier_deviation = deviations[columns, _count_outliers(deviations, nonzero_counts)]
        is_inlier = np.abs(values - median[:, None]) <= max_inlier_deviation[:, None]
        low = values[columns, is_inlier.argmax(axis=1)]
        high = values[columns, -1 - is_inlier[:, ::-1].argmax(axis=1)]

        squares = np.square(np.minimum(deviations, max_inlier_deviation[:, None])).sum(axis=1)
        upper_quartile = deviations[columns, nonzero_counts // 4]
        is_heavy_tailed = squares > nonzero_counts * (_HEAVY_TAIL_RATIO * upper_quartile) ** 2
        is_assessable = nonzero_counts >= _MIN_TAIL_SAMPLE_SIZE
        has_outliers = max_inlier_deviation < deviations[:, 0]
        for j in np.flatnonzero((is_heavy_tailed | has_outliers) & is_assessable):
            if bounds := _find_bimodal_range(X[:, j], median[j], upper_quartile[j], labels):
                (low[j], high[j]), is_heavy_tailed[j] = bounds, False
        origin, knee = median.copy(), np.zeros(len(values))
        for j in np.flatnonzero(is_heavy_tailed & is_assessable):
            nearest_bound = min(low[j], high[j], key=lambda bound: abs(bound - median[j]))
            if abs(nearest_bound - median[j]) <= 2 * upper_quartile[j]:  # a one-sided tail
                origin[j] = nearest_bound
            distances = np.abs(values[j, is_inlier[j]] - origin[j])
            knee[j] = np.quantile(distances[distances > 0], 0.25)
        return cls(median, low, high, origin, knee)

    @classmethod
    def concatenate(cls, profiles: list[Self]) -> Self:
        return cls(*(np.concatenate([getattr(p, f.name) for p in profiles]) for f in fields(cls)))

    def take(self, columns: Array | slice) -> Self:
        return type(self)(*(getattr(self, field.name)[columns] for field in fields(self)))

    def compute_excess(self, values: Array) -> Array:
        """Return each value's distance from its column's inlier range."""
        return np.maximum(np.maximum(self.low - values, values - self.high), 0)

    def soft_clip_outliers(self, values: Array, margin: Array | float) -> Array:
        """Compress values more than ``margin`` outside the inlier range, preserving their order."""
        is_outside = (values < self.low - margin) | (values > self.high + margin)
        if not is_outside.any():
            return values
        low, high, margin = (
            np.broadcast_to(array, values.shape)[is_outside]
            for array in (self.low, self.high, margin)
        )
        clipped = np.clip(values[is_outside], low - margin, high + margin)
        excess = values[is_outside] - clipped
        compressed = np.log1p(np.log1p(np.abs(excess) / np.where(margin > 0, margin, np.inf)))
        values = values.copy()
        values[is_outside] = clipped + np.sign(excess) * margin * compressed / 10
        return values

    def compress_tails(self, values: Array) -> Array:
        """Apply arcsinh to the heavy-tailed columns."""
        is_heavy_tailed = self.knee > 0
        if is_heavy_tailed.any():
            values = values.copy()
            offsets = values[..., is_heavy_tailed] - self.origin[is_heavy_tailed]
            values[..., is_heavy_tailed] = np.arcsinh(offsets / self.knee[is_heavy_tailed])
        return values


def _count_outliers(deviations: Array, nonzero_counts: Array) -> Array:
    """Count the entries before the last gap in each row of ``deviations``, sorted descending."""
    largest = deviations[:, : int(_MAX_OUTLIER_FRACTION * deviations.shape[1]) + 3]
    ranks, counts = np.arange(1, largest.shape[1]), np.maximum(nonzero_counts, 1)[:, None]
    # Wide gaps occur by chance in small samples.
    min_ratio = _MIN_GAP_RATIO * (1 + _MIN_TAIL_SAMPLE_SIZE / counts)
    is_gap = largest[:, :-1] > min_ratio * largest[:, 1:]
    is_gap &= (ranks < 2 + _MAX_OUTLIER_FRACTION * counts) & (2 * ranks < counts)
    return np.asarray((ranks * is_gap).max(axis=1, initial=0))


def _find_bimodal_range(
    values: Array, median: float, upper_quartile: float, labels: Array | None
) -> tuple[float, float] | None:
    """Return the range of a column whose extreme values form a second mode, or else None.

    Clipping or compressing such a mode would erase the signal of a rare class. The mode must be
    narrow relative to its distance, unlike a tail. Sentinels and unit errors are narrow too, so it
    must also vary as the other values do, unless ``labels`` show that it belongs to a class.
    """
    offsets = values - median
    is_extreme = np.abs(offsets) > _EXTREME_RATIO * upper_quartile
    if not 2 <= is_extreme.sum() <= _MAX_MODE_FRACTION * len(values):
        return None
    low, center, high = np.quantile(offsets[is_extreme], [0.1, 0.5, 0.9], method="nearest")
    is_separated = min(abs(low), abs(high)) > 1.5 * _EXTREME_RATIO * upper_quartile
    if not is_separated or high - low > abs(center) / 2:
        return None
    has_many_values = len(np.unique(values[is_extreme])) >= _MIN_MODE_SIZE
    if not (has_many_values and 0 < high - low < 2 * _EXTREME_RATIO * upper_quartile) and (
        labels is None or not find_signal_classes(is_extreme, labels)
    ):
        return None
    inliers = values[np.abs(offsets) <= 2 * abs(center)]
    return inliers.min(), inliers.max()


class ColumnScaler(OneToOneFeatureMixin, TransformerMixin, BaseEstimator):
    """Imputes missing values, clips outlier cells, and standardizes columns in different units.

    Standardization also puts heavy-tailed columns on a logarithmic scale. A separate mode of
    extreme values is neither clipped nor compressed. Sparse columns are not centered, so they stay
    sparse.

    Parameters
    ----------
    standardise : bool or "auto", default="auto"
        "auto" standardizes if the columns' scales are very unequal; labels, if passed to ``fit``,
        can override that by leave-one-out validation. False only imputes.

    Attributes
    ----------
    standardized_ : bool
        Whether the columns are standardized.
    """

    standardized_: bool

    def __init__(self, standardise: bool | str = "auto") -> None:
        self.standardise = standardise

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = tags.input_tags.allow_nan = True
        tags.transformer_tags.preserves_dtype = ["float64", "float32"]
        return tags

    def fit(self, X: Any, y: Any = None) -> Self:
        """Compute the column statistics. ``y`` can hold class indices, with -1 if unlabeled."""
        STANDARDIZE_OPTIONS.validate("standardise", self.standardise)
        X = self._validate_input(X, reset=True)
        self.standardized_ = False
        if self.standardise is False or (self.standardise == "auto" and _is_count_matrix(X)):
            self._fit_pooled_profile(X)
            return self
        labels = _to_class_indices(y)
        statistics = [_compute_statistics(block, labels) for block in _iter_column_blocks(X)]
        self._profile = _ColumnProfile.concatenate([profile for profile, _ in statistics])
        self._means, raw_scales, self._centers, scales = np.hstack([m for _, m in statistics])
        self._scales = np.where(scales > 0, scales, 1)
        self.standardized_ = self.standardise is True or self._has_mixed_units(
            X, labels, raw_scales
        )
        return self

    def transform(self, X: Any) -> Matrix:
        """Return the scaled matrix, which is sparse if ``X`` is."""
        check_is_fitted(self)
        return self._scale_matrix(self._validate_input(X, reset=False), self.standardized_)

    def find_outlier_cells(self, X: Any) -> tuple[Array, Array]:
        """Return the row and column indices of cells far outside their column's inlier range."""
        X = self._validate_input(X, reset=False)
        ranges = self._compute_ranges(self.standardized_)
        limits = np.where(ranges > 0, _REPORTING_MARGIN * ranges, np.inf)
        if isinstance(X, sparse.csr_array):
            rows, columns = (cells := X.tocoo()).coords
            is_outlier = self._profile.take(columns).compute_excess(cells.data) > limits[columns]
            return rows[is_outlier], columns[is_outlier]
        rows, columns = np.nonzero(self._profile.compute_excess(X) > limits)
        return rows, columns

    def _validate_input(self, X: Any, reset: bool) -> Matrix:
        dtypes = [np.float64, np.float32]
        X = validate_data(
            self, X, reset=reset, accept_sparse="csr", dtype=dtypes, ensure_all_finite="allow-nan"
        )
        return sparse.csr_array(X) if sparse.issparse(X) else np.asarray(X)

    def _fit_pooled_profile(self, X: Matrix) -> None:
        """Fit one profile to all columns, which share a unit, in time linear in the nonzeros."""
        entries = np.zeros(1)
        if self.standardise is not False:
            entries = np.append(X.data if sparse.issparse(X) else X[X != 0], 0)
        profile = _ColumnProfile.from_matrix(entries[:, None], median=np.zeros(1))
        self._profile = profile.take(np.zeros(X.shape[1], dtype=np.intp))
        if isinstance(X, sparse.csr_array):
            missing_counts = np.bincount(X.indices[np.isnan(X.data)], minlength=X.shape[1])
            sums = np.bincount(X.indices, np.nan_to_num(X.data), minlength=X.shape[1])
            self._means = sums / np.maximum(X.shape[0] - missing_counts, 1)
        else:
            self._means = _compute_nan_means(X)

    def _compute_ranges(self, standardize: bool) -> Array:
        """Return each column's inlier range, or the largest range if the columns share a unit."""
        ranges = self._profile.high - self._profile.low
        return ranges if standardize else np.full_like(ranges, ranges.max() or np.inf)

    def _scale_matrix(self, X: Matrix, standardize: bool) -> Matrix:
        margins = self._compute_ranges(standardize) * (_CLIPPING_MARGIN if standardize else 1)

        def scale_values(values: Array, columns: Array | slice) -> Array:
            profile, is_missing = self._profile.take(columns), np.isnan(values)
            values = profile.soft_clip_outliers(values, margins[columns])
            fill_values = self._means[columns]
            if standardize:
                values = profile.compress_tails(values) - self._centers[columns]
                values, fill_values = values / self._scales[columns], np.zeros(1)
            return np.where(is_missing, fill_values, values) if is_missing.any() else values

        if isinstance(X, sparse.csr_array):
            values = scale_values(X.data, X.indices)
            if standardize:
                values -= scale_values(np.zeros(X.shape[1]), slice(None))[X.indices]
            return sparse.csr_array((values.astype(X.dtype), X.indices, X.indptr), shape=X.shape)
        scaled = X  # copied on the first change
        for rows in iter_row_blocks(*X.shape):
            if (values := scale_values(block := X[rows], slice(None))) is not block:
                scaled = X.copy() if scaled is X else scaled
                scaled[rows] = values
        return scaled

    def _has_mixed_units(self, X: Matrix, labels: Array | None, scales: Array) -> bool:
        if not len(scales := scales[scales > 0]):
            return False
        ratio = scales.max() / np.quantile(scales, 0.25, method="lower")
        prior_score = 2 * np.log2(ratio / _NEUTRAL_SCALE_RATIO)
        if labels is None:
            return bool(prior_score >= _MAX_PRIOR_SCORE)
        prior_score = np.clip(prior_score, -_MAX_PRIOR_SCORE, _MAX_PRIOR_SCORE)
        return bool(prior_score + self._compute_validation_gain(X, labels) > 0)

    def _compute_validation_gain(self, X: Matrix, labels: Array) -> float:
        """Return how much standardizing lowers the leave-one-out error, in standard errors."""
        labeled_indices = np.flatnonzero(labels != UNLABELED)
        rows = np.random.default_rng(0).permutation(labeled_indices)[:_MAX_VALIDATION_ROWS]
        _, y, class_sizes = np.unique(labels[rows], return_inverse=True, return_counts=True)
        if (is_scored := class_sizes[y] > 1).sum() < 8:
            return 0.0
        sample, targets = to_dense(X[rows]).astype(np.float64), encode_one_hot(y, len(class_sizes))
        raw_errors, standardized_errors = (
            _compute_kernel_ridge_errors(self._scale_matrix(sample, standardize), targets)
            for standardize in (False, True)
        )
        gains = (raw_errors - standardized_errors)[is_scored]
        # The floor on the standard error discounts a consistent but negligible gain.
        return float(gains.mean() / np.hypot(gains.std() / np.sqrt(len(gains)), 0.005))


def _to_class_indices(y: Any) -> Array | None:
    """Return ``y`` as class indices and -1, or None if it does not hold integer labels."""
    labels = np.asarray(y)
    if labels.ndim != 1 or labels.dtype.kind not in "iu":
        return None
    indices, is_labeled = np.full(len(labels), UNLABELED), labels != UNLABELED
    indices[is_labeled] = np.unique(labels[is_labeled], return_inverse=True)[1]
    return indices


def _is_count_matrix(X: Matrix) -> bool:
    if X.shape[1] <= _MAX_MEASUREMENT_COLUMNS:
        return False
    return bool(4 * np.count_nonzero(X.data if sparse.issparse(X) else X) < X.shape[0] * X.shape[1])


def _iter_column_blocks(X: Matrix) -> Iterator[Array]:
    source = X.tocsc() if isinstance(X, sparse.csr_array) else X
    for columns in iter_row_blocks(X.shape[1], 8 * X.shape[0]):  # fits in the CPU cache
        yield np.asfortranarray(to_dense(source[:, columns]), dtype=np.float64)


def _compute_statistics(block: Array, labels: Array | None) -> tuple[_ColumnProfile, Array]:
    """Return the profile, and rows of means and scales before and after tail compression."""
    profile = _ColumnProfile.from_matrix(block, labels)
    block = profile.soft_clip_outliers(block, _CLIPPING_MARGIN * (profile.high - profile.low))
    before = after = _compute_moments(block, profile.median)
    if profile.knee.any():
        after = _compute_moments(*map(profile.compress_tails, (block, profile.median)))
    return profile, np.array([*before, *after])


def _compute_nan_means(X: Array) -> Array:
    """Return the column means without NaN, or 0 for a column of only NaN."""
    if not np.isnan(means := X.mean(axis=0, dtype=np.float64)).any():
        return np.asarray(means)
    return np.asarray(np.nansum(X, axis=0) / np.maximum((~np.isnan(X)).sum(axis=0), 1))


def _compute_moments(X: Array, median: Array) -> tuple[Array, Array]:
    """Return the columns' means and scales.

    Dividing by the standard deviation would let a rare indicator, or a pixel at an image's border,
    dominate the few rows where it is set. The scale is therefore at least half of the mean nonzero
    absolute deviation from the median.
    """
    centered = X - median
    mean = _compute_nan_means(centered)
    standard_deviations = np.sqrt(_compute_nan_means(np.square(centered - mean)))
    deviations = np.fmax(np.abs(centered), 0)
    mean_deviations = deviations.sum(axis=0) / np.maximum(np.count_nonzero(deviations, axis=0), 1)
    scales = np.maximum(standard_deviations, mean_deviations / 2)
    rounding_error = 4 * np.finfo(np.float64).eps * np.abs(median)
    return median + mean, np.where(scales > rounding_error, scales, 0)


def _compute_kernel_ridge_errors(X: Array, targets: Array) -> Array:
    """Return each row's squared leave-one-out error under RBF kernel ridge regression."""
    centered = X - X.mean(axis=0)
    gram = centered @ centered.T
    gram /= gram.diagonal().mean() or 1.0
    squared_norms = gram.diagonal()
    kernel = np.exp(np.minimum(gram - (squared_norms[:, None] + squared_norms) / 2, 0))
    residuals = compute_leave_one_out_residuals(kernel + 1 + 0.1 * np.eye(len(kernel)), targets)
    return np.asarray(np.square(residuals).sum(axis=1))
