import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.datasets import (
    load_breast_cancer,
    load_digits,
    load_iris,
    load_wine,
    make_blobs,
    make_moons,
)

import ssl_bench
from ssl_bench import AutoSSL, BalancedCappedL2p
from ssl_bench.config.instantiate import build_method
from ssl_bench.experiment.protocols import Holdout, LabelBudget

pytestmark = pytest.mark.filterwarnings("ignore::ssl_bench.methods.class_sizes.ClassSizeWarning")


def sample_labels(y_true, budget, repeat=0):
    return np.where(
        Holdout(1, [0.1], None, 1, True).make_split(y_true, budget, 0, repeat).is_labeled,
        y_true,
        -1,
    )


def compute_mean_accuracy(estimator, X, y_true, budget, repeats):
    targets = [sample_labels(y_true, budget, repeat) for repeat in range(repeats)]
    return np.mean([(estimator.fit(X, y).transduction_ == y_true)[y < 0].mean() for y in targets])


def make_isotropic_problem():
    X = np.random.default_rng(0).normal(size=(600, 10))
    return X, (X @ np.arange(10) > 0).astype(int)


@pytest.mark.parametrize("estimator", [BalancedCappedL2p(), AutoSSL()], ids=repr)
@pytest.mark.parametrize(
    ("sizes", "n_labels"), [((800, 150, 50), (10, 10, 10)), ((300, 300, 300), (50, 8, 3))]
)
def test_labels_with_unrepresentative_class_frequencies_do_no_harm(estimator, sizes, n_labels):
    X, y_true = make_blobs(sizes, centers=4 * np.eye(3, 10), shuffle=False, random_state=0)
    rank = np.concatenate([np.arange(size) for size in sizes])
    y = np.where(rank < np.array(n_labels)[y_true], y_true, -1)
    fixed_priors = BalancedCappedL2p(balance="labeled").fit(X, y)
    assert (estimator.fit(X, y).transduction_ == y_true).mean() > 0.97
    assert (fixed_priors.transduction_ == y_true).mean() < 0.95


def test_self_training_falls_back_to_ridge_if_it_predicts_the_labels_worse():
    # Every combination of five categories: distinct clusters that are unrelated to the class.
    grades = np.indices((4,) * 5).reshape(5, -1).T
    X, y_true = np.eye(4)[grades].reshape(len(grades), -1), np.digitize(grades.sum(axis=1), [9, 11])
    y = np.where(np.random.default_rng(0).random(len(X)) < 0.2, y_true, -1)
    model, ridge = BalancedCappedL2p().fit(X, y), build_method("ridge").fit(X, y)
    assert model.balance_ == "refuted"
    assert (model.transduction_ == y_true).mean() > (ridge.transduction_ == y_true).mean() - 0.01
    np.testing.assert_allclose(model.class_scores(X), model.scores_, atol=1e-9)


def test_balanced_labels_of_the_imbalanced_reuters_classes(real_dataset, tmp_path):
    real_dataset("reuters")
    methods = ["method=capped_balanced", "method.balance=auto,labeled", "dataset=reuters"]
    protocol = ["protocol=transductive", "protocol.per_class=20", "protocol.repeats=2"]
    summary = ssl_bench.run(*methods, *protocol, "probabilities=false", out=tmp_path, jobs=0)
    automatic, fixed_priors = summary[summary.metric == "accuracy"]["mean"]
    assert automatic > max(0.85, fixed_priors + 0.1)


@pytest.mark.parametrize(
    "budget", [LabelBudget(0.1), LabelBudget(per_class=5)], ids=["10%", "five a class"]
)
@pytest.mark.parametrize(
    ("data", "repeats"),
    [
        (load_wine(return_X_y=True), 8),
        (load_breast_cancer(return_X_y=True), 8),
        (load_iris(return_X_y=True), 8),
        (make_isotropic_problem(), 30),  # its splits differ most
    ],
    ids=["wine", "breast cancer", "iris", "no structure"],
)
def test_auto_is_within_a_point_of_the_labeled_only_models_or_better(data, repeats, budget):
    baseline = max(
        compute_mean_accuracy(build_method(n), *data, budget, repeats) for n in ("svm", "ridge")
    )
    assert compute_mean_accuracy(AutoSSL(), *data, budget, repeats) >= baseline - 0.01


