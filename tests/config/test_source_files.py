"""A run's directory holds the user's source, names no absolute path, and works after a move."""

import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

METHOD = """
from sklearn.linear_model import RidgeClassifier

class Mine(RidgeClassifier):
    def fit(self, X, y):
        from tools.constants import ALPHA
        self.alpha = ALPHA
        return super().fit(X, y)
"""
OPTIONS = ("method=knn", "protocol.repeats=2", "protocol.labeled=0.4", "--jobs", "0")


@pytest.fixture(params=["mine.py:Mine", "mine:Mine"])
def project(request, cli, tmp_path, monkeypatch):
    """A directory with a method, its package, a data file and the finished run ``runs/first``."""
    Path("project/tools").mkdir(parents=True)
    monkeypatch.chdir("project")
    Path("mine.py").write_text(METHOD)
    Path("tools/__init__.py").touch()
    Path("tools/constants.py").write_text("ALPHA = 1.0\n")
    Path("unrelated.py").touch()
    x = np.random.default_rng(0).normal(size=60) + np.arange(60) % 2
    pd.DataFrame({"x": x, "label": ["a", "b"] * 30}).to_csv("rows.csv", index=False)
    arguments = ["--data", "rows.csv", "--estimator", request.param, "--out", "runs/first"]
    assert cli("run", *OPTIONS, *arguments).status == 0
    monkeypatch.chdir(tmp_path)
    return tmp_path / "project"


def read_accuracies(directory):
    return pd.read_csv(Path(directory, "trials.csv")).accuracy.tolist()


def test_run_holds_sources_and_versions_but_no_absolute_path(project, tmp_path):
    run = project / "runs/first"
    copies = {path.relative_to(run / "source").as_posix() for path in run.rglob("*.py")}
    assert copies == {"mine.py", "tools/__init__.py", "tools/constants.py"}
    assert f"\nnumpy=={np.__version__}\n" in (run / "requirements-lock.txt").read_text()
    for path in filter(Path.is_file, run.rglob("*")):
        assert tmp_path.name.encode() not in path.read_bytes(), path


def test_moved_project_runs_its_edited_source_and_says_so(cli, project):
    run = project.rename("moved") / "runs/first"
    assert cli("check", run, "--jobs", "0").status == 0
    Path("moved/tools/constants.py").write_text("ALPHA = 1 / 0\n")
    result = cli("run", "--config-dir", run, "--out", "again", "--jobs", "0")
    assert "constants.py differs from the recorded source" in result.err
    assert "mine.py differs" not in result.err
    assert "ZeroDivisionError" in result.out


def test_run_moved_alone_uses_its_copies_and_asks_for_the_data(cli, project):
    run = (project / "runs/first").rename("received")
    (project / "rows.csv").rename("elsewhere.csv")
    shutil.rmtree(project)
    shutil.rmtree(run / "store")
    expected = read_accuracies(run)
    rerun = ("run", "--config-dir", run, "--out", run, "--jobs", "0")
    assert "put rows.csv in received" in cli(*rerun).err
    Path("elsewhere.csv").rename("rows.csv")
    assert cli("check", run, "--jobs", "0").status == 0
    result = cli(*rerun)
    assert "own copy of source/mine.py" in result.err
    assert "differ" not in result.err
    assert read_accuracies(run) == expected
    assert (run / "source/mine.py").read_text() == METHOD
    Path("rows.csv").write_text(Path("rows.csv").read_text() + "0.5,a\n")
    assert "data of rows differ" in cli(*rerun).err
