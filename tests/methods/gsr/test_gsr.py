import numpy as np
import pytest
from problems import make_paper_problem, make_synthetic_problem
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from sklearn.datasets import load_breast_cancer, load_digits, load_wine, make_blobs, make_moons
from sklearn.preprocessing import normalize

import ssl_bench
from ssl_bench import GFHF, GSR, SSGSR
from ssl_bench.solvers.group_lasso.reference import project_block_diagonal


def make_subspaces(dimension=3, size=40, seed=0, unit=True):
    """Three independent subspaces, with every fifth row labeled."""
    rng = np.random.default_rng(seed)
    parts = [rng.normal(size=(size, dimension)) @ rng.normal(size=(dimension, 40)) for _ in "abc"]
    X, y_true = np.vstack(parts), np.repeat(range(3), size)
    return normalize(X) if unit else X, np.where(np.arange(3 * size) % 5 == 0, y_true, -1), y_true


@pytest.mark.parametrize("unit", [True, False])
@pytest.mark.parametrize("dimension", [1, 2, 3, 5, 8])
@pytest.mark.parametrize("seed", range(3))
def test_noiseless_subspaces_give_every_label_and_c_components(dimension, seed, unit):
    X, y, y_true = make_subspaces(dimension, seed=seed, unit=unit)
    model = SSGSR().fit(X, y)
    np.testing.assert_array_equal(model.transduction_, y_true)
    assert model.n_components_ == connected_components(model.W_)[0] == 3


@pytest.mark.parametrize("model", [GSR(), SSGSR(model=4), SSGSR()], ids=repr)
def test_z_w_and_f_follow_the_paper_definitions(model):
    X, y, y_true = make_subspaces()
    Z = model.fit(X, y).Z_
    assert sparse.issparse(Z)
    assert not Z.diagonal().any()
    np.testing.assert_allclose(model.W_.toarray(), (abs(Z) + abs(Z).T).toarray() / 2)
    np.testing.assert_allclose(model.F_.sum(axis=1), 1)
    np.testing.assert_array_equal(model.F_.argmax(axis=1), y_true)
    assert (np.sum(normalize(Z.T @ X) * X, axis=1) > 0.7).all()  # each code points at its row


def test_zero_row_forms_a_separate_component():
    X, y, _ = make_subspaces()
    X[1] = 0
    assert SSGSR().fit(X, y).n_components_ == 4


def test_model_4_repairs_wrong_labels_and_beats_gsr():
    X, y_true = load_digits(return_X_y=True)
    X, rng = normalize(X), np.random.default_rng(0)
    y = np.where(np.arange(len(y_true)) % 9 == 0, y_true, -1)
    wrong = rng.choice(np.flatnonzero(y >= 0), 50, replace=False)
    y[wrong] = (y[wrong] + rng.integers(1, 10, 50)) % 10
    model = SSGSR(model=4).fit(X, y)
    is_correct = model.F_.argmax(axis=1) == y_true
    assert is_correct[wrong].mean() > 1 / 3
    assert is_correct[y == y_true].mean() > 0.98
    assert model.score(X, y_true) > GSR().fit(X, y).score(X, y_true)


def test_the_printed_projection_cuts_the_weak_links_between_blocks():
    rng, blocks = np.random.default_rng(0), np.kron(np.eye(3), np.ones((6, 6))) > 0
    Z = rng.choice([-1, 1], (18, 18)) * np.where(blocks, 1, 0.02) * rng.uniform(0.5, 1, (18, 18))
    np.fill_diagonal(Z, 0)
    np.testing.assert_allclose(project_block_diagonal(Z, 3), Z * blocks, atol=1e-3)


@pytest.mark.parametrize("model", [4, 5])
def test_the_printed_solver_recovers_small_subspaces(model):
    X, y, y_true = make_subspaces(size=20)
    fitted = SSGSR(solver="paper", model=model, n_neighbors=5).fit(X, y_true if model == 4 else y)
    np.testing.assert_array_equal(fitted.F_.argmax(axis=1), y_true)
    assert fitted.n_components_ == 3
    assert not fitted.Z_.diagonal().any()


def test_the_printed_solver_refuses_large_data():
    X, y, _ = make_subspaces(size=300)
    with pytest.raises(ValueError, match="600 rows, not 900"):
        SSGSR(solver="paper").fit(X, y)


