"""The file paths in configs: absolute in memory, and relative to the run's directory on disk."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from ssl_bench.config.targets import FILE_TARGETS


def map_paths(config: Any, convert: Callable[[Path], Path]) -> Any:
    """Copy ``config``, converting the file of each ``file.py:Name`` and each input's ``path``."""
    if isinstance(config, list):
        return [map_paths(item, convert) for item in config]
    if not isinstance(config, dict):
        return config
    config = {key: map_paths(value, convert) for key, value in config.items()}
    source, _, name = str(config.get("_target_")).rpartition(":")
    if source.endswith(".py"):
        config["_target_"] = f"{convert(Path(source)).as_posix()}:{name}"
    elif name in FILE_TARGETS and isinstance(config.get("path"), str):
        config["path"] = convert(Path(config["path"])).as_posix()
    return config


def iter_targets(config: Any) -> Iterator[str]:
    """Yield every ``_target_`` in ``config``, at any depth."""
    if isinstance(config, dict):
        if "_target_" in config:
            yield str(config["_target_"])
        config = list(config.values())
    if isinstance(config, list):
        for item in config:
            yield from iter_targets(item)


def resolve_target_paths(config: Any, directory: Path = Path()) -> Any:
    """Copy ``config`` with absolute paths. A source file is looked for in ``directory`` first."""

    def resolve_path(path: Path) -> Path:
        is_in_directory = path.suffix == ".py" and (directory / path).exists()
        return (directory / path if is_in_directory else path).resolve()

    return map_paths(config, resolve_path)


def make_relative_path(path: Path, directory: Path) -> Path:
    """Return ``path`` relative to ``directory``, or its name if it is on another drive."""
    with suppress(ValueError):
        return Path(os.path.relpath(path.resolve(), directory.resolve()))
    return Path(path.name)


def locate_saved_path(path: Path, directory: Path, copy: str | None) -> Path:
    """Find the file that the run in ``directory`` saved as ``path``. Either may have moved.

    The candidates are ``path`` itself, the run's own ``copy``, and then ever shorter endings of
    ``path`` under ``directory``, its parent and the working directory.
    """
    directory = directory.resolve()
    original = (directory / path).resolve()
    parts = [part for part in path.parts if part not in ("..", path.anchor)]
    candidates = [original, *([directory / copy] if copy else [])] + [
        base.joinpath(*parts[start:])
        for start in range(len(parts))
        for base in (directory, directory.parent, Path.cwd())
    ]
    return next((candidate for candidate in candidates if candidate.exists()), original)
