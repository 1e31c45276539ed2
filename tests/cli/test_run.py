import io
import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import ssl_bench
from ssl_bench.config.instantiate import build_method
from ssl_bench.data.loaders import load_dataset

QUICK = ("protocol.repeats=2", "--jobs", "0", "--out", "run")


def test_main_example_prints_the_papers_layout_and_writes_its_directory(cli, real_dataset):
    real_dataset("usps")
    result = cli("run", "method=capped_l2p", "dataset=usps", *QUICK)
    assert result.status == 0
    assert re.search(r"10% labeled +20% labeled +40% labeled +80% labeled", result.out)
    assert re.search(r"capped_l2p( +0\.[789]\d\d ± 0\.0\d\d){8}\n", result.out)
    columns = ["dataset", "method", "labeled", "subset", "metric", "mean", "std", "repeats"]
    assert list(pd.read_csv("run/summary.csv")) == columns
    run = json.loads(Path("run/run.json").read_text())
    assert run["format"] == 3
    assert run["provenance"]["data"]["usps"]["shape"] == [9298, 256]


def test_default_run_has_a_labeled_only_row_and_na_for_transductive_methods(cli):
    result = cli("run", "protocol.labeled=0.1", *QUICK)
    assert re.search(r"ridge( +0\.\d+ ± 0\.\d+( [*†])?){2}\n", result.out)
    assert re.search(r"gfhf +0\.9\d+ ± 0\.\d+( [*†])? +NA\n", result.out)


@pytest.mark.parametrize(
    ("arguments", "expected_texts"),
    [
        ("methd=svm", ["methd", "method"]),
        ("method=caped_l2p", ["caped_l2p", "capped_l2p"]),
        ("dataset=ups", ["ups", "usps"]),
        ("experiment=capped_tabel1", ["capped_table1"]),
        ("method=capped_l2p method.lamda=1", ["method.lamda", "method.lam"]),
        ("protocol.repeat=3", ["protocol.repeat", "protocol.repeats"]),
        ("method=capped_l2p method.p=3", ["p", "3", "(0, 2]"]),
        ("method=capped_l2p method.p=abc", ["abc"]),
        ("method=svm method.C=-1", ["C", "-1"]),
        ("protocol.labeled=1.5", ["protocol.labeled", "1.5"]),
        ("protocol.repeats=0", ["protocol.repeats"]),
        ("protocol.per_class=500", ["smallest class"]),
        ("seed=-1", ["seed"]),
        ("usps", ["key=value"]),
        ("--jobs -2", ["--jobs"]),
        ("--timeout 0", ["--timeout"]),
        ("--metric auc", ["auc", "roc_auc"]),
        ("metric=roc_auc", ["--metric roc_auc"]),
        ("probabilities=no_thanks", ["probabilities"]),
        ("--estimator nowhere:Thing", ["nowhere"]),
        ("--estimator pathlib:Path", ["fit()"]),
        ("--config-dir absent", ["absent"]),
        ("--target label", ["--data"]),
        ("--group site", ["--group", "--data"]),
        ("--out a --out b", ["--out", "twice"]),
        ("--jobs=0 --jobs 2", ["--jobs", "twice"]),
        ("method=svm method=ridge", ["method", "twice"]),
        ("method=ridge method.alpha=-1", ["alpha", "-1"]),
        ("method=svm,ridge method.svm.alpha=1", ["method.svm.alpha"]),
        ("protocol.repeats=1000000000", ["protocol.repeats", "10000"]),
        ("seed=range(0,1000000000)", ["seed", "10,000"]),
        ("method=ridge seed=range(0,9000)", ["100,000 splits"]),
        ("protocol=kfold protocol.folds=1000000000", ["100,000 splits"]),
        ("method=capped_l2p tuning=oracle tuning.race=false protocol.repeats=600", ["trials"]),
        ("corruption=copies corruption.times=1000000000", ["corruption.times"]),
        ("--jobs 100000", ["--jobs"]),
        ("protocol=official", ["digits", "no official splits"]),
        ("protocol=transductive protocol.unlabeled=10", ["test rows"]),
        ("protocol.unlabeled=[100,100000]", ["100000", "too many"]),
        ("--predictions answers.csv", ["NAME=FILE"]),
        ("--splits absent.csv", ["absent.csv"]),
    ],
)
def test_bad_input_exits_2_before_any_work_and_names_the_cause(cli, arguments, expected_texts):
    result = cli("run", *arguments.split())
    assert result.status == 2
    assert all(text in result.err for text in expected_texts), result.err
    assert not list(Path().iterdir())


