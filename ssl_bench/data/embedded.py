"""Replacing a dataset's images or texts by their embeddings."""

from dataclasses import replace

import numpy as np
import pandas as pd
from sklearn.base import clone
from sklearn.compose import ColumnTransformer

from ssl_bench.data.dataset import Dataset
from ssl_bench.preprocessing.embeddings import Embedding
from ssl_bench.preprocessing.text_parsing import to_strings
from ssl_bench.utils.arrays import Array, to_dense
from ssl_bench.utils.validation import InputError


def embed_dataset(dataset: Dataset, embedding: Embedding) -> Dataset:
    """A table's other columns are kept, and its encoder is fitted to them on each split."""
    if not isinstance(dataset.X, pd.DataFrame):
        if dataset.image is None:
            raise _make_no_input_error(dataset)
        images = list(dataset.files) or dataset.image.reshape_to_images(to_dense(dataset.X))
        return _replace_features(dataset, embedding.transform(images))

    column_types = dataset.encoder.column_types
    text_columns = [name for name, column_type in column_types.items() if column_type == "text"]
    if not text_columns:
        raise _make_no_input_error(dataset)
    vectors = np.hstack([embedding.transform(to_strings(dataset.X[name])) for name in text_columns])
    other_types = {name: column_types[name] for name in column_types if name not in text_columns}
    if not other_types:
        return _replace_features(dataset, vectors)
    # As in TableEncoder, a text column has the total variance of all other columns.
    columns = pd.DataFrame(vectors * np.sqrt(len(other_types)), dataset.X.index, dtype=np.float64)
    # The tab avoids a collision, because no column name contains one.
    X = pd.concat([dataset.X[list(other_types)], columns.add_prefix("embedding\t")], axis=1)
    table_encoder = clone(dataset.encoder).set_params(column_types=other_types)
    encoder = ColumnTransformer(
        [("table", table_encoder, list(other_types))], remainder="passthrough"
    )
    return replace(dataset, X=X, encoder=encoder)


def _replace_features(dataset: Dataset, vectors: Array) -> Dataset:
    return replace(dataset, X=vectors.astype(np.float64), image=None, encoder=None, files=())


def _make_no_input_error(dataset: Dataset) -> InputError:
    return InputError(
        f"preprocess=embed needs images or a column of free text, and {dataset.name} has neither."
    )
