"""Trees on binned features, stored as node tables, and the random draws that grow them."""

from dataclasses import dataclass

import numpy as np

from ssl_bench.utils.arrays import Array
from ssl_bench.utils.jit import jit_compile

# A node is a row (column, threshold, child). Bins above the threshold go to node `child + 1`.
# A leaf's column is LEAF, and its child is the index of its values.
COLUMN, THRESHOLD, CHILD = range(3)
LEAF = -1


@dataclass(frozen=True)
class Tree:
    nodes: Array
    values: Array  # (n_leaves, n_classes)


@dataclass(frozen=True)
class TreeEnsemble:
    trees: list[Tree]

    def __call__(self, bins: Array) -> Array:
        """Return the sum of each row's leaf values, shape (n_samples, n_classes)."""
        totals = np.zeros((len(bins), self.trees[0].values.shape[1]), np.float32)
        for tree in self.trees:
            add_leaf_values(tree.nodes, tree.values, bins, totals)
        return totals


@jit_compile()
def add_leaf_values(nodes: Array, values: Array, bins: Array, totals: Array) -> None:
    # Rows descend in batches, so that their memory latencies overlap.
    positions = np.empty(16, np.int32)
    for first in range(0, len(bins), 16):
        count, is_descending = min(16, len(bins) - first), True
        positions[:] = 0
        while is_descending:
            is_descending = False
            for i in range(count):
                node = positions[i]
                column = nodes[node, COLUMN]
                child = nodes[node, CHILD] + (
                    bins[first + i, max(column, 0)] > nodes[node, THRESHOLD]
                )
                positions[i] = node if column == LEAF else child
                is_descending |= column != LEAF
        for i in range(count):
            leaf = nodes[positions[i], CHILD]
            for label in range(totals.shape[1]):
                totals[first + i, label] += values[leaf, label]


@jit_compile(inline="always")
def make_leaf(nodes: Array, node: int, index: int) -> None:
    nodes[node, COLUMN], nodes[node, THRESHOLD], nodes[node, CHILD] = LEAF, 0, index


@jit_compile()
def split_node(
    nodes: Array, row_ranges: Array, node: int, child: int, rows: Array, columns: Array
) -> None:
    """Partition the node's range of ``rows`` between the new nodes ``child`` and ``child + 1``."""
    start, end = row_ranges[node]
    bins, threshold, middle = columns[nodes[node, COLUMN]], nodes[node, THRESHOLD], start
    for i in range(start, end):
        row = rows[i]
        rows[i], rows[middle] = rows[middle], row
        middle += bins[row] <= threshold
    nodes[node, CHILD] = child
    row_ranges[child, 0], row_ranges[child, 1] = start, middle
    row_ranges[child + 1, 0], row_ranges[child + 1, 1] = middle, end


@jit_compile()
def draw_integer(state: Array, bound: int) -> np.int64:
    """Return an integer below ``bound``, and advance the linear congruential ``state[0]``."""
    state[0] = state[0] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return np.int64(((state[0] >> np.uint64(32)) * np.uint64(bound)) >> np.uint64(32))


@jit_compile()
def draw_column(state: Array, order: Array, n_drawn: int) -> int:
    """Draw an unused column, by step ``n_drawn`` of a Fisher-Yates shuffle of ``order``."""
    other = n_drawn + draw_integer(state, len(order) - n_drawn)
    order[n_drawn], order[other] = order[other], order[n_drawn]
    return order[n_drawn]


def spawn_random_states(seed: int | None, count: int) -> Array:
    """Return an independent generator state for each of ``count`` trees, shape (count, 1)."""
    return np.random.default_rng(seed).integers(2**63, size=(count, 1), dtype=np.uint64)
