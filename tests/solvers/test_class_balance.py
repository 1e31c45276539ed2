import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ssl_bench.solvers.class_balance import (
    compute_pseudo_label_weights,
    select_pseudo_labels,
)
from ssl_bench.solvers.linear.min_class_sizes import find_min_size_offsets


@given(st.integers(0, 1000), st.integers(2, 20))
def test_offsets_meet_the_minimum_sizes_and_determine_the_classes(seed, n_classes):
    rng = np.random.default_rng(seed)
    scores = rng.normal(size=(600, n_classes)) + 2 * rng.normal(size=n_classes)
    min_sizes = rng.integers(0, 400 // n_classes, n_classes)
    offsets, classes = find_min_size_offsets(scores, min_sizes)
    sizes = np.bincount(classes, minlength=n_classes)
    np.testing.assert_array_equal(classes, (scores + offsets).argmax(axis=1))
    assert (sizes >= min_sizes).all() and offsets.min() == 0


def test_undersized_class_takes_only_the_rows_with_the_smallest_gaps():
    scores = np.column_stack([np.arange(1.0, 7.0), np.zeros(6)])
    offsets, classes = find_min_size_offsets(scores, np.array([0, 2]))
    assert offsets == pytest.approx([0, 2.5])
    assert classes.tolist() == [1, 1, 0, 0, 0, 0]


@given(st.integers(0, 1000), st.sampled_from([1, 2, 10]))
def test_empty_classes_with_almost_equal_scores_all_get_rows(seed, min_size):
    scores = np.random.default_rng(seed).normal(size=(2000, 20)) * np.r_[1, np.full(19, 1e-4)]
    scores[:, 0] += 5
    assert (
        np.bincount(find_min_size_offsets(scores, np.full(20, min_size))[1], minlength=20).min()
        >= min_size / 2
    )


@pytest.mark.parametrize("fraction", [0.1, 0.5, 0.95])
def test_soft_selection_is_continuous_and_close_to_the_hard_selection(fraction):
    rng = np.random.default_rng(0)
    start, direction = rng.normal(size=(2, 300, 4))
    labels = np.where(np.arange(300) < 40, np.arange(300) % 4, -1)
    path = [start + step * direction for step in np.linspace(0, 0.02, 200)]
    hard = np.array([select_pseudo_labels(scores, labels, fraction)[1] for scores in path])
    soft = np.array([compute_pseudo_label_weights(scores, labels, fraction)[1] for scores in path])
    assert (hard[0] != hard[-1]).any()
    assert np.abs(np.diff(soft, axis=0)).max() < 0.05
    assert np.abs(soft - hard).mean() < 0.06
