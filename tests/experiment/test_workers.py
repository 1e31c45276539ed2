"""Runs in real processes: a failure costs only its own trial, and a run always resumes."""

import logging
import os
import random
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas as pd
import psutil
import pytest
from distributed import LocalCluster

from ssl_bench.api import RunWriter
from ssl_bench.config.resolve import resolve_experiment
from ssl_bench.config.user_inputs import UserInputs
from ssl_bench.experiment.workers import Workers

METHODS = """
import ctypes, itertools, os, signal, threading, time
from pathlib import Path
import numpy as np
from sklearn.linear_model import RidgeClassifier
DIRECTORY = Path({directory!r})
class Slow(RidgeClassifier):
    '''Blocks while the file "block" exists, so that no test races against the end of the run.'''
    def fit(self, X, y):
        (DIRECTORY / f"{{os.getpid()}}-{{os.getppid()}}.pid").touch()
        while (DIRECTORY / "block").exists() and len(list(DIRECTORY.glob("run/store/*"))) > 20:
            time.sleep(0.02)
        time.sleep(0.02)
        return super().fit(X, y)
class Sleep(RidgeClassifier):
    def fit(self, X, y):
        time.sleep(0.6)
        return super().fit(X, y)
class Segfault(RidgeClassifier):
    def fit(self, X, y):
        ctypes.string_at(0)
class Exit(RidgeClassifier):
    def fit(self, X, y):
        os._exit(0)
class OutOfMemory(RidgeClassifier):
    def fit(self, X, y):
        np.ones(2**50)
class Hang(RidgeClassifier):
    def fit(self, X, y):
        (DIRECTORY / "hanging").touch()
        sum(itertools.repeat(0))  # a loop in C, which holds the GIL and handles no signal
LOCK = threading.Lock()
class Unpicklable(RidgeClassifier):
    def fit(self, X, y):
        with LOCK:
            os._exit(3)
class KillWorker(RidgeClassifier):
    def fit(self, X, y):
        os.kill(os.getppid(), signal.SIGKILL)
        time.sleep(60)
"""
OVERRIDES = [
    "method=ridge",
    "dataset=digits,outliers",
    "protocol.repeats=12",
    "protocol.labeled=0.1",
]
ONE_SPLIT = ["method=ridge", "protocol.repeats=1", "protocol.labeled=0.1"]


def write_methods(directory):
    (directory / "methods.py").write_text(METHODS.format(directory=str(directory)))


def run_methods(*names, overrides=OVERRIDES, on_progress=lambda *arguments: None, **options):
    """Run in the working directory, and return the trials' accuracies and errors."""
    inputs = UserInputs(estimators=[f"methods.py:{name}" for name in names])
    experiment = resolve_experiment(overrides, None, inputs)
    RunWriter(experiment, Path("run"), None, False, None).run_experiment(
        Workers(**options), False, on_progress
    )
    return read_trials()


def read_trials():
    return pd.read_csv("run/trials.csv")[["dataset", "method", "repeat", "accuracy", "error"]]


def get_errors(trials):
    return trials.fillna({"error": ""}).groupby("method").error.first().to_dict()


