"""Predict the missing labels of a feature matrix, with confidence and diagnostics."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from ssl_bench.labeling.confidence import AccuracyEstimate, estimate_accuracy, estimate_confidence
from ssl_bench.labeling.diagnostics.distribution_shift import (
    DistributionShift,
    detect_distribution_shift,
)
from ssl_bench.labeling.diagnostics.duplicates import find_duplicate_representatives
from ssl_bench.labeling.out_of_fold import ProgressCallback, ignore_progress, predict_out_of_fold
from ssl_bench.utils.arrays import UNLABELED, Array, Matrix
from ssl_bench.utils.validation import InputError

_MAX_SCORES = 25_000_000  # rows x classes: 200 MB, of which fitting and calibration hold copies
_MIN_CONFIDENCE_FACTOR = 0.1  # for a row that is unlike any labeled row


@dataclass(frozen=True)
class LabelPredictions:
    y_pred: Array  # the most probable class of each row: its given label, unless that is suspect
    confidence: Array  # the probability that each row's label is correct; NaN if unknown
    is_suspect: Array
    uncertainty: Array  # of each unlabeled row, in [0, 1]
    accuracy: AccuracyEstimate | None  # None if no labeled row can be held out
    shift: DistributionShift
    duplicate_count: int  # labeled rows that were merged into another
    warnings: tuple[Warning, ...]  # the estimator's


def predict_labels(
    X: Matrix,
    y: Array,
    estimator: Any,
    columns: pd.DataFrame | None = None,
    groups: Array | None = None,
    X_without_dates: Matrix | None = None,
    progress: ProgressCallback = ignore_progress,
) -> LabelPredictions:
    """Predict the rows where ``y`` is -1. Each class index must occur in ``y``.

    The test for distribution shift names ``columns``, the table that ``X`` encodes. It measures
    distances in ``X_without_dates`` if that is given, since a later date is not a novel row.
    With ``groups``, the entity of each row, accuracy and confidence are those on unseen entities.
    """
    if len(y) * (class_count := y.max() + 1) > _MAX_SCORES:
        raise InputError(
            f"{class_count:,} classes are too many for {len(y):,} rows: the limit of rows x "
            f"classes is {_MAX_SCORES:,}. Check --target, merge rare classes, or label a sample."
        )
    representatives = find_duplicate_representatives(X, y)
    if groups is not None:  # Rows of one group share a fold, so their duplicates leak nothing.
        is_same_group = groups[representatives] == groups
        representatives[is_same_group] = np.flatnonzero(is_same_group)
    unique_rows = np.flatnonzero(representatives == np.arange(len(y)))
    duplicate_count, unique_groups = (
        len(y) - len(unique_rows),
        None if groups is None else groups[unique_rows],
    )
    predictions = predict_out_of_fold(
        X[unique_rows] if duplicate_count else X, y[unique_rows], estimator, unique_groups, progress
    )
    estimate = estimate_confidence(predictions, y[unique_rows])

    indices = np.searchsorted(
        unique_rows, representatives
    )  # of each row's representative in `unique_rows`
    unlabeled = np.flatnonzero(y == UNLABELED)
    shift = detect_distribution_shift(
        X if X_without_dates is None else X_without_dates,
        pd.DataFrame() if columns is None else columns,
        unique_rows[y[unique_rows] != UNLABELED],
        unlabeled,
        estimate.probability[indices],
        groups,
    )
    confidence, is_suspect = estimate.confidence[indices], estimate.is_suspect[indices]
    confidence[unlabeled] *= np.maximum(shift.density_ratio, _MIN_CONFIDENCE_FACTOR)
    return LabelPredictions(
        np.where((y == UNLABELED) | is_suspect, predictions.y_pred[indices], y),
        confidence,
        is_suspect,
        1 - estimate.margin[indices[unlabeled]] * shift.density_ratio,
        estimate_accuracy(predictions, y[unique_rows]),
        shift,
        duplicate_count,
        predictions.warnings,
    )
