"""Hyperparameter tuning: the defaults, a search within each split, or the oracle across splits."""

import math
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any, ClassVar, NamedTuple

import numpy as np

from ssl_bench.experiment.metrics import Metric, get_metric
from ssl_bench.methods.adapter import EstimatorAdapter, Hyperparameters
from ssl_bench.methods.model_selection import LabeledKFold
from ssl_bench.utils.arrays import UNLABELED, Array, Matrix
from ssl_bench.utils.validation import FLAG, InputError, Interval

type Grid = dict[str, list[Any]]
type _FoldOutput = tuple[Array, Array | None]  # predicted classes, and any probabilities

UNDEFINED_SCORE = -math.inf  # of a setting at which the method is undefined
_LOWEST_SCORE = -sys.float_info.max  # of a usable setting for which the metric has no value

# The oracle's schedule. For each number of splits: the fraction of the grid that is run on that
# many, and the minimum number of settings. It trades the fits (about 1.5 per setting) against the
# risk of dropping the best setting, which tests/experiment/test_tuning.py bounds by simulation.
_HALVING_SCHEDULE = {1: (1.0, 1), 2: (0.16, 5), 4: (0.06, 4), 8: (0.025, 3), 16: (0.012, 2)}
_FINAL_ROUND = (0.006, 2)
# On a small dataset a split's score is noisy and fits are cheap, so more settings are kept.
_SMALL_DATASET_ROWS, _SMALL_DATASET_FACTOR = 1000, 4
_MIN_SETTINGS_PER_FOLD = 4  # that cross-validation keeps when it halves the candidates
_MAX_SETTINGS = Interval(1, integer=True, special_values=(None,))


class FitInputs(NamedTuple):
    """What a fit receives. Each array has one entry per row of ``X``."""

    X: Matrix
    y: Array  # -1 except on the labeled rows
    graph: Any = None
    y_validation: Array | None = None  # -1 except on the validation rows
    groups: Array | None = None


class HalvingRound(NamedTuple):
    """A round of successive halving: the best ``n_settings`` run on the first ``n_splits``."""

    n_settings: int
    n_splits: int


def expand_grid(grid: Grid) -> list[Hyperparameters]:
    """Return every combination of the values in ``grid``, with the last key varying fastest."""
    return [dict(zip(grid, values, strict=True)) for values in product(*grid.values())]


@dataclass(frozen=True)
class Fixed:
    """The base class of all tunings: the method's defaults on every split."""

    uses_grid: ClassVar[bool] = False
    needs_validation_rows: ClassVar[bool] = False

    def list_settings(self, grid: Grid) -> list[Hyperparameters]:
        """Return the settings that are compared across splits."""
        return [{}]

    def plan_rounds(self, n_settings: int, n_splits: int, n_rows: int) -> list[HalvingRound]:
        return [HalvingRound(n_settings, n_splits)]

    def make_search(self, grid: Grid, metric: Metric) -> Search | None:
        """Return the search that selects a setting within each split, if there is one."""
        return None


@dataclass(frozen=True)
class CrossValidation(Fixed):
    """Select on each split by hiding folds of its labels. The rows stay in the fit."""

    folds: int
    max_settings: int | None
    race: bool

    uses_grid: ClassVar[bool] = True

    def __post_init__(self) -> None:
        Interval(2, 1000, "[]", integer=True).validate("tuning.folds", self.folds)
        _MAX_SETTINGS.validate("tuning.max_settings", self.max_settings)
        FLAG.validate("tuning.race", self.race)

    def make_search(self, grid: Grid, metric: Metric) -> Search | None:
        return Search(grid, metric, self.max_settings, self.folds, self.race) if grid else None


@dataclass(frozen=True)
class Validation(Fixed):
    """Select on each split by the score on its validation rows."""

    max_settings: int | None

    uses_grid: ClassVar[bool] = True
    needs_validation_rows: ClassVar[bool] = True

    def __post_init__(self) -> None:
        _MAX_SETTINGS.validate("tuning.max_settings", self.max_settings)

    def make_search(self, grid: Grid, metric: Metric) -> Search | None:
        return Search(grid, metric, self.max_settings) if grid else None


