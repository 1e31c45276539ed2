"""Base class of Potts and L1-SEMI, which minimize a total variation on the graph."""

from typing import ClassVar

from scipy import sparse

from ssl_bench.methods.graph.base import ITERATION_COUNT, GraphPropagation
from ssl_bench.solvers.graph.total_variation import minimize_total_variation
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.validation import POSITIVE, Constraints


class TotalVariationClassifier(GraphPropagation):
    """Minimizes ``sum_{i<j} A_ij |f_i - f_j|`` in the class's ``norm``, with labels fixed."""

    energy_: float
    objective_history_: Array

    limits: ClassVar[Constraints] = {
        **GraphPropagation.limits,
        "tol": POSITIVE,
        "max_iter": ITERATION_COUNT,
    }
    norm: ClassVar[int]

    def __init__(
        self, n_neighbors: int = 3, affinity: str = "knn", tol: float = 1e-3, max_iter: int = 5000
    ) -> None:
        super().__init__(n_neighbors, affinity)
        self.tol = tol
        self.max_iter = max_iter

    def _propagate_labels(self, graph: sparse.csr_array, labels: Array, rows: Array) -> Array:
        return self._minimize_objective(graph, labels)

    def _minimize_objective(
        self, graph: sparse.csr_array, labels: Array, costs: Array | None = None
    ) -> Array:
        scores, self.objective_history_, self.n_iter_, self.converged_ = minimize_total_variation(
            graph, labels, len(self.classes_), self.norm, self.tol, self.max_iter, costs
        )
        self.energy_ = float(self.objective_history_[-1])
        return scores
