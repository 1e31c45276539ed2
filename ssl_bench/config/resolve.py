"""Resolving overrides, an experiment file or a saved run to an experiment."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

from ssl_bench.config.config_files import GROUPS, LABEL_BUDGET_KEYS, Config
from ssl_bench.config.job_names import is_method_key
from ssl_bench.config.loader import ConfigLoader
from ssl_bench.config.overrides import Overrides, Sweeper, parse_overrides, validate_job_count
from ssl_bench.config.paths import resolve_target_paths
from ssl_bench.config.schema import Experiment, Job
from ssl_bench.config.targets import DATA_FILE
from ssl_bench.config.user_inputs import UserConfigs, UserInputs
from ssl_bench.utils.validation import InputError, make_unknown_choice_error, wrap_errors

_EXPERIMENT_KEYS = {
    "title": str,
    "figure": dict,
    "published": str,
    "metric": str,
    "overrides": list,
    "parts": list,
}
_TYPE_NAMES = {str: "a string", dict: "a mapping", list: "a list"}


def resolve_experiment(
    texts: Sequence[str], config_dir: Path | None = None, inputs: UserInputs | None = None
) -> Experiment:
    """Expand the overrides ``texts`` into jobs, on top of any experiment file or saved run."""
    overrides, loader = parse_overrides(texts), ConfigLoader(config_dir)
    inputs = inputs or UserInputs()
    if inputs.splits and "protocol" in overrides:
        raise InputError("--splits replaces the protocol. Give either --splits or protocol=.")
    if config_dir and (config_dir / "config.yaml").exists():
        return _resolve_saved_run(config_dir / "config.yaml", overrides, loader, inputs)
    return _resolve_new_run(overrides, loader, inputs)


def _resolve_saved_run(
    path: Path, overrides: Overrides, loader: ConfigLoader, inputs: UserInputs
) -> Experiment:
    saved, sweeper = Experiment.read(path), Sweeper(inputs.objects)
    if inputs.data or inputs.splits or overrides.keys() & {*GROUPS, "experiment"}:
        raise InputError(
            f"{path} already fixes the datasets, methods and other groups. "
            "Only values, such as protocol.repeats or seed, can be changed."
        )
    jobs = _add_methods(saved.jobs, inputs.make_configs(loader)["method"])
    jobs = sweeper.apply_overrides(jobs, overrides)
    sweeper.require_used(jobs, overrides)
    for config in (job.configs["dataset"] for job in jobs):
        if config["_target_"] == DATA_FILE and not (data_path := Path(config["path"])).exists():
            raise InputError(
                f"The run's data, {data_path}, do not exist. A run holds only their hash: put "
                f"{data_path.name} in {path.parent} or in the working directory."
            )
    return replace(saved, jobs=jobs, objects=inputs.objects)


def _resolve_new_run(overrides: Overrides, loader: ConfigLoader, inputs: UserInputs) -> Experiment:
    names = [str(name) for name in overrides.pop("experiment", [])]
    if len(names) > 1:
        raise InputError(f"experiment={','.join(names)}: run one experiment at a time.")
    file = _load_experiment_file(loader, names[0]) if names else {}
    file_overrides = parse_overrides(file.pop("overrides", []))
    parts = [parse_overrides(part) for part in file.pop("parts", [[]])]
    defaults = parse_overrides(loader.read_default_overrides())
    common = _merge_overrides(defaults | ({"dataset": []} if inputs.data else {}), file_overrides)
    user_configs, sweeper = inputs.make_configs(loader), Sweeper(inputs.objects)

    def expand_parts(command_line: Overrides) -> list[Job]:
        jobs = []
        for part in parts:
            merged = _merge_part(common, part, command_line, user_configs)
            combinations = list(_iter_jobs(merged, loader, user_configs))
            jobs += sweeper.apply_overrides(combinations, _select_value_overrides(merged))
        return jobs

    jobs = expand_parts(overrides)
    if names and parts and not jobs:
        raise InputError(f"The experiment {names[0]} has no such dataset and method.")
    sweeper.require_used(jobs, _select_value_overrides(overrides))
    file_values = _select_value_overrides(
        {key: values for part in (file_overrides, *parts) for key, values in part.items()}
    )
    if file_values.keys() - sweeper.used_keys:
        # The command line may have left a valid key unused, so validate against the file alone.
        user_configs["protocol"] = {}
        sweeper.require_used(expand_parts({}), file_values)
    return Experiment(jobs, "".join(names), objects=inputs.objects, **file)


def _load_experiment_file(loader: ConfigLoader, name: str) -> Config:
    file = {k: v for k, v in loader.load("experiment", name).items() if v is not None}
    for key, value in file.items():
        if key not in _EXPERIMENT_KEYS:
            raise make_unknown_choice_error("experiment key", key, _EXPERIMENT_KEYS)
        if not isinstance(value, _EXPERIMENT_KEYS[key]):
            expected = _TYPE_NAMES[_EXPERIMENT_KEYS[key]]
            raise InputError(f"In experiment/{name}.yaml, `{key}` must be {expected}.")
    for texts in [file.get("overrides", []), *file.get("parts", [])]:
        if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
            raise InputError(
                f"In experiment/{name}.yaml, {texts} must be a list of key=value strings."
            )
    if file.get("published", "").lower().endswith(".csv"):
        path = (loader.directory or Path()) / file["published"]
        with wrap_errors(f"Cannot read `published` of experiment/{name}.yaml"):
            file |= {"published": path.name, "published_csv": path.read_text("utf-8-sig")}
    return file


def _select_value_overrides(overrides: Overrides) -> Overrides:
    """Drop the keys that select a group's option."""
    return {key: values for key, values in overrides.items() if key not in GROUPS}