@pytest.mark.parametrize(("name", "min_accuracy"), [("caltech7", 0.86), ("reuters_600", 0.73)])
def test_ten_fold_gsr_reaches_the_published_accuracy(name, min_accuracy, real_dataset, tmp_path):
    real_dataset(name)
    overrides = "method=gsr", "protocol=kfold", f"dataset={name}", "probabilities=false"
    summary = ssl_bench.run(*overrides, out=tmp_path, jobs=0)
    assert summary.set_index("metric")["mean"]["accuracy"] >= min_accuracy


@pytest.mark.parametrize("name", ["caltech7", "pendigits", "optdigits", "reuters", "webkb4"])
def test_ssgsr_is_within_a_point_of_gfhf_or_better(name, real_dataset, tmp_path):
    real_dataset(name)
    protocol = "protocol=transductive", "protocol.labeled=0.05", "protocol.repeats=1"
    overrides = "method=gfhf,ssgsr", f"dataset={name}", "probabilities=false"
    summary = ssl_bench.run(*overrides, *protocol, out=tmp_path, jobs=0)
    accuracy = summary.set_index(["metric", "method"])["mean"]["accuracy"]
    assert accuracy["ssgsr"] >= accuracy["gfhf"] - 0.01


def test_model_4_does_not_merge_classes_that_gsr_confuses():
    X, _, y_true = make_synthetic_problem(6000, 20, 4)
    model = SSGSR(model=4).fit(X[:5000], y_true[:5000])
    assert model.score(X[5000:], y_true[5000:]) > 0.85


def compute_accuracy(model, X, y_true, label_stride=10, **graph):
    y = np.where(np.arange(len(y_true)) % label_stride == 0, y_true, -1)
    return (model.fit(X, y, **graph).transduction_ == y_true)[y < 0].mean()


@pytest.mark.parametrize("model", [GSR(), SSGSR(model=4), SSGSR()], ids=repr)
@pytest.mark.parametrize("load", [load_breast_cancer, load_wine])
@pytest.mark.parametrize("outlier_row", [None, 10, 11])
def test_accuracy_is_robust_to_unscaled_columns_and_an_outlier(model, load, outlier_row):
    X, y_true = load(return_X_y=True)
    if outlier_row:
        X[outlier_row, 1] = 1e9
    assert compute_accuracy(model, X, y_true, label_stride=5) > 0.88


@pytest.mark.parametrize("model", [GSR(), SSGSR(model=4), SSGSR()], ids=repr)
def test_accuracy_is_robust_to_heavy_tails(model):
    X, y_true = make_blobs(400, 8, centers=3, cluster_std=4, random_state=0)
    assert compute_accuracy(model, np.exp(X / 2), y_true) > 0.9


@pytest.mark.parametrize("model", [GSR(), SSGSR(model=4), SSGSR()], ids=repr)
@pytest.mark.parametrize("n_rows", range(3, 16))
@pytest.mark.parametrize("n_features", [1, 2, 5])
def test_a_few_separable_rows_keep_their_labels(model, n_rows, n_features):
    y_true = np.arange(n_rows) % 2
    X = np.random.default_rng(n_rows).normal(1 + 5 * y_true[:, None], 0.1, (n_rows, n_features))
    np.testing.assert_array_equal(model.fit(X, np.r_[y_true[:-1], -1]).transduction_, y_true)
    np.testing.assert_array_equal(model.F_.argmax(axis=1), y_true)
    np.testing.assert_array_equal(model.predict(X), y_true)


def test_two_moons_are_separated():
    assert compute_accuracy(SSGSR(), *make_moons(400, noise=0.08, random_state=0)) > 0.98


def test_whitening_removes_dominant_directions_common_to_all_classes():
    rng, y_true = np.random.default_rng(0), np.arange(600) // 40
    lighting = 8 * rng.normal(size=(600, 10)) @ rng.normal(size=(10, 80))
    X = normalize(lighting + 2 * rng.normal(size=(15, 80))[y_true] + rng.normal(size=(600, 80)) / 2)
    assert compute_accuracy(GFHF(), X, y_true) < 0.3
    assert compute_accuracy(model := SSGSR(), X[::2], y_true[::2], label_stride=5) > 0.95
    assert model.score(X[1::2], y_true[1::2]) > 0.95


@pytest.mark.parametrize("per_class", [1, 10])
def test_balanced_labels_do_not_force_balanced_predictions(per_class):
    X, y_true = make_blobs([500, 40, 30], 5, cluster_std=2, shuffle=False, random_state=1)
    y = np.where(np.arange(570) - np.searchsorted(y_true, y_true) < per_class, y_true, -1)
    assert (SSGSR().fit(X, y).transduction_ == y_true).mean() > 0.99


