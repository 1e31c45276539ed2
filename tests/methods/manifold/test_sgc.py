"""Simple graph convolution against dense matrix powers."""

import numpy as np
import pytest
from scipy import sparse
from sklearn.datasets import make_blobs

from ssl_bench import SGC
from ssl_bench.utils.sklearn_compat import make_logistic_regression


@pytest.mark.parametrize("container", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize(
    ("n_columns", "n_classes", "keep"), [(5, 3, 0.1), (70, 2, 0), (70, 3, 0.3)]
)
def test_scores_equal_logistic_regression_on_dense_matrix_powers(
    container, n_columns, n_classes, keep
):
    X, y = make_blobs(120, n_columns, centers=n_classes, cluster_std=9, random_state=0)
    y[40:] = -1
    A = np.triu(np.random.default_rng(0).random((120, 120)) < 0.02, 1) * 1.0
    adjacency = A + A.T + np.eye(120)
    S = (1 - keep) * adjacency / np.sqrt(np.outer(adjacency.sum(axis=1), adjacency.sum(axis=1)))
    powers = [np.linalg.matrix_power(S, n) for n in range(5)]
    H = (powers[4] + keep * sum(powers[:4])) @ (X - X.mean(axis=0))
    H /= np.sqrt(H[:40].var(axis=0).sum())
    expected = make_logistic_regression(3.0).fit(H[:40], y[:40]).decision_function(H)
    scores = SGC(n_steps=4, keep=keep, C=3.0).fit(container(X), y, graph=1e-9 * (A + A.T)).scores_
    decision = scores[:, 1] - scores[:, 0] if n_classes == 2 else scores
    np.testing.assert_allclose(decision, expected, atol=1e-6)


def test_with_no_smoothing_new_rows_score_as_training_rows_do():
    X, y = make_blobs(60, 4, random_state=0)
    model = SGC(n_steps=0).fit(X, y)
    np.testing.assert_allclose(model.class_scores(X), model.scores_)


def test_oversized_labeled_matrix_is_rejected():
    with pytest.raises(ValueError, match="Reduce the columns"):
        SGC().fit(sparse.eye_array(2000, 100_000), np.arange(2000) % 2)
