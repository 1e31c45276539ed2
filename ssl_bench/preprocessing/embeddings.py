"""Embed texts and images with a pretrained model, and cache the vectors on disk."""

import os
import uuid
import warnings
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import batched
from pathlib import Path
from typing import Any, Self

import numpy as np
import pandas as pd
import xxhash
from platformdirs import user_cache_path
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.preprocessing import normalize
from sklearn.utils import Tags

from ssl_bench.preprocessing import pretrained
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.file_io import replace_atomically
from ssl_bench.utils.validation import InputError, wrap_read_errors

type _Input = str | Path | Array  # a text, an image file, or an image's pixels
type _Results = dict[str, tuple[Array, bool]]  # by key: the vector, and if the text was cut

TEXT_MODEL, IMAGE_MODEL = "sentence-transformers/all-MiniLM-L6-v2", "facebook/dinov2-small"
_TEXT_BATCH_SIZE, _IMAGE_BATCH_SIZE = 64, 8  # trade memory for throughput
_BATCHES_PER_CACHE_FILE = 64  # the most work that an interruption loses


class TruncationWarning(UserWarning):
    """Some texts are longer than the model's maximum sequence length."""


class Embedding(TransformerMixin, BaseEstimator):
    """Maps texts or images to unit-length vectors with a pretrained model.

    It is stateless, and needs the ``embed`` extra. Vectors are cached on disk, so each text or
    image is embedded once. A text gets the prompt that the model requires for classification, such
    as ``query: `` for E5. Texts that exceed the model's length are truncated, with a warning.

    Parameters
    ----------
    model : str, default="auto"
        A Hugging Face model name, or a local directory. "auto" is
        sentence-transformers/all-MiniLM-L6-v2 for texts and facebook/dinov2-small for images.
    cache : str or path, default=None
        The cache directory. None is ``ssl-bench/embeddings`` in the user's cache directory.
    """

    def __init__(self, model: str = "auto", cache: str | Path | None = None) -> None:
        self.model = model
        self.cache = cache

    def fit(self, X: Any, y: Any = None) -> Self:
        """Do nothing, since the model is already trained.

        Parameters
        ----------
        X : array-like
            Ignored.
        y : array-like, default=None
            Ignored.

        Returns
        -------
        Embedding
            This transformer.
        """
        return self

    def transform(self, X: Any) -> Array:
        """Embed each row.

        Parameters
        ----------
        X : array-like
            A sequence or one column of texts (``str``) or of image files (``pathlib.Path``), or an
            array of images with shape (n_rows, height, width) or (n_rows, height, width, 3).

        Returns
        -------
        ndarray of shape (n_rows, n_dimensions)
            One vector for each row. A missing text is embedded as an empty string.
        """
        inputs = _validate_inputs(X)
        is_text = isinstance(inputs[0], str)
        model = str(self.model)
        if model == "auto":
            model = TEXT_MODEL if is_text else IMAGE_MODEL
        pretrained.check_installed()
        keys = [_hash_input(value) for value in inputs]
        cache = self._open_cache(model)
        results = cache.read(keys)
        if len(results) < len(set(keys)):
            load = pretrained.load_text_encoder if is_text else pretrained.load_image_encoder
            encoder = load(model)
            if (
                updated_cache := self._open_cache(model)
            ) != cache:  # Loading fetched a new version.
                cache, results = updated_cache, updated_cache.read(keys)
            uncached = {k: value for k, value in zip(keys, inputs, strict=True) if k not in results}
            results |= _compute_vectors(uncached, encoder, cache, is_text)
        if truncated_count := sum(results[key][1] for key in keys):
            message = (
                f"{truncated_count:,} of {len(keys):,} text(s) exceed the maximum length of "
                f"{model}, and are truncated: only their beginning is embedded."
            )
            warnings.warn(message, TruncationWarning, stacklevel=2)
        return np.stack([results[key][0] for key in keys])

    def _open_cache(self, model: str) -> _VectorCache:
        directory = Path(self.cache or user_cache_path("ssl-bench") / "embeddings").expanduser()
        return _VectorCache(directory / _hash_input(pretrained.get_model_version(model)))

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.requires_fit = False
        tags.input_tags.string = tags.input_tags.one_d_array = True
        return tags


