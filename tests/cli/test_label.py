import csv
import gzip
import re

import numpy as np
import openpyxl
import pandas as pd
import pytest
import typer
from PIL import Image
from sklearn.datasets import load_digits
from typer.testing import CliRunner

from ssl_bench.cli.label import label
from ssl_bench.labeling import api
from ssl_bench.labeling.writers import delimited
from ssl_bench.utils.validation import InputError

N = 60
Y_TRUE = np.array(["cat", "émeu"] * (N // 2))
IS_UNLABELED = np.arange(N) >= 40
NOTES = ["=1+1", "@me", "-2+3", "+cmd|x", "-5", "-", 'a, "b"\nc', " padded ", "007", "x;=1"] * 6
FRAME = pd.DataFrame(
    {
        "id": [f"{i:03}" for i in range(N)],
        "Kind": np.where(IS_UNLABELED, "", Y_TRUE),
        "size": [f"{(-1) ** i * 3 + np.sin(i) / 3:.3f}0" for i in range(N)],
        "weight": [str(int((-1) ** i * 9000 + 999 * np.cos(i))) for i in range(N)],
    }
)


def run_label(source, out, *options):
    app = typer.Typer()
    app.command()(label)
    arguments = [str(source), "--target", "kind", "--out", str(out), "--method", "ridge", *options]
    return CliRunner().invoke(app, arguments, catch_exceptions=False).output


def read_strings(path, **options):
    return pd.read_csv(path, dtype=str, keep_default_na=False, **options)


def read_sheet(path):
    return pd.read_excel(path, engine="openpyxl")


@pytest.fixture(autouse=True)
def isolate_output_records(tmp_path_factory, monkeypatch):
    directory = tmp_path_factory.getbasetemp() / "cache"
    monkeypatch.setattr("ssl_bench.labeling.writers.overwrite.user_cache_path", lambda _: directory)


@pytest.fixture
def source(tmp_path):
    FRAME.to_csv(tmp_path / "in.csv", index=False)
    return tmp_path / "in.csv"


def test_fills_labels_marks_a_wrong_label_and_changes_nothing_else(source, tmp_path):
    frame = FRAME.copy()
    frame.loc[[0, 2], "Kind"] = ["Cat ", "émeu"]
    frame.to_csv(source, index=False)
    before = source.read_bytes()
    printed = run_label(source, tmp_path / "out.csv")
    out = read_strings(tmp_path / "out.csv")
    assert list(out) == [*FRAME, "filled", "confidence", "suspect", "guess"]
    assert out[list(FRAME)].equals(frame.assign(Kind=np.where(IS_UNLABELED, Y_TRUE, frame.Kind)))
    assert (out.filled == "true").tolist() == IS_UNLABELED.tolist()
    assert np.flatnonzero(out.suspect == "true").tolist() == [2]
    assert (out.confidence.astype(float) > 0.8).tolist() == [i != 2 for i in range(N)]
    assert out.guess.tolist() == Y_TRUE.tolist()
    assert "97.5%  this model" in printed and "52.5%  always guessing" in printed
    assert re.search(r"cat +19 +10 +100%\s+émeu +21 +10 +95%", printed)
    assert source.read_bytes() == before


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig"])
def test_encoding_delimiter_and_decimal_mark_are_preserved(source, tmp_path, encoding):
    frame = FRAME.assign(size=FRAME["size"].str.replace(".", ","))
    frame.to_csv(source, index=False, sep=";", encoding=encoding)
    run_label(source, tmp_path / "out.csv")
    lines = (tmp_path / "out.csv").read_bytes().decode(encoding).splitlines()
    assert lines[0] == "id;Kind;size;weight;filled;confidence;suspect;guess"
    assert lines[-1].startswith(
        f"059;émeu;{frame['size'].iloc[-1]};{frame.weight.iloc[-1]};true;0,"
    )


def test_formulas_are_escaped_and_other_values_are_unchanged(source, tmp_path):
    FRAME.assign(**{"=note": NOTES}).to_csv(source, index=False)
    run_label(source, tmp_path / "out.tsv.gz", "--features", "size")
    with gzip.open(tmp_path / "out.tsv.gz", "rt", newline="", encoding="utf-8") as file:
        column = [row[4] for row in csv.reader(file, delimiter="\t")]
    assert column[:11] == ["'=note", "'=1+1", *NOTES[1:3], "'+cmd|x", *NOTES[4:10]]

    run_label(source, tmp_path / "out.xlsx", "--features", "size")
    sheet = openpyxl.load_workbook(tmp_path / "out.xlsx").active
    assert [(c.value, c.data_type) for c in sheet["E"]] == [(v, "s") for v in ["=note", *NOTES]]
    assert [cell.value for cell in sheet[3]][:4] == ["001", "émeu", -2.72, -8460]


def test_parquet_types_and_index_are_preserved(tmp_path):
    frame = FRAME.astype({"size": "float32", "weight": "int16"}).set_index("id")
    frame["Kind"] = pd.Categorical(frame.Kind.replace("", None))
    frame.to_parquet(tmp_path / "in.parquet")
    run_label(tmp_path / "in.parquet", tmp_path / "out.parquet")
    out = pd.read_parquet(tmp_path / "out.parquet")
    pd.testing.assert_frame_equal(out[list(frame)], frame.assign(Kind=pd.Categorical(Y_TRUE)))
    assert out.filled.tolist() == IS_UNLABELED.tolist()


def test_existing_confidence_column_is_preserved(source, tmp_path):
    FRAME.assign(Confidence="high").to_csv(source, index=False)
    run_label(source, tmp_path / "out.csv")
    assert list(read_strings(tmp_path / "out.csv"))[4:6] == ["Confidence", "filled_2"]


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "parquet"])
def test_labeling_is_idempotent(source, tmp_path, suffix):
    run_label(source, tmp_path / f"first.{suffix}", "--ask", "3")
    printed = run_label(tmp_path / f"first.{suffix}", tmp_path / f"second.{suffix}", "--ask", "3")
    reader = {"csv": pd.read_csv, "xlsx": read_sheet, "parquet": pd.read_parquet}[suffix]
    first, second = (reader(tmp_path / f"{name}.{suffix}") for name in ("first", "second"))
    pd.testing.assert_frame_equal(first, second)
    assert "20 label(s) are predictions" in printed and "set 'filled' to false" in printed


