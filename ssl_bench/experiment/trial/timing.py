"""Time a fit as if it shared no work, and without the costs of a process's first fit."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from time import perf_counter
from typing import Any

from ssl_bench.utils.memoization import CacheKey, MemoizationCache

# Loading code costs up to a few seconds: negligible in a longer fit, and absent from a shorter one.
_MAX_REPEATED_SECONDS, _MIN_REPEATED_SECONDS = 30.0, 0.05


class TimerEvent(Enum):
    """What a worker tells the timer that enforces ``--timeout``."""

    START = auto()
    PAUSE = auto()
    RESUME = auto()


type TimerListener = Callable[[TimerEvent], None]


class TimedCache(MemoizationCache):
    """A cache that adds up the computing time that its hits save, once for each entry."""

    def __init__(self, max_bytes: int = 1 << 29) -> None:
        super().__init__(max_bytes)
        self.on_timer_event: TimerListener = lambda event: None
        self._compute_seconds: dict[CacheKey, float] = {}
        self.reset_measurement()

    def reset_measurement(self) -> None:
        self.saved_seconds = 0.0
        self.computed_keys: list[CacheKey] = []
        self._used_keys: set[CacheKey] = set()

    def get_or_compute[T](
        self, key: CacheKey, compute: Callable[[], T], max_entries: int | None
    ) -> T:
        def compute_timed() -> T:
            start = perf_counter() + self.saved_seconds
            value = compute()
            self._compute_seconds[key] = perf_counter() + self.saved_seconds - start
            self.computed_keys.append(key)
            return value

        if key not in self._used_keys:
            self.saved_seconds += self._compute_seconds.get(key, 0.0)
        self._used_keys.add(key)
        return super().get_or_compute(key, compute_timed, max_entries)

    def evict(self, key: CacheKey) -> None:
        super().evict(key)
        self._compute_seconds.pop(key, None)


@contextmanager
def report_compilation(listener: TimerListener) -> Iterator[None]:
    """Send PAUSE when numba starts to compile or load a function, and RESUME when it ends."""
    if "numba" not in sys.modules:
        yield
        return
    from numba.core import event

    class CompilerListener(event.Listener):
        depth = 0

        def on_start(self, _: Any) -> None:
            self.depth += 1
            if self.depth == 1:
                listener(TimerEvent.PAUSE)

        def on_end(self, _: Any) -> None:
            self.depth -= 1
            if self.depth == 0:
                listener(TimerEvent.RESUME)

    with event.install_listener("numba:compiler_lock", CompilerListener()):
        yield


def measure_seconds[T](
    work: Callable[[], T], cache: TimedCache, is_first: bool, may_repeat: bool = True
) -> tuple[T, float]:
    """Return ``work()`` and its seconds. With ``may_repeat``, a call that loaded code is repeated.

    ``is_first`` marks a method's first fit in this process, which may load code undetectably.
    """
    value, seconds, has_loaded_code = _time_call(work, cache)
    may_have_loaded_code = has_loaded_code or (is_first and seconds > _MIN_REPEATED_SECONDS)
    if may_repeat and may_have_loaded_code and seconds < _MAX_REPEATED_SECONDS:
        for key in cache.computed_keys:  # their times include the loading
            cache.evict(key)
        cache.on_timer_event(TimerEvent.START)
        value, seconds, _ = _time_call(work, cache)
    return value, seconds + cache.saved_seconds


def _time_call[T](work: Callable[[], T], cache: TimedCache) -> tuple[T, float, bool]:
    """Return ``work()``, its seconds without compilation, and whether it imported or compiled."""
    module_count, event_times = len(sys.modules), list[float]()
    cache.reset_measurement()
    with report_compilation(lambda event: event_times.append(perf_counter())):
        start = perf_counter()
        value = work()
        seconds = perf_counter() - start
    compile_seconds = sum(event_times[1::2]) - sum(event_times[::2])
    return value, seconds - compile_seconds, bool(event_times) or len(sys.modules) > module_count
