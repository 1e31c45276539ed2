import warnings

import numpy as np
import pandas as pd
import pytest

import ssl_bench
from ssl_bench.utils.validation import InputError

RNG = np.random.default_rng(0)
Y_TRUE = np.arange(90) % 2
IS_LABELED = np.arange(90) < 40
FRAME = pd.DataFrame(RNG.normal(size=(90, 3)) + 5 * Y_TRUE[:, None], columns=list("abc"))
FRAME.index = np.arange(90)[::-1] // 2

pytestmark = pytest.mark.filterwarnings("ignore:The label can be read")


def label_frame(frame, **options):
    return ssl_bench.label(frame, target="kind", method="ridge", **options)


@pytest.mark.parametrize(
    ("classes", "dtype"),
    [
        (["ash", "oak"], "str"),
        (["ash", "oak"], "category"),
        ([3, 7], "Int64"),
        ([3, 7], "float64"),
        ([False, True], "boolean"),
        ([1, "other"], "object"),
    ],
)
def test_index_and_dtypes_are_preserved_and_input_is_not_modified(classes, dtype):
    full = FRAME.assign(kind=np.array(classes, dtype=object)[Y_TRUE]).astype({"kind": dtype})
    frame = full.assign(kind=full.kind.where(IS_LABELED))
    before = frame.copy()
    result = label_frame(frame, ask=2)
    pd.testing.assert_frame_equal(frame, before)
    pd.testing.assert_frame_equal(result[list(full)], full)
    pd.testing.assert_frame_equal(label_frame(result, ask=2), result)
    assert result.filled.tolist() == (~IS_LABELED).tolist() and result.guess.equals(result.kind)
    assert sorted(result.ask.dropna()) == [1, 2] and "Accuracy" in result.attrs["summary"]


def test_examples_add_classes_and_input_spelling_takes_precedence():
    examples = FRAME.assign(kind=np.array(["ash", "oak"])[Y_TRUE], extra=RNG.random(90))
    result = label_frame(FRAME[:4].assign(kind=["Ash", None, None, None]), examples=examples[4:])
    assert result.kind.tolist() == ["Ash", "oak", "Ash", "oak"]
    assert label_frame(FRAME[:1], examples=examples).kind.tolist() == ["ash"]


def test_unseen_class_gives_a_warning_and_no_accuracy_estimate():
    frame = FRAME.assign(kind=pd.array(Y_TRUE, "Int64"))
    frame.iloc[40:, 3] = None
    frame.iloc[60:, 0] -= 16
    with pytest.warns(UserWarning) as caught:
        result = label_frame(frame)
    assert any("not representative" in str(w.message) and "'a'" in str(w.message) for w in caught)
    assert "%" not in result.attrs["summary"] and "unlike any labeled" in result.attrs["summary"]
    assert result.confidence.iloc[60:].max() < 0.3 < 0.7 < result.confidence.iloc[40:60].mean()


def test_empty_rows_are_preserved_and_not_filled(tmp_path, label_with_ridge):
    frame = FRAME.assign(kind=np.where(IS_LABELED, Y_TRUE, np.nan)).reset_index(drop=True)
    frame.iloc[[0, 50]] = np.nan
    frame.to_parquet(tmp_path / "in.parquet")
    label_with_ridge(tmp_path / "in.parquet", tmp_path / "out.parquet", ask=2)
    label_with_ridge(tmp_path / "out.parquet", tmp_path / "again.parquet")
    for result in (
        label_frame(label_frame(frame, ask=2)),
        pd.read_parquet(tmp_path / "again.parquet"),
    ):
        assert np.flatnonzero(result.kind != Y_TRUE).tolist() == [0, 50]
        assert result.filled.sum() == 49 and result.guess.isna().sum() == 2


def test_copy_of_the_target_is_dropped():
    frame = FRAME.assign(kind=np.where(IS_LABELED, Y_TRUE, np.nan))
    with pytest.warns(UserWarning, match="Dropped 'code'"):
        result = label_frame(frame.assign(code=frame.kind * 10))
    assert result.confidence.equals(label_frame(frame).confidence)
    with warnings.catch_warnings(action="ignore"):
        declared = label_frame(frame.assign(code=frame.kind * 10), column_type="code=numeric")
    assert not declared.confidence.equals(result.confidence)


def test_free_text_is_a_feature_without_a_pretrained_model():
    topics = [["refund", "invoice", "charged", "payment"], ["password", "login", "locked", "reset"]]
    texts = [
        f"hello, my {' and '.join(RNG.choice(topics[t], 2))} since day {i}"
        for i, t in enumerate(Y_TRUE)
    ]
    frame = pd.DataFrame({"message": texts, "kind": np.where(IS_LABELED, Y_TRUE, np.nan)})
    assert label_frame(frame).kind.tolist() == Y_TRUE.tolist()


def test_invalid_arguments_name_the_cause():
    frame = FRAME.assign(kinds=np.where(IS_LABELED, Y_TRUE, np.nan))
    with pytest.raises(InputError, match="no column 'kind'"):
        label_frame(frame, ask=3)
    with pytest.raises(InputError, match="takes a DataFrame"):
        label_frame("plants.csv")
    with pytest.raises(InputError, match="column of free text"):
        ssl_bench.label(frame, "kinds", embed="auto")


def test_out_writes_the_result_and_needs_overwrite_to_replace_edits(tmp_path):
    frame, out = FRAME.assign(kind=np.where(IS_LABELED, Y_TRUE, np.nan)), tmp_path / "out.csv"
    for _ in range(2):
        label_frame(frame, out=out)
    out.write_text(out.read_text().replace("true", "false", 1))
    with pytest.raises(InputError, match="overwrite"):
        label_frame(frame, out=str(out))
    label_frame(frame, out=out, overwrite=True)
    written = pd.read_csv(out)
    assert (written.kind.tolist(), written.filled.sum()) == (Y_TRUE.tolist(), 50)


@pytest.mark.parametrize(
    ("example_values", "values"),
    [
        (["No", "Yes"], ["NO", "YES"]),
        ([0, 1], [False, True]),
        (["n", "y"], [0, 1]),
        (["F", "M"], ["f", "m"]),
        (["1 kg", "3 kg"], ["1000 g", "3000 g"]),
    ],
)
def test_examples_can_spell_a_value_differently(example_values, values):
    examples = pd.DataFrame({"plan": np.array(example_values)[Y_TRUE], "kind": Y_TRUE})
    is_unit = "kg" in str(example_values)
    options = {"column_type": {"plan": "numeric"}} if is_unit else {}
    result = label_frame(pd.DataFrame({"plan": values * 5}), examples=[examples], **options)
    assert result.kind.tolist() == [0, 1] * 5


@pytest.mark.parametrize(("method", "group"), [("auto", None), ("knn", "ward")])
def test_accuracy_and_confidence_are_those_on_unseen_entities(method, group):
    rng, entities = np.random.default_rng(1), np.arange(480) // 6
    X = 2 * rng.normal(size=(80, 6))[entities] + 0.5 * rng.normal(size=(480, 6))
    frame = pd.DataFrame(X).assign(kind=np.where(entities < 40, entities % 2, np.nan))
    with pytest.warns(UserWarning, match="no better than guessing"):
        result = ssl_bench.label(
            frame.assign(**{group or "patient_id": entities}), "kind", method=method, group=group
        )
    assert result.confidence[result.filled].max() < 0.8
