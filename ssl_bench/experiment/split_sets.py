"""The splits that a job runs on: its protocol's, after groups, validation and corruption apply."""

from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property

import numpy as np

from ssl_bench.data.corruptions import Corruption
from ssl_bench.data.dataset import Dataset
from ssl_bench.data.split import SUBSETS, LabelBudget, Role, Split
from ssl_bench.experiment.protocols import Protocol, shuffle_rows
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.validation import InputError

MAX_ROLE_ENTRIES = 1_000_000_000  # splits x rows in one run; each takes one byte
_FRACTION_DIGITS = 8  # of the `labeled` column in the CSV files


class RandomStream(IntEnum):
    """Independent random generators within a repeat, so that one use cannot affect another."""

    FEATURES = 1
    LABELS = 2
    TUNING = 3
    ROWS = 4
    UNLABELED = 5
    GLOBAL = 6
    VALIDATION_ROWS = 7
    VALIDATION_LABELS = 8

    def make_generator(self, seed: int, repeat: int) -> np.random.Generator:
        return np.random.default_rng([seed, repeat, int(self)])


@dataclass(frozen=True, eq=False)
class SplitSet:
    """The splits of one dataset at one label budget."""

    budget: LabelBudget
    labeled: float  # the budget as a fraction, which identifies it in the CSV files
    splits: list[Split]
    prefers_test: bool  # the test rows are fixed, or the unlabeled rows vary between jobs

    @cached_property
    def keys(self) -> list[str]:
        """Each split's part of a trial's cache key."""
        return [f"{split.fingerprint[:16]}{repeat}" for repeat, split in enumerate(self.splits)]

    @cached_property
    def subsets(self) -> dict[str, int]:
        """The subsets that have rows in every split, with their row counts in the first."""
        return {
            name: self.splits[0].count_rows(role)
            for name, role in SUBSETS.items()
            if all(split.count_rows(role) for split in self.splits)
        }

    @property
    def primary_subset(self) -> str:
        """The subset that a table shows if it has one column per label budget."""
        return "test" if self.prefers_test and "test" in self.subsets else next(iter(self.subsets))


def make_split_sets(
    dataset: Dataset, names: list[str], protocol: Protocol, corruption: Corruption, seed: int
) -> list[SplitSet]:
    """``names`` are the dataset's names in this run, the most specific first."""
    validate_role_count(protocol.split_count * len(dataset.y))
    corruption.validate_dataset(dataset)
    unlabeled_rows_vary = corruption.alters_unlabeled_rows or protocol.unlabeled is not None
    prefers_test = unlabeled_rows_vary or protocol.has_fixed_test_rows
    try:
        by_budget = protocol.make_splits(dataset, names, seed)
        used_fractions, split_sets = {budget.fraction for budget in by_budget}, []
        for budget, splits in by_budget.items():
            fraction = budget.fraction
            if fraction is None:
                fraction = compute_labeled_fraction(dataset, protocol, splits[0])
                while fraction in used_fractions:  # it is a key, so a count must not share one
                    fraction = round(fraction - 10**-_FRACTION_DIGITS, _FRACTION_DIGITS)
                used_fractions.add(fraction)
            for repeat, split in enumerate(splits):
                splits[repeat] = _finalize_split(split, dataset, protocol, corruption, seed, repeat)
            split_sets.append(split_set := SplitSet(budget, fraction, splits, prefers_test))
            if not split_set.subsets:
                groups = "" if dataset.groups is None else " outside the groups with labeled rows"
                raise InputError(
                    f"A split at labeled={fraction:g} has no unlabeled or test rows to score"
                    f"{groups}. Decrease protocol.labeled or protocol.per_class."
                )
    except InputError as error:
        raise InputError(f"{names[0]}: {error}") from error
    return split_sets


def validate_role_count(count: int) -> None:
    if count > MAX_ROLE_ENTRIES:
        raise InputError(
            f"The splits have {count:,} rows in all, and the limit is {MAX_ROLE_ENTRIES:,}. "
            "Decrease protocol.repeats or protocol.folds, or divide the run into several."
        )


