"""Tells the rows of a table that are no entry: totals, headings and remarks."""

import re

from armies.files.spreadsheets.cell_text import is_error, means_nothing
from armies.files.spreadsheets.columns import AT_HOME, COUNT, COUNTED, ID, NAME, NOTES
from armies.files.spreadsheets.worksheet import Line
from creations.rules.spreadsheet.layout import is_stated
from creations.rules.spreadsheet.row import SheetRow

TOTAL = "a total"
EMPTY = "empty"
REMARK = "a heading or a remark"
_SUMMED = "costs?|price|points?|pts|value|count|number|army|force|used|spent|all|for|the"
_SECTIONS = (
    "units|models|minifigs|minifigures|figures|troops|infantry|cavalry|artillery|heroes|characters"
    "|leaders|vehicles|creatures|monsters|buildings"
)
_TOTAL = re.compile(
    rf"""(?ix)
    (?: [\w ]{{1,40}} \ )? (?: sub[ -]? )? totals? \W*  # Total, Grand total, Infantry subtotal
    | (?: sum | summe | gesamt | totaal | totale | (?: sub[ -]? | grand\ )? totals? )
      (?: \ (?: {_SUMMED} | {_SECTIONS} | \w{{1,2}} ) ){{0,4}}  # Total army cost
      (?: [ :=≈]* [(\d] .* | \W* )  # Total: 114
    | (?: (?: points | pts | budget | \w{{2}} ) \ )? (?: remaining | left | spent ) \W*
    """
)
# As in "# my list", "--- Vehicles ---", "Infantry:" or "Note: bring dice".
_REMARK = re.compile(r"(?i)^(?:# |[*=—–]|--|//|(?:notes?|source|n\.?b\.?):)|:$")
_SAY_LITTLE = {column.key for column in (COUNT, AT_HOME, COUNTED, ID)}
_WIDEST_NAME = 2  # In merged cells. A wider one is a heading.


def why_no_entry(line: Line, row: SheetRow) -> str:
    """What it is instead, or nothing if it is an entry."""
    texts = [text for text in line.filled.values() if not means_nothing(text)]
    if not texts:
        return EMPTY
    if is_total(line, row):
        return TOTAL
    if all(cell.column in _SAY_LITTLE or is_stated(cell.column) for cell in row.cells):
        return "no name, and nothing else of a unit"
    is_banner = len(line.merged_left) >= _WIDEST_NAME
    is_nameless_note = row.cell(NAME.key) is None and row.cell(NOTES.key) is not None
    if len(texts) == 1 and (is_banner or is_nameless_note):
        return REMARK
    if len(texts) == 1 and _REMARK.search(texts[0]):
        return REMARK
    return ""


def is_section_heading(line: Line) -> bool:
    """Whether all that it holds is a word such as "Vehicles"."""
    return bool(re.fullmatch(_SECTIONS, " ".join(line.filled.values()), re.IGNORECASE))


def is_total(line: Line, row: SheetRow) -> bool:
    """It says so, and holds no word that a unit would."""
    name = row.text(NAME.key)
    candidates = [name] if name else list(line.filled.values())
    marks = [text for text in candidates if _TOTAL.fullmatch(text)]
    others = [
        cell.text
        for cell in row.cells
        if cell.text not in marks
        and cell.column not in (COUNT.key, NOTES.key, ID.key)
        and not is_stated(cell.column)
    ]
    words = [text for text in others if not is_error(text) and any(map(str.isalpha, text))]
    return bool(marks) and not words
