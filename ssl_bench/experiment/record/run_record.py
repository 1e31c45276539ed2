"""The record of a run, which is all that reports read. Reading one executes nothing."""

import json
import zipfile
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
import pandas as pd

from ssl_bench.config.schema import FORMAT_VERSION, Experiment, Job
from ssl_bench.config.source_files import describe_source_changes
from ssl_bench.data.split import LabelBudget, Split
from ssl_bench.experiment.metrics import METRICS, Metric
from ssl_bench.experiment.record.legacy_format import upgrade_results
from ssl_bench.experiment.record.predictions import (
    ARCHIVE_FILES,
    PredictionArchive,
    SubsetPredictions,
)
from ssl_bench.experiment.record.provenance import LOCK_FILE, Provenance
from ssl_bench.experiment.trial.result import format_json
from ssl_bench.utils.arrays import UNLABELED
from ssl_bench.utils.validation import InputError, make_unknown_choice_error, wrap_errors

RECORD_FILES = ("run.json", "config.yaml", "trials.csv", "summary.csv", *ARCHIVE_FILES, LOCK_FILE)
CELL_COLUMNS = ["dataset", "method", "labeled"]  # the key of a cell in the CSV files
TRIAL_COLUMNS: dict[str, object] = {
    "dataset": str,
    "method": str,
    "labeled": float,
    "repeat": int,
    "subset": str,  # empty if the trial failed or is undefined
    **{metric.column: float for metric in METRICS.values()},
    "seconds": float,
    "n_iter": "Int64",
    "setting": str,  # JSON
    "warning": str,
    "error": str,
    "lost_classes": "Int64",
    "defaults": str,  # why tuning had nothing to compare: "no grid" or "too few labels"
    "undefined": str,  # why the algorithm has no solution at this setting
    "warning_category": str,
    "tuning_seconds": float,
    "peak_memory_mb": float,
}
_METRIC_DECIMALS = 8
_COST_DECIMALS = {"seconds": 4, "tuning_seconds": 4, "peak_memory_mb": 3}
_FORMULA_START = r"^(?=['=+\-@\t\r])"


@dataclass(frozen=True, eq=False)
class Cell:
    """One job at one label budget. Row counts are those of its first split.

    The field names are the keys of run.json. A new field needs a default, for older runs.
    """

    dataset: str  # followed by its swept values
    method: str  # likewise
    labeled: float  # the label budget as a fraction
    job: Job
    level: LabelBudget
    planned: int  # the number of splits
    finished: bool
    subsets: dict[str, int | None]  # the rows scored in each; None if this method predicts none
    headline: str  # the subset to show where only one fits
    n_rows: int  # training, validation and test rows that have a class
    n_labeled: int | None  # None where format 1 does not determine it
    labeled_only: bool  # the method was fitted on the labeled rows alone
    used_graph: bool  # the method received the dataset's own graph
    failed: int  # the number of failed trials
    error: str  # of the first failed trial
    details: list[dict[str, Any]]  # the probe's output of each trial; arrays only of the first
    undefined: int = 0  # the number of trials at a setting where the algorithm has no solution
    undefined_reason: str = ""  # of the first
    n_settings: int | None = None  # that tuning compared; None where formats 1 and 2 omit it
    tuned_on: str = ""  # the subset whose best setting an oracle of format 1 used for both
    distinct_splits: int | None = None  # 1 if the repeats are seeds on one split; else ``planned``
    test_in_fit: bool = False  # the test nodes stayed in the graph
    n_validation: int = 0
    early_stopping: bool = False  # the fit received the validation labels
    group: str = ""  # the column whose groups stay within one role
    encoding: str | None = None  # what the dataset's encoder did; None in formats 1 and 2
    has_probabilities: bool = False
    objective_history: list[float] = field(default_factory=list)  # of the first split's fit

    @property
    def key(self) -> tuple[str, str, float]:
        return self.dataset, self.method, self.labeled

    @property
    def not_applicable(self) -> str:
        """Why the cell has no scores, if all its trials are undefined."""
        return self.undefined_reason if self.undefined == self.planned else ""

    def to_json(self, job_index: int) -> dict[str, Any]:
        budget = {name: value for name, value in self.level._asdict().items() if value}
        return vars(self) | {"job": job_index, "level": budget}

    @classmethod
    def from_json(cls, fields: dict[str, Any], jobs: list[Job]) -> Self:
        parsed: dict[str, Any] = {
            "job": jobs[fields["job"]],
            "level": LabelBudget(**fields["level"]),
            "distinct_splits": fields.get("distinct_splits") or fields["planned"],
        }
        return cls(**fields | parsed)


