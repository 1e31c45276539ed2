import numpy as np
import pytest
from sklearn.datasets import make_blobs

from ssl_bench import BalancedCappedL2p
from ssl_bench.config.instantiate import build_method
from ssl_bench.utils.validation import InputError


def test_averaging_with_ridge_limits_the_harm_of_noise_features():
    """Whitening amplifies 200 noise features, whose pseudo-labels then confirm themselves."""
    rng, y_true = np.random.default_rng(0), np.arange(1200) % 2
    X = rng.normal(size=(1200, 200)) + 0.09 * (2 * y_true[:, None] - 1)
    y = np.where(np.arange(1200) < 100, y_true, -1)
    models = build_method("ridge"), BalancedCappedL2p(balance="labeled"), BalancedCappedL2p()
    ridge, unaveraged, default = (np.mean(m.fit(X, y).transduction_ == y_true) for m in models)
    assert unaveraged < ridge - 0.04
    assert default > ridge - 0.02
    assert models[1].self_training_weight_ == 1 and models[2].self_training_weight_ < 0.5


def test_both_models_have_equal_weight_if_no_label_can_be_held_out():
    X, y_true = make_blobs(90, centers=[[0, 0], [9, 0], [0, 9]], shuffle=False, random_state=0)
    model = BalancedCappedL2p().fit(X, np.where(np.arange(90) % 30 == 0, y_true, -1))
    assert model.self_training_weight_ == 0.5
    np.testing.assert_array_equal(model.predict(X), y_true)


@pytest.mark.parametrize("parameter", ["n_steps", "n_neighbors", "n_landmarks"])
def test_absurd_counts_are_refused(parameter):
    with pytest.raises(InputError, match=f"{parameter}=1000000000"):
        BalancedCappedL2p(**{parameter: 10**9}).fit(np.eye(2), [0, 1])
