"""Compiled kernels of the neighbor search: squared distances, and top-k selection."""

from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike
from scipy import sparse

from ssl_bench.utils.arrays import Array, Matrix
from ssl_bench.utils.jit import jit_compile

type CsrArrays = tuple[Array, Array, Array]  # indptr, indices and data
type _Index = int | np.uintp  # numba skips the negative-index check on an unsigned index

# A sort key is an int64: the high bits of a float64 squared distance, then a 26-bit row index.
_INDEX_MASK = np.int64((1 << 26) - 1)
_EMPTY_KEY = np.float64(np.inf).view(np.int64) | _INDEX_MASK
_HASH_MULTIPLIER = 41_475_559  # Fibonacci hashing: the odd integer nearest to 2^26 / 1.618
_BYTE_INDEX_TABLE = np.uint64(0x0001020304050607)  # times 256^k, its highest byte is k


class Neighbors(NamedTuple):
    """Two arrays of shape (n_queries, k), nearest neighbor first."""

    indices: Array
    distances: Array


def get_csr_arrays(matrix: sparse.csr_array) -> CsrArrays:
    """Return the CSR arrays, with int32 indices where they fit so that kernels compile once."""
    index_dtype = np.int32 if max(matrix.nnz, *matrix.shape) < 2**31 else np.int64
    return (
        matrix.indptr.astype(index_dtype, copy=False),
        matrix.indices.astype(index_dtype, copy=False),
        matrix.data,
    )


def augment_rows(
    X: Array, dtype: DTypeLike, center: Array | None = None, unit: float = 1.0
) -> Array:
    """Return the rows ``[x, |x|^2, 1]`` of ``(X - center) / unit``."""
    rows = np.empty((X.shape[0], X.shape[1] + 2), dtype)
    _fill_augmented_rows(X, np.zeros(X.shape[1]) if center is None else center, 1 / unit, rows)
    return rows


@jit_compile(fastmath={"reassoc", "contract"})
def _fill_augmented_rows(X: Array, center: Array, scale: float, out: Array) -> None:
    for i in range(len(X)):
        source, row, squared_norm = X[i], out[i], 0.0
        for j in range(len(center)):
            value = (source[j] - center[j]) * scale
            row[j] = value
            squared_norm += value * value
        row[-2], row[-1] = squared_norm, 1


def make_distance_columns(augmented_rows: Array) -> Array:
    """Return the columns ``[-2q, 1, |q|^2]``. An augmented row times one is ``|x - q|^2``."""
    columns = -2 * augmented_rows
    columns[:, -2], columns[:, -1] = augmented_rows[:, -1], augmented_rows[:, -2]
    return columns.T


class TopKBuffer:
    """The ``k`` smallest squared distances seen for each query, sorted, with their row indices.

    An entry is one integer sort key, so insertion needs no branches. Distances that are equal up
    to rounding are ordered by row index.
    """

    def __init__(self, n_queries: int, k: int) -> None:
        self._keys = np.full((n_queries, k), _EMPTY_KEY)

    @property
    def values(self) -> Array:
        return (self._keys & ~_INDEX_MASK).view(np.float64)

    @property
    def max_values(self) -> Array:
        return (self._keys[:, -1] & ~_INDEX_MASK).view(np.float64)

    @property
    def indices(self) -> Array:
        """The row indices, or -1 where fewer than ``k`` rows were seen."""
        indices = self._keys & _INDEX_MASK
        indices[self._keys == _EMPTY_KEY] = -1
        return indices

    def merge_block(
        self, block: Array, query_indices: Array, first_index: int, symmetric: bool = False
    ) -> None:
        """Merge the squared distances from ``query_indices`` to the rows from ``first_index`` on.

        With ``symmetric``, the queries are the rows, and the transposed block is merged too.
        """
        _merge_block(block, query_indices, first_index, self._keys, symmetric)


