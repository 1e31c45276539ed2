"""The results of one or more runs, grouped into comparisons and leaderboards."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd

from ssl_bench.data.split import LabelBudget
from ssl_bench.experiment.metrics import Metric
from ssl_bench.experiment.record.run_record import RunRecord
from ssl_bench.report.comparison import PairedComparison
from ssl_bench.report.names import (
    VariantName,
    collect_titles,
    derive_dataset_names,
    derive_method_names,
    find_focus_method,
    group_by_key,
)
from ssl_bench.report.options import MetricFormat, ReportOptions
from ssl_bench.report.results import (
    MethodResults,
    format_budget,
    group_trials_by_cell,
    select_subsets,
)
from ssl_bench.report.run_merging import merge_jobs
from ssl_bench.report.statistics import SCORE_DECIMALS, Ranking
from ssl_bench.utils.validation import InputError


@dataclass(frozen=True, eq=False)
class Leaderboard:
    """The comparisons of one table: one per dataset, or one per label budget of one dataset."""

    title: str
    comparisons: dict[str, PairedComparison]  # by heading

    @cached_property
    def results(self) -> list[MethodResults]:
        return [r for comparison in self.comparisons.values() for r in comparison.results.values()]

    @cached_property
    def methods(self) -> list[str]:
        return list(dict.fromkeys(result.method.text for result in self.results))

    @cached_property
    def means(self) -> pd.DataFrame:
        """Comparisons x methods. The variants of a dataset share an index value."""
        comparisons = self.comparisons.values()
        datasets = [comparison.first.dataset.base for comparison in comparisons]
        return pd.DataFrame([c.means for c in comparisons], datasets, self.methods, float)

    @cached_property
    def signed_means(self) -> pd.DataFrame:
        """``means``, negated if lower is better."""
        return self.means * next(iter(self.comparisons.values())).metric.sign

    @cached_property
    def ranking(self) -> Ranking:
        return Ranking.from_scores(self.signed_means)


@dataclass(frozen=True, eq=False)
class ReportData:
    """The input of every table and figure. A name that has no title is displayed as it is."""

    records: list[RunRecord]
    results: list[MethodResults]
    options: ReportOptions
    metric: Metric
    method_titles: Mapping[str, str]
    dataset_titles: Mapping[str, str]
    _comparison_cache: dict[tuple[object, ...], PairedComparison] = field(default_factory=dict)

    @classmethod
    def from_records(
        cls, records: Mapping[str, RunRecord], options: ReportOptions, use_titles: bool = False
    ) -> Self:
        """``records`` are keyed by directory. ``use_titles`` shows titles in place of names."""
        metric, first = options.metric, next(iter(records.values()))
        metric = metric if isinstance(metric, Metric) else first.get_metric(metric)
        records = {name: _add_metric(record, metric, name) for name, record in records.items()}
        if metric.function is None:  # while its run lasts, a scorer's function is in memory
            loaded = (m for m in first.experiment.objects.values() if isinstance(m, Metric))
            metric = next(loaded, metric)
        jobs = merge_jobs(records)
        datasets = dict(zip(jobs, derive_dataset_names(list(jobs.values())), strict=True))
        methods = dict(zip(jobs, derive_method_names(list(jobs.values())), strict=True))
        results: list[MethodResults] = []
        for directory, record in records.items():
            run_results = [
                MethodResults(datasets[cell], methods[cell], cell, record, trials)
                for cell, trials in zip(record.cells, group_trials_by_cell(record), strict=True)
            ]
            results += _deduplicate_results(results, run_results, directory)
        titled_jobs = list(jobs.values()) if use_titles else []
        titles = collect_titles(titled_jobs, "method"), collect_titles(titled_jobs, "dataset")
        return cls(list(records.values()), results, options, metric, *titles)

    @property
    def title(self) -> str:
        return "; ".join(dict.fromkeys(filter(None, (r.experiment.title for r in self.records))))

    @cached_property
    def metric_format(self) -> MetricFormat:
        return self.get_format(self.metric)

    def get_format(self, metric: Metric) -> MetricFormat:
        return MetricFormat(metric, self.options.percent)

    @cached_property
    def methods(self) -> dict[str, VariantName]:
        return {result.method.text: result.method for result in self.results}

    def format_method(self, method: str | VariantName) -> str:
        name = self.methods[method] if isinstance(method, str) else method
        return name.format_title(self.method_titles)

    def format_dataset(self, dataset: VariantName) -> str:
        return dataset.format_title(self.dataset_titles)

    @cached_property
    def focus(self) -> str | None:
        """The key in ``methods`` that ``options.focus`` selects."""
        if self.options.focus is None:
            return None
        titles = collect_titles((result.cell.job for result in self.results), "method")
        return find_focus_method(self.options.focus, self.methods.values(), titles).text

    @property
    def focus_title(self) -> str | None:
        return self.format_method(self.focus) if self.focus else None

    @cached_property
    def swept_keys(self) -> list[str]:
        names = (name for result in self.results for name in (result.dataset, result.method))
        return list(dict.fromkeys(key for name in names for key in name.swept))

    @cached_property
    def by_dataset(self) -> dict[str, list[MethodResults]]:
        """Keyed by display name. Each variant of a dataset is an entry."""
        return group_by_key((self.format_dataset(r.dataset), r) for r in self.results)

    @property
    def has_several_datasets(self) -> bool:
        return len(self.by_dataset) > 1

    @property
    def has_several_budgets(self) -> bool:
        """Whether any one dataset has several."""
        return len(self.comparisons) > len(self.by_dataset)

    def compare_methods(
        self, results: Sequence[MethodResults], subset: str, metric: Metric
    ) -> PairedComparison:
        """Compare ``results``, which share splits. Tables reuse each other's significance tests."""
        comparison = PairedComparison({r.method.text: r for r in results}, subset, metric)
        return self._comparison_cache.setdefault((*results, subset, metric.name), comparison)

    @cached_property
    def comparisons(self) -> list[PairedComparison]:
        """One for each dataset and label budget, on the headline subset."""
        groups = group_by_key(((r.dataset.text, r.budget), r) for r in self.results).values()
        return [self.compare_methods(g, select_subsets(g)[0], self.metric) for g in groups]

    @cached_property
    def headline_leaderboards(self) -> list[Leaderboard]:
        """One for each label budget or, if there is one dataset, one for all its budgets."""
        if not self.has_several_datasets:
            by_budget = {format_budget(c.first.budget): c for c in self.comparisons}
            return [Leaderboard(dataset, by_budget) for dataset in self.by_dataset]
        titles = _derive_leaderboard_titles({(r.dataset.base, r.budget) for r in self.results})
        groups = group_by_key(
            (titles[c.first.dataset.base, c.first.budget], c) for c in self.comparisons
        )
        return [
            Leaderboard(title, {self.format_dataset(c.first.dataset): c for c in comparisons})
            for title, comparisons in groups.items()
        ]

    @cached_property
    def leaderboards(self) -> list[Leaderboard]:
        """Where some methods have no test scores, a second leaderboard uses the unlabeled rows."""
        leaderboards = []
        for leaderboard in self.headline_leaderboards:
            leaderboards.append(leaderboard)
            fallbacks = {}
            for heading, comparison in leaderboard.comparisons.items():
                results = list(comparison.results.values())
                for subset in select_subsets(results)[1:]:
                    fallbacks[heading] = self.compare_methods(results, subset, self.metric)
            if fallbacks:
                leaderboards.append(Leaderboard(f"{leaderboard.title}, every method", fallbacks))
        return leaderboards


