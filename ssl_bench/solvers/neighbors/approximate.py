"""Approximate search with an inverted-file index on quantized rows.

An exact search for a sample of the queries calibrates the number of candidates and the probe depth.

Quantized rows hold integers whose sums of products stay below 2^24, where float32 is exact. The
candidates therefore do not depend on the summation order of BLAS, or on the processor.
"""

import numpy as np
from scipy import sparse
from scipy.linalg import qr

from ssl_bench.solvers.neighbors.exact import scan_blocks, search_exact, search_exact_shuffled
from ssl_bench.solvers.neighbors.kernels import (
    Neighbors,
    TopKBuffer,
    augment_rows,
    make_distance_columns,
    rank_candidates,
)
from ssl_bench.utils.arrays import Array, Matrix, compute_column_means, iter_row_blocks, to_dense
from ssl_bench.utils.jit import jit_compile

# The recall target of 97%, split between its two sources of error.
_MAX_QUANTIZATION_MISS_RATE, _MAX_PROBE_MISS_RATE = 0.01, 0.02
_CALIBRATION_PAIRS = 1200  # (query, neighbor) pairs: a 2% miss rate is then 24 observed misses
# Beyond either limit, the exact search is about as fast.
_MAX_CANDIDATES_PER_NEIGHBOR, _MAX_SCANNED_FRACTION = 5, 0.4

_QUANTIZED_NORM = 1800  # the 95th percentile of the row norms; (2 * 1800)^2 < 2^24
_MAX_QUANTIZED_VALUE = 1e15  # its square fits in float32
_MIN_QUANTIZED_DISTANCE = 20  # rounding to integers can misorder rows that are closer
_MAX_COMPONENTS = 128
_MAX_DENSIFIED_COLUMNS = 1000  # wider sparse rows are always projected, to bound the memory

# These set the time to build the index. The calibration keeps the recall at any value.
_SCALE_SAMPLE_ROWS, _SAMPLE_ROWS_PER_COMPONENT = 256, 12
_SAMPLE_ROWS_PER_LIST, _KMEANS_ITERATIONS = 24, 2
_LISTS_PER_SQRT_ROWS = 1.5  # about sqrt(n) lists balance centroid and row comparisons
_CACHE_BLOCK_DIVISOR = 16  # shrinks the default row blocks to fit the CPU cache


