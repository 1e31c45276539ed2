"""Parse and validate the ``figure:`` key of an experiment file, before any trial runs."""

import math
from dataclasses import dataclass
from typing import Any

from ssl_bench.config.config_files import BUILT_IN_DIRECTORY, LABEL_BUDGET_KEYS, list_config_names
from ssl_bench.config.schema import Experiment
from ssl_bench.experiment.metrics import METRICS
from ssl_bench.report.names import derive_dataset_names, derive_method_names
from ssl_bench.utils.validation import InputError, make_unknown_choice_error

# For each kind, its required keys and its optional keys.
_KINDS = {
    "labels": ([], ["metrics"]),
    "sweep": (["x"], ["xlabel", "y"]),
    "heatmap": (["x", "y"], []),
    "losses": (["p", "eps"], []),
    "boundary": ([], []),
    "codes": ([], []),
}
_PROBE_KINDS = ("boundary", "codes")  # each plots the output of the probe of the same name


@dataclass(frozen=True)
class FigureSpec:
    kind: str
    x: str = ""
    y: str = ""  # for a sweep, a metric or "seconds"; for a heat map, a swept key
    xlabel: str = ""
    metrics: tuple[str, ...] = ()
    p: float = 0.0
    eps: float = 0.0


def parse_figure_spec(experiment: Experiment) -> FigureSpec:
    options, jobs = dict(experiment.figure or {}), experiment.jobs
    kind = options.pop("kind", None)
    if kind is None:
        raise InputError(f"The figure needs a `kind`. Choices: {', '.join(_KINDS)}.")
    required, optional = _KINDS[_validate_choice("figure kind", str(kind), list(_KINDS))]
    for key in options:
        _validate_choice(f"key of a {kind} figure", key, ["kind", *required, *optional])
    for key in required:
        if key not in options:
            raise InputError(f"A {kind} figure needs `{key}`.")
    if kind != "losses" and not jobs:
        raise InputError(f"A {kind} figure needs trials, and the experiment has none.")
    if kind in _PROBE_KINDS and any(job.get_target("probe") != kind for job in jobs):
        raise InputError(f"A {kind} figure needs probe={kind} among the overrides.")
    spec = FigureSpec(
        kind, **{k: _parse_option(experiment, kind, k, v) for k, v in options.items()}
    )
    if kind == "heatmap":
        if spec.x == spec.y:
            raise InputError(f"A heatmap needs two different keys, and has {spec.x} twice.")
        if not any({spec.x, spec.y} <= job.overrides.keys() for job in jobs):
            raise InputError(f"No method has both {spec.x} and {spec.y}, which the heatmap needs.")
    return spec


def _parse_option(experiment: Experiment, kind: str, key: str, value: Any) -> Any:
    if key == "metrics":
        names = value if isinstance(value, list) else [value]
        return tuple(_validate_choice("metric", name, list(METRICS)) for name in names)
    if key in ("p", "eps"):
        if not (isinstance(value, int | float) and 0 < value < math.inf):
            raise InputError(f"The figure's `{key}` must be a number above 0, not {value!r}.")
        return value
    if key == "xlabel":
        return str(value)
    if (kind, key) == ("sweep", "y"):
        return _validate_choice("figure y", value, [*METRICS, "seconds"])
    return _resolve_swept_key(experiment, key, str(value))


def _validate_choice(description: str, value: Any, choices: list[str]) -> str:
    if value not in choices:
        raise make_unknown_choice_error(description, value, choices)
    return value


def _resolve_swept_key(experiment: Experiment, axis: str, key: str) -> str:
    """Return ``key`` as the jobs' overrides have it: ``method.svm.C`` is ``method.C``."""
    jobs = experiment.jobs
    for method in {job.overrides["method"] for job in jobs}:
        key = key.replace(f"method.{method}.", "method.", 1)
    names = derive_dataset_names(jobs) + derive_method_names(jobs)
    swept = list(dict.fromkeys(swept_key for name in names for swept_key in name.swept))
    # In a built-in experiment, a key that is not swept was narrowed to one value by the user.
    is_built_in = experiment.name in list_config_names(BUILT_IN_DIRECTORY / "experiment")
    if key in swept or (is_built_in and any(key in job.overrides for job in jobs)):
        return key
    if key in LABEL_BUDGET_KEYS:
        raise InputError(f"The figure's `{axis}` is {key}. For that, use `kind: labels`.")
    advice = f"Swept keys: {', '.join(swept)}." if swept else f"Give it several values: {key}=a,b."
    raise InputError(f"The figure's `{axis}` is {key}, which is not swept. {advice}")
