"""The plan of one cell, and the scheduling of the trials that the cache lacks."""

import math
from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from itertools import batched, groupby
from typing import NamedTuple

from ssl_bench.config.schema import Job
from ssl_bench.data.dataset import Dataset
from ssl_bench.data.split import SUBSETS
from ssl_bench.experiment.batch import Batch, JobTrial, WorkerJob
from ssl_bench.experiment.cache.store import TrialCache
from ssl_bench.experiment.metrics import Metric
from ssl_bench.experiment.split_sets import SplitSet
from ssl_bench.experiment.trial.result import TrialResult
from ssl_bench.experiment.trial.run import Trial
from ssl_bench.experiment.tuning import (
    UNDEFINED_SCORE,
    HalvingRound,
    replay_halving,
    select_tuning_metric,
)
from ssl_bench.methods.adapter import Hyperparameters

# Larger batches share more memoized work; more batches balance the load and are saved sooner.
_MAX_BATCH_SIZE, _MIN_BATCHES_PER_WORKER = 25, 12


class TrialId(NamedTuple):
    """A trial within its cell."""

    setting_index: int
    repeat: int
    with_probabilities: bool


@dataclass(frozen=True)
class Progress:
    best_indices: dict[str, int | None]  # for each subset, the index of the best setting so far
    missing: list[TrialId]  # the trials to run next
    errors: list[str]  # of the failed trials
    not_applicable: str = ""  # why the cell has no scores, if no setting is defined on all splits
    search_seconds: float = 0.0  # the fit time of the settings that were not selected, per split


@dataclass(frozen=True, eq=False)
class CellPlan:
    """One job at one label budget."""

    job: Job
    names: tuple[str, str]  # of the dataset and the method, in the tables
    dataset: Dataset
    split_set: SplitSet
    subsets: dict[str, int | None]  # row counts; None where the method cannot predict the subset
    settings: dict[str, Hyperparameters]  # by the prefix of their trials' cache keys
    rounds: list[HalvingRound]
    untuned_reason: str  # why tuning has no settings to compare, if so
    source: WorkerJob | list[TrialResult]  # what to fit, or the imported result of each split
    metric: Metric  # that the oracle optimizes
    n_settings: int = 1  # that the tuning compares, within or across splits
    stores_probabilities: bool = False  # of the selected settings
    measures_cost: bool = True  # false if the trials' time and memory will not be reported

    def get_result(self, store: TrialCache, setting_key: str, repeat: int) -> TrialResult | None:
        """Return the result that the record keeps: with probabilities, if it stores those."""
        result = self._get_trial(store, setting_key, repeat, self._compares_probabilities)
        if not self.stores_probabilities:
            return result
        full_result = self._get_trial(store, setting_key, repeat, True)
        return full_result if full_result and (full_result.scores or not result) else result

    def make_trial_key(self, setting_key: str, repeat: int, with_probabilities: bool) -> str:
        return f"{setting_key}-{self.split_set.keys[repeat]}{'p' * with_probabilities}"

    def compute_progress(self, store: TrialCache) -> Progress:
        """Replay the tuning on the cached results. Each subset selects its own setting."""
        keys, results = list(self.settings), dict[TrialId, TrialResult]()

        def find_result(trial: TrialId) -> TrialResult | None:
            if result := self._get_trial(store, keys[trial.setting_index], *trial[1:]):
                results[trial] = result
            return result

        def get_score(subset: str, index: int, repeat: int) -> float | None:
            result = find_result(TrialId(index, repeat, self._compares_probabilities))
            return None if result is None else self._score_result(result, subset, repeat)

        best_indices, missing = dict[str, int | None](), set[TrialId]()
        for subset in (subset for subset, size in self.subsets.items() if size):
            best_index, pairs = replay_halving(self.rounds, partial(get_score, subset))
            best_indices[subset] = 0 if len(keys) == 1 else best_index
            missing.update(TrialId(*pair, self._compares_probabilities) for pair in pairs)
            if self.stores_probabilities and not pairs and best_index is not None:
                trials = (TrialId(best_index, i, True) for i in range(len(self.split_set.splits)))
                missing.update(trial for trial in trials if not find_result(trial))
        reasons = [
            result.undefined_reason for result in results.values() if result.undefined_reason
        ]
        is_undefined = reasons and not missing and set(best_indices.values()) == {None}
        rejected_seconds = sum(
            result.seconds or 0.0
            for trial, result in results.items()
            if trial.setting_index not in best_indices.values()
        )
        errors = {trial[:2]: result.error for trial, result in results.items() if result.error}
        return Progress(
            best_indices,
            sorted(missing),
            list(errors.values()),
            not_applicable=reasons[0] if is_undefined else "",
            search_seconds=rejected_seconds / len(self.split_set.splits),
        )

    @property
    def _compares_probabilities(self) -> bool:
        """Probabilities may cost further fits, so the oracle asks for them only if it must."""
        is_oracle = len(self.settings) > 1
        return self.metric.needs_probabilities if is_oracle else self.stores_probabilities

    def _get_trial(
        self, store: TrialCache, setting_key: str, repeat: int, with_probabilities: bool
    ) -> TrialResult | None:
        if isinstance(self.source, list):
            return self.source[repeat]
        return store.get(self.make_trial_key(setting_key, repeat, with_probabilities))

    def _score_result(self, result: TrialResult, subset: str, repeat: int) -> float:
        """Return the score that ``replay_halving`` expects."""
        if len(self.settings) == 1:  # there is nothing to select, so every split is run
            return 0.0
        if result.undefined_reason:
            return UNDEFINED_SCORE
        if (score := result.scores.get(subset)) is None:
            return math.nan
        metric = select_tuning_metric(self.metric, bool(score.probabilities))
        if (value := score.metrics.get(metric.name)) is None:  # a user's scorer
            rows = self.split_set.splits[repeat].get_indices(SUBSETS[subset])
            value = score.evaluate(metric, self.dataset.y[rows])
        return metric.sign * value if math.isfinite(value) else math.nan

    def count_trials(self, first_split: int = 0) -> int:
        """Return the minimum number of trials in the rounds from split ``first_split`` on."""
        starts = [0, *(halving_round.n_splits for halving_round in self.rounds)]
        return sum(
            n_settings * (n_splits - start)
            for (n_settings, n_splits), start in zip(self.rounds, starts, strict=False)
            if start >= first_split
        )

    def count_remaining_trials(self, store: TrialCache) -> int:
        if not (missing := self.compute_progress(store).missing):
            return 0
        return len(missing) + self.count_trials(max(trial.repeat for trial in missing) + 1)


