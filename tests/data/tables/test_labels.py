import pandas as pd
import pytest

from ssl_bench.data.tables.columns import declare_column_types
from ssl_bench.data.tables.labels import read_labels
from ssl_bench.data.tables.table import RawTable
from ssl_bench.utils.validation import InputError


def parse_target(labels, blank=(), **columns):
    return read_labels(RawTable.from_frame(pd.DataFrame({"kind": labels, **columns})), 0, blank)


@pytest.mark.parametrize(
    ("labels", "blank", "classes"),
    [
        ("-1 0 1", ["0"], ("-1", "1")),
        ("-1.0 0 1", ["-1"], ("0", "1")),
        ("-1 0 1", [""], ("-1", "0", "1")),
        ("cat dog Unknown", ["unknown"], ("cat", "dog")),
        ("cat dog unknown later TBD", ["later"], ("cat", "dog", "unknown")),
        ("EU NA AS", [""], ("AS", "EU", "NA")),
        ("1 2 -1 -1 -1", [], ("1", "2")),
        ("-2 -1 0 1", [], ("-2", "-1", "0", "1")),
        ("cat dog (blank) ??? to_do", [], ("cat", "dog")),
        ("? TBD", [], ()),
    ],
)
def test_unlabeled_markers_are_not_classes(labels, blank, classes):
    assert parse_target(labels.split() * 3, blank).classes == classes


@pytest.mark.parametrize(
    ("rare", "common"),
    [("Y", "yes"), ("biling", "billing"), ("not_spam", "not spam"), ("M", "male")],
)
def test_similar_spellings_are_kept_apart_with_a_note(rare, common):
    labels = parse_target([common, "other"] * 10 + [rare] * 2)
    assert len(labels.classes) == 3
    assert any(f"{rare!r} and {common!r}" in note for note in labels.notes)


@pytest.mark.parametrize("classes", ["A A+ B", "c1 c11 c2", "male female other", "cat car cow"])
def test_distinct_classes_get_no_note(classes):
    assert parse_target(classes.split() * 5).notes == ()


def test_unedited_predictions_are_unlabeled_and_corrections_are_labels():
    output_columns = {"filled": ["False", "TRUE", "True", ""], "confidence": 1, "suspect": False}
    assert parse_target([*"abab"], **output_columns, guess=[*"abbb"]).y.tolist() == [0, -1, 0, 1]
    assert parse_target([*"abab"], **output_columns).y.tolist() == [0, -1, -1, 1]


def test_each_set_of_tags_is_one_class():
    labels = parse_target(["bug;ui", "ui; bug", "ui", "UI;docs", "docs;ui"] * 2)
    assert len(labels.classes) == 3 and labels.y[0] == labels.y[1] and labels.y[3] == labels.y[4]
    assert any("Each set of tags is one class" in note for note in labels.notes)


def test_frequent_case_variants_need_a_decision_and_a_stray_one_merges():
    assert parse_target(["Cat"] * 20 + ["cat", "dog"]).classes == ("Cat", "dog")
    assert parse_target(["AA", "Aa", "aa"] * 9).classes == ("AA", "Aa", "aa")
    table = RawTable.from_frame(pd.DataFrame({"kind": ["AaBb", "AABB", "aabb"] * 9}))
    with pytest.raises(InputError, match=r"only in letter case.*--column-type"):
        read_labels(table, 0)
    assert len(read_labels(declare_column_types(table, ["kind=categorical"]), 0).classes) == 3
