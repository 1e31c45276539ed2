"""AutoSSL: a stacking ensemble with no hyperparameters to tune."""

from typing import Any, ClassVar, Self

import numpy as np
import pandas as pd
from scipy.special import softmax
from sklearn.utils.validation import check_consistent_length, validate_data

from ssl_bench.methods.auto.candidates import CANDIDATES
from ssl_bench.methods.auto.sampling import build_folds, sample_training_rows
from ssl_bench.methods.auto.stacking import StackingResult, fit_candidates, fit_stacking_ensemble
from ssl_bench.methods.auto.training_data import TrainingData
from ssl_bench.methods.base import SemiSupervisedClassifier
from ssl_bench.methods.calibration import NoisyLabelCalibrator, estimate_prior_shift
from ssl_bench.methods.labels import encode_labels
from ssl_bench.preprocessing.scaling import STANDARDIZE_OPTIONS, ColumnScaler
from ssl_bench.preprocessing.table_encoder import TableEncoder
from ssl_bench.solvers.feature_maps import TransformChain, apply_chains
from ssl_bench.solvers.graph.construction import validate_graph
from ssl_bench.utils.arrays import (
    UNLABELED,
    Array,
    Matrix,
    compute_row_ids,
    encode_one_hot,
    iter_row_blocks,
)
from ssl_bench.utils.memoization import MemoizationCache, memoization_scope
from ssl_bench.utils.validation import Constraints, InputError

_MAX_CLASSES = 500  # 3,000 rows of 600 classes take over 30 s and 1 GB
_FULL_SHIFT_SKILL = 0.5  # halfway from chance to perfect out-of-fold accuracy


