"""``--scorer``: a user's function as a metric, and the choice of an experiment's metric."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ssl_bench.config.paths import resolve_target_paths
from ssl_bench.config.schema import Experiment
from ssl_bench.config.targets import PYTHON_OBJECT
from ssl_bench.config.user_imports import UserModules
from ssl_bench.experiment.metrics import METRICS, Metric, MetricInput, get_metric
from ssl_bench.experiment.record.run_record import TRIAL_COLUMNS
from ssl_bench.utils.validation import InputError, wrap_errors

type Scorer = str | Callable[..., float]  # a function, or its SOURCE:FUNCTION

_SCORER_KEY = "<scorer>"  # of the loaded scorer in Experiment.objects
_LOSS_SUFFIXES = ("loss", "error")  # scikit-learn's naming convention for lower-is-better


@dataclass(frozen=True)
class _ScorerFunction:
    """Calls ``function(y_true, ...)``. The name of each later parameter selects its argument."""

    function: Callable[..., float]
    name: str
    parameters: tuple[str, ...]

    def __call__(self, rows: MetricInput) -> float:
        arguments = [rows.y_true, *(_select_argument(name, rows) for name in self.parameters)]
        with wrap_errors(f"--scorer {self.name} failed"):
            # Copies, since the function may modify its arguments.
            return float(self.function(*(array.copy() for array in arguments)))


def _is_probability_parameter(name: str) -> bool:
    return "prob" in name.lower() or "score" in name.lower()


def _select_argument(name: str, rows: MetricInput) -> Any:
    if rows.probabilities is None or not _is_probability_parameter(name):
        return rows.y_pred
    # scikit-learn's `y_score` is the probability of class 1 in a binary task.
    is_binary_score = "score" in name.lower() and rows.probabilities.shape[1] == 2
    return rows.probabilities[:, 1] if is_binary_score else rows.probabilities


def load_scorer(scorer: Scorer, import_directories: tuple[Path, ...] = ()) -> Metric:
    """Make a metric from a function ``f(y_true, y_pred)`` or ``f(y_true, y_proba)``.

    A string is imported, which runs the user's code. ``import_directories`` are a saved run's.
    """
    function = _import_function(scorer, import_directories) if isinstance(scorer, str) else scorer
    name = scorer.rpartition(":")[2] if isinstance(scorer, str) else getattr(scorer, "__name__", "")
    name = name if name.isidentifier() else "scorer"
    with wrap_errors(f"--scorer {name} is not a function"):
        parameters = inspect.signature(function).parameters.values()
    positional = [p for p in parameters if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)]
    names = [p.name for i, p in enumerate(positional) if i < 2 or p.default is p.empty]
    if len(names) < 2 or names[0] == "estimator" or "X" in names:
        raise InputError(
            f"--scorer {name} takes ({', '.join(names)}), but it must take (y_true, y_pred) or "
            "(y_true, y_proba), as the functions of sklearn.metrics do."
        )
    column = f"user_{name}" if name in TRIAL_COLUMNS else name
    return Metric(
        column,
        title=column,
        function=_ScorerFunction(function, name, tuple(names[1:])),
        greater_is_better=bool(
            getattr(function, "greater_is_better", not name.endswith(_LOSS_SUFFIXES))
        ),
        needs_probabilities=any(map(_is_probability_parameter, names[1:])),
        is_fraction=False,
    )


def _import_function(target: str, import_directories: tuple[Path, ...]) -> Any:
    source, _, name = target.rpartition(":")
    if not source or not name:
        raise InputError(f"--scorer {target}: write module:function or file.py:function.")
    target = resolve_target_paths({"_target_": target})["_target_"]
    with UserModules.from_targets([target], import_directories).activate():
        return UserModules.import_target(target)


def select_metric(experiment: Experiment, metric: str | None, scorer: Scorer | None) -> Experiment:
    """Apply ``--metric`` and ``--scorer``. Without ``--metric``, the scorer is the metric."""
    if scorer is not None:
        target = scorer if isinstance(scorer, str) else PYTHON_OBJECT
        loaded = load_scorer(scorer)
        metric = metric or loaded.name
    elif saved := load_experiment_scorer(experiment):
        assert experiment.scorer
        target, loaded = experiment.scorer["_target_"], saved
    else:
        return replace(experiment, metric=get_metric(metric or experiment.metric).name)
    if (metric := metric or experiment.metric) != loaded.name:
        get_metric(metric)
    config = {
        "_target_": target,
        "name": loaded.name,
        "greater_is_better": loaded.greater_is_better,
        "needs_probabilities": loaded.needs_probabilities,
    }
    objects = {**experiment.objects, _SCORER_KEY: loaded}
    return replace(experiment, metric=metric, scorer=resolve_target_paths(config), objects=objects)


def load_experiment_scorer(experiment: Experiment) -> Metric | None:
    """Return the experiment's scorer, if it has one. A saved one is imported."""
    if experiment.scorer is None or _SCORER_KEY in experiment.objects:
        return experiment.objects.get(_SCORER_KEY)
    if (target := experiment.scorer["_target_"]) == PYTHON_OBJECT:
        raise InputError(
            f"The scorer {experiment.scorer['name']} was passed as a Python object. "
            "Pass it again, with --scorer SOURCE:FUNCTION or scorer=."
        )
    return load_scorer(target, experiment.import_directories)


def load_experiment_metric(experiment: Experiment) -> Metric:
    """Return the metric that the experiment's tuning optimizes."""
    scorer = None if experiment.metric in METRICS else load_experiment_scorer(experiment)
    return scorer or get_metric(experiment.metric)
