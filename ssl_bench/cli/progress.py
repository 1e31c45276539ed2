"""The progress bar."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def show_progress_bar(name: str = "", unit: str = "trial") -> Iterator[Callable[..., None]]:
    """Yield ``update(finished_count, total_count, status="")``, which draws an unfinished bar."""
    from tqdm import tqdm

    bar = None

    def update(finished_count: int, total_count: int, status: str = "") -> None:
        nonlocal bar
        if bar is None and finished_count < total_count:
            interval = 0.1 if sys.stderr.isatty() else 30  # a log file needs few updates
            options = {"unit": unit, "mininterval": interval, "miniters": 0, "smoothing": 0}
            bar = tqdm(None, name, total_count, initial=finished_count, **options)
        if bar is not None:
            bar.total = total_count  # successive halving knows it only round by round
            if status != (bar.postfix or ""):
                bar.set_postfix_str(status)
            bar.update(finished_count - bar.n)
            if finished_count >= total_count:
                bar.close()

    try:
        yield update
    finally:
        if bar is not None:
            bar.close()
