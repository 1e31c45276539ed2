"""A job's configs as objects: all that its trials need besides the dataset and the split."""

import math
from dataclasses import dataclass
from typing import Any

from sklearn.base import clone

from ssl_bench.config.config_files import Config
from ssl_bench.config.instantiate import ComponentFactory, instantiate_config
from ssl_bench.config.schema import Job
from ssl_bench.data.corruptions import Corruption
from ssl_bench.experiment.job_data import is_embedded
from ssl_bench.experiment.metrics import METRICS, Metric
from ssl_bench.experiment.trial.probes import Probe
from ssl_bench.experiment.tuning import Fixed, Grid, Search
from ssl_bench.methods.adapter import (
    EstimatorAdapter,
    check_parameters,
    is_semi_supervised,
    is_transductive,
)
from ssl_bench.utils.validation import FLAG, InputError, Interval, make_unknown_choice_error

_GRID_SIZES = Interval(1, 100_000, "[]")  # a larger grid is refused before it is expanded


@dataclass(frozen=True)
class BuiltJob:
    corruption: Corruption
    transformer: Any  # None if the dataset is already preprocessed
    adapter: EstimatorAdapter
    search: Search | None
    probe: Probe
    seed: int
    share_work: bool


def build_job(
    job: Job, build_component: ComponentFactory, metric: Metric = METRICS["accuracy"]
) -> tuple[BuiltJob, Fixed, Grid]:
    """Return the job, its tuning for ``metric`` and its grid, with every parameter validated."""
    for key in job.overrides.keys() & {"share_work", "probabilities"}:
        FLAG.validate(key, job.overrides[key])
    config, seed = job.configs["method"], job.overrides["seed"]
    estimator, tuning = build_component("method"), build_component("tuning")
    grid = instantiate_config(config.get("grid") or {})
    parameters = estimator.get_params()
    unseeded = [k for k, v in parameters.items() if k.endswith("random_state") and v is None]
    if unseeded and estimator is not clone(estimator):  # a frozen one is the user's own object
        estimator.set_params(**dict.fromkeys(unseeded, seed))
    try:
        check_parameters(estimator)
        _validate_grid(estimator, grid, tuning.uses_grid)
        adapter = _make_adapter(estimator, config)
    except InputError as error:
        raise InputError(f"{job.overrides['method']}: {error}") from error
    transformer = build_component("preprocess")
    built = BuiltJob(
        corruption=build_component("corruption"),
        transformer=None if is_embedded(job) else transformer,
        adapter=adapter,
        search=tuning.make_search(grid, metric),
        probe=build_component("probe"),
        seed=seed,
        share_work=job.overrides["share_work"],
    )
    return built, tuning, grid


def _make_adapter(estimator: Any, config: Config) -> EstimatorAdapter:
    for key in config.keys() & {"semi_supervised", "transductive"}:
        FLAG.validate(f"method.{key}", config[key])
    if config.get("transductive") is False and not hasattr(estimator, "predict"):
        raise InputError(
            "method.transductive=false needs a predict() method for the test rows, and "
            f"{type(estimator).__name__} has none."
        )
    if "input_files" in config:
        estimator.input_files = config["input_files"]
    return EstimatorAdapter(
        estimator,
        config.get("semi_supervised", is_semi_supervised(estimator)),
        config.get("transductive", is_transductive(estimator)),
    )


def _validate_grid(estimator: Any, grid: Grid, is_used: bool) -> None:
    if not isinstance(grid, dict):
        raise InputError("grid must give a list of values for each parameter.")
    for name, values in grid.items():
        if name not in estimator.get_params():
            raise make_unknown_choice_error("grid parameter", name, estimator.get_params())
        if not isinstance(values, list) or not values:
            raise InputError(f"grid.{name} must be a list of values.")
    _GRID_SIZES.validate("the grid's size", math.prod(map(len, grid.values())))
    for name, values in grid.items() if is_used else ():
        for value in values:
            check_parameters(clone(estimator).set_params(**{name: value}))
