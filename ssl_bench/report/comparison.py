"""Paired comparison of the methods that ran on the same splits of one dataset."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ssl_bench.experiment.metrics import METRICS, Metric
from ssl_bench.report.influence import Influence, compute_influence
from ssl_bench.report.results import MethodResults
from ssl_bench.report.statistics import (
    ALPHA,
    SCORE_DECIMALS,
    RowVariance,
    SplitSizes,
    adjust_holm,
    compute_p_value,
)
from ssl_bench.utils.arrays import Array

type _Sample = tuple[Array, Influence | None]  # one method's score per split, and its influence

_RESAMPLING_PROTOCOLS = ("holdout", "kfold")  # any row of the dataset may be scored


@dataclass(frozen=True, eq=False)
class PairedComparison:
    """The results of each method for one dataset, label budget, row subset and metric."""

    results: dict[str, MethodResults]  # by method
    subset: str
    metric: Metric

    @property
    def first(self) -> MethodResults:
        """Gives the dataset, budget and splits, which all ``results`` share."""
        return next(iter(self.results.values()))

    @cached_property
    def means(self) -> dict[str, float]:
        """Of the methods that have a score."""
        means = {
            m: r.compute_mean(self.metric.column, self.subset) for m, r in self.results.items()
        }
        return {method: mean for method, mean in means.items() if not math.isnan(mean)}

    @cached_property
    def best_methods(self) -> list[str]:
        """Empty if fewer than two methods have a score."""
        signed = {method: self.metric.sign * mean for method, mean in self.means.items()}
        best = max(signed.values()) if len(signed) > 1 else math.inf
        return [method for method, mean in signed.items() if mean > best - 10**-SCORE_DECIMALS]

    @cached_property
    def p_values(self) -> dict[str, float]:
        """Of each other method against the best, with Holm's adjustment. Empty if untestable."""
        if not self.best_methods:
            return {}
        others = [method for method in self.means if method not in self.best_methods]
        p_values = self.compute_p_values(self.best_methods[0], others)
        if np.isnan(p_values).any():
            return {}
        return dict(zip(others, adjust_holm(p_values), strict=True))

    @property
    def tied_methods(self) -> list[str]:
        """Those that are not significantly worse than the best."""
        return [method for method, p_value in self.p_values.items() if p_value > ALPHA]

    @property
    def has_predictions(self) -> bool:
        return all(result.record.has_predictions for result in self.results.values())

    def compute_p_values(self, method: str, others: list[str]) -> Array:
        """Test ``method`` against each of ``others``, on the splits that both have finished.

        A p-value is NaN if the variance due to the rows can be neither estimated nor bounded.
        """
        left = self._load_sample(method)
        return np.array([self._test_pair(left, self._load_sample(other)) for other in others])

    def _load_sample(self, method: str) -> _Sample:
        result = self.results[method]
        # One-vs-rest accuracy is an affine function of accuracy, so the two have the same test.
        metric = METRICS["accuracy"] if self.metric.name == "accuracy_one_vs_rest" else self.metric
        predictions = result.record.get_predictions(result.cell, self.subset)
        influence = compute_influence(predictions, metric) if predictions else None
        return result.get_split_values(metric.column, self.subset), influence

    def _test_pair(self, left: _Sample, right: _Sample) -> float:
        (left_scores, left_influence), (right_scores, right_influence) = left, right
        differences, cell = left_scores - right_scores, self.first.cell
        paired = np.isfinite(differences)
        if not paired.any():
            return 1.0
        if left_influence and right_influence:
            variance = RowVariance.from_influence(
                left_influence.values[paired],
                right_influence.values[paired],
                left_influence.scored[paired],
            )
        elif self.metric.is_fraction and not self.metric.needs_probabilities:
            n_scored = max(r.cell.subsets.get(self.subset) or 1 for r in self.results.values())
            is_resampled = cell.job.get_target("protocol") in _RESAMPLING_PROTOCOLS
            n_pool = cell.n_rows if is_resampled else n_scored
            variance = RowVariance.from_scores(
                left_scores[paired], right_scores[paired], n_scored, n_pool
            )
        else:
            return math.nan
        n_labeled = cell.n_labeled or round(cell.labeled * cell.n_rows)
        sizes = SplitSizes(n_labeled, n_labeled + (cell.subsets.get("unlabeled") or 0), cell.n_rows)
        return compute_p_value(differences[paired], variance, sizes)
