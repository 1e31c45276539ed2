"""Kernel ridge regression on the labeled rows, with several distance metrics."""

from dataclasses import replace
from functools import partial

import numpy as np

from ssl_bench.methods.auto.candidates.base import MANY_CLASSES, CandidateFit, Supervised
from ssl_bench.solvers.feature_maps import AffineMap, MappedFeatures, Transform, TransformChain
from ssl_bench.solvers.kernel_ridge import (
    compute_gaussian_kernel,
    compute_laplace_kernel,
    compute_manhattan_kernel,
    fit_kernel_ridge,
    learn_metric,
)
from ssl_bench.solvers.trees.binning import compute_manhattan_distances
from ssl_bench.utils.arrays import Array, Matrix, compute_total_variance, to_dense

_MAX_METRIC_FEATURES = 100
_MAX_LINEAR_RIDGE_LABELS = 300  # with more, logistic regression needs no stronger penalty
_LINEAR_KERNEL_SCALE = 0.2  # makes the penalties 0.05 to 15 times the total variance


class LinearRidge(Supervised):
    """A strongly regularized linear model, which is robust to few and noisy labels."""

    def is_applicable(self) -> bool:
        return len(self.data.labeled_indices) <= _MAX_LINEAR_RIDGE_LABELS

    def build_features(self) -> MappedFeatures:
        return self.data.full_rank

    def fit_model(self, rows: Array, labels: Array) -> Transform:
        return fit_kernel_ridge(_compute_linear_kernel, rows, labels)


class GaussianRidge(Supervised):
    def build_features(self) -> MappedFeatures:
        return self.data.full_rank

    def fit_model(self, rows: Array, labels: Array) -> Transform:
        return fit_kernel_ridge(
            partial(compute_gaussian_kernel, 0.5 / compute_total_variance(rows)), rows, labels
        )


class LeadingRidge(GaussianRidge):
    """Uses the leading components, for a few clusters among many noise dimensions."""

    max_classes = MANY_CLASSES

    def build_features(self) -> MappedFeatures:
        return self.data.leading

    def fit(self) -> CandidateFit:
        return replace(super().fit(), log_prior=self.data.leading_log_prior)


class SmoothedRidge(GaussianRidge):
    requires_validation = False

    def build_features(self) -> MappedFeatures:
        return self.data.smoothed


class ManhattanRidge(Supervised):
    """Uses the L1 distance between binned columns, which is axis-aligned, as trees are."""

    def build_features(self) -> MappedFeatures:
        return self.data.binned

    def fit_model(self, rows: Array, labels: Array) -> Transform:
        sample = self.data.binned.rows[:200]
        gamma = 0.7 / (float(compute_manhattan_distances(sample, sample).mean()) or 1.0)
        return fit_kernel_ridge(partial(compute_manhattan_kernel, gamma), rows, labels)


class LearnedMetricRidge(Supervised):
    """Learns the metric, for classes that depend on a few linear combinations of columns."""

    max_classes = MANY_CLASSES

    def is_applicable(self) -> bool:
        return super().is_applicable() and len(self.data.labeled_indices) >= 4 * self.data.n_classes

    def build_features(self) -> MappedFeatures:
        return self.data.select_components(_MAX_METRIC_FEATURES)

    def fit_model(self, rows: Array, labels: Array) -> Transform:
        metric = AffineMap(learn_metric(rows, labels), np.zeros(1))
        return TransformChain(
            (metric, fit_kernel_ridge(compute_laplace_kernel, metric(rows), labels))
        )


def _compute_linear_kernel(left: Matrix, right: Matrix) -> Array:
    return _LINEAR_KERNEL_SCALE * to_dense(left @ right.T)
