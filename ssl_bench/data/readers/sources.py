"""List and name the datasets at a path. This module imports nothing numerical."""

import re
from collections.abc import Iterator
from pathlib import Path

from ssl_bench.data.readers.file_io import (
    DATA_SUFFIXES,
    SUPPORTED_FORMATS,
    get_content_suffix,
    strip_compression_suffix,
)
from ssl_bench.utils.validation import InputError

IMAGE_NAME_PATTERN = r"(?i)\.(?:avif|bmp|gif|jfif|jpe?g|p[bgnp]m|png|tiff?|webp)$"
_HIDDEN_PREFIXES = (".", "~$", "__MACOSX")
_DOCUMENTATION_NAME = re.compile(
    r"(?i)(?:read_?me|licen[cs]e|copying|changelog|makefile|notes?|index)(?:\.txt)?"
)


def list_data_sources(path: Path) -> list[Path]:
    """Return ``path`` if it is a file or a directory of images, and otherwise its data files."""
    path = Path(path)
    if not path.is_dir():
        return [path]
    files = sorted(filter(_is_data_file, path.iterdir()))
    subdirectories = [child for child in path.iterdir() if child.is_dir() and _is_visible(child)]
    image_directory_count = sum(any(iter_image_files(child)) for child in subdirectories)
    if image_directory_count > 1 or (not files and any(iter_image_files(path))):
        return [path]
    if not files:
        raise InputError(f"{path} holds no data files or images. Use {SUPPORTED_FORMATS}.")
    return files


def get_dataset_name(path: Path) -> str:
    path = Path(path)
    if path.is_dir():
        return path.resolve().name
    path = strip_compression_suffix(path)
    return path.stem if path.suffix.lower() in DATA_SUFFIXES else path.name


def iter_image_files(directory: Path) -> Iterator[Path]:
    for path in filter(_is_visible, directory.iterdir()):
        if path.is_dir():
            if not directory.resolve().is_relative_to(path.resolve()):  # a symlink cycle
                yield from iter_image_files(path)
        elif re.search(IMAGE_NAME_PATTERN, path.name):
            yield path


def _is_visible(path: Path) -> bool:
    return not path.name.startswith(_HIDDEN_PREFIXES)


def _is_data_file(path: Path) -> bool:
    has_data_suffix = get_content_suffix(path) in (*DATA_SUFFIXES, "")  # LIBSVM often has none.
    is_documentation = _DOCUMENTATION_NAME.fullmatch(path.name)
    return has_data_suffix and not is_documentation and _is_visible(path) and path.is_file()
