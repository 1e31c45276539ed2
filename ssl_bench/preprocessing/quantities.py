"""Parse numbers with units, such as 12.5 kg, 2h 50m, 5'11" or USD 1,200, into base units."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from ssl_bench.preprocessing.text_parsing import parse_booleans
from ssl_bench.utils.arrays import Array

type _Terms = list[tuple[str, str]]  # the number and the unit of each summand
type _Conversion = tuple[float, float]  # the factor and the offset to the base unit

_UNIT = r"(?:°\s?|/)?[^\W\d_]+(?:[/·][^\W\d_]+)?(?:\^?[23](?![\d.,]|\s*[^\W\d_]))?\.?|''|['\"′″°%]"
_NUMBER = r"\d{1,3}(?:[ '’]\d{3})+(?:[.,]\d+)?|[.,]?\d+(?:[.,]\d+)*"
_TERM = re.compile(rf"((?>{_NUMBER}))\s*((?>{_UNIT})?)(?:,?\s*and\s+|,?\s*)")
_CURRENCY = re.compile(
    r"[A-Z]{0,2}[$¢-¥\u20a0-\u20c0]|(?<![A-Za-z])(?:AUD|BRL|CAD|CHF|CNY|CZK|DKK|EUR|GBP|HKD|INR|JPY"
    r"|KRW|MXN|NOK|NZD|PLN|SEK|SGD|USD|ZAR|Rs\.?|kr\.?)(?![A-Za-z])"
)
_CLOCK = re.compile(r"(\d+):([0-5]?\d)(?::([0-5]\d(?:\.\d+)?))?$")
_CLOCK_WITH_TWO_FIELDS = re.compile(r"[0-5]?\d:[\d.]+")
_SQUARE_UNIT = re.compile(r"(?i)(?<![a-z])(?:sq\.?|square) ?([a-z]+)\.?$")
_TIME_OR_ORDINAL = re.compile(r"(?i)\d ?(?:[ap]m|nd|rd|th)$")  # pint reads 4am as attometers.
_ISO_DURATION = re.compile(r"P(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?)?")
_MAGNITUDES = {"k": 1e3, "m": 1e6, "mn": 1e6, "million": 1e6, "b": 1e9, "bn": 1e9, "billion": 1e9}
# Everyday readings of abbreviations. They take precedence over pint's, where C is the coulomb.
_UNIT_ALIASES = {
    "'": ("foot",),
    "′": ("foot",),
    '"': ("inch",),
    "″": ("inch",),
    "''": ("inch",),
    "c": ("degC",),
    "f": ("degF",),
    "m": ("meter", "minute", "month"),
    "mo": ("month",),
    "w": ("watt", "week"),
    "wk": ("week",),
    "y": ("year",),
    "kb": ("kilobyte",),
    "mb": ("megabyte",),
    "gb": ("gigabyte",),
    "tb": ("terabyte",),
    "st": ("stone",),
}
_MAX_UNIT_SPELLINGS = 20  # A column with more holds codes or text.
_MAX_CELL_LENGTH = 60


def parse_quantities(texts: Sequence[str]) -> Array:
    """Return the value of each text in the base unit of the most frequent dimension.

    A text of another dimension, or that is no quantity, is NaN. Plain numbers have the column's
    unit if there is only one. A column of booleans is parsed as 0 and 1.
    """
    if booleans := parse_booleans(texts):
        return np.array([booleans.get(text, np.nan) for text in texts], dtype=np.float64)
    has_hours = any(text.count(":") == 2 for text in texts)  # Beside 1:02:03, 45:30 has no hours.
    cells = [
        _split_terms(f"0:{t}" if has_hours and _CLOCK_WITH_TWO_FIELDS.fullmatch(t) else t)
        for t in texts
    ]
    terms = [term for _, cell_terms in cells for term in cell_terms]
    conversions = _resolve_units(Counter(unit for _, unit in terms))
    # A comma before exactly three digits separates thousands, unless another cell shows otherwise.
    has_decimal_comma = any(re.search(r"^0?,|,(?:\d\d?|\d{4,})$|\..*[.,]", n) for n, _ in terms)
    marks = str.maketrans(",", ".", ". '’") if has_decimal_comma else str.maketrans("", "", ", '’")
    values = np.full(len(texts), np.nan)
    for i, (sign, cell_terms) in enumerate(cells):
        if cell_terms and all(unit in conversions for _, unit in cell_terms):
            numbers = [number.translate(marks) for number, _ in cell_terms]
            if all(number.count(".") < 2 for number in numbers):
                factors, offsets = zip(*(conversions[unit] for _, unit in cell_terms), strict=True)
                values[i] = sign * sum(float(n) * f for n, f in zip(numbers, factors, strict=True))
                values[i] += offsets[0]
    return values


def has_quantities(texts: Sequence[str]) -> bool:
    """Return whether nearly all of the non-missing ``texts`` are quantities of one dimension."""
    cells = [_split_terms(text)[1] for text in texts]
    if sum(map(bool, cells)) < 0.9 * len(texts):
        return False
    # A unit on a few cells only is more likely a typo, except for magnitudes, as in 950 and 1.2k.
    units = [cell[0][1] for cell in cells if cell]
    has_magnitudes = any(units) and all(unit.lower() in ("", *_MAGNITUDES) for unit in units)
    marked_count = sum(map(bool, units)) + sum(bool(_CURRENCY.search(text)) for text in texts)
    if 2 * marked_count < len(texts) and not has_magnitudes:
        return False
    return bool(np.isfinite(parse_quantities(texts)).mean() >= 0.9)


def _split_terms(text: str) -> tuple[int, _Terms]:
    """Return the sign and the terms of ``text``, which has no terms if it is not a quantity."""
    if len(text) > _MAX_CELL_LENGTH or _TIME_OR_ORDINAL.search(text):
        return 1, []
    text = _SQUARE_UNIT.sub(r"\1^2", " ".join(_CURRENCY.sub("", text).split()).removesuffix(" old"))
    sign, text = -1 if text.startswith(("-", "−")) else 1, text.lstrip("+-−~≈ ")
    if match := _ISO_DURATION.fullmatch(text):
        return sign, _name_fields(match, ("day", "hour", "minute", "second"))
    terms, clock_terms, position = [], [], 0
    if match := _CLOCK.search(text):
        text, clock_terms = text[: match.start()], _name_fields(match, ("hour", "minute", "second"))
    while position < len(text):
        if not (match := _TERM.match(text, position)):
            return 1, []
        terms.append((match[1], match[2].removesuffix(".").replace(" ", "")))
        position = match.end()
    terms += clock_terms
    return sign, terms if len(terms) < 2 or all(unit for _, unit in terms) else []


def _name_fields(match: re.Match[str], units: tuple[str, ...]) -> _Terms:
    return [(number, unit) for number, unit in zip(match.groups(), units, strict=True) if number]


def _resolve_units(counts: Counter[str]) -> dict[str, _Conversion]:
    """Return the conversion of each unit that has a reading in the most frequent dimension."""
    units = [unit for unit in counts if unit]
    if len(units) > _MAX_UNIT_SPELLINGS:
        return {}
    if all(unit.lower() in _MAGNITUDES for unit in units) and units != ["m"]:
        return {"": (1, 0)} | {unit: (_MAGNITUDES[unit.lower()], 0) for unit in units}
    readings = {unit: _list_readings(unit) for unit in units}
    votes: Counter[str] = Counter()
    for unit in units:
        votes.update(dict.fromkeys(readings[unit], counts[unit]))
    dimension = max(votes, key=votes.__getitem__)
    conversions = {unit: readings[unit][dimension] for unit in units if dimension in readings[unit]}
    if len(distinct_conversions := set(conversions.values())) == 1:
        conversions[""] = distinct_conversions.pop()
    return conversions


@cache
def _list_readings(unit: str) -> dict[str, _Conversion]:
    """Return the conversions of ``unit`` by dimension. An unknown unit is its own dimension."""
    registry = _load_registry()
    readings: dict[str, _Conversion] = {}
    spelling = re.sub(r"(?<=[^\W\d])([23])$", r"^\1", unit)
    lowercase = spelling.lower()
    aliases = _UNIT_ALIASES.get(lowercase, ()) or _UNIT_ALIASES.get(lowercase.removesuffix("s"), ())
    # KG is more likely a kilogram than a kilogauss, and ms is a millisecond, not meters.
    names = [lowercase, spelling] if spelling.isupper() else [spelling, lowercase]
    for name in [*aliases, *names] if lowercase in _UNIT_ALIASES else [*names, *aliases]:
        try:
            zero, one = (registry.Quantity(value, name).to_base_units() for value in (0.0, 1.0))
        except Exception:  # pint's parser raises errors of many types.
            continue
        readings.setdefault(str(one.units), (one.magnitude - zero.magnitude, zero.magnitude))
    return readings or {lowercase.removesuffix("s"): (1, 0)}


@cache
def _load_registry() -> Any:
    import pint

    return pint.UnitRegistry()
