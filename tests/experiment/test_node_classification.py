"""Whole-graph fits with fixed masks, validation rows, and graphs without features."""

import io
from pathlib import Path
from typing import ClassVar

import numpy as np
import pandas as pd
import pytest
from sklearn.base import BaseEstimator

import ssl_bench
from ssl_bench.experiment.record.run_record import RunRecord

N_NODES = 90
NODES = np.arange(N_NODES)
Y = NODES % 3
# One path per class, whose only label is at one end: removing test nodes disconnects it.
EDGES = np.array([NODES[:-3], NODES[3:]])
MASKS = {
    "train_mask": NODES < 3,
    "val_mask": (NODES >= 3) & (NODES < 15),
    "test_mask": (NODES >= 30) & (NODES % 2 == 0),
}
X = np.column_stack([NODES, np.random.default_rng(0).permutation(N_NODES)])
GRAPH_RUN = ("run", "--data", "graph.npz", "--jobs", "0")


@pytest.fixture(autouse=True)
def graph_file(cli):
    np.savez("graph.npz", x=X, y=Y, edge_index=EDGES, **MASKS)


class FitRecorder(BaseEstimator):
    """Predicts every node correctly if ``offset`` is 0, and none otherwise."""

    semi_supervised = True
    calls: ClassVar[list] = []

    def __init__(self, offset=1, random_state=None):
        self.offset = offset
        self.random_state = random_state

    def fit(self, X, y, graph=None):
        FitRecorder.calls.append({"y": y, "graph": graph, "seed": self.random_state})
        self.transduction_ = (X[:, 0].astype(int) + self.offset) % 3
        return self


class EarlyStoppingRecorder(FitRecorder):
    def fit(self, X, y, graph=None, y_validation=None):
        super().fit(X, y, graph)
        FitRecorder.calls[-1]["y_validation"] = y_validation
        return self


def record_fits(estimator, *overrides, **options):
    """Return the arguments of each fit, and the trials."""
    FitRecorder.calls.clear()
    overrides = ("method=ridge", "dataset.standardise=false", *overrides)
    options |= {"estimators": {"recorder": estimator}, "data": "graph.npz", "out": "recorded"}
    ssl_bench.run(*overrides, **options, jobs=0)
    return FitRecorder.calls, RunRecord.read(Path("recorded")).trials.query("method == 'recorder'")


def read_accuracies(directory):
    summary = pd.read_csv(f"{directory}/summary.csv").query("metric == 'accuracy'")
    return summary.set_index(["method", "subset"])["mean"].to_dict()


def test_the_whole_graph_is_in_the_fit_and_only_test_nodes_are_scored(cli):
    assert cli(*GRAPH_RUN, "method=gfhf", "protocol=official", "--out", "whole").status == 0
    assert read_accuracies("whole") == {("gfhf", "test"): 1}
    [cell] = RunRecord.read(Path("whole")).cells
    assert (cell.test_in_fit, cell.subsets, cell.n_validation) == (True, {"test": 30}, 12)
    [call], _ = record_fits(FitRecorder(), "protocol=official")
    assert call["graph"].nnz == 2 * EDGES.shape[1]
    np.testing.assert_array_equal(call["y"], np.where(MASKS["train_mask"], Y, -1))


def test_the_inductive_option_removes_the_test_nodes():
    [call], trials = record_fits(FitRecorder(), "protocol=official", "protocol.inductive=true")
    assert call["graph"].shape == (60, 60)
    assert trials.subset.tolist() == ["unlabeled"]


def test_exported_masks_give_the_same_whole_graph_fit(cli):
    assert cli(*GRAPH_RUN, "method=gfhf", "protocol=official", "--out", "first").status == 0
    Path("splits.csv").write_text(exported := cli("splits", "first").out)
    roles = pd.read_csv(io.StringIO(exported)).role.value_counts().to_dict()
    assert roles == {"labeled": 3, "validation": 12, "unlabeled": 45, "test": 30}
    assert cli(*GRAPH_RUN, "method=gfhf", "--splits", "splits.csv", "--out", "second").status == 0
    assert Path("second/summary.csv").read_text() == Path("first/summary.csv").read_text()
    assert cli("splits", "second").out == exported
    [call], _ = record_fits(FitRecorder(), "protocol.inductive=true", splits="splits.csv")
    assert len(call["y"]) == 60


@pytest.mark.parametrize("estimator", [FitRecorder(), EarlyStoppingRecorder()])
def test_validation_labels_select_the_setting_and_reach_only_early_stopping(estimator):
    overrides = ["protocol=official", "tuning=validation", "method.grid.offset=[2,0]"]
    calls, trials = record_fits(estimator, *overrides)
    assert trials[["setting", "accuracy"]].to_numpy().tolist() == [['{"offset": 0}', 1]]
    assert len(calls) == 4
    for call in calls:
        np.testing.assert_array_equal(call["y"], np.where(MASKS["train_mask"], Y, -1))
        if isinstance(estimator, EarlyStoppingRecorder):
            np.testing.assert_array_equal(call["y_validation"], np.where(MASKS["val_mask"], Y, -1))


def test_validation_tuning_ignores_the_test_labels():
    np.savez("graph.npz", x=X, y=(Y + 2 * MASKS["test_mask"]) % 3, edge_index=EDGES, **MASKS)
    overrides = ["protocol=official", "tuning=validation", "method.grid.offset=[2,0]"]
    _, trials = record_fits(FitRecorder(), *overrides)
    assert trials[["setting", "accuracy"]].to_numpy().tolist() == [['{"offset": 0}', 0]]


def test_label_noise_also_corrupts_the_validation_labels():
    overrides = ["protocol=official", "corruption=label_noise", "corruption.share=0.15"]
    calls, _ = record_fits(EarlyStoppingRecorder(), *overrides, "protocol.validation=40")
    y_validation = calls[0]["y_validation"]
    assert (y_validation >= 0).sum() == 40
    assert (y_validation[y_validation >= 0] != Y[y_validation >= 0]).sum() == 6


def test_repeats_of_one_fixed_split_use_different_seeds():
    calls, _ = record_fits(FitRecorder(), "protocol=official", "protocol.repeats=3", "seed=10")
    assert [call["seed"] for call in calls] == [10, 11, 12]


def test_validation_tuning_without_validation_rows_suggests_a_valid_option(cli):
    arguments = [*GRAPH_RUN, "method=gfhf", "tuning=validation", "protocol=transductive"]
    arguments += ["protocol.per_class=[1]", "protocol.repeats=1"]
    result = cli(*arguments)
    assert result.status == 2
    assert "protocol.validation=N" in result.err
    assert cli(*arguments, "protocol.validation=20", "--out", "tuned").status == 0
    assert RunRecord.read(Path("tuned")).trials.defaults.tolist() == [""]


@pytest.mark.parametrize("tuning", ["fixed", "validation", "oracle"])
def test_a_method_that_needs_features_is_not_applicable_without_them(cli, tuning):
    np.savez("graph.npz", y=Y, edge_index=EDGES, **MASKS)
    arguments = ["method=gfhf,ridge,sgc", "protocol=official", f"tuning={tuning}"]
    result = cli(*GRAPH_RUN, *arguments, "--out", "run")
    assert result.status == 0, result.err
    assert read_accuracies("run") == {("gfhf", "test"): 1}
    assert "NA" in result.out
    assert "features" in result.out
