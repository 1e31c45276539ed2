"""What a worker receives, which is some trials and their jobs, and how it runs them."""

import pickle
import sys
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4
from weakref import WeakKeyDictionary, WeakValueDictionary

import cloudpickle
from threadpoolctl import ThreadpoolController

from ssl_bench.config.user_imports import UserModules
from ssl_bench.data.dataset import Dataset
from ssl_bench.experiment.cache.code_fingerprint import CodeFingerprint
from ssl_bench.experiment.cache.dependency_tracker import DependencyTracker, get_declared_inputs
from ssl_bench.experiment.trial.built_job import BuiltJob
from ssl_bench.experiment.trial.result import TrialResult
from ssl_bench.experiment.trial.run import Trial, run_trial
from ssl_bench.experiment.trial.timing import (
    TimedCache,
    TimerEvent,
    TimerListener,
    report_compilation,
)
from ssl_bench.utils.memoization import memoization_scope
from ssl_bench.utils.module_origin import is_library

_CACHE_BYTES_PER_WORKER = 200_000_000  # small enough for one worker on each core of a laptop
POLL_SECONDS = 0.5  # the longest that an executor waits between updates


@dataclass(frozen=True, eq=False)
class _JobPayload:
    job: BuiltJob
    method: str
    preparation_key: str
    user_modules: UserModules | None  # None if the job has only built-in code
    declared_inputs: list[Path] | None
    uncacheable_reason: str
    untracked_reason: str


class WorkerJob:
    """A built job that can run in any process. The user's own code is pickled by value."""

    def __init__(
        self,
        job: BuiltJob,
        method: str,
        user_modules: UserModules,
        fingerprint: CodeFingerprint,
        preparation_key: str,
    ) -> None:
        self.method, self.has_external_code = method, fingerprint.has_external_code
        self.payload = _JobPayload(
            job,
            method,
            preparation_key,
            user_modules if self.has_external_code else None,
            get_declared_inputs(job.adapter.estimator),
            fingerprint.uncacheable_reason,
            fingerprint.untracked_reason,
        )
        self._fingerprint, self._token = fingerprint, uuid4().hex
        _local_payloads[self._token] = self.payload

    @cached_property
    def _pickled_payload(self) -> bytes:
        """Empty if the payload cannot be pickled."""
        payload = self.payload
        with ExitStack() as stack, suppress(Exception):
            if modules := payload.user_modules:
                stack.enter_context(modules.activate())
                imported = UserModules(modules.directories, self._fingerprint.imported_modules)
                payload = replace(payload, user_modules=imported)
            for module in self._fingerprint.user_modules.values():
                if module.__name__ not in cloudpickle.list_registry_pickle_by_value():
                    cloudpickle.register_pickle_by_value(module)
                    stack.callback(cloudpickle.unregister_pickle_by_value, module)
            _Pickler(buffer := BytesIO()).dump(payload)
            return buffer.getvalue()
        return b""

    def __reduce__(self) -> tuple[Any, ...]:
        summary = self._token, self.method, self.has_external_code
        return _PickledJob, (*summary, self._pickled_payload)


@dataclass(frozen=True)
class _PickledJob:
    """A ``WorkerJob`` as another process receives it."""

    token: str
    method: str
    has_external_code: bool
    pickled_payload: bytes = field(compare=False)

    @property
    def payload(self) -> _JobPayload | None:
        """None if it cannot be unpickled in this process."""
        return _local_payloads.get(self.token) or _unpickle_payload(self)


_local_payloads: WeakValueDictionary[str, _JobPayload] = WeakValueDictionary()  # for forked workers


@lru_cache(maxsize=1024)
def _unpickle_payload(job: _PickledJob) -> _JobPayload | None:
    with suppress(Exception):
        return pickle.loads(job.pickled_payload)
    return None


