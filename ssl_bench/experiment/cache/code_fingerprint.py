"""Hash an object as it is in memory: its state, and all the code and values that it can reach.

Source files cannot replace this, as the code that runs may be older or newer than they are.
"""

import copyreg
import dis
import io
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from types import CellType, CodeType, FunctionType, MappingProxyType, ModuleType
from typing import Any
from uuid import uuid4

import numpy as np

from ssl_bench.experiment.cache.libraries import (
    CORE_PACKAGES,
    LibrarySignatures,
    UncacheableError,
    find_untracked_reader,
    is_standard_library,
)
from ssl_bench.utils.memoization import compute_fingerprint
from ssl_bench.utils.module_origin import is_library

_SCALAR_TYPES = (type(None), type(...), type(NotImplemented), bool, int, float, complex, bytes)
_LOCK_TYPES = (threading.Lock, type(threading.RLock()))
# Attributes that Python maintains, and that change while the code stays the same.
_IGNORED_ATTRIBUTES = {
    *("__annotate__", "__annotate_func__", "__annotations__", "__annotations_cache__"),
    *("__builtins__", "__cached__", "__dict__", "__doc__", "__firstlineno__", "__loader__"),
    *("__path__", "__slotnames__", "__spec__", "__warningregistry__", "__weakref__", "_abc_impl"),
}


@dataclass(frozen=True)
class CodeFingerprint:
    digest: str
    uncacheable_reason: str  # why it cannot be hashed, in which case the digest is random
    untracked_reason: str  # how it could read a file without the dependency tracker's knowledge
    has_external_code: bool  # whether it has code outside CORE_PACKAGES and the standard library
    user_modules: dict[str, ModuleType]  # the user's modules that it uses
    imported_modules: dict[str, ModuleType]  # those of them that it may import as it runs


def compute_code_fingerprint(value: Any, libraries: LibrarySignatures) -> CodeFingerprint:
    hasher, uncacheable_reason, reader = _ObjectHasher(libraries), "", ""
    try:
        digest = hasher.hash_object(value)
        if hasher.has_external_code:
            reads_environment = {"environ", "getenv"} & hasher.names
            named = hasher.strings & os.environ.keys() if reads_environment else set()
            variables = {name: os.environ[name] for name in named}
            digest = compute_fingerprint(digest, variables, libraries.list_installed())
            reader = find_untracked_reader(hasher.packages, hasher.names)
    except (UncacheableError, RecursionError) as error:
        digest, uncacheable_reason = uuid4().hex, str(error)
    return CodeFingerprint(
        digest,
        uncacheable_reason,
        f"it uses {reader}, whose compiled code may read any file" if reader else "",
        hasher.has_external_code or bool(uncacheable_reason),
        hasher.user_modules,
        hasher.imported_modules,
    )


