"""Row order, ties and a constant offset change no method's accuracy beyond noise."""

import numpy as np
import pytest
from sklearn.datasets import load_digits

from ssl_bench.config.instantiate import build_method
from ssl_bench.config.loader import ConfigLoader
from ssl_bench.methods.adapter import EstimatorAdapter, is_semi_supervised

pytestmark = [
    pytest.mark.parametrize("name", ConfigLoader().list_options("method")),
    pytest.mark.filterwarnings("ignore::UserWarning"),
]
# Twice the standard error of an accuracy near 0.8 on 300 rows. Another seed of a randomized method
# changes its accuracy by about that much.
TOLERANCE = 0.05


def compute_accuracy(name, X, y_true, is_labeled):
    estimator = build_method(name)
    seeds = [key for key in estimator.get_params() if key.endswith("random_state")]
    adapter = EstimatorAdapter(estimator, is_semi_supervised(estimator), transductive=False)
    model = adapter.fit(X, np.where(is_labeled, y_true, -1), dict.fromkeys(seeds, 0))
    predicted = adapter.predict_training_rows(model, X, np.flatnonzero(~is_labeled))
    return np.mean(predicted == y_true[~is_labeled])


def test_sorting_rows_by_class_changes_no_accuracy_despite_tied_distances(name):
    # Every combination of five one-hot columns, so that each row has 13 equally near neighbors.
    sizes, rng = (4, 4, 4, 3, 3), np.random.default_rng(0)
    categories = rng.permutation(np.indices(sizes).reshape(len(sizes), -1).T)
    X = np.hstack([np.eye(size)[column] for size, column in zip(sizes, categories.T, strict=True)])
    y_true = np.digitize(categories @ [2, 1, 1, 1, 0], [7.5, 9.5])  # 53%, 26% and 21% of the rows
    is_labeled = np.arange(len(X)) < 170
    shuffled = compute_accuracy(name, X, y_true, is_labeled)
    for order in np.argsort(y_true, kind="stable"), np.argsort(-y_true, kind="stable"):
        accuracy = compute_accuracy(name, X[order], y_true[order], is_labeled[order])
        assert accuracy == pytest.approx(shuffled, abs=TOLERANCE)


def test_constant_offset_changes_no_accuracy(name):
    if name == "ssgsr_paper":
        pytest.skip("The published model codes rows by subspaces through the origin.")
    X, y_true = (part[:400] for part in load_digits(return_X_y=True))
    X, is_labeled = X.astype(np.float32), np.arange(400) < 100
    original, shifted = (compute_accuracy(name, Z, y_true, is_labeled) for Z in (X, X + 1000))
    assert shifted == pytest.approx(original, abs=TOLERANCE)
