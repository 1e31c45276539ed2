"""The clock is a counter here, so nothing depends on the machine's speed."""

import sys
from types import SimpleNamespace

import numba
import pytest

from ssl_bench.experiment.trial.timing import TimedCache, measure_seconds
from ssl_bench.utils.memoization import memoization_scope, memoize


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr("ssl_bench.experiment.trial.timing.perf_counter", lambda: clock.now)
    return clock


@pytest.mark.parametrize("cause", ["first fit", "import", "compiling"])
def test_loading_time_is_excluded_and_memoized_time_is_included(clock, monkeypatch, cause):
    calls = []

    @memoize
    def fit():
        clock.now += 1 if calls else 9
        if not calls and cause == "import":
            monkeypatch.setitem(sys.modules, "just_imported", sys)
        if not calls and cause == "compiling":
            numba.njit(lambda: 0)()
        calls.append(1)

    with memoization_scope(TimedCache()) as cache:
        assert measure_seconds(fit, cache, is_first=cause == "first fit")[1] == 1
        assert measure_seconds(fit, cache, is_first=False)[1] == 1
    assert len(calls) == 2


def test_a_long_fit_is_not_run_twice(clock):
    def fit():
        clock.now += 3600
        numba.njit(lambda: 0)()

    assert measure_seconds(fit, TimedCache(), is_first=True)[1] == clock.now == 3600