@dataclass(frozen=True)
class _VectorCache:
    """One model's vectors by key. Each write creates a new file, so processes need no lock."""

    directory: Path

    def read(self, keys: list[str]) -> _Results:
        """Return the cached vectors of ``keys``. A corrupt file is a cache miss."""
        requested_keys = set(keys)
        results: _Results = {}
        for path in sorted(self.directory.glob("[!.]*.npz")):
            ignore_corruption = suppress(
                OSError, ValueError, EOFError, KeyError, zipfile.BadZipFile
            )
            with ignore_corruption, path.open("rb") as file, np.load(file) as archive:
                saved_keys = archive["keys"].astype(str).tolist()
                if rows := {key: i for i, key in enumerate(saved_keys) if key in requested_keys}:
                    arrays = (
                        archive[name][[*rows.values()]] for name in ("vectors", "is_truncated")
                    )
                    results.update(zip(rows, zip(*arrays, strict=True), strict=True))
        return results

    def write(self, results: _Results) -> None:
        vectors, is_truncated = zip(*results.values(), strict=True)
        try:
            self.directory.mkdir(parents=True, exist_ok=True)
            with replace_atomically(self.directory / f"{uuid.uuid4().hex}.npz") as path:
                keys = np.array(list(results), "S")
                np.savez(path, keys=keys, vectors=vectors, is_truncated=is_truncated)
        except OSError, InputError:
            message = f"Embeddings are not saved, because {self.directory} is not writable."
            warnings.warn(message, stacklevel=2)


def _validate_inputs(X: Any) -> Sequence[_Input]:
    if getattr(X, "ndim", 1) > 2 and len(X):
        return list(pretrained.rescale_to_uint8(np.asarray(X)))
    cells = np.asarray(X, dtype=object)
    if not cells.size or cells.ndim == 0 or cells.size != len(cells):
        raise InputError(
            f"Embedding takes one column of texts or of image files, not shape {cells.shape}."
        )
    values = cells.ravel().tolist()
    if all(isinstance(value, os.PathLike) for value in values):
        return [Path(value) for value in values]
    return ["" if pd.isna(value) else str(value) for value in values]


def _hash_input(value: _Input) -> str:
    """Hash the content, so that a moved file is a cache hit and an edited one is not."""
    if isinstance(value, str):
        content = b"text" + value.encode(errors="replace")
    elif isinstance(value, Path):
        with wrap_read_errors(value, "an image"):
            content = b"file" + value.read_bytes()
    else:
        content = str(value.shape).encode() + value.tobytes()
    return xxhash.xxh3_128_hexdigest(content)


def _compute_vectors(
    inputs: dict[str, Any], encoder: pretrained.BatchEncoder, cache: _VectorCache, is_text: bool
) -> _Results:
    from tqdm import tqdm

    # A batch is padded to its longest text, so texts are sorted by length.
    keys = sorted(inputs, key=lambda key: len(inputs[key])) if is_text else list(inputs)
    batch_size, unit = (_TEXT_BATCH_SIZE, "text") if is_text else (_IMAGE_BATCH_SIZE, "image")
    results: _Results = {}
    update_seconds = 0.1 if os.isatty(2) else 30  # A log file needs few updates.
    with tqdm(desc="Embedding", total=len(keys), unit=unit, mininterval=update_seconds) as bar:
        for file_keys in batched(keys, batch_size * _BATCHES_PER_CACHE_FILE, strict=False):
            for batch in batched(file_keys, batch_size, strict=False):
                vectors, is_truncated = encoder([inputs[key] for key in batch])
                vectors = normalize(vectors.astype(np.float32))
                results.update(zip(batch, zip(vectors, is_truncated, strict=True), strict=True))
                bar.update(len(batch))
            cache.write({key: results[key] for key in file_keys})
    return results
