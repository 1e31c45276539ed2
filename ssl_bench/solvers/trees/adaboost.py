"""Multi-class AdaBoost (SAMME; Zhu, Zou, Rosset and Hastie, 2009) and its two base learners.

Boosting amplifies a last-bit change of a sample weight into different trees, and the last bit of
``exp`` and ``log`` depends on the processor. The sample weights are therefore updated with
correctly rounded arithmetic only, and split criteria within ``_TIE_TOLERANCE`` count as tied.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy import sparse

from ssl_bench.solvers.trees.ensemble import LEAF, draw_column, draw_integer, spawn_random_states
from ssl_bench.utils.arrays import Array, Matrix, iter_row_blocks, to_dense
from ssl_bench.utils.jit import jit_compile

_TIE_TOLERANCE = 1e-9  # relative; far above the rounding error of a sum of weights
_EQUALITY_TOLERANCE = 1e-12  # relative; feature values this close differ only by rounding
# Slightly above the midpoint, so that a value at the midpoint goes left whatever the rounding.
_THRESHOLD_FRACTION = 0.5001
_MIN_SAMPLE_WEIGHT = float(np.finfo(np.float64).eps)  # as in scikit-learn; prevents underflow
_VOTE_RESOLUTION = 2.0**-20  # sums of multiples of a power of two are exact


class DecisionTree(NamedTuple):
    """One entry per node. A row goes to ``child + 1`` if its value exceeds the threshold."""

    features: Array  # LEAF for a leaf
    thresholds: Array
    children: Array  # the left child, or a leaf's class index


# Maps sample weights, shape (n_samples,), and a generator state to a fitted tree.
type BaseLearner = Callable[[Array, Array], DecisionTree]


@dataclass(frozen=True)
class WeightedVote:
    """Trees and their SAMME weights."""

    trees: list[DecisionTree]
    tree_weights: list[float]
    n_classes: int

    def compute_scores(self, X: Matrix) -> Array:
        """Return each class's fraction of the weighted vote, shape (n_samples, n_classes)."""
        votes = np.zeros((X.shape[0], self.n_classes))
        for block in iter_row_blocks(X.shape[0], len(self.trees)):
            block_votes, row_indices = votes[block], np.arange(block.stop - block.start)
            predictions = _predict_trees(self.trees, X[block])
            for labels, weight in zip(predictions, self.tree_weights, strict=True):
                block_votes[row_indices, labels] += weight
        return votes / sum(self.tree_weights)


def fit_samme(
    X: Matrix, labels: Array, base_learner: BaseLearner, n_rounds: int, seed: int | None
) -> WeightedVote:
    """Boost for at most ``n_rounds``, until a tree is perfect or no better than chance.

    The result has no trees if the first tree is no better than chance.
    """
    n_classes = int(labels.max()) + 1
    sample_weights = np.full(len(labels), 1 / len(labels))
    trees: list[DecisionTree] = []
    tree_weights: list[float] = []
    for state in spawn_random_states(seed, n_rounds):
        tree = base_learner(sample_weights, state)
        is_wrong = _predict_trees([tree], X)[0] != labels
        if not is_wrong.any():
            # Its SAMME weight is infinite; scikit-learn's convention is 1.
            return WeightedVote([*trees, tree], [*tree_weights, 1.0], n_classes)
        error = math.fsum(sample_weights[is_wrong].tolist())
        odds = (n_classes - 1) * math.fsum(sample_weights[~is_wrong].tolist()) / error
        if odds <= 1 + _TIE_TOLERANCE:
            break
        trees.append(tree)
        tree_weights.append(math.ceil(math.log(odds) / _VOTE_RESOLUTION) * _VOTE_RESOLUTION)
        sample_weights[is_wrong] *= odds  # exp(tree weight)
        sample_weights /= math.fsum(sample_weights.tolist())
        np.maximum(sample_weights, _MIN_SAMPLE_WEIGHT, out=sample_weights)
    return WeightedVote(trees, tree_weights, n_classes)


def _predict_trees(trees: list[DecisionTree], X: Matrix) -> Array:
    """Return each tree's labels, shape (n_trees, n_samples)."""
    if isinstance(X, np.ndarray):
        return np.array([_predict_tree(*tree, X) for tree in trees])
    # Densify only the columns that the trees use. LEAF sorts first, and maps to itself.
    used = np.unique(np.concatenate([tree.features for tree in trees]))
    trees = [tree._replace(features=np.searchsorted(used, tree.features) - 1) for tree in trees]
    X = X[:, used[1:]]
    blocks = iter_row_blocks(*X.shape)
    return np.hstack([_predict_trees(trees, to_dense(X[block])) for block in blocks])


