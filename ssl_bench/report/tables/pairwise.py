"""Tables that compare two methods: the --focus method with each other, and gains from SSL."""

from collections import Counter

import numpy as np
import pandas as pd

from ssl_bench.report.counterparts import average_over_datasets, find_counterpart_pairs
from ssl_bench.report.options import format_number
from ssl_bench.report.report_data import Leaderboard, ReportData
from ssl_bench.report.statistics import (
    ALPHA,
    SCORE_DECIMALS,
    adjust_holm,
    compute_wilcoxon_p_value,
    count_min_wilcoxon_datasets,
)
from ssl_bench.report.tables.result_footnotes import describe_test_limits
from ssl_bench.report.tables.scope import TableScope, join_names
from ssl_bench.report.tables.scores import build_headings, describe_scoring
from ssl_bench.report.tables.setup_footnotes import format_oracle_suffix, list_setup_footnotes
from ssl_bench.report.tables.table import TIE_MARK, Heading, Table, TableValue

_SIGNS = {"Wins": 1, "Ties": 0, "Losses": -1}


def build_focus_table(data: ReportData, leaderboard: Leaderboard) -> Table | None:
    """Return the wins, ties and losses of the --focus method, or None if it has no opponent."""
    focus, means, metric_format = data.focus, leaderboard.signed_means, data.metric_format
    if focus is None or focus not in leaderboard.methods:
        return None
    gaps = means.drop(columns=focus).rsub(means[focus], axis="index").dropna(axis=1, how="all")
    if gaps.empty:
        return None
    scope = TableScope(data, leaderboard.results)
    comparisons = [c for c in leaderboard.comparisons.values() if focus in c.means]
    signs = np.sign(gaps.where(~(gaps.abs() <= 10**-SCORE_DECIMALS), 0))
    columns = {name: [str((signs[m] == sign).sum()) for m in gaps] for name, sign in _SIGNS.items()}
    scoring, footnotes = describe_scoring(scope, comparisons)
    unit = "datasets" if data.has_several_datasets else "label budgets"
    footnotes.append(
        f"Wins, ties and losses count {unit}, by mean {metric_format.inline_name}. A positive mean "
        f"gap favors {data.focus_title}."
    )
    if counts := _count_significant_signs(leaderboard, focus):
        columns["Significant"] = [
            " / ".join(str(counts[m][s]) for s in _SIGNS.values()) for m in gaps
        ]
        footnotes.append(
            f"Significant: the same three counts, where a gap with p above {ALPHA} (paired t-test "
            "over splits and rows, not adjusted) is a tie."
        )
    footnotes += describe_test_limits(scope, comparisons, bool(counts))
    columns[f"Mean gap{metric_format.unit}"] = [
        metric_format.format_value(average_over_datasets(gaps[m]), signed=True) for m in gaps
    ]
    test_columns, test_footnotes = _test_across_datasets(gaps.groupby(level=0).mean())
    columns |= test_columns
    title = f"{leaderboard.title}: {data.focus_title} against each method{scoring}"
    return Table(
        f"wins {leaderboard.title}",
        title + format_oracle_suffix(scope.results),
        list(map(Heading, columns)),
        {
            data.format_method(str(method)): list(map(TableValue, row))
            for method, *row in zip(gaps, *columns.values(), strict=True)
        },
        [*footnotes, *test_footnotes, *list_setup_footnotes(scope)],
        corner="Against",
    )


def _count_significant_signs(leaderboard: Leaderboard, focus: str) -> dict[str, Counter[int]]:
    """Count the significant wins (1), ties (0) and losses (-1). Return {} if a test is missing."""
    counts = {method: Counter[int]() for method in leaderboard.methods}
    for comparison in (c for c in leaderboard.comparisons.values() if focus in c.means):
        others = [method for method in comparison.means if method != focus]
        for other, p_value in zip(others, comparison.compute_p_values(focus, others), strict=True):
            if np.isnan(p_value):
                return {}
            gap = comparison.metric.sign * (comparison.means[focus] - comparison.means[other])
            counts[other][int(np.sign(gap)) if p_value <= ALPHA else 0] += 1
    return counts


