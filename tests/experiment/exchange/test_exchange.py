"""Exported and imported splits and predictions, and official splits."""

import io
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from ssl_bench.config.instantiate import build_method
from ssl_bench.config.resolve import resolve_experiment
from ssl_bench.data.loaders import load_dataset
from ssl_bench.data.split import LabelBudget, Role
from ssl_bench.experiment.plan import make_plan
from ssl_bench.experiment.record.run_record import RunRecord
from ssl_bench.utils.validation import InputError

DIGITS = load_dataset("digits")
RIDGE = ("run", "method=ridge", "preprocess=none", "--jobs", "0")
PROTOCOL = ("protocol.labeled=0.1", "protocol.per_class=2", "protocol.repeats=2")


@pytest.fixture
def splits(cli):
    assert cli(*RIDGE, *PROTOCOL, "--out", "first").status == 0
    Path("splits.csv").write_text(text := cli("splits", "first").out)
    return pd.read_csv(io.StringIO(text))


@pytest.fixture
def predictions(splits):
    """The table that a script in another language would write."""
    parts = []
    for _, split in splits.groupby(["labeled", "repeat"]):
        labeled_rows, scored = (
            split[split.role == "labeled"].row - 1,
            split[split.role != "labeled"],
        )
        model = build_method("ridge").fit(DIGITS.X[labeled_rows], DIGITS.y[labeled_rows])
        parts.append(scored.assign(prediction=model.predict(DIGITS.X[scored.row - 1])))
    return pd.concat(parts).drop(columns="role")


@pytest.mark.parametrize("style", [{}, {"sep": ";", "decimal": ",", "encoding": "utf-16"}])
def test_exported_splits_give_the_same_table(cli, splits, style):
    splits.sample(frac=1, random_state=0).sort_values("labeled").to_csv("shuffled.csv", **style)
    assert cli(*RIDGE, "--splits", "shuffled.csv", "--out", "second").status == 0
    assert Path("second/summary.csv").read_text() == Path("first/summary.csv").read_text()
    assert [cell.level for cell in RunRecord.read(Path("second")).cells] == [
        LabelBudget(per_class=2),
        LabelBudget(0.1),
    ]
    assert cli("splits", "second").out == Path("splits.csv").read_text()


@pytest.mark.parametrize(
    ("corrupt", "message"),
    [
        (lambda t: t.assign(row=t.row - 1), "Rows count from 1 to 1797"),
        (lambda t: pd.concat([t, t[:1].assign(role="test")]), "listed twice"),
        (lambda t: t.replace({"role": {"test": "valid"}}), "'valid'"),
        (lambda t: t.assign(dataset="usps"), "no rows of the dataset digits"),
        (lambda t: t.assign(dataset=["Digits", *t.dataset[1:]]), "line 2: digits is spelled"),
        (lambda t: t[t.role != "labeled"], "two classes"),
        (lambda t: t.drop(columns="repeat"), "no column `repeat`"),
    ],
)
def test_invalid_splits_are_rejected(cli, splits, corrupt, message):
    corrupt(splits).to_csv("bad.csv", index=False)
    result = cli(*RIDGE, "--splits", "bad.csv")
    assert result.status == 2
    assert message in result.err


@pytest.mark.parametrize(
    ("change", "options"),
    [
        (lambda t: t, [*RIDGE, *PROTOCOL]),
        (lambda t: t.assign(repeat=t.repeat + 1), [*RIDGE, "--splits", "splits.csv"]),
        (
            lambda t: t.assign(prediction=t.prediction * 1.0, labeled=t.labeled.round(5)),
            ["run", "--config-dir", "first", "--jobs", "0"],
        ),
    ],
)
def test_imported_predictions_score_the_same_as_the_built_in_method(
    cli, predictions, change, options
):
    change(predictions).to_csv("predictions.csv", index=False)
    result = cli(*options, "--predictions", "matlab=predictions.csv", "--out", "both")
    assert result.status == 0, result.err
    table = pd.read_csv("both/summary.csv").set_index("method")
    label_metrics = table[table.metric.isin(table.metric["matlab"])]
    np.testing.assert_array_equal(table.loc["matlab"], label_metrics.loc["ridge"])
    assert cli("report", "both").status == cli("check", "both", "--jobs", "0").status == 0


def test_predictions_without_test_rows_are_transductive(cli, splits, predictions):
    predictions.merge(splits[splits.role == "unlabeled"]).to_csv("predictions.csv", index=False)
    assert cli(*RIDGE, *PROTOCOL, "--predictions", "r=predictions.csv", "--out", "both").status == 0
    assert RunRecord.read(Path("both")).cells[-1].subsets["test"] is None


