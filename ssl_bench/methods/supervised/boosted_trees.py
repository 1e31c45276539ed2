"""The classifier of the `adaboost` and `adaboost_paper` baselines."""

from typing import ClassVar

import numpy as np

from ssl_bench.methods.base import SemiSupervisedClassifier
from ssl_bench.solvers.trees.adaboost import (
    WeightedVote,
    fit_samme,
    make_extra_tree_learner,
    make_stump_learner,
)
from ssl_bench.utils.arrays import Array, Matrix
from ssl_bench.utils.validation import COUNT, Constraints, InputError, Interval, Options

# Tried in order. Larger leaves make weaker trees, which boost for more rounds.
_MIN_LEAF_SIZES = (2, 3, 5)
_MIN_LEAF_COUNT = 5  # a leaf size is tried only if the labeled rows can fill this many leaves


class BoostedTrees(SemiSupervisedClassifier):
    """Multi-class AdaBoost (SAMME; Zhu, Zou, Rosset and Hastie, 2009) on the labeled rows.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Parameters
    ----------
    max_depth : int, default=16
        Maximum depth of an extremely randomized tree. Stumps ignore it.
    n_estimators : int, default=50
        Maximum number of boosting rounds.
    random_state : int or None, default=0
        Seed of the random splits, and of the choice among tied stumps.
    base_learner : {"extra_tree", "stump"}, default="extra_tree"
        "stump" is the conventional learner: the best single split by Gini impurity. It is weak
        with many classes. "extra_tree" is a deep extremely randomized tree. A tree with no
        training error ends boosting, so its leaves hold at least 2 rows, or 3 or 5 if fewer than
        half of the rounds complete.

    Attributes
    ----------
    ensemble_ : WeightedVote
        The fitted trees and their weights.

    Examples
    --------
    >>> BoostedTrees().fit([[0.0], [1.0], [2.0]], [0, 1, 2]).predict([[2.5]]).tolist()
    [2]
    """

    limits: ClassVar[Constraints] = {
        "max_depth": COUNT,
        "n_estimators": Interval(1, 100_000, "[]", integer=True),
        "base_learner": Options("extra_tree", "stump"),
    }

    ensemble_: WeightedVote

    def __init__(
        self,
        max_depth: int = 16,
        n_estimators: int = 50,
        random_state: int | None = 0,
        base_learner: str = "extra_tree",
    ) -> None:
        self.max_depth = max_depth
        self.n_estimators = n_estimators
        self.random_state = random_state
        self.base_learner = base_learner

    def _fit(self, X: Matrix, labels: Array) -> Array:
        X_labeled, y_labeled = X[labels >= 0].astype(np.float64), labels[labels >= 0]
        if self.base_learner == "stump":
            learner = make_stump_learner(X_labeled, y_labeled)
            self.ensemble_ = fit_samme(
                X_labeled, y_labeled, learner, self.n_estimators, self.random_state
            )
        else:
            self.ensemble_ = self._boost_extra_trees(X_labeled, y_labeled)
        self.n_iter_ = len(self.ensemble_.trees)
        if not self.n_iter_:
            raise InputError(
                f"AdaBoost cannot start: the first {self.base_learner} is no better than chance "
                "on the labeled rows, as when the classes' labeled rows are equal."
            )
        return self._scores(X)

    def _boost_extra_trees(self, X: Matrix, labels: Array) -> WeightedVote:
        """Return the longest ensemble over the leaf sizes, with size 1 as the fallback."""
        sizes = [size for size in _MIN_LEAF_SIZES if _MIN_LEAF_COUNT * size <= len(labels)]
        best = WeightedVote([], [], len(self.classes_))
        for size in [*sizes, 1]:
            if 2 * len(best.trees) >= self.n_estimators or (size == 1 and best.trees):
                break
            learner = make_extra_tree_learner(X, labels, min(self.max_depth, len(labels)), size)
            ensemble = fit_samme(X, labels, learner, self.n_estimators, self.random_state)
            best = max(best, ensemble, key=lambda vote: len(vote.trees))
        return best

    def _scores(self, X: Matrix) -> Array:
        return self.ensemble_.compute_scores(X)
