"""Laplacian-regularized least squares."""

import math
from typing import Any, ClassVar

from ssl_bench.methods.base import LinearClassifier
from ssl_bench.methods.graph.base import (
    NEIGHBOR_COUNT,
    GraphClassifier,
)
from ssl_bench.solvers.graph.anchors import fit_kmeans_centers
from ssl_bench.solvers.graph.manifold import (
    compute_kernel_scores,
    solve_kernel_laprls,
    solve_linear_laprls,
    solve_nystroem_laprls,
)
from ssl_bench.solvers.outliers import compute_inlier_variance
from ssl_bench.utils.arrays import Array, Matrix, encode_one_hot
from ssl_bench.utils.validation import (
    NON_NEGATIVE,
    POSITIVE_OR_AUTO,
    Constraints,
    InputError,
    Options,
)

_AUTO_LAM = 0.01  # with the linear kernel, times the total variance of X
_LANDMARK_COUNT = 1000
# At these sizes the kernel matrix takes 1.2 GB (rbf) or 0.8 GB (nystroem).
_MAX_ROWS = {"rbf": 12_000, "nystroem": 100_000, "linear": math.inf}
# Up to these sizes a fit takes a few seconds.
_MAX_AUTO_ROWS = {"rbf": 4000, "nystroem": 40_000, "linear": math.inf}


class LapRLS(GraphClassifier, LinearClassifier):
    """Laplacian-regularized least squares (Belkin, Niyogi and Sindhwani, 2006).

    Minimizes ``|F_l - Y_l|^2 + lam |f|^2 + beta tr(F' L F)``, where ``F`` holds ``f`` at the rows.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Parameters
    ----------
    lam : float or "auto", default="auto"
        The ridge penalty. "auto" is 0.01, times the total variance of X if the kernel is linear.
    beta : float, default=0.01
        Weight of the graph term.
    kernel : {"auto", "rbf", "nystroem", "linear"}, default="auto"
        "rbf" is ``exp(-|x - z|^2 / total variance)``, in cubic time, for up to 12,000 rows.
        "nystroem" is its low-rank approximation on 1,000 k-means centers, for up to 100,000 rows.
        "auto" is "rbf" up to 4,000 rows, "nystroem" up to 40,000, and otherwise "linear".
    n_neighbors : int, default=10
        Number of neighbors in the k-NN graph.

    Attributes
    ----------
    coef_ : ndarray of shape (n_classes, n_features)
        The weights, with the linear kernel.
    intercept_ : ndarray of shape (n_classes,)
        The intercepts, with the linear kernel.
    dual_coef_ : ndarray of shape (n_samples, n_classes) or (n_landmarks, n_classes)
        The weight of each training row's or landmark's kernel, with the other kernels.
    kernel_ : str
        The kernel that was used.
    lam_ : float
        The value of ``lam`` that was used.

    Examples
    --------
    >>> X = [[0.0], [0.1], [0.2], [0.8], [0.9], [1.0]]
    >>> LapRLS(n_neighbors=2).fit(X, [0, -1, -1, -1, -1, 1]).predict([[0.3], [0.7]]).tolist()
    [0, 1]
    """

    kernel_: str
    lam_: float
    gamma_: float
    dual_coef_: Array
    X_: Matrix

    limits: ClassVar[Constraints] = {
        "lam": POSITIVE_OR_AUTO,
        "beta": NON_NEGATIVE,
        "kernel": Options("auto", "rbf", "nystroem", "linear"),
        "n_neighbors": NEIGHBOR_COUNT,
    }

    def __init__(
        self,
        lam: float | str = "auto",
        beta: float = 0.01,
        kernel: str = "auto",
        n_neighbors: int = 10,
    ) -> None:
        self.lam = lam
        self.beta = beta
        self.kernel = kernel
        self.n_neighbors = n_neighbors

    def _fit(self, X: Matrix, labels: Array, graph: Any = None) -> Array:
        n_rows = X.shape[0]
        auto_kernel = next(kernel for kernel, limit in _MAX_AUTO_ROWS.items() if n_rows <= limit)
        self.kernel_ = auto_kernel if self.kernel == "auto" else self.kernel
        if n_rows > _MAX_ROWS[self.kernel_]:
            raise InputError(
                f"kernel={self.kernel_!r} stores a dense kernel matrix, and accepts up to "
                f"{_MAX_ROWS[self.kernel_]:,} rows, not {n_rows:,}. kernel='auto', GFHF and "
                "AnchorGraph scale."
            )
        variance = compute_inlier_variance(X, labels)
        auto_lam = _AUTO_LAM * (variance if self.kernel_ == "linear" else 1.0)
        self.lam_ = auto_lam if self.lam == "auto" else float(self.lam)
        affinity, Y = self._build_graph(X, graph), encode_one_hot(labels, len(self.classes_))
        problem = X, affinity, Y, self.lam_, self.beta
        if self.kernel_ == "linear":
            fit, self.converged_ = solve_linear_laprls(*problem)
            self.coef_, self.intercept_ = fit.coef.T, fit.intercept
            return fit.scores
        self.gamma_ = 1 / variance
        if self.kernel_ == "rbf":
            self.X_, self.dual_coef_ = X.copy(), solve_kernel_laprls(*problem, self.gamma_)
        else:
            self.X_ = fit_kmeans_centers(X, _LANDMARK_COUNT, seed=0, max_iter=2)
            self.dual_coef_ = solve_nystroem_laprls(*problem, self.gamma_, self.X_)
        return self._scores(X)

    def _scores(self, X: Matrix) -> Array:
        if self.kernel_ == "linear":
            return super()._scores(X)
        return compute_kernel_scores(self.X_, self.dual_coef_, self.gamma_, X)
