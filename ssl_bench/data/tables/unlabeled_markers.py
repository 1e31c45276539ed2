"""Decide which values of a target column mark unlabeled rows."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from ssl_bench.data.tables.distinct_values import DistinctValues
from ssl_bench.preprocessing.text_parsing import (
    DASHES,
    MISSING_WORDS,
    NULL_MARKERS,
    casefold_text,
    make_value_key,
    parse_decimal,
)
from ssl_bench.utils.validation import InputError

type CellErrorFactory = Callable[[int, str], InputError]  # takes a row index and the problem

_UNLABELED_MARKER = re.compile(
    r"\W*(?:(?:un|not[ _-]?)labell?ed|no[ _-]?label|tb[dac]|to[ _-]?(?:do|label|be [a-z]+ed)"
    r"|(?:blank|empty)(?=\W))\W*|\?+|_+|…|\.{2,}"
)
_AMBIGUOUS_MARKER = re.compile(
    r"\W*(?:unk|unkn?own|not known|missing|unsure|not sure|undefined|unassigned|unclassified"
    r"|uncategori[sz]ed|undecided|not set|not available|n/?k|nil|blank|-99+|9999?)\W*"
)


def find_unlabeled_markers(
    values: DistinctValues, blank: Sequence[str], is_declared: bool, make_error: CellErrorFactory
) -> tuple[set[str], list[str]]:
    """Return the texts that mark unlabeled rows, and notes on ambiguous texts kept as classes.

    A text that remains ambiguous is an error, unless the user has listed the markers in ``blank``
    or the set of classes ``is_declared`` in the file.
    """
    blank_keys = {make_value_key(text) for text in blank}
    markers = {
        text
        for text in values.counts
        if casefold_text(text) in (NULL_MARKERS[:1] if is_declared else NULL_MARKERS)
        or make_value_key(text) in blank_keys
        or (_UNLABELED_MARKER.fullmatch(casefold_text(text)) and not (is_declared and text == "?"))
    }
    candidates = [text for text in values.counts if text not in markers]
    ambiguous = [text for text in candidates if _is_ambiguous(text, candidates)]
    class_counts = Counter({t: values.counts[t] for t in candidates if t not in ambiguous})
    has_other_marker, notes = bool(markers), []
    for text in ambiguous:
        is_marker: bool | None = False
        if not blank and not is_declared:
            is_marker = _is_marker(text, values.counts[text], class_counts, has_other_marker)
        if is_marker is None:
            options = [text, "0"] if parse_decimal(text) == -1 and "0" in class_counts else [text]
            example = " or ".join(f"--blank={option!r}" for option in options)
            raise make_error(
                values.find_first_row(text),
                f"may be a class or a marker of unlabeled rows. Name the marker, as in {example}, "
                "or give --blank '' if every value is a class.",
            )
        if is_marker:
            markers.add(text)
        elif not is_declared and (len(class_counts) > 1 or parse_decimal(text) is None):
            notes.append(f"{text!r} is a class. If it means no label, give --blank={text!r}.")
    return markers, notes


def _is_ambiguous(text: str, texts: list[str]) -> bool:
    word, number = casefold_text(text), parse_decimal(text)
    if number == -1:  # scikit-learn's marker, unless there are other negative classes
        return not any((parse_decimal(other) or 0) < -1 for other in texts)
    if number is not None:  # 99 and 999 are sentinels only among smaller numbers.
        return bool(_AMBIGUOUS_MARKER.fullmatch(word)) and len(texts) < 90
    if word in DASHES:
        return "+" not in texts
    return word in (*MISSING_WORDS, "none") or bool(_AMBIGUOUS_MARKER.fullmatch(word))


def _is_marker(
    text: str, row_count: int, class_counts: Counter[str], has_other_marker: bool
) -> bool | None:
    """Return whether an ambiguous ``text`` marks unlabeled rows, or None if that is undecidable."""
    word, numbers = casefold_text(text), {parse_decimal(name) for name in class_counts}
    has_numeric_classes = len(numbers) > 1 and None not in numbers
    if parse_decimal(text) == -1:
        if None in numbers:
            return None if has_other_marker else True
        if has_other_marker or len(numbers) < 2:
            return False
        if numbers == {0, 1}:  # three grades, or SVMlight's 0 for unlabeled rows beside -1 and +1
            return None
        return True if 0 in numbers or row_count > 2 * max(class_counts.values()) else None
    if word == "none":  # a grade, as in none, mild and severe, unless Python wrote it
        return has_numeric_classes and not has_other_marker
    if len(class_counts) < 2:
        return None
    if word in DASHES:
        return True
    if word in MISSING_WORDS:
        is_code = word == "na" and all(len(name) == 2 and name.isupper() for name in class_counts)
        return True if has_numeric_classes or not (has_other_marker or is_code) else None
    return None
