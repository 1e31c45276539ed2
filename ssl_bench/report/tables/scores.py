"""Tables of mean scores: methods against datasets, and each dataset by itself."""

import math
from collections.abc import Iterable, Iterator, Sequence

from ssl_bench.experiment.metrics import METRICS
from ssl_bench.report.comparison import PairedComparison
from ssl_bench.report.names import group_by_key
from ssl_bench.report.options import MetricFormat, format_number
from ssl_bench.report.report_data import Leaderboard, ReportData
from ssl_bench.report.results import MethodResults, format_budget
from ssl_bench.report.statistics import ALPHA
from ssl_bench.report.tables.result_footnotes import (
    compute_class_size_warning_mask,
    describe_marks,
    describe_values,
)
from ssl_bench.report.tables.scope import TableScope, join_names
from ssl_bench.report.tables.setup_footnotes import format_oracle_suffix, list_setup_footnotes
from ssl_bench.report.tables.table import Heading, Table, TableValue, orient_table

# The columns of a fully labeled run, as in the GSR paper's Table 3.
_SUPERVISED_METRICS = ("accuracy", "macro_precision", "macro_recall", "accuracy_one_vs_rest")


def build_leaderboard_table(data: ReportData, leaderboard: Leaderboard) -> Table:
    """Return the table of one label budget: every method on every dataset."""
    comparisons, scope = (
        list(leaderboard.comparisons.values()),
        TableScope(data, leaderboard.results),
    )
    columns, rows = build_headings(leaderboard), _build_rows(data, leaderboard.methods, comparisons)
    if len(leaderboard.ranking.mean_ranks) > 1:
        columns.append(Heading("Mean rank"))
        for method, row in zip(leaderboard.methods, rows.values(), strict=True):
            row.append(_format_rank(leaderboard, method))
    scoring, footnotes = describe_scoring(scope, comparisons)
    footnotes += [*_describe_ranks(data, leaderboard), *_list_footnotes(scope, comparisons)]
    title = f"{leaderboard.title}: {_describe_score(data.metric_format)}{scoring}"
    title += format_oracle_suffix(scope.results)
    label = f"scores {leaderboard.title}"
    return orient_table(Table(label, title, columns, rows, footnotes, highlight=data.focus_title))


def build_all_budgets_table(data: ReportData) -> Table:
    """Return one table with a column for each dataset and label budget."""
    scope = TableScope(data, data.results)
    by_dataset = group_by_key((data.format_dataset(c.first.dataset), c) for c in data.comparisons)
    comparisons, columns = [], []
    for dataset, group in by_dataset.items():
        comparisons += group
        for result in (comparison.first for comparison in group):
            budget = format_budget(result.budget).removesuffix(" labeled")
            remark = result.label_count_remark
            columns.append(Heading(dataset, f"{budget} ({remark})" if remark else budget))
    scoring, footnotes = describe_scoring(scope, comparisons)
    title = f"All label budgets: {_describe_score(data.metric_format)}{scoring}"
    return Table(
        "scores all budgets",
        title + format_oracle_suffix(data.results),
        columns,
        _build_rows(data, data.methods, comparisons),
        footnotes + _list_footnotes(scope, comparisons),
        highlight=data.focus_title,
    )


def build_dataset_table(data: ReportData, dataset: str) -> Table:
    """Return the table of one dataset: every method, label budget and row subset."""
    scope = TableScope(data, data.by_dataset[dataset])
    by_budget = group_by_key((result.budget, result) for result in scope.results)
    is_supervised = [b.fraction for b in by_budget] == [1] and data.metric.name == "accuracy"
    metrics = [METRICS[name] for name in _SUPERVISED_METRICS] if is_supervised else [data.metric]
    columns, comparisons = [], []
    for budget, results in by_budget.items():
        for subset in results[0].cell.subsets:
            for metric in metrics:
                upper = data.get_format(metric).label if is_supervised else format_budget(budget)
                columns.append(Heading(upper, subset.capitalize(), results[0].label_count_remark))
                comparisons.append(data.compare_methods(results, subset, metric))
    score = "mean ± std" if is_supervised else _describe_score(data.metric_format)
    splits = " or ".join(dict.fromkeys(result.describe_splits() for result in scope.results))
    return Table(
        f"scores {scope.results[0].dataset.text}",
        f"{dataset}: {score} over {splits}{format_oracle_suffix(scope.results)}",
        columns,
        _build_rows(data, scope.by_method, comparisons),
        _list_footnotes(scope, comparisons),
        highlight=data.focus_title,
        wraps=False,
    )


