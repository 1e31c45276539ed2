"""Writing into a directory without replacing a user's file, or leaving a stale generated one."""

import json
import logging
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal

import xxhash

from ssl_bench.experiment.record.legacy_format import list_generated_files
from ssl_bench.experiment.record.run_record import RECORD_FILES
from ssl_bench.utils.file_io import write_atomically
from ssl_bench.utils.validation import InputError

log = logging.getLogger(__name__)

type _Manifest = dict[str, dict[str, list[str]]]  # the hashes written, by command and file name

_MANIFEST_FILE = ".ssl-bench.json"
_RESULT_FILES = ("config.yaml", "trials.csv")  # a report is stale once one of these changes
_MAX_WRITE_SECONDS = 30  # one command writes all its files within this time


class OutputDirectory:
    """Keeps a manifest of the files that the commands ``run`` and ``report`` wrote in ``path``.

    With ``overwrite``, any file may be replaced. The files at ``input_paths`` are never deleted.
    """

    def __init__(
        self,
        path: Path,
        command: Literal["run", "report"],
        overwrite: bool = False,
        input_paths: Collection[Path] = (),
    ) -> None:
        self.path = path
        self._command, self._overwrite, self._input_paths = command, overwrite, input_paths

    def check_writable(self, names: Iterable[str]) -> None:
        """Refuse if one of these files exists, and is not as ssl-bench wrote it."""
        manifest = self._read_manifest()
        for name in [] if self._overwrite else names:
            if (self.path / name).exists() and not self._is_unedited(name, manifest):
                is_listed = any(name in files for files in manifest.values())
                cause = "has been edited" if is_listed else "was not written by ssl-bench"
                option = ", pass --overwrite" if self._command == "run" else ""
                raise InputError(
                    f"{self.path / name} {cause}, and would be overwritten. "
                    f"Move it{option}, or choose another --out."
                )

    def write_files(self, files: Mapping[str, str | bytes]) -> list[Path]:
        """Write ``files``, by name, and delete the generated files that they make stale."""
        self.check_writable(files)
        contents = {n: c.encode() if isinstance(c, str) else c for n, c in files.items()}
        hashes = {name: xxhash.xxh3_64_hexdigest(content) for name, content in contents.items()}
        manifest = self._read_manifest()
        has_new_results = any(
            manifest["run"].get(name) != [hashes[name]] for name in hashes if name in _RESULT_FILES
        )
        commands = {self._command, "report"} if has_new_results else {self._command}
        stale = [(c, name) for c in commands for name in manifest[c] if name not in files]
        owners = {name: "run" if name in manifest["run"] else self._command for name in files}
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            # Until all files are written, the manifest accepts both their old and new content.
            for name, owner in owners.items():
                manifest[owner].setdefault(name, []).append(hashes[name])
            write_atomically(self.path / _MANIFEST_FILE, json.dumps(manifest))
            for command, name in stale:
                self._remove_stale_file(name, manifest)
                del manifest[command][name]
            for name, content in contents.items():
                (self.path / name).parent.mkdir(parents=True, exist_ok=True)
                write_atomically(self.path / name, content)
                manifest["report"].pop(name, None)
                manifest[owners[name]][name] = [hashes[name]]
            write_atomically(self.path / _MANIFEST_FILE, json.dumps(manifest))
        except OSError as error:
            raise InputError(f"Cannot write to {self.path}: {error}") from error
        return [self.path / name for name in files]

    def _remove_stale_file(self, name: str, manifest: _Manifest) -> None:
        path = self.path / name
        if not path.exists() or path.resolve() in self._input_paths:
            return
        if self._is_unedited(name, manifest):
            path.unlink()
        else:
            log.warning("%s is stale, but it has been edited, so it is kept.", path)

    def _is_unedited(self, name: str, manifest: _Manifest) -> bool:
        hashes = [digest for files in manifest.values() for digest in files.get(name, [])]
        return bool(hashes) and (path := self.path / name).is_file() and _hash_file(path) in hashes

    def _read_manifest(self) -> _Manifest:
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
            saved = json.loads((self.path / _MANIFEST_FILE).read_bytes())
            # A received manifest must not cause the deletion of a file outside the directory.
            return {
                command: {
                    name: hashes
                    for name, hashes in saved[command].items()
                    if (self.path / name).parent.resolve().is_relative_to(self.path.resolve())
                }
                for command in ("run", "report")
            }
        return self._infer_manifest()

    def _infer_manifest(self) -> _Manifest:
        """A generated file counts as unedited if it is no newer than its command's first file."""
        manifest: _Manifest = {"run": {}, "report": {}}
        for command, paths in list_generated_files(self.path).items():
            if paths:
                latest = paths[0].stat().st_mtime + _MAX_WRITE_SECONDS
                paths += [self.path / name for name in RECORD_FILES if command == "run"]
                unedited = [p for p in paths if p.is_file() and p.stat().st_mtime <= latest]
                manifest[command] = {path.name: [_hash_file(path)] for path in unedited}
        return manifest


def _hash_file(path: Path) -> str:
    return xxhash.xxh3_64_hexdigest(path.read_bytes())