def test_invalid_predictions_are_rejected(cli, splits, predictions):
    labeled = splits[splits.role == "labeled"][:1].drop(columns="role").assign(prediction=0)
    for invalid, message in [
        (predictions[1:], "missing 1 unlabeled row"),
        (predictions[:-1], "missing 1 test row"),
        (predictions[predictions.repeat == 0], "repeat 1"),
        (pd.concat([predictions, labeled]), "surplus row"),
        (pd.concat([predictions, predictions[:1].assign(repeat=5)]), "surplus row"),
        (pd.concat([predictions, predictions[:1].assign(labeled=0.3)]), "surplus row"),
        (pd.concat([predictions, predictions[:1].assign(dataset="usps")]), "surplus row"),
        (pd.concat([predictions, predictions[:1]]), "twice"),
        (
            predictions.assign(prediction=predictions.prediction + 1),
            "'10' is not one of the classes",
        ),
    ]:
        invalid.to_csv("bad.csv", index=False)
        result = cli(*RIDGE, *PROTOCOL, "--predictions", "r=bad.csv", "--out", "bad")
        assert result.status == 2
        assert message in result.err


def test_the_books_official_splits_are_used_unchanged(real_dataset):
    dataset = real_dataset("bci")
    cells = make_plan(
        resolve_experiment(["dataset=bci", "protocol=official", "method=ridge"])
    ).cells
    assert [cell.split_set.budget.total for cell in cells] == [10, 100]
    used = [
        split.get_indices(Role.LABELED).tolist()
        for cell in cells
        for split in cell.split_set.splits
    ]
    assert used == [split.labeled.tolist() for split in dataset.official]
    with pytest.raises(InputError, match=r"protocol.counts=\[10,100\]"):
        make_plan(resolve_experiment(["dataset=bci", "protocol=official", "protocol.labeled=0.1"]))


def test_a_files_training_and_test_parts_define_the_split(cli):
    X, y = DIGITS.X, DIGITS.y
    np.savez("parts.npz", X_train=X[:300], y_train=y[:300], X_test=X[300:400], y_test=y[300:400])
    result = cli(*RIDGE, *PROTOCOL, "protocol=official", "--data", "parts.npz", "--out", "run")
    assert result.status == 0, result.err
    roles = pd.read_csv(io.StringIO(cli("splits", "run").out))
    assert ((roles.row > 300) == (roles.role == "test")).all()
    assert roles.query("role == 'labeled' and labeled < 0.1").groupby("repeat").row.agg(set).map(
        len
    ).tolist() == [20, 20]


@pytest.fixture
def probabilities(predictions):
    """The predicted class has probability 0.82, and each other class 0.02."""
    columns = {f"probability_{c}": 0.02 + 0.8 * (predictions.prediction == c) for c in range(10)}
    return predictions.assign(**columns)


@pytest.mark.parametrize("dropped", [[], ["prediction"]])
def test_imported_probabilities_give_the_probability_metrics(cli, probabilities, dropped):
    probabilities.drop(columns=dropped).to_csv("r.csv", index=False, sep=";", decimal=",")
    result = cli(*RIDGE, *PROTOCOL, "--predictions", "r=r.csv", "--out", "both")
    assert result.status == 0, result.err
    trials = RunRecord.read(Path("both")).trials.set_index("method")
    accuracy = trials.accuracy["ridge"].to_numpy()
    np.testing.assert_allclose(trials.accuracy["r"], accuracy)
    expected = -accuracy * np.log(0.82) - (1 - accuracy) * np.log(0.02)
    np.testing.assert_allclose(trials.log_loss["r"], expected, atol=1e-6)


def test_invalid_probabilities_are_rejected(cli, probabilities):
    blank = probabilities.copy()
    blank.iloc[0, -10:] = np.nan
    for invalid, message in [
        (probabilities.assign(probability_3=-0.5), "line 2: probability_3 is '-0.5'"),
        (probabilities.drop(columns="probability_3"), "not 1. Give a column probability_CLASS"),
        (probabilities.rename(columns=lambda name: name.replace("y_", "y_class")), "name none"),
        (blank, "line 2: this prediction has no probabilities"),
    ]:
        invalid.to_csv("invalid.csv", index=False)
        result = cli(*RIDGE, *PROTOCOL, "--predictions", "r=invalid.csv", "--out", "invalid")
        assert result.status == 2
        assert message in result.err
