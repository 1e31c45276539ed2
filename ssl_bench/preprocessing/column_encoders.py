"""Encoders of one non-numeric column each."""

from collections import Counter
from typing import Any, Protocol

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.base import clone
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import FeatureUnion

from ssl_bench.preprocessing.composite_values import (
    detect_option_separator,
    parse_vectors,
    split_options,
    split_url,
)
from ssl_bench.preprocessing.scaling import ColumnScaler
from ssl_bench.preprocessing.text_parsing import (
    NULL_MARKERS,
    casefold_text,
    infer_day_first,
    make_value_key,
    match_spellings,
    parse_booleans,
    parse_dates,
    to_strings,
)
from ssl_bench.preprocessing.type_inference import factorize_strings
from ssl_bench.utils.arrays import Array, Matrix
from ssl_bench.utils.validation import InputError

# These limits trade the information in rare values for the width of the output.
_MAX_UNPOOLED_CATEGORIES = 50  # Above this count, categories that occur once share a column.
_MAX_CATEGORIES = 1000
_MAX_TERMS = 30_000  # for words and for character n-grams, separately
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


class ColumnEncoder(Protocol):
    """Maps a column to a matrix of shape (n_rows, len(suffixes))."""

    suffixes: list[str]  # appended to the input column's name to name each output column
    description: str  # a phrase for reports

    def fit_transform(self, column: pd.Series) -> Matrix: ...

    def transform(self, column: pd.Series) -> Matrix: ...


class CategoricalEncoder:
    """One-hot encoding. Missing values form a category, and an unseen category is all zeros."""

    description = "categorical columns one-hot encoded"

    def fit_transform(self, column: pd.Series) -> Matrix:
        codes, texts = _factorize_as_text(column)
        counts = pd.Series(np.bincount(codes, minlength=len(texts)), index=texts, dtype=int)
        counts = counts.groupby(level=0).sum().sort_values(ascending=False, kind="stable")
        # Spellings of one value, such as Yes, YES and true, merge under the most frequent one.
        booleans = parse_booleans(counts.index)
        spellings: dict[object, str] = {}
        names = [spellings.setdefault(booleans.get(t, make_value_key(t)), t) for t in counts.index]
        counts = counts.set_axis(names).groupby(level=0).sum()
        frequent = counts
        if len(counts) > _MAX_UNPOOLED_CATEGORIES:
            frequent = counts[counts > 1].nlargest(_MAX_CATEGORIES).sort_index()
        self.suffixes = [f"={text or 'missing'}" for text in frequent.index]
        self.suffixes += ["=other"] * (len(frequent) < len(counts))
        self._indices = dict.fromkeys(counts.index, len(frequent))
        self._indices |= {text: j for j, text in enumerate(frequent.index)}
        return self._encode_one_hot(codes, texts)

    def transform(self, column: pd.Series) -> Matrix:
        return self._encode_one_hot(*_factorize_as_text(column))

    def _encode_one_hot(self, codes: Array, texts: list[str]) -> Matrix:
        # A match of -1 selects the appended entry.
        output_indices = np.array([*self._indices.values(), -1], dtype=np.int32)
        indices = output_indices[match_spellings(list(self._indices), texts)][codes]
        is_known = indices >= 0
        indptr = np.append(0, np.cumsum(is_known)).astype(np.int32)
        shape = len(codes), len(self.suffixes)
        return sparse.csr_array((np.ones(indptr[-1]), indices[is_known], indptr), shape=shape)


def _factorize_as_text(column: pd.Series) -> tuple[Array, list[str]]:
    """Return ``codes`` and ``texts``: row ``i`` holds ``texts[codes[i]]``, or "" if missing."""
    codes, texts = factorize_strings(column)
    if pd.api.types.is_float_dtype(column):
        texts = [text.removesuffix(".0") for text in texts]
    return codes, ["" if casefold_text(text) in NULL_MARKERS else text for text in texts]


