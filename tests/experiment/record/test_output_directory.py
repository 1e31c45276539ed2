"""No user's file or earlier result is replaced, and no stale generated file is left."""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest

import ssl_bench

OPTIONS = ("--jobs", "0", "--out", "run")
BASE = {
    "dataset": "outliers",
    "method": "ridge,knn",
    "protocol.repeats": 2,
    "protocol.labeled": 0.4,
}


def make_overrides(**changes):
    return [f"{key}={value}" for key, value in (BASE | changes).items()]


def list_files(directory):
    return {path.name for path in Path(directory).iterdir()}


@pytest.mark.parametrize("name", ["run.json", "summary.csv", "table.md", "figure.png"])
def test_run_refuses_a_users_file_before_any_work(cli, name):
    Path(name).write_text("{}")
    result = cli("run", "experiment=capped_fig2", "--out", ".", "--jobs", "0")
    assert result.status == 2
    assert f"{name} was not written by ssl-bench" in result.err
    assert list_files(".") == {name}
    assert Path(name).read_text() == "{}"


@pytest.mark.parametrize("after_a_report", [False, True])
def test_report_keeps_the_users_latex(cli, after_a_report):
    cli("run", *make_overrides(), *OPTIONS)
    Path("paper").mkdir()
    if after_a_report:
        assert cli("report", "run", "--out", "paper").status == 0
    Path("paper/report.tex").write_text("mine")
    result = cli("report", "run", "--out", "paper")
    assert result.status == 2
    assert "report.tex" in result.err
    assert Path("paper/report.tex").read_text() == "mine"


def test_overwriting_run_deletes_stale_files_and_nothing_else(cli):
    cli("run", *make_overrides(), "--jobs", "0", "--out", "plain")
    cli("run", "experiment=capped_fig2", *OPTIONS)
    cli("report", "run")
    reported = list_files("run")
    assert {"figure.png", "report.html"} <= reported
    cli("run", "experiment=capped_fig2", *OPTIONS)
    assert list_files("run") == reported
    for name in ("notes.txt", "report.tex"):
        Path("run", name).write_text("mine")
    assert cli("run", *make_overrides(), *OPTIONS, "--overwrite").status == 0
    assert list_files("run") == list_files("plain") | {"notes.txt", "report.tex"}


def test_manifest_cannot_delete_a_file_outside_the_directory(cli):
    cli("run", *make_overrides(), *OPTIONS)
    shutil.copy("run/table.md", "outside.md")
    manifest = json.loads(Path("run/.ssl-bench.json").read_text())
    manifest["run"]["../outside.md"] = manifest["run"]["table.md"]
    Path("run/.ssl-bench.json").write_text(json.dumps(manifest))
    assert cli("run", *make_overrides(), *OPTIONS).status == 0
    assert Path("outside.md").exists()


@pytest.mark.parametrize(
    "changes",
    [
        {"method": "ridge"},
        {"protocol.repeats": 1},
        {"protocol.labeled": 0.2},
        {"seed": 1},
        {"method.alpha": 5},
        {"tuning": "cv"},
        {"dataset": "digits"},
        {"probabilities": "false"},
    ],
    ids=str,
)
def test_run_that_would_lose_results_needs_overwrite(cli, changes):
    cli("run", *make_overrides(), *OPTIONS)
    recorded = Path("run/trials.csv").read_bytes()
    result = cli("run", *make_overrides(**changes), *OPTIONS, "--fresh")
    assert result.status == 2
    assert "--overwrite" in result.err
    assert Path("run/trials.csv").read_bytes() == recorded
    assert "Ran 0 trials" in cli("run", *make_overrides(), *OPTIONS).err


def test_repeating_and_extending_need_no_overwrite(cli):
    changes = {}
    for extension in (
        {},
        {"protocol.repeats": 3},
        {"protocol.labeled": "[0.2,0.4]"},
        {"method": "svm,ridge,knn"},
        {"method.alpha": "0.3,5"},  # 0.3 is the default
        {"seed": "0,1"},
    ):
        changes |= extension
        result = cli("run", *make_overrides(**changes), *OPTIONS)
        assert result.status == 0, result.err


def test_another_target_column_is_another_experiment(cli):
    table = pd.DataFrame({"x": [0.5, 1.5, 4.25] * 20, "a": list("pqq") * 20, "b": list("uuv") * 20})
    table.to_csv("rows.csv", index=False)
    options = ["method=ridge", "protocol.repeats=1", "--data", "rows.csv", *OPTIONS]
    assert cli("run", *options, "--target", "a").status == 0
    assert cli("run", *options, "--target", "b").status == 2


def test_interrupted_repeat_keeps_the_finished_results(tmp_path, monkeypatch):
    ssl_bench.run(*make_overrides(), out=tmp_path, jobs=0)
    recorded = (tmp_path / "trials.csv").read_bytes()
    shutil.rmtree(tmp_path / "store")

    def raise_interrupt(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr("ssl_bench.experiment.cache.store.TrialCache.put", raise_interrupt)
    with pytest.raises(KeyboardInterrupt):
        ssl_bench.run(*make_overrides(), out=tmp_path, jobs=0)
    assert (tmp_path / "trials.csv").read_bytes() == recorded
