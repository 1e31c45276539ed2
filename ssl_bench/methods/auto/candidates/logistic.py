"""Logistic regression on the labeled rows."""

import warnings
from typing import ClassVar

import numpy as np
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning

from ssl_bench.methods.auto.candidates.base import MANY_CLASSES, Supervised
from ssl_bench.solvers.feature_maps import AffineMap, MappedFeatures, whiten_components
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.sklearn_compat import make_logistic_regression


def fit_logistic_regression(rows: Array, labels: Array, C: float) -> AffineMap:
    """Return the map from ``rows`` to one logit for each class."""
    mean = np.zeros(rows.shape[1]) if sparse.issparse(rows) else rows.mean(axis=0)
    with warnings.catch_warnings():
        # Early stopping only regularizes, and one label a class is not a regression target.
        warnings.simplefilter("ignore", ConvergenceWarning)
        warnings.filterwarnings("ignore", "The number of unique classes")
        fit = make_logistic_regression(C, tol=min(1e-3, 0.1 / len(labels) ** 0.5))
        fit.fit(rows if sparse.issparse(rows) else rows - mean, labels)
    coef, intercept = fit.coef_.T, fit.intercept_ - fit.coef_ @ mean
    signs = np.array([-0.5, 0.5], coef.dtype) if len(intercept) == 1 else 1
    return AffineMap(signs * coef, signs * intercept)


class Logistic(Supervised):
    C: ClassVar[float] = 30  # for rows with a total variance of 1
    requires_validation = False

    def build_features(self) -> MappedFeatures:
        return self.data.full_rank

    def fit_model(self, rows: Array, labels: Array) -> AffineMap:
        return fit_logistic_regression(rows, labels, self.C)


class WhitenedLogistic(Logistic):
    """Uses whitened components, for classes that differ in low-variance directions."""

    max_classes = MANY_CLASSES
    requires_validation = True

    def build_features(self) -> MappedFeatures:
        return whiten_components(self.data.components, 0.3)


class SmoothedLogistic(Logistic):
    """Simple graph convolution on the graph passed to ``fit``."""

    C = 3

    def is_applicable(self) -> bool:
        return self.data.graph is not None

    def build_features(self) -> MappedFeatures:
        return self.data.smoothed
