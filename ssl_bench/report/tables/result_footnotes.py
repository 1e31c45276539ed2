"""Footnotes on a table's values: marks, missing scores, warnings and failures."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from ssl_bench.report.comparison import PairedComparison
from ssl_bench.report.names import format_count, group_by_key
from ssl_bench.report.results import MethodResults
from ssl_bench.report.statistics import ALPHA
from ssl_bench.report.tables.scope import TableScope
from ssl_bench.report.tables.table import BOLD_LEGEND, TIE_MARK, WARNING_MARK
from ssl_bench.utils.arrays import Array

# The warning classes of methods/class_sizes.py, by name: importing them would load scikit-learn.
_CLASS_SIZE_WARNINGS = ["LostClassWarning", "ClassPriorMismatchWarning"]
_MIN_RELIABLE_SPLITS = 5  # below it, the t-test has at most 3 degrees of freedom between splits
_MAX_MESSAGES = 8  # failures or warnings that one table quotes


def compute_class_size_warning_mask(result: MethodResults, subsets: Sequence[str]) -> Array:
    """Return the mask of the trials on ``subsets`` whose predicted class sizes were implausible."""
    trials = result.trials
    has_warning = np.isin(trials["warning_category"], _CLASS_SIZE_WARNINGS)
    return has_warning & np.isin(trials["subset"], subsets)


def describe_marks(scope: TableScope, comparisons: Sequence[PairedComparison]) -> Iterator[str]:
    compared = [comparison for comparison in comparisons if comparison.best_methods]
    if not compared:
        return
    legend = (
        f"{BOLD_LEGEND} {'highest' if compared[0].metric.greater_is_better else 'lowest'} mean."
    )
    test = f"paired t-test over splits and rows, with Holm's adjustment, at {ALPHA}"
    if any(comparison.tied_methods for comparison in compared):
        legend += f" {TIE_MARK}: not significantly worse than the best ({test})."
    elif any(comparison.p_values for comparison in compared):
        legend += f" Every other method is significantly worse ({test})."
    yield legend
    contested = [c for c in compared if len(c.best_methods) < len(c.means)]
    yield from describe_test_limits(scope, contested, all(c.p_values for c in contested))


def describe_test_limits(
    scope: TableScope, comparisons: Sequence[PairedComparison], is_tested: bool
) -> Iterator[str]:
    """Yield the caveats of the paired t-test that apply to ``comparisons``."""
    if not is_tested:
        yield (
            "Significance is not tested where it needs predictions that were not stored, or the "
            "function of a scorer (pass --scorer)."
        )
        return
    if not all(comparison.has_predictions for comparison in comparisons):
        yield (
            "Without saved predictions, the variance due to the rows is bounded from the scores, "
            "so the test finds fewer differences."
        )
    cells = [comparison.first for comparison in comparisons]
    if any(1 < result.n_distinct_splits < _MIN_RELIABLE_SPLITS for result in cells):
        yield f"With fewer than {_MIN_RELIABLE_SPLITS} splits, the test can miss even a large gap."
    if single := [result for result in cells if result.n_distinct_splits == 1]:
        datasets = scope.qualify_datasets(single)
        yield f"With one split{datasets}, the test holds only for that choice of labeled rows."


def describe_values(scope: TableScope, comparisons: Sequence[PairedComparison]) -> Iterator[str]:
    """Explain every value of ``comparisons`` that is missing, incomplete or unreliable."""
    subsets: dict[MethodResults, list[str]] = group_by_key(
        (result, comparison.subset)
        for comparison in comparisons
        for result in comparison.results.values()
    )
    if any(result.label_count_remark for result in scope.results):
        yield (
            "Parentheses give the actual number of labels and their fraction of the training rows, "
            "where it differs from the requested fraction."
        )
    if results := scope.select_results(
        lambda r: r.tuning == "oracle" and r.n_distinct_splits < _MIN_RELIABLE_SPLITS
    ):
        yield (
            f"With fewer than {_MIN_RELIABLE_SPLITS} splits{scope.qualify_datasets(results)}, the "
            "oracle overfits them, which favors the methods with more settings."
        )
    yield from _describe_missing_scores(scope, comparisons, subsets)
    yield from _describe_class_sizes(scope, subsets)
    yield from _describe_messages(scope)


def _describe_missing_scores(
    scope: TableScope,
    comparisons: Sequence[PairedComparison],
    subsets: dict[MethodResults, list[str]],
) -> Iterator[str]:
    undefined = scope.select_results(lambda result: result.cell.undefined)
    for (is_na, reason), results in group_by_key(
        ((r.lacks_features, r.cell.undefined_reason.rstrip(".")), r) for r in undefined
    ).items():
        yield f"{'NA' if is_na else 'Undefined'} for {scope.format_results(results)}: {reason}."
    if any(result.cell.undefined < result.cell.planned for result in undefined):
        yield "A mean omits the splits on which the method is undefined."
    if results := scope.select_results(
        lambda result: not all(map(result.is_scored_on, subsets[result]))
    ):
        names = scope.format_methods(results)
        yield f"NA for {names}: a transductive method labels no held-out rows."
        built_in = [r for r in results if r.cell.job.get_target("method").startswith("ssl_bench.")]
        if extensible := [r for r in built_in if not r.is_scored_on(r.cell.headline)]:
            yield (
                f"With method.transductive=false, {scope.format_methods(extensible)} would label "
                "each from its nearest training rows."
            )
    if any(len(comparison.results) < len(scope.by_method) for comparison in comparisons):
        yield "NA with no other reason: the method was not run on that dataset or label budget."
    unscored = {
        result: None
        for c in comparisons
        for result in c.results.values()
        if len(result.get_finished_values(c.metric.column, c.subset))
        < len(result.get_finished_values("accuracy", c.subset))
    }
    if unscored:
        yield (
            f"Scores are missing for {scope.format_results(list(unscored))}: no probabilities were "
            "stored, or the metric is undefined on the scored rows."
        )
    if not all(result.cell.finished for result in scope.results):
        yield "Partial run: (k/n) means that k of n splits are done."


def _describe_class_sizes(
    scope: TableScope, subsets: dict[MethodResults, list[str]]
) -> Iterator[str]:
    warned = {r: compute_class_size_warning_mask(r, subsets[r]) for r in scope.results}
    if counts := _format_split_counts(scope, warned):
        # With many methods, the marks alone locate the cells.
        details = f": {'; '.join(counts)}" if len(counts) <= _MAX_MESSAGES else ""
        yield (
            f"{WARNING_MARK}: fits warned that the predicted class sizes contradict those of the "
            f"labeled rows{details}."
        )
    unpredicted = {
        r: (r.trials["lost_classes"] > 0) & np.isin(r.trials["subset"], subsets[r]) & ~warned[r]
        for r in scope.results
    }
    if counts := _format_split_counts(scope, unpredicted):
        yield f"A class that has labels was never predicted: {'; '.join(counts)}."


def _format_split_counts(scope: TableScope, trial_masks: dict[MethodResults, Array]) -> list[str]:
    clauses = []
    for method, results in scope.by_method.items():
        if affected := [result for result in results if trial_masks[result].any()]:
            count = sum(result.count_splits(trial_masks[result]) for result in affected)
            total = format_count(sum(result.cell.planned for result in affected), "split")
            name = scope.data.format_method(method)
            clauses.append(f"{name} in {count} of {total}{scope.format_location(affected)}")
    return clauses


def _describe_messages(scope: TableScope) -> Iterator[str]:
    """Quote each method's first error and its most frequent other warning."""
    failures, warnings = [], []
    for method, results in scope.by_method.items():
        name = scope.data.format_method(method)
        if failed := [result for result in results if result.cell.failed]:
            failures.append(f"{name} failed{scope.format_location(failed)}: {failed[0].cell.error}")
        masks = {
            r: (r.trials["warning"] != "")
            & ~np.isin(r.trials["warning_category"], _CLASS_SIZE_WARNINGS)
            for r in results
        }
        if count := sum(result.count_splits(mask) for result, mask in masks.items()):
            texts = Counter(text for r, mask in masks.items() for text in r.trials["warning"][mask])
            trials = format_count(count, "trial")
            warnings.append(f"{name} warned in {trials}: {texts.most_common(1)[0][0]}")
    for verb, messages in (("failed", failures), ("warned", warnings)):
        yield from messages[:_MAX_MESSAGES]
        if len(messages) > _MAX_MESSAGES:
            others = format_count(len(messages) - _MAX_MESSAGES, "more method")
            yield f"{others} {verb}: see trials.csv."
