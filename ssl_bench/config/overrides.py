"""Parsing Hydra overrides, and applying them to jobs. A swept key makes one job for each value."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import islice
from typing import Any

from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.errors import HydraException

from ssl_bench.config.config_files import (
    DESCRIPTIVE_KEYS,
    GROUPS,
    LABEL_BUDGET_KEYS,
    Config,
    list_method_suites,
)
from ssl_bench.config.instantiate import ComponentBuilder
from ssl_bench.config.schema import Job
from ssl_bench.data.catalog import list_suites
from ssl_bench.utils.validation import InputError, make_unknown_choice_error

type Overrides = dict[str, list[Any]]  # each key, with the values that it sweeps over

_MAX_JOBS = 10_000  # a larger sweep is a mistake, and is refused before it is expanded
_TOP_LEVEL_KEYS = ("experiment", "seed", "share_work", "probabilities")
_SWEPT_LIST_KEYS = ("protocol.unlabeled",)  # for these, key=[1,2] means key=1,2


def parse_overrides(texts: Iterable[str]) -> Overrides:
    overrides: Overrides = {}
    for text in texts:
        key, values = _parse_override(text)
        if key in overrides:
            raise InputError(f"{key} is given twice. For several values, write {key}=a,b.")
        overrides[key] = values
    return overrides


def validate_job_count(job_count: int) -> None:
    if job_count > _MAX_JOBS:
        raise InputError(f"The sweep has more than {_MAX_JOBS:,} combinations. Split it up.")


def _parse_override(text: str) -> tuple[str, list[Any]]:
    try:
        override = OverridesParser.create().parse_override(text)
        swept = override.sweep_iterator() if override.is_sweep_override() else [override.value()]
        values = [_unquote_value(value) for value in islice(swept, _MAX_JOBS + 1)]
    except HydraException as error:
        raise InputError(
            f"Cannot read '{text}'. Write key=value, key=a,b or key=[a,b], without spaces."
        ) from error
    key = override.key_or_group
    group, dot, name = key.partition(".")
    if key in ("metric", "scorer"):
        raise InputError(f"{key} is an option, not a key. Write --{text.replace('=', ' ', 1)}.")
    if group not in GROUPS and key not in _TOP_LEVEL_KEYS:
        choices = [*(f"{choice}{dot}{name}" for choice in GROUPS), *_TOP_LEVEL_KEYS]
        raise make_unknown_choice_error("key", key, choices)
    if len(values) > _MAX_JOBS:
        raise InputError(f"{key} has more than {_MAX_JOBS:,} values. Split the sweep up.")
    items = [item for value in values for item in (value if isinstance(value, list) else [value])]
    is_swept_list = not dot or key in _SWEPT_LIST_KEYS
    if override.is_delete() or (items if is_swept_list else values) in ([], [""]):
        raise InputError(f"'{text}' gives {key} no value.")
    if key in LABEL_BUDGET_KEYS or (group == "method" and ".grid." in key):
        return key, [None if items == [None] and key in LABEL_BUDGET_KEYS else items]
    if key in ("dataset", "method"):
        suites = list_suites() if key == "dataset" else list_method_suites()
        items = [member for item in items for member in suites.get(str(item), [item])]
    return key, items if is_swept_list else values


def _unquote_value(value: Any) -> Any:
    """Replace Hydra's ``QuotedString`` objects with their text."""
    if isinstance(value, list):
        return [_unquote_value(item) for item in value]
    return getattr(value, "text", value)


