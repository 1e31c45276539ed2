"""The directories that earlier releases wrote open in every command."""

import hashlib
import json
import re
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml

from ssl_bench import load_run
from ssl_bench.experiment.metrics import METRICS
from ssl_bench.experiment.record.run_record import RunRecord

FIXTURES = Path(__file__).parents[2] / "fixtures"
# Of the output of `ssl-bench splits` in releases 0.1.0 and 0.2.0, which wrote the fixtures.
SPLITS_SHA256 = {
    "format_1": "7454488b45a997943a346cf7dfbb8fefb33c54d51eda739f06bb2a314a675b96",
    "format_2": "a79213819f7aed27f66b582c246a9de4f8c4f0ba44ab695e4ad00b8e896357f5",
}
# The changelog lists the methods whose results have changed since.
UNCHANGED_METHODS = ("ridge", "svm", "gfhf")


@pytest.fixture(params=SPLITS_SHA256)
def saved(request, cli):
    return shutil.copytree(FIXTURES / request.param, Path(request.param))


def hash_splits(cli, directory):
    return hashlib.sha256(cli("splits", directory).out.encode()).hexdigest()


def test_every_saved_value_is_read(saved):
    results = load_run(saved)
    for name, frame in (("summary.csv", results.summary), ("trials.csv", results.trials)):
        expected = pd.read_csv(saved / name).dropna(axis=1, how="all").fillna("")
        pd.testing.assert_frame_equal(frame[list(expected)], expected, check_dtype=False, atol=1e-7)
    assert results.trials.roc_auc.isna().all()


def test_report_splits_and_check_work_and_modify_nothing(cli, saved):
    assert cli("report", saved).status == 0
    for figure in re.findall(r"\d\.\d{3} ± \d\.\d{3}", (saved / "table.md").read_text()):
        assert figure in (saved / "report.md").read_text()
    assert hash_splits(cli, saved) == SPLITS_SHA256[saved.name]
    output = cli("check", saved, "--jobs", "0").out
    assert f"{len(pd.read_csv(saved / 'trials.csv'))} accuracies compared" in output
    assert not re.search(rf"FAILED: .* ({'|'.join(UNCHANGED_METHODS)}) ", output)
    for path in (FIXTURES / saved.name).iterdir():
        assert (saved / path.name).read_bytes() == path.read_bytes()


def test_rerun_into_the_same_directory_writes_the_current_format(cli, saved):
    # The oracle of format 1 selected on the unlabeled rows, so only their scores must match.
    query = f"subset == 'unlabeled' and metric == 'accuracy' and method in {UNCHANGED_METHODS}"
    expected = load_run(saved).summary.query(query).reset_index(drop=True)
    result = cli("run", "--config-dir", saved, "--out", saved, "--jobs", "0")
    assert result.status == 0, result.err
    assert json.loads((saved / "run.json").read_text())["format"] == 3
    actual = load_run(saved).summary.query(query).reset_index(drop=True)
    pd.testing.assert_frame_equal(actual, expected, atol=0.005)
    assert hash_splits(cli, saved) == SPLITS_SHA256[saved.name]


def test_format_1_cells_are_completed():
    record = RunRecord.read(FIXTURES / "format_1")
    assert [cell.n_labeled for cell in record.cells] == [120, 120, 120, 6, 6]
    assert (record.cells[0].tuned_on, record.cells[0].n_settings) == ("unlabeled", 4)
    assert not record.has_predictions
    assert not any("title" in job.configs["method"] for job in record.experiment.jobs)


def test_format_2_gets_new_metrics_from_its_predictions():
    record = RunRecord.read(FIXTURES / "format_2")
    for name in ("balanced_accuracy", "error", "roc_auc"):
        record = record.add_metric(METRICS[name])
    np.testing.assert_allclose(record.trials.balanced_accuracy, record.trials.macro_recall, 1e-6)
    np.testing.assert_allclose(record.trials.error_rate + record.trials.accuracy, 1)
    assert record.trials.roc_auc.isna().all()


def test_warning_category_is_inferred_from_the_text(tmp_path):
    shutil.copytree(FIXTURES / "format_2", tmp_path, dirs_exist_ok=True)
    trials = pd.read_csv(tmp_path / "trials.csv", keep_default_na=False)
    trials.loc[:1, "warning"] = ["GFHF lost 2 classes: no unlabeled row was given...", "Other."]
    trials.to_csv(tmp_path / "trials.csv", index=False)
    categories = RunRecord.read(tmp_path).trials.warning_category
    assert categories[:3].tolist() == ["LostClassWarning", "UserWarning", ""]


def test_newer_format_is_refused(cli, saved):
    config = saved / "config.yaml"
    config.write_text(re.sub(r"^format: \d", "format: 99", config.read_text()))
    assert "Upgrade ssl-bench" in cli("splits", saved).err


def test_format_1_ignores_a_date_column_and_detects_an_edited_file(cli):
    rng = np.random.default_rng(0)
    sizes = rng.normal(size=60) + np.arange(60) % 2
    table = pd.DataFrame({"size": sizes, "label": ["a", "b"] * 30})
    table.to_csv("rows.csv", index=False)
    options = ["method=ridge", "protocol.repeats=2", "--data", "rows.csv", "--jobs", "0"]
    cli("run", *options, "--out", "run")
    # The same run in format 1, on a file that also has dates.
    days = pd.date_range("2020", periods=60)[rng.permutation(60)]
    table.assign(day=days).to_csv("rows.csv", index=False)
    config = yaml.safe_load(Path("run/config.yaml").read_text())
    Path("run/config.yaml").write_text(yaml.safe_dump(config | {"format": 1}))
    assert cli("check", "run", "--jobs", "0").status == cli("splits", "run").status == 0
    table.assign(label=table.label[::-1].tolist()).to_csv("rows.csv", index=False)
    assert "have changed since this run" in cli("splits", "run").err
