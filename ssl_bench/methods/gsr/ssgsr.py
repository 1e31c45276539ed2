"""Semi-supervised group sparse representation: the estimator for models 4 and 5."""

from typing import Any, ClassVar

import numpy as np
from scipy import sparse
from sklearn.utils import Tags

from ssl_bench.methods.graph.base import NEIGHBOR_COUNT, GraphClassifier
from ssl_bench.methods.gsr import models
from ssl_bench.solvers.graph.construction import validate_graph
from ssl_bench.solvers.group_lasso.alternation import compute_affinity
from ssl_bench.utils.arrays import Array, Matrix
from ssl_bench.utils.validation import (
    COUNT,
    FLAG,
    FRACTION,
    POSITIVE,
    POSITIVE_OR_AUTO,
    Constraints,
    InputError,
    Options,
)

_FITS = {
    (5, "fast"): models.fit_model5_fast,
    (5, "full"): models.fit_model5_full,
    (5, "paper"): models.fit_model5_reference,
    (4, "fast"): models.fit_model4_fast,
    (4, "paper"): models.fit_model4_reference,
}


class SSGSR(GraphClassifier):
    """Learns the rows' codes and their groups together (Gao, Li, Huang and Zhou).

    Minimizes ``|X - Z' X|^2 / 2 + lam sum_jg |Z_gj| + gamma tr(F' L F)``, where ``L`` is the
    Laplacian of ``W = (|Z| + |Z|') / 2`` and has rank ``n - c``, and ``F`` gives the groups. It
    alternates between ``Z`` and ``F`` (Algorithm 1), and neither step depends on ``gamma``.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Parameters
    ----------
    lam : float or "auto", default="auto"
        The paper's lambda. In model 5 with the fast solver it is dimensionless, and "auto" is
        0.5; otherwise "auto" is 0.1 times the mean squared row norm. In model 4, "auto" regroups
        at 0.3 times the labeled rows' total variance, and classifies as ``GSR()`` does.
    model : {5, 4}, default=5
        Model 5 learns from all rows, and labels new rows by their nearest training rows. Model 4
        is SS-GSR-1: it regroups the labeled rows, and then classifies as ``GSR`` does. It ignores
        a graph passed to ``fit``.
    solver : {"fast", "full", "paper"}, default="fast"
        "fast" is our variant, whose departures docs/gsr.md lists. "full" solves the paper's
        model 5 by Algorithm 1 with faster solvers for its steps, on at most 20,000 rows. "paper"
        runs Algorithms 1 to 3 as printed, on at most 600 rows.
    n_neighbors : int, default=20
        With the fast solver, the size of each row's dictionary in model 5. Otherwise, the number
        of neighbors in the initial graph.
    anchor : float, default=0.65
        In model 4, the margin in normalized votes that overrules a given label.
    max_iter : int, default=30
        Maximum number of alternations.
    tol : float, default=1e-3
        Stop when the groups differ from an earlier iterate's in at most this fraction of rows.
    class_mass : bool, default=True
        Whether the fast solver of model 5 applies class mass normalization with the labels' class
        priors. It is skipped if the graph contradicts those priors.
    safeguards : bool, default=True
        Whether the fast solver of model 5 stops before the predicted class sizes contradict the
        labels, and predicts by GSR where that is more accurate on held-out labels.

    Attributes
    ----------
    lam_ : float
        The lambda at which the groups were learned.
    Z_ : sparse array of shape (n_samples, n_samples)
        Column j is the code of row j, and the diagonal is zero.
    W_ : sparse array of shape (n_samples, n_samples)
        The affinities ``(|Z| + |Z|') / 2``.
    F_ : ndarray of shape (n_samples, n_classes)
        Each training row's group memberships. In model 4 they may overrule a given label.
    n_components_ : int
        The number of connected components of ``W_``; in model 4, of its labeled rows.
    used_gsr_ : bool
        Whether the safeguards replaced the graph's predictions by GSR's.
    objective_history_ : ndarray of shape (n_iter_,) or None
        The objective of eq. 7 after each Z-step. None for the fast solver, whose steps do not
        minimize a common objective.

    Examples
    --------
    >>> X = [[1.0, 0.1], [1.1, 0.1], [1.2, 0.2], [0.1, 1.0], [0.1, 1.1], [0.2, 1.2]]
    >>> model = SSGSR(n_neighbors=2).fit(X, [0, -1, -1, 1, -1, -1])
    >>> model.transduction_.tolist(), model.n_components_
    ([0, 0, 0, 1, 1, 1], 2)
    """

    lam_: float
    F_: Array
    n_components_: int
    used_gsr_: bool
    objective_history_: Array | None

    limits: ClassVar[Constraints] = {
        "lam": POSITIVE_OR_AUTO,
        "model": Options(4, 5),
        "solver": Options("fast", "full", "paper"),
        "n_neighbors": NEIGHBOR_COUNT,
        "class_mass": FLAG,
        "safeguards": FLAG,
        "anchor": POSITIVE,
        "max_iter": COUNT,
        "tol": FRACTION,
    }

    def __init__(
        self,
        lam: float | str = "auto",
        model: int = 5,
        solver: str = "fast",
        n_neighbors: int = 20,
        anchor: float = 0.65,
        max_iter: int = 30,
        tol: float = 1e-3,
        class_mass: bool = True,
        safeguards: bool = True,
    ) -> None:
        self.lam = lam
        self.model = model
        self.solver = solver
        self.n_neighbors = n_neighbors
        self.anchor = anchor
        self.max_iter = max_iter
        self.tol = tol
        self.class_mass = class_mass
        self.safeguards = safeguards

    @property
    def labeled_only(self) -> bool:
        """Whether the unlabeled rows have no effect on the model, as in model 4."""
        return self.model == 4

    @property
    def transductive(self) -> bool:  # type: ignore[override]
        """Whether the model is defined only on its training rows, as model 5 is."""
        return not self.labeled_only

    def _fit(self, X: Matrix, labels: Array, graph: Any = None) -> Array:
        if (self.model, self.solver) not in _FITS:
            raise InputError(f"solver={self.solver!r} needs model=5, not model={self.model}.")
        lam = None if self.lam == "auto" else float(self.lam)
        parameters = models.Parameters(
            lam,
            self.n_neighbors,
            self.class_mass,
            self.anchor,
            self.max_iter,
            self.tol,
            self.safeguards,
            self._groups,
        )
        graph = None if graph is None else validate_graph(graph, len(labels))
        self._fitted = fitted = _FITS[self.model, self.solver](X, labels, graph, parameters)
        self.lam_, self.F_ = fitted.lam, fitted.alternation.F
        self.n_iter_, self.converged_ = fitted.alternation.n_iter, fitted.alternation.converged
        self.n_components_, self.used_gsr_ = fitted.n_components, fitted.used_gsr
        history = fitted.objective_history
        self.objective_history_ = None if history is None else np.array(history)
        return fitted.scores

    def _scores(self, X: Matrix) -> Array:
        return self._fitted.compute_scores(X)

    @property
    def Z_(self) -> sparse.csr_array:
        """The codes of the training rows, as columns."""
        return self._fitted.get_codes()

    @property
    def W_(self) -> sparse.csr_array:
        """The affinities of the training rows."""
        return compute_affinity(self.Z_)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.poor_score = self.labeled_only  # as GSR's
        return tags
