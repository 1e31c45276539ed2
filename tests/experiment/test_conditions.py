"""Unlabeled-set sizes, class imbalance, open sets, and a dataset's own graph."""

from typing import ClassVar

import numpy as np
import pytest
from scipy import sparse
from sklearn.base import BaseEstimator

import ssl_bench
from ssl_bench.config.resolve import resolve_experiment
from ssl_bench.data.loaders import load_dataset
from ssl_bench.data.split import LabelBudget, Role
from ssl_bench.experiment.plan import make_plan
from ssl_bench.experiment.record.run_record import RunRecord

Y = load_dataset("digits").y
SMALL_RUN = ("method=ridge", "protocol.labeled=0.1", "protocol.repeats=2")


def get_first_splits(*overrides):
    return [
        cell.split_set.splits[0]
        for cell in make_plan(resolve_experiment([*SMALL_RUN, *overrides])).cells
    ]


def assert_same_labeled_and_test_rows(splits):
    for role in (Role.LABELED, Role.TEST):
        assert len({split.get_indices(role).tobytes() for split in splits}) == 1


def test_unlabeled_sets_are_nested_and_other_rows_are_unchanged():
    splits = get_first_splits("protocol.unlabeled=[0,100,1000]")
    assert_same_labeled_and_test_rows(splits + get_first_splits())
    _, few, many = rows = [set(split.get_indices(Role.UNLABELED)) for split in splits]
    assert list(map(len, rows)) == [0, 100, 1000]
    assert few < many


def test_imbalance_changes_only_the_unlabeled_rows():
    balanced, skewed = splits = get_first_splits("corruption=imbalance", "corruption.ratio=1,10")
    assert_same_labeled_and_test_rows(splits)
    assert balanced.fingerprint == get_first_splits()[0].fingerprint
    fractions = np.bincount(Y[skewed.get_indices(Role.UNLABELED)]) / np.bincount(
        Y[balanced.get_indices(Role.UNLABELED)]
    )
    np.testing.assert_allclose(np.sort(fractions), np.geomspace(0.1, 1, 10), atol=0.01)


def test_an_open_sets_unknown_classes_have_their_fraction_and_are_not_scored():
    fractions = [0, 0.3, 0.6, 0.95]
    splits = get_first_splits(
        "corruption=open_set", f"corruption.share={','.join(map(str, fractions))}"
    )
    assert_same_labeled_and_test_rows(splits)
    totals = [split.count_rows(Role.UNLABELED, Role.UNSCORED) for split in splits]
    assert len(set(totals[:3])) == 1
    for fraction, split, total in zip(fractions, splits, totals, strict=True):
        assert split.count_rows(Role.UNSCORED) / total == pytest.approx(fraction, abs=0.002)
        known = set(Y[split.get_indices(Role.LABELED, Role.UNLABELED, Role.TEST)])
        assert len(known) == 6
        assert known.isdisjoint(Y[split.get_indices(Role.UNSCORED)])


def test_an_open_set_is_scored_on_its_known_classes(tmp_path):
    table = ssl_bench.run(*SMALL_RUN, "corruption=open_set", out=tmp_path, jobs=0)
    means = table.query("subset == 'test'").set_index("metric")["mean"]
    assert means.accuracy > 0.9
    assert means.accuracy_one_vs_rest == pytest.approx(1 - 2 * (1 - means.accuracy) / 6)
    assert RunRecord.read(tmp_path).cells[0].headline == "test"


def test_a_count_that_equals_a_fraction_has_a_separate_column(tmp_path):
    np.savez(
        tmp_path / "ten.npz", X=np.random.default_rng(0).normal(size=(40, 2)), y=np.arange(40) % 4
    )
    overrides = [*SMALL_RUN, "protocol=transductive", "protocol.per_class=1"]
    table = ssl_bench.run(*overrides, data=tmp_path / "ten.npz", out=tmp_path / "run", jobs=0)
    assert table.query("metric == 'accuracy'").repeats.tolist() == [2, 2]
    budgets = [cell.level for cell in RunRecord.read(tmp_path / "run").cells]
    assert budgets == [LabelBudget(per_class=1), LabelBudget(0.1)]


class GraphSpy(BaseEstimator):
    semi_supervised = True
    calls: ClassVar[list] = []

    def fit(self, X, y, graph=None):
        GraphSpy.calls.append((X[:, 0].astype(int), graph))
        return self

    def predict(self, X):
        return np.zeros(len(X), int)


@pytest.mark.parametrize("protocol", ["holdout", "transductive", "kfold"])
def test_a_fit_receives_only_the_edges_among_its_training_rows(tmp_path, protocol):
    rng = np.random.default_rng(0)
    graph = np.triu(rng.random((60, 60)) < 0.2, 1) * 1.0
    graph += graph.T
    X = np.column_stack([np.arange(60), rng.integers(0, 60, 60)])
    np.savez(tmp_path / "linked.npz", X=X, y=np.arange(60) % 3, graph=graph)
    GraphSpy.calls.clear()
    overrides = [
        "method=cm,ssgsr_1",
        f"protocol={protocol}",
        "protocol.repeats=1",
        "method.transductive=false",
    ]
    options = {"data": tmp_path / "linked.npz", "out": tmp_path / "run", "jobs": 0}
    ssl_bench.run(
        *overrides, "dataset.standardise=false", estimators={"spy": GraphSpy()}, **options
    )
    rows, received = GraphSpy.calls[0]
    assert len(rows) == {"holdout": 39, "transductive": 60, "kfold": 54}[protocol]
    assert sparse.issparse(received)
    np.testing.assert_array_equal(received.toarray(), graph[rows][:, rows])
    cells = RunRecord.read(tmp_path / "run").cells
    assert {cell.method for cell in cells if cell.used_graph} == {"cm", "spy"}
