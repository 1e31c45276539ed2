import os

import numpy as np
import pandas as pd
import pytest
from PIL import Image
from sklearn.base import clone
from sklearn.datasets import load_digits, load_sample_images
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

import ssl_bench
from ssl_bench.preprocessing import pretrained
from ssl_bench.preprocessing.embeddings import TEXT_MODEL, Embedding
from ssl_bench.utils.validation import InputError

requires_models = pytest.mark.skipif(
    not os.environ.get("SSL_BENCH_REQUIRE_MODELS"),
    reason="downloads models: install the embed extra and set SSL_BENCH_REQUIRE_MODELS=1",
)
# The texts of a class share no word.
FOOD = ["pasta with tomato sauce", "baking sourdough bread", "a spicy curry recipe", "grilled fish"]
SPORT = [
    "the striker scored twice",
    "tennis championship final",
    "marathon runners",
    "NBA playoffs",
]


@pytest.fixture
def counting_model(monkeypatch, tmp_path):
    """An Embedding whose model counts letters, and the texts that the model has been given."""
    encoded_texts = []

    def encode_texts(texts):
        encoded_texts.extend(texts)
        vectors = np.array([[text.count("a"), text.count("b"), 1] for text in texts])
        return vectors, np.array([len(text) > 40 for text in texts])

    monkeypatch.setattr(pretrained, "check_installed", lambda: None)
    monkeypatch.setattr(pretrained, "load_text_encoder", lambda model: encode_texts)
    (tmp_path / "model").mkdir()
    (tmp_path / "model" / "weights").write_text("1")
    return Embedding(str(tmp_path / "model"), tmp_path / "cache"), encoded_texts


def test_each_text_is_embedded_once(counting_model):
    embedding, encoded_texts = counting_model
    first = embedding.fit_transform(["aa", None, "b", "aa"])
    assert first == pytest.approx(
        np.array([[2, 0, 1], [0, 0, 1], [0, 1, 1], [2, 0, 1]]) / np.sqrt([[5], [1], [2], [5]])
    )
    second = clone(embedding).transform(pd.DataFrame({"text": ["b", "new", "aa"]}))
    assert (second[[0, 2]] == first[[2, 0]]).all()
    assert sorted(encoded_texts) == ["", "aa", "b", "new"]


def test_changed_model_or_corrupt_cache_is_recomputed(counting_model, tmp_path):
    embedding, encoded_texts = counting_model
    expected = embedding.transform(["a"])
    next((tmp_path / "cache").rglob("*.npz")).write_bytes(b"PK\x03\x04 cut short")
    assert (embedding.transform(["a"]) == expected).all()
    (tmp_path / "model" / "weights").write_text("22")
    embedding.transform(["a"])
    assert encoded_texts == ["a"] * 3


def test_unwritable_cache_warns(counting_model, tmp_path):
    (tmp_path / "cache").write_text("a file")
    with pytest.warns(UserWarning, match="not saved"):
        assert counting_model[0].transform(["a"]).shape == (1, 3)


def test_missing_extra_error_gives_the_install_command(monkeypatch):
    monkeypatch.setattr(pretrained, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=r"pip install .*sentence-transformers"):
        Embedding().transform(["a"])


def test_truncated_texts_are_counted_in_the_summary_also_when_cached(
    counting_model, tmp_path, monkeypatch
):
    monkeypatch.setattr("ssl_bench.preprocessing.embeddings.user_cache_path", lambda _: tmp_path)
    notes = [
        f"{word} number {i}" + " and so on" * 9 * (i < 2)
        for i in range(6)
        for word in ("an aa", "by bb")
    ]
    frame = pd.DataFrame({"note": notes, "kind": ["a", "b"] * 4 + [None] * 4})
    for _ in range(2):
        with pytest.warns(UserWarning, match="truncated|no better than guessing"):
            result = ssl_bench.label(frame, "kind", method="ridge", embed=counting_model[0].model)
        assert "4 of 12 text(s) exceed" in result.attrs["summary"]
    assert len(counting_model[1]) == 12


@pytest.mark.parametrize(
    ("model", "prompts", "expected"),
    [
        ("intfloat/e5-small-v2", {}, "query: "),
        ("intfloat/multilingual-e5-large", {"query": ""}, "query: "),
        ("nomic-ai/nomic-embed-text-v1.5", {}, "classification: "),
        ("someone/model", {"query": "search: ", "Classification": "classify: "}, "classify: "),
        (TEXT_MODEL, {"query": "search: "}, ""),
    ],
)
def test_prompt_follows_the_model(model, prompts, expected):
    assert pretrained.find_prompt(model, prompts, None) == expected


