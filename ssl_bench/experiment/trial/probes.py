"""Probes, which save parts of a fitted model for the figures that need more than scores."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import sparse

from ssl_bench.utils.arrays import UNLABELED, Array, Matrix, encode_one_hot

_MAX_IMAGE_SIDE = 140  # pixels; trades the figure's resolution against the size of run.json


@dataclass(frozen=True)
class Probe:
    """Saves nothing. The model is already fitted, so ``y_true`` only orders or colors a figure."""

    def read(self, model: Any, X: Matrix, y: Array, y_true: Array) -> dict[str, Any] | None:
        """Return JSON values for ``model``, which was fitted on ``X`` and ``y``."""
        return None


@dataclass(frozen=True)
class Boundary(Probe):
    """Saves the points, labels and decision boundary of a binary linear model in two dimensions."""

    def read(self, model: Any, X: Matrix, y: Array, y_true: Array) -> dict[str, Any]:
        line = np.append(model.coef_[1] - model.coef_[0], np.diff(model.intercept_))
        arrays = {"points": X.round(3), "given": y, "truth": y_true, "line": line}
        arrays |= {"assigned": model.transduction_, "capped": model.weights_ == 0}
        return {name: array.tolist() for name, array in arrays.items()}


@dataclass(frozen=True)
class Codes(Probe):
    """Saves Z_LU with unit-norm columns, and the sum of its group norms under the true classes."""

    def read(self, model: Any, X: Matrix, y: Array, y_true: Array) -> dict[str, Any]:
        order = np.argsort(y_true, kind="stable")
        labeled, unlabeled = order[y[order] != UNLABELED], order[y[order] == UNLABELED]
        codes = abs(sparse.csr_array(model.Z_)[labeled][:, unlabeled].toarray())
        norms = np.linalg.norm(codes, axis=0)
        codes = codes[:, norms > 0] / norms[norms > 0]
        groups = encode_one_hot(y_true[labeled], y_true.max() + 1)
        image = _downsample_rows(_downsample_rows(codes).T).T
        return {
            "group_sparsity": float(np.sqrt(groups.T @ codes**2).sum()),
            "columns": codes.shape[1],
            "picture": np.round(image * 1000).astype(int).tolist(),
        }


def _downsample_rows(matrix: Array) -> Array:
    blocks = np.array_split(matrix, min(len(matrix), _MAX_IMAGE_SIDE))
    return np.array([block.mean(axis=0) for block in blocks])
