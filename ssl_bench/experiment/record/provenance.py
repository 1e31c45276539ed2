"""What a run records about the software, the machine and the data."""

import os
import platform
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any, Self

from threadpoolctl import threadpool_info

import ssl_bench
from ssl_bench.data.catalog import load_catalog
from ssl_bench.data.dataset import Dataset
from ssl_bench.utils.validation import format_name_list

LOCK_FILE = "requirements-lock.txt"
_NUMERICAL_PACKAGES = ("numpy", "scipy", "scikit-learn", "numba", "pandas", "joblib")
_HARDWARE_KEYS = ("processor", "blas")  # those of `machine` that can change rounding


@dataclass(frozen=True)
class DataProvenance:
    shape: list[int]
    classes: int  # their number
    content_xxh3: str  # Dataset.fingerprint
    sha256: dict[str, str]  # of each downloaded file
    class_names: list[str] = field(default_factory=list)  # empty in formats 1 and 2

    @classmethod
    def from_dataset(cls, name: str, dataset: Dataset) -> Self:
        entry = load_catalog().get(name)
        hashes = {file.name: file.sha256 for file in entry.files} if entry else {}
        classes = list(dataset.classes)
        return cls(list(dataset.X.shape), len(classes), dataset.fingerprint, hashes, classes)


@dataclass(frozen=True)
class Provenance:
    started: str  # ISO 8601
    packages: dict[str, str]  # the versions of Python, ssl-bench and the numerical libraries
    machine: dict[str, Any]
    data: dict[str, DataProvenance]  # by dataset name
    installed: dict[str, str] = field(default_factory=dict)  # the version of every package

    @classmethod
    def capture(cls, datasets: dict[str, Dataset], workers: str) -> Self:
        """Describe this process. ``workers`` says where the trials run."""
        blas = [info for info in threadpool_info() if info["user_api"] == "blas"]
        packages = {"python": platform.python_version(), "ssl-bench": ssl_bench.__version__}
        return cls(
            started=datetime.now(UTC).isoformat(timespec="seconds"),
            packages=packages | {name: version(name) for name in _NUMERICAL_PACKAGES},
            machine={
                "system": platform.platform(),
                "processor": platform.machine(),
                "cores": os.cpu_count(),
                "blas": sorted({f"{b['internal_api']} {b.get('architecture', '')}" for b in blas}),
                "workers": workers,
            },
            data={name: DataProvenance.from_dataset(name, d) for name, d in datasets.items()},
            installed=_list_installed_packages(),
        )

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        data = {name: DataProvenance(**values) for name, values in fields["data"].items()}
        installed = fields.get("installed", {})
        return cls(fields["started"], fields["packages"], fields["machine"], data, installed)

    def format_lock_file(self) -> str:
        """Return ``installed`` as a pip constraints file."""
        python, release = (self.packages.get(name) for name in ("python", "ssl-bench"))
        header = (
            f"# The environment of this run: ssl-bench {release} on Python {python}.\n"
            f"# To get the same versions, add `-c {LOCK_FILE}` to pip install.\n"
        )
        return header + "".join(f"{name}=={pin}\n" for name, pin in self.installed.items())

    def iter_differences(self, current: Provenance) -> Iterator[str]:
        """Yield a sentence for each way in which ``current`` differs from this recorded one."""
        for name, data in self.data.items():
            if name in current.data and current.data[name].content_xxh3 != data.content_xxh3:
                yield f"The data of {name} differ from the recorded ones."
        if changes := _list_changes(self.packages, current.packages):
            yield f"Versions differ: {', '.join(changes)}."
        others = {name: pin for name, pin in self.installed.items() if name not in self.packages}
        if changes := _list_changes(others, current.installed):
            yield f"Other packages differ from {LOCK_FILE}: {format_name_list(changes, 4)}."
        hardware = {key: value for key, value in self.machine.items() if key in _HARDWARE_KEYS}
        if changes := _list_changes(hardware, current.machine):
            yield f"The machine differs: {', '.join(changes)}."


def _list_changes(recorded: dict[str, Any], current: dict[str, Any]) -> list[str]:
    return [
        f"{key} {current[key]} (recorded: {value})"
        for key, value in recorded.items()
        if current.get(key, value) != value
    ]


def _list_installed_packages() -> dict[str, str]:
    """Read the names of the NAME-VERSION.dist-info directories, which needs no parsing of files."""
    paths = (path for entry in reversed(sys.path) for path in Path(entry).glob("*-*.dist-info"))
    pairs = (path.stem.split("-")[:2] for path in paths)
    versions = {name.lower().replace("_", "-"): pin for name, pin in pairs}
    return {name: versions[name] for name in sorted(versions) if name != "ssl-bench"}
