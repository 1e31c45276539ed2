"""The interface of AutoSSL's candidates, whose constants were chosen on its development sets."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

import numpy as np

from ssl_bench.methods.auto.training_data import TrainingData
from ssl_bench.solvers.feature_maps import MappedFeatures, Transform, TransformChain
from ssl_bench.utils.arrays import Array

# With more classes, candidates that pass over the rows once for each class are too slow.
MANY_CLASSES = 50


@dataclass(frozen=True)
class CandidateFit:
    """A candidate fitted to all labels. Its scores are on any scale, and larger is more likely."""

    scores: Array  # of the training rows; (n_samples, n_classes)
    scorer: TransformChain  # from new rows to their scores
    log_prior: float = 0.0  # the logarithm of its unnormalized prior weight


class Candidate(ABC):
    """A base model. To add one, subclass this or ``Supervised`` and list it in ``CANDIDATES``."""

    max_classes: ClassVar[float] = np.inf
    requires_validation: ClassVar[bool] = True  # if so, it is skipped when there are no folds
    runs_with_graph: ClassVar[bool] = True  # false if the graph's own candidates supersede it

    def __init__(self, data: TrainingData) -> None:
        self.data = data

    def is_applicable(self) -> bool:
        is_superseded = self.data.graph is not None and not self.runs_with_graph
        return self.data.n_classes <= self.max_classes and not is_superseded

    @abstractmethod
    def build_features(self) -> MappedFeatures:
        """Return the representation of the rows that it uses."""

    @cached_property
    def inputs(self) -> MappedFeatures:
        return self.build_features()

    @abstractmethod
    def fit(self) -> CandidateFit:
        """Fit to all labels. It is called after ``predict_out_of_fold``."""

    @abstractmethod
    def predict_out_of_fold(self, folds: list[Array]) -> list[Array]:
        """Return the scores of each fold's rows, from a fit without their labels."""

    def predict_screening_fold(self, fold: Array) -> Array:
        """Return the out-of-fold scores that decide whether the candidate is eliminated."""
        return self.predict_out_of_fold([fold])[0]


class Supervised(Candidate):
    """A model of the labeled rows alone, on features that may be computed from all rows."""

    @abstractmethod
    def fit_model(self, rows: Array, labels: Array) -> Transform:
        """Return a function from features to class scores. Every class occurs in ``labels``."""

    def _fit_subset(self, indices: Array) -> Transform:
        return self.fit_model(self.inputs.rows[indices], self.data.labels[indices])

    def fit(self) -> CandidateFit:
        scores = self.inputs.apply_step(self._fit_subset(self.data.labeled_indices))
        return CandidateFit(scores.rows, scores.transform)

    def predict_out_of_fold(self, folds: list[Array]) -> list[Array]:
        models = (self._fit_subset(np.setdiff1d(self.data.labeled_indices, f)) for f in folds)
        return [
            TransformChain((model,))(self.inputs.rows[fold])
            for model, fold in zip(models, folds, strict=True)
        ]
