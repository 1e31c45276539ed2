"""Each variant of a table gives the clean file's dataset, or an error that names the cause."""

import gzip
import io
import pickle
import unicodedata

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.base import clone

from ssl_bench.data.readers import file_io
from ssl_bench.data.readers.load import load_file
from ssl_bench.data.tables.columns import read_features, read_matching_features
from ssl_bench.data.tables.table import RawTable
from ssl_bench.utils.validation import InputError

N = 24
LENGTH = np.round(np.cos(np.arange(N)) * 3 + 0.25, 2)
MASS = np.round(np.sin(np.arange(N)) * 900 + 4000.5, 1)
FRAME = pd.DataFrame(
    {
        "length": LENGTH,
        "mass": MASS,
        "site": ["Nord", "Süd", "west end"] * 8,
        "species": ["cat", "émeu", "", "dog"] * 6,
    }
)
X = np.column_stack([LENGTH, MASS, [0, 1, 2] * 8])
CSV = FRAME.to_csv(index=False, lineterminator="\n")
HEADER, BODY = CSV.split("\n", 1)


def to_csv(frame=FRAME, **options):
    return frame.to_csv(**{"index": False, "lineterminator": "\n"} | options)


def format_column(column, formatter, **options):
    return to_csv(FRAME.assign(**{column: FRAME[column].map(formatter)}), **options)


def replace_cell(column, row, value):
    frame = FRAME.astype(object)
    frame.loc[row, column] = value
    return to_csv(frame)


@pytest.fixture
def load_content(tmp_path):
    def write_and_load(content, target="species", name="data.csv", features=None):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_file(path, target, features)

    return write_and_load


def to_matrix(data):
    """The numbers, and the codes of the categories."""
    columns = data.X.select_dtypes(["number", "category"]).items()
    return np.column_stack([c.cat.codes if c.dtype == "category" else c for _, c in columns])


def assert_clean(data):
    np.testing.assert_array_equal(to_matrix(data), X)
    assert data.classes == ("cat", "dog", "émeu")
    assert data.y.tolist() == [0, 2, -1, 1] * 6


