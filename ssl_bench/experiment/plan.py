"""Planning an experiment's cells. All input is validated here, before any trial runs."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from uuid import uuid4

from ssl_bench.config.job_names import derive_job_names
from ssl_bench.config.schema import Experiment, Job
from ssl_bench.data.split import Role
from ssl_bench.experiment.batch import WorkerJob
from ssl_bench.experiment.cache.code_fingerprint import compute_code_fingerprint
from ssl_bench.experiment.cache.libraries import LibrarySignatures
from ssl_bench.experiment.cell_plan import CellPlan
from ssl_bench.experiment.job_data import JobData, make_split_key
from ssl_bench.experiment.metrics import Metric
from ssl_bench.experiment.scorer import load_experiment_metric
from ssl_bench.experiment.split_sets import SplitSet
from ssl_bench.experiment.trial import run
from ssl_bench.experiment.trial.built_job import BuiltJob, build_job
from ssl_bench.experiment.tuning import Fixed, Grid, HalvingRound
from ssl_bench.methods.adapter import Hyperparameters
from ssl_bench.utils.memoization import compute_fingerprint
from ssl_bench.utils.validation import InputError, Interval

_MAX_SPLITS, _MAX_TRIALS = 100_000, 1_000_000  # in one run

type _Names = tuple[str, str]  # of a job's dataset and method, in the tables


@dataclass(frozen=True)
class Plan:
    cells: list[CellPlan]
    data: JobData


def make_plan(experiment: Experiment) -> Plan:
    data, libraries = JobData(experiment.objects), LibrarySignatures()
    jobs = dict(zip(derive_job_names(experiment.jobs), experiment.jobs, strict=True))
    _validate_run_size(jobs, data)
    metric = load_experiment_metric(experiment)
    # Methods are built first, so that a misspelled parameter does not wait for a download.
    built_jobs = {}
    for names, job in jobs.items():
        if not job.is_predictions:
            with data.builder.open_factory(job) as build:
                built_jobs[names] = build_job(job, build, metric)
    cells, n_trials = [], 0
    for names, job in jobs.items():
        if job.is_predictions:
            job_cells = list(_plan_prediction_cells(job, names, data, metric, jobs))
        else:
            job_cells = list(
                _plan_fitted_cells(job, names, data, metric, libraries, *built_jobs[names])
            )
        cells += job_cells
        n_trials += sum(cell.count_trials() for cell in job_cells)
        _validate_count(n_trials, _MAX_TRIALS, "trials")
    return Plan(cells, data)


def _validate_run_size(jobs: dict[_Names, Job], data: JobData) -> None:
    """Apply the limits from the configs alone, before any dataset is loaded."""
    split_counts: dict[str, int] = {}
    n_splits = n_trials = 0
    for (dataset_name, _), job in jobs.items():
        Interval(0, 2**32, integer=True).validate("seed", job.overrides["seed"])
        if (key := make_split_key(job, dataset_name)) not in split_counts:
            with data.builder.open_factory(job) as build:
                split_counts[key] = build("protocol").split_count
            _validate_count(n_splits := n_splits + split_counts[key], _MAX_SPLITS, "splits")
        _validate_count(n_trials := n_trials + split_counts[key], _MAX_TRIALS, "trials")


def _validate_count(count: int, limit: int, unit: str) -> None:
    if count > limit:
        raise InputError(f"The run has more than {limit:,} {unit}. Divide it into several runs.")


def _plan_fitted_cells(
    job: Job,
    names: _Names,
    data: JobData,
    metric: Metric,
    libraries: LibrarySignatures,
    built: BuiltJob,
    tuning: Fixed,
    grid: Grid,
) -> Iterator[CellPlan]:
    dataset, split_sets = data.load_dataset(job), data.load_split_sets(job, names[0])
    built.corruption.validate_dataset(dataset)  # again, because embedding replaces the images
    if tuning.needs_validation_rows:
        _require_validation_rows(job, names[0], data, split_sets)
    settings = tuning.list_settings(grid)
    min_trials = len(settings) * len(split_sets)  # checked before hashing each setting
    _validate_count(min_trials, _MAX_TRIALS, "trials")
    worker_job, settings_by_key = _prepare_worker_job(job, data, libraries, built, settings, grid)
    n_settings = (
        built.search.count_settings(built.adapter) if built.search else len(settings_by_key)
    )
    has_choice = n_settings > 1 or not tuning.uses_grid
    for split_set in split_sets:
        yield CellPlan(
            job=job,
            names=names,
            dataset=dataset,
            split_set=split_set,
            subsets=_count_scored_rows(split_set, built.adapter.transductive),
            settings=settings_by_key,
            rounds=tuning.plan_rounds(len(settings_by_key), len(split_set.splits), len(dataset.y)),
            untuned_reason="" if has_choice else "no grid",
            source=worker_job,
            metric=metric,
            n_settings=n_settings,
            stores_probabilities=job.overrides.get("probabilities", True)
            or metric.needs_probabilities,
        )


def _require_validation_rows(
    job: Job, name: str, data: JobData, split_sets: list[SplitSet]
) -> None:
    if all(split.count_rows(Role.VALIDATION) for item in split_sets for split in item.splits):
        return
    protocol, official = job.get_target("protocol"), data.load_source(job).official
    if protocol == "official" and official[0].validation is not None:
        remedy = "Add protocol.validation=official to use the dataset's own"
    elif protocol == "splits_file":
        remedy = "Give some rows of each split the role `validation`"
    elif "validation" in job.configs["protocol"] and "unlabeled" in split_sets[0].subsets:
        remedy = "Add protocol.validation=N to sample N of the unlabeled rows"
    else:
        remedy = "Use protocol=holdout with protocol.validation=N"
    raise InputError(
        f"tuning=validation needs validation rows, and a split of {name} has none. {remedy}, or "
        "use tuning=cv."
    )


def _prepare_worker_job(
    job: Job,
    data: JobData,
    libraries: LibrarySignatures,
    built: BuiltJob,
    settings: list[Hyperparameters],
    grid: Grid,
) -> tuple[WorkerJob, dict[str, Hyperparameters]]:
    """Return the job as workers receive it, and ``settings`` by their cache key prefixes."""
    dataset, user_modules = data.load_dataset(job), data.builder.get_user_modules(job)
    preparation = [built.corruption, built.transformer, dataset.encoder, dataset.image]
    with user_modules.activate():
        preparation_code = compute_code_fingerprint(preparation, libraries)
        job_code = all_code = compute_code_fingerprint([built, preparation, run], libraries)
        # A grid's values may be user code too, but each is part of only its own settings' keys.
        if len(settings) > 1:
            all_code = compute_code_fingerprint([built, preparation, grid], libraries)
        job_key = compute_fingerprint(dataset, job_code.digest, _get_core_versions())
        settings_by_key = {}
        for setting in settings:
            setting_digest = compute_code_fingerprint(setting, libraries).digest
            settings_by_key[compute_fingerprint(job_key, setting_digest)[:24]] = setting
    # Sharing preprocessed rows would hide from one job the files that a user's transformer read.
    preparation_key = uuid4().hex if preparation_code.has_external_code else preparation_code.digest
    worker_job = WorkerJob(built, job.overrides["method"], user_modules, all_code, preparation_key)
    return worker_job, settings_by_key


def _plan_prediction_cells(
    job: Job, names: _Names, data: JobData, metric: Metric, jobs: dict[_Names, Job]
) -> Iterator[CellPlan]:
    from ssl_bench.experiment.exchange import predictions_file  # imports the table readers

    path, dataset = Path(job.configs["method"]["path"]), data.load_source(job)
    run_names = [
        name for key, other in jobs.items() for name in (key[0], other.overrides["dataset"])
    ]
    predictions_file.validate_dataset_names(path, run_names)
    split_sets, aliases = data.load_split_sets(job, names[0]), [names[0], job.overrides["dataset"]]
    all_results = predictions_file.score_predictions_file(path, dataset, aliases, split_sets)
    for split_set, results in zip(split_sets, all_results, strict=True):
        yield CellPlan(
            job=job,
            names=names,
            dataset=dataset,
            split_set=split_set,
            subsets=_count_scored_rows(split_set, "test" not in results[0].scores),
            settings={"": {}},
            rounds=[HalvingRound(1, len(results))],
            untuned_reason="",
            source=results,
            metric=metric,
        )


def _count_scored_rows(split_set: SplitSet, is_transductive: bool) -> dict[str, int | None]:
    """Return each subset's row count, or None for held-out rows that the method cannot predict."""
    if is_transductive and "test" in split_set.subsets and not split_set.splits[0].test_in_fit:
        return {**split_set.subsets, "test": None}
    return {**split_set.subsets}


@cache
def _get_core_versions() -> list[str]:
    packages = map(import_module, ("numpy", "scipy", "sklearn", "pandas"))
    return [sys.version, version("numba"), *(package.__version__ for package in packages)]