def search_approximate(X: Matrix, k: int, queries: Matrix, self_indices: Array) -> Neighbors | None:
    """Approximate ``search_exact``, or return None if that would not be faster on these data."""
    sample_size = max(_CALIBRATION_PAIRS // k, min(len(self_indices) // 200, 300), 100)
    sample = np.random.default_rng(1).permutation(len(self_indices))[:sample_size]
    true_neighbors = search_exact(X, k, queries[sample], self_indices[sample]).indices
    for n_components in _list_component_counts(X):
        quantizer = _Quantizer(X, n_components)
        rows = quantizer.transform(X)
        query_rows = rows if queries is X else quantizer.transform(queries)
        if n_candidates := _calibrate_candidate_count(rows, query_rows[sample], true_neighbors):
            break
    else:
        return None
    index = _InvertedFileIndex(rows, query_rows, n_candidates)
    required_depths = index.compute_required_depths(sample, true_neighbors)
    depth = float(np.quantile(required_depths, 1 - _MAX_PROBE_MISS_RATE))
    scanned_fraction = index.compute_scanned_fraction(sample, depth)
    if scanned_fraction * n_components > _MAX_SCANNED_FRACTION * X.shape[1]:
        return None
    candidates, max_squares = index.find_candidates(depth)
    neighbors = rank_candidates(
        X, queries, candidates, self_indices, k, index.query_order, shuffle_ties=True
    )
    unresolved = index.query_order[max_squares < _MIN_QUANTIZED_DISTANCE**2]
    if len(unresolved := unresolved[neighbors.distances[unresolved, -1] > 0]):
        exact = search_exact_shuffled(X, k, queries[unresolved], self_indices[unresolved])
        neighbors.indices[unresolved], neighbors.distances[unresolved] = exact
    return neighbors


def _list_component_counts(X: Matrix) -> list[int]:
    """Return the dimensions to try for the quantized rows, smallest first."""
    n_columns = X.shape[1]
    reduced = [min(n_columns // 4, _MAX_COMPONENTS)] if n_columns >= _MAX_COMPONENTS else []
    must_reduce = sparse.issparse(X) and n_columns > _MAX_DENSIFIED_COLUMNS
    return reduced if must_reduce else [*reduced, n_columns]


def _calibrate_candidate_count(rows: Array, queries: Array, true_neighbors: Array) -> int | None:
    """Return how many nearest quantized rows contain ``true_neighbors``, or None if too many."""
    k = true_neighbors.shape[1]
    max_count = min(_MAX_CANDIDATES_PER_NEIGHBOR * (k + 2), len(rows))
    nearest_squares = scan_blocks(rows, queries, max_count).values
    true_squares = np.einsum("ikj,ji->ik", rows[true_neighbors], make_distance_columns(queries))
    ranks = [np.searchsorted(*pair) for pair in zip(nearest_squares, true_squares, strict=True)]
    count = int(np.quantile(ranks, 1 - _MAX_QUANTIZATION_MISS_RATE)) + 1
    return max(count, k + 2) if count < max_count else None


class _Quantizer:
    """Projects rows on ``n_components`` principal axes, if X has more columns, and rounds them."""

    def __init__(self, X: Matrix, n_components: int) -> None:
        order = np.random.default_rng(0).permutation(X.shape[0])
        self._axes: Array | None = None
        if n_components < X.shape[1]:
            sample = X[order[: _SAMPLE_ROWS_PER_COMPONENT * n_components]]
            self._axes = _estimate_principal_subspace(sample, n_components)
        projected = self._project_rows(X[order[:_SCALE_SAMPLE_ROWS]])
        self._center = np.median(projected, axis=0).astype(np.float64)
        norms = np.linalg.norm(projected - self._center, axis=1)
        self._scale = _QUANTIZED_NORM / (np.quantile(norms, 0.95) or norms.max() or 1.0)

    def transform(self, X: Matrix) -> Array:
        """Return the quantized rows of ``X``, augmented to ``[x, |x|^2, 1]``."""
        rows = np.empty((X.shape[0], len(self._center) + 2), np.float32)
        width = (rows if sparse.issparse(X) else X).shape[1]
        for row_block in iter_row_blocks(X.shape[0], _CACHE_BLOCK_DIVISOR * width):
            block = self._project_rows(X[row_block]) - self._center
            block *= self._scale
            block.clip(-_MAX_QUANTIZED_VALUE, _MAX_QUANTIZED_VALUE, out=block)
            rows[row_block] = augment_rows(np.rint(block, out=block), np.float32)
        return rows

    def _project_rows(self, X: Matrix) -> Array:
        return to_dense(X) if self._axes is None else X @ self._axes


def _estimate_principal_subspace(sample: Matrix, n_components: int) -> Array:
    """Return an orthonormal basis after two steps of subspace iteration.

    Distances need only the subspace. A randomized SVD would also rotate the basis to its
    eigenvectors, which rounding errors decide where eigenvalues are close.
    """
    sample = sample.astype(np.float64, copy=False)
    if not sparse.issparse(sample):
        sample = sample - compute_column_means(sample)
    axes = to_dense(sample[:n_components]).T
    for _ in range(2):
        axes = qr(sample.T @ (sample @ axes), mode="economic", check_finite=False)[0]
    return np.ascontiguousarray(axes)


class _InvertedFileIndex:
    """Finds each query's ``k`` nearest quantized rows in the k-means lists around it.

    A query first scans the list of its nearest centroid, which gives it a search radius. No row of
    another list is nearer than the hyperplane halfway between the two centroids. That list's
    *depth* is the distance to the hyperplane, divided by the radius. Probing all lists up to depth
    1 is exact, and a third of that finds nearly every neighbor. If the queries are the rows, a
    probe by either row of a pair serves both.

    Queries are stored in ``query_order``, sorted by list for memory locality. A *position* is an
    index into that order.
    """

    def __init__(self, rows: Array, queries: Array, k: int) -> None:
        n_lists = min(_LISTS_PER_SQRT_ROWS * np.sqrt(len(rows)), len(rows) / (2 * k))
        centroids = _fit_integer_kmeans(rows, int(n_lists) + 1)
        assignment = _assign_lists(centroids, rows)
        is_kept = np.bincount(assignment, minlength=len(centroids)) >= k
        is_kept[np.bincount(assignment).argmax()] = True
        centroids, needs_reassignment = centroids[is_kept], ~is_kept[assignment]
        self._row_lists = (np.cumsum(is_kept) - 1)[assignment]
        self._row_lists[needs_reassignment] = _assign_lists(centroids, rows[needs_reassignment])
        self._centroid_columns = make_distance_columns(centroids)
        centroid_squares = np.maximum(centroids @ self._centroid_columns, 1)
        self._double_centroid_distances = 2 * np.sqrt(centroid_squares)
        shuffled = np.random.default_rng(0).permutation(len(rows))  # ties go to the first in a list
        order, self._list_starts = _sort_by_list(self._row_lists[shuffled], len(centroids))
        self._row_order = shuffled[order]
        self._rows = make_distance_columns(rows[self._row_order]).T
        self._is_symmetric = queries is rows
        query_lists, query_starts = self._row_lists, self._list_starts
        self.query_order = self._row_order
        if not self._is_symmetric:
            query_lists = _assign_lists(centroids, queries)
            self.query_order, query_starts = _sort_by_list(query_lists, len(centroids))
        self._positions = np.argsort(self.query_order)
        self._queries, self._query_lists = queries[self.query_order], query_lists[self.query_order]
        self._nearest = TopKBuffer(len(queries), k)
        self._scan_lists(np.arange(len(queries)), query_starts, symmetric=False)
        self._radii = np.sqrt(np.maximum(self._nearest.max_values, 1), dtype=np.float32)

    def compute_required_depths(self, query_indices: Array, neighbors: Array) -> Array:
        """Return the probe depth that finds each of ``neighbors``, of shape (n_queries, k)."""
        positions = np.repeat(self._positions[query_indices], neighbors.shape[1])
        pairs = np.arange(len(positions))
        depths = self._compute_depths(positions)[pairs, self._row_lists[neighbors.ravel()]]
        if self._is_symmetric:
            reverse_depths = self._compute_depths(self._positions[neighbors.ravel()])
            depths = np.minimum(depths, reverse_depths[pairs, self._query_lists[positions]])
        return depths

    def compute_scanned_fraction(self, query_indices: Array, depth: float) -> float:
        """Return the mean fraction of the rows that these queries scan at probe ``depth``."""
        is_probed = self._compute_depths(self._positions[query_indices]) <= depth
        return float(np.mean(is_probed @ np.diff(self._list_starts)) / len(self._row_order))

    def find_candidates(self, depth: float) -> tuple[Array, Array]:
        """Return the nearest rows and the largest squared distance, for each of ``query_order``."""
        n_lists, max_depth = len(self._double_centroid_distances), np.float32(depth)
        for batch in iter_row_blocks(len(self.query_order), n_lists // 16):
            batch_positions, probes = np.arange(batch.start, batch.stop), []
            for block in iter_row_blocks(len(batch_positions), _CACHE_BLOCK_DIVISOR * n_lists):
                positions = batch_positions[block]
                depths = self._compute_depths(positions)
                probes.append(_select_probes(depths, positions, self._query_lists, max_depth))
            probe_positions, probe_lists = np.hstack(probes)
            order, starts = _sort_by_list(probe_lists, n_lists)
            self._scan_lists(probe_positions[order], starts, self._is_symmetric)
        return self._row_order[self._nearest.indices], self._nearest.max_values

    def _compute_depths(self, positions: Array) -> Array:
        squares = self._queries[positions] @ self._centroid_columns
        query_lists, radii = self._query_lists[positions], self._radii[positions]
        _convert_to_depths(squares, query_lists, self._double_centroid_distances, radii)
        return squares

    def _scan_lists(self, positions: Array, starts: Array, symmetric: bool) -> None:
        """Compare each list ``i`` with the queries at ``positions[starts[i] : starts[i + 1]]``."""
        for list_index in np.flatnonzero(np.diff(starts)):
            first, end = self._list_starts[list_index : list_index + 2]
            list_positions = positions[starts[list_index] : starts[list_index + 1]]
            columns = self._rows[first:end].T
            for block in iter_row_blocks(len(list_positions), _CACHE_BLOCK_DIVISOR * (end - first)):
                squares = self._queries.take(list_positions[block], axis=0) @ columns
                self._nearest.merge_block(squares, list_positions[block], first, symmetric)


def _fit_integer_kmeans(rows: Array, n_centroids: int) -> Array:
    """Return augmented k-means centroids of quantized ``rows``.

    Unlike ``graph.anchors.fit_kmeans_centers``, which builds on this package, it rounds the
    centroids to integers so that their distances are exact in float32.
    """
    order = np.random.default_rng(0).permutation(len(rows))
    sample = rows[order[: _SAMPLE_ROWS_PER_LIST * n_centroids]]
    centroids = sample[:n_centroids]
    for _ in range(_KMEANS_ITERATIONS):
        lists = _assign_lists(centroids, sample)
        totals = sparse.csr_array((np.ones(len(lists)), (lists, np.arange(len(lists))))) @ sample
        totals = totals[totals[:, -1] > 0]
        centroids = augment_rows(np.rint(totals[:, :-2] / totals[:, -1:]), np.float32)
    return centroids


def _assign_lists(centroids: Array, rows: Array) -> Array:
    columns, lists = make_distance_columns(centroids), np.empty(len(rows), np.intp)
    for block in iter_row_blocks(len(rows), _CACHE_BLOCK_DIVISOR * len(centroids)):
        lists[block] = (rows[block] @ columns).argmin(axis=1)
    return lists


def _sort_by_list(lists: Array, n_lists: int) -> tuple[Array, Array]:
    """Return the order that sorts ``lists``, and the start of each list in that order."""
    order = np.argsort(lists.astype(np.uint16), kind="stable")  # NumPy radix-sorts 16-bit integers
    return order, np.append(0, np.cumsum(np.bincount(lists, minlength=n_lists)))


@jit_compile(error_model="numpy")
def _convert_to_depths(
    squares: Array, query_lists: Array, double_centroid_distances: Array, radii: Array
) -> None:
    """Overwrite the squared distances from queries to centroids with the lists' depths."""
    for i in range(len(squares)):
        row, divisors, radius = squares[i], double_centroid_distances[query_lists[i]], radii[i]
        nearest_square = row[query_lists[i]]
        for j in range(len(row)):
            row[j] = (row[j] - nearest_square) / (divisors[j] * radius)


@jit_compile()
def _select_probes(
    depths: Array, positions: Array, query_lists: Array, max_depth: np.float32
) -> Array:
    """Return (position, list) pairs within ``max_depth``, except a query's list, as two rows."""
    pairs, count = np.empty((2, depths.size + 1), np.intp), 0
    for i, position in enumerate(positions):
        row = depths[i]
        row[query_lists[position]] = np.inf
        first = count
        for j in range(len(row)):
            if row[j] <= max_depth:
                pairs[1, count] = j
                count += 1
        pairs[0, first:count] = position
    return pairs[:, :count].copy()
