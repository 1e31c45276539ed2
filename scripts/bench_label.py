"""Measure `ssl-bench label`: its estimates, its diagnostics, --ask, and its time and memory."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from isolated import get_megabytes, run_in_new_process
from problems import make_synthetic_problem
from scipy.stats import sem
from sklearn.datasets import make_classification
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import f1_score
from timing import Rows, run_sections

from ssl_bench import TableEncoder
from ssl_bench.config.instantiate import build_method
from ssl_bench.data.catalog import list_suites
from ssl_bench.data.loaders import load_dataset
from ssl_bench.labeling.active_learning import select_query_rows
from ssl_bench.labeling.diagnostics.distances import subsample_rows
from ssl_bench.labeling.prediction import LabelPredictions, predict_labels
from ssl_bench.preprocessing.embeddings import Embedding
from ssl_bench.utils.arrays import Array, Matrix, compute_within_class_ranks
from ssl_bench.utils.memoization import memoization_scope

MAX_ROWS = 4_000
REPEATS = int(os.environ.get("REPEATS", "2"))
RARE_CLASS_TABLES = ("rare_synthetic", "rare_spambase", "rare_segment")
BATCH_SIZE, BATCH_COUNT = 20, 3


class Table(NamedTuple):
    X: Matrix
    y_true: Array
    columns: pd.DataFrame | None = None

    def sample_labels(self, count: int, seed: int) -> Array:
        """Return the labels of ``count`` rows drawn without stratification, and -1 elsewhere."""
        y = np.full(len(self.y_true), -1)
        rows = np.random.default_rng(seed).permutation(len(y))[:count]
        y[rows] = self.y_true[rows]
        return y

    def predict(self, y: Array, method: str = "auto") -> tuple[LabelPredictions, Array]:
        """Also return the predictions as the table's classes, some of which ``y`` can lack."""
        classes = np.unique(y[y >= 0])
        codes = np.where(y < 0, -1, np.searchsorted(classes, y))
        result = predict_labels(self.X, codes, build_method(method), self.columns)
        return result, classes[result.y_pred]