EQUIVALENT_FILES = {
    "clean": CSV,
    "bom": CSV.encode("utf-8-sig"),
    "utf-16": to_csv(sep="\t").encode("utf-16"),
    "cp1252": CSV.encode("cp1252"),
    "decomposed accents": unicodedata.normalize("NFD", CSV),
    "crlf": CSV.replace("\n", "\r\n"),
    "cr": CSV.replace("\n", "\r"),
    "semicolons": to_csv(sep=";"),
    "decimal commas": to_csv(sep=";", decimal=","),
    "quoted decimal commas": to_csv(decimal=","),
    "tabs and decimal commas": to_csv(sep="\t", decimal=","),
    "bars": to_csv(sep="|"),
    "spaces": to_csv(sep=" "),
    "all quoted": to_csv(quoting=1),
    "stray spaces": CSV.replace(",", " , "),
    "space before quotes": to_csv(quoting=1).replace(",", ", "),
    "title": "Survey of 2024, first wave\n\n" + CSV,
    "padded title": "Survey,,,\nRows,24,,\n,,,\n" + CSV,
    "comments": "# Exported: 2023-12-07\n# By: us\n" + CSV,
    "sep line": "sep=;\n" + to_csv(sep=";", decimal=","),
    "group names": "Size,,Other,\n" + CSV,
    "dashes for units": f"{HEADER}\n-,-,,\n{BODY}",
    "blank rows": CSV.replace("dog\n", "dog\n\n  \n,,,\n"),
    "trailing separator": CSV.replace("\n", ",\n"),
    "trailing separator on rows": HEADER + "\n" + BODY.replace("\n", ",\n"),
    "blank label left off": CSV.replace(",\n", "\n"),
    "header case": HEADER.upper() + "\n" + BODY,
    "pandas index": to_csv(index=True),
    "shuffled index": to_csv(FRAME.set_axis(np.arange(N) * 37 % 11), index=True),
    "index of two levels": to_csv(
        FRAME.set_index([np.arange(N) // 2, np.arange(N) % 2]), index=True
    ),
    "R's row names": to_csv(FRAME.set_axis(np.arange(N) * 7 % 101), index=True, sep="\t")[1:],
    "code fence": f"```csv\n{CSV}```\n",
    "id": to_csv(FRAME.assign(customerID=np.arange(N) ** 2 % 101 + 1000 * (np.arange(N) % 5))),
    "row numbers": to_csv(FRAME.assign(case=np.arange(N)[::-1])),
    "names": to_csv(FRAME.assign(name=[f'"Zoë",\n{i}' for i in range(N)])),
    "dates": to_csv(FRAME.assign(seen=["31/01/2024", "01/02/2024"] * 12)),
    "empty and constant columns": to_csv(FRAME.assign(empty="", note="checked")),
    "thousands commas": format_column("mass", "{:,}".format),
    "thousands points": format_column(
        "mass", lambda v: f"{v:_}".replace(".", ",").replace("_", "."), sep=";", decimal=","
    ),
    "thousands spaces": format_column("mass", lambda v: f"{v:_}".replace("_", "\xa0")),
    "currency": format_column("mass", "${:,}".format),
    "minus sign": CSV.replace("-", "−"),
    "brackets": format_column("length", lambda v: f"({-v})" if v < 0 else v),
    "exponents": format_column("mass", "{:e}".format),
    "label case": replace_cell("species", 0, "CAT"),
    "label period": replace_cell("species", 0, "cat."),
    "category case": replace_cell("site", 0, " nord"),
    "question dialect": format_column("species", lambda v: v or "?"),
    "NA": format_column("species", lambda v: v or "NA"),
    "dashes": format_column("species", lambda v: v or "-"),
    "to be done": format_column("species", lambda v: v or "TBD"),
    "unlabeled": format_column("species", lambda v: v or "Unlabelled"),
    "a dash beside empty cells": replace_cell("species", 2, "-"),
    "minus one": format_column("species", lambda v: v or -1),
}


@pytest.mark.parametrize("variant", EQUIVALENT_FILES)
def test_variant_gives_the_same_dataset_as_the_clean_file(load_content, variant):
    assert_clean(load_content(EQUIVALENT_FILES[variant]))
    if variant not in ("id", "row numbers", "names", "dates", "empty and constant columns"):
        assert_clean(load_content(EQUIVALENT_FILES[variant], target=None))


@pytest.mark.parametrize("target", [None, "4", "-1"])
@pytest.mark.parametrize("title", ["", "A title\n"])
def test_table_without_header_is_read(load_content, target, title):
    assert_clean(load_content(title + BODY, target))
    assert_clean(load_content(title + to_csv(sep=";", decimal=",", header=False), target))


@pytest.mark.parametrize("header", ["0,1,2,3", "400,402,404,class", ",,,label"])
def test_numeric_header_is_not_a_row(load_content, header):
    body = "".join(f"{i / 7},{i % 5},{i % 3}.5,{i % 2}\n" for i in range(N))
    assert load_content(f"{header}\n{body}", None).X.shape == (N, 3)


@pytest.mark.parametrize("header", ["", "color,shape,kind\n"])
def test_all_categorical_table_is_read_with_or_without_header(load_content, header):
    data = load_content(header + "red,round,a\nblue,round,b\nred,flat,b\nblue,flat,a\n" * 3, None)
    assert to_matrix(data).tolist() == [[1, 1], [0, 1], [1, 0], [0, 0]] * 3


def test_gzip_parquet_and_xlsx_give_the_clean_dataset(load_content):
    assert_clean(load_content(gzip.compress(to_csv(sep="\t").encode()), name="data.TSV.gz"))
    typed = FRAME.assign(
        site=FRAME.site.astype("category"), species=FRAME.species.replace("", None)
    )
    assert_clean(load_content(typed.assign(tags=[[1]] * N).to_parquet(), name="data.parquet"))
    workbook = io.BytesIO()
    with pd.ExcelWriter(workbook) as writer:
        pd.DataFrame({"species": ["what we saw"]}).to_excel(writer, sheet_name="notes")
        FRAME.to_excel(writer, sheet_name="data", index=False, startrow=2, startcol=1)
    assert_clean(load_content(workbook.getvalue(), name="data.xlsx"))


def test_uncomputed_formula_is_not_a_missing_value(load_content):
    book, workbook = openpyxl.Workbook(), io.BytesIO()
    for row in [FRAME.columns, *FRAME.to_numpy()]:
        book.active.append(list(row))
    book.active["B5"] = "=B4+1"
    book.save(workbook)
    with pytest.raises(InputError, match=r"row 5, column 'mass': '=B4\+1'"):
        load_content(workbook.getvalue(), name="data.xlsx")


INVALID_FILES = {
    "is empty": " \n\n",
    "no rows below": HEADER,
    "has no labels": format_column("species", lambda v: ""),
    "only one class, 'cat'": format_column("species", lambda v: v and "cat"),
    "line 7, column 'mass': '4o00' is text among numbers": replace_cell("mass", 5, "4o00"),
    "line 2, column 'mass': 'x' is text": replace_cell("mass", 0, "x"),
    "line 9, column 'mass': '#DIV/0!'": "T\n\n" + replace_cell("mass", 5, "#DIV/0!"),
    "line 7, column 'mass': '-inf' is infinite": replace_cell("mass", 5, -np.inf),
    "'1e999' is infinite": replace_cell("mass", 5, "1e999"),
    "line 7, column 'mass': '40,5' does not fit": replace_cell("mass", 5, "40,5"),
    "line 2, column 'a': '1.234' may have three decimals": "a;species\n1.234;x\n987;y\n",
    "line 3, column 'a': '1,234' may have three decimals": 'a,species\n987,y\n"1,234",x\n',
    "line 2, column 'length': 'cm'.*units": f"{HEADER}\ncm,g,,\n{BODY}",
    "line 26.*totals": CSV + f"{LENGTH.sum():.2f},{MASS.sum():.1f},,\n",
    "line 26.*has 5 cell": CSV + "1,5,4000,Nord,cat\n",
    "line 26.*has 2 cell": CSV + "1.5,40",
    "line 3.*quote": CSV.replace("Süd", '"Süd', 1),
    "line 2, column 'species': 'NA' may be a class.*--blank='NA'": replace_cell("species", 0, "NA"),
    "no column 'species'. Its columns: 'length', 'mass', 'site', 'kind'": CSV.replace(
        "species", "kind"
    ),
    "columns 3 and 4 are named": CSV.replace("site", "species"),
    "looks like a measurement": to_csv(FRAME.assign(species=MASS)),
    "only one column": "species\ncat\ndog\n",
    "no usable feature": to_csv(FRAME[["species"]], index=True, index_label="id"),
    "looks like a .parquet": FRAME.to_parquet(),
    "looks like a pickle": pickle.dumps(FRAME),
    "looks like JSON": FRAME.to_json(orient="records"),
    "line 3: a quote is not closed": CSV.replace("Süd", '"Süd', 1).replace("end", 'end"', 1),
    "is not text": np.random.default_rng(0).bytes(3001),
}


@pytest.mark.parametrize("message", INVALID_FILES)
def test_invalid_table_error_names_the_cause(load_content, message):
    with pytest.raises(InputError, match=message):
        load_content(INVALID_FILES[message])


@pytest.mark.parametrize("suffix", ["xlsx", "parquet", "npz", "mat", "csv.gz", "pkl", "xls"])
def test_wrong_suffix_is_rejected(load_content, suffix):
    with pytest.raises(InputError, match=r"cannot be read as|is not supported"):
        load_content(CSV, name=f"data.{suffix}")


def test_size_limits_apply_after_decompression(load_content, monkeypatch):
    monkeypatch.setattr(file_io, "MAX_BYTES", 5_000)
    with pytest.raises(InputError, match="limit of 5,000 bytes"):
        load_content(gzip.compress((CSV * 20).encode()), name="data.csv.gz")
    monkeypatch.setattr(file_io, "MAX_CELLS", 50)
    with pytest.raises(InputError, match="limit of 50 cells"):
        load_content(CSV)


@pytest.mark.parametrize(
    ("labels", "classes", "y"),
    [
        ("-1 +1 1 -1", ("-1", "1"), [0, 1, 1, 0]),
        ("10 2.0 2 NA", ("2", "10"), [1, 0, 0, -1]),
        ("0 1 2 -1", ("0", "1", "2"), [0, 1, 2, -1]),
        ("-1 0 1 _", ("-1", "0", "1"), [0, 1, 2, -1]),
        ("None high mild _", ("high", "mild", "None"), [2, 0, 1, -1]),
        ("None 1 2 _", ("1", "2", "None"), [2, 0, 1, -1]),
        ("-1 1 2 _", ("-1", "1", "2"), [0, 1, 2, -1]),
        ("+ - + ?", ("+", "-"), [0, 1, 0, -1]),
        ("AA Aa aa nan", ("AA", "Aa", "aa"), [0, 1, 2, -1]),
        ("1.1 1.10 1.1 _", ("1.1", "1.10"), [0, 1, 0, -1]),
    ],
)
def test_labels_are_parsed_to_expected_classes(load_content, labels, classes, y):
    rows = [f"{i}.5,{label.strip('_')}" for i, label in enumerate(labels.split() * 3)]
    data = load_content("\n".join(["x,species", *rows]))
    assert (data.classes, data.y.tolist()) == (classes, y * 3)


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ("-1 0 1 " * 8, "--blank"),
        ("-1 1 2 " * 8, "--blank"),
        ("EU NA AS " * 8, "--blank"),
        ("cat dog unknown " * 8, "--blank"),
        ("Y N " * 12 + "y", "typo"),
        ("1 2 " * 12 + "l", "number"),
    ],
)
def test_ambiguous_labels_are_rejected(load_content, labels, message):
    rows = [f"{i}.5,{label}" for i, label in enumerate(labels.split())]
    with pytest.raises(InputError, match=message):
        load_content("\n".join(["x,species", *rows]))