@jit_compile(inline="always")
def _make_sort_key(value: float, index: _Index) -> np.int64:
    bits = np.float64(max(value, 0)).view(np.int64)
    return (bits + _INDEX_MASK // 2 & ~_INDEX_MASK) | np.int64(index)


@jit_compile(inline="always")
def _get_max_value(keys: Array, query: _Index) -> float:
    return np.int64(keys[query, np.uintp(keys.shape[1] - 1)] & ~_INDEX_MASK).view(np.float64)


@jit_compile()
def _insert_key(keys: Array, query: _Index, key: np.int64) -> None:
    """Insert ``key`` in sorted order, unless its row index is already present."""
    for slot in range(keys.shape[1]):
        if not (keys[query, slot] ^ key) & _INDEX_MASK:
            return
    for slot in range(keys.shape[1]):
        stored_key = keys[query, slot]
        keys[query, slot], key = min(stored_key, key), max(stored_key, key)


@jit_compile(fastmath={"nnan", "nsz"})
def _bound_kth_smallest(values: Array, k: int, minima: Array) -> float:
    """Return a bound just above the ``k``-th smallest of ``values``. ``minima`` is overwritten.

    It is the ``k``-th smallest of the minima of ``len(minima)`` disjoint subsets.
    """
    width, bound = len(minima), np.inf
    minima[:] = np.inf
    for start in range(0, len(values) - width + 1, width):
        for j in range(width):
            value = values[np.uintp(start + j)]
            minima[j] = value if value < minima[j] else minima[j]
    for i in range(width):
        rank = np.int32(0)
        for j in range(width):
            rank = np.int32(rank + (minima[j] <= minima[i]))
        bound = min(bound, minima[i] if rank >= k else np.inf)
    return max(bound, 0) * (1 + 1e-6) + 1e-30


@jit_compile()
def _merge_block(
    block: Array, query_indices: Array, first_index: int, keys: Array, symmetric: bool
) -> None:
    n_columns, real = block.shape[1], block.dtype.type
    column_bounds = np.full(n_columns, -np.inf, block.dtype)
    for j in range(n_columns if symmetric else 0):
        column_bounds[j] = _get_max_value(keys, first_index + j)
    # Few entries pass the bounds. A vectorized loop flags them, and flags are read 8 at a time.
    words = np.zeros(-(-n_columns // 8), np.uint64)
    flags, nonzero_words = words.view(np.uint8), np.empty(len(words), np.uintp)
    minima = np.empty((keys.shape[1] + 15) // 16 * 32, block.dtype)
    for i in range(len(query_indices)):
        query = np.uintp(query_indices[i])
        query_bound = real(_get_max_value(keys, query))
        if query_bound == np.inf and n_columns >= 2 * len(minima):  # else every entry would pass
            query_bound = real(_bound_kth_smallest(block[i], keys.shape[1], minima))
        for j in range(n_columns):
            flags[j] = block[i, j] < max(query_bound, column_bounds[j])
        word_count = np.uintp(0)
        for word in range(len(words)):
            nonzero_words[word_count] = word
            word_count += np.uintp(words[word] != 0)
        for slot in range(word_count):
            bits, start = words[nonzero_words[slot]], nonzero_words[slot] * np.uintp(8)
            while bits:
                lowest_bit = bits & (~bits + np.uint64(1))
                bits ^= lowest_bit
                column = np.uintp(start + (lowest_bit * _BYTE_INDEX_TABLE >> np.uint64(56)))
                value, index = block[i, column], np.uintp(first_index) + column
                if value < query_bound:
                    _insert_key(keys, query, _make_sort_key(value, index))
                    query_bound = min(query_bound, real(_get_max_value(keys, query)))
                if value < column_bounds[column]:
                    _insert_key(keys, index, _make_sort_key(value, query))
                    column_bounds[column] = _get_max_value(keys, index)


@jit_compile()
def add_sparse_product(left: CsrArrays, right: CsrArrays, out: Array) -> None:
    """Add ``left @ right`` to the dense ``out``."""
    (indptr, indices, data), (right_indptr, right_indices, right_data) = left, right
    for i, row in enumerate(out):
        for entry in range(indptr[i], indptr[i + 1]):
            value, inner = data[entry], indices[entry]
            start, end = right_indptr[inner], right_indptr[inner + 1]
            columns, factors = right_indices[start:end], right_data[start:end]
            for j in range(len(columns)):
                row[np.uintp(columns[j])] += value * factors[j]


def rank_candidates(
    X: Matrix,
    queries: Matrix,
    candidates: Array,
    self_indices: Array,
    k: int,
    query_order: Array | None = None,
    shuffle_ties: bool = False,
) -> Neighbors:
    """Return the ``k`` nearest of each query's ``candidates``, by float64 distance.

    ``candidates[i]`` holds rows of ``X`` for the query ``query_order[i]``. ``self_indices`` gives
    the row to exclude for each query, or -1. Ties go to the lower row index, or with
    ``shuffle_ties`` to its lower hash.
    """
    order = np.arange(len(self_indices)) if query_order is None else query_order
    is_self = candidates == self_indices[order, None]
    candidates = np.where(is_self, -1, candidates).astype(np.intp, copy=False)
    if isinstance(X, np.ndarray):
        squares = _compute_dense_distances(X, queries, order, candidates)
    else:
        csr_pair = get_csr_arrays(X), get_csr_arrays(queries)
        squares = _compute_sparse_distances(*csr_pair, order, candidates)
    multiplier = _HASH_MULTIPLIER if shuffle_ties else 1
    return Neighbors(*_select_nearest(squares, candidates, order, k, multiplier))


@jit_compile()
def _select_nearest(
    squares: Array, candidates: Array, query_order: Array, k: int, hash_multiplier: int
) -> tuple[Array, Array]:
    n_queries, n_candidates = squares.shape
    indices, distances = np.empty((n_queries, k), np.intp), np.empty((n_queries, k))
    keys = np.empty(n_candidates, np.int64)
    for i, query in enumerate(query_order):
        # Sort keys ignore rounding errors, so the unit of X does not decide a tie.
        for slot in range(n_candidates):
            tie_break = candidates[i, slot] if candidates[i, slot] >= 0 else slot
            tie_hash = np.uintp(tie_break * hash_multiplier & _INDEX_MASK)
            keys[slot] = _make_sort_key(squares[i, slot], tie_hash)
        for slot in range(n_candidates):
            rank, key = 0, keys[slot]
            for other in range(n_candidates):
                rank += keys[other] < key
            if rank < k:
                indices[query, rank] = candidates[i, slot]
                distances[query, rank] = np.sqrt(squares[i, slot])
    return indices, distances


@jit_compile(fastmath={"reassoc", "contract"})
def _compute_dense_distances(
    X: Array, queries: Array, query_order: Array, candidates: Array
) -> Array:
    """Return the squared distance to each candidate, or infinity where the candidate is -1."""
    squares = np.full(candidates.shape, np.inf)
    for i, query in enumerate(query_order):
        for slot in range(candidates.shape[1]):
            index = candidates[i, slot]
            if index >= 0:
                total = 0.0
                for j in range(X.shape[1]):
                    total += (np.float64(X[index, j]) - np.float64(queries[query, j])) ** 2
                squares[i, slot] = total
    return squares


@jit_compile()
def _compute_sparse_distances(
    X: CsrArrays, queries: CsrArrays, query_order: Array, candidates: Array
) -> Array:
    """``_compute_dense_distances`` for CSR matrices with sorted indices."""
    (indptr, indices, data), (query_indptr, query_indices, query_data) = X, queries
    squares = np.full(candidates.shape, np.inf)
    for i, query in enumerate(query_order):
        for slot, index in enumerate(candidates[i]):
            if index < 0:
                continue
            a, a_end = indptr[index], indptr[index + 1]
            b, b_end = query_indptr[query], query_indptr[query + 1]
            total = 0.0
            while a < a_end or b < b_end:
                in_row = b == b_end or (a < a_end and indices[a] <= query_indices[b])
                in_query = a == a_end or (b < b_end and query_indices[b] <= indices[a])
                row_value = np.float64(data[a]) if in_row else 0.0
                query_value = np.float64(query_data[b]) if in_query else 0.0
                total += (row_value - query_value) ** 2
                a, b = a + in_row, b + in_query
            squares[i, slot] = total
    return squares


@jit_compile(fastmath={"reassoc", "contract"})
def compute_paired_products(
    left: Array, left_rows: Array, right: Array, right_rows: Array
) -> Array:
    """Return ``left[left_rows[k]] @ right[right_rows[k]]`` for each k."""
    products = np.empty(len(left_rows))
    for k in range(len(products)):
        first, second, total = left[left_rows[k]], right[right_rows[k]], 0.0
        for j in range(len(first)):
            total += first[j] * second[j]
        products[k] = total
    return products