@pytest.mark.parametrize("signal", [0.4, 0, None])
def test_precomputed_graph_is_used_with_uninformative_features(signal):
    rng, y_true = np.random.default_rng(0), np.arange(450) // 150
    links = np.triu(rng.random((450, 450)) < np.where(y_true[:, None] == y_true, 0.04, 0.002), 1)
    X = np.ones((450, 1))
    if signal is not None:
        X = rng.normal(size=(450, 20)) + signal * rng.normal(size=(3, 20))[y_true]
    assert compute_accuracy(SSGSR(), X, y_true, graph=1.0 * (links | links.T)) > 0.95


def test_feature_map_is_selected_on_a_sample_of_large_data():
    X, y_true = make_blobs(12_500, centers=[[0, 0], [0, 8]], random_state=0)
    assert compute_accuracy(SSGSR(), X * [1e4, 1], y_true, label_stride=100) > 0.99


@pytest.mark.parametrize(("name", "min_accuracy"), [("yaleb", 0.95), ("palm", 0.98)])
def test_ssgsr_labels_faces_and_palms(name, min_accuracy, real_dataset):
    real_dataset(name)
    problem = make_paper_problem(name)
    assert problem.compute_accuracy(problem.fit_transduce(SSGSR())) >= min_accuracy


def test_gsr_separates_antipodal_classes_in_three_dimensions():
    X, y_true = make_blobs([300, 100], centers=[[3, 3, 3], [-3, -3, -3]], random_state=0)
    assert compute_accuracy(GSR(), normalize(X), y_true) > 0.98


@pytest.mark.parametrize("prepare", [np.asarray, normalize])
def test_one_label_per_class_does_not_select_a_noise_amplifying_map(prepare):
    X, y, y_true = make_synthetic_problem(600, 50, 200)
    actual, baseline = (model.fit(prepare(X), y).transduction_ for model in (SSGSR(), GFHF()))
    assert (actual == y_true).mean() >= (baseline == y_true).mean() - 0.01


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_gsr_replaces_a_graph_whose_neighbors_are_noise():
    rng, y_true = np.random.default_rng(0), np.arange(900) // 450
    X = rng.normal(size=(900, 200)) + 0.2 * y_true[:, None]
    model, accuracy = SSGSR(), compute_accuracy(GSR(), X, y_true, 7)
    assert compute_accuracy(SSGSR(safeguards=False), X, y_true, 7) < accuracy - 0.05
    assert compute_accuracy(model, X, y_true, 7) == accuracy
    assert model.used_gsr_
    np.testing.assert_array_equal(model.predict(X[1:7]), model.F_[1:7].argmax(axis=1))
    np.testing.assert_allclose(model.F_.sum(axis=1), 1)


@pytest.mark.parametrize("model", [GSR(), SSGSR(model=4)], ids=["gsr", "ssgsr_1"])
def test_fit_that_would_take_minutes_is_refused_with_the_remedy(model):
    X = sparse.eye_array(30_000, format="csr")
    y = np.where(np.arange(30_000) < 3000, np.arange(30_000) % 5, -1)
    with pytest.raises(ValueError, match=r"at most [\d,]+ unlabeled rows, not 27,000.*tfidf_svd"):
        model.fit(X, y)


def test_ssgsr_1_regroups_the_same_rows_as_with_exact_codes(real_dataset, monkeypatch):
    dataset = real_dataset("reuters_600")
    X, y = normalize(dataset.X[::2]), dataset.y[::2]
    groups = SSGSR(model=4).fit(X, y).F_.argmax(axis=1)
    monkeypatch.setattr("ssl_bench.solvers.group_lasso.regroup._TOL", 1e-7)
    np.testing.assert_array_equal(groups, SSGSR(model=4).fit(X, y).F_.argmax(axis=1))


@pytest.mark.parametrize("lam", [1e3, 0.1, 1e-3])
def test_gsr_converges_on_wide_raw_pixels_at_any_penalty(lam):
    rng, y_true = np.random.default_rng(0), np.arange(90) % 3
    X = 100 + 10 * rng.normal(size=(3, 300))[y_true] + 30 * rng.normal(size=(90, 300))
    model = GSR(lam).fit(X, np.where(np.arange(90) < 60, y_true, -1))
    assert model.converged_ and (model.transduction_ == y_true).mean() > 0.9
    np.testing.assert_array_equal(model.predict(1e25 * X[:6]), y_true[:6])
