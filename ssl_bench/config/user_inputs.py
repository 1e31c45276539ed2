"""Configs for the user's data files, estimators, splits and predictions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ssl_bench.config.config_files import Config
from ssl_bench.config.loader import ConfigLoader
from ssl_bench.config.paths import resolve_target_paths
from ssl_bench.config.targets import DATA_FILE, PREDICTIONS, PYTHON_OBJECT, SPLITS_FILE
from ssl_bench.data.readers.sources import get_dataset_name, list_data_sources
from ssl_bench.utils.validation import InputError

type UserConfigs = dict[str, dict[str, Config]]  # by group, and then by option name


@dataclass(frozen=True)
class UserInputs:
    """The options of ``run`` that add datasets, methods or a protocol to its overrides."""

    data: Sequence[Path] = ()
    target: str | None = None
    features: str | None = None
    blank: Sequence[str] = ()
    group: str | None = None
    column_types: Sequence[str] = ()  # each NAME=TYPE
    estimators: Sequence[str] | Mapping[str, Any] = ()
    splits: Path | None = None
    predictions: Mapping[str, Path] = field(default_factory=dict)

    def __post_init__(self) -> None:
        options = {
            "--target": self.target,
            "--features": self.features,
            "--blank": self.blank,
            "--group": self.group,
            "--column-type": self.column_types,
        }
        for option, value in options.items():
            if value and not self.data:
                raise InputError(f"{option} describes a data file. Give that file with --data.")

    @property
    def objects(self) -> Mapping[str, Any]:
        """The estimators that were passed as Python objects, by name."""
        return self.estimators if isinstance(self.estimators, Mapping) else {}

    def make_configs(self, loader: ConfigLoader) -> UserConfigs:
        protocols = {}
        if self.splits:
            path = self.splits.resolve().as_posix()
            protocols["file"] = {"_target_": SPLITS_FILE, "path": path, "inductive": None}
        return {
            "dataset": self._make_dataset_configs(loader),
            "method": self._make_method_configs(loader),
            "protocol": protocols,
        }

    def _make_dataset_configs(self, loader: ConfigLoader) -> dict[str, Config]:
        sources = (source.resolve() for path in self.data for source in list_data_sources(path))
        candidates = {path: _list_dataset_names(path) for path in sources}
        configs = {}
        for path, names in candidates.items():
            is_unique = [sum(name in other for other in candidates.values()) == 1 for name in names]
            name = names[is_unique.index(True) if any(is_unique) else -1]
            # Under a built-in name it would be compared with that dataset's published figures.
            name += " (file)" * (name in loader.list_options("dataset"))
            configs[name] = {
                "_target_": DATA_FILE,
                "path": path.as_posix(),
                "target": self.target,
                "features": self.features,
                "standardise": True,
                "blank": list(self.blank),
                "group": self.group,
                "column_types": list(self.column_types),
            }
        return configs

    def _make_method_configs(self, loader: ConfigLoader) -> dict[str, Config]:
        methods: list[tuple[str, Config]]
        if isinstance(self.estimators, Mapping):
            methods = [
                (name, {"_target_": PYTHON_OBJECT, "about": repr(estimator)})
                for name, estimator in self.estimators.items()
            ]
        else:
            methods = [_make_class_config(t, loader) for t in dict.fromkeys(self.estimators)]
        methods += [
            (name, {"_target_": PREDICTIONS, "path": path.resolve().as_posix()})
            for name, path in self.predictions.items()
        ]
        used_names = set(loader.list_options("method")) - set(loader.list_user_options("method"))
        for name, _ in methods:
            if name in used_names:
                raise InputError(f"Two methods are called {name}. Rename one of them.")
            used_names.add(name)
        return dict(methods)


def _list_dataset_names(path: Path) -> list[str]:
    """Return the possible names of the dataset at the absolute ``path``, shortest first."""
    endings = ("/".join(path.parts[start:]) for start in range(len(path.parts) - 1, 0, -1))
    return [get_dataset_name(path), *endings]


def _make_class_config(target: str, loader: ConfigLoader) -> tuple[str, Config]:
    """Return the name and config of ``--estimator target``.

    It extends the user's method config that has this class as ``_target_`` or is named after it.
    """
    source, _, class_name = target.rpartition(":")
    if not source or not class_name:
        raise InputError(f"--estimator {target}: write module:Class or file.py:Class.")
    target_config = resolve_target_paths({"_target_": target})
    for name in loader.list_user_options("method"):
        config = loader.load("method", name)
        config_class = config.get("_target_", name).replace(":", ".").rpartition(".")[2]
        if config_class.replace("_", "").lower() == class_name.replace("_", "").lower():
            return name, config | target_config
    return class_name, target_config
