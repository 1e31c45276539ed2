"""GFHF, the consistency method, Poisson learning, Potts and L1-SEMI against independent solvers."""

from functools import partial

import numpy as np
import pytest
from scipy import sparse
from scipy.optimize import linprog
from scipy.sparse.csgraph import laplacian, maximum_flow
from scipy.spatial.distance import cdist
from sklearn.datasets import make_blobs, make_circles
from sklearn.exceptions import ConvergenceWarning
from sklearn.semi_supervised import LabelSpreading

import ssl_bench
from ssl_bench import GFHF, ConsistencyMethod, L1Semi, PoissonLearning, PoissonMBO, Potts
from ssl_bench.solvers.graph.construction import build_knn_graph
from ssl_bench.utils.arrays import encode_one_hot

METHODS = [GFHF, ConsistencyMethod, PoissonLearning, partial(Potts, data_weight=0), L1Semi]

pytestmark = pytest.mark.filterwarnings("ignore::ssl_bench.methods.class_sizes.ClassSizeWarning")


def make_problem(n_classes=3, n_rows=90, seed=0):
    """Overlapping blobs with a connected graph; a third of the rows are labeled."""
    X, y = make_blobs(n_rows, 4, centers=n_classes, center_box=(-2, 2), random_state=seed)
    y[n_rows // 3 :] = -1
    return X, y, build_knn_graph(X).toarray(), encode_one_hot(y, n_classes)


def make_path_graph(weights):
    labels = np.array([0, *[-1] * (len(weights) - 1), 1])
    return sparse.diags_array([weights, weights], offsets=[1, -1], dtype=float), labels


def solve_dense_harmonic(A, Y):
    F, is_unlabeled = Y.copy(), ~Y.any(axis=1)
    F[is_unlabeled] = np.linalg.solve(
        laplacian(A)[is_unlabeled][:, is_unlabeled], (A @ Y)[is_unlabeled]
    )
    return F


@pytest.mark.parametrize("n_classes", [2, 3, 40])
def test_gfhf_equals_a_dense_solve(n_classes):
    X, y, A, Y = make_problem(n_classes, n_rows=90 if n_classes < 40 else 700)
    np.testing.assert_allclose(GFHF().fit(X, y).scores_, solve_dense_harmonic(A, Y), atol=1e-5)


def test_gfhf_is_accurate_in_tight_clusters_of_a_large_graph():
    rng = np.random.default_rng(7)
    background = rng.normal(size=(2100, 5))
    X = np.vstack(
        [background, *(rng.normal(size=5) + 1e-3 * rng.normal(size=(9, 5)) for _ in range(10))]
    )
    is_labeled = (rng.random(len(X)) < 0.3) & (np.arange(len(X)) < len(background))
    y = np.where(is_labeled, (X[:, 0] > 0) + 2 * (X[:, 1] > 0), -1)
    expected = solve_dense_harmonic(build_knn_graph(X).toarray(), encode_one_hot(y, 4))
    np.testing.assert_allclose(GFHF().fit(X, y).scores_, expected, atol=1e-4)


def test_gfhf_interpolates_along_a_path():
    model = GFHF(affinity="precomputed").fit(*make_path_graph([1, 1, 1, 1]))
    np.testing.assert_allclose(model.scores_[:, 1], [0, 0.25, 0.5, 0.75, 1], atol=1e-6)


def test_class_mass_normalization_equals_its_formula():
    X, y, A, Y = make_problem()
    F = solve_dense_harmonic(A, Y)[y < 0]
    F *= (Y.sum(axis=0) + 1) / F.sum(axis=0)
    scores = GFHF(class_mass=True).fit(X, y).scores_[y < 0]
    np.testing.assert_allclose(scores, F / F.sum(axis=1, keepdims=True), atol=1e-5)


@pytest.mark.parametrize("alpha", [0.01, 0.5, 0.9, 0.99])
def test_consistency_equals_its_closed_form(alpha):
    X, y, A, Y = make_problem()
    sqrt_degrees = np.sqrt(A.sum(axis=1))
    F = np.linalg.solve(np.eye(len(A)) - alpha * A / np.outer(sqrt_degrees, sqrt_degrees), Y)
    scores = ConsistencyMethod(alpha=alpha).fit(X, y).scores_
    np.testing.assert_allclose(scores, F / F.sum(axis=1, keepdims=True), atol=1e-4)


def test_consistency_equals_scikit_learn_and_the_lazy_random_walk():
    X, y, A, Y = make_problem()
    scores = ConsistencyMethod(alpha=0.95).fit(X, y).scores_
    peer = LabelSpreading(lambda *_: A, alpha=0.95, tol=1e-10, max_iter=10_000).fit(X, y)
    walk = np.linalg.solve(np.diag(A.sum(axis=1)) - 0.95 * A, np.sqrt(A.sum(axis=1))[:, None] * Y)
    np.testing.assert_allclose(scores, peer.label_distributions_, atol=1e-6)
    np.testing.assert_allclose(scores, walk / walk.sum(axis=1, keepdims=True), atol=1e-6)


@pytest.mark.parametrize("method", [GFHF(), PoissonLearning(), ConsistencyMethod(alpha=0.5)])
def test_boundary_is_the_midpoint_of_a_path_where_scores_would_underflow(method):
    model = method.set_params(affinity="precomputed").fit(*make_path_graph(np.ones(2999)))
    assert model.transduction_.tolist() == [0] * 1500 + [1] * 1500


def test_poisson_equals_the_pseudoinverse_solution():
    X, y, A, Y = make_problem()
    F = np.linalg.pinv(laplacian(A)) @ ((Y - Y[y >= 0].mean(axis=0)) * (y >= 0)[:, None])
    F -= np.average(F, axis=0, weights=A.sum(axis=1))
    np.testing.assert_allclose(PoissonLearning().fit(X, y).scores_, F, atol=1e-5)


def test_poisson_predicts_only_classes_labeled_in_the_component():
    graph = sparse.block_diag([make_path_graph([1, 1, 1])[0], make_path_graph([1, 1])[0]])
    model = PoissonLearning(affinity="precomputed").fit(graph, [0, -1, -1, 1, -1, 2, -1])
    assert model.transduction_.tolist() == [0, 0, 1, 1, 2, 2, 2]


@pytest.mark.parametrize("method", [Potts, L1Semi])
def test_total_variation_cuts_the_weak_edge_of_a_path(method):
    model = method(affinity="precomputed", tol=1e-5).fit(*make_path_graph([1, 1, 0.1, 1]))
    np.testing.assert_allclose(model.scores_[:, 1], [0, 0, 0, 1, 1], atol=1e-3)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("method", "jump"), [(Potts(data_weight=0), 2), (L1Semi(), 2**0.5)])