@requires_models
def test_e5_gets_its_prompt_by_name_and_as_a_local_copy(tmp_path):
    from sentence_transformers import SentenceTransformer

    network = SentenceTransformer("intfloat/e5-small-v2")
    network.save(str(tmp_path / "local"))
    texts = [*FOOD, "word " * 508, "word " * 509]  # The prompt and special tokens take 4 of 512.
    expected = network.encode([f"query: {text}" for text in texts], normalize_embeddings=True)
    for model in "intfloat/e5-small-v2", str(tmp_path / "local"):
        with pytest.warns(UserWarning, match="1 of 6 text"):
            assert Embedding(model, tmp_path).transform(texts) == pytest.approx(expected, abs=1e-5)


def test_numeric_matrix_is_rejected():
    with pytest.raises(InputError, match="one column of texts"):
        Embedding().transform(np.zeros((3, 4)))


@requires_models
def test_text_model_separates_topics_when_loaded_by_name_or_directory(tmp_path):
    from sentence_transformers import SentenceTransformer

    model = make_pipeline(Embedding(cache=tmp_path), LogisticRegression())
    model.fit(FOOD[:2] + SPORT[:2], list("ffss"))
    assert model.predict(FOOD[2:] + SPORT[2:]).tolist() == list("ffss")
    network = SentenceTransformer(TEXT_MODEL)
    network.save(str(tmp_path / "local"))
    local = Embedding(str(tmp_path / "local"), tmp_path).transform(FOOD)
    assert local == pytest.approx(network.encode(FOOD, normalize_embeddings=True), abs=1e-5)


@requires_models
def test_image_embedding_is_independent_of_file_format(tmp_path):
    temple, flower = map(Image.fromarray, load_sample_images().images)
    exif = Image.Exif()
    exif[0x0112] = 6
    temple.save(tmp_path / "temple.png")
    temple.rotate(90, expand=True).save(tmp_path / "rotated.jpg", exif=exif, quality=95)
    Image.fromarray(np.asarray(temple.convert("L")) * np.uint16(257)).save(tmp_path / "deep.png")
    flower.convert("RGBA").save(tmp_path / "flower.png")
    names = "temple.png", "rotated.jpg", "deep.png", "flower.png"
    X = Embedding(cache=tmp_path).transform([tmp_path / name for name in names])
    assert (X[1:3] @ X[0] > 0.85).all() and X[3] @ X[0] < 0.3

    X = Embedding(cache=tmp_path).transform(load_digits().images[[0, 10, 1, 11]])
    assert (X @ X.T - np.eye(4)).argmax(axis=1).tolist() == [1, 0, 3, 2]


@requires_models
def test_wrong_model_or_corrupt_image_is_named(tmp_path):
    with pytest.raises(InputError, match="as an image model"):
        Embedding(TEXT_MODEL, tmp_path).transform(load_digits().images[:1])
    (tmp_path / "cut.png").write_bytes(b"\x89PNG")
    with pytest.raises(InputError, match=r"cut\.png cannot be read as an image"):
        Embedding(cache=tmp_path).transform([tmp_path / "cut.png"])


@requires_models
def test_label_and_run_embed_text_and_images(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(
        "ssl_bench.preprocessing.embeddings.user_cache_path", lambda name: tmp_path / "cache"
    )
    topics = ["food"] * 4 + ["sport"] * 4
    notes = pd.DataFrame(
        {"note": [f"I read about {text}" for text in FOOD + SPORT], "topic": topics}
    )
    notes.to_csv("all.csv", index=False)
    notes.assign(topic=notes.topic.where(notes.index % 4 < 2)).to_csv("some.csv", index=False)
    result = cli(
        "label", "some.csv", "--target", "topic", "--embed", TEXT_MODEL, "--out", "out.csv"
    )
    assert result.status == 0 and pd.read_csv("out.csv").topic.tolist() == topics
    options = "preprocess=embed", "method=ridge", "protocol.labeled=0.5", "protocol.repeats=1"
    assert cli("run", "--data", "all.csv", "--target", "topic", *options, "--jobs", 1).status == 0

    for name, pixels in zip(("temple", "flower"), load_sample_images().images, strict=True):
        (tmp_path / "photos" / name).mkdir(parents=True)
        for i in range(4):
            crop = Image.fromarray(pixels[20 * i : 340 + 20 * i, 40 * i : 480 + 40 * i])
            crop.save(tmp_path / "photos" / (name if i < 2 else "") / f"{name}{i}.jpg")
    assert cli("label", "photos", "--embed", "auto", "--out", "photos.csv").status == 0
    output = pd.read_csv("photos.csv")
    assert output.label.tolist() == output.file.str.extract(r"(\w+)\d\.jpg")[0].tolist()
