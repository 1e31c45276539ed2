"""Loaders of the catalog's datasets, and the generator of the synthetic one."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
import pyarrow as pa
from scipy import sparse

from ssl_bench.data.catalog import find_entry
from ssl_bench.data.dataset import Dataset, OfficialSplit
from ssl_bench.data.download import fetch_files
from ssl_bench.data.readers.file_io import get_opener
from ssl_bench.data.readers.load import (
    build_matrix_dataset,
    build_table_dataset,
    load_array_dataset,
    read_table,
)
from ssl_bench.utils.arrays import UNLABELED


def load_dataset(name: str) -> Dataset:
    """Load the catalog's dataset ``name``, and download its files if they are absent."""
    entry = find_entry(name)
    options = dict(entry.read)
    dataset = _LOADERS[options.pop("format")](fetch_files(entry), **options)
    X = dataset.X
    if entry.value_range:
        low, high = entry.value_range
        X = (X - low) / (high - low)
    return replace(dataset, name=name, X=X, image=entry.image, notes=())


def make_outliers(seed: int = 0) -> Dataset:
    """Generate the capped paper's Fig. 2: two Gaussian classes and two groups of ten outliers.

    The paper gives one mean per group, which is used for the first coordinate; the second has
    mean 0. Outliers have no class, so they are in the fit and are never scored.
    """
    sizes = [60, 60, 10, 10]
    X = np.random.default_rng(seed).normal(scale=4, size=(sum(sizes), 2))
    X[:, 0] += np.repeat([-15, 15, 0, 30], sizes)
    y = np.repeat([0, 1, UNLABELED, UNLABELED], sizes)
    return Dataset("outliers", X, y, ("left", "right"))


def _load_digits(paths: list[Path]) -> Dataset:
    from sklearn.datasets import load_digits

    X, labels = load_digits(return_X_y=True)
    return build_matrix_dataset(Path("digits"), np.ascontiguousarray(X), [labels])


def _load_numeric_text(paths: list[Path], target: int, delimiter: str | None = None) -> Dataset:
    """Concatenate files of numbers without a header. ``target`` is a zero-based column index."""
    parts = []
    for path in paths:
        with get_opener(path)(path, "rt") as file:
            parts.append(np.loadtxt(file, delimiter=delimiter))
    rows = np.vstack(parts)
    return build_matrix_dataset(paths[0], np.delete(rows, target, axis=1), [rows[:, target]])


def _load_table(paths: list[Path], target: str | None = None) -> Dataset:
    """Load one table, or a training table and a test table."""
    parts = [read_table(path, target) for path in paths]
    column_chunks = zip(*(part.columns for part in parts), strict=True)
    columns = [pa.concat_arrays(chunks) for chunks in column_chunks]
    lines = np.concatenate([part.lines for part in parts])
    dataset = build_table_dataset(replace(parts[0], columns=columns, lines=lines), target)
    if len(parts) == 1:
        return dataset
    is_test = np.arange(len(lines)) >= len(parts[0].lines)
    return replace(dataset, official=(OfficialSplit.from_test_mask(is_test),))


def _load_documents(paths: list[Path], classes: list[str] | None = None) -> Dataset:
    """Count the words of the documents in ``classes``. A line holds a class, a tab and words."""
    from sklearn.feature_extraction.text import CountVectorizer

    lines = [line for path in paths for line in path.read_text("utf-8").splitlines()]
    fields = (line.partition("\t") for line in lines)
    documents = [(label, text) for label, _, text in fields if classes is None or label in classes]
    counts = CountVectorizer(analyzer=str.split).fit_transform(text for _, text in documents)
    X = sparse.csr_array(counts).astype(np.float64)
    return build_matrix_dataset(paths[0], X, [np.array([label for label, _ in documents])])


def _load_book_benchmark(paths: list[Path]) -> Dataset:
    """Load a benchmark of Chapelle, Schölkopf and Zien: the data, then files of labeled rows."""
    from ssl_bench.data.readers.array_files import read_variables

    dataset = load_array_dataset(paths[:1], "y", "X")
    rows = np.arange(len(dataset.y))
    labeled_sets = [numbers for path in paths[1:] for numbers in read_variables(path)["idxLabs"]]
    splits = [OfficialSplit(rows, rows[:0], np.sort(row).astype(int) - 1) for row in labeled_sets]
    return replace(dataset, official=tuple(splits))


def _load_citation_graph(paths: list[Path]) -> Dataset:
    """Load the largest connected component, with unit weights, as Shchur et al. 2018 do."""
    from scipy.sparse.csgraph import connected_components

    dataset = load_array_dataset(paths, "labels", "attr")
    assert dataset.graph is not None
    components = connected_components(dataset.graph, directed=False)[1]
    rows = np.flatnonzero(components == np.bincount(components).argmax())
    graph = (dataset.graph[rows][:, rows] > 0).astype(np.float64)
    return replace(dataset, X=dataset.select_rows(rows), y=dataset.y[rows], graph=graph)


def _load_planetoid(paths: list[Path]) -> Dataset:
    """Load text files of edges, labels, training, validation and test nodes, and any features.

    Nodes count from 0, and only the nodes of the split have labels. A line of the features is
    a node and its ``column:value`` pairs, which is LIBSVM's format with the node as the label.
    """
    from sklearn.datasets import load_svmlight_file

    from ssl_bench.data.readers.array_graphs import build_graph

    edges, labels, labeled, validation, test = (np.loadtxt(path, np.intp) for path in paths[:5])
    n_nodes = int(edges[:, :2].max()) + 1
    X = np.empty((n_nodes, 0))
    for path in paths[5:]:
        features, nodes = load_svmlight_file(path, zero_based=True)
        entries = sparse.coo_array(features)
        rows = nodes.astype(np.int32)[entries.row]
        X = sparse.csr_array((entries.data, (rows, entries.col)), (n_nodes, entries.shape[1]))
    y = np.full(n_nodes, UNLABELED)
    y[labels[:, 0]] = labels[:, 1]
    train = np.setdiff1d(np.arange(n_nodes), test)
    return Dataset(
        paths[0].stem,
        X,
        y,
        classes=tuple(map(str, range(y.max() + 1))),
        graph=build_graph(edges[:, :2].T, edges[:, 2].astype(np.float64), n_nodes),
        official=(OfficialSplit(train, np.sort(test), np.sort(labeled), np.sort(validation)),),
    )


_LOADERS: dict[str, Callable[..., Dataset]] = {
    "digits": _load_digits,
    "mat": load_array_dataset,
    "numbers": _load_numeric_text,
    "table": _load_table,
    "documents": _load_documents,
    "book": _load_book_benchmark,
    "citations": _load_citation_graph,
    "planetoid": _load_planetoid,
}
