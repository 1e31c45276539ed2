"""Gradient boosting of the multinomial loss, with one multi-output tree per round."""

import numpy as np

from ssl_bench.solvers.trees.ensemble import (
    COLUMN,
    LEAF,
    THRESHOLD,
    Tree,
    TreeEnsemble,
    add_leaf_values,
    draw_column,
    draw_integer,
    make_leaf,
    spawn_random_states,
    split_node,
)
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.jit import jit_compile

# Fewer rounds at a higher rate are faster and less accurate.
_N_ROUNDS, _LEARNING_RATE, _L2_PENALTY = 150, 0.15, 0.3
_BUCKET_BITS = 4  # a node tries every sixteenth threshold, from a random offset
_SUBSAMPLING_ERROR = 0.1  # rows with a smaller predicted error are subsampled in proportion


def fit_gradient_boosting(bins: Array, labels: Array, seed: int | None) -> TreeEnsemble:
    """Return an ensemble whose output is the class logits. Depth grows with the row count."""
    columns, counts = np.ascontiguousarray(bins.T), np.bincount(labels)
    depth = int(np.clip(np.log2(len(labels)) - 4, 3, 9))
    n_candidates = min(len(columns), int(np.ceil(2 * len(columns) ** 0.5)))
    rate = _LEARNING_RATE * (1 - 1 / len(counts))
    trees = [Tree(np.array([[LEAF, 0, 0]], np.int32), np.log(counts, dtype=np.float32)[None])]
    scores = TreeEnsemble(trees)(bins)
    for state in spawn_random_states(seed, _N_ROUNDS):
        rows, derivatives = _sample_derivatives(scores, labels, state)
        nodes, steps = _grow_tree(columns, rows, derivatives, depth, n_candidates, state)
        trees.append(Tree(nodes, np.float32(rate) * steps))
        add_leaf_values(nodes, trees[-1].values, bins, scores)
    return TreeEnsemble(trees)


@jit_compile(error_model="numpy")
def _sample_derivatives(scores: Array, labels: Array, state: Array) -> tuple[Array, Array]:
    """Return sampled row indices, and importance-weighted residuals and Hessian diagonals."""
    n_classes = scores.shape[1]
    rows, n_kept = np.empty(len(labels), np.intp), 0
    derivatives, odds = np.empty((len(labels), 2 * n_classes), np.float32), np.empty(n_classes)
    for row, y in enumerate(labels):
        total = 0.0
        for label in range(n_classes):
            odds[label] = np.exp(min(max(scores[row, label] - scores[row, y], -20), 20))
            total += odds[label]
        keep_probability = min(0.8, (1 - 1 / total) / _SUBSAMPLING_ERROR + 0.02)
        if draw_integer(state, 1 << 16) < keep_probability * (1 << 16):
            rows[n_kept] = row
            n_kept += 1
            for label in range(n_classes):
                probability = odds[label] / total
                derivatives[row, label] = ((label == y) - probability) / keep_probability
                derivatives[row, n_classes + label] = (
                    probability * (1 - probability) / keep_probability
                )
    return rows[:n_kept], derivatives


@jit_compile(error_model="numpy")
def _grow_tree(
    columns: Array, rows: Array, derivatives: Array, depth: int, n_candidates: int, state: Array
) -> tuple[Array, Array]:
    """Return one tree's nodes, and the Newton step at each of its leaves."""
    max_nodes, width, n_classes = 2 << depth, derivatives.shape[1], derivatives.shape[1] // 2
    nodes, row_ranges = np.empty((max_nodes, 3), np.int32), np.empty((max_nodes, 2), np.intp)
    steps, depths = np.empty((max_nodes, n_classes), np.float32), np.zeros(max_nodes, np.intp)
    n_buckets, order = (256 >> _BUCKET_BITS) + 1, np.arange(len(columns))
    buckets, sizes = np.zeros((n_buckets, width)), np.zeros(n_buckets, np.intp)
    total, left = np.empty(width), np.empty(width)
    row_ranges[0, 0], row_ranges[0, 1] = 0, len(rows)
    node, n_nodes, n_leaves = 0, 1, 0
    while node < n_nodes:
        node_rows = rows[row_ranges[node, 0] : row_ranges[node, 1]]
        total[:] = 0
        for row in node_rows:
            for j in range(width):
                total[j] += derivatives[row, j]
        best_gain = 1e-6
        for label in range(n_classes):
            steps[n_leaves, label] = total[label] / (total[n_classes + label] + _L2_PENALTY)
            best_gain += total[label] ** 2 / (total[n_classes + label] + _L2_PENALTY)
        make_leaf(nodes, node, n_leaves)
        for n_drawn in range(n_candidates if depths[node] < depth and len(node_rows) > 1 else 0):
            column, shift = (
                draw_column(state, order, n_drawn),
                draw_integer(state, 1 << _BUCKET_BITS),
            )
            for row in node_rows:
                bucket = (columns[column, row] + shift) >> _BUCKET_BITS
                sizes[bucket] += 1
                for j in range(width):
                    buckets[bucket, j] += derivatives[row, j]
            left[:], n_left, last = 0, 0, 0
            for bucket in range(n_buckets):
                if sizes[bucket] == 0:
                    continue
                if n_left:
                    gain = 0.0
                    for label in range(n_classes):
                        j = n_classes + label
                        gain += left[label] ** 2 / (left[j] + _L2_PENALTY)
                        gain += (total[label] - left[label]) ** 2 / (
                            total[j] - left[j] + _L2_PENALTY
                        )
                    if gain > best_gain * (1 + 1e-9):  # rounding must not break ties
                        midpoint = (last + 1 + bucket) << (_BUCKET_BITS - 1)
                        best_gain, nodes[node, COLUMN] = gain, column
                        nodes[node, THRESHOLD] = midpoint - shift - 1
                n_left, last, sizes[bucket] = n_left + sizes[bucket], bucket, 0
                for j in range(width):
                    left[j] += buckets[bucket, j]
                    buckets[bucket, j] = 0
        if nodes[node, COLUMN] == LEAF:
            n_leaves += 1
        else:
            split_node(nodes, row_ranges, node, n_nodes, rows, columns)
            depths[n_nodes] = depths[n_nodes + 1] = depths[node] + 1
            n_nodes += 2
        node += 1
    return nodes[:n_nodes].copy(), steps[:n_leaves]
