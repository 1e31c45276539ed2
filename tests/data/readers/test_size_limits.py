"""Each reader rejects a small file that would expand past a limit."""

import zipfile

import pandas as pd
import pytest

from ssl_bench.data.readers import file_io, workbook_limits
from ssl_bench.data.readers.load import read_table
from ssl_bench.utils.validation import InputError

CELL = "<c><v>1</v></c>"


def write_xlsx(path, rows, shared_strings=""):
    pd.DataFrame({"a": [1]}).to_excel(path, index=False)
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    parts["xl/worksheets/sheet1.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    parts["xl/sharedStrings.xml"] = f"<sst>{shared_strings}</sst>"
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return path


@pytest.mark.parametrize(
    "rows",
    [
        f"<row>{CELL * 40}</row>" * 40,
        f"<row>{CELL * 40}</row>" + f"<row>{CELL}</row>" * 40,
        f"<row>{'<c/>' * 40}{CELL}</row>" + "<row/>" * 40 + f"<row>{CELL}</row>",
        f'<row r="900">{CELL * 2}</row>',
        '<row><c s="0" r="B900"><v>1</v></c></row>',
    ],
    ids=["full", "one wide row", "after empty cells", "row reference", "late cell reference"],
)
def test_sheet_extent_is_measured_without_cell_references(tmp_path, monkeypatch, rows):
    path = write_xlsx(tmp_path / "a.xlsx", rows)
    monkeypatch.setattr(workbook_limits, "MAX_SHEET_CELLS", 1800)
    workbook_limits.scan_xlsx(path)
    monkeypatch.setattr(workbook_limits, "MAX_SHEET_CELLS", 1599)
    with pytest.raises(InputError, match="limit of 1,599 cells"):
        workbook_limits.scan_xlsx(path)


def test_every_use_of_a_shared_string_counts_toward_the_byte_limit(tmp_path, monkeypatch):
    strings = f"<si><t>a</t></si><si><t>{'b' * 5000}</t></si>"
    path = write_xlsx(tmp_path / "a.xlsx", '<row><c t="s"><v>1</v></c></row>' * 30, strings)
    monkeypatch.setattr(file_io, "MAX_BYTES", 100_000)
    with pytest.raises(InputError, match="limit of 100,000 bytes"):
        read_table(path)


def test_parquet_list_elements_count_as_cells(tmp_path, monkeypatch):
    pd.DataFrame({"a": [[0] * 100] * 3}).to_parquet(tmp_path / "a.parquet")
    monkeypatch.setattr(file_io, "MAX_CELLS", 200)
    with pytest.raises(InputError, match="limit of 200 cells"):
        read_table(tmp_path / "a.parquet")


def test_too_many_columns_are_rejected(tmp_path):
    (tmp_path / "a.csv").write_text(("1," * 300_000 + "a\n") * 2)
    with pytest.raises(InputError, match="300,001 columns"):
        read_table(tmp_path / "a.csv")


def test_repeated_ods_cells_count_toward_the_limit(tmp_path):
    cell = '<table:table-cell table:number-columns-repeated="100" office:value-type="float"/>'
    with zipfile.ZipFile(tmp_path / "a.ods", "w") as archive:
        row = f'<table:table-row table:number-rows-repeated="900000">{cell}</table:table-row>'
        archive.writestr("content.xml", f"<table:table>{row}</table:table>")
    with pytest.raises(InputError, match="limit of 10,000,000 cells"):
        read_table(tmp_path / "a.ods")
