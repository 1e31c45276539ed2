"""The base class of the estimators: input validation, label encoding, prediction and scoring."""

import warnings
from abc import ABC, abstractmethod
from copy import copy
from dataclasses import dataclass
from typing import Any, ClassVar, Self

import numpy as np
from scipy import sparse
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.exceptions import ConvergenceWarning
from sklearn.metrics import accuracy_score
from sklearn.utils import Tags
from sklearn.utils.validation import check_consistent_length, check_is_fitted, validate_data

from ssl_bench.methods.calibration import NoisyLabelCalibrator, compute_logits, fit_calibrator
from ssl_bench.methods.class_sizes import LostClassWarning, diagnose_class_sizes
from ssl_bench.methods.labels import encode_groups, encode_labels, split_labels
from ssl_bench.utils.arrays import UNLABELED, Array, Matrix, encode_one_hot, to_dense
from ssl_bench.utils.memoization import memoization_scope
from ssl_bench.utils.validation import Constraints


@dataclass(eq=False)
class _CalibrationState:
    """References to the training data. ``X`` and ``fit_params`` are released after calibration."""

    X: Matrix | None
    labels: Array
    groups: Array | None
    fit_params: dict[str, Any]
    calibrator: NoisyLabelCalibrator | None = None


class SemiSupervisedClassifier(ClassifierMixin, BaseEstimator, ABC):
    """Base class. A method implements ``_fit`` and ``_scores``, and lists its ``limits``.

    In ``y``, -1 marks an unlabeled row, as do None and NaN, so -1 cannot be a class.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The sorted labels seen in ``fit``.
    scores_ : ndarray of shape (n_samples, n_classes)
        The class scores of each training row.
    transduction_ : ndarray of shape (n_samples,)
        The label of each training row.
    lost_classes_ : ndarray of shape (n_lost,)
        The classes that are predicted for no unlabeled row, if chance does not explain that. Then
        ``fit`` issues a ``LostClassWarning``.
    n_iter_ : int
        The number of iterations, or 1 for a closed form.
    converged_ : bool
        False if the solver reached its iteration limit, which issues a ``ConvergenceWarning``.
    n_features_in_ : int
        The number of columns seen in ``fit``.
    """

    classes_: Array
    scores_: Array
    transduction_: Array
    lost_classes_: Array
    n_iter_: int
    converged_: bool
    n_features_in_: int

    limits: ClassVar[Constraints] = {}
    transductive: ClassVar[bool] = False  # if true, tables show NA for rows outside the fit
    requires_features: ClassVar[bool] = True  # if false, X may have no columns, given a graph
    _is_graph_sufficient = False

    @abstractmethod
    def _fit(self, X: Matrix, labels: Array) -> Array:
        """Fit to ``labels`` (indices into ``classes_``, or -1); return the training rows' scores.

        Calibration calls it again on a shallow copy, so it must not modify attributes in place.
        """

    @abstractmethod
    def _scores(self, X: Matrix) -> Array:
        """Return the class scores of new rows, on the scale of ``scores_``."""

    def _predict_training_rows(self, labels: Array) -> Array:
        """Return each training row's class index. By default a labeled row keeps its label."""
        return np.where(labels == UNLABELED, self.scores_.argmax(axis=1), labels)

    def check_parameters(self) -> None:
        """Raise a ValueError that names the first parameter outside its ``limits``."""
        for name, constraint in self.limits.items():
            constraint.validate(name, getattr(self, name))

    def fit(self, X: Any, y: Any, *, groups: Any = None) -> Self:
        """Fit to labeled and unlabeled rows together.

        Parameters
        ----------
        X : {array-like, sparse matrix} of shape (n_samples, n_features)
            All training rows.
        y : array-like of shape (n_samples,)
            Their labels. -1, None or NaN marks an unlabeled row.
        groups : array-like of shape (n_samples,), default=None
            The entity, such as a patient, of each row. Calibration holds out whole groups.

        Returns
        -------
        self
            The fitted estimator.
        """
        return self._run_fit(X, y, groups)

    def _run_fit(self, X: Any, y: Any, groups: Any, **fit_params: Any) -> Self:
        """Validate the input, call ``_fit(X, labels, **fit_params)``, and check its result."""
        name = type(self).__name__
        self.check_parameters()
        if y is None:
            raise ValueError(f"{name} requires y to be passed, but the target y is None.")
        has_graph = fit_params.get("graph") is not None
        self._is_graph_sufficient = has_graph and not self.requires_features
        X, self.classes_, labels = self._validate_training_data(X, y)
        self._groups = encode_groups(groups, len(labels))
        self._calibration = _CalibrationState(X, labels, self._groups, fit_params)
        self.n_iter_, self.converged_ = 1, True
        self.scores_ = self._fit(X, labels, **fit_params)
        predicted, is_labeled = self._predict_training_rows(labels), labels != UNLABELED
        self.transduction_ = self.classes_[predicted]
        warning = diagnose_class_sizes(name, labels[is_labeled], predicted[~is_labeled])
        lost_indices = warning.classes if isinstance(warning, LostClassWarning) else ()
        self.lost_classes_ = self.classes_[list(lost_indices)]
        if warning:
            warnings.warn(warning.rename_classes(self.classes_.tolist()), stacklevel=3)
        if not self.converged_:
            message = f"{name} did not converge in {self.n_iter_} iterations."
            warnings.warn(message, ConvergenceWarning, stacklevel=3)
        return self

    def class_scores(self, X: Any) -> Array:
        """Score each class for new rows.

        Parameters
        ----------
        X : {array-like, sparse matrix} of shape (n_samples, n_features)
            The rows to score.

        Returns
        -------
        ndarray of shape (n_samples, n_classes)
            One column for each of ``classes_``. The largest score is the prediction.
        """
        check_is_fitted(self, "transduction_")
        return self._scores(self._validate_input(X, reset=False))

    def decision_function(self, X: Any) -> Array:
        """Score new rows in the form that scikit-learn expects.

        Parameters
        ----------
        X : {array-like, sparse matrix} of shape (n_samples, n_features)
            The rows to score.

        Returns
        -------
        ndarray of shape (n_samples, n_classes) or (n_samples,)
            ``class_scores(X)`` or, with two classes, its second column minus its first.
        """
        scores = self.class_scores(X)
        return scores[:, 1] - scores[:, 0] if scores.shape[1] == 2 else scores

    def predict(self, X: Any) -> Array:
        """Predict the classes of new rows. Those of the training rows are in ``transduction_``.

        Parameters
        ----------
        X : {array-like, sparse matrix} of shape (n_samples, n_features)
            The rows to classify.

        Returns
        -------
        ndarray of shape (n_samples,)
            One of ``classes_`` for each row.
        """
        indices = self.class_scores(X).argmax(axis=1)
        return self.classes_[indices]

    def predict_proba(self, X: Any) -> Array:
        """Estimate the class probabilities of new rows. Their argmax is ``predict(X)``.

        Unless the method defines its own probabilities, the first call calibrates the scores on
        held-out labels. That takes one refit with 500 labels or more, and at most five. It uses the
        array that ``fit`` received, which must not have been modified since.

        Parameters
        ----------
        X : {array-like, sparse matrix} of shape (n_samples, n_features)
            The rows to classify.

        Returns
        -------
        ndarray of shape (n_samples, n_classes)
            One column for each of ``classes_``.
        """
        scores = self.class_scores(X)
        return _preserve_argmax(self._compute_probabilities(scores), scores.argmax(axis=1))

    @property
    def label_distributions_(self) -> Array:
        """The training rows' class probabilities, of shape (n_samples, n_classes).

        They are calibrated as in ``predict_proba``, and their argmax is ``transduction_``. A row
        whose class comes from ``y`` has probability 1 for it.
        """
        check_is_fitted(self, "transduction_")
        predicted = np.searchsorted(self.classes_, self.transduction_)
        is_clamped = predicted == self._calibration.labels
        is_clamped |= predicted != self.scores_.argmax(axis=1)
        one_hot = encode_one_hot(predicted, len(self.classes_))
        probabilities = self._compute_probabilities(self.scores_)
        return _preserve_argmax(np.where(is_clamped[:, None], one_hot, probabilities), predicted)

    def _compute_probabilities(self, scores: Array) -> Array:
        """Return the probabilities for ``scores``. A method that has its own overrides this."""
        state = self._calibration
        if state.calibrator is None:
            X, fit_params = state.X, state.fit_params
            with memoization_scope(), warnings.catch_warnings(action="ignore"):
                state.calibrator = fit_calibrator(
                    lambda labels: copy(self)._fit(X, labels, **fit_params),
                    self.scores_,
                    state.labels,
                    state.groups,
                )
            state.X, state.fit_params = None, {}
        return state.calibrator.predict_proba(compute_logits(scores))

    def score(self, X: Any, y: Any, sample_weight: Any = None) -> float:
        """Compute the accuracy on the labeled rows.

        Parameters
        ----------
        X : {array-like, sparse matrix} of shape (n_samples, n_features)
            The rows to classify.
        y : array-like of shape (n_samples,)
            Their labels. -1, None or NaN marks an unlabeled row.
        sample_weight : array-like of shape (n_samples,), default=None
            The weight of each row.

        Returns
        -------
        float
            The fraction of the labeled rows that ``predict`` classifies correctly.
        """
        is_labeled, y_true = split_labels(y)
        if not is_labeled.any():
            raise ValueError("y has no labeled row to score.")
        weights = None if sample_weight is None else np.asarray(sample_weight)[is_labeled]
        return float(accuracy_score(y_true, self.predict(X)[is_labeled], sample_weight=weights))

    def _validate_training_data(self, X: Any, y: Any) -> tuple[Matrix, Array, Array]:
        """Return the validated ``X``, the classes, and each row's class index or -1."""
        X = self._validate_input(X, reset=True)
        classes, labels = encode_labels(y)
        check_consistent_length(X, labels)
        return X, classes, labels

    def _validate_input(self, X: Any, reset: bool) -> Matrix:
        """Return ``X`` as a finite float32 or float64 matrix: C-ordered, or canonical CSR.

        New rows get the format of the training rows, since only dense columns are centered.
        """
        X = validate_data(
            self,
            X,
            reset=reset,
            accept_sparse="csr",
            dtype=[np.float64, np.float32],
            order="C",
            ensure_min_features=0 if reset and self._is_graph_sufficient else 1,
        )
        if reset:
            self._is_sparse_fit = sparse.issparse(X)
        if not self._is_sparse_fit:
            return to_dense(X)
        X = sparse.csr_array(X)
        if not X.has_canonical_format:
            X = X.copy()
            X.sum_duplicates()
        return X

    def __dir__(self) -> list[str]:
        # scikit-learn's dir() and HTML repr evaluate every attribute, which would run the refits.
        names = object.__dir__(self)
        return [name for name in names if name != "label_distributions_" and hasattr(self, name)]

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        return tags


def _preserve_argmax(probabilities: Array, argmax: Array) -> Array:
    """Return float64 ``probabilities`` with the ties that rounding made broken for ``argmax``."""
    probabilities = probabilities.astype(np.float64, copy=False)
    rows = np.flatnonzero(probabilities.argmax(axis=1) != argmax)
    probabilities[rows, argmax[rows]] = np.nextafter(probabilities[rows].max(axis=1), 1)
    return probabilities


class LinearClassifier(SemiSupervisedClassifier):
    """A method that scores new rows by ``X @ coef_.T + intercept_``."""

    coef_: Array  # (n_classes, n_features)
    intercept_: Array

    def _scores(self, X: Matrix) -> Array:
        return X @ self.coef_.T + self.intercept_
