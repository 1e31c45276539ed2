"""Columns as people write them are features, in a file and in a DataFrame alike."""

import numpy as np
import pandas as pd
import pytest
from sklearn.tree import DecisionTreeClassifier

from ssl_bench import TableEncoder
from ssl_bench.data.readers.load import load_file
from ssl_bench.utils.validation import InputError

N = 200
RNG = np.random.default_rng(0)
SIZE = RNG.uniform(0, 100, N).round(2)
Y = (SIZE > 50).astype(int)
OPTIONS = [
    [
        str(option)
        for option in RNG.permutation(["Post", "Web chat", "App", "Fax"])[: RNG.integers(1, 4)]
    ]
    + ["Email"] * y
    for y in Y
]
COLUMNS = {
    "units": [f"{v} kg" if i % 2 else f"{v * 1000:.0f} g" for i, v in enumerate(SIZE)],
    "durations": [f"{v // 20:.0f}h {v % 20:.0f}m".removeprefix("0h ") for v in SIZE],
    "stopwatch": [f"{v:.0f}:{i % 60:02}" for i, v in enumerate(SIZE)],
    "currency": [f"${v * 9000:,.0f}" for v in SIZE],
    "currency code": [f"CHF {v * 90:,.2f}" for v in SIZE],
    "magnitudes": [f"{v / 10:.1f}k" if v > 70 else f"{v * 100:.0f}" for v in SIZE],
    "semicolon options": [";".join(options) for options in OPTIONS],
    "comma options": [", ".join(options) for options in OPTIONS],
    "list literals": [str(options) for options in OPTIONS],
    "option codes": [";".join(str(len(option)) for option in options) for options in OPTIONS],
    "URLs": [f"https://shop.example/{['toys', 'food'][y]}/item-{i}?p=1" for i, y in enumerate(Y)],
    "coordinates": [f"{v / 2:.3f}, {-v % 7 - 70:.3f}" for v in SIZE],
    "hemispheres": [f"{abs(v - 50):.2f}° {'NS'[y]}, 3.5° W" for v, y in zip(SIZE, Y, strict=True)],
    "points": [f"POINT ({v % 7:.1f} {v})" for v in SIZE],
    "vector literals": [f"[{v % 3:.2f}, {v}, -1e-3]" for v in SIZE],
    "lists of numbers": [[v % 3, v, 1.0] for v in SIZE],
    "lists of options": OPTIONS,
}


@pytest.fixture
def load_columns(tmp_path):
    def write_and_load(columns, suffix="csv", **options):
        frame, path = pd.DataFrame({"label": Y} | columns), tmp_path / f"data.{suffix}"
        frame.to_parquet(path) if suffix == "parquet" else frame.to_csv(path, index=False)
        return load_file(path, **options)

    return write_and_load


def score_encoding(encoder, frame):
    model = DecisionTreeClassifier(random_state=0).fit(encoder.fit_transform(frame[:150]), Y[:150])
    return model.score(encoder.transform(frame[150:]), Y[150:])


@pytest.mark.parametrize("name", COLUMNS)
def test_column_keeps_its_signal(load_columns, name):
    dataset = load_columns({"x": COLUMNS[name]}, "parquet" if name.startswith("lists") else "csv")
    assert score_encoding(dataset.encoder, dataset.X) > 0.95
    assert score_encoding(TableEncoder(), pd.DataFrame({"x": COLUMNS[name]})) > 0.95


def test_each_option_and_vector_element_is_one_feature(load_columns):
    columns = {"a": COLUMNS["comma options"], "b": COLUMNS["coordinates"]}
    dataset = load_columns(columns)
    names = dataset.encoder.fit(dataset.X).get_feature_names_out().tolist()
    assert names == ["b[0]", "b[1]", "a=app", "a=email", "a=fax", "a=post", "a=web chat"]
    assert dataset.X["b[0]"].tolist() == pytest.approx(SIZE / 2)


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([f"City {i % 30}, State {i % 30 // 3}" for i in range(N)], "categorical"),
        ([f"{i % 30 + 1}{'ABCDEF'[i % 7 % 6]}" for i in range(N)], "text"),
        ([f"well, the parcel number {i} came late, again" for i in range(N)], "text"),
        ([f"(555) 010-{1000 + 7 * i}" for i in range(N)], None),
        ([f"10.0.{i % 9}.{i}" for i in range(N)], None),
        ([f"https://shop.example/item/{i}" for i in range(N)], None),
    ],
    ids=["places", "seats", "sentences", "phone numbers", "IP addresses", "unique URLs"],
)
def test_similar_looking_columns_are_not_misread(load_columns, values, expected):
    column_types = load_columns({"size": SIZE, "x": values}).encoder.column_types
    assert column_types.get("x") in ({expected, None} if expected == "text" else {expected})


