import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from problems import make_problem
from reference_capped import fit_reference_capped
from scipy import sparse
from sklearn.datasets import load_digits, make_blobs
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import Ridge
from sklearn.preprocessing import normalize

from ssl_bench import CappedL2p
from ssl_bench.config.instantiate import build_method, instantiate_config
from ssl_bench.config.loader import ConfigLoader
from ssl_bench.data.split import LabelBudget
from ssl_bench.utils.arrays import compute_within_class_ranks
from ssl_bench.utils.memoization import memoization_scope
from ssl_bench.utils.validation import UndefinedSettingError

pytestmark = pytest.mark.filterwarnings("ignore::ssl_bench.methods.class_sizes.ClassSizeWarning")

PIXELS, Y_TRUE = load_digits(return_X_y=True)
DIGITS = normalize(PIXELS)
Y_PARTIAL = np.where(np.arange(len(Y_TRUE)) % 7 == 0, Y_TRUE, -1)


def make_real_problem(dataset, fraction):
    return make_problem(normalize(dataset.X), dataset.y, LabelBudget(fraction), 0, 2 / 3)


@pytest.mark.parametrize(
    ("p", "eps", "lam"), [(2, 0.8, 0.1), (1.3, 0.8, 0.01), (1, 1.2, 0.1), (0.5, 0.8, 0.001)]
)
def test_algorithm_1_equals_the_transcription(p, eps, lam):
    model = CappedL2p(p, eps, lam, keep_classes=False).fit(DIGITS, Y_PARTIAL)
    labels, W, b, n_iter = fit_reference_capped(DIGITS, Y_PARTIAL, p, eps, lam)
    assert model.n_iter_ == n_iter > 3
    np.testing.assert_array_equal(model.transduction_, labels)
    np.testing.assert_allclose(model.class_scores(DIGITS), DIGITS @ W + b, atol=1e-5)
    losses = np.linalg.norm(DIGITS @ W + b - np.eye(10)[labels], axis=1) ** p
    objective = np.minimum(losses, eps).sum() + lam * (W**2).sum()
    assert model.objective_history_[-1] == pytest.approx(objective, rel=1e-6 if p >= 1 else 1e-3)
    np.testing.assert_array_equal(model.weights_ == 0, losses > eps)


@pytest.mark.parametrize("n_rows", [50, 80, 400])
@pytest.mark.parametrize("p", [0.2, 0.7])
def test_bounding_the_weights_changes_no_label(n_rows, p):
    X, y = PIXELS[:n_rows] / 16, np.where(np.arange(n_rows) < 20, Y_TRUE[:n_rows], -1)
    model = CappedL2p(p, 1.0, 1e-3, keep_classes=False).fit(X, y)
    expected = fit_reference_capped(
        X, y, p, 1.0, 1e-3, model.n_iter_, tol=-np.inf, max_weight=1e16, use_qr=True
    )
    assert model.weights_.max() == pytest.approx(p / 2 * 1e8)
    np.testing.assert_array_equal(model.transduction_, expected.labels)


def test_algorithm_1_equals_the_transcription_on_usps(real_dataset):
    X, y, _ = make_real_problem(real_dataset("usps"), 0.4)
    model = build_method("capped_l2p_paper").set_params(p=1.3, eps=0.8, lam=0.01).fit(X, y)
    expected = fit_reference_capped(X, y, 1.3, 0.8, 0.01)
    assert model.n_iter_ == expected.n_iter
    np.testing.assert_array_equal(model.transduction_, expected.labels)


def test_algorithm_1_is_undefined_if_every_row_is_capped():
    assert fit_reference_capped(DIGITS, Y_PARTIAL, 0.1, 0.6, 0.1) is None
    with pytest.raises(UndefinedSettingError, match=r"p=0.1, eps=0.6 and lam=0.1"):
        CappedL2p(0.1, 0.6, 0.1, keep_classes=False).fit(DIGITS, Y_PARTIAL)
    variant = CappedL2p(0.1, 0.6, 0.1).fit(DIGITS, Y_PARTIAL)
    assert np.mean(variant.transduction_ == Y_TRUE) > 0.85


@given(st.floats(0.1, 2), st.floats(1.1, 2), st.floats(-6, 2), st.integers(2, 80))
def test_no_step_of_algorithm_1_increases_the_objective(p, eps, log_lam, n_features):
    X, y_true = make_blobs(60, n_features, centers=3, cluster_std=6, random_state=0)
    y = np.where(np.arange(60) < 20, y_true, -1)
    history = CappedL2p(p, eps, 10**log_lam, 1000, keep_classes=False).fit(X, y).objective_history_
    assert np.isfinite(history).all()
    assert (np.diff(history) <= 1e-6 * history[:-1]).all()


@pytest.mark.parametrize("keep_classes", [False, True])
def test_without_cap_or_unlabeled_rows_p_2_is_ridge(keep_classes):
    model = CappedL2p(2, np.inf, 0.5, keep_classes=keep_classes).fit(DIGITS, Y_TRUE)
    ridge = Ridge(0.5).fit(DIGITS, np.eye(10)[Y_TRUE])
    np.testing.assert_allclose(model.coef_, ridge.coef_, atol=1e-8)
    np.testing.assert_allclose(model.intercept_, ridge.intercept_, atol=1e-8)