def _test_across_datasets(gaps: pd.DataFrame) -> tuple[dict[str, list[str]], list[str]]:
    """Return the columns and footnotes of the tests that can reach significance.

    ``gaps`` is datasets x methods.
    """
    min_datasets = count_min_wilcoxon_datasets()
    testable = gaps.loc[:, gaps.count() >= min_datasets]
    if testable.empty:
        footnote = f"A test across datasets needs at least {min_datasets} of them."
        return {}, [footnote] if len(gaps) > 1 else []
    p_values = testable.apply(lambda column: compute_wilcoxon_p_value(column.dropna().to_numpy()))
    columns = {"Wilcoxon p": p_values}
    footnote = "Wilcoxon p: the two-sided signed-rank test across datasets"
    if len(p_values) < len(gaps.columns):
        footnote += f" (NA with fewer than {min_datasets})"
    if len(gaps) < (needed := count_min_wilcoxon_datasets(len(p_values))):
        footnote += f", not adjusted: Holm's adjustment for these rows needs {needed} datasets"
    elif len(p_values) > 1:
        columns["Holm p"] = pd.Series(adjust_holm(p_values.to_numpy()), p_values.index)
        footnote += ". Holm p: the same, adjusted for the number of rows"
    return {
        name: [format_number(p_value, ".3g") for p_value in column.reindex(gaps.columns)]
        for name, column in columns.items()
    }, [f"{footnote}."]


def build_gain_table(data: ReportData, leaderboard: Leaderboard) -> Table | None:
    """Return each method's gain over its labeled-only counterpart, or None if none has one."""
    pairs, metric_format = find_counterpart_pairs(data, leaderboard), data.metric_format
    if not pairs:
        return None
    comparisons, rows, p_values = list(leaderboard.comparisons.values()), {}, []
    for pair in pairs:
        gains, row = pair.compute_gains(leaderboard), []
        for gain, comparison in zip(gains, comparisons, strict=True):
            if not np.isnan(gain):
                p_values.append(comparison.compute_p_values(pair.method, [pair.counterpart])[0])
            is_tied = not np.isnan(gain) and bool(p_values[-1] > ALPHA)
            row.append(TableValue(metric_format.format_value(gain, signed=True), is_tied=is_tied))
        if len(row) > 1:
            row.append(TableValue(metric_format.format_value(average_over_datasets(gains), True)))
        rows[pair.format_name(data)] = row
    methods = {method for pair in pairs for method in (pair.method, pair.counterpart)}
    scope = TableScope(data, [r for r in leaderboard.results if r.method.text in methods])
    scoring, footnotes = describe_scoring(scope, comparisons)
    legend = "A positive value means that the method is better than its labeled-only counterpart."
    if any(p_value > ALPHA for p_value in p_values):
        legend += f" {TIE_MARK}: not significant at {ALPHA} (paired t-test over splits and rows)."
    footnotes += [legend, *describe_test_limits(scope, comparisons, not np.isnan(p_values).any())]
    if substituted := [pair for pair in pairs if pair.is_substitute]:
        footnotes.append(
            f"{data.format_method(substituted[0].counterpart)}, the best labeled-only method here, "
            "is the baseline where a method has no counterpart in the run: "
            f"{join_names(data.format_method(pair.method) for pair in substituted)}."
        )
    change = "gain" if data.metric.greater_is_better else "reduction"
    title = f"{leaderboard.title}: {change} in {metric_format.inline_name}{metric_format.unit}"
    return Table(
        f"gain {leaderboard.title}",
        f"{title} against the labeled-only counterpart{scoring}"
        + format_oracle_suffix(scope.results),
        build_headings(leaderboard) + [Heading("Mean")] * (len(comparisons) > 1),
        rows,
        footnotes + list_setup_footnotes(scope),
        highlight=next((p.format_name(data) for p in pairs if p.method == data.focus), None),
    )
