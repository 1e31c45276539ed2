"""The supervised baselines against scikit-learn."""

import numpy as np
import pytest
from scipy import sparse
from sklearn.datasets import load_digits, make_blobs
from sklearn.ensemble import RandomForestClassifier
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC

from ssl_bench import LabeledOnly
from ssl_bench.config.instantiate import build_method
from ssl_bench.methods.supervised import linear_svm
from ssl_bench.methods.supervised.linear_svm import LinearSVM

X, Y_TRUE = load_digits(return_X_y=True)
X, Y_TRUE = X[:500] / 16, Y_TRUE[:500]
Y = np.where(np.arange(500) < 150, Y_TRUE, -1)


@pytest.mark.parametrize("container", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize(("n_classes", "n_rows"), [(2, 150), (3, 150), (10, 150), (10, 20)])
def test_svm_equals_scikit_learn_svc(n_classes, n_rows, container):
    rows, labels = X[:n_rows], Y_TRUE[:n_rows] % n_classes
    peer = SVC(kernel="linear", C=0.5, break_ties=True).fit(rows, labels)
    model = LinearSVM(C=0.5).fit(container(rows), labels)
    differences = np.abs(model.decision_function(container(X)) - peer.decision_function(X))
    assert (
        np.mean(differences < 0.01) > 0.995
    )  # a margin within libsvm's tolerance of zero can flip
    assert np.mean(model.predict(container(X)) == peer.predict(X)) > 0.995


def test_svm_on_many_rows_agrees_with_the_hinge_loss(monkeypatch):
    rows, labels = make_blobs(300, centers=4, cluster_std=1.5, random_state=2)
    expected = LinearSVM().fit(rows, labels).predict(rows)
    monkeypatch.setattr(linear_svm, "MAX_HINGE_ROWS", 100)
    assert np.mean(LinearSVM().fit(rows, labels).predict(rows) == expected) > 0.97


@pytest.mark.parametrize(
    "name", ["svm", "adaboost", "ridge", "knn", "forest", "boosting", "svm_rbf"]
)
def test_unlabeled_rows_change_nothing(name):
    moved = np.where(Y[:, None] >= 0, X, 100 - X)
    first, second = (build_method(name).fit(rows, Y) for rows in (X, moved))
    np.testing.assert_array_equal(first.class_scores(X), second.class_scores(X))


def test_n_neighbors_is_capped_at_the_labeled_row_count():
    model = LabeledOnly(KNeighborsClassifier(10, weights="distance"))
    assert model.fit([[0], [1], [4], [5]], [0, -1, -1, 1]).transduction_.tolist() == [0, 0, 1, 1]


def test_svm_rbf_equals_svc_with_gamma_relative_to_the_variance():
    peer = SVC(C=10, gamma=0.5 / X[:150].var(axis=0).sum()).fit(X[:150], Y[:150])
    scores = build_method("svm_rbf").fit(X, Y).scores_
    assert np.mean(np.abs(scores - peer.decision_function(X)) < 0.01) > 0.995


def test_scores_are_the_wrapped_classifiers_probabilities():
    forest = RandomForestClassifier(10, random_state=0)
    actual = LabeledOnly(forest).fit(X, Y).class_scores(X)
    np.testing.assert_array_equal(actual, forest.fit(X[:150], Y[:150]).predict_proba(X))


def test_dense_only_classifier_accepts_sparse_input():
    used = X[:150].any(axis=0)
    expected = GaussianNB().fit(X[:150, used], Y[:150]).predict(X[:, used])
    rows = sparse.csr_array(X)
    np.testing.assert_array_equal(LabeledOnly(GaussianNB()).fit(rows, Y).predict(rows), expected)


@pytest.mark.parametrize("name", ["forest", "boosting", "adaboost"])
def test_trees_are_invariant_to_column_scales(name):
    units = np.resize([2.0**-30, 2.0**30], X.shape[1])
    first, second = (build_method(name).fit(rows, Y) for rows in (X, X * units))
    np.testing.assert_array_equal(first.transduction_, second.transduction_)


def test_boosting_learns_from_one_label_per_class():
    rows, y_true = make_blobs(90, 8, centers=3, random_state=0)
    labels = np.full(90, -1)
    labels[np.unique(y_true, return_index=True)[1]] = range(3)
    assert np.mean(build_method("boosting").fit(rows, labels).transduction_ == y_true) > 0.8


def test_trees_are_invariant_to_a_large_offset():
    near, far = (build_method("forest").fit(rows, Y) for rows in (X, X + 2.0**30))
    assert np.mean(near.transduction_ == far.transduction_) > 0.97
