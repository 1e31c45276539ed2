"""The full solver of model 5 against dense linear algebra and the printed solver."""

import numpy as np
import pytest
from scipy.sparse.csgraph import connected_components
from sklearn.datasets import load_digits
from sklearn.metrics import adjusted_rand_score
from sklearn.preprocessing import normalize

from ssl_bench import SSGSR
from ssl_bench.solvers.group_lasso.coding import (
    AdmmCodes,
    GroupLasso,
    NewtonCodes,
    compute_row_span,
)
from ssl_bench.solvers.group_lasso.full_coding import DenseAffinity, find_blocks
from ssl_bench.solvers.group_lasso.reference import assign_blocks, project_block_diagonal

LAM = 0.1


def make_digits(n_rows, n_classes=3):
    X, y_true = (part[:n_rows] for part in load_digits(n_class=n_classes, return_X_y=True))
    return normalize(X), np.where(np.arange(n_rows) < 4 * n_classes, y_true, -1), y_true


def compute_laplacian(Z):
    W = (np.abs(Z) + np.abs(Z).T) / 2
    return np.diag(W.sum(axis=1)) - W


def encode_all_rows(X, groups, solver=NewtonCodes):
    lasso = GroupLasso(compute_row_span(X).rows, groups, np.ones(groups.max() + 1), LAM, 1e-5)
    codes, rows = solver(lasso, lasso.atoms, np.arange(len(X)), None), np.arange(len(X))
    return DenseAffinity.from_blocks([(rows, codes)]), codes.get_block(slice(None)).T


@pytest.mark.parametrize("solver", [NewtonCodes, AdmmCodes])
def test_laplacian_and_blocks_equal_the_dense_computation(solver):
    X, _, y_true = make_digits(200, 8)
    affinity, Z = encode_all_rows(X, y_true, solver)
    laplacian = compute_laplacian(Z)
    np.testing.assert_allclose(affinity.multiply_laplacian(np.eye(200)), laplacian, atol=1e-5)
    expected = assign_blocks(np.linalg.eigh(laplacian)[1][:, :8])
    assert adjusted_rand_score(find_blocks(affinity, y_true, 8), expected) == 1


def test_blocks_equal_algorithm_3_on_separated_classes():
    X, _, y_true = make_digits(45)
    affinity, Z = encode_all_rows(X, y_true)
    expected = connected_components(project_block_diagonal(Z, 3))[1]
    assert adjusted_rand_score(find_blocks(affinity, y_true, 3), expected) == 1


def test_solution_satisfies_the_rank_constraint_and_eqs_7_and_9():
    X, y, _ = make_digits(240, 6)
    model = SSGSR(solver="full", lam=LAM, tol=0).fit(X, y)
    Z, groups = model.Z_.toarray(), model.F_.argmax(axis=1)
    laplacian = compute_laplacian(Z)
    assert np.linalg.matrix_rank(laplacian, 1e-9) == 240 - model.n_components_ == 240 - 6
    assert not Z.diagonal().any()
    np.testing.assert_allclose((laplacian @ model.F_)[y < 0], 0, atol=1e-4)
    blocks, norms = connected_components(Z)[1], np.sqrt(np.eye(6)[groups].T @ Z**2)
    expected = np.zeros_like(Z)
    for members in (np.flatnonzero(blocks == block) for block in range(6)):
        expected[np.ix_(members, members)] = encode_all_rows(X[members], groups[members])[1]
    assert np.linalg.norm(Z - expected) < 0.05 * np.linalg.norm(expected)
    objective = np.square(X - Z.T @ X).sum() / 2 + LAM * norms.sum()
    assert model.objective_history_[-1] == pytest.approx(objective, rel=1e-5)


def test_labels_equal_the_printed_solver_at_a_lower_objective():
    X, y, _ = make_digits(45)
    full, printed = (SSGSR(solver=s, n_neighbors=5).fit(X, y) for s in ("full", "paper"))
    np.testing.assert_array_equal(full.transduction_, printed.transduction_)
    assert full.objective_history_[-1] <= printed.objective_history_[-1]


def test_zero_rows_are_extra_components():
    X, y, y_true = make_digits(60)
    X[-2:] = 0
    model = SSGSR(solver="full").fit(X, y)
    assert model.n_components_ == connected_components(model.W_)[0] == 5
    assert np.mean(model.transduction_[:-2] == y_true[:-2]) > 0.95


def test_scores_that_already_solve_eq_9_are_kept():
    X, y = np.repeat(np.eye(2), 2, axis=0), [0, -1, 1, -1]
    model = SSGSR(solver="full", n_neighbors=1).fit(X, y)
    np.testing.assert_allclose(model.F_, X)


@pytest.mark.parametrize(
    ("model", "n_rows", "message"),
    [(5, 20_001, "20,000 rows, not 20,001"), (4, 9, "needs model=5")],
)
def test_unsupported_input_is_rejected(model, n_rows, message):
    with pytest.raises(ValueError, match=message):
        SSGSR(solver="full", model=model).fit(np.ones((n_rows, 2)), np.arange(n_rows) % 3 - 1)
