"""Infer a column's type from its name and values, for files and DataFrames alike."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
import pandas as pd
from pandas.api import types

from ssl_bench.preprocessing import composite_values
from ssl_bench.preprocessing.quantities import has_quantities, parse_quantities
from ssl_bench.preprocessing.text_parsing import (
    DATETIME_PATTERN,
    MISSING_MARKERS,
    casefold_text,
)
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.validation import Options

type ColumnType = Literal[
    "numeric", "categorical", "multi_select", "text", "datetime", "url", "vector"
]
type DeclaredType = ColumnType | Literal["ignore"]
DECLARABLE_TYPES = Options(*get_args(ColumnType.__value__), "ignore")

_ENTITY = r"(?:case|client|customer|patient|record|sample|serial|student|subject|user)"
_DOCUMENT = r"(?:account|doc|image|invoice|item|order|phone|product|row|ticket)"
_IDENTIFIER_NAME = re.compile(
    r"(?i:(?:^|[\W_])(?:id|uuid|guid)$|^id[\W_])|[a-z]I[dD]$"
    rf"|(?i:^(?:{_ENTITY}|{_DOCUMENT})[ _.]?(?:id|number|num|no\.?|nr|#)$)"
)
_ENTITY_NAME = re.compile(
    r"(?:animal|case|client|customer|donor|employee|household|individual|member|mouse|participant"
    r"|patient|person|session|speaker|student|subject|user|visitor|volunteer)"
    r"[ _.-]?(?:id|code|key|name|number|num|no\.?|nr|#)?"
)
_ROW_NUMBER_NAME = re.compile(rf"#|index|idx|key|row|nr|(?:s[rl]?[. ]*)?no\.?|obs|{_ENTITY}")
_EXPORTED_INDEX_NAME = re.compile(
    r"Unnamed: 0(?:\.\d+)?|__index_level_\d+__|level_0|\.\.\.1|rownames"
)
_PERSON_NAME = re.compile(
    rf"(?:(?:full|contact|employee|passenger|person|{_ENTITY})[ _]?)?name|{_ENTITY}"
)
_POSTCODE_NAME = re.compile(
    r"(?i)(?:^|[\W_])(?:zip5?|plz|postal)$|(?:zip|post|postal|pin)[ _.-]?code|postleitzahl"
)
# A word outside an address or a path, or two characters of a script that is written without spaces.
_WORD = re.compile(r"(?<![\w@./\\-])[^\W\d_]{2,}(?![\w@/\\])|[\u0e00-\u0e7f\u3040-\u9fff]{2}")
SAMPLE_SIZE = 300  # cells matched against patterns; bounds the cost on long columns
# With at most this many distinct values, one-hot encoding loses little, and a column named like
# status_id holds categories.
_MAX_PLAIN_CATEGORIES = 9


@dataclass(frozen=True)
class DroppedColumn:
    """The decision that a column is not a feature."""

    reason: str
    is_inferred: bool = False  # whether it is a guess that a declared type could correct


IDENTIFIER = DroppedColumn("identifier", is_inferred=True)
REPEATING_IDENTIFIER = DroppedColumn("repeating identifier", is_inferred=True)
_NON_SCALAR = DroppedColumn("lists or raw bytes", is_inferred=True)
_EMPTY = DroppedColumn("empty")


def infer_column_type(
    column: pd.Series,
    name: str,
    is_first: bool,
    is_selected: bool = False,
    extended_types: bool = True,
) -> ColumnType | DroppedColumn:
    """Return the type of ``column``, which can have any dtype, or the reason to drop it.

    Increasing integers are row numbers if the column ``is_first`` in its table. A column that
    ``is_selected`` by the user is never dropped as an identifier. A categorical dtype is never
    parsed as plain numbers. ``extended_types=False`` turns off the detection of repeating
    identifiers, units, multi-select answers, URLs and vectors.
    """
    if types.is_datetime64_any_dtype(column):
        return "datetime" if column.notna().any() else _EMPTY
    if types.is_bool_dtype(column):
        return "categorical"
    if column.dtype == object and not column.map(_is_scalar).all():
        return _infer_from_lists(column) if extended_types else _NON_SCALAR
    if not (types.is_numeric_dtype(column) or column.dtype.kind == "m"):
        codes, texts = factorize_strings(column)
        sample = _sample_texts(codes, texts)
        if isinstance(column.dtype, pd.CategoricalDtype) or not _is_numeric_sample(sample):
            basic_type = _infer_from_strings(codes, texts, sample, name, is_selected)
            if not extended_types:
                return basic_type
            can_be_identifier = basic_type == "categorical" and not is_selected
            if can_be_identifier and _is_repeating_identifier(name, set(texts) - {""}):
                return REPEATING_IDENTIFIER
            return _refine_string_type(basic_type, sample, name)
    return infer_numeric_type(to_numbers(column), name, is_first, is_selected, extended_types)


def infer_numeric_type(
    values: Array, name: str, is_first: bool, is_selected: bool, extended_types: bool
) -> ColumnType | DroppedColumn:
    """Apply ``infer_column_type`` to a column that is already parsed as float ``values``."""
    row_count, values = len(values), values[np.isfinite(values)]
    if not len(values):
        return _EMPTY
    if has_postcode_name(name) and not (values % 1).any():
        return "categorical"
    if is_selected:
        return "numeric"
    is_named_id = has_identifier_name(name)
    if not is_named_id and _is_row_number(values, name, is_first):
        return IDENTIFIER
    if is_named_id or has_entity_name(name):
        uniques = pd.unique(values)
        if is_identifier(name, len(uniques), row_count):
            return IDENTIFIER
        is_code = extended_types and not (uniques % 1).any()
        if is_code and _is_repeating_identifier(name, set(map(str, uniques))):
            return REPEATING_IDENTIFIER
    return "categorical" if is_named_id else "numeric"


def refine_numeric_type(column: pd.Series) -> ColumnType:
    """Return "vector" if a column that is declared numeric holds vectors, or else "numeric"."""
    if types.is_numeric_dtype(column):
        return "numeric"
    cells = [cell for cell in column.dropna()[:SAMPLE_SIZE] if not isinstance(cell, str) or cell]
    return "vector" if cells and composite_values.has_vectors(cells) else "numeric"


def factorize_strings(column: pd.Series) -> tuple[Array, list[str]]:
    """Return ``codes`` and ``texts``: row ``i`` holds ``texts[codes[i]]``, or "" if missing."""
    codes, uniques = pd.factorize(composite_values.join_sequences(column), use_na_sentinel=False)
    return codes, ["" if pd.isna(value) else str(value).strip() for value in uniques.tolist()]


def has_postcode_name(name: str) -> bool:
    return bool(_POSTCODE_NAME.search(name.strip()))


def has_postcode_values(texts: list[str]) -> bool:
    """Return whether all ``texts`` have five digits, and some have exactly one leading zero.

    Two leading zeros indicate a zero-padded quantity.
    """
    if not all(len(text) == 5 and text.isdecimal() for text in texts):
        return False
    return any(text[0] == "0" for text in texts) and not any(text[:2] == "00" for text in texts)


def has_identifier_name(name: str) -> bool:
    return bool(_IDENTIFIER_NAME.search(name.strip()))


def has_entity_name(name: str) -> bool:
    """Return whether ``name`` is that of something that has several rows, such as a patient."""
    return bool(_ENTITY_NAME.fullmatch(name.strip().lower()))


def is_identifier(name: str, distinct_count: int, row_count: int) -> bool:
    """Return whether a column has an identifier's name and mostly distinct values."""
    return 2 * distinct_count > row_count and has_identifier_name(name)


