"""Any edit to a user's method or its inputs invalidates its cached trials."""

import importlib
import json
import logging
import os
import pickle
import re
import subprocess
import sys
import sysconfig
import textwrap
import threading
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.dummy import DummyClassifier
from sklearn.frozen import FrozenEstimator

import ssl_bench
from ssl_bench.config.config_files import BUILT_IN_DIRECTORY

# It gives every row one class, so its accuracy tells which: 0.75 for class 0, and 0.25 for 1.
METHOD = """
import numpy as np
from sklearn.base import BaseEstimator
{top}
class Mine(BaseEstimator):
    def fit(self, X, y):
        {fit}
        self.label_ = int(label)
        return self
    def predict(self, X):
        return np.full(len(X), self.label_)
"""
OVERRIDES = ["method=ridge", "protocol.repeats=2", "protocol.labeled=0.5"]


def write_file(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(textwrap.dedent(text))


def define_notebook_class(top="", fit="label = LABEL", **values):
    namespace = {"__name__": "notebook", **values}
    exec(METHOD.format(top=top, fit=fit), namespace)
    return namespace["Mine"], namespace


@pytest.fixture
def run(tmp_path, monkeypatch, caplog):
    """Returns the class that each of the user's methods predicts, and how many trials ran."""
    monkeypatch.chdir(tmp_path)
    np.savez("rows.npz", X=np.random.default_rng(0).normal(size=(48, 3)), y=np.arange(48) // 36)
    ssl_bench.run(*OVERRIDES, data="rows.npz", out="run", jobs=0)

    def run(estimators, jobs=0):
        with caplog.at_level(logging.INFO):
            options = {"data": "rows.npz", "out": "run", "jobs": jobs, "overwrite": True}
            table = ssl_bench.run(*OVERRIDES, estimators=estimators, **options)
        rows = table.query("metric == 'accuracy' and subset == 'test' and method != 'ridge'")
        labels = [{0.75: 0, 0.25: 1}[mean] for mean in rows["mean"]]
        return *labels, int(re.findall(r"Ran (\d+) trials", caplog.text)[-1])

    return run


@pytest.mark.parametrize("jobs", [0, 1])
@pytest.mark.parametrize(
    ("top", "fit", "edited", "content"),
    [
        ("from utils.helper import label", "pass", "code/utils/helper.py", "label = {}"),
        ("import helper", "label = helper.f()", "code/helper.py", "def f(): return {}"),
        ("", "from helper import label", "code/helper.py", "label = {}"),
        ("", "label = __import__('hel' + 'per').a", "code/helper.py", "a = {}"),
        ("label = open('at.txt').read()", "pass", "at.txt", "{}"),
        ("", "label = open('a' + str(1) + '.txt').read()", "a1.txt", "{}"),
        (
            "import functools\n@functools.cache\ndef load(n): return open(f'{n}.txt').read()",
            "label = load(7)",
            "7.txt",
            "{}",
        ),
    ],
)
def test_an_edited_helper_or_input_file(run, jobs, top, fit, edited, content):
    write_file("code/mine.py", METHOD.format(top=top, fit=fit))
    for label in (0, 1):
        write_file(edited, content.format(label))
        os.utime(edited, (1e9, 1e9) if edited.endswith(".py") else None)  # as bytecode sees it
        assert run(["code/mine.py:Mine"], jobs) == (label, 2)
        assert run(["code/mine.py:Mine"], jobs) == (label, 0)


@pytest.mark.parametrize("jobs", [0, 1])
@pytest.mark.parametrize("is_lazy", [False, True])
def test_files_and_helpers_of_the_same_name_are_kept_separate(run, jobs, is_lazy):
    top, fit = ("", "from helper import label") if is_lazy else ("from helper import label", "0")
    for directory, label in (("a", 0), ("b", 1)):
        write_file(
            f"{directory}/model.py", METHOD.format(top=top, fit=fit).replace("Mine", directory)
        )
        write_file(f"{directory}/helper.py", f"label = {label}")
    both = ["a/model.py:a", "b/model.py:b"]
    assert run(both, jobs) == (0, 1, 4)
    write_file("a/helper.py", "label = 1")
    assert run(both, jobs) == (1, 1, 2)
    assert "helper" not in sys.modules


@pytest.mark.parametrize("jobs", [0, 1])
def test_a_value_that_a_notebook_changes(run, jobs):
    cls, namespace = define_notebook_class(LABEL=0)
    fit = cls.fit
    assert run({"mine": cls()}, jobs) == (0, 2)
    namespace["LABEL"] = 1
    assert cls.fit is fit
    assert cls().fit(None, None).label_ == 1
    assert run({"mine": cls()}, jobs) == (1, 2)
    assert run({"mine": define_notebook_class(LABEL=1)[0]()}, jobs) == (1, 0)


@pytest.mark.parametrize("jobs", [0, 1])
@pytest.mark.parametrize("is_lazy", [False, True])
def test_a_module_that_is_edited_and_reloaded_later(run, monkeypatch, jobs, is_lazy):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.syspath_prepend(".")
    monkeypatch.setitem(sys.modules, "edited", None)
    del sys.modules["edited"]
    write_file("edited.py", METHOD.format(top="label = 0", fit="pass"))
    module = importlib.import_module("edited")
    importer = define_notebook_class(fit="from edited import label")[0]
    write_file("edited.py", METHOD.format(top="label = 1", fit="pass"))
    assert run({"mine": (importer if is_lazy else module.Mine)()}, jobs) == (0, 2)
    importlib.reload(module)
    assert run({"mine": (importer if is_lazy else module.Mine)()}, jobs) == (1, 2)


def test_a_frozen_estimator_that_is_refitted(run):
    model = DummyClassifier()
    for label in (0, 1):
        model.fit(np.zeros((3, 3)), [label, label, 1 - label])
        before = pickle.dumps(model)
        assert run({"frozen": FrozenEstimator(model)}) == (label, 2)
        assert run({"frozen": FrozenEstimator(model)}) == (label, 0)
        assert pickle.dumps(model) == before


def test_a_method_that_runs_another_program_is_never_reused(run, caplog):
    fit = "label = subprocess.check_output([sys.executable, '-S', '-c', 'import outside'])"
    write_file("mine.py", METHOD.format(top="import subprocess, sys", fit=fit))
    for label in (0, 1):
        write_file("outside.py", f"print({label})" + " " * label)
        assert run(["mine.py:Mine"]) == (label, 2)
    assert "Mine is never resumed, because it starts another process" in caplog.text


@pytest.mark.parametrize(
    ("top", "fit"),
    [
        ("import pyarrow.parquet as pq", "label = pq.read_table(f'w/{1}.parquet')['a'][0].as_py()"),
        ("from pandas import read_parquet as load", "label = load('w').a[0]"),
        ("", "import h5py; label = h5py.File(f'{1}.h5')['a'][()]"),
        (
            "import pymatreader",
            "pymatreader.read_mat; label = 0",
        ),  # pure Python, but it requires h5py
        ("", "from helper import load; label = load(f'w/{1}.parquet').a[0]"),
        ("import sqlite3", "sqlite3.connect; label = 0"),
    ],
)
def test_method_that_can_read_through_compiled_code_is_never_reused(run, caplog, top, fit):
    h5py = pytest.importorskip("h5py")
    write_file("mine.py", METHOD.format(top=top, fit=fit))
    write_file("helper.py", "from pandas import read_parquet as load")
    Path("w").mkdir()
    for label in (0, 1):
        pd.DataFrame({"a": [label]}).to_parquet("w/1.parquet")
        with h5py.File("1.h5", "w") as file:
            file["a"] = label
        assert run(["mine.py:Mine"]) == (0 if fit.endswith("label = 0") else label, 2)
    assert "list the files that it reads in input_files" in caplog.text


@pytest.mark.parametrize("jobs", [0, 1])
def test_declared_input_files_let_such_a_method_resume(run, jobs):
    source = METHOD.format(top="import pyarrow", fit="label = pyarrow.OSFile(f'w/{1}').read()")
    write_file("mine.py", source + "    input_files = ['w']")
    with pytest.raises(ValueError, match="input_files lists w, which does not exist"):
        run(["mine.py:Mine"], jobs)
    for label in (0, 1):
        write_file("w/1", str(label))
        assert run(["mine.py:Mine"], jobs) == (label, 2)
        assert run(["mine.py:Mine"], jobs) == (label, 0)


def test_an_environment_variable(run, monkeypatch):
    cls, _ = define_notebook_class("import os", "label = os.environ['MY_LABEL']")
    for label in (0, 1):
        monkeypatch.setenv("MY_LABEL", str(label))
        assert run({"mine": cls()}) == (label, 2)
        assert run({"mine": cls()}) == (label, 0)


def test_a_method_that_cannot_be_pickled_still_runs(run):
    cls, _ = define_notebook_class(fit="label = lock.locked()", lock=threading.Lock())
    assert run({"mine": cls()}, jobs=1) == (0, 2)


def test_a_method_that_a_worker_cannot_unpickle_still_runs(run):
    top = "class Named:\n    def __reduce__(self): return 'ONE'\nONE = Named()"
    write_file("mine.py", METHOD.format(top=top, fit="label = bool(ONE)"))
    assert run(["mine.py:Mine"], jobs=1) == (1, 2)


TYPICAL_CODE = """
import dataclasses, enum, functools, json, logging, pathlib, re, time, typing, warnings
import numba, scipy.linalg, tqdm
from sklearn.cluster import KMeans
log, WORDS, PATTERN = logging.getLogger(__name__), {"a", "b", "c", "d"}, re.compile("a+")
class Mode(enum.Enum):
    FAST = 1
@dataclasses.dataclass
class Options:
    sizes: list[int] = dataclasses.field(default_factory=list)
    @functools.cached_property
    def zero(self) -> int:
        return 0
class Pair(typing.NamedTuple):
    a: int
@numba.njit
def zero(x):
    return 0 * x
def compute_label(X):
    with open("log.txt", "a") as file:
        file.write(json.dumps(time.time()))
    log.info("%s", [WORDS, PATTERN, Mode.FAST, Pair(1), scipy.linalg.norm(X), "a" in {"a", "b"}])
    warnings.warn("careful")
    KMeans(2, n_init=1).fit(X)
    return zero(1) + Options().zero + sum(tqdm.tqdm([0], disable=True))
"""


def test_typical_code_resumes_in_a_new_process_with_libraries_on_pythonpath(run):
    write_file("mine.py", METHOD.format(top=TYPICAL_CODE, fit="label = compute_label(X)"))
    # As `pip install --target` lays them out. Python is started without its own packages.
    Path("packages").mkdir()
    for package in Path(sysconfig.get_path("purelib")).iterdir():
        Path("packages", package.name).symlink_to(package)
    Path("packages/ssl_bench").mkdir(exist_ok=True)
    for part in Path(ssl_bench.__file__).parent.iterdir():
        Path("packages/ssl_bench", part.name).symlink_to(part)
    for name, directory in (
        ("configs", BUILT_IN_DIRECTORY),
        ("catalog", BUILT_IN_DIRECTORY.parent / "datasets"),
        ("published", BUILT_IN_DIRECTORY.parent / "results/published"),
    ):
        Path("packages/ssl_bench", name).symlink_to(directory)
    command = [sys.executable, "-S", "-m", "ssl_bench", "run", *OVERRIDES, "--data", "rows.npz"]
    command += ["--estimator", "mine.py:Mine", "--out", "other", "--jobs"]
    environment = os.environ | {"PYTHONPATH": str(Path("packages").resolve())}
    for jobs, expected in (("2", "Ran 4 trials"), ("0", "Ran 0 trials")):
        process = subprocess.run([*command, jobs], env=environment, capture_output=True, text=True)
        assert process.returncode == 0, process.stderr + process.stdout
        assert expected in process.stderr
    assert json.loads(Path("other/run.json").read_text())["cells"][1]["labeled_only"]
