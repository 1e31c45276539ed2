import numpy as np
import pytest
from scipy.stats import multivariate_normal
from sklearn.datasets import load_wine

from ssl_bench import GaussianEM


def run_reference_em(X, y, n_steps):
    """The same model on the original columns, with SciPy's densities."""
    d, labeled = X.shape[1], y >= 0
    responsibilities, floor = (
        np.eye(y.max() + 1)[y] * labeled[:, None],
        max(0.02, d / (d + labeled.sum())),
    )
    for _ in range(n_steps + 1):
        sizes = responsibilities.sum(axis=0)
        covariances = [np.cov(X.T, aweights=weights, ddof=0) for weights in responsibilities.T]
        pooled, densities = np.average(covariances, axis=0, weights=sizes), []
        for weights, size, covariance in zip(responsibilities.T, sizes, covariances, strict=True):
            shrunk = (size * covariance + d * pooled) / (size + d)
            shrunk += floor * X.var(axis=0).mean() * np.eye(d)
            densities.append(size * multivariate_normal(weights @ X / size, shrunk).pdf(X))
        posterior, floor = np.transpose(densities / np.sum(densities, axis=0)), 0.02
        responsibilities = np.where(labeled[:, None], responsibilities, posterior)
    return posterior


@pytest.mark.parametrize("n_steps", [0, 10])
def test_posteriors_equal_the_reference_em(n_steps):
    y_true = np.arange(200) % 3
    noise = np.random.default_rng(0).uniform(-1.7, 1.7, (200, 4))
    X = 3 * np.eye(3, 4)[y_true] + noise
    y = np.where(np.arange(200) < 15, y_true, -1)
    actual = np.exp(GaussianEM(n_steps=n_steps).fit(X, y).scores_)
    np.testing.assert_allclose(actual, run_reference_em(X, y, n_steps), atol=2e-3)


def test_classes_that_differ_only_in_variance_are_separated():
    y_true = (np.arange(600) % 3 == 0).astype(int)
    X = np.random.default_rng(0).normal(size=(600, 10)) * (1 + 2 * y_true[:, None])
    model = GaussianEM().fit(X, np.where(np.arange(600) < 20, y_true, -1))
    assert np.mean(model.transduction_ == y_true) > 0.97
    assert model.priors_[1] == pytest.approx(1 / 3, abs=0.02)
    assert (np.diff(model.objective_history_) < 1e-3).all()


def test_columns_in_different_units_are_standardized():
    X, y_true = load_wine(return_X_y=True)
    model = GaussianEM().fit(X, np.where(np.arange(len(X)) % 10, -1, y_true))
    assert np.mean(model.transduction_ == y_true) > 0.93


def test_a_small_class_far_from_the_rest_is_still_found():
    y_true = np.repeat([0, 1, 2], [140, 140, 20])
    X = np.random.default_rng(0).normal(size=(300, 3)) + np.array([0, 6, 60])[y_true, None]
    model = GaussianEM().fit(X, np.where(np.arange(300) % 10, -1, y_true))
    np.testing.assert_array_equal(model.transduction_, y_true)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_early_stopping_prevents_the_collapse_of_plain_em():
    # The dominant clusters are those of binary columns that are independent of the class.
    rng, y_true = np.random.default_rng(0), (np.arange(1000) % 8 == 0).astype(int)
    X = np.column_stack([rng.normal(y_true, 0.6) / 2, rng.random((1000, 6)) < 0.2])
    y = np.where(np.arange(1000) < 48, y_true, -1)
    reference = run_reference_em(X, y, 30).argmax(axis=1)
    plain = GaussianEM(n_steps=30, early_stopping=False).fit(X, y)
    assert np.mean(reference == y_true) < 0.6
    assert np.mean(plain.scores_.argmax(axis=1) == reference) > 0.97
    assert np.mean(GaussianEM(n_steps=30).fit(X, y).transduction_ == y_true) > 0.78
