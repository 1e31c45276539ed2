"""Synthetic run records, which are quick to build and whose correct tables are known."""

from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
import xxhash

from ssl_bench.config.config_files import GROUPS
from ssl_bench.config.job_names import derive_job_names
from ssl_bench.config.schema import Experiment, Job
from ssl_bench.data.split import SUBSETS, LabelBudget, Role
from ssl_bench.experiment.metrics import METRICS, compute_metrics
from ssl_bench.experiment.protocols import Holdout
from ssl_bench.experiment.record.predictions import PredictionArchive, encode_cell_arrays
from ssl_bench.experiment.record.provenance import DataProvenance, Provenance
from ssl_bench.experiment.record.run_record import (
    CELL_COLUMNS,
    Cell,
    RunRecord,
    complete_trial_columns,
)
from ssl_bench.report.options import ReportOptions
from ssl_bench.report.report_data import ReportData

Y = np.arange(600) % 3
DEFAULT_BUDGETS = (LabelBudget(0.1),)
DEFAULT_OVERRIDES = {"protocol": "holdout", "corruption": "none", "preprocess": "none"}
DEFAULT_OVERRIDES |= {"probe": "none", "seed": 0}
NONE_TARGETS = {"corruption": "no_corruption", "preprocess": "no_preprocessing"}


def make_job(dataset, method, accuracy, overrides=None, tuning="fixed", **method_config):
    """The method scores ``accuracy``. It is labeled-only if its name starts with "sup"."""
    names = {"dataset": dataset, "method": method, "tuning": tuning}
    overrides = names | DEFAULT_OVERRIDES | (overrides or {})
    configs = {
        group: {"_target_": NONE_TARGETS.get(group) if option == "none" else option}
        for group, option in overrides.items()
        if group in GROUPS
    }
    configs["probe"]["_target_"] = "no_probe"
    configs["method"] |= {
        "grid": {"a": [1, 2], "b": [1, 2, 3]},
        "accuracy": accuracy,
    } | method_config
    for key, value in overrides.items():
        group, _, name = key.partition(".")
        if name:
            configs[group][name] = value
    return Job(configs, overrides)


def make_record(jobs, budgets=DEFAULT_BUDGETS, n_splits=5, **experiment_fields):
    cells, rows, arrays = [], [], {}
    protocol = Holdout(2 / 3, [0.1], None, n_splits, True)
    roles = {
        budget: np.stack([protocol.make_split(Y, budget, 0, r).roles for r in range(n_splits)])
        for budget in budgets
    }
    for job, names in zip(jobs, derive_job_names(jobs), strict=True):
        rng = np.random.default_rng(xxhash.xxh32_intdigest(repr(names).encode()))
        config = job.configs["method"]
        for budget in budgets:
            cells.append(cell := _make_cell(job, names, budget, roles[budget]))
            offsets = {subset: {} for subset, size in cell.subsets.items() if size}
            for repeat, subset in ((r, subset) for r in range(n_splits) for subset in offsets):
                y_true = Y[roles[budget][repeat] == SUBSETS[subset]]
                n_errors = round(len(y_true) * (1 - config["accuracy"]))
                offsets[subset][repeat] = is_error = rng.permutation(len(y_true)) < n_errors
                scores = compute_metrics(y_true, (y_true + is_error) % 3)
                rows.append(
                    dict(zip(CELL_COLUMNS, cell.key, strict=True))
                    | {"repeat": repeat, "subset": subset, "seconds": config.get("seconds", 0.5)}
                    | {METRICS[name].column: score for name, score in scores.items()}
                )
            arrays |= encode_cell_arrays(len(cells) - 1, Y, roles[budget], offsets)
    data = {job.overrides["dataset"]: DataProvenance([600, 2], 3, "hash", {}) for job in jobs}
    return RunRecord(
        Experiment(jobs, **experiment_fields),
        cells,
        complete_trial_columns(pd.DataFrame(rows)),
        PredictionArchive(arrays),
        Provenance("", {}, {}, data),
    )


def _make_cell(job, names, budget, roles):
    counts = np.bincount(roles[0], minlength=len(Role)).tolist()
    n_test = None if job.configs["method"].get("transductive") else counts[Role.TEST]
    return Cell(
        *names,
        labeled=budget.fraction or counts[Role.LABELED] / 400,
        job=job,
        level=budget,
        planned=len(roles),
        distinct_splits=len(roles),
        finished=True,
        subsets={"unlabeled": counts[Role.UNLABELED], "test": n_test},
        headline="test" if "protocol.unlabeled" in job.overrides else "unlabeled",
        n_rows=len(Y),
        n_labeled=counts[Role.LABELED],
        labeled_only=job.overrides["method"].startswith("sup"),
        used_graph=False,
        failed=0,
        error="",
        details=[],
    )


@cache
def make_large_record():
    """20 datasets and 30 methods."""
    rng = np.random.default_rng(0)
    return make_record(
        [
            make_job(
                f"dataset_no_{d}",
                f"{'sup' if m < 5 else 'semi'}_{m}",
                float(np.clip(0.6 + d / 100 + m / 200 + rng.normal(0, 0.03), 0, 1)),
                title=f"Method number {m}",
                seconds=10 ** (m / 10 - 2),
            )
            for d in range(20)
            for m in range(30)
        ]
    )


def drop_predictions(record):
    return replace(record, predictions=PredictionArchive({}))


def make_data(*records, use_titles=False, **options):
    by_directory = {f"run{index}": record for index, record in enumerate(records)}
    return ReportData.from_records(by_directory, ReportOptions(**options), use_titles)


@pytest.fixture(scope="session")
def fake():
    functions = make_job, make_record, make_large_record, drop_predictions, make_data
    return SimpleNamespace(**{function.__name__: function for function in functions})
