import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse
from sklearn.datasets import make_blobs

from ssl_bench.config.instantiate import build_method
from ssl_bench.solvers.outliers import (
    compute_clipping_factors,
    compute_inlier_mask,
    compute_inlier_variance,
)

METHODS = ["asl", "capped_l2p", "aee", "tsvm", "svm", "svm_rbf", "ridge"]


def make_rare_class(shifted_fraction=0.85, class_fraction=0.05, n_labeled=300, seed=0):
    """Class 1 differs from class 0 only in that some of its rows have an extreme first column."""
    rng = np.random.default_rng(seed)
    X, y_true = rng.normal(size=(3000, 5)), (rng.random(3000) < class_fraction).astype(int)
    is_shifted = (y_true == 1) & (rng.random(3000) < shifted_fraction)
    X[is_shifted, 0] += 50
    return X, np.where(np.arange(3000) < n_labeled, y_true, -1), y_true, is_shifted


@pytest.mark.parametrize("name", METHODS)
@pytest.mark.parametrize("row", [0, 50])
def test_one_sentinel_cell_does_not_change_the_predictions(name, row):
    X, y_true = make_blobs(90, centers=[[0, 0], [9, 0], [0, 9]], random_state=0)
    corrupted = X.copy()
    corrupted[row, 0] = 1e6
    model = build_method(name).fit(corrupted, np.where(np.arange(90) < 12, y_true, -1))
    np.testing.assert_array_equal(model.predict(X), y_true)


@pytest.mark.parametrize("name", METHODS)
def test_a_class_whose_signal_is_an_extreme_value_is_learned_despite_a_sentinel(name):
    X, y, y_true, is_shifted = make_rare_class()
    X[np.flatnonzero(y == 0)[0], 1] = -99999
    predicted = build_method(name).fit(X, y).transduction_
    assert predicted[is_shifted].all()
    assert predicted[y_true == 0].mean() < 0.02


@pytest.mark.parametrize(
    "options",
    [
        {"shifted_fraction": 0.3},
        {"n_labeled": 60},
        {"class_fraction": 0.4, "shifted_fraction": 0.1},
    ],
)
def test_extreme_rows_that_are_concentrated_in_a_class_are_inliers(options):
    X, y, _, is_shifted = make_rare_class(**options)
    assert not compute_inlier_mask(X)[is_shifted].any()
    assert compute_inlier_mask(X, y).all()


@pytest.mark.parametrize("seed", range(5))
def test_a_sentinel_that_is_independent_of_the_class_stays_an_outlier(seed):
    X, y, _, _ = make_rare_class(shifted_fraction=0, class_fraction=0.3, seed=seed)
    X[::40, 2] = -999
    np.testing.assert_array_equal(compute_inlier_mask(X, y), X[:, 2] != -999)


def test_outlier_is_kept_if_it_is_the_only_label_of_its_class():
    X, labels = np.arange(40.0)[:, None], np.array([0, 1, 2, 1] + [-1] * 36)
    X[2:5] = 1e6
    assert np.flatnonzero(~compute_inlier_mask(X, labels)).tolist() == [3, 4]


@pytest.mark.parametrize("container", [np.asarray, sparse.csr_array])
def test_outliers_of_any_magnitude_are_excluded_from_the_variance(container):
    X = np.random.default_rng(0).normal(size=(100, 4))
    assert compute_inlier_mask(container(X)).all()
    X[[3, 50, 70], 1] = 1e3, -1e6, 1e15
    assert np.flatnonzero(~compute_inlier_mask(container(X))).tolist() == [3, 50, 70]
    inliers = np.delete(X, [3, 50, 70], axis=0)
    assert compute_inlier_variance(container(X)) == pytest.approx(inliers.var(axis=0).sum())
    factors = compute_clipping_factors(container(X), inliers.mean(axis=0))
    assert np.flatnonzero(factors < 1).tolist() == [3, 50, 70]
    assert np.abs(X * factors[:, None]).max() < 40


def test_rows_that_differ_from_a_constant_are_inliers():
    X = np.zeros((100, 2))
    X[:3] = 5
    assert compute_inlier_mask(X).all()


@given(st.integers(0, 1000))
def test_row_order_offset_and_unit_do_not_change_the_mask(seed):
    rng = np.random.default_rng(seed)
    X, labels, order = rng.standard_cauchy((80, 3)), rng.integers(-1, 3, 80), rng.permutation(80)
    expected = compute_inlier_mask(X, labels)[order]
    np.testing.assert_array_equal(compute_inlier_mask(7 * X[order] + 1000, labels[order]), expected)
