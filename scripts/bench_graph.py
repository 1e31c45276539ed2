"""Time the graph methods, including graph construction, against graphlearning and scikit-learn."""

from collections import defaultdict
from functools import partial
from itertools import product
from typing import Any

import numpy as np
import peers
from isolated import get_peak_megabytes, run_in_new_process
from problems import (
    DEFAULT_LABEL_BUDGET,
    Problem,
    load_dataset,
    make_manifold_problem,
    make_paper_problem,
    make_problem,
)
from timing import Rows, measure_cpu_seconds, run_sections

from ssl_bench import FME, GFHF
from ssl_bench.config.instantiate import build_method
from ssl_bench.config.loader import ConfigLoader
from ssl_bench.data.split import LabelBudget
from ssl_bench.experiment.tuning import expand_grid
from ssl_bench.solvers.neighbors.search import find_exact_neighbors, find_neighbors
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.memoization import memoization_scope

# The equivalent graphlearning model and scikit-learn function of each method.
PEERS = {
    "gfhf": ("laplace", peers.run_label_propagation),
    "cm": ("randomwalk", peers.run_label_spreading),
    "poisson": ("poisson", None),
    "poisson_mbo": ("poisson_mbo", None),
}
LINEAR_METHODS = ("gfhf", "cm", "poisson")  # each solves one linear system
MAX_SCIKIT_LEARN_ROWS = 20_000  # its exact neighbor search is quadratic
ONE_PER_CLASS = LabelBudget(per_class=1)
OTHER_GRAPH_METHODS = "poisson_mbo potts l1_semi fme aee laprls sgc anchor_graph gcn"


def run_graphlearning_with_priors(model: str, graph: Any, problem: Problem) -> Array:
    """Run graphlearning's ``model``. Its MBO gets the labels' class priors, like PoissonMBO."""
    counts = np.bincount(problem.y[problem.y >= 0])
    options = {"class_priors": counts / counts.sum()} if model == "poisson_mbo" else {}
    return peers.run_graphlearning(model, graph, problem, **options)


def compare_with_peers(
    name: str, methods: tuple[str, ...], budgets: tuple[LabelBudget, ...], repeats: int
) -> Rows:
    """Return the minimum time and mean accuracy. graphlearning's time includes its graph."""
    rows, first_problem = [], make_problem(*load_dataset(name))
    graph_seconds, graph = measure_cpu_seconds(
        partial(peers.build_graphlearning_graph, first_problem), min(repeats, 3)
    )
    for budget, method in product(budgets, methods):
        model, scikit_learn = PEERS[method]
        runs = {
            "ours": partial(Problem.fit_transduce, estimator=build_method(method)),
            "graphlearning": partial(run_graphlearning_with_priors, model, graph),
        }
        if scikit_learn and len(first_problem.y) <= MAX_SCIKIT_LEARN_ROWS:
            runs["scikit-learn"] = scikit_learn
        if repeats == 1:  # loads compiled code
            runs["ours"](Problem(*(part[:5000] for part in first_problem)))
        times, accuracies = defaultdict(list), defaultdict(list)
        for repeat, (library, run) in product(range(repeats), runs.items()):
            problem = make_problem(*load_dataset(name), budget, repeat)
            seconds, labels = measure_cpu_seconds(partial(run, problem), 1)
            times[library].append(seconds + graph_seconds * (library == "graphlearning"))
            accuracies[library].append(problem.compute_accuracy(labels))
        our_seconds, peer = (
            min(times.pop("ours")),
            min(times, key=lambda library: min(times[library])),
        )
        rows.append(
            {"dataset": name, "labels": "10%" if budget.fraction else f"{budget.per_class} a class"}
            | {"method": method, "seconds": our_seconds, "fastest peer": peer}
            | {"ratio": min(times[peer]) / our_seconds, "accuracy": np.mean(accuracies["ours"])}
            | {"peer's": np.mean(accuracies[peer])}
        )
    return rows


def compare_small_datasets() -> Rows:
    """All rows of USPS and Reuters: the best time and the mean accuracy of ten splits."""
    return [
        row
        for n in ("usps", "reuters")
        for row in compare_with_peers(n, LINEAR_METHODS, (DEFAULT_LABEL_BUDGET,), 10)
    ]


def compare_few_labels() -> Rows:
    """USPS and Reuters with one label per class."""
    return [
        row
        for n in ("usps", "reuters")
        for row in compare_with_peers(n, LINEAR_METHODS, (ONE_PER_CLASS,), 10)
    ]


def compare_mbo() -> Rows:
    """Poisson MBO, on five splits."""
    names, budgets = ("optdigits", "usps", "caltech7"), (ONE_PER_CLASS, DEFAULT_LABEL_BUDGET)
    return [row for name in names for row in compare_with_peers(name, ("poisson_mbo",), budgets, 5)]


