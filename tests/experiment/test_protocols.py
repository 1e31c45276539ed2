import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ssl_bench.data.corruptions import Corruption
from ssl_bench.data.dataset import Dataset, OfficialSplit
from ssl_bench.data.split import LabelBudget, Role
from ssl_bench.experiment.protocols import Holdout, KFold, Official
from ssl_bench.experiment.split_sets import make_split_sets
from ssl_bench.utils.validation import InputError

Y = np.repeat([0, 1, 2], [300, 60, 6])


def make_holdout(stratified=True, train=2 / 3):
    return Holdout(train, [0.1], None, 30, stratified)


def make_official(**changes):
    defaults = dict.fromkeys(["counts", "labeled", "per_class", "repeats", "unlabeled"])
    return Official(**defaults | changes, stratified=True)


def generate_splits(protocol, y=Y, seed=0, **fields):
    """Return the splits of each label budget."""
    dataset = Dataset("rows", np.zeros((len(y), 1)), y, ("a", "b", "c"), **fields)
    return [
        item.splits for item in make_split_sets(dataset, ["rows"], protocol, Corruption(), seed)
    ]


def get_labeled_rows(split):
    return split.train[split.is_labeled]


def test_holdout_keeps_the_class_proportions():
    split = make_holdout().make_split(Y, LabelBudget(0.1), 0, 0)
    assert np.bincount(Y[split.train]).tolist() == [200, 40, 4]
    assert np.bincount(Y[get_labeled_rows(split)]).tolist() == [20, 4, 1]


@given(st.floats(0.001, 0.99), st.booleans(), st.integers(0, 99))
def test_rows_are_partitioned_and_every_class_has_a_label(fraction, stratified, seed):
    split = make_holdout(stratified).make_split(Y, LabelBudget(fraction), seed, 0)
    assert sorted([*split.train, *split.test]) == list(range(len(Y)))
    assert set(Y[get_labeled_rows(split)]) == {0, 1, 2}


def test_a_split_is_determined_by_the_seed_and_the_repeat():
    keys = [(0, 0), (0, 0), (0, 1), (1, 0)]
    first, *others = [make_holdout().make_split(Y, LabelBudget(0.1), *k).fingerprint for k in keys]
    assert others[0] == first
    assert len(set(others)) == 3


def test_a_per_class_count_is_exact_or_rejected():
    split = make_holdout().make_split(Y, LabelBudget(per_class=3), 0, 0)
    assert np.bincount(Y[get_labeled_rows(split)]).tolist() == [3, 3, 3]
    with pytest.raises(InputError, match="smallest class has 4"):
        make_holdout().make_split(Y, LabelBudget(per_class=5), 0, 0)


@pytest.mark.parametrize(
    ("labeled", "per_class", "advice"),
    [
        ([40], None, r"protocol.labeled=\[0.4\] for 40%"),
        ([500], None, r"Write protocol.per_class=\[N\]"),
        (None, [0.1], r"protocol.labeled=\[0.1\]"),
    ],
)
def test_a_budget_in_the_wrong_unit_gets_a_valid_suggestion(labeled, per_class, advice):
    with pytest.raises(InputError, match=advice):
        Holdout(2 / 3, labeled, per_class, 1, True)


def test_rows_without_a_class_are_unlabeled_training_rows():
    split = make_holdout().make_split(np.append(Y, [-1, -1]), LabelBudget(0.8), 0, 0)
    assert split.train[-2:].tolist() == [366, 367]
    assert not split.is_labeled[-2:].any()


def test_kfold_tests_each_row_of_a_balanced_subsample_once():
    test_sets = [KFold(3, 1, 18).make_split(Y, 0, fold).test for fold in range(3)]
    assert len(set(np.concatenate(test_sets))) == 18
    assert all(np.bincount(Y[test]).tolist() == [2, 2, 2] for test in test_sets)


def test_too_many_split_rows_are_rejected_before_any_is_generated():
    with pytest.raises(InputError, match="limit is 1,000,000,000"):
        generate_splits(Holdout(1, [0.1], None, 10_000, True), np.arange(200_000) % 3)


