"""Tests on a real run, since they need stored probabilities and objective histories."""

import re
from pathlib import Path

import numpy as np
import pytest
from sklearn.calibration import calibration_curve
from sklearn.metrics import cohen_kappa_score, confusion_matrix

import ssl_bench
from ssl_bench.experiment.record.run_record import RunRecord
from ssl_bench.report.figures import diagnostics
from ssl_bench.report.run_output import build_main_tables


@pytest.fixture(scope="module")
def run_directory(tmp_path_factory):
    path = tmp_path_factory.mktemp("run")
    overrides = ["method=ridge,capped_l2p", "protocol.per_class=5", "protocol.repeats=2"]
    ssl_bench.run(*overrides, out=path, jobs=0)
    return path


@pytest.fixture(scope="module")
def record(run_directory):
    return RunRecord.read(run_directory)


def get_pooled_predictions(record):
    predictions = record.get_predictions(record.cells[0], "unlabeled")
    splits, rows = np.nonzero(predictions.y_pred >= 0)
    probabilities = np.concatenate([predictions.get_probabilities(split) for split in (0, 1)])
    return predictions.y_true[rows], predictions.y_pred[splits, rows], probabilities


def test_the_confusion_matrix_agrees_with_scikit_learn(fake, record):
    [titled] = diagnostics.draw_confusion_matrices(fake.make_data(record))
    y_true, y_pred, _ = get_pooled_predictions(record)
    expected = 100 * confusion_matrix(y_true, y_pred, normalize="true")
    assert np.array(titled.figure.axes[0].images[0].get_array()) == pytest.approx(expected)


def test_the_reliability_curve_agrees_with_scikit_learn(fake, record):
    [titled] = diagnostics.draw_reliability_diagrams(fake.make_data(record))
    y_true, y_pred, probabilities = get_pooled_predictions(record)
    expected = calibration_curve(
        y_true == y_pred, probabilities.max(axis=1), n_bins=15, strategy="uniform"
    )
    [line] = [line for line in titled.figure.axes[0].lines if line.get_label() == "ridge"]
    points = line.get_xydata()
    assert len(points) >= 5
    assert points[-5:] == pytest.approx(np.column_stack(expected[::-1])[-5:], abs=1e-3)


def test_only_a_method_with_an_objective_history_has_a_convergence_curve(fake, record):
    [titled] = diagnostics.draw_convergence_curves(fake.make_data(record))
    [axes] = titled.figure.axes
    assert axes.get_title() == "capped_l2p: digits"
    assert axes.lines[0].get_ydata() == pytest.approx(record.cells[1].objective_history)


def test_the_lowest_log_loss_is_bold_and_is_tested_only_with_predictions(fake, record):
    [table] = build_main_tables(fake.make_data(record, metric="log_loss", percent=True))
    means = record.trials.query("subset == 'unlabeled'").groupby("method").log_loss.mean()
    assert [name for name, row in table.rows.items() if row[0].is_best] == [means.idxmin()]
    assert table.rows["ridge"][0].text.startswith(f"{means['ridge']:.3f} ± ")
    assert "t-test" in table.footnotes[0]
    [table] = build_main_tables(fake.make_data(fake.drop_predictions(record), metric="log_loss"))
    assert table.footnotes[0] == "Bold: lowest mean."
    assert table.footnotes[1].startswith("Significance is not tested")


def test_report_scorer_is_computed_from_the_stored_predictions(cli, run_directory, record):
    source = "from sklearn.metrics import cohen_kappa_score\n"
    source += "def kappa(y_true, y_pred):\n    return cohen_kappa_score(y_true, y_pred)\n"
    Path("scoring.py").write_text(source)
    result = cli("report", run_directory, "--scorer", "scoring.py:kappa", "--out", "report")
    assert result.status == 0, result.err
    predictions = record.get_predictions(record.cells[0], "unlabeled")
    kappas = [cohen_kappa_score(predictions.y_true[y >= 0], y[y >= 0]) for y in predictions.y_pred]
    markdown = Path("report/report.md").read_text("utf-8")
    assert re.search(rf"\| Ridge.*\| \**{np.mean(kappas):.3f} ± ", markdown)
    assert "Significance is not tested" not in markdown
