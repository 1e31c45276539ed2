"""Other libraries' methods, each as a function from a problem to predicted labels."""

from typing import Any

import graphlearning
from problems import Problem
from sklearn.semi_supervised import LabelPropagation, LabelSpreading, SelfTrainingClassifier

from ssl_bench.utils.arrays import Array
from ssl_bench.utils.sklearn_compat import make_logistic_regression


def build_graphlearning_graph(problem: Problem, k: int = 10) -> Any:
    return graphlearning.weightmatrix.knn(problem.X, k)


def run_graphlearning(model: str, graph: Any, problem: Problem, **options: Any) -> Array:
    labeled = (problem.y >= 0).nonzero()[0]
    return getattr(graphlearning.ssl, model)(graph, **options).fit_predict(
        labeled, problem.y[labeled]
    )


def run_label_propagation(problem: Problem) -> Array:
    return problem.fit_transduce(LabelPropagation(kernel="knn", n_neighbors=10))


def run_label_spreading(problem: Problem, k: int = 10, alpha: float = 0.9) -> Array:
    return problem.fit_transduce(
        LabelSpreading(kernel="knn", n_neighbors=k, alpha=alpha, max_iter=1000)
    )


def run_self_training(problem: Problem, C: float = 100, threshold: float = 0.75) -> Array:
    model = SelfTrainingClassifier(make_logistic_regression(C), threshold=threshold)
    return model.fit(problem.X, problem.y).predict(problem.X)
