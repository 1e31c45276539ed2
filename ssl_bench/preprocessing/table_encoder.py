"""The transformer from a table of mixed column types to a feature matrix."""

from collections.abc import Mapping
from typing import Any, Self

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils import Tags
from sklearn.utils.validation import check_is_fitted, validate_data

from ssl_bench.preprocessing.column_encoders import (
    CategoricalEncoder,
    ColumnEncoder,
    DatetimeEncoder,
    MultiHotEncoder,
    PostcodeEncoder,
    TextEncoder,
    VectorEncoder,
)
from ssl_bench.preprocessing.scaling import STANDARDIZE_OPTIONS, ColumnScaler
from ssl_bench.preprocessing.text_parsing import MISSING_MARKERS, to_strings
from ssl_bench.preprocessing.type_inference import (
    DECLARABLE_TYPES,
    ColumnType,
    DeclaredType,
    DroppedColumn,
    has_postcode_name,
    infer_column_type,
    refine_numeric_type,
    to_numbers,
)
from ssl_bench.utils.arrays import Array, Matrix, to_dense
from ssl_bench.utils.validation import InputError, format_name_list

_MAX_DENSE_CELLS = 50_000_000  # 400 MB. A larger output is sparse if it is mostly zeros.
# The approximate total variance of one encoded column of each type.
_ENCODED_VARIANCES = {
    "numeric": 1,
    "categorical": 1,
    "multi_select": 1,
    "url": 1,
    "datetime": 3,
    "vector": 2,
}
# The signal of a text is spread over many terms, so other columns would dominate distances. Its
# squared norm is therefore this multiple of their total variance.
_TEXT_VARIANCE_RATIO = 4


