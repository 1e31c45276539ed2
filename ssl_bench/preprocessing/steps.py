"""Factories of the transformers in the `preprocess` configs, which trials fit on training rows."""

from typing import Any, Self

import numpy as np
import sklearn  # loads its submodules on first use, so a run pays only for its own step
from scipy import sparse
from scipy.stats import rankdata
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import FunctionTransformer, Normalizer, StandardScaler

from ssl_bench.utils.arrays import Array, Matrix
from ssl_bench.utils.validation import COUNT, InputError, Interval


class _SparseAwareScaler(StandardScaler):
    """Centers dense input only, since centering would densify sparse input."""

    def fit(self, X: Matrix, y: Any = None, sample_weight: Any = None) -> Self:
        self.with_mean = not sparse.issparse(X)
        return super().fit(X, y, sample_weight)


class GlobalMaxAbsScaler(TransformerMixin, BaseEstimator):
    """Divides every entry by one scalar: the largest absolute value in the training matrix."""

    def fit(self, X: Matrix, y: Any = None) -> Self:
        self.scale_ = max(float(X.max()), -float(X.min())) or 1.0
        return self

    def transform(self, X: Matrix) -> Matrix:
        return X / self.scale_


def make_identity() -> FunctionTransformer:
    return FunctionTransformer()


def make_normalizer() -> Normalizer:
    return Normalizer()


def make_standardizer() -> StandardScaler:
    return _SparseAwareScaler()


def make_standardizer_and_normalizer() -> Pipeline:
    return make_pipeline(make_standardizer(), Normalizer())


def make_histogram_equalizer() -> Pipeline:
    """Equalize each image's histogram, which reduces lighting effects, then normalize the rows."""
    return make_pipeline(FunctionTransformer(_rank_within_rows), Normalizer())


def _rank_within_rows(X: Matrix) -> Array:
    if sparse.issparse(X):
        raise InputError("preprocess=equalise is for images, and these features are sparse.")
    return np.asarray(rankdata(X, axis=1))


def make_pca(n_components: float) -> sklearn.decomposition.PCA:
    """Keep ``n_components`` components or, if it is below 1, that fraction of the variance."""
    constraint = Interval(0, 1, "()") if isinstance(n_components, float) else COUNT
    constraint.validate("preprocess.n_components", n_components)
    return sklearn.decomposition.PCA(n_components, random_state=0)


def make_tfidf() -> sklearn.feature_extraction.text.TfidfTransformer:
    """Map counts to unit-length tf-idf rows. An empty document stays a zero row."""
    return sklearn.feature_extraction.text.TfidfTransformer(sublinear_tf=True)


def make_svd(n_components: int) -> Pipeline:
    COUNT.validate("preprocess.n_components", n_components)
    return make_pipeline(
        sklearn.decomposition.TruncatedSVD(n_components, random_state=0), Normalizer()
    )


def make_tfidf_svd(n_components: int) -> Pipeline:
    return make_pipeline(make_tfidf(), make_svd(n_components))
