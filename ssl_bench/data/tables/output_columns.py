"""Recognize an output of `ssl-bench label`, so that its predictions are not read as labels."""

import re
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ssl_bench.data.tables.distinct_values import DistinctValues
from ssl_bench.data.tables.table import RawTable, format_as_text, match_pattern
from ssl_bench.preprocessing.text_parsing import (
    NULL_MARKERS,
    casefold_text,
    make_class_key,
    parse_decimal,
)
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.validation import InputError

OUTPUT_COLUMNS = ("filled", "confidence", "suspect", "guess", "ask", "ask_skipped")
_OUTPUT_NAME = re.compile(rf"({'|'.join(OUTPUT_COLUMNS)})(|_\d+)")
# As spreadsheets save booleans in several languages.
_TRUE = "true|wahr|vrai|verdadero|verdadeiro|vero|waar|prawda|sant|истина"
_FALSE = "false|falsch|faux|falso|onwaar|fałsz|falskt|ложь"
_BOOLEAN = rf"(?i)^\s*(?:{_TRUE}|{_FALSE})?\s*$"
_TRUE_FLAG = rf"(?i)^\s*(?:{_TRUE}|1|1\.0|yes|y)\s*$"
_FALSE_FLAG = rf"(?i)^\s*(?:{_FALSE}|0|0\.0|no|n|nan)?\s*$"
_MAX_UNLABELED_FRACTION = 0.2  # `label` fills every row, but a user can clear or append some.
_MIN_BULK_EDIT_ROWS = 5


@dataclass(frozen=True)
class EarlierOutput:
    """What the added columns say about each row. Every field has shape (n_rows,)."""

    labels: Array  # the class key in the target column, or "" if it is empty
    guesses: Array  # the same for `guess`; all "" if that column was deleted
    confidence: Array  # NaN if unknown
    is_filled: Array
    was_accepted: Array  # `suspect` is false, so `guess` was written equal to the label
    was_asked: Array
    was_skipped: Array

    @property
    def is_prediction(self) -> Array:
        """A mask of the filled rows whose label is not known to have been changed."""
        return np.asarray(self.is_filled & ((self.labels == self.guesses) | (self.guesses == "")))


def find_output_columns(table: RawTable, target: int | None = None) -> dict[str, int]:
    """Return the index of each column that `label` added, by its name without a suffix.

    If some were deleted, the ``target`` column tells whether `filled` is the user's own.
    """
    for columns in _group_named_columns(table):
        if columns.keys() >= set(OUTPUT_COLUMNS[:3]):
            return columns
        if "filled" in columns and table.extended_types and _is_fill_flag(table, columns, target):
            return columns
    return {}


def read_earlier_output(table: RawTable, target: int) -> EarlierOutput:
    """Read the added columns, if any. Raise if they no longer identify the predictions."""
    columns = find_output_columns(table, target)
    if not columns and table.extended_types:
        _reject_deleted_fill_flag(table, target)

    def read_column(name: str, pattern: str) -> Array:
        if name not in columns:
            return np.zeros(table.row_count, bool)
        return match_pattern(format_as_text(table.columns[columns[name]]), pattern)

    empty, confidence = np.full(table.row_count, "", object), np.full(table.row_count, np.nan)
    if "confidence" in columns:
        texts = format_as_text(table.columns[columns["confidence"]]).to_pandas()
        confidence = pd.to_numeric(texts.str.replace(",", "."), errors="coerce").to_numpy(float)
    output = EarlierOutput(
        _read_class_keys(table, target, target) if columns else empty,
        _read_class_keys(table, columns["guess"], target) if "guess" in columns else empty,
        confidence,
        is_filled=read_column("filled", _TRUE_FLAG),
        was_accepted=read_column("suspect", _FALSE_FLAG),
        was_asked=read_column("ask", r"^\s*[1-9]"),
        was_skipped=read_column("ask_skipped", _TRUE_FLAG),
    )
    if columns and table.extended_types:
        is_unknown = ~output.is_filled & ~read_column("filled", _FALSE_FLAG)
        if is_unknown.any() or not read_column("filled", r"\S").any():
            problem = "is neither true, for a prediction, nor false, for a given label. Restore it."
            raise table.make_cell_error(int(is_unknown.argmax()), columns["filled"], problem)
    return output


