"""Finding a dataset's files on disk, and downloading those that are absent."""

import hashlib
import logging
import os
from pathlib import Path

from platformdirs import user_cache_dir

from ssl_bench.data.catalog import CatalogEntry, RemoteFile
from ssl_bench.utils.file_io import write_atomically
from ssl_bench.utils.validation import InputError

log = logging.getLogger(__name__)

MAX_RETRIES = 4
BACKOFF_SECONDS = 1.0  # doubles with each retry, unless the server sends Retry-After
_RETRY_STATUSES = (408, 429, 500, 502, 503, 504)
_TIMEOUT_SECONDS = 30


def get_data_directory() -> Path:
    return Path(os.environ.get("SSL_BENCH_DATA") or user_cache_dir("ssl-bench")).expanduser()


def fetch_files(entry: CatalogEntry) -> list[Path]:
    """Return the paths of the entry's files, each verified against its sha256."""
    paths = [get_data_directory() / file.name for file in entry.files]
    if not all(path.exists() for path in paths):
        log.info("Downloading %s. Credit: %s. Terms: %s", entry.name, entry.credit, entry.terms)
    for file, path in zip(entry.files, paths, strict=True):
        if not path.exists():
            _download_file(file, path)
        elif _compute_sha256(path) != file.sha256:
            # It may be the user's own file of the same name, so it is never overwritten.
            raise InputError(
                f"{path} is not the catalog's file: its sha256 differs. Move it away to have "
                f"it downloaded again from {file.url}, or use it as your own with --data."
            )
    return paths


def _compute_sha256(path: Path) -> str:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def _download_file(file: RemoteFile, path: Path) -> None:
    import requests

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        content = _request_content(file.url, path.name)
    except requests.RequestException as error:
        response = error.response
        cause = (
            type(error).__name__
            if response is None
            else f"HTTP {response.status_code} {response.reason}"
        )
    except OSError as error:
        cause = f"{path.parent}: {error.strerror}"
    else:
        if hashlib.sha256(content).hexdigest() == file.sha256:
            return write_atomically(path, content)
        cause = "its sha256 differs from the catalog's"
    raise InputError(
        f"Could not download {file.url} ({cause}). Download it manually and save it as {path}, "
        "or set SSL_BENCH_DATA to a directory that contains it."
    )


def _request_content(url: str, name: str) -> bytes:
    from requests import Session
    from requests.adapters import HTTPAdapter, Retry
    from tqdm import tqdm

    retry = Retry(
        MAX_RETRIES,
        connect=1,
        status_forcelist=_RETRY_STATUSES,
        backoff_factor=BACKOFF_SECONDS,
        raise_on_status=False,
    )
    with Session() as session:
        for scheme in ("http://", "https://"):
            session.mount(scheme, HTTPAdapter(max_retries=retry))
        response = session.get(url, stream=True, timeout=_TIMEOUT_SECONDS)
        response.raise_for_status()
        size, content = int(response.headers.get("Content-Length", 0)), bytearray()
        with tqdm(
            desc=name, total=size, unit="B", unit_scale=True, disable=None, leave=False
        ) as bar:
            for block in response.iter_content(1 << 16):
                content += block
                bar.update(len(block))
    return bytes(content)
