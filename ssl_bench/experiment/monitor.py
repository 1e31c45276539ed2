"""Tell the user, while a run goes on, about trials that are slow or that cannot be cached."""

import logging
from collections import defaultdict
from statistics import median

from ssl_bench.experiment.batch import Task, Update
from ssl_bench.experiment.cell_plan import CellPlan

log = logging.getLogger(__name__)

# A trial is slow if it runs this many times as long as the median finished trial of its method on
# its dataset, and at least this many seconds. These trade early notice against false alarms.
SLOW_FACTOR, MIN_SLOW_SECONDS = 10, 10.0


class TrialMonitor:
    """Follows the updates of one run."""

    def __init__(self, cells: list[CellPlan]) -> None:
        self._names_by_source = {id(cell.source): cell.names for cell in cells}
        self._trials: dict[str, tuple[tuple[str, str], int]] = {}  # names and split, by key
        self._elapsed_seconds: dict[str, float] = {}
        self._durations: dict[tuple[str, str], list[float]] = defaultdict(list)
        self._uncacheable_methods: set[str] = set()

    def add_tasks(self, tasks: list[Task]) -> None:
        self._trials |= {
            trial.key: (self._names_by_source[id(job)], trial.repeat)
            for _, batch in tasks
            for job, trial in batch.trials
        }

    def observe(self, update: Update) -> str:
        """Log each method that cannot be cached, and return a status that names the slow trials."""
        for key, result in update.results.items():
            names, _ = self._trials[key]
            self._durations[names].append(self._elapsed_seconds.pop(key, 0.0))
            if result.uncacheable_reason and names[1] not in self._uncacheable_methods:
                self._uncacheable_methods.add(names[1])
                log.info("%s is never resumed, because %s.", names[1], result.uncacheable_reason)
        self._elapsed_seconds |= update.running
        slow = [self._trials[key] for key, s in update.running.items() if self._is_slow(key, s)]
        texts = [f"{method} on {dataset}, split {repeat}" for (dataset, method), repeat in slow]
        return f"slow: {'; '.join(texts)}" if texts else ""

    def _is_slow(self, key: str, seconds: float) -> bool:
        durations = self._durations[self._trials[key][0]]
        return seconds > MIN_SLOW_SECONDS and seconds > SLOW_FACTOR * median(durations or [0.0])
