"""Reading official splits from a file's variables: masks or index lists such as ``train_mask``."""

import re

import numpy as np
import pandas as pd

from ssl_bench.data.dataset import OfficialSplit
from ssl_bench.data.readers.array_files import Variable, Variables, is_numeric
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.validation import InputError

_SELECTOR_WORD = re.compile(r"masks?|indices|index|idx|inds?|ids")
_VALIDATION_WORDS = ("val", "valid", "validation", "dev")
_MAX_MASK_ENTRIES = 25_000_000  # splits x rows; each becomes an 8-byte index in several arrays


def is_split_mask(name: str, value: Variable) -> bool:
    """Whether ``value`` is a binary array named as a mask of training, validation or test rows."""
    is_named = "mask" in name.lower() and _parse_role(name)
    if not (is_named and isinstance(value, np.ndarray) and is_numeric(value)):
        return False
    return value.ndim <= 2 and bool(((value == 0) | (value == 1)).all())


def read_official_splits(
    source: str, variables: Variables, n_rows: int, index_base: int, node_ids: pd.Index | None
) -> tuple[OfficialSplit, ...]:
    """Return one split per pair of training and test masks. All other rows train unlabeled.

    ``index_base`` is the number of the first row in index lists, and ``node_ids`` are the rows'
    identifiers, if the graph refers to any.
    """
    by_role = {}
    for name, value in variables.items():
        role = _parse_role(name)
        if role and (rows := _read_rows(source, name, value, n_rows, index_base, node_ids)):
            by_role[role] = rows
    if not by_role.keys() >= {"train", "test"}:
        return ()
    n_splits = max(map(len, by_role.values()))
    if any(len(rows) not in (1, n_splits) for rows in by_role.values()):
        counts = ", ".join(f"{len(rows)} {role}" for role, rows in by_role.items())
        raise InputError(f"{source} has different numbers of masks: {counts}.")
    splits = []
    for index in range(n_splits):
        rows_by_role = {role: rows[index % len(rows)] for role, rows in by_role.items()}
        train = np.setdiff1d(np.arange(n_rows), rows_by_role["test"])
        labeled = np.intersect1d(rows_by_role["train"], train)
        validation = np.intersect1d(rows_by_role.get("validation", train[:0]), train)
        validation = np.setdiff1d(validation, labeled)
        splits.append(
            OfficialSplit(
                train,
                rows_by_role["test"],
                labeled if len(labeled) < len(train) or n_splits > 1 else None,
                validation if len(validation) else None,
            )
        )
    return tuple(splits)


def _parse_role(name: str) -> str | None:
    name = name.lower()
    if not _SELECTOR_WORD.search(name):
        return None
    if role := next((role for role in ("train", "test") if role in name), None):
        return role
    words = re.split(r"[_.]", _SELECTOR_WORD.sub("_", name))
    return "validation" if any(word in _VALIDATION_WORDS for word in words) else None


def _read_rows(
    source: str, name: str, value: Variable, n_rows: int, index_base: int, node_ids: pd.Index | None
) -> list[Array]:
    """Return the sorted row indices that ``value`` selects in each split; none if it is invalid."""
    if not isinstance(value, np.ndarray) or not value.size:
        return []
    if value.ndim == 2:
        if not is_split_mask(name, value) or n_rows not in value.shape:
            return []
        if value.size > _MAX_MASK_ENTRIES:
            raise InputError(
                f"{source}: '{name}' exceeds the limit of {_MAX_MASK_ENTRIES:,} entries."
            )
        return [np.flatnonzero(mask) for mask in (value if value.shape[1] == n_rows else value.T)]
    if value.ndim != 1:
        return []
    if is_numeric(value) and len(value) == n_rows and np.isin(value, (0, 1)).all():
        return [np.flatnonzero(value)]
    candidates = [np.unique(value).astype(int) - index_base] if is_numeric(value) else []
    if node_ids is not None:
        by_id = np.unique(node_ids.get_indexer(value))
        candidates.insert(0 if "ids" in name.lower() else 1, by_id)
    return [rows for rows in candidates if rows[0] >= 0 and rows[-1] < n_rows][:1]
