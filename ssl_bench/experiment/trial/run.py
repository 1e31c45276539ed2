"""Running a trial: tune, fit, predict and score."""

import warnings
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from sklearn.base import clone

from ssl_bench.data.dataset import Dataset
from ssl_bench.data.split import SUBSETS, Split
from ssl_bench.experiment.split_sets import RandomStream
from ssl_bench.experiment.trial.built_job import BuiltJob
from ssl_bench.experiment.trial.inputs import TrialData, prepare_trial_data, seed_global_generators
from ssl_bench.experiment.trial.memory import start_memory_measurement
from ssl_bench.experiment.trial.result import TrialResult, score_predictions
from ssl_bench.experiment.trial.timing import TimedCache, measure_seconds
from ssl_bench.methods.adapter import NO_FEATURES_REASON, EstimatorAdapter, Hyperparameters
from ssl_bench.methods.class_sizes import (
    ClassPriorMismatchWarning,
    ClassSizeWarning,
    diagnose_class_sizes,
)
from ssl_bench.utils.arrays import UNLABELED, Array, Matrix
from ssl_bench.utils.validation import UndefinedSettingError

# Total variation between the true and predicted class sizes; the threshold of class_sizes.py.
_MAX_CLASS_SIZE_DISTANCE = 0.25


@dataclass(frozen=True)
class Trial:
    """A job at one setting on one split."""

    key: str  # of its result in the trial cache
    split: Split
    repeat: int
    setting: Hyperparameters
    with_probabilities: bool = False  # they may cost further fits, for calibration
    measures_cost: bool = True  # an accurate time can take a second fit

    @property
    def measures_memory(self) -> bool:
        """Measuring slows a short fit by a fifth, so it skips later splits and an oracle's grid."""
        is_selected = self.with_probabilities or not self.setting
        return self.measures_cost and self.repeat == 0 and is_selected


class _Fit(NamedTuple):
    model: Any
    predictions: dict[str, Array]  # by subset, as the classes of the fit's ``y``
    warnings: list[Warning]
    peak_bytes: float | None  # beyond the memory in use before the fit


class ProbabilityWarning(UserWarning):
    """The method predicted classes, but failed to predict their probabilities."""


def run_trial(
    dataset: Dataset,
    job: BuiltJob,
    trial: Trial,
    preparation_key: str,
    cache: TimedCache,
    is_first: bool,
) -> TrialResult:
    """Run ``trial``. ``is_first`` marks the method's first fit in this process.

    Jobs with the same ``preparation_key`` share their preprocessed features.
    """
    split, adapter = trial.split, _offset_seeds(job.adapter, trial.split.seed_offset)
    if not dataset.X.shape[1] and adapter.requires_features:
        return TrialResult(undefined_reason=NO_FEATURES_REASON)
    seed = int(RandomStream.GLOBAL.make_generator(job.seed, trial.repeat).integers(2**32))
    with warnings.catch_warnings(record=True):  # only those of the final fit are recorded
        data = prepare_trial_data(dataset, job, split, trial.repeat, preparation_key)
        search = partial(_rank_settings, job, adapter, data, trial, seed)
        measure = partial(measure_seconds, cache=cache, may_repeat=trial.measures_cost)
        (settings, untuned_reason), tuning_seconds = (
            measure(search, is_first=False) if job.search else (([trial.setting], ""), 0.0)
        )
        for setting in settings:
            try:
                work = partial(_fit_and_predict, adapter, data, trial, setting, seed)
                fit, seconds = measure(work, is_first=is_first)
                break
            except UndefinedSettingError as error:
                undefined_reason = str(error) or "The method is undefined at this setting."
        else:
            return TrialResult(undefined_reason=undefined_reason, setting=settings[0])
        predictions = {k: _decode_classes(v, data.classes) for k, v in fit.predictions.items()}
        probabilities = {}
        if trial.with_probabilities:
            try:
                with seed_global_generators(seed):
                    probabilities = _predict_probabilities(adapter, fit, data, split, dataset)
            except Exception as error:  # the predicted classes are still valid
                message = f"No probabilities: {type(error).__name__}: {error}"
                fit.warnings.insert(0, ProbabilityWarning(message))
    inputs, n_iter = data.inputs, getattr(fit.model, "n_iter_", None)
    other_warnings = (w for w in fit.warnings if not isinstance(w, ClassSizeWarning))
    warning = _check_class_sizes(fit, data, split, dataset) or next(other_warnings, None)
    return TrialResult(
        scores=score_predictions(dataset.y, split, predictions, probabilities),
        setting=setting | getattr(fit.model, "chosen_", {}),
        untuned_reason=untuned_reason,
        seconds=seconds,
        tuning_seconds=tuning_seconds,
        peak_memory_mb=_compute_peak_megabytes(fit, inputs.X),
        n_iter=None if n_iter is None else int(np.max(n_iter)),
        objective_history=_get_objective_history(fit.model) if trial.repeat == 0 else [],
        warning=str(warning) if warning else "",
        warning_category=type(warning).__name__ if warning else "",
        labeled_only=adapter.labeled_only,
        used_graph=inputs.graph is not None and adapter.accepts_graph,
        early_stopping=inputs.y_validation is not None and adapter.accepts_validation,
        encoding=data.encoding,
        details=job.probe.read(fit.model, inputs.X, inputs.y, data.y_true),
    )


