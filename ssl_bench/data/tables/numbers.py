"""Parse numeric columns with any decimal mark, thousands separator or currency symbol."""

import re
from collections import Counter
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ssl_bench.data.tables.table import RawTable, cast_to_text, is_text, match_pattern
from ssl_bench.preprocessing.text_parsing import MISSING_MARKERS
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.validation import InputError

MAX_MAGNITUDE = 1e100  # Sums of squares of much larger numbers overflow float64.


def _build_number_pattern(decimal_mark: str, thousands_separator: str) -> str:
    integer = rf"[0-9]+|[1-9][0-9]{{0,2}}(?:[{thousands_separator} '’][0-9]{{3}})+"
    if thousands_separator == ",":
        integer += r"|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}"  # Indian digit grouping
    mantissa = rf"(?:{integer})(?:[{decimal_mark}][0-9]*)?|[{decimal_mark}][0-9]+"
    return rf"^[+-]?(?:{mantissa})(?:[eE][+-]?[0-9]+)?%?$"


# These patterns are valid in both `re` and Arrow's RE2.
_NUMBER_BY_MARK = {".": _build_number_pattern(".", ","), ",": _build_number_pattern(",", ".")}
_ANY_NUMBER = re.compile("|".join(_NUMBER_BY_MARK.values()))
_SUBSTITUTIONS = (  # applied in order, to bring a number to the form of _NUMBER_BY_MARK
    (r"[−–]", "-"),
    (r"^([(+-]?)[$€£¥] ?", r"\1"),
    (r" ?[$€£¥](\)?)$", r"\1"),
    (r" %$", "%"),
    (r"^\(([0-9.].*)\)$", r"-\1"),
    (r"^([0-9].*)-$", r"-\1"),
)
_INFINITY = r"(?i)^[+-]?(?:inf|infinity|∞)$"
_AMBIGUOUS_NUMBER = r"^[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}%?$"  # thousands, or three decimals
_NUMBER_PREFIX = re.compile(r"\W*\d")
_MARK_NAMES = {".": "point", ",": "comma"}
_OTHER_MARK = {".": ",", ",": "."}
_SWAP_MARKS = bytes.maketrans(b",.", b".,")  # A cell that had a point then fails to parse.
_EMPTY = pa.array([""])
_COMMON_MISSING_MARKERS = pa.array(["", "?", "NA", "N/A", "NULL", "null", "None"])


@dataclass(frozen=True)
class _FormattedNumbers:
    """A column of numbers and nulls whose decimal mark is not yet known."""

    text: pa.Array
    is_valid: dict[str, Array]  # by decimal mark, a mask of the cells that parse with it

    def find_cells_requiring(self, mark: str) -> Array:
        return self.is_valid[mark] & ~self.is_valid[_OTHER_MARK[mark]]


def is_number(text: str) -> bool:
    if _ANY_NUMBER.match(text):
        return True
    for pattern, replacement in _SUBSTITUTIONS:
        text = re.sub(pattern, replacement, text)
    return bool(_ANY_NUMBER.match(text))


