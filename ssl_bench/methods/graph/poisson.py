"""Poisson learning."""

from typing import Any

from scipy import sparse

from ssl_bench.methods.graph.base import GraphPropagation
from ssl_bench.solvers.graph.propagation import solve_poisson
from ssl_bench.utils.arrays import Array, Matrix

_MIN_EDGE_WEIGHT = 0.03  # bounds the potential 1 / weight of a source behind one edge


class PoissonLearning(GraphPropagation):
    """Labels as sources and sinks, for very few labels (Calder, Cook, Thorpe and Slepčev, 2020).

    Solves ``L F = B``, where a labeled row of ``B`` is its one-hot label minus the mean label, and
    other rows are 0. It departs from the article in three ways:

    - Each connected component is solved separately, among the classes labeled in it.
    - Edge weights of the k-NN graph are at least 0.03. A source behind a weaker edge creates a
      potential large enough to shift the scores of all other rows.
    - A bottleneck in the graph has the same effect. If the solution then misclassifies many labeled
      rows, it is replaced by one whose sources decay with distance.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Parameters
    ----------
    n_neighbors : int, default=10
        Number of neighbors in the k-NN graph.
    affinity : {"knn", "precomputed"}, default="knn"
        With "precomputed", X is the (n_samples, n_samples) affinity matrix.

    Attributes
    ----------
    n_unreached_ : int
        Number of rows without a path to a label. They get the nearest labeled row's class.

    Examples
    --------
    >>> X = [[0.0], [0.1], [0.2], [0.8], [0.9], [1.0]]
    >>> PoissonLearning(n_neighbors=3).fit(X, [0, -1, -1, -1, -1, 1]).transduction_.tolist()
    [0, 0, 0, 1, 1, 1]
    """

    def _build_graph(self, X: Matrix, graph: Any) -> sparse.csr_array:
        affinity = super()._build_graph(X, graph)
        if graph is None:
            affinity = affinity.copy()  # the k-NN graph is memoized
            affinity.data = affinity.data.clip(_MIN_EDGE_WEIGHT)
        return affinity

    def _propagate_labels(self, graph: sparse.csr_array, labels: Array, rows: Array) -> Array:
        scores, self.converged_ = solve_poisson(graph, labels, len(self.classes_))
        return scores
