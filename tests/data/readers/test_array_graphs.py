"""Edge lists, node identifiers, masks and size limits in array files."""

import io
import zipfile

import numpy as np
import pytest
from numpy.lib import format as npy_format
from scipy import sparse
from scipy.io import savemat

from ssl_bench.data.readers.load import load_file
from ssl_bench.utils.validation import InputError

N_ROWS = 12
X = np.random.default_rng(0).normal(size=(N_ROWS, 5))
Y = np.arange(N_ROWS) // 4
EDGES = np.column_stack([np.arange(N_ROWS - 1), np.arange(1, N_ROWS)])
WEIGHTS = np.arange(1, N_ROWS) / 4
PATH_GRAPH = np.eye(N_ROWS, k=1) + np.eye(N_ROWS, k=-1)
WEIGHTED_GRAPH = np.diag(WEIGHTS, 1) + np.diag(WEIGHTS, -1)
PERMUTATION = np.random.default_rng(1).permutation(N_ROWS)


@pytest.fixture
def load_arrays(tmp_path):
    def save_and_load(suffix=".npz", **variables):
        path = tmp_path / f"graph{suffix}"
        savemat(path, variables) if suffix == ".mat" else np.savez(path, **variables)
        return load_file(path)

    return save_and_load


@pytest.mark.parametrize("suffix", [".npz", ".mat"])
@pytest.mark.parametrize(
    ("name", "node_ids"),
    [
        ("node_id", PERMUTATION),
        ("ids", PERMUTATION + 1),
        ("nodes", PERMUTATION * 1000 + 7),
        ("paper", PERMUTATION + 500),
    ],
)
def test_endpoints_are_matched_to_rows_by_node_id(load_arrays, suffix, name, node_ids):
    dataset = load_arrays(suffix, X=X, y=Y, edge_index=node_ids[EDGES].T, **{name: node_ids})
    np.testing.assert_array_equal(dataset.graph.toarray(), PATH_GRAPH)
    assert f"matched to rows by '{name}'" in " ".join(dataset.notes)


def test_node_ids_can_be_text_and_can_list_the_split(load_arrays):
    names = np.array([f"n{index}" for index in PERMUTATION])
    rows = {"train_ids": names[[0, 4, 8]], "test_ids": names[[3, 7]]}
    dataset = load_arrays(X=X, y=Y, edges=names[EDGES], node_names=names, **rows)
    np.testing.assert_array_equal(dataset.graph.toarray(), PATH_GRAPH)
    [split] = dataset.official
    assert (split.labeled.tolist(), split.test.tolist()) == ([0, 4, 8], [3, 7])


def test_row_numbers_are_used_if_the_node_ids_do_not_cover_them(load_arrays):
    dataset = load_arrays(X=X, y=Y, edges=EDGES, node_id=PERMUTATION + 100)
    np.testing.assert_array_equal(dataset.graph.toarray(), PATH_GRAPH)


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"edges": EDGES + 101, "node_id": PERMUTATION + 100}, "112, which is not in 'node_id'"),
        ({"edges": EDGES[:3], "node_id": np.arange(N_ROWS) // 2}, "'node_id' repeats 0"),
        ({"edges": EDGES, "node_id": PERMUTATION, "id": PERMUTATION[::-1]}, "could refer to any"),
        ({"edges": EDGES + 50}, "not among the 12 rows"),
        ({"edges": EDGES, "edge_weight": WEIGHTS[1:]}, r"11 edges, but 'edge_weight' has shape"),
        ({"edges": EDGES, "edge_weight": -WEIGHTS}, "negative or missing weights"),
    ],
)
def test_an_inconsistent_edge_list_is_rejected(load_arrays, variables, message):
    with pytest.raises(InputError, match=message):
        load_arrays(X=X, y=Y, **variables)


@pytest.mark.parametrize(
    "variables",
    [
        {"edges": np.column_stack([EDGES, WEIGHTS])},
        {"edge_list": np.column_stack([EDGES + 1, WEIGHTS]).T},
        {"edge_index": EDGES.T, "edge_weight": WEIGHTS},
        {"edges": np.vstack([EDGES, EDGES[:, ::-1], EDGES]), "weights": np.tile(WEIGHTS, 3)},
    ],
)
def test_a_weighted_edge_list_keeps_its_weights(load_arrays, variables):
    np.testing.assert_array_equal(
        load_arrays(X=X, y=Y, **variables).graph.toarray(), WEIGHTED_GRAPH
    )


@pytest.mark.parametrize("graph", [{"edges": EDGES}, {"adj": PATH_GRAPH}])
@pytest.mark.parametrize("labels", [Y, np.eye(3)[Y]])
def test_a_graph_needs_no_features(load_arrays, graph, labels):
    dataset = load_arrays(y=labels, **graph)
    assert dataset.X.shape == (N_ROWS, 0)
    np.testing.assert_array_equal(dataset.y, Y)
    np.testing.assert_array_equal(dataset.graph.toarray(), PATH_GRAPH)


def test_features_of_the_wrong_length_are_not_silently_dropped(load_arrays):
    with pytest.raises(InputError, match=r"X \(11 x 5\)"):
        load_arrays(X=X[1:], y=Y, edges=EDGES[1:])


@pytest.mark.parametrize("orient", [np.asarray, np.transpose])
def test_each_row_of_a_mask_matrix_is_a_split(load_arrays, orient):
    remainders = np.arange(N_ROWS) % 4
    train, validation = (orient([remainders == i, remainders == 1 - i]) for i in (0, 1))
    masks = {"train_masks": train, "val_masks": validation, "test_mask": remainders == 3}
    splits = load_arrays(x=X, y=Y, edges=EDGES, **masks).official
    assert [split.labeled.tolist() for split in splits] == [[0, 4, 8], [1, 5, 9]]
    assert [split.validation.tolist() for split in splits] == [[1, 5, 9], [0, 4, 8]]
    assert [split.test.tolist() for split in splits] == [[3, 7, 11]] * 2


@pytest.mark.parametrize("name", ["val_idx", "idx_val", "validIdx", "dev_indices"])
def test_validation_rows_can_be_an_index_list(load_arrays, name):
    [split] = load_arrays(X=X, y=Y, train_idx=[0, 4, 8], test_idx=[3, 7], **{name: [1, 5]}).official
    assert split.validation.tolist() == [1, 5]


def test_an_oversized_array_is_rejected_from_its_header(tmp_path):
    header = {"descr": "|u1", "fortran_order": False, "shape": (10**6, 10**6)}
    npy_format.write_array_header_1_0(content := io.BytesIO(), header)
    with zipfile.ZipFile(tmp_path / "huge.npz", "w") as archive:
        archive.writestr("X.npy", content.getvalue())
    with pytest.raises(InputError, match="limit of 250,000,000 cells"):
        load_file(tmp_path / "huge.npz")


def test_an_oversized_sparse_shape_is_rejected(load_arrays):
    matrix = sparse.csr_array(X)
    fields = {f"X_{field}": getattr(matrix, field) for field in ("data", "indices", "indptr")}
    with pytest.raises(InputError, match="over 10,000,000 rows or columns"):
        load_arrays(y=Y, X_shape=(N_ROWS, 10**12), **fields)
