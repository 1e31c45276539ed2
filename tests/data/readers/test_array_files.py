"""MATLAB, npz and LIBSVM files in their common layouts."""

import sys

import numpy as np
import pytest
from scipy import sparse
from scipy.io import savemat
from sklearn.datasets import dump_svmlight_file

from ssl_bench.data.readers.load import load_file
from ssl_bench.utils.arrays import to_dense
from ssl_bench.utils.validation import InputError

X = np.random.default_rng(0).integers(1, 256, (12, 6)) * (np.arange(72).reshape(12, 6) % 5 < 2)
Y = np.repeat([0, 1, 2], 4)
ONE_HOT = np.eye(3)[Y]
TEXT_LABELS = np.array(["ant", "bee", "cicada"])[Y]


def make_cell_array(*values):
    array = np.empty(len(values), dtype=object)
    array[:] = [None] * len(values)
    for i, value in enumerate(values):
        array[i] = value
    return array


def save_v73(path, variables):
    """HDF5 as MATLAB lays it out: axes reversed, and sparse matrices as groups."""
    with pytest.importorskip("h5py").File(path, "w", userblock_size=512) as file:
        for name, value in variables.items():
            if sparse.issparse(value):
                item, columns = file.create_group(name), sparse.csc_array(value)
                item.update(data=columns.data, ir=columns.indices, jc=columns.indptr)
                item.attrs["MATLAB_sparse"] = value.shape[0]
            else:
                item = file.create_dataset(name, data=np.atleast_2d(value).T)
            item.attrs["MATLAB_class"] = np.bytes_("double")
    with path.open("r+b") as file:
        file.write(b"MATLAB 7.3 MAT-file".ljust(124) + b"\x00\x02IM")


SAVERS = {
    "v5.mat": savemat,
    "v73.mat": save_v73,
    "arrays.npz": lambda path, variables: np.savez(path, **variables),
}


@pytest.fixture
def load_variables(tmp_path):
    def save_and_load(variables, name="v5.mat", **choices):
        SAVERS[name](tmp_path / name, variables)
        return load_file(tmp_path / name, **choices)

    return save_and_load


def assert_matches_reference(data):
    assert data.X.dtype == np.float64
    np.testing.assert_array_equal(to_dense(data.X), X)
    np.testing.assert_array_equal(data.y, Y)


@pytest.mark.parametrize("name", SAVERS)
@pytest.mark.parametrize(
    "variables",
    [
        {"fea": X.astype(np.uint8), "gnd": Y[:, None].astype(np.uint8) + 1},
        {"X": X.T, "Y": ONE_HOT},
        {"X": X, "Y": 2 * ONE_HOT.T - 1},
        {"data": X, "labels": Y[None, :] * 5.0, "nClass": 3, "size": [2, 3]},
        {"pixels": X.T, "who": Y},
        {"X": X, "y": Y, "order": np.arange(12)},
    ],
)
def test_layouts(load_variables, name, variables):
    assert_matches_reference(load_variables(variables, name))


@pytest.mark.parametrize("name", ["v5.mat", "v73.mat"])
def test_sparse_stays_sparse(load_variables, name):
    data = load_variables({"X": sparse.csc_array(X.T * 1.0), "Y": sparse.csc_array(ONE_HOT)}, name)
    assert isinstance(data.X, sparse.csr_array)
    assert_matches_reference(data)


@pytest.mark.parametrize(
    "variables",
    [
        {"set": {"X": X, "y": Y}},
        {"X": make_cell_array(X[:, :2], X[:, 2:].T), "Y": Y},
        {"X": make_cell_array(*np.split(X.T, 3, axis=1)), "Y": make_cell_array(*np.split(Y, 3))},
        {"X": X, "Y": make_cell_array(*TEXT_LABELS)},
        {"X": X, "Y": TEXT_LABELS},
        {"images": X.T.reshape(2, 3, 12), "Y": Y},
    ],
)
def test_structs_cells_text_and_images(load_variables, variables):
    assert_matches_reference(load_variables(variables))


def test_minus_one_is_a_class_beside_plus_one_and_nan_is_unlabeled(load_variables):
    data = load_variables({"X": X, "y": [-1, 1, np.nan] * 4})
    assert (data.classes, data.y.tolist()) == (("-1", "1"), [0, 1, -1] * 4)
    assert load_variables({"X": X, "Y": ONE_HOT * (np.arange(12) > 0)[:, None]}).y[0] == -1


def test_ambiguous_selections_are_listed_and_can_be_chosen(load_variables):
    variables = {"X": X, "X2": X[:, :3], "y": Y}
    with pytest.raises(InputError, match=r"X2 \(12 x 3\).*--features X --target y; --features X2"):
        load_variables(variables)
    assert_matches_reference(load_variables(variables, features="x"))
    with pytest.raises(InputError, match=r"no variable 'z'\. Found: X \(12 x 6\)"):
        load_variables(variables, target="z")


def test_a_square_matrix_has_two_orientations(load_variables):
    square = np.hstack([X, X])
    with pytest.raises(InputError, match=r"--features X\.T"):
        load_variables({"X": square, "y": Y})
    np.testing.assert_array_equal(load_variables({"X": square, "y": Y}, features="X").X, square)
    np.testing.assert_array_equal(load_variables({"X": square, "y": Y}, features="X.T").X, square.T)


def test_missing_and_infinite_values(load_variables):
    incomplete = X.astype(float)
    incomplete[3, 1] = np.nan
    data = load_variables({"X": incomplete, "y": Y})
    assert data.encoder.fit_transform(data.X)[3, 1] == pytest.approx(np.nanmean(incomplete[:, 1]))
    incomplete[4, 2] = np.inf
    for matrix in (incomplete, sparse.csc_array(incomplete)):
        with pytest.raises(InputError, match="sample 5, feature 3: inf is infinite"):
            load_variables({"X": matrix, "y": Y})
    with pytest.raises(InputError, match="labels of matching length"):
        load_variables({"X": X, "y": Y[1:]})


