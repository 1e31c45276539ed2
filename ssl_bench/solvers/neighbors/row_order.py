"""A row order for breaking ties that is independent of the order in which the rows were given."""

import numpy as np

from ssl_bench.utils.arrays import Array, Matrix, compute_row_ids


def compute_canonical_order(X: Matrix) -> Array:
    """Return a pseudo-random permutation of the row indices that depends only on their contents."""
    return np.random.default_rng(0).permutation(np.argsort(compute_row_ids(X), kind="stable"))
