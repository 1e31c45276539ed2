"""Tables that show a run's scores beside published ones."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from ssl_bench.experiment.record.run_record import RunRecord
from ssl_bench.report.comparison import PairedComparison
from ssl_bench.report.names import get_catalog_entry, group_by_key
from ssl_bench.report.paper_setup import list_setup_differences
from ssl_bench.report.published import (
    DATASETS_TABLE,
    MIN_TOLERANCE,
    PublishedScore,
    has_published_scores,
    is_same_algorithm,
    load_published_scores,
    match_published_scores,
)
from ssl_bench.report.report_data import ReportData
from ssl_bench.report.results import MethodResults, format_budget
from ssl_bench.report.tables.gsr_paper import build_datasets_table, build_sparsity_table
from ssl_bench.report.tables.result_footnotes import (
    compute_class_size_warning_mask,
    describe_values,
)
from ssl_bench.report.tables.scope import TableScope, join_names
from ssl_bench.report.tables.scores import format_result
from ssl_bench.report.tables.setup_footnotes import format_oracle_suffix, list_setup_footnotes
from ssl_bench.report.tables.table import Heading, Table, TableValue, orient_table

type _Matches = dict[MethodResults, PublishedScore]


class _Column(NamedTuple):
    """Our results and the published scores for one dataset, budget, subset and metric."""

    comparison: PairedComparison
    matches: _Matches
    unmatched: list[PublishedScore]  # of methods that the run does not have

    @property
    def scores(self) -> list[PublishedScore]:
        return [*self.matches.values(), *self.unmatched]


def build_published_tables(data: ReportData) -> Iterator[Table]:
    """Yield a table for each dataset with several columns, and one for all other datasets."""
    for record in data.records:
        if record.experiment.published == DATASETS_TABLE:
            yield build_datasets_table()
        by_dataset = group_by_key(
            (column.comparison.first.dataset.text, column) for column in _list_columns(data, record)
        )
        single = [columns[0] for columns in by_dataset.values() if len(columns) == 1]
        for columns in [*(c for c in by_dataset.values() if len(c) > 1), single]:
            if columns:
                yield _build_comparison_table(data, columns)
    if probed := [r for r in data.results if r.cell.job.get_target("probe") == "codes"]:
        yield build_sparsity_table(data, probed)


def _list_columns(data: ReportData, record: RunRecord) -> Iterator[_Column]:
    """If the experiment names the scores, a column has all methods of both; else only matches."""
    is_named = has_published_scores(record.experiment)
    all_scores = load_published_scores(record.experiment)
    by_cell = group_by_key(match_published_scores(record))
    groups = group_by_key(
        ((r.dataset.text, r.budget), r) for r in data.results if r.record is record
    )
    for results in groups.values():
        first = results[0]
        scores = [s for result in results for s in by_cell.get(result.cell, [])]
        if is_named:
            scores = [s for s in all_scores if s.dataset == first.overrides["dataset"]]
            scores = [score for score in scores if score.has_budget_of(first.cell)]
        by_key = group_by_key(((score.subset, score.metric.name), score) for score in scores)
        for subset in first.cell.subsets:
            for group in (group for key, group in by_key.items() if key[0] == subset):
                matches = {r: s for r in results for s in by_cell.get(r.cell, []) if s in group}
                shown = results if is_named else list(matches)
                comparison = data.compare_methods(shown, subset, group[0].metric)
                unmatched = [
                    score
                    for score in group
                    if not any(is_same_algorithm(r.cell.job, score.method) for r in results)
                ]
                yield _Column(comparison, matches, unmatched)


def _build_comparison_table(data: ReportData, columns: Sequence[_Column]) -> Table:
    comparisons = [column.comparison for column in columns]
    results = list(dict.fromkeys(r for c in comparisons for r in c.results.values()))
    scope = TableScope(data, results)
    rows: dict[str, list[TableValue]] = {}
    for method in scope.by_method:
        name, row_results = data.format_method(method), [c.results.get(method) for c in comparisons]
        scores = [
            c.matches.get(r) if r else None for c, r in zip(columns, row_results, strict=True)
        ]
        rows[name] = [
            _format_our_value(data, *arguments)
            for arguments in zip(comparisons, row_results, scores, strict=True)
        ]
        if score := next(filter(None, scores), None):
            name = data.method_titles.get(score.method, score.method)
            rows[f"{name}, published"] = [_format_published_value(data, score) for score in scores]
    for method in dict.fromkeys(score.method for column in columns for score in column.unmatched):
        scores = [next((s for s in c.unmatched if s.method == method), None) for c in columns]
        rows[f"{method}, published"] = [_format_published_value(data, score) for score in scores]
    datasets = list(dict.fromkeys(data.format_dataset(result.dataset) for result in results))
    formats = {c.metric.name: data.get_format(c.metric) for c in comparisons}
    headings = []
    for comparison in comparisons:
        budget, subset = format_budget(comparison.first.budget), comparison.subset
        metric = f", {formats[comparison.metric.name].inline_name}" if len(formats) > 1 else ""
        if len(datasets) == 1:
            headings.append(Heading(budget, subset.capitalize() + metric))
        else:
            dataset = data.format_dataset(comparison.first.dataset)
            headings.append(Heading(dataset, subset.capitalize() + metric, budget))
    metrics = " and ".join(f.inline_name + f.unit for f in formats.values())
    splits = " or ".join(dict.fromkeys(result.describe_splits() for result in results))
    subject = f"{datasets[0]}: our" if len(datasets) == 1 else "Our"
    table = Table(
        f"published {results[0].dataset.text if len(datasets) == 1 else ''}",
        f"{subject} {metrics} ± std over {splits} beside the published"
        + format_oracle_suffix(results),
        headings,
        rows,
        [
            *_describe_verdicts(data, columns),
            *_describe_sources(scope, columns),
            *_describe_setup_differences(scope, columns),
            *list_setup_footnotes(scope),
            *describe_values(scope, comparisons),
        ],
        highlight=data.focus_title,
    )
    return orient_table(table, "Labels, rows" if len(datasets) == 1 else "Dataset, rows")


def _format_our_value(
    data: ReportData,
    comparison: PairedComparison,
    result: MethodResults | None,
    score: PublishedScore | None,
) -> TableValue:
    text = format_result(result, comparison.subset, data.get_format(comparison.metric))
    if result is None:
        return TableValue(text)
    if score and result.method.text in comparison.means:
        text += f" {score.classify_mean(comparison.means[result.method.text])}"
    has_warning = compute_class_size_warning_mask(result, [comparison.subset]).any()
    return TableValue(text, has_warning=bool(has_warning))


def _format_published_value(data: ReportData, score: PublishedScore | None) -> TableValue:
    if score is None:
        return TableValue("NA")
    text = data.get_format(score.metric).format_mean(score.mean, score.std)
    return TableValue(f"{text} ?" if score.is_inferred else text)


def _describe_verdicts(data: ReportData, columns: Sequence[_Column]) -> Iterator[str]:
    pairs = [
        (result.method.text, column.comparison.means[result.method.text], score)
        for column in columns
        for result, score in column.matches.items()
        if result.method.text in column.comparison.means
    ]
    if pairs:
        metric_format = data.get_format(pairs[0][2].metric)
        verdicts = Counter(score.classify_mean(mean) for _, mean, score in pairs)
        counts = ", ".join(f"{name}: {verdicts[name]}" for name in ("matches", "above", "below"))
        yield (
            f"{counts}. A match is within {MIN_TOLERANCE * metric_format.scale:g} of the published "
            "score, or two published standard deviations if that is more."
        )
        gaps = group_by_key((method, abs(mean - score.mean)) for method, mean, score in pairs)
        mean_gaps = (
            f"{data.format_method(method)} {metric_format.format_value(fmean(values))}"
            for method, values in gaps.items()
        )
        yield f"Mean absolute gap to the published score: {', '.join(mean_gaps)}."


def _describe_sources(scope: TableScope, columns: Sequence[_Column]) -> Iterator[str]:
    scores = [score for column in columns for score in column.scores]
    by_source = group_by_key((score.source, score) for score in scores)
    for source, group in by_source.items():
        datasets = {score.dataset for score in group}
        is_by_dataset = len(group) == sum(score.dataset in datasets for score in scores)
        names = [score.dataset if is_by_dataset else score.method for score in group]
        yield f"Source{f' for {join_names(names)}' if len(by_source) > 1 else ''}: {source}."
    if any(score.is_inferred for score in scores):
        yield "?: a digit of the published score is unreadable, and was inferred."
    for note, group in group_by_key((score.note, score) for score in scores if score.note).items():
        methods, datasets = {s.method for s in group}, {s.dataset for s in group}
        subject = f" of {join_names(s.method for s in group)}" if len(group) < len(scores) else ""
        if any(s.method in methods and s.dataset not in datasets for s in scores):
            subject += f" on {join_names(score.dataset for score in group)}"
        yield f"Published scores{subject}: {note.rstrip('.')}."
    for dataset, result in {result.dataset.base: result for result in scope.results}.items():
        if (entry := get_catalog_entry(result.cell.job)) and entry.difference:
            name = scope.data.dataset_titles.get(dataset, dataset)
            yield f"{name} differs from the paper's dataset. {entry.difference}"


def _describe_setup_differences(scope: TableScope, columns: Sequence[_Column]) -> Iterator[str]:
    matches = {result: score for column in columns for result, score in column.matches.items()}
    matched = TableScope(scope.data, list(matches))
    by_difference = group_by_key(
        (difference, result)
        for result, score in matches.items()
        for difference in list_setup_differences(result.cell.job, score.experiment)
    )
    clauses = [
        difference
        if len(results) == len(matches) or difference.startswith("method=")
        else f"{difference} for {matched.format_results(results)}"
        for difference, results in by_difference.items()
    ]
    experiments = join_names(
        f"experiment={score.experiment}"
        for result, score in matches.items()
        if score.experiment and (clauses or score.experiment != result.record.experiment.name)
    )
    if experiments:
        differences = f" This run differs from it: {'; '.join(clauses)}." if clauses else ""
        yield f"The published setup is mirrored by {experiments}.{differences}"
