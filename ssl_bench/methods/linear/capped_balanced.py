"""Capped regression with class-balanced, self-paced pseudo-labeling."""

from dataclasses import replace
from typing import ClassVar

import numpy as np
from scipy.special import ndtr

from ssl_bench.methods.base import SemiSupervisedClassifier
from ssl_bench.methods.model_selection import LabeledKFold
from ssl_bench.preprocessing.scaling import STANDARDIZE_OPTIONS, ColumnScaler
from ssl_bench.solvers.feature_maps import compute_principal_components, whiten_components
from ssl_bench.solvers.linear.ridge import (
    BASELINE_LAM,
    RidgeFit,
    WeightedRidge,
    compute_mcnemar_statistic,
)
from ssl_bench.solvers.self_training import (
    FINAL_FRACTION,
    N_STEPS,
    SelfTrainer,
    SelfTrainingProblem,
    build_selection_schedule,
    build_self_training_model,
)
from ssl_bench.utils.arrays import UNLABELED, Array, Matrix, compute_total_variance, encode_one_hot
from ssl_bench.utils.validation import FLAG, POSITIVE, Constraints, Interval, Options

# Each fold costs one more run of self-training, so folds are added only up to this many labels.
_N_FOLDS, _ENOUGH_HELD_OUT_LABELS = 3, 500
_SIGNIFICANCE_LEVEL = 0.05


