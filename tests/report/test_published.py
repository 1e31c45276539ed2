from pathlib import Path

import pandas as pd
import pytest

from ssl_bench.config.config_files import BUILT_IN_DIRECTORY, list_config_names
from ssl_bench.config.resolve import resolve_experiment
from ssl_bench.data.split import LabelBudget
from ssl_bench.report.paper_setup import list_setup_differences
from ssl_bench.report.published import (
    compare_with_published,
    is_same_algorithm,
    load_built_in_scores,
    parse_published_scores,
)
from ssl_bench.report.run_output import format_console_output
from ssl_bench.report.tables.published import build_published_tables
from ssl_bench.utils.validation import InputError

HEADER = "dataset,method,labeled,mean,std,source\n"


def test_the_built_in_tables_are_complete():
    scores = load_built_in_scores()
    counts = {name: len(rows) for name, rows in scores.items()}
    # In each of the capped paper's six tables, two of seven methods have no test scores.
    assert counts == {"capped": 6 * 4 * (7 + 5), "ssgsr": 10, "planetoid": 18, "heterophilous": 10}
    assert sum(score.is_inferred for score in scores["capped"]) == 5


def test_each_paper_experiment_follows_its_own_setup_and_has_published_scores():
    scores = [score for rows in load_built_in_scores().values() for score in rows]
    built_in = list_config_names(BUILT_IN_DIRECTORY / "experiment")
    for name in {score.experiment for score in scores}:
        assert name in built_in
        rows = [score for score in scores if score.experiment == name]
        jobs = [
            job
            for job in resolve_experiment([f"experiment={name}"]).jobs
            for score in rows
            if score.dataset == job.overrides["dataset"] and is_same_algorithm(job, score.method)
        ]
        assert jobs, name
        assert [text for job in jobs for text in list_setup_differences(job, name)] == [], name


def test_a_variant_at_its_defaults_is_shown_beside_the_paper_with_the_differences(fake):
    [job] = resolve_experiment(["method=capped_l2p", "dataset=usps", "method.p=1.3"]).jobs
    job.configs["method"]["accuracy"] = 0.85
    [table] = build_published_tables(fake.make_data(fake.make_record([job])))
    assert [column.upper for column in table.columns] == [
        "capped_l2p",
        "capped_l2p_paper, published",
    ]
    assert {name: [value.text for value in row] for name, row in table.rows.items()} == {
        "10% labeled, Unlabeled": ["0.850 ± 0.000 above", "0.785 ± 0.015"],
        "10% labeled, Test": ["0.851 ± 0.000 above", "0.762 ± 0.015"],
    }
    text = " ".join(table.footnotes)
    assert "method=capped_l2p instead of capped_l2p_paper" in text
    assert "preprocess=unit instead of pixels" in text
    assert "tuning=fixed instead of oracle" in text
    assert "oracle; p=1.3." in text
    assert "experiment=capped_table2" in text


@pytest.mark.parametrize(
    ("overrides", "budget"),
    [
        (["method=knn"], 0.1),
        (["method=svm"], 0.3),
        (["method=svm", "corruption=label_noise"], 0.1),
    ],
)
def test_another_method_budget_or_task_has_no_published_table(fake, overrides, budget):
    [job] = resolve_experiment(["dataset=usps", *overrides]).jobs
    job.configs["method"]["accuracy"] = 0.85
    record = fake.make_record([job], [LabelBudget(budget)])
    assert list(build_published_tables(fake.make_data(record))) == []


def test_a_user_dataset_with_the_name_of_a_published_one_has_no_published_table(fake):
    record = fake.make_record([fake.make_job("usps", "svm", 0.9)])
    assert list(build_published_tables(fake.make_data(record))) == []


@pytest.mark.parametrize(
    ("row", "verdict", "is_worse"),
    [
        ("accuracy,0.88,", "matches", False),
        ("accuracy,0.92,", "matches", False),
        ("accuracy,0.879,", "above", False),
        ("accuracy,0.921,", "below", True),
        ("accuracy,0.95,0.025", "matches", False),
        ("error,0.05,", "above", True),
    ],
)
def test_verdicts_change_at_the_tolerance(fake, row, verdict, is_worse):
    text = f"dataset,method,labeled,source,metric,mean,std\na,x,10%,Paper,{row}\n"
    job = fake.make_job("a", "x", 0.9)
    record = fake.make_record([job], published="paper.csv", published_csv=text)
    record.trials.loc[:, ["accuracy", "error_rate"]] = [0.9, 0.1]
    [comparison] = compare_with_published(record).itertuples()
    assert (comparison.subset, comparison.verdict, comparison.is_worse) == (
        "test",
        verdict,
        is_worse,
    )


def test_named_scores_that_match_no_cell_are_reported(fake):
    text, jobs = f"{HEADER}a,x,20%,0.8,,Paper\n", [fake.make_job("a", "x", 0.9)]
    record = fake.make_record(jobs, published="paper.csv", published_csv=text)
    assert "No row of published=paper.csv has this run's" in format_console_output(record)


def test_a_file_as_a_spreadsheet_saves_it_gives_the_same_scores():
    clean = parse_published_scores(f"{HEADER}a,x,0.07,0.815,0.004,Paper\n", "clean.csv")
    saved = (
        'Dataset, Method,Labeled,Mean,Std,Source,\r\n\r\na ,x,7%,81.5%,0.4%,"Paper",\r\n,,,,,,\r\n'
    )
    assert parse_published_scores(saved, "saved.csv") == clean
    european = HEADER.replace(",", ";") + "a;x;0,07;81,5 %;0,4 %;Paper\n"
    assert parse_published_scores(european, "european.csv") == clean


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("dataset,method,source\n", "no column 'mean'"),
        ("", "no column 'dataset'"),
        (f"{HEADER}a,x,10%,81.5,,Paper\n", "line 2: mean is '81.5'"),
        (f"{HEADER}a,x,10%,81.5%,0.4,Paper\n", "std needs a percent sign"),
        (f"{HEADER}a,x,10,0.8,,Paper\n", "labeled is '10'"),
        (f"{HEADER}a,x,10%,0.8,,\n", "source is empty"),
        (f"{HEADER}a,x,10%,0.8,,Paper, Table 1\n", "more values than columns"),
        (f"{HEADER}a,x,10%,0.8,,Paper\na,x,0.1,0.9,,Other\n", "line 3: it is the second score"),
    ],
)
def test_an_invalid_file_is_rejected_with_its_cause(text, message):
    with pytest.raises(InputError, match=rf"^paper\.csv.*{message}"):
        parse_published_scores(text, "paper.csv")


def test_an_experiment_can_name_a_user_file_which_the_run_then_keeps(cli):
    Path("configs/experiment").mkdir(parents=True)
    overrides = "[method=ridge, protocol.per_class=5, protocol.repeats=2]"
    Path("configs/experiment/e.yaml").write_text(f"published: paper.csv\noverrides: {overrides}\n")
    rows = "digits,ridge,5 per class,12.5%,,Smith 2020\ndigits,Rival,5 per class,99%,,Smith 2020\n"
    Path("configs/paper.csv").write_text(HEADER + rows, "utf-8-sig")
    result = cli("run", "experiment=e", "--config-dir", "configs", "--out", "run", "--jobs", "0")
    assert "Source: Smith 2020." in result.out
    assert pd.read_csv("run/comparison.csv")[["published", "verdict"]].values.tolist() == [
        [0.125, "above"]
    ]
    Path("configs/paper.csv").unlink()
    assert cli("report", "run").status == 0
    assert "Rival, published" in Path("run/report.md").read_text("utf-8")
