"""Find the column that says which rows belong to one entity, such as a patient."""

import re
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa

from ssl_bench.data.tables.columns import find_matching_column, make_unique_names
from ssl_bench.data.tables.distinct_values import DistinctValues
from ssl_bench.data.tables.table import RawTable, format_as_text, is_text
from ssl_bench.preprocessing.text_parsing import MISSING_MARKERS, casefold_text, make_value_key
from ssl_bench.preprocessing.type_inference import has_entity_name, has_identifier_name
from ssl_bench.utils.arrays import UNLABELED, Array
from ssl_bench.utils.validation import InputError

_SERIAL_CODE = re.compile(r"([^\W\d_]+[-_ #]?)\d[\w-]*|(?=\d*[a-f])[\da-f-]{8,}", re.IGNORECASE)
_REPLICATE_SUFFIX = r"[_.-]\d{1,3}$"  # as in 309_15, the 15th measurement of mouse 309
_MIN_GROUP_COUNT = 10  # unless the column's name is an entity's; fewer values are categories
# Cohen's kappa between the labels of rows of one group. Grouping by a column that is dropped anyway
# costs little, so the threshold is lower there than for a column that would be a feature.
_MIN_IDENTIFIER_AGREEMENT, _MIN_FEATURE_AGREEMENT = 0.5, 0.9
_MIN_REPEATED_ROWS = 8  # labeled rows beyond the first of their group; fewer agree by chance


# A table, its target column, and the indices of the rows to use, or None for all.
type TableRows = tuple[RawTable, int, Array | None]


@dataclass(frozen=True)
class Grouping:
    column: str
    codes: Array  # shape (n_rows,), from 0. A row without a value is a group of its own.
    note: str


def find_grouping(
    tables: Sequence[TableRows],
    y: Array,
    group: str | None,
    feature_names: Container[str],
) -> Grouping | None:
    """Group the rows by the column ``group``, or else by an identifier that determines ``y``.

    ``y`` has the rows of all ``tables`` in order. Columns are looked up in the first table, and
    matched by name in the others.
    """
    table, target, _ = tables[0]
    names = make_unique_names(table)
    if group is None:
        candidates = [
            names[j] for j in range(len(names)) if j != target and _is_candidate(table, j)
        ]
        return _detect_grouping({n: _read_keys(tables, n) for n in candidates}, y, feature_names)
    if (j := table.find_column(str(group))) == target:
        raise InputError(f"--group {group} is the column of labels. Name the column of entities.")
    for other, _, _ in tables[1:]:
        if find_matching_column(other, names[j]) is None:
            raise InputError(f"--group {group}: {other.path} has no such column.")
    codes = _encode_keys(_read_keys(tables, names[j]))
    return Grouping(
        names[j], codes, f"Rows are grouped by '{names[j]}' ({codes.max() + 1:,} groups)."
    )


def _is_candidate(table: RawTable, j: int) -> bool:
    """Return whether column ``j`` has an identifier's name or values, and no declared type."""
    if table.declared_types.get(j, "ignore") != "ignore":
        return False
    name = table.names[j]
    return has_identifier_name(name) or has_entity_name(name) or _has_serial_codes(table.columns[j])


def _read_keys(tables: Sequence[TableRows], name: str) -> pd.Series:
    """Return a key for each row that is equal for equal values, or None if the value is missing."""

    def make_key(text: str) -> str | None:
        return None if casefold_text(text) in MISSING_MARKERS else make_value_key(text)

    blocks = []
    for table, _, rows in tables:
        keys = np.full(table.row_count, None)
        if (j := find_matching_column(table, name)) is not None:
            keys = DistinctValues(format_as_text(table.columns[j])).map_rows(make_key)
        blocks.append(keys if rows is None else keys[rows])
    return pd.Series(np.concatenate(blocks), dtype=object)


def _detect_grouping(
    candidates: Mapping[str, pd.Series], y: Array, feature_names: Container[str]
) -> Grouping | None:
    """Group the rows by the candidate column that best determines ``y``, if any does."""
    best_grouping, best_agreement = None, 0.0
    for column, keys in candidates.items():
        description = f"'{column}'"
        if keys.dropna().is_unique:
            keys = keys.astype("string").str.replace(_REPLICATE_SUFFIX, "", regex=True)
            description = f"'{column}' without its final number"
        codes, group_count = _encode_keys(keys), keys.nunique()
        is_feature = column in feature_names
        min_group_count = 2 * (y.max() + 1)  # With fewer, a class has no group to hold out.
        if is_feature or not has_entity_name(column):
            min_group_count = max(min_group_count, _MIN_GROUP_COUNT)
        if group_count < min_group_count:
            continue
        agreement = _compute_label_agreement(codes[y != UNLABELED], y[y != UNLABELED])
        threshold = _MIN_FEATURE_AGREEMENT if is_feature else _MIN_IDENTIFIER_AGREEMENT
        if agreement >= threshold and agreement > best_agreement:
            note = (
                f"Rows are grouped by {description} ({group_count:,} groups), since it determines "
                "the label: accuracy is measured on unseen groups. Give --group COLUMN for another "
                f"column, or --column-type '{column}=categorical' to use it as a feature."
            )
            best_grouping, best_agreement = Grouping(column, codes, note), agreement
    return best_grouping


def _has_serial_codes(column: pa.Array) -> bool:
    """Return whether the first cells are hashes, or numbers with one prefix, such as P0012."""
    if not is_text(column) or not re.search(r"[^\W\d_]", column[0].as_py() or ""):
        return False
    matches = [_SERIAL_CODE.fullmatch(cell.strip()) for cell in column[:100].to_pylist() if cell]
    prefixes = {match[1] for match in matches if match}
    return all(matches) and (len(prefixes) == 1 or None in prefixes)


def _encode_keys(keys: pd.Series) -> Array:
    codes, uniques = pd.factorize(keys)
    codes[codes < 0] = len(uniques) + np.arange((codes < 0).sum())
    return np.asarray(codes, dtype=np.intp)


def _compute_label_agreement(groups: Array, y: Array) -> float:
    """Return kappa for two rows of one group having the same label, or 0 if few rows repeat."""
    if len(y) - len(np.unique(groups)) < max(_MIN_REPEATED_ROWS, len(y) / 20):
        return 0.0
    group_sizes = np.bincount(groups)[groups]
    same_label_counts = pd.Series(y).groupby([groups, y]).transform("size").to_numpy()
    is_repeated = group_sizes > 1
    observed = ((same_label_counts - 1)[is_repeated] / (group_sizes - 1)[is_repeated]).mean()
    expected = np.square(np.bincount(y) / len(y)).sum()
    return float((observed - expected) / (1 - expected)) if expected < 1 else 0.0