@pytest.fixture(scope="module")
def expected_trials(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(directory := tmp_path_factory.mktemp("expected"))
        write_methods(directory)
        return run_methods("Slow", jobs=0)


@pytest.fixture(autouse=True)
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_methods(tmp_path)
    Path("block").touch()
    yield
    (tmp_path / "block").unlink(missing_ok=True)


@pytest.fixture(scope="module")
def cluster():
    options = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    options["scheduler_kwargs"] = {"allowed_failures": 1}  # each costs the test a worker restart
    with LocalCluster(n_workers=2, silence_logs=logging.CRITICAL, **options) as cluster:
        yield cluster


def start_cli(*options, method="Slow", overrides=OVERRIDES):
    command = [sys.executable, "-m", "ssl_bench", "run", *overrides, "--out", "run", *options]
    return subprocess.Popen(
        [*command, "--estimator", f"methods.py:{method}"],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell that runs the tests in the background would have them ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def wait_for_results(count):
    wait_until(lambda: len(list(Path().glob("run/store/*.json"))) >= count)


def wait_for_exit(process, expected_status=0):
    stderr = process.communicate(timeout=180)[1]
    assert process.returncode == expected_status, stderr
    assert "Traceback" not in stderr
    return stderr


def is_terminated(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def list_trial_pids():
    """Return the process id and the parent's id of each process that has run ``Slow``."""
    return [tuple(map(int, path.stem.split("-"))) for path in Path().glob("*.pid")]


def resume_run():
    Path("block").unlink()
    return run_methods("Slow", jobs=0)


def test_run_resumes_after_sigkill_at_random_times(expected_trials):
    rng = random.Random(0)
    for result_count, jobs in ((0, "0"), (1, "1"), (12, "2")):
        process = start_cli("--jobs", jobs)
        wait_until(Path("run").exists)
        wait_for_results(result_count)
        time.sleep(rng.uniform(0, 0.1))
        children = psutil.Process(process.pid).children(recursive=True)
        process.kill()
        process.communicate(timeout=60)
        wait_until(lambda children=children: all(map(is_terminated, children)))
    assert resume_run().equals(expected_trials)


def test_sigterm_saves_a_partial_table_and_terminates_the_workers(expected_trials):
    process = start_cli("--jobs", "2")
    wait_for_results(21)
    children = psutil.Process(process.pid).children(recursive=True)
    process.terminate()
    assert "the same command resumes" in wait_for_exit(process, 130)
    wait_until(lambda: all(map(is_terminated, children)))
    assert "/12)" in Path("run/table.md").read_text()
    assert resume_run().equals(expected_trials)


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_stops_a_loop_in_c_and_the_other_methods_have_finished(jobs):
    repeats = 1 if jobs == "1" else 4
    overrides = ["method=ridge", f"protocol.repeats={repeats}", "protocol.labeled=0.1"]
    process = start_cli("--jobs", jobs, method="Hang", overrides=overrides)
    wait_until(Path("hanging").exists)
    wait_for_results(repeats)
    children = psutil.Process(process.pid).children(recursive=True)
    os.killpg(process.pid, signal.SIGINT)
    wait_for_exit(process, 130)
    wait_until(lambda: all(map(is_terminated, children)))
    assert read_trials().query("method == 'ridge'").repeat.nunique() == repeats


def test_concurrent_run_is_refused_and_a_killed_worker_costs_only_a_retry(expected_trials):
    process = start_cli("--jobs", "2")
    wait_for_results(21)
    with pytest.raises(ValueError, match="Another run is using run"):
        run_methods("Slow", jobs=0)
    os.kill(list_trial_pids()[0][0], signal.SIGKILL)
    Path("block").unlink()
    wait_for_exit(process)
    assert read_trials().equals(expected_trials)


def test_exit_status_is_1_if_a_method_exits_with_status_0():
    wait_for_exit(start_cli("--jobs", "1", method="Exit", overrides=ONE_SPLIT), 1)
    expected = "The worker process exited with status 0 during the trial."
    assert get_errors(read_trials()) == {"Exit": expected, "ridge": ""}


def test_each_failure_affects_only_its_own_trial_and_a_slow_trial_is_named(monkeypatch):
    monkeypatch.setattr("ssl_bench.experiment.monitor.MIN_SLOW_SECONDS", 1.5)
    statuses = set()
    trials = run_methods(
        *("Segfault", "OutOfMemory", "Hang", "Unpicklable", "Sleep"),
        overrides=ONE_SPLIT,
        on_progress=lambda finished, total, status: statuses.add(status),
        jobs=1,
        timeout=3,
    )
    errors = get_errors(trials)
    assert "MemoryError" in errors.pop("OutOfMemory")
    assert errors == {
        "Segfault": "The worker process died: Segmentation fault.",
        "Hang": "The trial exceeded the timeout of 3 seconds.",
        "Unpicklable": "The worker process exited with status 3 during the trial.",
        "Sleep": "",
        "ridge": "",
    }
    assert "slow: Hang on digits, split 0" in statuses


def test_jobs_0_runs_in_the_calling_process_and_refuses_a_timeout():
    run_methods("Slow", overrides=ONE_SPLIT, jobs=0)
    assert list_trial_pids() == [(os.getpid(), os.getppid())]
    with pytest.raises(ValueError, match="--timeout needs a worker process"):
        Workers(jobs=0, timeout=1)


def test_losing_dask_workers_at_several_times_costs_only_retries(expected_trials, cluster):
    def kill_workers():
        for result_count, worker_index in ((0, 0), (10, 1), (21, 0)):
            wait_until(lambda: len(cluster.scheduler.workers) == 2 and cluster.scheduler.tasks)
            wait_for_results(result_count)
            os.kill(pid := cluster.workers[worker_index].pid, signal.SIGKILL)
            wait_until(lambda i=worker_index, pid=pid: cluster.workers[i].pid not in (None, pid))
        Path("methods.py").unlink()  # workers need none of the user's files
        Path("block").unlink()

    with ThreadPoolExecutor() as threads, pytest.MonkeyPatch.context() as patch:
        patch.setattr(cluster.scheduler, "allowed_failures", 3)  # Dask's default
        killer = threads.submit(kill_workers)
        trials = run_methods("Slow", scheduler=cluster.scheduler_address)
        killer.result()
    assert trials.equals(expected_trials)
    assert all(os.getpid() not in pids for pids in list_trial_pids())


def test_each_failure_affects_only_its_own_trial_on_dask(cluster):
    names = "Segfault", "Hang", "Unpicklable", "KillWorker"
    trials = run_methods(
        *names, overrides=ONE_SPLIT, scheduler=cluster.scheduler_address, timeout=3
    )
    errors = get_errors(trials)
    assert "cannot be sent to the cluster" in errors.pop("Unpicklable")
    assert errors == {
        "Segfault": "The worker process died: Segmentation fault.",
        "Hang": "The trial exceeded the timeout of 3 seconds.",
        "KillWorker": "Each Dask worker that ran the trial died.",
        "ridge": "",
    }
