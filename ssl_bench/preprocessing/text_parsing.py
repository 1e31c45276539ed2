"""Text normalization, missing-value markers, and parsing of single numbers and dates."""

import re
import unicodedata
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal

import pandas as pd

# Markers are in lowercase. NULL_MARKERS are missing in any column. MISSING_WORDS and DASHES can be
# categories (NA is also North America), so they are missing only among numbers or dates.
NULL_MARKERS = ("", "?", "nan", "#n/a", "<na>", "<null>", "\\n")
MISSING_WORDS = ("na", "n/a", "n.a.", "null")
DASHES = ("-", "--", "---", "–", "—", ".")
MISSING_MARKERS = (*NULL_MARKERS, *MISSING_WORDS, *DASHES, "none", "nat")

_TRUE_WORDS, _FALSE_WORDS = {"true", "yes", "1", "t", "y"}, {"false", "no", "0", "f", "n"}
_BOOLEAN_LETTER_SETS = ({"y", "n"}, {"t", "f"})
_TAG_SEPARATOR = re.compile(r"[;|,]")
_ZERO_WIDTH_CHARACTERS = dict.fromkeys(map(ord, "\0\u200b\ufeff"))
_DECIMAL = re.compile(r"[+-]?(?:\d+[.,]?\d*|\.\d+)(?:e[+-]?\d{1,2})?")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
_TIME_ZONE = r" ?(?:z|utc|gmt|[+-]\d\d(?::?\d\d)?)"
_TIME = r"\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?"
_YEAR = r"(?:\d\d|[12]\d{3})"
_DAY_OR_MONTH = r"(?:0?[1-9]|[12]\d|3[01])"
_DATE = (
    rf"[12]\d{{3}}[-/.]\d\d?[-/.]\d\d?|{_DAY_OR_MONTH}[-/]{_DAY_OR_MONTH}[-/]{_YEAR}"
    r"|\d\d?\.\d\d?\.[12]\d{3}|[0-3]\d\.[01]\d\.\d\d"  # excludes versions, such as 1.2.10
    rf"|\d\d?(?:st|nd|rd|th|\.)?[ -]{_MONTH},?[ -]{_YEAR}|{_MONTH} \d\d?(?:st|nd|rd|th)?,? \d{{4}}"
)
DATETIME_PATTERN = re.compile(
    rf"(?i)(?:{_WEEKDAY}(?:{_DATE})(?:(?:t|,? ){_TIME}(?:{_TIME_ZONE})?)?|{_TIME})"
)
_DAY_AND_MONTH = r"^(\d\d?)([-/.])(\d\d?)[-/.]"


def normalize_text(text: str) -> str:
    """Apply Unicode NFC, remove zero-width characters and collapse whitespace."""
    return " ".join(unicodedata.normalize("NFC", text.translate(_ZERO_WIDTH_CHARACTERS)).split())


def casefold_text(text: str) -> str:
    """Return ``text`` normalized with NFKC and casefolded, for case-insensitive comparison."""
    return normalize_text(unicodedata.normalize("NFKC", text)).casefold()


def make_word_key(text: str) -> str:
    """Return a comparison key that ignores case and a final period.

    Codes of one or two characters, such as the genotypes Aa and aa, stay case-sensitive.
    """
    key = casefold_text(text).removesuffix(".")
    return key if len(key) > 2 or key in ("no", "ok") else normalize_text(text)


def make_value_key(text: str) -> str:
    """Return a comparison key that also equates the spellings of an integer, such as 2 and 2.0.

    Other numbers can be codes, so 1.1 and 1.10 differ.
    """
    number = parse_decimal(text)
    if number is None:
        return make_word_key(text)
    return str(int(number)) if number == int(number) else normalize_text(text)


def make_class_key(text: str) -> str:
    """Return ``make_value_key``, but ignoring the order of tags: bug;ui equals ui;bug."""
    tags = split_tags(text)
    return ";".join(sorted(set(map(casefold_text, tags)))) if tags[1:] else make_value_key(text)


def split_tags(text: str) -> list[str]:
    """Split a label such as ``bug; ui``. One with a number between separators is not split."""
    tags = [tag.strip() for tag in _TAG_SEPARATOR.split(text) if tag.strip()]
    return [text] if "," in text and any(map(str.isdecimal, tags)) else tags


