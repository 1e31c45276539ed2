"""Dictionary-encode a text column, and group the spellings of one value."""

from collections import Counter, defaultdict
from collections.abc import Callable

import numpy as np
import pandas as pd
import pyarrow as pa

from ssl_bench.data.tables.table import unescape_formula
from ssl_bench.preprocessing.text_parsing import (
    NULL_MARKERS,
    casefold_text,
    make_word_key,
    normalize_text,
)
from ssl_bench.utils.arrays import Array


class DistinctValues:
    """Row ``i`` holds the normalized text ``texts[indices[i]]``; ``counts`` has row counts."""

    def __init__(self, column: pa.Array) -> None:
        encoded = column.dictionary_encode()
        self.indices = encoded.indices.to_numpy()
        self.texts = [
            normalize_text(unescape_formula(text)) for text in encoded.dictionary.to_pylist()
        ]
        self.counts: Counter[str] = Counter()
        for text, count in zip(self.texts, np.bincount(self.indices), strict=True):
            self.counts[text] += int(count)

    def find_first_row(self, text: str) -> int:
        return int((self.indices == self.texts.index(text)).argmax())

    def map_rows(self, function: Callable[[str], object]) -> Array:
        """Return ``function`` of each row's text, calling it once for each distinct text."""
        return np.array([function(text) for text in self.texts], dtype=object)[self.indices]

    def group_texts(self, texts: list[str], key: Callable[[str], str]) -> list[list[str]]:
        """Group ``texts`` by ``key``: groups alphabetically, the most frequent spelling first."""
        groups = defaultdict(list)
        for text in sorted(texts, key=lambda text: (-self.counts[text], text)):
            groups[key(text)].append(text)
        return sorted(groups.values(), key=lambda g: (casefold_text(g[0]).removesuffix("."), g[0]))

    def encode_groups(self, groups: list[list[str]]) -> Array:
        """Return each row's index into ``groups``, or -1 if its text is in none."""
        codes = {text: code for code, group in enumerate(groups) for text in group}
        return np.array([codes.get(text, -1) for text in self.texts])[self.indices]


def parse_categories(column: pa.Array) -> pd.Categorical:
    """Merge the spellings of each category under the most frequent one."""
    values = DistinctValues(column)
    texts = [text for text in values.counts if casefold_text(text) not in NULL_MARKERS]
    groups = values.group_texts(texts, make_word_key)
    return pd.Categorical.from_codes(values.encode_groups(groups), [group[0] for group in groups])
