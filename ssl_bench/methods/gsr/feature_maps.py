"""Feature maps that turn each row into the unit vector that GSR and SS-GSR code.

With all rows in one group, a row's code is a ridge code, whose coefficient on another row is their
inner product after whitening by ``(X'X + ridge)^(-1/2)``. After whitening, a row's nearest
neighbors therefore have its largest coefficients. An infinite ridge means no whitening.
"""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from scipy import sparse
from sklearn.utils.extmath import randomized_svd, row_norms

from ssl_bench.preprocessing.scaling import ColumnScaler
from ssl_bench.utils.arrays import Array, Matrix, to_dense

MAX_COMPONENTS = 300  # principal components kept; bounds the cost of the neighbor search
_MAX_EXACT_RANK = 1200  # above it, a randomized SVD replaces the eigendecomposition


def normalize_rows(X: Matrix) -> Matrix:
    """Scale nonzero rows to unit length. Unlike scikit-learn's, it also scales very short rows."""
    X = X.astype(np.float64, copy=False)
    lengths = row_norms(X)
    scales = 1 / np.where(lengths > 0, lengths, 1)
    return sparse.diags_array(scales) @ X if sparse.issparse(X) else X * scales[:, None]


def is_tabular(X: Matrix) -> bool:
    """Return whether row norms may be informative: X is neither text-like nor normalized."""
    is_text = X.shape[1] > MAX_COMPONENTS and (X != 0).sum() < X.shape[0] * X.shape[1] / 2
    return not is_text and not has_constant_norm(X)


def has_constant_norm(X: Matrix) -> bool:
    """Return whether all nonzero rows have the same length, within 0.1%."""
    lengths = row_norms(X.astype(np.float64, copy=False))
    return bool(np.all((lengths == 0) | (lengths >= 0.999 * lengths.max())))


@dataclass(frozen=True)
class HomogeneousCoordinates:
    """Centers the rows and appends a constant, so that a row's direction encodes its position."""

    scaler: ColumnScaler | None
    center: Array
    constant: float

    @classmethod
    def fit(cls, X: Matrix, relative_constant: float, standardize: bool) -> Self:
        """The constant is ``relative_constant`` times the median distance from the center."""
        X = to_dense(X).astype(np.float64, copy=False)
        scaler = ColumnScaler(standardise=True).fit(X) if standardize else None
        rows = X if scaler is None else to_dense(scaler.transform(X))
        center = np.median(rows, axis=0)
        radii = row_norms(rows - center)
        radius = np.median(radii[radii > 0]) if radii.any() else 1.0
        return cls(scaler, center, relative_constant * radius)

    def transform(self, X: Matrix) -> Array:
        rows = to_dense(X).astype(np.float64, copy=False)
        rows = rows if self.scaler is None else to_dense(self.scaler.transform(rows))
        return np.column_stack([rows - self.center, np.full(len(rows), self.constant)])


@dataclass(frozen=True)
class FeatureMap:
    """Optional homogeneous coordinates, row normalization, and optional whitening."""

    homogeneous: HomogeneousCoordinates | None = None
    axes: Array | None = None  # (n_features, n_components)
    scales: Array | None = None  # (n_components,)

    def transform(self, X: Matrix) -> Matrix:
        rows = normalize_rows(X if self.homogeneous is None else self.homogeneous.transform(X))
        return rows if self.axes is None else normalize_rows(rows @ self.axes * self.scales)

    def fit_whitenings(self, X: Matrix, ridges: tuple[float, ...]) -> list[Self]:
        """Return this map followed by whitening, for each of ``ridges`` (a penalty per row)."""
        eigenvalues, axes = _compute_principal_axes(self.transform(X))
        return [
            replace(self, axes=axes, scales=1 / np.sqrt(1 + eigenvalues / (ridge * X.shape[0])))
            for ridge in ridges
        ]


def _compute_principal_axes(rows: Matrix) -> tuple[Array, Array]:
    """Return the largest eigenvalues of ``rows' rows``, and their eigenvectors as columns."""
    if min(rows.shape) > _MAX_EXACT_RANK:
        _, singular_values, axes = randomized_svd(rows, MAX_COMPONENTS, n_iter=3, random_state=0)
        return singular_values**2, np.ascontiguousarray(axes.T)
    is_wide = rows.shape[1] > rows.shape[0]
    values, vectors = np.linalg.eigh(to_dense(rows @ rows.T if is_wide else rows.T @ rows))
    leading = np.flatnonzero(values >= 1e-14 * values[-1])[-MAX_COMPONENTS:]
    values, vectors = values[leading], np.ascontiguousarray(vectors[:, leading])
    return values, rows.T @ vectors / np.sqrt(np.maximum(values, 1e-300)) if is_wide else vectors
