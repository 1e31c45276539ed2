"""Forms of ``BalancedCappedL2p``: class-balanced self-training."""

from functools import cached_property
from typing import ClassVar

import numpy as np

from ssl_bench.methods.auto.candidates.base import MANY_CLASSES, Candidate, CandidateFit
from ssl_bench.methods.auto.candidates.propagation import MutualHarmonic
from ssl_bench.methods.auto.training_data import N_NEIGHBORS, TrainingData
from ssl_bench.solvers.class_balance import compute_boundary_density
from ssl_bench.solvers.feature_maps import MappedFeatures, whiten_components
from ssl_bench.solvers.self_training import (
    N_STEPS,
    SelfTrainingModel,
    SelfTrainingProblem,
    SelfTrainingResult,
    average_results,
    build_selection_schedule,
    build_self_training_model,
)
from ssl_bench.utils.arrays import UNLABELED, Array

_LOW_DENSITY_GAIN = 7.0
_LANDMARK_COUNT_RANGE, _ROWS_PER_LANDMARK = (300, 1000), 3
_MAX_KERNEL_LABELS = 3000  # With more, kernel ridge regression on the labeled rows does as well.


class _SelfTraining(Candidate):
    requires_validation = runs_with_graph = False
    n_steps: ClassVar[int] = N_STEPS
    baseline_density: ClassVar[float] = 0.205  # its boundary density on data without clusters

    def __init__(self, data: TrainingData) -> None:
        super().__init__(data)
        self._fold_results: list[SelfTrainingResult] = []

    def build_model(self) -> SelfTrainingModel:
        return build_self_training_model(self.inputs, lam=1.0)

    def compute_initial_scores(self, labels: Array) -> Array | None:
        """Return scores to mix with those of ridge regression in the first step, if any."""
        return None

    @cached_property
    def _model(self) -> SelfTrainingModel:
        return self.build_model()

    def _build_problem(self, labels: Array, balance: str) -> SelfTrainingProblem:
        initial_scores = self.compute_initial_scores(labels)
        return SelfTrainingProblem(labels, balance, initial_scores, soft_selection=True)

    @cached_property
    def _full_result(self) -> SelfTrainingResult:
        problem = self._build_problem(self.data.labels, "auto")
        return self._model.trainer.fit(problem, build_selection_schedule(self.n_steps))

    def _fit_without_folds(self, folds: list[Array], balance: str) -> list[SelfTrainingResult]:
        problems = [self._build_problem(self.data.mask_labels(fold), balance) for fold in folds]
        return self._model.trainer.fit_batch(problems, build_selection_schedule(self.n_steps))

    def predict_screening_fold(self, fold: Array) -> Array:
        return self._fit_without_folds([fold], "labeled")[0].scores[fold]

    def predict_out_of_fold(self, folds: list[Array]) -> list[Array]:
        self._fold_results = self._fit_without_folds(folds, self._full_result.balance)
        return [fit.scores[fold] for fit, fold in zip(self._fold_results, folds, strict=True)]

    def fit(self) -> CandidateFit:
        """Average the full and the folds' models, since one can amplify an early error."""
        mean = average_results([self._full_result, *self._fold_results])
        return CandidateFit(mean.scores, self._model.build_scorer(mean), self._compute_log_prior())

    def _compute_log_prior(self) -> float:
        """Reward a low density of rows near the decision boundaries.

        One low-density boundary often exists by chance, so the reward grows with the classes.
        """
        scores = self._full_result.scores[self.data.labels == UNLABELED]
        density_gap = (
            self.baseline_density - compute_boundary_density(scores) if len(scores) else 0.0
        )
        return float(_LOW_DENSITY_GAIN * np.log2(self.data.n_classes) ** 1.5 * density_gap)


class SelfTrainedLinear(_SelfTraining):
    def build_features(self) -> MappedFeatures:
        return self.data.normalized


class SelfTrainedWhitened(_SelfTraining):
    def build_features(self) -> MappedFeatures:
        return self.data.whitened

    def build_model(self) -> SelfTrainingModel:
        return build_self_training_model(self.inputs, lam=0.2, n_neighbors=N_NEIGHBORS)


class SelfTrainedLeading(_SelfTraining):
    """Uses the leading components, for a few clusters among many noise dimensions."""

    max_classes = MANY_CLASSES

    def build_features(self) -> MappedFeatures:
        return whiten_components(self.data.leading, None)

    def _compute_log_prior(self) -> float:
        return super()._compute_log_prior() + self.data.leading_log_prior


class SelfTrainedKernel(SelfTrainedLinear):
    """Uses Nystroem features. It starts from harmonic scores, and so needs fewer steps."""

    max_classes = MANY_CLASSES
    n_steps = 8
    baseline_density = 0.145  # a nonlinear boundary can avoid more rows

    def is_applicable(self) -> bool:
        return super().is_applicable() and len(self.data.labeled_indices) <= _MAX_KERNEL_LABELS

    def build_model(self) -> SelfTrainingModel:
        return build_self_training_model(
            self.inputs,
            lam=0.2,
            n_landmarks=int(
                np.clip(len(self.data.labels) // _ROWS_PER_LANDMARK, *_LANDMARK_COUNT_RANGE)
            ),
            n_neighbors=N_NEIGHBORS,
            carry=True,
            seed=self.data.seed,
        )

    @cached_property
    def _harmonic(self) -> MutualHarmonic:
        return MutualHarmonic(self.data)

    def compute_initial_scores(self, labels: Array) -> Array | None:
        return self._harmonic.propagate_labels(labels)
