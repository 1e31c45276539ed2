"""Gaussian mixtures with one component a class, fitted to all rows by EM."""

from abc import abstractmethod

import numpy as np

from ssl_bench.methods.auto.candidates.base import MANY_CLASSES, Candidate, CandidateFit
from ssl_bench.solvers.feature_maps import MappedFeatures, Transform, TransformChain
from ssl_bench.solvers.gaussian_em import fit_gaussian_mixture, fit_tied_gaussian_mixture
from ssl_bench.utils.arrays import Array

_MAX_COMPONENTS = 30


class _GaussianMixture(Candidate):
    @abstractmethod
    def fit_model(self, labels: Array) -> Transform: ...

    def _fit_scorer(self, labels: Array) -> TransformChain:
        return TransformChain((self.fit_model(labels), _temper_scores))

    def fit(self) -> CandidateFit:
        scores = self.inputs.apply_step(self._fit_scorer(self.data.labels))
        return CandidateFit(scores.rows, scores.transform)

    def predict_out_of_fold(self, folds: list[Array]) -> list[Array]:
        return [
            self._fit_scorer(self.data.mask_labels(fold))(self.inputs.rows[fold]) for fold in folds
        ]


class Mixture(_GaussianMixture):
    """Has a covariance for each class, so it separates classes that differ only in variance."""

    max_classes = MANY_CLASSES

    def build_features(self) -> MappedFeatures:
        return self.data.select_components(_MAX_COMPONENTS)

    def fit_model(self, labels: Array) -> Transform:
        return fit_gaussian_mixture(self.inputs.rows.astype(np.float64), labels, n_steps=6)


class SmoothedMixture(_GaussianMixture):
    """Has a tied covariance, so it is fast with any number of classes."""

    requires_validation = False

    def build_features(self) -> MappedFeatures:
        return self.data.smoothed

    def fit_model(self, labels: Array) -> Transform:
        return fit_tied_gaussian_mixture(self.inputs.rows, labels)


def _temper_scores(scores: Array) -> Array:
    """Take the square root of Gaussian log-odds, which grow quadratically with distance."""
    return -np.sqrt(1 + scores.max(axis=1, keepdims=True) - scores)
