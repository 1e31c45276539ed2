import numpy as np
import pytest
from scipy import sparse

from ssl_bench.preprocessing import steps
from ssl_bench.utils.arrays import to_dense


@pytest.mark.parametrize("transformer", [steps.make_tfidf(), steps.make_tfidf_svd(5)])
def test_tfidf_rows_have_unit_norm_except_empty_documents(transformer):
    counts = np.random.default_rng(0).poisson(1.0, (30, 20))
    counts[3] = 0
    X = to_dense(transformer.fit_transform(sparse.csr_array(counts)))
    np.testing.assert_allclose(np.linalg.norm(X, axis=1), np.arange(30) != 3)


def test_standardizer_preserves_sparsity():
    X = sparse.random_array((50, 8), density=0.3, format="csr", rng=0)
    scaled = steps.make_standardizer().fit_transform(X)
    assert scaled.nnz == X.nnz
    np.testing.assert_allclose(scaled.toarray().std(axis=0), 1)


def test_histogram_equalizer_is_invariant_to_monotonic_brightness_changes():
    images = np.array([[0.0, 9, 4, 4], [7, 1, 2, 3]])
    ranks = np.array([[1, 4, 2.5, 2.5], [4, 1, 2, 3]])
    expected = ranks / np.linalg.norm(ranks, axis=1, keepdims=True)
    for X in (images, 3 * np.sqrt(images) + 1):
        np.testing.assert_allclose(steps.make_histogram_equalizer().fit_transform(X), expected)


@pytest.mark.parametrize("container", [np.array, sparse.csr_array])
def test_global_scaler_divides_by_the_training_maximum(container):
    scaler = steps.GlobalMaxAbsScaler().fit(container([[0.0, 200], [50, 0]]))
    scaled = scaler.transform(container([[100.0, 400]]))
    assert to_dense(scaled).tolist() == [[0.5, 2]]
    assert sparse.issparse(scaled) == (container is sparse.csr_array)
    assert steps.GlobalMaxAbsScaler().fit(container([[0.0, 0]])).scale_ == 1
