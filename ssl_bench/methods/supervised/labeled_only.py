"""Supervised baselines: any classifier, fitted to the labeled rows only."""

import warnings
from typing import Any, ClassVar

import numpy as np
from scipy import sparse
from sklearn.base import clone
from sklearn.neighbors import KNeighborsClassifier
from sklearn.utils import get_tags

from ssl_bench.methods.base import SemiSupervisedClassifier
from ssl_bench.solvers.neighbors.row_order import compute_canonical_order
from ssl_bench.solvers.outliers import select_inliers
from ssl_bench.utils.arrays import (
    Array,
    Matrix,
    compute_total_variance,
    encode_one_hot,
    iter_row_blocks,
    to_dense,
)
from ssl_bench.utils.validation import Constraints, Options


class LabeledOnly(SemiSupervisedClassifier):
    """Fits a scikit-learn classifier to the labeled rows, and predicts the others with it.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Parameters
    ----------
    estimator : classifier
        ``n_neighbors`` of a k-NN classifier is capped at the number of labeled rows. If X is sparse
        and the classifier needs dense input, it gets the columns with a nonzero labeled entry.
    rescale : bool or "columns", default=False
        If true, divide X so that the labeled rows have a total variance of 1, and drop outliers
        from the fit. Penalties such as ``C`` and ``alpha`` are then independent of the unit of X.
        "columns" divides each column by its range over the labeled rows, which suits trees.

    Attributes
    ----------
    estimator_ : classifier
        The fitted classifier. Its classes are indices into ``classes_``.
    scale_ : float or ndarray of shape (n_features,)
        The divisor of X.

    Examples
    --------
    >>> from sklearn.linear_model import RidgeClassifier
    >>> X = [[0.0], [0.1], [0.9], [1.0]]
    >>> LabeledOnly(RidgeClassifier()).fit(X, ["a", None, None, "b"]).transduction_.tolist()
    ['a', 'a', 'b', 'b']
    """

    limits: ClassVar[Constraints] = {"rescale": Options(True, False, "columns")}
    labeled_only: ClassVar[bool] = True

    estimator_: Any
    scale_: float | Array

    def __init__(self, estimator: Any, rescale: bool | str = False) -> None:
        self.estimator = estimator
        self.rescale = rescale

    def _fit(self, X: Matrix, labels: Array) -> Array:
        rows, y_labeled = X[labels >= 0], labels[labels >= 0]
        if self.rescale is True:
            inliers = select_inliers(rows, y_labeled)
            rows, y_labeled = rows[inliers], y_labeled[inliers]
        self._origin, self.scale_ = self._compute_origin_and_scale(rows)
        self.estimator_ = clone(self.estimator)
        self._accepts_sparse = get_tags(self.estimator_).input_tags.sparse
        self._columns: Array | slice = slice(None)
        if sparse.issparse(X) and not self._accepts_sparse:
            used = np.flatnonzero((rows != 0).sum(axis=0))
            self._columns = used if len(used) else np.arange(1)
        if isinstance(self.estimator_, KNeighborsClassifier):
            self.estimator_.n_neighbors = min(self.estimator_.n_neighbors, len(y_labeled))
            order = compute_canonical_order(rows)  # it breaks distance ties by row index
            rows, y_labeled = rows[order], y_labeled[order]
        with warnings.catch_warnings():
            # One label per class is normal here, but looks like regression to scikit-learn.
            warnings.filterwarnings("ignore", "The number of unique classes")
            self.estimator_.fit(self._transform(rows), y_labeled)
        return self._scores(X)

    def _compute_origin_and_scale(self, rows: Matrix) -> tuple[float | Array, float | Array]:
        if self.rescale != "columns":
            return 0.0, compute_total_variance(rows) ** 0.5 if self.rescale else 1.0
        low, high = (
            to_dense(reduce(axis=0)).ravel().astype(np.float64) for reduce in (rows.min, rows.max)
        )
        extent = np.where(high > low, high - low, 1.0)
        # Trees work in float32, which loses precision on a large offset, such as a timestamp.
        return np.where(np.abs(low) > 1e3 * extent, low, 0.0), extent

    def _transform(self, X: Matrix) -> Matrix:
        X = X.astype(np.float64)
        if isinstance(X, np.ndarray):
            X -= self._origin
            X /= self.scale_
        else:
            X.data -= np.broadcast_to(self._origin, X.shape[1])[X.indices]
            X.data /= np.broadcast_to(self.scale_, X.shape[1])[X.indices]
            # Trees and libsvm accept only 32-bit indices.
            X.indices, X.indptr = sparse.safely_cast_index_arrays(X)
        return X if self._accepts_sparse else to_dense(X[:, self._columns])

    def _scores(self, X: Matrix) -> Array:
        stays_sparse = self._accepts_sparse and not isinstance(X, np.ndarray)
        width = 1 + X.size // X.shape[0] if stays_sparse else X.shape[1]
        blocks = iter_row_blocks(X.shape[0], width // 4)
        return np.concatenate([self._score_block(self._transform(X[rows])) for rows in blocks])

    def _score_block(self, X: Matrix) -> Array:
        if hasattr(self.estimator_, "decision_function"):
            scores = self.estimator_.decision_function(X)
            return np.column_stack([-scores, scores]) / 2 if scores.ndim == 1 else scores
        if hasattr(self.estimator_, "predict_proba"):
            return self.estimator_.predict_proba(X)
        return encode_one_hot(self.estimator_.predict(X), len(self.classes_))