@dataclass(frozen=True)
class RunRecord:
    experiment: Experiment
    cells: list[Cell]
    trials: pd.DataFrame  # TRIAL_COLUMNS and any scorer's, with a row for each subset of each trial
    predictions: PredictionArchive
    provenance: Provenance

    @classmethod
    def read(cls, directory: Path) -> Self:
        """Read a run of any format, upgraded to the current one."""
        if not (directory / "run.json").is_file():
            raise InputError(f"{directory} is not the directory of a run: it has no run.json.")
        experiment = Experiment.read(directory / "config.yaml")
        try:
            run = json.loads((directory / "run.json").read_bytes())
            cells, trials = upgrade_results(
                run["cells"], _read_trials(directory / "trials.csv"), experiment.jobs, run["format"]
            )
            scorer_columns = [experiment.scorer["name"]] if experiment.scorer else []
            return cls(
                experiment,
                [Cell.from_json(cell, experiment.jobs) for cell in cells],
                complete_trial_columns(trials, scorer_columns),
                PredictionArchive.read(directory),
                Provenance.from_json(run["provenance"]),
            )
        except (OSError, ValueError, LookupError, TypeError, EOFError, zipfile.BadZipFile) as error:
            raise InputError(f"Cannot read the run in {directory}: {error}.") from error

    def serialize_files(self, directory: Path | None = None) -> dict[str, str | bytes]:
        """Return the content of ``RECORD_FILES``, with paths relative to ``directory``."""
        indices = {id(job): index for index, job in enumerate(self.experiment.jobs)}
        cells = [cell.to_json(indices[id(cell.job)]) for cell in self.cells]
        run = {"format": FORMAT_VERSION, "provenance": asdict(self.provenance), "cells": cells}
        decimals = {metric.column: _METRIC_DECIMALS for metric in self.metrics.values()}
        summary = self.compute_summary().round(dict.fromkeys(["mean", "std"], _METRIC_DECIMALS))
        return {
            "config.yaml": self.experiment.to_yaml(directory),
            "trials.csv": format_csv(self.trials.round(decimals | _COST_DECIMALS)),
            "summary.csv": format_csv(summary),
            LOCK_FILE: self.provenance.format_lock_file(),
            **self.predictions.serialize_files(),
            "run.json": format_json(run),  # written last, as it marks a directory as a run
        }

    @cached_property
    def metrics(self) -> dict[str, Metric]:
        """The registered metrics and the run's scorer, which is not imported, by name."""
        if not (scorer := self.experiment.scorer):
            return METRICS
        name, flags = scorer["name"], (scorer["greater_is_better"], scorer["needs_probabilities"])
        return METRICS | {name: Metric(name, name, None, *flags, is_fraction=False)}

    def get_metric(self, name: str | None = None) -> Metric:
        """Return the metric ``name``; by default, the one that the run was made with."""
        if (name := name or self.experiment.metric) not in self.metrics:
            raise make_unknown_choice_error("metric", name, self.metrics)
        return self.metrics[name]

    def add_metric(self, metric: Metric) -> Self:
        """Return the record with ``metric.column`` computed from the saved predictions.

        A recorded column is kept, unless ``metric`` is a loaded scorer. Trials whose predictions
        or probabilities were not saved get NaN.
        """
        is_recorded = metric.column in self.trials and self.trials[metric.column].count()
        if is_recorded and (metric.name in METRICS or metric.function is None):
            return self
        if metric.name == "error":  # needs no predictions
            return replace(
                self, trials=self.trials.assign(**{metric.column: 1 - self.trials.accuracy})
            )
        values, repeats = np.full(len(self.trials), np.nan), self.trials["repeat"].to_numpy()
        cells = {cell.key: cell for cell in self.cells}
        groups = self.trials.groupby([*CELL_COLUMNS, "subset"], sort=False).indices
        for (*key, subset), indices in groups.items():
            if predictions := self.get_predictions(cells[tuple(key)], subset):
                values[indices] = [_score_split(metric, predictions, r) for r in repeats[indices]]
        return replace(self, trials=self.trials.assign(**{metric.column: values}))

    def compute_summary(self) -> pd.DataFrame:
        """Return the rows of summary.csv: each metric's mean, std and count over the splits."""
        keys = [*CELL_COLUMNS, "subset"]
        names = {m.column: m.name for m in self.metrics.values() if m.column in self.trials}
        scores = self.trials.set_index(keys)[list(names)].rename(columns=names)
        values = scores.melt(var_name="metric", ignore_index=False).dropna()
        grouped = values.groupby([*keys, "metric"], sort=False)["value"]
        return grouped.agg(mean="mean", std="std", repeats="count").reset_index()

    def get_predictions(self, cell: Cell, subset: str) -> SubsetPredictions | None:
        """None if ``cell`` does not score ``subset``, or the run saved no predictions."""
        with wrap_errors("Cannot read the run's predictions"):
            return self.predictions.get_predictions(self.cells.index(cell), subset)

    def get_splits(self, cell: Cell) -> list[Split]:
        """Empty if the run saved no predictions."""
        with wrap_errors("Cannot read the run's predictions"):
            role_arrays = self.predictions.get_roles(self.cells.index(cell))
        return [Split(roles, cell.test_in_fit) for roles in role_arrays]

    def describe_differences(self, current: Provenance) -> list[str]:
        """Say how the user's source files, the data and the software differ from the run's."""
        changed_sources = describe_source_changes(self.experiment)
        return [*changed_sources, *self.provenance.iter_differences(current)]

    @property
    def has_predictions(self) -> bool:
        return not self.predictions.is_empty

    @property
    def n_failed(self) -> int:
        return sum(cell.failed for cell in self.cells)