def test_ambiguous_separator_follows_other_columns(load_content):
    assert load_content("a;b;species\n1.234;0,5;x\n987;2;y\n").X.a.tolist() == [1234, 987]
    assert load_content("a;b;species\n1.234;0.5;x\n987;2;y\n").X.a.tolist() == [1.234, 987]
    assert load_content("a;b;species\n1,234;0,5;x\n987;2;y\n").X.a.tolist() == [1.234, 987]


def test_ambiguous_separator_in_workbook_text_follows_other_columns(load_content):
    for other, expected in [("0,5", 1234), (0.5, 1.234)]:
        workbook = io.BytesIO()
        frame = pd.DataFrame({"a": ["1.234", "987"], "b": other, "species": ["x", "y"]})
        frame.to_excel(workbook, index=False)
        assert load_content(workbook.getvalue(), name="data.xlsx").X.a.tolist() == [expected, 987]


def test_mixed_numbers_and_words_are_categorical(load_content):
    data = load_content(to_csv(FRAME.assign(doors=["2", "4", "5more"] * 8, shop_id=[7, 90] * 12)))
    assert to_matrix(data)[:3, 3:].tolist() == [[0, 0], [1, 1], [2, 0]]


def test_features_option_selects_columns(load_content):
    data = load_content(replace_cell("mass", 5, "heavy"), features="SITE, 1")
    np.testing.assert_array_equal(to_matrix(data), X[:, [0, 2]])
    with pytest.raises(InputError, match="includes the labels"):
        load_content(CSV, features="mass,species")


