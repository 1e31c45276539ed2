from dataclasses import replace

import pytest

from ssl_bench.data.split import LabelBudget
from ssl_bench.report.run_output import build_dataset_tables, build_main_tables, render_run_files


@pytest.fixture
def build_table(fake):
    """Returns the main table, with every cell's fields replaced by the keywords."""

    def build(record, **cell_fields):
        cells = [replace(cell, **cell_fields) for cell in record.cells]
        [table] = build_main_tables(fake.make_data(replace(record, cells=cells)))
        return table

    return build


def test_a_plain_table_has_only_the_footnotes_that_apply(fake, build_table):
    assert build_table(fake.make_record([fake.make_job("a", "x", 0.9)])).footnotes == [
        "Tuning: none (one fixed setting).",
        "Preprocessing: none.",
        "Settings: seed=0.",
    ]


def test_a_fraction_that_cannot_be_met_shows_the_actual_count(fake, build_table):
    budgets = [LabelBudget(0.001), LabelBudget(0.1)]
    table = build_table(fake.make_record([fake.make_job("a", "x", 0.9)], budgets))
    headings = [heading.full_upper for heading, _ in table.spans]
    assert headings == ["0.1% labeled (3 labels, 0.752%)", "10% labeled"]
    record = fake.make_record([fake.make_job(dataset, "x", 0.9) for dataset in "ab"], budgets[:1])
    assert "a (3 labels, 0.752%)" in build_table(record).rows


def test_each_table_states_its_own_tuning(fake):
    tuned = fake.make_record([fake.make_job("a", m, 0.9, tuning="oracle") for m in "xy"])
    untuned = fake.make_record([fake.make_job("b", m, 0.9) for m in "xy"])
    data = fake.make_data(tuned, untuned)
    [both], (on_a, on_b) = build_main_tables(data), build_dataset_tables(data)
    assert both.title.endswith(", some methods tuned on hidden labels (oracle)")
    assert "Tuning: none (one fixed setting) for x, y on b." in both.footnotes
    assert on_a.title.endswith("(holdout), tuned on hidden labels (oracle)")
    assert any(note.endswith("optimistic), over 6 settings for x, y.") for note in on_a.footnotes)
    assert "oracle" not in on_b.title + " ".join(on_b.footnotes)


def test_every_table_of_a_file_repeats_the_setup(fake):
    jobs = [fake.make_job(d, m, 0.9, tuning="oracle") for d in "ab" for m in "xy"]
    _, *tables = render_run_files(fake.make_record(jobs))["table.md"].split("## ")
    assert len(tables) == 3
    assert all("(oracle)" in t and "Tuning:" in t and "Preprocessing:" in t for t in tables)


def test_footnotes_say_where_tuning_had_no_effect(fake, build_table):
    jobs = [fake.make_job("a", method, 0.9, {"tuning.max_settings": 4}, "cv") for method in "xy"]
    jobs.append(fake.make_job("a", "z", 0.9, {"tuning.max_settings": 4}, "cv", grid=None))
    record = fake.make_record(jobs, [LabelBudget(per_class=1), LabelBudget(0.1)])
    record.trials.loc[record.trials.labeled < 0.1, "defaults"] = "too few labels"
    text = "\n".join(build_table(record).footnotes)
    assert "labeled rows), over 4 of 6 settings for x, y." in text
    assert "Tuning: none (one fixed setting) for z." in text
    assert "Tuning was skipped (too few labels) for x, y at 1 per class." in text


@pytest.mark.parametrize(("tuned_on", "rows"), [("", "scored"), ("unlabeled", "unlabeled")])
def test_the_oracle_footnote_names_the_rows_that_chose(fake, build_table, tuned_on, rows):
    table = build_table(
        fake.make_record([fake.make_job("a", "x", 0.9, tuning="oracle")]), tuned_on=tuned_on
    )
    assert f"by mean accuracy on the hidden labels of the {rows} rows" in table.footnotes[0]


