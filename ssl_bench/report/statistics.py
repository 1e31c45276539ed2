"""Significance tests: two methods on one dataset, and many methods across datasets.

On one dataset there are two sources of variance: which rows are labeled, and which rows the
dataset contains. More splits average out only the first. docs/reports.md derives the variance,
and scripts/bench_significance.py measures the test's error rates.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
import pandas as pd
from scipy import special

from ssl_bench.utils.arrays import Array

ALPHA = 0.05
SCORE_DECIMALS = 7  # trials.csv has 8 decimals, so means that agree to 7 are equal
# The errors of two rows that serve as each other's labeled neighbor are correlated. With every
# training row labeled, this relative increase in variance keeps the worst case in
# scripts/bench_significance.py, a nearest-neighbor rule, near 8% false positives.
_MUTUAL_LABEL_INFLATION = 0.3


class SplitSizes(NamedTuple):
    """Row counts of one split."""

    labeled: int
    train: int
    total: int


@dataclass(frozen=True)
class RowVariance:
    """The variance of a score difference that is due to the sample of scored rows."""

    of_mean: float  # of the mean over all splits
    of_split: float  # of one split's difference
    n_scored: float  # rows scored in one split
    n_pool: int  # rows scored in any split
    n_units: int  # independent units among those: rows, or groups of rows
    is_bound: bool = False  # whether the variances are upper bounds

    @classmethod
    def from_influence(cls, left: Array, right: Array, scored: Array) -> Self:
        """From two methods' influence values (splits x units) and the mask (splits x rows)."""
        differences, n_pool = left - right, int(scored.any(axis=0).sum())
        return cls(
            of_mean=float(np.square(differences.mean(axis=0)).sum()),
            of_split=float(np.square(differences).sum() / len(differences)),
            n_scored=np.count_nonzero(scored) / len(scored),
            n_pool=n_pool,
            n_units=min(n_pool, differences.shape[1]),
        )

    @classmethod
    def from_scores(cls, left: Array, right: Array, n_scored: int, n_pool: int) -> Self:
        """Bound it from each split's scores in [0, 1], assuming the largest disagreement."""
        total = left.mean() + right.mean()
        variance = max(float(min(total, 2 - total) - (left - right).mean() ** 2), 0.0)
        n_pool = min(n_pool, n_scored * len(left))
        return cls(variance / n_pool, variance / n_scored, n_scored, n_pool, n_pool, is_bound=True)


def compute_p_value(differences: Array, rows: RowVariance, sizes: SplitSizes) -> float:
    """Return the two-sided p-value of the mean of ``differences``, which has one per split."""
    n_splits, mean_difference = len(differences), abs(float(differences.mean()))
    between_splits = float(differences.var(ddof=1)) if n_splits > 1 else 0.0
    split_variance = between_splits / n_splits
    scoring_variance = max(rows.of_mean - rows.of_split / n_splits, 0.0)
    # What the change of scored rows does not explain is due to the labels. Every split samples
    # them from the same rows, so part of it never averages out.
    unexplained = max(between_splits - rows.of_split * (1 - rows.n_scored / rows.n_pool), 0.0)
    labeled_fraction = sizes.labeled / sizes.total
    labeling_variance = unexplained * labeled_fraction * (1 - labeled_fraction)
    # A bound is already conservative, and rows that are always scored are never labeled.
    if rows.is_bound or rows.n_pool == rows.n_scored:
        inflation, row_variance = 1.0, scoring_variance + labeling_variance
    else:
        # A row that is easy to classify is also a good label: assume a correlation of 1.
        inflation = 1 + _MUTUAL_LABEL_INFLATION * sizes.labeled / sizes.train
        row_variance = (math.sqrt(inflation * scoring_variance) + math.sqrt(labeling_variance)) ** 2
    row_variance = max(row_variance, inflation * rows.of_mean - split_variance)
    variance = split_variance + row_variance
    if variance < 1e-24:
        return float(mean_difference < 1e-9)
    satterthwaite_dof = variance**2 / (
        split_variance**2 / max(n_splits - 1, 1) + row_variance**2 / max(rows.n_units - 1, 1)
    )
    return float(2 * special.stdtr(satterthwaite_dof, -mean_difference / math.sqrt(variance)))


