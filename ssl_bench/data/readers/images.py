"""Read a directory of images that has a subdirectory for each class."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from ssl_bench.data.catalog import ImageLayout
from ssl_bench.data.readers.file_io import check_cell_count
from ssl_bench.data.readers.sources import iter_image_files
from ssl_bench.data.tables.roles import TEST_NAMES, TRAIN_NAMES
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.validation import InputError, wrap_read_errors

_MAX_GRAY_SIDE, _MAX_COLOR_SIDE = 64, 32  # pixels; at most 4,096 features
_UNLABELED_NAME = re.compile(r"(?i)[\W_]*(?:unlabell?ed|unsorted|to[ _-]?(?:do|sort|label))[\W_]*")


def list_images(directory: Path) -> tuple[list[Path], list[str]]:
    """Return the image files and their classes: a subdirectory's name, or "" if unlabeled."""
    paths = sorted(iter_image_files(directory))
    if not paths:
        raise InputError(f"{directory} holds no images.")
    class_depth = int(find_test_images(directory, paths) is not None)
    parents = [path.relative_to(directory).parts[class_depth:-1] for path in paths]
    return paths, [p[0] if p and not _UNLABELED_NAME.fullmatch(p[0]) else "" for p in parents]


def find_test_images(directory: Path, paths: Sequence[Path]) -> Array | None:
    """Return a mask of the test images, if the class directories are inside train and test."""
    components = [path.relative_to(directory).parts for path in paths]
    roots = [parts[0].lower() for parts in components]
    is_split = all(
        root in (*TRAIN_NAMES, *TEST_NAMES) or _UNLABELED_NAME.fullmatch(root) for root in roots
    )
    is_nested = any(len(parts) > 2 for parts in components)
    return np.isin(roots, TEST_NAMES) if is_nested and is_split else None


def read_images(paths: Sequence[Path]) -> tuple[Array, ImageLayout]:
    """Resize the images to one square size, and return a row of pixels in [0, 1] for each."""
    images = [_read_thumbnail(path) for path in paths]
    has_color = any(image.mode == "RGB" for image in images)
    median_side = int(np.median([min(image.size) for image in images]))
    side = min(median_side, _MAX_COLOR_SIDE if has_color else _MAX_GRAY_SIDE)
    layout = ImageLayout(side, "row", channels=3 if has_color else 1)
    check_cell_count(paths[0].parent, len(paths) * side * side * layout.channels)
    X = np.empty((len(paths), side * side, layout.channels))
    for row, image in zip(X, images, strict=True):
        row[:] = np.asarray(image.resize((side, side))).reshape(side * side, -1)
    return np.clip(X, 0, 255, out=X).reshape(len(paths), -1) / 255, layout


def _read_thumbnail(path: Path) -> Image.Image:
    """Apply the EXIF rotation, composite on white, and use one channel if the image is gray."""
    with wrap_read_errors(path, "an image"), Image.open(path) as file:
        file.draft(None, (2 * _MAX_GRAY_SIDE, 2 * _MAX_GRAY_SIDE))
        image = ImageOps.exif_transpose(file)
        size = (min(image.width, _MAX_GRAY_SIDE), min(image.height, _MAX_GRAY_SIDE))
        if image.mode.startswith(("I", "F")):  # 16-bit integers, or floats in [0, 1]
            scale = 255 if image.mode == "F" else 1 / 257
            return Image.fromarray(np.asarray(image, np.float32) * scale).resize(size)
        if image.has_transparency_data:
            background = Image.new("RGBA", image.size, "white")
            image = Image.alpha_composite(background, image.convert("RGBA"))
        image = image.convert("L" if image.mode in ("1", "L") else "RGB").resize(size)
    is_gray = image.mode == "RGB" and np.ptp(np.asarray(image), axis=2).max() <= 2
    return image.convert("L") if is_gray else image
