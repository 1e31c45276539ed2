import pickle

import numpy as np
import pytest

from ssl_bench import GFHF
from ssl_bench.methods.class_sizes import (
    ClassPriorMismatchWarning,
    LostClassWarning,
    diagnose_class_sizes,
)


def diagnose_counts(n_labeled, n_predicted):
    y_labeled, y_predicted = (np.repeat(np.arange(len(n)), n) for n in (n_labeled, n_predicted))
    return diagnose_class_sizes("M1", y_labeled, y_predicted)


@pytest.mark.parametrize(
    ("n_labeled", "n_predicted", "category", "classes"),
    [
        ([1, 1], [200, 0], LostClassWarning, (1,)),
        ([1] * 10, [0] + [600] * 9, LostClassWarning, (0,)),
        ([60, 60, 60], [900, 0, 700], LostClassWarning, (1,)),
        ([50, 50], [30, 1370], ClassPriorMismatchWarning, (1,)),
        ([354, 23], [1700, 1700], ClassPriorMismatchWarning, (1,)),
        ([166, 77, 76], [2810, 30, 30], ClassPriorMismatchWarning, (0,)),
    ],
)
def test_contradictory_class_sizes_are_diagnosed(n_labeled, n_predicted, category, classes):
    warning = diagnose_counts(n_labeled, n_predicted)
    assert (type(warning), warning.classes) == (category, classes)


@pytest.mark.parametrize(
    ("n_labeled", "n_predicted"),
    [
        ([1, 1], [6, 0]),
        ([50, 48, 2, 1], [450, 450, 0, 0]),
        ([1] * 100, [0] * 3 + [12] * 97),
        ([5, 5], [0, 0]),
        ([5, 5], [1200, 290]),
        ([700, 300], [7700, 1300]),
    ],
)
def test_chance_and_small_differences_are_not_diagnosed(n_labeled, n_predicted):
    assert diagnose_counts(n_labeled, n_predicted) is None


def test_perfect_predictions_from_random_labels_rarely_warn():
    rng, n_warnings = np.random.default_rng(0), 0
    for _ in range(500):
        priors = rng.dirichlet(np.full(rng.integers(2, 20), 2.0))
        n_labeled = 1 + rng.multinomial(rng.integers(10, 200), priors)
        n_warnings += diagnose_counts(n_labeled, rng.multinomial(1000, priors)) is not None
    assert n_warnings <= 5


def test_fit_that_loses_a_class_warns_once_with_its_name():
    graph, y = np.ones((200, 200)), ["cat", "cat", "dog"] + [None] * 197
    with pytest.warns(LostClassWarning, match="GFHF lost a class.*'dog'") as caught:
        assert GFHF(affinity="precomputed").fit(graph, y).lost_classes_.tolist() == ["dog"]
    assert [warning.message.classes for warning in caught] == [("dog",)]
    model = GFHF().fit(np.arange(200.0)[:, None], [0] + [-1] * 198 + [1])
    assert not len(model.lost_classes_)


def test_fit_whose_class_sizes_contradict_the_labels_warns():
    X = np.append(np.linspace(0, 1, 60), np.linspace(9, 10, 440))[:, None]
    y = np.array(["a"] * 40 + [None] * 420 + ["b"] * 40)
    with pytest.warns(ClassPriorMismatchWarning, match="class 'b' for 95% .* has 50%"):
        assert not len(GFHF().fit(X, y).lost_classes_)


def test_class_indices_can_be_renamed_and_warnings_pickled():
    lost = diagnose_counts([20] * 8, [900] + [0] * 7).rename_classes("abcdefgh")
    assert str(lost).endswith("'b', 'c', 'd', 'e', 'f' and 2 more.")
    mismatch = diagnose_counts([50, 50], [30, 1370]).rename_classes("ab")
    assert "class 'b' for 98%" in str(pickle.loads(pickle.dumps(mismatch)))
