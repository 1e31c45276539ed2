"""Leakage: which rows and labels reach a fit, and which decide its hyperparameters."""

import random
from dataclasses import replace
from typing import ClassVar

import numpy as np
import pandas as pd
import pytest
from sklearn.base import BaseEstimator
from sklearn.neighbors import KNeighborsClassifier, NearestCentroid

import ssl_bench
from ssl_bench.config.resolve import resolve_experiment
from ssl_bench.data.loaders import load_dataset
from ssl_bench.data.split import LabelBudget
from ssl_bench.experiment.batch import run_batch
from ssl_bench.experiment.cache.store import TrialCache
from ssl_bench.experiment.cell_plan import make_pending_batches
from ssl_bench.experiment.plan import make_plan
from ssl_bench.experiment.protocols import Holdout
from ssl_bench.experiment.record.run_record import RunRecord

DIGITS = load_dataset("digits")
SPLIT = Holdout(2 / 3, [0.1], None, 1, True).make_split(DIGITS.y, LabelBudget(0.1), 0, 0)
ONE_SPLIT = ("protocol.labeled=[0.1]", "protocol.repeats=1")


class Spy(BaseEstimator):
    calls: ClassVar[list] = []

    def __init__(self, option=0):
        self.option = option

    def fit(self, X, y):
        Spy.calls.append((X.copy(), y.copy()))
        return self

    def predict(self, X):
        return np.zeros(len(X), dtype=int)


class SemiSupervisedSpy(Spy):
    semi_supervised = True


@pytest.fixture
def record_fits(tmp_path):
    def run_with_spy(spy, *overrides):
        Spy.calls.clear()
        estimators = {"spy": spy}
        ssl_bench.run(
            "method=ridge", *ONE_SPLIT, *overrides, estimators=estimators, out=tmp_path, jobs=0
        )
        return Spy.calls

    return run_with_spy


@pytest.mark.parametrize("tuning", ["fixed", "cv", "oracle"])
def test_no_fit_receives_a_hidden_label_or_a_test_row(record_fits, tuning):
    calls = record_fits(
        SemiSupervisedSpy(), f"tuning={tuning}", "method.grid.option=[0,1]", "preprocess=none"
    )
    assert len(calls) == {"fixed": 1, "cv": 11, "oracle": 3}[tuning]
    for X, y in calls:
        np.testing.assert_array_equal(X, DIGITS.X[SPLIT.train])
        assert (y[~SPLIT.is_labeled] == -1).all()
        np.testing.assert_array_equal(y[y >= 0], DIGITS.y[SPLIT.train][y >= 0])


def test_preprocessing_is_fitted_on_training_rows(record_fits):
    [(X, _)] = record_fits(SemiSupervisedSpy(), "preprocess=standardise")
    np.testing.assert_allclose(X.mean(axis=0), 0, atol=1e-12)


def test_a_supervised_classifier_gets_the_labeled_rows_only(record_fits):
    [(X, y)] = record_fits(Spy(), "preprocess=none")
    np.testing.assert_array_equal(X, DIGITS.X[SPLIT.train[SPLIT.is_labeled]])
    assert y.min() == 0


def test_cv_selection_is_independent_of_hidden_and_test_labels():
    plan = make_plan(resolve_experiment(["method=capped_l2p,svm", "tuning=cv", *ONE_SPLIT]))
    randomized_y = np.random.default_rng(0).integers(0, 10, len(DIGITS.y))
    visible = SPLIT.train[SPLIT.is_labeled]
    randomized_y[visible] = DIGITS.y[visible]
    work = make_pending_batches(plan.cells, TrialCache(), "run", 1)
    assert len(work) == 2
    for dataset, batch in work:
        [original] = dict(run_batch(dataset, batch)).values()
        [randomized] = dict(run_batch(replace(dataset, y=randomized_y), batch)).values()
        assert original.setting == randomized.setting != {}
        accuracies = [
            result.scores["test"].metrics["accuracy"] for result in (randomized, original)
        ]
        assert accuracies[0] < 0.2 < accuracies[1]


def test_cv_runs_with_one_or_two_labels_per_class(tmp_path):
    overrides = ["method=svm", "tuning=cv", "protocol.per_class=[1,2]", "protocol.repeats=2"]
    summary = ssl_bench.run(*overrides, out=tmp_path, jobs=0).query("metric == 'accuracy'")
    assert len(summary) == 4
    assert (summary["mean"] > 0.5).all()
    trials = RunRecord.read(tmp_path).trials
    assert trials.groupby("labeled").defaults.agg(set).tolist() == [{"too few labels"}, {""}]


@pytest.mark.parametrize("tuning", ["cv", "oracle"])
def test_tuning_without_a_grid_records_the_reason(tmp_path, tuning):
    ssl_bench.run("method=ridge,random_walk", f"tuning={tuning}", *ONE_SPLIT, out=tmp_path, jobs=0)
    reasons = RunRecord.read(tmp_path).trials.groupby("method").defaults.agg(set).to_dict()
    assert reasons == {"ridge": {""}, "random_walk": {"no grid"}}


