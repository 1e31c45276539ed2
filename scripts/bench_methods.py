"""Time every method's fit and predict on synthetic data that no default was tuned on."""

import tracemalloc
from functools import partial
from typing import Any

from problems import Problem, make_synthetic_problem
from timing import Rows, measure_cpu_seconds, run_sections

from ssl_bench.config.instantiate import build_method
from ssl_bench.config.loader import ConfigLoader

# scikit-learn's two come first: they are the peers of the graph methods and of the linear ones.
PEERS = ("label_spreading", "self_training")
METHODS = [*PEERS, *(name for name in ConfigLoader().list_options("method") if name not in PEERS)]
MAX_SMALL_FIT_SECONDS = 4.0  # a slower method is skipped at ten times the rows


def time_fit(name: str, problem: Problem) -> tuple[float, Any]:
    model = build_method(name)
    return measure_cpu_seconds(partial(model.fit, problem.X, problem.y), 1)


def benchmark_two_sizes(n_rows: int, *shape: Any) -> Rows:
    rows, warmup = [], make_synthetic_problem(200, min(shape[0], 50), 2, *shape[2:])
    small, large = (make_synthetic_problem(size, *shape) for size in (n_rows // 10, n_rows))
    for name in METHODS:
        rows.append(row := {"method": name})
        time_fit(name, warmup)  # loads compiled code
        row["fit, a tenth"] = time_fit(name, small)[0]
        if row["fit, a tenth"] > MAX_SMALL_FIT_SECONDS:
            continue
        try:
            row["fit"], model = time_fit(name, large)
        except ValueError as error:
            row["note"] = str(error)[:50]
            continue
        row["growth"] = row["fit"] / row["fit, a tenth"]
        row["predict 1,000"] = measure_cpu_seconds(partial(model.predict, large.X[:1000]), 1)[0]
        row["accuracy"] = large.compute_accuracy(model.transduction_)
        tracemalloc.start()
        time_fit(name, small)
        row["MB, a tenth"] = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
    return rows


def time_small() -> Rows:
    """2,000 rows, 10 features, 2 classes. Times are seconds; memory is the peak of arrays."""
    return benchmark_two_sizes(2000, 10, 2)


def time_medium() -> Rows:
    """20,000 rows, 100 features, 10 classes."""
    return benchmark_two_sizes(20_000, 100, 10)


def time_tall() -> Rows:
    """200,000 rows, 20 features, 4 classes."""
    return benchmark_two_sizes(200_000, 20, 4)


def time_wide_sparse() -> Rows:
    """4,000 sparse rows, 20,000 features, 5 classes."""
    return benchmark_two_sizes(4000, 20_000, 5, True)


def time_many_classes() -> Rows:
    """6,000 rows, 50 features, 200 classes."""
    return benchmark_two_sizes(6000, 50, 200)


if __name__ == "__main__":
    run_sections(time_small, time_medium, time_tall, time_wide_sparse, time_many_classes)
