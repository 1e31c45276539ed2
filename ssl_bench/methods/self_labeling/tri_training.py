"""Tri-training."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np
from sklearn.base import clone
from sklearn.utils import check_random_state

from ssl_bench.methods.base import SemiSupervisedClassifier
from ssl_bench.methods.supervised.labeled_only import LabeledOnly
from ssl_bench.solvers.trees.binning import FeatureBinner
from ssl_bench.solvers.trees.extra_trees import fit_extra_trees
from ssl_bench.utils.arrays import UNLABELED, Array, Matrix, encode_one_hot, sum_arrays
from ssl_bench.utils.validation import Constraints, Interval

Predictor = Callable[[Any], Array]  # maps rows to votes, shape (n_samples, n_classes)


@dataclass(frozen=True)
class PseudoLabelRound:
    """The number of rows that two classifiers pseudo-labeled for the third, and their error."""

    n_rows: int = 0
    error: float = 0.5

    def plan_next(self, error: float, n_agreed: int) -> PseudoLabelRound | None:
        """Return the next round, if it can have more rows and fewer expected wrong labels."""
        if error >= self.error:
            return None
        min_rows = error / (self.error - error)
        n_last = self.n_rows or math.floor(min_rows + 1)
        if n_agreed <= n_last:
            return None
        if error * n_agreed < self.error * n_last:
            return PseudoLabelRound(n_agreed, error)
        if n_last > min_rows:
            return PseudoLabelRound(math.ceil(self.error * n_last / error - 1), error)
        return None


class TriTraining(SemiSupervisedClassifier):
    """Three classifiers that pseudo-label rows for each other (Zhou and Li, 2005).

    Each starts from a bootstrap sample of the labeled rows, which keeps a row of every class. Each
    is refitted with the unlabeled rows on which the other two agree, for as long as their error
    on the labeled rows times the number of those rows keeps falling. The three then vote. The
    definition is recalled, not checked against the article.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Parameters
    ----------
    estimator : classifier, default=None
        The scikit-learn classifier of which three copies are trained. None stands for a few
        extremely randomized trees, which use the 512 densest columns of a sparse X.
    n_trees : int, default=5
        The trees in each of the three classifiers, if ``estimator`` is None.
    random_state : int or None, default=0
        Seed of the samples and of the classifiers.

    Attributes
    ----------
    n_taught_ : ndarray of shape (3,)
        The number of pseudo-labeled rows in each classifier's last fit.

    Examples
    --------
    >>> X = [[0.0], [0.1], [0.2], [0.8], [0.9], [1.0]]
    >>> TriTraining().fit(X, [0, -1, 0, 1, -1, 1]).transduction_.tolist()
    [0, 0, 0, 1, 1, 1]
    """

    limits: ClassVar[Constraints] = {"n_trees": Interval(1, 10_000, "[]", integer=True)}

    n_taught_: Array

    def __init__(
        self, estimator: Any = None, n_trees: int = 5, random_state: int | None = 0
    ) -> None:
        self.estimator = estimator
        self.n_trees = n_trees
        self.random_state = random_state

    def _fit(self, X: Matrix, labels: Array) -> Array:
        rng = check_random_state(self.random_state)
        self._binner = FeatureBinner.fit(X) if self.estimator is None else None
        rows = self._binner(X) if self._binner else X
        labeled, unlabeled = (
            np.flatnonzero(labels != UNLABELED),
            np.flatnonzero(labels == UNLABELED),
        )
        samples = (_draw_bootstrap_sample(labeled, labels, rng) for _ in range(3))
        self._predictors = [
            self._fit_classifier(rows[sample], labels[sample], rng) for sample in samples
        ]
        votes, rounds = (
            [predictor(rows) for predictor in self._predictors],
            [PseudoLabelRound()] * 3,
        )
        while True:
            predictions, previous_rounds = [vote.argmax(axis=1) for vote in votes], rounds.copy()
            for index in range(3):
                first, second = predictions[index - 1], predictions[index - 2]
                agreed, agreed_labeled = (
                    part[first[part] == second[part]] for part in (unlabeled, labeled)
                )
                error = (
                    float(np.mean(first[agreed_labeled] != labels[agreed_labeled]))
                    if len(agreed_labeled)
                    else 1.0
                )
                if next_round := rounds[index].plan_next(error, len(agreed)):
                    selected = rng.choice(agreed, next_round.n_rows, replace=False)
                    y_train = np.concatenate([labels[labeled], first[selected]])
                    self._predictors[index] = self._fit_classifier(
                        rows[np.append(labeled, selected)], y_train, rng
                    )
                    votes[index], rounds[index] = self._predictors[index](rows), next_round
            if rounds == previous_rounds:
                break
            self.n_iter_ += 1
        self.n_taught_ = np.array([next_round.n_rows for next_round in rounds])
        return _average_votes(votes)

    def _fit_classifier(self, rows: Matrix, labels: Array, rng: np.random.RandomState) -> Predictor:
        seed = int(rng.randint(2**31))
        if self.estimator is None:
            return fit_extra_trees(np.asarray(rows), labels, self.n_trees, seed)
        model = LabeledOnly(clone(self.estimator))
        model.set_params(
            **{key: seed for key in model.get_params() if key.endswith("__random_state")}
        )
        return _OneHotPredictor(model.fit(rows, labels))

    def _scores(self, X: Matrix) -> Array:
        rows = self._binner(X) if self._binner else X
        return _average_votes([predictor(rows) for predictor in self._predictors])


@dataclass(frozen=True)
class _OneHotPredictor:
    model: LabeledOnly

    def __call__(self, rows: Matrix) -> Array:
        return encode_one_hot(self.model.predict(rows), len(self.model.classes_))


def _draw_bootstrap_sample(labeled: Array, labels: Array, rng: np.random.RandomState) -> Array:
    sample = rng.choice(labeled, len(labeled))
    shuffled = rng.permutation(labeled)
    representatives = shuffled[np.unique(labels[shuffled], return_index=True)[1]]
    return np.append(sample, representatives[~np.isin(labels[representatives], labels[sample])])


def _average_votes(votes: list[Array]) -> Array:
    return sum_arrays(votes).astype(np.float64) / len(votes)
