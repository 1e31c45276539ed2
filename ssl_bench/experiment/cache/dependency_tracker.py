"""Track the files that a user's method reads, and notice when it has inputs that cannot be seen."""

import inspect
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from hashlib import file_digest
from multiprocessing import active_children
from pathlib import Path
from types import FrameType
from typing import Any

import xxhash

from ssl_bench.config.user_imports import UserModules
from ssl_bench.experiment.cache.code_fingerprint import compute_code_fingerprint
from ssl_bench.experiment.cache.libraries import CORE_PACKAGES, LibrarySignatures
from ssl_bench.experiment.worker_process import PROCESS_NAME
from ssl_bench.utils.module_origin import PACKAGE_DIRECTORIES, STANDARD_LIBRARY, get_module_paths
from ssl_bench.utils.validation import InputError

_PROCESS_EVENTS = (
    *("subprocess.Popen", "_posixsubprocess.fork_exec", "_winapi.CreateProcess"),
    *("os.system", "os.exec", "os.fork", "os.posix_spawn", "os.spawn"),
)
_STARTS_PROCESS = "it starts another process"
_UNTRACKED_EVENTS = dict.fromkeys(_PROCESS_EVENTS, _STARTS_PROCESS)
_UNTRACKED_EVENTS["socket.connect"] = "it uses a network connection"
_AUDITED_EVENTS = {*_UNTRACKED_EVENTS, "open", "os.listdir", "os.scandir"}
_TRUSTED_PACKAGES = {*CORE_PACKAGES, "threadpoolctl", "psutil"}
_SYSTEM_DIRECTORIES = (
    STANDARD_LIBRARY,
    *(path.resolve() for path in get_module_paths("ssl_bench")),
    *map(Path, ("/proc", "/sys", "/dev")),
)
_WRITE_FLAGS = os.O_WRONLY | os.O_TRUNC | os.O_APPEND | os.O_EXCL
_MTIME_RESOLUTION_SECONDS = 2  # of FAT, the coarsest common file system


def get_declared_inputs(estimator: Any) -> list[Path] | None:
    """Return the files and directories in ``estimator.input_files``, or None if it has none."""
    if (declared := getattr(estimator, "input_files", None)) is None:
        return None
    paths = list(map(Path, [declared] if isinstance(declared, str | os.PathLike) else declared))
    for path in paths:
        if not path.exists():
            raise InputError(f"input_files lists {path}, which does not exist in {Path.cwd()}.")
    return paths


class DependencyTracker:
    """What one method has read in this process. A later trial may rely on an earlier one's read."""

    def __init__(self) -> None:
        self.untracked_reason = ""  # how it may have read an input unseen
        self._read_hashes: dict[str, str] = {}
        self._written_paths: set[str] = set()

    @property
    def input_hashes(self) -> dict[str, str]:
        """A hash of each input, by relative path. A file that the method writes is no input."""
        items = self._read_hashes.items()
        return {_make_relative(p): digest for p, digest in items if p not in self._written_paths}

    @contextmanager
    def track_trial(self, modules: UserModules, declared_inputs: list[Path]) -> Iterator[None]:
        """Activate ``modules``, and track what the block reads and imports."""
        _install_audit_hook()
        for root in declared_inputs:
            for path in (root, *root.rglob("*")):
                self._record_read(path.absolute())
        known_names = set(modules.modules)
        _active_trackers.append(self)
        try:
            with modules.activate():
                yield
        finally:
            _active_trackers.remove(self)
        if any(child.name != PROCESS_NAME for child in active_children()):  # such as joblib's
            self.untracked_reason = _STARTS_PROCESS
        if imported := [m for name, m in modules.modules.items() if name not in known_names]:
            for path in filter(None, (getattr(module, "__file__", None) for module in imported)):
                self._record_read(Path(path))
            fingerprint = compute_code_fingerprint(imported, LibrarySignatures())
            self.untracked_reason = self.untracked_reason or fingerprint.untracked_reason

    def handle_audit_event(
        self, event: str, arguments: tuple[Any, ...], caller: FrameType | None
    ) -> None:
        if event in _UNTRACKED_EVENTS:
            if not _is_infrastructure(caller):
                self.untracked_reason = _UNTRACKED_EVENTS[event]
        elif isinstance(arguments[0], str | bytes | os.PathLike):
            path = Path(os.fsdecode(arguments[0])).absolute()
            if {"__pycache__", *PACKAGE_DIRECTORIES} & {*path.parts} or any(
                map(path.is_relative_to, _SYSTEM_DIRECTORIES)
            ):
                return
            if event == "open" and arguments[2] & _WRITE_FLAGS:
                self._written_paths.add(str(path))
            elif event == "open" or not _is_infrastructure(caller):
                self._record_read(path)

    def _record_read(self, path: Path) -> None:
        digest = compute_file_hash(str(path))
        if self._read_hashes.setdefault(str(path), digest) != digest:
            self._read_hashes[str(path)] = "changed during the run"


def _make_relative(path: str) -> str:
    with suppress(ValueError):  # on Windows, a path on another drive
        return os.path.relpath(path)
    return path


def compute_file_hash(path: str) -> str:
    """Hash a file's content, or the names in a directory."""
    try:
        status = Path(path).stat()
        has_reliable_mtime = time.time() - status.st_mtime > _MTIME_RESOLUTION_SECONDS
        compute = _hash_content if has_reliable_mtime else _hash_content.__wrapped__
        return compute(path, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    except OSError:
        return "absent"


@lru_cache(maxsize=4096)
def _hash_content(path: str, *version: int) -> str:
    if Path(path).is_dir():
        return xxhash.xxh3_128_hexdigest(
            repr(sorted(entry.name for entry in Path(path).iterdir())).encode()
        )
    if not Path(path).is_file():  # a pipe or a device
        return ""
    with Path(path).open("rb") as file:
        return file_digest(file, xxhash.xxh3_128).hexdigest()


def _is_infrastructure(frame: FrameType | None) -> bool:
    """Whether the caller is the import system, or a library that only queries the machine."""
    while frame:
        package = str(frame.f_globals.get("__name__")).partition(".")[0]
        if package in ("importlib", "ctypes", "platform"):
            return True
        if package not in sys.stdlib_module_names:
            return package in _TRUSTED_PACKAGES
        frame = frame.f_back
    return False


_active_trackers: list[DependencyTracker] = []
_thread_state = threading.local()


@cache
def _install_audit_hook() -> None:
    def dispatch_event(event: str, arguments: tuple[Any, ...]) -> None:
        if not _active_trackers or event not in _AUDITED_EVENTS:
            return
        if not getattr(_thread_state, "is_dispatching", False):
            _thread_state.is_dispatching = True  # hashing opens files too
            try:
                frame = inspect.currentframe()
                for tracker in list(_active_trackers):
                    tracker.handle_audit_event(event, arguments, frame and frame.f_back)
            finally:
                _thread_state.is_dispatching = False

    sys.addaudithook(dispatch_event)
