"""The life of a worker process: start it, serve batches in it, and keep it for the next run.

This module imports none of the harness, so that a worker can start before its parent has.
"""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, Literal

from joblib.externals.loky.backend import get_context
from joblib.externals.loky.backend.utils import kill_process_tree

type StartMethod = Literal["loky", "fork"]

PROCESS_NAME = "ssl-bench worker"
_IDLE_TIMEOUT_SECONDS = 300  # as in joblib
_SINGLE_THREAD_ENVIRONMENT = dict.fromkeys(
    (
        *("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "BLIS_NUM_THREADS"),
        *("VECLIB_MAXIMUM_THREADS", "NUMBA_NUM_THREADS", "NUMEXPR_NUM_THREADS"),
    ),
    "1",
)


@dataclass(frozen=True)
class ProcessState:
    """What a reused worker copies from its parent, which may have changed it since the last run."""

    working_directory: Path = field(default_factory=Path.cwd)
    environment: dict[str, str] = field(default_factory=lambda: dict(os.environ))
    import_path: list[str] = field(default_factory=lambda: list(sys.path))

    def apply(self) -> None:
        os.chdir(self.working_directory)
        os.environ.clear()
        os.environ.update(self.environment | _SINGLE_THREAD_ENVIRONMENT)
        sys.path[:] = self.import_path


class WorkerProcess:
    """A child process, and the connection to it."""

    def __init__(self, start_method: StartMethod = "loky") -> None:
        self.start_method = start_method
        context: Any = (
            get_context("loky") if start_method == "loky" else multiprocessing.get_context("fork")
        )
        self.connection, child_connection = context.Pipe()
        options = {"env": _SINGLE_THREAD_ENVIRONMENT} if start_method == "loky" else {}
        self.process = context.Process(
            target=_serve_batches,
            args=(child_connection, os.getpid()),
            name=PROCESS_NAME,
            daemon=True,  # terminated when the parent exits
            **options,
        )
        _allow_child_processes()
        self.process.start()
        child_connection.close()

    def kill(self) -> None:
        """Kill the process, and any that its trial has started."""
        if self.process.is_alive():
            kill_process_tree(self.process)
        self.process.join()
        self.connection.close()

    def release(self) -> None:
        """Keep the idle process for ``acquire_process``."""
        if self.start_method == "loky":
            _idle_processes.append(self)
        else:  # a forked process knows only the jobs that existed when it started
            self.kill()


_idle_processes: list[WorkerProcess] = []


def prestart_processes(process_count: int) -> None:
    """Start processes in the background until ``process_count`` are idle."""
    for _ in range(process_count - len(_idle_processes)):
        WorkerProcess().release()


def acquire_process(start_method: StartMethod) -> WorkerProcess:
    """Return an idle process, or a new one."""
    with suppress(IndexError):
        while start_method == "loky":
            if (worker := _idle_processes.pop()).process.is_alive():
                return worker
    return WorkerProcess(start_method)


def _allow_child_processes() -> None:
    # multiprocessing refuses children to a daemonic process, such as a Dask worker or this one.
    multiprocessing.current_process().daemon = False


def _serve_batches(connection: Connection, parent_pid: int) -> None:
    """Answer each ``(state, dataset, batch)`` with timer events, and a result for each trial.

    ``state`` and ``dataset`` are None if they have not changed since the previous batch.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    _allow_child_processes()
    threading.Thread(target=_exit_with_parent, args=(parent_pid,), daemon=True).start()
    with suppress(OSError):  # when Linux runs out of memory, it should kill this process first
        Path("/proc/self/oom_score_adj").write_text("1000")
    # The libraries' objects are never garbage, so the collector need not traverse them.
    gc.disable()
    from ssl_bench.experiment.batch import run_batch

    gc.freeze()
    gc.enable()
    dataset: Any = None
    with suppress(EOFError, ConnectionError):
        while connection.poll(_IDLE_TIMEOUT_SECONDS):
            state, new_dataset, batch = connection.recv()
            dataset = dataset if new_dataset is None else new_dataset
            if state:
                state.apply()
            for _, result in run_batch(dataset, batch, connection.send):
                sys.stdout.flush()
                connection.send(result)


def _exit_with_parent(parent_pid: int) -> None:
    """Exit if the parent was killed before it could terminate this process."""
    while os.getppid() == parent_pid:
        time.sleep(0.5)
    os._exit(1)