def build_headings(leaderboard: Leaderboard) -> list[Heading]:
    """Return one for each comparison, with its label count if the title does not give that."""
    headings = []
    for name, comparison in leaderboard.comparisons.items():
        budget = format_budget(comparison.first.budget)
        is_shown = budget == name or leaderboard.title.startswith(budget)
        remark = comparison.first.label_count_remark if is_shown else budget
        headings.append(Heading(name, remark=remark))
    return headings


def describe_scoring(
    scope: TableScope, comparisons: Sequence[PairedComparison]
) -> tuple[str, list[str]]:
    """Describe the splits and scored rows: in the caption if uniform, else in footnotes."""
    groups = group_by_key(
        (f"{c.first.describe_splits()}, {c.subset} rows", c.first) for c in comparisons
    )
    if len(groups) == 1:
        return f" over {next(iter(groups))}", []
    return "", [f"Over {text}: {scope.format_datasets(group)}." for text, group in groups.items()]


def format_result(result: MethodResults | None, subset: str, metric_format: MetricFormat) -> str:
    """Return ``mean ± std``, or why there is no score, with the count of incomplete splits."""
    if result is None or not result.is_scored_on(subset):
        return "NA"
    cell, column = result.cell, metric_format.metric.column
    count = len(result.get_finished_values(column, subset))
    if count:
        mean, std = result.compute_mean(column, subset), result.compute_std(column, subset)
        text = metric_format.format_mean(mean, std)
    elif cell.failed or not cell.finished:
        text = "failed" if cell.failed else "pending"
    else:
        return "undefined" if cell.undefined and not result.lacks_features else "NA"
    remarks = [f"{count}/{cell.planned}"] if count < cell.planned else []
    remarks += [f"{cell.failed} failed"] if cell.failed else []
    remarks += [f"{cell.undefined} undefined"] if cell.undefined and remarks else []
    return f"{text} ({', '.join(remarks)})" if remarks else text


def _describe_score(metric_format: MetricFormat) -> str:
    direction = "" if metric_format.metric.greater_is_better else " (lower is better)"
    return f"{metric_format.inline_name}{metric_format.unit} ± std{direction}"


def _build_rows(
    data: ReportData, methods: Iterable[str], comparisons: Sequence[PairedComparison]
) -> dict[str, list[TableValue]]:
    def build_value(method: str, comparison: PairedComparison) -> TableValue:
        result, subset = comparison.results.get(method), comparison.subset
        return TableValue(
            format_result(result, subset, data.get_format(comparison.metric)),
            is_best=method in comparison.best_methods,
            is_tied=method in comparison.tied_methods,
            has_warning=bool(result and compute_class_size_warning_mask(result, [subset]).any()),
        )

    return {data.format_method(m): [build_value(m, c) for c in comparisons] for m in methods}


def _list_footnotes(scope: TableScope, comparisons: Sequence[PairedComparison]) -> list[str]:
    return [
        *describe_marks(scope, comparisons),
        *list_setup_footnotes(scope),
        *describe_values(scope, comparisons),
    ]


def _format_rank(leaderboard: Leaderboard, method: str) -> TableValue:
    ranks = leaderboard.ranking.mean_ranks
    rank = ranks.get(method, math.nan)
    return TableValue(format_number(rank, ".2f"), is_best=math.isclose(rank, ranks.min()))


def _describe_ranks(data: ReportData, leaderboard: Leaderboard) -> Iterator[str]:
    ranking = leaderboard.ranking
    if ranking.can_reach_significance:
        yield (
            f"Friedman's test over {len(ranking.ranks)} datasets: p = {ranking.p_value:.2g}. "
            f"Nemenyi's critical difference at {ALPHA}: {ranking.critical_difference:.2f} ranks."
        )
    if len(ranking.mean_ranks) < 2:
        return
    if 1 < len(ranking.ranks) < len(leaderboard.comparisons) and any(
        result.dataset.swept for result in leaderboard.results
    ):
        yield "Each dataset counts once in the mean rank: its variants are averaged first."
    if unranked := [method for method in leaderboard.methods if method not in ranking.mean_ranks]:
        names = join_names(map(data.format_method, unranked))
        yield f"Not ranked, since a score is missing on some dataset: {names}."
