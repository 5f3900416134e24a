"""What the preview asks about a sheet. A question stays once it is answered, to be changed."""

from dataclasses import dataclass
from string import ascii_uppercase

from armies.files.spreadsheets.columns import NAME, columns_of
from armies.files.spreadsheets.corrections import PASSED_OVER, Corrections
from armies.files.spreadsheets.entries import EntryRow
from armies.files.spreadsheets.headers import SheetColumn
from armies.files.spreadsheets.reading import Reading
from armies.files.spreadsheets.worksheet import Line, address_of
from creations.rules.choices import Choice
from creations.rules.spreadsheet.row import AS_KIND, AS_WORD, LEAVE_OUT, WordRead

MOST_WORDS = 300  # Of each sort. A form can have only so many fields.
_MOST_OPEN_ROWS = 20
_MOST_LONE_NAMES = 8
_CELLS_NAMED = 3
_SAMPLES = 3


@dataclass(frozen=True)
class WordQuestion:
    key: str
    typed: str
    where: str
    answer: str
    choices: list[Choice]


@dataclass(frozen=True)
class ColumnQuestion:
    column: SheetColumn
    samples: str
    answer: str


@dataclass(frozen=True)
class CellQuestion:
    address: str
    header: str
    text: str
    messages: list[str]


@dataclass(frozen=True)
class RowQuestion:
    number: int
    name: str
    is_left_out: bool
    is_a_lone_name: bool
    messages: list[str]  # About the whole row.
    cells: list[CellQuestion]


def word_questions(reading: Reading, known: bool) -> list[WordQuestion]:
    """One for each word, however many cells have it."""
    uses: dict[str, list[WordRead]] = {}
    for word in reading.findings.words:
        if word.is_known == known:
            uses.setdefault(word.key, []).append(word)
    return [_word_question(same) for same in list(uses.values())[:MOST_WORDS]]


def _word_question(uses: list[WordRead]) -> WordQuestion:
    word = uses[0]
    vocabulary = word.vocabulary
    addresses = list(dict.fromkeys(use.cell.address for use in uses))
    where = ", ".join(addresses[:_CELLS_NAMED])
    if len(addresses) > _CELLS_NAMED:
        where += f" and {len(addresses) - _CELLS_NAMED} more"
    choices = []
    for likely in [] if word.is_known else vocabulary.suggestions(word.typed):
        kind_name = vocabulary.names[vocabulary.kind_of(likely)]
        label = likely if likely == kind_name else f"{likely} ({kind_name})"
        choices.append(Choice(AS_WORD + likely, label, group="Did you mean"))
    for kind, name in vocabulary.names.items():
        choices.append(Choice(AS_KIND + kind, name, group="Count it as"))
    choices.append(Choice(LEAVE_OUT, "Leave it out", group="Or"))
    return WordQuestion(word.key, word.typed, f"{vocabulary.noun} in {where}", word.answer, choices)


def column_questions(reading: Reading) -> list[ColumnQuestion]:
    questions = []
    for column in reading.table.columns:
        answer = column.meaning.key if column.meaning else PASSED_OVER
        samples = " · ".join(list(dict.fromkeys(column.samples))[:_SAMPLES])
        questions.append(ColumnQuestion(column, samples, "" if column.is_doubtful else answer))
    return questions


def column_choices(reading: Reading) -> list[Choice]:
    meanings = [Choice(column.key, column.title) for column in columns_of(reading.army.game)]
    return [Choice(PASSED_OVER, "Pass over"), *meanings]


def row_questions(reading: Reading, corrections: Corrections) -> list[RowQuestion]:
    """The first rows that have a fault or may be headings, and all that the player has changed."""
    faulty = sorted({fault.row for fault in reading.findings.faults if fault.row})
    retyped = {int(address.lstrip(ascii_uppercase)) for address in corrections.cells}
    doubtful = reading.findings.lone_names[:_MOST_LONE_NAMES]
    asked = {*faulty[:_MOST_OPEN_ROWS], *doubtful, *retyped, *corrections.left_out}
    entry_rows = {found.line.number: found for found in reading.table.rows}
    return [
        _row_question(line, entry_rows.get(line.number), reading, corrections)
        for line in reading.worksheet.lines
        if line.number in asked
    ]


def _row_question(
    line: Line, found: EntryRow | None, reading: Reading, corrections: Corrections
) -> RowQuestion:
    faults = [fault for fault in reading.findings.faults if fault.row == line.number]
    cells = []
    for column in found.columns if found else reading.table.columns:
        address = address_of(column.index, line.number)
        messages = [fault.message for fault in faults if fault.address == address]
        if messages or address in corrections.cells:
            text = corrections.cells.get(address, line.filled.get(column.index, ""))
            cells.append(CellQuestion(address, column.header, text, messages))
    name_columns = [column.index for column in reading.table.columns if column.meaning == NAME]
    return RowQuestion(
        number=line.number,
        name=found.name if found else next(filter(None, map(line.filled.get, name_columns)), ""),
        is_left_out=line.number in corrections.left_out,
        is_a_lone_name=line.number in reading.findings.lone_names,
        messages=[fault.message for fault in faults if not fault.address],
        cells=cells,
    )
