"""Instantiating configs. This imports and calls whatever their ``_target_`` keys name."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any

from sklearn.base import clone

from ssl_bench.config.config_files import DESCRIPTIVE_KEYS
from ssl_bench.config.loader import ConfigLoader
from ssl_bench.config.paths import iter_targets
from ssl_bench.config.schema import Job
from ssl_bench.config.targets import PYTHON_OBJECT, TARGETS
from ssl_bench.config.user_imports import UserModules
from ssl_bench.utils.validation import InputError, make_unknown_choice_error

type ComponentFactory = Callable[[str], Any]  # from a group's name to a new object


def build_method(name: str) -> Any:
    """Return the built-in method ``name`` with its default parameters."""
    return instantiate_config(ConfigLoader().load("method", name))


def instantiate_config(config: Any) -> Any:
    """Call each ``_target_`` with the keys beside it. Keys like ``a__b`` go to ``set_params``."""
    if isinstance(config, list):
        return [instantiate_config(item) for item in config]
    if not isinstance(config, dict):
        return config
    if "_target_" not in config:
        return {key: instantiate_config(value) for key, value in config.items()}
    name = str(config["_target_"])
    if name not in TARGETS and name.isidentifier():
        raise make_unknown_choice_error("_target_", name, TARGETS)
    target = UserModules.import_target(TARGETS.get(name, name))
    arguments = instantiate_config(_select_arguments(config))
    nested = {key: arguments.pop(key) for key in list(arguments) if "__" in key}
    try:
        component = target(**arguments)
        return component.set_params(**nested) if nested else component
    except InputError:
        raise
    except (TypeError, ValueError) as error:
        raise InputError(f"Cannot instantiate {name}: {error}") from error


def _select_arguments(config: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in config.items() if key not in DESCRIPTIVE_KEYS}


class ComponentBuilder:
    """Instantiates the configs of an experiment's jobs, importing each user's file once.

    ``objects`` holds the estimators that were passed from Python, by method name.
    """

    def __init__(self, objects: Mapping[str, Any]) -> None:
        self._objects = objects
        self._user_modules: dict[tuple[str, ...], UserModules] = {}

    def get_user_modules(self, job: Job) -> UserModules:
        targets = [t for t in iter_targets(list(job.configs.values())) if t not in TARGETS]
        key = (job.overrides["method"], *targets)
        if key not in self._user_modules:
            self._user_modules[key] = UserModules.from_targets(targets, job.import_directories)
        return self._user_modules[key]

    @contextmanager
    def open_factory(self, job: Job) -> Iterator[ComponentFactory]:
        """Yield the factory of ``job``'s components, with the user's modules importable."""
        with self.get_user_modules(job).activate():
            yield partial(self._build_component, job)

    def _build_component(self, job: Job, group: str) -> Any:
        config, name = job.configs[group], job.overrides[group]
        if group != "method":
            return instantiate_config(config)
        if job.get_target(group) != PYTHON_OBJECT:
            return _validate_estimator(instantiate_config(config), job.get_target(group))
        if name not in self._objects:
            raise InputError(
                f"{name} was passed as a Python object, so only ssl_bench.run can rerun it, with "
                f"estimators={{{name!r}: ...}}."
            )
        estimator = clone(_validate_estimator(self._objects[name], name))
        parameters = _select_arguments(config)
        return estimator.set_params(**parameters) if parameters else estimator


def _validate_estimator(estimator: Any, name: str) -> Any:
    if isinstance(estimator, type):
        raise InputError(f"{name} is a class. Pass an estimator, such as {estimator.__name__}().")
    for method_name in ("fit", "get_params", "set_params"):
        if not hasattr(estimator, method_name):
            raise InputError(
                f"{name} has no {method_name}(), so it is not a scikit-learn estimator. "
                "Derive it from sklearn.base.BaseEstimator."
            )
    return estimator
