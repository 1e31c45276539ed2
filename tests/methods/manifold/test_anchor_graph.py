import numpy as np
import pytest
from scipy.sparse.csgraph import laplacian
from scipy.spatial.distance import cdist
from sklearn.datasets import make_blobs
from sklearn.neighbors import KNeighborsClassifier

from ssl_bench import AnchorGraph


def test_the_scores_minimize_the_objective_on_the_whole_graph():
    X, y = make_blobs(120, 4, centers=3, center_box=(-2, 2), random_state=0)
    y[40:] = -1
    model = AnchorGraph(n_anchors=15, gamma=0.5).fit(X, y)
    distances = cdist(X, model.anchors_)
    third_distances = np.sort(distances)[:, [2]]
    Z = np.exp(-np.square(distances / third_distances.mean())) * (distances <= third_distances)
    Z /= Z.sum(axis=1, keepdims=True)
    system = Z[:40].T @ Z[:40] + 0.5 * Z.T @ laplacian(Z / Z.sum(axis=0) @ Z.T) @ Z
    F = Z @ np.linalg.solve(system, Z[:40].T @ np.eye(3)[y[:40]])
    np.testing.assert_allclose(model.scores_, F / F.clip(0).sum(axis=0), atol=1e-6)


@pytest.mark.parametrize("seed", range(4))
def test_no_class_dominates_the_predictions_with_200_classes(seed):
    X, y_true = make_blobs(3000, 12, centers=200, center_box=(-2.4, 2.4), random_state=seed)
    y = np.where(np.arange(len(X)) < 600, y_true, -1)
    labels = AnchorGraph().fit(X, y).transduction_[600:]
    knn_accuracy = KNeighborsClassifier(1).fit(X[:600], y[:600]).score(X[600:], y_true[600:])
    assert np.bincount(labels).max() < 0.05 * len(labels)
    assert (labels == y_true[600:]).mean() > knn_accuracy - 0.1