def _merge_overrides(base: Overrides, update: Overrides) -> Overrides:
    """``update`` takes precedence, and any label budget in it replaces all those of ``base``."""
    replaced = LABEL_BUDGET_KEYS if update.keys() & LABEL_BUDGET_KEYS else ()
    return {key: values for key, values in base.items() if key not in replaced} | update


def _merge_part(
    common: Overrides, part: Overrides, command_line: Overrides, user_configs: UserConfigs
) -> Overrides:
    """The command line takes precedence, but only filters a part's datasets and methods."""
    merged = _merge_overrides(_merge_overrides(common, part), command_line)
    for group in {"dataset", "method"} & part.keys() & command_line.keys():
        merged[group] = [name for name in part[group] if name in command_line[group]]
    for group in ("dataset", "method"):
        merged[group] = [*merged[group], *user_configs[group]]
    if user_configs["protocol"]:
        merged["protocol"] = list(user_configs["protocol"])
    return merged


def _iter_jobs(
    overrides: Overrides, loader: ConfigLoader, user_configs: UserConfigs
) -> Iterator[Job]:
    """Yield a job for each combination of the groups' options."""

    @cache
    def load_config(group: str, name: str) -> Config:
        config = user_configs.get(group, {}).get(name) or loader.load(group, name)
        if not isinstance(config.get("_target_"), str):
            raise InputError(f"{group}/{name}.yaml needs a `_target_` that names what to build.")
        return resolve_target_paths(config, loader.directory or Path())

    options = {g: list(dict.fromkeys(map(str, overrides[g]))) for g in GROUPS if g in overrides}
    validate_job_count(math.prod(map(len, options.values())))
    for combination in product(*options.values()):
        names: dict[str, Any] = dict(zip(options, combination, strict=True))
        if "preprocess" not in names:
            names["preprocess"] = load_config("dataset", names["dataset"]).get("preprocess", "none")
        configs = {group: load_config(group, name) for group, name in names.items()}
        yield _mark_unknown_tuning(Job(configs, names))


def _mark_unknown_tuning(job: Job) -> Job:
    """The run cannot tell how a file of predictions was tuned."""
    if not job.is_predictions:
        return job
    configs = {**job.configs, "tuning": {"_target_": "fixed"}}
    return replace(job, configs=configs, overrides={**job.overrides, "tuning": "unknown"})


def _add_methods(jobs: list[Job], methods: dict[str, Config]) -> list[Job]:
    """Return a saved run's ``jobs``, and each new method under every condition that they have."""
    for job in jobs:
        saved, config = job.configs["method"], methods.get(job.overrides["method"])
        if config and any(config.get(key) != saved.get(key) for key in ("_target_", "path")):
            raise InputError(f"Two methods are called {job.overrides['method']}. Rename one.")
    saved_names = {job.overrides["method"] for job in jobs}
    added = {}
    for job, name in product(jobs, [name for name in methods if name not in saved_names]):
        overrides = {
            k: v for k, v in job.overrides.items() if k == "tuning" or not is_method_key(k)
        }
        configs = {**job.configs, "method": methods[name]}
        job = replace(job, configs=configs, overrides=overrides | {"method": name})
        job = _mark_unknown_tuning(job)
        added[repr(job)] = job
    return [*jobs, *added.values()]
