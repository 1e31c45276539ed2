import datetime
import pickle

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.base import clone
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.utils.estimator_checks import check_estimator

from ssl_bench import TableEncoder
from ssl_bench.preprocessing import table_encoder
from ssl_bench.preprocessing.text_parsing import parse_dates
from ssl_bench.utils.arrays import to_dense
from ssl_bench.utils.validation import InputError

N = 120
RNG = np.random.default_rng(0)
DAYS = pd.Series(pd.Timestamp("2023-01-01") + pd.to_timedelta(RNG.integers(0, 700, N), "D"))
WORDS = ["card", "lost", "refund", "late", "parcel", "broken", "fee", "wrong", "account", "please"]
FRAME = pd.DataFrame(
    {
        "mass": RNG.normal(4000, 500, N).round(),
        "site": RNG.choice(["north", "south", None], N),
        "ringed": RNG.random(N) < 0.5,
        "seen": DAYS,
        "zip": RNG.choice(["02134", "94110", "10001"], N),
        "note": [" ".join(RNG.choice(WORDS, 5)) for _ in range(N)],
    }
)


def test_passes_scikit_learn_estimator_checks():
    check_estimator(TableEncoder(), on_skip=None)


@pytest.mark.parametrize(
    ("name", "values", "expected"),
    [
        ("a", pd.array([1, None, 3] * 40, dtype="Int64"), "numeric"),
        ("a", ["1.5", "n/a", None] * 40, "numeric"),
        ("a", pd.to_timedelta(RNG.random(N), "h"), "numeric"),
        ("a", pd.array([True, None, False] * 40, dtype="boolean"), "categorical"),
        ("a", pd.Categorical([1, 2, 3] * 40), "categorical"),
        ("a", ["x", 2, None] * 40, "categorical"),
        ("a", ["New York", "Los Angeles"] * 60, "categorical"),
        ("store_id", [7, 90] * 60, "categorical"),
        ("Zip Code", RNG.integers(10_000, 99_999, N), "categorical"),
        ("postcode", [f"SW{i} {i % 7}AA" for i in range(N)], "categorical"),
        ("a", DAYS.dt.tz_localize("Asia/Tokyo"), "datetime"),
        ("a", DAYS.dt.date, "datetime"),
        ("a", DAYS.dt.to_period("D"), "datetime"),
        ("a", DAYS.dt.strftime("%d %b %Y"), "datetime"),
        ("a", [datetime.time(i % 24, 5) for i in range(N)], "datetime"),
        ("a", FRAME.note.astype("category"), "text"),
        ("a", [f"我的银行卡丢了{i}" for i in range(N)], "text"),
        ("a", RNG.permutation(N), "identifier"),
        ("customerID", RNG.integers(0, 10**6, N), "identifier"),
        ("Unnamed: 0", RNG.integers(0, 10**6, N), "identifier"),
        ("a", [f"user{i}@example.org" for i in range(N)], "identifier"),
        ("a", [f"photos/big-cat/img_{i}.jpg" for i in range(N)], "identifier"),
        ("a", [f"ORD-AB-{i}" for i in range(N)], "identifier"),
        ("userid", RNG.integers(0, 10**6, N), "identifier"),
        (
            "Name",
            [f"Ann {word.title()}{'s' * i}" for i, word in enumerate(WORDS * 12)],
            "identifier",
        ),
        ("a", ["1.2.10", "1.3.11"] * 60, "categorical"),
        ("a", ["02134", "94110"] * 60, "categorical"),
        ("a", ["00043", "01160"] * 60, "numeric"),
        ("a", [b"\xff"] * N, "lists or raw bytes"),
        ("a", [[1]] * N, "lists or raw bytes"),
        ("a", [None] * N, "empty"),
        ("a", ["same"] * N, "constant"),
    ],
)
def test_column_type_is_inferred(name, values, expected):
    frame = pd.DataFrame({"mass": FRAME.mass, name: values})
    encoder = TableEncoder()
    encoded = to_dense(encoder.fit_transform(frame))
    assert (encoder.column_types_ | encoder.left_out_)[name] == expected
    assert np.isfinite(encoded).all()
    assert encoded.shape[1] == len(encoder.get_feature_names_out()) == len(encoder.sources_)
    np.testing.assert_allclose(to_dense(encoder.transform(frame[5:9])), encoded[5:9])


