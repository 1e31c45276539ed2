"""A uniform interface to any scikit-learn-style classifier, semi-supervised or not."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn.base import clone
from sklearn.pipeline import Pipeline
from sklearn.utils.validation import has_fit_parameter

from ssl_bench.methods.base import SemiSupervisedClassifier
from ssl_bench.methods.labels import validate_class_count
from ssl_bench.utils.arrays import UNLABELED, Array, Matrix, to_dense
from ssl_bench.utils.validation import InputError

type Hyperparameters = dict[str, Any]  # values that override the estimator's own

NO_FEATURES_REASON = "it needs features, and the dataset has only a graph"
# Every classifier of these packages treats -1 as unlabeled.
_SEMI_SUPERVISED_PACKAGES = ("sklearn.semi_supervised.", "sslearn.")


@dataclass
class EstimatorAdapter:
    """Fits clones of ``estimator`` to the rows that it can use, and validates their output.

    If ``semi_supervised`` is None, the first fit decides: the estimator gets the labeled rows, and
    counts as semi-supervised if it then has a ``transduction_``.
    """

    estimator: Any
    semi_supervised: bool | None
    transductive: bool

    def fit(
        self,
        X: Matrix,
        y: Array,
        hyperparameters: Hyperparameters,
        graph: Any = None,
        *,
        groups: Array | None = None,
        y_validation: Array | None = None,
    ) -> Any:
        """Return a fitted clone. ``y`` holds class indices, and -1 for unlabeled rows.

        ``graph``, ``groups`` and ``y_validation`` (one entry a row; -1 off the validation rows)
        reach only an estimator whose ``fit`` has a parameter of that name.
        """
        validate_class_count(int(y.max()) + 1)
        if not X.shape[1] and self.requires_features:
            raise InputError(f"{type(self.estimator).__name__} cannot run: {NO_FEATURES_REASON}.")

        def fit_clone(use_all_rows: bool) -> Any:
            model = clone(self.estimator)
            if hyperparameters:
                model.set_params(**hyperparameters)
            if use_all_rows:
                metadata = {"graph": graph, "groups": groups, "y_validation": y_validation}
                _fit_with_metadata(model, X, y, metadata)
            else:
                rows = y != UNLABELED
                metadata = {"groups": None if groups is None else groups[rows]}
                _fit_with_metadata(model, X[rows], y[rows], metadata)
            return model

        if self.semi_supervised is not None:
            return fit_clone(self.semi_supervised)
        try:
            model = fit_clone(use_all_rows=False)
        except Exception:  # it may need unlabeled rows
            with suppress(Exception):
                if _get_transduction(model := fit_clone(use_all_rows=True)) is not None:
                    self.semi_supervised = True
                    return model
            raise
        self.semi_supervised = _get_transduction(model) is not None
        return fit_clone(use_all_rows=True) if self.semi_supervised else model

    @property
    def labeled_only(self) -> bool:
        """Whether it learns from the labeled rows alone. It is known after the first fit."""
        core = _get_core_estimator(self.estimator)
        return not self.semi_supervised or getattr(core, "labeled_only", False)

    @property
    def accepts_graph(self) -> bool:
        return not self.labeled_only and bool(_find_fit_keyword(self.estimator, "graph"))

    @property
    def accepts_validation(self) -> bool:
        """Whether it receives ``y_validation``, for early stopping."""
        return not self.labeled_only and bool(_find_fit_keyword(self.estimator, "y_validation"))

    @property
    def requires_features(self) -> bool:
        """Whether a graph alone is insufficient. By default it suffices if ``fit`` takes one."""
        default = self.semi_supervised is False or not _find_fit_keyword(self.estimator, "graph")
        return bool(getattr(_get_core_estimator(self.estimator), "requires_features", default))

    def predict_training_rows(self, model: Any, X: Matrix, rows: Array) -> Array:
        """Return the class indices of the ``rows`` of ``X``, to which ``model`` was fitted."""
        labels = np.full(len(rows), UNLABELED)
        if self.semi_supervised and (transduction := _get_transduction(model)) is not None:
            labels = _validate_predictions(transduction, X.shape[0], "transduction_")[rows]
        if (is_missing := labels == UNLABELED).any():  # self-training leaves some rows unlabeled
            labels[is_missing] = self.predict(model, X[rows[is_missing]])
        return labels

    def predict(self, model: Any, X: Matrix) -> Array:
        """Return the class indices of new rows."""
        predictions = model.predict(_copy_if_external(model, X))
        labels = _validate_predictions(predictions, X.shape[0], "predict()")
        if (labels == UNLABELED).any():
            raise ValueError(
                "predict() returned -1, which marks unlabeled rows and is not a class. If the "
                "method treats it as one, set `semi_supervised = False` on it."
            )
        return labels

    def predict_training_proba(
        self, model: Any, X: Matrix, rows: Array, n_classes: int
    ) -> Array | None:
        """Return ``predict_proba`` for training ``rows``, from ``label_distributions_`` if any."""
        distributions = getattr(_get_core_estimator(model), "label_distributions_", None)
        if not self.semi_supervised or distributions is None:
            return self.predict_proba(model, X[rows], n_classes)
        shape = X.shape[0], n_classes
        return _validate_probabilities(distributions, shape, "label_distributions_")[rows]

    def predict_proba(self, model: Any, X: Matrix, n_classes: int) -> Array | None:
        """Return probabilities of shape (n_rows, n_classes), or None if ``model`` has none."""
        if not hasattr(model, "predict_proba"):
            return None
        probabilities = model.predict_proba(_copy_if_external(model, X))
        return _validate_probabilities(probabilities, (X.shape[0], n_classes), "predict_proba()")


def is_semi_supervised(estimator: Any) -> bool | None:
    """Return whether ``estimator`` treats -1 as unlabeled, or None if only a fit can tell."""
    modules = [f"{cls.__module__}." for cls in type(estimator).__mro__]
    if not modules[0].startswith("sklearn.") and hasattr(estimator, "semi_supervised"):
        return bool(estimator.semi_supervised)
    if "semi_supervised" in getattr(estimator, "__dict__", {}):
        return bool(estimator.semi_supervised)
    if isinstance(estimator, SemiSupervisedClassifier) or any(
        module.startswith(_SEMI_SUPERVISED_PACKAGES) for module in modules
    ):
        return True
    if (inner := _get_inner_estimator(estimator)) is not None:
        return is_semi_supervised(inner)
    if modules[0].startswith("sklearn."):
        return False  # its other meta-estimators, such as bagging, would make -1 a class
    nested = filter(_is_estimator, estimator.get_params(deep=False).values())
    return any(map(is_semi_supervised, nested)) or None


def is_transductive(estimator: Any) -> bool:
    """Return whether ``estimator`` predicts only the rows that it was fitted to."""
    core = _get_core_estimator(estimator)
    has_predict = hasattr(type(core), "predict") or hasattr(core, "predict")
    default = getattr(core, "transductive", not has_predict)
    return bool(getattr(estimator, "transductive", default))


def check_parameters(estimator: Any) -> None:
    """Raise an InputError for an invalid parameter of ``estimator`` or a nested estimator."""
    for nested in filter(_is_estimator, (estimator, *estimator.get_params().values())):
        if isinstance(nested, SemiSupervisedClassifier):
            nested.check_parameters()
        elif type(nested).__module__.startswith("sklearn.") and not _is_wrapper(nested):
            try:
                clone(nested).fit(None, None)  # it validates its parameters before its data
            except Exception as error:
                if f"parameter of {type(nested).__name__} must be" in str(error):
                    raise InputError(str(error)) from error


def _is_estimator(value: Any) -> bool:
    return hasattr(value, "fit") and hasattr(value, "get_params") and not isinstance(value, type)


def _is_wrapper(estimator: Any) -> bool:
    return _get_inner_estimator(estimator) is not None


def _get_inner_estimator(estimator: Any) -> Any:
    """Return the estimator to which a pipeline or a parameter search passes ``y``, else None."""
    if isinstance(estimator, Pipeline):
        return estimator[-1]
    if {"estimator", "cv", "refit"} <= getattr(estimator, "__dict__", {}).keys():
        return getattr(estimator, "best_estimator_", estimator.estimator)
    return None


def _get_core_estimator(estimator: Any) -> Any:
    inner = _get_inner_estimator(estimator)
    return estimator if inner is None else _get_core_estimator(inner)


def _get_transduction(model: Any) -> Any:
    return getattr(_get_core_estimator(model), "transduction_", None)


def _find_fit_keyword(estimator: Any, parameter: str) -> str | None:
    """Return the keyword of ``estimator.fit`` that sets ``parameter``, also in a pipeline."""
    if isinstance(estimator, Pipeline):
        name, last = estimator.steps[-1]
        return (keyword := _find_fit_keyword(last, parameter)) and f"{name}__{keyword}"
    return parameter if has_fit_parameter(estimator, parameter) else None


def _fit_with_metadata(model: Any, X: Matrix, y: Array, metadata: dict[str, Any]) -> None:
    fit_params = {
        keyword: value.copy()
        for name, value in metadata.items()
        if value is not None and (keyword := _find_fit_keyword(model, name))
    }
    model.fit(_copy_if_external(model, X), y.copy(), **fit_params)


def _copy_if_external(model: Any, X: Matrix) -> Matrix:
    """Other trials reuse ``X``, and only the built-in estimators are known not to modify it."""
    is_subclass = isinstance(model, SemiSupervisedClassifier)
    return X if is_subclass and model.__module__.startswith("ssl_bench.") else X.copy()


def _validate_predictions(labels: Any, n_rows: int, source: str) -> Array:
    labels = np.asarray(labels)
    if labels.size != n_rows or labels.dtype.kind not in "biuf" or (labels % 1).any():
        raise ValueError(
            f"{source} must give one of y's classes for each of the {n_rows} rows, but it gave "
            f"{labels.dtype} values of shape {labels.shape}."
        )
    return labels.ravel().astype(np.intp)


def _validate_probabilities(values: Any, shape: tuple[int, int], source: str) -> Array:
    """Return ``values`` with rows that sum to 1. A row of zeros or NaN becomes uniform."""
    probabilities = np.nan_to_num(np.asarray(to_dense(values), dtype=np.float64))
    if probabilities.shape != shape:
        raise ValueError(
            f"{source} must have shape {shape}, with one column for each of y's classes, but it "
            f"has shape {probabilities.shape}."
        )
    if (smallest := probabilities.min(initial=0)) < -1e-6:
        raise ValueError(f"{source} must give probabilities, but it gave {smallest:g}.")
    probabilities = np.where(probabilities.any(axis=1)[:, None], np.abs(probabilities), 1)
    return probabilities / probabilities.sum(axis=1, keepdims=True)
