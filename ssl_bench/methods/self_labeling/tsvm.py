"""The transductive support vector machine."""

from typing import ClassVar

import numpy as np

from ssl_bench.methods.base import LinearClassifier
from ssl_bench.solvers.linear.tsvm import solve_tsvm
from ssl_bench.solvers.outliers import select_inliers
from ssl_bench.utils.arrays import Array, Matrix, compute_total_variance
from ssl_bench.utils.validation import NON_NEGATIVE, POSITIVE, Constraints, Interval


class TSVM(LinearClassifier):
    """A linear SVM whose margin also avoids the unlabeled rows (Joachims, 1999).

    The unlabeled rows get pseudo-labels in the labeled rows' class proportions. Their cost rises
    in stages, each of which alternates between the pseudo-labels and the SVM. As in Sindhwani and
    Keerthi (2006), the hinge loss is squared and many labels are swapped at once. With more than
    two classes, the SVMs are one-versus-rest. The definition is recalled, not checked against the
    articles. Outliers are dropped from the fit.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Parameters
    ----------
    C : float, default=2.0
        Weight of a labeled row's loss against half the squared norm, for X scaled to a total
        variance of 1.
    unlabeled_weight : float, default=1.0
        Weight of all the unlabeled rows together, as a multiple of the labeled rows'. With 0 the
        model is a supervised SVM.
    max_iter : int, default=200
        Maximum number of Newton steps in the last stage.
    tol : float, default=1e-4
        Stop when a step lowers the objective by less than this fraction.

    Attributes
    ----------
    coef_ : ndarray of shape (n_classes, n_features)
        Each class's weights. With two classes, the rows are minus and plus half the SVM's.
    intercept_ : ndarray of shape (n_classes,)
        Each class's intercept.
    objective_history_ : ndarray
        The objective at each iteration of the last annealing stage.

    Examples
    --------
    >>> X = [[0.0], [0.1], [0.2], [0.8], [0.9], [1.0]]
    >>> TSVM().fit(X, [0, -1, -1, -1, -1, 1]).transduction_.tolist()
    [0, 0, 0, 1, 1, 1]
    """

    limits: ClassVar[Constraints] = {
        "C": POSITIVE,
        "unlabeled_weight": NON_NEGATIVE,
        "max_iter": Interval(1, 100_000, "[]", integer=True),
        "tol": NON_NEGATIVE,
    }

    def __init__(
        self, C: float = 2.0, unlabeled_weight: float = 1.0, max_iter: int = 200, tol: float = 1e-4
    ) -> None:
        self.C = C
        self.unlabeled_weight = unlabeled_weight
        self.max_iter = max_iter
        self.tol = tol

    def _fit(self, X: Matrix, labels: Array) -> Array:
        inliers = select_inliers(X, labels)
        rows = X[inliers].astype(np.float64)
        scale = compute_total_variance(rows) ** 0.5
        rows /= scale
        fit, _, self.n_iter_, self.converged_, self.objective_history_ = solve_tsvm(
            rows, labels[inliers], self.C, self.unlabeled_weight, self.tol, self.max_iter
        )
        class_factors = np.array([-0.5, 0.5]) if len(self.classes_) == 2 else 1
        self.coef_, self.intercept_ = (
            (fit.coef * class_factors / scale).T,
            fit.intercept * class_factors,
        )
        return self._scores(X)