def test_preprocessing_and_overridden_parameters_are_stated_as_they_ran(fake, build_table):
    record = fake.make_record([fake.make_job("a", "x", 0.9, {"method.p": 1.3})])
    text = " ".join(build_table(record, encoding="numeric columns standardized").footnotes)
    assert "Preprocessing: numeric columns standardized." in text
    assert "p=1.3" in text
    assert "default" not in text
    assert "preprocess=none" not in text


def test_a_variant_names_its_departures_and_its_paper_method(fake, build_table):
    config = {"departures": ["stops early", "keeps every class"], "paper_method": "x_paper"}
    record = fake.make_record([fake.make_job("a", "x", 0.9, **config)])
    assert build_table(record).footnotes[-1] == (
        "x departs from the published algorithm: stops early; keeps every class. "
        "The published algorithm is method=x_paper."
    )


def test_a_class_size_warning_marks_only_its_cell(fake, build_table):
    jobs = [fake.make_job("a", method, 0.9) for method in "xy"]
    record = fake.make_record(jobs, [LabelBudget(per_class=1), LabelBudget(0.1)])
    trials = record.trials
    warned = (trials.labeled < 0.1) & (trials.method == "x") & (trials.repeat < 2)
    trials.loc[warned, ["warning", "warning_category"]] = ["any text", "ClassPriorMismatchWarning"]
    trials.loc[trials.method == "y", ["warning", "warning_category"]] = [
        "y lost a class",
        "UserWarning",
    ]
    table = build_table(record)
    marks = {name: [value.has_warning for value in row] for name, row in table.rows.items()}
    assert marks == {"x": [True, True, False, False], "y": [False] * 4}
    assert table.footnotes[-2].endswith("labeled rows: x in 2 of 5 splits at 1 per class.")
    assert table.footnotes[-1] == "y warned in 10 trials: y lost a class"


@pytest.mark.parametrize(
    ("cell_fields", "expected"),
    [
        ({"used_graph": True, "test_in_fit": True}, "test nodes and their edges were in the graph"),
        ({"used_graph": True}, "test nodes and their edges were held out"),
        ({"n_validation": 50}, "Validation labels were not used."),
        ({"n_validation": 50, "early_stopping": True}, "used only for early stopping by x."),
        ({"group": "patient"}, "rows with the same patient are on one side of every split"),
        ({"distinct_splits": 1}, "over 5 seeds on 1 split"),
    ],
)
def test_the_table_describes_its_splits(fake, build_table, cell_fields, expected):
    table = build_table(fake.make_record([fake.make_job("a", "x", 0.9)]), **cell_fields)
    assert expected in " ".join([table.title, *table.footnotes])


@pytest.mark.parametrize(
    ("cell_fields", "text", "footnote"),
    [
        ({"undefined": 5, "undefined_reason": "No row is under the cap"}, "undefined", "the cap."),
        ({"failed": 5, "error": "ValueError"}, "failed (0/5, 5 failed)", "x failed: ValueError"),
    ],
)
def test_a_missing_score_has_its_reason(fake, build_table, cell_fields, text, footnote):
    record = fake.make_record([fake.make_job("a", "x", 0.9)])
    table = build_table(replace(record, trials=record.trials[:0]), **cell_fields)
    assert table.rows["x"][0].text == text
    assert table.footnotes[-1].endswith(footnote)


def test_a_method_that_needs_features_is_na_on_a_dataset_without_any(fake, build_table):
    record = fake.make_record([fake.make_job("a", "x", 0.9)])
    record.provenance.data["a"].shape[1] = 0
    record = replace(record, trials=record.trials[:0])
    table = build_table(record, undefined=5, undefined_reason="it needs features")
    assert (table.rows["x"][0].text, table.footnotes[-1]) == ("NA", "NA for x: it needs features.")
