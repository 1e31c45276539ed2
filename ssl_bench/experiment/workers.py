"""Where trials run: in local worker processes, on a Dask cluster, or in the calling process.

The harness is imported only inside ``start``, so that ``prestart`` can overlap with that import.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from joblib import cpu_count

from ssl_bench.experiment.worker_process import prestart_processes
from ssl_bench.utils.validation import POSITIVE, InputError, Interval

if TYPE_CHECKING:
    from ssl_bench.experiment.executor import Executor


@dataclass(frozen=True)
class Workers:
    """The options ``--jobs``, ``--scheduler`` and ``--timeout``.

    ``jobs`` is the number of worker processes: None or -1 for one a core, and 0 to run in the
    calling process. ``timeout`` is in seconds for each trial.
    """

    jobs: int | None = None
    scheduler: str | None = None
    timeout: float | None = None

    def __post_init__(self) -> None:
        if self.jobs not in (None, -1):
            Interval(0, max(64, 4 * cpu_count()), "[]", integer=True).validate("--jobs", self.jobs)
        if self.timeout is not None:
            POSITIVE.validate("--timeout", self.timeout)
            if self.is_in_process:
                raise InputError("--timeout needs a worker process, and --jobs 0 starts none.")

    @property
    def is_in_process(self) -> bool:
        return self.jobs == 0 and self.scheduler is None

    @property
    def count(self) -> int:
        """The number of trials that can run at once on this machine."""
        return cpu_count() if self.jobs in (None, -1) else max(self.jobs, 1)

    def __str__(self) -> str:
        return "Dask" if self.scheduler else f"{self.count} local"

    def prestart(self) -> None:
        """Start worker processes on the cores that the calling process leaves idle."""
        if not (self.is_in_process or self.scheduler):
            prestart_processes(min(self.count, cpu_count() - 1))

    @contextmanager
    def start(self) -> Iterator[Executor]:
        """Yield the executor for one run."""
        from ssl_bench.experiment.executor import open_executor

        process_count = 0 if self.is_in_process else self.count
        with open_executor(process_count, self.scheduler, self.timeout) as executor:
            yield executor