class BalancedCappedL2p(SemiSupervisedClassifier):
    """The capped model at p = 2 with constrained class sizes. It is ours, and not in the papers.

    Each step assigns the unlabeled rows to classes in fixed proportions, caps all but each class's
    most confident rows, and solves a ridge regression. The selected fraction grows with each step.
    Rows get leave-one-out scores, so that a wrong pseudo-label cannot confirm itself.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Parameters
    ----------
    lam : float, default=0.5
        The ridge penalty, as a multiple of the features' total variance.
    balance : {"auto", "labeled", "even", "estimated", "none"}, default="auto"
        The class priors: those of the labels, uniform, estimated from the predictions, or none.
        "auto" uses those of the labels unless others leave fewer rows near a decision boundary.
        It also averages the scores with those of ridge regression on the labeled rows, weighting
        each model by the probability that it is the more accurate on held-out labels.
    whiten : float or None, default=1.0
        Divide each principal component by ``sqrt(variance + whiten * mean variance)``. Smaller
        values whiten more, and None not at all.
    n_landmarks : int, default=0
        If not 0, use this many Nystroem features of an RBF kernel.
    n_neighbors : int, default=0
        If not 0, mix each row's scores with those of this many neighbors.
    share : float, default=0.95
        The fraction of the unlabeled rows that is selected in the last step.
    n_steps : int, default=12
        The number of steps, at most 1,000.
    self_paced : bool, default=True
        If false, select ``share`` from the first step.
    carry : bool, default=False
        Use a capped row's previous score as its target, instead of the mean target.
    standardise : bool or "auto", default="auto"
        Whether to standardize the columns. "auto" does if they appear to be in different units.
    random_state : int or None, default=0
        Seed of the landmarks and the folds.

    Attributes
    ----------
    balance_ : str
        The source of the class priors, or "refuted" if self-training was significantly less
        accurate than ridge regression on held-out labels, and was discarded.
    proportions_ : ndarray of shape (n_classes,) or None
        The class priors.
    self_training_weight_ : float
        The weight of the self-trained model in the scores. Ridge regression has the rest.
    weights_ : ndarray of shape (n_samples,)
        1 for each training row that was selected in the last step, and 0 for a capped row.

    Examples
    --------
    >>> X = [[0.0], [0.1], [0.2], [0.8], [0.9], [1.0]]
    >>> BalancedCappedL2p().fit(X, [0, -1, -1, -1, -1, 1]).transduction_.tolist()
    [0, 0, 0, 1, 1, 1]
    """

    balance_: str
    proportions_: Array | None
    self_training_weight_: float
    weights_: Array

    limits: ClassVar[Constraints] = {
        "lam": POSITIVE,
        "balance": Options("auto", "labeled", "even", "estimated", "none"),
        "whiten": Interval(0, brackets="()", special_values=(None,)),
        "n_landmarks": Interval(0, 5000, "[]", integer=True),
        "n_neighbors": Interval(0, 1000, "[]", integer=True),
        "share": Interval(0, 1, "(]"),
        "n_steps": Interval(1, 1000, "[]", integer=True),
        "self_paced": FLAG,
        "carry": FLAG,
        "standardise": STANDARDIZE_OPTIONS,
    }

    def __init__(
        self,
        lam: float = 0.5,
        balance: str = "auto",
        whiten: float | None = 1.0,
        n_landmarks: int = 0,
        n_neighbors: int = 0,
        share: float = FINAL_FRACTION,
        n_steps: int = N_STEPS,
        self_paced: bool = True,
        carry: bool = False,
        standardise: bool | str = "auto",
        random_state: int | None = 0,
    ) -> None:
        self.lam = lam
        self.balance = balance
        self.whiten = whiten
        self.n_landmarks = n_landmarks
        self.n_neighbors = n_neighbors
        self.share = share
        self.n_steps = n_steps
        self.self_paced = self_paced
        self.carry = carry
        self.standardise = standardise
        self.random_state = random_state

    def _fit(self, X: Matrix, labels: Array) -> Array:
        self._scaler = ColumnScaler(self.standardise).fit(X, labels)
        scaled = self._scaler.transform(X)
        # Self-training can amplify float32's rounding error into points of accuracy.
        components = compute_principal_components(scaled, precise=True)
        model = build_self_training_model(
            whiten_components(components, self.whiten),
            n_landmarks=self.n_landmarks,
            n_neighbors=self.n_neighbors,
            lam=self.lam,
            carry=self.carry,
            seed=self.random_state,
            precise=True,
        )
        schedule = build_selection_schedule(self.n_steps, self.share, self.self_paced)
        result = model.trainer.fit(SelfTrainingProblem(labels, self.balance), schedule)
        self._scorer, self._ridge = model.build_scorer(result), _fit_ridge(scaled, labels)
        self.balance_, self.proportions_ = result.balance, result.class_priors
        self.weights_, self.n_iter_ = result.selected_mask.astype(float), self.n_steps
        self.self_training_weight_ = 1.0
        if self.balance == "auto":
            self.self_training_weight_ = self._estimate_weight(
                model.trainer, schedule, scaled, labels
            )
        if self.self_training_weight_ < _SIGNIFICANCE_LEVEL:
            self.balance_, self.proportions_, self.self_training_weight_ = "refuted", None, 0.0
            self.weights_ = (labels != UNLABELED).astype(float)
        return self._average_with_ridge(result.scores, scaled)

    def _estimate_weight(
        self, trainer: SelfTrainer, schedule: Array, X: Matrix, labels: Array
    ) -> float:
        """Return the probability that self-training is more accurate than ridge regression.

        The labels are held out of the whole run. Leave-one-out scores would be optimistic, since
        each label has shaped the pseudo-labels that predict it.
        """
        folds: list[Array] = []
        for _, fold in LabeledKFold(_N_FOLDS, self.random_state).split(X, labels, self._groups):
            if sum(map(len, folds)) < _ENOUGH_HELD_OUT_LABELS:
                folds.append(fold)
        if not folds:
            return 0.5
        problems = [SelfTrainingProblem(labels.copy(), self.balance_) for _ in folds]
        for problem, fold in zip(problems, folds, strict=True):
            problem.labels[fold] = UNLABELED
        results = trainer.fit_batch(problems, schedule)
        scores = [result.scores[fold] for result, fold in zip(results, folds, strict=True)]
        ridge_scores = [
            _fit_ridge(X, problem.labels).predict_scores(X[fold])
            for problem, fold in zip(problems, folds, strict=True)
        ]
        y_held_out = labels[np.concatenate(folds)]
        is_correct = (np.vstack(s).argmax(axis=1) == y_held_out for s in (scores, ridge_scores))
        return float(ndtr(compute_mcnemar_statistic(*is_correct)))

    def _average_with_ridge(self, scores: Array, scaled: Matrix) -> Array:
        weight = self.self_training_weight_
        return weight * scores + (1 - weight) * self._ridge.predict_scores(scaled)

    def _scores(self, X: Matrix) -> Array:
        scaled = self._scaler.transform(X)
        return self._average_with_ridge(self._scorer(scaled), scaled)


def _fit_ridge(X: Matrix, labels: Array) -> RidgeFit:
    """Fit the `ridge` baseline's model to the labeled rows."""
    is_labeled = labels != UNLABELED
    rows, targets = X[is_labeled], encode_one_hot(labels[is_labeled], labels.max() + 1)
    lam = BASELINE_LAM * compute_total_variance(rows)
    fit = WeightedRidge(rows).solve(np.ones(len(targets)), targets, lam)
    return replace(fit, iterate=None)  # the warm start holds a copy of the rows
