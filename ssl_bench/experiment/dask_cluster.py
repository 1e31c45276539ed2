"""Run batches on a Dask cluster. Each Dask worker runs its trials in a child process."""

import pickle
import warnings
from collections.abc import Generator
from concurrent.futures import CancelledError
from contextlib import closing, suppress
from functools import lru_cache
from queue import Empty, SimpleQueue
from typing import Any, Self
from uuid import uuid4

from ssl_bench.data.dataset import Dataset
from ssl_bench.experiment.batch import POLL_SECONDS, Task, Update, split_into_single_trials
from ssl_bench.experiment.process_pool import run_in_processes
from ssl_bench.experiment.trial.result import TrialResult
from ssl_bench.utils.validation import InputError, format_install_command

_CONNECT_TIMEOUT_SECONDS = 10


class DaskCluster:
    """A connection to the scheduler at ``address``, open within a ``with`` block."""

    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError as error:
            command = format_install_command("dask")
            raise InputError(f"--scheduler needs Dask. Install it with: {command}") from error
        try:
            self._client = Client(address, timeout=_CONNECT_TIMEOUT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(f"Cannot reach a Dask scheduler at {address}: {error}") from error
        self._address, self._topic = address, f"ssl-bench-{uuid4().hex}"
        self._dataset_futures: dict[Dataset, Any] = {}
        self._running: dict[str, float] = {}
        self._client.subscribe_topic(self._topic, lambda event: self._running.update(event[1]))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._client.close()

    def run_tasks(self, tasks: list[Task], timeout: float | None) -> Generator[Update]:
        """Run ``tasks``, and yield updates as ``run_in_processes`` does."""
        from distributed import KilledWorker

        finished: SimpleQueue[Any] = SimpleQueue()
        pending = {self._submit_task(task, timeout, finished): task for task in tasks}
        while pending:
            results: dict[str, TrialResult] = {}
            with suppress(Empty):
                task = pending.pop(future := finished.get(timeout=POLL_SECONDS))
                try:
                    results = pickle.loads(future.result())
                except KilledWorker:  # Dask has already retried it on other workers
                    singles = split_into_single_trials([task])
                    if len(singles) > 1:
                        pending |= {
                            self._submit_task(one, timeout, finished): one for one in singles
                        }
                    else:
                        message = "Each Dask worker that ran the trial died."
                        results = {task[1].trials[0].trial.key: TrialResult(error=message)}
                except (CancelledError, OSError) as error:
                    raise InputError(
                        f"Lost the Dask scheduler at {self._address}. Finished trials are saved."
                    ) from error
            for key in results:
                self._running.pop(key, None)
            yield Update(results, dict(self._running))

    def _submit_task(self, task: Task, timeout: float | None, finished: SimpleQueue[Any]) -> Any:
        dataset, batch = task
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            data = self._dataset_futures.get(dataset)
            if data is None or data.status == "error":
                # Scattered data is lost with its worker, but the scheduler can repeat a task.
                data = self._client.submit(bytes, pickle.dumps(dataset), pure=False)
                self._dataset_futures[dataset] = data
            arguments = data, pickle.dumps(batch), timeout, self._topic
            future = self._client.submit(_run_task_on_worker, *arguments, pure=False)
        future.add_done_callback(finished.put)
        return future


_unpickle_dataset = lru_cache(maxsize=1)(pickle.loads)


def _run_task_on_worker(dataset: bytes, batch: bytes, timeout: float | None, topic: str) -> bytes:
    """Return the pickled results of one batch, and publish its slow trials under ``topic``."""
    from distributed import get_worker

    worker, results = get_worker(), dict[str, TrialResult]()
    dask_task = worker.state.tasks[worker.get_current_task()]
    task = _unpickle_dataset(dataset), pickle.loads(batch)
    with closing(run_in_processes([task], 1, timeout)) as updates:
        for update in updates:
            results |= update.results
            if dask_task.state == "cancelled":  # the client was interrupted
                break
            if any(seconds > 1 for seconds in update.running.values()):
                worker.log_event(topic, list(update.running.items()))
    return pickle.dumps(results)
