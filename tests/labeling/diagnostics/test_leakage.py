import numpy as np
import pandas as pd
import pytest

from ssl_bench.labeling.diagnostics.leakage import find_leakage

RNG = np.random.default_rng(0)
Y_TRUE = RNG.integers(0, 3, 200)
IS_LABELED = np.arange(200) < 80
CLASS_NAMES = np.array(["ash", "oak", "elm"])[Y_TRUE]


def classify_column(column):
    leakage = find_leakage(pd.DataFrame({"x": column}), np.where(IS_LABELED, Y_TRUE, -1))
    return (
        "dropped"
        if leakage.labeled_only_columns
        else "reported"
        if leakage.predictive_columns
        else "kept"
    )


@pytest.mark.parametrize(
    ("column", "expected"),
    [
        (np.where(IS_LABELED, Y_TRUE, np.nan), "dropped"),
        (np.where(IS_LABELED, Y_TRUE, 0.0), "dropped"),
        (np.where(np.arange(200) < 110, Y_TRUE, np.nan), "dropped"),
        (pd.Categorical(np.where(IS_LABELED, CLASS_NAMES, "pending")), "dropped"),
        (np.where(IS_LABELED, [f"note {i}" for i in range(200)], ""), "dropped"),
        (pd.Series(pd.date_range("2024", periods=200)).where(IS_LABELED), "dropped"),
        (pd.Categorical(CLASS_NAMES), "reported"),
        (Y_TRUE * 100 + RNG.random(200), "reported"),
        (Y_TRUE + RNG.normal(size=200), "kept"),
        (np.where(RNG.random(200) < 0.9, np.nan, 1), "kept"),
        (pd.Categorical(np.where(IS_LABELED, "north", "south")), "kept"),
    ],
)
def test_leaking_column_is_dropped_or_reported(column, expected):
    assert classify_column(column) == expected
