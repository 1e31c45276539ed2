"""AutoSSL's training rows, and the feature representations that its candidates share.

The constants were chosen on the development datasets of docs/auto.md.
"""

from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
from scipy import sparse

from ssl_bench.solvers.feature_maps import (
    MAX_EXACT_FEATURES,
    AffineMap,
    MappedFeatures,
    compute_principal_components,
    whiten_components,
)
from ssl_bench.solvers.graph.construction import build_knn_graph
from ssl_bench.solvers.graph.smoothing import smooth_features
from ssl_bench.solvers.neighbors.search import interpolate_neighbor_scores
from ssl_bench.solvers.trees.binning import FeatureBinner
from ssl_bench.utils.arrays import UNLABELED, Array, Matrix, compute_total_variance

N_NEIGHBORS = 7
_MAX_LEADING_COMPONENTS = 64
_LEADING_PRIOR_EXPONENT = 2.5
_MAX_SMOOTHED_COMPONENTS, _MAX_SMOOTHED_COMPONENTS_WITH_GRAPH = 128, 256
_SMOOTHING_STEPS, _TELEPORT_PROBABILITY = 10, 0.12


@dataclass(frozen=True, eq=False)
class TrainingData:
    """Each representation is computed on first use, and none of them depends on the labels."""

    X: Matrix  # scaled and shuffled
    labels: Array
    graph: sparse.csr_array | None  # the one passed to fit
    seed: int | None

    @cached_property
    def n_classes(self) -> int:
        return int(self.labels.max()) + 1

    @cached_property
    def labeled_indices(self) -> Array:
        return np.flatnonzero(self.labels != UNLABELED)

    def mask_labels(self, fold: Array) -> Array:
        """Return a copy of the labels in which the rows ``fold`` are unlabeled."""
        labels = self.labels.copy()
        labels[fold] = UNLABELED
        return labels

    @cached_property
    def components(self) -> MappedFeatures:
        """Principal components, largest first, with a total variance of about 1."""
        return compute_principal_components(self.X)

    @cached_property
    def full_rank(self) -> MappedFeatures:
        """The components if they are exact, and otherwise X with a total variance of 1."""
        if self.X.shape[1] <= MAX_EXACT_FEATURES:
            return self.components
        factor = compute_total_variance(self.X) ** -0.5
        return MappedFeatures(self.X).apply_step(partial(_scale_rows, factor))

    @cached_property
    def normalized(self) -> MappedFeatures:
        """The components, in rows of about unit norm."""
        return whiten_components(self.components, None)

    @cached_property
    def whitened(self) -> MappedFeatures:
        """The components with nearly equal variances, in rows of about unit norm."""
        return whiten_components(self.components, 0.1)

    @cached_property
    def noise_ratios(self) -> Array:
        """The largest variance that isotropic noise would give, over each component's; at most 1.

        That is the upper edge of the Marchenko-Pastur law, scaled by the median variance.
        """
        rows = self.components.rows
        variances, aspect_ratio = rows.var(axis=0) + 1e-12, min(rows.shape[1] / len(rows), 1)
        edge = np.median(variances) / (1 - aspect_ratio / 3) * (1 + aspect_ratio**0.5) ** 2
        return np.minimum(edge / variances, 1)

    @cached_property
    def n_significant_components(self) -> int:
        """The number of components whose variance is at least 3% above the noise edge."""
        return int(np.count_nonzero(1.03 * self.noise_ratios < 1))

    @cached_property
    def leading_log_prior(self) -> float:
        """The log prior weight of a candidate that uses only the ``leading`` components.

        With fewer labels than effective dimensions, a model of all dimensions mostly fits noise,
        and those labels are too few for cross-validation to show it. It is 0 with one label a
        class, where no held-out label could overrule it, and with a graph, which removes noise too.
        """
        has_folds = len(self.labeled_indices) > self.n_classes
        if not (self.n_significant_components and has_folds and self.graph is None):
            return 0.0
        variances = self.components.rows.var(axis=0, dtype=np.float64)
        effective_dimension = float(variances.sum() ** 2 / (variances @ variances))
        ratio = max(effective_dimension / len(self.labeled_indices), 1)
        return float(_LEADING_PRIOR_EXPONENT * np.log(ratio))

    @cached_property
    def leading(self) -> MappedFeatures:
        """The components above the noise edge, each shrunk by its noise ratio."""
        count = int(np.clip(self.n_significant_components, 2, _MAX_LEADING_COMPONENTS))
        factors = np.sqrt(np.maximum(1 - self.noise_ratios, 0.01))
        axes = np.diag(factors)[:, :count].astype(self.components.rows.dtype)
        return self.components.apply_step(AffineMap(axes, np.zeros(1, axes.dtype)))

    @cached_property
    def smoothed(self) -> MappedFeatures:
        """The first normalized components, smoothed over ``graph`` or else the kNN graph."""
        rows = self.normalized.rows
        if self.graph is None:
            graph, columns = build_knn_graph(rows, N_NEIGHBORS), rows[:, :_MAX_SMOOTHED_COMPONENTS]
        else:
            graph, columns = self.graph, rows[:, :_MAX_SMOOTHED_COMPONENTS_WITH_GRAPH]
        smoothed = smooth_features(graph, columns, _SMOOTHING_STEPS, _TELEPORT_PROBABILITY)
        smoothed = smoothed.astype(rows.dtype)
        transform = self.normalized.transform.append_step(partial(_smooth_new_rows, rows, smoothed))
        return whiten_components(MappedFeatures(smoothed, transform), None)

    @cached_property
    def binned(self) -> MappedFeatures:
        """The columns as uint8 bin indices, halfway between their values and their ranks."""
        return MappedFeatures(self.X).apply_step(FeatureBinner.fit(self.X))

    def select_components(self, max_count: int) -> MappedFeatures:
        """Return the first ``max_count`` principal components."""
        return self.components.apply_step(partial(_select_first_columns, max_count))


def _smooth_new_rows(training_rows: Array, smoothed_training_rows: Array, rows: Array) -> Array:
    """A new row has no edges, so it is smoothed with its nearest training rows."""
    means = interpolate_neighbor_scores(training_rows, smoothed_training_rows, N_NEIGHBORS, rows)
    residuals = rows[:, : means.shape[1]] - means
    return (means + _TELEPORT_PROBABILITY * residuals).astype(rows.dtype)


def _scale_rows(factor: float, X: Matrix) -> Matrix:
    return X * factor


def _select_first_columns(count: int, rows: Array) -> Array:
    return np.ascontiguousarray(rows[:, :count])
