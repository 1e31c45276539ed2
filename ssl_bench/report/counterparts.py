"""Pair each semi-supervised method with a labeled-only one, to measure the gain from SSL."""

from dataclasses import dataclass

import pandas as pd

from ssl_bench.report.report_data import Leaderboard, ReportData


@dataclass(frozen=True)
class CounterpartPair:
    method: str
    counterpart: str
    is_substitute: bool  # the method's config names no counterpart that is in the run

    def compute_gains(self, leaderboard: Leaderboard) -> pd.Series:
        """Return the improvement in each comparison. It is positive if ``method`` is better."""
        return leaderboard.signed_means[self.method] - leaderboard.signed_means[self.counterpart]

    def format_name(self, data: ReportData) -> str:
        return f"{data.format_method(self.method)} over {data.format_method(self.counterpart)}"


def find_counterpart_pairs(data: ReportData, leaderboard: Leaderboard) -> list[CounterpartPair]:
    """If several methods qualify as a counterpart, the one with the best mean is chosen."""
    results = {
        method: comparison.results[method]
        for comparison in leaderboard.comparisons.values()
        for method in comparison.means
        if "unlabeled" in comparison.first.cell.subsets or comparison.first.budget.fraction != 1
    }
    summary = leaderboard.signed_means.agg(["count", "mean"]).T
    best_first = summary.sort_values(["count", "mean"], ascending=False).index
    candidates = [method for method in best_first if method in results]
    labeled_only = [method for method in candidates if results[method].cell.labeled_only]
    pairs = []
    for method in (method for method in results if method not in labeled_only):
        configured = results[method].method_config.get("counterpart")
        matches = [c for c in candidates if data.methods[c].base == configured and c != method]
        if matches or labeled_only:
            pairs.append(CounterpartPair(method, (matches or labeled_only)[0], not matches))
    return [pair for pair in pairs if pair.compute_gains(leaderboard).count()]


def average_over_datasets(values: pd.Series) -> float:
    """Return the mean of ``values``, in which the variants of one dataset count once."""
    return float(values.groupby(level=0).mean().mean())