@pytest.mark.parametrize("convert", [np.asarray, sparse.csc_array])
def test_only_features_in_different_units_are_standardized(load_variables, convert):
    def encode_matrix(matrix, **choices):
        data = load_variables({"X": convert(matrix * 1.0), "y": Y}, **choices)
        return to_dense(data.encoder.fit_transform(data.X))

    mixed = X * [1, 1, 1000, 1, 1, 1]
    np.testing.assert_array_equal(encode_matrix(X), X)
    np.testing.assert_allclose(
        encode_matrix(mixed), encode_matrix(X * [0.001, 1, 1, 1, 50, 1]), atol=1e-9
    )
    np.testing.assert_allclose(encode_matrix(mixed).std(axis=0), 1, atol=0.25)
    np.testing.assert_array_equal(encode_matrix(mixed, standardise=False), mixed)


def test_nothing_is_unpickled(load_variables, tmp_path):
    class Payload:
        def __reduce__(self):
            return (tmp_path / "unpickled").touch, ()

    with pytest.raises(InputError, match="pickled objects"):
        load_variables({"X": X, "y": make_cell_array(*[Payload()] * 12)}, "arrays.npz")
    assert not (tmp_path / "unpickled").exists()


@pytest.mark.parametrize("name", ["data.libsvm", "a1a", "data.txt"])
@pytest.mark.parametrize("line_end", ["\n", " \r\n", "\r"])
def test_libsvm(tmp_path, name, line_end):
    path = tmp_path / name
    dump_svmlight_file(X, Y, str(path), zero_based=False, comment="made for a test")
    path.write_bytes(path.read_text().replace("\n", line_end).encode("utf-8-sig"))
    assert_matches_reference(load_file(path))


@pytest.mark.parametrize("line", ["1 2:x", "cat 1:2", "1 3:1 2:1"])
def test_an_invalid_libsvm_line_is_reported(tmp_path, line):
    (tmp_path / "data").write_text(f"1 1:2\n\n-1 2:3\n{line}\n")
    with pytest.raises(InputError, match=f"line 4: '{line}'"):
        load_file(tmp_path / "data")


@pytest.mark.parametrize("name", ["v5.mat", "arrays.npz"])
@pytest.mark.parametrize(
    "names", ["X y Xtest ytest", "x_train y_train x_test y_test", "trainX trainY testX testY"]
)
@pytest.mark.parametrize("orient", [np.asarray, np.transpose])
def test_train_and_test_parts_are_both_read_and_kept_apart(load_variables, name, names, orient):
    variables = dict(zip(names.split(), [orient(X[:9]), Y[:9], orient(X[9:]), Y[9:]], strict=True))
    data = load_variables(variables, name)
    assert_matches_reference(data)
    [split] = data.official
    assert (split.train.tolist(), split.test.tolist()) == (list(range(9)), [9, 10, 11])
    assert len(load_variables(variables, name, features=names.split()[0]).y) == 9


def test_a_part_without_labels_is_unlabeled(load_variables):
    data = load_variables({"X": X[:9], "y": Y[:9], "Xtest": X[9:]})
    assert (data.y[8:].tolist(), data.official) == ([2, -1, -1, -1], ())


def test_masks_and_index_lists_define_a_split(load_variables):
    masks = {"train_mask": np.arange(12) % 4 == 0, "test_mask": np.arange(12) % 4 == 3}
    numbers = {"trainIdx": [1, 5, 9], "testIdx": [4, 8, 12]}
    for rows, name in [(masks, "arrays.npz"), (numbers, "v5.mat")]:
        [split] = load_variables({"X": X, "y": Y} | rows, name).official
        assert (split.labeled.tolist(), split.test.tolist()) == ([0, 4, 8], [3, 7, 11])
        assert len(split.train) == 9


PATH_GRAPH = np.eye(12, k=1)
ADJACENCY = sparse.csr_array(PATH_GRAPH + np.eye(12))


@pytest.mark.parametrize(
    ("name", "graph"),
    [
        ("v5.mat", {"anything": ADJACENCY}),
        ("v73.mat", {"W": ADJACENCY}),
        ("v5.mat", {"edges": np.argwhere(PATH_GRAPH) + 1}),
        ("arrays.npz", {"adj": PATH_GRAPH}),
        ("arrays.npz", {"edge_index": np.argwhere(PATH_GRAPH + PATH_GRAPH.T).T}),
        (
            "arrays.npz",
            {f"adj_{k}": getattr(ADJACENCY, k) for k in ("data", "indices", "indptr", "shape")},
        ),
    ],
)
def test_a_graph_is_made_undirected_and_has_no_self_loops(load_variables, name, graph):
    data = load_variables({"X": X, "y": Y} | graph, name)
    assert_matches_reference(data)
    np.testing.assert_array_equal(data.graph.toarray(), PATH_GRAPH + PATH_GRAPH.T)
    assert data.fingerprint != load_variables({"X": X, "y": Y}).fingerprint


def test_negative_weights_are_rejected(load_variables):
    with pytest.raises(InputError, match="'A' cannot be a graph"):
        load_variables({"X": X, "y": Y, "A": -PATH_GRAPH})


def test_a_v73_file_names_the_missing_dependency(load_variables, monkeypatch):
    monkeypatch.setitem(sys.modules, "pymatreader", None)
    assert_matches_reference(load_variables({"X": X, "y": Y}))
    with pytest.raises(InputError, match='pip install "pymatreader'):
        load_variables({"X": X, "y": Y}, "v73.mat")