def test_weights_favor_the_candidate_that_suits_the_data():
    X, y_true = make_moons(400, noise=0.06, random_state=0)
    model = AutoSSL().fit(X, sample_labels(y_true, LabelBudget(per_class=1)))
    assert next(iter(model.chosen_)).endswith("graph")
    assert model.score(X, y_true) == 1
    X, y_true = np.random.default_rng(0).normal(size=(1000, 20)), np.arange(1000) % 2
    model.fit(X * (1 + y_true[:, None]), sample_labels(y_true, LabelBudget(per_class=10)))
    assert next(iter(model.chosen_)) == "mixture"
    rule = (X[:, 0] > 0.5) ^ (X[:, 1] > -0.5)
    model.fit(X, sample_labels(rule.astype(int), LabelBudget(0.4)))
    assert model.chosen_["boosting"] > 0.5
    assert model.score(X, rule) > 0.97


def test_probabilities_are_calibrated_on_new_rows():
    X, y_true = load_digits(return_X_y=True)
    X = X + np.random.default_rng(0).normal(scale=7, size=X.shape)
    models = [
        AutoSSL().fit(X[::2], sample_labels(y_true[::2], LabelBudget(0.3), r)) for r in range(3)
    ]
    confidence = np.concatenate([model.predict_proba(X[1::2]).max(axis=1) for model in models])
    is_correct = np.concatenate([model.predict(X[1::2]) == y_true[1::2] for model in models])
    assert is_correct.mean() < 0.9
    for half in np.array_split(np.argsort(confidence), 2):
        assert confidence[half].mean() == pytest.approx(is_correct[half].mean(), abs=0.07)


def test_rows_beyond_the_sample_are_predicted_and_a_rare_class_is_kept(monkeypatch):
    monkeypatch.setattr("ssl_bench.methods.auto.sampling.MAX_UNLABELED", 100)
    X, y_true = make_blobs((600, 600, 10), centers=20 * np.eye(3), random_state=0)
    model = AutoSSL().fit(X, sample_labels(y_true, LabelBudget(0.5)))
    np.testing.assert_array_equal(model.transduction_, y_true)


def test_training_probabilities_agree_with_transduction_and_scores():
    X, y_true = make_isotropic_problem()
    model = AutoSSL().fit(X, y := sample_labels(y_true, LabelBudget(0.1)))
    np.testing.assert_allclose(model.probabilities_.sum(axis=1), 1)
    np.testing.assert_allclose(np.log(model.probabilities_), model.scores_)
    assert (model.probabilities_.argmax(axis=1) == model.transduction_)[y < 0].all()
    np.testing.assert_array_equal(np.isnan(model.held_out_probabilities_[:, 0]), y < 0)


def test_out_of_fold_accuracy_on_noise_is_chance_despite_duplicates():
    is_correct = []
    for seed in range(6):
        X = np.random.default_rng(seed).normal(size=(100, 5))
        y = np.where(np.arange(100) < 30, np.arange(100) % 2, -1)
        model = AutoSSL().fit(np.vstack([X, X[:30]]), np.append(y, y[:30]))
        is_correct.append(model.held_out_probabilities_[:30].argmax(axis=1) == y[:30])
    assert np.mean(is_correct) < 0.58


def test_single_categorical_column_is_learned_exactly():
    category = np.random.default_rng(0).integers(0, 6, 400)
    model = AutoSSL().fit(np.eye(6)[category], np.where(np.arange(400) < 150, category % 2, -1))
    np.testing.assert_array_equal(model.transduction_, category % 2)
    assert model.probabilities_.max(axis=1).min() > 0.9


def test_rare_class_is_recalled_and_its_mean_probability_is_its_prior():
    X, y_true = make_blobs((1920, 80), centers=2 * np.eye(2, 6), random_state=0)
    model = AutoSSL().fit(X, y := sample_labels(y_true, LabelBudget(0.25)))
    assert model.transduction_[(y < 0) & (y_true == 1)].mean() > 0.4
    assert model.probabilities_[y < 0, 1].mean() == pytest.approx(0.04, abs=0.012)


