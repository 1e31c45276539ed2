"""Evaluation protocols: which rows are in the fit, which keep their label, and which are tested.

A split depends only on the labels, the groups, the protocol and the seed. Within a repeat, all
label budgets have the same training rows, and the labeled sets are nested.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from dataclasses import dataclass, replace
from numbers import Real
from typing import ClassVar

import numpy as np

from ssl_bench.data.dataset import Dataset, OfficialSplit
from ssl_bench.data.split import LabelBudget, Split
from ssl_bench.utils.arrays import UNLABELED, Array, compute_within_class_ranks
from ssl_bench.utils.validation import (
    COUNT,
    FLAG,
    InputError,
    Interval,
    Options,
    make_unknown_choice_error,
)

type SplitsByBudget = dict[LabelBudget, list[Split]]

INDUCTIVE_OPTIONS = Options(True, False, None)

_REPEATS = Interval(1, 10_000, "[]", integer=True)
_DEFAULT_FRACTIONS, _DEFAULT_REPEATS = [0.1, 0.2, 0.4, 0.8], 30  # those of protocol=holdout


class Protocol(ABC):
    """``make_split_sets`` applies the three attributes to the splits that a protocol makes."""

    unlabeled: int | None = None  # the number of unlabeled training rows to keep
    validation: int | str | None = None  # an int is the number of validation rows to sample
    inductive: bool | None = True  # keeps test rows out of the fit; None: unless there is a graph
    has_fixed_test_rows: ClassVar[bool] = False

    @abstractmethod
    def make_splits(self, dataset: Dataset, names: list[str], seed: int) -> SplitsByBudget:
        """``names`` are the dataset's names in this run, the most specific first."""

    @property
    @abstractmethod
    def split_count(self) -> int:
        """An estimate of the number of splits of a dataset, for the size limits."""

    def is_test_in_fit(self, dataset: Dataset) -> bool:
        """Whether the test rows of ``dataset`` are in the fit, without their labels."""
        return dataset.graph is not None if self.inductive is None else not self.inductive


@dataclass(frozen=True)
class Holdout(Protocol):
    """Hold out test rows, then hide most labels of the rest. ``train=1`` holds out no row."""

    train: float
    labeled: list[float] | None
    per_class: list[int] | None
    repeats: int
    stratified: bool
    unlabeled: int | None = None
    validation: int | None = None

    def __post_init__(self) -> None:
        Interval(0, 1, "(]").validate("protocol.train", self.train)
        _REPEATS.validate("protocol.repeats", self.repeats)
        FLAG.validate("protocol.stratified", self.stratified)
        row_count = Interval(0, integer=True, special_values=(None,))
        row_count.validate("protocol.unlabeled", self.unlabeled)
        row_count.validate("protocol.validation", self.validation)
        if not (self.per_class or self.labeled):
            raise InputError("protocol.labeled is empty: give a fraction, such as [0.1].")
        if not all(isinstance(values, list | None) for values in (self.per_class, self.labeled)):
            raise InputError("protocol.labeled and protocol.per_class must be lists.")
        for count in self.per_class or []:
            _validate_per_class(count)
        for fraction in self.labeled or []:
            _validate_labeled_fraction(fraction, has_test_rows=self.train < 1)

    @property
    def budgets(self) -> list[LabelBudget]:
        counts = [LabelBudget(per_class=count) for count in self.per_class or []]
        fractions = [LabelBudget(float(fraction)) for fraction in self.labeled or []]
        return list(dict.fromkeys(counts + fractions))

    @property
    def split_count(self) -> int:
        return self.repeats * len(self.budgets)

    def make_splits(self, dataset: Dataset, names: list[str], seed: int) -> SplitsByBudget:
        return {
            budget: [
                self.make_split(dataset.y, budget, seed, repeat, dataset.groups)
                for repeat in range(self.repeats)
            ]
            for budget in self.budgets
        }

    def make_split(
        self, y: Array, budget: LabelBudget, seed: int, repeat: int, groups: Array | None = None
    ) -> Split:
        rng = np.random.default_rng([seed, repeat])
        rows = shuffle_rows(np.flatnonzero(y != UNLABELED), groups, rng)
        in_train = self._select_fraction(y, rows, self.train, groups)
        train = np.append(rows[in_train], np.flatnonzero(y == UNLABELED))
        labeled = self.sample_labeled_rows(y, train, budget, rng, groups)
        return Split.from_indices(y, train, labeled, rows[~in_train])

    def sample_labeled_rows(
        self,
        y: Array,
        train: Array,
        budget: LabelBudget,
        rng: np.random.Generator,
        groups: Array | None = None,
    ) -> Array:
        """Return the indices, among ``train``, of the rows that keep their label."""
        rows = shuffle_rows(train[y[train] != UNLABELED], groups, rng)
        if budget.fraction is not None:
            return rows[self._select_fraction(y, rows, budget.fraction, groups)]
        assert budget.per_class is not None
        min_class_size = int(np.unique_counts(y[rows]).counts.min())
        if budget.per_class > min_class_size:
            raise InputError(
                f"protocol.per_class={budget.per_class} is too large: the smallest class has "
                f"{min_class_size} training rows."
            )
        return rows[compute_within_class_ranks(y[rows]) < budget.per_class]

    def _select_fraction(
        self, y: Array, rows: Array, fraction: float, groups: Array | None
    ) -> Array:
        """Return a mask of about ``fraction`` of the shuffled ``rows``, with every class in it."""
        labels = y[rows]
        ranks = compute_within_class_ranks(labels)
        is_first = ranks == 0
        if self.stratified:
            mask = ranks < np.maximum(1, np.floor(fraction * np.bincount(labels) + 0.5))[labels]
        else:
            mask = is_first | (np.cumsum(~is_first) <= round(fraction * len(rows)) - is_first.sum())
        if groups is None:
            return mask
        # Round to whole groups: a group is selected if most of its rows, or a class's first, are.
        codes = groups[rows]
        is_selected = 2 * np.bincount(codes, mask) > np.bincount(codes)
        is_selected[codes[is_first]] = True
        return is_selected[codes]


