"""Execute a plan: run the trials that the cache lacks, and save each result as it arrives."""

import logging
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from time import monotonic
from uuid import uuid4

from filelock import FileLock, Timeout

from ssl_bench.config.schema import Experiment
from ssl_bench.experiment.cache.store import TrialCache
from ssl_bench.experiment.cell_plan import CellPlan, make_pending_batches
from ssl_bench.experiment.collect import collect_record
from ssl_bench.experiment.executor import Executor
from ssl_bench.experiment.monitor import TrialMonitor
from ssl_bench.experiment.plan import Plan, make_plan
from ssl_bench.experiment.record.provenance import Provenance
from ssl_bench.experiment.record.run_record import RunRecord
from ssl_bench.experiment.workers import Workers
from ssl_bench.utils.memoization import compute_fingerprint
from ssl_bench.utils.validation import InputError

log = logging.getLogger(__name__)

type ProgressCallback = Callable[[int, int, str], None]  # finished trials, all trials, a status

DEFAULT_RUNS_DIRECTORY = Path("results/runs")
_MIN_CHECKPOINT_INTERVAL_SECONDS = 5.0
_MAX_CHECKPOINT_TIME_FRACTION = 0.01


def ignore_progress(finished_count: int, total_count: int, status: str) -> None:
    """The ``ProgressCallback`` of a run that shows no progress."""


def get_default_output_directory(experiment: Experiment) -> Path:
    """Return a directory that only this experiment uses, so that no run overwrites another."""
    datasets = list(dict.fromkeys(Path(job.overrides["dataset"]).name for job in experiment.jobs))
    name = experiment.name or "+".join(datasets[:3])
    return DEFAULT_RUNS_DIRECTORY / f"{name}-{compute_fingerprint(experiment.to_yaml())[:8]}"


def execute_experiment(
    experiment: Experiment,
    output_directory: Path,
    save: Callable[[RunRecord], object],
    workers: Workers,
    fresh: bool,
    on_progress: ProgressCallback,
    on_start: Callable[[RunRecord], object] = lambda record: None,
) -> RunRecord:
    """Run the missing trials of ``experiment``, or all of them if ``fresh``.

    ``on_start`` gets the planned record, with no trials, before anything is changed. It may raise.
    ``save`` gets the record periodically, and at the end, also if the run is interrupted.
    """
    plan = make_plan(experiment)
    provenance = capture_provenance(plan, workers)
    # Runs in the default directory share one cache, so that each reuses the others' trials.
    is_default = output_directory.resolve().parent == DEFAULT_RUNS_DIRECTORY.resolve()
    cache_directory = (DEFAULT_RUNS_DIRECTORY if is_default else output_directory) / "store"
    with _lock_directory(output_directory):
        on_start(collect_record(experiment, plan.cells, TrialCache(), provenance))
        cache = TrialCache(cache_directory)
        if fresh:
            cache.delete_by_prefix({key for cell in plan.cells for key in cell.settings})

        def save_checkpoint() -> RunRecord:
            save(record := collect_record(experiment, plan.cells, cache, provenance))
            return record

        with workers.start() as executor:
            try:
                count = run_missing_trials(
                    cache, plan.cells, executor, workers.count, on_progress, save_checkpoint
                )
            finally:
                record = save_checkpoint()
    log.info("Ran %d trials and reused %d.", count, cache.hit_count)
    return record


def capture_provenance(plan: Plan, workers: Workers) -> Provenance:
    jobs = {cell.job.overrides["dataset"]: cell.job for cell in plan.cells}
    sources = {name: plan.data.load_source(job) for name, job in jobs.items()}
    return Provenance.capture(sources, str(workers))


def run_missing_trials(
    cache: TrialCache,
    cells: list[CellPlan],
    executor: Executor,
    worker_count: int,
    on_progress: ProgressCallback,
    save_checkpoint: Callable[[], object] = lambda: None,
) -> int:
    """Run trials until ``cache`` has all that ``cells`` need, and return how many were run."""
    run_id, monitor = uuid4().hex, TrialMonitor(cells)
    run_count, saved_count, next_checkpoint = 0, 0, monotonic() + _MIN_CHECKPOINT_INTERVAL_SECONDS
    while tasks := make_pending_batches(cells, cache, run_id, worker_count):
        remaining_count = sum(cell.count_remaining_trials(cache) for cell in cells)
        total_count = run_count + cache.hit_count + remaining_count
        on_progress(run_count + cache.hit_count, total_count, "")
        monitor.add_tasks(tasks)
        with closing(executor(tasks)) as updates:
            for update in updates:
                for key, result in update.results.items():
                    cache.put(key, result)
                run_count += len(update.results)
                # Successive halving may need another round, so the bar must not complete yet.
                finished_count = min(run_count + cache.hit_count, total_count - 1)
                on_progress(finished_count, total_count, monitor.observe(update))
                if run_count > saved_count and (now := monotonic()) > next_checkpoint:
                    save_checkpoint()
                    interval = (monotonic() - now) / _MAX_CHECKPOINT_TIME_FRACTION
                    next_checkpoint = now + max(_MIN_CHECKPOINT_INTERVAL_SECONDS, interval)
                    saved_count = run_count
    on_progress(run_count + cache.hit_count, run_count + cache.hit_count, "")
    return run_count


@contextmanager
def _lock_directory(directory: Path) -> Iterator[None]:
    try:
        directory.mkdir(parents=True, exist_ok=True)
        with FileLock(directory / ".ssl-bench.lock", timeout=0):
            yield
    except Timeout as error:
        message = f"Another run is using {directory}. Wait, or choose another --out."
        raise InputError(message) from error
    except OSError as error:
        raise InputError(f"Cannot write to {directory}: {error}") from error
