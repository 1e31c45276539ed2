"""Detect corrections typed in the `guess` column, which would make predictions given labels.

A filled row whose label differs from its guess was edited in one of the two columns. Repeating the
earlier fit shows which: the column that still holds the prediction was not edited.
"""

from collections.abc import Callable

import numpy as np

from ssl_bench.data.tables.output_columns import make_label_key
from ssl_bench.labeling.inputs import LabeledTable
from ssl_bench.labeling.prediction import LabelPredictions
from ssl_bench.utils.arrays import UNLABELED, Array

_CONFIDENCE_TOLERANCE = 1e-3  # `confidence` is written with four decimals.
_MIN_VOTE_LEAD = 3  # rows; an inexact refit often changes one or two uncertain predictions


def reject_edited_guesses(
    source: LabeledTable,
    y: Array,
    classes: tuple[str, ...],
    predict: Callable[[Array], LabelPredictions],
) -> None:
    """Raise if `guess` was edited in ``source``, whose rows are the first of ``y``.

    ``predict`` fits to a label vector. It is called only if some label differs from its guess.
    """
    earlier = source.earlier
    is_conflict = (earlier.guesses != "") & (earlier.labels != earlier.guesses)
    # A user who corrects a prediction can also set `filled` to false.
    was_predicted = earlier.is_filled | earlier.was_asked | (is_conflict & earlier.was_accepted)
    is_conflict &= was_predicted
    # Before there is a model, `label` writes no guess and no confidence for an unlabeled row.
    is_edited = (
        is_conflict
        & ~earlier.is_filled
        & np.isnan(earlier.confidence)
        & (earlier.labels == "")
        & earlier.was_asked
    )
    is_conflict &= source.y != UNLABELED
    y_earlier = y.copy()
    y_earlier[np.flatnonzero(was_predicted)] = UNLABELED
    earlier_classes = np.unique(y_earlier[y_earlier != UNLABELED])
    if is_conflict.any() and len(earlier_classes) > 1:
        codes = np.where(
            y_earlier == UNLABELED, UNLABELED, np.searchsorted(earlier_classes, y_earlier)
        )
        refit = predict(codes)
        keys = np.array(
            [make_label_key(source.table, source.target, classes[k]) for k in earlier_classes],
            dtype=object,
        )
        row_count = len(source.y)
        is_edited |= _find_edited_guesses(
            source, is_conflict, keys[refit.y_pred[:row_count]], refit.confidence[:row_count]
        )
    if is_edited.any():
        table, columns = source.table, source.output_columns
        target, filled = table.format_column(source.target), table.format_column(columns["filled"])
        raise table.make_cell_error(
            int(is_edited.argmax()),
            columns["guess"],
            f"looks like a correction typed in the wrong column ({is_edited.sum():,} row(s) in "
            f"all). Only column {target} is read as labels. On each row that you corrected, put "
            f"the correct class in both columns, and set {filled} to false.",
        )


def _find_edited_guesses(
    source: LabeledTable, is_conflict: Array, predicted_keys: Array, confidence: Array
) -> Array:
    """Return a mask of the conflicts in which the refit predicts the label, not the guess."""
    earlier = source.earlier
    matches_label = is_conflict & (predicted_keys == earlier.labels)
    is_flipped = earlier.is_prediction & (predicted_keys != earlier.labels)
    differences = np.abs(confidence - earlier.confidence)[earlier.is_prediction]
    if len(differences) and not is_flipped.any() and np.median(differences) < _CONFIDENCE_TOLERANCE:
        return np.asarray(matches_label)
    # The labels or options have changed, so the refit is inexact and the rows vote. A vote is
    # reliable if it is more confident than every unedited prediction that the refit changed.
    guess_votes = (is_conflict & (predicted_keys == earlier.guesses)).sum()
    is_reliable = matches_label & (confidence > confidence[is_flipped].max(initial=0))
    has_lead = (
        is_reliable.sum() > guess_votes or matches_label.sum() >= guess_votes + _MIN_VOTE_LEAD
    )
    return np.asarray(matches_label & has_lead)
