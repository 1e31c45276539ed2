"""A stopping rule for iterations on pseudo-labels, which can drift away from the given labels."""

from collections.abc import Callable

import numpy as np
from scipy.special import chdtri, rel_entr

from ssl_bench.utils.arrays import Array

_SIGNIFICANCE_LEVEL = 0.05


def make_drift_test(labels: Array, initial_scores: Array) -> Callable[[Array], bool]:
    """Return a test of whether scores predict class sizes that contradict ``labels``.

    Scores have shape (n_samples, n_classes). They contradict the labels if the G statistic of the
    label counts, under the unlabeled rows' predicted class frequencies, is significant and exceeds
    that of ``initial_scores``.
    """
    counts = np.bincount(labels[labels >= 0])

    def compute_statistic(scores: Array) -> float:
        sizes = np.bincount(scores[labels < 0].argmax(axis=1), minlength=len(counts)) + 1
        return 2 * float(rel_entr(counts, counts.sum() * sizes / sizes.sum()).sum())

    threshold = max(chdtri(len(counts) - 1, _SIGNIFICANCE_LEVEL), compute_statistic(initial_scores))
    return lambda scores: compute_statistic(scores) > threshold * (1 + 1e-9)
