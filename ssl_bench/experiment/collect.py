"""Collecting the finished trials of a plan into a run's record."""

from base64 import b64decode
from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np
import pandas as pd

from ssl_bench.config.schema import Experiment
from ssl_bench.data.split import Role
from ssl_bench.experiment.cache.store import TrialCache
from ssl_bench.experiment.cell_plan import CellPlan, Progress
from ssl_bench.experiment.metrics import METRICS
from ssl_bench.experiment.record.predictions import PredictionArchive, encode_cell_arrays
from ssl_bench.experiment.record.provenance import Provenance
from ssl_bench.experiment.record.run_record import (
    CELL_COLUMNS,
    Cell,
    RunRecord,
    complete_trial_columns,
)
from ssl_bench.experiment.trial.result import TrialResult, format_json
from ssl_bench.utils.arrays import Array

type _CellResults = dict[str, dict[int, TrialResult]]  # by subset, and then by split


def collect_record(
    experiment: Experiment, plans: list[CellPlan], store: TrialCache, provenance: Provenance
) -> RunRecord:
    cells, rows, arrays = [], list[dict[str, Any]](), dict[str, Array]()
    stack_roles = cache(lambda split_set: np.stack([split.roles for split in split_set.splits]))
    for index, plan in enumerate(plans):
        progress = plan.compute_progress(store)
        results = _get_best_results(plan, progress, store)
        cells.append(cell := _make_cell(plan, progress, results))
        rows += _iter_trial_rows(cell, results, plan.untuned_reason, progress.search_seconds)
        arrays |= _encode_predictions(index, plan, stack_roles(plan.split_set), results)
    trials = complete_trial_columns(pd.DataFrame(rows))
    return RunRecord(experiment, cells, trials, PredictionArchive(arrays), provenance)


def _get_best_results(plan: CellPlan, progress: Progress, store: TrialCache) -> _CellResults:
    """Return, for each subset, the finished trials of its best setting so far."""
    keys, repeats = list(plan.settings), range(len(plan.split_set.splits))
    return {
        subset: {r: result for r in repeats if (result := plan.get_result(store, keys[index], r))}
        for subset, index in progress.best_indices.items()
        if index is not None
    }


def _make_cell(plan: CellPlan, progress: Progress, results: _CellResults) -> Cell:
    splits, trials = plan.split_set.splits, list(next(iter(results.values()), {}).values())
    first = next((result for result in trials if result.scores), TrialResult())
    details = [result.details for result in trials if result.details]
    undefined_reasons = [result.undefined_reason for result in trials if result.undefined_reason]
    if progress.not_applicable:
        undefined_reasons = [progress.not_applicable] * len(splits)
    return Cell(
        *plan.names,
        labeled=plan.split_set.labeled,
        job=plan.job,
        level=plan.split_set.budget,
        planned=len(splits),
        finished=not progress.missing,
        subsets=plan.subsets,
        headline=plan.split_set.primary_subset,
        n_rows=splits[0].count_rows(Role.LABELED, Role.UNLABELED, Role.VALIDATION, Role.TEST),
        n_labeled=splits[0].count_rows(Role.LABELED),
        labeled_only=first.labeled_only,
        used_graph=first.used_graph,
        failed=len(progress.errors),
        error=next(iter(progress.errors), ""),
        details=details[:1] + [_select_scalars(values) for values in details[1:]],
        undefined=len(undefined_reasons),
        undefined_reason=next(iter(undefined_reasons), ""),
        n_settings=plan.n_settings,
        distinct_splits=1 if splits[-1].seed_offset else len(splits),
        test_in_fit=splits[0].test_in_fit,
        n_validation=splits[0].count_rows(Role.VALIDATION),
        early_stopping=first.early_stopping,
        group=plan.dataset.group_name,
        encoding=first.encoding,
        has_probabilities=any(s.probabilities for r in trials for s in r.scores.values()),
        objective_history=first.objective_history,
    )


def _select_scalars(details: dict[str, Any]) -> dict[str, Any]:
    """Figures draw only the first trial's arrays."""
    return {name: value for name, value in details.items() if not isinstance(value, list)}


def _iter_trial_rows(
    cell: Cell, results: _CellResults, untuned_reason: str, search_seconds: float
) -> Iterator[dict[str, Any]]:
    """Yield a row for each subset of each trial, and one for each trial without scores.

    ``search_seconds`` is each split's part of the time that an oracle spent on other settings.
    """
    for repeat in range(cell.planned):
        by_subset = {
            subset if result.scores else "": result
            for subset, by_repeat in results.items()
            if (result := by_repeat.get(repeat)) and (subset in result.scores or not result.scores)
        }
        for subset, result in by_subset.items():
            score = result.scores.get(subset)
            yield {
                **dict(zip(CELL_COLUMNS, cell.key, strict=True)),
                "repeat": repeat,
                "subset": subset,
                **({METRICS[k].column: v for k, v in score.metrics.items()} if score else {}),
                "seconds": result.seconds,
                "n_iter": result.n_iter,
                "setting": format_json(result.setting) if result.setting else "",
                "warning": result.warning,
                "error": result.error,
                "lost_classes": score and score.lost_classes,
                "defaults": untuned_reason or result.untuned_reason,
                "undefined": result.undefined_reason,
                "warning_category": result.warning_category,
                "tuning_seconds": None
                if result.tuning_seconds is None
                else result.tuning_seconds + search_seconds,
                "peak_memory_mb": results.get(subset, {})
                .get(0, result)
                .peak_memory_mb,  # measured on split 0
            }


def _encode_predictions(
    index: int, plan: CellPlan, roles: Array, results: _CellResults
) -> dict[str, Array]:
    offsets: dict[str, dict[int, Array]] = {subset: {} for subset in results}
    probabilities: dict[str, dict[int, bytes]] = {subset: {} for subset in results}
    for subset, by_repeat in results.items():
        for repeat, result in by_repeat.items():
            if score := result.scores.get(subset):
                offsets[subset][repeat] = score.decode_offsets()
                probabilities[subset][repeat] = b64decode(score.probabilities)
    return encode_cell_arrays(
        index, plan.dataset.y, roles, offsets, probabilities, plan.dataset.groups
    )
