"""Memoization by content, through which fits share a graph, a whitening or a Gram matrix.

A function marked ``@memoize`` must be pure, and nothing may modify what it returns. Its results
are kept only inside ``with memoization_scope():``, so the library holds no memory outside one.
"""

from collections import OrderedDict, defaultdict, deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any

import numpy as np
import xxhash
from scipy import sparse

type CacheKey = tuple[Hashable, str]  # a function, and the fingerprint of its arguments

_ENTRY_OVERHEAD_BYTES = 1000  # so that the number of tiny results is bounded too


def compute_fingerprint(*values: Any) -> str:
    """Hash arrays, scalars, containers of them, and objects with a ``fingerprint`` attribute."""
    digest = xxhash.xxh3_128()
    for value in values:
        if isinstance(value, np.ndarray):
            digest.update(f"{value.dtype.str}{value.shape}".encode())
            digest.update(np.ascontiguousarray(value).reshape(-1).view(np.uint8).data)
            continue
        if value is None or isinstance(value, str | int | float | np.generic | np.dtype | type):
            text = repr(value)
        elif isinstance(value, tuple | list):
            text = compute_fingerprint(*value)
        elif isinstance(value, dict):
            text = compute_fingerprint(*sorted(value.items()))
        elif sparse.issparse(value):
            csr = value.tocsr()
            text = compute_fingerprint(csr.shape, csr.indptr, csr.indices, csr.data)
        else:
            text = value.fingerprint
        digest.update(f"<{text}>".encode())
    return digest.hexdigest()


def _count_array_bytes(value: Any) -> int:
    if isinstance(value, np.ndarray):
        return value.nbytes
    if isinstance(value, tuple | list):
        return sum(map(_count_array_bytes, value))
    if callable(value):
        return 0
    return sum(map(_count_array_bytes, getattr(value, "__dict__", {}).values()))


class MemoizationCache:
    """Results of memoized functions. Past ``max_bytes``, the least recently used are evicted."""

    def __init__(self, max_bytes: int = 1 << 29) -> None:
        self._free_bytes = max_bytes
        self._entries: OrderedDict[CacheKey, tuple[Any, int]] = OrderedDict()  # value and bytes
        self._recent_keys: dict[Hashable, deque[CacheKey]] = defaultdict(deque)

    def get_or_compute[T](
        self, key: CacheKey, compute: Callable[[], T], max_entries: int | None
    ) -> T:
        """Return the result for ``key``, and keep at most ``max_entries`` of its function."""
        if key in self._entries:
            self._entries.move_to_end(key)
            return self._entries[key][0]
        value = compute()
        byte_count = _count_array_bytes(value) + _ENTRY_OVERHEAD_BYTES
        self._entries[key] = value, byte_count
        self._free_bytes -= byte_count
        while self._free_bytes < 0 and len(self._entries) > 1:
            self.evict(next(iter(self._entries)))
        if max_entries is not None:
            if key in (recent_keys := self._recent_keys[key[0]]):  # it was evicted earlier
                recent_keys.remove(key)
            recent_keys.append(key)
            if len(recent_keys) > max_entries:
                self.evict(recent_keys.popleft())
        return value

    def evict(self, key: CacheKey) -> None:
        if key in self._entries:
            self._free_bytes += self._entries.pop(key)[1]


_active_cache: ContextVar[MemoizationCache | None] = ContextVar("memoization", default=None)


@contextmanager
def memoization_scope(cache: MemoizationCache | None = None) -> Iterator[MemoizationCache]:
    """Memoize within the block, in ``cache``, the enclosing block's cache, or a new one."""
    cache = cache or _active_cache.get() or MemoizationCache()
    with _active_cache.set(cache):
        yield cache


def memoize_recent[**P, T](max_entries: int | None) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Like ``memoize``, but keep only the last ``max_entries`` results of the function."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @wraps(function)
        def call_memoized(*args: P.args, **kwargs: P.kwargs) -> T:
            cache = _active_cache.get()
            if cache is None:
                return function(*args, **kwargs)
            key = (function, compute_fingerprint(args, kwargs))
            return cache.get_or_compute(key, lambda: function(*args, **kwargs), max_entries)

        return call_memoized

    return decorate


def memoize[**P, T](function: Callable[P, T]) -> Callable[P, T]:
    return memoize_recent(None)(function)
