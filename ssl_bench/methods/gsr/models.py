"""The fits behind ``SSGSR``: models 4 and 5 of Gao et al., by each solver."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn.utils.extmath import row_norms

from ssl_bench.methods.gsr.fallback import fit_gsr_if_better
from ssl_bench.methods.gsr.feature_maps import FeatureMap
from ssl_bench.methods.gsr.initialization import CodingOptions, select_initialization
from ssl_bench.methods.gsr.representation import (
    Representation,
    select_feature_map,
    validate_coding_cost,
)
from ssl_bench.solvers.class_balance import (
    is_prior_contradicted_by_graph,
    normalize_sharpened_class_mass,
)
from ssl_bench.solvers.early_stopping import make_drift_test
from ssl_bench.solvers.graph.construction import (
    build_knn_graph,
    fill_unreachable_scores,
    find_components,
)
from ssl_bench.solvers.graph.laplacian import solve_harmonic
from ssl_bench.solvers.group_lasso.alternation import (
    AlternationResult,
    CodeStep,
    compute_affinity,
    run_alternation,
)
from ssl_bench.solvers.group_lasso.code_graph import FastSolverOptions, LocalCodeStep
from ssl_bench.solvers.group_lasso.coding import compute_row_span
from ssl_bench.solvers.group_lasso.full_coding import (
    MAX_FULL_ROWS,
    FullCodeStep,
    solve_dense_harmonic,
)
from ssl_bench.solvers.group_lasso.reference import MAX_REFERENCE_ROWS, ReferenceCodeStep
from ssl_bench.solvers.group_lasso.regroup import TruncatedCodeStep, compute_anchored_votes
from ssl_bench.solvers.neighbors.search import interpolate_neighbor_scores
from ssl_bench.utils.arrays import Array, Matrix, compute_total_variance, encode_one_hot, to_dense
from ssl_bench.utils.validation import InputError

# The paper gives no lambda. These are the values of lam="auto".
_FAST_LAM = 0.5  # dimensionless, as it multiplies coefficients weighted by their atoms' costs
_MODEL5_RELATIVE_LAM = 0.1  # times the mean squared row norm
_MODEL4_RELATIVE_LAM = 0.3  # times the total variance; sparser codes than GSR's vote more clearly
_N_PREDICTION_NEIGHBORS = 5  # training rows whose scores are interpolated for a new row
_DEFAULT_OPTIONS = FastSolverOptions()


class Parameters(NamedTuple):
    """The parameters of ``SSGSR``, with None for ``lam="auto"``."""

    lam: float | None
    n_neighbors: int
    class_mass: bool
    anchor: float
    max_iter: int
    tol: float
    safeguards: bool
    entities: Array | None  # the `groups` of `fit`, as integers


class FittedModel(NamedTuple):
    """What ``SSGSR`` exposes. Arrays have shape (n_samples, n_classes)."""

    alternation: AlternationResult  # its F covers all rows
    lam: float
    scores: Array
    n_components: int
    compute_scores: Callable[[Matrix], Array]  # of new rows
    get_codes: Callable[[], sparse.csr_array]  # deferred, as Z can be large
    objective_history: list[float] | None = None
    used_gsr: bool = False


def fit_model5_fast(
    X: Matrix,
    labels: Array,
    graph: sparse.csr_array | None,
    parameters: Parameters,
    options: FastSolverOptions = _DEFAULT_OPTIONS,
) -> FittedModel:
    """Fit our variant of model 5, whose departures docs/gsr.md lists."""
    lam, graph = parameters.lam or _FAST_LAM, graph if graph is not None and graph.sum() else None
    coding = CodingOptions(parameters.n_neighbors, lam, options, graph)
    feature_map, initial, _ = select_initialization(X, labels, coding)
    scores, mass_power = solve_harmonic(initial.affinity, labels, labels.max() + 1), None
    if parameters.class_mass:
        normalized = normalize_sharpened_class_mass(scores, labels, options.mass_power)
        if not is_prior_contradicted_by_graph(initial.affinity, scores, normalized, labels):
            scores, mass_power = normalized, options.mass_power
    rows = initial.dictionaries.rows if graph is None else to_dense(feature_map.transform(X))
    is_zero = ~rows.any(axis=1)
    # A zero row has no nearest labeled row, so it takes the class prior.
    scores[is_zero & ~scores.any(axis=1)] = np.bincount(labels[labels >= 0]) / np.sum(labels >= 0)
    fill_unreachable_scores(scores, rows, labels)
    step = LocalCodeStep(initial)
    update_scores = partial(_update_scores, labels=labels, mass_power=mass_power)
    is_drifting = fallback = None
    if parameters.safeguards:
        is_drifting = make_drift_test(labels, scores)
        propagate = partial(_propagate_labels, initial.affinity, rows, mass_power)
        fallback = fit_gsr_if_better(X, labels, parameters.entities, propagate, feature_map)
    scorer: Callable[[Matrix], Array]
    if fallback is None:
        tol, max_iter = parameters.tol, parameters.max_iter
        result = run_alternation(step, update_scores, scores, tol, max_iter, is_drifting)
        is_kept = ~is_zero | is_zero.all()
        scorer = _NeighborScorer(feature_map, rows[is_kept], result.F[is_kept])
    else:
        scores = np.where(labels[:, None] < 0, fallback.scores, scores)
        step.update_affinity(scores)
        result, scorer = AlternationResult(scores, 1, fallback.representation.converged), fallback
    Z, used_gsr = step.get_codes(result.F.argmax(axis=1)), fallback is not None
    return FittedModel(result, lam, result.F, _count_components(Z), scorer, Z.copy, None, used_gsr)


def _propagate_labels(
    graph: sparse.csr_array, rows: Array, mass_power: float | None, labels: Array
) -> Array:
    """Solve eq. 9. Rows with no path to a label take that of the nearest labeled row."""
    scores = _update_scores(graph, np.zeros((len(labels), labels.max() + 1)), labels, mass_power)
    fill_unreachable_scores(scores, rows, labels)
    return scores


def fit_model5_reference(
    X: Matrix, labels: Array, graph: sparse.csr_array | None, parameters: Parameters
) -> FittedModel:
    """Fit model 5 by Algorithms 1 to 3 as printed."""
    _validate_row_count("paper", len(labels), MAX_REFERENCE_ROWS)
    graph, scores, lam = _initialize_model5(X, labels, graph, parameters)
    step = ReferenceCodeStep.from_graph(compute_row_span(X).rows, graph, lam)
    update_scores = partial(_update_scores, labels=labels, mass_power=None)
    result = run_alternation(step, update_scores, scores, parameters.tol, parameters.max_iter)
    Z, scorer = step.get_codes(result.F.argmax(axis=1)), _NeighborScorer(None, X.copy(), result.F)
    n_components = _count_components(Z)
    return FittedModel(result, lam, result.F, n_components, scorer, Z.copy, step.objective_history)


def fit_model5_full(
    X: Matrix, labels: Array, graph: sparse.csr_array | None, parameters: Parameters
) -> FittedModel:
    """Fit model 5 by Algorithm 1, with fast solvers for eqs. 7 and 9."""
    _validate_row_count("full", len(labels), MAX_FULL_ROWS)
    _, scores, lam = _initialize_model5(X, labels, graph, parameters)
    step = FullCodeStep(compute_row_span(X).rows, lam)
    update_scores = partial(solve_dense_harmonic, labels=labels)
    result = run_alternation(step, update_scores, scores, parameters.tol, parameters.max_iter)
    n_components = step.affinity.count_components()
    del step.affinity  # it takes quadratic memory, and `get_codes` does not need it
    return FittedModel(
        result,
        lam,
        result.F,
        n_components,
        _NeighborScorer(None, X.copy(), result.F),
        partial(step.get_codes, result.F.argmax(axis=1)),
        step.objective_history,
    )


def _initialize_model5(
    X: Matrix, labels: Array, graph: sparse.csr_array | None, parameters: Parameters
) -> tuple[sparse.csr_array, Array, float]:
    """Return Algorithm 1's initial W, its F by eq. 9, and lambda."""
    graph = build_knn_graph(X, parameters.n_neighbors) if graph is None else graph
    scores = solve_harmonic(graph, labels, labels.max() + 1)
    fill_unreachable_scores(scores, X, labels)
    mean_square = float(row_norms(X.astype(np.float64), squared=True).mean())
    return graph, scores, parameters.lam or _MODEL5_RELATIVE_LAM * (mean_square or 1.0)


