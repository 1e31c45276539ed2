import numpy as np
import pandas as pd
import pytest
from scipy import stats

from ssl_bench.report.statistics import (
    Ranking,
    compute_wilcoxon_p_value,
    count_min_wilcoxon_datasets,
)


@pytest.mark.parametrize("n_methods", [3, 8, 30])
def test_friedman_and_nemenyi_agree_with_scipy(n_methods):
    scores = np.random.default_rng(0).integers(0, 6, (12, n_methods)) / 10  # with many ties
    ranking = Ranking.from_scores(pd.DataFrame(scores))
    assert ranking.p_value == pytest.approx(stats.friedmanchisquare(*scores.T).pvalue)
    quantile = stats.studentized_range.ppf(0.95, n_methods, np.inf) / np.sqrt(2)
    expected = quantile * np.sqrt(n_methods * (n_methods + 1) / (6 * 12))
    assert ranking.critical_difference == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize("n_methods", [3, 5, 30])
@pytest.mark.parametrize("n_datasets", [2, 3, 4])
def test_rank_tests_are_offered_only_if_unanimous_ranks_are_significant(n_datasets, n_methods):
    scores = np.tile(np.arange(n_methods), (n_datasets, 1))
    unanimous = Ranking.from_scores(pd.DataFrame(scores))
    expected = stats.friedmanchisquare(*scores.T).pvalue <= 0.05
    expected &= unanimous.critical_difference < np.ptp(unanimous.mean_ranks)
    shuffled = np.random.default_rng(0).permuted(scores, axis=1)
    assert Ranking.from_scores(pd.DataFrame(shuffled)).can_reach_significance == expected
    assert expected == (n_datasets > 2)


def test_dataset_variants_count_once_and_an_incomplete_method_has_no_rank():
    rows = [[0.9, 0.8, 0.99]] * 3 + [[0.5, 0.6, np.nan]]
    ranking = Ranking.from_scores(pd.DataFrame(rows, list("xxxy"), list("abc")))
    assert ranking.mean_ranks.to_dict() == {"a": 1.5, "b": 1.5}


def test_wilcoxon_on_six_wins_and_on_no_difference():
    assert compute_wilcoxon_p_value(np.arange(1, 7) / 100) == pytest.approx(2 / 2**6)
    assert compute_wilcoxon_p_value(np.zeros(6)) == 1


@pytest.mark.parametrize("n_comparisons", [1, 2, 4, 29])
def test_min_wilcoxon_datasets_is_the_first_count_that_can_be_significant(n_comparisons):
    count = count_min_wilcoxon_datasets(n_comparisons)
    too_few, enough = (stats.wilcoxon(np.arange(1, n + 1)).pvalue for n in (count - 1, count))
    assert too_few * n_comparisons > 0.05 >= enough * n_comparisons
