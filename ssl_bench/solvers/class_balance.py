"""Class priors, and per-class score offsets that control the predicted class sizes.

``compute_sinkhorn_offsets`` approaches given priors softly. Poisson MBO has its own solver, because
its published algorithm requires exact class sizes, and ``min_class_sizes`` meets lower bounds.
"""

import numpy as np
from scipy import sparse

from ssl_bench.solvers.graph.laplacian import normalize_class_mass
from ssl_bench.utils.arrays import UNLABELED, Array, encode_one_hot
from ssl_bench.utils.jit import jit_compile

# These were chosen on the development datasets of docs/auto.md.
_SINKHORN_TEMPERATURE = 0.05  # for scores on the scale of one-hot targets
_SINKHORN_STEPS = 15
_RAMP_WIDTH = 0.05  # of the mean margin; 0.2 cost a point of accuracy on YaleB


def compute_sinkhorn_offsets(scores: Array, class_priors: Array | None) -> Array:
    """Return offsets, shape (n_classes,), under which the argmax roughly follows ``class_priors``.

    This is Sinkhorn scaling of ``exp(scores / temperature)``, stopped early so that it reassigns
    only rows with a small margin. It is fastest on Fortran-ordered ``scores``.
    """
    if class_priors is None:
        return np.zeros(scores.shape[1], scores.dtype)
    kernel = scores - scores.max(axis=1, keepdims=True)
    kernel /= _SINKHORN_TEMPERATURE
    np.exp(np.maximum(kernel, -25, out=kernel), out=kernel)
    factors = _run_sinkhorn(np.ascontiguousarray(kernel.T), class_priors.astype(kernel.dtype))
    offsets = _SINKHORN_TEMPERATURE * np.log(factors)
    return offsets - offsets.mean()


@jit_compile(error_model="numpy")
def _run_sinkhorn(kernel_by_class: Array, class_priors: Array) -> Array:
    factors = class_priors.copy()
    factors[:] = 1
    for _ in range(_SINKHORN_STEPS):
        row_factors = factors @ kernel_by_class
        for i in range(len(row_factors)):
            row_factors[i] = np.reciprocal(row_factors[i])
        factors, largest = kernel_by_class @ row_factors, class_priors.dtype.type(0)
        for label in range(len(factors)):
            factors[label] = class_priors[label] / factors[label]
            largest = max(largest, factors[label])
        for label in range(len(factors)):
            factors[label] = max(factors[label] / largest, 1e-12)
    return factors


def compute_argmax_and_margin(scores: Array) -> tuple[Array, Array]:
    """Return each row's top class, and the difference between its two largest ``scores``."""
    return _scan_top_two(np.ascontiguousarray(scores.T))


@jit_compile()
def _scan_top_two(scores_by_class: Array) -> tuple[Array, Array]:
    argmax, first = np.zeros(scores_by_class.shape[1], np.intp), scores_by_class[0].copy()
    second = np.full_like(first, -np.inf)
    for label in range(1, len(scores_by_class)):
        for i in range(len(argmax)):
            score = scores_by_class[label, i]
            argmax[i] = label if score > first[i] else argmax[i]
            first[i], second[i] = max(first[i], score), max(second[i], min(first[i], score))
    return argmax, first - second


def select_pseudo_labels(scores: Array, labels: Array, fraction: float) -> tuple[Array, Array]:
    """Return each row's class, and a mask of the rows to train on.

    Of each class's unlabeled rows, the ``fraction`` with the largest margins is selected. A labeled
    row is selected unless another class is predicted with more than the median margin.
    """
    predicted, margins = compute_argmax_and_margin(scores)
    selected_mask = (predicted == labels) | (margins <= np.median(margins))
    rows = np.flatnonzero(labels == UNLABELED)
    rows = rows[np.argsort(predicted[rows] * (1.0 + margins.max()) - margins[rows])]
    sizes = np.bincount(predicted[rows])
    cutoffs = np.cumsum(sizes) - (1 - fraction) * sizes
    selected_mask[rows] = np.arange(len(rows)) < cutoffs[predicted[rows]] - 1e-9
    return np.where(labels == UNLABELED, predicted, labels), selected_mask


def compute_pseudo_label_weights(
    scores: Array, labels: Array, fraction: float
) -> tuple[Array, Array]:
    """Return each row's class and a weight in [0, 1]: ``select_pseudo_labels`` made continuous.

    With a hard selection, a float32 rounding error can move a row across its class's cutoff, and
    later steps amplify that change. Here every threshold is a linear ramp in the margin.
    """
    predicted, margins = compute_argmax_and_margin(scores)
    margins = margins / np.float64(_RAMP_WIDTH * margins.mean() or 1.0)
    order = np.argsort(predicted * (1.0 + margins.max()) - margins)
    weights = _compute_ramp_weights(predicted, margins, order, labels, fraction)
    return np.where(labels == UNLABELED, predicted, labels), weights


