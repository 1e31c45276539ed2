"""Identify the code of libraries, and tell which ones can read files undetectably."""

import re
import sys
import time
from functools import cache
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from ssl_bench.utils import IMPORT_TIME
from ssl_bench.utils.memoization import compute_fingerprint
from ssl_bench.utils.module_origin import PACKAGE_DIRECTORIES, STANDARD_LIBRARY, get_module_paths

# A job that uses only these is built in, and runs without a dependency tracker.
CORE_PACKAGES = ("ssl_bench", "numpy", "scipy", "sklearn", "pandas", "pyarrow", "numba", "joblib")
# Compiled packages that open files through Python, where an audit hook sees it, except in
# _UNTRACKED_FUNCTIONS.
_TRACKED_PACKAGES = {*CORE_PACKAGES, "scikit-learn", "ssl-bench"} - {"pyarrow"}
_UNTRACKED_FUNCTIONS = {
    *("read_parquet", "read_feather", "read_orc", "read_hdf", "HDFStore", "read_iceberg"),
    *("read_sql", "read_sql_query", "read_sql_table", "read_spss", "read_xml", "read_html"),
    *("mmread", "mminfo", "ctypeslib"),
}
_UNTRACKED_STANDARD_MODULES = {"sqlite3", "_sqlite3", "dbm", "shelve", "ctypes", "_ctypes"}
_COMPILED_SUFFIXES = (".so", ".pyd", ".dll", ".dylib")


class UncacheableError(Exception):
    """It cannot be told whether something has changed since the last run. The message says why."""


class LibrarySignatures:
    """Hashes of libraries' code. Each is computed once, so create an instance for each run."""

    def __init__(self) -> None:
        self.get_signature = cache(_compute_package_signature)
        self.list_installed = cache(_list_installed_distributions)


def is_standard_library(package: str) -> bool:
    return package in sys.stdlib_module_names and all(
        path.resolve().is_relative_to(STANDARD_LIBRARY) for path in get_module_paths(package)
    )


def find_untracked_reader(packages: set[str], names: set[str]) -> str:
    """Return one of ``packages`` or function ``names`` that can read a file unseen, or "".

    The rule is conservative: any compiled package counts, and any package that requires one.
    """
    readers = names & _UNTRACKED_FUNCTIONS | packages & _UNTRACKED_STANDARD_MODULES
    third_party = packages - _TRACKED_PACKAGES - sys.stdlib_module_names
    return min(readers | set(filter(_has_compiled_code, third_party)), default="")


@cache
def _has_compiled_code(package: str) -> bool:
    paths = get_module_paths(package)
    if package not in sys.modules and (spec := find_spec(package)):  # imported only in a function
        paths = [Path(path) for path in spec.submodule_search_locations or [spec.origin or ""]]
    files = (file for path in paths for file in (path, *path.rglob("*")))
    if any(file.suffix in _COMPILED_SUFFIXES for file in files):
        return True
    pending, visited = list(_map_distributions().get(package, [])), set(_TRACKED_PACKAGES)
    while pending:
        if (name := pending.pop().lower().replace("_", "-")) not in visited:
            visited.add(name)
            for distribution in metadata.distributions(name=name):
                if any(file.suffix in _COMPILED_SUFFIXES for file in distribution.files or []):
                    return True
                required = [text for text in distribution.requires or [] if "extra" not in text]
                pending += [re.split(r"[^\w.-]", text)[0] for text in required]
    return False


_map_distributions = cache(metadata.packages_distributions)


def _compute_package_signature(package: str) -> str:
    if is_standard_library(package):
        return ""
    roots = get_module_paths(package)
    is_installed = all(PACKAGE_DIRECTORIES & {*root.resolve().parts} for root in roots)
    if package in CORE_PACKAGES and package != "ssl_bench" and is_installed:
        return str(sys.modules[package].__version__)
    paths = sorted(path for root in roots for path in (root, *root.rglob("*.py")) if path.is_file())
    if package == "ssl_bench":  # by content, so that equal code matches on another machine
        return compute_fingerprint([_require_unchanged(path).read_text("utf-8") for path in paths])
    # A package can be edited or reinstalled under the same version.
    paths += sorted(p for root in roots for p in root.rglob("*") if p.suffix in _COMPILED_SUFFIXES)
    statuses = [(path.name, _require_unchanged(path).stat()) for path in paths]
    return compute_fingerprint([(name, s.st_size, s.st_mtime) for name, s in statuses])


def _require_unchanged(path: Path) -> Path:
    if IMPORT_TIME < path.stat().st_mtime <= time.time():
        raise UncacheableError(f"{path} changed after Python started")
    return path


def _list_installed_distributions() -> list[str]:
    """Return the name and version of every package that could be imported."""
    return sorted({path.name for root in sys.path for path in Path(root).glob("*.dist-info")})