def _add_metric(record: RunRecord, metric: Metric, directory: str) -> RunRecord:
    record = record.add_metric(metric)
    is_missing = record.trials.accuracy.count() and not record.trials[metric.column].count()
    if is_missing and metric.name != record.experiment.metric:
        needed = "probabilities" if metric.needs_probabilities else "predictions"
        raise InputError(
            f"{directory} was recorded without {metric.name}, and has no stored "
            f"{needed} to compute it from. Choose another --metric, or run it again."
        )
    return record


def _derive_leaderboard_titles(
    budgets: set[tuple[str, LabelBudget]],
) -> dict[tuple[str, LabelBudget], str]:
    """Datasets that each come with one label count of their own share a title, and so a table."""
    totals = [(dataset, budget) for dataset, budget in budgets if budget.total]
    counts = Counter(dataset for dataset, _ in totals)
    common_budgets = {budget for dataset, budget in totals if counts[dataset] > 1}
    specific = {(dataset, budget) for dataset, budget in totals if budget not in common_budgets}
    is_merged = len({budget for _, budget in specific}) > 1
    return {
        key: "The given labels" if is_merged and key in specific else format_budget(key[1])
        for key in budgets
    }


def _deduplicate_results(
    earlier_results: list[MethodResults], run_results: Iterable[MethodResults], directory: str
) -> list[MethodResults]:
    """Drop results that an earlier run has. A method whose scores differ gets ``directory``."""
    earlier, distinct = (
        {(r.dataset.text, r.method.text, r.budget): r for r in results}
        for results in (earlier_results, run_results)
    )
    conflicts = {
        result.method.text
        for key, result in distinct.items()
        if key in earlier and not _has_equal_scores(result, earlier[key])
    }
    return [
        replace(result, method=replace(result.method, run_directory=directory))
        if result.method.text in conflicts
        else result
        for key, result in distinct.items()
        if result.method.text in conflicts or key not in earlier
    ]


def _has_equal_scores(left: MethodResults, right: MethodResults) -> bool:
    return all(
        np.allclose(
            left.get_split_values("accuracy", subset),
            right.get_split_values("accuracy", subset),
            rtol=0,
            atol=10**-SCORE_DECIMALS,
            equal_nan=True,
        )
        for subset in left.cell.subsets
    )
