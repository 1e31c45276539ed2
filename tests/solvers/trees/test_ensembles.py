import numpy as np
import pytest
from scipy import sparse
from scipy.spatial.distance import cdist
from sklearn.datasets import load_digits
from sklearn.ensemble import ExtraTreesClassifier

from ssl_bench.solvers.trees.binning import FeatureBinner, compute_manhattan_distances
from ssl_bench.solvers.trees.boosting import fit_gradient_boosting
from ssl_bench.solvers.trees.extra_trees import fit_extra_trees


def bin_features(X):
    return FeatureBinner.fit(X)(X)


def test_bins_are_monotonic_and_independent_of_unit_and_container():
    X = np.random.default_rng(0).lognormal(size=(500, 3)).round(1)
    X[0, 0] = 1e30
    bins = bin_features(X)
    assert (np.diff(np.take_along_axis(bins, X.argsort(axis=0), 0).astype(int), axis=0) >= 0).all()
    assert len(np.unique(bins[:, 0])) > 40
    for same in (X * 1000, sparse.csr_array(X)):
        np.testing.assert_array_equal(bin_features(same), bins)


def test_manhattan_distances_equal_scipys():
    bins = np.random.default_rng(0).choice([0, 9, 255], (40, 1500)).astype(np.uint8)
    expected = cdist(bins[:7], bins, "cityblock")
    np.testing.assert_array_equal(compute_manhattan_distances(bins[:7], bins), expected)


def test_extra_trees_vote_as_scikit_learns_do():
    X, y = load_digits(return_X_y=True)
    bins = bin_features(X)
    votes = fit_extra_trees(bins[:300], y[:300], 200, 0)(bins)
    peer = ExtraTreesClassifier(200, random_state=0).fit(bins[:300], y[:300])
    assert np.abs(votes - peer.predict_proba(bins)).mean() < 0.02
    np.testing.assert_allclose(votes[np.arange(300), y[:300]], 1, rtol=1e-4)


def test_boosting_recovers_the_log_odds_of_a_rule():
    rng = np.random.default_rng(0)
    bins = bin_features(X := rng.integers(0, 2, (4000, 3)).astype(float))
    odds = np.where(X[:, 0] != X[:, 1], 1.5, -1.0)
    scores = fit_gradient_boosting(bins, (odds + rng.logistic(size=4000) > 0).astype(int), 0)(bins)
    assert scores[:, 1] - scores[:, 0] == pytest.approx(odds, abs=0.3)
