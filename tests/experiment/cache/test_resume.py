"""A result is reused exactly when nothing that it depends on has changed."""

import logging
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import ssl_bench

METHOD = """
from pathlib import Path
from sklearn.neighbors import NearestCentroid
class Mine(NearestCentroid):
    def fit(self, X, y):
        if Path("broken").exists():
            raise MemoryError("out of memory")
        return super().fit(X, y)
"""


@pytest.fixture
def run(tmp_path, monkeypatch, caplog):
    """Runs on a small file, and returns how many trials ran and how many were reused."""
    monkeypatch.chdir(tmp_path)
    X = np.random.default_rng(0).normal(size=(60, 3))
    np.savez("rows.npz", X=X, y=X[:, 0] > 0)
    Path("mine.py").write_text(METHOD)

    def run(*overrides, **options):
        values = {"method": "ridge", "protocol.repeats": 2, "protocol.labeled": 0.5}
        values |= dict(text.split("=") for text in overrides)
        texts = [f"{key}={value}" for key, value in values.items()]
        with caplog.at_level(logging.INFO):
            ssl_bench.run(
                *texts, **{"data": "rows.npz", "out": "run", "jobs": 0, "overwrite": True} | options
            )
        return tuple(map(int, re.findall(r"Ran (\d+) trials and reused (\d+)", caplog.text)[-1]))

    return run


@pytest.mark.parametrize("out", ["run", None])
def test_only_what_is_missing_runs(run, out):
    assert run(out=out) == (2, 0)
    assert run(out=out) == (0, 2)
    assert run("protocol.repeats=3", out=out) == (1, 2)
    assert run("method=ridge,svm", out=out) == (2, 2)


@pytest.mark.parametrize(
    "change", ["seed=1", "preprocess=unit", "method.alpha=7", "corruption=label_noise", "tuning=cv"]
)
def test_a_changed_setting_runs_again(run, change):
    run()
    assert run(change) == (2, 0)


def test_an_edited_data_file_runs_again(run):
    run()
    rows = dict(np.load("rows.npz"))
    rows["X"][0, 0] += 1
    np.savez("rows.npz", **rows)
    assert run() == (2, 0)


def test_editing_a_users_method_reruns_that_method_alone(run):
    assert run(estimators=["mine.py:Mine"]) == (4, 0)
    Path("mine.py").write_text(METHOD.replace("(X, y)", "(2 * X, y)"))
    assert run(estimators=["mine.py:Mine"]) == (2, 2)


def test_editing_a_solver_invalidates_the_cache(tmp_path):
    shutil.copytree(Path(ssl_bench.__file__).parent, tmp_path / "ssl_bench")
    command = [sys.executable, "-m", "ssl_bench", "run", "method=ridge", "--jobs", "0"]
    command += ["protocol.repeats=1", "protocol.labeled=0.1"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    with (tmp_path / "ssl_bench/solvers/outliers.py").open("a") as solver:
        solver.write("MAX_WEIGHT = 2\n")
    again = subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, text=True)
    assert "Ran 1 trials and reused 0" in again.stderr


def test_a_failure_shows_in_its_cell_and_is_retried(run):
    Path("broken").touch()
    with pytest.raises(RuntimeError, match="Mine failed: MemoryError: out of memory"):
        run(estimators=["mine.py:Mine"])
    assert re.search(r"Mine +\| failed \(0/2, 2 failed\)", Path("run/table.md").read_text())
    assert set(pd.read_csv("run/summary.csv").method) == {"ridge"}
    Path("broken").unlink()
    assert run(estimators=["mine.py:Mine"]) == (2, 2)


@pytest.mark.parametrize("byte_count", [0, 40])
def test_a_truncated_result_runs_again(run, byte_count):
    run()
    table, result = Path("run/table.md").read_text(), next(Path("run/store").iterdir())
    result.write_bytes(result.read_bytes()[:byte_count])
    assert run() == (1, 1)
    assert Path("run/table.md").read_text() == table


def test_a_runs_config_repeats_it(run):
    run("method=svm,capped_l2p", "method.p=1,2", "seed=3")
    ssl_bench.run(config_dir="run", out="again", jobs=0)
    assert Path("again/summary.csv").read_text() == Path("run/summary.csv").read_text()


def test_fresh_runs_everything_again(run):
    run()
    assert run(fresh=True) == (2, 0)
    assert run() == (0, 2)
