"""Capped l2,p-norm regression."""

from typing import ClassVar

import numpy as np

from ssl_bench.methods.base import LinearClassifier
from ssl_bench.solvers.linear.capped import StopReason, solve_capped
from ssl_bench.solvers.linear.ridge import (
    BASELINE_LAM,
    compute_mcnemar_statistic,
    cross_validate_ridge,
)
from ssl_bench.solvers.outliers import compute_inlier_variance, select_inliers
from ssl_bench.utils.arrays import Array, Matrix, compute_total_variance
from ssl_bench.utils.validation import (
    COUNT,
    FLAG,
    NON_NEGATIVE,
    POSITIVE_OR_AUTO,
    Constraints,
    Interval,
)

# Times the total variance of X. On unit-length images it is near the top of the paper's grid.
AUTO_LAM = 0.04


class CappedL2p(LinearClassifier):
    """Robust linear classifier that also assigns the unlabeled rows (Zhang et al., 2019, eq. 3).

    Minimizes ``sum_i min(|x_i W + b - y_i|^p, eps) + lam |W|^2`` over ``W``, ``b`` and the one-hot
    ``y_i`` of the unlabeled rows. With ``keep_classes=False`` this is the paper's Algorithm 1, and
    ``fit`` raises ``UndefinedSettingError`` if no row is under the cap. The default is our variant.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Parameters
    ----------
    p : float, default=1.8
        Exponent of the loss, in (0, 2].
    eps : float, default=0.75
        The cap. A row whose loss exceeds it has no weight; ``inf`` disables it.
    lam : float or "auto", default="auto"
        The paper's lambda. "auto" is 0.04 times the total variance of X; with ``keep_classes``,
        0.3 times if that predicts the labels significantly better in leave-one-out validation.
    max_iter : int, default=200
        Maximum number of iterations.
    tol : float, default=1e-4
        Stop when the objective's relative decrease is at most this.
    keep_classes : bool, default=True
        Use our variant: stop before an iterate that the given labels contradict, keep each class
        at a minimum size, exclude outliers, and take approximate float32 steps on large data.

    Attributes
    ----------
    coef_ : ndarray of shape (n_classes, n_features)
        ``W`` transposed.
    intercept_ : ndarray of shape (n_classes,)
        ``b`` plus ``offsets_``.
    offsets_ : ndarray of shape (n_classes,)
        What ``keep_classes`` added to each class's scores to keep its minimum size.
    objective_history_ : ndarray
        The objective at the start and after each accepted iteration.
    stop_reason_ : {"converged", "max_iter", "drift"}
        Why the iterations ended. "drift" is the early stop of ``keep_classes``.
    weights_ : ndarray of shape (n_samples,)
        Each training row's final weight (eq. 19); zero marks an outlier.
    lam_ : float
        The lambda used.

    Examples
    --------
    >>> X = [[0.0], [0.1], [0.2], [0.8], [0.9], [1.0]]
    >>> CappedL2p().fit(X, [0, -1, -1, -1, -1, 1]).transduction_.tolist()
    [0, 0, 0, 1, 1, 1]
    """

    limits: ClassVar[Constraints] = {
        "p": Interval(0, 2, "(]"),
        "eps": Interval(0, brackets="(]"),
        "lam": POSITIVE_OR_AUTO,
        "max_iter": COUNT,
        "tol": NON_NEGATIVE,
        "keep_classes": FLAG,
    }

    offsets_: Array
    objective_history_: Array
    stop_reason_: StopReason
    weights_: Array
    lam_: float

    def __init__(
        self,
        p: float = 1.8,
        eps: float = 0.75,
        lam: float | str = "auto",
        max_iter: int = 200,
        tol: float = 1e-4,
        keep_classes: bool = True,
    ) -> None:
        self.p = p
        self.eps = eps
        self.lam = lam
        self.max_iter = max_iter
        self.tol = tol
        self.keep_classes = keep_classes

    def _fit(self, X: Matrix, labels: Array) -> Array:
        inliers = select_inliers(X, labels) if self.keep_classes else slice(None)
        X_inliers = X if isinstance(inliers, slice) else X[inliers]
        self.lam_ = self._select_lam(X_inliers, labels[inliers])
        solution = solve_capped(
            X_inliers,
            labels[inliers],
            p=self.p,
            eps=self.eps,
            lam=self.lam_,
            keep_classes=self.keep_classes,
            max_iter=self.max_iter,
            tol=self.tol,
        )
        fit, self.offsets_ = solution.fit, solution.offsets.copy()
        self.coef_, self.intercept_ = fit.coef.T.copy(), fit.intercept + self.offsets_
        self.weights_, self.objective_history_ = np.zeros(len(labels)), solution.objective_history
        self.weights_[inliers] = solution.weights
        self.n_iter_, self.stop_reason_ = solution.n_iter, solution.stop_reason
        self.converged_ = solution.stop_reason != "max_iter"
        return fit.scores + self.offsets_ if X_inliers is X else self._scores(X)

    def _select_lam(self, X: Matrix, labels: Array) -> float:
        if self.lam != "auto":
            return float(self.lam)
        if not self.keep_classes:
            return AUTO_LAM * compute_inlier_variance(X, labels)
        weak, strong = np.array([AUTO_LAM, BASELINE_LAM]) * compute_total_variance(X)
        is_correct = (cross_validate_ridge(X, labels, lam)[1] for lam in (strong, weak))
        return float(strong if compute_mcnemar_statistic(*is_correct) > 1 else weak)