def test_two_class_energy_is_the_minimum_cut(method, jump, seed):
    X, y, A, _ = make_problem(2, seed=seed)
    A = np.ceil(1000 * A)
    node = np.where(y >= 0, y, 2 + np.arange(len(y)))  # each class's labeled rows merge into one
    merge = encode_one_hot(node, len(y) + 2)
    cut = maximum_flow(sparse.csr_array((merge.T @ A @ merge).astype(np.int32)), 0, 1).flow_value
    assert method.fit(X, y, graph=A).energy_ == pytest.approx(jump * cut, rel=1.1e-3)


@pytest.mark.parametrize("data_weight", [0, 0.3, 1])
def test_potts_energy_equals_the_linear_program_optimum(data_weight):
    X, y, A, Y = make_problem(4, n_rows=60)
    costs = cdist(X, Y.T @ X / Y.sum(axis=0)[:, None], "sqeuclidean")
    costs = (costs - costs.min(axis=1, keepdims=True)) * (y < 0)[:, None]
    costs *= data_weight * A.sum(axis=1).mean() / np.sort(costs[y < 0])[:, 1].mean()
    heads, tails = np.nonzero(np.triu(A))
    B = sparse.kron(
        encode_one_hot(heads, len(y)) - encode_one_hot(tails, len(y)), sparse.eye_array(4)
    )
    differences = sparse.eye_array(B.shape[0])
    sums = sparse.hstack(
        [sparse.kron(sparse.eye_array(len(y)), np.ones((1, 4))), np.zeros((len(y), B.shape[0]))]
    )
    best = linprog(
        np.r_[costs.ravel(), np.repeat(A[heads, tails], 4)],
        A_ub=sparse.block_array([[B, -differences], [-B, -differences]]),
        b_ub=np.zeros(2 * B.shape[0]),
        A_eq=sums,
        b_eq=np.ones(len(y)),
        bounds=[(low, None) for low in np.r_[Y.ravel(), np.zeros(B.shape[0])]],
    )
    model = Potts(n_neighbors=10, data_weight=data_weight).fit(X, y)
    assert model.energy_ == pytest.approx(best.fun, rel=1.1e-3)
    differences = np.abs(model.scores_[heads] - model.scores_[tails]).sum(axis=1)
    objective = A[heads, tails] @ differences + np.vdot(costs, model.scores_)
    assert objective == pytest.approx(model.energy_, rel=1e-5)


