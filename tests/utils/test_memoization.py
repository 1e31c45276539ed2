import numpy as np
from scipy import sparse

from ssl_bench.utils.memoization import (
    MemoizationCache,
    compute_fingerprint,
    memoization_scope,
    memoize,
)


def make_counting_function():
    calls = []

    @memoize
    def double(values):
        calls.append(1)
        return 2 * values

    return double, calls


def test_results_are_memoized_by_content_and_only_inside_the_scope():
    double, calls = make_counting_function()
    with memoization_scope():
        results = [double(np.arange(n)).tolist() for n in (2, 2, 3)]
    assert results == [[0, 2], [0, 2], [0, 2, 4]]
    assert len(calls) == 2
    double(np.arange(2))
    assert len(calls) == 3


def test_the_least_recently_used_result_is_evicted_past_the_limit():
    double, calls = make_counting_function()
    with memoization_scope(MemoizationCache(max_bytes=20_000)):
        for value in (1.0, 2.0, 1.0, 3.0, 1.0, 2.0):
            double(np.full(1000, value))
    assert len(calls) == 4


def test_fingerprints_distinguish_shape_type_and_sparsity_pattern():
    zeros, eye = np.zeros(4), sparse.eye_array(2).tocsr()
    values = [zeros, zeros.reshape(2, 2), zeros.astype(int), eye, eye[::-1], 1, 1.0, "1", [1]]
    assert len({compute_fingerprint(value) for value in values}) == len(values)


def test_a_result_that_was_evicted_and_recomputed_is_kept():
    cache, calls = MemoizationCache(), []
    for _ in range(3):
        cache.get_or_compute((len, "same"), lambda: calls.append(1), max_entries=2)
        cache.evict((len, "same"))
    for _ in range(3):
        cache.get_or_compute((len, "same"), lambda: calls.append(1), max_entries=2)
    assert len(calls) == 4
