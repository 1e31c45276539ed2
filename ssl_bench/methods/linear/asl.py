"""Adaptive semi-supervised learning."""

from typing import ClassVar

from ssl_bench.methods.base import LinearClassifier
from ssl_bench.solvers.linear.asl import solve_asl
from ssl_bench.solvers.outliers import select_inliers
from ssl_bench.utils.arrays import Array, Matrix, compute_total_variance
from ssl_bench.utils.validation import COUNT, NON_NEGATIVE, POSITIVE_OR_AUTO, Constraints, Interval

# Times the total variance of X: small, since the article's model has no penalty.
AUTO_LAM = 0.03


class ASL(LinearClassifier):
    """A linear classifier that gives unlabeled rows soft labels (Wang, Nie and Huang, 2014).

    Minimizes ``sum_ij P_ij^r |x_i W + b - t_j|^2 + lam |W|^2``, where ``t_j`` is class j's one-hot
    vector and ``P_i`` is a probability vector, fixed on labeled rows. The definition is recalled,
    not checked against the article. We add the ridge term, for rank-deficient X, and exclude
    outliers from the fit. On large dense data the regressions are approximate float32 steps.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Parameters
    ----------
    r : float, default=1.0
        Softness of the labels, from 1 (hard self-training) to 10.
    lam : float or "auto", default="auto"
        The ridge penalty, or "auto" for 0.03 times the total variance of X.
    max_iter : int, default=200
        Maximum number of iterations.
    tol : float, default=1e-4
        Stop when the objective's relative decrease is at most this.

    Attributes
    ----------
    coef_ : ndarray of shape (n_classes, n_features)
        ``W`` transposed.
    intercept_ : ndarray of shape (n_classes,)
        ``b``.
    objective_history_ : ndarray
        The objective at the start and after each iteration.
    lam_ : float
        The penalty used.

    Examples
    --------
    >>> X = [[0.0], [0.1], [0.2], [0.8], [0.9], [1.0]]
    >>> ASL().fit(X, [0, -1, -1, -1, -1, 1]).transduction_.tolist()
    [0, 0, 0, 1, 1, 1]
    """

    limits: ClassVar[Constraints] = {
        "r": Interval(1, 10, "[]"),
        "lam": POSITIVE_OR_AUTO,
        "max_iter": COUNT,
        "tol": NON_NEGATIVE,
    }

    objective_history_: Array
    lam_: float

    def __init__(
        self, r: float = 1.0, lam: float | str = "auto", max_iter: int = 200, tol: float = 1e-4
    ) -> None:
        self.r = r
        self.lam = lam
        self.max_iter = max_iter
        self.tol = tol

    def _fit(self, X: Matrix, labels: Array) -> Array:
        inliers = select_inliers(X, labels)
        rows = X if isinstance(inliers, slice) else X[inliers]
        self.lam_ = (
            AUTO_LAM * compute_total_variance(rows) if self.lam == "auto" else float(self.lam)
        )
        fit, self.objective_history_, self.converged_ = solve_asl(
            rows, labels[inliers], len(self.classes_), self.r, self.lam_, self.tol, self.max_iter
        )
        self.coef_, self.intercept_ = fit.coef.T, fit.intercept
        self.n_iter_ = len(self.objective_history_) - 1
        return fit.scores if isinstance(inliers, slice) else self._scores(X)