@jit_compile()
def _predict_tree(features: Array, thresholds: Array, children: Array, X: Array) -> Array:
    labels = np.empty(len(X), np.intp)
    for row in range(len(X)):
        node = 0
        while features[node] != LEAF:
            node = children[node] + (X[row, features[node]] > thresholds[node])
        labels[row] = children[node]
    return labels


@jit_compile()
def _find_majority_class(class_weights: Array) -> int:
    best = 0
    for label in range(len(class_weights)):
        if class_weights[label] > class_weights[best] * (1 + _TIE_TOLERANCE):
            best = label
    return best


@jit_compile(inline="always")
def _is_distinct(low: float, high: float) -> bool:
    return high - low > _EQUALITY_TOLERANCE * max(abs(low), abs(high))


def make_stump_learner(X: Matrix, labels: Array) -> BaseLearner:
    """Return a learner of the one-split tree with the least Gini impurity. Sorts ``X`` once."""
    columns = sparse.csc_array(X)
    columns.eliminate_zeros()
    values, rows, indptr = columns.data.copy(), columns.indices.astype(np.int32), columns.indptr
    for start, stop in pairwise(indptr):
        if stop - start > 1:
            order = start + np.argsort(values[start:stop], kind="stable")
            values[start:stop], rows[start:stop] = values[order], rows[order]
    n_classes = labels.max() + 1

    def fit_stump(sample_weights: Array, state: Array) -> DecisionTree:
        totals = np.bincount(labels, sample_weights, n_classes)
        feature, threshold = _find_best_split(
            values, rows, indptr.astype(np.intp), labels, sample_weights, totals, state
        )
        is_right = to_dense(columns[:, [max(feature, 0)]]).ravel() > threshold
        sides = np.bincount(labels + n_classes * is_right, sample_weights, 2 * n_classes)
        leaves = [_find_majority_class(side) for side in sides.reshape(2, -1)]
        if feature == LEAF:
            return DecisionTree(np.array([LEAF]), np.zeros(1), np.array(leaves[:1]))
        return DecisionTree(
            np.array([feature, LEAF, LEAF]), np.array([threshold, 0, 0]), np.array([1, *leaves])
        )

    return fit_stump


@jit_compile(error_model="numpy")
def _find_best_split(
    values: Array,
    rows: Array,
    indptr: Array,
    labels: Array,
    sample_weights: Array,
    totals: Array,
    state: Array,
) -> tuple[int, float]:
    """Return the best feature and threshold of a CSC matrix whose columns are sorted by value.

    Each column is scanned from both ends toward zero, so its zeros are never visited. Features
    are visited in random order, which breaks ties. Without a split the result is (LEAF, inf).
    """
    order, scanned = np.arange(len(indptr) - 1), np.empty(len(totals))
    total_weight, total_squares = 0.0, 0.0
    for weight in totals:
        total_weight += weight
        total_squares += weight * weight
    best_purity, best_feature, best_threshold = 0.0, LEAF, np.inf
    for n_drawn in range(len(order)):
        feature = draw_column(state, order, n_drawn)
        start, stop = indptr[feature], indptr[feature + 1]
        has_zeros = stop - start < len(labels)
        for step in (1, -1):
            index, end = (start, stop) if step == 1 else (stop - 1, start - 1)
            scanned[:] = 0.0
            scanned_weight, scanned_squares, rest_squares = 0.0, 0.0, total_squares
            while index != end and step * values[index] < 0:
                value, row = values[index], rows[index]
                label, weight = labels[row], sample_weights[row]
                scanned_squares += weight * (2 * scanned[label] + weight)
                rest_squares -= weight * (2 * (totals[label] - scanned[label]) - weight)
                scanned[label] += weight
                scanned_weight += weight
                index += step
                if index == end and not has_zeros:
                    break
                is_last = index == end or (has_zeros and step * values[index] > 0)
                next_value = 0.0 if is_last else values[index]
                if value == next_value:
                    continue
                rest_weight = max(total_weight - scanned_weight, _MIN_SAMPLE_WEIGHT)
                # The bound holds exactly, and limits the cancellation error in `rest_squares`.
                rest_purity = min(rest_squares / rest_weight, rest_weight)
                purity = scanned_squares / scanned_weight + rest_purity
                if purity > best_purity * (1 + _TIE_TOLERANCE):
                    low, high = min(value, next_value), max(value, next_value)
                    if _is_distinct(low, high):
                        best_purity, best_feature = purity, feature
                        best_threshold = low + _THRESHOLD_FRACTION * (high - low)
    return best_feature, best_threshold


