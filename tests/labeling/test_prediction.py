import warnings

import numpy as np
import pytest
from sklearn.datasets import make_blobs
from sklearn.neighbors import KNeighborsClassifier

from ssl_bench import LabeledOnly
from ssl_bench.config.instantiate import build_method
from ssl_bench.labeling.prediction import predict_labels
from ssl_bench.utils.validation import InputError

RIDGE = build_method("ridge")
NEAREST = LabeledOnly(KNeighborsClassifier(1))


def hide_labels(y_true, count):
    return np.where(np.arange(len(y_true)) < count, y_true, -1)


def test_memorizing_model_gets_chance_accuracy():
    rng = np.random.default_rng(0)
    y = np.where(np.arange(600) < 400, rng.integers(0, 2, 600), -1)
    result = predict_labels(rng.normal(size=(600, 3)), y, NEAREST)
    assert result.accuracy.accuracy == pytest.approx(0.5, abs=0.08)
    assert result.confidence[y < 0].max() < 0.62


@pytest.mark.parametrize("method", ["auto", "gfhf", "ridge", "label_spreading", "self_training"])
def test_estimate_and_confidence_match_true_accuracy(method):
    X, y_true = make_blobs(700, centers=[[0, 0], [3, 0], [0, 3]], random_state=0)
    y = np.where(np.arange(700) < 300, y_true, -1)
    result = predict_labels(X, y, build_method(method))
    accuracy = (result.y_pred == y_true)[300:].mean()
    assert accuracy > 0.8
    assert result.accuracy.accuracy == pytest.approx(accuracy, abs=0.06)
    assert result.confidence[300:].mean() == pytest.approx(accuracy, abs=0.06)
    assert (result.is_suspect[:300].mean() < 0.04) and not result.is_suspect[300:].any()


@pytest.mark.parametrize("jitter", [0, 0.02])
def test_duplicates_do_not_inflate_the_estimate(jitter):
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(500, 6)), hide_labels(rng.integers(0, 2, 500), 200)
    X = np.vstack([X, X[:150] + jitter * rng.normal(size=(150, 6))])
    result = predict_labels(X, np.append(y, y[:150]), NEAREST)
    assert result.duplicate_count == 150 and result.shift.is_representative
    assert result.accuracy.accuracy == pytest.approx(0.5, abs=0.08)


@pytest.mark.parametrize("labeled", [150, 400])
def test_categorical_rows_are_not_merged_as_duplicates(labeled):
    categories = np.random.default_rng(0).integers(0, 6, 400)
    result = predict_labels(
        np.eye(6)[categories], hide_labels(categories % 2, labeled), build_method("auto")
    )
    assert (result.duplicate_count, result.accuracy.accuracy) == (0, 1)
    assert (result.y_pred == categories % 2).all() and result.confidence.min() > 0.9


@pytest.mark.parametrize("seed", range(5))
def test_rare_class_is_not_suspect_without_signal(seed):
    rng = np.random.default_rng(seed)
    y = hide_labels((np.arange(300) % 12 == 0).astype(int), 150)
    result = predict_labels(rng.normal(size=(300, 4)), y, RIDGE)
    assert not result.accuracy.beats_majority and not result.is_suspect.any()
    assert result.confidence[:150].min() >= 0.5


def test_flipped_labels_are_suspect_and_predicted_as_the_true_class():
    X, y_true = make_blobs([140, 140, 20], centers=[[0, 0], [7, 0], [0, 7]], random_state=0)
    y = np.where(np.arange(300) % 20 == 0, (y_true + 1) % 3, y_true)
    result = predict_labels(X, y, build_method("auto"))
    assert result.is_suspect.tolist() == (y != y_true).tolist()
    assert (result.y_pred == y_true).all()


def test_singleton_classes_account_for_unseen_classes():
    rng = np.random.default_rng(0)
    y_true = rng.zipf(1.5, 600) % 200
    X = rng.normal(size=(200, 30))[y_true] + 0.3 * rng.normal(size=(600, 30))
    classes, y_labeled = np.unique(y_true[:150], return_inverse=True)
    result = predict_labels(X, np.append(y_labeled, np.full(450, -1)), RIDGE)
    accuracy = (classes[result.y_pred] == y_true)[150:].mean()
    assert accuracy < 0.92 and result.accuracy.accuracy == pytest.approx(accuracy, abs=0.06)


def test_estimator_warning_is_reported_once():
    class WarningClassifier(KNeighborsClassifier):
        def fit(self, X, y):
            warnings.warn("the graph is disconnected", stacklevel=1)
            return super().fit(X, y)

    X, y_true = make_blobs(80, random_state=0)
    result = predict_labels(X, hide_labels(y_true, 40), WarningClassifier())
    assert [*map(str, result.warnings)] == ["the graph is disconnected"]


def test_too_many_classes_are_rejected_before_fitting():
    with pytest.raises(InputError, match="1,737 classes are too many for 31,000 rows"):
        predict_labels(np.zeros((31_000, 1)), np.arange(31_000) % 1737, RIDGE)
