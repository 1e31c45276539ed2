"""Loading the options of each config group: the built-in ones, and those in --config-dir."""

from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from hydra import compose, initialize_config_module
from hydra.errors import HydraException
from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException

from ssl_bench.config.config_files import (
    BUILT_IN_DIRECTORY,
    CONFIG_MODULE,
    GROUPS,
    Config,
    list_config_names,
    read_yaml,
)
from ssl_bench.config.migrations import upgrade_targets
from ssl_bench.data.catalog import list_suites, load_catalog
from ssl_bench.utils.validation import InputError, make_unknown_choice_error


class ConfigLoader:
    """Loads ``GROUP/NAME.yaml`` from the package, or from the user's ``directory``."""

    def __init__(self, directory: Path | None = None) -> None:
        self.directory = directory and directory.resolve()
        self._compose_cached = cache(self._compose_config)
        if directory and not directory.is_dir():
            raise InputError(f"--config-dir {directory} is not a directory.")
        # Hydra would silently prefer the built-in file.
        for group in (*GROUPS, "experiment"):
            for name in set(self.list_user_options(group)) & set(_list_built_in_options(group)):
                raise InputError(
                    f"{directory}/{group}/{name}.yaml has the name of a built-in {group}. "
                    "Rename it."
                )

    def list_user_options(self, group: str) -> list[str]:
        return list_config_names(self.directory / group) if self.directory else []

    def list_options(self, group: str) -> list[str]:
        return _list_built_in_options(group) + self.list_user_options(group)

    def load(self, group: str, name: str) -> Config:
        return deepcopy(self._compose_cached(group, name))

    def read_default_overrides(self) -> list[str]:
        return read_yaml(BUILT_IN_DIRECTORY / "config.yaml")["overrides"]

    def _compose_config(self, group: str, name: str) -> Config:
        if name not in self.list_options(group):
            raise make_unknown_choice_error(group, name, self.list_options(group))
        if group == "dataset" and (entry := load_catalog().get(name)):
            return {"_target_": "catalog", "name": name, "preprocess": entry.preprocess}
        config: Any
        try:
            if name in self.list_user_options(group):
                search_path = f"hydra.searchpath=[{_quote_value(f'file://{self.directory}')}]"
                with initialize_config_module(CONFIG_MODULE, version_base="1.3"):
                    composed = compose(None, [f"+{group}={_quote_value(name)}", search_path])
                config = OmegaConf.to_container(composed, resolve=True)
                config = config[group]
            else:  # a built-in file includes no other, and composing one takes 50 ms
                path = BUILT_IN_DIRECTORY / group / f"{name}.yaml"
                config = OmegaConf.to_container(OmegaConf.load(path))
        except (HydraException, OmegaConfBaseException, yaml.YAMLError, KeyError, ValueError) as e:
            raise InputError(f"Cannot read {group}/{name}.yaml: {e}") from e
        if not isinstance(config, dict):
            raise InputError(f"{group}/{name}.yaml does not hold keys and values.")
        departures = config.get("departures") or []
        if not isinstance(departures, list) or not all(isinstance(d, str) for d in departures):
            raise InputError(f"In {group}/{name}.yaml, `departures` must be a list of strings.")
        return upgrade_targets(config)


def _list_built_in_options(group: str) -> list[str]:
    names = list_config_names(BUILT_IN_DIRECTORY / group)
    return [*load_catalog(), *list_suites(), *names] if group == "dataset" else names


def _quote_value(text: str) -> str:
    return "'" + text.replace("'", "\\'") + "'"