def test_declared_types_override_the_inference(load_columns):
    columns = {"code": Y + 3, "id": SIZE, "mass": ["?!", *SIZE[1:]], "leak": Y}
    declared = ["code=categorical", "ID = numeric", "mass=numeric", "leak=ignore"]
    dataset = load_columns(columns, column_types=declared)
    assert dataset.encoder.column_types == {
        "code": "categorical",
        "id": "numeric",
        "mass": "numeric",
    }
    assert "1 invalid number(s) in 'mass' count as missing (first: '?!', line 2)." in dataset.notes
    assert "Dropped (by --column-type): 'leak'." in dataset.notes


def test_dropped_column_is_named_with_the_remedy(load_columns):
    notes = load_columns({"size": SIZE, "ref": [f"X{i}-{i * i}" for i in range(N)]}).notes
    assert "Dropped (identifier): 'ref'. To use one, give --column-type NAME=TYPE." in notes


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("x", "write NAME=TYPE"),
        ("x=number", "Unknown column type 'number'"),
        ("y=text", "no column 'y'"),
        ("x=numeric", "line 2, column 'x': 'red' is not a number"),
        ("x=datetime", "is not a date"),
        ("x=vector", "is not a vector"),
    ],
)
def test_invalid_declaration_names_the_cause(load_columns, entry, message):
    with pytest.raises(InputError, match=message):
        load_columns({"x": ["red", "blue"] * 100}, column_types=[entry])


def test_older_runs_keep_their_columns(load_columns):
    columns = {"size": SIZE, "weight": COLUMNS["units"], "patient_id": np.arange(N) // 5}
    dataset = load_columns(columns, extended_types=False)
    assert dataset.encoder.column_types == {"size": "numeric", "patient_id": "categorical"}


ENTITIES = RNG.permutation(N) // 5
ENTITY_LABELS = RNG.integers(0, 2, N // 5)[ENTITIES]


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("patient_id", ENTITIES + 4000),
        ("Subject", ENTITIES),
        ("storeId", [f"s{entity}" for entity in ENTITIES]),
        ("source", [f"P{entity:03}" for entity in ENTITIES]),
        ("speaker", [f"Ann {'a' * entity}" for entity in ENTITIES]),
        ("MouseID", [f"{300 + entity}_{i}" for i, entity in enumerate(ENTITIES)]),
    ],
)
def test_identifier_that_determines_the_label_is_the_group(load_columns, name, values):
    dataset = load_columns({"label": ENTITY_LABELS, name: values, "size": SIZE})
    assert list(dataset.X) == ["size"]
    assert dataset.groups.tolist() == pd.factorize(ENTITIES)[0].tolist()


def test_identifier_unrelated_to_the_label_is_neither_feature_nor_group(load_columns):
    dataset = load_columns({"patient_id": ENTITIES, "status_id": Y, "size": SIZE})
    assert (list(dataset.X), dataset.groups) == (["status_id", "size"], None)


def test_declared_feature_is_not_a_group(load_columns):
    columns = {"label": ENTITY_LABELS, "patient_id": ENTITIES}
    dataset = load_columns(columns, column_types={"patient_id": "categorical"})
    assert (list(dataset.X), dataset.groups) == (["patient_id"], None)


def test_named_group_is_dropped_and_missing_values_are_singletons(load_columns):
    dataset = load_columns({"ward": ["a", "", "b", "n/a"] * 50, "size": SIZE}, group="Ward")
    assert list(dataset.X) == ["size"]
    assert np.bincount(dataset.groups).tolist() == [50, 50] + [1] * 100
    with pytest.raises(InputError, match="is the column of labels"):
        load_columns({"size": SIZE}, group="label")