def _offset_seeds(adapter: EstimatorAdapter, offset: int) -> EstimatorAdapter:
    """Add ``offset`` to each integer ``random_state``, so that repeats on one split differ."""
    if not offset or (estimator := clone(adapter.estimator)) is adapter.estimator:  # frozen
        return adapter
    seeds = {
        name: (value + offset) % 2**32
        for name, value in estimator.get_params().items()
        if name.endswith("random_state") and isinstance(value, int)
    }
    return replace(adapter, estimator=estimator.set_params(**seeds)) if seeds else adapter


def _rank_settings(
    job: BuiltJob, adapter: EstimatorAdapter, data: TrialData, trial: Trial, seed: int
) -> tuple[list[Hyperparameters], str]:
    assert job.search
    with seed_global_generators(seed):
        rng = RandomStream.TUNING.make_generator(job.seed, trial.repeat)
        return job.search.rank_settings(adapter, data.inputs, rng)


def _find_scored_rows(split: Split) -> dict[str, Array]:
    """Return, for each subset whose rows are in the fit, their indices among the fit's rows."""
    roles = split.roles[split.train]
    indices = {subset: np.flatnonzero(roles == role) for subset, role in SUBSETS.items()}
    return {subset: rows for subset, rows in indices.items() if len(rows)}


def _fit_and_predict(
    adapter: EstimatorAdapter, data: TrialData, trial: Trial, setting: Hyperparameters, seed: int
) -> _Fit:
    X, y, graph, y_validation, groups = data.inputs
    with warnings.catch_warnings(record=True) as caught, seed_global_generators(seed):
        warnings.simplefilter("always", UserWarning)
        measure_peak_bytes = start_memory_measurement() if trial.measures_memory else lambda: None
        model = adapter.fit(X, y, setting, graph, groups=groups, y_validation=y_validation)
        predictions = {
            subset: adapter.predict_training_rows(model, X, rows)
            for subset, rows in _find_scored_rows(trial.split).items()
        }
        if data.X_held_out.shape[0] and not adapter.transductive:
            predictions["test"] = adapter.predict(model, data.X_held_out)
    messages = [item.message for item in caught if isinstance(item.message, Warning)]
    return _Fit(model, predictions, messages, measure_peak_bytes())


def _predict_probabilities(
    adapter: EstimatorAdapter, fit: _Fit, data: TrialData, split: Split, dataset: Dataset
) -> dict[str, Array]:
    """Return, by subset, a column for each of the dataset's classes, if the method has any."""
    scored_rows, n_classes, probabilities = _find_scored_rows(split), len(data.classes), {}
    for subset in fit.predictions:
        if subset in scored_rows:
            rows = scored_rows[subset]
            matrix = adapter.predict_training_proba(fit.model, data.inputs.X, rows, n_classes)
        else:
            matrix = adapter.predict_proba(fit.model, data.X_held_out, n_classes)
        if matrix is not None:
            probabilities[subset] = np.zeros((len(matrix), len(dataset.classes)))
            probabilities[subset][:, data.classes] = matrix
    return probabilities


def _decode_classes(y_pred: Array, classes: Array) -> Array:
    if len(invalid := y_pred[(y_pred < 0) | (y_pred >= len(classes))]):
        raise ValueError(
            f"The method predicted the label {invalid[0]}, but the classes in y are 0 to "
            f"{len(classes) - 1}. predict() and transduction_ must give those, not count from 1."
        )
    return classes[y_pred]


def _check_class_sizes(
    fit: _Fit, data: TrialData, split: Split, dataset: Dataset
) -> ClassSizeWarning | None:
    """Diagnose the predicted class sizes of the first scored subset, for any estimator."""
    if not fit.predictions:
        return None
    y, (subset, y_pred) = data.inputs.y, next(iter(fit.predictions.items()))
    warning = diagnose_class_sizes(type(fit.model).__name__, y[y != UNLABELED], y_pred)
    if isinstance(warning, ClassPriorMismatchWarning):
        # Under protocol.per_class, correct predictions need not have the labels' class sizes.
        y_true = dataset.y[split.get_indices(SUBSETS[subset])]
        actual, predicted = (
            np.bincount(labels, minlength=len(dataset.classes))
            for labels in (y_true, data.classes[y_pred])
        )
        if np.abs(actual - predicted).sum() / (2 * len(y_true)) < _MAX_CLASS_SIZE_DISTANCE:
            return None
    return warning and warning.rename_classes([dataset.classes[index] for index in data.classes])


def _compute_peak_megabytes(fit: _Fit, X: Matrix) -> float | None:
    """``X`` counts too, as it was in memory before the fit began."""
    input_bytes = (X.data if sparse.issparse(X) else np.asarray(X)).nbytes
    return None if fit.peak_bytes is None else (fit.peak_bytes + input_bytes) / 1e6


def _get_objective_history(model: Any) -> list[float]:
    final_step = model[-1] if hasattr(model, "steps") else model
    history = np.asarray(getattr(final_step, "objective_history_", []))
    return (
        history.astype(float).tolist() if history.ndim == 1 and history.dtype.kind in "iuf" else []
    )
