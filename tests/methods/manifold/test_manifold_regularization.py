"""FME, LapRLS, AEE and ASL against dense solves and scikit-learn."""

import numpy as np
import pytest
from scipy import sparse
from scipy.optimize import minimize
from scipy.sparse.csgraph import laplacian
from sklearn.datasets import make_blobs, make_circles
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import Ridge
from sklearn.metrics.pairwise import rbf_kernel

from ssl_bench import AEE, ASL, FME, GFHF, LapRLS
from ssl_bench.solvers.graph.construction import build_knn_graph
from ssl_bench.utils.arrays import encode_one_hot
from ssl_bench.utils.memoization import memoization_scope

pytestmark = pytest.mark.filterwarnings("ignore::ssl_bench.methods.class_sizes.ClassSizeWarning")


def make_problem(n_features=5, n_rows=80):
    half_width = 4 / np.sqrt(n_features)
    X, y = make_blobs(
        n_rows, n_features, centers=3, center_box=(-half_width, half_width), random_state=1
    )
    y[n_rows // 4 :] = -1
    return X + 3, y, laplacian(build_knn_graph(X).toarray()), encode_one_hot(y, 3)


def solve_fme_by_least_squares(X, L, Y, mu, gamma):
    """F, W and b from the objective written as one sum of squares."""
    (n, d), (values, vectors) = X.shape, np.linalg.eigh(L)
    design = np.block(
        [
            [np.diag(Y.sum(axis=1)), np.zeros((n, d + 1))],
            [(vectors * np.sqrt(values.clip(0))).T, np.zeros((n, d + 1))],
            [np.zeros((d, n)), np.sqrt(mu) * np.eye(d, d + 1)],
            [np.sqrt(mu * gamma) * np.c_[-np.eye(n), X, np.ones(n)]],
        ]
    )
    solution = np.linalg.lstsq(design, np.pad(Y, ((0, len(design) - n), (0, 0))))[0]
    return solution[:n], solution[n:-1], solution[-1]


@pytest.mark.parametrize("n_features", [5, 150])
def test_fme_minimizes_its_objective_across_the_papers_grid(n_features):
    X, y, L, Y = make_problem(n_features)
    with memoization_scope():
        for mu in (1e-5, 1e-2, 1, 1e2, 1e5):
            for gamma in (1e-5, 1e-2, 1, 1e2, 1e5):
                F, W, b = solve_fme_by_least_squares(X, L, Y, mu, gamma)
                model = FME(mu, gamma, n_neighbors=10).fit(X, y)
                np.testing.assert_allclose(model.scores_, F, atol=1e-4)
                np.testing.assert_allclose(model.class_scores(X[:9]), X[:9] @ W + b, atol=1e-4)


def test_default_fme_minimizes_the_objective_with_its_reported_parameters():
    X, y, L, Y = make_problem()
    model = FME(n_neighbors=10).fit(X, y)
    F = solve_fme_by_least_squares(X, model.beta_ * L, Y, model.mu_, model.gamma_)[0]
    np.testing.assert_allclose(model.scores_, F, atol=1e-4)


@pytest.mark.parametrize(
    ("default", "graph_dominated"), [(FME(), FME(beta=1)), (AEE(), AEE(0.1, n_neighbors=10))]
)
def test_defaults_do_not_collapse_on_an_uninformative_graph(default, graph_dominated):
    y_true = (np.arange(800) % 3 == 0).astype(int)
    X = np.random.default_rng(0).normal(size=(800, 60)) + 0.45 * y_true[:, None]
    y = np.where(np.arange(800) < 120, y_true, -1)
    is_hidden_minority = (y < 0) & (y_true == 1)
    assert default.fit(X, y).transduction_[is_hidden_minority].mean() > 0.4
    assert graph_dominated.fit(X, y).transduction_[is_hidden_minority].mean() < 0.2


def test_fme_on_wide_sparse_rows_minimizes_the_same_objective():
    X = sparse.random_array((60, 600), density=0.1, format="csr", rng=0)
    y = np.r_[np.arange(15) % 3, [-1] * 45]
    L = laplacian(build_knn_graph(X).toarray())
    F, W, _ = solve_fme_by_least_squares(X.toarray(), L, encode_one_hot(y, 3), 0.5, 2.0)
    model = FME(0.5, 2.0, n_neighbors=10).fit(X, y)
    np.testing.assert_allclose(model.scores_, F, atol=1e-4)
    np.testing.assert_allclose(model.coef_.T, W, atol=1e-4)


def test_fme_with_a_large_gamma_equals_linear_laprls():
    X, y, *_ = make_problem()
    expected = LapRLS(lam=0.3, beta=1, kernel="linear").fit(X, y).scores_
    np.testing.assert_allclose(FME(0.3, 1e8, n_neighbors=10).fit(X, y).scores_, expected, atol=1e-5)


@pytest.mark.parametrize("kernel", ["linear", "rbf"])
def test_laprls_without_the_graph_is_ridge(kernel):
    X, y, _, Y = make_problem()
    rbf = KernelRidge(0.3, kernel="rbf", gamma=1 / X.var(axis=0).sum())
    peer = (Ridge(0.3) if kernel == "linear" else rbf).fit(X[y >= 0], Y[y >= 0])
    model = LapRLS(lam=0.3, beta=0, kernel=kernel).fit(X, y)
    np.testing.assert_allclose(model.class_scores(X + 0.1), peer.predict(X + 0.1), atol=1e-8)


@pytest.mark.parametrize(
    ("n_rows", "kernel"), [(300, "rbf"), (4001, "nystroem"), (40_001, "linear")]
)
def test_default_laprls_is_nonlinear_up_to_the_kernel_size_limit(n_rows, kernel):
    X, y_true = make_circles(n_rows, noise=0.05, factor=0.3, random_state=0)
    model = LapRLS().fit(X, np.where(np.arange(n_rows) < n_rows // 5, y_true, -1))
    assert model.kernel_ == kernel
    assert (model.score(X, y_true) > 0.99) == (kernel != "linear")


@pytest.mark.parametrize("container", [np.asarray, sparse.csr_array])
def test_nystroem_laprls_equals_rbf_if_every_row_is_a_landmark(container):
    X, y, *_ = make_problem()
    expected = LapRLS(kernel="rbf").fit(X, y).class_scores(X + 0.1)
    model = LapRLS(kernel="nystroem").fit(container(X), y)
    np.testing.assert_allclose(model.class_scores(X + 0.1), expected, atol=1e-4)


def test_kernel_laprls_is_stationary():
    X, y, L, Y = make_problem()
    model = LapRLS(lam=0.3, beta=0.2, kernel="rbf").fit(X, y)
    K, F = rbf_kernel(X, gamma=model.gamma_), model.scores_
    gradient = K @ ((y >= 0)[:, None] * (F - Y) + 0.2 * L @ F) + 0.3 * F
    np.testing.assert_allclose(gradient, 0, atol=1e-8)


def test_aee_descends_to_the_minimum_that_bfgs_finds():
    X, y, L, Y = make_problem(2, n_rows=32)
    is_unlabeled, gamma, sigma, lam = y < 0, 0.5, 0.1, 0.3

    def compute_objective(flat):
        F, (W, b, F_unlabeled) = Y.copy(), np.split(flat.reshape(-1, 3), [2, 3])
        F[is_unlabeled] = F_unlabeled
        e = np.linalg.norm(X @ W + b - F, axis=1)
        loss = np.sum((1 + sigma) * e**2 / (e + sigma)) + lam * np.sum(W**2)
        return np.vdot(F, L @ F) + gamma * loss

    best = minimize(compute_objective, np.full(3 * (3 + is_unlabeled.sum()), 0.1))
    model = AEE(gamma, sigma, lam, n_neighbors=10).fit(X, y)
    objective = compute_objective(
        np.vstack([model.coef_.T, model.intercept_, model.scores_[is_unlabeled]])
    )
    assert objective == pytest.approx(best.fun, rel=1e-4)
    assert objective == pytest.approx(model.objective_history_[-1])
    assert (np.diff(model.objective_history_) <= 0).all()


def test_aee_without_its_linear_model_is_gfhf():
    X, y, *_ = make_problem()
    expected = GFHF().fit(X, y).scores_
    np.testing.assert_allclose(
        AEE(gamma=1e-9, n_neighbors=10).fit(X, y).scores_, expected, atol=1e-5
    )


@pytest.mark.parametrize("n_features", [5, 150])
def test_asl_at_r_1_is_ridge_self_training(n_features):
    X, y, _, Y = make_problem(n_features)
    peer = Ridge(0.1).fit(X[y >= 0], Y[y >= 0])
    for _ in range(30):
        peer.fit(X, encode_one_hot(np.where(y >= 0, y, peer.predict(X).argmax(axis=1)), 3))
    np.testing.assert_allclose(ASL(lam=0.1).fit(X, y).scores_, peer.predict(X), atol=1e-6)


@pytest.mark.parametrize("r", [1.1, 1.5, 2])
def test_asl_follows_the_definition_step_by_step(r):
    X, y, _, Y = make_problem()
    model = ASL(r, lam=0.1).fit(X, y)
    peer = Ridge(0.1).fit(X[y >= 0], Y[y >= 0])
    for _ in range(model.n_iter_):
        odds = np.square(peer.predict(X)[:, None] - np.eye(3)).sum(axis=2) ** (-1 / (r - 1))
        P = np.where(y[:, None] >= 0, Y, odds / odds.sum(axis=1, keepdims=True))
        # One weighted copy of each row for each class.
        peer.fit(np.repeat(X, 3, axis=0), np.tile(np.eye(3), (len(X), 1)), (P**r).ravel())
    np.testing.assert_allclose(model.scores_, peer.predict(X), atol=1e-6)
    assert (np.diff(model.objective_history_) <= 1e-9).all()
