import numpy as np
import pandas as pd
import pytest

from ssl_bench.labeling.diagnostics.distribution_shift import detect_distribution_shift


def make_table(rng, rows=300):
    """Two clusters of rows; a third of them are in the second."""
    is_second = np.arange(rows) % 3 == 0
    return is_second, pd.DataFrame(
        {
            "size": rng.normal(size=rows) + 6 * is_second,
            "mass": rng.lognormal(size=rows),
            "site": pd.Categorical(rng.choice(list("abcd"), rows, p=[0.6, 0.3, 0.07, 0.03])),
        }
    )


def detect_shift(frame, is_labeled, probabilities=None, has_columns=True):
    X = pd.get_dummies(frame).to_numpy(float)
    probabilities = np.ones(len(X)) if probabilities is None else probabilities
    rows = np.flatnonzero(is_labeled), np.flatnonzero(~is_labeled)
    return detect_distribution_shift(
        X, frame if has_columns else pd.DataFrame(), *rows, probabilities
    )


def test_false_alarm_rate_is_below_five_percent():
    rng = np.random.default_rng(0)
    frame = make_table(rng)[1]
    result = [
        detect_shift(frame, rng.permutation(300) < count, rng.random(300))
        for count in [8, 40, 150] * 40
    ]
    assert np.mean([not shift.is_representative for shift in result]) <= 0.05
    assert np.mean([(shift.density_ratio < 0.5).mean() for shift in result]) < 0.02


@pytest.mark.parametrize("has_columns", [True, False])
def test_unlabeled_cluster_is_detected(has_columns):
    is_second, frame = make_table(np.random.default_rng(0))
    is_labeled = ~is_second & (np.arange(300) < 90)
    result = detect_shift(frame, is_labeled, has_columns=has_columns)
    assert result.has_poor_coverage and result.shifted_columns == ("size",) * has_columns
    assert (result.density_ratio[is_second[~is_labeled]] < 0.5).mean() > 0.95
    assert (result.density_ratio[~is_second[~is_labeled]] < 0.5).mean() < 0.15


def test_single_unlabeled_row_is_not_a_shift():
    frame = make_table(np.random.default_rng(0))[1]
    assert not detect_shift(frame, np.arange(300) != frame["size"].argmax()).shifted_columns


def test_unlabeled_category_is_named():
    frame = make_table(np.random.default_rng(0))[1]
    assert detect_shift(
        frame, (frame.site == "a").to_numpy() & (np.arange(300) < 90)
    ).shifted_columns == ("site",)


def test_easier_labeled_rows_are_detected():
    rng = np.random.default_rng(0)
    frame, probabilities = make_table(rng)[1], rng.uniform(0.5, 1, 300)
    assert detect_shift(frame, probabilities > 0.9, probabilities).has_easier_labeled_rows