def compute_labeled_fraction(dataset: Dataset, protocol: Protocol, split: Split) -> float:
    """Return the labeled fraction of the training rows that have a class, or of a whole graph."""
    if protocol.is_test_in_fit(dataset) and split.count_rows(Role.TEST):
        n_rows = len(split.roles) - split.count_rows(Role.ABSENT)
    else:
        n_rows = split.count_rows(Role.LABELED, Role.UNLABELED, Role.VALIDATION)
    return round(split.count_rows(Role.LABELED) / max(n_rows, 1), _FRACTION_DIGITS)


def _finalize_split(
    split: Split,
    dataset: Dataset,
    protocol: Protocol,
    corruption: Corruption,
    seed: int,
    repeat: int,
) -> Split:
    if protocol.is_test_in_fit(dataset) and split.count_rows(Role.TEST):
        split = replace(split, test_in_fit=True)
        if corruption.alters_unlabeled_rows and not split.count_rows(Role.UNLABELED):
            raise InputError(
                "The corruption selects unlabeled rows by class, and these splits have none with "
                "a known class. Use protocol=holdout."
            )
    if dataset.groups is not None:
        split = _separate_groups(split, dataset.groups)
    if isinstance(protocol.validation, int) and protocol.validation:
        rng = RandomStream.VALIDATION_ROWS.make_generator(seed, repeat)
        split = _sample_validation_rows(split, protocol.validation, dataset.groups, rng)
    split = corruption.corrupt_split(
        split, dataset.y, RandomStream.ROWS.make_generator(seed, repeat)
    )
    if protocol.unlabeled is not None:
        rng = RandomStream.UNLABELED.make_generator(seed, repeat)
        split = _subsample_unlabeled_rows(split, protocol.unlabeled, rng)
    if split.test_in_fit:
        split = split.assign_role(split.get_mask(Role.UNLABELED), Role.UNSCORED)
    return split


def _separate_groups(split: Split, groups: Array) -> Split:
    """Ensure that no scored or validation row shares its group with a row whose label is used."""

    def find_group_members(*roles: Role) -> Array:
        return np.isin(groups, groups[split.get_mask(*roles)])

    disjoint_roles = [Role.LABELED, Role.VALIDATION, Role.TEST]
    for index, role in enumerate(disjoint_roles):
        for other in disjoint_roles[index + 1 :]:
            if len(rows := np.flatnonzero(split.get_mask(other) & find_group_members(role))):
                raise InputError(
                    f"Row {rows[0] + 1} is a {other.name.lower()} row, and its group also has "
                    f"{role.name.lower()} rows. These splits do not keep the groups apart: use "
                    "protocol=holdout or protocol=kfold."
                )
    is_hidden = split.get_mask(Role.UNLABELED, Role.UNSCORED)
    shares_labels = is_hidden & find_group_members(Role.LABELED, Role.VALIDATION)
    shares_test = is_hidden & find_group_members(Role.TEST) & (not split.test_in_fit)
    return split.assign_role(shares_labels, Role.UNSCORED).assign_role(shares_test, Role.ABSENT)


def _sample_validation_rows(
    split: Split, count: int, groups: Array | None, rng: np.random.Generator
) -> Split:
    """Make ``count`` unlabeled rows validation rows. Other rows of their groups are not scored."""
    rows = split.shuffle_indices(rng, Role.UNLABELED)
    if count > len(rows) - (not split.count_rows(Role.TEST)):
        raise InputError(
            f"protocol.validation={count} is too large: a split has {len(rows)} unlabeled rows "
            "with a known class to sample from, and needs rows to score."
        )
    if groups is None:
        return split.assign_role(rows[:count], Role.VALIDATION)
    rows = shuffle_rows(rows, groups, rng)
    return _separate_groups(split.assign_role(rows[:count], Role.VALIDATION), groups)


def _subsample_unlabeled_rows(split: Split, count: int, rng: np.random.Generator) -> Split:
    if not split.count_rows(Role.TEST):
        raise InputError(
            "protocol.unlabeled needs test rows, which stay the same as the unlabeled rows vary. "
            "Use protocol=holdout."
        )
    rows = split.shuffle_indices(rng, Role.UNLABELED, Role.UNSCORED)
    if count > len(rows):
        raise InputError(
            f"protocol.unlabeled={count} is too many: {len(rows)} training rows are unlabeled."
        )
    return split.assign_role(rows[count:], Role.ABSENT)
