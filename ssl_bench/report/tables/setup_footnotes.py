"""Footnotes on how a table's methods were run: tuning, preprocessing, inputs and variants."""

import math
from collections.abc import Iterator, Sequence

from ssl_bench.config.config_files import LABEL_BUDGET_KEYS
from ssl_bench.config.job_names import format_override
from ssl_bench.report.names import format_count, get_catalog_entry, group_by_key
from ssl_bench.report.options import MetricFormat
from ssl_bench.report.results import MethodResults
from ssl_bench.report.tables.scope import TableScope

# By `_target_`, so that a user's copy of a tuning config under another name is described too.
_TUNING_DESCRIPTIONS = {
    "cv": "cv (by {metric} in cross-validation on each split's labeled rows)",
    "validation": "validation (by {metric} on each split's validation rows)",
    "oracle": "oracle (by mean {metric} on the hidden labels of {rows}, so scores are optimistic)",
}
# Overrides that a caption, a heading or another footnote shows, or that change no score.
_OMITTED_KEYS = {"dataset", "method", "tuning", "protocol", "preprocess", "protocol.repeats"}
_OMITTED_KEYS |= {"probabilities", *LABEL_BUDGET_KEYS}
_DEFAULT_OVERRIDES = {"corruption=none", "probe=none", "share_work=true"}


def format_oracle_suffix(results: Sequence[MethodResults]) -> str:
    """Return the end of a caption that discloses tuning on hidden labels, if there was any."""
    is_oracle = [result.tuning == "oracle" for result in results]
    subject = "" if all(is_oracle) else " some methods"
    return f",{subject} tuned on hidden labels (oracle)" if any(is_oracle) else ""


def list_setup_footnotes(scope: TableScope) -> list[str]:
    if not scope.results:
        return []
    return [
        *_describe_tuning(scope),
        _describe_preprocessing(scope),
        *_describe_overrides(scope),
        *_describe_inputs(scope),
        *_describe_splits(scope),
        *_describe_variants(scope),
    ]


def _describe_tuning(scope: TableScope) -> Iterator[str]:
    by_tuning = group_by_key((_format_tuning(result), result) for result in scope.results)
    clauses = []
    for tuning, results in by_tuning.items():
        if results[0].tuning == "fixed":
            methods = f" for {scope.format_results(results)}" if len(by_tuning) > 1 else ""
            clauses.append(tuning + methods)
        else:
            by_count = group_by_key((_format_setting_count(result), result) for result in results)
            counts = (f"{count} for {scope.format_results(g)}" for count, g in by_count.items())
            clauses.append(f"{tuning}, over {'; '.join(counts)}")
    yield from (f"Tuning: {clause}." for clause in clauses)
    by_reason = group_by_key(
        (reason, result)
        for result in scope.select_results(lambda result: result.tuning != "fixed")
        for reason in dict.fromkeys(filter(None, result.trials["defaults"]))
    )
    for reason, results in by_reason.items():
        yield f"Tuning was skipped ({reason}) for {scope.format_results(results)}."


def _format_tuning(result: MethodResults) -> str:
    if result.cell.job.is_predictions:
        return "unknown (scored from a file of predictions)"
    if result.tuning == "fixed":
        return "none (one fixed setting)"
    if result.tuning not in _TUNING_DESCRIPTIONS:
        return result.overrides["tuning"]
    return _TUNING_DESCRIPTIONS[result.tuning].format(
        metric=MetricFormat(result.record.get_metric()).inline_name,
        rows=f"the {result.cell.tuned_on} rows" if result.cell.tuned_on else "the scored rows",
    )


def _format_setting_count(result: MethodResults) -> str:
    grid_size = math.prod(map(len, result.method_config["grid"].values()))
    max_settings = result.cell.job.configs["tuning"].get("max_settings") or grid_size
    count = result.cell.n_settings or min(grid_size, max_settings)
    return (
        f"{count} of {grid_size:,} settings"
        if count < grid_size
        else format_count(count, "setting")
    )


def _describe_preprocessing(scope: TableScope) -> str:
    fitted = scope.select_results(lambda result: not result.cell.job.is_predictions)
    # A cell has no encoding until one of its trials has run.
    encodings = {r.dataset.text: r.cell.encoding for r in fitted if r.cell.encoding is not None}
    by_steps = group_by_key((_format_steps(r, encodings.get(r.dataset.text)), r) for r in fitted)
    clauses = [steps + scope.qualify_datasets(results) for steps, results in by_steps.items()]
    if len(fitted) < len(scope.results):
        external = scope.select_results(lambda result: result.cell.job.is_predictions)
        clauses.append(f"unknown for {scope.format_methods(external)}")
    return f"Preprocessing: {'; '.join(clauses)}."


