"""Preparing what a trial's fit receives: features, visible labels, graph and groups."""

import random
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from sklearn.base import clone

from ssl_bench.data.corruptions import Corruption
from ssl_bench.data.dataset import Dataset
from ssl_bench.data.split import Role, Split
from ssl_bench.experiment.split_sets import RandomStream
from ssl_bench.experiment.trial.built_job import BuiltJob
from ssl_bench.experiment.tuning import FitInputs
from ssl_bench.utils.arrays import UNLABELED, Array, Matrix
from ssl_bench.utils.memoization import memoize_recent


class TrialData(NamedTuple):
    inputs: FitInputs
    X_held_out: Matrix  # the test rows that are not in the fit
    classes: Array  # the dataset's index of each class of ``inputs.y``
    y_true: Array  # the dataset's class of each row of ``inputs.X``; no fit receives it
    encoding: str  # what the dataset's encoder did


@dataclass(frozen=True)
class _Preprocessing:
    corruption: Corruption
    transformer: Any
    fingerprint: str  # stands for both in the memoization key


def prepare_trial_data(
    dataset: Dataset, job: BuiltJob, split: Split, repeat: int, preparation_key: str
) -> TrialData:
    """Jobs with the same ``preparation_key`` share their preprocessed features."""
    rows = job.corruption.repeat_rows(split.train)
    y_true, roles = dataset.y[rows], split.roles[rows]

    def reveal_labels(role: Role, stream: RandomStream) -> Array:
        labels = np.where(roles == role, y_true, UNLABELED)
        rng = stream.make_generator(job.seed, repeat)
        return job.corruption.corrupt_labels(labels, dataset, rng)

    y = reveal_labels(Role.LABELED, RandomStream.LABELS)
    classes, y_validation = np.unique(y[y != UNLABELED]), None
    if split.count_rows(Role.VALIDATION):
        y_validation = reveal_labels(Role.VALIDATION, RandomStream.VALIDATION_LABELS)
    # Unless features are corrupted, repeats with the same rows have the same features.
    X, X_held_out, encoding = _preprocess_features(
        dataset,
        _Preprocessing(job.corruption, job.transformer, preparation_key),
        rows,
        split.held_out,
        (job.seed, repeat if job.corruption.alters_features else 0),
    )
    inputs = FitInputs(
        X,
        _encode_labels(y, classes),
        graph=None if dataset.graph is None else dataset.graph[rows][:, rows],
        y_validation=None if y_validation is None else _encode_labels(y_validation, classes),
        groups=None if dataset.groups is None else dataset.groups[rows],
    )
    return TrialData(inputs, X_held_out, classes, y_true, encoding)


def _encode_labels(y: Array, classes: Array) -> Array:
    """Return indices into ``classes``, so that a method sees 0, 1, 2... Other labels become -1."""
    return np.where(np.isin(y, classes), np.searchsorted(classes, y), UNLABELED)


@memoize_recent(4)
def _preprocess_features(
    dataset: Dataset,
    preprocessing: _Preprocessing,
    train: Array,
    held_out: Array,
    seed: tuple[int, int],
) -> tuple[Matrix, Matrix, str]:
    """Fit the dataset's encoder and then the transformer, on the ``train`` rows only."""
    rng = RandomStream.FEATURES.make_generator(*seed)
    X = preprocessing.corruption.corrupt_features(dataset.select_rows(train), dataset, rng)
    X_held_out = dataset.select_rows(held_out)
    encoder, transformer = (
        clone(s, safe=False) for s in (dataset.encoder, preprocessing.transformer)
    )
    if not X.shape[1]:  # a graph without features
        return X, X_held_out, ""
    with seed_global_generators(seed[0]):
        for step in (encoder, transformer):
            if step is not None:
                X = step.fit_transform(X)
                X_held_out = step.transform(X_held_out) if len(held_out) else X_held_out
    return X, X_held_out, _describe_encoder(encoder)


def _describe_encoder(encoder: Any) -> str:
    # Beside embedded text columns, the table's encoder is part of a ColumnTransformer.
    encoder = getattr(encoder, "named_transformers_", {}).get("table", encoder)
    return ", ".join(encoder.describe_steps()) if hasattr(encoder, "describe_steps") else ""


@contextmanager
def seed_global_generators(seed: int) -> Iterator[None]:
    """Seed the global generators of Python, NumPy and PyTorch, and then restore their states."""
    with ExitStack() as restore:
        restore.callback(random.setstate, random.getstate())
        restore.callback(np.random.set_state, np.random.get_state())
        random.seed(seed)
        np.random.seed(seed)
        if torch := sys.modules.get("torch"):
            restore.callback(torch.set_rng_state, torch.get_rng_state())
            torch.manual_seed(seed)
        yield
