"""Exporting a run's splits as a table.

A run directory may come from anyone, so nothing here executes code that it names: only the
built-in targets in ``_SAFE_TARGETS`` are called, and their arguments stay plain YAML values.
"""

import logging
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import numpy as np
import pandas as pd

import ssl_bench
from ssl_bench.config.config_files import DESCRIPTIVE_KEYS
from ssl_bench.config.schema import Job
from ssl_bench.config.targets import TARGETS
from ssl_bench.data.dataset import Dataset
from ssl_bench.data.split import LabelBudget, Role, Split
from ssl_bench.experiment.record.run_record import Cell, RunRecord
from ssl_bench.experiment.split_sets import make_split_sets
from ssl_bench.utils.validation import InputError, wrap_errors

log = logging.getLogger(__name__)

_SAFE_TARGETS = {
    "dataset": ("catalog", "file", "outliers"),
    "protocol": ("holdout", "kfold", "official", "splits_file"),
    "corruption": ("no_corruption", "copies", "imbalance", "label_noise", "occlusion", "open_set"),
}
_ROLE_NAMES = np.array(
    ["unlabeled" if role == Role.UNSCORED else role.name.lower() for role in Role], dtype=object
)


def iter_split_tables(record: RunRecord) -> Iterator[pd.DataFrame]:
    """Yield a table of each row's role for each split. Rows count from 1, as in MATLAB and R."""
    with wrap_errors("Cannot read the run's splits"):
        splits_by_cell = _load_splits(record)
    for cell, splits in splits_by_cell:
        for repeat, split in enumerate(splits):
            rows = np.append(np.setdiff1d(split.train, split.test, assume_unique=True), split.test)
            keys = {"dataset": cell.dataset, "labeled": cell.labeled, "repeat": repeat}
            yield pd.DataFrame(keys | {"row": rows + 1, "role": _ROLE_NAMES[split.roles[rows]]})


def _load_splits(record: RunRecord) -> list[tuple[Cell, list[Split]]]:
    """Return the stored splits of each dataset and label budget, or regenerate absent ones."""
    cells = {(cell.dataset, cell.labeled): cell for cell in record.cells}.values()
    first_cells = {cell.dataset: cell for cell in reversed(cells)}

    @cache
    def load_verified_dataset(name: str) -> Dataset:
        dataset: Dataset = _build_safe_component(first_cells[name].job, "dataset")
        _verify_dataset(record, first_cells[name], dataset)
        return dataset

    @cache
    def regenerate_splits(name: str) -> dict[LabelBudget, list[Split]]:
        job = first_cells[name].job
        protocol, corruption = (_build_safe_component(job, g) for g in ("protocol", "corruption"))
        dataset, names = load_verified_dataset(name), [name, job.overrides["dataset"]]
        split_sets = make_split_sets(dataset, names, protocol, corruption, job.overrides["seed"])
        return {split_set.budget: split_set.splits for split_set in split_sets}

    result = []
    for cell in cells:
        if splits := record.get_splits(cell):
            config = cell.job.configs["dataset"]
            if config["_target_"] == "file" and Path(str(config.get("path"))).exists():
                load_verified_dataset(cell.dataset)  # row numbers would mislead after an edit
        elif not (splits := regenerate_splits(cell.dataset).get(cell.level, [])):
            raise InputError(f"The run's protocol has no splits at labeled={cell.labeled}.")
        result.append((cell, splits))
    return result


def _build_safe_component(job: Job, group: str) -> Any:
    if (target := job.get_target(group)) not in _SAFE_TARGETS[group]:
        raise InputError(
            f"This run does not store its splits, and regenerating them would execute its {group} "
            f"`_target_: {target}`. If you trust that code, repeat the run with `ssl-bench run "
            "--config-dir DIR --out NEW_DIR`, then export the splits of NEW_DIR."
        )
    arguments = {k: v for k, v in job.configs[group].items() if k not in DESCRIPTIVE_KEYS}
    with wrap_errors(f"The run's {group} config is not valid"):
        return resolve_name(TARGETS[target])(**arguments)


def _verify_dataset(record: RunRecord, cell: Cell, dataset: Dataset) -> None:
    """Raise InputError unless ``dataset`` has the rows that the run used."""
    name = cell.job.overrides["dataset"]
    recorded = record.provenance.data[name]
    # The earliest runs hashed neither the graph nor the official splits.
    variants = (dataset, replace(dataset, graph=None, official=()))
    if any(variant.fingerprint == recorded.content_xxh3 for variant in variants):
        return
    # Another version may read other features or edges from an unchanged file.
    version = record.provenance.packages.get("ssl-bench")
    if predictions := record.get_predictions(cell, cell.headline):
        is_plausible = np.array_equal(predictions.y_true, dataset.y)
    else:
        has_same_size = (len(dataset.y), len(dataset.classes)) == (
            recorded.shape[0],
            recorded.classes,
        )
        is_plausible = has_same_size and dataset.X.shape[1] != recorded.shape[1]
    if version == ssl_bench.__version__ or not is_plausible:
        raise InputError(f"The data of {name} have changed since this run.")
    log.warning(
        "The hash of %s differs from the one that ssl-bench %s recorded, which may have read "
        "other features. These are the run's splits unless its rows have been edited.",
        name,
        version,
    )
