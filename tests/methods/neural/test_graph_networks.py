"""GCN, APPNP and SGCPaper: early stopping, feature scaling and the published accuracy."""

import numpy as np
import pytest
from scipy import sparse
from scipy.special import softmax
from sklearn.datasets import make_blobs

from ssl_bench import APPNP, GCN, SGCPaper

pytestmark = pytest.mark.filterwarnings("ignore::ssl_bench.methods.class_sizes.ClassSizeWarning")


def make_problem():
    """Return X, y and y_validation of classes that overlap enough for a network to overfit."""
    X, y_true = make_blobs(150, 40, centers=3, cluster_std=30, random_state=0)
    part = np.arange(150) // 30
    return X, np.where(part == 0, y_true, -1), np.where(part == 1, y_true, -1)


@pytest.mark.parametrize("method", [GCN, APPNP])
def test_early_stopping_keeps_the_weights_of_the_best_epoch(method):
    X, y, y_validation = make_problem()
    model = method(max_iter=500, n_iter_no_change=7).fit(X, y, y_validation=y_validation)
    assert len(model.objective_history_) == model.n_iter_ < 500
    # Equality also shows that the validation labels affect no gradient.
    expected = method(max_iter=model.n_iter_ - 7).fit(X, y).scores_
    np.testing.assert_array_equal(model.scores_, expected)


def test_probabilities_are_the_softmax_of_the_logits():
    X, y, _ = make_problem()
    model = GCN(max_iter=20).fit(X, y)
    expected = softmax(model.scores_[y < 0], axis=1)
    np.testing.assert_allclose(model.label_distributions_[y < 0], expected)


def test_random_state_decides_the_result():
    X, y, _ = make_problem()
    first, repeated, other = (GCN(max_iter=5, random_state=s).fit(X, y).scores_ for s in (1, 1, 2))
    assert np.array_equal(first, repeated) and not np.allclose(first, other)


def test_document_length_does_not_affect_a_bag_of_words():
    X = sparse.random_array((60, 200), density=0.05, format="csr", rng=0)
    y, graph = np.resize([0, 1, -1], 60), sparse.eye_array(60, k=3) + sparse.eye_array(60, k=-3)
    lengthened = X.toarray() * np.arange(1, 61)[:, None]
    scores = [SGCPaper().fit(features, y, graph=graph).scores_ for features in (X, lengthened)]
    np.testing.assert_allclose(*scores, atol=1e-4)


@pytest.mark.parametrize(("method", "published_accuracy"), [(GCN, 0.815), (SGCPaper, 0.810)])
def test_cora_accuracy_is_within_one_point_of_the_article(method, published_accuracy, real_dataset):
    dataset = real_dataset("planetoid_cora")
    split, (y, y_validation) = dataset.official[0], np.full((2, len(dataset.y)), -1)
    y[split.labeled] = dataset.y[split.labeled]
    y_validation[split.validation] = dataset.y[split.validation]
    options = {"y_validation": y_validation} if method is GCN else {}
    models = (method(random_state=s).fit(dataset.X, y, dataset.graph, **options) for s in range(5))
    accuracy = np.mean([(model.transduction_ == dataset.y)[split.test] for model in models])
    assert accuracy == pytest.approx(published_accuracy, abs=0.01)
