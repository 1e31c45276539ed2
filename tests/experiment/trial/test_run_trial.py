import logging
import sys
import time
import warnings

import numpy as np
import pandas as pd
import pytest
from sklearn.base import BaseEstimator
from sklearn.dummy import DummyClassifier
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import RidgeClassifier
from sklearn.naive_bayes import GaussianNB

import ssl_bench
from ssl_bench.experiment.record.run_record import RunRecord
from ssl_bench.utils.validation import InputError, UndefinedSettingError

QUICK = ("dataset=outliers", "method=ridge", "protocol.labeled=0.4", "protocol.repeats=2")


@pytest.fixture
def run_method(tmp_path):
    """Runs an estimator beside ridge, and returns its cell and its rows of trials.csv."""

    def run(estimator, *overrides):
        ssl_bench.run(*QUICK, *overrides, estimators={"mine": estimator}, out=tmp_path, jobs=0)
        record = RunRecord.read(tmp_path)
        return record.cells[-1], record.trials.query("method == 'mine'")

    return run


class UndefinedBelowAlpha5(RidgeClassifier):
    def fit(self, X, y):
        if self.alpha < 5:
            raise UndefinedSettingError("No row is under the cap.")
        return super().fit(X, y)


def test_undefined_trial_is_recorded_and_cached_and_is_no_failure(run_method, caplog):
    caplog.set_level(logging.INFO, "ssl_bench")
    run_method(UndefinedBelowAlpha5())
    cell, trials = run_method(UndefinedBelowAlpha5())
    assert "Ran 0 trials" in caplog.text
    assert (cell.undefined, cell.failed, cell.finished) == (2, 0, True)
    assert trials.undefined.tolist() == ["No row is under the cap."] * 2


class SlowClassifier(RidgeClassifier):
    def fit(self, X, y):
        time.sleep(0.01)
        return super().fit(X, y)


@pytest.mark.parametrize(("tuning", "n_other_fits"), [("cv", 15), ("oracle", 1)])
def test_tuning_time_and_number_of_settings_are_recorded(run_method, tuning, n_other_fits):
    cell, trials = run_method(SlowClassifier(), f"tuning={tuning}", "method.grid.alpha=[1.0,2,3]")
    assert cell.n_settings == 3
    assert (trials.tuning_seconds >= 0.01 * n_other_fits).all()


class LargeClassifier(RidgeClassifier):
    def fit(self, X, y):
        np.ones(20_000_000, np.uint8)
        return super().fit(X, y)


@pytest.mark.skipif(sys.platform != "linux", reason="peak memory is measured on Linux only")
def test_peak_memory_is_that_of_each_trial(run_method, tmp_path):
    _, trials = run_method(LargeClassifier())
    assert trials.peak_memory_mb.between(18, 30).all()
    other_trials = RunRecord.read(tmp_path).trials.query("method == 'ridge'")
    assert other_trials.peak_memory_mb.between(0, 10, "neither").all()


class UnconvergedClassifier(RidgeClassifier):
    def fit(self, X, y):
        warnings.warn("Not converged.", ConvergenceWarning, stacklevel=1)
        return super().fit(X, y)


class BrokenProbabilities(GaussianNB):
    def predict_proba(self, X):
        raise NotImplementedError


@pytest.mark.parametrize(
    ("estimator", "category"),
    [
        (UnconvergedClassifier(), "ConvergenceWarning"),
        (DummyClassifier(), "LostClassWarning"),
        (BrokenProbabilities(), "ProbabilityWarning"),
    ],
)
def test_warning_is_recorded_with_its_category(run_method, estimator, category):
    _, trials = run_method(estimator)
    assert set(trials.warning_category) == {category}
    assert trials.accuracy.notna().all()


class TransductiveOnly(BaseEstimator):
    def fit(self, X, y):
        self.transduction_ = np.maximum(y, 0)


def test_transductive_false_is_refused_for_a_method_without_predict(run_method):
    with pytest.raises(InputError, match=r"needs a predict\(\)"):
        run_method(TransductiveOnly(), "method.transductive=false")


class UndefinedWithAllLabels(RidgeClassifier):
    """At the default alpha it is defined on every fold, and undefined on all 32 labels."""

    def fit(self, X, y):
        if self.alpha == 1 and len(y) == 32:
            raise UndefinedSettingError("No row is under the cap.")
        return super().fit(X, y)


def test_tuning_uses_the_next_setting_if_the_best_is_undefined(run_method):
    cell, trials = run_method(UndefinedWithAllLabels(), "tuning=cv", "method.grid.alpha=[1.0,1.1]")
    assert (cell.n_labeled, cell.undefined) == (32, 0)
    assert set(trials.setting) == {'{"alpha": 1.1}'}


class GroupChecker(RidgeClassifier):
    def fit(self, X, y, groups=None):
        assert len(set(zip(X[:, 0], groups, strict=True))) == len(set(groups)) < len(y)
        return super().fit(X, y)


def test_fit_receives_the_group_of_each_of_its_rows(tmp_path):
    sites = np.arange(120) // 4
    table = pd.DataFrame({"site": sites, "x": np.sqrt(sites), "label": ["a", "b"] * 60})
    table.to_csv(path := tmp_path / "rows.csv", index=False)
    options = {"data": path, "group": "site", "estimators": {"mine": GroupChecker()}}
    summary = ssl_bench.run(*QUICK[1:], out=tmp_path / "run", jobs=0, **options)
    assert "mine" in set(summary.method)
