"""Parse a target column into class indices."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import combinations
from typing import Literal

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ssl_bench.data.tables.distinct_values import DistinctValues
from ssl_bench.data.tables.output_columns import (
    EarlierOutput,
    read_earlier_output,
    reject_renamed_classes,
)
from ssl_bench.data.tables.table import RawTable, cast_to_text
from ssl_bench.data.tables.unlabeled_markers import CellErrorFactory, find_unlabeled_markers
from ssl_bench.preprocessing.text_parsing import (
    casefold_text,
    make_class_key,
    make_value_key,
    make_word_key,
    parse_decimal,
    split_tags,
)
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.validation import InputError, format_name_list

MAX_CLASSES = 5_000
_MAX_PAIRWISE_CLASSES = 200  # bounds the quadratic search for similar class names
_ERROR_VALUE = re.compile(r"#(?:div/0!|name\?|null!|num!|ref!|value!)|[+-]?inf(?:inity)?")
_SYNONYMS = ({"y", "yes", "true", "1"}, {"n", "no", "false", "0"})


# Which non-numeric labels are one class. "words" ignores letter case. "checked" also ignores the
# order of tags, and rejects a frequent variant in another case.
type LabelMatching = Literal["exact", "words", "checked"]
_KEY_FUNCTIONS: dict[LabelMatching, Callable[[str], str]] = {
    "exact": str,
    "words": make_word_key,
    "checked": lambda text: make_class_key(text) if split_tags(text)[1:] else make_word_key(text),
}


@dataclass(frozen=True)
class Labels:
    y: Array  # indices into classes, or -1 for an unlabeled row
    classes: tuple[str, ...]
    notes: tuple[str, ...]

    def require_two_classes(self, source: str) -> None:
        if len(self.classes) < 2:
            content = f"only one class, {self.classes[0]!r}" if self.classes else "no labels"
            raise InputError(f"{source} has {content}. Label some rows of at least two classes.")


def read_labels(
    table: RawTable, column: int, blank: Sequence[str] = (), earlier: EarlierOutput | None = None
) -> Labels:
    """Parse ``column``. Unedited predictions of `label`, and values in ``blank``, are unlabeled.

    ``earlier`` is the result of ``read_earlier_output``, if the caller has it already.
    """
    source = f"{table.path}, column {table.format_column(column)},"
    dtype = table.columns[column].type
    if (text := cast_to_text(table.columns[column])) is None:
        raise InputError(f"{source} holds {dtype}, which cannot be labels.")
    earlier, notes = earlier or read_earlier_output(table, column), []
    if (is_prediction := earlier.is_prediction).any():
        text = pc.if_else(is_prediction, "", text)
        notes.append(
            f"{is_prediction.sum():,} label(s) are predictions of `label`, and count as unlabeled."
        )
    is_declared = table.format in ("arff", "keel") and pa.types.is_dictionary(dtype)
    is_verbatim = table.declared_types.get(column) == "categorical"

    def make_error(row: int, problem: str) -> InputError:
        return table.make_cell_error(row, column, problem)

    matching: LabelMatching = "words"
    if table.extended_types:
        matching = "exact" if is_declared or is_verbatim else "checked"
    labels = parse_labels(text, source, make_error, blank, is_declared, matching)
    if table.extended_types:
        reject_renamed_classes(table, column, earlier, labels.y >= 0)
    return replace(labels, notes=(*notes, *labels.notes))


def parse_labels(
    column: pa.Array,
    source: str,
    make_error: CellErrorFactory,
    blank: Sequence[str] = (),
    is_declared: bool = False,
    matching: LabelMatching = "words",
) -> Labels:
    """Parse a text ``column``, which ``source`` names in messages.

    If the set of classes ``is_declared`` in the file, no value is questioned as a typo or a marker.
    """
    values = DistinctValues(column)
    if len(values.counts) > 4 * MAX_CLASSES:  # allows for several spellings of each class
        raise _make_class_count_error(source, list(values.counts))
    markers, notes = find_unlabeled_markers(values, blank, is_declared, make_error)
    texts = [text for text in values.counts if text not in markers]
    for text in texts:
        if _ERROR_VALUE.fullmatch(casefold_text(text) if text.startswith("#") else text):
            problem = "is infinite or a formula error, not a label. Correct it, or leave it empty."
            raise make_error(values.find_first_row(text), problem)
    if visible_markers := sorted(markers - {""}):
        notes.append(f"Rows labeled {format_name_list(map(repr, visible_markers))} are unlabeled.")

    numbers = {text: number for text in texts if (number := parse_decimal(text)) is not None}
    is_numeric = len(numbers) == len(texts)
    if is_numeric:
        groups = sorted(values.group_texts(texts, make_value_key), key=lambda g: numbers[g[0]])
        classes = [make_value_key(group[0]) for group in groups]
    else:
        groups = values.group_texts(texts, _KEY_FUNCTIONS[matching])
        classes = [group[0] for group in groups]
        if matching == "checked":
            _reject_frequent_case_variants(values, groups, make_error)
            notes += _describe_tag_sets(groups)
        notes += [
            f"Read {format_name_list(map(repr, g[1:]))} as {g[0]!r}." for g in groups if g[1:]
        ]
    y = values.encode_groups(groups)
    sizes = np.bincount(y[y >= 0])
    has_fractions = any(number != int(number) for number in numbers.values())
    if len(classes) > min(max(20, (sizes.sum() if has_fractions else len(y)) / 2), MAX_CLASSES):
        raise _make_class_count_error(source, classes)
    if not is_numeric and not is_declared and matching != "exact":
        _reject_label_typos(values, classes, make_error)
        notes += _describe_similar_labels(Counter(dict(zip(classes, sizes.tolist(), strict=True))))
    if 0 < (sizes == 1).sum() < len(sizes) / 2:
        singletons = format_name_list(repr(classes[i]) for i in np.flatnonzero(sizes == 1))
        notes.append(f"Only one row has the label {singletons}. Check the spelling.")
    return Labels(y, tuple(classes), tuple(notes))


def _describe_tag_sets(groups: list[list[str]]) -> list[str]:
    """Return a note if the labels are sets of tags, in which a tag recurs in other combinations."""
    tag_counts = Counter(make_word_key(tag) for group in groups for tag in split_tags(group[0]))
    tag_sets = [group[0] for group in groups if split_tags(group[0])[1:]]
    if not tag_sets or max(tag_counts.values()) < 2:
        return []
    return [
        f"Some labels hold several tags, such as {tag_sets[0]!r}. Each set of tags is one "
        "class, whatever their order."
    ]


def _reject_frequent_case_variants(
    values: DistinctValues, groups: list[list[str]], make_error: CellErrorFactory
) -> None:
    """Raise if a spelling that differs only in case is too frequent to be a typo."""
    for common, *variants in groups:
        for text in variants:
            is_frequent = values.counts[text] > max(2, values.counts[common] / 10)
            if is_frequent and text.casefold() == common.casefold():
                raise make_error(
                    values.find_first_row(text),
                    f"({values.counts[text]:,} rows) differs from {common!r} "
                    f"({values.counts[common]:,} rows) only in letter case. If they are one class, "
                    "spell them alike. If they are two, give --column-type TARGET=categorical, "
                    "with the name of this column.",
                )


def _make_class_count_error(source: str, values: list[str]) -> InputError:
    examples = format_name_list([value[:30] for value in values], 5)
    return InputError(
        f"{source} has {len(values):,} distinct values ({examples}), so it looks like a "
        "measurement or an identifier, not classes. Name the labels with --target."
    )


def _reject_label_typos(
    values: DistinctValues, classes: list[str], make_error: CellErrorFactory
) -> None:
    """Raise at a rare label that is probably a typo: a word among numbers, or y among Y."""
    counts = values.counts
    words = [text for text in classes if parse_decimal(text) is None]
    if len(words) == 1 and counts[words[0]] == 1 and len(classes) > 2 and counts.total() > 20:
        problem = "is the only label that is not a number. Correct it, or leave the cell empty."
        raise make_error(values.find_first_row(words[0]), problem)
    for common, *variants in values.group_texts(
        classes, lambda t: casefold_text(t).removesuffix(".")
    ):
        for text in variants:
            if counts[text] <= max(1, counts[common] / 10) < counts[common]:
                problem = f"may be a typo for {common!r}. Correct it, or give it a distinct name."
                raise make_error(values.find_first_row(text), problem)


def _describe_similar_labels(sizes: Counter[str]) -> list[str]:
    if not 2 < len(sizes) <= _MAX_PAIRWISE_CLASSES:
        return []
    words = {t: re.sub(r"(?<=\w)[ _-]+(?=\w)", "", casefold_text(t)).rstrip(".") for t in sizes}
    pairs = [
        f"{rare!r} and {common!r}"
        for (common, common_size), (rare, rare_size) in combinations(sizes.most_common(), 2)
        if _is_similar(words[common], words[rare], is_imbalanced=4 * rare_size <= common_size)
    ]
    advice = "look like one class, and are kept apart. If they are one, spell them alike."
    return [f"The labels {format_name_list(pairs)} {advice}"] if pairs else []


def _is_similar(first: str, second: str, is_imbalanced: bool) -> bool:
    short, long = sorted((first, second), key=len)
    if short == long or any({short, long} <= synonyms for synonyms in _SYNONYMS):
        return True
    if not (short.isalpha() and long.isalpha()):  # c1 and c11, or A and A+
        return False
    if long.startswith(short) and len(long) > 2:  # M and male, pos and positive, cat and cats
        return len(short) in (1, 3) or long[len(short) :] in ("s", "es")
    return is_imbalanced and len(long) > 3 and SequenceMatcher(None, short, long).ratio() >= 0.75
