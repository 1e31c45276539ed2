"""Gaussian fields and harmonic functions."""

from typing import ClassVar

import numpy as np
from scipy import sparse

from ssl_bench.methods.graph.base import GraphPropagation
from ssl_bench.solvers.graph.laplacian import normalize_class_mass, solve_harmonic
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.validation import FLAG, Constraints


class GFHF(GraphPropagation):
    """The harmonic function (Zhu, Ghahramani and Lafferty, 2003).

    Minimizes ``tr(F' L F)`` with the labeled rows of ``F`` fixed at their one-hot labels.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Parameters
    ----------
    n_neighbors : int, default=10
        Number of neighbors in the k-NN graph.
    affinity : {"knn", "precomputed"}, default="knn"
        With "precomputed", X is the (n_samples, n_samples) affinity matrix.
    class_mass : bool, default=False
        Apply class mass normalization: scale each class's total score to its label count plus 1.

    Attributes
    ----------
    n_unreached_ : int
        Number of rows without a path to a label. They get the nearest labeled row's class.

    Examples
    --------
    >>> X = [[0.0], [0.1], [0.2], [0.8], [0.9], [1.0]]
    >>> GFHF(n_neighbors=2).fit(X, [0, -1, -1, -1, -1, 1]).transduction_.tolist()
    [0, 0, 0, 1, 1, 1]
    """

    limits: ClassVar[Constraints] = {**GraphPropagation.limits, "class_mass": FLAG}

    def __init__(
        self, n_neighbors: int = 10, affinity: str = "knn", class_mass: bool = False
    ) -> None:
        super().__init__(n_neighbors, affinity)
        self.class_mass = class_mass

    def _propagate_labels(self, graph: sparse.csr_array, labels: Array, rows: Array) -> Array:
        scores = solve_harmonic(graph, labels, len(self.classes_))
        self.converged_ = bool(np.allclose(scores.sum(axis=1), 1, atol=1e-3))
        if self.class_mass:
            return normalize_class_mass(scores, labels)
        return scores
