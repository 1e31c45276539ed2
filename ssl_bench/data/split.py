"""A split assigns each row of a dataset its role in a trial."""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, NamedTuple, Self

import numpy as np

from ssl_bench.utils.arrays import UNLABELED, Array
from ssl_bench.utils.memoization import compute_fingerprint


class LabelBudget(NamedTuple):
    """The number of labels: a fraction of the training rows, a count per class, or a total."""

    fraction: float | None = None
    per_class: int | None = None
    total: int | None = None


class Role(IntEnum):
    """The values are saved in run directories, so they never change."""

    ABSENT = 0
    LABELED = 1
    UNLABELED = 2  # in the fit with its label hidden, and scored
    UNSCORED = 3  # in the fit without a label, and not scored
    TEST = 4
    VALIDATION = 5  # in the fit without a label; its label is for tuning and early stopping


SUBSETS = {"unlabeled": Role.UNLABELED, "test": Role.TEST}  # the scored roles, by name

_TRAINING_ROLES = (Role.LABELED, Role.UNLABELED, Role.UNSCORED, Role.VALIDATION)


@dataclass(frozen=True, eq=False)
class Split:
    roles: Array  # int8, shape (n_rows,)
    test_in_fit: bool = False  # the test rows are in the fit without labels, as a graph's nodes are
    seed_offset: int = 0  # added to each random_state, where repeats share one fixed split

    @classmethod
    def from_indices(
        cls, y: Array, train: Array, labeled: Array, test: Array, validation: Array | None = None
    ) -> Self:
        """Build a split from row indices. ``labeled`` and ``validation`` are within ``train``.

        A row with ``y == -1`` is unscored if it is in ``train``, and absent otherwise.
        """
        roles = np.zeros(len(y), np.int8)
        roles[train], roles[labeled], roles[test] = Role.UNLABELED, Role.LABELED, Role.TEST
        if validation is not None:
            roles[validation] = Role.VALIDATION
        if len(no_label := np.flatnonzero(y == UNLABELED)):
            is_training = np.isin(roles[no_label], _TRAINING_ROLES)
            roles[no_label] = np.where(is_training, Role.UNSCORED, Role.ABSENT)
        return cls(roles)

    def get_mask(self, *roles: Role) -> Array:
        """Return, for each row of the dataset, whether it has one of ``roles``."""
        is_selected = np.zeros(len(Role), bool)
        is_selected[list(roles)] = True
        return is_selected[self.roles]

    def get_indices(self, *roles: Role) -> Array:
        """Return the sorted indices of the rows that have one of ``roles``."""
        return np.flatnonzero(self.get_mask(*roles))

    def shuffle_indices(self, rng: np.random.Generator, *roles: Role) -> Array:
        """Return ``get_indices(*roles)`` in a random order that other rows' roles do not affect."""
        order = rng.permutation(len(self.roles))
        return order[self.get_mask(*roles)[order]]

    def count_rows(self, *roles: Role) -> int:
        return sum(int(np.count_nonzero(self.roles == int(role))) for role in roles)

    def assign_role(self, rows: Array, role: Role) -> Self:
        """Return a copy in which ``rows`` (indices or a mask) have ``role``."""
        roles = self.roles.copy()
        roles[rows] = role
        return replace(self, roles=roles)

    @property
    def train(self) -> Array:
        """The indices of all rows in the fit, including the test rows if ``test_in_fit``."""
        return self.get_indices(*_TRAINING_ROLES, *[Role.TEST] * self.test_in_fit)

    @property
    def is_labeled(self) -> Array:
        """A mask over ``train``."""
        return self.roles[self.train] == Role.LABELED

    @property
    def test(self) -> Array:
        return self.get_indices(Role.TEST)

    @property
    def held_out(self) -> Array:
        """The indices of the test rows that are not in the fit."""
        return np.empty(0, np.intp) if self.test_in_fit else self.test

    @property
    def fingerprint(self) -> str:
        return compute_fingerprint(self.roles, self.test_in_fit, self.seed_offset)

    def __reduce__(self) -> tuple[Any, ...]:
        # As bytes, because joblib would memory-map each large array through a file of its own.
        return _unpickle_split, (self.roles.tobytes(), self.test_in_fit, self.seed_offset)


def _unpickle_split(roles: bytes, test_in_fit: bool, seed_offset: int) -> Split:
    return Split(np.frombuffer(roles, np.int8), test_in_fit, seed_offset)
