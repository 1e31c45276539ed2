"""The harmonic function on a graph: each row's scores are the mean of its neighbors'."""

from functools import cached_property, partial

import numpy as np
from scipy import sparse

from ssl_bench.methods.auto.candidates.base import MANY_CLASSES, Candidate, CandidateFit
from ssl_bench.methods.auto.training_data import N_NEIGHBORS
from ssl_bench.solvers.feature_maps import MappedFeatures
from ssl_bench.solvers.graph.construction import build_knn_graph, fill_unreachable_scores
from ssl_bench.solvers.graph.laplacian import COARSE_TOLERANCE, normalize_class_mass, solve_harmonic
from ssl_bench.solvers.neighbors.search import find_neighbors, interpolate_neighbor_scores
from ssl_bench.utils.arrays import Array

_N_SEARCHED_NEIGHBORS = 10  # as in build_knn_graph, so that both share one search
_ONE_WAY_EDGE_WEIGHT = 0.03


class Harmonic(Candidate):
    requires_validation = False

    def build_features(self) -> MappedFeatures:
        return self.data.normalized

    def build_graph(self) -> sparse.csr_array:
        return build_knn_graph(self.inputs.rows, N_NEIGHBORS)

    @cached_property
    def _graph(self) -> sparse.csr_array:
        return self.build_graph()

    def propagate_labels(self, labels: Array) -> Array:
        scores = solve_harmonic(self._graph, labels, self.data.n_classes, COARSE_TOLERANCE)
        fill_unreachable_scores(scores, self.inputs.rows, labels)
        return normalize_class_mass(scores, labels)

    def fit(self) -> CandidateFit:
        scores = self.propagate_labels(self.data.labels)
        interpolate = partial(interpolate_neighbor_scores, self.inputs.rows, scores, N_NEIGHBORS)
        return CandidateFit(
            scores, self.inputs.transform.append_step(interpolate), self._compute_log_prior(scores)
        )

    def _compute_log_prior(self, scores: Array) -> float:
        """Reward near-certain scores from one label a class, which imply separate clusters."""
        if len(self.data.labeled_indices) > self.data.n_classes:
            return 0.0
        return max(0.0, 2 * float(np.log(0.2 / (1.01 - scores.max(axis=1).mean()))))

    def predict_out_of_fold(self, folds: list[Array]) -> list[Array]:
        return [self.propagate_labels(self.data.mask_labels(fold))[fold] for fold in folds]


class WhitenedHarmonic(Harmonic):
    max_classes = MANY_CLASSES
    runs_with_graph = False

    def build_features(self) -> MappedFeatures:
        return self.data.whitened


class MutualHarmonic(Harmonic):
    """Uses a mostly mutual kNN graph, which follows thin, curved clusters."""

    max_classes = MANY_CLASSES

    def build_graph(self) -> sparse.csr_array:
        rows = self.inputs.rows
        indices, distances = find_neighbors(
            rows, count := min(_N_SEARCHED_NEIGHBORS, len(rows) - 1)
        )
        distances = distances + (distances.mean() / 10 or 1.0)
        weights = np.square(distances[:, :1] / distances) / np.arange(1, count + 1)
        indptr = np.arange(0, weights.size + 1, count)
        directed = sparse.csr_array((weights.ravel(), indices.flatten(), indptr), (len(rows),) * 2)
        directed.sort_indices()
        return sparse.csr_array(
            (directed * directed.T).sqrt() + _ONE_WAY_EDGE_WEIGHT * (directed + directed.T)
        )


class RankHarmonic(MutualHarmonic):
    """Builds that graph on binned columns, which all have the same range."""

    runs_with_graph = False

    def build_features(self) -> MappedFeatures:
        return self.data.binned.apply_step(partial(np.asarray, dtype=np.float32))


class GivenHarmonic(Harmonic):
    """Uses the graph passed to ``fit``."""

    def is_applicable(self) -> bool:
        return self.data.graph is not None

    def build_graph(self) -> sparse.csr_array:
        assert self.data.graph is not None
        return self.data.graph
