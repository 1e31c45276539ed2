"""Benchmarks of the capped solver against a transcription of the paper, and of the harness."""

import subprocess
import sys
import tempfile
import time
import tracemalloc
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from problems import (
    HOLDOUT_DATASETS,
    Problem,
    make_paper_problem,
    make_problem,
    make_synthetic_problem,
)
from reference_capped import fit_reference_capped
from timing import Rows, measure_cpu_seconds, run_sections

import ssl_bench
from ssl_bench import CappedL2p
from ssl_bench.config.instantiate import build_method, instantiate_config
from ssl_bench.config.loader import ConfigLoader
from ssl_bench.data.split import LabelBudget
from ssl_bench.experiment.tuning import expand_grid
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.validation import UndefinedSettingError

GRID = expand_grid(ConfigLoader().load("method", "capped_l2p_paper")["grid"])
SETTINGS_PER_DATASET = 5


def make_pixel_problem(name: str) -> Problem:
    """Return the first split at 20% labels, preprocessed as in the paper's tables."""
    loader = ConfigLoader()
    dataset = instantiate_config(loader.load("dataset", name))
    X = instantiate_config(loader.load("preprocess", "pixels")).fit_transform(dataset.X)
    return make_problem(X, dataset.y, LabelBudget(0.2), 0, 2 / 3)


def fit_algorithm_1(problem: Problem, setting: dict[str, Any]) -> Array | None:
    """Return the labels of the training rows, or None if the setting is undefined."""
    try:
        return problem.fit_transduce(CappedL2p(**setting, keep_classes=False))
    except UndefinedSettingError:
        return None


def compare_reference() -> Rows:
    """Random settings of the paper's grid, each fitted alone and to convergence.

    The reference's normal equations can lose precision, so a disagreement is refitted by QR.
    """
    rows, rng = [], np.random.default_rng(0)
    for name in HOLDOUT_DATASETS:
        problem, seconds, agreements, n_refits = make_pixel_problem(name), np.zeros(2), [], 0
        for index in rng.choice(len(GRID), SETTINGS_PER_DATASET, replace=False):
            setting = GRID[index]
            fit_seconds, labels = measure_cpu_seconds(partial(fit_algorithm_1, problem, setting), 1)
            fit_reference = partial(fit_reference_capped, problem.X, problem.y, **setting)
            reference_seconds, expected = measure_cpu_seconds(fit_reference, 1)
            seconds += fit_seconds, reference_seconds
            if expected and labels is not None and not np.array_equal(labels, expected.labels):
                expected, n_refits = fit_reference(use_qr=True), n_refits + 1
            if labels is None or expected is None:
                agreements.append(float(labels is None and expected is None))
            else:
                agreements.append(np.mean((labels == expected.labels)[problem.y < 0]))
        rows.append(
            {"dataset": name, "seconds": seconds[0], "reference": seconds[1]}
            | {"ratio": seconds[1] / seconds[0], "labels equal": np.mean(agreements)}
            | {"QR refits": n_refits}
        )
    return rows


def compare_variants() -> Rows:
    """Accuracy on the unlabeled rows at 10% labels, with defaults; the mean of five splits."""
    rows = []
    for name in ("usps", "yaleb", "palm", "pendigits", "optdigits", "webkb4", "letter"):
        problems = [make_paper_problem(name, repeat=repeat) for repeat in range(5)]
        row: dict[str, Any] = {"dataset": name}
        for method in ("ridge", "capped_l2p_paper", "capped_l2p", "capped_balanced"):
            model = build_method(method)
            row[method] = np.mean([p.compute_accuracy(p.fit_transduce(model)) for p in problems])
        rows.append(row)
    return rows


def measure_growth() -> Rows:
    """Seconds per iteration of Algorithm 1 on USPS, and on 16 copies of it."""
    X, y, _ = make_pixel_problem("usps")
    model, times = CappedL2p(1.3, 0.8, 0.01, max_iter=10, tol=0, keep_classes=False), []
    for copies in (1, 16):
        seconds = measure_cpu_seconds(
            partial(model.fit, np.tile(X, (copies, 1)), np.tile(y, copies))
        )[0]
        times.append(seconds / model.n_iter_)
    return [{"one copy": times[0], "16 copies": times[1], "ratio": times[1] / times[0]}]


def measure_memory() -> Rows:
    """The default fit on a million rows of 100 features; the peak includes X."""
    problem, model = make_synthetic_problem(1_000_000, 100, 10), CappedL2p()
    tracemalloc.start()
    seconds = measure_cpu_seconds(partial(problem.fit_transduce, model), 1)[0]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return [
        {"seconds": seconds, "iterations": model.n_iter_, "peak / X": 1 + peak / problem.X.nbytes}
    ]


def run_trials(*overrides: str) -> tuple[float, pd.DataFrame]:
    """Run in this process. Returns the CPU seconds, and the trials on the unlabeled rows."""
    with tempfile.TemporaryDirectory() as directory:
        seconds = measure_cpu_seconds(lambda: ssl_bench.run(*overrides, out=directory, jobs=0), 1)[
            0
        ]
        return seconds, pd.read_csv(f"{directory}/trials.csv").query("subset == 'unlabeled'")


def compare_oracle_searches() -> Rows:
    """The oracle on JAFFE's 30 splits at 10% labels, by successive halving and exhaustively."""
    overrides = "dataset=jaffe", "method=capped_l2p_paper", "tuning=oracle", "protocol.labeled=0.1"
    rows = []
    for race in ("true", "false"):
        seconds, trials = run_trials(*overrides, f"tuning.race={race}")
        rows.append({"tuning.race": race, "seconds": seconds, "accuracy": trials.accuracy.mean()})
    return rows


def compare_worker_counts() -> Rows:
    """The wall time of `ssl-bench run method=capped_l2p dataset=yaleb`, including startup."""
    command = [sys.executable, "-m", "ssl_bench", "run", "method=capped_l2p", "dataset=yaleb"]
    times = []
    for jobs in "12":
        with tempfile.TemporaryDirectory() as directory:
            start = time.perf_counter()
            arguments = ["protocol.repeats=60", "--jobs", jobs, "--out", directory]
            subprocess.run([*command, *arguments], check=True, capture_output=True)
            times.append(time.perf_counter() - start)
    return [{"one worker": times[0], "two": times[1], "ratio": times[0] / times[1]}]


def measure_overhead() -> Rows:
    """The harness's time for further repeats on digits, relative to their fits' time."""
    rows = []
    for methods in ("capped_l2p", "ridge,svm,gfhf,capped_l2p,auto"):
        overrides = f"method={methods}", "share_work=false", "probabilities=false"
        run_trials(*overrides, "protocol.repeats=1")
        short_seconds, short_trials = run_trials(*overrides, "protocol.repeats=2")
        long_seconds, long_trials = run_trials(*overrides, "protocol.repeats=20")
        fit_seconds = long_trials.seconds.sum() - short_trials.seconds.sum()
        overhead = (long_seconds - short_seconds) / fit_seconds - 1
        rows.append({"methods": methods, "fits": fit_seconds, "harness / fits": overhead})
    return rows


if __name__ == "__main__":
    run_sections(
        compare_reference,
        compare_variants,
        measure_growth,
        measure_memory,
        compare_oracle_searches,
        compare_worker_counts,
        measure_overhead,
    )