@dataclass(frozen=True)
class Oracle(Fixed):
    """Select one setting for all splits, by its mean score on the scored rows themselves."""

    race: bool

    uses_grid: ClassVar[bool] = True

    def __post_init__(self) -> None:
        FLAG.validate("tuning.race", self.race)

    def list_settings(self, grid: Grid) -> list[Hyperparameters]:
        return expand_grid(grid)

    def plan_rounds(self, n_settings: int, n_splits: int, n_rows: int) -> list[HalvingRound]:
        if not self.race or n_splits == 1:
            return [HalvingRound(n_settings, n_splits)]
        factor = _SMALL_DATASET_FACTOR if n_rows < _SMALL_DATASET_ROWS else 1
        schedule = {count: size for count, size in _HALVING_SCHEDULE.items() if count < n_splits}
        later_sizes = (size for count, size in _HALVING_SCHEDULE.items() if count >= n_splits)
        schedule[n_splits] = next(later_sizes, _FINAL_ROUND)
        rounds = []
        for split_count, (fraction, min_settings) in schedule.items():
            n_kept = factor * max(min_settings, math.ceil(fraction * n_settings))
            rounds.append(HalvingRound(min(n_settings, n_kept), split_count))
        return rounds


@dataclass(frozen=True)
class Search:
    """A search over ``grid`` within one split."""

    grid: Grid
    metric: Metric
    max_settings: int | None
    n_folds: int | None = None  # None scores the validation rows in place of folds
    race: bool = False

    def count_settings(self, adapter: EstimatorAdapter) -> int:
        """Return the number of settings that are compared, including the defaults."""
        return len(self._sample_settings(adapter, np.random.default_rng(0)))

    def rank_settings(
        self, adapter: EstimatorAdapter, inputs: FitInputs, rng: np.random.Generator
    ) -> tuple[list[Hyperparameters], str]:
        """Return the usable settings, best first, and the reason if none could be compared.

        The metric is computed on the pooled predictions of all folds. The defaults win ties.
        """
        settings = self._sample_settings(adapter, rng)
        if len(settings) == 1:
            return settings, "no grid"
        labels, folds = self._make_folds(inputs, rng)
        n_classes = int(inputs.y.max()) + 1
        scores = dict.fromkeys(range(len(settings)), 0.0)
        outputs: dict[int, list[_FoldOutput]] = {index: [] for index in scores}
        dropped: list[int] = []
        for fold_count, rows in enumerate(folds, start=1):
            y_true = labels[np.concatenate(folds[:fold_count])]
            for index in [index for index in scores if scores[index] != UNDEFINED_SCORE]:
                try:
                    outputs[index].append(
                        self._predict_fold(adapter, inputs, settings[index], rows)
                    )
                except ValueError:  # such as UndefinedSettingError, or too many neighbors
                    scores[index] = UNDEFINED_SCORE
                else:
                    is_last = fold_count == len(folds)
                    scores[index] = self._score_outputs(y_true, outputs[index], n_classes, is_last)
            if self.race and max(scores.values()) > _LOWEST_SCORE:
                ranking = sorted(scores, key=lambda index: -scores[index])
                worse = ranking[max(_MIN_SETTINGS_PER_FOLD, len(ranking) // 2) :]
                removed = {index: scores.pop(index) for index in worse if index != 0}
                dropped[:0] = [index for index in removed if removed[index] != UNDEFINED_SCORE]
        usable = [index for index in scores if scores[index] != UNDEFINED_SCORE]
        ranking = sorted(usable, key=lambda index: -scores[index]) + dropped
        if not (folds and ranking):
            return settings[:1], "too few labels"
        return [settings[index] for index in ranking], ""

    def _sample_settings(
        self, adapter: EstimatorAdapter, rng: np.random.Generator
    ) -> list[Hyperparameters]:
        """Return the defaults, then other settings of the grid, ``max_settings`` in all."""
        parameters = adapter.estimator.get_params()
        defaults = {name: parameters[name] for name in self.grid}
        others = [setting for setting in expand_grid(self.grid) if setting != defaults]
        if self.max_settings and len(others) >= self.max_settings:
            sample = rng.choice(len(others), self.max_settings - 1, replace=False)
            others = [others[index] for index in np.sort(sample)]
        return [defaults, *others]

    def _make_folds(self, inputs: FitInputs, rng: np.random.Generator) -> tuple[Array, list[Array]]:
        """Return the labels to score against, one per row, and the row indices of each fold."""
        if self.n_folds is None:
            labels = inputs.y_validation
            if labels is None or (labels == UNLABELED).all():
                return inputs.y, []
            return labels, [np.flatnonzero(labels != UNLABELED)]
        splitter = LabeledKFold(self.n_folds, int(rng.integers(2**31)))
        return inputs.y, [rows for _, rows in splitter.split(inputs.X, inputs.y, inputs.groups)]

    def _predict_fold(
        self, adapter: EstimatorAdapter, inputs: FitInputs, setting: Hyperparameters, rows: Array
    ) -> _FoldOutput:
        """Fit without the labels of ``rows``, and predict their classes and probabilities."""
        X, y, graph, y_validation, groups = inputs
        n_classes, y = int(y.max()) + 1, y.copy()
        y[rows] = UNLABELED
        model = adapter.fit(X, y, setting, graph, groups=groups, y_validation=y_validation)
        y_pred = adapter.predict_training_rows(model, X, rows)
        if not self.metric.needs_probabilities:
            return y_pred, None
        return y_pred, adapter.predict_training_proba(model, X, rows, n_classes)

    def _score_outputs(
        self, y_true: Array, outputs: list[_FoldOutput], n_classes: int, is_last_fold: bool
    ) -> float:
        y_pred = np.concatenate([classes for classes, _ in outputs])
        blocks = [block for _, block in outputs if block is not None]
        probabilities = np.vstack(blocks) if len(blocks) == len(outputs) else None
        metric = select_tuning_metric(self.metric, probabilities is not None)
        try:
            score = metric.sign * metric.compute(y_true, y_pred, probabilities, n_classes)
        except InputError:  # a user's scorer may need every class, which the first folds can lack
            if is_last_fold:
                raise
            return _LOWEST_SCORE
        return score if score > _LOWEST_SCORE else _LOWEST_SCORE  # also for NaN


def select_tuning_metric(metric: Metric, has_probabilities: bool) -> Metric:
    """Return ``metric``, or accuracy if it needs probabilities and the method has none."""
    return metric if has_probabilities or not metric.needs_probabilities else get_metric("accuracy")


def replay_halving(
    rounds: list[HalvingRound], get_score: Callable[[int, int], float | None]
) -> tuple[int | None, list[tuple[int, int]]]:
    """Replay successive halving on the scores that are known so far.

    ``get_score(setting, split)`` is greater for a better trial. It is None if the trial has not
    run, NaN if it has no score, and ``UNDEFINED_SCORE`` if the method is undefined there. An
    undefined setting is excluded from all rounds, so the next best advances in its place.

    Returns the best setting after the last complete round, or None if there is none, and the
    (setting, split) pairs that the next round lacks.
    """
    n_settings = rounds[0].n_settings
    # A fixed permutation breaks ties, so that they do not favor one corner of the grid.
    tie_ranks = np.random.default_rng(0).permutation(n_settings)
    eligible, get_score = list(range(n_settings)), cache(get_score)
    while eligible:
        ranking, best_index = eligible, None
        for n_kept, n_splits in rounds:
            scores = {
                setting: [get_score(setting, split) for split in range(n_splits)]
                for setting in sorted(ranking[:n_kept])
            }
            missing = [
                (setting, split)
                for setting, values in scores.items()
                for split, value in enumerate(values)
                if value is None
            ]
            if missing:
                return best_index, missing
            if undefined := {key for key, values in scores.items() if UNDEFINED_SCORE in values}:
                eligible = [setting for setting in eligible if setting not in undefined]
                break
            sort_keys = {key: _make_sort_key(values) for key, values in scores.items()}
            ranking = sorted(scores, key=lambda setting: (sort_keys[setting], tie_ranks[setting]))
            best_index = ranking[0]
        else:
            return best_index, []
    return None, []


def _make_sort_key(scores: list[Any]) -> tuple[int, float]:
    """Fewer unscored trials come first, then a greater total, rounded so that equal ones tie."""
    finished = [score for score in scores if not math.isnan(score)]
    return len(scores) - len(finished), -round(sum(finished), 9)
