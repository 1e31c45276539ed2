import pytest
from scipy import stats

from ssl_bench.report.tables.pairwise import build_focus_table, build_gain_table
from ssl_bench.utils.validation import InputError

RIVAL_SCORES = [0.5, 0.55, 0.6, 0.65, 0.795, 0.95, 0.7]


def get_texts(table):
    return {name: [value.text for value in row] for name, row in table.rows.items()}


def make_focus_data(fake, rival_scores, **options):
    jobs = [
        fake.make_job(f"d{index}", method, accuracy)
        for index, score in enumerate(rival_scores)
        for method, accuracy in {"new": 0.8, "rival": score, "weak": score / 2, "twin": 0.8}.items()
    ]
    return fake.make_data(fake.make_record(jobs), focus="new", **options)


@pytest.mark.parametrize("metric", ["accuracy", "error"])
def test_wins_ties_and_losses_with_wilcoxon_and_holm(fake, metric):
    data = make_focus_data(fake, RIVAL_SCORES, metric=metric)
    rows = get_texts(build_focus_table(data, data.leaderboards[0]))
    assert rows["rival"][:5] == ["6", "0", "1", "5 / 1 / 1", "+0.122"]
    assert rows["weak"][:3] + rows["weak"][5:] == ["7", "0", "0", "0.0156", "0.0469"]
    assert rows["twin"][:3] + rows["twin"][5:] == ["0", "7", "0", "1", "1"]
    means = data.leaderboards[0].means
    p_value = stats.wilcoxon((means.new - means.rival).round(7)).pvalue
    assert list(map(float, rows["rival"][5:])) == pytest.approx([p_value, 2 * p_value], rel=0.01)


@pytest.mark.parametrize(("n_datasets", "expected"), [(5, []), (6, ["Wilcoxon p"])])
def test_a_test_that_cannot_reach_significance_is_omitted(fake, n_datasets, expected):
    data = make_focus_data(fake, RIVAL_SCORES[:n_datasets])
    table = build_focus_table(data, data.leaderboards[0])
    assert [column.upper for column in table.columns[5:]] == expected


def test_the_focus_must_be_one_method(fake):
    record = fake.make_record([fake.make_job("a", "x", 0.9, {"method.p": p}) for p in (1, 2)])
    assert fake.make_data(record, focus="x p=2").focus == "x p=2"
    for focus, message in [("x", "2 variants"), ("z", "Unknown --focus method 'z'")]:
        with pytest.raises(InputError, match=message):
            _ = fake.make_data(record, focus=focus).focus


@pytest.mark.parametrize("metric", ["accuracy", "error"])
def test_the_gain_is_over_the_counterpart_or_the_best_labeled_only_method(fake, metric):
    jobs = [
        fake.make_job("a", "sup_weak", 0.5),
        fake.make_job("a", "sup_strong", 0.9),
        fake.make_job("a", "x", 0.8, counterpart="sup_weak"),
        fake.make_job("a", "y", 0.8, counterpart="absent"),
    ]
    data = fake.make_data(fake.make_record(jobs), metric=metric)
    table = build_gain_table(data, data.leaderboards[0])
    gains = {name: float(row[0]) for name, row in get_texts(table).items()}
    assert gains == pytest.approx({"x over sup_weak": 0.3, "y over sup_strong": -0.1}, abs=0.003)
    assert table.footnotes[1].startswith("sup_strong, the best labeled-only method")
    assert table.footnotes[1].endswith(": y.")