def test_transform_ignores_column_order_dtypes_and_index():
    encoder = pickle.loads(pickle.dumps(clone(TableEncoder()).fit(FRAME)))
    other = FRAME.assign(
        mass=FRAME.mass.astype(str),
        site=FRAME.site.str.upper().astype("category"),
        ringed=FRAME.ringed.map({True: "TRUE", False: "FALSE"}),
        seen=DAYS.dt.strftime("%d/%m/%Y"),
        zip=FRAME.zip.astype(float),
        extra=1,
    ).iloc[:, ::-1]
    other.index = [5] * N
    np.testing.assert_allclose(
        to_dense(encoder.transform(other)), to_dense(encoder.transform(FRAME))
    )
    with pytest.raises(InputError, match=r"lacks the column.*'site'"):
        encoder.transform(FRAME.drop(columns="site"))
    with pytest.raises(InputError, match="'mass' should hold numbers, not 'heavy'"):
        encoder.transform(FRAME.assign(mass="heavy"))


def test_missing_category_has_a_column_and_unseen_category_has_none():
    encoder = TableEncoder().fit(FRAME[["site"]])
    assert encoder.get_feature_names_out().tolist() == ["site=missing", "site=north", "site=south"]
    encoded = encoder.transform(pd.DataFrame({"site": [np.nan, "south", "east"]}))
    assert encoded.tolist() == [[1, 0, 0], [0, 0, 1], [0, 0, 0]]


@pytest.mark.parametrize(
    ("column", "y"),
    [
        (DAYS, DAYS.dt.day_of_week > 4),
        (DAYS, DAYS.dt.month.isin([5, 6, 7, 8, 9, 10])),
        (DAYS, DAYS.dt.year == 2024),
        (FRAME.note, FRAME.note.str.contains("refund")),
        (pd.Series(np.arange(N) % 4 * 20_000 + 10_000 + np.arange(N) * 7), np.arange(N) % 2),
    ],
)
def test_encoded_column_preserves_its_signal(column, y):
    frame = pd.DataFrame({"postcode" if column.dtype == int else "a": column})
    encoder = TableEncoder()
    model = LogisticRegression(alpha=1e-4).fit(encoder.fit_transform(frame[:90]), y[:90])
    assert model.score(encoder.transform(frame[90:]), y[90:]) >= 0.9


@pytest.mark.parametrize(
    "date_format",
    ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%y", "%B %d, %Y", "%Y-%m-%dT00:00:00+09:00"],
)
def test_date_formats_are_parsed(date_format):
    assert parse_dates(DAYS.dt.strftime(date_format)).tolist() == DAYS.tolist()


def test_text_transformer_replaces_tfidf():
    encoder = TableEncoder(text=CountVectorizer(), column_types={"note": "text"})
    expected = CountVectorizer().fit_transform(FRAME.note).toarray()
    np.testing.assert_array_equal(to_dense(encoder.fit_transform(FRAME)), expected)


def test_numeric_frame_is_encoded_like_its_array():
    X = RNG.normal(size=(N, 3)) * [1, 1, 500]
    X[4, 1] = 9999
    encoder = TableEncoder()
    encoded = encoder.fit_transform(pd.DataFrame(X, columns=[*"abc"]))
    np.testing.assert_array_equal(encoded, TableEncoder().fit_transform(X))
    np.testing.assert_array_equal(encoded, encoder.transform(X))
    assert encoder.find_outlier_cells(X) == [(4, "b")]


def test_many_categories_give_a_sparse_matrix(monkeypatch):
    monkeypatch.setattr(table_encoder, "_MAX_DENSE_CELLS", 1000)
    frame = pd.DataFrame({"a": [f"c{i % 20}" for i in range(N)]})
    assert sparse.issparse(TableEncoder().fit_transform(frame))


def test_describe_steps_lists_only_what_was_applied():
    assert TableEncoder().fit(RNG.normal(size=(N, 3))).describe_steps() == []
    assert TableEncoder().fit(FRAME[["mass", "site", "ringed"]]).describe_steps() == [
        "numeric columns standardized",
        "categorical columns one-hot encoded",
    ]
