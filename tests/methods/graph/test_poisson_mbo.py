"""Poisson MBO against a dense transcription whose threshold step is an assignment problem."""

import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment
from scipy.sparse.csgraph import laplacian
from sklearn.datasets import make_blobs

from ssl_bench import PoissonLearning, PoissonMBO
from ssl_bench.solvers.graph.construction import build_knn_graph


def make_problem(sizes, n_labels, seed=0, cluster_std=1.0):
    centers = 3 * np.eye(len(sizes))
    X, y_true = make_blobs(sizes, centers=centers, cluster_std=cluster_std, random_state=seed)
    y = np.full(len(y_true), -1)
    for k, count in enumerate(n_labels):
        y[np.flatnonzero(y_true == k)[:count]] = k
    return X, y, y_true


def run_reference_mbo(A, y, sizes, mu, max_iter):
    L, is_unlabeled, identity = laplacian(A / A.max()), y < 0, np.eye(len(sizes))
    B = np.where(is_unlabeled[:, None], 0, identity[y] - identity[y[~is_unlabeled]].mean(axis=0))
    U = np.linalg.pinv(L) @ B
    classes = (U - np.average(U, axis=0, weights=L.diagonal())).argmax(axis=1)
    slot_classes = np.repeat(np.arange(len(sizes)), sizes)
    for _ in range(max_iter):
        U = identity[classes]
        for _ in range(40):
            U = U - (L @ U - mu * B) / L.diagonal().max()
        classes = y.copy()
        classes[is_unlabeled] = slot_classes[
            linear_sum_assignment(U[is_unlabeled][:, slot_classes], maximize=True)[1]
        ]
    return classes


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("mu", "max_iter"), [(1, 1), (1, 20), (30, 20)])
def test_predictions_equal_a_dense_transcription(seed, mu, max_iter):
    X, y, _ = make_problem([102, 153, 51], [2, 3, 1], seed)
    A = build_knn_graph(X).toarray()
    predictions = PoissonMBO(mu=mu, max_iter=max_iter).fit(X, y, graph=A).transduction_
    assert np.mean(predictions == run_reference_mbo(A, y, [100, 150, 50], mu, max_iter)) >= 0.98


def test_predicted_class_sizes_follow_class_prior():
    X, y, _ = make_problem([200, 100, 100], [2, 2, 2])
    predictions = PoissonMBO(class_prior=[2, 1, 1]).fit(X, y).transduction_
    np.testing.assert_allclose(np.bincount(predictions), [200, 100, 100], atol=4)


def test_balanced_labels_do_not_force_imbalanced_classes_to_one_size():
    X, y, y_true = make_problem([600, 60, 60], [3, 3, 3], cluster_std=0.8)
    mbo, poisson = (m.fit(X, y).transduction_ == y_true for m in (PoissonMBO(), PoissonLearning()))
    assert mbo.mean() >= max(poisson.mean() - 0.02, 0.8)


@pytest.mark.parametrize("prior", [[1, 1], [1, 0, 1], [1, np.nan, 1]])
def test_invalid_class_prior_is_rejected(prior):
    with pytest.raises(ValueError, match="3 positive proportions"):
        PoissonMBO(class_prior=prior).fit(*make_problem([20] * 3, [1] * 3)[:2])
