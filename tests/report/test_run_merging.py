from dataclasses import replace

import pytest

from ssl_bench.data.split import LabelBudget
from ssl_bench.utils.validation import InputError


def test_runs_on_the_same_splits_share_one_table(fake):
    first = fake.make_record([fake.make_job("a", "x", 0.9), fake.make_job("a", "base", 0.7)])
    overrides = {"protocol.labeled": [0.1]}  # the default budget, but explicit
    second = fake.make_record(
        [fake.make_job("a", "y", 0.8, overrides), fake.make_job("a", "base", 0.7, overrides)]
    )
    [comparison] = fake.make_data(first, second).comparisons
    assert comparison.means == pytest.approx({"x": 0.9, "base": 0.7, "y": 0.8}, abs=0.002)


def test_different_results_under_the_same_name_are_kept_apart(fake):
    old, new = (fake.make_record([fake.make_job("a", "x", accuracy)]) for accuracy in (0.7, 0.9))
    [comparison] = fake.make_data(old, new).comparisons
    assert comparison.means == pytest.approx({"x": 0.7, "x (run1)": 0.9}, abs=0.002)


@pytest.mark.parametrize(
    ("overrides", "cause"),
    [
        ({"seed": 1}, "seed is 0 and 1"),
        ({"protocol.train": 0.5}, "protocol.train"),
        ({"corruption": "label_noise"}, "corruption is no_corruption and label_noise"),
        ({"preprocess": "unit"}, "preprocess"),
    ],
)
def test_different_conditions_are_rejected(fake, overrides, cause):
    first = fake.make_record([fake.make_job("a", "x", 0.9)])
    second = fake.make_record([fake.make_job("a", "y", 0.8, overrides)])
    with pytest.raises(InputError, match=f"run0 and run1 cannot be compared on a: .*{cause}"):
        fake.make_data(first, second)


def test_different_data_budgets_or_saved_splits_are_rejected(fake):
    first, jobs = fake.make_record([fake.make_job("a", "x", 0.9)]), [fake.make_job("a", "y", 0.8)]
    other_data = fake.make_record(jobs)
    other_data.provenance.data["a"] = replace(other_data.provenance.data["a"], content_xxh3="other")
    other_budget = fake.make_record(jobs, [LabelBudget(0.2)])
    other_splits = replace(fake.make_record(jobs), predictions=other_budget.predictions)
    for second, cause in [(other_data, "data"), (other_budget, "splits"), (other_splits, "splits")]:
        with pytest.raises(InputError, match=f"their {cause} differ"):
            fake.make_data(first, second)
