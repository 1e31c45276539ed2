import numpy as np
import pytest
from sklearn.datasets import load_iris
from sklearn.model_selection import GridSearchCV, cross_validate

from ssl_bench import CappedL2p, LabeledKFold


def test_each_labeled_row_is_held_out_once_unless_it_is_the_only_one_of_its_class():
    y = np.array([0, 0, 0, 1, 1, 2, -1, -1])
    folds = list(LabeledKFold(3).split(None, y))
    assert sorted(np.concatenate([held_out for _, held_out in folds])) == [0, 1, 2, 3, 4]
    assert all(set(y[train]) == {-1, 0, 1, 2} and {6, 7} <= set(train) for train, _ in folds)


def test_grid_search_scores_labeled_rows_only():
    X, y_true = load_iris(return_X_y=True)
    y = np.where(np.arange(150) % 5 == 0, y_true, -1)
    search = GridSearchCV(CappedL2p(), {"p": [1.5, 2.0]}, cv=LabeledKFold(3)).fit(X, y)
    assert search.best_score_ > 0.7  # it could not pass 0.2 if -1 counted as a class


@pytest.mark.parametrize("seed", range(20))
def test_no_group_is_on_both_sides_and_every_training_set_has_every_class(seed):
    rng = np.random.default_rng(seed)
    y, groups = rng.integers(-1, 6, 60), rng.integers(0, 15, 60)
    folds = list(LabeledKFold(4, seed).split(None, y, groups))
    assert len(folds) == LabeledKFold(4, seed).get_n_splits(None, y, groups) > 0
    for train, held_out in folds:
        assert set(groups[train]).isdisjoint(groups[held_out])
        assert set(y[train]) - {-1} == set(y) - {-1} and -1 not in y[held_out]


def test_probability_scorers_work_with_unlabeled_rows():
    X, y_true = load_iris(return_X_y=True)
    y = np.where(np.arange(150) % 3 == 0, y_true, -1)
    scoring = ["roc_auc_ovr", "neg_log_loss"]
    scores = cross_validate(CappedL2p(), X, y, cv=LabeledKFold(3), scoring=scoring)
    assert scores["test_roc_auc_ovr"].mean() > 0.85
    assert scores["test_neg_log_loss"].mean() > -0.7