def test_unwritable_output_directory_is_named(cli):
    Path("file").touch()
    result = cli("run", "--out", "file/run")
    assert result.status == 2
    assert "Cannot write to file/run" in result.err


def test_method_config_sets_the_parameters_and_grid_of_an_estimator(cli):
    Path("mine/method").mkdir(parents=True)
    Path("mine/method/near.yaml").write_text(
        "_target_: sklearn.neighbors.KNeighborsClassifier\np: 1\ngrid:\n  n_neighbors: [1, 100]\n"
    )
    target = "sklearn.neighbors:KNeighborsClassifier"
    options = ["--estimator", target, "--config-dir", "mine", "protocol.labeled=0.1", *QUICK]
    assert cli("run", "method=ridge", "tuning=cv", *options).status == 0
    assert set(pd.read_csv("run/trials.csv").query("method == 'near'").setting) == {
        '{"n_neighbors": 1}'
    }


def test_exported_splits_give_the_recorded_accuracy(cli):
    cli("run", "method=ridge", "preprocess=none", "protocol.labeled=0.1", *QUICK)
    roles = pd.read_csv(io.StringIO(cli("splits", "run").out)).query("repeat == 1")
    labeled, test = (roles.row[roles.role == role] - 1 for role in ("labeled", "test"))
    digits = load_dataset("digits")
    model = build_method("ridge").fit(digits.X[labeled], digits.y[labeled])
    recorded = pd.read_csv("run/trials.csv").query("repeat == 1 and subset == 'test'").accuracy
    assert model.score(digits.X[test], digits.y[test]) == pytest.approx(recorded.item())


@pytest.mark.parametrize("arguments", [["--help"], ["list", "datasets"]])
def test_help_and_list_import_no_numerical_library(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "ssl_bench", *arguments]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "datasets" in result.stdout
    assert not re.search(r"\b(numpy|pandas|sklearn)\b", result.stderr)


@pytest.mark.parametrize("interface", ["cli", "python"])
def test_group_and_column_type_reach_the_splits_and_the_features(cli, interface):
    rng = np.random.default_rng(0)
    table = pd.DataFrame({"site": np.arange(120) // 4, "x": rng.normal(size=120)})
    table = table.assign(label=rng.choice(["a", "b"], 120), noise=rng.normal(size=120))
    table.to_csv("rows.csv", index=False)
    if interface == "cli":
        options = ["--data", "rows.csv", "--group", "site", "--column-type", "noise=ignore"]
        assert cli("run", "method=ridge", *options, *QUICK).status == 0
    else:
        options = {"data": "rows.csv", "group": "site", "column_type": {"noise": "ignore"}}
        ssl_bench.run("method=ridge", "protocol.repeats=2", out="run", jobs=0, **options)
    run = json.loads(Path("run/run.json").read_text())
    assert run["provenance"]["data"]["rows"]["shape"] == [120, 1]
    assert run["cells"][0]["group"] == "site"
    roles = pd.read_csv(io.StringIO(cli("splits", "run").out))
    roles = roles.assign(site=(roles.row - 1) // 4, is_test=roles.role == "test")
    assert (roles.groupby(["labeled", "repeat", "site"]).is_test.nunique() == 1).all()
