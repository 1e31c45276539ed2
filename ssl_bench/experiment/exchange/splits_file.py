"""``--splits FILE``: a protocol whose splits are listed in a file."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd

from ssl_bench.data.dataset import Dataset
from ssl_bench.data.split import LabelBudget, Role, Split
from ssl_bench.experiment.exchange.split_table import SplitTable
from ssl_bench.experiment.protocols import INDUCTIVE_OPTIONS, Protocol, SplitsByBudget
from ssl_bench.experiment.split_sets import compute_labeled_fraction, validate_role_count
from ssl_bench.utils.arrays import UNLABELED, Array
from ssl_bench.utils.validation import InputError

_ROLE_NAMES = ("labeled", "unlabeled", "validation", "test")


@dataclass(frozen=True)
class SplitsFile(Protocol):
    path: str
    inductive: bool | None = None

    def __post_init__(self) -> None:
        INDUCTIVE_OPTIONS.validate("protocol.inductive", self.inductive)

    @property
    def split_count(self) -> int:
        return 0  # unknown until the file is read

    def make_splits(self, dataset: Dataset, names: list[str], seed: int) -> SplitsByBudget:
        table = SplitTable.read(Path(self.path)).select_dataset(names, len(dataset.y))
        frame = _validate_roles(table, dataset.y)
        frame = frame if "labeled" in frame else frame.assign(labeled=0.0)
        validate_role_count(frame.groupby(["labeled", "repeat"]).ngroups * len(dataset.y))
        by_budget = {}
        for fraction, lines in frame.groupby("labeled", sort=False):
            splits = [_build_split(table, part, dataset.y) for _, part in lines.groupby("repeat")]
            if self.is_test_in_fit(dataset) and len({split.fingerprint for split in splits}) == 1:
                splits = [replace(split, seed_offset=index) for index, split in enumerate(splits)]
            budget = self._infer_budget(dataset, float(fraction), splits)
            by_budget[LabelBudget(float(fraction)) if budget in by_budget else budget] = splits
        return by_budget

    def _infer_budget(self, dataset: Dataset, fraction: float, splits: list[Split]) -> LabelBudget:
        """The file has only a ``fraction``, 0 if absent, so the splits must reveal a count."""
        actual_fraction = compute_labeled_fraction(dataset, self, splits[0])
        is_round = round(fraction, 3) == fraction
        if fraction and (is_round or abs(actual_fraction - fraction) > 1e-7):
            return LabelBudget(fraction)
        labels = [dataset.y[split.get_indices(Role.LABELED)] for split in splits]
        class_sizes = np.array([np.bincount(y, minlength=len(dataset.classes)) for y in labels])
        if np.ptp(class_sizes) == 0:
            return LabelBudget(per_class=int(class_sizes[0, 0]))
        if np.ptp(class_sizes.sum(axis=1)) == 0:
            return LabelBudget(total=len(labels[0]))
        return LabelBudget(actual_fraction)


def _validate_roles(table: SplitTable, y: Array) -> pd.DataFrame:
    """Return the table's frame with its roles normalized to ``_ROLE_NAMES``."""
    choices = ", ".join(_ROLE_NAMES)
    if "role" not in table.frame:
        raise InputError(f"{table.path} has no column `role`, with {choices}.")
    roles = table.frame.role.str.lower().str.replace("lled", "led")
    if (is_unknown := ~roles.isin(_ROLE_NAMES)).any():
        role = roles[is_unknown].iloc[0]
        raise table.make_error(is_unknown, f"the role '{role}' is not one of {choices}.")
    if (lacks_label := (y[table.frame.row] == UNLABELED) & (roles != "unlabeled")).any():
        problem = "this row has no label in the data, so its role must be unlabeled."
        raise table.make_error(lacks_label, problem)
    return table.frame.assign(role=roles)


def _build_split(table: SplitTable, lines: pd.DataFrame, y: Array) -> Split:
    rows, roles = lines.row.to_numpy(), lines.role.to_numpy()
    labeled, unlabeled, validation, test = (rows[roles == name] for name in _ROLE_NAMES)
    if len(np.unique(y[labeled])) < 2 or not len(unlabeled) + len(test):
        problem = "this split needs labeled rows of two classes, and a row to score."
        raise table.make_error(lines.row >= 0, problem)
    return Split.from_indices(y, rows[roles != "test"], labeled, test, validation)
