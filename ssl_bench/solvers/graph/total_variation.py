"""Minimize the graph total variation ``sum_{i<j} A_ij |f_i - f_j|`` with the labeled rows fixed.

The solver is the primal-dual iteration of Chambolle and Pock, diagonally preconditioned and
over-relaxed. Rows are constrained to the probability simplex, which gives a duality gap to stop on.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from ssl_bench.solvers.graph.laplacian import pad_column_count, solve_harmonic
from ssl_bench.utils.arrays import UNLABELED, Array
from ssl_bench.utils.jit import jit_compile

# These affect only the speed. Any dual step converges, as the primal step is inversely
# proportional to it, and so does any relaxation in (0, 2).
_DUAL_STEP, _RELAXATION, _GAP_CHECK_INTERVAL = 0.3, 1.8, 10
_TIE_TOLERANCE = 1e-4  # above the accumulated float32 error, and below the default tol
_FASTMATH = {"reassoc", "contract", "nnan", "nsz", "arcp"}

type _Edges = tuple[Array, Array, Array]  # heads, tails and weights


class TotalVariationResult(NamedTuple):
    scores: Array
    objective_history: Array  # at each check of the duality gap
    n_iter: int
    converged: bool


def minimize_total_variation(
    affinity: sparse.csr_array,
    labels: Array,
    n_classes: int,
    norm: int,
    tol: float,
    max_iter: int,
    costs: Array | None = None,
) -> TotalVariationResult:
    """Minimize in the l1 or l2 ``norm``, until the relative duality gap is at most ``tol``.

    ``costs``, of shape (n_rows, n_classes), adds the data term ``sum_ik costs_ik f_ik``.
    """
    upper = sparse.triu(affinity, k=1, format="coo")
    unit = upper.data.max(initial=0) or 1.0
    weights = (upper.data / unit).astype(np.float32)
    edges = upper.row.astype(np.uint32), upper.col.astype(np.uint32), weights
    unlabeled = np.flatnonzero(labels == UNLABELED)
    degrees = np.maximum(affinity.sum(axis=1)[unlabeled] / unit, 1e-30)
    steps = (0.5 / _DUAL_STEP / degrees).astype(np.float32)
    scores = np.zeros((len(labels), pad_column_count(n_classes)), np.float32)
    scores[:, :n_classes] = solve_harmonic(affinity, labels, n_classes)
    extrapolated, gradient, data_gradient = (
        scores.copy(),
        np.zeros_like(scores),
        np.zeros_like(scores),
    )
    if costs is not None:
        data_gradient[:, :n_classes] = costs / unit
    dual = np.zeros((upper.nnz, scores.shape[1]), np.float32)
    thresholds, history = np.zeros(len(unlabeled), np.float32), []
    for n_iter in range(1, max_iter + 1):
        # Over-relaxed iterates are infeasible, so the gap is measured after an unrelaxed step.
        is_checked = n_iter % _GAP_CHECK_INTERVAL == 0 or n_iter == max_iter
        relaxation = np.float32(1 if is_checked else _RELAXATION)
        _update_primal(
            scores, extrapolated, gradient, unlabeled, steps, thresholds, n_classes, relaxation
        )
        gradient[:] = data_gradient
        _update_dual(dual, extrapolated, gradient, edges, norm, np.float32(_DUAL_STEP), relaxation)
        if is_checked:
            objective = _compute_total_variation(scores, edges, norm)
            if costs is not None:
                objective += float(np.vdot(costs, scores[:, :n_classes])) / unit
            history.append(objective * unit)
            gap = objective - _compute_dual_bound(gradient, labels, n_classes)
            if converged := gap <= tol * max(objective, 1):
                break
    scores = scores[:, :n_classes].astype(np.float64)
    # Minimizers often tie classes exactly, and float32 rounding would then decide the argmax.
    max_scores = scores.max(axis=1, keepdims=True)
    scores = np.where(scores > max_scores - _TIE_TOLERANCE, max_scores, scores)
    return TotalVariationResult(scores, np.array(history), n_iter, converged)


@jit_compile(fastmath=_FASTMATH, error_model="numpy")
def _update_primal(
    scores: Array,
    extrapolated: Array,
    gradient: Array,
    unlabeled_indices: Array,
    steps: Array,
    thresholds: Array,
    n_classes: int,
    relaxation: np.float32,
) -> None:
    """Take a projected gradient step on the unlabeled rows of ``scores``, and extrapolate it."""
    zero, one = np.float32(0), np.float32(1)
    candidate = np.empty(n_classes, np.float32)
    for slot, i in enumerate(unlabeled_indices):
        step = steps[slot]
        for j in range(n_classes):
            candidate[j] = scores[i, j] - step * gradient[i, j]
        # Newton's method finds the threshold of the simplex projection, warm-started.
        threshold, support_size = thresholds[slot], -one
        for _ in range(n_classes + 2):
            total, count = zero, zero
            for j in range(n_classes):
                total += candidate[j] if candidate[j] > threshold else zero
                count += one if candidate[j] > threshold else zero
            if count == support_size:
                break
            support_size = count
            threshold = (total - one) / count if count else candidate.max() - one
        thresholds[slot] = threshold
        for j in range(n_classes):
            change = max(candidate[j] - threshold, zero) - scores[i, j]
            extrapolated[i, j] = scores[i, j] + change + change
            scores[i, j] = _flush_to_zero(scores[i, j] + relaxation * change)


@jit_compile(fastmath=_FASTMATH, error_model="numpy")
def _update_dual(
    dual: Array,
    extrapolated: Array,
    gradient: Array,
    edges: _Edges,
    norm: int,
    step: np.float32,
    relaxation: np.float32,
) -> None:
    """Take a projected ascent step on ``dual``, and add its weighted divergence to ``gradient``."""
    heads, tails, weights = edges
    one, width, F = np.float32(1), dual.shape[1], extrapolated
    for edge in range(len(weights)):
        head, tail, weight, scale = heads[edge], tails[edge], weights[edge], one
        if norm == 2:
            squared_norm = np.float32(0)
            for j in range(width):
                squared_norm += (dual[edge, j] + step * (F[head, j] - F[tail, j])) ** 2
            scale = one / np.sqrt(max(squared_norm, one))
        for j in range(width):
            candidate = scale * (dual[edge, j] + step * (F[head, j] - F[tail, j]))
            change = min(max(candidate, -one), one) - dual[edge, j]
            dual[edge, j] = _flush_to_zero(dual[edge, j] + relaxation * change)
        for j in range(width):
            gradient[head, j] += weight * dual[edge, j]
        for j in range(width):
            gradient[tail, j] -= weight * dual[edge, j]


@jit_compile(inline="always")
def _flush_to_zero(value: np.float32) -> np.float32:
    """Keep decaying values from becoming subnormal, which is slow."""
    return value if abs(value) > np.float32(1e-15) else np.float32(0)


@jit_compile(fastmath=_FASTMATH)
def _compute_total_variation(scores: Array, edges: _Edges, norm: int) -> float:
    heads, tails, weights = edges
    variation = 0.0
    for edge in range(len(weights)):
        head, tail, total = heads[edge], tails[edge], np.float32(0)
        for j in range(scores.shape[1]):
            difference = abs(scores[head, j] - scores[tail, j])
            total += difference * difference if norm == 2 else difference
        variation += weights[edge] * (np.sqrt(total) if norm == 2 else total)
    return variation


@jit_compile()
def _compute_dual_bound(gradient: Array, labels: Array, n_classes: int) -> float:
    """Return the minimum of ``<gradient, F>`` over feasible ``F``, which bounds the objective."""
    bound = 0.0
    for i, label in enumerate(labels):
        bound += gradient[i, :n_classes].min() if label == UNLABELED else gradient[i, label]
    return bound
