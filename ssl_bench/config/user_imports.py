"""Importing a user's source files, isolated from those of every other method."""

import importlib
import pkgutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, Self

from ssl_bench.utils.module_origin import is_library, is_library_path
from ssl_bench.utils.validation import InputError


class _SourceLoader(SourceFileLoader):
    """Ignores cached bytecode, whose timestamp misses an edit made within a second."""

    def get_code(self, fullname: str) -> CodeType:
        return self.source_to_code(self.get_data(self.path), self.path)


class _SourceFinder:
    """Finds the modules that belong to no library, and gives them a ``_SourceLoader``."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: Any = None) -> ModuleSpec | None:
        spec = None if is_library(name) else PathFinder.find_spec(name, path)
        if spec is None or not spec.origin or not isinstance(spec.loader, SourceFileLoader):
            return None
        location = Path((spec.submodule_search_locations or [spec.origin])[0])
        if path is None and is_library_path(location):
            return None
        spec.loader = _SourceLoader(name, spec.origin)
        return spec


@dataclass(eq=False)
class UserModules:
    """The directories that one job imports from, and the user's modules that it has imported.

    The modules are in ``sys.modules`` only inside ``activate()``. So two methods can each have a
    ``helper.py``, and every run reads the files again.
    """

    directories: tuple[Path, ...] = ()
    modules: dict[str, ModuleType] = field(default_factory=dict)

    def __post_init__(self) -> None:
        importlib.invalidate_caches()
        self._importable_names = [
            name for directory in self.directories for name in _list_module_names(directory)
        ]

    @classmethod
    def from_targets(cls, targets: Iterable[str], saved_directories: Sequence[Path] = ()) -> Self:
        """Import ``file.py:Name`` from its directory, and ``module:Name`` from the working one.

        ``saved_directories`` hold a saved run's modules, and take precedence.
        """
        directories = []
        for target in targets:
            source = target.rpartition(":")[0]
            if source.endswith(".py"):
                directories.append(Path(source).parent)
            elif source or "." in target:
                package = (source or target).partition(".")[0]
                saved = [path for path in saved_directories if package in _list_module_names(path)]
                directories += saved[:1] or ([Path.cwd()] if source else [])
        return cls(tuple(dict.fromkeys(directories)))

    @contextmanager
    def activate(self) -> Iterator[None]:
        """Make the directories and the modules importable, and then restore the import state."""
        names = {*self._importable_names, *self.modules}
        shadowed = {
            name: sys.modules.pop(name)
            for name in [name for name in list(sys.modules) if _is_shadowed(name, names)]
        }
        initial_names, directories = set(sys.modules), list(map(str, self.directories))
        sys.modules.update(self.modules)
        sys.path[:0] = directories
        sys.meta_path.insert(sys.meta_path.index(PathFinder), _SourceFinder)
        try:
            yield
        finally:
            imported = [
                name
                for name in set(sys.modules) - initial_names
                if name in self.modules or _is_user_module(name)
            ]
            self.modules.update({name: sys.modules.pop(name) for name in imported})
            sys.modules.update(shadowed)
            sys.meta_path.remove(_SourceFinder)
            for directory in set(directories) & set(sys.path):
                sys.path.remove(directory)
        for name in imported:
            if self._importable_names.count(name) > 1:
                raise InputError(
                    f"{' and '.join(directories)} each have a module named {name}, and one job "
                    "imports from both directories. Rename one of the two."
                )

    @staticmethod
    def import_target(target: str) -> Any:
        """Return the object named ``package.Name``, ``module:Name`` or ``file.py:Name``."""
        source, _, name = target.rpartition(":")
        try:
            if source.endswith(".py"):
                return getattr(_import_file(Path(source)), name)
            return pkgutil.resolve_name(target)
        except (Exception, SystemExit) as error:  # importing runs the user's code
            raise InputError(f"Cannot load {target}: {type(error).__name__}: {error}") from error


def _list_module_names(directory: Path) -> list[str]:
    return [p.stem for p in directory.glob("[!._]*") if p.suffix == ".py" or p.is_dir()]


def _is_shadowed(module: str, names: set[str]) -> bool:
    return (module in names or module.partition(".")[0] in names) and not is_library(module)


def _is_user_module(name: str) -> bool:
    # Libraries register aliases and synthetic modules, which have no file.
    spec = getattr(sys.modules[name], "__dict__", {}).get("__spec__")
    on_disk = spec and spec.name == name and (spec.has_location or spec.submodule_search_locations)
    return bool(on_disk) and not is_library(name)


def _import_file(path: Path) -> ModuleType:
    name = f"ssl_bench_user_{path.stem}".replace(".", "_")
    while name in sys.modules and sys.modules[name].__file__ != str(path):
        name += "_"
    if name not in sys.modules:
        spec = spec_from_file_location(name, path, loader=_SourceLoader(name, str(path)))
        assert spec and spec.loader
        sys.modules[name] = module_from_spec(spec)
        spec.loader.exec_module(sys.modules[name])
    return sys.modules[name]
