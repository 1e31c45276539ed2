import numpy as np
from scipy import sparse
from sklearn.datasets import make_blobs
from sklearn.semi_supervised import LabelSpreading

from ssl_bench.methods.self_labeling.sklearn_wrappers import RangeScaler, ShuffledLabelSpreading


def test_label_spreading_equals_scikit_learn_without_ties():
    X, y = make_blobs(90, 3, cluster_std=5, random_state=0)
    y[20:] = -1
    actual, expected = (cls("knn").fit(X, y) for cls in (ShuffledLabelSpreading, LabelSpreading))
    np.testing.assert_allclose(actual.label_distributions_, expected.label_distributions_)
    np.testing.assert_array_equal(actual.transduction_, expected.transduction_)
    np.testing.assert_allclose(actual.predict_proba(X + 1), expected.predict_proba(X + 1))


def test_range_scaler_removes_only_offsets():
    X = np.array([[-2.0, 1000, -7, 5], [4, 1002, -3, 5]])
    scaled = RangeScaler().fit_transform(X)
    assert scaled.tolist() == [[-0.5, 0, -1, 0], [1, 1, 0, 0]]
    unshifted = RangeScaler().fit_transform(sparse.csr_array(X)).toarray()
    np.testing.assert_allclose(np.diff(unshifted, axis=0), np.diff(scaled, axis=0))