def _format_steps(result: MethodResults, encoding: str | None) -> str:
    """List the transformations between the dataset's file and the method, in order."""
    job, steps = result.cell.job, []
    if (entry := get_catalog_entry(job)) and entry.value_range:
        steps.append("values mapped to [0, 1]")
    is_table = entry.read["format"] == "table" if entry else job.get_target("dataset") == "file"
    if encoding or (encoding is None and is_table):
        steps.append(encoding or "table encoding, whose steps were not recorded")
    if job.get_target("preprocess") != "no_preprocessing":
        title = str(job.configs["preprocess"].get("title") or "custom step")
        steps.append(f"{title[0].lower()}{title[1:]} [preprocess={job.overrides['preprocess']}]")
    return ", then ".join(steps) or "none"


def _describe_overrides(scope: TableScope) -> Iterator[str]:
    by_override = group_by_key(
        ((format_override(key, value), key.startswith(("method.", "tuning."))), result)
        for result in scope.results
        for key, value in result.overrides.items()
        if key not in {*_OMITTED_KEYS, *result.dataset.swept, *result.method.swept}
    )
    clauses = [
        f"{text} ({scope.format_results(results)})"
        if is_method_override and len(results) < len(scope.results)
        else text + scope.qualify_datasets(results)
        for (text, is_method_override), results in by_override.items()
        if text not in _DEFAULT_OVERRIDES
    ]
    if clauses:
        yield f"Settings: {', '.join(clauses)}."


def _describe_inputs(scope: TableScope) -> Iterator[str]:
    # These flags are set by finished trials, so a cell without any is not a counterexample.
    started = TableScope(
        scope.data, scope.select_results(lambda result: result.trials["subset"].any())
    )
    if results := started.select_results(lambda result: result.cell.labeled_only):
        yield f"Fitted on the labeled rows only: {started.format_results(results)}."
    if results := started.select_results(lambda result: result.cell.used_graph):
        datasets = scope.qualify_datasets(results)
        yield f"Fitted with the dataset's graph{datasets}: {scope.format_methods(results)}."


def _describe_splits(scope: TableScope) -> Iterator[str]:
    if results := scope.select_results(lambda result: result.cell.test_in_fit):
        yield (
            f"Transductive split{scope.qualify_datasets(results)}: the test nodes and their edges "
            "were in the graph during the fit, without their labels."
        )
    if results := scope.select_results(
        lambda r: r.cell.used_graph and "test" in r.cell.subsets and not r.cell.test_in_fit
    ):
        yield (
            f"Inductive split{scope.qualify_datasets(results)}: the test nodes and their edges "
            "were held out of the fit."
        )
    if results := scope.select_results(lambda result: result.cell.n_validation):
        uses = {
            "to choose the setting of": [r for r in results if r.tuning == "validation"],
            "for early stopping by": [r for r in results if r.cell.early_stopping],
        }
        clauses = [f"{use} {scope.format_methods(group)}" for use, group in uses.items() if group]
        usage = f"were used only {', and '.join(clauses)}" if clauses else "were not used"
        yield f"Validation labels{scope.qualify_datasets(results)} {usage}."
    for column, results in group_by_key((r.cell.group, r) for r in scope.results).items():
        if column:
            yield (
                f"Grouped split{scope.qualify_datasets(results)}: rows with the same {column} are "
                "on one side of every split and fold."
            )


def _describe_variants(scope: TableScope) -> Iterator[str]:
    variants = scope.select_results(lambda result: result.method_config.get("departures"))
    for results in group_by_key((result.method.base, result) for result in variants).values():
        config = results[0].method_config
        departures = config["departures"]
        text = departures if isinstance(departures, str) else "; ".join(map(str, departures))
        has_overrides = any(key.startswith("method.") for r in results for key in r.overrides)
        condition = ", at its default parameters," if has_overrides else ""
        paper_method = config.get("paper_method")
        name = scope.format_methods(results)
        yield f"{name}{condition} departs from the published algorithm: {text}." + (
            f" The published algorithm is method={paper_method}." if paper_method else ""
        )