def parse_numeric_columns(
    table: RawTable, columns: list[int]
) -> tuple[dict[int, Array], dict[int, InputError], list[str]]:
    """Return the values of those ``columns`` that are numeric (NaN if missing), errors and notes.

    A column has an error if it is numeric except for a few cells. The columns are parsed together,
    since one can show the decimal mark of another.
    """
    values: dict[int, Array] = {}
    errors: dict[int, InputError] = {}
    marks: dict[int, str] = {}
    formatted: dict[int, _FormattedNumbers] = {}
    for j in columns:
        if (parsed := parse_plain_numbers(table.columns[j], _COMMON_MISSING_MARKERS)) is not None:
            values[j] = parsed
        elif not _is_numeric_candidate(table.columns[j]):
            continue
        elif (parsed := _parse_decimal_commas(table.columns[j])) is not None:
            values[j], marks[j] = parsed, ","
        elif isinstance(result := _match_formatted_numbers(table, j), InputError):
            errors[j] = result
        elif result:
            formatted[j] = result

    point_columns = [j for j in values if j not in marks and is_text(table.columns[j])]
    has_commas = marks or any(match_pattern(c.text, ",").any() for c in formatted.values())
    if table.delimiter == ";" or has_commas:  # Then 1.234 can be an integer.
        for j in point_columns:
            column = table.columns[j]
            if _has_decimal_mark(column, ".") or b"." not in column.buffers()[2].to_pybytes():
                continue
            is_ambiguous = match_pattern(column, _AMBIGUOUS_NUMBER).any()
            if is_ambiguous and isinstance(
                result := _match_formatted_numbers(table, j), _FormattedNumbers
            ):
                formatted[j] = result
    table_marks = set(marks.values())
    for numbers in formatted.values():
        table_marks |= {mark for mark in _MARK_NAMES if numbers.find_cells_requiring(mark).any()}
    if formatted and any((values[j] % 1 > 0).any() for j in point_columns if j not in formatted):
        table_marks.add(".")

    for j, numbers in formatted.items():
        marks[j] = _infer_decimal_mark(table, j, numbers, table_marks)
        values[j] = _parse_formatted_numbers(numbers.text, marks[j])
    for j, column_values in values.items():
        if (is_too_large := np.abs(column_values) > MAX_MAGNITUDE).any():
            problem = "is infinite or too large. Correct it, or leave the cell empty."
            raise table.make_cell_error(int(is_too_large.argmax()), j, problem)
    notes = ["Numbers have a decimal comma."] if "," in marks.values() else []
    return dict(sorted(values.items())), errors, notes


def parse_plain_numbers(column: pa.Array, missing_markers: pa.Array = _EMPTY) -> Array | None:
    """Return the values of a numeric column, or of text that Arrow casts to float; else None."""
    dtype = column.type
    if pa.types.is_duration(dtype):
        return np.asarray(column.to_numpy(zero_copy_only=False) / np.timedelta64(1, "s"))
    if pa.types.is_integer(dtype) or pa.types.is_floating(dtype) or pa.types.is_decimal(dtype):
        return _cast_to_float(column)
    if not is_text(column):
        return None
    if (values := _cast_to_float(column)) is not None:
        return values

    def cast_without_markers(text: pa.Array) -> Array | None:
        text = pc.ascii_trim_whitespace(text)
        return _cast_to_float(pc.if_else(pc.is_in(text, missing_markers), None, text))

    return None if cast_without_markers(column[:10]) is None else cast_without_markers(column)


def _cast_to_float(column: pa.Array) -> Array | None:
    try:
        for size in (10, 300) if len(column) > 1000 else ():  # Each failing cell is slow.
            column[:size].cast(pa.float64(), safe=False)
        return np.asarray(column.cast(pa.float64(), safe=False).to_numpy(zero_copy_only=False))
    except pa.ArrowInvalid:
        return None


