"""Flexible manifold embedding."""

from typing import Any, ClassVar

from ssl_bench.methods.base import LinearClassifier
from ssl_bench.methods.graph.base import (
    NEIGHBOR_COUNT,
    GraphClassifier,
)
from ssl_bench.solvers.graph.manifold import solve_fme
from ssl_bench.solvers.outliers import compute_inlier_variance
from ssl_bench.utils.arrays import Array, Matrix, encode_one_hot
from ssl_bench.utils.validation import POSITIVE_OR_AUTO, Constraints

# Chosen by mean accuracy on the development datasets, as docs/methods.md describes.
_AUTO_BETA = 0.01
_AUTO_MU = 0.3  # times beta and the total variance of X
_AUTO_RESIDUAL_WEIGHT = 10.0  # mu * gamma / beta


class FME(GraphClassifier, LinearClassifier):
    """Flexible manifold embedding (Nie, Xu, Tsang and Zhang, 2010).

    Minimizes ``|F_l - Y_l|^2 + beta tr(F' L F) + mu (|W|^2 + gamma |X W + b - F|^2)``. Training
    rows are labeled by ``F``, and new rows by ``X W + b``.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Parameters
    ----------
    mu : float or "auto", default="auto"
        Weight of the linear model. "auto" is ``0.3 beta`` times the total variance of X.
    gamma : float or "auto", default="auto"
        Weight of its residual. "auto" is ``10 beta / mu``.
    n_neighbors : int, default=3
        Number of neighbors in the k-NN graph. On a denser graph, smoothness outweighs the labels.
    beta : float or "auto", default="auto"
        Scale of the edge weights, which the article leaves to the graph's kernel. At 1, smoothness
        often outweighs the labels and flattens the scores to the class priors. "auto" is 0.01, or 1
        if ``mu`` or ``gamma`` is set, so that their values have the article's meaning.

    Attributes
    ----------
    coef_ : ndarray of shape (n_classes, n_features)
        The linear model's weights, ``W`` transposed.
    intercept_ : ndarray of shape (n_classes,)
        The linear model's intercepts, ``b``.
    mu_ : float
        The value of ``mu`` that was used.
    gamma_ : float
        The value of ``gamma`` that was used.
    beta_ : float
        The value of ``beta`` that was used.

    Examples
    --------
    >>> X = [[0.0], [0.1], [0.2], [0.8], [0.9], [1.0]]
    >>> FME(n_neighbors=2).fit(X, [0, -1, -1, -1, -1, 1]).predict([[0.3], [0.7]]).tolist()
    [0, 1]
    """

    mu_: float
    gamma_: float
    beta_: float

    limits: ClassVar[Constraints] = {
        "mu": POSITIVE_OR_AUTO,
        "gamma": POSITIVE_OR_AUTO,
        "n_neighbors": NEIGHBOR_COUNT,
        "beta": POSITIVE_OR_AUTO,
    }

    def __init__(
        self,
        mu: float | str = "auto",
        gamma: float | str = "auto",
        n_neighbors: int = 3,
        beta: float | str = "auto",
    ) -> None:
        self.mu = mu
        self.gamma = gamma
        self.n_neighbors = n_neighbors
        self.beta = beta

    def _fit(self, X: Matrix, labels: Array, graph: Any = None) -> Array:
        auto_beta = _AUTO_BETA if self.mu == self.gamma == "auto" else 1.0
        self.beta_ = auto_beta if self.beta == "auto" else float(self.beta)
        if self.mu == "auto":
            self.mu_ = _AUTO_MU * self.beta_ * compute_inlier_variance(X, labels)
        else:
            self.mu_ = float(self.mu)
        auto_gamma = _AUTO_RESIDUAL_WEIGHT * self.beta_ / self.mu_
        self.gamma_ = auto_gamma if self.gamma == "auto" else float(self.gamma)
        affinity = self.beta_ * self._build_graph(X, graph)
        Y = encode_one_hot(labels, len(self.classes_))
        scores, fit, self.converged_ = solve_fme(X, affinity, Y, self.mu_, self.gamma_)
        self.coef_, self.intercept_ = fit.coef.T, fit.intercept
        return scores
