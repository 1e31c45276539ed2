"""Merge the jobs of several runs, and reject runs whose data or splits cannot be paired."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import combinations
from typing import Any

import numpy as np

from ssl_bench.config.config_files import LABEL_BUDGET_KEYS
from ssl_bench.config.job_names import is_method_key
from ssl_bench.config.schema import Job
from ssl_bench.experiment.record.run_record import Cell, RunRecord
from ssl_bench.report.names import group_by_key
from ssl_bench.utils.validation import InputError

# Paths and descriptions change no result. The data hashes and the saved splits are compared.
_IGNORED_KEYS = {"title", "about", "path", "target", "features", "blank", "preprocess"}
_IGNORED_KEYS |= {key.partition(".")[2] for key in LABEL_BUDGET_KEYS}


def merge_jobs(records: Mapping[str, RunRecord]) -> dict[Cell, Job]:
    """Return each cell's job. Equal conditions get the overrides of the first run that has them."""
    for left, right in combinations(records, 2):
        _validate_pair({left: records[left], right: records[right]})
    first_overrides: dict[tuple[str, str], dict[str, Any]] = {}
    jobs = {}
    for record in records.values():
        earlier = dict(first_overrides)  # jobs of the same run keep their overrides
        for cell in record.cells:
            overrides = cell.job.overrides
            key = (overrides["dataset"], repr(_get_conditions(cell.job)))
            first_overrides.setdefault(key, _get_data_overrides(cell.job))
            if key in earlier:
                overrides = earlier[key] | {k: v for k, v in overrides.items() if is_method_key(k)}
            jobs[cell] = replace(cell.job, overrides=overrides)
    return jobs


def _get_data_overrides(job: Job) -> dict[str, Any]:
    return {key: value for key, value in job.overrides.items() if not is_method_key(key)}


def _get_conditions(job: Job) -> dict[str, Any]:
    """Return the config values that determine the job's rows and splits, except the budget."""
    conditions = {"seed": job.overrides["seed"]}
    for group in ("dataset", "protocol", "corruption", "preprocess"):
        for key, value in job.configs[group].items():
            if key not in _IGNORED_KEYS and value is not None:
                conditions[group if key == "_target_" else f"{group}.{key}"] = value
    return dict(sorted(conditions.items()))


def _validate_pair(pair: dict[str, RunRecord]) -> None:
    left, right = pair.values()
    left_cells, right_cells = (
        group_by_key((cell.job.overrides["dataset"], cell) for cell in record.cells)
        for record in pair.values()
    )
    for dataset in (name for name in left_cells if name in right_cells):
        for difference in _find_differences(left, left_cells[dataset], right, right_cells[dataset]):
            raise InputError(
                f"{' and '.join(pair)} cannot be compared on {dataset}: {difference}. Run the "
                "methods on the same data and splits, or report each directory separately."
            )


def _find_differences(
    left: RunRecord, left_cells: list[Cell], right: RunRecord, right_cells: list[Cell]
) -> Iterator[str]:
    """Yield the reasons why the cells of one dataset in two runs cannot be paired."""
    dataset = left_cells[0].job.overrides["dataset"]
    if left.provenance.data[dataset].content_xxh3 != right.provenance.data[dataset].content_xxh3:
        yield "their data differ"
    left_by_key, right_by_key = (
        {(repr(_get_conditions(cell.job)), cell.level): cell for cell in cells}
        for cells in (left_cells, right_cells)
    )
    if not {key[0] for key in left_by_key} & {key[0] for key in right_by_key}:
        a, b = _get_conditions(left_cells[0].job), _get_conditions(right_cells[0].job)
        key = next(key for key in sorted(a | b) if repr(a.get(key)) != repr(b.get(key)))
        yield f"their splits or data differ, as {key} is {a.get(key)} and {b.get(key)}"
    left_conditions = {repr(_get_data_overrides(c.job)): _get_conditions(c.job) for c in left_cells}
    for cell in right_cells:
        conditions = _get_conditions(cell.job)
        if left_conditions.get(repr(_get_data_overrides(cell.job)), conditions) != conditions:
            yield "a config of the same name gives them different splits or data"
    cell_pairs = [(left_by_key[k], right_by_key[k]) for k in left_by_key if k in right_by_key]
    if not cell_pairs and _get_methods(left_cells) != _get_methods(right_cells):
        yield "their splits differ, as they have no label budget in common"
    for left_cell, right_cell in cell_pairs:
        left_splits, right_splits = left.get_splits(left_cell), right.get_splits(right_cell)
        if (left_cell.planned, left_cell.n_rows) != (right_cell.planned, right_cell.n_rows) or any(
            not np.array_equal(a.roles, b.roles)
            for a, b in zip(left_splits, right_splits, strict=False)
        ):
            yield "their splits differ"
        if not (left_splits and right_splits) and left_cell.job.configs["protocol"].get("path"):
            yield "their splits came from files, and one has no predictions.npz to compare them by"


def _get_methods(cells: list[Cell]) -> set[str]:
    return {cell.job.overrides["method"] for cell in cells}
