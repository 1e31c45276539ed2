"""The baselines against scikit-learn, LAMDA-SSL and sslearn."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from problems import Problem, load_dataset, make_problem
from sklearn.base import ClassifierMixin
from sklearn.ensemble import AdaBoostClassifier
from sklearn.tree import DecisionTreeClassifier, ExtraTreeClassifier
from timing import Rows, measure_cpu_seconds, run_sections

from ssl_bench import TSVM, GaussianEM, TriTraining
from ssl_bench.methods.supervised.boosted_trees import BoostedTrees
from ssl_bench.utils.arrays import Array, compute_total_variance

type Peer = Callable[[Problem], Array]
TREE_DATASETS = ("optdigits", "g241c", "segment", "spambase", "sick")

ClassifierMixin._estimator_type = "classifier"  # LAMDA-SSL reads what scikit-learn has removed


def compare_with_peer(model: Any, run_peer: Peer, names: tuple[str, ...], repeats: int) -> Rows:
    """Return means over splits with 10% labels. Both sides fit, and label the unlabeled rows."""
    rows = []
    for name in names:
        measurements = []
        for repeat in range(repeats):
            problem = make_problem(*load_dataset(name), repeat=repeat)
            seconds, labels = measure_cpu_seconds(partial(problem.fit_transduce, model))
            peer_seconds, expected = measure_cpu_seconds(partial(run_peer, problem), 1)
            measurements.append(
                (
                    seconds,
                    peer_seconds,
                    problem.compute_accuracy(labels),
                    problem.compute_accuracy(expected),
                )
            )
        seconds, peer_seconds, accuracy, peer_accuracy = np.mean(measurements, axis=0)
        rows.append(
            {
                "dataset": name,
                "seconds": seconds,
                "peer": peer_seconds,
                "ratio": peer_seconds / seconds,
            }
            | {"accuracy": accuracy, "peer's": peer_accuracy}
        )
    return rows


def run_lamda(model: Any, X: Array, y: Array) -> Array:
    labels, is_unlabeled = y.copy(), y < 0
    labels[is_unlabeled] = model.fit(X[~is_unlabeled], y[~is_unlabeled], X[is_unlabeled]).predict(
        X[is_unlabeled]
    )
    return labels


def compare_tsvm() -> Rows:
    """Against LAMDA-SSL's TSVM: linear, with the `svm` baseline's C and scale of rows."""
    from LAMDA_SSL.Algorithm.Classification.TSVM import TSVM as PeerTSVM

    def run_peer(problem: Problem) -> Array:
        model = PeerTSVM(Cl=10, kernel="linear", probability=False)
        return run_lamda(model, problem.X / compute_total_variance(problem.X) ** 0.5, problem.y)

    return compare_with_peer(TSVM(), run_peer, ("g241c", "digit1", "diabetes", "credit_a"), 3)


def compare_em_gaussian() -> Rows:
    """Against LAMDA-SSL's SSGMM, at as many steps of EM as ours."""
    from LAMDA_SSL.Algorithm.Classification.SSGMM import SSGMM

    def run_peer(problem: Problem) -> Array:
        return run_lamda(SSGMM(max_iterations=GaussianEM().n_steps), problem.X, problem.y)

    return compare_with_peer(
        GaussianEM(), run_peer, ("wine", "breast_cancer", "diabetes", "vehicle"), 2
    )


def run_sslearn_tri_training(problem: Problem) -> Array:
    from sslearn.wrapper import TriTraining as PeerTriTraining

    model = PeerTriTraining(DecisionTreeClassifier(random_state=0), random_state=0)
    return model.fit(problem.X, problem.y).predict(problem.X)


def compare_tri_training() -> Rows:
    """Against sslearn's TriTraining, each with its default classifier."""
    return compare_with_peer(TriTraining(), run_sslearn_tri_training, TREE_DATASETS, 3)


def compare_tri_training_same_trees() -> Rows:
    """The same, with scikit-learn's decision tree on both sides."""
    model = TriTraining(DecisionTreeClassifier())
    return compare_with_peer(model, run_sslearn_tri_training, TREE_DATASETS, 3)


def compare_adaboost() -> Rows:
    """Against scikit-learn's AdaBoostClassifier with the same base learner."""

    def run_peer(tree: Any, problem: Problem) -> Array:
        X, y = problem.X[problem.y >= 0], problem.y[problem.y >= 0]
        return AdaBoostClassifier(tree, random_state=0).fit(X, y).predict(problem.X)

    trees = {"extra_tree": ExtraTreeClassifier(max_depth=16, min_samples_leaf=2), "stump": None}
    return [
        {"base learner": name} | row
        for name, tree in trees.items()
        for row in compare_with_peer(
            BoostedTrees(base_learner=name), partial(run_peer, tree), ("usps", "yaleb", "sick"), 3
        )
    ]


if __name__ == "__main__":
    run_sections(
        compare_adaboost,
        compare_tsvm,
        compare_em_gaussian,
        compare_tri_training,
        compare_tri_training_same_trees,
    )