def _update_scores(
    graph: sparse.csr_array, previous: Array, labels: Array, mass_power: float | None
) -> Array:
    """Solve eq. 9. Rows with no path to a label keep their ``previous`` scores."""
    scores = solve_harmonic(graph, labels, previous.shape[1])
    if mass_power is not None:
        scores = normalize_sharpened_class_mass(scores, labels, mass_power)
    return np.where(scores.any(axis=1, keepdims=True), scores, previous)


@dataclass(frozen=True)
class _NeighborScorer:
    """Scores new rows by interpolating the ``scores`` of their nearest ``rows``."""

    feature_map: FeatureMap | None
    rows: Matrix
    scores: Array

    def __call__(self, X: Matrix) -> Array:
        queries = X if self.feature_map is None else self.feature_map.transform(X)
        return interpolate_neighbor_scores(self.rows, self.scores, _N_PREDICTION_NEIGHBORS, queries)


def fit_model4_fast(
    X: Matrix, labels: Array, _graph: sparse.csr_array | None, parameters: Parameters
) -> FittedModel:
    """Fit model 4 (SS-GSR-1) with group lasso codes that are truncated, not projected."""
    validate_coding_cost(X, labels)
    rows = X[labels >= 0]
    feature_map = None if parameters.lam else select_feature_map(rows, labels[labels >= 0])
    rows = (feature_map or FeatureMap()).transform(rows)  # unnormalized short rows get zero codes
    lam = parameters.lam or _MODEL4_RELATIVE_LAM * compute_total_variance(rows)
    step = TruncatedCodeStep(compute_row_span(rows).rows, lam)
    return _fit_model4(X, labels, step, lam, feature_map, parameters)