def test_encoder_fits_on_training_rows_and_is_unit_invariant(load_content):
    frame = FRAME.astype(object)
    frame.loc[20, ["mass", "site"]] = ["n/a", "elsewhere"]
    data = load_content(to_csv(frame))
    encoder = pickle.loads(pickle.dumps(clone(data.encoder))).fit(data.X[:12])
    expected = [(LENGTH[20] - LENGTH[:12].mean()) / LENGTH[:12].std(), 0, 0, 0, 0]
    np.testing.assert_allclose(encoder.transform(data.X)[20], expected, atol=1e-12)
    rescaled = data.X.assign(length=data.X.length * 1000, mass=data.X.mass / 1000)
    np.testing.assert_allclose(
        clone(encoder).fit(rescaled[:12]).transform(rescaled), encoder.transform(data.X), atol=1e-9
    )


def test_rare_indicator_is_not_magnified(load_content):
    data = load_content(to_csv(FRAME.assign(flag=[7] + [0] * (N - 1))))
    assert np.ptp(data.encoder.fit_transform(data.X)[:, 2]) == pytest.approx(2)


@given(
    st.lists(st.floats(-1e90, 1e90), min_size=8, max_size=8),
    st.sampled_from([(",", "."), ("\t", "."), (";", ","), ("\t", ",")]),
)
def test_numbers_round_trip_exactly(tmp_path_factory, values, dialect):
    frame = pd.DataFrame({"a": 0.5, "b": values, "species": ["x", "y"] * 4})
    path = tmp_path_factory.mktemp("exact") / "data.csv"
    path.write_text(to_csv(frame, sep=dialect[0], decimal=dialect[1]))
    assert load_file(path, features="b,a").X.b.tolist() == values


