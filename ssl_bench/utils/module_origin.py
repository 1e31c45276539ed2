"""Distinguish a library, which is installed and imported by name, from a user's own code."""

import re
import sys
import sysconfig
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

PACKAGE_DIRECTORIES = {"site-packages", "dist-packages"}
STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib")).resolve()


def is_library(module: str) -> bool:
    """Whether this imported module is part of Python, of ssl-bench or of an installed package."""
    package = module.partition(".")[0]
    if package == "ssl_bench" or package in sys.builtin_module_names:
        return True
    if package == "__main__" or package not in sys.modules:
        return False
    if paths := get_module_paths(package):
        return any(is_library_path(path) for path in paths)
    return package in sys.stdlib_module_names


def get_module_paths(package: str) -> list[Path]:
    """Return the directories of an imported package, or the file of a plain module."""
    attributes = getattr(sys.modules.get(package), "__dict__", {})
    paths = attributes.get("__path__") or [attributes.get("__file__")]
    return [Path(path) for path in paths if isinstance(path, str)]


@cache
def is_library_path(path: Path) -> bool:
    """``is_library`` for the top-level package or module at ``path``."""
    path = path.resolve()
    return (
        not PACKAGE_DIRECTORIES.isdisjoint(path.parts)
        or path.is_relative_to(STANDARD_LIBRARY)
        or path.name in _list_installed_names(path.parent)
        # Compiled code cannot be imported afresh, or sent to a worker.
        or path.name.endswith(tuple(EXTENSION_SUFFIXES))
        or any(any(path.rglob(f"*{suffix}")) for suffix in (".so", ".pyd"))
    )


@cache
def _list_installed_names(directory: Path) -> frozenset[str]:
    """Return the top-level names that pip has installed in ``directory``."""
    records = (path.read_text("utf-8") for path in directory.glob("*.dist-info/RECORD"))
    return frozenset(name for text in records for name in re.findall(r"(?m)^[^/,]+", text))