def test_homophilous_graph_helps_if_the_features_are_weak():
    rng, y_true = np.random.default_rng(0), np.arange(600) % 3
    X = rng.normal(size=(600, 10)) + 0.5 * np.eye(3, 10)[y_true]
    edges = np.triu(rng.random((600, 600)) < np.where(y_true == y_true[:, None], 0.04, 0.003), 1)
    y = sample_labels(y_true, LabelBudget(per_class=10))
    model = AutoSSL().fit(X, y, graph=sparse.csr_array(edges + edges.T))
    assert (model.transduction_ == y_true).mean() > 0.95
    assert np.isfinite(model.predict_proba(X[:5])).all()
    assert (AutoSSL().fit(X, y).transduction_ == y_true).mean() < 0.6


def test_data_frame_may_hold_categories_missing_values_dates_and_text():
    rng, y_true = np.random.default_rng(0), np.arange(240) % 4
    words = np.array(["my parcel came late again", "please refund the whole order"])
    frame = pd.DataFrame(
        {
            "site": np.array(["north", "south"])[y_true % 2],
            "mass": np.where(rng.random(240) < 0.2, np.nan, rng.lognormal(size=240)),
            "day": pd.Timestamp("2020-01-01") + pd.to_timedelta(rng.integers(0, 900, 240), "D"),
            "note": [f"{words[label // 2]} ref {rng.integers(999)}" for label in y_true],
        }
    )
    model = AutoSSL().fit(frame[:200], sample_labels(y_true[:200], LabelBudget(0.3)))
    assert model.feature_names_in_.tolist() == list(frame)
    assert model.score(frame[200:].iloc[:, ::-1], y_true[200:]) > 0.95


def test_outliers_and_heavy_tails_barely_change_the_accuracy():
    X, y_true = load_breast_cancer(return_X_y=True)
    y, corrupted = sample_labels(y_true, LabelBudget(0.1)), X.copy()
    corrupted[np.flatnonzero(y >= 0)[0], 3], corrupted[np.flatnonzero(y < 0)[0], 7] = 1e12, -9e9
    corrupted[:, 0] = np.exp(X[:, 0])
    clean, accuracy = ((AutoSSL().fit(Z, y).transduction_ == y_true).mean() for Z in (X, corrupted))
    assert accuracy > clean - 0.015


def test_groups_keep_entity_identity_out_of_the_out_of_fold_probabilities():
    rng, groups = np.random.default_rng(0), np.arange(400) // 5
    X = rng.normal(size=(80, 10))[groups] + 0.01 * rng.normal(size=(400, 10))
    y = np.where(groups < 60, groups % 2, -1)  # the features identify the entity, not the class
    leaky, grouped = (AutoSSL().fit(X, y, groups=g).held_out_probabilities_ for g in (None, groups))
    assert (leaky[:300].argmax(axis=1) == y[:300]).mean() > 0.95
    assert (grouped[:300].argmax(axis=1) == y[:300]).mean() < 0.7


def test_hundreds_of_classes_are_refused_with_a_remedy():
    with pytest.raises(ValueError, match=r"600 classes.*ridge"):
        AutoSSL().fit(np.arange(1200.0)[:, None], np.arange(1200) % 600)


def test_heterophilous_graph_helps_as_a_homophilous_one_does():
    rng, y_true = np.random.default_rng(0), np.arange(600) % 2
    X = rng.normal(size=(600, 5)) + 0.5 * np.eye(2, 5)[y_true]
    edges = np.triu(rng.random((600, 600)) < np.where(y_true == y_true[:, None], 0.004, 0.02), 1)
    y = sample_labels(y_true, LabelBudget(0.3))
    model = AutoSSL().fit(X, y, graph=sparse.csr_array(edges + edges.T))
    assert next(iter(model.chosen_)).startswith("neighborhood")
    assert (model.transduction_ == y_true)[y < 0].mean() > 0.88
    assert np.isfinite(model.predict_proba(X[:5])).all()


def test_ten_labels_find_two_clusters_among_many_noise_dimensions():
    y_true = np.arange(800) % 2
    X = np.random.default_rng(0).normal(size=(800, 150)) + 3 * np.eye(1, 150) * y_true[:, None]
    # The Bayes accuracy is 0.93, and a model of the labeled rows alone gets about 0.65.
    assert compute_mean_accuracy(AutoSSL(), X, y_true, LabelBudget(per_class=5), 3) > 0.88