def test_fingerprint_matches_saved_runs(load_content):
    with_missing = FRAME.assign(mass=FRAME.mass.mask(FRAME.index == 3), site=FRAME.site.shift(1))
    assert load_content(to_csv(with_missing)).fingerprint == "0dabd50a165ac832df412c2210bf2ce2"
    notes = [f"seen on day {i} at the lake" for i in range(N)]
    fingerprints = {
        load_content(to_csv(with_missing.assign(note=order))).fingerprint
        for order in (notes, notes[::-1])
    }
    assert len(fingerprints) == 2


def test_dates_text_and_postcodes_are_features(load_content):
    frame = FRAME.assign(
        seen=["31/01/2024", "01/02/2024"] * 12,
        note=[f"seen on day {i}, at the lake" for i in range(N)],
        zip=[10001, 94110, 60601] * 8,
    )
    data = load_content(to_csv(frame))
    assert [*data.encoder.column_types.values()][3:] == ["datetime", "text", "categorical"]
    assert data.X.seen[1] == pd.Timestamp("2024-02-01")


def test_train_test_column_is_the_official_split(load_content):
    data = load_content(to_csv(FRAME.assign(split=["train", "Test", "val"] * 8)), target=None)
    assert_clean(data)
    assert data.official[0].test.tolist() == list(range(1, N, 3))
    assert data.fingerprint != load_content(CSV).fingerprint


def test_frame_is_read_like_a_file_and_accepts_another_tables_types():
    table = RawTable.from_frame(FRAME.set_axis([9] * N).astype({"site": "category"}))
    typed = read_features(table, 3)
    assert typed.column_types == {"length": "numeric", "mass": "numeric", "site": "categorical"}
    other = RawTable.from_frame(pd.DataFrame({"SITE": ["Süd"], "mass": ["1,200.5"], "length": 3}))
    assert read_matching_features(other, typed).frame.to_dict("records") == [
        {"length": 3, "mass": 1200.5, "site": "Süd"}
    ]