def test_corrected_and_confirmed_predictions_count_as_given(source, tmp_path):
    run_label(source, tmp_path / "out.csv", "--ask", "3")
    edited = read_strings(tmp_path / "out.csv").replace({"true": "TRUE", "false": "FALSE"})
    edited.loc[40, "Kind"], edited.loc[41, "filled"] = "émeu", "FALSE"
    edited.assign(seen="no").iloc[:, ::-1].to_csv(tmp_path / "out.csv", index=False)
    run_label(tmp_path / "out.csv", tmp_path / "again.csv")
    again = read_strings(tmp_path / "again.csv")
    assert list(again) == ["seen", *edited.columns[::-1], "ask_skipped"] and set(again.ask) == {""}
    assert np.flatnonzero(again.filled == "true").tolist() == list(range(42, N))
    assert again.loc[40, ["Kind", "suspect", "guess"]].tolist() == ["émeu", "true", "cat"]


@pytest.mark.parametrize("frame", [FRAME.assign(Kind=""), FRAME.drop(columns="Kind")])
def test_ask_works_without_labels(source, tmp_path, frame):
    frame.to_csv(source, index=False)
    with pytest.raises(InputError):
        run_label(source, tmp_path / "out.csv")
    run_label(source, tmp_path / "out.csv", "--ask", "4")
    asked = read_strings(tmp_path / "out.csv").rename(columns={"kind": "Kind"})
    assert sorted(asked.ask[asked.ask != ""]) == list("1234") and set(asked.Kind) == {""}
    asked.assign(Kind=np.where(asked.ask != "", Y_TRUE, "")).to_csv(source, index=False)
    run_label(source, tmp_path / "out.csv")
    assert read_strings(tmp_path / "out.csv").Kind.tolist() == Y_TRUE.tolist()


def test_examples_label_a_file_without_labels(source, tmp_path):
    FRAME[["weight", "size"]][:3].to_excel(tmp_path / "new.xlsx", index=False)
    run_label(tmp_path / "new.xlsx", tmp_path / "out.xlsx", "--examples", str(source))
    assert read_sheet(tmp_path / "out.xlsx").kind.tolist() == Y_TRUE[:3].tolist()
    with pytest.raises(InputError, match="never overwritten"):
        run_label(tmp_path / "new.xlsx", source, "--examples", str(source))


def test_blank_option_names_a_marker(source, tmp_path):
    FRAME.assign(Kind=FRAME.Kind.replace("", "ask Ann")).to_csv(source, index=False)
    run_label(source, tmp_path / "out.csv", "--blank", "ask Ann")
    assert read_strings(tmp_path / "out.csv").Kind.tolist() == Y_TRUE.tolist()


def test_image_directory_is_labeled_and_not_modified(cli, tmp_path):
    digits = load_digits(n_class=2)
    for i, (image, digit) in enumerate(zip(digits.images[:40], digits.target, strict=False)):
        directory = tmp_path / "scans" / (["zero", "one"][digit] if i < 10 else "")
        directory.mkdir(parents=True, exist_ok=True)
        Image.fromarray(np.uint8(image * 15)).save(directory / f"{i}.png")
    before = sorted((tmp_path / "scans").rglob("*"))
    assert cli("label", "scans", "--out", "out.csv").status == 0
    assert cli("label", "out.csv", "--target", "label", "--out", "again.csv").status == 0
    out = read_strings("out.csv")
    numbers = out.file.str.extract(r"(\d+)\.png")[0].astype(int)
    assert out.label.tolist() == np.array(["zero", "one"])[digits.target[numbers]].tolist()
    assert (out.filled == "true").tolist() == (numbers >= 10).tolist()
    assert (
        read_strings("again.csv").equals(out) and sorted((tmp_path / "scans").rglob("*")) == before
    )