def adjust_holm(p_values: Array) -> Array:
    order = np.argsort(p_values)
    adjusted = np.empty(len(order))
    adjusted[order] = np.maximum.accumulate(p_values[order] * np.arange(len(order), 0, -1))
    return np.minimum(adjusted, 1)


def compute_wilcoxon_p_value(differences: Array) -> float:
    """Two-sided, from one difference per dataset. Zeros are split between the two signs."""
    from scipy import stats

    differences = differences.round(SCORE_DECIMALS)
    if not differences.any():
        return 1.0
    return float(stats.wilcoxon(differences, zero_method="zsplit").pvalue)


def count_min_wilcoxon_datasets(n_comparisons: int = 1) -> int:
    """Return the smallest dataset count n whose minimum p, 2 / 2**n, survives Holm's adjustment."""
    return math.ceil(math.log2(2 * n_comparisons / ALPHA))


@dataclass(frozen=True)
class Ranking:
    """Friedman's and Nemenyi's tests across datasets, as Demšar (2006) recommends.

    They use scipy.special, since importing scipy.stats would slow every run's table by a third of
    a second. The tests compare them with scipy.stats.
    """

    ranks: pd.DataFrame  # datasets x methods; 1 is the best

    @classmethod
    def from_scores(cls, scores: pd.DataFrame) -> Self:
        """Rank ``scores`` (datasets x methods), where greater is better.

        A method with a missing score is omitted. Rows with the same index value are variants of
        one dataset, and their ranks are averaged.
        """
        complete = scores.dropna(how="all").dropna(axis="columns").round(SCORE_DECIMALS)
        ranks = complete.rank(axis="columns", ascending=False)
        return cls(ranks.groupby(level=0, sort=False).mean())

    @cached_property
    def mean_ranks(self) -> pd.Series:
        """Best first."""
        return self.ranks.mean().sort_values(kind="stable")

    @property
    def can_reach_significance(self) -> bool:
        """Whether both tests would be significant if all datasets gave the same ranking."""
        n_datasets, n_methods = self.ranks.shape
        return bool(
            n_datasets >= 2
            and n_methods >= 3
            and special.chdtrc(n_methods - 1, n_datasets * (n_methods - 1)) <= ALPHA
            and self.critical_difference < n_methods - 1
        )

    @property
    def p_value(self) -> float:
        """Friedman's, corrected for ties."""
        n_methods = self.ranks.shape[1]
        centered = self.ranks.to_numpy() - (n_methods + 1) / 2
        if not centered.any():
            return 1.0
        statistic = (n_methods - 1) * np.square(centered.sum(axis=0)).sum() / (centered**2).sum()
        return float(special.chdtrc(n_methods - 1, statistic))

    @property
    def critical_difference(self) -> float:
        """Nemenyi's, in ranks."""
        n_datasets, n_methods = self.ranks.shape
        standard_error = np.sqrt(n_methods * (n_methods + 1) / (12 * n_datasets))
        return float(_compute_range_quantile(n_methods) * standard_error)


def _compute_range_quantile(count: int) -> float:
    """Return the 1 - ALPHA quantile of the range of ``count`` standard normals, by quadrature."""
    minima, step = np.linspace(-8, 8, 161, retstep=True)
    ranges = np.linspace(2, 10, 401)
    mass_in_range = special.ndtr(minima + ranges[:, None]) - special.ndtr(minima)
    density = np.exp(-(minima**2) / 2) / np.sqrt(2 * np.pi)
    cdf = count * step * mass_in_range ** (count - 1) @ density
    return float(np.interp(1 - ALPHA, cdf, ranges))
