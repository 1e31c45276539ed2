"""Requirements of every method: scikit-learn's checks, invariances and degenerate inputs."""

import pickle

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse
from sklearn.base import clone
from sklearn.datasets import load_digits, make_blobs
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import Normalizer
from sklearn.utils.estimator_checks import parametrize_with_checks

from ssl_bench import LabeledKFold, LapRLS, SemiSupervisedClassifier
from ssl_bench.config.instantiate import build_method
from ssl_bench.config.loader import ConfigLoader
from ssl_bench.methods.graph.base import GraphClassifier, GraphPropagation
from ssl_bench.utils.memoization import MemoizationCache, memoization_scope

ALL_METHODS = {name: build_method(name) for name in ConfigLoader().list_options("method")}
ESTIMATORS = {name: m for name, m in ALL_METHODS.items() if isinstance(m, SemiSupervisedClassifier)}
ESTIMATORS["laprls_rbf"] = LapRLS(kernel="rbf")
# Their trees, samples or weights are random, so row order and rounding act as a new seed.
RANDOMIZED = ["adaboost", "adaboost_paper", "forest", "boosting", "tri_training"]
RANDOMIZED += ["gcn", "appnp", "sgc_paper"]

pytestmark = pytest.mark.filterwarnings("ignore::ssl_bench.methods.class_sizes.ClassSizeWarning")


def parametrize_methods(base_class=object, exclude=()):
    names = [
        name for name, m in ESTIMATORS.items() if isinstance(m, base_class) and name not in exclude
    ]
    return pytest.mark.parametrize("method", names, indirect=True)


@pytest.fixture(scope="module")
def method(request):
    return clone(ESTIMATORS[request.param])


def make_problem(seed=0):
    X, y_true = make_blobs(90, 12, centers=3, cluster_std=4, random_state=seed)
    return X, np.where(np.arange(90) < 24, y_true, -1), y_true


def fit_transduce(method, X, y):
    return clone(method).fit(X, y).transduction_


def reduce_iterations(method):
    """The checks fit each method about a hundred times, and test only its interface."""
    sizes = {"estimator__n_estimators", "estimator__max_iter"} & method.get_params().keys()
    is_neural = "learning_rate" in method.get_params()
    parameters = {"max_iter": 30, "learning_rate": 0.05} if is_neural else dict.fromkeys(sizes, 15)
    return clone(method).set_params(**parameters)


@parametrize_with_checks(
    [
        reduce_iterations(m) if name in RANDOMIZED else m
        for name, m in ESTIMATORS.items()
        if name != "random_walk"
    ],
    expected_failed_checks=lambda _: {"check_classifiers_classes": "-1 marks an unlabeled row"},
)
def test_scikit_learn_checks(estimator, check, monkeypatch):
    monkeypatch.setattr("ssl_bench.methods.calibration._MIN_HELD_OUT_ROWS", 1)  # one refit
    check(estimator)


@parametrize_methods()
def test_defaults_work_on_raw_pixels_in_any_unit_or_container(method, request):
    X, y_true = (part[:450] for part in load_digits(return_X_y=True))
    y = np.where(np.arange(450) < 150, y_true, -1)
    labels = fit_transduce(method, X, y)
    name = request.node.callspec.params["method"]
    assert (labels == y_true)[150:].mean() > (0.3 if name == "adaboost_paper" else 0.7)  # stumps
    for changed in (X * 1024, X / 1e6, X.astype(np.float32), sparse.csr_array(X), pd.DataFrame(X)):
        predicted = fit_transduce(method, changed, y)
        if name in RANDOMIZED:
            assert (predicted == y_true).mean() == pytest.approx(
                (labels == y_true).mean(), abs=0.05
            )
        else:
            assert (predicted == labels).mean() >= 0.99


@parametrize_methods(exclude=RANDOMIZED)
def test_queries_may_be_dense_or_sparse_whatever_the_training_rows_were(method):
    X, y, _ = make_problem()
    X = (X + 50) * np.geomspace(1, 1e4, 12)  # off center and in different units
    for container in np.asarray, sparse.csr_array:
        method.fit(container(X), y)
        np.testing.assert_array_equal(method.predict(X), method.predict(sparse.csr_array(X)))