def run_l1_semi_reweighting(A, Y, n_iter):
    """Return the scores and edge lengths of the authors' iteratively reweighted solver."""
    weights = A
    for _ in range(n_iter):
        F = solve_dense_harmonic(weights, Y)
        lengths = cdist(F, F)
        weights = A / np.sqrt(lengths**2 + 1e-12)
    return F, lengths


def make_overlapping_gaussians():
    """Return two classes that a hyperplane separates well, with 10% labels, 60% of them 0."""
    y_true = (np.arange(200) % 5 < 2).astype(int)
    X = np.random.default_rng(0).normal(size=(200, 20)) + 0.7 * y_true[:, None]
    return X, np.where(np.arange(200) < 20, y_true, -1), y_true


def test_l1_semi_collapse_is_the_minimizer_of_its_objective():
    X, y, y_true = make_overlapping_gaussians()
    A = build_knn_graph(X).toarray()
    F, _ = run_l1_semi_reweighting(A, encode_one_hot(y, 2), 50)
    model = L1Semi(n_neighbors=10).fit(X, y)
    assert not F[y < 0].argmax(axis=1).any() and not model.transduction_[y < 0].any()
    assert model.energy_ < 0.5 * 2**0.5 * A[y_true == 0][:, y_true == 1].sum()


def test_potts_adds_the_data_term_where_the_minimum_cut_collapses():
    X, y, y_true = make_overlapping_gaussians()
    assert not Potts(n_neighbors=10, data_weight=0).fit(X, y).transduction_[y < 0].any()
    model = Potts(n_neighbors=10).fit(X, y)
    assert model.data_weight_ == 1 and np.mean(model.transduction_ == y_true) > 0.85


def test_potts_omits_the_data_term_where_class_means_coincide():
    X, y_true = make_circles(200, noise=0.03, factor=0.4, random_state=0)
    model = Potts(n_neighbors=10).fit(X, np.where(np.arange(200) < 20, y_true, -1))
    assert model.data_weight_ == 0 and np.all(model.transduction_ == y_true)


def test_potts_rejects_a_data_term_without_features():
    with pytest.raises(ValueError, match="data_weight=1 needs features"):
        Potts(affinity="precomputed", data_weight=1).fit(*make_path_graph([1, 1]))


@pytest.mark.parametrize("method", [*METHODS, Potts, PoissonMBO])
def test_graph_without_features_equals_a_precomputed_affinity(method):
    _, y, A, _ = make_problem()
    A, y = sparse.block_diag([sparse.coo_array(A), [[0.0]]]), np.append(y, -1)
    with pytest.warns(UserWarning, match="1 rows have no path"):
        expected = method(affinity="precomputed").fit(A, y).scores_
        model = method().fit(np.empty((len(y), 0)), y, graph=A)
    np.testing.assert_array_equal(model.scores_, expected)


def test_l1_semi_reaches_the_minimum_of_the_authors_reweighting():
    X, y, A, Y = make_problem(4)
    F, lengths = run_l1_semi_reweighting(A, Y, 300)
    model = L1Semi(n_neighbors=10).fit(X, y)
    assert model.energy_ == pytest.approx(np.sum(A * lengths) / 2, rel=1.1e-3)
    assert np.mean(model.transduction_ == F.argmax(axis=1)) >= 0.98


def test_stopping_early_warns_and_is_recorded():
    X, y, *_ = make_problem()
    with pytest.warns(ConvergenceWarning):
        assert not Potts(max_iter=1, tol=1e-9).fit(X, y).converged_


@pytest.mark.parametrize("method", METHODS)
def test_precomputed_graph_gives_the_same_labels_at_any_scale(method):
    X, y, A, _ = make_problem()
    expected = method(n_neighbors=10).fit(X, y)
    np.testing.assert_allclose(method().fit(X, y, graph=A).scores_, expected.scores_, atol=1e-6)
    for unit in (1e-12, 1, 1e12):
        precomputed = method(affinity="precomputed").fit(sparse.coo_array(unit * A), y)
        np.testing.assert_array_equal(precomputed.transduction_, expected.transduction_)


