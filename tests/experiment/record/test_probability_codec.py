import numpy as np
import pytest
from scipy.special import softmax

from ssl_bench.experiment.metrics import compute_metrics
from ssl_bench.experiment.record.probability_codec import decode_probabilities, encode_probabilities


@pytest.mark.parametrize("n_classes", [2, 10, 100])
@pytest.mark.parametrize("scale", [0.3, 3, 300])
def test_round_trip_is_compact_and_preserves_metrics(n_classes, scale):
    rng = np.random.default_rng(0)
    y_true = rng.integers(n_classes, size=3000)
    logits = rng.normal(size=(3000, n_classes)) + 2 * np.eye(n_classes)[y_true]
    original = softmax(scale * logits, axis=1)
    decoded = decode_probabilities(content := encode_probabilities(original), 3000)
    assert len(content) < 1.5 * original.size
    assert np.abs(decoded - original).max() < 1e-3
    np.testing.assert_array_equal(y_pred := decoded.argmax(axis=1), original.argmax(axis=1))
    expected = compute_metrics(y_true, y_pred, original)
    assert compute_metrics(y_true, y_pred, decoded) == pytest.approx(expected, abs=1e-3)


def test_zeros_and_ties_are_exact():
    original = np.array([[1.0, 0.0, 0.0], [0.5, 0.0, 0.5]])
    np.testing.assert_array_equal(decode_probabilities(encode_probabilities(original), 2), original)