class TableEncoder(TransformerMixin, BaseEstimator):
    """Encodes a table of numbers, categories, dates and text as a feature matrix.

    Missing numbers are imputed with the column mean, outlier cells are clipped, numbers with units
    are converted to one unit, and categories are one-hot encoded. Identifier columns and the index
    are dropped. ``transform`` matches columns by name, so their order and dtypes can differ from
    those in ``fit``.

    Parameters
    ----------
    standardise : bool or "auto", default="auto"
        Whether to standardize numeric columns, with heavy-tailed ones on a logarithmic scale.
        "auto" does so if the table has other column types, or if their scales are very unequal.
    text : transformer, default=None
        Maps a list of strings to a matrix, and is cloned for each text column. None is tf-idf of
        words and character n-grams.
    column_types : dict, default=None
        The names of the columns to use, each with its type: "numeric", "categorical",
        "multi_select", "text", "datetime", "url", "vector" or "ignore". None infers them from the
        dtypes, names and values.

    Attributes
    ----------
    column_types_ : dict
        The name and type of each input column that is used.
    left_out_ : dict
        The name of each dropped column, and the reason.
    sources_ : ndarray of str
        The name of the input column of each output column.
    scaler_ : ColumnScaler or None
        The scaler of the numeric columns, if there are any.
    n_features_in_ : int
        The number of columns seen in fit.
    feature_names_in_ : ndarray of str
        Their names, if ``X`` had column names.

    Examples
    --------
    >>> import pandas as pd
    >>> table = pd.DataFrame({"id": [7, 8, 9], "mass": [1, None, 3], "site": ["a", "b", "a"]})
    >>> encoder = TableEncoder().fit(table)
    >>> encoder.get_feature_names_out().tolist()
    ['mass', 'site=a', 'site=b']
    >>> encoder.transform(pd.DataFrame({"site": ["b"], "mass": ["3"]})).tolist()
    [[1.0, 0.0, 1.0]]
    """

    column_types_: dict[str, ColumnType]
    left_out_: dict[str, str]
    sources_: Array
    scaler_: ColumnScaler | None
    n_features_in_: int
    feature_names_in_: Array

    def __init__(
        self,
        standardise: bool | str = "auto",
        text: Any = None,
        column_types: Mapping[str, DeclaredType] | None = None,
    ) -> None:
        self.standardise = standardise
        self.text = text
        self.column_types = column_types

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = tags.input_tags.allow_nan = tags.input_tags.string = True
        return tags

    def fit(self, X: Any, y: Any = None) -> Self:
        """Infer each column's type and fit its encoder.

        Parameters
        ----------
        X : DataFrame, array or sparse matrix of shape (n_samples, n_columns)
            The table.
        y : array of int of shape (n_samples,), default=None
            Class indices, with -1 for unlabeled rows. They help to decide
            ``standardise="auto"``, and to tell a rare class's extreme values from outliers.

        Returns
        -------
        TableEncoder
            The fitted encoder.
        """
        self.fit_transform(X, y)
        return self

    def fit_transform(self, X: Any, y: Any = None) -> Matrix:
        """Fit to a table and encode it.

        Parameters
        ----------
        X : DataFrame, array or sparse matrix of shape (n_samples, n_columns)
            The table.
        y : array of int of shape (n_samples,), default=None
            As for `fit`.

        Returns
        -------
        ndarray or csr_array of shape (n_samples, n_features)
            The numeric columns, then the others in order. It is sparse if ``X`` is, if it holds
            tf-idf, or if it is large and mostly zeros.
        """
        STANDARDIZE_OPTIONS.validate("standardise", self.standardise)
        X = _to_frame_or_matrix(X)
        self.left_out_ = {}
        if isinstance(X, pd.DataFrame):
            validate_data(self, X := _stringify_column_names(X), skip_check_array=True)
            self._input_names = list(X.columns)
            self._resolve_column_types(X)
        else:
            validate_data(self, X, skip_check_array=True)
            self._input_names = [f"x{j}" for j in range(X.shape[1] if X.ndim == 2 else 0)]
            self.column_types_ = dict.fromkeys(self._input_names, "numeric")
        self._encoders = self._make_encoders()
        self._numeric_names = [name for name in self.column_types_ if name not in self._encoders]
        blocks, self.scaler_ = [], None
        if self._numeric_names or not self._encoders:
            has_mixed_types = self.standardise == "auto" and bool(self._encoders)
            self.scaler_ = ColumnScaler(has_mixed_types or self.standardise)
            blocks.append(self.scaler_.fit_transform(self._select_numbers(X), y))
        blocks += [encoder.fit_transform(X[name]) for name, encoder in self._encoders.items()]
        sources = [name for name, encoder in self._encoders.items() for _ in encoder.suffixes]
        self.sources_ = np.array(self._numeric_names + sources, dtype=object)
        self._is_sparse = self._needs_sparse_output(blocks)
        return self._stack_blocks(blocks)

    def transform(self, X: Any) -> Matrix:
        """Encode a table with the fitted encoders.

        Parameters
        ----------
        X : DataFrame, array or sparse matrix of shape (n_samples, n_columns)
            It needs the columns in ``column_types_``; others are ignored. A category that was not
            seen in fit is encoded as zeros.

        Returns
        -------
        ndarray or csr_array of shape (n_samples, n_features)
            The encoded rows.
        """
        X = self._align_columns(X)
        blocks = [self.scaler_.transform(self._select_numbers(X))] if self.scaler_ else []
        blocks += [encoder.transform(X[name]) for name, encoder in self._encoders.items()]
        return self._stack_blocks(blocks)

    def get_feature_names_out(self, input_features: Any = None) -> Array:
        """Return the output column names, such as ``mass``, ``site=north`` or ``seen:weekend``.

        Parameters
        ----------
        input_features : list of str, default=None
            Input column names that replace the fitted ones.

        Returns
        -------
        ndarray of str of shape (n_features,)
            The name of each output column.
        """
        check_is_fitted(self)
        input_names = self._input_names if input_features is None else input_features
        renamed = dict(zip(self._input_names, input_names, strict=True))
        output_names = [renamed[name] for name in self._numeric_names]
        for name, encoder in self._encoders.items():
            output_names += [renamed[name] + suffix for suffix in encoder.suffixes]
        return np.array(output_names, dtype=object)

    def find_outlier_cells(self, X: Any) -> list[tuple[int, str]]:
        """Find the numbers that lie far outside their column's inlier range.

        Parameters
        ----------
        X : DataFrame, array or sparse matrix of shape (n_samples, n_columns)
            The fitted table, or another.

        Returns
        -------
        list of tuple
            The row index, from 0, and the column name of each outlier cell.
        """
        X = self._align_columns(X)
        if self.scaler_ is None:
            return []
        rows, columns = self.scaler_.find_outlier_cells(self._select_numbers(X))
        return [(int(i), self._numeric_names[j]) for i, j in zip(rows, columns, strict=True)]

    def describe_steps(self) -> list[str]:
        """Describe the transformations that were fitted, apart from imputation.

        Returns
        -------
        list of str
            Short phrases, such as "numeric columns standardized".
        """
        check_is_fitted(self)
        is_standardized = self.scaler_ is not None and self.scaler_.standardized_
        descriptions = dict.fromkeys(encoder.description for encoder in self._encoders.values())
        return ["numeric columns standardized"] * is_standardized + list(descriptions)

    def _resolve_column_types(self, frame: pd.DataFrame) -> None:
        if not len(frame):
            raise InputError("The table has no rows.")
        self.column_types_, dtypes = {}, frame.dtypes.to_dict()
        for name, declared_type in (self.column_types or {}).items():
            DECLARABLE_TYPES.validate("column type", declared_type)
            if declared_type == "numeric" and dtypes.get(name, np.float64) != np.float64:
                self.column_types_[name] = refine_numeric_type(frame[name])
            elif declared_type != "ignore":
                self.column_types_[name] = declared_type
        for j, name in enumerate(frame.columns if self.column_types is None else ()):
            inferred = infer_column_type(frame[name], name, is_first=j == 0)
            if isinstance(inferred, DroppedColumn):
                self.left_out_[name] = inferred.reason
            else:
                self.column_types_[name] = inferred
        if not self.column_types_:
            dropped = format_name_list(f"'{name}' ({why})" for name, why in self.left_out_.items())
            raise InputError(f"The table has no usable column. Dropped: {dropped or 'nothing'}.")
        self._require_columns(frame)

    def _make_encoders(self) -> dict[str, ColumnEncoder]:
        variance = sum(_ENCODED_VARIANCES.get(value, 0) for value in self.column_types_.values())
        text_weight = max(1, _TEXT_VARIANCE_RATIO * variance) ** 0.5
        encoders: dict[str, ColumnEncoder] = {}
        for name, column_type in self.column_types_.items():
            match column_type:
                case "categorical" if has_postcode_name(name):
                    encoders[name] = PostcodeEncoder()
                case "categorical":
                    encoders[name] = CategoricalEncoder()
                case "multi_select" | "url":
                    encoders[name] = MultiHotEncoder(is_url=column_type == "url")
                case "vector":
                    encoders[name] = VectorEncoder()
                case "datetime":
                    encoders[name] = DatetimeEncoder()
                case "text":
                    encoders[name] = TextEncoder(self.text, text_weight)
        return encoders

    def _require_columns(self, frame: pd.DataFrame) -> None:
        if missing := [f"'{name}'" for name in self.column_types_ if name not in frame.columns]:
            raise InputError(f"The table lacks the column(s) {format_name_list(missing)}.")

    def _align_columns(self, X: Any) -> Any:
        """Match columns by name if both tables have names, and otherwise by position."""
        check_is_fitted(self)
        X = _to_frame_or_matrix(X)
        if not hasattr(self, "feature_names_in_"):
            return np.asarray(X, dtype=np.float64) if isinstance(X, pd.DataFrame) else X
        if not isinstance(X, pd.DataFrame):
            if X.ndim != 2 or X.shape[1] != self.n_features_in_:
                raise InputError(f"X has the shape {X.shape}, not {self.n_features_in_} columns.")
            return pd.DataFrame(to_dense(X), columns=self._input_names)
        if isinstance(X.columns, pd.RangeIndex) and X.shape[1] == self.n_features_in_:
            return X.set_axis(self._input_names, axis=1)
        self._require_columns(X := _stringify_column_names(X))
        return X

    def _select_numbers(self, X: Any) -> Any:
        return _to_float_matrix(X[self._numeric_names]) if isinstance(X, pd.DataFrame) else X

    def _needs_sparse_output(self, blocks: list[Matrix]) -> bool:
        for name, block in zip(self._encoders, blocks[bool(self.scaler_) :], strict=True):
            if self.column_types_[name] == "text" and sparse.issparse(block):
                return True
        cell_count = blocks[0].shape[0] * len(self.sources_)
        return cell_count > max(_MAX_DENSE_CELLS, 4 * sum(block.size for block in blocks))

    def _stack_blocks(self, blocks: list[Matrix]) -> Matrix:
        if not self._encoders:
            return blocks[0] if sparse.issparse(blocks[0]) else np.ascontiguousarray(blocks[0])
        if self._is_sparse:
            return sparse.hstack([sparse.csr_array(block) for block in blocks], format="csr")
        return np.ascontiguousarray(np.hstack([to_dense(block) for block in blocks]))