class AutoSSL(SemiSupervisedClassifier):
    """A stacking ensemble of supervised and semi-supervised models. It is not a published method.

    The candidates are linear models, tree ensembles, kernel models, Gaussian mixtures, graph
    methods and forms of ``BalancedCappedL2p``. Their weights are fitted to out-of-fold scores. It
    trains on every labeled row and at most 10,000 unlabeled ones, and accepts up to 500 classes.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Parameters
    ----------
    standardise : bool or "auto", default="auto"
        Whether to standardize the columns. "auto" does so if they appear to be in different units.
    random_state : int or None, default=0
        Seed of the row sample, the folds, the trees and the kernels' landmarks.

    Attributes
    ----------
    chosen_ : dict
        The normalized weight of each candidate in the ensemble, and under "standardised" whether
        the columns were standardized.
    probabilities_ : ndarray of shape (n_samples, n_classes)
        The ensemble's class probabilities for each training row. ``scores_`` is their logarithm.
    held_out_probabilities_ : ndarray of shape (n_samples, n_classes)
        The out-of-fold probabilities of each labeled row, from models and weights that saw neither
        its label nor its group's. Without ``groups``, duplicate rows form a group, unless the
        unlabeled rows also have labeled duplicates. NaN for the rows that are in no fold.
    encoder_ : TableEncoder or None
        The encoder of the columns, if ``X`` was a DataFrame.

    Examples
    --------
    >>> X = [[0.0], [0.1], [0.2], [0.8], [0.9], [1.0]]
    >>> AutoSSL().fit(X, ["a", None, None, None, None, "b"]).predict([[0.15], [0.85]]).tolist()
    ['a', 'b']
    """

    chosen_: dict[str, float | bool]
    probabilities_: Array
    held_out_probabilities_: Array
    encoder_: TableEncoder | None

    limits: ClassVar[Constraints] = {"standardise": STANDARDIZE_OPTIONS}

    def __init__(self, standardise: bool | str = "auto", random_state: int | None = 0) -> None:
        self.standardise = standardise
        self.random_state = random_state

    def fit(self, X: Any, y: Any, graph: Any = None, *, groups: Any = None) -> Self:
        """Fit to labeled and unlabeled rows together.

        Parameters
        ----------
        X : {array-like, sparse matrix, DataFrame} of shape (n_samples, n_features)
            All training rows. A DataFrame may hold categories, dates, text and missing values.
        y : array-like of shape (n_samples,)
            Their labels. -1, None or NaN marks an unlabeled row.
        graph : {array-like, sparse matrix} of shape (n_samples, n_samples), default=None
            Symmetric weights of edges between the rows, such as citations. With a graph, all
            unlabeled rows are used in training.
        groups : array-like of shape (n_samples,), default=None
            The entity, such as a patient, of each row. Each group stays within one fold, so the
            weights and probabilities are fitted for new entities.

        Returns
        -------
        self
            The fitted estimator.
        """
        self.encoder_ = TableEncoder(self.standardise) if isinstance(X, pd.DataFrame) else None
        self._run_fit(X, y, groups, graph=graph)
        self._calibration.X, self._calibration.fit_params = None, {}  # no refit will need them
        return self

    def _validate_training_data(self, X: Any, y: Any) -> tuple[Matrix, Array, Array]:
        if self.encoder_ is None:
            return super()._validate_training_data(X, y)
        classes, labels = encode_labels(y)
        check_consistent_length(X, labels)
        validate_data(self, X.rename(columns=str), skip_check_array=True)
        return self.encoder_.fit_transform(X, labels), classes, labels

    def _validate_input(self, X: Any, reset: bool) -> Matrix:
        return self.encoder_.transform(X) if self.encoder_ else super()._validate_input(X, reset)

    def _fit(self, X: Matrix, labels: Array, graph: Any = None) -> Array:
        n_samples, n_classes = len(labels), len(self.classes_)
        if n_classes > _MAX_CLASSES:
            raise InputError(
                f"The target has {n_classes:,} classes, and auto accepts at most {_MAX_CLASSES}. "
                "Merge the rare classes, or use a single model such as the method ridge."
            )
        row_ids = compute_row_ids(X)
        sample = sample_training_rows(row_ids, labels, graph is not None, self.random_state)
        if graph is not None:
            graph = validate_graph(graph, n_samples)[sample][:, sample]
        groups = None if self._groups is None else self._groups[sample]
        folds = build_folds(row_ids[sample], labels[sample], groups)
        with memoization_scope():
            result = self._fit_ensemble(X[sample], labels[sample], graph, folds)
        self._scorers = [fit.scorer for fit in result.fits.values()]
        self._pool = result.pool
        pooled = self._pool([fit.scores for fit in result.fits.values()])
        self.held_out_probabilities_ = np.full((n_samples, n_classes), np.nan)
        self.held_out_probabilities_[sample] = self._fit_calibration(result, pooled, labels[sample])

        scores = np.empty((n_samples, n_classes))
        scores[sample] = self._calibrate_scores(pooled)
        remaining = np.setdiff1d(np.arange(n_samples), sample)
        for block in iter_row_blocks(len(remaining), X.size // n_samples):
            scores[remaining[block]] = self._scores(X[remaining[block]])
        self.probabilities_ = np.exp(scores)
        return scores

    def _fit_ensemble(
        self, X: Matrix, labels: Array, graph: Any, folds: list[Array]
    ) -> StackingResult:
        # The encoder has standardized the numeric columns; its one-hot and text columns must stay.
        standardize = "auto" if self.encoder_ and self.standardise else self.standardise
        self._scaler = ColumnScaler(standardize).fit(X, labels)
        data = TrainingData(self._scaler.transform(X), labels, graph, self.random_state)
        candidates = {name: candidate_type(data) for name, candidate_type in CANDIDATES.items()}
        result = fit_stacking_ensemble(fit_candidates(candidates, labels, folds), data, folds)
        weights = zip(result.fits, result.pool.normalized_weights.round(2).tolist(), strict=True)
        self.chosen_ = dict(sorted(weights, key=lambda item: -item[1]))
        scalers = self._scaler, self.encoder_.scaler_ if self.encoder_ else None
        self.chosen_["standardised"] = any(scaler.standardized_ for scaler in scalers if scaler)
        return result

    def _fit_calibration(self, result: StackingResult, pooled: Array, labels: Array) -> Array:
        """Fit the calibrator and the prior shift; return the out-of-fold probabilities, or NaN."""
        rows, is_unlabeled = result.held_out_indices, labels == UNLABELED
        self._calibrator = NoisyLabelCalibrator.fit(result.held_out_scores, labels[rows])
        held_out = np.full_like(pooled, np.nan)
        held_out[rows] = self._calibrator.predict_proba(result.held_out_scores)
        self._prior_shift = np.zeros(len(self.classes_))
        if len(rows):
            one_hot = encode_one_hot(labels, len(self.classes_))
            labeled_proba = np.where(np.isnan(held_out), one_hot, held_out)[~is_unlabeled]
            unlabeled_proba = self._calibrator.predict_proba(pooled[is_unlabeled])
            # Near chance accuracy, predicted frequencies reflect the model's bias and not the data.
            accuracy = np.mean(held_out[rows].argmax(axis=1) == labels[rows])
            skill = (accuracy * len(self.classes_) - 1) / (len(self.classes_) - 1)
            shift = estimate_prior_shift(unlabeled_proba, labeled_proba)
            self._prior_shift = np.clip(skill / _FULL_SHIFT_SKILL, 0, 1) * shift
        return held_out

    def _calibrate_scores(self, pooled: Array) -> Array:
        shifted = pooled + self._prior_shift / self._calibrator.inverse_temperature
        return np.log(self._calibrator.predict_proba(shifted))

    def _compute_probabilities(self, scores: Array) -> Array:
        return softmax(scores, axis=1)

    def _scores(self, X: Matrix) -> Array:
        return self._calibrate_scores(TransformChain((self._compute_pooled_scores,))(X))

    def _compute_pooled_scores(self, X: Matrix) -> Array:
        with memoization_scope(MemoizationCache()):  # several candidates need the same neighbors
            return apply_chains(self._scorers, self._scaler.transform(X), self._pool)
