"""The neighbor search against SciPy's full distance matrix."""

import os
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse
from scipy.spatial.distance import cdist

from ssl_bench.solvers.neighbors.approximate import search_approximate
from ssl_bench.solvers.neighbors.search import find_exact_neighbors, find_neighbors

N_ROWS, K = 5000, 10


def make_manifold(rng, n_columns=40, n_rows=N_ROWS):
    """Rows near a five-dimensional surface."""
    latent = np.sin(rng.normal(size=(n_rows, 5)) @ rng.normal(size=(5, n_columns)) / 3)
    return latent + 0.02 * rng.normal(size=latent.shape)


def make_manifold_with_outlier(rng):
    X = make_manifold(rng)
    X[7, 3] = 1e12
    return X


def make_manifold_with_tight_cluster(rng):
    X = make_manifold(rng)
    X[:400] = X[0] + 1e-7 * X[:400]
    return X


EASY = {
    "manifold": make_manifold,
    "wide": lambda rng: make_manifold(rng, 300),
    "float32": lambda rng: make_manifold(rng, 300).astype(np.float32),
    "offset": lambda rng: 1e-6 * make_manifold(rng) + 100,
    "outlier": make_manifold_with_outlier,
    "duplicates": lambda rng: np.repeat(make_manifold(rng, n_rows=N_ROWS // 20), 20, axis=0),
}
HARD = {
    "noise": lambda rng: rng.normal(size=(N_ROWS, 150)),
    "heavy tails": lambda rng: np.exp(3 * rng.normal(size=(N_ROWS, 12))),
    "binary": lambda rng: 1.0 * (rng.random((N_ROWS, 16)) < 0.2),
    "tight cluster": make_manifold_with_tight_cluster,
    "far clusters": lambda rng: make_manifold(rng) + 1e5 * rng.integers(3, size=(N_ROWS, 1)),
    "equal rows": lambda rng: np.ones((N_ROWS, 130)),
}


def compute_recall(neighbors, X, queries=None, step=10):
    """Return the fraction of neighbors within the true k-th distance, on a query sample."""
    rows = np.arange(0, len(neighbors.indices), step)
    all_distances = cdist((X if queries is None else queries)[rows], X)
    if queries is None:
        all_distances[np.arange(len(rows)), rows] = np.inf
    distances = np.take_along_axis(all_distances, neighbors.indices[rows], axis=1)
    np.testing.assert_allclose(neighbors.distances[rows], distances, rtol=1e-9)
    assert (np.diff(distances, axis=1) >= -1e-7 * distances[:, 1:]).all()
    assert np.diff(np.sort(neighbors.indices, axis=1), axis=1).all()
    kth_distances = np.sort(all_distances, axis=1)[:, neighbors.indices.shape[1] - 1]
    return np.mean(distances <= kth_distances[:, None] * (1 + 1e-7))


@given(st.integers(0, 10_000), st.sampled_from([2, 7, 60]), st.booleans(), st.booleans())
@settings(max_examples=25)
def test_the_exact_search_finds_every_neighbor(seed, n_columns, is_sparse, has_queries):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(rng.integers(2, 1200), n_columns)).round(1).clip(0)
    queries, k = rng.normal(size=(30, n_columns)) if has_queries else None, min(K, len(X) - 1)
    neighbors = find_exact_neighbors(sparse.csr_array(X) if is_sparse else X, k, queries)
    assert compute_recall(neighbors, X, queries, step=3) == 1


@pytest.mark.parametrize("kind", ["tight cluster", "far clusters", "heavy tails"])
def test_exact_search_is_robust_to_float32_rounding(kind):
    X = HARD[kind](np.random.default_rng(0))[:1000]
    assert compute_recall(find_exact_neighbors(X, K), X, step=2) == 1


@pytest.mark.parametrize("kind", EASY)
def test_approximate_search_is_used_and_has_high_recall(kind):
    X = EASY[kind](np.random.default_rng(0))
    assert compute_recall(search_approximate(X, K, X, np.arange(N_ROWS)), X) >= 0.95


@pytest.mark.parametrize("kind", HARD)
def test_recall_stays_high_on_hard_data(kind):
    X = HARD[kind](np.random.default_rng(0))
    assert compute_recall(find_neighbors(X, K), X) >= 0.95


@pytest.mark.parametrize("k", [1, 10, 40])
@pytest.mark.parametrize("container", [np.asarray, sparse.csr_array])
def test_queries_are_searched_approximately_too(k, container):
    X, queries = np.split(make_manifold(np.random.default_rng(0), 20, 2 * N_ROWS), 2)
    neighbors = search_approximate(container(X), k, container(queries), np.full(N_ROWS, -1))
    assert compute_recall(neighbors, X, queries) >= 0.95


def test_the_approximate_search_ignores_the_unit_and_rounding_of_the_rows():
    rng = np.random.default_rng(0)
    X = make_manifold(rng, 300)
    changed = 1000 * X * (1 + 1e-15 * rng.normal(size=X.shape))
    np.testing.assert_array_equal(find_neighbors(changed, K).indices, find_neighbors(X, K).indices)


def test_another_kernel_of_openblas_finds_the_same_rows(tmp_path):
    X, path = make_manifold(np.random.default_rng(0), 300), tmp_path / "rows.npy"
    np.save(path, X)
    program = (
        "import sys, numpy; from ssl_bench.solvers.neighbors.search import find_neighbors;"
        f"numpy.save(sys.argv[1], find_neighbors(numpy.load(sys.argv[1]), {K}).indices)"
    )
    environment = {"OPENBLAS_CORETYPE": "Nehalem", **os.environ}  # a machine may need its own
    subprocess.run([sys.executable, "-c", program, path], env=environment, check=True)
    np.testing.assert_array_equal(np.load(path), find_neighbors(X, K).indices)


@pytest.mark.parametrize("container", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize("n_columns", [4, 9])
def test_ties_between_distinct_rows_do_not_depend_on_the_row_order(container, n_columns):
    X = np.indices([3 if n_columns == 4 else 2] * n_columns).reshape(n_columns, -1).T.astype(float)
    order = np.random.default_rng(0).permutation(len(X))
    shuffled = find_neighbors(container(X[order]), 3).indices
    np.testing.assert_array_equal(order[shuffled], find_neighbors(container(X), 3).indices[order])


@pytest.mark.parametrize("n_rows", [1000, N_ROWS])
def test_ties_between_duplicates_do_not_favor_early_rows(n_rows):
    X = np.tile(make_manifold(np.random.default_rng(0), n_rows=n_rows // 20), (20, 1))
    assert find_neighbors(X, 3).indices.mean() == pytest.approx(n_rows / 2, rel=0.15)
