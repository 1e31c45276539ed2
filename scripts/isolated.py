"""Measure peak memory, which needs a separate process for each measurement."""

import multiprocessing
import resource
import sys
from collections.abc import Callable
from typing import Any


def get_megabytes(usage: resource.struct_rusage) -> float:
    return usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def get_peak_megabytes() -> float:
    """The most memory that this process has held so far."""
    return get_megabytes(resource.getrusage(resource.RUSAGE_SELF))


def run_in_new_process[T](function: Callable[..., T], *arguments: Any) -> T:
    with multiprocessing.get_context("forkserver").Pool(1) as pool:
        return pool.apply(function, arguments)
