import csv
import io
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ssl_bench.data.readers import file_io
from ssl_bench.data.readers.delimited import Dialect, parse_grid
from ssl_bench.data.readers.load import read_table
from ssl_bench.utils.validation import InputError


@pytest.fixture
def read_content(tmp_path):
    def write_and_read(text, encoding="utf-8"):
        (tmp_path / "data.txt").write_bytes(text.encode(encoding))
        return read_table(tmp_path / "data.txt", "label")

    return write_and_read


def format_table(notes, delimiter=","):
    rows = [[i / 4, note, "ab"[i % 2]] for i, note in enumerate(notes)]
    csv.writer(out := io.StringIO(), delimiter=delimiter).writerows([["x", "note", "label"], *rows])
    return out.getvalue()


@given(
    st.lists(st.lists(st.text('a,\t"\n\r\\é', max_size=4), min_size=2, max_size=4), min_size=1),
    st.sampled_from(",\t"),
)
def test_parser_matches_the_csv_module_on_cells_and_line_numbers(rows, delimiter):
    csv.writer(out := io.StringIO(newline=""), delimiter=delimiter).writerows(rows)
    grid = parse_grid(Path(), out.getvalue(), Dialect(delimiter))
    assert [grid.get_row(row) for row in range(len(grid.lengths))] == rows
    reader = csv.reader(io.StringIO(out.getvalue(), newline=""), delimiter=delimiter)
    assert (grid.lines[1:] - 1).tolist() == [reader.line_num for _ in reader]


@pytest.mark.parametrize("delimiter", ",\t;")
@pytest.mark.parametrize(
    "notes",
    [
        ["Flat 1\n12 High St, Leeds, UK"] * 12,
        ["Flat 1, top\nHigh St, Leeds"] * 12,
        ['He said "no", twice; then left'] * 12,
        ["a; b\n" * 40_000, *"cdefghijklm"],
        [*"cdefghijklm", "long " * 1_000_000],
    ],
    ids=["address", "as wide as a row", "punctuation", "many lines", "megabytes"],
)
def test_text_cells_round_trip(read_content, notes, delimiter):
    assert read_content(format_table(notes, delimiter)).columns[1].to_pylist() == notes


@pytest.mark.parametrize("notes", [['"Great" product', "ok"], ['"open', '5 inch"'], ['"open', "x"]])
def test_quotes_in_tsv_can_be_ordinary_characters(read_content, notes):
    table = read_content("x\tnote\tlabel\n" + "".join(f"1.5\t{note}\ta\n" for note in notes * 6))
    assert (table.columns[1].to_pylist(), table.uses_quoting) == (notes * 6, False)


def test_backslash_escaped_quotes_from_r_are_parsed(read_content):
    rows = "".join(f'"{i}" {i / 4} "say \\"a  b\\"" "c"\n' for i in range(12))
    table = read_content('"x" "note" "label"\n' + rows)
    assert (table.names, table.columns[2][0].as_py()) == (["", "x", "note", "label"], 'say "a  b"')


def test_rows_record_their_first_and_last_lines(read_content):
    table = read_content('Title\n\nx,note,label\n1,"a\nb",p\n\n,,\n2,c\n3,d,q\n4,e,q\n')
    assert table.header_line == 3
    assert (table.lines.tolist(), table.last_lines.tolist()) == ([4, 8, 9, 10], [5, 8, 9, 10])


@pytest.mark.parametrize(
    ("word", "encoding"),
    [("NF-κB", "utf_8"), ("κ", "utf_8_sig"), ("κ", "utf_16"), ("été", "cp1252")],
)
def test_encoding_is_detected(read_content, word, encoding):
    table = read_content(format_table([word] * 4), encoding)
    assert (table.columns[1][0].as_py(), table.encoding) == (word, encoding)


def test_table_too_large_for_memory_is_rejected(read_content, monkeypatch):
    monkeypatch.setattr(file_io, "_PEAK_BYTES_PER_CELL", 2**55)
    with pytest.raises(InputError, match="too large for the available memory"):
        read_content(format_table("abcd"))
