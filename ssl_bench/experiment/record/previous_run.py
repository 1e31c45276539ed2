"""Protecting the results that a run's output directory already holds."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from pathlib import Path
from typing import Any

from ssl_bench.config.config_files import DOCUMENTATION_KEYS, LABEL_BUDGET_KEYS
from ssl_bench.experiment.record.run_record import CELL_COLUMNS, Cell, RunRecord
from ssl_bench.utils.validation import InputError, format_name_list

# Keys that only decide how many results there are, or how they are computed and stored.
_EXTENT_KEYS = (*LABEL_BUDGET_KEYS, "protocol.repeats", "share_work", "probabilities")
_REMEDY = "Choose another --out, or pass --overwrite to replace them."


class PreviousRun:
    """The scored cells of the run in ``directory``, if there is one."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._cells: list[tuple[Cell, int, list[Hashable]]] = []  # with its row count and its keys
        if not (directory / "run.json").exists():
            return
        try:
            record = RunRecord.read(directory)
        except InputError as error:
            raise InputError(f"{error} Its results would be lost. {_REMEDY}") from error
        row_counts = _count_scored_rows(record)
        for cell in record.cells:
            if row_counts[cell.key]:
                self._cells.append((cell, row_counts[cell.key], _make_keys(record, cell)))

    def require_covered(self, record: RunRecord) -> None:
        """Refuse a planned ``record`` unless it repeats or extends every scored cell."""
        lost = [
            f"{cell.method} on {cell.dataset}"
            for (cell, _, _), match in zip(self._cells, self._match_cells(record), strict=True)
            if match is None
            or match.planned < cell.planned
            or (cell.has_probabilities and match.job.overrides.get("probabilities") is False)
        ]
        if lost:
            raise InputError(
                f"{self._directory} holds results that this run does not repeat, with the same "
                f"settings, label budgets and splits: {format_name_list(lost, 3)}. {_REMEDY}"
            )

    def is_ahead_of(self, record: RunRecord) -> bool:
        """Whether it has results that the unfinished ``record`` has yet to compute again."""
        row_counts = _count_scored_rows(record)
        return any(
            match and not match.finished and row_counts[match.key] < row_count
            for (_, row_count, _), match in zip(self._cells, self._match_cells(record), strict=True)
        )

    def _match_cells(self, record: RunRecord) -> list[Cell | None]:
        """Return the cell of ``record`` that repeats each of the previous cells, or None."""
        cells = record.cells if self._cells else []
        by_key = {key: cell for cell in cells for key in _make_keys(record, cell)}
        return [
            next((by_key[key] for key in keys if key in by_key), None) for _, _, keys in self._cells
        ]


def _count_scored_rows(record: RunRecord) -> Counter[Hashable]:
    scored = record.trials[record.trials["subset"] != ""]
    return Counter(scored.groupby(CELL_COLUMNS).size().to_dict())


def _make_keys(record: RunRecord, cell: Cell) -> list[Hashable]:
    """Two cells are the same if their overrides are, or if the configs that those resolve to are.

    So a command can be repeated after its method, config file or data file has been edited.
    """
    job = cell.job
    overrides = {key: value for key, value in job.overrides.items() if key not in _EXTENT_KEYS}
    is_tuned = job.get_target("tuning") != "fixed" and bool(job.configs["method"].get("grid"))
    values = {
        key: value
        for key, value in _iter_values(job.configs)
        if key not in _EXTENT_KEYS and (is_tuned or not key.startswith("method.grid."))
    }
    # Options such as --data, --target, --splits and --estimator are not among the overrides.
    options = {
        key: value
        for key, value in values.items()
        if value and (key.startswith("dataset.") or key.endswith(".path") or ":" in str(value))
    }
    common = {"seed": job.overrides["seed"], "metric": is_tuned and record.experiment.metric}
    return [
        (cell.level, repr(sorted((description | common).items())))
        for description in (overrides | options, values)
    ]


def _iter_values(config: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Yield the values of nested configs under dotted keys, so that ``a__b`` is ``a.b``."""
    for key, value in config.items():
        name = prefix + str(key).replace("__", ".")
        if isinstance(value, dict):
            yield from _iter_values(value, f"{name}.")
        elif key not in DOCUMENTATION_KEYS:
            yield name, value
