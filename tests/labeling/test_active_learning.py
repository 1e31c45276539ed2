import numpy as np
import pytest
from scipy import sparse
from sklearn.datasets import make_blobs

from ssl_bench.labeling.active_learning import select_query_rows


@pytest.mark.parametrize("container", [np.asarray, sparse.csr_array])
def test_first_batch_covers_every_cluster_and_skips_outliers(container):
    X, y_true = make_blobs(300, n_features=120, centers=6, random_state=0)
    X[:3] *= 4
    rows = select_query_rows(container(X), np.full(300, -1), 12)
    assert len(set(rows)) == 12 and set(y_true[rows]) == set(range(6)) and rows.min() > 2


def test_later_batches_are_uncertain_diverse_and_unlabeled():
    X, y = np.random.default_rng(0).normal(size=(300, 2)), np.repeat([0, 1, -1], [10, 10, 280])
    uncertainty = np.exp(-np.abs(X[20:, 0]))
    rows = select_query_rows(X, y, 4, uncertainty)
    assert rows.min() >= 20 and np.abs(X[rows, 0]).max() < 0.25 and np.ptp(X[rows, 1]) > 1


@pytest.mark.parametrize("count", [4, 50])
def test_selected_rows_are_distinct_with_duplicates_or_few_rows(count):
    rows = select_query_rows(np.ones((9, 2)), np.array([0] + [-1] * 8), count)
    assert len(set(rows)) == len(rows) == min(count, 8) and 0 not in rows


def test_first_batch_has_the_proportions_of_the_table():
    X, y_true = make_blobs([600, 300, 100], n_features=5, cluster_std=0.3, random_state=0)
    rows = select_query_rows(X, np.full(1000, -1), 20)
    assert np.bincount(y_true[rows]) == pytest.approx([12, 6, 2], abs=1)


def test_duplicates_are_selected_after_all_distinct_rows():
    X = np.vstack([np.zeros((200, 3)), np.random.default_rng(0).normal(size=(9, 3))])
    assert len(np.unique(X[select_query_rows(X, np.full(209, -1), 10)], axis=0)) == 10


def test_count_may_exceed_the_pool(monkeypatch):
    monkeypatch.setattr("ssl_bench.labeling.active_learning._MAX_POOL_SIZE", 10)
    X, y = np.random.default_rng(0).normal(size=(50, 2)), np.full(50, -1)
    assert len(set(select_query_rows(X, y, 30))) == 30
    assert set(select_query_rows(X, y, 30, np.arange(50) / 50)) == set(range(20, 50))