def to_numbers(column: pd.Series) -> Array:
    """Convert ``column`` to float64, with NaN for invalid values and quantities in base units."""
    if column.dtype.kind == "m":
        column = column.dt.total_seconds()
    if types.is_numeric_dtype(column):
        return np.asarray(column.to_numpy(np.float64, na_value=np.nan))
    codes, texts = factorize_strings(column)
    values = _parse_plain_numbers(texts)
    is_missing = np.array([text.lower() in MISSING_MARKERS for text in texts], dtype=bool)
    if (np.isnan(values) & ~is_missing).any():
        quantities = parse_quantities(texts)
        # Units on a few cells only are typos, and must not change the unit of the other cells.
        is_mostly_plain = np.isfinite(values)[codes].sum() > 0.95 * (~is_missing)[codes].sum()
        values = values if is_mostly_plain else quantities
    return np.asarray(values[codes])


def _parse_plain_numbers(texts: list[str]) -> Array:
    numbers = pd.to_numeric(pd.Series(texts, dtype=object), errors="coerce")
    return np.asarray(numbers.to_numpy(np.float64, na_value=np.nan))


def _is_scalar(value: object) -> bool:
    return types.is_scalar(value) and not isinstance(value, bytes)


def _sample_texts(codes: Array, texts: list[str]) -> Counter[str]:
    """Count the non-missing texts of evenly spaced rows. Row ``i`` holds ``texts[codes[i]]``."""
    codes = codes[np.array([text.lower() not in MISSING_MARKERS for text in texts])[codes]]
    return Counter(texts[code] for code in codes[:: len(codes) // SAMPLE_SIZE + 1].tolist())


def _is_numeric_sample(sample: Counter[str]) -> bool:
    texts = list(sample.elements())
    if not texts or has_postcode_values(texts):
        return False
    return bool(np.isfinite(_parse_plain_numbers(texts)).mean() > 0.95)


def _is_row_number(values: Array, name: str, is_first: bool) -> bool:
    """Row numbers are distinct integers that have such a name, are consecutive, or come first."""
    if (values[:100] % 1).any() or (values % 1).any():  # The prefix rejects most columns cheaply.
        return False
    if _EXPORTED_INDEX_NAME.fullmatch(name):
        return True
    name = casefold_text(name)
    if _ROW_NUMBER_NAME.fullmatch(name) or name.startswith("unnamed: "):
        return len(pd.unique(values)) > 0.9 * len(values)
    if len(values) < 10 or len(set(values[:100])) < len(values[:100]):
        return False
    if is_first and (np.diff(values) > 0).all():
        return True
    return bool(np.ptp(values) + 1 == len(values) == len(pd.unique(values)))


def _infer_from_strings(
    codes: Array, texts: list[str], sample: Counter[str], name: str, is_selected: bool
) -> ColumnType | DroppedColumn:
    row_count, distinct_count = len(codes), len(set(texts) - {""})
    non_empty_count = np.array([bool(text) for text in texts])[codes].sum()
    if distinct_count == 0:
        return _EMPTY
    if distinct_count == 1 and non_empty_count == row_count:
        return DroppedColumn("constant")
    if has_postcode_name(name) or not sample:
        return "categorical"
    if not is_selected and is_identifier(name, distinct_count, row_count):
        return IDENTIFIER
    cells = list(sample.elements())
    if 2 * sum(n for text, n in sample.items() if DATETIME_PATTERN.fullmatch(text)) > len(cells):
        return "datetime"
    is_mostly_distinct = distinct_count == row_count or distinct_count > max(
        20, non_empty_count / 2
    )
    can_be_identifier = is_mostly_distinct and not is_selected
    mean_word_count = sum(n * len(_WORD.findall(text[:200])) for text, n in sample.items()) / len(
        cells
    )
    if can_be_identifier and mean_word_count < 4.5 and _PERSON_NAME.fullmatch(casefold_text(name)):
        is_title_case = sum(map(str.istitle, cells)) > 0.8 * len(cells)
        return IDENTIFIER if mean_word_count < 1.5 or is_title_case else "text"
    if mean_word_count >= 1.5 and (is_mostly_distinct or distinct_count > 1000):
        return "text"
    if mean_word_count >= 4 and distinct_count > 20:
        return "text"
    if can_be_identifier:
        return IDENTIFIER
    return "text" if distinct_count > max(20, 0.9 * non_empty_count) else "categorical"


def _refine_string_type(
    basic_type: ColumnType | DroppedColumn, sample: Counter[str], name: str
) -> ColumnType | DroppedColumn:
    """Return the type of a column whose strings have a structure, or else ``basic_type``."""
    cells = list(sample.elements())
    if basic_type == "datetime":
        # A clock shows no hour above 23, so 45:30 is a duration.
        has_duration = any(re.fullmatch(r"(?:2[5-9]|[3-9]\d|\d{3,})(?::[\d.]+)+", c) for c in cells)
        return "numeric" if has_duration and has_quantities(cells) else basic_type
    is_named = has_identifier_name(name) or has_entity_name(name) or has_postcode_name(name)
    if len(sample) < 2 or is_named or _PERSON_NAME.fullmatch(casefold_text(name)):
        return basic_type
    if basic_type != "categorical" or len(sample) > _MAX_PLAIN_CATEGORIES:
        has_digits = 2 * sum(n for text, n in sample.items() if re.search(r"\d", text)) > len(cells)
        if has_digits and composite_values.has_vectors(cells):
            return "vector"
        if has_digits and has_quantities(cells):
            return "numeric"
        if composite_values.has_urls(cells):
            return "url"
    return "multi_select" if composite_values.has_option_sets(cells) else basic_type


def _infer_from_lists(column: pd.Series) -> ColumnType | DroppedColumn:
    cells = column.dropna()
    cells = cells.iloc[:: len(cells) // SAMPLE_SIZE + 1]
    if not all(map(composite_values.is_sequence, cells)):
        return _NON_SCALAR
    if composite_values.has_vectors(cells.tolist()):
        return "vector"
    is_flat = all(_is_scalar(item) for cell in cells for item in cell)
    if is_flat and composite_values.has_option_sets(
        composite_values.join_sequences(cells).tolist()
    ):
        return "multi_select"
    return _NON_SCALAR


def _is_repeating_identifier(name: str, distinct_texts: set[str]) -> bool:
    """A column named like patient_id always is; one named like store_id or patient if it has many
    values, which in the second case must be codes, since a subject can also be a topic."""
    if has_identifier_name(name):
        return has_entity_name(name) or len(distinct_texts) > _MAX_PLAIN_CATEGORIES
    if not has_entity_name(name) or len(distinct_texts) <= _MAX_PLAIN_CATEGORIES:
        return False
    return all(re.search(r"\d", text) for text in distinct_texts)