@jit_compile()
def _compute_ramp_weights(
    predicted: Array, margins: Array, order: Array, labels: Array, fraction: float
) -> Array:
    """``margins`` are in ramp widths, and ``order`` sorts by class and decreasing margin."""
    n_classes, median = predicted.max() + 1, np.median(margins)
    memberships = np.minimum(margins, 1.0)  # a row at a boundary counts toward neither class
    remaining = np.zeros(n_classes)
    for i in range(len(labels)):
        remaining[predicted[i]] += fraction * memberships[i] * (labels[i] == UNLABELED)
    thresholds = np.full(n_classes, -1.0)  # the margin at which each class's quota is filled
    for i in order:
        label = predicted[i]
        if labels[i] == UNLABELED and remaining[label] > 0 and memberships[i] > 0:
            step = 1.0 if thresholds[label] < 0 else min(remaining[label] / memberships[i], 1.0)
            thresholds[label] += step * (margins[i] - thresholds[label])
            remaining[label] -= memberships[i]
    weights = np.ones(len(labels))
    for i in range(len(labels)):
        if labels[i] == UNLABELED:
            ramp = margins[i] - thresholds[predicted[i]] + 0.5
            weights[i] = memberships[i] * min(max(ramp, 0.0), 1.0)
        elif labels[i] != predicted[i]:
            weights[i] = min(max(median - margins[i] + 1, 0.0), 1.0)
    return weights


def compute_boundary_density(scores: Array) -> float:
    """Return the soft fraction of rows whose margin is small relative to the mean margin.

    A boundary through one Gaussian gives 0.25, and boundaries between clusters far less.
    """
    margins = compute_argmax_and_margin(scores)[1]
    return float(np.exp(-np.square(2 * margins / (margins.mean() or 1.0))).mean())


def estimate_class_priors(labels: Array) -> Array:
    """Return the labeled rows' class frequencies, with James-Stein shrinkage toward uniform."""
    counts = np.bincount(labels[labels != UNLABELED])
    deviations = counts - counts.mean()
    chi_squared = float(deviations @ deviations / counts.mean())
    degrees_of_freedom = len(counts) - 1
    factor = 1 - degrees_of_freedom / max(chi_squared, degrees_of_freedom)
    return (counts.mean() + factor * deviations) / counts.sum()


def compute_predicted_priors(scores: Array) -> Array:
    """Return the predicted class frequencies, with add-one smoothing."""
    counts = np.bincount(compute_argmax_and_margin(scores)[0], minlength=scores.shape[1]) + 1
    return counts / counts.sum()


# Class mass normalization for SSGSR.

_CLASS_MASS_ROUNDS = 4  # few enough that only rows with a small margin are reassigned
_MIN_LABELS_PER_CLASS = 5  # with fewer, harmonic scores often put nearly all rows in one class


def normalize_sharpened_class_mass(scores: Array, labels: Array, power: float) -> Array:
    """Apply ``normalize_class_mass``, and repeat it on the scores raised to ``power``.

    The column sums of flat scores are a poor estimate of the predicted class sizes, so a single
    round favors the largest class. The sums of sharpened scores are closer to those sizes.
    """
    sharpened = _normalize_rows(np.maximum(normalize_class_mass(scores, labels), 0) ** power)
    for _ in range(_CLASS_MASS_ROUNDS if power > 1 else 0):
        sharpened = normalize_class_mass(sharpened, labels)
    return _normalize_rows(sharpened ** (1 / power))


def _normalize_rows(scores: Array) -> Array:
    return scores / np.maximum(scores.sum(axis=1, keepdims=True), 1e-300)


def is_prior_contradicted_by_graph(
    graph: sparse.csr_array, scores: Array, normalized_scores: Array, labels: Array
) -> bool:
    """Return whether ``normalized_scores`` cut through clusters that ``scores`` keep intact.

    That happens if the labels' class frequencies are not the data's, as with ten labels a class.
    """
    cut_ratio, normalized_cut_ratio = np.divide(
        _compute_cuts(graph, normalized_scores), _compute_cuts(graph, scores)
    )
    counts = np.bincount(labels[labels >= 0])
    if counts.min() < max(_MIN_LABELS_PER_CLASS, counts.max() / 1.5):
        return bool(normalized_cut_ratio > 1.15)
    # Balanced counts may come from the sampling design, so weaker evidence suffices.
    return bool(cut_ratio > 2 or (cut_ratio > 1.05 and normalized_cut_ratio > 0.98))


def _compute_cuts(graph: sparse.csr_array, scores: Array) -> tuple[float, float]:
    """Return the fraction of edge weight between classes: overall, and averaged over classes."""
    members = encode_one_hot(scores.argmax(axis=1), scores.shape[1])
    volumes = graph.sum(axis=1) @ members + 1e-300
    cuts = volumes - np.einsum("ij,ij->j", members, graph @ members)
    return float(cuts.sum() / volumes.sum()) + 1e-3, float(np.mean(cuts / volumes)) + 1e-3
