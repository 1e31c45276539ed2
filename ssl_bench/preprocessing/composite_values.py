"""Parse cells that hold several values: sets of options, URLs, coordinates and vectors."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np
import pandas as pd

from ssl_bench.preprocessing.text_parsing import MISSING_MARKERS, casefold_text
from ssl_bench.utils.arrays import Array

_OPTION_SEPARATORS = (";", "|", "\n", ",", " + ", "/")  # in order of precedence
_MAX_OPTION_WORDS = 6  # Longer options, on average, are clauses of free text.
_URL = re.compile(r"(?i)(?:[a-z][a-z\d+]*://|www\.|(?:[a-z\d-]+\.)+[a-z]{2,}/|/(?=\w))\S+")
_FLOAT = r"[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|nan"
_VECTOR = re.compile(
    rf"(?i)(?:point ?|array)?[(\[{{]*\s*((?>{_FLOAT})(?:(?:\s*[,;|/x×]\s*|\s+)(?>{_FLOAT}))++)"
    r"\s*[)\]}]*"
)
_ANGLE = re.compile(  # degrees, optional minutes and seconds, and a hemisphere
    r"""(\d+(?:\.\d+)?)\s*°?\s*(?:(\d+(?:\.\d+)?)['′]\s*(?:(\d+(?:\.\d+)?)["″])?)?\s*([NSEW])\b"""
)


def is_sequence(value: object) -> bool:
    return isinstance(value, list | tuple | set | frozenset | np.ndarray)


def join_sequences(column: pd.Series) -> pd.Series:
    """Replace each list in ``column`` with its items separated by semicolons."""
    if column.dtype != object:
        return column
    return column.map(lambda cell: ";".join(map(str, cell)) if is_sequence(cell) else cell)


def detect_option_separator(texts: Sequence[str]) -> str:
    """Return the first separator that occurs in a twentieth of the non-empty ``texts``, or ";"."""
    min_count = max(1, sum(map(bool, texts)) / 20)
    return next((s for s in _OPTION_SEPARATORS if sum(s in t for t in texts) >= min_count), ";")


def split_options(text: str, separator: str) -> set[str]:
    """Return the casefolded options of a cell such as ``Email; App`` or ``['Email', 'App']``."""
    if text.lower() in MISSING_MARKERS and text.lower() != "none":
        return set()
    # Semicolons and bars occur in no option, so they split a table that uses another separator too.
    options = [
        o.strip(" '\"") for o in re.split(f"[;|]|{re.escape(separator)}", text.strip("[]{}"))
    ]
    return {casefold_text(option) for option in options} - {""}


def has_option_sets(texts: Sequence[str]) -> bool:
    """Return whether the non-missing ``texts`` are combinations of a few short options."""
    separator = detect_option_separator(texts)
    option_sets = {frozenset(split_options(text, separator)) for text in set(texts)}
    counts = Counter(option for options in option_sets for option in options)
    if len(set(map(len, option_sets))) < 2 and len(option_sets) < 2 * len(counts):
        return False  # fixed fields, such as a city and its state
    if sum(len(option.split()) for option in counts) > _MAX_OPTION_WORDS * len(counts):
        return False
    shared_count = sum(count for count in counts.values() if count > 1)
    return len(counts) > 1 and shared_count >= 0.8 * counts.total()


def split_url(text: str) -> set[str]:
    """Return the host, path segments and query fields of a URL, and the words in each."""
    text = re.sub(r"^(?:\w+://)?(?:www\.)?", "", text.lower())
    return {*re.split(r"[/?&#]", text), *re.findall(r"[^\W\d_]{2,}", text)} - {""}


def has_urls(texts: Sequence[str]) -> bool:
    """Return whether ``texts`` are URLs, and some part of them neither is unique nor constant."""
    if sum(n for text, n in Counter(texts).items() if _URL.fullmatch(text)) < 0.9 * len(texts):
        return False
    counts = Counter(part for text in set(texts) for part in split_url(text))
    return any(1 < count < len(set(texts)) for count in counts.values())


def parse_vectors(column: pd.Series, width: int | None = None) -> Array:
    """Parse lists, or texts such as ``[0.1, 2]`` and ``40.7° N, 74.0° W``, into (n_rows, width).

    ``width`` defaults to the most frequent length. A cell of another length gives a row of NaN.
    """
    vectors = [_parse_vector(cell) for cell in column]
    if width is None:
        width = max(
            counts := Counter(filter(None, map(len, vectors))), key=counts.__getitem__, default=0
        )
    matrix = np.full((len(vectors), width), np.nan)
    for row, vector in zip(matrix, vectors, strict=True):
        if len(vector) == width:
            row[:] = vector
    return np.where(np.isinf(matrix), np.nan, matrix)


def has_vectors(cells: Sequence[object]) -> bool:
    """Return whether nearly all non-missing ``cells`` are numeric vectors of one length.

    Integers without brackets, slashes or x between them can be a phone number or option codes.
    """
    lengths = Counter(len(_parse_vector(cell)) for cell in cells)
    width, count = lengths.most_common(1)[0]
    is_marked = any(
        is_sequence(cell) or re.search(r"[\[.°/x×]|^\(.*\)$", str(cell)) for cell in cells
    )
    return width > 1 and count >= 0.9 * len(cells) and is_marked


def _parse_vector(cell: object) -> Array:
    """Return an empty array if ``cell`` is not a vector of numbers."""
    if isinstance(cell, str):
        text = _ANGLE.sub(_format_angle, cell) if cell.endswith(("N", "S", "E", "W")) else cell
        match = _VECTOR.fullmatch(text.replace("°", "").strip())
        return np.array(re.split(r"(?i)[,;|/x×\s]+", match[1]) if match else [], dtype=np.float64)
    if isinstance(cell, np.ndarray) and cell.dtype.kind in "fiu":
        return cell.ravel()
    if isinstance(cell, list | tuple) and all(isinstance(v, int | float | np.number) for v in cell):
        return np.array(cell, dtype=np.float64)
    return np.empty(0)


def _format_angle(match: re.Match[str]) -> str:
    degrees = sum(float(field or 0) / 60**i for i, field in enumerate(match.groups()[:3]))
    return f"{-degrees if match[4] in 'SW' else degrees} "