@dataclass(frozen=True)
class KFold(Protocol):
    """Stratified folds with every training row labeled, on an optional class-balanced subsample."""

    folds: int
    repeats: int
    subsample: int | None

    def __post_init__(self) -> None:
        Interval(2, integer=True).validate("protocol.folds", self.folds)
        _REPEATS.validate("protocol.repeats", self.repeats)
        optional_size = Interval(2, integer=True, special_values=(None,))
        optional_size.validate("protocol.subsample", self.subsample)

    @property
    def split_count(self) -> int:
        return self.folds * self.repeats

    def make_splits(self, dataset: Dataset, names: list[str], seed: int) -> SplitsByBudget:
        y, splits = dataset.y, []
        for repeat in range(self.repeats):
            rows, row_folds = self._assign_folds(y, dataset.groups, seed, repeat)
            splits += [_make_fold(y, rows, row_folds == fold) for fold in range(self.folds)]
        return {LabelBudget(1.0): splits}

    def make_split(self, y: Array, seed: int, index: int) -> Split:
        """``index`` counts the folds of all repeats."""
        repeat, fold = divmod(index, self.folds)
        rows, row_folds = self._assign_folds(y, None, seed, repeat)
        return _make_fold(y, rows, row_folds == fold)

    def _assign_folds(
        self, y: Array, groups: Array | None, seed: int, repeat: int
    ) -> tuple[Array, Array]:
        """Return the indices of the rows that are used, and the fold of each."""
        rng = np.random.default_rng([seed, repeat])
        rows = shuffle_rows(np.flatnonzero(y != UNLABELED), groups, rng)
        if self.subsample:
            class_sizes = np.bincount(y[rows])
            n_classes = len(class_sizes)
            valid_sizes = Interval(2 * n_classes, n_classes * int(class_sizes.min()), "[]")
            valid_sizes.validate("protocol.subsample", self.subsample)
            rows = rows[compute_within_class_ranks(y[rows]) < self.subsample // n_classes]
        # Without groups, each row is a group. A group's stratum is its least frequent class.
        codes = rows if groups is None else groups[rows]
        is_group_start = np.append(True, codes[1:] != codes[:-1])
        if self.folds > (n_groups := is_group_start.sum()):
            unit = "rows" if groups is None else "groups"
            raise InputError(f"protocol.folds={self.folds} exceeds the {n_groups} labeled {unit}.")
        strata = y[rows]
        if groups is not None:
            frequency_ranks = np.bincount(strata).argsort(kind="stable").argsort()
            strata = np.minimum.reduceat(frequency_ranks[strata], np.flatnonzero(is_group_start))
        group_folds = strata.argsort(kind="stable").argsort() % self.folds
        return rows, group_folds[np.cumsum(is_group_start) - 1]


@dataclass(frozen=True)
class Official(Protocol):
    """The dataset's own splits. If they do not fix the labeled rows, those are sampled."""

    counts: list[int] | None
    labeled: list[float] | None
    per_class: list[int] | None
    repeats: int | None
    stratified: bool
    unlabeled: int | None
    validation: int | str | None = None
    inductive: bool | None = None

    has_fixed_test_rows: ClassVar[bool] = True

    def __post_init__(self) -> None:
        if self.repeats is not None:
            _REPEATS.validate("protocol.repeats", self.repeats)
        valid_counts = Interval(0, integer=True, special_values=(None, "official"))
        valid_counts.validate("protocol.validation", self.validation)
        INDUCTIVE_OPTIONS.validate("protocol.inductive", self.inductive)
        self._make_sampler()

    def _make_sampler(self) -> Holdout:
        """Return the protocol that samples the labeled rows. Its ``train`` is not used."""
        labeled = self.labeled or (None if self.per_class else _DEFAULT_FRACTIONS)
        repeats = self.repeats or _DEFAULT_REPEATS
        return Holdout(0.5, labeled, self.per_class, repeats, self.stratified, self.unlabeled)

    @property
    def split_count(self) -> int:
        return self._make_sampler().split_count

    def make_splits(self, dataset: Dataset, names: list[str], seed: int) -> SplitsByBudget:
        if not dataset.official:
            raise InputError("It has no official splits. Use another protocol, or --splits FILE.")
        y, official = dataset.y, dataset.official[0]
        if self.validation == "official" and official.validation is None:
            raise InputError(
                "It has no official validation rows. Give protocol.validation a count."
            )
        if official.labeled is not None:
            return self._select_fixed_splits(dataset)
        if self.counts:
            raise InputError(
                "Its labeled rows are not fixed, so protocol.counts does not apply. Use "
                "protocol.labeled or protocol.per_class."
            )
        candidates, validation = official.train, self._get_validation_rows(official)
        if validation is not None:
            candidates = np.setdiff1d(candidates, validation)
        if (y[candidates] == UNLABELED).any() and not (self.labeled or self.per_class):
            # A partly labeled training set defines its own labeled rows.
            split = Split.from_indices(y, official.train, candidates, official.test, validation)
            total = int((y[candidates] != UNLABELED).sum())
            return {LabelBudget(total=total): [split] * (self.repeats or 1)}
        sampler = self._make_sampler()

        def sample_split(budget: LabelBudget, repeat: int) -> Split:
            rng = np.random.default_rng([seed, repeat])
            labeled = sampler.sample_labeled_rows(y, candidates, budget, rng, dataset.groups)
            return Split.from_indices(y, official.train, labeled, official.test, validation)

        return {
            budget: [sample_split(budget, repeat) for repeat in range(sampler.repeats)]
            for budget in sampler.budgets
        }

    def _get_validation_rows(self, official: OfficialSplit) -> Array | None:
        """Where labeled rows are sampled, validation rows are candidates too, unless requested."""
        is_default = self.validation is None and official.labeled is not None
        return official.validation if is_default or self.validation == "official" else None

    def _select_fixed_splits(self, dataset: Dataset) -> SplitsByBudget:
        by_count = defaultdict(list)
        for official in dataset.official:
            assert official.labeled is not None
            rows = official.train, official.labeled, official.test
            split = Split.from_indices(dataset.y, *rows, self._get_validation_rows(official))
            by_count[len(official.labeled)].append(split)
        if self.labeled or self.per_class:
            raise InputError(
                "Its official splits fix the labeled rows. Choose among them with "
                f"protocol.counts={str(list(by_count)).replace(' ', '')}, or use "
                "protocol=transductive."
            )
        selected = {}
        for count in self.counts or by_count:
            if not isinstance(count, int) or count not in by_count:
                raise make_unknown_choice_error("official label count", count, by_count)
            splits = by_count[count]
            if len(splits) == 1:
                splits = [replace(splits[0], seed_offset=i) for i in range(self.repeats or 1)]
            if (self.repeats or 0) > len(splits):
                raise InputError(
                    f"protocol.repeats={self.repeats} exceeds its {len(splits)} official splits."
                )
            selected[LabelBudget(total=count)] = splits[: self.repeats]
        return selected


def _make_fold(y: Array, rows: Array, is_test: Array) -> Split:
    train = np.append(rows[~is_test], np.flatnonzero(y == UNLABELED))
    return Split.from_indices(y, train, rows[~is_test], rows[is_test])


def shuffle_rows(rows: Array, groups: Array | None, rng: np.random.Generator) -> Array:
    """Return the indices ``rows`` in a random order in which each group's rows are consecutive."""
    rows = rng.permutation(rows)
    if groups is None:
        return rows
    group_ranks = rng.permutation(groups.max() + 1)
    return rows[np.argsort(group_ranks[groups[rows]], kind="stable")]


def _validate_labeled_fraction(fraction: float, has_test_rows: bool) -> None:
    if isinstance(fraction, Real) and fraction > 1:
        percentage = f"protocol.labeled=[{fraction / 100:g}] for {fraction:g}%, or "
        raise InputError(
            f"protocol.labeled={fraction} is not a fraction. Write "
            f"{percentage if fraction < 100 else ''}protocol.per_class=[N] for N labels per class."
        )
    Interval(0, 1, "(]" if has_test_rows else "()").validate("protocol.labeled", fraction)


def _validate_per_class(count: int) -> None:
    if isinstance(count, Real) and 0 < count < 1:
        raise InputError(
            f"protocol.per_class={count} is not a count. For a fraction of the rows, write "
            f"protocol.labeled=[{count}]."
        )
    COUNT.validate("protocol.per_class", count)
