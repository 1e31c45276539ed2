"""Find the columns and rows that are not features: the target, an index, a split, totals."""

import re
from itertools import takewhile

import numpy as np

from ssl_bench.data.tables.distinct_values import DistinctValues
from ssl_bench.data.tables.header import TARGET_NAMES
from ssl_bench.data.tables.output_columns import find_output_columns
from ssl_bench.data.tables.table import RawTable, cast_to_text
from ssl_bench.preprocessing.text_parsing import casefold_text
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.validation import InputError

TRAIN_NAMES = ("train", "training", "val", "valid", "validation", "dev")
TEST_NAMES = ("test", "testing")
_SPLIT_NAME = re.compile(r"(?:data[ _]?)?(?:split|set|subset|part|partition|fold)|train[ _/]?test")
_TOTALS_NAME = re.compile(r"(?:grand )?totals?:?|sum:?|average:?|mean:?")


def find_target(table: RawTable, target: str | None) -> int:
    """Return the index of ``target``, or else of a column in TARGET_NAMES, or else of the last."""
    if len(table.names) < 2:
        raise InputError(
            f"{table.path} has only one column, and features and labels need two. Separate cells "
            "with commas, semicolons or tabs."
        )
    if target is not None:
        return table.find_column(target)
    if table.declared_target is not None:
        return table.declared_target
    candidates = [j for j, name in enumerate(table.names) if casefold_text(name) in TARGET_NAMES]
    if len(candidates) > 1:
        choices = " or ".join(map(table.format_column, candidates))
        raise InputError(f"{table.path}: the labels may be {choices}. Choose with --target.")
    if candidates:
        return candidates[0]
    excluded = {*find_output_columns(table).values(), *table.index_columns}
    excluded |= {split[0]} if (split := find_split_column(table, None)) else set()
    return max(set(range(len(table.names))) - excluded, default=0)


def find_index_columns(table: RawTable) -> list[int]:
    """Return the declared index columns, and the unnamed leading ones that pandas and R write."""
    unnamed_count = len(list(takewhile(lambda name: not name.strip(), table.names)))
    has_header = len(table.names) - unnamed_count > 1
    return [*table.index_columns, *range(unnamed_count if has_header else 0)]


def find_split_column(table: RawTable, target: int | None) -> tuple[int, Array] | None:
    """Return the index of a column that assigns rows to train and test, and the test mask."""
    for j, name in enumerate(table.names):
        if j == target or not _SPLIT_NAME.fullmatch(name.strip().lower()):
            continue
        if (text := cast_to_text(table.columns[j])) is not None:
            values = DistinctValues(text)
            words = np.array([casefold_text(text) for text in values.texts])
            is_test = np.isin(words, TEST_NAMES)
            if is_test.any() and not is_test.all() and np.isin(words[~is_test], TRAIN_NAMES).all():
                return j, is_test[values.indices]
    return None


def reject_totals_row(table: RawTable, target: int | None, numbers: dict[int, Array]) -> None:
    """Raise if the last row holds totals. ``numbers`` has the numeric columns by index."""
    last_row = table.row_count - 1
    problem = "is in what looks like a row of totals. Delete the row."
    for j in {0, target or 0}:
        word = casefold_text(str(table.columns[j][last_row].as_py()))
        if _TOTALS_NAME.fullmatch(word):
            earlier_values = table.columns[j][:last_row].unique().to_pylist()
            if word not in (casefold_text(str(value)) for value in earlier_values):
                raise table.make_cell_error(last_row, j, problem)
    columns = [j for j, values in numbers.items() if not np.isnan(values[last_row])][:50]
    summed_columns = [j for j in columns if _has_final_sum(numbers[j])]
    if len(summed_columns) > max(1, len(columns) / 2):
        raise table.make_cell_error(last_row, summed_columns[0], problem)


def _has_final_sum(values: Array) -> bool:
    terms, total = values[:-1], values[-1]
    return bool(abs(np.nansum(terms) - total) < 1e-4 * abs(total) and np.count_nonzero(terms) > 5)