class PostcodeEncoder:
    """One-hot encoding of postcodes and, if there are many, of the prefixes that name regions."""

    description = CategoricalEncoder.description

    def fit_transform(self, column: pd.Series) -> Matrix:
        self._width = int(_normalize_postcodes(column, 0).str.len().max())
        postcodes = _normalize_postcodes(column, self._width)
        lengths = range(1, self._width) if postcodes.nunique() > _MAX_UNPOOLED_CATEGORIES else ()
        max_region_count = max(_MAX_UNPOOLED_CATEGORIES, len(postcodes) // 10)
        prefix_lengths = [n for n in lengths if 1 < postcodes.str[:n].nunique() <= max_region_count]
        self._encoders = {n: CategoricalEncoder() for n in [*prefix_lengths[-3:], None]}
        blocks = [encoder.fit_transform(postcodes.str[:n]) for n, encoder in self._encoders.items()]
        self.suffixes = [
            suffix + "*" * bool(n)
            for n, encoder in self._encoders.items()
            for suffix in encoder.suffixes
        ]
        return sparse.hstack(blocks, format="csr")

    def transform(self, column: pd.Series) -> Matrix:
        postcodes = _normalize_postcodes(column, self._width)
        blocks = [encoder.transform(postcodes.str[:n]) for n, encoder in self._encoders.items()]
        return sparse.hstack(blocks, format="csr")


def _normalize_postcodes(column: pd.Series, width: int) -> pd.Series:
    """Pad digits to ``width``, since a postcode stored as a number has lost its leading zeros."""
    codes, texts = _factorize_as_text(column)
    texts = [text.upper().replace(" ", "").partition("-")[0] for text in texts]
    texts = [text.zfill(width) if text.isdecimal() else text for text in texts]
    return pd.Series(np.array(texts, dtype=object)[codes])


class MultiHotEncoder:
    """One indicator for each option of a multi-select answer or, if ``is_url``, part of a URL."""

    description = "multi-select answers and URLs encoded as indicators"

    def __init__(self, is_url: bool) -> None:
        self._is_url = is_url

    def fit_transform(self, column: pd.Series) -> Matrix:
        codes, texts = factorize_strings(column)
        self._separator = detect_option_separator(texts)
        option_sets, counts = self._split_texts(texts), Counter[str]()
        for options, row_count in zip(option_sets, np.bincount(codes).tolist(), strict=True):
            counts.update(dict.fromkeys(sorted(options), row_count))
        min_count = 2 if self._is_url or len(counts) > _MAX_UNPOOLED_CATEGORIES else 1
        frequent = sorted(o for o, n in counts.most_common(_MAX_CATEGORIES) if n >= min_count)
        self._indices = {option: j for j, option in enumerate(frequent)}
        self.suffixes = [f"={option}" for option in frequent]
        return self._encode_sets(option_sets)[codes]

    def transform(self, column: pd.Series) -> Matrix:
        codes, texts = factorize_strings(column)
        return self._encode_sets(self._split_texts(texts))[codes]

    def _split_texts(self, texts: list[str]) -> list[set[str]]:
        if self._is_url:
            return [split_url(text) for text in texts]
        return [split_options(text, self._separator) for text in texts]

    def _encode_sets(self, option_sets: list[set[str]]) -> sparse.csr_array:
        rows = [
            sorted(self._indices[o] for o in options & self._indices.keys())
            for options in option_sets
        ]
        indptr = np.cumsum([0, *map(len, rows)], dtype=np.int32)
        indices = np.array([index for row in rows for index in row], dtype=np.int32)
        shape = len(rows), len(self.suffixes)
        return sparse.csr_array((np.ones(len(indices)), indices, indptr), shape=shape)


class VectorEncoder:
    """One standardized column for each element of a vector or a coordinate pair."""

    description = "vectors expanded and standardized"

    def fit_transform(self, column: pd.Series) -> Matrix:
        vectors = parse_vectors(column)
        if not vectors.shape[1]:
            raise InputError(f"Column '{column.name}' should hold vectors of numbers.")
        self.suffixes = [f"[{j}]" for j in range(vectors.shape[1])]
        self._scaler = ColumnScaler(standardise=True).fit(vectors)
        return self._scaler.transform(vectors)

    def transform(self, column: pd.Series) -> Matrix:
        return self._scaler.transform(parse_vectors(column, len(self.suffixes)))


class DatetimeEncoder:
    """The timestamp, its yearly and daily phases, the day of the month and the weekday.

    Features that are constant during fit are omitted.
    """

    description = "dates encoded as time, season and weekday"

    def fit_transform(self, column: pd.Series) -> Matrix:
        is_parsed = pd.api.types.is_datetime64_any_dtype(column)
        self._day_first = None if is_parsed else infer_day_first(to_strings(column))
        features = self._extract_features(column)
        self.suffixes = [name for name in features if features[name].nunique() > 1] or [":time"]
        self._time_scaler = ColumnScaler(standardise=True).fit(features[[":time"]].to_numpy())
        self._means = features.mean().fillna(0)
        return self._scale_and_impute(features)

    def transform(self, column: pd.Series) -> Matrix:
        return self._scale_and_impute(self._extract_features(column))

    def _scale_and_impute(self, features: pd.DataFrame) -> Array:
        features[":time"] = self._time_scaler.transform(features[[":time"]].to_numpy())[:, 0]
        return np.asarray(features.fillna(self._means)[self.suffixes], dtype=np.float64)

    def _extract_features(self, column: pd.Series) -> pd.DataFrame:
        dates = parse_dates(column, self._day_first).reset_index(drop=True)
        features = {":time": (dates - pd.Timestamp("2000-01-01")) / pd.Timedelta(days=1)}
        phases = {"year": dates.dt.day_of_year / 366, "day": features[":time"] % 1}
        for period, phase in phases.items():
            features[f":{period}_sin"] = np.sin(2 * np.pi * phase)
            features[f":{period}_cos"] = np.cos(2 * np.pi * phase)
        features[":day_of_month"] = dates.dt.day / 31
        features[":weekend"] = dates.dt.day_of_week // 5
        for index, weekday in enumerate(_WEEKDAYS):
            features[f":{weekday}"] = (dates.dt.day_of_week == index) / 2
        return pd.DataFrame(features, dtype=np.float64)


class TextEncoder:
    """A clone of ``transformer``, or tf-idf if it is None, with the output times ``weight``."""

    def __init__(self, transformer: Any, weight: float) -> None:
        self._custom_transformer, self._weight = transformer, weight
        self.description = "text encoded as tf-idf" if transformer is None else "text embedded"

    def fit_transform(self, column: pd.Series) -> Matrix:
        texts = to_strings(column).tolist()
        if self._custom_transformer is not None:
            self._transformer = clone(self._custom_transformer)
            X = self._transformer.fit_transform(texts)
            self.suffixes = [f":{j}" for j in range(np.shape(X)[1])]
        elif any(texts):
            self._transformer = _make_tfidf_union()
            X = self._transformer.fit_transform(texts)
            terms = self._transformer.get_feature_names_out()
            self.suffixes = [":" + term.replace("__", "=", 1) for term in terms]
        else:
            self.suffixes = []
            return self.transform(column)
        return self._apply_weight(X)

    def transform(self, column: pd.Series) -> Matrix:
        if not self.suffixes:
            return np.empty((len(column), 0))
        return self._apply_weight(self._transformer.transform(to_strings(column).tolist()))

    def _apply_weight(self, X: Any) -> Matrix:
        X = sparse.csr_array(X) if sparse.issparse(X) else np.asarray(X)
        return X.astype(np.float64) * self._weight


def _make_tfidf_union() -> FeatureUnion:
    """Combine words with character n-grams, which match misspellings and inflections."""
    options = {"sublinear_tf": True, "max_features": _MAX_TERMS}
    words = TfidfVectorizer(token_pattern=r"\w+|[^\w\s]", **options)
    characters = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 3), **options)
    weights = {"word": (1 / 3) ** 0.5, "characters": (2 / 3) ** 0.5}  # Rows keep unit length.
    return FeatureUnion([("word", words), ("characters", characters)], transformer_weights=weights)