def test_one_label_per_class_gives_no_estimate(source, tmp_path):
    FRAME.assign(Kind=[*Y_TRUE[:2], *[""] * (N - 2)]).to_csv(source, index=False)
    assert "No accuracy" in run_label(source, tmp_path / "out.csv")
    assert read_strings(tmp_path / "out.csv").Kind.tolist() == Y_TRUE.tolist()


@pytest.mark.parametrize("out", ["in.csv", "link.csv", "absent/out.csv", "out.mat", "out.xls", "."])
def test_invalid_output_is_rejected_and_nothing_is_written(source, tmp_path, out):
    (tmp_path / "link.csv").symlink_to(source)
    before = source.read_bytes()
    with pytest.raises(InputError):
        run_label(source, tmp_path / out)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.csv", "link.csv"]
    assert source.read_bytes() == before


def test_failed_write_preserves_the_earlier_output(source, tmp_path, monkeypatch):
    def raise_disk_full(*arguments):
        raise OSError(28, "No space left on device")

    (tmp_path / "out.csv").write_text("earlier")
    monkeypatch.setattr(delimited, "_iter_records", raise_disk_full)  # called once the file is open
    with pytest.raises(InputError, match="No space left"):
        run_label(source, tmp_path / "out.csv", "--overwrite")
    assert (tmp_path / "out.csv").read_text() == "earlier"
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_unedited_output_is_replaced_after_the_input_or_options_change(source, tmp_path, suffix):
    run_label(source, out := tmp_path / f"out.{suffix}")
    FRAME[:50].to_csv(source, index=False)
    assert "Filled 10 label" in run_label(source, out, "--ask", "2")


@pytest.mark.parametrize(
    "history", ["edited", "unrelated", "another input", "edited during the run"]
)
def test_output_with_other_content_is_replaced_only_with_overwrite(
    source, tmp_path, history, monkeypatch
):
    out = tmp_path / "out.csv"
    if history == "another input":
        FRAME[:50].to_csv(tmp_path / "other.csv", index=False)
        run_label(tmp_path / "other.csv", out)
    elif history == "unrelated":
        out.write_text("notes")
    else:
        run_label(source, out)
    content = out.read_bytes().replace(b"true", b"false", "edited" in history)
    if history == "edited during the run":
        monkeypatch.setattr(api, "_build_edits", wrap_with_edit(api._build_edits, out, content))
    else:
        out.write_bytes(content)
    with pytest.raises(InputError, match="--overwrite"):
        run_label(source, out)
    assert out.read_bytes() == content
    run_label(source, out, "--overwrite")
    assert (read_strings(out).filled == "true").tolist() == IS_UNLABELED.tolist()


def wrap_with_edit(function, path, content):
    def edit_and_call(*arguments):
        path.write_bytes(content)
        return function(*arguments)

    return edit_and_call


def test_escaped_target_and_classes_are_read_back(cli, tmp_path):
    FRAME.replace("cat", "=cat").rename(columns={"Kind": "=kind"}).to_csv("in.csv", index=False)
    options = "--target", "=kind", "--method", "ridge"
    assert cli("label", "in.csv", "--out", "first.csv", *options).status == 0
    result = cli("label", "first.csv", "--out", "second.csv", "--examples", "in.csv", *options)
    assert result.status == 0 and re.search(r"\n=cat +20 +20 +10 ", result.out)


def test_repeated_examples_add_classes_and_notes_describe_the_input(source, tmp_path):
    paths = [tmp_path / "cats.csv", tmp_path / "emus.xlsx"]
    FRAME[FRAME.Kind == "cat"].to_csv(paths[0], index=False)
    FRAME[FRAME.Kind == "émeu"].to_excel(paths[1], index=False)
    new = FRAME[["size", "weight"]][50:].assign(extra=range(10))
    new.loc[50:51, "weight"] = ["", "heavy"]
    new.to_csv(source, index=False)
    printed = run_label(source, tmp_path / "out.csv", *(f"--examples={path}" for path in paths))
    assert read_strings(tmp_path / "out.csv").kind.tolist() == Y_TRUE[50:].tolist()
    assert "1 invalid number(s) in 'weight' count as missing (first: 'heavy', line 3)" in printed
    assert "2 missing number(s)" in printed and "emus.xlsx): 'extra'" in printed
