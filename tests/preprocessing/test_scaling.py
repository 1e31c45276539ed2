import numpy as np
import pytest
from scipy import sparse
from sklearn.datasets import load_digits, load_wine
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_estimator

from ssl_bench.preprocessing.scaling import ColumnScaler

NORMAL = np.random.default_rng(0).normal(size=(300, 4))


def test_passes_scikit_learn_estimator_checks():
    check_estimator(ColumnScaler(), on_skip=None)


def test_normal_columns_match_standard_scaler_in_any_unit():
    X = NORMAL * [1, 1e3, 1e-6, 7] + [0, 5, 1, -1e4]
    np.testing.assert_allclose(
        ColumnScaler().fit_transform(X), StandardScaler().fit_transform(X), atol=1e-8
    )


def test_auto_standardizes_measurements_but_not_pixels():
    for labeled in (False, True):
        X, y = load_digits(return_X_y=True)
        np.testing.assert_array_equal(ColumnScaler().fit_transform(X, y if labeled else None), X)
        X, y = load_wine(return_X_y=True)
        assert ColumnScaler().fit(X, y if labeled else None).standardized_


def test_labels_override_the_scale_ratio():
    y = (NORMAL[:, 0] > 0).astype(int)
    assert ColumnScaler().fit(NORMAL * [0.2, 1, 1, 1], y).standardized_
    assert not ColumnScaler().fit(NORMAL * [0.2, 1, 1, 1]).standardized_
    assert not ColumnScaler().fit(NORMAL * [12, 1, 1, 1], y).standardized_


@pytest.mark.parametrize("standardise", [True, "auto"])
@pytest.mark.parametrize("outlier", [99, 9999, -1e6, 1e30])
@pytest.mark.parametrize("seen_in_fit", [True, False])
def test_outlier_cell_is_reported_and_does_not_affect_other_rows(standardise, outlier, seen_in_fit):
    X = NORMAL.copy()
    X[7, 2] = outlier
    scaler = ColumnScaler(standardise).fit(X if seen_in_fit else NORMAL)
    scaled, clean = scaler.transform(X), ColumnScaler(standardise).fit_transform(NORMAL)
    assert np.delete(scaled, 7, 0).std(axis=0) == pytest.approx(clean.std(axis=0), rel=0.1)
    assert 3 < scaled[7, 2] * np.sign(outlier) < 15
    assert [part.tolist() for part in scaler.find_outlier_cells(X)] == [[7], [2]]
    assert X[7, 2] == outlier


@pytest.mark.parametrize(("sign", "offset"), [(1, 0), (-1, 0), (1, 1000)])
def test_heavy_tail_is_log_scaled(sign, offset):
    scaled = ColumnScaler(True).fit_transform(sign * np.exp(2.5 * NORMAL) + offset)
    assert all(sign * np.corrcoef(scaled[:, j], NORMAL[:, j])[0, 1] > 0.94 for j in range(4))


def test_rare_indicator_is_not_magnified():
    assert np.ptp(ColumnScaler(True).fit_transform(7 * np.eye(100, 1))) == pytest.approx(2)


@pytest.mark.parametrize("standardise", [True, False, "auto"])
@pytest.mark.parametrize("width", [6, 600])
def test_sparse_result_equals_dense_result_up_to_centering(standardise, width):
    rng = np.random.default_rng(1)
    X = rng.lognormal(0, 2, (400, width)) * (rng.random((400, width)) < 0.2) * np.arange(width)
    X[3, 1], X[4, 2] = np.nan, 1e12
    scaled = ColumnScaler(standardise).fit_transform(sparse.csr_array(X))
    assert scaled.nnz == np.count_nonzero(X)
    difference = scaled.toarray() - ColumnScaler(standardise).fit_transform(X)
    np.testing.assert_allclose(np.ptp(difference, axis=0), 0, atol=1e-6)


def test_missing_numbers_are_imputed_with_the_mean():
    X = np.array([[1, np.nan], [np.nan, np.nan], [5, np.nan]])
    assert ColumnScaler(False).fit_transform(X).tolist() == [[1, 0], [3, 0], [5, 0]]
    assert ColumnScaler(True).fit_transform(X).tolist() == [[-1, 0], [0, 0], [1, 0]]


def make_rare_class(fraction, seed=0):
    rng = np.random.default_rng(seed)
    return rng.normal(size=(3000, 3)), (np.arange(3000) < 3000 * fraction).astype(int)


@pytest.mark.parametrize(("fraction", "shift"), [(0.05, 50), (0.05, -12), (0.01, 1e4)])
def test_extreme_mode_stays_linear_and_a_sentinel_is_still_clipped(fraction, shift):
    X, y = make_rare_class(fraction)
    X[y == 1, 0] += shift
    expected = StandardScaler().fit_transform(X)
    X[-1, 0] = 1e12
    scaled = ColumnScaler(True).fit_transform(X)
    np.testing.assert_allclose(scaled[:-1], expected[:-1], rtol=0.05, atol=0.02)


@pytest.mark.parametrize("is_signal", [True, False])
def test_constant_extreme_value_is_kept_only_if_labels_tie_it_to_a_class(is_signal):
    X, y = make_rare_class(0.01)
    X[y == 1 if is_signal else slice(40, None, 99), 0] = 999
    y[np.arange(3000) % 5 > 0] = -1
    assert len(ColumnScaler(True).fit(X, y).find_outlier_cells(X)[0]) == (0 if is_signal else 30)


def test_unit_errors_are_clipped_although_they_form_a_cluster():
    X = 170 + 5 * make_rare_class(0)[0]
    X[:30, 0] *= 1000
    assert ColumnScaler(True).fit_transform(X)[30:, 0].std() > 0.8
