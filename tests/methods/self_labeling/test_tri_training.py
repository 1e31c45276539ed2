import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.datasets import load_digits
from sklearn.naive_bayes import GaussianNB
from sklearn.tree import DecisionTreeClassifier

from ssl_bench import TriTraining
from ssl_bench.methods.self_labeling.tri_training import PseudoLabelRound


@pytest.mark.parametrize(
    ("last", "error", "n_agreed", "expected"),
    [
        (
            PseudoLabelRound(),
            0.0,
            500,
            PseudoLabelRound(500, 0.0),
        ),  # no wrong rows, so all are used
        (
            PseudoLabelRound(),
            0.125,
            500,
            PseudoLabelRound(3, 0.125),
        ),  # 3 / 8 < 1 / 2, and 4 / 8 is not
        (PseudoLabelRound(100, 0.25), 0.125, 150, PseudoLabelRound(150, 0.125)),
        (PseudoLabelRound(100, 0.25), 0.125, 500, PseudoLabelRound(199, 0.125)),
        (PseudoLabelRound(100, 0.25), 0.125, 100, None),  # no more rows than before
        (PseudoLabelRound(100, 0.25), 0.25, 500, None),  # the error did not fall
    ],
)
def test_round_sizes_equal_worked_examples(last, error, n_agreed, expected):
    assert last.plan_next(error, n_agreed) == expected


@given(st.integers(1, 300), st.integers(1, 32), st.integers(0, 32), st.integers(0, 1000))
def test_each_round_has_fewer_expected_wrong_labels(n_rows, last_error, error, n_agreed):
    if next_round := PseudoLabelRound(n_rows, last_error / 64).plan_next(error / 64, n_agreed):
        assert n_rows <= next_round.n_rows <= n_agreed
        assert next_round.n_rows * error < n_rows * last_error


def test_each_classifier_learns_the_rows_on_which_the_others_agree():
    fits = []

    class Threshold(ClassifierMixin, BaseEstimator):
        """The first three split at 10, 20 and 30, and later ones at 20."""

        def fit(self, X, y):
            self.threshold_ = 10 * (len(fits) + 1) if len(fits) < 3 else 20
            fits.append(dict(zip(X[:, 0].tolist(), y.tolist(), strict=True)))
            return self

        def predict(self, X):
            return (X[:, 0] >= self.threshold_).astype(int)

    model = TriTraining(Threshold()).fit(np.arange(40.0)[:, None], [0] + [-1] * 38 + [1])
    assert fits[:3] == [{0: 0, 39: 1}] * 3
    for fit, (low, high) in zip(fits[3:], [(20, 30), (10, 30), (10, 20)], strict=True):
        assert fit == {row: int(row >= high) for row in range(40) if not low <= row < high}
    assert model.n_taught_.tolist() == [28, 18, 28]
    assert model.transduction_.tolist() == [0] * 20 + [1] * 20


@pytest.mark.parametrize(
    ("estimator", "min_accuracy"),
    [(None, 0.85), (DecisionTreeClassifier(), 0.7), (GaussianNB(), 0.65)],
)
def test_digits_are_learned_reproducibly(estimator, min_accuracy):
    X, y_true = load_digits(return_X_y=True)
    y = np.where(np.arange(len(X)) % 7, -1, y_true)
    first, second = (TriTraining(estimator).fit(X, y).predict(X) for _ in range(2))
    assert np.mean(first == y_true) > min_accuracy
    np.testing.assert_array_equal(first, second)
