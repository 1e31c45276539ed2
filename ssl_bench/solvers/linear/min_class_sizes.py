"""Per-class score offsets that give each class a minimum size, for ``CappedL2p``.

A class that loses rows is fitted worse and so loses more. A lower bound on its size stops that.
Unlike the offsets of ``class_balance``, these are zero if the bounds already hold.
"""

import numpy as np

from ssl_bench.utils.arrays import Array

_MIN_AUCTION_ROUNDS = 30  # after these, the auction continues only while some class is empty
_MAX_AUCTION_ROUNDS = 300


def find_min_size_offsets(scores: Array, min_sizes: Array) -> tuple[Array, Array]:
    """Return offsets under which each class has ``min_sizes`` rows, and each row's class.

    This is an auction: each undersized class in turn raises its offset until it has enough rows.
    """
    n_rows, n_classes = scores.shape
    classes, offsets = scores.argmax(axis=1), np.zeros(n_classes)
    undersized = np.flatnonzero(np.bincount(classes, minlength=n_classes) < min_sizes)
    if not len(undersized):
        return offsets, classes
    top_scores, by_class = scores[np.arange(n_rows), classes], np.ascontiguousarray(scores.T)
    for round_index in range(_MAX_AUCTION_ROUNDS):
        # Overshooting by 2% saves many rounds.
        targets = min_sizes + min_sizes // 50 + round_index // _MIN_AUCTION_ROUNDS
        targets = np.minimum(targets, n_rows - 1)
        # Classes with similar scores would only take rows from each other, so they bid jointly.
        group = np.union1d(undersized, np.flatnonzero(offsets))
        group_size = np.isin(classes, group).sum() if round_index > 1 else n_rows
        if group_size < targets[group].sum() < n_rows:
            shifted = by_class[group] + offsets[group, None]
            offsets[group] += _find_min_offset(top_scores - shifted.max(0), targets[group].sum())
            shifted = scores + offsets.astype(scores.dtype)
            classes = shifted.argmax(axis=1)
            top_scores = shifted[np.arange(n_rows), classes]
            undersized = np.flatnonzero(np.bincount(classes, minlength=n_classes) < min_sizes)
        for label in undersized:
            gaps = top_scores - by_class[label]
            offsets[label] = offset = _find_min_offset(gaps, targets[label])
            rows = np.flatnonzero(gaps <= offset)
            classes[rows], top_scores[rows] = label, by_class[label, rows] + offset
        sizes = np.bincount(classes, minlength=n_classes)
        undersized = np.flatnonzero(sizes < min_sizes)
        may_stop = round_index + 1 >= _MIN_AUCTION_ROUNDS and sizes[undersized].all()
        if may_stop or not len(undersized):
            break
    return offsets, classes


def _find_min_offset(gaps: Array, n_rows: int) -> float:
    """Return the midpoint of the ``n_rows``-th smallest gap and the next, robust to rounding."""
    partitioned = np.partition(gaps, n_rows)
    lower, upper = partitioned[:n_rows].max(), partitioned[n_rows]
    if upper == lower:
        upper = gaps.min(where=gaps > lower, initial=lower + 1e-4)
    return float(lower + upper) / 2
