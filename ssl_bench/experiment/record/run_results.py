"""``ssl_bench.load_run``: a saved run as tidy DataFrames."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ssl_bench.config.config_files import LABEL_BUDGET_KEYS
from ssl_bench.config.job_names import find_swept_keys
from ssl_bench.config.schema import Job
from ssl_bench.data.split import LabelBudget
from ssl_bench.experiment.record.run_record import CELL_COLUMNS, TRIAL_COLUMNS, Cell, RunRecord
from ssl_bench.utils.arrays import UNLABELED, Array
from ssl_bench.utils.validation import InputError, make_unknown_choice_error


def load_run(directory: str | PathLike[str]) -> RunResults:
    """Read a finished or partial run of any release. Nothing in its directory is executed.

    Parameters
    ----------
    directory : path
        The run's directory, which ``ssl-bench run`` prints.

    Returns
    -------
    RunResults
        It has the DataFrames ``summary``, ``trials`` and ``convergence``, and the method
        ``get_predictions(dataset, method)``.
    """
    return RunResults(RunRecord.read(Path(directory)))


class RunResults:
    """The results of a run, as DataFrames.

    Each starts with the columns ``dataset``, ``method``, ``labeled``, ``label_budget`` (such as
    ``10%`` or ``1 per class``), and one for each swept key, such as ``method.alpha``.

    Parameters
    ----------
    record : RunRecord
        The run, as it was read.
    """

    def __init__(self, record: RunRecord) -> None:
        self._record = record

    @cached_property
    def summary(self) -> pd.DataFrame:
        """The rows of summary.csv: the mean and std of each metric over the splits."""
        return self._add_cell_columns(self._record.compute_summary())

    @cached_property
    def trials(self) -> pd.DataFrame:
        """The rows of trials.csv: one for each subset of each split."""
        return self._add_cell_columns(self._record.trials)

    @cached_property
    def convergence(self) -> pd.DataFrame:
        """The ``objective`` at each ``iteration`` of the first split, where a method reports it."""
        rows = [
            (*cell.key, iteration, objective)
            for cell in self._record.cells
            for iteration, objective in enumerate(cell.objective_history, 1)
        ]
        columns = [*CELL_COLUMNS, "iteration", "objective"]
        return self._add_cell_columns(pd.DataFrame(rows, columns=columns))

    def get_predictions(self, dataset: str, method: str) -> pd.DataFrame:
        """Return the prediction for each scored row of each split.

        Parameters
        ----------
        dataset : str
            A value of the ``dataset`` column. Without its swept values, it selects all of them.
        method : str
            Likewise, of the ``method`` column.

        Returns
        -------
        pandas.DataFrame
            It adds the columns ``repeat``, ``subset``, ``row`` (which counts from 1), ``y_true``,
            ``y_pred`` and, if probabilities were saved, ``probability_CLASS`` for each class.
        """
        cells = _select_cells(
            _select_cells(self._record.cells, "dataset", dataset), "method", method
        )
        frames = [frame for cell in cells for frame in self._iter_prediction_frames(cell)]
        if not frames:
            raise InputError(
                f"The run has no predictions of {method} on {dataset}: its trials have no result, "
                "or it has no predictions.npz."
            )
        return self._add_cell_columns(pd.concat(frames, ignore_index=True))

    def _iter_prediction_frames(self, cell: Cell) -> Iterator[pd.DataFrame]:
        data = self._record.provenance.data[cell.job.overrides["dataset"]]
        names = data.class_names or list(map(str, range(data.classes)))
        labels = _parse_class_names(names)
        for subset in cell.subsets:
            if (predictions := self._record.get_predictions(cell, subset)) is None:
                continue
            for repeat, y_pred in enumerate(predictions.y_pred):
                if not len(rows := np.flatnonzero(y_pred != UNLABELED)):
                    continue
                columns: dict[str, Any] = dict(zip(CELL_COLUMNS, cell.key, strict=True))
                columns |= {"repeat": repeat, "subset": subset, "row": rows + 1}
                columns |= {
                    "y_true": labels[predictions.y_true[rows]],
                    "y_pred": labels[y_pred[rows]],
                }
                if (probabilities := predictions.get_probabilities(repeat)) is not None:
                    columns |= {
                        f"probability_{name}": column
                        for name, column in zip(names, probabilities.T, strict=False)
                    }
                yield pd.DataFrame(columns)

    @cached_property
    def _cell_table(self) -> pd.DataFrame:
        """One row for each cell: its key, its label budget and its swept values."""
        cells = self._record.cells
        keys = _list_swept_keys(self._record.experiment.jobs)
        rows = [
            (*cell.key, _format_budget(cell.level), *(_get_value(cell.job, key) for key in keys))
            for cell in cells
        ]
        return pd.DataFrame(rows, columns=[*CELL_COLUMNS, "label_budget", *keys])

    def _add_cell_columns(self, frame: pd.DataFrame) -> pd.DataFrame:
        dtypes = {name: TRIAL_COLUMNS[name] for name in CELL_COLUMNS}  # an empty frame has none
        return self._cell_table.astype(dtypes).merge(frame.astype(dtypes), "right", CELL_COLUMNS)


def _select_cells(cells: Sequence[Cell], group: str, name: str) -> list[Cell]:
    matches = [cell for cell in cells if name in (getattr(cell, group), cell.job.overrides[group])]
    if not matches:
        raise make_unknown_choice_error(group, name, (getattr(cell, group) for cell in cells))
    return matches


def _parse_class_names(names: list[str]) -> Array:
    """Integers stay integers, so that they sort in the order of the probability columns."""
    is_integer = all(
        name.removeprefix("-").isdecimal() and str(int(name)) == name for name in names
    )
    return np.array(list(map(int, names))) if is_integer else np.array(names, dtype=object)


def _list_swept_keys(jobs: Sequence[Job]) -> list[str]:
    """Return the overrides that differ among the jobs of one method on one dataset."""
    overrides = [job.overrides for job in jobs]
    methods, datasets = ([values[group] for values in overrides] for group in ("method", "dataset"))
    swept = set().union(*find_swept_keys(methods, overrides, datasets).values())
    keys = dict.fromkeys(key for values in overrides for key in values)
    return [key for key in keys if key in swept and key not in LABEL_BUDGET_KEYS]


def _get_value(job: Job, key: str) -> Any:
    value = job.overrides.get(key)
    return str(value) if isinstance(value, list | dict) else value  # so that it can be grouped by


def _format_budget(budget: LabelBudget) -> str:
    if budget.per_class:
        return f"{budget.per_class} per class"
    return f"{100 * budget.fraction:g}%" if budget.fraction else f"{budget.total} labels"
