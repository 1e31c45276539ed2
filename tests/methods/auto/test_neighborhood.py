import numpy as np
from scipy import sparse

from ssl_bench.methods.auto.candidates.neighborhood import _aggregate_labels


def test_label_features_equal_the_walk_sums_without_the_rows_own_label():
    rng = np.random.default_rng(0)
    weights = np.triu(rng.random((30, 30)) * (rng.random((30, 30)) < 0.3), 1)
    weights += weights.T
    labels = np.where(np.arange(30) < 18, np.arange(30) % 3, -1)
    targets = (np.eye(3)[labels] - 1 / 3) * (labels >= 0)[:, None]
    one_hop = weights / weights.sum(axis=1, keepdims=True)
    two_hops = (one_hop @ one_hop) * (1 - np.eye(30))
    expected = np.hstack([weights @ targets, one_hop @ targets, two_hops @ targets])
    actual = _aggregate_labels(sparse.csr_array(weights), labels)
    np.testing.assert_allclose(actual, expected, atol=1e-12)
