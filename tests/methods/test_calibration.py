import pickle

import numpy as np
import pytest
from sklearn.datasets import load_digits, make_blobs

from ssl_bench import GFHF, CappedL2p
from ssl_bench.methods.calibration import NoisyLabelCalibrator, estimate_prior_shift

pytestmark = pytest.mark.filterwarnings("ignore::ssl_bench.methods.class_sizes.ClassSizeWarning")


class CountingGFHF(GFHF):
    n_fits = 0

    def _fit(self, *args, **kwargs):
        CountingGFHF.n_fits += 1
        return super()._fit(*args, **kwargs)


def test_calibrator_recovers_the_temperature_and_noise_rate():
    rng = np.random.default_rng(0)
    scores = rng.normal(size=(5000, 4))
    y = (4 * scores + rng.gumbel(size=scores.shape)).argmax(axis=1)
    y[:500] = (y[:500] + rng.integers(1, 4, 500)) % 4
    calibrator = NoisyLabelCalibrator.fit(scores, y)
    assert calibrator.inverse_temperature == pytest.approx(4, rel=0.1)
    assert calibrator.noise_rate == pytest.approx(0.1, abs=0.02)


def test_priors_shift_only_if_the_unlabeled_rows_are_skewed():
    even, skewed = (np.repeat(np.eye(2), sizes, axis=0) for sizes in ((50, 50), (900, 100)))
    np.testing.assert_array_equal(estimate_prior_shift(even[:-3], even), 0)
    np.testing.assert_allclose(estimate_prior_shift(skewed, even), np.log([1.8, 0.2]), rtol=0.03)


@pytest.mark.parametrize("model", [GFHF(), CappedL2p()], ids=repr)
@pytest.mark.parametrize("noise", [0, 6])
def test_confidence_equals_accuracy_on_unlabeled_and_new_rows(model, noise):
    X, y_true = load_digits(return_X_y=True)
    rng = np.random.default_rng(0)
    order = rng.permutation(len(X))
    X, y_true = (X + noise * rng.normal(size=X.shape))[order], y_true[order]
    model.fit(X[:1200], np.where(np.arange(1200) < 300, y_true[:1200], -1))
    probabilities = np.vstack([model.label_distributions_[300:], model.predict_proba(X[1200:])])
    confidence, is_correct = probabilities.max(axis=1), probabilities.argmax(axis=1) == y_true[300:]
    # The tolerance is two standard errors of the 120 held-out rows' accuracy.
    assert confidence.mean() == pytest.approx(is_correct.mean(), abs=0.09)
    assert confidence[is_correct].mean() > confidence[~is_correct].mean() + 0.1


@pytest.mark.parametrize(("n_labeled", "n_refits"), [(500, 1), (250, 2), (20, 5)])
def test_calibration_is_lazy_and_runs_once(n_labeled, n_refits):
    X, y_true = make_blobs(600, centers=2, random_state=0)
    CountingGFHF.n_fits = 0
    model = CountingGFHF().fit(X, np.where(np.arange(600) < n_labeled, y_true, -1))
    model.predict(X)
    assert "transduction_" in dir(model)
    assert "transduction_" in model._repr_html_()
    restored = pickle.loads(pickle.dumps(model))
    assert CountingGFHF.n_fits == 1
    probabilities = model.predict_proba(X)
    assert model.label_distributions_.shape == (600, 2)
    assert CountingGFHF.n_fits == 1 + n_refits
    np.testing.assert_array_equal(restored.predict_proba(X), probabilities)


def test_groups_prevent_confidence_that_comes_from_entity_identity():
    rng, groups = np.random.default_rng(0), np.arange(600) // 5
    X = rng.normal(size=(120, 100))[groups] + 0.01 * rng.normal(size=(600, 100))
    y = np.where(groups < 80, groups % 2, -1)  # the features identify the entity, not the class
    leaky, grouped = (
        CappedL2p().fit(X, y, groups=g).predict_proba(X[400:]) for g in (None, groups)
    )
    assert leaky.max(axis=1).mean() > 0.9
    assert grouped.max(axis=1).mean() < 0.7
