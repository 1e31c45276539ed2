import numpy as np
import pytest
from scipy import sparse
from sklearn.linear_model import Ridge

from ssl_bench.solvers.linear.ridge import WeightedRidge

CONTAINERS = {"sparse": sparse.csr_array, "float32": np.float32, "dense": np.array}


def make_problem(n_rows, n_features, kind):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(n_rows, n_features)) * rng.uniform(0.1, 3, n_features) + 5
    if kind == "sparse":
        X *= rng.random(X.shape) < 0.02
    weights = rng.uniform(0.5, 2, n_rows) * (rng.random(n_rows) < 0.8)
    return X, weights, rng.normal(size=(n_rows, 3))


@pytest.mark.parametrize("binary_weights", [False, True])
@pytest.mark.parametrize(
    ("n_rows", "n_features", "kind", "tolerance"),
    [
        (200, 10, "dense", 1e-9),  # primal, float64
        (3000, 150, "dense", 1e-4),  # primal, float32
        (3000, 150, "float32", 1e-4),
        (40, 300, "dense", 1e-9),  # dual
        (40, 300, "sparse", 1e-9),
        (600, 50, "sparse", 1e-9),  # sparse primal
        (1400, 1100, "sparse", 1e-3),  # conjugate gradients
    ],
)
def test_every_solver_equals_scikit_learn(n_rows, n_features, kind, tolerance, binary_weights):
    X, weights, targets = make_problem(n_rows, n_features, kind)
    weights = (weights > 0) * 1.0 if binary_weights else weights
    fit = WeightedRidge(CONTAINERS[kind](X)).solve(weights, targets, 2.0)
    expected = Ridge(2.0, solver="cholesky").fit(X, targets, weights).predict(X)
    np.testing.assert_allclose(fit.scores, expected, atol=tolerance)
    np.testing.assert_allclose(X @ fit.coef + fit.intercept, expected, atol=tolerance)


@pytest.mark.parametrize(
    ("n_rows", "n_features", "kind", "max_weight"),
    [
        (3000, 150, "dense", 2),  # float32 corrections
        (3000, 150, "dense", 1e8),  # float64 refinement
        (200, 150, "dense", 1e8),  # dual
        (1400, 1100, "sparse", 2),  # conjugate gradients
    ],
)
def test_exact_warm_starts_equal_a_direct_solve(n_rows, n_features, kind, max_weight):
    X, weights, targets = make_problem(n_rows, n_features, kind)
    weights[:20] = max_weight
    ridge, rng, fit = WeightedRidge(CONTAINERS[kind](X), exact=True), np.random.default_rng(1), None
    for _ in range(3):
        weights = weights * rng.lognormal(0.1, 0.03, n_rows)
        targets = targets + 0.1 * rng.normal(size=targets.shape)
        fit = ridge.solve(weights, targets, 2.0, start=fit)
    solver = "svd" if max_weight > 2 else "cholesky"
    expected = Ridge(2.0, solver=solver).fit(X, targets, weights).predict(X)
    np.testing.assert_allclose(fit.scores, expected, rtol=0, atol=1e-6)
    np.testing.assert_allclose(X @ fit.coef + fit.intercept, expected, rtol=0, atol=1e-6)


def test_constant_and_duplicate_columns_are_harmless():
    X, weights, targets = make_problem(3000, 100, "dense")
    X = np.column_stack([X, X[:, :40], np.full(len(X), 7.0)])
    expected = Ridge(0.01, solver="svd").fit(X, targets, weights).predict(X)
    scores = WeightedRidge(X).solve(weights, targets, 0.01).scores
    np.testing.assert_allclose(scores, expected, atol=1e-3)


def test_weights_beyond_float32_precision_are_solved_in_float64():
    X, weights, targets = make_problem(3000, 150, "dense")
    weights[:100] = 1e9
    expected = Ridge(1e-4, solver="svd").fit(X, targets, weights).predict(X)
    scores = WeightedRidge(X).solve(weights, targets, 1e-4).scores
    np.testing.assert_allclose(scores, expected, atol=1e-3)


@pytest.mark.parametrize("lam", [2.0, 1e-6])
@pytest.mark.parametrize("shape", [(3000, 150), (600, 400)])
def test_a_warm_start_removes_most_of_the_error_and_repeats_converge(shape, lam):
    X, weights, targets = make_problem(*shape, "dense")
    X[:, 1] = X[:, 0] + 1e-3 * X[:, 1]  # with a small lam this requires whitening
    ridge, rng = WeightedRidge(X), np.random.default_rng(1)
    fit = ridge.solve(weights, targets, lam)
    for _ in range(4):
        weights = weights * rng.lognormal(0.2, 0.3, len(X))
        weights[rng.integers(len(X), size=10)] = np.repeat([0, 50], 5)
        expected = Ridge(lam, solver="cholesky").fit(X, targets, weights).predict(X)
        start, fit = fit, ridge.solve(weights, targets, lam, start=fit)
        before, after = (weights @ np.square(f.scores - expected).sum(axis=1) for f in (start, fit))
        assert after < 0.2**2 * before
    for _ in range(8):
        fit = ridge.solve(weights, targets, lam, start=fit)
    np.testing.assert_allclose(X @ fit.coef + fit.intercept, expected, atol=5e-3)


@pytest.mark.parametrize("offset", [0, 1e6])
def test_warm_starts_on_sparse_and_large_dense_columns_descend_to_the_solution(offset):
    X, weights, targets = make_problem(1400, 1100, "sparse")
    X[:, :3] = np.random.default_rng(2).normal(size=(len(X), 3)) * [30, 300, 3000] + offset
    expected = Ridge(2.0, solver="cholesky").fit(X, targets, weights).predict(X)
    ridge = WeightedRidge(sparse.csr_array(X))
    fit, objectives = ridge.solve(1.0 * (np.arange(len(X)) < 200), targets, 2.0), []
    for _ in range(6):
        fit = ridge.solve(weights, targets, 2.0, start=fit)
        loss = weights @ np.square(fit.scores - targets).sum(axis=1)
        objectives.append(loss + 2.0 * np.square(fit.coef).sum())
    assert objectives == sorted(objectives, reverse=True)
    np.testing.assert_allclose(fit.scores, expected, atol=1e-3)