def test_outliers_of_figure_2_are_capped_and_the_clusters_are_separated():
    dataset = instantiate_config(ConfigLoader().load("dataset", "outliers"))
    y = np.full(len(dataset.y), -1)
    y[:3], y[60:63] = 0, 1
    model = CappedL2p(p=1, eps=0.4, keep_classes=False).fit(dataset.X, y)
    np.testing.assert_array_equal(model.transduction_[:120], dataset.y[:120])
    is_capped = model.weights_ == 0
    assert is_capped[120:].mean() >= 0.8
    assert is_capped[:120].mean() <= 0.1


@pytest.mark.parametrize("keep_classes", [False, True])
@pytest.mark.parametrize(
    "transform", [lambda X: X * 1e-9, lambda X: X * 1e9 + 1e10, np.float32, sparse.csr_array]
)
def test_defaults_give_the_same_labels_in_any_unit_or_container(transform, keep_classes):
    model = CappedL2p(keep_classes=keep_classes)
    expected = model.fit(PIXELS, Y_PARTIAL).transduction_
    assert np.mean(expected == Y_TRUE) > 0.8
    np.testing.assert_array_equal(model.fit(transform(PIXELS), Y_PARTIAL).transduction_, expected)


@pytest.mark.parametrize("keep_classes", [False, True])
def test_zero_residuals_get_finite_weights(keep_classes):
    model = CappedL2p(p=0.5, lam=1e-12, keep_classes=keep_classes).fit(np.eye(4), [0, 1, 0, 1])
    assert np.isfinite(model.weights_).all()
    assert model.predict(np.eye(4)).tolist() == [0, 1, 0, 1]


def test_reaching_max_iter_warns():
    with pytest.warns(ConvergenceWarning):
        model = CappedL2p(max_iter=1, keep_classes=False).fit(DIGITS, Y_PARTIAL)
    assert not model.converged_ and model.stop_reason_ == "max_iter"


@pytest.mark.parametrize("keep_classes", [False, True])
def test_memoized_fits_equal_independent_fits(keep_classes):
    def fit_all():
        settings = [(p, eps, 0.01) for p in (0.8, 2) for eps in (0.8, 1.2, 1.4)]
        models = [CappedL2p(*setting, keep_classes=keep_classes) for setting in settings]
        return [model.fit(DIGITS[:600], Y_PARTIAL[:600]).coef_ for model in models]

    with memoization_scope():
        memoized = fit_all()
    np.testing.assert_array_equal(memoized, fit_all())


def test_the_variant_keeps_a_class_that_algorithm_1_loses():
    paper, variant = (
        CappedL2p(1, 1.2, 0.1, keep_classes=keep).fit(DIGITS, Y_PARTIAL) for keep in (False, True)
    )
    assert paper.lost_classes_.tolist() == [1] and not paper.offsets_.any()
    assert (np.bincount(variant.transduction_) > 0.6 * np.bincount(Y_TRUE)).all()
    assert np.mean(variant.transduction_ == Y_TRUE) > np.mean(paper.transduction_ == Y_TRUE) + 0.03
    is_unlabeled = Y_PARTIAL < 0
    np.testing.assert_array_equal(
        variant.predict(DIGITS)[is_unlabeled], variant.transduction_[is_unlabeled]
    )


@pytest.mark.parametrize("seed", range(3))
def test_the_variant_stops_before_it_drifts_below_ridge(seed):
    """With about as many classes as features, least squares masks classes, and the labels drift."""
    X, y_true = make_blobs(3000, 8, centers=12, cluster_std=4, random_state=seed)
    problem = make_problem(X, y_true)
    models = [build_method(name) for name in ("ridge", "capped_l2p_paper", "capped_l2p")]
    ridge, paper, variant = (problem.compute_accuracy(problem.fit_transduce(m)) for m in models)
    assert paper < ridge - 0.1
    assert variant > ridge - 0.02
    assert models[2].stop_reason_ == "drift" and models[2].converged_


@pytest.mark.parametrize(
    ("name", "min_gain"), [("letter", -0.03), ("waveform", -0.03), ("yaleb", 0.15)]
)
def test_the_variant_is_near_or_above_ridge_on_real_data(real_dataset, name, min_gain):
    problem = make_real_problem(real_dataset(name), 0.1)
    ridge, variant = (problem.fit_transduce(build_method(m)) for m in ("ridge", "capped_l2p"))
    assert problem.compute_accuracy(variant) > problem.compute_accuracy(ridge) + min_gain


@pytest.mark.parametrize("name", ["usps", "pendigits"])
def test_the_variant_loses_no_class_with_few_labels(real_dataset, name):
    X, _, y_true = make_real_problem(real_dataset(name), 0.1)
    for per_class in (1, 3, 20):
        y = np.where(compute_within_class_ranks(y_true) < per_class, y_true, -1)
        assert set(CappedL2p().fit(X, y).predict(X[y < 0])) == set(y_true)


@pytest.mark.parametrize("seed", range(3))
def test_balanced_labels_from_imbalanced_classes_do_not_force_equal_sizes(seed):
    X, y_true = make_blobs([900, 120, 60, 30], 20, cluster_std=6, random_state=seed)
    y = np.where(compute_within_class_ranks(y_true) < 10, y_true, -1)
    paper, variant = (
        CappedL2p(keep_classes=keep).fit(X, y).transduction_ for keep in (False, True)
    )
    assert np.mean(variant == y_true) >= np.mean(paper == y_true) - 0.005
