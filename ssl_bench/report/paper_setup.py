"""Compare a job's configs with those of the built-in experiment that mirrors a paper.

The experiment file is read as plain YAML, since reports do not import Hydra.
"""

from functools import cache
from typing import Any

import yaml

from ssl_bench.config.config_files import (
    BUILT_IN_DIRECTORY,
    GROUPS,
    LABEL_BUDGET_KEYS,
    list_config_names,
    read_yaml,
)
from ssl_bench.config.job_names import format_override
from ssl_bench.config.schema import Job
from ssl_bench.report.names import get_catalog_entry
from ssl_bench.report.published import is_same_algorithm

type _Setup = dict[str, list[Any]]  # the swept values of each override key

# They select the published score, or do not bias the comparison.
_IGNORED_KEYS = {"dataset", "method", "probe", "seed", "share_work", "probabilities"}
_IGNORED_KEYS |= set(LABEL_BUDGET_KEYS)


def list_setup_differences(job: Job, experiment: str) -> list[str]:
    """Describe each value of ``job`` that differs from the built-in ``experiment``'s."""
    entry = get_catalog_entry(job)
    if not entry or experiment not in list_config_names(BUILT_IN_DIRECTORY / "experiment"):
        return []
    parts = _read_experiment_parts(experiment)
    on_dataset = [p for p in parts if {entry.name, entry.suite} & set(p["dataset"])] or parts
    methods = [(m, part) for part in on_dataset for m in part["method"]]
    candidates = [(m, part) for m, part in methods if m == job.overrides["method"]]
    candidates += [(m, part) for m, part in methods if is_same_algorithm(job, m)]
    method, part = candidates[0] if candidates else (job.overrides["method"], on_dataset[0])
    setup: _Setup = {"preprocess": [entry.preprocess]} | {
        key.replace(f"method.{method}.", "method."): values for key, values in part.items()
    }
    differences = []
    if method != job.overrides["method"]:
        differences.append(f"method={job.overrides['method']} instead of {method}")
    for key in dict.fromkeys([*GROUPS, *setup, *job.overrides]):
        if key not in _IGNORED_KEYS and (text := _describe_difference(job, key, setup)):
            differences.append(text)
    return differences


def _describe_difference(job: Job, key: str, setup: _Setup) -> str | None:
    group, _, name = key.partition(".")
    if key not in job.overrides and name not in job.configs.get(group, {}):
        return None  # a parameter of another method
    value = job.overrides.get(key, job.configs[group].get(name))
    expected = setup.get(key)
    # A method's defaults are no reference, since the experiment may tune them.
    if expected is None and group != "method" and job.overrides[group] in setup[group]:
        defaults = _read_config(group, job.overrides[group])
        expected = [defaults[name]] if name in defaults else None
    if expected and value in expected:
        return None
    if isinstance(value, dict):
        return f"another {key}"
    reference = f" instead of {format_override('', expected[0])[1:]}" if expected else ""
    return format_override(key, value) + reference


@cache
def _read_config(group: str, option: str) -> dict[str, Any]:
    path = BUILT_IN_DIRECTORY / group / f"{option}.yaml"
    return read_yaml(path) if option in list_config_names(path.parent) else {}


@cache
def _read_experiment_parts(experiment: str) -> list[_Setup]:
    """Return the overrides of each part, merged over the file's and the default ones."""
    config = _read_config("experiment", experiment)
    common = read_yaml(BUILT_IN_DIRECTORY / "config.yaml")["overrides"] + config["overrides"]
    return [
        {
            key: yaml.safe_load(f"[{values}]")
            for key, _, values in (override.partition("=") for override in common + part)
        }
        for part in config.get("parts") or [[]]
    ]
