"""However an output is edited, a prediction never becomes a given label by accident."""

import numpy as np
import pandas as pd
import pytest

import ssl_bench
from ssl_bench.utils.validation import InputError

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

RNG = np.random.default_rng(0)
Y_TRUE = np.array(["keep", "churn"])[np.arange(160) % 2]
FRAME = pd.DataFrame(RNG.normal(size=(160, 3)) + (Y_TRUE == "keep")[:, None], columns=[*"abc"])
FRAME["kind"] = np.where(np.arange(160) < 40, Y_TRUE, None)
SWAP = {"keep": "churn", "churn": "keep"}


def label_frame(frame, **options):
    return ssl_bench.label(frame, "kind", method="ridge", **options)


def count_given(frame, **options):
    return (~label_frame(frame, **options).filled).sum()


@pytest.fixture(scope="module")
def first_output():
    return label_frame(FRAME, ask=8)


@pytest.fixture
def output(first_output):
    return first_output.copy()


@pytest.mark.parametrize("count", [1, 12])
def test_corrections_in_the_target_are_kept_and_those_in_guess_are_rejected(output, count):
    rows = output.index[output.kind != Y_TRUE][:count]
    corrections = output.kind.mask(output.index.isin(rows), Y_TRUE)
    assert count_given(output.assign(kind=corrections)) == 40 + count
    with pytest.raises(InputError, match=rf"wrong column \({count} row.*Only column 'kind'"):
        label_frame(output.assign(guess=corrections))


def test_edited_guess_is_rejected_if_also_confirmed_and_in_examples(output):
    is_wrong = (output.kind != Y_TRUE) & output.ask.isna()
    edited = output.assign(filled=output.filled & ~is_wrong)
    assert (
        count_given(edited.assign(kind=output.kind.mask(is_wrong, Y_TRUE))) == 40 + is_wrong.sum()
    )
    edited["guess"] = output.guess.mask(is_wrong, Y_TRUE)
    with pytest.raises(InputError, match="wrong column"):
        label_frame(edited)
    with pytest.raises(InputError, match=r"examples\[0\].*wrong column"):
        label_frame(FRAME.drop(columns="kind"), examples=edited)


def test_correction_between_case_sensitive_classes_is_kept(output):
    output = output.replace({"keep": "AaBb", "churn": "aabb"})
    output.loc[output.ask == 1, "kind"] = output.kind.map({"AaBb": "aabb", "aabb": "AaBb"})
    assert count_given(output, column_type=["kind=categorical"]) == 41


def test_edited_guesses_are_detected_after_other_labels_change(output):
    output.loc[40:49, "filled"] = False
    corrections = output.kind.mask(output.filled, Y_TRUE)
    assert count_given(output.assign(kind=corrections)) == 50 + (corrections != output.kind).sum()
    with pytest.raises(InputError, match="wrong column"):
        label_frame(output.assign(guess=corrections))


def test_first_labels_typed_in_guess_are_rejected():
    output = label_frame(FRAME.drop(columns="kind"), ask=4)
    with pytest.raises(InputError, match=r"wrong column \(4 row"):
        label_frame(output.assign(guess=np.where(output.ask.notna(), Y_TRUE, None)), ask=4)


@pytest.mark.parametrize(
    "columns", [["confidence"], ["suspect", "guess"], ["confidence", "suspect", "guess", "ask"]]
)
def test_deleted_columns_leave_predictions_unlabeled(output, columns):
    assert count_given(output.drop(columns=columns)) == 40


def test_cleared_guesses_leave_predictions_unlabeled(output):
    assert count_given(output.assign(guess=None)) == 40


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda frame: frame.drop(columns="filled"), "but not 'filled'"),
        (lambda frame: frame.drop(columns=["filled", "guess"]), "but not 'filled'"),
        (lambda frame: frame.assign(filled=None), "neither true"),
        (lambda frame: frame.assign(filled=np.where(frame.filled, "auto", "")), "neither true"),
        (lambda frame: frame.assign(kind=frame.kind.replace("keep", "stay")), "renamed"),
        (lambda frame: frame.assign(kind=frame.kind.map(SWAP)), "renamed"),
        (lambda frame: frame.assign(guess=frame.guess.str[0]), "renamed"),
    ],
    ids=["no flag", "no flag or guess", "cleared flag", "other flag", "rename", "swap", "guess"],
)
def test_ambiguous_edit_is_rejected(output, edit, message):
    with pytest.raises(InputError, match=message):
        label_frame(edit(output))


def test_class_renamed_in_both_columns_is_accepted(output):
    assert count_given(output.replace("keep", "stay")) == 40


def test_users_own_boolean_column_named_filled_is_a_feature():
    result = label_frame(FRAME.assign(filled=RNG.random(160) < 0.5))
    assert result.filled_2.sum() == 120


@pytest.mark.parametrize("answer", ["skip", None, "one answered"])
def test_skipped_rows_are_never_asked_for_again(output, answer):
    was_asked = output.ask.notna()
    if answer == "one answered":
        output.loc[output.ask == 1, "filled"] = False
    else:
        output.loc[was_asked, "kind"] = answer
    for _ in range(2):
        output = label_frame(output, ask=8, blank="skip")
        assert output.ask.notna().sum() == 8 and output.ask[was_asked].isna().all()
    assert output.ask_skipped.sum() == 8 - (answer == "one answered")
