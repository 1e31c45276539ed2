"""Adaptive elastic embedding."""

from typing import Any, ClassVar

from ssl_bench.methods.base import LinearClassifier
from ssl_bench.methods.graph.base import (
    ITERATION_COUNT,
    NEIGHBOR_COUNT,
    GraphClassifier,
)
from ssl_bench.solvers.graph.manifold import solve_aee
from ssl_bench.solvers.outliers import select_inliers
from ssl_bench.utils.arrays import Array, Matrix, compute_total_variance
from ssl_bench.utils.validation import NON_NEGATIVE, POSITIVE, POSITIVE_OR_AUTO, Constraints

# Times the total variance of X. Chosen, with the default gamma and n_neighbors, by mean accuracy on
# the development datasets, as docs/methods.md describes.
_AUTO_LAM = 0.03


class AEE(GraphClassifier, LinearClassifier):
    """Adaptive elastic embedding (Nie, Wang, Huang and Ding, 2013).

    Minimizes ``tr(F' L F) + gamma (sum_i (1 + sigma) e_i^2 / (e_i + sigma) + lam |W|^2)``, where
    ``e_i = |x_i W + b - f_i|`` and the labeled rows of ``F`` are fixed. Training rows are labeled
    by ``F``, and new rows by ``X W + b``. The definition is recalled, not checked against the
    article. The ridge term is an addition, and outlier rows are omitted from the regression term.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Parameters
    ----------
    gamma : float, default=3.0
        Weight of the linear model. As it approaches 0, the scores become those of GFHF.
    sigma : float, default=0.1
        The residual at which the loss turns from quadratic to linear.
    lam : float or "auto", default="auto"
        The ridge penalty, or "auto" for 0.03 times the total variance of X.
    n_neighbors : int, default=3
        Number of neighbors in the k-NN graph.
    max_iter : int, default=1000
        Maximum number of iterations.
    tol : float, default=1e-6
        Tolerance on the relative decrease of the objective in one iteration.

    Attributes
    ----------
    coef_ : ndarray of shape (n_classes, n_features)
        ``W`` transposed.
    intercept_ : ndarray of shape (n_classes,)
        ``b``.
    objective_history_ : ndarray
        The objective after each iteration.
    lam_ : float
        The value of ``lam`` that was used.

    Examples
    --------
    >>> X = [[0.0], [0.1], [0.2], [0.8], [0.9], [1.0]]
    >>> AEE(n_neighbors=2).fit(X, [0, -1, -1, -1, -1, 1]).predict([[0.3], [0.7]]).tolist()
    [0, 1]
    """

    limits: ClassVar[Constraints] = {
        "gamma": POSITIVE,
        "sigma": POSITIVE,
        "lam": POSITIVE_OR_AUTO,
        "n_neighbors": NEIGHBOR_COUNT,
        "max_iter": ITERATION_COUNT,
        "tol": NON_NEGATIVE,
    }

    objective_history_: Array
    lam_: float

    def __init__(
        self,
        gamma: float = 3.0,
        sigma: float = 0.1,
        lam: float | str = "auto",
        n_neighbors: int = 3,
        max_iter: int = 1000,
        tol: float = 1e-6,
    ) -> None:
        self.gamma = gamma
        self.sigma = sigma
        self.lam = lam
        self.n_neighbors = n_neighbors
        self.max_iter = max_iter
        self.tol = tol

    def _fit(self, X: Matrix, labels: Array, graph: Any = None) -> Array:
        inliers = select_inliers(X, labels)
        self.lam_ = (
            _AUTO_LAM * compute_total_variance(X[inliers])
            if self.lam == "auto"
            else float(self.lam)
        )
        scores, fit, self.objective_history_, self.converged_ = solve_aee(
            X,
            self._build_graph(X, graph),
            labels,
            len(self.classes_),
            inliers,
            gamma=self.gamma,
            sigma=self.sigma,
            lam=self.lam_,
            tol=self.tol,
            max_iter=self.max_iter,
        )
        self.coef_, self.intercept_ = fit.coef.T, fit.intercept
        self.n_iter_ = len(self.objective_history_)
        return scores