class _Pickler(cloudpickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        # A function under functools.cache is pickled by name, which a worker cannot import.
        if type(value) is type(_unpickle_payload) and not is_library(value.__module__):
            return _wrap_in_lru_cache, (value.__wrapped__, value.cache_parameters())
        return super().reducer_override(value)


def _wrap_in_lru_cache(function: Any, parameters: dict[str, Any]) -> Any:
    return lru_cache(**parameters)(function)


class JobTrial(NamedTuple):
    job: WorkerJob
    trial: Trial


@dataclass(frozen=True)
class Batch:
    """Trials that one worker runs in order, so that they can share memoized work."""

    run_id: str  # a worker discards its workspace when this changes
    trials: list[JobTrial]

    @property
    def external_method(self) -> str:
        """The method's name if the batch runs code that is not built in, and otherwise empty."""
        job = self.trials[0].job
        return job.method if job.has_external_code else ""


type Task = tuple[Dataset, Batch]


class Update(NamedTuple):
    """News from the workers, by trial key: new results, and each running trial's seconds so far."""

    results: dict[str, TrialResult]
    running: dict[str, float]


def split_into_single_trials(tasks: list[Task]) -> list[Task]:
    return [
        (dataset, replace(batch, trials=[trial]))
        for dataset, batch in tasks
        for trial in batch.trials
    ]


@dataclass
class _Workspace:
    """What a process keeps between the batches of one run."""

    cache: TimedCache = field(default_factory=lambda: TimedCache(_CACHE_BYTES_PER_WORKER))
    fitted_methods: set[str] = field(default_factory=set)
    trackers: WeakKeyDictionary[UserModules, DependencyTracker] = field(
        default_factory=WeakKeyDictionary
    )


@lru_cache(maxsize=1)
def _get_workspace(run_id: str) -> _Workspace:
    return _Workspace()


def clear_workspace() -> None:
    _get_workspace.cache_clear()


@lru_cache(maxsize=1)
def _find_thread_pools(module_count: int) -> ThreadpoolController:
    """Search again after any import, which may have loaded another BLAS or OpenMP library."""
    return ThreadpoolController()


def run_batch(
    dataset: Dataset, batch: Batch, on_timer_event: TimerListener = lambda event: None
) -> Iterator[tuple[str, TrialResult | None]]:
    """Yield each trial's key and result, which is None if its job cannot be unpickled."""
    workspace = _get_workspace(batch.run_id)
    workspace.cache.on_timer_event = on_timer_event
    for job, trial in batch.trials:
        result = None
        if (payload := job.payload) is not None:
            on_timer_event(TimerEvent.START)
            try:
                result = _run_tracked_trial(dataset, payload, trial, workspace)
                result = TrialResult.from_json(result.to_json())  # equal to a cached result
            except (Exception, SystemExit) as error:
                result = TrialResult(error=f"{type(error).__name__}: {error}")
        yield trial.key, result


def _run_tracked_trial(
    dataset: Dataset, payload: _JobPayload, trial: Trial, workspace: _Workspace
) -> TrialResult:
    """Run ``trial`` on one thread, and add to its result what it depends on."""
    job, cache, modules = payload.job, workspace.cache, payload.user_modules
    tracker = workspace.trackers.setdefault(modules, DependencyTracker()) if modules else None
    with ExitStack() as stack:
        stack.enter_context(_find_thread_pools(len(sys.modules)).limit(limits=1))
        stack.enter_context(report_compilation(cache.on_timer_event))
        if job.share_work:
            stack.enter_context(memoization_scope(cache))
        if modules and tracker:
            stack.enter_context(tracker.track_trial(modules, payload.declared_inputs or []))
        is_first = payload.method not in workspace.fitted_methods
        result = run_trial(dataset, job, trial, payload.preparation_key, cache, is_first)
    workspace.fitted_methods.add(payload.method)
    if tracker is None:
        return result
    reason = payload.untracked_reason or tracker.untracked_reason
    if reason and payload.declared_inputs is None:
        reason += ". To resume it, list the files that it reads in input_files, which may be []"
    else:
        reason = ""
    reason = payload.uncacheable_reason or reason
    return replace(result, file_hashes=tracker.input_hashes, uncacheable_reason=reason)