def make_pending_batches(
    plan: list[CellPlan], store: TrialCache, run_id: str, n_workers: int
) -> list[tuple[Dataset, Batch]]:
    """Return the next round of trials. Those of one dataset and repeat are batched together."""
    dataset_names = list(dict.fromkeys(cell.names[0] for cell in plan))
    dataset_indices = {name: index for index, name in enumerate(dataset_names)}
    groups: dict[tuple[int, int], list[tuple[Dataset, WorkerJob, Trial]]] = defaultdict(list)
    scheduled_keys = set()
    for cell in plan:
        if not isinstance(cell.source, WorkerJob):
            continue
        settings = list(cell.settings.items())
        for index, repeat, with_probabilities in cell.compute_progress(store).missing:
            setting_key, setting = settings[index]
            key = cell.make_trial_key(setting_key, repeat, with_probabilities)
            if key not in scheduled_keys:
                scheduled_keys.add(key)
                split = cell.split_set.splits[repeat]
                trial = Trial(key, split, repeat, setting, with_probabilities, cell.measures_cost)
                group = groups[dataset_indices[cell.names[0]], repeat]
                group.append((cell.dataset, cell.source, trial))
    even_size = len(scheduled_keys) // (_MIN_BATCHES_PER_WORKER * n_workers)
    batch_size, batches = min(_MAX_BATCH_SIZE, max(1, even_size)), []
    for _, group in sorted(groups.items()):
        for has_external_code, items in groupby(group, lambda item: item[1].has_external_code):
            # A user's method may take hours, so each of its results is saved as it arrives.
            for batch in batched(items, 1 if has_external_code else batch_size, strict=False):
                trials = [JobTrial(job, trial) for _, job, trial in batch]
                batches.append((batch[0][0], Batch(run_id, trials)))
    return batches
