"""Parts that make scikit-learn's semi-supervised methods invariant to row order and offsets."""

from typing import Any, Self

import numpy as np
from scipy import sparse
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.semi_supervised import LabelSpreading
from sklearn.utils import Tags
from sklearn.utils.validation import check_array, check_is_fitted, validate_data

from ssl_bench.solvers.neighbors.row_order import compute_canonical_order
from ssl_bench.utils.arrays import Array, Matrix, to_dense


class ShuffledLabelSpreading(LabelSpreading):
    """``LabelSpreading``, fitted in a pseudo-random order that depends only on the rows' contents.

    scikit-learn breaks distance ties by row index, which favors a class if the rows are sorted.
    """

    def fit(self, X: Any, y: Any) -> Self:
        """Fit to the shuffled rows, and restore the order of the per-row attributes."""
        X, y = validate_data(self, X, y, accept_sparse="csr")
        order = compute_canonical_order(X)
        self._shuffled = LabelSpreading(**self.get_params()).fit(X[order], y[order])
        positions = np.argsort(order)
        self.classes_, self.n_iter_ = self._shuffled.classes_, self._shuffled.n_iter_
        self.label_distributions_ = self._shuffled.label_distributions_[positions]
        self.transduction_ = self._shuffled.transduction_[positions]
        return self

    def predict_proba(self, X: Any) -> Array:
        """Return the class probabilities of new rows, shape (n_samples, n_classes)."""
        check_is_fitted(self)
        return self._shuffled.predict_proba(X)


class RangeScaler(TransformerMixin, BaseEstimator):
    """``MaxAbsScaler``, after shifting each column whose range excludes zero so that it ends there.

    Sparse input is scaled equally but not shifted, which an intercept absorbs.
    """

    def fit(self, X: Any, y: Any = None) -> Self:
        """Learn ``origin_`` and ``scale_``, each of shape (n_features,)."""
        X = check_array(X, accept_sparse="csr", dtype=np.float64)
        low, high = to_dense(X.min(axis=0)).ravel(), to_dense(X.max(axis=0)).ravel()
        self.origin_ = np.clip(0, low, high)
        extent = np.maximum(high - self.origin_, self.origin_ - low)
        self.scale_ = np.where(extent > 0, extent, 1.0)
        return self

    def transform(self, X: Any) -> Matrix:
        """Return the shifted and scaled ``X``, in float64."""
        X = check_array(X, accept_sparse="csr", dtype=np.float64)
        if sparse.issparse(X):
            return X @ sparse.diags_array(1 / self.scale_)
        return (X - self.origin_) / self.scale_

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        return tags
