"""Trial results on disk: one JSON file each, named by a hash of all that the trial depends on."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

from ssl_bench.experiment.cache.dependency_tracker import compute_file_hash
from ssl_bench.experiment.trial.result import TrialResult
from ssl_bench.utils.file_io import write_atomically


class TrialCache:
    """Failed and uncacheable results stay in memory, as all do if ``directory`` is None."""

    def __init__(self, directory: Path | None = None) -> None:
        self._directory = directory
        paths = directory.glob("*.json") if directory else ()
        self._unread_paths = {path.stem: path for path in paths}
        self._results: dict[str, TrialResult] = {}
        self._get_file_hash = cache(compute_file_hash)
        self.hit_count = 0

    def get(self, key: str) -> TrialResult | None:
        if key in self._unread_paths:
            try:
                result = TrialResult.from_json(self._unread_paths.pop(key).read_bytes())
            except OSError, ValueError, TypeError, KeyError:  # truncated, as by a power loss
                return None
            hashes = result.file_hashes.items()
            if all(self._get_file_hash(path) == expected for path, expected in hashes):
                self._results[key] = result
                self.hit_count += 1
        return self._results.get(key)

    def put(self, key: str, result: TrialResult) -> None:
        if self._directory and not (result.error or result.uncacheable_reason):
            self._directory.mkdir(parents=True, exist_ok=True)
            write_atomically(self._directory / f"{key}.json", result.to_json())
        self._results[key] = result

    def delete_by_prefix(self, prefixes: Collection[str]) -> None:
        """Delete the results whose key has one of ``prefixes`` before its first hyphen."""
        for key in [key for key in self._unread_paths if key.partition("-")[0] in prefixes]:
            self._unread_paths.pop(key).unlink(missing_ok=True)
