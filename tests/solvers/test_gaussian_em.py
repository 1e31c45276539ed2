import numpy as np
from sklearn.datasets import make_blobs
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from ssl_bench.solvers.gaussian_em import fit_tied_gaussian_mixture


def test_fully_labeled_tied_mixture_equals_shrinkage_lda():
    X, y = make_blobs(300, 4, centers=3, cluster_std=5, random_state=0)
    within = np.cov((X - np.array([X[y == k].mean(axis=0) for k in range(3)])[y]).T, bias=True)
    X = X / np.sqrt(within.diagonal())
    peer = LinearDiscriminantAnalysis("lsqr", shrinkage=0.5).fit(X, y)
    np.testing.assert_allclose(2 * fit_tied_gaussian_mixture(X, y).coef, peer.coef_.T, rtol=1e-6)


def test_unlabeled_rows_improve_on_a_few_labels():
    X, y_true = make_blobs(900, centers=3 * np.eye(3, 20), random_state=0)
    labels = np.where(np.arange(900) < 12, y_true, -1)
    before, after = (
        fit_tied_gaussian_mixture(X, labels, n)(X).argmax(axis=1) == y_true for n in (0, 4)
    )
    assert after.mean() > before.mean() + 0.03
