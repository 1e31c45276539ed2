"""Detect fits whose predicted class sizes contradict the labels."""

from collections.abc import Sequence
from typing import Any, ClassVar, Self

import numpy as np
from scipy.special import betaln, chdtrc, rel_entr

from ssl_bench.utils.arrays import Array
from ssl_bench.utils.validation import format_name_list

_SIGNIFICANCE_LEVEL = 1e-3  # about one false warning in a leaderboard of a thousand fits
_MAX_RARE_LABELS = 10  # a rare class has fewer labels, and under half the average class's
# Total variation distance between labeled and predicted class frequencies. If the labels are a
# random sample, it is a lower bound on the error rate.
_MIN_PRIOR_DISTANCE = 0.25


class ClassSizeWarning(UserWarning):
    """The class sizes predicted for the unlabeled rows contradict the labels.

    Attributes
    ----------
    estimator_name : str
        The estimator that was fitted.
    classes : tuple
        The classes at fault.
    """

    kind: ClassVar[str]

    def __init__(self, estimator_name: str, classes: Sequence[Any], *details: float) -> None:
        super().__init__(estimator_name, tuple(classes), *details)
        self.estimator_name, self.classes = estimator_name, tuple(classes)

    def rename_classes(self, names: Sequence[Any]) -> Self:
        """Return a copy in which each class index is replaced by its entry in ``names``."""
        return type(self)(self.estimator_name, [names[i] for i in self.classes], *self.args[2:])


class LostClassWarning(ClassSizeWarning):
    """``classes`` are predicted for no unlabeled row."""

    kind = "lost_class"

    def __str__(self) -> str:
        count = "a class" if len(self.classes) == 1 else f"{len(self.classes)} classes"
        names = format_name_list(map(repr, self.classes), 5)
        return f"{self.estimator_name} lost {count}: no unlabeled row is predicted as {names}."


class ClassPriorMismatchWarning(ClassSizeWarning):
    """The predicted class frequencies are far from the labels'; ``classes[0]`` has most excess."""

    kind = "class_prior_mismatch"

    def __str__(self) -> str:
        labeled_fraction, predicted_fraction = self.args[2:]
        return (
            f"{self.estimator_name} predicts class {self.classes[0]!r} for "
            f"{predicted_fraction:.0%} of the unlabeled rows, but it has {labeled_fraction:.0%} of "
            "the labels. Either the fit has collapsed, or the labeled rows are not a random sample."
        )


def diagnose_class_sizes(
    estimator_name: str, y_labeled: Array, y_predicted: Array
) -> ClassSizeWarning | None:
    """Return the warning that a fit deserves, if any, with class indices as its ``classes``.

    ``y_labeled`` holds the class indices of the labeled rows, with every class present, and
    ``y_predicted`` those predicted for the unlabeled rows.
    """
    if not len(y_predicted):
        return None
    n_labeled = np.bincount(y_labeled)
    n_predicted = np.bincount(y_predicted, minlength=len(n_labeled))
    if _has_lost_classes(n_labeled, n_predicted):
        return LostClassWarning(estimator_name, np.flatnonzero(n_predicted == 0).tolist())
    labeled, predicted = n_labeled / len(y_labeled), n_predicted / len(y_predicted)
    excess = predicted - labeled
    if np.abs(excess).sum() / 2 < _MIN_PRIOR_DISTANCE:
        return None
    # A G-test of homogeneity. Chance alone gives a large distance with few labels a class.
    counts = np.array([n_labeled, n_predicted])
    expected = np.outer(counts.sum(axis=1), counts.sum(axis=0)) / counts.sum()
    if chdtrc(len(n_labeled) - 1, 2 * rel_entr(counts, expected).sum()) >= _SIGNIFICANCE_LEVEL:
        return None
    index = int(excess.argmax())
    fractions = float(labeled[index]), float(predicted[index])
    return ClassPriorMismatchWarning(estimator_name, [index], *fractions)


def _has_lost_classes(n_labeled: Array, n_predicted: Array) -> bool:
    """Return whether more classes have no prediction than chance explains.

    The probability that a set of classes has no unlabeled row is beta-binomial, with add-one
    smoothing of the label counts. Sound fits often miss a rare class, so those are not tested.
    """
    counts = n_labeled + 1
    lost_counts = np.sort(counts[n_predicted == 0])[::-1]
    lost_counts = lost_counts[lost_counts - 1 >= min(_MAX_RARE_LABELS, n_labeled.mean() / 2)]
    if not len(lost_counts):
        return False
    n_lost, lost_totals = np.arange(1, len(lost_counts) + 1), np.cumsum(lost_counts)
    other_totals = counts.sum() - lost_totals
    log_p_values = betaln(lost_totals, other_totals + n_predicted.sum())
    log_p_values -= betaln(lost_totals, other_totals)
    log_n_subsets = np.cumsum(np.log((len(counts) - n_lost + 1) / n_lost))  # Bonferroni correction
    return bool((log_p_values + log_n_subsets).min() < np.log(_SIGNIFICANCE_LEVEL))
