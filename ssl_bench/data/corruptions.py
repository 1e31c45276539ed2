"""Corruptions of the training rows, for robustness experiments. No test row is modified."""

import math
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from ssl_bench.data.dataset import Dataset
from ssl_bench.data.split import Role, Split
from ssl_bench.utils.arrays import UNLABELED, Array, Matrix, compute_within_class_ranks
from ssl_bench.utils.validation import COUNT, FRACTION, InputError, Interval, Options

_MAX_COPIED_VALUES = 250_000_000  # 2 GB as float64, as for a data file
_MIN_VALUES_PER_ROW = 100  # accounts for a row's labels, scores and neighbor lists
_VALUES_PER_EDGE = 6  # a weight and an index, in the harness's and the method's matrices


@dataclass(frozen=True)
class Corruption:
    """The identity corruption. Subclasses override a step, and never modify its input."""

    alters_unlabeled_rows: ClassVar[bool] = False
    alters_features: ClassVar[bool] = False

    def validate_dataset(self, dataset: Dataset) -> None:
        """Raise InputError if the corruption cannot be applied to ``dataset``."""

    def corrupt_split(self, split: Split, y: Array, rng: np.random.Generator) -> Split:
        """Return ``split`` with roles changed. ``y`` holds the true labels of all rows."""
        return split

    def repeat_rows(self, rows: Array) -> Array:
        """Return the training row indices ``rows``, followed by any duplicates."""
        return rows

    def corrupt_features(self, X: Matrix, dataset: Dataset, rng: np.random.Generator) -> Matrix:
        """Return the corrupted features of the training rows ``X``."""
        return X

    def corrupt_labels(self, y: Array, dataset: Dataset, rng: np.random.Generator) -> Array:
        """Return the corrupted labels of the training rows, where -1 marks an unlabeled row."""
        return y


@dataclass(frozen=True)
class Occlusion(Corruption):
    """Cover a random square in some of the training images."""

    share: float  # the fraction of the images
    side: float  # the square's side, as a fraction of the image's
    fill: str

    alters_features: ClassVar[bool] = True

    def __post_init__(self) -> None:
        FRACTION.validate("corruption.share", self.share)
        Interval(0, 1, "(]").validate("corruption.side", self.side)
        Options("noise", "black").validate("corruption.fill", self.fill)

    def validate_dataset(self, dataset: Dataset) -> None:
        if dataset.image is None:
            raise InputError(f"corruption=occlusion needs images, and {dataset.name} has none.")

    def corrupt_features(self, X: Matrix, dataset: Dataset, rng: np.random.Generator) -> Matrix:
        assert dataset.image is not None
        image_side, black, white = dataset.image.side, X.min(), X.max()
        patch_side = max(1, round(self.side * image_side))
        images = dataset.image.reshape_to_images(X := X.copy())
        for row in rng.permutation(len(X))[: round(self.share * len(X))]:
            top, left = rng.integers(0, image_side - patch_side + 1, 2)
            patch = images[row, top : top + patch_side, left : left + patch_side]
            patch[:] = rng.uniform(black, white, patch.shape) if self.fill == "noise" else black
        return X


@dataclass(frozen=True)
class LabelNoise(Corruption):
    """Replace the fraction ``share`` of the labels by a uniformly drawn other class."""

    share: float

    def __post_init__(self) -> None:
        FRACTION.validate("corruption.share", self.share)

    def corrupt_labels(self, y: Array, dataset: Dataset, rng: np.random.Generator) -> Array:
        labeled, n_classes = np.flatnonzero(y != UNLABELED), len(dataset.classes)
        flipped = rng.permutation(labeled)[: round(self.share * len(labeled))]
        y = y.copy()
        y[flipped] = (y[flipped] + rng.integers(1, n_classes, len(flipped))) % n_classes
        return y


@dataclass(frozen=True)
class Copies(Corruption):
    """Repeat the training rows ``times`` times, to measure how the fit time scales."""

    times: int

    def __post_init__(self) -> None:
        COUNT.validate("corruption.times", self.times)

    def validate_dataset(self, dataset: Dataset) -> None:
        X = dataset.X
        n_values = max(getattr(X, "nnz", X.size), _MIN_VALUES_PER_ROW * X.shape[0])
        max_times = _MAX_COPIED_VALUES // n_values
        if dataset.graph is not None:  # an edge links each copy of one node to each of the other
            n_graph_values = max(1, _VALUES_PER_EDGE * dataset.graph.nnz)
            max_times = min(max_times, math.isqrt(_MAX_COPIED_VALUES // n_graph_values))
        if self.times > max(1, max_times):
            raise InputError(
                f"corruption.times={self.times} makes {dataset.name} exceed the limit of "
                f"{_MAX_COPIED_VALUES:,} values. Its maximum is {max(1, max_times):,}."
            )

    def repeat_rows(self, rows: Array) -> Array:
        return np.tile(rows, self.times)


@dataclass(frozen=True)
class Imbalance(Corruption):
    """Keep, in a random class order, from all down to ``1 / ratio`` of the unlabeled rows."""

    ratio: float

    alters_unlabeled_rows: ClassVar[bool] = True

    def __post_init__(self) -> None:
        Interval(1).validate("corruption.ratio", self.ratio)

    def corrupt_split(self, split: Split, y: Array, rng: np.random.Generator) -> Split:
        n_classes, rows = y.max() + 1, split.shuffle_indices(rng, Role.UNLABELED)
        kept_fractions = float(self.ratio) ** -(rng.permutation(n_classes) / (n_classes - 1))
        kept_counts = np.ceil(kept_fractions * np.bincount(y[rows], minlength=n_classes))
        is_dropped = compute_within_class_ranks(y[rows]) >= kept_counts[y[rows]]
        return split.assign_role(rows[is_dropped], Role.ABSENT)


@dataclass(frozen=True)
class OpenSet(Corruption):
    """Make random classes unknown: their rows occur only as unlabeled rows, and are not scored."""

    share: float  # the fraction of the unlabeled rows that belong to unknown classes
    unknown: float  # the fraction of the classes

    alters_unlabeled_rows: ClassVar[bool] = True

    def __post_init__(self) -> None:
        Interval(0, 1).validate("corruption.share", self.share)
        Interval(0, 1, "()").validate("corruption.unknown", self.unknown)

    def validate_dataset(self, dataset: Dataset) -> None:
        if len(dataset.classes) < 3:
            raise InputError(
                f"corruption=open_set needs at least three classes, and {dataset.name} has two."
            )

    def corrupt_split(self, split: Split, y: Array, rng: np.random.Generator) -> Split:
        n_classes = y.max() + 1
        n_unknown_classes = np.clip(round(self.unknown * n_classes), 1, n_classes - 2)
        is_unknown = np.isin(y, rng.permutation(n_classes)[:n_unknown_classes])
        rows = rng.permutation(len(y))
        unknown_rows = rows[(is_unknown & split.get_mask(Role.LABELED, Role.UNLABELED))[rows]]
        known_rows = rows[(~is_unknown & split.get_mask(Role.UNLABELED))[rows]]
        # Unknown-class rows replace known-class ones, so the total is constant until they run out.
        total = min(len(known_rows), int(len(unknown_rows) / self.share) if self.share else len(y))
        n_unknown_rows = round(self.share * total)
        dropped = np.append(np.flatnonzero(is_unknown), known_rows[total - n_unknown_rows :])
        split = split.assign_role(dropped, Role.ABSENT)
        return split.assign_role(unknown_rows[:n_unknown_rows], Role.UNSCORED)
