"""Base classes of the graph methods: the source of the graph, and unreachable rows."""

import warnings
from abc import abstractmethod
from typing import Any, ClassVar, Self

import numpy as np
from scipy import sparse
from sklearn.utils import Tags

from ssl_bench.methods.base import SemiSupervisedClassifier
from ssl_bench.solvers.graph.construction import (
    build_knn_graph,
    compute_nearest_label_scores,
    compute_reachable_mask,
    extract_subgraph,
    reorder_for_locality,
    validate_graph,
)
from ssl_bench.solvers.neighbors.search import interpolate_neighbor_scores
from ssl_bench.utils.arrays import UNLABELED, Array, Matrix, to_dense
from ssl_bench.utils.validation import Constraints, Interval, Options

# A fit with a larger value would not finish in practice. Ranking neighbors is quadratic in k.
NEIGHBOR_COUNT = Interval(1, 1000, "[]", integer=True)
STEP_COUNT = Interval(0, 1000, "[]", integer=True)
ITERATION_COUNT = Interval(1, 100_000, "[]", integer=True)


class GraphClassifier(SemiSupervisedClassifier):
    """A classifier that uses the k-NN graph of the rows, or a graph passed to ``fit``."""

    n_neighbors: int

    def fit(self, X: Any, y: Any, graph: Any = None, *, groups: Any = None) -> Self:
        """Fit to labeled and unlabeled rows together.

        Parameters
        ----------
        X : {array-like, sparse matrix} of shape (n_samples, n_features)
            All training rows.
        y : array-like of shape (n_samples,)
            Their labels. -1, None or NaN marks an unlabeled row.
        graph : {array-like, sparse matrix} of shape (n_samples, n_samples), default=None
            Symmetric, non-negative affinities between the rows, which replace the k-NN graph.
        groups : array-like of shape (n_samples,), default=None
            The entity, such as a patient, of each row. Internal validation holds out whole groups.

        Returns
        -------
        self
            The fitted estimator.
        """
        return self._run_fit(X, y, groups, graph=graph)

    @abstractmethod
    def _fit(self, X: Matrix, labels: Array, graph: Any = None) -> Array:
        """As in the base class. ``graph`` is the unvalidated argument of ``fit``."""

    def _build_graph(self, X: Matrix, graph: Any) -> sparse.csr_array:
        if graph is None:
            return build_knn_graph(X, self.n_neighbors)
        return validate_graph(graph, X.shape[0])


class GraphPropagation(GraphClassifier):
    """A transductive method, which propagates labels over the graph in ``_propagate_labels``.

    A new row's scores are the mean of its nearest training rows', weighted by inverse squared
    distance. With ``affinity="precomputed"``, X holds affinities to the training rows instead.

    Attributes
    ----------
    n_unreached_ : int
        Number of rows without a path to a label. They get the nearest labeled row's class, or
        without features the most frequent label.
    """

    n_unreached_: int
    class_prior_: Array
    X_: Matrix | None

    limits: ClassVar[Constraints] = {
        "n_neighbors": NEIGHBOR_COUNT,
        "affinity": Options("knn", "precomputed"),
    }
    transductive: ClassVar[bool] = True
    requires_features: ClassVar[bool] = False

    def __init__(self, n_neighbors: int = 10, affinity: str = "knn") -> None:
        self.n_neighbors = n_neighbors
        self.affinity = affinity

    @abstractmethod
    def _propagate_labels(self, graph: sparse.csr_array, labels: Array, rows: Array) -> Array:
        """Return the scores of the nodes of ``graph``, whose every component contains a label.

        ``labels`` has the nodes' labels, and ``rows`` their row indices in ``X_``.
        """

    def _fit(self, X: Matrix, labels: Array, graph: Any = None) -> Array:
        is_precomputed = self.affinity == "precomputed"
        affinity = self._build_graph(X, X if is_precomputed else graph)
        self.X_ = None if is_precomputed or not X.shape[1] else X.copy()
        label_counts = np.bincount(labels[labels != UNLABELED])
        self.class_prior_ = label_counts / label_counts.sum()
        affinity, order = reorder_for_locality(affinity)
        is_reachable = compute_reachable_mask(affinity, labels[order])
        self.n_unreached_ = int(np.sum(~is_reachable))
        scores = np.tile(self.class_prior_, (len(labels), 1))
        subgraph = extract_subgraph(affinity, is_reachable)
        rows = order[is_reachable]
        scores[rows] = self._propagate_labels(subgraph, labels[rows], rows)
        if self.n_unreached_ and self.X_ is None:
            warnings.warn(
                f"{self.n_unreached_} rows have no path to a labeled row, and were assigned the "
                "most frequent label.",
                stacklevel=5,
            )
        elif self.n_unreached_:
            unreachable = order[~is_reachable]
            scores[unreachable] = compute_nearest_label_scores(X, labels, X[unreachable])
        return scores

    def _scores(self, X: Matrix) -> Array:
        if self.X_ is None:
            totals = np.asarray(X.sum(axis=1))[:, None]
            prior = np.tile(self.class_prior_, (X.shape[0], 1))
            return np.divide(to_dense(X @ self.scores_), totals, out=prior, where=totals > 0)
        return interpolate_neighbor_scores(self.X_, self.scores_, self.n_neighbors, X)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.pairwise = tags.input_tags.positive_only = self.affinity == "precomputed"
        return tags
