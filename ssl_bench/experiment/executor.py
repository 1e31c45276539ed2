"""Choose how tasks run, and find a way to run those whose job cannot be pickled."""

import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

from ssl_bench.experiment.batch import (
    Task,
    Update,
    clear_workspace,
    run_batch,
    split_into_single_trials,
)
from ssl_bench.experiment.dask_cluster import DaskCluster
from ssl_bench.experiment.process_pool import run_in_processes
from ssl_bench.experiment.trial.result import TrialResult

type Executor = Callable[[list[Task]], Generator[Update]]


@contextmanager
def open_executor(
    process_count: int, scheduler: str | None, timeout: float | None
) -> Iterator[Executor]:
    """Yield a function that gives every trial of its tasks a result."""
    with ExitStack() as stack:
        stack.callback(clear_workspace)
        if scheduler:
            cluster = stack.enter_context(DaskCluster(scheduler))
            yield partial(
                _run_with_fallback, partial(cluster.run_tasks, timeout=timeout), _fail_trials
            )
        elif process_count:
            run = partial(run_in_processes, process_count=process_count, timeout=timeout)
            # A forked process inherits the job. Other systems lack fork, or it is unsafe there.
            fork = partial(run, start_method="fork")
            yield partial(
                _run_with_fallback, run, fork if sys.platform == "linux" else _run_in_process
            )
        else:
            yield _run_in_process


def _run_with_fallback(run: Executor, fallback: Executor, tasks: list[Task]) -> Generator[Update]:
    finished_keys: set[str] = set()
    for update in run(tasks):
        finished_keys.update(update.results)
        yield update
    if sum(len(batch.trials) for _, batch in tasks) > len(finished_keys):
        singles = split_into_single_trials(tasks)
        yield from fallback(
            [(d, b) for d, b in singles if b.trials[0].trial.key not in finished_keys]
        )


def _run_in_process(tasks: list[Task]) -> Generator[Update]:
    for dataset, batch in tasks:
        for key, result in run_batch(dataset, batch):
            assert result is not None  # only a job from another process can fail to load
            yield Update({key: result}, {})


def _fail_trials(tasks: list[Task]) -> Generator[Update]:
    error = (
        "The method cannot be sent to the cluster: it holds an object that cannot be pickled, or "
        "uses a library that the workers lack."
    )
    keys = [trial.key for _, batch in tasks for _, trial in batch.trials]
    yield Update(dict.fromkeys(keys, TrialResult(error=error)), {})
