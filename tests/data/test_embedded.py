import numpy as np
import pandas as pd
import pytest

from ssl_bench.data.embedded import embed_dataset
from ssl_bench.data.loaders import load_dataset
from ssl_bench.data.readers.load import load_file
from ssl_bench.utils.validation import InputError

FRAME = pd.DataFrame(
    {
        "note": [f"{'long ' * (i % 2)}story about the number {i}" for i in range(40)],
        "mass": np.sin(np.arange(40)) * 100,
        "site": list("abcd") * 10,
        "label": ["x", "y"] * 20,
    }
)


class LengthEmbedding:
    def transform(self, items):
        return np.array([[len(item), 1] for item in items], np.float32)


def load_table(tmp_path, features):
    FRAME.to_csv(tmp_path / "notes.csv", index=False)
    return load_file(tmp_path / "notes.csv", "label", features)


def test_text_is_embedded_and_the_other_columns_are_encoded_on_each_split(tmp_path):
    vectors = LengthEmbedding().transform(FRAME.note)
    assert (vectors == embed_dataset(load_table(tmp_path, "note"), LengthEmbedding()).X).all()
    data, plain = (
        embed_dataset(load_table(tmp_path, None), LengthEmbedding()),
        load_table(tmp_path, "mass,site"),
    )
    train, test = np.arange(10), np.arange(10, 40)
    actual, expected = (
        d.encoder.fit(d.select_rows(train)).transform(d.select_rows(test)) for d in (data, plain)
    )
    assert actual == pytest.approx(np.hstack([expected, vectors[test] * np.sqrt(2)]))


def test_stored_pixels_are_embedded_as_images():
    data = embed_dataset(load_dataset("digits"), LengthEmbedding())
    assert data.image is None and data.X.tolist() == [[8, 1]] * 1797


def test_a_table_of_measurements_is_rejected(tmp_path):
    with pytest.raises(InputError, match="notes has neither"):
        embed_dataset(load_table(tmp_path, "mass"), LengthEmbedding())
