"""Learning with local and global consistency."""

from typing import ClassVar

from scipy import sparse

from ssl_bench.methods.graph.base import GraphPropagation
from ssl_bench.solvers.graph.propagation import solve_consistency
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.validation import Constraints, Interval


class ConsistencyMethod(GraphPropagation):
    """The consistency method, CM or LGC (Zhou et al., 2004).

    Solves ``(I - alpha S) F = Y`` with ``S = D^-1/2 A D^-1/2``, and scales each row of ``F`` to sum
    to 1. The lazy random walk of Zhou and Schölkopf (2004) is the same method. ``scores_`` may
    disagree with a row's label in ``y``, but ``transduction_`` keeps that label.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Parameters
    ----------
    n_neighbors : int, default=10
        Number of neighbors in the k-NN graph.
    alpha : float, default=0.9
        Weight of the neighbors relative to the initial labels, in (0, 1).
    affinity : {"knn", "precomputed"}, default="knn"
        With "precomputed", X is the (n_samples, n_samples) affinity matrix.

    Attributes
    ----------
    n_unreached_ : int
        Number of rows without a path to a label. They get the nearest labeled row's class.

    Examples
    --------
    >>> X = [[0.0], [0.1], [0.2], [0.8], [0.9], [1.0]]
    >>> ConsistencyMethod(n_neighbors=2).fit(X, [0, -1, -1, -1, -1, 1]).transduction_.tolist()
    [0, 0, 0, 1, 1, 1]
    """

    limits: ClassVar[Constraints] = {**GraphPropagation.limits, "alpha": Interval(0, 1, "()")}

    def __init__(self, n_neighbors: int = 10, alpha: float = 0.9, affinity: str = "knn") -> None:
        super().__init__(n_neighbors, affinity)
        self.alpha = alpha

    def _propagate_labels(self, graph: sparse.csr_array, labels: Array, rows: Array) -> Array:
        scores, self.converged_ = solve_consistency(graph, labels, len(self.classes_), self.alpha)
        return scores
