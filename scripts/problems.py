"""The partly labeled problems that the benchmarks solve."""

import gzip
import os
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from sklearn import datasets
from sklearn.base import clone
from sklearn.preprocessing import normalize

from ssl_bench.config.instantiate import instantiate_config
from ssl_bench.config.loader import ConfigLoader
from ssl_bench.data.corruptions import LabelNoise
from ssl_bench.data.dataset import Dataset
from ssl_bench.data.split import LabelBudget
from ssl_bench.experiment.protocols import Holdout
from ssl_bench.utils.arrays import Array, Matrix

HOLDOUT_DATASETS = ("jaffe", "usps", "msra50", "yaleb", "cmu_pie", "palm")
TRANSDUCTIVE_DATASETS = ("caltech7", "pendigits", "optdigits", "reuters", "webkb4")
DEFAULT_LABEL_BUDGET = LabelBudget(0.1)
# The default is the installation directory of Debian's dataset-fashion-mnist.
FASHION_MNIST_DIRECTORY = Path(os.environ.get("FASHION_MNIST", "/usr/share/datasets/fashion-mnist"))


class Problem(NamedTuple):
    X: Matrix
    y: Array
    y_true: Array

    def compute_accuracy(self, labels: Array) -> float:
        return float((labels == self.y_true)[self.y < 0].mean())

    def fit_transduce(self, estimator: Any) -> Array:
        return estimator.fit(self.X, self.y).transduction_

    def add_label_noise(self, fraction: float) -> Problem:
        """Return a copy with ``fraction`` of the labels changed to another class."""
        dataset = Dataset("", self.X, self.y_true, tuple(np.unique(self.y_true)))
        return self._replace(
            y=LabelNoise(fraction).corrupt_labels(self.y, dataset, np.random.default_rng(0))
        )


def make_problem(
    X: Matrix,
    y_true: Array,
    label_budget: LabelBudget = DEFAULT_LABEL_BUDGET,
    repeat: int = 0,
    train_fraction: float = 1,
) -> Problem:
    split = Holdout(train_fraction, [0.1], None, 1, True).make_split(
        y_true, label_budget, 0, repeat
    )
    y_true = y_true[split.train]
    return Problem(X[split.train], np.where(split.is_labeled, y_true, -1), y_true)


def make_paper_problem(
    name: str, label_budget: LabelBudget = DEFAULT_LABEL_BUDGET, repeat: int = 0
) -> Problem:
    """Return the training rows of `ssl-bench run`'s split under the paper's protocol."""
    return make_problem(
        *load_dataset(name), label_budget, repeat, 2 / 3 if name in HOLDOUT_DATASETS else 1
    )


@cache
def load_dataset(name: str) -> tuple[Matrix, Array]:
    """Return X and y of a preprocessed catalog dataset, Fashion-MNIST or a scikit-learn table."""
    if name == "fashion_mnist":
        images = _read_idx("images-idx3", 16).reshape(-1, 784).astype(np.float32)
        return normalize(images, copy=False), _read_idx("labels-idx1", 8).astype(np.intp)
    if name in ("wine", "breast_cancer", "iris"):
        return getattr(datasets, f"load_{name}")(return_X_y=True)
    config = (loader := ConfigLoader()).load("dataset", name)
    dataset = instantiate_config(config)
    X = dataset.X if dataset.encoder is None else clone(dataset.encoder).fit_transform(dataset.X)
    preprocessor = instantiate_config(loader.load("preprocess", config["preprocess"]))
    return preprocessor.fit_transform(X), dataset.y


def _read_idx(kind: str, header_bytes: int) -> Array:
    files = (FASHION_MNIST_DIRECTORY / f"{part}-{kind}-ubyte.gz" for part in ("train", "t10k"))
    return np.hstack(
        [np.frombuffer(gzip.decompress(f.read_bytes()), "u1", -1, header_bytes) for f in files]
    )


def make_synthetic_problem(
    n_rows: int, n_features: int, n_classes: int, is_sparse: bool = False
) -> Problem:
    """Return overlapping Gaussians near a 12-dimensional subspace, or sparse word counts."""
    rng, y_true = np.random.default_rng(0), np.arange(n_rows) % n_classes
    if is_sparse:
        words = rng.zipf(1.2, (n_rows, 60)) + (np.arange(60) < 12) * (100 + 37 * y_true[:, None])
        coordinates = (
            np.repeat(np.arange(n_rows, dtype=np.int32), 60),
            np.int32(words.ravel() % n_features),
        )
        counts = sparse.csr_array((np.ones(words.size), coordinates), shape=(n_rows, n_features))
        return make_problem(normalize(counts.log1p()), y_true)
    latent = rng.normal(size=(n_classes, 12))[y_true] + 0.7 * rng.normal(size=(n_rows, 12))
    X = latent @ rng.normal(size=(12, n_features))
    for block in np.array_split(X, 100):
        block += rng.normal(size=block.shape)
    return make_problem(X, y_true)


def make_manifold_problem(n_rows: int) -> Problem:
    """Return shuffled rows near an 8-dimensional manifold in 32 dimensions, with 1% labels."""
    rng = np.random.default_rng(0)
    embedding, classifier = rng.normal(size=(8, 32)), rng.normal(size=(8, 5))
    latent = rng.normal(size=(n_rows, 8))
    X = np.sin(latent @ embedding / 4) + 0.01 * rng.normal(size=(n_rows, 32))
    return make_problem(X, (latent @ classifier).argmax(axis=1), LabelBudget(0.01))
