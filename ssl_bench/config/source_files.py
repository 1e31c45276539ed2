"""Finding the user's files that a run copies into its directory. Nothing here is executed."""

import ast
import sys
from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from ssl_bench.config.paths import iter_targets
from ssl_bench.config.schema import Experiment, SourceFile
from ssl_bench.config.targets import PREDICTIONS, SPLITS_FILE, TARGETS
from ssl_bench.utils.module_origin import is_library_path
from ssl_bench.utils.validation import format_name_list, wrap_errors

type _Location = tuple[Path, Path]  # an import root, and a file below it


def attach_source_files(experiment: Experiment) -> tuple[Experiment, dict[str, bytes]]:
    """Return ``experiment`` with its ``files`` listed, and the content of each by its copy's name.

    They are the source files of the user's estimators and scorer, the user's modules that those
    import, and the files of splits and predictions. Data files are never copied.
    """
    root_names: dict[Path, str] = {}
    files, contents = {}, {}
    for root, path in _find_files(experiment):
        default_name = f"source_{len(root_names) + 1}" if root_names else "source"
        name = f"{root_names.setdefault(root, default_name)}/{path.relative_to(root).as_posix()}"
        with wrap_errors(f"Cannot read {path}"):
            contents[name] = path.read_bytes()
        files[name] = SourceFile(path, sha256(contents[name]).hexdigest())
    return replace(experiment, files=files), contents


def _find_files(experiment: Experiment) -> list[_Location]:
    configs = [config for job in experiment.jobs for config in job.configs.values()]
    configs = list({id(config): config for config in configs}.values())
    roots = (*experiment.import_directories, Path(), *map(Path, sys.path))
    search_path = list(dict.fromkeys(root.resolve() for root in roots))
    pending: list[_Location] = []
    for target in dict.fromkeys(iter_targets([configs, experiment.scorer])):
        source = target.rpartition(":")[0] or target
        if source.endswith(".py"):
            pending.append((Path(source).parent, Path(source)))
        elif target not in TARGETS:
            pending += _find_module_files(source, search_path)
    for value in experiment.objects.values():
        parameters = value.get_params().values() if _is_estimator(value) else ()
        for cls in dict.fromkeys(map(type, (value, *parameters))):
            pending += _find_class_files(cls, search_path)
    locations: dict[_Location, None] = {}
    for root, path in pending:  # grows as imports are found
        if (root, path) not in locations and path.is_file():
            locations[root, path] = None
            for module in _iter_imports(root, path):
                pending += _find_module_files(module, [root, *search_path])
    inputs = [Path(c["path"]) for c in configs if c["_target_"] in (PREDICTIONS, SPLITS_FILE)]
    return [*locations, *((path.parent, path) for path in dict.fromkeys(inputs) if path.is_file())]


def _is_estimator(value: object) -> bool:
    return hasattr(value, "get_params") and not isinstance(value, type)


def _find_class_files(cls: type, search_path: list[Path]) -> list[_Location]:
    if cls.__module__ != "__main__":
        return _find_module_files(cls.__module__, search_path)
    script = getattr(sys.modules["__main__"], "__file__", None)  # a notebook has none
    return [(Path(script).resolve().parent, Path(script).resolve())] if script else []


def _find_module_files(module: str, search_path: list[Path]) -> list[_Location]:
    """Return the files that importing ``module`` runs; none if it belongs to a library."""
    parts = module.split(".")
    if parts[0] == "ssl_bench" or not all(part.isidentifier() for part in parts):
        return []
    for root in search_path:
        stems = [root.joinpath(*parts[: index + 1]) for index in range(len(parts))]
        paths = [path for s in stems for path in (s / "__init__.py", s.with_suffix(".py"))]
        if paths := [path for path in paths if path.is_file()]:
            top_level = root / paths[0].relative_to(root).parts[0]
            return [] if is_library_path(top_level) else [(root, path) for path in paths]
    return []


def _iter_imports(root: Path, path: Path) -> Iterator[str]:
    """Yield the dotted names that ``path`` imports, inside functions too."""
    try:
        tree = ast.parse(path.read_bytes())
    except SyntaxError, ValueError:  # importing the file reports it
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = path.relative_to(root).parts[: -node.level] if node.level else ()
            for alias in node.names:
                yield ".".join(filter(None, [*package, node.module, alias.name.strip("*")]))


def describe_source_changes(saved: Experiment) -> list[str]:
    """Say which of the user's files a rerun of ``saved`` would find edited or missing."""
    changes, copies = [], []
    for name, (path, digest) in saved.files.items():
        if not path.is_file():
            changes.append(f"{path} is missing, and so is the run's copy, {name}.")
        elif sha256(path.read_bytes()).hexdigest() != digest:
            changes.append(f"{path} differs from the recorded source, which was saved as {name}.")
        elif path.match(name):
            copies.append(name)
    if copies:
        changes.append(f"Using the run's own copy of {format_name_list(copies)}.")
    return changes
