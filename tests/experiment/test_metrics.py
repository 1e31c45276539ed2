import math

import numpy as np
import pytest
from sklearn import metrics

from ssl_bench.experiment.metrics import METRICS, compute_metrics
from ssl_bench.experiment.trial.result import count_unpredicted_classes


@pytest.mark.filterwarnings("ignore:y_pred contains classes not in y_true")
def test_label_metrics_equal_those_of_scikit_learn():
    rng = np.random.default_rng(0)
    y_true, y_pred = rng.integers(0, 4, 200), rng.integers(1, 5, 200)
    precision, recall, f1, _ = metrics.precision_recall_fscore_support(
        y_true, y_pred, average="macro", zero_division=0
    )
    expected = {
        "accuracy": metrics.accuracy_score(y_true, y_pred),
        "macro_precision": precision,
        "macro_recall": recall,
        "accuracy_one_vs_rest": np.mean([(y_true == c) == (y_pred == c) for c in range(6)]),
        "macro_f1": f1,
        "error": metrics.zero_one_loss(y_true, y_pred),
        "balanced_accuracy": metrics.balanced_accuracy_score(y_true, y_pred),
    }
    assert compute_metrics(y_true, y_pred, n_classes=6) == pytest.approx(expected)


@pytest.mark.parametrize("n_classes", [2, 5])
@pytest.mark.parametrize("has_ties", [False, True])
def test_probability_metrics_equal_those_of_scikit_learn(n_classes, has_ties):
    rng = np.random.default_rng(0)
    y_true = rng.integers(0, n_classes, 300)
    weights = rng.exponential(size=(300, n_classes)) + np.eye(n_classes)[y_true]
    weights = np.floor(weights) if has_ties else weights
    probabilities = weights / weights.sum(axis=1, keepdims=True)
    scores = probabilities[:, 1] if n_classes == 2 else probabilities
    values = compute_metrics(y_true, probabilities.argmax(axis=1), probabilities)
    expected_auc = metrics.roc_auc_score(y_true, scores, multi_class="ovr")
    assert values["roc_auc"] == pytest.approx(expected_auc)
    assert values["log_loss"] == pytest.approx(metrics.log_loss(y_true, probabilities))


def test_calibration_error_weights_each_bin_by_its_rows():
    # Six rows at 0.9, of which three are correct, and two correct rows at 0.55.
    probabilities = np.array([[0.9, 0.1]] * 6 + [[0.45, 0.55]] * 2)
    y_true = np.array([0, 0, 0, 1, 1, 1, 1, 1])
    value = METRICS["calibration_error"].compute(
        y_true, probabilities.argmax(axis=1), probabilities
    )
    assert value == pytest.approx((6 * 0.4 + 2 * 0.45) / 8)


def test_roc_auc_is_nan_without_probabilities_or_with_one_class():
    y = np.zeros(4, int)
    assert math.isnan(METRICS["roc_auc"].compute(y, y))
    assert math.isnan(METRICS["roc_auc"].compute(y, y, np.full((4, 2), 0.5)))


def test_only_labeled_and_frequent_classes_count_as_unpredicted():
    y_true = np.repeat([0, 1, 2, 3], [20, 20, 2, 20])
    assert count_unpredicted_classes(y_true, np.zeros(62, int), np.array([0, 1, 2])) == 1
    assert count_unpredicted_classes(y_true, y_true, np.arange(4)) == 0
