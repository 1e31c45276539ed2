"""Run batches in worker processes, so that a crash or a timeout fails only its own trial."""

import signal
from collections import Counter, defaultdict, deque
from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import wait
from time import monotonic

from ssl_bench.data.dataset import Dataset
from ssl_bench.experiment.batch import POLL_SECONDS, Batch, JobTrial, Task, Update
from ssl_bench.experiment.trial.result import TrialResult
from ssl_bench.experiment.trial.timing import TimerEvent
from ssl_bench.experiment.worker_process import ProcessState, StartMethod, acquire_process

# SIGKILL and SIGTERM come from outside the process, so the trial may not be their cause.
_RETRIED_EXIT_CODES = (-9, -15)


def run_in_processes(
    tasks: list[Task], process_count: int, timeout: float | None, start_method: StartMethod = "loky"
) -> Generator[Update]:
    """Run ``tasks``, and yield an update after each result and every ``POLL_SECONDS``.

    ``timeout`` is in seconds for each trial. A trial whose job a worker cannot unpickle gets no
    result.
    """
    queue, retried_keys = _TaskQueue(tasks), set[str]()
    slots = [_Slot(start_method, retried_keys) for _ in range(min(process_count, len(tasks)))]
    try:
        while queue or any(slot.trials for slot in slots):
            for slot in slots:
                if queue and not slot.trials:
                    slot.submit_task(queue.pop([other.batch for other in slots if other.trials]))
            busy_slots = [slot for slot in slots if slot.trials]
            wait([slot.worker.connection for slot in busy_slots], POLL_SECONDS)
            results = dict(item for slot in busy_slots for item in slot.receive_results(timeout))
            running = {s.trials[0].trial.key: s.elapsed_seconds for s in busy_slots if s.trials}
            yield Update(results, running)
    finally:
        for slot in slots:
            if slot.trials:
                slot.worker.kill()
            else:
                slot.worker.release()


class _TaskQueue:
    """Tasks in their order, except that a user's method does not occupy every process.

    If that method hangs, the other methods still finish.
    """

    def __init__(self, tasks: list[Task]) -> None:
        self._queues: dict[str, deque[tuple[int, Task]]] = defaultdict(deque)
        for index, task in enumerate(tasks):
            self._queues[task[1].external_method].append((index, task))

    def __bool__(self) -> bool:
        return any(self._queues.values())

    def pop(self, running: list[Batch]) -> Task:
        counts = Counter(batch.external_method for batch in running if batch.external_method)
        *_, method = min((counts[m], queue[0][0], m) for m, queue in self._queues.items() if queue)
        return self._queues[method].popleft()[1]


class _Slot:
    """One worker process and its unfinished trials. A process that dies is replaced."""

    batch: Batch
    _dataset: Dataset

    def __init__(self, start_method: StartMethod, retried_keys: set[str]) -> None:
        self._retried_keys = retried_keys
        self.worker = acquire_process(start_method)
        self._sent_dataset: Dataset | None = None
        self._started_at: float | None = None  # None until the first of ``trials`` starts
        self._paused_at: float | None = None
        self.trials: deque[JobTrial] = deque()

    @property
    def elapsed_seconds(self) -> float:
        """How long the current trial has run, without compilation."""
        if self._started_at is None:
            return 0.0
        return (self._paused_at or monotonic()) - self._started_at

    def _update_timer(self, event: TimerEvent) -> None:
        elapsed_seconds = 0.0 if event is TimerEvent.START else self.elapsed_seconds
        now = monotonic()
        self._started_at = now - elapsed_seconds
        self._paused_at = now if event is TimerEvent.PAUSE else None

    def submit_task(self, task: Task) -> None:
        self._dataset, self.batch = task
        self.trials = deque(self.batch.trials)
        if not self.worker.process.is_alive():
            self.worker, self._sent_dataset = acquire_process(self.worker.start_method), None
        state = ProcessState() if self._sent_dataset is None else None
        dataset = None if self._dataset is self._sent_dataset else self._dataset
        with suppress(ConnectionError):  # receive_results finds out why the process died
            self.worker.connection.send((state, dataset, self.batch))
        self._sent_dataset = self._dataset

    def receive_results(self, timeout: float | None) -> Iterator[tuple[str, TrialResult]]:
        """Yield the results that have arrived, and that of a trial that crashed or timed out."""
        is_alive = self.worker.process.is_alive()
        try:
            while self.trials and self.worker.connection.poll():
                if isinstance(message := self.worker.connection.recv(), TimerEvent):
                    self._update_timer(message)
                    continue
                key, self._started_at = self.trials.popleft().trial.key, None
                if message is not None:
                    yield key, message
        except EOFError, OSError:
            is_alive = False
            self.worker.process.join(1)  # for its exit code
        if self.trials and not is_alive:
            yield from self._restart_process(self._describe_crash())
        elif self.trials and timeout and self.elapsed_seconds > timeout:
            yield from self._restart_process(
                f"The trial exceeded the timeout of {timeout:g} seconds."
            )

    def _describe_crash(self) -> str | None:
        """Return the current trial's error, or None if the trial should be retried."""
        key, exit_code = self.trials[0].trial.key, self.worker.process.exitcode or 0
        may_be_unrelated = self._started_at is None or exit_code in _RETRIED_EXIT_CODES
        if may_be_unrelated and key not in self._retried_keys:
            self._retried_keys.add(key)
            return None
        if exit_code >= 0:
            return f"The worker process exited with status {exit_code} during the trial."
        hint = " It may have run out of memory." if exit_code == -9 else ""
        return f"The worker process died: {signal.strsignal(-exit_code)}.{hint}"

    def _restart_process(self, error: str | None) -> Iterator[tuple[str, TrialResult]]:
        self.worker.kill()
        self._started_at = None
        if error:
            yield self.trials.popleft().trial.key, TrialResult(error=error)
        if self.trials:
            self.submit_task((self._dataset, replace(self.batch, trials=list(self.trials))))
