from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics

import ssl_bench
from ssl_bench.experiment.record.run_record import RunRecord
from ssl_bench.experiment.scorer import load_scorer
from ssl_bench.utils.validation import InputError

QUICK = ("dataset=outliers", "method=knn", "protocol.repeats=2", "protocol.labeled=0.4")
Y_TRUE, POSITIVE = np.array([0, 0, 1, 1, 1]), np.array([0.1, 0.7, 0.6, 0.8, 0.3])


@pytest.mark.parametrize(
    ("name", "argument", "greater_is_better"),
    [
        ("matthews_corrcoef", POSITIVE > 0.5, True),
        ("hamming_loss", POSITIVE > 0.5, False),
        ("average_precision_score", POSITIVE, True),
        ("brier_score_loss", POSITIVE, False),
    ],
)
def test_scikit_learn_function_gets_its_argument_and_direction(name, argument, greater_is_better):
    metric = load_scorer(f"sklearn.metrics:{name}")
    probabilities = np.column_stack([1 - POSITIVE, POSITIVE])
    value = metric.compute(Y_TRUE, probabilities.argmax(axis=1), probabilities)
    assert value == pytest.approx(getattr(metrics, name)(Y_TRUE, argument))
    assert (metric.name, metric.greater_is_better) == (name, greater_is_better)


def test_scorer_cannot_replace_a_built_in_column():
    assert load_scorer(metrics.log_loss).name == "user_log_loss"


@pytest.mark.parametrize(
    ("scorer", "message"),
    [
        ("no_colon", "file.py:function"),
        ("absent.py:f", "absent.py"),
        ("math:pi", "not a function"),
        (metrics.get_scorer("accuracy"), r"must take \(y_true, y_pred\)"),
    ],
)
def test_unusable_scorer_is_refused(scorer, message):
    with pytest.raises(InputError, match=message):
        load_scorer(scorer)


def test_scorer_is_added_to_a_finished_run_without_a_refit(cli):
    Path("costs.py").write_text(
        "def cost(y_true, y_pred):\n    return 3 * (y_true != y_pred).mean()\n"
        "cost.greater_is_better = False\n"
    )
    options = ["--jobs", "0", "--out", "run"]
    cli("run", *QUICK, "corruption=label_noise", *options)
    result = cli("run", "--config-dir", "run", "--scorer", "costs.py:cost", *options)
    assert result.status == 0, result.err
    assert "Ran 0 trials" in result.err
    assert "cost ± std" in result.out
    trials = pd.read_csv("run/trials.csv")
    assert trials.cost.sum() > 0
    np.testing.assert_allclose(trials.cost, 3 * trials.error_rate, atol=1e-7)
    assert not RunRecord.read(Path("run")).get_metric().greater_is_better
    Path("costs.py").unlink()
    assert "cost ± std" in cli("run", "--config-dir", "run", *options).out


def test_failing_scorer_is_named_and_costs_no_trial(tmp_path):
    def raise_error(y_true, y_pred):
        raise KeyError("spam")

    with pytest.raises(InputError, match=r"raise_error failed: .*spam"):
        ssl_bench.run(*QUICK, scorer=raise_error, out=tmp_path, jobs=0)
    assert pd.read_csv(tmp_path / "trials.csv").accuracy.count() > 0
