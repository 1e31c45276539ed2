"""Cross-validation for partly labeled data."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from sklearn.model_selection import BaseCrossValidator

from ssl_bench.methods.labels import encode_groups, encode_labels
from ssl_bench.utils.arrays import UNLABELED, Array
from ssl_bench.utils.validation import Interval


class LabeledKFold(BaseCrossValidator):
    """Stratified folds of the labeled rows. The unlabeled rows stay in the training sets.

    Every training set has every class, so the only labeled row (or group) of a class is never
    held out. There are fewer than ``n_splits`` folds if fewer rows or groups can be held out.

    Parameters
    ----------
    n_splits : int, default=5
        The number of folds.
    random_state : int or None, default=0
        Seed of the order in which rows are assigned to the folds.

    Examples
    --------
    >>> folds = LabeledKFold(2).split(None, [0, 0, 1, 1, -1])
    >>> [(4 in train, len(held_out)) for train, held_out in folds]
    [(True, 2), (True, 2)]
    """

    # With scikit-learn's metadata routing enabled, this requests groups as GroupKFold does.
    __metadata_request__split = {"groups": True}  # noqa: RUF012

    def __init__(self, n_splits: int = 5, random_state: int | None = 0) -> None:
        Interval(2, integer=True).validate("n_splits", n_splits)
        self.n_splits = n_splits
        self.random_state = random_state

    def split(self, X: Any, y: Any = None, groups: Any = None) -> Iterator[tuple[Array, Array]]:
        """Generate the row indices of each training set and fold.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features)
            Not used.
        y : array-like of shape (n_samples,), default=None
            The labels. -1, None or NaN marks an unlabeled row.
        groups : array-like of shape (n_samples,), default=None
            The entity, such as a patient, of each row. A group's labeled rows share a fold, and
            none of its rows is in that fold's training set.

        Yields
        ------
        train : ndarray
            The indices of the other rows, labeled or not.
        test : ndarray
            The indices of the fold's rows.
        """
        labels = encode_labels(y)[1]
        codes = encode_groups(groups, len(labels))
        codes = np.arange(len(labels)) if codes is None else codes
        rows = np.flatnonzero(labels != UNLABELED)
        rows = np.random.default_rng(self.random_state).permutation(rows)
        if groups is None:
            rows = rows[np.bincount(labels[rows])[labels[rows]] > 1]
        for fold in assign_stratified_folds(labels[rows], codes[rows], self.n_splits):
            held_out = np.sort(rows[fold])
            yield np.flatnonzero(~np.isin(codes, codes[held_out])), held_out

    def get_n_splits(self, X: Any = None, y: Any = None, groups: Any = None) -> int:
        """Count the folds.

        Parameters
        ----------
        X : array-like of shape (n_samples, n_features), default=None
            Not used.
        y : array-like of shape (n_samples,), default=None
            The labels. -1, None or NaN marks an unlabeled row.
        groups : array-like of shape (n_samples,), default=None
            The entity of each row.

        Returns
        -------
        int
            The number of folds that ``split`` makes of ``y``, or ``n_splits`` without ``y``.
        """
        return self.n_splits if y is None else sum(1 for _ in self.split(X, y, groups))


def assign_stratified_folds(y_labeled: Array, groups: Array, n_folds: int) -> list[Array]:
    """Return at most ``n_folds`` non-empty arrays of indices into the shuffled ``y_labeled``.

    The groups are sorted by the class of their first row and assigned round-robin. A group is in
    no fold if holding that fold out would leave one of the group's classes without a label.
    """
    _, first_rows, group_indices = np.unique(groups, return_index=True, return_inverse=True)
    # Classes are ordered by first occurrence, so that their names do not affect the folds.
    _, first_of_class, classes = np.unique(y_labeled, return_index=True, return_inverse=True)
    group_ranks = np.argsort(np.lexsort((first_rows, first_of_class[classes[first_rows]])))
    fold_indices = group_ranks[group_indices] % n_folds
    n_folds_by_class = np.bincount(np.unique(classes * n_folds + fold_indices) // n_folds)
    is_required = np.isin(group_indices, group_indices[n_folds_by_class[classes] == 1])
    folds = (np.flatnonzero((fold_indices == index) & ~is_required) for index in range(n_folds))
    return [fold for fold in folds if len(fold)]