def _score_split(metric: Metric, predictions: SubsetPredictions, split: int) -> float:
    is_scored = predictions.y_pred[split] != UNLABELED
    y_true, y_pred = predictions.y_true[is_scored], predictions.y_pred[split, is_scored]
    probabilities = predictions.get_probabilities(split) if metric.needs_probabilities else None
    return metric.compute(y_true.astype(np.intp), y_pred.astype(np.intp), probabilities)


def complete_trial_columns(
    trials: pd.DataFrame, scorer_columns: Iterable[str] = ()
) -> pd.DataFrame:
    """Return ``trials`` with the order and dtypes of ``TRIAL_COLUMNS``; absent values are empty."""
    dtypes = TRIAL_COLUMNS | dict.fromkeys(scorer_columns, float)
    empty_strings = {name: "" for name, dtype in dtypes.items() if dtype is str}
    return trials.reindex(columns=list(dtypes)).astype(dtypes).fillna(empty_strings)


def _read_trials(path: Path) -> pd.DataFrame:
    text_columns = [name for name, dtype in TRIAL_COLUMNS.items() if dtype is str]
    trials = pd.read_csv(
        path,
        dtype=dict.fromkeys(text_columns, str),
        converters={"labeled": float},  # a key, which Python's parser reads back exactly
        keep_default_na=False,
        na_values=[""],
    )
    text = trials.filter(text_columns).fillna("")
    return trials.assign(**{name: text[name].str.removeprefix("'") for name in text})


def format_csv(table: pd.DataFrame, header: bool = True) -> str:
    """Return CSV, with an apostrophe before any text that a spreadsheet would run as a formula."""
    text = table.select_dtypes(["object", "string"]).astype(str)
    escaped = {}
    for name in text:
        codes, distinct = pd.factorize(text[name], use_na_sentinel=False)
        escaped[name] = distinct.str.replace(_FORMULA_START, "'", regex=True).to_numpy()[codes]
    return table.assign(**escaped).to_csv(index=False, header=header, lineterminator="\n")
