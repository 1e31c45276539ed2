"""Supervised models of each node's neighborhood, which assume nothing about homophily.

A node's features are aggregates of its neighbors' columns and labels. The model learns how they
relate to its class, so linked nodes may have the same class, different classes or unrelated ones.
"""

from abc import abstractmethod
from functools import partial

import numpy as np
from scipy import sparse

from ssl_bench.methods.auto.candidates.base import MANY_CLASSES, Candidate, CandidateFit
from ssl_bench.methods.auto.candidates.logistic import Logistic, fit_logistic_regression
from ssl_bench.methods.auto.training_data import N_NEIGHBORS
from ssl_bench.solvers.feature_maps import AffineMap, MappedFeatures, Transform, TransformChain
from ssl_bench.solvers.neighbors.search import interpolate_neighbor_scores
from ssl_bench.solvers.trees.binning import FeatureBinner
from ssl_bench.solvers.trees.boosting import fit_gradient_boosting
from ssl_bench.solvers.trees.extra_trees import fit_extra_trees
from ssl_bench.utils.arrays import UNLABELED, Array, encode_one_hot, to_dense
from ssl_bench.utils.memoization import memoize

_MAX_COLUMNS = 32  # wider data is replaced by this many principal components
_N_TREES = 80


class _NeighborhoodModel(Candidate):
    max_classes = MANY_CLASSES

    def is_applicable(self) -> bool:
        return super().is_applicable() and self.data.graph is not None

    def build_features(self) -> MappedFeatures:
        if self.data.X.shape[1] > _MAX_COLUMNS:
            return self.data.select_components(_MAX_COLUMNS)
        return MappedFeatures(self.data.X).apply_step(to_dense)

    @abstractmethod
    def fit_model(self, bins: Array, labels: Array) -> Transform:
        """Return a function from binned neighborhood features to class scores."""

    def _fit_and_score(self, labels: Array) -> Array:
        column_bins = _bin_features(_aggregate_columns(self.data.graph, self.inputs.rows))
        bins = np.hstack([column_bins, _bin_features(_aggregate_labels(self.data.graph, labels))])
        is_labeled = labels != UNLABELED
        return TransformChain((self.fit_model(bins[is_labeled], labels[is_labeled]),))(bins)

    def fit(self) -> CandidateFit:
        """A new row has no edges, so it gets the scores of the most similar training rows."""
        scores = self._fit_and_score(self.data.labels)
        interpolate = partial(interpolate_neighbor_scores, self.inputs.rows, scores, N_NEIGHBORS)
        return CandidateFit(scores, self.inputs.transform.append_step(interpolate))

    def predict_out_of_fold(self, folds: list[Array]) -> list[Array]:
        return [self._fit_and_score(self.data.mask_labels(fold))[fold] for fold in folds]


class NeighborhoodLogistic(_NeighborhoodModel):
    def fit_model(self, bins: Array, labels: Array) -> Transform:
        factors = bins.shape[1] ** -0.5 / np.maximum(bins.std(axis=0), 1)
        model = fit_logistic_regression(bins * factors, labels, Logistic.C)
        return AffineMap(factors[:, None] * model.coef, model.intercept)


class NeighborhoodForest(_NeighborhoodModel):
    def fit_model(self, bins: Array, labels: Array) -> Transform:
        return fit_extra_trees(bins, labels, _N_TREES, self.data.seed)


class NeighborhoodBoosting(_NeighborhoodModel):
    def fit_model(self, bins: Array, labels: Array) -> Transform:
        return fit_gradient_boosting(bins, labels, self.data.seed)


@memoize
def _bin_features(features: Array) -> Array:
    """Return uint8 bin indices, which compress the heavy tails that high-degree nodes cause."""
    features = features.astype(np.float32)  # sums that differ only by rounding must share a bin
    return FeatureBinner.fit(features)(features)


@memoize
def _aggregate_columns(graph: sparse.csr_array, columns: Array) -> Array:
    """Return the columns, their one-hop sum, their one- and two-hop means, and the log degree."""
    degrees = graph.sum(axis=1)[:, None]
    sums = graph @ columns
    means = sums / np.where(degrees > 0, degrees, 1)
    two_hop_means = graph @ means / np.where(degrees > 0, degrees, 1)
    log_degrees = np.log1p(degrees / (degrees.mean() or 1.0))
    return np.hstack([columns, sums, means, two_hop_means, log_degrees])


@memoize
def _aggregate_labels(graph: sparse.csr_array, labels: Array) -> Array:
    """Return the one-hop sum and the one- and two-hop means of the centered one-hot labels.

    Walks that return to their start are subtracted, so no row's features contain its own label.
    """
    targets = encode_one_hot(labels, labels.max() + 1)
    is_labeled = labels != UNLABELED
    targets[is_labeled] -= targets[is_labeled].mean(axis=0)
    degrees = graph.sum(axis=1)
    inverse_degrees = 1 / np.where(degrees > 0, degrees, 1)[:, None]
    sums = graph @ targets
    means = inverse_degrees * sums
    return_weights = graph.power(2) @ inverse_degrees
    return np.hstack([sums, means, inverse_degrees * (graph @ means - return_weights * targets)])
