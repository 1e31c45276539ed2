import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml

from ssl_bench import CappedL2p
from ssl_bench.config import config_files
from ssl_bench.config.schema import Experiment
from ssl_bench.experiment.tuning import replay_halving
from ssl_bench.regression_check import (
    RECORDED_RUNS_DIRECTORY,
    find_config_changes,
    list_recorded_runs,
)

CHECK = ("check", "run", "--jobs", "0")


@pytest.fixture
def recorded_run(cli):
    grid = ["tuning=oracle", "method.grid.lam=[0.01,10]", "method.p=1.3", "method.eps=0.8"]
    sizes = ["protocol.labeled=0.1", "protocol.repeats=3"]
    assert cli("run", "method=capped_l2p", *grid, *sizes, "--out", "run", "--jobs", "0").status == 0


@pytest.mark.usefixtures("recorded_run")
def test_check_passes_until_a_solver_changes(cli, monkeypatch):
    result = cli(*CHECK)
    assert result.status == 0
    assert "6 accuracies compared, largest move 0.0000" in result.out
    fit = CappedL2p.fit
    monkeypatch.setattr(CappedL2p, "fit", lambda self, X, y: fit(self, X[:, ::-1], y))
    result = cli(*CHECK)
    assert result.status == 1
    assert "FAILED: digits capped_l2p 10% test, split" in result.out


@pytest.mark.usefixtures("recorded_run")
def test_cell_that_falls_below_its_published_figure_fails(cli):
    config, trials = Path("run/config.yaml"), pd.read_csv("run/trials.csv")
    means = trials.groupby(["dataset", "method", "labeled", "subset"]).accuracy.mean()
    # The recorded test cell just matches, by less than an accuracy may move; the other is below.
    scores = (means + np.array([0.021, 0.1])).rename("mean").reset_index().assign(source="Paper")
    published = {"published": "paper.csv", "published_csv": scores.to_csv(index=False)}
    config.write_text(
        yaml.safe_dump(yaml.safe_load(config.read_text()) | published, sort_keys=False)
    )
    trials.assign(accuracy=trials.accuracy + 0.002).to_csv("run/trials.csv", index=False)
    result = cli(*CHECK)
    assert result.status == 1
    assert "FAILED: digits capped_l2p 10% test: " in result.out
    assert "known shortfall: digits capped_l2p 10% unlabeled" in result.out
    assert "moved" not in result.out


@pytest.mark.usefixtures("recorded_run")
def test_an_oracle_that_selects_the_worst_setting_fails(cli, monkeypatch):
    def replay_negated(rounds, score):
        return replay_halving(rounds, lambda *pair: (value := score(*pair)) and -value)

    monkeypatch.setattr("ssl_bench.experiment.cell_plan.replay_halving", replay_negated)
    result = cli(*CHECK)
    assert result.status == 1
    assert "the tuning chose a setting that scores" in result.out


def test_change_in_the_reported_metric_fails_even_if_accuracy_is_equal(cli):
    options = ["protocol.labeled=0.1", "protocol.repeats=1", "--metric", "roc_auc", "--jobs", "0"]
    assert cli("run", "method=ridge", *options, "--out", "run").status == 0
    assert cli(*CHECK).status == 0
    trials = pd.read_csv("run/trials.csv")
    trials.assign(roc_auc=trials.roc_auc - 0.01).to_csv("run/trials.csv", index=False)
    result = cli(*CHECK)
    assert result.status == 1
    assert "roc_auc moved from" in result.out


def test_a_method_that_raises_fails(cli, monkeypatch):
    sizes = ["protocol.labeled=0.1", "protocol.repeats=1", "--out", "run", "--jobs", "0"]
    assert cli("run", "method=capped_l2p", "dataset=outliers", *sizes).status == 0
    monkeypatch.setattr(CappedL2p, "fit", lambda *arguments: 1 / 0)
    result = cli(*CHECK)
    assert result.status == 1
    assert "outliers capped_l2p 10% failed: ZeroDivisionError" in result.out


def test_every_experiment_is_recorded_with_current_configs():
    names = [directory.name for directory in list_recorded_runs()]
    assert names == config_files.list_config_names(config_files.BUILT_IN_DIRECTORY / "experiment")
    for directory in list_recorded_runs():
        assert find_config_changes(Experiment.read(directory / "config.yaml")) == []


@pytest.mark.parametrize(
    ("file", "old", "new", "expected"),
    [
        ("method/capped_l2p", "eps: [0.6, ", "eps: [", "method.grid of capped_l2p"),
        ("preprocess/unit", "_target_: unit", "_target_: standardise", "preprocess._target_"),
        ("protocol/holdout", "repeats: 30", "repeats: 2", "protocol.repeats"),
        ("config", "gfhf,", "", "digits gfhf is recorded, but not"),
    ],
)
def test_a_changed_config_fails_the_recorded_runs(cli, monkeypatch, file, old, new, expected):
    configs = shutil.copytree(config_files.BUILT_IN_DIRECTORY, Path("configs"))
    monkeypatch.setattr("ssl_bench.config.loader.BUILT_IN_DIRECTORY", configs)
    path = configs / f"{file}.yaml"
    path.write_text(path.read_text().replace(old, new))
    result = cli("check", RECORDED_RUNS_DIRECTORY / "default")
    assert result.status == 1
    assert expected in result.out
