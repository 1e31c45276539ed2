"""predictions.npz and probabilities.npz: every split, and each trial's output for each row.

A prediction is stored as its offset from the true class, so correct ones are zeros and compress.
"""

import zipfile
from collections import ChainMap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Self

import numpy as np

from ssl_bench.data.split import SUBSETS
from ssl_bench.experiment.record.probability_codec import decode_probabilities
from ssl_bench.utils.arrays import UNLABELED, Array
from ssl_bench.utils.memoization import compute_fingerprint

PREDICTIONS_FILE, PROBABILITIES_FILE = ARCHIVE_FILES = ("predictions.npz", "probabilities.npz")


@dataclass(frozen=True)
class SubsetPredictions:
    """One cell's predictions on one subset. Classes are indices into the dataset's classes."""

    y_true: Array  # (n_rows,)
    y_pred: Array  # (n_splits, n_rows); -1 where a row was not scored, or a trial has no result
    encoded_probabilities: Sequence[Array] = ()  # bytes for each split; empty where there are none
    groups: Array | None = None  # (n_rows,): the group index of each row, under --group

    def get_probabilities(self, split: int) -> Array | None:
        """Shape (n_scored_rows, n_classes), in row order; None if the trial stored none."""
        if not self.encoded_probabilities or not len(self.encoded_probabilities[split]):
            return None
        n_rows = int(np.count_nonzero(self.y_pred[split] != UNLABELED))
        return decode_probabilities(self.encoded_probabilities[split].tobytes(), n_rows)


class PredictionArchive:
    """The arrays of both files. ``cell`` is an index into the record's cells."""

    def __init__(self, arrays: Mapping[str, Array]) -> None:
        self._arrays = arrays

    @classmethod
    def read(cls, directory: Path) -> Self:
        paths = [directory / name for name in ARCHIVE_FILES if (directory / name).exists()]
        return cls(ChainMap(*(np.load(BytesIO(p.read_bytes()), allow_pickle=False) for p in paths)))

    @property
    def is_empty(self) -> bool:
        return not self._arrays

    def get_roles(self, cell: int) -> Iterable[Array]:
        """The ``Split.roles`` of each split; empty if the archive lacks them."""
        return self._arrays[self._arrays[f"{cell}"][1]] if f"{cell}" in self._arrays else []

    def get_predictions(self, cell: int, subset: str) -> SubsetPredictions | None:
        if (key := f"{cell}.{subset}") not in self._arrays:
            return None
        y_true, roles, *groups = (self._arrays[name] for name in self._arrays[f"{cell}"])
        is_scored = (roles == SUBSETS[subset]) & self._arrays[f"{key}.done"][:, None]
        y_pred = np.where(is_scored, (y_true + self._arrays[key].T) % (y_true.max() + 1), UNLABELED)
        encoded = []
        if f"{key}.probabilities" in self._arrays:
            ends = self._arrays[f"{key}.probabilities.ends"]
            encoded = np.split(self._arrays[f"{key}.probabilities"], ends[:-1])
        return SubsetPredictions(y_true, y_pred, encoded, *groups)

    def serialize_files(self) -> dict[str, bytes]:
        """The content of each of ``ARCHIVE_FILES``."""
        labels, probabilities = BytesIO(), BytesIO()
        with (
            zipfile.ZipFile(labels, "w") as label_archive,
            zipfile.ZipFile(probabilities, "w") as probability_archive,
        ):
            for name, array in self._arrays.items():
                np.save(content := BytesIO(), array)
                member = zipfile.ZipInfo(f"{name}.npy")  # its fixed date makes files reproducible
                if ".probabilities" in name:  # already compressed
                    probability_archive.writestr(member, content.getvalue())
                else:
                    label_archive.writestr(member, content.getvalue(), zipfile.ZIP_DEFLATED, 4)
        return {PREDICTIONS_FILE: labels.getvalue(), PROBABILITIES_FILE: probabilities.getvalue()}


def encode_cell_arrays(
    cell: int,
    y: Array,
    roles: Array,
    offsets: Mapping[str, Mapping[int, Array]],
    probabilities: Mapping[str, Mapping[int, bytes]] | None = None,
    groups: Array | None = None,
) -> dict[str, Array]:
    """Return one cell's entries of a ``PredictionArchive``.

    ``y`` and ``groups`` have shape (n_rows,), and ``roles`` (n_splits, n_rows). ``offsets`` and
    the encoded ``probabilities`` are keyed by subset, and then by the index of a finished split.
    """
    inputs = {"truth": y.astype(np.int16), "roles": roles, "groups": groups}
    # Keyed by content, these are stored once for all the cells that have them.
    arrays = {
        f"{name}.{compute_fingerprint(array)[:12]}": array
        for name, array in inputs.items()
        if array is not None
    }
    arrays[f"{cell}"] = np.array(list(arrays))
    for subset, by_split in offsets.items():
        key, matrix = f"{cell}.{subset}", np.zeros(roles.shape, np.min_scalar_type(y.max()))
        for split, split_offsets in by_split.items():
            matrix[split, roles[split] == SUBSETS[subset]] = split_offsets
        # Rows x splits compresses better, as a difficult row is wrong in most splits.
        arrays[key] = np.ascontiguousarray(matrix.T)
        arrays[f"{key}.done"] = np.isin(range(len(roles)), list(by_split))
        encoded = (probabilities or {}).get(subset, {})
        if any(chunks := [encoded.get(split, b"") for split in range(len(roles))]):
            arrays[f"{key}.probabilities"] = np.frombuffer(b"".join(chunks), np.uint8)
            arrays[f"{key}.probabilities.ends"] = np.cumsum(list(map(len, chunks)))
    return arrays
