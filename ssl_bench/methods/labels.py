"""Encode the targets that users pass, in which -1, None or NaN marks an unlabeled row."""

from typing import Any

import numpy as np
import pandas as pd
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import column_or_1d

from ssl_bench.utils.arrays import UNLABELED, Array
from ssl_bench.utils.validation import InputError

# Every method stores dense (n_samples, n_classes) scores, and some solve a problem for each class
# or pair of classes. The limit admits ImageNet's classes.
MAX_CLASSES = 1000


def split_labels(y: Any) -> tuple[Array, Array]:
    """Return a mask of the labeled rows, and their labels in the original type."""
    if isinstance(y, list | tuple) and any(isinstance(label, str) for label in y):
        y = np.array(y, dtype=object)  # NumPy would convert -1 and NaN among strings to strings
    y = column_or_1d(np.asarray(y), warn=True)
    is_missing = pd.isna(y)
    is_minus_one = np.zeros(len(y), bool)
    if y.dtype.kind in "OU":
        values = pd.Series(y, dtype=object)
        is_missing |= values.isin([""]).to_numpy()
        is_minus_one = values.isin([UNLABELED, str(UNLABELED)]).to_numpy()
    elif y.dtype.kind in "if":
        is_minus_one = y == UNLABELED
    is_labeled = ~(is_missing | is_minus_one)
    y_labeled = y[is_labeled]
    if is_missing.any() and is_minus_one.any() and _is_possible_class(y[is_minus_one], y_labeled):
        raise InputError(
            "y holds both -1 and blanks (None, NaN or empty text), and each marks unlabeled rows. "
            "If -1 is a class, rename it. If it is not, use one marker for all unlabeled rows."
        )
    if y_labeled.dtype == object and not all(isinstance(label, str) for label in y_labeled):
        if _has_strings(y_labeled):
            raise InputError("y mixes strings and numbers. Give every label the same type.")
        y_labeled = np.array(y_labeled.tolist())
    return is_labeled, y_labeled


def _has_strings(values: Array) -> bool:
    return any(isinstance(value, str) for value in values)


def _is_possible_class(markers: Array, y_labeled: Array) -> bool:
    """The number -1 cannot be a class if the other labels are strings."""
    return _has_strings(markers) or not _has_strings(y_labeled)


def encode_labels(y: Any) -> tuple[Array, Array]:
    """Return the sorted classes, and each row's index into them (-1 if unlabeled)."""
    is_labeled, y_labeled = split_labels(y)
    if y_labeled.dtype.kind == "f" and (np.isinf(y_labeled).any() or (y_labeled % 1).any()):
        with np.errstate(invalid="ignore"):
            check_classification_targets(y_labeled)
    classes, indices = np.unique(y_labeled, return_inverse=True)
    if len(classes) < 2:
        content = f"only one class, {classes.tolist()[0]!r}" if len(classes) else "no labeled row"
        raise InputError(
            f"y has {content}, and at least two classes are needed. -1, None and NaN mark "
            "unlabeled rows, so classes named -1 and +1 must be renamed, to 0 and 1 for example."
        )
    validate_class_count(len(classes))
    labels = np.full(len(is_labeled), UNLABELED, dtype=np.intp)
    labels[is_labeled] = indices
    return classes, labels


def validate_class_count(n_classes: int) -> None:
    """Raise an InputError if ``n_classes`` exceeds ``MAX_CLASSES``."""
    if n_classes > MAX_CLASSES:
        raise InputError(
            f"The target has {n_classes:,} classes, and the limit is {MAX_CLASSES:,}. Check that "
            "it is not an identifier or a measurement, or merge its rare classes."
        )


def encode_validation_labels(y_validation: Any, classes: Array, labels: Array) -> Array | None:
    """Return each row's index into ``classes``, or -1 if it is not a validation row.

    ``labels`` is the encoded ``y``. A label that is not in ``classes`` cannot be predicted, and is
    ignored. The result is None if no validation row remains.
    """
    if y_validation is None:
        return None
    is_validation, values = split_labels(y_validation)
    if len(is_validation) != len(labels):
        raise InputError(
            f"y_validation has {len(is_validation)} entries, but y has {len(labels)}. It needs one "
            "for each row, with -1 for the rows that are not validation rows."
        )
    if n_overlapping := np.count_nonzero(labels[is_validation] != UNLABELED):
        raise InputError(f"{n_overlapping} rows are labeled in both y and y_validation.")
    encoded = np.full(len(labels), UNLABELED, dtype=np.intp)
    encoded[is_validation] = pd.Index(classes).get_indexer(pd.Index(values))
    return encoded if (encoded != UNLABELED).any() else None


def encode_groups(groups: Any, n_samples: int) -> Array | None:
    """Return an integer code for each row's group. Each missing value is a separate group."""
    if groups is None:
        return None
    if np.shape(groups) != (n_samples,):
        raise InputError(f"groups has shape {np.shape(groups)}, but y has {n_samples} rows.")
    codes = pd.factorize(pd.Series(groups))[0]
    return np.where(codes < 0, n_samples + np.arange(n_samples), codes)