@parametrize_methods()
def test_far_and_empty_queries_get_finite_scores(method):
    X, y, _ = make_problem()
    queries = np.vstack([np.full(12, 1e6), np.zeros(12)])
    assert np.isfinite(method.fit(X, y).class_scores(queries)).all()


@parametrize_methods()
@pytest.mark.parametrize("marker", [None, np.nan, -1, ""])
def test_string_labels_are_returned_and_missing_values_are_unlabeled(method, marker):
    X, y, _ = make_problem()
    names = np.array(["cat", "dog", "eel"])
    method.fit(X, [names[label] if label >= 0 else marker for label in y])
    assert method.classes_.tolist() == names.tolist()
    np.testing.assert_array_equal(method.transduction_, names[fit_transduce(method, X, y)])


@parametrize_methods()
def test_classes_named_minus_and_plus_one_are_refused(method):
    with pytest.raises(ValueError, match="classes named -1 and \\+1"):
        method.fit(make_problem()[0], np.resize([-1, 1], 90))


@parametrize_methods()
def test_grid_search_pipelines_and_pickles_work_with_unlabeled_rows(method):
    X, y, y_true = make_problem()
    search = GridSearchCV(make_pipeline(Normalizer(), method), {}, cv=LabeledKFold(2)).fit(X, y)
    assert search.best_score_ > 0.7
    restored = pickle.loads(pickle.dumps(search.best_estimator_))
    assert restored.score(X, y) == (search.predict(X) == y_true)[y >= 0].mean()


@parametrize_methods()
def test_inputs_are_not_modified_and_one_label_per_class_suffices(method):
    X, _, y_true = make_problem()
    y = np.full(90, -1)
    y[np.unique(y_true, return_index=True)[1]] = range(3)
    X.flags.writeable = y.flags.writeable = False
    assert np.isfinite(method.fit(X, y).scores_).all()
    np.testing.assert_array_equal(method.transduction_[y >= 0], y[y >= 0])


@parametrize_methods(exclude=["adaboost", "adaboost_paper"])  # it refuses: no tree beats chance
def test_identical_and_constant_rows_give_finite_scores(method):
    for value in (0.0, 1.0):
        method.fit(np.full((20, 3), value), [0, 1, 0, 1] + [-1] * 16)
        assert np.isfinite(method.scores_).all()


