"""Unsupervised feature maps: principal components, partial whitening and Nystroem features."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.linalg import eigh, get_blas_funcs, qr

from ssl_bench.solvers.graph.anchors import fit_kmeans_centers
from ssl_bench.solvers.kernel_ridge import compute_gaussian_kernel
from ssl_bench.solvers.linalg import invert_cholesky_factor
from ssl_bench.utils.arrays import (
    Array,
    Matrix,
    compute_column_means,
    compute_total_variance,
    iter_row_blocks,
    to_dense,
)
from ssl_bench.utils.memoization import memoize

MAX_EXACT_FEATURES = 1500  # bounds the cubic cost of the exact eigendecomposition
_RANDOMIZED_RANK = 256  # components that are kept of wider data
# Matrices with more entries are float32, which halves time and memory. The second limit applies
# with precise=True.
_MAX_FLOAT64_ENTRIES, _MAX_PRECISE_FLOAT64_ENTRIES = 200_000, 20_000_000
_RELATIVE_GAMMA = 0.7  # RBF gamma times the total variance; chosen on AutoSSL's development sets
_KERNEL_JITTER = 1e-4  # keeps the landmarks' kernel matrix positive definite in float32

type Transform = Callable[[Matrix], Array]


@dataclass(frozen=True)
class TransformChain:
    """A composition of row-wise transforms, applied to one block of rows at a time."""

    steps: tuple[Transform, ...] = ()

    def append_step(self, step: Transform) -> TransformChain:
        return TransformChain((*self.steps, step))

    def __call__(self, X: Matrix) -> Array:
        return apply_chains([self], X, lambda results: results[0])


def apply_chains(
    chains: list[TransformChain], X: Matrix, combine: Callable[[list[Array]], Array]
) -> Array:
    """Return ``combine`` of the chains' outputs for ``X``, evaluating common prefixes once."""
    row_width = X.shape[1] if isinstance(X, np.ndarray) else X.nnz // X.shape[0]
    step_ids = [tuple(map(id, chain.steps)) for chain in chains]
    blocks = []
    for rows in iter_row_blocks(X.shape[0], max(row_width, 512)):
        outputs: dict[tuple[int, ...], Matrix] = {(): X[rows]}
        for chain, ids in zip(chains, step_ids, strict=True):
            for index, step in enumerate(chain.steps):
                if ids[: index + 1] not in outputs:
                    outputs[ids[: index + 1]] = step(outputs[ids[:index]])
        blocks.append(combine([outputs[ids] for ids in step_ids]))
    return sparse.vstack(blocks, "csr") if sparse.issparse(blocks[0]) else np.concatenate(blocks)


@dataclass(frozen=True)
class MappedFeatures:
    """Features of the training rows, and the transform that computes them for new rows."""

    rows: Array  # (n_samples, n_features)
    transform: TransformChain = TransformChain()

    def apply_step(self, step: Transform) -> MappedFeatures:
        return MappedFeatures(TransformChain((step,))(self.rows), self.transform.append_step(step))


@dataclass(frozen=True)
class AffineMap:
    """``rows @ coef + intercept``."""

    coef: Array  # (n_features, n_outputs)
    intercept: Array

    def __call__(self, rows: Array) -> Array:
        return rows @ self.coef + self.intercept


def _select_dtype(n_entries: int, precise: bool) -> type[np.floating]:
    max_entries = _MAX_PRECISE_FLOAT64_ENTRIES if precise else _MAX_FLOAT64_ENTRIES
    return np.float32 if n_entries > max_entries else np.float64


@dataclass(frozen=True)
class _Projection:
    scale: float
    mean: Array
    axes: Array

    def __call__(self, X: Matrix) -> Array:
        X, dtype = X / self.scale, self.axes.dtype
        if sparse.issparse(X):
            return X.astype(dtype) @ self.axes - self.mean.astype(dtype) @ self.axes
        return (X - self.mean).astype(dtype, copy=False) @ self.axes


@memoize
def compute_principal_components(X: Matrix, precise: bool = False) -> MappedFeatures:
    """Project ``X`` on its principal axes, largest first, scaled to a total variance of about 1.

    The result is exact up to ``MAX_EXACT_FEATURES`` columns. Of wider data, randomized subspace
    iteration keeps the first 256 components. ``precise`` selects float64 up to a larger size.
    """
    scale = compute_total_variance(X) ** 0.5
    scaled = X.astype(np.float64)
    scaled /= scale
    mean = compute_column_means(scaled)
    if not sparse.issparse(scaled):
        scaled -= mean
    dtype = _select_dtype(X.shape[0] * X.shape[1], precise)
    if X.shape[1] > MAX_EXACT_FEATURES:
        axes = _compute_randomized_axes(scaled.astype(dtype, copy=False))
    elif sparse.issparse(scaled):
        axes = _decompose_gram(to_dense(scaled.T @ scaled) - X.shape[0] * np.outer(mean, mean))[1]
    else:
        # In float32 the axes of small variance would depend on the processor's BLAS kernels.
        axes = _decompose_gram(scaled.T @ scaled)[1]
    # An eigenvector's sign depends on the solver, and would change a tree's random splits.
    axes = axes * np.where(np.random.default_rng(0).standard_normal(len(axes)) @ axes < 0, -1, 1)
    projection = _Projection(scale, mean, np.ascontiguousarray(axes[:, ::-1], dtype))
    return MappedFeatures(X).apply_step(projection)


