"""Writes an army as CSV or XLSX."""

import csv
import io
from collections.abc import Sequence

import xlsxwriter

from armies.files.errors import ArmyFileError
from armies.files.spreadsheets.cell_text import guarded_for_csv, guarded_for_workbook
from armies.files.spreadsheets.export_table import ExportTable, Value, export_table
from armies.rules.pricing import PricedArmy
from creations.values.faults import quoted

_LONGEST_CELL = 32_000  # Excel holds 32,767 characters, and the guards need a few.
_WIDEST_COLUMN = 44  # In characters.
_CELL = {"valign": "top", "text_wrap": True}
_WORKED_OUT = {"bg_color": "#f3efe3"}
_HEADER = {"bold": True, "font_color": "#ffffff", "bg_color": "#171a23"}
_TOTAL: dict[str, object] = {"bold": True, "top": 1}


def write_csv(priced: PricedArmy) -> bytes:
    table = _checked(export_table(priced))
    padding = [""] * (len(table.header) - 1)
    rows: list[Sequence[Value]] = [table.header, *table.rows, table.total_row]
    rows += [[label, *padding] for label in ("", *table.labels)]
    stream = io.StringIO()
    writer = csv.writer(stream)
    for row in rows:
        writer.writerow(guarded_for_csv(cell) if isinstance(cell, str) else cell for cell in row)
    return stream.getvalue().encode("utf-8-sig")  # Without the mark, Excel does not take UTF-8.


def write_xlsx(priced: PricedArmy) -> bytes:
    table = _checked(export_table(priced))
    stream = io.BytesIO()
    workbook = xlsxwriter.Workbook(stream, {"in_memory": True})
    workbook.set_properties({"title": table.army_name})
    sheet = workbook.add_worksheet("Army")

    def put(row: int, index: int, value: Value, style: dict[str, object]) -> None:
        if isinstance(value, str):
            # The prefix keeps it text even after the player has edited the cell.
            style = style | {"quote_prefix": guarded_for_csv(value) != value}
        cell_format = workbook.add_format(style)
        if value == "":
            sheet.write_blank(row, index, None, cell_format)
        elif isinstance(value, str):
            sheet.write_string(row, index, guarded_for_workbook(value), cell_format)
        else:
            sheet.write_number(row, index, value, cell_format)

    total_row = len(table.rows) + 1
    for index, title in enumerate(table.header):
        values = [row[index] for row in table.rows]
        tint = _WORKED_OUT if index >= table.columns_read else {}
        put(0, index, title, _HEADER)
        for row, value in enumerate(values, start=1):
            put(row, index, value, {**_CELL, **tint})
        put(total_row, index, table.total_row[index], _TOTAL)
        widest = max(len(str(value)) for value in (title, *values))
        sheet.set_column(index, index, min(widest + 3, _WIDEST_COLUMN))
    for row, label in enumerate(table.labels, start=total_row + 2):
        put(row, 0, label, {})
    sheet.freeze_panes(1, 1)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    workbook.close()
    return stream.getvalue()


def _checked(table: ExportTable) -> ExportTable:
    """A spreadsheet would cut a longer cell short, and the army would read back changed."""
    for row in table.rows:
        for title, value in zip(table.header, row, strict=True):
            if len(str(value)) > _LONGEST_CELL:
                excess = f"{quoted(row[0])} has more under {title} than a spreadsheet’s cell holds."
                raise ArmyFileError(f"{excess} Export the army file instead.")
    return table