@pytest.mark.parametrize("method", METHODS)
def test_unreachable_rows_of_a_precomputed_graph_are_counted_with_a_warning(method):
    graph = sparse.block_diag([make_path_graph([1, 1, 1])[0], [[0.0]]])
    with pytest.warns(UserWarning, match="1 rows have no path"):
        model = method(affinity="precomputed").fit(graph, [0, -1, 1, 1, -1])
    assert (model.n_unreached_, model.transduction_[-1]) == (1, 1)


def test_new_rows_take_the_scores_of_their_nearest_training_rows():
    model = GFHF(n_neighbors=2).fit([[0.0], [1.0], [10.0], [11.0]], [0, 0, 1, 1])
    np.testing.assert_allclose(model.class_scores([[1.0], [10.4]]), [[1, 0], [0, 1]])
    np.testing.assert_allclose(model.class_scores([[5.25]]), [[361 / 650, 289 / 650]])


def test_poisson_is_accurate_with_a_label_among_near_duplicates():
    rng = np.random.default_rng(0)
    y_true = np.repeat([0, 1, 0], [200, 200, 12])
    X = rng.normal(size=(412, 2)) + [4, 0] * y_true[:, None]
    X[400:] = 1e-6 * X[400:] + [-1, 0]
    y = np.where(np.arange(412) % 20 == 0, y_true, -1)
    assert (PoissonLearning().fit(X, y).transduction_ == y_true).mean() > 0.9


def test_poisson_is_accurate_on_a_chain_of_weakly_connected_clusters():
    cluster = np.arange(600) // 30
    graph = 1.0 * (cluster[:, None] == cluster)
    graph[np.arange(29, 599, 30), np.arange(30, 600, 30)] = 0.03
    y_true = np.random.default_rng(0).integers(4, size=20)[cluster]
    y = np.where(np.arange(600) % 10 == 5, y_true, -1)
    model = PoissonLearning(affinity="precomputed").fit(np.maximum(graph, graph.T), y)
    np.testing.assert_array_equal(model.transduction_, y_true)


@pytest.mark.parametrize("method", [Potts, L1Semi])
def test_symmetric_classes_get_exactly_tied_scores(method):
    n_leaves = 7  # a star whose leaves have one label each
    star = sparse.coo_array((np.ones(n_leaves), ([n_leaves] * n_leaves, range(n_leaves))), (8, 8))
    model = method(affinity="precomputed").fit(star + star.T, [*range(n_leaves), -1])
    assert np.ptp(model.scores_[-1]) == 0


@pytest.mark.parametrize("name", ["n_neighbors", "n_nearest", "n_steps", "max_iter", "n_hidden"])
def test_absurd_counts_are_rejected_before_fitting(name):
    classes = [getattr(ssl_bench, public_name) for public_name in ssl_bench.__all__]
    packages = ("ssl_bench.methods.graph", "ssl_bench.methods.manifold")
    models = [cls() for cls in classes if cls.__module__.startswith(packages)]
    for model in filter(lambda model: name in model.get_params(), models):
        with pytest.raises(ValueError, match=f"{name}=1000000000"):
            model.set_params(**{name: 10**9}).check_parameters()


def test_graph_with_too_many_edges_is_rejected_before_the_search():
    with pytest.raises(ValueError, match="n_neighbors=200 or fewer"):
        GFHF(n_neighbors=1000).fit(np.zeros((100_000, 1)), np.arange(100_000) % 2)


@pytest.mark.parametrize("method", [GFHF, ConsistencyMethod, PoissonLearning, Potts])
def test_reordering_a_large_graph_does_not_change_the_labels(method, monkeypatch):
    X, y, *_ = make_problem()
    X, y = np.vstack([X[:20] + 100, X]), np.r_[[-1] * 20, y]  # with an unreachable component
    expected = method(n_neighbors=10).fit(X, y).transduction_
    monkeypatch.setattr("ssl_bench.solvers.graph.construction._MIN_REORDERED_ROWS", 0)
    np.testing.assert_array_equal(method(n_neighbors=10).fit(X, y).transduction_, expected)
