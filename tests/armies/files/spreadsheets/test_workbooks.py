"""XLSX, ODS and XLS files. `examples/sheets/merged.*` were saved by LibreOffice."""

import io
import zipfile
from datetime import date

import pytest

from tests.sheets import SHEETS, priced_sheet, read, refusal_of, workbook

pytestmark = pytest.mark.slow

ARMY = [["Name", "Count", "Gear"], ["Archer", 4, "Longbow"]]


def zipped(parts):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return stream.getvalue()


@pytest.mark.parametrize("name", ["merged.xlsx", "merged.ods", "merged.xls"])
def test_merged_cells_formulas_and_repeated_cells(name):
    file = read((SHEETS / name).read_bytes())
    priced = priced_sheet((SHEETS / name).read_bytes())
    assert file.army.name == "Border patrol"
    assert [(entry.name, entry.squad, entry.total) for entry in priced.entries] == [
        ("Ace", "Wing", 16),
        ("Rookie", "Wing", 10),
        ("Hopper", "", 14),
    ]


@pytest.mark.parametrize("name", ["failed-formula.xlsx", "failed-formula.ods"])
def test_a_failed_formula_is_no_empty_cell(name):
    assert "B2 (row 2, Count): holds a formula that failed" in refusal_of(
        (SHEETS / name).read_bytes()
    )


def test_a_formula_without_its_result_is_no_empty_cell():
    file = workbook(lambda _, sheet: sheet.write_formula("B2", "=2+2", None, ""), Army=ARMY)
    assert "B2 (row 2, Count): holds a formula that was saved without" in refusal_of(file)


@pytest.mark.parametrize("row", [1, 5])
def test_a_whole_row_of_formulas_without_results_is_not_lost(row):
    def add_formula(_, sheet):
        sheet.write_formula(row, 0, "=Z9", None, "")

    file = workbook(add_formula, Army=[["Name"], [], ["Guard"]])
    assert f"A{row + 1} (row {row + 1}, Name): holds a formula" in refusal_of(file)


def test_ids_and_totals_need_no_results():
    def add_formulas(_, sheet):
        sheet.write_formula("A2", "=ROW()", None, "")
        sheet.write_formula("C3", "=SUM(C2:C2)", None, "")

    rows = [["ID", "Name", "Size"], ["", "Wall", 4], ["", "Total"]]
    assert priced_sheet(workbook(add_formulas, Army=rows)).models == 1


def test_a_date_is_no_count():
    def make_a_date(book, sheet):
        sheet.write_datetime("B2", date(2026, 1, 2), book.add_format({"num_format": "d-mmm"}))

    assert "made a date of something like 1/2" in refusal_of(workbook(make_a_date, Army=ARMY))


def test_a_table_away_from_the_corner_keeps_its_addresses():
    rows = [[], [], ["", "", "Name", "Gear"], ["", "", "Archer", "Lnogbow"]]
    assert refusal_of(workbook(Army=rows)).startswith("D4 (row 4, Gear)")


def test_a_name_that_is_merged_over_two_rows_is_not_two_units():
    rows = [["Name", "Gear"], ["", "Sword"], ["", "Shield"]]
    file = workbook(lambda _, sheet: sheet.merge_range("A2:A3", "Knight"), Army=rows)
    assert 'A3 (row 3, Name): "Knight" is merged' in refusal_of(file)


def test_the_worksheet_with_the_army_is_found_and_another_can_be_chosen():
    file = workbook(
        Notes=[["Bring dice"]], Bricks=[["Part"]] * 5000, Reds=ARMY, Blues=[["Name"], ["Guard"]]
    )
    assert read(file).army.name == "Reds"
    assert '"Notes", "Bricks", "Blues"' in read(file).notices[0]
    assert priced_sheet(file, worksheet="blues").total == 4
    assert "the limit is 1,000" in refusal_of(file, worksheet="Bricks")
    assert 'Did you mean "Blues"?' in refusal_of(file, worksheet="Bleus")


def test_empty_styled_rows_count_against_no_limit():
    def style_rows(book, sheet):
        border = book.add_format({"border": 1})
        for row in range(2, 5000):
            sheet.write_blank(row, 0, None, border)

    assert priced_sheet(workbook(style_rows, Army=ARMY)).total == 36


def test_a_stray_cell_in_the_far_corner_ends_only_the_reader():
    file = workbook(lambda _, sheet: sheet.write("XFD1048576", "x"), Army=ARMY)
    assert "Copy the army into a new file" in refusal_of(file)


def test_a_zip_bomb_is_not_unpacked():
    bomb = zipped({"xl/workbook.xml": b" " * 201 * 1024 * 1024})
    assert "the limit is 200 MB unpacked" in refusal_of(bomb)


def test_a_locked_xlsx():
    assert "locked with a password" in refusal_of((SHEETS / "locked.xlsx").read_bytes())


def test_a_locked_ods():
    parts = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest><manifest:file-entry>"
        "<manifest:encryption-data></manifest:encryption-data>"
        "</manifest:file-entry></manifest:manifest>",
        "encrypted-package": bytes(range(256)),
    }
    assert "locked with a password" in refusal_of(zipped(parts))


@pytest.mark.parametrize("name", ["merged.xlsx", "merged.ods", "merged.xls"])
def test_a_file_that_is_cut_short(name):
    assert "damaged" in refusal_of((SHEETS / name).read_bytes()[:2000])


def test_a_file_from_numbers():
    assert "Export To, Excel" in refusal_of(zipped({"Index/Document.iwa": b""}))
