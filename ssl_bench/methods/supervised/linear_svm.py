"""The classifier of the `svm` baseline."""

from typing import ClassVar

import numpy as np
from scipy import sparse
from sklearn.svm import SVC, LinearSVC

from ssl_bench.methods.base import SemiSupervisedClassifier
from ssl_bench.utils.arrays import (
    Array,
    Matrix,
    compute_column_means,
    encode_one_hot,
    iter_row_blocks,
    to_dense,
)
from ssl_bench.utils.validation import POSITIVE, Constraints

MAX_HINGE_ROWS = 4000  # the precomputed kernel then takes 128 MB


class LinearSVM(SemiSupervisedClassifier):
    """``SVC(kernel="linear", break_ties=True)``, with its dot products done as matrix products.

    One-versus-one SVMs vote. Unlabeled rows are ignored. libsvm's time grows
    faster than the square of the labeled rows, so past 4,000 of them the hinge loss is squared
    and liblinear trains the SVMs.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Parameters
    ----------
    C : float, default=1.0
        Weight of the loss against half the squared norm.

    Attributes
    ----------
    dual_coef_ : sparse matrix of shape (n_pairs, n_basis)
        The SVMs' weight vectors are the rows of ``dual_coef_ @ basis_``.
    basis_ : {ndarray, sparse matrix} of shape (n_basis, n_features)
        The support vectors, or the weight vectors themselves where those are fewer.
    intercept_ : ndarray of shape (n_pairs,)
        Each SVM's intercept.

    Examples
    --------
    >>> LinearSVM().fit([[0.0], [1.0], [2.0]], [0, 1, 2]).predict([[0.9]]).tolist()
    [1]
    """

    limits: ClassVar[Constraints] = {"C": POSITIVE}

    dual_coef_: Matrix
    basis_: Matrix
    intercept_: Array

    def __init__(self, C: float = 1.0) -> None:
        self.C = C

    def _fit(self, X: Matrix, labels: Array) -> Array:
        rows, y_labeled = X[labels >= 0].astype(np.float64), labels[labels >= 0]
        mean = np.zeros(X.shape[1])
        if isinstance(rows, np.ndarray):  # libsvm keeps its kernel in float32
            mean = compute_column_means(rows)
            rows -= mean
        fit_pairs = self._fit_hinge if len(y_labeled) <= MAX_HINGE_ROWS else self._fit_squared_hinge
        self.dual_coef_, self.basis_, intercept = fit_pairs(rows, y_labeled)
        self.intercept_ = intercept - self.dual_coef_ @ (self.basis_ @ mean)
        return self._scores(X)

    def _get_class_pairs(self) -> tuple[Array, ...]:
        return np.triu_indices(len(self.classes_), k=1)

    def _fit_hinge(self, rows: Matrix, labels: Array) -> tuple[Matrix, Matrix, Array]:
        svc = SVC(C=self.C, kernel="precomputed").fit(to_dense(rows @ rows.T), labels)
        sign = -1 if len(self.classes_) == 2 else 1  # scikit-learn negates a binary SVM
        # A support vector has one coefficient against each other class, in their order.
        first, second = self._get_class_pairs()
        pair = np.zeros((len(self.classes_),) * 2, np.intp)
        pair[first, second - 1] = pair[second, first] = np.arange(len(first))
        pair_indices = pair[labels[svc.support_], :-1]
        starts = np.arange(0, pair_indices.size + 1, pair_indices.shape[1])
        arrays = sign * svc.dual_coef_.T.ravel(), pair_indices.ravel(), starts
        dual_coef = sparse.csc_array(arrays, shape=(len(first), len(pair_indices))).tocsr()
        basis = rows[svc.support_]
        if len(first) < len(pair_indices):
            dual_coef, basis = sparse.eye_array(len(first), format="csr"), dual_coef @ basis
        return dual_coef, basis, sign * svc.intercept_

    def _fit_squared_hinge(self, rows: Matrix, labels: Array) -> tuple[Matrix, Matrix, Array]:
        svms = []
        for first, second in zip(*self._get_class_pairs(), strict=True):
            pair = (labels == first) | (labels == second)
            svms.append(LinearSVC(C=self.C, dual=False).fit(rows[pair], labels[pair] == first))
        basis, intercept = np.vstack([m.coef_ for m in svms]), [m.intercept_ for m in svms]
        return sparse.eye_array(len(basis), format="csr"), basis, np.hstack(intercept)

    def _scores(self, X: Matrix) -> Array:
        first, second = (
            encode_one_hot(side, len(self.classes_)) for side in self._get_class_pairs()
        )
        signs = sparse.csr_array((first - second).T)
        scores = np.empty((X.shape[0], len(self.classes_)))
        for block in iter_row_blocks(X.shape[0], 8 * len(first)):
            margins = (
                self.dual_coef_ @ to_dense(self.basis_ @ X[block].T) + self.intercept_[:, None]
            )
            votes, margin_sums = (
                (signs @ (margins >= 0)).T + second.sum(axis=0),
                (signs @ margins).T,
            )
            scores[block] = (
                margin_sums / 2
                if len(first) == 1
                else votes + margin_sums / (3 * (np.abs(margin_sums) + 1))
            )
        return scores
