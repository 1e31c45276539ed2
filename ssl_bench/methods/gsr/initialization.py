"""Selects SS-GSR's feature map by how well its initial graph predicts the labels."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from ssl_bench.methods.gsr.feature_maps import (
    MAX_COMPONENTS,
    FeatureMap,
    HomogeneousCoordinates,
    is_tabular,
    normalize_rows,
)
from ssl_bench.solvers.graph.smoothing import smooth_with_operator
from ssl_bench.solvers.group_lasso.code_graph import (
    FastSolverOptions,
    InitialCodes,
    LocalDictionaries,
)
from ssl_bench.utils.arrays import Array, Matrix, encode_one_hot, to_dense
from ssl_bench.utils.memoization import memoize

# Above `_MAX_ROWS`, select on at most `_SAMPLE_SIZE` labeled and as many unlabeled rows.
_MAX_ROWS, _SAMPLE_SIZE = 12_000, 4000
_MAX_VALIDATION_ROWS = 600  # bounds the cost of a validation score
_HOMOGENEOUS_CONSTANT = 3.0  # large enough that angles approximate Euclidean distances
_SMOOTHING_STEPS, _RESTART_PROBABILITY = 10, 0.15  # personalized PageRank on a precomputed graph
_SELF_LOOP_WEIGHT = 0.3  # makes the walk lazy, so that it also counts paths of odd length


class CodingOptions(NamedTuple):
    """What the initial codes depend on, besides the rows."""

    n_atoms: int
    lam: float
    solver: FastSolverOptions
    precomputed_graph: sparse.csr_array | None


class Initialization(NamedTuple):
    feature_map: FeatureMap
    codes: InitialCodes
    walk: sparse.csr_array  # the symmetrically normalized lazy walk on the codes' graph


def select_initialization(X: Matrix, labels: Array, options: CodingOptions) -> Initialization:
    """Return the feature map and codes whose graph best predicts each label from the others."""
    if len(labels) <= _MAX_ROWS or options.precomputed_graph is not None:
        candidates = _build_candidates(X, options)
        if np.bincount(labels[labels >= 0]).max() > 1:
            return max(candidates, key=lambda c: _compute_validation_score(c.walk, labels))
        # With one label per class, leave-one-out validation is impossible.
        if candidates[0].feature_map.homogeneous and X.shape[1] <= MAX_COMPONENTS:
            return candidates[0]
        return max(candidates, key=lambda c: _compute_clustering_score(c.walk))
    order = np.random.default_rng(0).permutation(len(labels))
    is_labeled = labels[order] >= 0
    sample = np.sort(np.r_[order[is_labeled][:_SAMPLE_SIZE], order[~is_labeled][:_SAMPLE_SIZE]])
    feature_map = select_initialization(X[sample], labels[sample], options).feature_map
    return _build_initialization(feature_map, X, options)


@memoize
def _build_candidates(X: Matrix, options: CodingOptions) -> list[Initialization]:
    ridges = options.solver.ridges
    maps = FeatureMap().fit_whitenings(X, ridges)
    if is_tabular(X):
        standardized, unscaled = (
            FeatureMap(HomogeneousCoordinates.fit(X, _HOMOGENEOUS_CONSTANT, standardize))
            for standardize in (True, False)
        )
        maps[:0] = standardized.fit_whitenings(X, ridges[::2]) + unscaled.fit_whitenings(
            X, ridges[:1]
        )
    candidates = [_build_initialization(feature_map, X, options) for feature_map in maps]
    if options.precomputed_graph is not None:
        # For uninformative features, one candidate gives the graph most of the weight.
        solver = options.solver._replace(graph_weight=1 / options.solver.graph_weight)
        candidates.append(_build_initialization(maps[0], X, options._replace(solver=solver)))
    return candidates


def _build_initialization(
    feature_map: FeatureMap, X: Matrix, options: CodingOptions
) -> Initialization:
    rows, graph = to_dense(feature_map.transform(X)), options.precomputed_graph
    if graph is not None:
        walk = _build_lazy_walk(graph)
        rows = smooth_with_operator(walk, rows, _SMOOTHING_STEPS, _RESTART_PROBABILITY)
        rows = to_dense(normalize_rows(rows))
    dictionaries = LocalDictionaries.from_neighbors(rows, options.n_atoms)
    codes = InitialCodes(dictionaries, options.lam, options.solver, graph)
    return Initialization(feature_map, codes, _build_lazy_walk(codes.affinity))


def _build_lazy_walk(graph: sparse.csr_array) -> sparse.csr_array:
    scale = sparse.diags_array(np.maximum(graph.sum(axis=1), 1e-300) ** -0.5)
    walk = scale @ graph @ scale + _SELF_LOOP_WEIGHT * sparse.eye_array(graph.shape[0])
    return sparse.csr_array(walk / (1 + _SELF_LOOP_WEIGHT))


def _compute_clustering_score(walk: sparse.csr_array) -> float:
    """Return the mean three-step return probability, which is low for random neighbors."""
    return round(float((walk @ walk).multiply(walk).sum() / walk.shape[0]), 6)


def _compute_validation_score(walk: sparse.csr_array, labels: Array) -> float:
    """Return a soft leave-one-out accuracy of four-step random walks from the labeled rows.

    A walk that reaches no other label scores at chance level. Scores are rounded so that rounding
    errors do not break ties.
    """
    one_hot, indices = encode_one_hot(labels, labels.max() + 1), np.flatnonzero(labels >= 0)
    indices = indices[:: 1 + len(indices) // _MAX_VALIDATION_ROWS]
    two_steps = walk[indices] @ walk
    visits = two_steps @ (walk @ (walk @ one_hot))
    returns = one_hot[indices] * two_steps.power(2).sum(axis=1)[:, None]
    votes = ((visits - returns) / visits.sum(axis=1, keepdims=True) + 0.1 / one_hot.shape[1]) ** 3
    return round(float(np.mean((votes * one_hot[indices]).sum(axis=1) / votes.sum(axis=1))), 6)
