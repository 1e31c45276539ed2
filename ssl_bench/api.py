"""``ssl_bench.run``, and the implementation that it shares with ``ssl-bench run``."""

import logging
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from ssl_bench.config.resolve import resolve_experiment
from ssl_bench.config.schema import Experiment
from ssl_bench.config.source_files import attach_source_files
from ssl_bench.config.user_inputs import UserInputs
from ssl_bench.experiment.record.output_directory import OutputDirectory
from ssl_bench.experiment.record.previous_run import PreviousRun
from ssl_bench.experiment.record.run_record import RECORD_FILES, RunRecord
from ssl_bench.experiment.runner import (
    ProgressCallback,
    execute_experiment,
    get_default_output_directory,
    ignore_progress,
)
from ssl_bench.experiment.scorer import Scorer, load_experiment_scorer, select_metric
from ssl_bench.experiment.workers import Workers
from ssl_bench.report.options import ReportOptions
from ssl_bench.report.run_output import (
    list_run_file_names,
    render_run_files,
    validate_report_settings,
)

log = logging.getLogger(__name__)

type _PathLike = str | PathLike[str]


def run(
    *overrides: str,
    estimators: Mapping[str, Any] | Sequence[str] = (),
    data: _PathLike | Sequence[_PathLike] | None = None,
    target: str | None = None,
    features: str | None = None,
    blank: str | Sequence[str] = (),
    group: str | None = None,
    column_type: str | Sequence[str] | Mapping[str, str] = (),
    splits: _PathLike | None = None,
    predictions: Mapping[str, _PathLike] | None = None,
    out: _PathLike | None = None,
    overwrite: bool = False,
    jobs: int | None = None,
    timeout: float | None = None,
    config_dir: _PathLike | None = None,
    scheduler: str | None = None,
    fresh: bool = False,
    metric: str | None = None,
    scorer: Scorer | None = None,
    focus: str | None = None,
) -> pd.DataFrame:
    """Run an experiment and write its directory, as ``ssl-bench run`` does.

    Parameters
    ----------
    *overrides : str
        Those of the command line, such as ``"dataset=usps"``.
    estimators : dict or list of str, default=()
        Your own methods, as ``{"name": estimator}`` or as ``["file.py:Class"]``.
    data : path or list of paths, default=None
        Your own data files, or directories of data files or of images.
    target : str, default=None
        The column or variable that holds their labels.
    features : str, default=None
        The comma-separated columns or variables to use as features.
    blank : str or list of str, default=()
        Label values that mark an unlabeled row.
    group : str, default=None
        A column that identifies an entity, such as a patient. Its rows stay on one side of every
        split and fold.
    column_type : dict, str or list of str, default=()
        Column types that override the inferred ones, as ``{"zip": "categorical"}`` or as
        ``"zip=categorical"``.
    splits : path, default=None
        A file of splits, which replaces the protocol.
    predictions : dict, default=None
        ``{"name": path}`` for each method that ran elsewhere on the same splits.
    out : path, default=None
        The run's directory. By default it is a new one in ``results/runs``.
    overwrite : bool, default=False
        Whether to replace other results, or edited files, in ``out``.
    jobs : int, default=None
        The number of worker processes. By default there is one for each core. 0 runs the trials
        in this process, for debuggers, where a crash or a hang is not contained.
    timeout : float, default=None
        The seconds after which a trial fails.
    config_dir : path, default=None
        A directory of your own configs, or of a run to repeat. The code that it names is executed.
    scheduler : str, default=None
        The address of a Dask cluster to run on.
    fresh : bool, default=False
        Whether to run every trial again, even those that are cached.
    metric : str, default=None
        What tuning optimizes and the saved tables show. By default it is ``scorer`` if that is
        given, or else the experiment's own metric, or else "accuracy".
    scorer : callable or str, default=None
        Your own metric: a function of ``(y_true, y_pred)`` or of ``(y_true, y_proba)``, or its
        ``"file.py:function"``.
    focus : str, default=None
        A method whose wins, ties and losses against each other one are added to the tables.

    Returns
    -------
    pandas.DataFrame
        The rows of the run's ``summary.csv``, for every metric. ``attrs["directory"]`` is the
        run's directory, for ``ssl_bench.load_run``.

    Raises
    ------
    RuntimeError
        If a trial fails, once the others are finished and saved.
    """
    if isinstance(column_type, Mapping):
        column_type = [f"{name}={kind}" for name, kind in column_type.items()]
    inputs = UserInputs(
        data=[Path(p) for p in ([data] if isinstance(data, str | PathLike) else data or [])],
        target=target,
        features=features,
        blank=[blank] if isinstance(blank, str) else blank,
        group=group,
        column_types=[column_type] if isinstance(column_type, str) else column_type,
        estimators=[estimators] if isinstance(estimators, str) else estimators,
        splits=Path(splits) if splits else None,
        predictions={name: Path(path) for name, path in (predictions or {}).items()},
    )
    workers = Workers(jobs, scheduler, timeout)
    workers.prestart()
    config_dir = Path(config_dir) if config_dir else None
    experiment = select_metric(resolve_experiment(overrides, config_dir, inputs), metric, scorer)
    writer = RunWriter(experiment, Path(out) if out else None, focus, overwrite, config_dir)
    record = writer.run_experiment(workers, fresh)
    if cell := next((cell for cell in record.cells if cell.failed), None):
        raise RuntimeError(f"{cell.method} failed: {cell.error} (results are in {writer.path})")
    summary = record.compute_summary()
    summary.attrs["directory"] = str(writer.path)
    return summary


