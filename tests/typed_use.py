"""What a user's type checker must see. `make check-wheel` runs mypy on it beside the wheel."""

from collections.abc import Callable
from typing import assert_type

import ssl_bench
from ssl_bench import GFHF, SSGSR, AutoSSL, CappedL2p, LabeledKFold, TableEncoder

X, y = [[0.0], [1.0]], [0, 1]

assert_type(ssl_bench.__version__, str)
assert_type(CappedL2p().fit(X, y), CappedL2p)
assert_type(CappedL2p().keep_classes, bool)
assert_type(GFHF().fit(X, y, graph=None).n_iter_, int)
assert_type(AutoSSL().fit(X, y), AutoSSL)
assert_type(SSGSR().fit(X, y), SSGSR)
assert_type(TableEncoder().fit(X), TableEncoder)
assert_type(LabeledKFold(), LabeledKFold)
functions: list[Callable[..., object]] = [ssl_bench.run, ssl_bench.label]
