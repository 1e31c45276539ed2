"""What a run saves, ``load_run``, and reading a run that came from someone else."""

import pickle
import re
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml
from sklearn.datasets import load_iris
from sklearn.metrics import accuracy_score, f1_score, log_loss, roc_auc_score
from sklearn.naive_bayes import GaussianNB
from sklearn.svm import LinearSVC

import ssl_bench
from ssl_bench import load_run
from ssl_bench.utils.validation import InputError

FORMAT_2 = Path(__file__).parents[2] / "fixtures/format_2"


@pytest.fixture(scope="module")
def iris_run(tmp_path_factory):
    directory, iris = tmp_path_factory.mktemp("iris"), load_iris(as_frame=True)
    table = iris.data.assign(species=iris.target_names[iris.target])
    table.to_csv(directory / "iris.csv", index=False)
    summary = ssl_bench.run(
        *("method=ridge,gfhf,capped_l2p", "method.alpha=0.1,10", "protocol.repeats=2"),
        *("protocol.per_class=3", "protocol.labeled=0.2"),
        estimators={"bayes": GaussianNB(), "svc": LinearSVC()},
        data=directory / "iris.csv",
        target="species",
        out=directory / "run",
        jobs=0,
    )
    return load_run(summary.attrs["directory"]), table


def test_trials_have_budget_swept_value_and_cost_columns(iris_run):
    results, _ = iris_run
    for frame in (results.trials, results.summary):
        assert set(frame.label_budget) == {"20%", "3 per class"}
        assert frame["method.alpha"].dropna().unique().tolist() == [0.1, 10]
    assert (results.trials.tuning_seconds == 0).all()
    assert set(results.convergence.method) == {"capped_l2p"}


@pytest.mark.parametrize("method", ["ridge alpha=10", "gfhf", "bayes"])
def test_saved_predictions_reproduce_the_recorded_metrics(iris_run, method):
    results, table = iris_run
    predictions, keys = results.get_predictions("iris", method), ["labeled", "repeat", "subset"]
    np.testing.assert_array_equal(predictions.y_true, table.species[predictions.row - 1])
    trials = results.trials[results.trials.method == method].set_index(keys)
    assert predictions.groupby(keys).ngroups == len(trials) >= 4
    for key, rows in predictions.groupby(keys):
        trial, probabilities = trials.loc[key], rows.filter(like="probability_")
        assert accuracy_score(rows.y_true, rows.y_pred) == pytest.approx(trial.accuracy)
        assert f1_score(rows.y_true, rows.y_pred, average="macro") == pytest.approx(trial.macro_f1)
        auc = roc_auc_score(rows.y_true, probabilities, multi_class="ovr")
        assert auc == pytest.approx(trial.roc_auc, abs=2e-3)
        assert log_loss(rows.y_true, probabilities) == pytest.approx(trial.log_loss, abs=2e-3)


def test_method_without_predict_proba_has_label_metrics_only(iris_run):
    results, _ = iris_run
    trials = results.trials.query("method == 'svc'")
    assert trials.roc_auc.isna().all()
    assert trials.balanced_accuracy.notna().all()
    assert results.get_predictions("iris", "svc").filter(like="probability_").shape[1] == 0


def test_get_predictions_selects_all_swept_values_and_names_an_unknown_method(iris_run):
    results, _ = iris_run
    assert set(results.get_predictions("iris", "ridge")["method.alpha"]) == {0.1, 10}
    with pytest.raises(InputError, match="Did you mean 'gfhf'"):
        results.get_predictions("iris", "gfhg")


def test_run_names_no_internal_module(tmp_path):
    overrides = ["method=svm,adaboost,self_training", "dataset=outliers", "corruption=copies"]
    ssl_bench.run(*overrides, "protocol.repeats=1", "protocol.labeled=0.4", out=tmp_path, jobs=0)
    text = "".join((tmp_path / name).read_text() for name in ("config.yaml", "run.json"))
    assert set(re.findall(r"ssl_bench\.([\w.]+)", text)) <= set(ssl_bench.__all__)


class MarkerPayload:
    """Unpickling it creates the file ``marker``."""

    def __reduce__(self):
        return Path.touch, (Path("marker"),)


def name_code_in_configs(directory):
    (directory / "payload.py").write_text("open('marker', 'w').close()\ndef build(**_): ...\n")
    config = yaml.safe_load((directory / "config.yaml").read_text())
    for job in config["jobs"]:
        for group in job["configs"].values():
            group |= {"_target_": "payload.py:build", "title": "${oc.env:SSL_BENCH_SECRET}"}
    scorer = {"name": "mine", "greater_is_better": True, "needs_probabilities": False}
    config |= {"scorer": scorer | {"_target_": "payload.py:build"}}
    (directory / "config.yaml").write_text(yaml.safe_dump(config))


def add_python_tag(directory):
    with (directory / "config.yaml").open("a") as file:
        file.write("extra: !!python/object/apply:builtins.open [marker, w]\n")


def add_pickled_arrays(directory):
    with np.load(directory / "predictions.npz") as archive:
        arrays = dict.fromkeys(archive, np.array([MarkerPayload()]))
    np.savez(directory / "predictions.npz", **arrays)


def replace_archive_with_pickle(directory):
    (directory / "predictions.npz").write_bytes(pickle.dumps(MarkerPayload()))


@pytest.mark.parametrize(
    ("modify", "expected_status"),
    [
        (name_code_in_configs, 0),
        (add_python_tag, 2),
        (add_pickled_arrays, 2),
        (replace_archive_with_pickle, 2),
    ],
)
def test_reading_a_run_executes_nothing(cli, monkeypatch, modify, expected_status):
    monkeypatch.setenv("SSL_BENCH_SECRET", "secret-value")
    modify(directory := shutil.copytree(FORMAT_2, Path("received")))
    assert cli("splits", directory).status == cli("report", directory).status == expected_status
    if expected_status == 0:
        assert isinstance(load_run(directory).get_predictions("outliers", "svm"), pd.DataFrame)
        assert "secret-value" not in (directory / "report.html").read_text()
    else:
        with pytest.raises(InputError):
            load_run(directory).get_predictions("outliers", "svm")
    assert not Path("marker").exists()


def test_run_without_trials_loads_as_empty_frames(tmp_path):
    ssl_bench.run("experiment=capped_fig1", out=tmp_path, jobs=0)
    results = load_run(tmp_path)
    assert [len(results.summary), len(results.trials), len(results.convergence)] == [0, 0, 0]
