"""Compile functions with numba, and cache the machine code on disk.

Write plain loops in compiled functions. An array expression, or assigning an array or a tuple to a
slice, can add seconds of compilation to a user's first fit.
"""

import inspect
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any, cast

from numba import njit
from numba.core.caching import FunctionCache
from numba.extending import is_jitted

from ssl_bench.utils.memoization import compute_fingerprint

# Hashed on import, as a file can change before its functions are first called and compiled.
_source_hashes: dict[str, str] = {}


class _DependencyAwareCache(FunctionCache):
    """numba's cache, also keyed on the callees and constants that come from other modules.

    numba compiles those into the caller, but checks only the caller's own file for changes.
    """

    def _index_key(self, sig: Any, codegen: Any) -> tuple[Any, ...]:
        dependencies = _collect_dependencies(self._py_func.__module__, {})
        return (*super()._index_key(sig, codegen), compute_fingerprint(dependencies))


def _collect_dependencies(module_name: str, dependencies: dict[str, str]) -> dict[str, str]:
    """Add the source hash and constants of a module, and of the compiled modules it imports."""
    if module_name in _source_hashes and module_name not in dependencies:
        dependencies[module_name] = _source_hashes[module_name]
        for name, value in vars(sys.modules[module_name]).items():
            if is_jitted(value):
                _collect_dependencies(value.py_func.__module__, dependencies)
            elif isinstance(value, ModuleType):
                _collect_dependencies(value.__name__, dependencies)
            elif isinstance(value, int | float):
                dependencies[f"{module_name}.{name}"] = repr(value)
    return dependencies


def jit_compile[F: Callable[..., Any]](**options: Any) -> Callable[[F], F]:
    """Return a decorator that applies ``numba.njit`` with ``options`` and a disk cache."""

    def decorate(function: F) -> F:
        dispatcher = njit(**options)(function)
        source = Path(inspect.getfile(function)).read_text("utf-8")
        _source_hashes[function.__module__] = compute_fingerprint(source)
        with suppress(RuntimeError):  # no directory is writable, as in some cluster containers
            dispatcher._cache = _DependencyAwareCache(function)
        return cast(F, dispatcher)

    return decorate