def reject_renamed_classes(
    table: RawTable, target: int, output: EarlierOutput, is_labeled: Array
) -> None:
    """Raise if one class replaced another throughout, which would look like many corrections."""
    is_changed = is_labeled & (output.guesses != "") & (output.labels != output.guesses)
    changes = pd.DataFrame({"guess": output.guesses, "label": output.labels})
    for (guess, label), rows in changes[is_changed & output.is_filled].groupby(["guess", "label"]):
        had_guess = output.guesses == guess
        given_labels = output.labels[had_guess & ~output.is_filled]
        is_given_renamed = len(given_labels) > 0 and (given_labels == label).mean() > 0.5
        is_bulk_edit = len(rows) > 0.5 * (had_guess & output.is_filled).sum() and is_given_renamed
        is_bulk_edit |= len(rows) >= max(
            _MIN_BULK_EDIT_ROWS, 0.9 * (had_guess & output.is_filled).sum()
        )
        if is_bulk_edit:
            columns = find_output_columns(table, target)
            guess_name, filled_name = (table.format_column(columns[n]) for n in ("guess", "filled"))
            raise table.make_cell_error(
                int(rows.index[0]),
                target,
                f"differs from {guess!r} in {guess_name} on {len(rows):,} filled row(s), as if a "
                "class was renamed, so those predictions would become given labels. Rename the "
                f"class in both columns, or set {filled_name} to false on the rows you checked.",
            )


def _group_named_columns(table: RawTable) -> list[dict[str, int]]:
    """Return the sets of columns that have the added names and one suffix, the latest first."""
    by_suffix: dict[str, dict[str, int]] = {}
    for j, name in enumerate(table.names):
        match = _OUTPUT_NAME.fullmatch(name.strip().lower())
        if match and table.declared_types.get(j, "ignore") == "ignore":
            by_suffix.setdefault(match[2], {})[match[1]] = j
    return [by_suffix[s] for s in sorted(by_suffix, key=lambda s: int(s[1:] or 1), reverse=True)]


def make_label_key(table: RawTable, target: int, text: str) -> str:
    """Return the key by which a label is compared with its guess, or "" if it is missing."""
    if casefold_text(text) in NULL_MARKERS:
        return ""
    is_case_sensitive = table.declared_types.get(target) == "categorical"
    return text if is_case_sensitive and parse_decimal(text) is None else make_class_key(text)


def _read_class_keys(table: RawTable, column: int, target: int) -> Array:
    values = DistinctValues(format_as_text(table.columns[column]))
    return values.map_rows(lambda text: make_label_key(table, target, text))


def _is_fill_flag(table: RawTable, columns: dict[str, int], target: int | None) -> bool:
    """Return whether `filled` is boolean, and the rows where it is false have labels."""
    flags = format_as_text(table.columns[columns["filled"]])
    if target in columns.values() or not (len(columns) > 1 or match_pattern(flags, _BOOLEAN).all()):
        return False
    is_filled, is_false = match_pattern(flags, _TRUE_FLAG), match_pattern(flags, _FALSE_FLAG)
    if target is None or not is_filled.any():
        return bool((is_filled | is_false).all() and (is_filled.any() or len(columns) > 1))
    is_given = is_false & match_pattern(flags, r"\S")
    is_unlabeled = _read_class_keys(table, target, target) == ""
    return bool((is_unlabeled & is_given).sum() <= _MAX_UNLABELED_FRACTION * is_given.sum())


def _reject_deleted_fill_flag(table: RawTable, target: int) -> None:
    for columns in _group_named_columns(table):
        if "filled" in columns or target in columns.values():
            continue
        labels = _read_class_keys(table, target, target)
        is_output = (
            "guess" in columns
            and (labels == _read_class_keys(table, columns["guess"], target)).mean() > 0.5
        )
        if columns.keys() >= {"confidence", "suspect"}:
            flags = format_as_text(table.columns[columns["suspect"]])
            is_output |= match_pattern(flags, _BOOLEAN).all()
        if is_output and (labels == "").mean() <= _MAX_UNLABELED_FRACTION:
            names = ", ".join(map(table.format_column, columns.values()))
            raise InputError(
                f"{table.path} has columns that `label` adds ({names}) but not 'filled', so its "
                "predictions cannot be told from given labels. Restore 'filled', or delete those "
                "columns to accept every label as given. If they are your own, give each a type "
                "with --column-type NAME=TYPE."
            )