class Sweeper:
    """Applies overrides of values to jobs, and records in ``used_keys`` those that matched any."""

    def __init__(self, objects: Mapping[str, Any]) -> None:
        self.used_keys: set[str] = set()
        self._builder = ComponentBuilder(objects)
        self._settable_keys: dict[tuple[str, str], list[str]] = {}

    def apply_overrides(self, jobs: list[Job], overrides: Overrides) -> list[Job]:
        if overrides.keys() & LABEL_BUDGET_KEYS:
            jobs = [_clear_label_budgets(job) for job in jobs]
        methods = {job.overrides["method"] for job in jobs}
        parsed = {key: _split_method_name(key, methods) for key in overrides}
        for full_key, values in overrides.items():
            method, key = parsed[full_key]
            # For svm, `method.svm.C` takes precedence over `method.C`.
            excluded = {name for name, other_key in parsed.values() if name and other_key == key}
            matches = self._match_jobs(jobs, {method} if method else methods - excluded, key)
            if any(matches):
                self.used_keys.add(full_key)
            jobs = _sweep_values(jobs, matches, key, values)
        return jobs

    def require_used(self, jobs: list[Job], overrides: Overrides) -> None:
        """Refuse a key that matched no job, as it would be silently ignored."""
        for key in (key for key in overrides if jobs and key not in self.used_keys):
            group = key.partition(".")[0]
            method, _ = _split_method_name(key, {job.overrides["method"] for job in jobs})
            prefix = f"method.{method}" if method else group
            choices = [
                f"{prefix}.{name}"
                for job in jobs
                if method in (None, job.overrides["method"])
                for name in self._get_settable_keys(job, group)
                if name.startswith("grid.") == (".grid." in key)
            ]
            raise make_unknown_choice_error("key", key, choices or [group])

    def _match_jobs(self, jobs: list[Job], methods: set[str], key: str) -> list[str | None]:
        """Return the config key that ``key`` sets in each job, or None where it sets none."""
        group, _, name = key.partition(".")
        if not name:
            return [key] * len(jobs)
        name = name.replace("__", ".")
        settable = [
            self._get_settable_keys(job, group) if job.overrides["method"] in methods else []
            for job in jobs
        ]
        if any(name in keys for keys in settable):
            return [name if name in keys else None for keys in settable]
        return [_match_suffix(name, keys) for keys in settable]

    def _get_settable_keys(self, job: Job, group: str) -> list[str]:
        """Return the keys that may follow ``group.`` in an override of ``job``."""
        option = (group, job.overrides[group])
        if option not in self._settable_keys:
            keys = [key for key in job.configs[group] if key not in DESCRIPTIVE_KEYS]
            if group == "method" and job.is_predictions:
                keys = ["counterpart"]
            elif group == "method":
                with self._builder.open_factory(job) as build_component:
                    parameters = list(build_component(group).get_params())
                keys += [*parameters, "transductive", "semi_supervised", "counterpart"]
                keys += [f"grid.{name}" for name in parameters]
            self._settable_keys[option] = list(dict.fromkeys(k.replace("__", ".") for k in keys))
        return self._settable_keys[option]


def _split_method_name(key: str, methods: set[str]) -> tuple[str | None, str]:
    """Split ``method.svm.C`` into ``svm`` and ``method.C``. Any other key has no method name."""
    group, _, rest = key.partition(".")
    method, dot, name = rest.partition(".")
    if group == "method" and dot and method in methods:
        return method, f"method.{name}"
    return None, key


def _match_suffix(name: str, keys: list[str]) -> str | None:
    """Return the only nested key that ends in ``name``, such as ``estimator.C`` for ``C``."""
    is_grid_key, suffix = name.startswith("grid."), "." + name.removeprefix("grid.")
    matches = [k for k in keys if k.endswith(suffix) and k.startswith("grid.") == is_grid_key]
    return matches[0] if len(matches) == 1 else None


def _sweep_values(
    jobs: list[Job], matches: list[str | None], key: str, values: list[Any]
) -> list[Job]:
    """Replace each job that has a match with one job for each of ``values``."""
    group, dot, _ = key.partition(".")
    values = list({repr(value): value for value in values}.values())
    validate_job_count(sum(len(values) if match else 1 for match in matches))
    swept = []
    for job, match in zip(jobs, matches, strict=True):
        if match is None:
            swept.append(job)
            continue
        for value in values:
            changed = {group: _assign_value(job.configs[group], match, value)} if dot else {}
            configs, overrides = {**job.configs, **changed}, {**job.overrides, key: value}
            swept.append(replace(job, configs=configs, overrides=overrides))
    return swept


def _assign_value(config: Config, key: str, value: Any) -> Config:
    """Copy ``config`` with ``key`` set. An overridden parameter is removed from the grid."""
    name = key.removeprefix("grid.").replace(".", "__")
    grid = config.get("grid") or {}
    if key.startswith("grid."):
        return config | {"grid": grid | {name: value}}
    reduced_grid = {"grid": {k: v for k, v in grid.items() if k != name}} if name in grid else {}
    return config | {name: value} | reduced_grid


def _clear_label_budgets(job: Job) -> Job:
    """An override of any label budget replaces all of the protocol's defaults."""
    protocol = job.configs["protocol"]
    cleared = {key: None for key in protocol if f"protocol.{key}" in LABEL_BUDGET_KEYS}
    overrides = {k: v for k, v in job.overrides.items() if k not in LABEL_BUDGET_KEYS}
    return replace(
        job, configs={**job.configs, "protocol": protocol | cleared}, overrides=overrides
    )
