"""The rows that AutoSSL trains on, and the folds on which it validates its candidates."""

import numpy as np

from ssl_bench.methods.model_selection import assign_stratified_folds
from ssl_bench.utils.arrays import UNLABELED, Array

MAX_UNLABELED = 10_000  # bounds the cost of the semi-supervised candidates
_N_FOLDS, _N_FOLDS_WITH_MANY_LABELS = 5, 3
_MANY_LABELS, _MANY_LABELS_PER_CLASS = 400, 30  # above both, holding out a third costs little
_MANY_DUPLICATES = 5


def sample_training_rows(row_ids: Array, labels: Array, use_all: bool, seed: int | None) -> Array:
    """Return the indices of all labeled and at most ``MAX_UNLABELED`` unlabeled rows, shuffled.

    The order depends on ``row_ids``, which identify the rows' values, and not on the input order.
    """
    order = np.lexsort((labels == UNLABELED, row_ids))
    order = np.random.default_rng(seed).permutation(order)
    is_unlabeled = labels[order] == UNLABELED
    return order if use_all else order[~is_unlabeled | (np.cumsum(is_unlabeled) <= MAX_UNLABELED)]


def build_folds(row_ids: Array, labels: Array, groups: Array | None = None) -> list[Array]:
    """Return stratified folds of the labeled rows' indices, in which each group is undivided.

    Without ``groups``, duplicate rows form a group, unless duplicates are representative.
    """
    rows = np.flatnonzero(labels != UNLABELED)
    has_many_labels = len(rows) >= max(_MANY_LABELS, _MANY_LABELS_PER_CLASS * (labels.max() + 1))
    n_folds = _N_FOLDS_WITH_MANY_LABELS if has_many_labels else _N_FOLDS
    if groups is None:
        is_representative = _has_representative_duplicates(row_ids, labels)
        groups = np.arange(len(labels)) if is_representative else row_ids
    return [rows[fold] for fold in assign_stratified_folds(labels[rows], groups[rows], n_folds)]


def _has_representative_duplicates(row_ids: Array, labels: Array) -> bool:
    """Return whether the rows to predict also have labeled duplicates, as in categorical tables.

    Holding out a row together with its duplicates would then be harder than the real task.
    """
    is_unlabeled = labels == UNLABELED
    n_labeled = np.bincount(row_ids, ~is_unlabeled)[row_ids]  # among each row's duplicates
    matches = n_labeled[is_unlabeled] > 0 if is_unlabeled.any() else n_labeled >= _MANY_DUPLICATES
    return bool(2 * matches.mean() > np.mean(n_labeled[~is_unlabeled] > 1))