def test_sampled_validation_rows_replace_unlabeled_rows_only():
    [[plain]], [[split]] = (
        generate_splits(Holdout(2 / 3, None, [1], 1, True, validation=count))
        for count in (None, 50)
    )
    assert split.count_rows(Role.VALIDATION) == 50
    assert plain.roles[plain.roles != split.roles].tolist() == [Role.UNLABELED] * 50
    with pytest.raises(InputError, match="validation=363 is too large"):
        generate_splits(Holdout(1, None, [1], 1, True, validation=363))


def test_a_validation_part_is_reserved_only_on_request_where_labels_are_sampled():
    rows = np.random.default_rng(0).permutation(len(Y))
    train, validation = np.sort(rows[:300]), np.sort(rows[250:300])
    official = (OfficialSplit(train, np.sort(rows[300:]), validation=validation),)
    for option, expected in [(None, []), ("official", validation)]:
        protocol = make_official(labeled=[0.5], repeats=1, validation=option)
        [[split]] = generate_splits(protocol, official=official)
        np.testing.assert_array_equal(split.get_indices(Role.VALIDATION), expected)


def make_grouped_labels(seed, is_pure):
    """Return labels, a tenth of them missing, and 60 groups of unequal sizes."""
    rng = np.random.default_rng(seed)
    groups = rng.permutation(np.repeat(np.arange(60), rng.integers(1, 12, 60)))
    y = groups % 3 if is_pure else rng.choice(3, len(groups), p=[0.7, 0.2, 0.1])
    return np.where(rng.random(len(y)) < 0.1, -1, y), groups


@given(st.integers(0, 999), st.booleans(), st.booleans())
@pytest.mark.parametrize("name", ["holdout", "transductive", "kfold", "official"])
def test_a_group_stays_on_one_side_of_every_split(name, seed, is_pure, stratified):
    y, groups = make_grouped_labels(seed, is_pure)
    protocol = {
        "holdout": Holdout(2 / 3, [0.1, 0.5], [2], 2, stratified, validation=15),
        "transductive": Holdout(1, [0.2], [1], 2, stratified),
        "kfold": KFold(5, 1, None),
        "official": make_official(labeled=[0.3], per_class=[2], repeats=2),
    }[name]
    official = (OfficialSplit.from_test_mask(groups >= 45),)
    for splits in generate_splits(protocol, y, seed, groups=groups, official=official):
        for split in splits:
            roles = (Role.LABELED, Role.VALIDATION, Role.UNLABELED, Role.TEST)
            sides = [set(groups[split.get_indices(role)]) for role in roles]
            assert sum(map(len, sides)) == len(set.union(*sides))
            assert set(groups[split.train]).isdisjoint(groups[split.test])
            assert set(y[get_labeled_rows(split)]) == {0, 1, 2}


@pytest.mark.parametrize("is_pure", [True, False])
def test_grouped_splits_keep_their_budgets_and_nesting(is_pure):
    y, groups = make_grouped_labels(0, is_pure)
    counted, small, large = generate_splits(
        Holdout(2 / 3, [0.2, 0.6], [3], 30, True), y, groups=groups
    )
    assert all(np.bincount(y[get_labeled_rows(split)]).tolist() == [3, 3, 3] for split in counted)
    for left, right in zip(small, large, strict=True):
        assert set(get_labeled_rows(left)) < set(get_labeled_rows(right))
    n_test, n_labeled = (
        np.mean([s.count_rows(r) for s in large]) for r in (Role.TEST, Role.LABELED)
    )
    assert n_test / (y >= 0).sum() == pytest.approx(1 / 3, abs=0.03)
    assert n_labeled / (y >= 0).sum() == pytest.approx(0.6 * 2 / 3, abs=0.03)
    [folds] = generate_splits(KFold(5, 1, None), y, groups=groups)
    assert sorted(np.concatenate([split.test for split in folds])) == list(np.flatnonzero(y >= 0))


def test_fixed_splits_that_divide_a_group_are_rejected():
    official = (OfficialSplit.from_test_mask(np.arange(len(Y)) % 2 == 0),)
    with pytest.raises(InputError, match="is a test row, and its group also has labeled rows"):
        generate_splits(make_official(), groups=np.arange(len(Y)) // 2, official=official)
    with pytest.raises(InputError, match="folds=10 exceeds the 4 labeled groups"):
        generate_splits(KFold(10, 1, None), groups=np.arange(len(Y)) % 4)
