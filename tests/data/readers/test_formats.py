"""One small table in every format, and what is particular to each."""

import json
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest
import xlwt

from ssl_bench.data.readers.load import load_file, read_table
from ssl_bench.utils.validation import InputError

NAMES = ["the size", "site", "kind"]
ROWS = [[i * 1.5 % 7, ["a b", "it's"][i % 2], ["ash", "elm", None][i % 3]] for i in range(18)]
FRAME = pd.DataFrame(ROWS, columns=NAMES)
ARFF = """% made for a test
@RELATION trees
@attribute 'the size' NUMERIC
@attribute site {'a b',"it's"}
@attribute kind{ash, elm}
@data
"""
QUOTED = {"a b": "'a b'", "it's": r"'it\'s'"}


def write_xls(path, rows=ROWS, merged=()):
    book = xlwt.Workbook()
    sheet = book.add_sheet("data", cell_overwrite_ok=True)
    for i, row in enumerate([NAMES, *rows]):
        for j, value in enumerate(row):
            sheet.write(i, j, value)
    for top, bottom in merged:
        sheet.write_merge(top, bottom, 2, 2, rows[top - 1][2])
    book.save(path)


def make_text_writer(header, line):
    return lambda path: path.write_text(header + "".join(f"{line(*row)}\n" for row in ROWS))


WRITERS = {
    "a.xlsx": lambda path: FRAME.to_excel(path, index=False),
    "a.ods": lambda path: FRAME.to_excel(str(path), index=False),
    "a.xls": write_xls,
    "a.parquet": FRAME.set_axis(np.arange(18) ** 2).to_parquet,
    "a.jsonl": lambda path: FRAME.to_json(path, orient="records", lines=True),
    "lines.json": make_text_writer("", lambda *row: json.dumps(dict(zip(NAMES, row, strict=True)))),
    "a.arff": make_text_writer(
        ARFF, lambda x, site, kind: f"{x},{QUOTED[site]},{kind or '?'}\n% no row"
    ),
    "double.arff": make_text_writer(ARFF, lambda x, site, kind: f'{x} , "{site}", {kind or "?"}'),
    "sparse.arff": make_text_writer(
        ARFF,
        lambda x, site, kind: (
            f"{{{f'0 {x}, ' * bool(x)}{f'1 {QUOTED[site]}, ' * (site != 'a b')}2 {kind or '?'}}}"
        ),
    ),
    "keel.dat": make_text_writer(
        "@relation t\n@attribute size real [0.0, 7.0]\n@attribute Kind {ash, elm}\n"
        "@attribute site {p, q}\n@inputs size, site\n@outputs Kind\n@data\n",
        lambda x, site, kind: f"{x}, {kind or 'unlabeled'}, {'p' if site == 'a b' else 'q'}",
    ),
}


@pytest.mark.parametrize("name", WRITERS)
def test_every_format_gives_the_same_dataset_as_csv(tmp_path, name):
    WRITERS[name](tmp_path / name)
    FRAME.to_csv(tmp_path / "a.csv", index=False)
    data = load_file(tmp_path / name)
    assert data.classes == ("ash", "elm")
    assert data.fingerprint == load_file(tmp_path / "a.csv").fingerprint


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.arff", ARFF + "1,'a b',ash\n2,elm\n", "line 8: '2,elm' has 2 cell"),
        ("a.arff", "size,kind\n1,ash\n", "needs @attribute lines"),
        ("a.jsonl", '{"a": 1}\n\n{"a": 2\n', "line 3: .* is not a JSON object"),
    ],
)
def test_invalid_line_is_named(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=message):
        load_file(tmp_path / name)


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_merged_label_applies_to_all_its_rows(tmp_path, suffix):
    path, labels = tmp_path / f"a.{suffix}", ["ash"] * 9 + ["elm"] * 9
    if suffix == "xls":
        rows = [[*row[:2], labels[i] if i % 9 == 0 else None] for i, row in enumerate(ROWS)]
        write_xls(path, rows, [(1, 9), (10, 18)])
    else:  # pandas merges the cells of an index's outer level
        FRAME.assign(kind=labels).set_index(["kind", "site"]).to_excel(str(path))
    assert load_file(path, "kind").y.tolist() == [0] * 9 + [1] * 9


def test_huge_merged_range_is_read_and_distant_cell_is_rejected(tmp_path):
    WRITERS["a.xlsx"](tmp_path / "a.xlsx")
    merged = b'</sheetData><mergeCells><mergeCell ref="E1:XFD1048576"/></mergeCells>'
    with (
        zipfile.ZipFile(tmp_path / "a.xlsx") as source,
        zipfile.ZipFile(tmp_path / "b.xlsx", "w") as destination,
    ):
        for name in source.namelist():
            destination.writestr(name, source.read(name).replace(b"</sheetData>", merged))
    assert read_table(tmp_path / "b.xlsx").names == NAMES
    book = openpyxl.load_workbook(tmp_path / "a.xlsx")
    book.active["XFD1048576"] = "stray"
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(InputError, match="limit of 10,000,000 cells"):
        load_file(tmp_path / "a.xlsx")


def test_column_of_uncomputed_formulas_is_dropped(tmp_path):
    formulas = [f'=IF(A{i}>2,"very big","quite small")' for i in range(2, 20)]
    FRAME.assign(band=formulas).to_excel(tmp_path / "a.xlsx", index=False)
    assert list(load_file(tmp_path / "a.xlsx", "kind").X) == NAMES[:2]


def test_libsvm_drops_unused_indices_and_rejects_ambiguous_zero_label(tmp_path):
    (tmp_path / "a.svm").write_text("-1 1:2 2000000000:1\n+1 1:3\n0 1:4\n")
    with pytest.raises(InputError, match="--blank='0'"):
        load_file(tmp_path / "a.svm")
    data = load_file(tmp_path / "a.svm", blank=["0"])
    assert (data.X.tolist(), data.y.tolist()) == ([[2, 1], [3, 0], [4, 0]], [0, 1, -1])


def test_arff_escapes_mixed_rows_weights_and_quoted_question_marks_follow_weka(tmp_path):
    (tmp_path / "a.arff").write_text(
        "@relation r\n@attribute x numeric\n@attribute 's\\tt' string\n"
        "@attribute class {no, '?', No}\n@data\n"
        "{0 1, 1 'a\\nb', 2 '?'}\n2,'c\\\\n\\%',No, {5}\n{1 \"it's {1}\"}, {0.5}\n3,'?',?\n"
    )
    table = read_table(tmp_path / "a.arff")
    assert table.names == ["x", "s\tt", "class"]
    assert table.columns[0].to_pylist() == ["1", "2", "0", "3"]
    assert table.columns[1].to_pylist() == ["a\nb", "c\\n%", "it's {1}", "?"]
    dataset = load_file(tmp_path / "a.arff")
    assert (dataset.classes, dataset.y.tolist()) == (("?", "No", "no"), [0, 1, 2, -1])
    assert "2 instance weight(s) are ignored." in dataset.notes
