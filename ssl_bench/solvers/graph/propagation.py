"""Propagation from labels as sources: the consistency method, Poisson learning and Poisson MBO."""

import itertools
from typing import NamedTuple

import numpy as np
from scipy import sparse

from ssl_bench.solvers.graph.construction import extract_subgraph, find_components
from ssl_bench.solvers.graph.laplacian import (
    LaplacianSystem,
    Solution,
    choose_score_tolerance,
    pad_column_count,
)
from ssl_bench.solvers.graph.laplacian_kernels import multiply_add
from ssl_bench.solvers.neighbors.kernels import get_csr_arrays
from ssl_bench.utils.arrays import UNLABELED, Array, encode_one_hot

_MAX_ROW_RESIDUAL = 1e-5  # relative to the row's own scores
# Poisson learning is solved again with decaying sources if it misclassifies a fraction of the
# labels above BASE + SLOPE * (Rayleigh quotient). Lower values depart from the article more often.
_LABEL_ERROR_BASE, _LABEL_ERROR_SLOPE = 0.03, 3
_MBO_TOLERANCE = 1e-3  # the fraction of the rows that may still change class or exceed a class size
_MAX_OFFSET_SWEEPS = 20  # per MBO iteration, each warm-started from the last
# Predicted class priors replace balanced labels' priors beyond this total variation distance, over
# sqrt(labels per class). A lower value suits imbalanced data, and a higher one balanced data.
_MAX_PRIOR_DISTANCE = 0.25


def solve_consistency(
    affinity: sparse.csr_array, labels: Array, n_classes: int, alpha: float
) -> Solution:
    """Return ``(I - alpha S)^-1 Y``, with rows scaled to sum to 1."""
    degrees = _compute_degrees(affinity)
    sources = np.sqrt(degrees)[:, None] * encode_one_hot(labels, n_classes)
    return _solve_decaying(affinity, degrees * (1 - alpha) / alpha, sources)


def _solve_decaying(affinity: sparse.csr_array, diagonal_shift: Array, rhs: Array) -> Solution:
    """Return ``(L + diag(diagonal_shift))^-1 rhs``, with rows scaled to sum to 1.

    Scores decay exponentially with the distance from a label, below any tolerance and eventually
    to underflow. Rows that a solve leaves inaccurate are therefore solved again at their own scale.
    """
    scores, pending, converged = np.zeros_like(rhs), np.arange(len(rhs)), True
    for attempt in itertools.count():
        rhs = rhs / rhs.max()
        system = LaplacianSystem(affinity, diagonal_shift)
        solution = (system.try_factorize() if attempt >= 2 else system).solve(rhs, tol=1e-9)
        converged &= solution.converged
        values = np.maximum(solution.values, 0)
        totals = values.sum(axis=1)
        residual = rhs + affinity @ values - system.diagonal[:, None] * values
        is_accurate = np.abs(residual).sum(axis=1) <= _MAX_ROW_RESIDUAL * system.diagonal * totals
        is_solved = (is_accurate & (totals > 1e-280)) | (totals >= 1e-3 * totals.max())
        scores[pending[is_solved]] = values[is_solved] / totals[is_solved, None]
        if is_solved.all():
            break
        rhs = (rhs + affinity @ (values * is_solved[:, None]))[~is_solved]
        diagonal_shift = (diagonal_shift + affinity @ is_solved.astype(np.float64))[~is_solved]
        pending, affinity = pending[~is_solved], extract_subgraph(affinity, ~is_solved)
    return Solution(scores, converged)


def solve_poisson(affinity: sparse.csr_array, labels: Array, n_classes: int) -> Solution:
    """Solve ``L F = Y - mean label`` in each connected component, with degree-weighted mean 0.

    A class without a label in a component scores -1 there, below that component's best class.

    Across a bottleneck, the imbalance of the sources on its two sides creates a potential
    difference that dominates the scores. If that misclassifies many labeled rows, the system is
    solved again with sources that decay over about ``n_rows / n_labeled`` random-walk steps.
    """
    n_rows, is_labeled = len(labels), labels != UNLABELED
    components, degrees = find_components(affinity), _compute_degrees(affinity)
    membership = sparse.csr_array((np.ones(n_rows), (components, np.arange(n_rows))))
    sources = encode_one_hot(labels, n_classes)
    label_counts = membership @ sources
    class_priors = (label_counts / label_counts.sum(axis=1, keepdims=True))[components]
    sources -= class_priors * is_labeled[:, None]
    # Sources sum to 0, so shifting one diagonal entry per component only fixes the free constant.
    by_degree = np.argsort(-degrees, kind="stable")
    pinned = by_degree[np.unique(components[by_degree], return_index=True)[1]]
    diagonal_shift = np.zeros(n_rows)
    diagonal_shift[pinned] = degrees[pinned]
    system = LaplacianSystem(affinity, diagonal_shift)
    scores, converged = system.solve(sources, tol=choose_score_tolerance(n_rows))
    means = membership @ (degrees[:, None] * scores) / (membership @ degrees)[:, None]
    scores -= means[components]
    is_absent = class_priors == 0
    label_error = np.mean((np.where(is_absent, -1, scores).argmax(axis=1) != labels)[is_labeled])
    # Near 0 across a bottleneck, and large where classes merely overlap.
    rayleigh_quotient = np.sum(scores * sources) / max(np.sum(degrees @ scores**2), 1e-300)
    if label_error > _LABEL_ERROR_BASE + _LABEL_ERROR_SLOPE * rayleigh_quotient:
        Y = encode_one_hot(labels, n_classes)
        scores, converged = _solve_decaying(affinity, degrees * is_labeled.mean(), Y)
        scores -= class_priors
    return Solution(np.where(is_absent, -1.0, scores), converged)