def _is_numeric_candidate(column: pa.Array) -> bool:
    """Reject most text columns from a sample of cells, before the costly pattern matching."""
    if not is_text(column):
        return False
    sample = column.take(np.arange(0, len(column), len(column) // 200 + 1)).drop_null()
    counts = Counter(sample.to_pylist())
    counts = Counter({t: n for t, n in counts.items() if t.strip().lower() not in MISSING_MARKERS})
    numeric_count = sum(n for text, n in counts.items() if _NUMBER_PREFIX.match(text))
    return counts.total() < 20 or 4 * numeric_count > counts.total()


def _has_decimal_mark(column: pa.Array, mark: str) -> bool:
    """Return whether one of the first cells has ``mark`` where it cannot separate thousands."""
    pattern = rf"^ *-?(?:0[{mark}][0-9]+|[0-9]+[{mark}](?:[0-9]{{1,2}}|[0-9]{{4,}})) *$"
    return bool(match_pattern(column[:100], pattern).any())


def _parse_decimal_commas(column: pa.Array) -> Array | None:
    if not _has_decimal_mark(column, ","):
        return None
    validity, offsets, data = column.buffers()
    buffers = [validity, offsets, pa.py_buffer(data.to_pybytes().translate(_SWAP_MARKS))]
    swapped = pa.Array.from_buffers(column.type, len(column), buffers, offset=column.offset)
    return parse_plain_numbers(swapped, _COMMON_MISSING_MARKERS)


def _match_formatted_numbers(table: RawTable, j: int) -> _FormattedNumbers | InputError | None:
    """Return None if column ``j`` is not numeric, and an error if it is except for a few cells."""
    if (text := cast_to_text(table.columns[j])) is None:
        return None
    if not pc.all(pc.string_is_ascii(text)).as_py():
        text = pc.utf8_normalize(text, "NFKC")
    text = pc.utf8_trim_whitespace(text)
    is_missing = pc.is_in(pc.utf8_lower(text), pa.array(MISSING_MARKERS, text.type))
    text = pc.if_else(is_missing, None, text)
    is_present = text.is_valid().to_numpy(zero_copy_only=False)
    present_count = int(is_present.sum())
    if 2 * match_pattern(text, "[0-9]").sum() < present_count:
        return None
    is_valid = {mark: match_pattern(text, pattern) for mark, pattern in _NUMBER_BY_MARK.items()}
    if (is_present & ~is_valid["."] & ~is_valid[","]).any():
        for pattern, replacement in _SUBSTITUTIONS:
            text = pc.replace_substring_regex(text, pattern, replacement)
        is_valid = {mark: match_pattern(text, pattern) for mark, pattern in _NUMBER_BY_MARK.items()}
    is_invalid = is_present & ~is_valid["."] & ~is_valid[","]
    if not is_invalid.any():
        return _FormattedNumbers(text, is_valid)
    if 2 * is_invalid.sum() > present_count or _has_category_codes(text, is_invalid, present_count):
        return None
    row = int(is_invalid.argmax())
    problem = "is infinite" if match_pattern(text, _INFINITY)[row] else "is text among numbers"
    remedy = "Correct it, leave the cell empty, or set the column's type with --column-type."
    if row in (0, len(text) - 1):
        remedy += " If the row holds units, totals or a note, delete it."
    return table.make_cell_error(row, j, f"{problem}. {remedy}")


def _has_category_codes(text: pa.Array, is_invalid: Array, present_count: int) -> bool:
    """Return whether non-numeric cells are too frequent for typos: 2, 3, 4, 5+, or A17, 203."""
    if is_invalid.sum() < max(5, 0.1 * present_count):
        return False
    if match_pattern(text.filter(~is_invalid), "[.,]").any():
        return False
    distinct_invalid_count = pc.count_distinct(text.filter(is_invalid)).as_py()
    return bool(pc.count_distinct(text).as_py() <= 12 or distinct_invalid_count > 20)


def _infer_decimal_mark(
    table: RawTable, j: int, numbers: _FormattedNumbers, table_marks: set[str]
) -> str:
    """Return the mark that column ``j`` requires, or else the one that other columns require."""
    minority, majority = sorted(_MARK_NAMES, key=lambda m: numbers.find_cells_requiring(m).sum())
    if (is_inconsistent := numbers.find_cells_requiring(minority)).any():
        problem = (
            f"does not fit the column's decimal {_MARK_NAMES[majority]}. Use one decimal mark."
        )
        raise table.make_cell_error(int(is_inconsistent.argmax()), j, problem)
    if numbers.find_cells_requiring(majority).any():
        return majority
    is_ambiguous = match_pattern(numbers.text, _AMBIGUOUS_NUMBER)
    has_comma = is_ambiguous & match_pattern(numbers.text, ",")
    if not is_ambiguous.any():
        return "."
    if len(table_marks) == 1:
        return next(iter(table_marks))
    if not has_comma.any() and not table_marks and table.delimiter != ";":
        return "."
    # Amounts of money seldom have three decimals, so $105,558 has a thousands separator.
    if match_pattern(table.columns[j].filter(is_ambiguous), "[$€£¥]").all():
        return "." if has_comma.any() else ","
    raise table.make_cell_error(
        int((has_comma if has_comma.any() else is_ambiguous).argmax()),
        j,
        "may have three decimals or a thousands separator. Save the column without thousands "
        "separators, or with four decimals.",
    )


def _parse_formatted_numbers(text: pa.Array, mark: str) -> Array:
    is_percentage = match_pattern(text, "%")
    text = pc.replace_substring_regex(text, f"[{_OTHER_MARK[mark]} '’%]", "")
    values = pc.replace_substring(text, mark, ".").cast(pa.float64()).to_numpy(zero_copy_only=False)
    return np.where(is_percentage, values / 100, values)
