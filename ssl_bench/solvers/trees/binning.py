"""Bins each column into 0..255, which is robust to units, heavy tails and outliers."""

from dataclasses import dataclass

import numpy as np

from ssl_bench.utils.arrays import Array, Matrix, to_dense
from ssl_bench.utils.jit import jit_compile

_MAX_ROWS = 4000  # subsample from which the bin edges are estimated
_MAX_SPARSE_COLUMNS = 512  # bounds the size of the dense result
_N_QUANTILE_EDGES = 127  # the other edges are evenly spaced


@dataclass(frozen=True)
class FeatureBinner:
    """A value's bin is the number of its column's 255 edges that lie below it."""

    columns: Array
    bin_edges: Array  # (n_columns, 255)

    @classmethod
    def fit(cls, X: Matrix) -> FeatureBinner:
        """Estimate the edges. Of a sparse ``X``, only the densest columns are kept."""
        columns = np.arange(X.shape[1])
        if not isinstance(X, np.ndarray):
            nonzero_counts = np.bincount(X.indices, minlength=X.shape[1])
            columns = np.sort(np.argsort(-nonzero_counts, kind="stable")[:_MAX_SPARSE_COLUMNS])
        values = np.sort(to_dense(X[:: -(-X.shape[0] // _MAX_ROWS)][:, columns]).T, axis=1)
        ranks = (np.arange(_N_QUANTILE_EDGES) + 0.5) / _N_QUANTILE_EDGES * values.shape[1]
        quantiles = values[:, ranks.astype(int)].astype(np.float64)
        # An irrational offset keeps integers off the edges, where rounding would decide.
        fractions = (np.arange(255 - _N_QUANTILE_EDGES) + 0.5**0.5) / (255 - _N_QUANTILE_EDGES)
        uniform_edges = quantiles[:, :1] + (quantiles[:, -1:] - quantiles[:, :1]) * fractions
        return cls(columns, np.sort(np.hstack([quantiles, uniform_edges]), axis=1))

    def __call__(self, X: Matrix) -> Array:
        selected = X if len(self.columns) == X.shape[1] else X[:, self.columns]
        return _assign_bins(np.ascontiguousarray(to_dense(selected), np.float64), self.bin_edges)


@jit_compile()
def _assign_bins(X: Array, bin_edges: Array) -> Array:
    """A value that equals several edges takes the middle one, as tied ranks do."""
    bins = np.empty(X.shape, np.uint8)
    for start in range(0, len(X), 64):
        for column in range(X.shape[1]):
            edges = bin_edges[column]
            for row in range(start, min(start + 64, len(X))):
                value, n_below, n_at_most = X[row, column], 0, 0
                for power in range(7, -1, -1):
                    n_below += (edges[n_below + (1 << power) - 1] < value) << power
                    n_at_most += (edges[n_at_most + (1 << power) - 1] <= value) << power
                bins[row, column] = (n_below + n_at_most) >> 1
    return bins


@jit_compile()
def compute_manhattan_distances(left: Array, right: Array) -> Array:
    """Return distances between uint8 rows. The inner loop is over ``right``, so it vectorizes."""
    distances = np.zeros((len(left), len(right)), np.float32)
    columns, sums = np.ascontiguousarray(right.T), np.empty(len(right), np.uint16)
    for row in range(len(left)):
        for start in range(0, len(columns), 256):  # 256 differences cannot overflow uint16
            sums[:] = 0
            for column in range(start, min(start + 256, len(columns))):
                value, others = left[row, column], columns[column]
                for other in range(len(sums)):
                    sums[other] += np.uint8(max(value, others[other]) - min(value, others[other]))
            for other in range(len(sums)):
                distances[row, other] += sums[other]
    return distances
