"""Accuracy of `auto` under few or corrupted labels, its ablation, and the shared calibration."""

from collections.abc import Collection
from functools import partial
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import numpy as np
from leaderboards import BASELINES, MIN_ERROR
from problems import (
    HOLDOUT_DATASETS,
    TRANSDUCTIVE_DATASETS,
    Problem,
    load_dataset,
    make_paper_problem,
    make_problem,
)
from scipy.stats import gmean
from timing import Rows, run_sections

from ssl_bench import AutoSSL, run
from ssl_bench.config.instantiate import build_method
from ssl_bench.data import loaders
from ssl_bench.data.catalog import list_suites
from ssl_bench.data.split import LabelBudget
from ssl_bench.experiment.metrics import get_metric
from ssl_bench.methods.auto import estimator, stacking
from ssl_bench.utils.memoization import memoization_scope

PAPER_DATASETS = HOLDOUT_DATASETS + TRANSDUCTIVE_DATASETS
CALIBRATED_METHODS = ("capped_l2p", "ssgsr", "gfhf", "poisson", "sgc", "ridge", "knn", "auto")
FAMILIES = {
    "linear models": ("logistic", "whitened_logistic", "ridge"),
    "trees": ("forest", "boosting"),
    "kernel ridge": ("gaussian_ridge", "manhattan_ridge", "leading_ridge", "metric_ridge"),
    "mixtures": ("mixture", "smoothed_mixture"),
    "graphs": ("graph", "whitened_graph", "rank_graph", "smoothed_ridge"),
    "self-training": ("linear", "whitened", "kernel", "leading"),
}


def compute_error(problem: Problem, model: Any) -> float:
    return 1 - problem.compute_accuracy(problem.fit_transduce(model))


def compute_overall_error(errors: Any) -> float:
    return gmean(np.maximum(errors, MIN_ERROR))


def load_official_problems(name: str, n_labels: int) -> list[Problem]:
    X, y_true = load_dataset(name)
    splits = [s for s in loaders.load_dataset(name).official if len(s.labeled) == n_labels]
    masks = (np.isin(np.arange(len(y_true)), split.labeled) for split in splits)
    return [Problem(X, np.where(is_labeled, y_true, -1), y_true) for is_labeled in masks]


def compare_one_label() -> Rows:
    """Error on the papers' datasets at one label a class, over two splits."""
    methods, rows = ("auto", "poisson_mbo"), []
    for name in PAPER_DATASETS:
        problems = [make_paper_problem(name, LabelBudget(per_class=1), i) for i in range(2)]
        errors = {
            m: np.mean([compute_error(p, build_method(m)) for p in problems]) for m in methods
        }
        rows.append({"dataset": name} | errors)
    overall = {m: compute_overall_error([row[m] for row in rows]) for m in methods}
    return [*rows, {"dataset": "overall"} | overall]


def compare_corruptions() -> Rows:
    """Accuracy of auto minus that of the best labeled-only model, at 10% labels; three splits."""
    overrides = [
        "dataset=balance_scale,cmc,page_blocks,digits,msra50",
        f"method=auto,ridge,{','.join(BASELINES)}",
        "protocol=transductive",
        "protocol.labeled=[0.1]",
        "protocol.repeats=3",
        "probabilities=false",
    ]
    corruptions = {"imbalance": [], "open_set": [], "label_noise": ["corruption.share=0.2"]}
    rows = []
    for name, options in corruptions.items():
        with TemporaryDirectory() as directory:
            summary = run(*overrides, f"corruption={name}", *options, out=directory, jobs=0)
        means = summary[summary.metric == "accuracy"].pivot_table("mean", "dataset", "method")
        rows.append({"corruption": name} | dict(means.pop("auto") - means.max(axis=1)))
    return rows


def compute_ablation_errors(problem: Problem) -> dict[str, float]:
    """Return the error without each family. Each candidate is fitted once, with no screening."""
    results: dict[str, stacking.CandidateResult] = {}

    def fit_remaining(excluded: Collection[str], *arguments: Any) -> dict[str, Any]:
        results.update(results or stacking.fit_candidates(*arguments))
        return {name: result for name, result in results.items() if name not in excluded}

    errors = {}
    for family, excluded in ({"nothing": ()} | FAMILIES).items():
        with (
            patch.object(stacking, "_MIN_SCREENING_ROWS", np.inf),
            patch.object(estimator, "fit_candidates", partial(fit_remaining, excluded)),
        ):
            errors[family] = compute_error(problem, AutoSSL())
    return errors


def ablate_families() -> Rows:
    """Geometric mean error on one split of some development sets, without each family."""
    tables = [name for name in sorted(list_suites()["uci"])[::2] if name != "mushroom"]
    y_true = np.arange(1000) % 2
    X = np.random.default_rng(0).normal(size=(1000, 20)) * (1 + y_true[:, None])
    suites = {
        "tables": [make_problem(*load_dataset(name)) for name in tables],
        "book": [load_official_problems(name, 100)[0] for name in ("bci", "coil", "g241c")],
        "images": [make_paper_problem(name) for name in ("jaffe", "yaleb", "caltech7")],
        "unequal variances": [make_problem(X, y_true, LabelBudget(per_class=10))],
    }
    errors = {name: list(map(compute_ablation_errors, suite)) for name, suite in suites.items()}
    return [
        {"without": family}
        | {name: compute_overall_error([e[family] for e in errors[name]]) for name in suites}
        for family in ("nothing", *FAMILIES)
    ]


def measure_calibration() -> Rows:
    """Calibration error on the unlabeled rows of the papers' datasets: 10% labels, one split."""
    metric, rows = get_metric("calibration_error"), []
    for name in PAPER_DATASETS:
        X, y, y_true = make_paper_problem(name)
        rows.append({"dataset": name})
        with memoization_scope():
            for method in CALIBRATED_METHODS:
                proba = build_method(method).fit(X, y).label_distributions_[y < 0]
                rows[-1][method] = metric.compute(y_true[y < 0], proba.argmax(axis=1), proba)
    means = {method: np.mean([row[method] for row in rows]) for method in CALIBRATED_METHODS}
    return [*rows, {"dataset": "mean"} | means]


if __name__ == "__main__":
    run_sections(compare_one_label, compare_corruptions, ablate_families, measure_calibration)
