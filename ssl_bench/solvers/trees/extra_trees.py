"""Extremely randomized trees (Geurts, Ernst and Wehenkel, 2006), grown to pure leaves."""

import numpy as np

from ssl_bench.solvers.trees.ensemble import (
    COLUMN,
    THRESHOLD,
    Tree,
    TreeEnsemble,
    draw_column,
    draw_integer,
    make_leaf,
    spawn_random_states,
    split_node,
)
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.jit import jit_compile


def fit_extra_trees(bins: Array, labels: Array, n_trees: int, seed: int | None) -> TreeEnsemble:
    """Return an ensemble whose output is each class's fraction of the trees' votes."""
    columns, states = np.ascontiguousarray(bins.T), spawn_random_states(seed, n_trees)
    votes = np.eye(labels.max() + 1, dtype=np.float32) / n_trees
    n_candidates = int(np.ceil(len(columns) ** 0.5))
    node_tables = (_grow_tree(columns, labels, len(votes), n_candidates, state) for state in states)
    return TreeEnsemble([Tree(nodes, votes) for nodes in node_tables])


@jit_compile()
def _grow_tree(
    columns: Array, labels: Array, n_classes: int, n_candidates: int, state: Array
) -> Array:
    rows, order = np.arange(len(labels)), np.arange(len(columns))
    nodes, row_ranges = (
        np.empty((2 * len(rows), 3), np.int32),
        np.empty((2 * len(rows), 2), np.intp),
    )
    row_ranges[0, 0], row_ranges[0, 1] = 0, len(rows)
    class_counts, left_counts = np.zeros(n_classes, np.int32), np.zeros(n_classes, np.int32)
    present, node_labels = np.empty(n_classes, np.intp), np.empty(len(rows), np.intp)
    node_bins = np.empty(len(rows), np.uint8)
    node, n_nodes = 0, 1
    while node < n_nodes:
        start, size, n_present = row_ranges[node, 0], row_ranges[node, 1] - row_ranges[node, 0], 0
        for i in range(size):
            label = node_labels[i] = labels[rows[start + i]]
            if class_counts[label] == 0:
                present[n_present] = label
                n_present += 1
            class_counts[label] += 1
        # A leaf of identical rows with several labels takes a random one, which is unbiased.
        make_leaf(nodes, node, node_labels[draw_integer(state, size)])
        best_purity, n_evaluated = 0.0, 0
        for n_drawn in range(len(order) if n_present > 1 else 0):
            column, low, high = draw_column(state, order, n_drawn), 255, 0
            for i in range(size):
                value = node_bins[i] = columns[column, rows[start + i]]
                low, high = min(low, value), max(high, value)
            if low == high:
                continue
            threshold, n_left = low + draw_integer(state, high - low), 0
            for i in range(size):
                left_counts[node_labels[i]] += node_bins[i] <= threshold
                n_left += node_bins[i] <= threshold
            left_squares = right_squares = 0
            for i in range(n_present):
                label = present[i]
                left_squares += left_counts[label] ** 2
                right_squares += (class_counts[label] - left_counts[label]) ** 2
                left_counts[label] = 0
            purity = left_squares / n_left + right_squares / (size - n_left)  # Gini criterion
            if purity > best_purity:
                best_purity, nodes[node, COLUMN], nodes[node, THRESHOLD] = purity, column, threshold
            n_evaluated += 1
            if n_evaluated == n_candidates:
                break
        for i in range(n_present):
            class_counts[present[i]] = 0
        if n_evaluated:
            split_node(nodes, row_ranges, node, n_nodes, rows, columns)
            n_nodes += 2
        node += 1
    return nodes[:n_nodes].copy()