def time_large_graphs() -> Rows:
    """Seconds on shuffled manifold rows with 1% labels, and the ratio to a tenth of the rows."""
    rows, warmup = [], make_manifold_problem(5000)
    for names, n_rows in ((LINEAR_METHODS, 500_000), (OTHER_GRAPH_METHODS.split(), 100_000)):
        small, large = make_manifold_problem(n_rows // 10), make_manifold_problem(n_rows)
        for name in names:
            fit = partial(Problem.fit_transduce, estimator=build_method(name))
            fit(warmup)  # loads compiled code
            base, seconds = (measure_cpu_seconds(partial(fit, p), 1)[0] for p in (small, large))
            rows.append(
                {"method": name, "rows": n_rows, "seconds": seconds, "ratio": seconds / base}
            )
    return rows


def time_faiss_search(X: Array, n_lists: int, exact: Array, recall: float) -> float:
    """Return the seconds of faiss's IVF index at the fewest probes that reach ``recall``.

    ``exact`` has the neighbors of the first rows. The search is timed on a tenth of the rows.
    """
    import faiss

    X, index = X.astype(np.float32), faiss.index_factory(X.shape[1], f"IVF{n_lists},Flat")
    index.cp.niter, index.cp.max_points_per_centroid = 5, 40  # faster than its defaults
    build_seconds = measure_cpu_seconds(lambda: (index.train(X), index.add(X)), 1)[0]
    while compute_recall(index.search(X[: len(exact)], 11)[1][:, 1:], exact) < recall:
        index.nprobe += 1
    return build_seconds + 10 * measure_cpu_seconds(partial(index.search, X[::10], 11), 1)[0]


def compute_recall(neighbors: Array, exact: Array) -> float:
    return float((neighbors[:, :, None] == exact[:, None]).any(axis=2).mean())


def compare_search() -> Rows:
    """The search for 10 neighbors of manifold rows, against the fastest of three faiss indexes."""
    rows = []
    for n_rows in (50_000, 500_000):
        X = make_manifold_problem(n_rows).X
        find_neighbors(X[:10_000], 10)  # loads compiled code
        seconds, neighbors = measure_cpu_seconds(partial(find_neighbors, X, 10), 1)
        exact = find_exact_neighbors(X, 11, X[:1000]).indices[:, 1:]
        recall = compute_recall(neighbors.indices[:1000], exact)
        list_counts = (int(factor * n_rows**0.5) for factor in (1, 2, 4))
        peer = min(time_faiss_search(X, n_lists, exact, recall) for n_lists in list_counts)
        rows.append({"rows": n_rows, "recall": recall, "seconds": seconds, "ratio": peer / seconds})
    return rows


def _measure_fashion_megabytes() -> float:
    make_problem(*load_dataset("fashion_mnist")).fit_transduce(GFHF())
    return get_peak_megabytes()


def compare_fashion() -> Rows:
    """One split of Fashion-MNIST. scikit-learn's exact search is far slower, and is left out."""
    return compare_with_peers("fashion_mnist", LINEAR_METHODS, (DEFAULT_LABEL_BUDGET,), 1)


def measure_fashion_limits() -> Rows:
    """The whole process's peak memory, and the approximate search's recall on 1,000 rows."""
    megabytes = run_in_new_process(_measure_fashion_megabytes)
    X, _ = load_dataset("fashion_mnist")
    sample = np.random.default_rng(1).permutation(len(X))[:1000]
    exact = find_exact_neighbors(X, 11, X[sample]).indices[:, 1:]
    approximate = find_neighbors(X, 10).indices[sample]
    return [{"MB": megabytes, "recall": compute_recall(approximate, exact)}]


def time_fme_grid() -> Rows:
    """FME's 121 settings on one split."""
    rows, settings = [], expand_grid(ConfigLoader().load("method", "fme")["grid"])
    for name in ("usps", "yaleb"):
        problem = make_paper_problem(name)
        single = measure_cpu_seconds(partial(problem.fit_transduce, FME()))[0]
        with memoization_scope():
            total = sum(
                measure_cpu_seconds(partial(problem.fit_transduce, FME(**s)), 1)[0]
                for s in settings
            )
        rows.append({"dataset": name, "one fit": single, "grid": total, "in fits": total / single})
    return rows


if __name__ == "__main__":
    run_sections(
        compare_small_datasets,
        compare_few_labels,
        compare_mbo,
        time_large_graphs,
        compare_search,
        compare_fashion,
        measure_fashion_limits,
        time_fme_grid,
    )
