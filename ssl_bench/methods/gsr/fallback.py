"""The fallback of our SS-GSR variant: GSR replaces the graph if held-out labels favor it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from ssl_bench.methods.gsr.feature_maps import MAX_COMPONENTS, FeatureMap
from ssl_bench.methods.gsr.representation import (
    VALIDATION_TOL,
    Representation,
    select_feature_map,
)
from ssl_bench.methods.model_selection import assign_stratified_folds
from ssl_bench.solvers.neighbors.row_order import compute_canonical_order
from ssl_bench.utils.arrays import UNLABELED, Array, Matrix

_N_FOLDS = 5
_MAX_VALIDATION_ROWS = 400  # an accuracy then has a standard error of at most 2.5 points
_NEGLIGIBLE_ERROR = 0.03  # at a lower held-out error, GSR has too little to gain to be fitted


@dataclass(frozen=True)
class GsrFallback:
    """GSR, with its scores mapped to distributions like SS-GSR's."""

    representation: Representation
    temperature: float

    @property
    def scores(self) -> Array:
        """The distributions of the training rows."""
        return softmax(self.representation.scores / self.temperature, axis=1)

    def __call__(self, X: Matrix) -> Array:
        return softmax(self.representation.compute_scores(X) / self.temperature, axis=1)


def fit_gsr_if_better(
    X: Matrix,
    labels: Array,
    entities: Array | None,
    propagate: Callable[[Array], Array],
    reduced_map: FeatureMap,
) -> GsrFallback | None:
    """Return GSR if it beats the graph on held-out labels by one standard error, and else None.

    ``propagate`` maps labels to all rows' scores on the initial graph. Rows with the same value in
    ``entities`` are held out together. GSR's cost is cubic in the rank of the labeled rows, so
    above ``MAX_COMPONENTS`` it uses ``reduced_map``.
    """
    labeled = np.flatnonzero(labels >= 0)
    labeled = labeled[compute_canonical_order(X[labeled])]
    X_labeled, y_labeled = X[labeled], labels[labeled]
    folds = assign_stratified_folds(
        y_labeled, np.arange(len(labeled)) if entities is None else entities[labeled], _N_FOLDS
    )
    folds = folds[: -(-_MAX_VALIDATION_ROWS * _N_FOLDS // len(labeled))]
    if not folds or len(labeled) == len(labels):
        return None

    def cross_validate(predict: Callable[[Array, Array], Array], y: Array, rows: Array) -> Array:
        is_correct = []
        for fold in folds:
            held_out, y_train = rows[fold], y.copy()
            y_train[held_out] = UNLABELED
            is_correct.append(predict(y_train, held_out).argmax(axis=1) == y[held_out])
        return np.concatenate(is_correct)

    graph_correct = cross_validate(lambda y, rows: propagate(y)[rows], labels, labeled)
    if graph_correct.mean() >= 1 - _NEGLIGIBLE_ERROR:
        return None
    is_low_rank = min(X_labeled.shape) <= MAX_COMPONENTS
    feature_map = select_feature_map(X_labeled, y_labeled) if is_low_rank else reduced_map
    gsr_correct = cross_validate(
        lambda y, rows: Representation(X_labeled, y, feature_map, None, VALIDATION_TOL).scores[
            rows
        ],
        y_labeled,
        np.arange(len(labeled)),
    )
    # McNemar's statistic, with add-one smoothing of both counts of disagreement.
    standard_error = np.sqrt(np.sum(gsr_correct != graph_correct) + 2)
    if gsr_correct.sum() - graph_correct.sum() <= standard_error:
        return None
    representation = Representation(X, labels, feature_map, None)
    top_scores = np.sort(representation.scores[labels < 0], axis=1)[:, -2:]
    return GsrFallback(representation, float(np.diff(top_scores).mean()) or 1.0)
