import numpy as np
import pytest
from skglm import GroupLasso as PeerGroupLasso

from ssl_bench.solvers.group_lasso.coding import (
    AdmmCodes,
    GroupLasso,
    NewtonCodes,
    compute_row_span,
)

LAM, WEIGHTS = 0.1, np.array([1.0, 0.7, 1.4])


def make_rows(shape):
    rng = np.random.default_rng(0)
    X = {
        "narrow": rng.normal(size=(36, 6)),
        "wide": rng.normal(size=(36, 80)) + 1,
        "rank-deficient": rng.normal(size=(36, 4)) @ rng.normal(size=(4, 20)),
    }[shape]
    X /= np.linalg.norm(X, axis=1, keepdims=True)
    X[1], X[20], X[5] = X[0], X[0], 0
    return X, np.arange(36) // 12


def compute_objective(X, groups, target, code):
    norms = np.sqrt(np.bincount(groups, code**2))
    return np.sum((target - code @ X) ** 2) / 2 + LAM * WEIGHTS @ norms


@pytest.mark.parametrize("solver", [NewtonCodes, AdmmCodes])
@pytest.mark.parametrize("shape", ["narrow", "wide", "rank-deficient"])
def test_each_code_reaches_the_skglm_objective_with_a_zero_diagonal(shape, solver):
    X, groups = make_rows(shape)
    lasso = GroupLasso(compute_row_span(X).rows, groups, WEIGHTS, LAM, tol=1e-5)
    solved = solver(lasso, lasso.atoms, np.arange(36), None)
    codes = solved.get_block(slice(None))
    assert solved.converged
    assert not codes.diagonal().any()
    assert not codes[5].any()
    for j in (0, 7, 20, 35):
        others = np.delete(np.arange(36), j)
        sizes = np.bincount(groups[others]).tolist()
        peer = PeerGroupLasso(sizes, LAM / X.shape[1], WEIGHTS, tol=1e-10, fit_intercept=False)
        expected = compute_objective(
            X[others], groups[others], X[j], peer.fit(X[others].T, X[j]).coef_
        )
        assert compute_objective(X, groups, X[j], codes[j]) == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize("solver", [NewtonCodes, AdmmCodes])
def test_class_scores_follow_from_the_codes(solver):
    X, groups = make_rows("narrow")
    lasso = GroupLasso(compute_row_span(X).rows, groups, WEIGHTS, LAM, tol=1e-5)
    solved = solver(lasso, lasso.atoms, np.arange(36), None)
    codes = solved.get_block(slice(None))
    residuals = [np.sum((X - (codes * (groups == g)) @ X) ** 2, axis=1) for g in range(3)]
    scores = np.delete(solved.compute_class_scores(), 5, axis=0)
    np.testing.assert_allclose(scores, 1 - np.delete(residuals, 5, axis=1).T, atol=1e-9)


@pytest.mark.parametrize("solver", [NewtonCodes, AdmmCodes])
@pytest.mark.parametrize("unit", [1e-20, 1.0, 1e20])
@pytest.mark.parametrize("n_features", [12, 200])
def test_default_tolerance_bounds_the_objective_in_any_unit(solver, unit, n_features):
    """The groups are unsorted, one is empty, and the targets' lengths span four decades."""
    rng = np.random.default_rng(0)
    groups = rng.choice([0, 1, 3, 4], 90)
    X = rng.normal(size=(5, n_features))[groups] + rng.normal(size=(90, n_features)) + 1
    span = compute_row_span(X / np.sqrt(n_features))
    targets = span.transform(X[:40] + rng.normal(size=(40, n_features)))
    targets *= np.geomspace(1e-3, 10, 40)[:, None]

    def compute_objectives(codes):
        norms = np.sqrt(codes**2 @ np.eye(5)[groups])
        return np.sum((targets - codes @ span.rows) ** 2, axis=1) / 2 + LAM * norms.sum(axis=1)

    exact = NewtonCodes(GroupLasso(span.rows, groups, np.ones(5), LAM, 1e-9), targets, None, None)
    lasso = GroupLasso(unit * span.rows, groups, np.ones(5), LAM * unit**2, 1e-4)
    solved = solver(lasso, unit * targets, None, None)
    assert solved.converged
    actual, expected = (
        compute_objectives(codes.get_block(slice(None))) for codes in (solved, exact)
    )
    np.testing.assert_allclose(actual, expected, rtol=1.1e-4)


@pytest.mark.parametrize("solver", [NewtonCodes, AdmmCodes])
def test_code_does_not_depend_on_the_other_targets(solver):
    X, groups = make_rows("wide")
    lasso = GroupLasso(compute_row_span(X).rows, groups, WEIGHTS, LAM, tol=1e-6)
    targets = np.random.default_rng(1).normal(size=(300, lasso.atoms.shape[1]))
    together, alone = (solver(lasso, part, None, None) for part in (targets, targets[:1]))
    np.testing.assert_allclose(together.get_block(slice(1)), alone.get_block(slice(1)), atol=1e-8)
