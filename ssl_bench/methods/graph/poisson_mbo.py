"""Poisson MBO."""

from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse

from ssl_bench.methods.graph.poisson import PoissonLearning
from ssl_bench.solvers.graph.propagation import solve_poisson_mbo
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.validation import NON_NEGATIVE, Constraints, InputError, Interval


class PoissonMBO(PoissonLearning):
    """Poisson learning, refined at fixed class sizes (Calder, Cook, Thorpe and Slepčev, 2020).

    Starts from the classes of Poisson learning. Each iteration diffuses their indicators over
    the graph, with the labels as sources, and thresholds them at the sizes of ``class_prior``.
    The sizes are enforced by an additive offset per class, where the article uses a factor.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Parameters
    ----------
    n_neighbors : int, default=10
        Number of neighbors in the k-NN graph.
    affinity : {"knn", "precomputed"}, default="knn"
        With "precomputed", X is the (n_samples, n_samples) affinity matrix.
    class_prior : array-like of shape (n_classes,), default=None
        The class proportions, in the order of ``classes_``. The default is those of the labels.
        Balanced labels carry no information on them, so the proportions that Poisson learning
        predicts are used if those are far from uniform.
    mu : float, default=30.0
        Weight of the sources, relative to the largest edge weight. The article's value of 1 is
        for a graph with much smaller weights.
    n_steps : int, default=40
        Number of diffusion steps per iteration.
    max_iter : int, default=20
        Maximum number of iterations. They stop once at most 0.1% of the rows change class.

    Attributes
    ----------
    n_unreached_ : int
        Number of rows without a path to a label. They get the nearest labeled row's class.

    Examples
    --------
    >>> X = [[0.0], [0.1], [0.2], [0.8], [0.9], [1.0]]
    >>> PoissonMBO(n_neighbors=3).fit(X, [0, -1, -1, -1, -1, 1]).transduction_.tolist()
    [0, 0, 0, 1, 1, 1]
    """

    limits: ClassVar[Constraints] = {
        **PoissonLearning.limits,
        "mu": NON_NEGATIVE,
        "n_steps": Interval(1, 1000, "[]", integer=True),
        "max_iter": Interval(1, 1000, "[]", integer=True),
    }

    def __init__(
        self,
        n_neighbors: int = 10,
        affinity: str = "knn",
        class_prior: ArrayLike | None = None,
        mu: float = 30.0,
        n_steps: int = 40,
        max_iter: int = 20,
    ) -> None:
        super().__init__(n_neighbors, affinity)
        self.class_prior = class_prior
        self.mu = mu
        self.n_steps = n_steps
        self.max_iter = max_iter

    def _propagate_labels(self, graph: sparse.csr_array, labels: Array, rows: Array) -> Array:
        n_classes = len(self.classes_)
        prior = None if self.class_prior is None else np.asarray(self.class_prior, np.float64)
        if prior is not None and not (
            prior.shape == (n_classes,) and np.all((prior > 0) & (prior < np.inf))
        ):
            raise InputError(
                f"class_prior={self.class_prior!r} is not valid: it must contain {n_classes} "
                "positive proportions, one per class."
            )
        scores, self.n_iter_, self.converged_ = solve_poisson_mbo(
            graph, labels, n_classes, prior, self.mu, self.n_steps, self.max_iter
        )
        return scores