def _decompose_gram(gram: Array) -> tuple[Array, Array]:
    """Return the eigenvalues above rounding error (ascending, at least one) and their vectors."""
    # Repeated eigenvalues, as one-hot columns give, would leave the basis to rounding errors.
    gram = gram + np.diag(np.linspace(0, 1e-7, len(gram), dtype=gram.dtype) * gram.diagonal().max())
    values, vectors = eigh(gram, driver="evd", check_finite=False)
    first = min(np.searchsorted(values, 1e-6 * values[-1], side="right"), len(values) - 1)
    return values[first:], vectors[:, first:]


def _compute_randomized_axes(X: Matrix) -> Array:
    """Return principal axes, smallest first, by subspace iteration on ``X @ X.T``.

    On that side a sparse ``X`` can be centered implicitly. The neighbor search has its own,
    cheaper iteration on a row sample, because it needs only a subspace and no ordered axes.
    """
    shape = X.shape[0], min(X.shape[0], _RANDOMIZED_RANK)
    image = np.random.default_rng(0).standard_normal(shape).astype(X.dtype)
    for _ in range(4):
        basis = qr(image, mode="economic", check_finite=False)[0]
        basis -= basis.mean(axis=0)
        image = X @ (X.T @ basis)
        image -= image.mean(axis=0)
    values, vectors = _decompose_gram(basis.T @ image)
    return X.T @ (basis @ (vectors / np.sqrt(np.maximum(values, 1e-12))))


@dataclass(frozen=True)
class _Whitening:
    column_factors: Array
    norm_offset: float  # added to each squared row norm

    def __call__(self, rows: Array) -> Array:
        rows = rows * self.column_factors
        squared_norms = np.einsum("ij,ij->i", rows, rows, dtype=np.float64)
        rows /= np.sqrt(squared_norms + self.norm_offset)[:, None].astype(rows.dtype)
        return rows


def whiten_components(components: MappedFeatures, shrinkage: float | None) -> MappedFeatures:
    """Divide each component by ``sqrt(variance + shrinkage * mean variance)``; normalize rows.

    With ``shrinkage=None`` only the rows are normalized. The normalization is soft: the fewer the
    components, the more informative a row's norm is, and the more of it is preserved.
    """
    variances = components.rows.var(axis=0) + 1e-12
    factors = np.ones_like(variances)
    if shrinkage is not None:
        factors /= np.sqrt(variances + shrinkage * variances.mean())
    return components.apply_step(_Whitening(factors, 2 * float(np.mean(variances * factors**2))))


@dataclass(frozen=True)
class _Nystroem:
    landmarks: Array
    gamma: float
    inverse_factor: Array  # of the landmarks' kernel matrix; lower triangular

    def __call__(self, rows: Array) -> Array:
        rows = rows.astype(self.landmarks.dtype)
        kernel = compute_gaussian_kernel(self.gamma, rows, self.landmarks)
        trmm = get_blas_funcs("trmm", (kernel,))
        return trmm(1.0, self.inverse_factor, kernel.T, lower=True, overwrite_b=True).T


def compute_nystroem_features(
    rows: Array, n_landmarks: int, seed: int | None, precise: bool = False
) -> MappedFeatures:
    """Return features whose inner products approximate an RBF kernel, with k-means landmarks."""
    landmarks = rows if len(rows) <= n_landmarks else fit_kmeans_centers(rows, n_landmarks, seed, 2)
    gamma = _RELATIVE_GAMMA / compute_total_variance(rows)
    dtype = _select_dtype(len(rows) * len(landmarks), precise)
    landmarks = landmarks.astype(np.float64)
    kernel = compute_gaussian_kernel(gamma, landmarks, landmarks)
    inverse_factor = invert_cholesky_factor(kernel + _KERNEL_JITTER * np.eye(len(landmarks)))
    step = _Nystroem(landmarks.astype(dtype), gamma, inverse_factor.astype(dtype))
    return MappedFeatures(rows).apply_step(step)
