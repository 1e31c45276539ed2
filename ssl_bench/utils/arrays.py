"""Array types and the small operations that dense and sparse code both need."""

from collections.abc import Iterable, Iterator
from functools import reduce
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

type Array = NDArray[Any]
type Matrix = Array | sparse.csr_array  # two-dimensional; rows are samples

UNLABELED = -1
_BLOCK_ENTRIES = 1 << 21  # 16 MB in float64, which bounds the size of a temporary copy


def to_dense(X: Matrix) -> Array:
    return cast(sparse.csr_array, X).toarray() if sparse.issparse(X) else X


def sum_arrays(arrays: Iterable[Array]) -> Array:
    return reduce(np.add, arrays)


def iter_row_blocks(n_rows: int, n_columns: int) -> Iterator[slice]:
    """Yield slices of rows, each of at most ``_BLOCK_ENTRIES`` entries or one row."""
    step = max(1, _BLOCK_ENTRIES // max(n_columns, 1))
    for start in range(0, n_rows, step):
        yield slice(start, min(start + step, n_rows))


def compute_column_means(X: Matrix) -> Array:
    if sparse.issparse(X):
        return np.asarray(X.astype(np.float64, copy=False).sum(axis=0)).ravel() / X.shape[0]
    return X.mean(axis=0, dtype=np.float64)


def compute_total_variance(X: Matrix) -> float:
    """Return the mean squared distance of a row from the mean row, or 1 if all rows are equal.

    Default penalties are multiples of this, so that the unit of X does not change the answer.
    """
    mean = compute_column_means(X)
    if not isinstance(X, np.ndarray):
        zero_counts = X.shape[0] - np.bincount(X.indices, minlength=X.shape[1])
        squares = np.square(X.data - mean[X.indices]).sum() + zero_counts @ np.square(mean)
    else:
        centered = (X[rows] - mean for rows in iter_row_blocks(*X.shape))
        squares = sum(np.einsum("ij,ij->", block, block) for block in centered)
    # The mean of equal rows can differ from them by rounding.
    return float(squares / X.shape[0]) if squares > 1e-26 * X.shape[0] * (mean @ mean) else 1.0


def encode_one_hot(labels: Array, n_classes: int, dtype: Any = np.float64) -> Array:
    """Return indicators of shape (len(labels), n_classes), all zero for unlabeled rows."""
    indicator = np.zeros((len(labels), n_classes), dtype)
    rows = np.flatnonzero(labels != UNLABELED)
    indicator[rows, labels[rows]] = 1
    return indicator


def compute_within_class_ranks(y: Array) -> Array:
    """Return, for each row, the number of earlier rows of its class."""
    order = np.argsort(y, kind="stable")
    rank = np.empty(len(y), dtype=np.intp)
    rank[order] = np.arange(len(y)) - np.searchsorted(y[order], y[order])
    return rank


def compute_row_ids(X: Matrix) -> Array:
    """Return integers that are equal for duplicate rows, in any row order and unit of X."""
    low, high = (
        to_dense(bound).ravel().astype(np.float64) for bound in (X.min(axis=0), X.max(axis=0))
    )
    direction = np.random.default_rng(0).standard_normal(len(low))
    direction /= np.where(high > low, high - low, np.inf)
    # BLAS can round the products of two equal rows differently.
    products = X @ direction if sparse.issparse(X) else np.einsum("ij,j->i", X, direction)
    return np.unique(products, return_inverse=True)[1]