def _to_frame_or_matrix(X: Any) -> Any:
    """Return ``X`` as a DataFrame, unless it is a numeric matrix."""
    if isinstance(X, pd.Series):
        return X.to_frame()
    if sparse.issparse(X) or isinstance(X, pd.DataFrame):
        return X
    if hasattr(X, "to_pandas"):  # Polars and Arrow
        return X.to_pandas()
    array = np.asarray(X)
    return pd.DataFrame(X) if array.dtype.kind in "OUS" and array.ndim == 2 else array


def _stringify_column_names(frame: pd.DataFrame) -> pd.DataFrame:
    names = pd.Index([str(name) for name in frame.columns])
    if names.has_duplicates:
        raise InputError(f"Two columns are named '{names[names.duplicated()][0]}'. Rename one.")
    return frame.set_axis(names, axis=1)


def _to_float_matrix(frame: pd.DataFrame) -> Array:
    if all(dtype == np.float64 for dtype in frame.dtypes):
        matrix = frame.to_numpy()
    else:
        matrix = np.column_stack([_parse_numeric_column(column) for _, column in frame.items()])
    if (is_infinite := np.isinf(matrix)).any():
        row, j = np.argwhere(is_infinite)[0]
        raise InputError(
            f"Column '{frame.columns[j]}' is infinite at index {frame.index[row]}. "
            "Correct it, or make it NaN."
        )
    return np.asarray(matrix)


def _parse_numeric_column(column: pd.Series) -> Array:
    """Treat up to a tenth of non-numeric cells as missing, and reject a column with more."""
    values = to_numbers(column)
    invalid = to_strings(column[np.isnan(values)])
    invalid = invalid[~invalid.str.lower().isin(MISSING_MARKERS)]
    if len(invalid) > max(1, len(column) / 10) or len(invalid) == len(column) > 0:
        raise InputError(f"Column '{column.name}' should hold numbers, not {invalid.iloc[0]!r}.")
    return values