class RunWriter:
    """Executes ``experiment``, and keeps its directory ``out`` up to date.

    If ``config_dir`` holds the run that is being repeated, differences from it are logged.
    """

    def __init__(
        self,
        experiment: Experiment,
        out: Path | None,
        focus: str | None,
        overwrite: bool,
        config_dir: Path | None,
    ) -> None:
        self.path = out or get_default_output_directory(experiment)
        self.options = ReportOptions(experiment.metric, focus)
        validate_report_settings(experiment, self.options)
        self._experiment, copies = attach_source_files(experiment)
        input_paths = {file.path for file in self._experiment.files.values()}
        # A run that is repeated in place may be importing its own copies.
        self._copies = {
            name: content
            for name, content in copies.items()
            if (self.path / name).resolve() not in input_paths
        }
        self._directory = OutputDirectory(self.path, "run", overwrite, input_paths)
        report_files = list_run_file_names(experiment, self.options)
        self._directory.check_writable([*RECORD_FILES, *report_files, *self._copies])
        self._previous = None if overwrite else PreviousRun(self.path)
        self._repeated_directory = (
            config_dir if config_dir and (config_dir / "run.json").is_file() else None
        )

    def run_experiment(
        self, workers: Workers, fresh: bool, on_progress: ProgressCallback = ignore_progress
    ) -> RunRecord:
        execute_experiment(
            self._experiment,
            self.path,
            self._save_record,
            workers,
            fresh,
            on_progress,
            self._validate_plan,
        )
        return self._record

    def _validate_plan(self, planned: RunRecord) -> None:
        if self._previous:
            self._previous.require_covered(planned)
        if self._repeated_directory:
            repeated = RunRecord.read(self._repeated_directory)
            for difference in repeated.describe_differences(planned.provenance):
                log.warning("%s", difference)

    def _save_record(self, record: RunRecord) -> None:
        if self._previous and self._previous.is_ahead_of(record):
            return  # the new trials are in the cache, so an interruption loses neither set
        files: dict[str, str | bytes] = {}
        try:
            if scorer := load_experiment_scorer(self._experiment):
                record = record.add_metric(scorer)
            files |= render_run_files(record, self.options)
        finally:  # the results are saved even if a scorer, table or figure fails
            self._directory.write_files(record.serialize_files(self.path) | self._copies | files)
        self._record = record
