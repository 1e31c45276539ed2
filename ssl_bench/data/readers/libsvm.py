"""Read LIBSVM (SVMlight) text: a label, then ``index:value`` for each nonzero feature."""

import io
import re
from itertools import islice
from pathlib import Path

import numpy as np
from scipy import sparse

from ssl_bench.data.readers.file_io import (
    get_content_suffix,
    iter_lines,
    normalize_newlines,
    reserve_memory,
)
from ssl_bench.utils.arrays import Array, Matrix
from ssl_bench.utils.validation import InputError, wrap_read_errors

_MAX_EXCESS_COLUMNS = 50_000  # beyond the count of nonzeros; methods need memory for each column
_VALUE = r"[+-]?(?:(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|nan|inf)"
_ROW = re.compile(rf"\s*{_VALUE}(?:\s+qid:\d+)?(?:\s+\d+:{_VALUE})*\s*", re.IGNORECASE)


def is_libsvm(path: Path, text: str) -> bool:
    """Detect the format by content too, since these files circulate with any suffix or none."""
    if get_content_suffix(path) in (".libsvm", ".svm", ".svmlight"):
        return True
    rows = [row for line in islice(iter_lines(text), 20) if (row := _strip_comment(line))]
    return any(":" in row for row in rows[:5]) and bool(_ROW.fullmatch(rows[0]))


def read_libsvm(path: Path, text: str) -> tuple[Matrix, Array, list[str]]:
    """Return the feature matrix, the labels, and notes."""
    from sklearn.datasets import load_svmlight_file

    reserve_memory(text.count(":") + 4 * text.count("\n"))  # A line is also a Python string.
    rows = [_strip_comment(line) for line in normalize_newlines(text).split("\n")]
    notes = ["Read as LIBSVM text."]
    if not any(rows):
        raise InputError(f"{path} is empty.")
    with wrap_read_errors(path, "LIBSVM text"):
        try:
            X, labels = load_svmlight_file(io.BytesIO("\n".join(rows).encode()))
        except ValueError, OverflowError:
            _reject_invalid_line(path, rows)
            raise
    if X.shape[1] > X.nnz + _MAX_EXCESS_COLUMNS:
        used_columns, indices = np.unique(X.indices, return_inverse=True)
        notes.append(f"Dropped {X.shape[1] - len(used_columns):,} unused feature indices.")
        csr_arrays = X.data, indices.astype(np.int32), X.indptr.astype(np.int32)
        X = sparse.csr_array(csr_arrays, shape=(X.shape[0], len(used_columns)))
    # Many of these files list every feature, and dense arithmetic is then much faster.
    X = X.toarray() if 2 * X.nnz > X.shape[0] * X.shape[1] else sparse.csr_array(X)
    return X, labels, notes


def _strip_comment(line: str) -> str:
    return line.partition("#")[0].strip()


def _reject_invalid_line(path: Path, rows: list[str]) -> None:
    for line_number, row in enumerate(rows, 1):
        if row and not (
            _ROW.fullmatch(row) and (np.diff([*map(int, re.findall(r"(\d+):", row))]) > 0).all()
        ):
            raise InputError(
                f"{path}, line {line_number}: {row[:60]!r} is not LIBSVM text. Write a numeric "
                "label, then index:value pairs with increasing indices."
            )
