import json
from typing import ClassVar

import numpy as np
import pytest
from sklearn.base import BaseEstimator

import ssl_bench
from ssl_bench.experiment.metrics import get_metric
from ssl_bench.experiment.record.run_record import RunRecord
from ssl_bench.experiment.tuning import (
    UNDEFINED_SCORE,
    CrossValidation,
    FitInputs,
    Oracle,
    replay_halving,
)
from ssl_bench.methods.adapter import EstimatorAdapter
from ssl_bench.utils.validation import UndefinedSettingError


def run_halving(rounds, scores):
    """Return the selected setting, and the (setting, split) pairs that were run."""
    known = {}
    while (state := replay_halving(rounds, lambda *pair: known.get(pair)))[1]:
        known.update({pair: scores[pair] for pair in state[1]})
    return state[0], known


@pytest.mark.parametrize("n_splits", [1, 2, 3, 30, 100])
def test_successive_halving_finds_a_nearly_best_setting_in_a_fraction_of_the_fits(n_splits):
    rng = np.random.default_rng(0)
    scores = rng.uniform(0.5, 0.9, (500, 1)) + rng.normal(0, 0.01, (500, n_splits))
    best_index, known = run_halving(Oracle(race=True).plan_rounds(500, n_splits, 5000), scores)
    assert all((best_index, split) in known for split in range(n_splits))
    assert all((setting, 0) in known for setting in range(500))
    assert scores[best_index].mean() > scores.mean(axis=1).max() - 0.003
    assert len(known) <= 740 + 3 * n_splits


def test_successive_halving_keeps_more_settings_on_a_small_dataset():
    small, large = (Oracle(race=True).plan_rounds(500, 30, n_rows) for n_rows in (200, 5000))
    assert (small[0], small[-1], large[-1]) == ((500, 1), (12, 30), (3, 30))


@pytest.mark.parametrize("race", [True, False])
def test_the_oracle_never_selects_a_setting_that_is_undefined_on_any_split(race):
    scores = np.tile(np.linspace(0.9, 0.5, 20)[:, None], 30)
    scores[:8, 29] = UNDEFINED_SCORE  # the eight best, on a split that only finalists reach
    best_index, known = run_halving(Oracle(race).plan_rounds(20, 30, 5000), scores)
    assert best_index == 8
    assert all((8, split) in known for split in range(30))
    scores[:, 29] = UNDEFINED_SCORE
    assert run_halving(Oracle(race).plan_rounds(20, 30, 5000), scores)[0] is None


def test_a_setting_with_a_failed_trial_ranks_last_whatever_the_metrics_range():
    scores = np.array([[-0.1, np.nan], [-50.0, -50.0]])
    assert run_halving(Oracle(race=False).plan_rounds(2, 2, 5000), scores)[0] == 1


class ThresholdClassifier(BaseEstimator):
    """Predicts class 1 where the feature exceeds ``threshold``, with probability ``confidence``."""

    semi_supervised = True
    calls: ClassVar[list] = []

    def __init__(self, threshold=0.0, confidence=0.6):
        self.threshold = threshold
        self.confidence = confidence

    def fit(self, X, y):
        ThresholdClassifier.calls.append((X, y))
        self.classes_ = np.arange(2)
        if self.confidence == 1:
            raise UndefinedSettingError("confidence=1 is undefined.")
        return self

    def predict(self, X):
        return (X[:, 0] > self.threshold).astype(int)

    def predict_proba(self, X):
        return np.where(np.eye(2)[self.predict(X)], self.confidence, 1 - self.confidence)


@pytest.fixture
def run_tuning(tmp_path):
    """Class 1 is a third of the rows with x = 1; all rows with x = 0 are class 0."""
    x = np.arange(600) % 2
    y = x * (np.arange(600) % 3 == 0)
    np.savez(tmp_path / "rows.npz", X=np.column_stack([x, np.arange(600)]), y=y)

    def run(tuning, *overrides, **options):
        fixed = ["method=ridge", "protocol=transductive", "protocol.labeled=0.3"]
        fixed += ["protocol.repeats=2", "protocol.validation=150", "dataset.standardise=false"]
        fixed += ["method.ridge.estimator.alpha=1.0"]  # no grid, to save time
        options |= {"data": tmp_path / "rows.npz", "out": tmp_path / "run", "jobs": 0}
        estimators = {"threshold": ThresholdClassifier()}
        ssl_bench.run(f"tuning={tuning}", *fixed, *overrides, estimators=estimators, **options)
        record = RunRecord.read(tmp_path / "run")
        return record.trials.query("method == 'threshold'"), record.cells[-1]

    return run


def compute_cost_loss(y_true, y_pred):
    return np.mean(10 * (y_true > y_pred) + (y_true < y_pred))


@pytest.mark.parametrize("tuning", ["cv", "validation", "oracle"])
@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"metric": "error"}, {"threshold": 2.0}),
        ({"metric": "balanced_accuracy"}, {"threshold": 0.5}),
        ({"metric": "log_loss"}, {"threshold": 2.0, "confidence": 0.83}),
        ({"scorer": compute_cost_loss}, {"threshold": 0.5}),
    ],
)
def test_tuning_optimizes_the_metric_in_its_direction(run_tuning, tuning, options, expected):
    grid = ["method.grid.threshold=[-1.0,0.5,2.0]", "method.grid.confidence=[0.6,0.83,0.999]"]
    trials, cell = run_tuning(tuning, *grid, **options)
    for setting in map(json.loads, trials.setting):
        setting["threshold"] = setting["threshold"] or 0.5  # the default predicts the same
        assert expected.items() <= setting.items()
    assert len(trials) == 2
    assert cell.n_settings == (9 if tuning == "oracle" else 10)
    assert (trials.tuning_seconds > 0).all()
    assert trials.log_loss.notna().all()


@pytest.mark.parametrize("tuning", ["cv", "validation", "oracle"])
def test_an_undefined_setting_is_not_selected_and_is_not_a_failure(run_tuning, tuning):
    trials, cell = run_tuning(tuning, "method.grid.confidence=[1,0.6]")
    assert trials.setting.tolist() == ['{"confidence": 0.6}'] * 2
    assert cell.failed == cell.undefined == 0


def test_an_oracle_with_no_defined_setting_reports_the_reason(run_tuning):
    trials, cell = run_tuning("oracle", "method.confidence=1", "method.grid.threshold=[0,1]")
    assert trials.accuracy.count() == cell.failed == 0
    assert cell.not_applicable == "confidence=1 is undefined."


def test_cv_hides_all_labels_of_a_group_together():
    groups = np.arange(60) // 3
    inputs = FitInputs(np.zeros((60, 1)), groups % 2, groups=groups)
    search = CrossValidation(5, None, True).make_search({"threshold": [1]}, get_metric("accuracy"))
    ThresholdClassifier.calls.clear()
    adapter = EstimatorAdapter(ThresholdClassifier(), True, False)
    search.rank_settings(adapter, inputs, np.random.default_rng(0))
    assert len(ThresholdClassifier.calls) == 10
    for _, y in ThresholdClassifier.calls:
        assert set(groups[y < 0]).isdisjoint(groups[y >= 0])
        assert (y < 0).sum() == 12
