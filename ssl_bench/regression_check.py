"""Refit the first splits of a finished run, and verify that its accuracies have not changed."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from importlib.resources import files
from pathlib import Path
from typing import Any

import pandas as pd

from ssl_bench.config.config_files import DOCUMENTATION_KEYS
from ssl_bench.config.job_names import derive_job_names
from ssl_bench.config.resolve import resolve_experiment
from ssl_bench.config.schema import Experiment, Job
from ssl_bench.experiment.cache.store import TrialCache
from ssl_bench.experiment.cell_plan import CellPlan
from ssl_bench.experiment.collect import collect_record
from ssl_bench.experiment.metrics import METRICS
from ssl_bench.experiment.plan import make_plan
from ssl_bench.experiment.record.run_record import CELL_COLUMNS, RunRecord
from ssl_bench.experiment.runner import ProgressCallback, capture_provenance, run_missing_trials
from ssl_bench.experiment.trial.result import format_json
from ssl_bench.experiment.tuning import HalvingRound
from ssl_bench.experiment.workers import Workers
from ssl_bench.report.published import compare_with_published
from ssl_bench.utils.validation import InputError

# An accuracy may change by this fraction or by this many rows, whichever is more: BLAS builds round
# differently, which can change the class of a row on a decision boundary.
TOLERANCE, TOLERANCE_ROWS = 0.005, 1

RECORDED_RUNS_DIRECTORY = Path(str(files("ssl_bench.reproduced"))).resolve()
_SUBSET_COLUMNS = [*CELL_COLUMNS, "subset"]
_TRIAL_COLUMNS = [*_SUBSET_COLUMNS, "repeat"]


@dataclass(frozen=True)
class CheckResult:
    compared_count: int
    max_difference: float
    failures: list[str]
    below_published: list[str]  # cells that were already recorded as below the published figure
    differences: list[str]  # in source files, data and software, from when the run was made


def list_recorded_runs() -> list[Path]:
    return sorted(path.parent for path in RECORDED_RUNS_DIRECTORY.glob("*/trials.csv"))


def find_config_changes(recorded: Experiment) -> list[str]:
    """Describe how the configs of a built-in experiment differ from those it was recorded with.

    A record may cover part of the experiment: its first repeats, or a subset of a grid.
    """
    try:
        current = resolve_experiment([f"experiment={recorded.name}"])
    except InputError as error:
        return [f"its configs cannot be read: {error}"]
    old_jobs, new_jobs = (
        dict(zip(derive_job_names(e.jobs), e.jobs, strict=True)) for e in (recorded, current)
    )
    changes = [
        f"{' '.join(n)} is in the configs, but not recorded" for n in new_jobs.keys() - old_jobs
    ]
    changes += [
        f"{' '.join(n)} is recorded, but not in the configs" for n in old_jobs.keys() - new_jobs
    ]
    if recorded.metric != current.metric:
        changes.append(f"the metric was {recorded.metric}, and is {current.metric} in the configs")
    for names in old_jobs.keys() & new_jobs.keys():
        old, new = _flatten_config(old_jobs[names]), _flatten_config(new_jobs[names])
        changes += [
            f"{key} of {new_jobs[names].overrides[key.partition('.')[0]]} was {old.get(key)}, "
            f"and is {new.get(key)} in the configs"
            for key in old.keys() | new.keys()
            if not _is_covered(key, old.get(key), new.get(key))
        ]
    return sorted(set(changes))


def _flatten_config(job: Job) -> dict[str, Any]:
    return {"seed": job.overrides["seed"], "share_work": job.overrides["share_work"]} | {
        f"{group}.{key}": value
        for group, config in job.configs.items()
        for key, value in config.items()
        if key not in DOCUMENTATION_KEYS
    }


def _is_covered(key: str, recorded: Any, current: Any) -> bool:
    """Whether the ``recorded`` value of ``key`` is the ``current`` one, or a part of it."""
    if recorded and current and key == "protocol.repeats":
        return bool(recorded <= current)
    if recorded and current and key == "method.grid" and recorded.keys() == current.keys():
        return all(value in current[name] for name, values in recorded.items() for value in values)
    return bool(recorded == current)


def check_run(
    record: RunRecord, split_count: int, workers: Workers, on_progress: ProgressCallback
) -> CheckResult:
    """Refit each cell of ``record`` at its recorded setting, on ``split_count`` splits."""
    recorded = record.trials.dropna(subset="accuracy")
    settings = recorded.drop_duplicates(_SUBSET_COLUMNS).set_index(_SUBSET_COLUMNS).setting
    refits, searches, failures = [], dict[tuple[str, str], CellPlan](), []
    plan = make_plan(record.experiment)
    for cell in plan.cells:
        for subset, row_count in cell.subsets.items():
            if (setting := settings.get((*cell.names, cell.split_set.labeled, subset))) is None:
                continue
            if (key := _find_setting_key(cell, json.loads(setting or "{}"))) is None:
                failures.append(f"{' '.join(cell.names)}: the tuning no longer tries {setting}")
                continue
            refit = _restrict_cell(cell, [key], split_count)
            refits.append(replace(refit, subsets={subset: row_count}))
            if len(cell.settings) > 1 and cell.metric.name == "accuracy":
                grid_ends = [next(iter(cell.settings)), next(reversed(cell.settings))]
                searches.setdefault(cell.names, _restrict_cell(cell, [key, *grid_ends], 1))
    cache, cells = TrialCache(), [*refits, *searches.values()]
    with workers.start() as executor:
        run_missing_trials(cache, cells, executor, workers.count, on_progress)
    refitted = collect_record(record.experiment, refits, cache, record.provenance)
    failures += [f"{_format_cell(*c.key)} failed: {c.error}" for c in refitted.cells if c.failed]
    for search in searches.values():
        failures += _find_wrong_choices(search, cache)

    # A run that reports a built-in metric other than accuracy is checked on both.
    metrics = dict.fromkeys(
        METRICS[n].column for n in ("accuracy", record.experiment.metric) if n in METRICS
    )
    first_splits = recorded[recorded.repeat < split_count]
    pairs = pd.concat([_pair_scores(first_splits, refitted, metric) for metric in metrics])
    failures += [
        f"{_format_cell(pair.dataset, pair.method, pair.labeled, pair.subset)}, split "
        f"{pair.repeat}: {pair.metric} moved from {pair.old:.4f} to {pair.new:.4f}"
        for pair in pairs[~pairs.is_within_tolerance].itertuples()
    ]
    if pairs.empty and record.cells:
        failures.append("no recorded accuracy was compared")
    below_published: list[str] = []
    if record.experiment.published and record.cells:
        for text, is_new in _find_below_published(record, pd.concat([refitted.trials, recorded])):
            (failures if is_new else below_published).append(text)
    max_difference = max(pairs.difference.dropna(), default=0.0)
    differences = record.describe_differences(capture_provenance(plan, workers))
    failures = list(dict.fromkeys(failures))
    return CheckResult(len(pairs), max_difference, failures, below_published, differences)


def _find_setting_key(cell: CellPlan, recorded: dict[str, Any]) -> str | None:
    """``recorded`` also has the values that the method chose by itself, which are ignored."""
    for key, setting in cell.settings.items():
        if all(format_json(recorded.get(name)) == format_json(v) for name, v in setting.items()):
            return key
    return None


def _restrict_cell(cell: CellPlan, setting_keys: list[str], split_count: int) -> CellPlan:
    split_set = replace(cell.split_set, splits=cell.split_set.splits[:split_count])
    settings = {key: cell.settings[key] for key in setting_keys}
    rounds = [HalvingRound(len(settings), len(split_set.splits))]
    return replace(
        cell,
        split_set=split_set,
        settings=settings,
        rounds=rounds,
        stores_probabilities=cell.metric.needs_probabilities,
        measures_cost=False,
    )


def _find_wrong_choices(search: CellPlan, cache: TrialCache) -> Iterator[str]:
    """Test the oracle on the few settings of ``search``, as a whole grid would take too long."""
    results = [search.get_result(cache, key, 0) for key in search.settings]
    for subset, best_index in search.compute_progress(cache).best_indices.items():
        scores = [r.scores[subset].metrics["accuracy"] if r and r.scores else 0.0 for r in results]
        if (chosen := scores[best_index or 0]) < max(scores) - 1e-9:
            yield (
                f"{_format_cell(*search.names, search.split_set.labeled, subset)}: the tuning "
                f"chose a setting that scores {chosen:.4f} over one that scores {max(scores):.4f}"
            )


def _pair_scores(recorded: pd.DataFrame, refitted: RunRecord, metric: str) -> pd.DataFrame:
    """Return each trial's ``old`` and ``new`` value of ``metric``, and their ``difference``."""
    row_counts = {(*c.key, name): n for c in refitted.cells for name, n in c.subsets.items()}
    pairs = recorded[_TRIAL_COLUMNS].assign(metric=metric, old=recorded[metric]).dropna()
    new = refitted.trials[_TRIAL_COLUMNS].assign(new=refitted.trials[metric])
    pairs = pairs.merge(new, "left", _TRIAL_COLUMNS)
    tolerances = [
        max(TOLERANCE, TOLERANCE_ROWS / (row_counts.get(key) or 1)) + 1e-7  # the CSV's rounding
        for key in pairs[_SUBSET_COLUMNS].itertuples(index=False, name=None)
    ]
    difference = (pairs.old - pairs.new).abs()
    return pairs.assign(difference=difference, is_within_tolerance=difference <= tolerances)


def _find_below_published(record: RunRecord, trials: pd.DataFrame) -> Iterator[tuple[str, bool]]:
    """Describe each cell that ``trials`` put below its published figure, and if that is new."""
    new = compare_with_published(replace(record, trials=trials.drop_duplicates(_TRIAL_COLUMNS)))
    both = compare_with_published(record).merge(
        new, on=[*_SUBSET_COLUMNS, "metric"], suffixes=("_before", "")
    )
    for cell in both[both.is_worse].itertuples():
        name = _format_cell(cell.dataset, cell.method, cell.labeled, cell.subset)
        text = f"{name}: {cell.mean:.3f} is {cell.verdict} the published {cell.published:.3f}"
        yield text, not cell.is_worse_before


def _format_cell(dataset: str, method: str, labeled: float, subset: str = "") -> str:
    return f"{dataset} {method} {labeled:.0%} {subset}".strip()
