"""Measure the error rates of the test behind †, on simulated datasets, under every protocol.

    python scripts/bench_significance.py [--datasets N] [--seed N] [--metric NAME]

A dataset has 400 rows in two classes. Two methods run the same classifier, each on its own five
noisy features. If the features are equally informative, a significant difference is a false
positive. To measure the power, one method gets more informative features.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np
from scipy import special
from tabulate import tabulate

from ssl_bench.data.split import SUBSETS, LabelBudget, Role, Split
from ssl_bench.experiment.metrics import METRICS, Metric
from ssl_bench.experiment.protocols import Holdout, KFold
from ssl_bench.report.influence import compute_influence
from ssl_bench.report.statistics import ALPHA, RowVariance, SplitSizes, compute_p_value
from ssl_bench.utils.arrays import UNLABELED, Array

# From the features and the roles (splits x rows) to the log-odds of class 1 (splits x rows).
type Classifier = Callable[[Array, Array], Array]

Y = np.arange(400) % 2
N_SPLITS, N_FEATURES = 30, 5
# The distance between the class means in each feature, whose noise has a standard deviation of 1.
# With many labels, these give accuracies of about .78, .87 and .89.
SHIFT, SMALL_GAP, LARGE_GAP = 0.7, 1.0, 1.1
BUDGETS = {
    "1 per class": LabelBudget(per_class=1),
    "5%": LabelBudget(0.05),
    "20%": LabelBudget(0.2),
    "80%": LabelBudget(0.8),
}


@dataclass(frozen=True)
class Design:
    protocol: str
    budget: str
    roles: Array  # splits x rows
    subset: str


@dataclass(frozen=True)
class SimulatedPredictions:
    """Has the interface of ``SubsetPredictions``."""

    y_true: Array
    y_pred: Array
    log_odds: Array
    groups: Array | None = None

    def get_probabilities(self, split: int) -> Array:
        positive = special.expit(self.log_odds[split, self.y_pred[split] != UNLABELED])
        return np.column_stack([1 - positive, positive])


def list_designs() -> Iterator[Design]:
    holdout, transductive = (Holdout(train, [0.1], None, N_SPLITS, True) for train in (2 / 3, 1))
    train, test = np.split(np.arange(len(Y)), [266])

    def make_official_split(y: Array, budget: LabelBudget, seed: int, repeat: int) -> Split:
        """As for a dataset with fixed training and test rows."""
        rng = np.random.default_rng([seed, repeat])
        return Split.from_indices(
            y, train, holdout.sample_labeled_rows(y, train, budget, rng), test
        )

    for name, make_split, subset in [
        ("transductive", transductive.make_split, "unlabeled"),
        ("holdout, unlabeled rows", holdout.make_split, "unlabeled"),
        ("holdout, test rows", holdout.make_split, "test"),
        ("official, test rows", make_official_split, "test"),
    ]:
        for budget_name, budget in BUDGETS.items():
            splits = [make_split(Y, budget, 0, repeat) for repeat in range(N_SPLITS)]
            yield Design(name, budget_name, np.stack([split.roles for split in splits]), subset)
    for n_passes in (1, 3):
        splits = [KFold(10, n_passes, None).make_split(Y, 0, fold) for fold in range(10 * n_passes)]
        roles = np.stack([split.roles for split in splits])
        yield Design(f"kfold, {n_passes} x 10 folds", "all", roles, "test")


def _compute_log_odds(X: Array, classes: Array, fit_mask: Array) -> Array:
    """Fit two unit-variance Gaussians to each split's rows in ``fit_mask``."""
    mean_0, mean_1 = (
        mask @ X / mask.sum(1)[:, None] for mask in (fit_mask & (classes == c) for c in (0, 1))
    )
    return (mean_1 - mean_0) @ X.T - (mean_1**2 - mean_0**2).sum(1)[:, None] / 2


def score_by_class_means(X: Array, roles: Array) -> Array:
    return _compute_log_odds(X, Y, roles == Role.LABELED)