class SubsetSpecialist(BaseEstimator):
    """With `option` it is accurate on the unlabeled rows, and without it on the test rows."""

    semi_supervised = True

    def __init__(self, option=0):
        self.option = option

    def fit(self, X, y):
        self.model_ = NearestCentroid().fit(X[y >= 0], y[y >= 0])
        self.transduction_ = self.model_.predict(X) * self.option
        return self

    def predict(self, X):
        return self.model_.predict(X) * (1 - self.option)


def test_the_oracle_selects_a_setting_per_subset(tmp_path):
    overrides = ["method=ridge", "tuning=oracle", "method.grid.option=[0,1]", *ONE_SPLIT]
    ssl_bench.run(*overrides, estimators={"two": SubsetSpecialist()}, out=tmp_path, jobs=0)
    trials = RunRecord.read(tmp_path).trials.query("method == 'two'")
    assert trials.setting.tolist() == ['{"option": 1}', '{"option": 0}']
    assert trials.accuracy.min() > 0.8


class RandomGuesser(BaseEstimator):
    def fit(self, X, y):
        return self

    def predict(self, X):
        return (np.random.randint(10, size=len(X)) + random.randrange(10)) % 10


def test_global_generators_are_seeded_for_each_trial_and_then_restored(tmp_path):
    tables = []
    for seed in (1, 2):
        np.random.seed(seed)
        random.seed(seed)
        overrides = ["method=ridge", "protocol.labeled=0.1", "protocol.repeats=3"]
        options = {
            "estimators": {"guesser": RandomGuesser()},
            "out": tmp_path / str(seed),
            "jobs": 0,
        }
        tables.append(ssl_bench.run(*overrides, **options))
        assert np.random.rand() == np.random.RandomState(seed).rand()
        assert random.random() == random.Random(seed).random()
    pd.testing.assert_frame_equal(*tables)


class OneBasedLabels(SubsetSpecialist):
    def fit(self, X, y):
        self.transduction_ = super().fit(X, y).model_.predict(X) + 1
        return self


def test_an_invalid_predicted_label_names_the_method_and_the_cause(record_fits):
    with pytest.raises(RuntimeError, match=r"spy failed: .*label 10.*classes in y are 0 to 9"):
        record_fits(OneBasedLabels())


def test_the_oracle_selects_the_best_mean_and_reports_its_use_of_hidden_labels(tmp_path):
    common = ["method=capped_l2p", "protocol.labeled=[0.1]", "protocol.repeats=3", "method.p=2"]
    common += ["method.eps=1.0"]
    unlabeled = "metric == 'accuracy' and subset == 'unlabeled'"
    sweep = ssl_bench.run(*common, "method.lam=1e-5,0.1,1", out=tmp_path / "sweep", jobs=0)
    means = sweep.query(unlabeled)["mean"].to_numpy()
    oracle = ["tuning=oracle", "tuning.race=false", "method.grid.lam=[1e-5,0.1,1]"]
    best = ssl_bench.run(*common, *oracle, out=tmp_path, jobs=0)
    assert best.query(unlabeled)["mean"].item() == means.max()
    [setting] = set(pd.read_csv(tmp_path / "trials.csv").query("subset == 'unlabeled'").setting)
    assert setting == f'{{"lam": {[1e-5, 0.1, 1][means.argmax()]}}}'
    assert "hidden labels" in (tmp_path / "table.md").read_text()


@pytest.mark.parametrize("protocol", ["holdout", "transductive", "kfold"])
def test_memorizing_an_entity_scores_at_chance_with_groups(tmp_path, protocol):
    rng = np.random.default_rng(0)
    patients = np.repeat(np.arange(200), 5)
    features = rng.normal(size=(200, 4))[patients] + rng.normal(0, 0.01, (1000, 4))
    labels = rng.permutation(np.arange(200) % 2)[patients]
    frame = pd.DataFrame(features).add_prefix("x").assign(patient=patients, label=labels)
    frame.to_csv(tmp_path / "visits.csv", index=False)
    budget = ["protocol.labeled=0.5", "protocol.repeats=3"] * (protocol != "kfold")
    summary = ssl_bench.run(
        "method=ridge",
        f"protocol={protocol}",
        "probabilities=false",
        *budget,
        estimators={"nearest": KNeighborsClassifier(1)},
        data=tmp_path / "visits.csv",
        group="patient",
        out=tmp_path / "run",
        jobs=0,
    )
    accuracies = summary.query("method == 'nearest' and metric == 'accuracy'")["mean"]
    assert accuracies.between(0.38, 0.62).all()
    assert len(accuracies) == 1 + (protocol == "holdout")