def fit_model4_reference(
    X: Matrix, labels: Array, _graph: sparse.csr_array | None, parameters: Parameters
) -> FittedModel:
    """Fit model 4 (SS-GSR-1) with Algorithms 2 and 3 as printed."""
    rows = X[labels >= 0]
    _validate_row_count("paper", rows.shape[0], MAX_REFERENCE_ROWS)
    lam = parameters.lam or _MODEL4_RELATIVE_LAM * compute_total_variance(rows)
    graph = build_knn_graph(rows, parameters.n_neighbors)
    step = ReferenceCodeStep.from_graph(compute_row_span(rows).rows, graph, lam)
    fitted = _fit_model4(X, labels, step, lam, None, parameters)
    return fitted._replace(objective_history=step.objective_history)


def _fit_model4(
    X: Matrix,
    labels: Array,
    step: CodeStep[sparse.csr_array],
    lam: float,
    feature_map: FeatureMap | None,
    parameters: Parameters,
) -> FittedModel:
    """Regroup the labeled rows, then classify the others by GSR with the new groups."""
    is_labeled, n_classes = labels >= 0, labels.max() + 1
    vote = partial(compute_anchored_votes, labels=labels[is_labeled], anchor=parameters.anchor)
    initial_scores, groups = encode_one_hot(labels[is_labeled], n_classes), labels.copy()
    result = run_alternation(step, vote, initial_scores, parameters.tol, parameters.max_iter)
    groups[is_labeled] = result.F.argmax(axis=1)
    Z = step.get_codes(groups[is_labeled])
    representation = Representation(X, groups, feature_map, parameters.lam)
    F = encode_one_hot(representation.scores.argmax(axis=1), n_classes)
    F[is_labeled] = result.F
    return FittedModel(
        result._replace(F=F),
        lam,
        representation.scores,
        _count_components(Z),
        representation.compute_scores,
        partial(representation.assemble_codes, Z),
    )


def _count_components(Z: sparse.csr_array) -> int:
    return int(find_components(compute_affinity(Z)).max()) + 1


def _validate_row_count(solver: str, n_rows: int, max_rows: int) -> None:
    if n_rows > max_rows:
        raise InputError(
            f"solver={solver!r} works on dense n x n matrices and accepts at most {max_rows:,} "
            f"rows, not {n_rows:,}. solver='fast' has no such limit."
        )
