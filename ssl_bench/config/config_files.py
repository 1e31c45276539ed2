"""The config groups and keys, and reading the built-in config files without Hydra."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml

from ssl_bench.utils.validation import InputError

type Config = dict[str, Any]  # the content of a config file

CONFIG_MODULE = "ssl_bench.configs"
BUILT_IN_DIRECTORY = Path(str(files(CONFIG_MODULE)))
GROUPS = ("dataset", "preprocess", "corruption", "protocol", "method", "tuning", "probe")
LABEL_BUDGET_KEYS = ("protocol.labeled", "protocol.per_class", "protocol.counts")
# Keys that change no result.
DOCUMENTATION_KEYS = ("title", "about", "counterpart", "departures", "paper_method")
# Keys that are not arguments of a config's `_target_`.
DESCRIPTIVE_KEYS = (
    "_target_",
    *DOCUMENTATION_KEYS,
    "grid",
    "transductive",
    "semi_supervised",
    "input_files",
    "preprocess",
)


def list_config_names(directory: Path) -> list[str]:
    return sorted(path.stem for path in directory.glob("*.yaml"))


def read_built_in_configs(group: str) -> dict[str, Config]:
    """Return the content of each built-in file of ``group``, by name."""
    directory = BUILT_IN_DIRECTORY / group
    return {name: read_yaml(directory / f"{name}.yaml") for name in list_config_names(directory)}


@cache
def list_method_suites() -> dict[str, list[str]]:
    return read_yaml(BUILT_IN_DIRECTORY / "config.yaml")["method_suites"]


def read_descriptions(group: str) -> dict[str, str]:
    """Return the one-line description of each built-in file of ``group``, by name."""
    return {
        name: str(config.get("about", config.get("title", "")))
        for name, config in read_built_in_configs(group).items()
    }


def read_yaml(path: Path) -> Config:
    """Read a mapping with the safe loader, which constructs no object and interpolates nothing."""
    try:
        config = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except (OSError, yaml.YAMLError) as error:
        raise InputError(f"Cannot read {path}: {error}") from error
    if not isinstance(config, dict):
        raise InputError(f"{path} does not hold keys and values.")
    return config