def parse_booleans(texts: Iterable[str]) -> dict[str, bool]:
    """Map the non-missing ``texts`` to booleans, or return {} unless all of them are booleans."""
    words = {}
    for text in texts:
        if (word := casefold_text(make_value_key(text))) in _TRUE_WORDS | _FALSE_WORDS:
            words[text] = word
        elif word not in MISSING_MARKERS:
            return {}
    letters = {word for word in words.values() if len(word) == 1 and word.isalpha()}
    if not any(letters <= letter_set for letter_set in _BOOLEAN_LETTER_SETS):
        return {}  # Letters such as f, n and y together are category codes.
    return {text: word in _TRUE_WORDS for text, word in words.items()}


def match_spellings(
    known: Sequence[str], texts: Sequence[str], key: Callable[[str], str] = make_value_key
) -> list[int]:
    """Return the index of the ``known`` value that each of another table's ``texts`` spells, or -1.

    Exact matches take precedence over equal keys, then equal booleans, then short codes in
    another case, which match only if that is unambiguous.
    """
    booleans, text_set = parse_booleans([*known, *texts]), set(texts)
    lookups: list[dict[object, int]] = [{}, {}, {}]
    by_casefold = defaultdict(list)
    for index, text in enumerate(known):
        for lookup, value in zip(lookups, (text, key(text), booleans.get(text, text)), strict=True):
            lookup.setdefault(value, index)
        by_casefold[casefold_text(text)].append(index)

    def find_index(text: str) -> int:
        for lookup, value in zip(lookups, (text, key(text), booleans.get(text, text)), strict=True):
            if value in lookup:
                return lookup[value]
        indices = by_casefold.get(casefold_text(text), [])
        return indices[0] if len(indices) == 1 and known[indices[0]] not in text_set else -1

    return [find_index(text) for text in texts]


def parse_decimal(text: str) -> Decimal | None:
    """Return the exact value of ``text``, or None if it is not a plain number."""
    text = casefold_text(text).replace("−", "-")
    return Decimal(text.replace(",", ".")) if _DECIMAL.fullmatch(text) else None


def to_strings(column: pd.Series) -> pd.Series:
    """Convert ``column`` to stripped strings, with "" for missing values."""
    return column.astype("string").fillna("").str.strip()


def infer_day_first(texts: pd.Series) -> bool | None:
    """Return whether 01/02/2024 is in February, or None if no date in ``texts`` decides it."""
    fields = texts.str.extract(_DAY_AND_MONTH).dropna()
    if fields.empty:
        return False
    day_first_count, month_first_count = ((fields[j].astype(int) > 12).sum() for j in (0, 2))
    if day_first_count == month_first_count:
        return True if (fields[1] == ".").any() else None
    return bool(day_first_count > month_first_count)


def parse_dates(column: pd.Series, default_day_first: bool | None = None) -> pd.Series:
    """Parse ``column`` as naive local datetimes, with NaT for invalid values.

    ``default_day_first`` applies if no date in the column decides the order of day and month.
    """
    if pd.api.types.is_datetime64_any_dtype(column):
        return column.dt.tz_localize(None).astype("datetime64[us]")
    codes, uniques = pd.factorize(to_strings(column))
    texts = pd.Series(uniques, dtype=object)
    texts = texts.where(texts.str.fullmatch(DATETIME_PATTERN), "")
    texts = texts.str.replace(rf"(?i)({_TIME}){_TIME_ZONE}$", r"\1", regex=True)
    texts = texts.str.replace(rf"(?i)^({_TIME})$", r"2000-01-01 \1", regex=True)
    day_first = infer_day_first(texts)
    if default_day_first if day_first is None else day_first:
        texts = texts.str.replace(_DAY_AND_MONTH, r"\3/\1/", regex=True)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)  # pandas warns if it infers no single format.
        dates = pd.to_datetime(texts, errors="coerce").astype("datetime64[us]")
        is_unparsed = dates.isna() & (texts != "")
        mixed_format_dates = pd.to_datetime(texts[is_unparsed], errors="coerce", format="mixed")
    dates[is_unparsed] = mixed_format_dates.astype("datetime64[us]")
    return pd.Series(dates.to_numpy()[codes], index=column.index, name=column.name)
