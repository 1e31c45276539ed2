"""Anchor graph regularization."""

from typing import ClassVar

import numpy as np

from ssl_bench.methods.base import SemiSupervisedClassifier
from ssl_bench.solvers.graph.anchors import (
    compute_anchor_weights,
    fit_kmeans_centers,
    solve_anchor_scores,
)
from ssl_bench.solvers.graph.construction import (
    compute_nearest_label_scores,
    compute_reachable_mask,
)
from ssl_bench.solvers.neighbors.search import Neighbors, find_neighbors
from ssl_bench.utils.arrays import UNLABELED, Array, Matrix, compute_row_ids
from ssl_bench.utils.validation import POSITIVE, Constraints, Interval

_AUTO_MAX_ANCHORS = 1000  # as in the article; the solve is cubic in the anchors
_AUTO_ROWS_PER_ANCHOR = 2  # keeps several anchors per class on small data with many classes


class AnchorGraph(SemiSupervisedClassifier):
    """Anchor graph regularization (Liu, He and Chang, 2010).

    With ``Z`` the rows' weights on their nearest anchors, minimizes ``|Z_l a - Y_l|^2 +
    gamma tr(a' Z' L Z a)`` and equalizes the classes' total scores. All rows share one kernel
    width, as in the authors' code. Time and memory are linear in the rows.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Parameters
    ----------
    n_anchors : int or "auto", default="auto"
        Number of k-means centers, at most 5,000. "auto" is half the rows, up to 1,000.
    n_nearest : int, default=3
        Number of nearest anchors that represent each row.
    gamma : float, default=0.01
        Weight of the graph term.
    random_state : int or None, default=0
        Seed of k-means.

    Attributes
    ----------
    anchors_ : {ndarray, sparse matrix} of shape (n_anchors, n_features)
        The k-means centers.
    anchor_scores_ : ndarray of shape (n_anchors, n_classes)
        The class scores of each anchor.
    width_ : float
        The width of the Gaussian weights.
    n_unreached_ : int
        Number of rows without a path to a label. They get the nearest labeled row's class.

    Examples
    --------
    >>> X = [[0.0], [0.1], [0.2], [0.8], [0.9], [1.0]]
    >>> AnchorGraph().fit(X, [0, -1, -1, -1, -1, 1]).predict([[0.15], [0.85]]).tolist()
    [0, 1]
    """

    anchors_: Matrix
    anchor_scores_: Array
    width_: float
    n_unreached_: int

    limits: ClassVar[Constraints] = {
        "n_anchors": Interval(1, 5000, "[]", integer=True, special_values=("auto",)),
        "n_nearest": Interval(1, 100, "[]", integer=True),
        "gamma": POSITIVE,
    }

    def __init__(
        self,
        n_anchors: int | str = "auto",
        n_nearest: int = 3,
        gamma: float = 0.01,
        random_state: int | None = 0,
    ) -> None:
        self.n_anchors = n_anchors
        self.n_nearest = n_nearest
        self.gamma = gamma
        self.random_state = random_state

    def _fit(self, X: Matrix, labels: Array) -> Array:
        n_rows, n_classes = len(labels), len(self.classes_)
        auto_count = max(n_classes, min(_AUTO_MAX_ANCHORS, n_rows // _AUTO_ROWS_PER_ANCHOR))
        n_anchors = auto_count if self.n_anchors == "auto" else int(self.n_anchors)
        # Duplicates would take several initial centers, and could leave other rows without one.
        distinct_indices = np.unique(compute_row_ids(X), return_index=True)[1]
        distinct_rows = X if len(distinct_indices) == n_rows else X[distinct_indices]
        self.anchors_ = fit_kmeans_centers(distinct_rows, n_anchors, self.random_state)
        nearest = self._find_nearest_anchors(X)
        self.width_ = float(nearest.distances[:, -1].mean()) or 1.0
        Z = compute_anchor_weights(nearest, self.anchors_.shape[0], self.width_)
        self.anchor_scores_ = solve_anchor_scores(Z, labels, n_classes, self.gamma)
        anchor_labels = np.where(Z.T @ (labels != UNLABELED) > 0, 0, UNLABELED)
        is_unreachable_anchor = ~compute_reachable_mask((Z.T @ Z).tocsr(), anchor_labels)
        is_unreachable = Z @ is_unreachable_anchor > 0
        self.n_unreached_ = int(is_unreachable.sum())
        scores = Z @ self.anchor_scores_
        if is_unreachable_anchor.any():
            self.anchor_scores_[is_unreachable_anchor] = compute_nearest_label_scores(
                X, labels, self.anchors_[is_unreachable_anchor]
            )
        if is_unreachable.any():
            scores[is_unreachable] = compute_nearest_label_scores(X, labels, X[is_unreachable])
        return scores

    def _find_nearest_anchors(self, X: Matrix) -> Neighbors:
        return find_neighbors(self.anchors_, min(self.n_nearest, self.anchors_.shape[0]), X)

    def _scores(self, X: Matrix) -> Array:
        nearest, n_anchors = self._find_nearest_anchors(X), self.anchors_.shape[0]
        return compute_anchor_weights(nearest, n_anchors, self.width_) @ self.anchor_scores_
