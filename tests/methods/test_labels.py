"""The encoding of labels, validation labels and groups."""

import numpy as np
import pandas as pd
import pytest

from ssl_bench.methods.labels import encode_groups, encode_labels, encode_validation_labels


@pytest.mark.parametrize(
    "y",
    [
        [-1, 0, 1, np.nan],
        [-1, 0, 1, None],
        ["-1", "0", "1", ""],
        pd.Series([-1, 0, 1, None], dtype="Int64"),
        pd.Series([-1, 0, 1, None], dtype="category"),
        pd.Series(["-1", "0", "1", None], dtype="string"),
    ],
)
def test_two_markers_at_once_are_refused(y):
    with pytest.raises(ValueError, match="both -1 and blanks"):
        encode_labels(y)


def test_markers_may_be_mixed_where_none_could_be_a_class():
    assert encode_labels(["cat", -1, None, "", np.nan, "dog"])[1].tolist() == [0, -1, -1, -1, -1, 1]


def test_thousands_of_classes_are_refused():
    with pytest.raises(ValueError, match="3,000 classes, and the limit is 1,000"):
        encode_labels(np.arange(3000))


def test_validation_labels_are_encoded_as_y_is():
    classes, labels = encode_labels(["b", "a", None, None, None])
    encoded = encode_validation_labels([None, None, "b", "unseen", None], classes, labels)
    assert encoded.tolist() == [-1, -1, 1, -1, -1]
    assert encode_validation_labels([-1] * 5, classes, labels) is None
    with pytest.raises(ValueError, match="labeled in both"):
        encode_validation_labels(["b", None, None, None, None], classes, labels)
    with pytest.raises(ValueError, match="has 2 entries, but y has 5"):
        encode_validation_labels(["a", "b"], classes, labels)


def test_each_missing_group_is_a_separate_group():
    codes = encode_groups(["p1", None, "p1", np.nan, 7], 5)
    assert codes[0] == codes[2] and len(set(codes)) == 4
    with pytest.raises(ValueError, match="groups has shape"):
        encode_groups([1, 2], 5)
