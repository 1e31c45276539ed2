from dataclasses import replace
from types import SimpleNamespace

import bench_significance as simulation
import numpy as np
import pytest
from scipy import special, stats

from ssl_bench.experiment.metrics import METRICS
from ssl_bench.report.influence import compute_influence
from ssl_bench.report.statistics import RowVariance, SplitSizes, adjust_holm, compute_p_value


def test_holm_on_a_worked_example():
    adjusted = adjust_holm(np.array([0.04, 0.01, 0.03, 0.005]))
    assert adjusted == pytest.approx([0.06, 0.03, 0.06, 0.02])


def simulate_predictions(rng, y_true, signal, n_splits=1, groups=None):
    """Every split has the same predictions, whose accuracy grows with ``signal``."""
    n_classes = y_true.max() + 1
    logits = rng.normal(size=(len(y_true), n_classes)) + signal * np.eye(n_classes)[y_true]
    return make_predictions(y_true, special.softmax(3 * logits, axis=1), n_splits, groups)


def make_predictions(y_true, probabilities, n_splits=1, groups=None):
    return SimpleNamespace(
        y_true=y_true,
        y_pred=np.tile(probabilities.argmax(axis=1), (n_splits, 1)),
        groups=groups,
        get_probabilities=lambda split: probabilities,
    )


def estimate_variance(left, right, metric):
    left, right = (compute_influence(predictions, metric) for predictions in (left, right))
    return RowVariance.from_influence(left.values, right.values, left.scored)


def test_with_one_split_it_is_the_paired_t_test_over_rows():
    rng, y_true = np.random.default_rng(0), np.arange(2000) % 3
    left, right = (simulate_predictions(rng, y_true, signal) for signal in (1.8, 1.7))
    differences = (left.y_pred == y_true).astype(float) - (right.y_pred == y_true)
    variance = estimate_variance(left, right, METRICS["accuracy"])
    p_value = compute_p_value(differences.mean(axis=1), variance, SplitSizes(10, 10, 2010))
    assert p_value == pytest.approx(stats.ttest_1samp(differences[0], 0).pvalue, rel=0.01)


@pytest.mark.parametrize("name", [name for name in METRICS if name != "accuracy_one_vs_rest"])
def test_influence_of_a_row_is_the_change_in_the_metric_without_it(name):
    rng, metric = np.random.default_rng(0), METRICS[name]
    y_true = rng.choice(3, 900, p=[0.6, 0.3, 0.1])
    predictions = simulate_predictions(rng, y_true, 0.8)
    arrays = y_true, predictions.y_pred[0], predictions.get_probabilities(0)
    without = [metric.compute(*(np.delete(a, row, 0) for a in arrays)) for row in range(60)]
    expected = metric.compute(*arrays) - np.array(without)
    influence = compute_influence(predictions, metric).values
    assert influence[0, :60] == pytest.approx(expected, rel=0.03, abs=2e-6)


def test_jackknife_of_a_user_scorer_agrees_with_the_formula_for_the_same_metric():
    rng, y_true = np.random.default_rng(0), np.arange(600) % 3
    metric, ratios = METRICS["macro_f1"], []
    for _ in range(20):
        left, right = (simulate_predictions(rng, y_true, 1.0) for _ in range(2))
        jackknife = estimate_variance(left, right, replace(metric, name="user_f1"))
        ratios.append(jackknife.of_mean / estimate_variance(left, right, metric).of_mean)
    assert jackknife.n_units == 50
    assert np.mean(ratios) == pytest.approx(1, abs=0.15)


def test_repeating_the_rows_of_an_entity_does_not_shrink_the_variance():
    rng, y_true, metric = np.random.default_rng(0), np.arange(200) % 2, METRICS["accuracy"]
    pair = [simulate_predictions(rng, y_true, 1.0) for _ in range(2)]
    groups = np.arange(200).repeat(5)
    repeated = [
        make_predictions(y_true[groups], p.get_probabilities(0)[groups], groups=groups)
        for p in pair
    ]
    original, grouped = (
        estimate_variance(*predictions, metric) for predictions in (pair, repeated)
    )
    assert (grouped.of_mean, grouped.n_units) == pytest.approx((original.of_mean, 200), rel=1e-4)


@pytest.mark.parametrize("seed", range(5))
def test_the_bound_from_scores_is_above_the_measured_variance(seed):
    rng, y_true = np.random.default_rng(seed), np.arange(300) % 4
    pair = [simulate_predictions(rng, y_true, signal, n_splits=5) for signal in 2 * rng.random(2)]
    measured = estimate_variance(*pair, METRICS["accuracy"])
    bounded = RowVariance.from_scores(*((p.y_pred == y_true).mean(axis=1) for p in pair), 300, 300)
    assert measured.of_mean <= bounded.of_mean < 4 * measured.of_mean


@pytest.mark.parametrize("protocol", ["transductive", "holdout", "official", "kfold"])
def test_false_positives_are_rare_and_a_real_gap_is_detected(protocol):
    designs = [d for d in simulation.list_designs() if d.protocol.startswith(protocol)]
    classifier = simulation.score_by_class_means
    equal, different = (
        [
            simulation.measure_rejection_rates(design, classifier, shift, count, seed)
            for seed, design in enumerate(designs)
        ]
        for shift, count in [(simulation.SHIFT, 400 // len(designs)), (simulation.LARGE_GAP, 25)]
    )
    assert np.mean([rates["measured"] for rates in equal]) <= 0.08
    assert np.mean([rates["bounded"] for rates in equal]) <= 0.08
    assert np.mean([rates["measured"] for rates in different]) >= 0.75