def make_extra_tree_learner(
    X: Matrix, labels: Array, max_depth: int, min_leaf_size: int
) -> BaseLearner:
    """Return a learner of one extremely randomized tree (Geurts, Ernst and Wehenkel, 2006)."""
    if isinstance(X, np.ndarray):
        columns = X.T.ravel(), np.empty(0, np.intp), np.arange(X.shape[1] + 1) * len(X)
    else:
        csc = X.tocsc()
        columns = csc.data, csc.indices.astype(np.intp), csc.indptr.astype(np.intp)

    def fit_tree(sample_weights: Array, state: Array) -> DecisionTree:
        return DecisionTree(
            *_grow_extra_tree(*columns, labels, sample_weights, max_depth, min_leaf_size, state)
        )

    return fit_tree


@jit_compile()
def _gather_values(data: Array, indices: Array, rows: Array, zeros: Array, values: Array) -> None:
    """Write one column's entries at ``rows`` to ``values``.

    The column is dense if ``data`` is longer than ``indices``. ``zeros`` is a work buffer.
    """
    for i in range(len(indices)):
        zeros[indices[i]] = data[i]
    column = data if len(data) > len(indices) else zeros
    for i in range(len(rows)):
        values[i] = column[rows[i]]
    for row in indices:
        zeros[row] = 0.0


@jit_compile()
def _compute_purity(class_weights: Array) -> float:
    """Return a node's weight times one minus its Gini impurity."""
    total, squares = 0.0, 0.0
    for weight in class_weights:
        total += weight
        squares += weight * weight
    return squares / total


@jit_compile()
def _grow_extra_tree(
    data: Array,
    indices: Array,
    indptr: Array,
    labels: Array,
    sample_weights: Array,
    max_depth: int,
    min_leaf_size: int,
    state: Array,
) -> tuple[Array, Array, Array]:
    """Split each node by the best of ``sqrt(n_features)`` random thresholds, breadth first."""
    n_rows, n_features = len(labels), len(indptr) - 1
    n_candidates, max_nodes = int(np.sqrt(n_features)), 2 * n_rows
    features, children = np.full(max_nodes, LEAF), np.zeros(max_nodes, np.intp)
    thresholds, depths = np.zeros(max_nodes), np.zeros(max_nodes, np.intp)
    starts, stops = np.zeros(max_nodes, np.intp), np.full(max_nodes, n_rows)
    all_rows, order = np.arange(n_rows), np.arange(n_features)
    zeros, values, best_values = np.zeros(n_rows), np.empty(n_rows), np.empty(n_rows)
    sides = np.empty((2, labels.max() + 1))
    node, n_nodes = 0, 1
    while node < n_nodes:
        rows = all_rows[starts[node] : stops[node]]
        sides[:] = 0.0
        is_pure = True
        for row in rows:
            sides[0, labels[row]] += sample_weights[row]
            is_pure &= labels[row] == labels[rows[0]]
        children[node] = _find_majority_class(sides[0])
        is_leaf = is_pure or depths[node] == max_depth or len(rows) < 2 * min_leaf_size
        best_purity, has_candidate = 0.0, False
        for n_drawn in range(0 if is_leaf else n_features):
            if has_candidate and n_drawn >= n_candidates:
                break
            feature = draw_column(state, order, n_drawn)
            start, stop = indptr[feature], indptr[feature + 1]
            _gather_values(data[start:stop], indices[start:stop], rows, zeros, values)
            low = high = values[0]
            for i in range(len(rows)):
                low, high = min(low, values[i]), max(high, values[i])
            if not _is_distinct(low, high):
                continue
            has_candidate = True
            threshold = low + (high - low) * (draw_integer(state, 1 << 24) + 0.5) / (1 << 24)
            sides[:] = 0.0
            n_right = 0
            for i, row in enumerate(rows):
                side = int(values[i] > threshold)
                sides[side, labels[row]] += sample_weights[row]
                n_right += side
            if min(n_right, len(rows) - n_right) < min_leaf_size:
                continue
            purity = _compute_purity(sides[0]) + _compute_purity(sides[1])
            if purity > best_purity * (1 + _TIE_TOLERANCE):
                best_purity, features[node], thresholds[node] = purity, feature, threshold
                values, best_values = best_values, values
        if features[node] != LEAF:
            n_left = 0
            for i in range(len(rows)):
                rows[i], rows[n_left] = rows[n_left], rows[i]
                if best_values[i] <= thresholds[node]:
                    n_left += 1
            children[node], middle = n_nodes, starts[node] + n_left
            starts[n_nodes], stops[n_nodes] = starts[node], middle
            starts[n_nodes + 1], stops[n_nodes + 1] = middle, stops[node]
            depths[n_nodes] = depths[n_nodes + 1] = depths[node] + 1
            n_nodes += 2
        node += 1
    return features[:n_nodes].copy(), thresholds[:n_nodes].copy(), children[:n_nodes].copy()
