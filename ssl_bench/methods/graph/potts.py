"""The Mumford-Shah-Potts model, in its total-variation relaxation."""

from typing import ClassVar

import numpy as np
from scipy import sparse

from ssl_bench.methods.graph.total_variation_base import TotalVariationClassifier
from ssl_bench.solvers.outliers import compute_inlier_mask
from ssl_bench.utils.arrays import UNLABELED, Array, Matrix, encode_one_hot
from ssl_bench.utils.validation import Constraints, InputError, Interval

_MAX_RELATIVE_COST = 1000  # already decides a row's class; an outlier's cost would overflow float32
_MAX_COLLAPSED_OVERLAP = 0.75  # as in ClassPriorMismatchWarning; few labels alone can give 0.85


class Potts(TotalVariationClassifier):
    """The Mumford-Shah-Potts model, after Bresson, Tai, Chan and Szlam (2014).

    Minimizes ``sum_{i<j} A_ij |f_i - f_j|_1 + w sum_ik f_ik |x_i - m_k|^2`` over probability
    vectors, with labeled rows fixed. The definition is recalled, not checked against the article.
    It departs from that model by fixing each ``m_k`` at the mean of the labeled rows of class k,
    which makes the problem convex.

    The first term alone is a minimum cut, which with few labels or a dense graph isolates the
    labeled rows. The data term prevents that, but is harmful where classes are not compact.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Parameters
    ----------
    n_neighbors : int, default=3
        Number of neighbors in the k-NN graph. On a denser graph, the minimum cut more often
        isolates the labeled rows.
    affinity : {"knn", "precomputed"}, default="knn"
        With "precomputed", X is the (n_samples, n_samples) affinity matrix.
    tol : float, default=1e-3
        Tolerance on the duality gap, relative to the objective.
    max_iter : int, default=5000
        Maximum number of iterations.
    data_weight : float or "auto", default="auto"
        Weight of the data term. At 1, the mean gap between a row's two lowest costs equals the mean
        degree. "auto" is 1 if the labels suggest that the nearest class mean is more accurate than
        the minimum cut, and otherwise 0. Without features it is 0.

    Attributes
    ----------
    data_weight_ : float
        The value of ``data_weight`` that was used.
    energy_ : float
        The final value of the objective.
    objective_history_ : ndarray
        The objective after every tenth iteration.
    n_unreached_ : int
        Number of rows without a path to a label. They get the nearest labeled row's class.

    Examples
    --------
    >>> X = [[0.0], [0.1], [0.2], [0.8], [0.9], [1.0]]
    >>> Potts().fit(X, [0, -1, -1, -1, -1, 1]).transduction_.tolist()
    [0, 0, 0, 1, 1, 1]
    """

    data_weight_: float

    limits: ClassVar[Constraints] = {
        **TotalVariationClassifier.limits,
        "data_weight": Interval(0, 1e6, "[]", special_values=("auto",)),
    }
    norm: ClassVar[int] = 1

    def __init__(
        self,
        n_neighbors: int = 3,
        affinity: str = "knn",
        tol: float = 1e-3,
        max_iter: int = 5000,
        data_weight: float | str = "auto",
    ) -> None:
        super().__init__(n_neighbors, affinity, tol, max_iter)
        self.data_weight = data_weight

    def _propagate_labels(self, graph: sparse.csr_array, labels: Array, rows: Array) -> Array:
        self.data_weight_ = 0.0
        if self.X_ is None and self.data_weight not in (0, "auto"):
            raise InputError(f"data_weight={self.data_weight} needs features. Use data_weight=0.")
        if self.X_ is None or self.data_weight == 0:
            return self._minimize_objective(graph, labels)
        costs, nearest_mean_accuracy = _compute_class_costs(self.X_[rows], labels)
        if self.data_weight == "auto":
            scores = self._minimize_objective(graph, labels)
            if _estimate_cut_accuracy(graph, labels, scores) >= nearest_mean_accuracy:
                return scores
        self.data_weight_ = 1.0 if self.data_weight == "auto" else float(self.data_weight)
        mean_degree = graph.sum() / len(labels)
        return self._minimize_objective(graph, labels, self.data_weight_ * mean_degree * costs)


def _compute_class_costs(X: Matrix, labels: Array) -> tuple[Array, float]:
    """Return the (n_rows, n_classes) data costs, and the nearest mean's leave-one-out accuracy.

    A cost is the squared distance to a class mean, minus the row's smallest, in units of the mean
    second-smallest cost. Labeled rows are fixed, so their costs are 0.
    """
    is_inlier, is_labeled = compute_inlier_mask(X, labels), labels != UNLABELED
    X_labeled, y = X[is_labeled & is_inlier].astype(np.float64), labels[is_labeled & is_inlier]
    counts = np.bincount(y)
    means = X_labeled.T @ encode_one_hot(y, len(counts)) / counts  # (n_features, n_classes)
    center = means.mean(axis=1)  # subtracted, as an offset would cancel the digits of the costs
    directions = means - center[:, None]
    costs = np.sum(directions**2, axis=0) - 2 * (X @ directions - center @ directions)
    squared_norms = (X_labeled * X_labeled).sum(axis=1) - 2 * X_labeled @ center + center @ center
    squares = costs[is_labeled & is_inlier] + squared_norms[:, None]
    # Leaving a row out of a class of n rows multiplies its distance to the mean by n / (n - 1).
    squares[np.arange(len(y)), y] *= np.square(counts / np.maximum(counts - 1, 1))[y]
    costs -= costs.min(axis=1, keepdims=True)
    costs[is_labeled] = 0
    gaps = np.partition(costs[is_inlier & ~is_labeled], 1, axis=1)[:, 1]
    costs = np.minimum(costs / (gaps.mean() if gaps.any() else 1), _MAX_RELATIVE_COST)
    return costs, float(np.mean(squares.argmin(axis=1) == y))


def _estimate_cut_accuracy(graph: sparse.csr_array, labels: Array, scores: Array) -> float:
    """Return the accuracy of classifying each labeled row by its neighbors' predicted classes.

    That is optimistic, as the row influences its neighbors. For a collapsed cut it is therefore
    capped at the overlap of the predicted and the labeled class frequencies.
    """
    is_labeled = labels != UNLABELED
    predictions = encode_one_hot(scores.argmax(axis=1), scores.shape[1])
    votes = graph[is_labeled] @ predictions
    vote_accuracy = np.mean(votes.argmax(axis=1) == labels[is_labeled])
    overlap = np.minimum(predictions.mean(axis=0), predictions[is_labeled].mean(axis=0)).sum()
    return float(min(vote_accuracy, overlap) if overlap < _MAX_COLLAPSED_OVERLAP else vote_accuracy)
