from itertools import combinations

import numpy as np
import pytest
from scipy.optimize import minimize
from sklearn.datasets import make_blobs

from ssl_bench import TSVM
from ssl_bench.solvers.linear.tsvm import solve_tsvm


def compute_objective(theta, X, signs, costs):
    slack = np.maximum(1 - signs * (X @ theta[:-1] + theta[-1]), 0)
    return theta[:-1] @ theta[:-1] / 2 + costs @ slack**2


def fit_reference_svm(X, signs, costs):
    return minimize(compute_objective, np.zeros(X.shape[1] + 1), (X, signs, costs), "BFGS")


def test_zero_unlabeled_weight_gives_one_versus_rest_svms():
    X, y_true = make_blobs(80, 5, centers=3, cluster_std=6, random_state=0)
    y, scale = np.where(np.arange(80) < 40, y_true, -1), X.var(axis=0).sum() ** 0.5
    model = TSVM(C=3, unlabeled_weight=0, tol=1e-12).fit(X, y)
    for label in range(3):
        theta = fit_reference_svm(
            X[:40] / scale, np.where(y[:40] == label, 1, -1), np.full(40, 3.0)
        ).x
        expected = X / scale @ theta[:-1] + theta[-1]
        np.testing.assert_allclose(model.scores_[:, label], expected, atol=1e-3)


@pytest.mark.parametrize("seed", range(3))
def test_objective_equals_the_minimum_over_balanced_labelings(seed):
    X, y_true = make_blobs(10, centers=[[-1, 0], [1, 0]], cluster_std=0.6, random_state=seed)
    X, y = X[np.argsort(y_true)], np.array([0, 0, -1, -1, -1, -1, -1, -1, 1, 1])
    costs, values = np.where(y < 0, 2 * 4 / 6, 2.0), []
    for positives in combinations(range(2, 8), 3):
        signs = np.where((y == 1) | np.isin(np.arange(10), positives), 1, -1)
        values.append(fit_reference_svm(X, signs, costs).fun)
    fit, signs, _, converged, history = solve_tsvm(X, y, 2.0, 1.0, 1e-10, 200)
    assert converged and (signs[y < 0] > 0).sum() == 3
    actual = compute_objective(np.append(fit.coef, fit.intercept), X, signs[:, 0], costs)
    assert actual == pytest.approx(min(values), rel=1e-5)
    assert history[-1] == pytest.approx(actual) and (np.diff(history) <= 1e-12).all()


def test_the_margin_moves_into_the_gap_between_two_bands():
    rng, y_true = np.random.default_rng(0), np.arange(200) % 2
    X = np.column_stack([rng.uniform(-1.5, 1.5, 200), 2 * y_true - 1 + rng.normal(0, 0.1, 200)])
    X[:2, 0], y = (-1, 1), np.where(np.arange(200) < 2, y_true, -1)
    assert np.mean(TSVM(unlabeled_weight=0).fit(X, y).transduction_ == y_true) < 0.9
    np.testing.assert_array_equal(TSVM().fit(X, y).transduction_, y_true)
