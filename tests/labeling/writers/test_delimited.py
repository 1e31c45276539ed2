import json
import re

import pandas as pd
import pytest

from ssl_bench.labeling.writers.delimited import FieldFormatter


def make_rows(first="cat", second="dog"):
    """Return rows of a feature that predicts the class, the given label, and the true class."""
    kinds = [first, second] * 12
    return [(f"{i % 2 * 9 + i / 50:.2f}", k * (i < 16), k) for i, k in enumerate(kinds)]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_only_filled_cells_and_added_columns_differ(label_with_ridge, tmp_path, newline):
    notes = [
        '"quoted"',
        f'"two{newline}lines, ""x"""',
        "+44 (0)20 7946",
        "@ann",
        " -ve ",
        "007",
    ] * 4

    def format_file(column):
        body = [
            f"{note},{row[column]},{row[0]}" for note, row in zip(notes, make_rows(), strict=True)
        ]
        return newline.join(["Our survey", "", '"note",kind,size', *body[:5], "", *body[5:]])

    (tmp_path / "in.csv").write_bytes(format_file(1).encode())
    label_with_ridge(tmp_path / "in.csv", tmp_path / "out.csv", features="size")
    added = r",filled,confidence,suspect,guess|,(true|false),[\d.]+,false,(cat|dog)"
    assert re.sub(added, "", (tmp_path / "out.csv").read_bytes().decode()) == format_file(2)


def test_short_and_long_rows_are_filled_in_the_target_column(label_with_ridge, tmp_path):
    body = [f"{size},{given},," if given else size for size, given, _ in make_rows()]
    (tmp_path / "in.csv").write_text("\n".join(["size,kind", *body]))
    label_with_ridge(tmp_path / "in.csv", tmp_path / "out.csv")
    out = pd.read_csv(tmp_path / "out.csv")
    assert out.kind.tolist() == out.guess.tolist() == [row[2] for row in make_rows()]


@pytest.mark.parametrize("suffix", ["tsv", "xlsx", "parquet"])
def test_conversion_preserves_blank_rows_and_distinct_classes(label_with_ridge, tmp_path, suffix):
    body = [f"{size},{given}" for size, given, _ in make_rows("1.1", "1.10")]
    (tmp_path / "in.csv").write_text("\n".join(["size,kind", *body[:4], ",", *body[4:]]))
    label_with_ridge(tmp_path / "in.csv", out := tmp_path / f"out.{suffix}")
    if suffix == "tsv":
        output = pd.read_csv(out, sep="\t", dtype=str)
    else:
        output = (
            pd.read_excel(out, dtype=str, engine="openpyxl")
            if suffix == "xlsx"
            else pd.read_parquet(out)
        )
    assert output.kind.fillna("").tolist() == ["1.1", "1.10"] * 2 + [""] + ["1.1", "1.10"] * 10


def test_json_lines_round_trip(label_with_ridge, tmp_path):
    records = [
        {"size": float(s), "more": {"a": [1]}} | ({"kind": k} if k else {})
        for s, k, _ in make_rows()
    ]
    (tmp_path / "in.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
    label_with_ridge(tmp_path / "in.jsonl", tmp_path / "out.jsonl")
    output = [json.loads(line) for line in (tmp_path / "out.jsonl").read_text().splitlines()]
    assert [record["kind"] for record in output] == [row[2] for row in make_rows()]
    assert all(new | old == new for old, new in zip(records, output, strict=True))


ACTIVE = [
    "=1+1",
    " =A1",
    "@SUM(A1)",
    "-2+cmd|' /C calc'!A0",
    '+HYPERLINK("x")',
    "+[1]S!A1",
    "-f (1)",
]
PLAIN = ["+ve", "-ve", "@name", "+1 (555) 010-0199", "-", "=", "-3.5", "a=b", "@ann thanks!"]


@pytest.mark.parametrize("text", ACTIVE + PLAIN)
def test_only_active_formulas_are_escaped(text):
    formatter = FieldFormatter(",", uses_quoting=True, is_source_text=True)
    quoted_text = '"' + text.replace('"', '""') + '"'
    for field in formatter.format_field(text), *formatter.split_record(f"{text},{quoted_text}"):
        assert field.lstrip('"').startswith("'") == (text in ACTIVE)


def test_arithmetic_from_a_typed_string_cell_is_escaped():
    assert (
        FieldFormatter(",", uses_quoting=True, is_source_text=False).format_field("-2+3") == "'-2+3"
    )