@parametrize_methods(exclude=["adaboost", "adaboost_paper"])
def test_duplicates_of_a_labeled_row_get_its_label(method):
    X = np.repeat(np.eye(3) + 0.1, 5, axis=0)
    small = clone(method).set_params(**{k: 3 for k in method.get_params() if k == "n_neighbors"})
    y = np.where(np.arange(15) % 5, -1, np.arange(15) // 5)
    np.testing.assert_array_equal(fit_transduce(small, X, y), np.arange(15) // 5)


@parametrize_methods(GraphPropagation)
def test_unlabeled_component_gets_the_class_of_the_nearest_labeled_row(method):
    X, blob = make_blobs(90, centers=[[0, 0], [50, 0], [120, 0]], shuffle=False, random_state=0)
    method.fit(X, np.where((np.arange(90) % 2 == 0) & (blob < 2), blob, -1))
    assert method.n_unreached_ == 30
    np.testing.assert_array_equal(method.transduction_, np.minimum(blob, 1))


@parametrize_methods(GraphClassifier)
def test_unreachable_rows_get_scores(method):
    X, y, _ = make_problem()
    graph = sparse.block_diag([np.ones((88, 88)), np.ones((2, 2))])
    assert method.fit(X, y, graph=graph).converged_
    assert np.isfinite(method.scores_).all() and method.scores_[88:].any()


@parametrize_methods(GraphClassifier, exclude=["ssgsr_1"])
def test_negative_or_asymmetric_graph_is_refused(method):
    X, y, _ = make_problem()
    with pytest.raises(ValueError, match="no negative entry"):
        method.fit(X, y, graph=X @ X.T)
    with pytest.raises(ValueError, match="not symmetric"):
        method.fit(X, y, graph=sparse.eye_array(90, k=1))


@parametrize_methods(exclude=RANDOMIZED)
@given(st.integers(0, 1000))
@settings(max_examples=4)
def test_permuting_rows_and_renaming_classes_permutes_the_predictions(method, seed):
    (X, y, _), rng = make_problem(seed), np.random.default_rng(seed)
    order, names = rng.permutation(90), np.append(rng.permutation(3) + 5, -1)
    expected = names[fit_transduce(method, X, y)][order]
    assert (fit_transduce(method, X[order], names[y][order]) != expected).sum() <= 1


@parametrize_methods()
def test_two_markers_at_once_are_refused(method):
    with pytest.raises(ValueError, match="both -1 and blanks"):
        method.fit(make_problem()[0], np.resize([-1, 0, 1, np.nan], 90))


@parametrize_methods(exclude=["ssgsr_paper"])  # the published model has no outlier handling
@pytest.mark.parametrize("corruption", ["labeled outlier", "unlabeled outlier", "heavy tails"])
def test_outliers_do_not_collapse_a_fit(method, corruption):
    X, y_true = make_blobs(240, centers=6 * np.eye(3, 8), random_state=0)
    if corruption == "heavy tails":
        X += 0.3 * np.random.default_rng(0).standard_cauchy(X.shape)
    else:
        X[0 if corruption == "labeled outlier" else 100, 5] = 1e9
    method.fit(X[:180], np.where(np.arange(180) < 45, y_true[:180], -1))
    assert (method.transduction_ == y_true[:180])[45:].mean() > 0.75
    assert method.score(X[180:], y_true[180:]) > 0.75


@parametrize_methods(GraphClassifier, exclude=["ssgsr_1"])
def test_disconnected_unweighted_graph_beats_weak_features(method):
    rng, y_true = np.random.default_rng(0), np.arange(240) % 3
    X = rng.normal(size=(240, 12)) + 1.2 * np.eye(3, 12)[y_true]
    component = np.append(np.arange(230) // 60, np.arange(4, 14))  # the last ten rows have no edge
    edge_probability = np.where(y_true[:, None] == y_true, 0.3, 0.005) * (
        component[:, None] == component
    )
    graph = np.triu(rng.random((240, 240)) < edge_probability, 1)
    y = np.where(np.arange(240) % 5 == 0, y_true, -1)
    baseline = (fit_transduce(method, X, y) == y_true)[y < 0].mean()
    method.fit(X, y, graph=sparse.coo_array(graph | graph.T))
    assert (method.transduction_ == y_true)[y < 0].mean() > baseline
    assert method.converged_ and np.isfinite(method.class_scores(X)).all()


def test_kernel_laprls_refuses_a_size_that_exceeds_memory():
    with pytest.raises(ValueError, match="GFHF and AnchorGraph scale"):
        LapRLS(kernel="rbf").fit(np.zeros((50_000, 1)), np.arange(50_000) % 2)


@parametrize_methods()
def test_probabilities_are_normalized_and_their_argmax_is_the_prediction(method):
    X, y, _ = make_problem()
    scores, queries = method.fit(X, y).scores_.copy(), np.vstack([X + 1, np.zeros(12), X[0] * 1e6])
    predicted = method.predict(queries)
    for probabilities, expected in [
        (method.predict_proba(queries), predicted),
        (method.label_distributions_, method.transduction_),
    ]:
        assert probabilities.min() >= 0
        np.testing.assert_allclose(probabilities.sum(axis=1), 1, rtol=1e-6)
        np.testing.assert_array_equal(probabilities.argmax(axis=1), expected)
    # The calibration's refits must leave the model unchanged.
    np.testing.assert_array_equal(method.scores_, scores)
    np.testing.assert_array_equal(method.predict(queries), predicted)


@pytest.fixture(scope="module")
def shared_cache():
    return MemoizationCache()


@parametrize_methods()
def test_sharing_work_between_methods_and_splits_changes_no_score(method, shared_cache):
    """``share_work=true`` runs all of a worker's fits in one memoization scope."""
    X, y, y_true = make_problem()
    with memoization_scope(shared_cache):
        clone(method).fit(X, np.where(np.arange(90) >= 60, y_true, -1))
        shared = clone(method).fit(X, y)
        shared_scores = shared.class_scores(X + 1)
    np.testing.assert_array_equal(shared.scores_, method.fit(X, y).scores_)
    np.testing.assert_array_equal(shared_scores, method.class_scores(X + 1))


@parametrize_methods()
def test_docstring_states_the_unlabeled_marker(method):
    assert "-1 marks an unlabeled row" in " ".join(type(method).__doc__.split())