def score_by_seeded_k_means(X: Array, roles: Array) -> Array:
    log_odds = score_by_class_means(X, roles)
    for _ in range(3):
        classes = np.where(roles == Role.LABELED, Y, log_odds > 0)
        log_odds = _compute_log_odds(X, classes, roles != Role.TEST)
    return log_odds


def score_by_nearest_neighbor(X: Array, roles: Array) -> Array:
    distances = (X**2).sum(1)[:, None] - 2 * X @ X.T
    labeled = (np.flatnonzero(split_roles == Role.LABELED) for split_roles in roles)
    return np.stack([2 * Y[rows[distances[rows].argmin(0)]] - 1 for rows in labeled])


def measure_rejection_rates(
    design: Design,
    classifier: Classifier,
    shift: float,
    n_datasets: int,
    seed: int = 0,
    metric: Metric = METRICS["accuracy"],
) -> dict[str, float]:
    """Return how often our test, its bounded form and a plain paired t-test find a difference."""
    rng, scored = np.random.default_rng(seed), design.roles == SUBSETS[design.subset]
    counts, n_scored = np.bincount(design.roles[0], minlength=len(Role)), int(scored[0].sum())
    sizes = SplitSizes(counts[Role.LABELED], len(Y) - counts[Role.TEST], len(Y))
    n_pool = n_scored if design.protocol.startswith("official") else len(Y)

    def simulate_method(method_shift: float) -> tuple[Array, Array]:
        X = rng.normal(size=(len(Y), N_FEATURES)) + method_shift * Y[:, None]
        log_odds = classifier(X, design.roles)
        y_pred = np.where(scored, log_odds > 0, UNLABELED)
        predictions = SimulatedPredictions(Y, y_pred, log_odds)
        if metric.name == "accuracy":
            scores = (y_pred == Y).sum(1) / scored.sum(1)
        else:
            scores = np.array(
                [
                    metric.compute(Y[mask], y_pred[i, mask], predictions.get_probabilities(i))
                    for i, mask in enumerate(scored)
                ]
            )
        return scores, compute_influence(predictions, metric).values

    p_values = []
    for _ in range(n_datasets):
        (left, left_influence), (right, right_influence) = map(simulate_method, (shift, SHIFT))
        differences = left - right
        t = abs(differences.mean()) / (differences.std(ddof=1) + 1e-12) * np.sqrt(len(differences))
        measured = RowVariance.from_influence(left_influence, right_influence, scored)
        bounded = RowVariance.from_scores(left, right, n_scored, n_pool)
        p_values.append(
            [
                compute_p_value(differences, measured, sizes),
                compute_p_value(differences, bounded, sizes),
                2 * special.stdtr(len(differences) - 1, -t),
            ]
        )
    rates = (np.array(p_values) <= ALPHA).mean(axis=0)
    return dict(zip(["measured", "bounded", "paired t"], rates, strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--datasets", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--metric", default="accuracy", choices=METRICS)
    options = parser.parse_args()
    metric, rows = METRICS[options.metric], []
    for design in list_designs():
        measure = partial(
            measure_rejection_rates,
            design,
            n_datasets=options.datasets,
            seed=options.seed,
            metric=metric,
        )
        equal, small, large = (
            measure(score_by_class_means, shift) for shift in (SHIFT, SMALL_GAP, LARGE_GAP)
        )
        row = {
            "Protocol": design.protocol,
            "Labels": design.budget,
            "Equal: means": equal["measured"],
            "k-means": measure(score_by_seeded_k_means, SHIFT)["measured"],
            "1-NN": measure(score_by_nearest_neighbor, SHIFT)["measured"],
            "Plain t-test": equal["paired t"],
            "Gap: small": small["measured"],
            "Large": large["measured"],
        }
        if not metric.needs_probabilities:
            row |= {"Bounded: equal": equal["bounded"], "Bounded: large": large["bounded"]}
        rows.append(row)
    print(tabulate(rows, "keys", "github", floatfmt=".3f"))


if __name__ == "__main__":
    main()