@cache
def load_table(name: str) -> Table:
    """Load at most MAX_ROWS rows. In RARE_CLASS_TABLES, one class has 4% of the rows."""
    if name == "rare_synthetic":
        options = {"n_informative": 6, "n_classes": 3, "weights": [0.6, 0.36, 0.04], "flip_y": 0}
        return Table(*make_classification(MAX_ROWS, 12, **options, random_state=0))
    dataset = load_dataset(name.removeprefix("rare_"))
    rows = np.arange(len(dataset.y))
    if name in RARE_CLASS_TABLES:
        is_rare = dataset.y == dataset.y.max()
        rare_rows = subsample_rows(rows[is_rare], (~is_rare).sum() // 24)
        rows = np.sort(np.append(rows[~is_rare], rare_rows))
    rows = subsample_rows(rows, MAX_ROWS)
    X, y = dataset.select_rows(rows), dataset.y[rows]
    if name == "banking77":
        return Table(Embedding().transform(X), y)
    if not isinstance(X, pd.DataFrame):
        return Table(X, y)
    return Table(dataset.encoder.fit_transform(X), y, X.reset_index(drop=True))


def iter_labeled_tables() -> Iterator[tuple[str, Table, list[Array]]]:
    """Yield each table with REPEATS label vectors, which label a tenth of it or 100 rows."""
    for name in (*list_suites()["uci"], "banking77", *RARE_CLASS_TABLES):
        table = load_table(name)
        count = max(100, len(table.y_true) // 10)
        yield name, table, [table.sample_labels(count, seed) for seed in range(REPEATS)]


def append_mean_row(rows: Rows) -> Rows:
    return [*rows, {"dataset": "mean", **pd.DataFrame(rows).mean(numeric_only=True)}]


def evaluate_estimates() -> Rows:
    """The error of the accuracy estimate, and the precision of rows with confidence over 0.9.

    The worst class is among those predicted for at least 20 such rows, over all draws.
    """
    rows = []
    for name, table, draws in iter_labeled_tables():
        accuracies, estimates, confident_results, alarm_count = [], [], [], 0
        for y in draws:
            result, y_pred = table.predict(y)
            assert result.accuracy is not None
            is_correct = y_pred == table.y_true
            accuracies.append(is_correct[y < 0].mean())
            estimates.append(result.accuracy.accuracy)
            alarm_count += not result.shift.is_representative
            is_confident = (y < 0) & (result.confidence > 0.9)
            confident_results.append(pd.Series(is_correct[is_confident], y_pred[is_confident]))
        confident = pd.concat(confident_results)
        by_class = confident.groupby(level=0).agg(["mean", "size"])
        rows.append(
            {"dataset": name, "accuracy": np.mean(accuracies), "estimate": np.mean(estimates)}
            | {"mean error": np.abs(np.subtract(estimates, accuracies)).mean()}
            | {"over 0.9": len(confident) / sum((y < 0).sum() for y in draws)}
            | {"precision": confident.mean()}
            | {"worst class": by_class["mean"][by_class["size"] >= 20].min()}
            | {"shift alarms": alarm_count / len(draws)}
        )
    return append_mean_row(rows)


def flip_labels(y: Array, seed: int) -> Array:
    """Change a tenth of the labels to another class, uniformly at random."""
    rng, classes = np.random.default_rng(seed), np.unique(y[y >= 0])
    rows = rng.permutation(np.flatnonzero(y >= 0))[: (y >= 0).sum() // 10]
    shifted = np.searchsorted(classes, y[rows]) + rng.integers(1, len(classes), len(rows))
    y_noisy = y.copy()
    y_noisy[rows] = classes[shifted % len(classes)]
    return y_noisy


def find_cleanlab_issues(X: Matrix, y: Array) -> Array:
    """Apply cleanlab's defaults to a random forest's probabilities over five folds."""
    from cleanlab.filter import find_label_issues

    codes = np.unique(y, return_inverse=True)[1]
    probabilities = np.zeros((len(codes), codes.max() + 1))
    order = np.lexsort((np.random.default_rng(0).random(len(codes)), codes))
    for fold in range(5):  # stratified, and unlike scikit-learn's it allows a class of one row
        held_out = order[fold::5]
        train = np.setdiff1d(order, held_out)
        forest = RandomForestClassifier(random_state=0).fit(X[train], codes[train])
        probabilities[np.ix_(held_out, forest.classes_)] = forest.predict_proba(X[held_out])
    return find_label_issues(codes, probabilities, n_jobs=1)


def compare_suspects() -> Rows:
    """F1 of detecting the tenth of the given labels that were changed to another class."""
    rows = []
    for name, table, draws in iter_labeled_tables():
        scores, cleanlab_scores, fully_marked_count = [], [], 0
        for seed, y in enumerate(draws):
            y_noisy, labeled = flip_labels(y, seed), np.flatnonzero(y >= 0)
            is_suspect = table.predict(y_noisy)[0].is_suspect[labeled]
            is_flipped = (y_noisy != y)[labeled]
            scores.append(f1_score(is_flipped, is_suspect))
            is_issue = find_cleanlab_issues(table.X[labeled], y_noisy[labeled])
            cleanlab_scores.append(f1_score(is_flipped, is_issue))
            fully_marked_count += pd.Series(is_suspect).groupby(y_noisy[labeled]).all().sum()
        rows.append(
            {"dataset": name, "suspect": np.mean(scores), "cleanlab": np.mean(cleanlab_scores)}
            | {"whole classes marked": fully_marked_count}
        )
    return append_mean_row(rows)


def evaluate_shift_test() -> Rows:
    """How often a shift is reported: for a random sample, and when a class has no label.

    The missing class is the second largest. For speed, the method is ridge.
    """
    rows = []
    for name, table, _ in iter_labeled_tables():
        sizes = np.bincount(table.y_true)
        draws = [table.sample_labels(n, seed) for seed in range(5 * REPEATS) for n in (50, 200)]
        row = {"dataset": name, "random": np.mean([is_shift_reported(table, y) for y in draws])}
        if len(sizes) > 2:
            missing_class = np.argsort(sizes)[-2]
            partial_draws = [np.where(y == missing_class, -1, y) for y in draws[1::2][:5]]
            row["class missing"] = np.mean([is_shift_reported(table, y) for y in partial_draws])
            row["its fraction"] = sizes[missing_class] / sizes.sum()
        rows.append(row)
    return append_mean_row(rows)


def is_shift_reported(table: Table, y: Array) -> bool:
    return len(set(y)) > 2 and not table.predict(y, "ridge")[0].shift.is_representative


def measure_active_errors(table: Table) -> list[float]:
    """Return the error on the unlabeled rows after each batch from --ask, from no labels."""
    y, uncertainty, errors = np.full(len(table.y_true), -1), None, []
    for _ in range(BATCH_COUNT):
        rows = select_query_rows(table.X, y, BATCH_SIZE, uncertainty)
        y[rows] = table.y_true[rows]
        result, y_pred = table.predict(y) if len(set(y[y >= 0])) > 1 else (None, y.max())
        errors.append((y_pred != table.y_true)[y < 0].mean())
        uncertainty = result and result.uncertainty
    return errors


def measure_random_errors(table: Table, seed: int) -> list[float]:
    errors = []
    for y in (table.sample_labels(BATCH_SIZE * (i + 1), seed) for i in range(BATCH_COUNT)):
        y_pred = table.predict(y)[1] if len(set(y[y >= 0])) > 1 else y.max()
        errors.append((y_pred != table.y_true)[y < 0].mean())
    return errors


def compare_queries() -> Rows:
    """Error after each batch of random labels, and its change if --ask selects them instead.

    Each of 4 x REPEATS draws is a new sample of two thirds of a table, and at most 500 rows. The
    standard error is that of the change.
    """
    rows = []
    for name in ("digits", *list_suites()["uci"]):
        table, active, random = load_table(name), [], []
        for seed in range(4 * REPEATS):
            order = np.random.default_rng(seed).permutation(len(table.y_true))
            indices = order[: min(2 * len(order) // 3, 500)]
            sample = Table(table.X[indices], table.y_true[indices])
            with memoization_scope():
                active.append(measure_active_errors(sample))
                random.append(measure_random_errors(sample, seed))
        changes, row = np.subtract(active, random), {"dataset": name}
        for i in range(BATCH_COUNT):
            count = BATCH_SIZE * (i + 1)
            row |= {
                f"random {count}": np.mean(random, 0)[i],
                f"change {count}": changes[:, i].mean(),
            }
        rows.append(row | {"standard error": sem(changes).mean()})
    return append_mean_row(rows)


def compare_text_features() -> Rows:
    """Accuracy on Banking77's official test rows, which are unlabeled rows of the same table."""
    dataset, rows = load_dataset("banking77"), []
    train, test = dataset.official[0].train, dataset.official[0].test
    for model, label_counts in (Embedding(), (5, 10)), (None, (5,)):
        X = TableEncoder(True, model, dataset.encoder.column_types).fit_transform(dataset.X)
        for count in label_counts:
            results = []
            for seed in range(REPEATS):
                order = np.random.default_rng(seed).permutation(train)
                labeled = order[compute_within_class_ranks(dataset.y[order]) < count]
                y = np.full(len(dataset.y), -1)
                y[labeled] = dataset.y[labeled]
                result, y_pred = Table(X, dataset.y).predict(y)
                assert result.accuracy is not None
                is_correct = y_pred == dataset.y
                precision = is_correct[(y < 0) & (result.confidence > 0.9)].mean()
                results.append([is_correct[test].mean(), result.accuracy.accuracy, precision])
            titles = "accuracy", "estimate", "precision over 0.9"
            row = {"features": "MiniLM" if model else "tf-idf", "labels per class": count}
            rows.append(row | dict(zip(titles, np.mean(results, 0), strict=True)))
    return rows


def write_large_csv(path: Path) -> None:
    X, y, _ = make_synthetic_problem(100_000, 50, 5)
    frame = pd.DataFrame(X.round(4)).add_prefix("x")
    frame.assign(label=np.array([*"abcde", ""])[y]).to_csv(path, index=False)


def measure_cost() -> Rows:
    """The command on a CSV of 100,000 x 50 with a tenth labeled: CPU seconds, and peak MB."""
    command = [sys.executable, "-P", "-m", "ssl_bench", "label", "input.csv", "--target", "label"]
    with tempfile.TemporaryDirectory() as directory:
        run_in_new_process(write_large_csv, Path(directory, "input.csv"))
        for _ in range(2):  # The first run can include compilation.
            streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            process = subprocess.Popen([*command, "--out", "out.csv"], cwd=directory, **streams)
            _, status, usage = os.wait4(process.pid, 0)
            if status:
                raise RuntimeError(f"label failed with the wait status {status}")
    return [{"seconds": usage.ru_utime + usage.ru_stime, "MB": get_megabytes(usage)}]


if __name__ == "__main__":
    run_sections(
        measure_cost,
        evaluate_estimates,
        compare_suspects,
        evaluate_shift_test,
        compare_queries,
        compare_text_features,
    )
