import re
from zipfile import ZipFile

import openpyxl
import pyarrow as pa
import pytest
from openpyxl.chart import BarChart, Reference
from openpyxl.comments import Comment
from openpyxl.styles import Font
from openpyxl.worksheet.table import Table

from ssl_bench.data.readers.load import read_table
from ssl_bench.labeling.writers.conversion import write_workbook

SHEET = "xl/worksheets/sheet2.xml"
CLASSES = [1, 2] * 12  # in rows 4 to 27, of which the last eight are blank


def read_parts(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def rewrite_archive(path, edit_parts):
    changed = edit_parts(read_parts(path))
    with ZipFile(path, "w") as archive:
        for name, xml in changed.items():
            archive.writestr(name, xml)


def read_values(path):
    return [list(row) for row in openpyxl.load_workbook(path, data_only=True)["data & more"].values]


@pytest.fixture
def workbook():
    workbook = openpyxl.Workbook()
    workbook.active["A1"] = "=COUNTIF('data & more'!B:B, 1)"
    sheet = workbook.create_sheet("data & more")
    for row in [["Title"], [], ["size", "kind", "twice"]]:
        sheet.append(row)
    for i, kind in enumerate(CLASSES):
        sheet.append([kind * 9 + i / 50, kind if i < 16 else None, f"=A{i + 4}*2"])
        sheet.cell(i + 4, 2).number_format = "000" if i < 16 else "General"
    sheet.merge_cells("A1:H1")
    sheet["C3"].font, sheet["A4"].comment = Font(bold=True), Comment("checked", "Ann")
    chart = BarChart()
    chart.add_data(Reference(sheet, 1, 4, 1, 9))
    sheet.add_chart(chart, "K2")
    return workbook


@pytest.fixture
def label_workbook(workbook, tmp_path, label_with_ridge):
    """Saves the workbook with results for its formulas, changes its XML, and labels it."""

    def run_label(edit_parts=lambda parts: parts):
        workbook.save(tmp_path / "in.xlsx")

        def add_formula_results(parts):
            return edit_parts(parts | {SHEET: re.sub(r"<v ?/>|<v></v>", "<v>7</v>", parts[SHEET])})

        rewrite_archive(tmp_path / "in.xlsx", add_formula_results)
        label_with_ridge(tmp_path / "in.xlsx", tmp_path / "out.xlsx")
        assert [row[1] for row in read_values(tmp_path / "out.xlsx")[3:]] == CLASSES
        return tmp_path / "out.xlsx"

    return run_label


def test_only_filled_cells_and_added_columns_differ(label_workbook, tmp_path):
    out = label_workbook()
    before, after = read_parts(tmp_path / "in.xlsx"), read_parts(out)
    assert after | {SHEET: ""} == before | {SHEET: ""}
    assert after[SHEET].partition("</sheetData>")[2] == before[SHEET].partition("</sheetData>")[2]
    assert read_values(out)[2][:7] == [
        "size",
        "kind",
        "twice",
        "filled",
        "confidence",
        "suspect",
        "guess",
    ]
    assert [read_values(out)[-1][j] for j in (2, 3, 5, 6)] == [7, True, False, 2]
    sheet = openpyxl.load_workbook(out)["data & more"]
    assert (sheet["C27"].value, sheet["B27"].number_format) == ("=A27*2", "000")
    assert sheet["G3"].font.bold and sheet.dimensions == "A1:H27"


def test_table_and_filter_ranges_include_added_columns(workbook, label_workbook):
    workbook["data & more"].add_table(Table(displayName="plants", ref="A3:C27"))
    table = openpyxl.load_workbook(label_workbook())["data & more"].tables["plants"]
    assert table.ref == table.autoFilter.ref == "A3:G27"
    assert [(c.id, c.name) for c in table.tableColumns][2:4] == [(3, "twice"), (4, "filled")]


def test_only_filled_merged_ranges_are_split(workbook, label_workbook):
    workbook["data & more"].merge_cells("B20:B23")
    sheet = openpyxl.load_workbook(label_workbook())["data & more"]
    assert [str(area) for area in sheet.merged_cells.ranges] == ["A1:H1"]


def test_namespace_prefixes_and_implicit_references_are_supported(label_workbook):
    def edit_parts(parts):
        xml = re.sub(r'<c r="[AB]\d+"', "<c", parts[SHEET])
        xml = re.sub(r"<(/?)(?=\w+[\s/>])", r"<\1x:", xml).replace("xmlns=", "xmlns:x=")
        return parts | {SHEET: re.sub(r'<x:row r="\d\d"', "<x:row", xml)}

    assert read_values(label_workbook(edit_parts))[-1][3] is True


def test_replacing_a_shared_formula_keeps_the_workbook_valid(workbook, label_workbook):
    """Row 20 holds the text of a formula that row 21 shares, and only row 20 is blank."""
    for reference in "B20", "B21":
        workbook["data & more"][reference].font = Font(italic=True)  # so that the cell is stored

    def edit_parts(parts):
        first = '<f t="shared" ref="B20:B21" si="0">IF(A20&gt;10,2,"")</f><v></v>'
        xml = re.sub(r'<c r="B20"[^>]*/>', f'<c r="B20" t="str">{first}</c>', parts[SHEET])
        xml = re.sub(r'<c r="B21"[^>]*/>', '<c r="B21"><f t="shared" si="0"/><v>2</v></c>', xml)
        link = '<Relationship Id="c" Type="x/calcChain" Target="calcChain.xml"/></Relationships>'
        links = "xl/_rels/workbook.xml.rels"
        return parts | {
            SHEET: xml,
            "xl/calcChain.xml": '<calcChain><c r="B20" i="2"/></calcChain>',
            links: parts[links].replace("</Relationships>", link),
            "xl/workbook.xml": re.sub("<calcPr[^>]*>", "", parts["xl/workbook.xml"]),
        }

    out = label_workbook(edit_parts)
    assert "calcChain" not in str(read_parts(out))
    assert 'fullCalcOnLoad="1"' in read_parts(out)["xl/workbook.xml"]
    assert openpyxl.load_workbook(out)["data & more"]["B21"].value == '=IF(A21>10,2,"")'


@pytest.mark.parametrize("text", ["tile_x0041_y0002.png", "_x0041_x0042_", "_x005F_", "a\r\nb\x01"])
def test_text_that_resembles_an_escape_round_trips(tmp_path, text):
    write_workbook(pa.table({"name": [text, "b"], "label": ["p", "q"]}), tmp_path / "a.xlsx")
    assert read_table(tmp_path / "a.xlsx").columns[0].to_pylist() == [text, "b"]
