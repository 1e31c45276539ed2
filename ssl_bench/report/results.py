"""One method's trials on one dataset at one label budget."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ssl_bench.data.split import LabelBudget
from ssl_bench.experiment.record.run_record import CELL_COLUMNS, Cell, RunRecord
from ssl_bench.report.names import VariantName, format_count
from ssl_bench.utils.arrays import Array

# A heading adds the actual label count if it differs from the requested one by this relative error.
_LABEL_COUNT_TOLERANCE = 0.05


@dataclass(frozen=True, eq=False)
class MethodResults:
    """A cell of ``record`` under its display names. ``trials`` has its rows of trials.csv."""

    dataset: VariantName
    method: VariantName
    cell: Cell
    record: RunRecord
    trials: Mapping[str, Array]

    @property
    def budget(self) -> LabelBudget:
        return self.cell.level

    @property
    def overrides(self) -> Mapping[str, Any]:
        return self.cell.job.overrides

    @property
    def method_config(self) -> Mapping[str, Any]:
        return self.cell.job.configs["method"]

    @property
    def tuning(self) -> str:
        """The tuning's ``_target_``, or "fixed" if it had no grid to choose from."""
        has_grid = self.method_config.get("grid") and "no grid" not in self.trials["defaults"]
        return self.cell.job.get_target("tuning") if has_grid else "fixed"

    @property
    def n_distinct_splits(self) -> int:
        """Less than ``cell.planned`` if the repeats are seeds on one split."""
        return self.cell.distinct_splits or self.cell.planned

    @property
    def lacks_features(self) -> bool:
        """Whether the method has no result because the dataset is a graph with no features."""
        n_features = self.record.provenance.data[self.overrides["dataset"]].shape[1]
        return bool(self.cell.undefined) and n_features == 0

    def is_scored_on(self, subset: str) -> bool:
        return self.cell.subsets.get(subset) is not None

    def get_split_values(self, column: str, subset: str) -> Array:
        """Return ``column`` for each planned split, with NaN where there is no result."""
        values, mask = np.full(self.cell.planned, np.nan), self.trials["subset"] == subset
        values[self.trials["repeat"][mask]] = self.trials[column][mask]
        return values

    def get_finished_values(self, column: str, subset: str) -> Array:
        values = self.get_split_values(column, subset)
        return values[~np.isnan(values)]

    def compute_mean(self, column: str, subset: str | None = None) -> float:
        """Return the mean over the splits. ``subset`` defaults to the main scored subset."""
        values = self.get_finished_values(column, subset or select_subsets([self])[0])
        return float(values.mean()) if len(values) else math.nan

    def compute_std(self, column: str, subset: str) -> float:
        values = self.get_finished_values(column, subset)
        return float(values.std(ddof=1)) if len(values) > 1 else math.nan

    def count_splits(self, trial_mask: Array) -> int:
        """Count the splits that have a row in ``trial_mask``; a split has one row per subset."""
        return len(set(self.trials["repeat"][trial_mask]))

    @property
    def label_count_remark(self) -> str:
        """The actual label count, if rounding it per class moved it far from the budget."""
        cell, fraction = self.cell, self.budget.fraction
        if not fraction or cell.n_labeled is None:
            return ""
        n_train = cell.n_labeled + (cell.subsets.get("unlabeled") or 0)
        if abs(cell.n_labeled - fraction * n_train) <= _LABEL_COUNT_TOLERANCE * fraction * n_train:
            return ""
        return f"{cell.n_labeled:,} labels, {100 * cell.n_labeled / n_train:.3g}%"

    def describe_splits(self) -> str:
        splits, planned = format_count(self.n_distinct_splits, "split"), self.cell.planned
        seeds = f"{planned} seeds on " if planned > self.n_distinct_splits else ""
        return f"{seeds}{splits} ({self.overrides['protocol']})"


def group_trials_by_cell(record: RunRecord) -> list[dict[str, Array]]:
    """Return arrays by column name, since a DataFrame for each of thousands of cells is slow."""
    trials = record.trials.assign(lost_classes=record.trials.lost_classes.fillna(0).astype(int))
    columns = {str(name): trials[name].to_numpy() for name in trials}
    row_indices = trials.groupby(CELL_COLUMNS, sort=False).indices
    return [
        {name: column[row_indices.get(cell.key, [])] for name, column in columns.items()}
        for cell in record.cells
    ]


def select_subsets(results: Sequence[MethodResults]) -> list[str]:
    """Return the headline subset, then any other that is all that some method is scored on."""
    headline = Counter(result.cell.headline for result in results).most_common(1)[0][0]
    subsets = {
        headline if result.is_scored_on(headline) else subset
        for result in results
        for subset in result.cell.subsets
        if result.is_scored_on(subset)
    }
    return sorted(subsets, key=lambda subset: subset != headline) or [headline]


def format_budget(budget: LabelBudget) -> str:
    if budget.per_class:
        return f"{budget.per_class} per class"
    return f"{100 * budget.fraction:g}% labeled" if budget.fraction else f"{budget.total:,} labels"
