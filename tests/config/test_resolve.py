from pathlib import Path

import pytest

from ssl_bench.config.config_files import BUILT_IN_DIRECTORY, list_config_names, list_method_suites
from ssl_bench.config.job_names import derive_job_names
from ssl_bench.config.resolve import resolve_experiment
from ssl_bench.config.targets import TARGETS
from ssl_bench.config.user_imports import UserModules
from ssl_bench.config.user_inputs import UserInputs
from ssl_bench.utils.validation import InputError


def resolve_names(*overrides, **inputs):
    return derive_job_names(resolve_experiment(overrides, None, UserInputs(**inputs)).jobs)


@pytest.mark.parametrize("name", list_config_names(BUILT_IN_DIRECTORY / "experiment"))
def test_every_experiment_resolves(name):
    assert resolve_experiment([f"experiment={name}"]).title


@pytest.mark.parametrize("name", TARGETS)
def test_every_public_target_exists(name):
    assert callable(UserModules.import_target(TARGETS[name]))


def test_suites_mix_with_single_names():
    names = [dataset for dataset, _ in resolve_names("dataset=citation,digits,cora", "method=svm")]
    assert names == ["cora", "citeseer", "digits"]
    sizes = [
        len(resolve_names(f"dataset={suite}", "method=svm"))
        for suite in ("papers", "ssl_book", "uci")
    ]
    assert sizes == [11, 7, 20]


def test_data_files_get_unique_names_beside_built_in_datasets(tmp_path):
    for name in ("a/rows.csv", "b/rows.csv", "b/digits.csv"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("x,label\n1,a\n")
    names = resolve_names(
        "dataset=digits", "method=svm", data=[tmp_path / "a/rows.csv", tmp_path / "b"]
    )
    assert [name for name, _ in names] == ["digits", "a/rows.csv", "digits (file)", "b/rows.csv"]


def test_method_specific_override_takes_precedence():
    swept = ["method=capped_l2p,asl", "method.capped_l2p.lam=1,2"]
    for extra, other in (([], "auto"), (["method.lam=5"], 5)):
        jobs = resolve_experiment(swept + extra).jobs
        assert [job.configs["method"]["lam"] for job in jobs] == [1, 2, other]
    assert [row for _, row in resolve_names(*swept)] == [
        "capped_l2p lam=1",
        "capped_l2p lam=2",
        "asl",
    ]


@pytest.mark.parametrize(
    ("overrides", "expected"),
    [
        ("protocol.per_class=1", (None, [1])),
        ("protocol.labeled=0.5 protocol.per_class=[1,5]", ([0.5], [1, 5])),
        ("experiment=capped_cv protocol.per_class=1", (None, [1])),
        ("experiment=capped_fig2 protocol.labeled=0.5", ([0.5], None)),
    ],
)
def test_label_budget_override_replaces_all_default_budgets(overrides, expected):
    protocol = resolve_experiment(overrides.split()).jobs[0].configs["protocol"]
    assert (protocol["labeled"], protocol["per_class"]) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("overides: [method=svm]", "Did you mean 'overrides'"),
        ("overrides: method=svm", "`overrides` must be a list"),
        ("overrides:\n  - method: svm", "key=value"),
        ("parts: [method=svm]", "key=value"),
        ("overrides: [method=capped_l2p, method.lamda=1]", "method.lam"),
        ("title: a\ntitle: b", "duplicate key"),
        ("- a", "keys and values"),
    ],
)
def test_invalid_experiment_file_is_refused(tmp_path, text, message):
    (tmp_path / "experiment").mkdir()
    (tmp_path / "experiment/mine.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        resolve_experiment(["experiment=mine", "dataset=outliers"], tmp_path)


def test_user_config_with_a_format_1_target_is_upgraded(cli):
    Path("mine/corruption").mkdir(parents=True)
    Path("mine/corruption/noisy.yaml").write_text(
        "_target_: ssl_bench.data.corruptions.LabelNoise\nshare: 0.5\n"
    )
    [job] = resolve_experiment(["method=svm", "corruption=noisy"], Path("mine")).jobs
    assert job.configs["corruption"] == {"_target_": "label_noise", "share": 0.5}


def test_method_suite_expands_beside_other_methods():
    methods = [method for _, method in resolve_names("method=leaderboard,boosting,ridge")]
    assert methods == [*list_method_suites()["leaderboard"], "boosting"]


def test_experiment_file_sets_the_metric_and_embeds_its_published_table(tmp_path):
    (tmp_path / "experiment").mkdir()
    (tmp_path / "experiment/mine.yaml").write_text("metric: error\npublished: table.csv")
    with pytest.raises(InputError, match=r"table\.csv"):
        resolve_experiment(["experiment=mine"], tmp_path)
    (tmp_path / "table.csv").write_text("a,b\n", "utf-8-sig")
    experiment = resolve_experiment(["experiment=mine"], tmp_path)
    assert (experiment.metric, experiment.published_csv) == ("error", "a,b\n")
