from dataclasses import astuple, replace

import pytest

from ssl_bench.data.split import LabelBudget
from ssl_bench.report.options import ReportOptions
from ssl_bench.report.run_output import build_main_tables, format_console_output, render_run_files
from ssl_bench.report.tables.cost import build_cost_table
from ssl_bench.report.tables.scores import build_all_budgets_table
from ssl_bench.report.tables.table import Heading, TableValue

SCORES = {"a": [0.9, 0.895, 0.6], "b": [0.7, 0.9, 0.8], "c": [0.9, 0.7, 0.6]}


@pytest.fixture(scope="module")
def record(fake):
    jobs = [
        fake.make_job(dataset, method, accuracy, title=method.upper())
        for dataset, row in SCORES.items()
        for method, accuracy in zip("xyz", row, strict=True)
    ]
    return fake.make_record(jobs, [LabelBudget(0.1), LabelBudget(per_class=5)])


def test_each_label_budget_has_one_table_with_marks_and_ranks(fake, record):
    first, second = build_main_tables(fake.make_data(record, use_titles=True))
    assert first.title == "10% labeled: accuracy ± std over 5 splits (holdout), unlabeled rows"
    assert second.title.startswith("5 per class: ")
    assert [column.upper for column in first.columns] == ["X", "Y", "Z"]
    assert first.rows["a"] == [
        TableValue("0.900 ± 0.000", is_best=True),
        TableValue("0.894 ± 0.000", is_tied=True),
        TableValue("0.600 ± 0.000"),
    ]
    ranks = [(value.text, value.is_best) for value in first.rows["Mean rank"]]
    assert ranks == [("1.67", True), ("1.67", True), ("2.67", False)]


def test_marks_and_ranks_follow_the_direction_of_the_metric(fake, record):
    accuracy, _ = build_main_tables(fake.make_data(record))
    error, _ = build_main_tables(fake.make_data(record, metric="error", percent=True))
    assert "(%) ± std (lower is better)" in error.title
    assert [value.text for value in error.rows["a"]] == ["10.0 ± 0.0", "10.6 ± 0.0", "40.0 ± 0.0"]
    assert error.rows["Mean rank"] == accuracy.rows["Mean rank"]
    for name, row in error.rows.items():
        assert [v[1:] for v in map(astuple, row)] == [
            v[1:] for v in map(astuple, accuracy.rows[name])
        ]


def test_one_table_has_every_dataset_and_label_budget(fake, record):
    table = build_all_budgets_table(fake.make_data(record))
    assert table.columns[:3] == [
        Heading("a", "10%"),
        Heading("a", "5 per class"),
        Heading("b", "10%"),
    ]
    means = [float(value.text.split()[0]) for value in table.rows["z"]]
    assert means == pytest.approx([0.6, 0.6, 0.8, 0.8, 0.6, 0.6], abs=0.002)


def test_the_table_shows_the_requested_metric(record):
    trials = record.trials.query("dataset == 'b' and method == 'z' and labeled == 0.1")
    f1 = trials[trials.subset == "unlabeled"].macro_f1
    halved = replace(record, trials=record.trials.assign(macro_f1=record.trials.macro_f1 / 2))
    text = format_console_output(halved, ReportOptions("macro_f1"))
    assert "macro F1 ± std" in text
    assert f"{f1.mean() / 2:.3f} ± " in text


def test_the_terminal_has_the_marks_and_footnotes_of_the_file(fake):
    jobs = [
        fake.make_job("a", m, a, tuning="oracle") for m, a in zip("xyz", SCORES["a"], strict=True)
    ]
    record = fake.make_record(jobs, n_splits=3)
    terminal, markdown = format_console_output(record), render_run_files(record)["table.md"]
    assert terminal.count(" *") == markdown.count("**") / 2 == 2
    assert terminal.count("†") == markdown.count("†") == 3
    footnotes = [line[2:] for line in markdown.splitlines() if line.startswith("- ")]
    assert terminal.splitlines()[-len(footnotes) :] == [n.replace("Bold:", "*:") for n in footnotes]
    assert "over 6 settings for x, y, z" in terminal
    assert "the oracle overfits" in terminal


@pytest.mark.parametrize("has_predictions", [True, False])
@pytest.mark.parametrize("budget", [LabelBudget(per_class=1), LabelBudget(0.05), LabelBudget(0.8)])
def test_chance_level_never_ties_with_a_good_method(fake, budget, has_predictions):
    jobs = [fake.make_job("a", "good", 0.88), fake.make_job("a", "chance", 1 / 3)]
    record = fake.make_record(jobs, [budget], n_splits=2)
    record = record if has_predictions else fake.drop_predictions(record)
    [table] = build_main_tables(fake.make_data(record))
    assert not any(value.is_tied or value.is_best for value in table.rows["chance"])
    assert any("bounded from the scores" in note for note in table.footnotes) != has_predictions


def test_a_method_without_test_scores_gets_a_second_table_and_subsets_never_mix(fake):
    overrides = {"protocol.unlabeled": 100}
    jobs = [fake.make_job(dataset, "x", 0.9, overrides) for dataset in "ab"]
    jobs += [fake.make_job(dataset, "y", 0.8, overrides, transductive=True) for dataset in "ab"]
    tables = build_main_tables(fake.make_data(fake.make_record(jobs)))
    assert [table.title.split(", ")[-1] for table in tables] == ["test rows", "unlabeled rows"]
    assert [table.rows["a"][1].text[:3] for table in tables] == ["NA", "0.8"]
    assert ["transductive" in " ".join(table.footnotes) for table in tables] == [True, False]


def test_a_method_that_is_swept_on_one_dataset_keeps_its_name_on_the_other(fake):
    jobs = [fake.make_job(d, "x", 0.9, {"method.p": p}) for d, p in [("a", 1), ("a", 2), ("b", 1)]]
    jobs += [fake.make_job(d, "y", 0.8, {"method.p": p}) for d, p in [("a", 3), ("b", 4)]]
    [table] = build_main_tables(fake.make_data(fake.make_record(jobs)))
    assert [column.upper for column in table.columns] == ["x p=1", "x p=2", "y"]
    assert [value.text[:2] for value in table.rows["b"]] == ["0.", "NA", "0."]
    assert "p=3 (y on a), p=4 (y on b)" in " ".join(table.footnotes)


def test_twenty_datasets_and_thirty_methods_fit_a_terminal(fake, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    text = format_console_output(fake.make_large_record(), ReportOptions(focus="semi_29"))
    assert max(map(len, text.splitlines())) <= 80
    assert text.count(" ± 0.") == 600


def test_the_cost_table_shows_tuning_time_and_memory_if_they_were_recorded(fake):
    record = fake.make_record([fake.make_job("a", "x", 0.9, tuning="cv", seconds=0.1)])
    table = build_cost_table(fake.make_data(record))
    assert [column.lower for column in table.columns] == ["Fit (s)"]
    assert any("not recorded" in note for note in table.footnotes)
    record = replace(record, trials=record.trials.assign(tuning_seconds=3.0, peak_memory_mb=1200.0))
    table = build_cost_table(fake.make_data(record))
    assert [value.text for value in table.rows["x"]] == ["0.100", "3.00", "1,200"]
    assert not any("not recorded" in note for note in table.footnotes)
