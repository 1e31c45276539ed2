"""Protect an existing output file, unless `label` wrote it from the same input and it is unedited.

The checksum of each output is kept in the user's cache directory, since no table format has a
place for it that survives every editor. A missing record only makes ``--overwrite`` necessary.
"""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

import xxhash
from platformdirs import user_cache_path

from ssl_bench.utils.validation import InputError


def check_replaceable(out: Path, source: Path) -> None:
    """Raise if replacing ``out`` with a new result for the table ``source`` could lose work."""
    if not out.is_file() or out.stat().st_size == 0:
        return
    with suppress(OSError):
        if _get_record_path(out).read_text() == _compute_checksum(out, source):
            return
    raise InputError(
        f"--out {out} exists, and is not an unedited output of `label` for {source}. Name a new "
        f"file, or give --overwrite to replace it. To continue from your edits, label {out} itself."
    )


def record_output(out: Path, source: Path) -> None:
    with suppress(OSError):
        record_path = _get_record_path(out)
        record_path.parent.mkdir(parents=True, exist_ok=True)
        record_path.write_text(_compute_checksum(out, source))


def _get_record_path(out: Path) -> Path:
    name = xxhash.xxh3_128_hexdigest(os.fsencode(out.resolve()))
    return user_cache_path("ssl-bench") / "label-outputs" / name


def _compute_checksum(out: Path, source: Path) -> str:
    with out.open("rb") as file:
        checksum = hashlib.file_digest(file, "sha256")
    checksum.update(os.fsencode(source.resolve()))
    return checksum.hexdigest()
