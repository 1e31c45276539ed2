"""What the benchmarks share: one-thread CPU timing, and table output."""

import argparse
import inspect
import time
import warnings
from collections.abc import Callable
from typing import Any

from tabulate import tabulate
from threadpoolctl import threadpool_limits

Rows = list[dict[str, Any]]


def measure_cpu_seconds[T](function: Callable[[], T], repeats: int = 3) -> tuple[float, T]:
    """Return the minimum CPU time of ``repeats`` calls on one thread, and the last result."""
    times = []
    with threadpool_limits(1):
        for _ in range(repeats):
            start = time.process_time()
            result = function()
            times.append(time.process_time() - start)
    return min(times), result


def print_table(rows: Rows) -> None:
    print(tabulate(rows, headers="keys", tablefmt="github", floatfmt=".4g"), end="\n\n", flush=True)


def run_sections(*sections: Callable[[], Rows]) -> None:
    """Print the table of each section that the command line names, or of all."""
    warnings.simplefilter("ignore")
    by_name = {section.__name__: section for section in sections}
    parser = argparse.ArgumentParser()
    parser.add_argument("names", nargs="*", metavar="SECTION", help=", ".join(by_name))
    for name in parser.parse_args().names or by_name:
        if name not in by_name:
            parser.error(f"unknown section {name}; choose from {', '.join(by_name)}")
        print(f"{name}: {inspect.getdoc(by_name[name])}\n", flush=True)
        print_table(by_name[name]())
