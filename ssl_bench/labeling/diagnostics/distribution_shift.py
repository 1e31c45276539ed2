"""Two-sample tests of whether the labeled rows represent the unlabeled rows."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import stats
from sklearn.isotonic import IsotonicRegression
from sklearn.metrics import euclidean_distances

from ssl_bench.labeling.diagnostics.distances import compute_nearest_distances, subsample_rows
from ssl_bench.utils.arrays import Array, Matrix

# Significance levels of the three tests. Their sum bounds false alarms at 3%;
# `make bench BENCH=label ARGS=evaluate_shift_test` measures the rate.
_COLUMN_LEVEL, _COVERAGE_LEVEL, _CONFIDENCE_LEVEL = 0.015, 0.01, 0.005
# Smaller effects are ignored even if they are significant.
_MIN_COLUMN_DISTANCE = 0.1  # Kolmogorov-Smirnov or total variation distance
_MIN_NOVEL_FRACTION = 0.03
_MIN_CONFIDENCE_DIFFERENCE = 0.03
_PERMUTATION_COUNT = 299  # resolves p-values to a third of _COVERAGE_LEVEL
_MAX_LABELED_ROWS, _MAX_UNLABELED_ROWS = 500, 1_500  # bound the distance matrix
_MAX_REFERENCE_ROWS = 2_000  # bounds the neighbor search
_NOVEL_DENSITY_RATIO = 0.5


@dataclass(frozen=True)
class DistributionShift:
    shifted_columns: tuple[str, ...]  # by increasing p-value
    has_poor_coverage: bool  # Unlabeled rows are farther from the labeled ones than by chance.
    has_easier_labeled_rows: bool
    density_ratio: Array  # labeled over unlabeled density at each unlabeled row, capped at 1

    @property
    def is_representative(self) -> bool:
        return not (self.shifted_columns or self.has_poor_coverage or self.has_easier_labeled_rows)

    @property
    def novel_row_count(self) -> int:
        """The number of unlabeled rows that are unlike any labeled row."""
        return int((self.density_ratio < _NOVEL_DENSITY_RATIO).sum())


def detect_distribution_shift(
    X: Matrix,
    columns: pd.DataFrame,
    labeled: Array,
    unlabeled: Array,
    probabilities: Array,
    groups: Array | None = None,
) -> DistributionShift:
    """Compare the rows at the indices ``labeled`` with those at ``unlabeled``.

    ``columns`` holds all or a sample of the rows before encoding, indexed by their row in ``X``.
    ``probabilities`` has each row's out-of-fold probability of its predicted class, or NaN.
    The tests assume independent rows, so with ``groups`` they use one row of each group.
    """
    if not len(unlabeled):
        return DistributionShift((), False, False, np.ones(0))
    labeled, tested = (_sample_row_per_group(rows, groups) for rows in (labeled, unlabeled))
    shifted_columns = _find_shifted_columns(
        columns[columns.index.isin(labeled)], columns[columns.index.isin(tested)]
    )
    has_poor_coverage = _has_poor_coverage(
        X, subsample_rows(labeled, _MAX_LABELED_ROWS), subsample_rows(tested, _MAX_UNLABELED_ROWS)
    )
    is_easier = _has_easier_labeled_rows(probabilities[labeled], probabilities[tested])
    is_shifted = bool(shifted_columns) or has_poor_coverage
    density_ratio = _estimate_density_ratio(X, labeled, unlabeled, is_shifted)
    has_poor_coverage &= bool((density_ratio < _NOVEL_DENSITY_RATIO).mean() >= _MIN_NOVEL_FRACTION)
    return DistributionShift(shifted_columns, has_poor_coverage, is_easier, density_ratio)


def _sample_row_per_group(rows: Array, groups: Array | None) -> Array:
    if groups is None:
        return rows
    shuffled = np.random.default_rng(0).permutation(rows)
    return np.sort(shuffled[np.unique(groups[shuffled], return_index=True)[1]])


def _find_shifted_columns(labeled: pd.DataFrame, unlabeled: pd.DataFrame) -> tuple[str, ...]:
    if labeled.empty or unlabeled.empty:
        return ()
    p_values = {name: _compute_p_value(labeled[name], unlabeled[name]) for name in labeled}
    shifted = [name for name, p in p_values.items() if p * len(p_values) < _COLUMN_LEVEL]
    return tuple(sorted(shifted, key=p_values.__getitem__))


def _compute_p_value(labeled: pd.Series, unlabeled: pd.Series) -> float:
    """Apply the Kolmogorov-Smirnov test, or hypergeometric tests to the 20 largest categories."""
    pooled, labeled_count = pd.concat([labeled, unlabeled]), len(labeled)
    if not isinstance(pooled.dtype, pd.CategoricalDtype):
        is_text = pd.api.types.is_string_dtype(pooled.dtype)
        ranks = (pooled.str.len() if is_text else pooled).rank(na_option="top").to_numpy()
        method = "exact" if min(labeled_count, len(unlabeled)) < 30 else "asymp"
        result = stats.ks_2samp(ranks[:labeled_count], ranks[labeled_count:], method=method)
        return float(result.pvalue) if result.statistic >= _MIN_COLUMN_DISTANCE else 1.0
    codes = pooled.cat.codes.to_numpy().astype(np.intp) + 1
    sizes = np.bincount(codes)
    labeled_sizes = np.bincount(codes[:labeled_count], minlength=len(sizes))
    differences = labeled_sizes / labeled_count - (sizes - labeled_sizes) / len(unlabeled)
    if np.abs(differences).sum() / 2 < _MIN_COLUMN_DISTANCE:
        return 1.0
    largest = np.argsort(-sizes)[: min(20, np.count_nonzero(sizes))]
    null = stats.hypergeom(len(codes), sizes[largest], labeled_count)
    tails = np.minimum(null.cdf(labeled_sizes[largest]), null.sf(labeled_sizes[largest] - 1))
    return float(tails.min() * 2 * (len(largest) if len(largest) > 2 else 1))


def _has_poor_coverage(X: Matrix, labeled: Array, unlabeled: Array) -> bool:
    """Apply a permutation test to the quantization error of the labeled rows as a codebook."""
    distances = euclidean_distances(X[np.concatenate([labeled, unlabeled])], squared=True)
    distances = distances.astype(np.float32)
    rng = np.random.default_rng(0)

    def sample_codebook() -> Array:
        return rng.permutation(len(distances))[: len(labeled)]

    def compute_error(codebook: Array) -> float:
        return float(np.minimum(distances[codebook].min(axis=0), max_distance).sum())

    # The cap keeps a few outliers from deciding the test.
    max_distance = 2 * np.quantile(distances[sample_codebook()].min(axis=0), 0.99)
    observed_error, rank = compute_error(np.arange(len(labeled))), 1
    max_rank = _COVERAGE_LEVEL * (_PERMUTATION_COUNT + 1)
    null_errors: list[float] = []
    while len(null_errors) < _PERMUTATION_COUNT and rank <= max_rank:
        null_errors.append(compute_error(sample_codebook()))
        rank += null_errors[-1] >= observed_error
    return rank <= max_rank and observed_error > 1.02 * float(np.mean(null_errors))


def _has_easier_labeled_rows(labeled: Array, unlabeled: Array) -> bool:
    """Compare predicted probabilities, since annotators tend to skip hard rows."""
    labeled = np.nan_to_num(labeled)  # A class's only labeled row counts as hard.
    if labeled.mean() - unlabeled.mean() < _MIN_CONFIDENCE_DIFFERENCE:
        return False
    p_value = stats.mannwhitneyu(labeled, unlabeled, alternative="greater").pvalue
    return bool(p_value < _CONFIDENCE_LEVEL)


def _estimate_density_ratio(X: Matrix, labeled: Array, unlabeled: Array, is_shifted: bool) -> Array:
    """Estimate the ratio from each row's distance to the nearest other labeled row."""
    reference = subsample_rows(labeled, _MAX_REFERENCE_ROWS)
    labeled_distances = compute_nearest_distances(X, reference, reference)
    distances = compute_nearest_distances(X, unlabeled, reference)
    if not is_shifted:  # Only rows far beyond all others get a ratio below 1.
        limit = 1.5 * max(labeled_distances.max(), np.quantile(distances, 0.95))
        return np.square(limit / np.maximum(distances, limit)) if limit else np.ones(len(unlabeled))
    weights = np.repeat([1 / len(reference), 1 / len(unlabeled)], [len(reference), len(unlabeled)])
    is_labeled = np.arange(len(weights)) < len(reference)
    classifier = IsotonicRegression(increasing=False, y_max=0.99, out_of_bounds="clip")
    classifier.fit(np.concatenate([labeled_distances, distances]), is_labeled, weights)
    labeled_probability = classifier.predict(distances)
    return np.minimum(labeled_probability / (1 - labeled_probability), 1)
