"""Base classes of the graph neural networks: feature scaling, training and prediction."""

from abc import abstractmethod
from typing import Any, ClassVar, Self

import numpy as np
from scipy import sparse
from scipy.special import softmax
from sklearn.preprocessing import normalize

from ssl_bench.methods.graph.base import ITERATION_COUNT, NEIGHBOR_COUNT, GraphClassifier
from ssl_bench.methods.labels import encode_validation_labels
from ssl_bench.solvers.graph.neural import Layer, train_network
from ssl_bench.solvers.graph.smoothing import normalize_adjacency
from ssl_bench.solvers.neighbors.search import interpolate_neighbor_scores
from ssl_bench.solvers.outliers import compute_clipping_factors, select_inlier_rows
from ssl_bench.utils.arrays import (
    Array,
    Matrix,
    compute_column_means,
    compute_total_variance,
    to_dense,
)
from ssl_bench.utils.validation import Constraints, Interval

# The articles' bags of words have densities of 0.9% (CiteSeer) to 10% (PubMed).
_MAX_BAG_OF_WORDS_DENSITY = 0.15
DROPOUT_RATE = Interval(0, 1, "[)")


class GraphNetwork(GraphClassifier):
    """A network of the layers from ``_make_layers``, trained by full-batch Adam.

    ``scores_`` holds logits, and probabilities are their softmax. A new row has no edges, so it
    gets the mean logits of its nearest training rows, weighted by inverse squared distance.
    """

    learning_rate: float
    max_iter: int | str
    random_state: int | None
    objective_history_: Array
    X_: Matrix

    limits: ClassVar[Constraints] = {
        "learning_rate": Interval(0, 10, "(]"),
        "weight_decay": Interval(0, 1000, "[]"),
        "max_iter": ITERATION_COUNT,
        "n_neighbors": NEIGHBOR_COUNT,
    }
    transductive: ClassVar[bool] = True

    @abstractmethod
    def _make_layers(self, n_classes: int) -> list[Layer]: ...

    def _fit(self, X: Matrix, labels: Array, graph: Any = None) -> Array:
        return self._train_network(X, labels, graph, max_iter=self.max_iter)

    def _train_network(self, X: Matrix, labels: Array, graph: Any, **options: Any) -> Array:
        self.X_ = X.copy()
        logits, self.objective_history_ = train_network(
            self._make_layers(len(self.classes_)),
            normalize_adjacency(self._build_graph(X, graph)),
            _scale_features(X, labels),
            labels,
            learning_rate=self.learning_rate,
            seed=self.random_state,
            **options,
        )
        self.n_iter_ = len(self.objective_history_)
        return logits

    def _scores(self, X: Matrix) -> Array:
        return interpolate_neighbor_scores(self.X_, self.scores_, self.n_neighbors, X)

    def _compute_probabilities(self, scores: Array) -> Array:
        return softmax(scores, axis=1)


class EarlyStoppingNetwork(GraphNetwork):
    """A network with a hidden layer, whose training can stop on the loss of validation labels."""

    n_iter_no_change: int

    limits: ClassVar[Constraints] = {
        **GraphNetwork.limits,
        "n_hidden": Interval(1, 1024, "[]", integer=True),
        "dropout": DROPOUT_RATE,
        "n_iter_no_change": ITERATION_COUNT,
    }

    def fit(
        self, X: Any, y: Any, graph: Any = None, *, groups: Any = None, y_validation: Any = None
    ) -> Self:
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
            Accepted for consistency with the other estimators. No rows are held out internally.
        y_validation : array-like of shape (n_samples,), default=None
            The labels of the validation rows, which are unlabeled in ``y``, and -1 elsewhere. They
            only decide when training stops, and which epoch's weights are kept.

        Returns
        -------
        self
            The fitted estimator.
        """
        return self._run_fit(X, y, groups, graph=graph, y_validation=y_validation)

    def _get_max_iter(self, has_validation: bool) -> int:
        return int(self.max_iter)

    def _fit(self, X: Matrix, labels: Array, graph: Any = None, y_validation: Any = None) -> Array:
        validation_labels = encode_validation_labels(y_validation, self.classes_, labels)
        return self._train_network(
            X,
            labels,
            graph,
            max_iter=self._get_max_iter(validation_labels is not None),
            validation_labels=validation_labels,
            n_iter_no_change=self.n_iter_no_change,
        )


def _scale_features(X: Matrix, labels: Array) -> sparse.csr_array:
    """Return float32 network inputs that do not depend on the unit of ``X``.

    Mostly zero rows are scaled to an l1 norm of 1, as the articles scale their bags of words. That
    would discard the signal of other data, which are centered and scaled to a total variance of 1.
    """
    nonzero_count = np.count_nonzero(X) if isinstance(X, np.ndarray) else X.count_nonzero()
    if nonzero_count <= _MAX_BAG_OF_WORDS_DENSITY * X.shape[0] * X.shape[1]:
        features = normalize(sparse.csr_array(X, dtype=np.float64), "l1")
    else:
        inliers = select_inlier_rows(X, labels)
        center = compute_column_means(inliers)
        factors = compute_clipping_factors(X, center, labels)
        factors /= np.sqrt(compute_total_variance(inliers))
        features = (to_dense(X) - center) * factors[:, None]
    features = sparse.csr_array(features, dtype=np.float32)
    features.eliminate_zeros()
    return features
