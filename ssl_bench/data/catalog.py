"""The dataset catalog. It imports no numerical library, so that `ssl-bench list` is fast."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from ssl_bench.utils.validation import make_unknown_choice_error


@dataclass(frozen=True)
class RemoteFile:
    name: str
    url: str
    sha256: str


@dataclass(frozen=True)
class ImageLayout:
    """Each row is a square image, flattened in ``"row"``-major or ``"column"``-major order."""

    side: int
    order: str
    channels: int = 1  # 3 for RGB

    def reshape_to_images(self, rows: Any) -> Any:
        """Return a view of ``rows`` with shape (n, side, side), or (n, side, side, 3) for RGB."""
        images = rows.reshape(-1, self.side, self.side, *[self.channels] * (self.channels > 1))
        return images.swapaxes(1, 2) if self.order == "column" else images


@dataclass(frozen=True)
class CatalogEntry:
    name: str
    title: str
    samples: int
    features: int | None  # None for texts, where it depends on the vocabulary
    classes: int
    credit: str
    terms: str
    preprocess: str  # the default, from configs/preprocess
    read: dict[str, Any]  # the `format` of a loader in loaders.py, and its arguments
    files: tuple[RemoteFile, ...]
    suite: str | None = None
    difference: str | None = None  # from the version that its paper used
    image: ImageLayout | None = None
    value_range: list[float] | None = None  # mapped to [0, 1] on loading


@cache
def load_catalog() -> dict[str, CatalogEntry]:
    text = files("ssl_bench.catalog").joinpath("catalog.yaml").read_text(encoding="utf-8")
    entries = {}
    for name, fields in yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)).items():
        fields["files"] = tuple(RemoteFile(**file) for file in fields["files"])
        if "image" in fields:
            fields["image"] = ImageLayout(**fields["image"])
        entries[name] = CatalogEntry(name=name, **fields)
    return entries


def list_suites() -> dict[str, list[str]]:
    """Return the names of each suite's datasets."""
    members: dict[str, list[str]] = {}
    for entry in load_catalog().values():
        if entry.suite:
            members.setdefault(entry.suite, []).append(entry.name)
    return members


def find_entry(name: str) -> CatalogEntry:
    if name not in load_catalog():
        raise make_unknown_choice_error("dataset", name, [*list_suites(), *load_catalog()])
    return load_catalog()[name]