class _ObjectHasher:
    """Traverses an object graph, and collects what the user's code in it refers to."""

    def __init__(self, libraries: LibrarySignatures) -> None:
        self.has_external_code = False
        self.user_modules: dict[str, ModuleType] = {}
        self.imported_modules: dict[str, ModuleType] = {}
        self.packages: set[str] = set()  # the libraries that it uses or imports
        self.strings: set[str] = set()
        self.names: set[str] = set()  # of variables, attributes and library functions
        self._libraries = libraries
        self._visited: dict[int, tuple[Any, str]] = {}  # holding the object keeps its id unique

    def hash_object(self, value: Any) -> str:
        if type(value) is str:
            self.strings.add(value)
            return ascii(value)
        if type(value) in _SCALAR_TYPES or isinstance(value, np.number | np.bool):
            return repr(value)
        if id(value) not in self._visited:
            self._visited[id(value)] = value, "cycle"
            digests = [self.hash_object(child) for child in self._list_children(value)]
            self._visited[id(value)] = value, compute_fingerprint(type(value).__name__, *digests)
        return self._visited[id(value)][1]

    def _list_children(self, value: Any) -> list[Any]:
        """Return the objects that determine the behavior of ``value``."""
        if type(value) in (list, tuple):
            return list(value)
        if type(value) in (set, frozenset):
            return sorted(map(self.hash_object, value))
        if type(value) in (dict, MappingProxyType):
            return [child for item in value.items() for child in item]
        if type(value) is np.ndarray and not value.dtype.hasobject:
            return [compute_fingerprint(value)]
        if isinstance(value, ModuleType):
            return self._list_module_children(value)
        if isinstance(value, type):
            return self._list_class_children(value)
        if isinstance(value, FunctionType):
            return self._list_function_children(value)
        if isinstance(value, CodeType):
            arguments = value.co_argcount, value.co_kwonlyargcount, value.co_varnames
            bytecode = value.co_code, value.co_exceptiontable, value.co_flags
            names = " ".join(value.co_names + value.co_freevars)
            return [*arguments, *bytecode, names, value.co_consts]
        if isinstance(value, CellType):
            with suppress(ValueError):  # not assigned yet
                return [value.cell_contents]
            return []
        if isinstance(value, property):
            return [value.fget, value.fset]
        if isinstance(value, staticmethod | classmethod):
            return [value.__func__]
        if isinstance(value, _LOCK_TYPES) or _is_output_stream(value):
            return []
        if "__wrapped__" in getattr(value, "__dict__", {}) and is_library(type(value).__module__):
            return [type(value), value.__wrapped__]  # a cached or compiled function
        return self._list_pickled_state(value)

    def _list_pickled_state(self, value: Any) -> list[Any]:
        try:
            reducer = copyreg.dispatch_table.get(type(value))
            state = reducer(value) if reducer else value.__reduce_ex__(4)
        except Exception as error:
            message = f"it holds a {type(value).__name__}, which cannot be pickled"
            raise UncacheableError(message) from error
        if isinstance(state, str):  # the name of a global
            module = getattr(value, "__module__", None) or "sys"
            return [type(value), state, self._identify_library(module)]
        return [type(value), *(list(p) if isinstance(p, Iterator) else p for p in state)]

    def _identify_library(self, module: str) -> str:
        package = module.partition(".")[0]
        self.packages.add(package)
        self.has_external_code |= not (package in CORE_PACKAGES or is_standard_library(package))
        return f"{module} {self._libraries.get_signature(package)}"

    def _add_user_module(self, module: str) -> None:
        self.has_external_code = True
        if module in sys.modules and module != "__main__" and not is_library(module):
            self.user_modules[module] = sys.modules[module]

    def _list_module_children(self, module: ModuleType) -> list[Any]:
        if is_library(module.__name__):
            return [self._identify_library(module.__name__)]
        self._add_user_module(module.__name__)
        return [_get_attributes(module)]

    def _list_class_children(self, cls: type) -> list[Any]:
        is_compiled = not any(isinstance(value, FunctionType) for value in vars(cls).values())
        if is_library(cls.__module__) and (is_compiled or _is_importable(cls)):
            self.names.add(cls.__qualname__)
            return [cls.__qualname__, self._identify_library(cls.__module__)]
        self._add_user_module(cls.__module__)
        return [cls.__qualname__, type(cls), cls.__bases__, _get_attributes(cls)]

    def _list_function_children(self, function: FunctionType) -> list[Any]:
        if is_library(function.__module__ or "") and _is_importable(function):
            self.names.add(function.__qualname__)
            return [function.__qualname__, self._identify_library(function.__module__)]
        defaults = function.__defaults__, function.__kwdefaults__
        children = [function.__code__, *defaults, function.__closure__]
        if is_library(module := function.__globals__.get("__name__") or ""):
            return [*children, self._identify_library(module)]
        self._add_user_module(module)
        instructions = [(i.opname, i.argval) for i in _iter_instructions(function.__code__)]
        self.names.update(argument for _, argument in instructions if isinstance(argument, str))
        loaded = dict.fromkeys(n for op, n in instructions if op in ("LOAD_GLOBAL", "LOAD_NAME"))
        if loaded.keys() & {"eval", "exec", "globals"}:
            raise UncacheableError(f"{function.__qualname__} calls eval, exec or globals")
        values = {n: function.__globals__[n] for n in loaded if n in function.__globals__}
        return [*children, vars(function), values, self._find_imports(function, instructions)]

    def _find_imports(
        self, function: FunctionType, instructions: list[tuple[str, Any]]
    ) -> dict[str, ModuleType]:
        """Return the user's loaded modules that ``function`` imports. Others are tracked later."""
        names = [name for op, name in instructions if op == "IMPORT_NAME"]
        if names:  # the import may be relative
            names.append(function.__globals__.get("__package__") or "")
        if any(n in ("import_module", "__import__") for _, n in instructions if type(n) is str):
            names += [name for op, name in instructions if op == "LOAD_CONST" and type(name) is str]
        packages = set(filter(str.isidentifier, (name.partition(".")[0] for name in names)))
        self.packages |= packages - {"__main__"}
        user_packages = {
            p for p in packages - {"__main__"} if p in sys.modules and not is_library(p)
        }
        candidates = sorted(sys.modules) if user_packages else []
        modules = {n: sys.modules[n] for n in candidates if n.partition(".")[0] in user_packages}
        self.imported_modules |= modules
        return modules


def _iter_instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _iter_instructions(constant)


def _get_attributes(owner: Any) -> dict[str, Any]:
    return {name: value for name, value in vars(owner).items() if name not in _IGNORED_ATTRIBUTES}


def _is_importable(value: Any) -> bool:
    module, names = sys.modules.get(value.__module__), value.__qualname__.split(".")
    return reduce(lambda owner, name: getattr(owner, name, None), names, module) is value


def _is_output_stream(value: Any) -> bool:
    return isinstance(value, io.IOBase) and (value.closed or not value.readable())
