"""A dataset in memory."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
import pandas as pd
from scipy import sparse

from ssl_bench.data.catalog import ImageLayout
from ssl_bench.utils.arrays import Array, Matrix
from ssl_bench.utils.memoization import compute_fingerprint


@dataclass(frozen=True, eq=False)
class OfficialSplit:
    """A split that is distributed with the data, as sorted row indices."""

    train: Array  # all rows that are not test rows
    test: Array  # may be empty
    labeled: Array | None = None  # within train; None if the source fixes only train and test
    validation: Array | None = None  # within train, and disjoint from labeled

    @classmethod
    def from_test_mask(cls, is_test: Array) -> Self:
        return cls(np.flatnonzero(~is_test), np.flatnonzero(is_test))


@dataclass(frozen=True, eq=False)
class Dataset:
    name: str
    X: Matrix | pd.DataFrame  # float64, or a table's typed columns; a graph may have no columns
    y: Array  # indices into classes, and -1 where a row has no label
    classes: tuple[str, ...]
    image: ImageLayout | None = None
    encoder: Any = None  # an unfitted transformer from X to a numeric matrix without NaN
    notes: tuple[str, ...] = ()  # the reader's decisions, which are logged for the user
    graph: sparse.csr_array | None = None  # symmetric and non-negative, with no self-loops
    official: tuple[OfficialSplit, ...] = ()
    files: tuple[Path, ...] = ()  # the file of each row, for a directory of images
    groups: Array | None = None  # each row's entity, such as a patient, as a code from 0
    group_name: str = ""  # the column that defines the groups

    def select_rows(self, indices: Array) -> Matrix | pd.DataFrame:
        return self.X.iloc[indices] if isinstance(self.X, pd.DataFrame) else self.X[indices]

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the content. Runs save it, so it must stay the same for the same data."""
        X, *extras = _convert_to_arrays(self.X) if isinstance(self.X, pd.DataFrame) else [self.X]
        extras += [part for part in (self.graph, self.groups) if part is not None]
        splits = [(split.train, split.test, split.labeled) for split in self.official]
        return compute_fingerprint(X, self.y, *extras, *splits)


def _convert_to_arrays(frame: pd.DataFrame) -> list[Array]:
    """Return one matrix of the numeric columns and category codes, then other columns' hashes."""
    numeric_columns, hashed_columns = [], []
    for _, column in frame.items():
        if isinstance(column.dtype, pd.CategoricalDtype):
            numeric_columns.append(np.where(column.isna(), np.nan, column.cat.codes))
        elif pd.api.types.is_numeric_dtype(column):
            numeric_columns.append(column.to_numpy(np.float64))
        else:
            hashed_columns.append(pd.util.hash_pandas_object(column, index=False).to_numpy())
    return [np.column_stack(numeric_columns or [np.empty((len(frame), 0))]), *hashed_columns]