def _compute_degrees(affinity: sparse.csr_array) -> Array:
    """Return the row sums, with 1 for an isolated node."""
    degrees = affinity.sum(axis=1)
    return np.where(degrees > 0, degrees, 1.0)


class MboResult(NamedTuple):
    scores: Array
    n_iter: int
    converged: bool  # of the initial Poisson solve


def solve_poisson_mbo(
    affinity: sparse.csr_array,
    labels: Array,
    n_classes: int,
    class_prior: Array | None,
    mu: float,
    n_steps: int,
    max_iter: int,
) -> MboResult:
    """Alternate ``n_steps`` of diffusion with thresholding at the class sizes of ``class_prior``.

    Every connected component must contain a label. ``class_prior=None`` estimates the priors.
    """
    poisson_scores, converged = solve_poisson(affinity, labels, n_classes)
    is_unlabeled, Y = labels == UNLABELED, encode_one_hot(labels, n_classes)
    if not is_unlabeled.any() or not affinity.nnz:
        return MboResult(Y, 1, converged)
    predictions, label_counts = poisson_scores.argmax(axis=1), Y.sum(axis=0)
    if class_prior is None:
        class_prior = _estimate_class_prior(label_counts, predictions[is_unlabeled])
    class_sizes = class_prior / class_prior.sum() * is_unlabeled.sum()
    degrees = affinity.sum(axis=1)
    lazy_walk = (affinity + sparse.diags_array(degrees.max() - degrees)).tocsr() / degrees.max()
    operator, width = get_csr_arrays(lazy_walk), pad_column_count(n_classes)
    sources = encode_one_hot(labels, width)
    sources[~is_unlabeled, :n_classes] -= label_counts / label_counts.sum()
    # mu is relative to the largest edge weight, so that scaling the graph changes nothing.
    source_weight, offsets = mu * affinity.data.max() / degrees.max(), np.zeros(n_classes)
    for n_iter in range(1, max_iter + 1):  # noqa: B007
        diffused = encode_one_hot(predictions, width)
        for _ in range(n_steps):
            diffused = multiply_add(operator, diffused, source_weight, sources)
        scores = diffused[:, :n_classes]
        _update_class_offsets(np.ascontiguousarray(scores[is_unlabeled].T), class_sizes, offsets)
        scores = scores + offsets
        previous, predictions = predictions, np.where(is_unlabeled, scores.argmax(axis=1), labels)
        if np.mean(predictions != previous) <= _MBO_TOLERANCE:
            break
    return MboResult(scores, n_iter, converged)


def _estimate_class_prior(label_counts: Array, predictions: Array) -> Array:
    """Return ``label_counts``, or the predicted counts if only the labels are balanced."""
    predicted_counts = np.bincount(predictions, minlength=len(label_counts)) + label_counts
    differences = predicted_counts / predicted_counts.sum() - label_counts / label_counts.sum()
    has_balanced_labels = np.median(label_counts) == label_counts.max()
    is_far = np.abs(differences).sum() / 2 > _MAX_PRIOR_DISTANCE / np.sqrt(label_counts.max())
    return predicted_counts if has_balanced_labels and is_far else label_counts


def _update_class_offsets(scores: Array, class_sizes: Array, offsets: Array) -> None:
    """Update ``offsets`` in place until the argmax of ``scores + offsets`` has ``class_sizes``.

    ``scores`` has shape (n_classes, n_rows). Each coordinate step is exact, since MBO needs the
    sizes as equality constraints: ``class_balance`` enforces only approximate or minimum sizes.
    """
    n_classes, n_rows = scores.shape
    target_counts = np.rint(class_sizes).astype(np.intp).clip(1, max(n_rows - 1, 1))
    suffix_max = np.full_like(scores, -np.inf)  # the best score among the classes after each
    for _ in range(_MAX_OFFSET_SWEEPS if n_rows >= n_classes else 0):
        for k in range(n_classes - 1, 0, -1):
            np.maximum(suffix_max[k], scores[k] + offsets[k], out=suffix_max[k - 1])
        prefix_max, size_error = np.full(n_rows, -np.inf), 0
        for k, count in enumerate(target_counts):
            deficits = np.maximum(prefix_max, suffix_max[k]) - scores[k]
            size_error += max(abs(np.count_nonzero(deficits < offsets[k]) - count) - 1, 0)
            deficits.partition(count)
            offsets[k] = (deficits[:count].max() + deficits[count]) / 2
            np.maximum(prefix_max, scores[k] + offsets[k], out=prefix_max)
        if size_error <= _MBO_TOLERANCE * n_rows:
            break
    offsets -= offsets.mean()
