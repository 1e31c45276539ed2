"""AdaBoost against scikit-learn's, and its insensitivity to rounding."""

import math

import numpy as np
import pytest
from scipy import sparse
from sklearn.datasets import load_digits, make_classification
from sklearn.ensemble import AdaBoostClassifier
from sklearn.tree import ExtraTreeClassifier

from ssl_bench.methods.supervised.boosted_trees import BoostedTrees

X, Y_TRUE = load_digits(return_X_y=True)
X, Y_TRUE = X[:600], Y_TRUE[:600]
Y = np.where(np.arange(600) < 100, Y_TRUE, -1)
BASE_LEARNERS = ["extra_tree", "stump"]


@pytest.mark.parametrize("n_classes", [2, 5])
@pytest.mark.parametrize("zero_fraction", [0, 0.5])
def test_stumps_equal_scikit_learn_adaboost(n_classes, zero_fraction):
    rows, y = make_classification(400, 8, n_informative=6, n_classes=n_classes, random_state=0)
    rows[np.random.default_rng(0).random(rows.shape) < zero_fraction] = 0
    expected = AdaBoostClassifier(random_state=0).fit(rows, y)
    model = BoostedTrees(base_learner="stump").fit(rows, y)
    np.testing.assert_allclose(model.ensemble_.tree_weights, expected.estimator_weights_, atol=2e-6)
    np.testing.assert_array_equal(model.predict(rows), expected.predict(rows))


def test_extra_trees_are_as_accurate_as_scikit_learn_adaboost():
    tree = ExtraTreeClassifier(max_depth=16, min_samples_leaf=2)
    peers = [AdaBoostClassifier(tree, random_state=seed) for seed in range(4)]
    expected = np.mean([peer.fit(X[:100], Y[:100]).score(X, Y_TRUE) for peer in peers])
    models = [BoostedTrees(random_state=seed).fit(X, Y) for seed in range(4)]
    assert models[0].n_iter_ == 50
    assert np.mean([model.score(X, Y_TRUE) for model in models]) == pytest.approx(
        expected, abs=0.02
    )


@pytest.mark.parametrize("base_learner", BASE_LEARNERS)
def test_last_bit_of_exp_and_log_changes_no_score(base_learner, monkeypatch):
    expected, rng = (
        BoostedTrees(base_learner=base_learner).fit(X, Y).scores_,
        np.random.default_rng(0),
    )

    def perturb_function(function):
        def call_perturbed(values):
            return function(values) * (1 + rng.integers(-1, 2, np.shape(values)) * 2.0**-52)

        return call_perturbed

    for module in (np, math):
        for name in ("exp", "log"):
            monkeypatch.setattr(module, name, perturb_function(getattr(module, name)))
    scores = BoostedTrees(base_learner=base_learner).fit(X, Y).scores_
    np.testing.assert_array_equal(scores, expected)


@pytest.mark.parametrize("base_learner", BASE_LEARNERS)
def test_rounding_row_order_and_sparsity_change_no_prediction(base_learner):
    model, rng = BoostedTrees(base_learner=base_learner), np.random.default_rng(0)
    expected, order = model.fit(X, Y).transduction_, rng.permutation(len(X))
    for rows in (X * (1 + 1e-15 * rng.normal(size=X.shape)), X / 7, sparse.csr_array(X)):
        np.testing.assert_array_equal(model.fit(rows, Y).transduction_, expected)
    np.testing.assert_array_equal(model.fit(X[order], Y[order]).transduction_, expected[order])


def test_documents_with_disjoint_words_are_fitted():
    rows, y = sparse.vstack([sparse.eye_array(10)] * 2).tocsr(), [0, 1] * 5 + [-1] * 10
    assert BoostedTrees().fit(rows, y).transduction_.tolist() == [0, 1] * 10


@pytest.mark.parametrize("base_learner", BASE_LEARNERS)
@pytest.mark.parametrize("rows", [np.ones((20, 3)), sparse.csr_array((20, 3))])
def test_equal_labeled_rows_are_rejected(base_learner, rows):
    with pytest.raises(ValueError, match="labeled rows are equal"):
        BoostedTrees(base_learner=base_learner).fit(rows, [0, 1] * 5 + [-1] * 10)
