"""The catalog's datasets load to the arrays that the recorded results used."""

import numpy as np
import pytest
from scipy.io import arff
from scipy.sparse.csgraph import connected_components

from ssl_bench.config.config_files import read_descriptions
from ssl_bench.data.catalog import list_suites, load_catalog
from ssl_bench.data.download import fetch_files

FINGERPRINTS = {
    "digits": "f1e7b8d1b4c82222af1f26f6fa5b043e",
    "jaffe": "c951a32d8ed2f5909d1335b0ef6efba4",
    "usps": "2aa8797efc046d398d4ae3dae68a7980",
    "msra50": "4c44f43c2f2f544bc9c4d92904235923",
    "yaleb": "f6e1aca73ef0e505b27bcc5295f1870d",
    "cmu_pie": "328f8a2b9250f49676836305073f88d0",
    "palm": "e23a54de17026e73542dbfd0bde3d274",
    "caltech7": "c2ead6198df81ab334fa2a807c4af5f7",
    "caltech7_1474": "8815d6cf63fd06a01d4b4202b4297df1",
    "pendigits": "d189067ee60823f2fe962f7a242bc8d3",
    "optdigits": "ea53472ace19c3c61da2cdc72b8f3929",
    "reuters": "9d7e4c71bffbe61b93b6bdc18cd0ab01",
    "reuters_600": "6312eadc2b666922301d4b5619a74c1d",
    "webkb4": "b706a6f9170815001bdaa609a1b32e27",
}


@pytest.mark.parametrize("name", FINGERPRINTS)
def test_dataset_fingerprint_is_unchanged(real_dataset, name):
    data, entry = real_dataset(name), load_catalog()[name]
    assert data.X.shape == (entry.samples, entry.features or data.X.shape[1])
    assert len(data.classes) == entry.classes
    assert data.fingerprint == FINGERPRINTS[name]


def test_suites_and_defaults():
    sizes = {name: len(members) for name, members in list_suites().items()}
    assert sizes == {
        "papers": 11,
        "ssl_book": 7,
        "uci": 20,
        "citation": 2,
        "planetoid": 3,
        "heterophilous": 2,
    }
    assert {entry.preprocess for entry in load_catalog().values()} <= set(
        read_descriptions("preprocess")
    )


@pytest.mark.parametrize("name", list_suites()["ssl_book"])
def test_the_books_sets_have_twelve_splits_at_each_size(real_dataset, name):
    data, entry = real_dataset(name), load_catalog()[name]
    assert (*data.X.shape, len(data.classes)) == (entry.samples, entry.features, entry.classes)
    assert [len(set(split.labeled)) for split in data.official] == [10] * 12 + [100] * 12
    # Every class has a label in each split, which an off-by-one index would break.
    assert all(len(set(data.y[split.labeled])) == entry.classes for split in data.official)
    assert data.y.min() == 0


@pytest.mark.parametrize("name", list_suites()["uci"])
def test_uci_tables_are_read_as_scipy_reads_them(real_dataset, name):
    data, entry = real_dataset(name), load_catalog()[name]
    rows, header = arff.loadarff(fetch_files(entry)[0])
    *attributes, labels = header.names()
    assert (len(data.y), len(data.classes)) == (entry.samples, entry.classes)
    assert np.array(data.classes)[data.y].tolist() == [t.decode().strip("'") for t in rows[labels]]
    for attribute in attributes:
        values, column = rows[attribute], data.X.get(attribute.strip("'"))
        if column is None:
            assert len(np.unique(values)) == 1 or attribute == "Instance_name"
        elif values.dtype.kind == "f":
            np.testing.assert_array_equal(column, values)
        else:
            pairs = set(zip(column.cat.codes, values, strict=True))
            assert len(pairs) == len(set(values)) == len(set(column.cat.codes))
    assert "Instance_name" not in data.X


@pytest.mark.parametrize(("name", "edges"), [("cora", 5069), ("citeseer", 3668)])
def test_citation_graphs(real_dataset, name, edges):
    data, entry = real_dataset(name), load_catalog()[name]
    assert (*data.X.shape, len(data.classes)) == (entry.samples, entry.features, entry.classes)
    assert data.graph.sum() == data.graph.nnz == 2 * edges
    assert (data.graph != data.graph.T).nnz == data.graph.diagonal().sum() == 0
    assert connected_components(data.graph)[0] == 1
    rows, columns = data.graph.nonzero()
    assert np.mean(data.y[rows] == data.y[columns]) > 0.7


def test_banking77_keeps_its_test_part(real_dataset):
    data = real_dataset("banking77")
    [split] = data.official
    assert (len(split.train), len(split.test), len(data.classes)) == (10_003, 3_080, 77)
    assert data.encoder.column_types == {"text": "text"}


@pytest.mark.parametrize(
    ("name", "n_edges", "min_homophily"),
    [
        ("planetoid_cora", 5278, 0.75),
        ("planetoid_citeseer", 4552, 0.65),
        ("planetoid_pubmed", 44324, 0.7),
    ],
)
def test_planetoid_graphs_have_the_public_split(real_dataset, name, n_edges, min_homophily):
    dataset, entry = real_dataset(name), load_catalog()[name]
    assert (*dataset.X.shape, len(dataset.classes)) == (
        entry.samples,
        entry.features,
        entry.classes,
    )
    assert dataset.graph.sum() == dataset.graph.nnz == 2 * n_edges
    [split] = dataset.official
    assert np.bincount(dataset.y[split.labeled]).tolist() == [20] * entry.classes
    assert (len(split.validation), len(split.test)) == (500, 1000)
    endpoint_labels = dataset.y[np.array(dataset.graph.nonzero())]
    left, right = endpoint_labels[:, endpoint_labels.min(axis=0) >= 0]
    assert np.mean(left == right) > min_homophily


@pytest.mark.parametrize(("name", "n_edges"), [("minesweeper", 39_402), ("tolokers", 519_000)])
def test_heterophilous_graphs_have_ten_splits(real_dataset, name, n_edges):
    dataset, entry = real_dataset(name), load_catalog()[name]
    assert (*dataset.X.shape, len(dataset.classes)) == (
        entry.samples,
        entry.features,
        entry.classes,
    )
    assert dataset.graph.nnz == 2 * n_edges
    assert len({split.test.tobytes() for split in dataset.official}) == 10
    for split in dataset.official:
        sizes = np.array([len(split.labeled), len(split.validation), len(split.test)])
        np.testing.assert_allclose(sizes / entry.samples, [0.5, 0.25, 0.25], atol=1e-3)
