"""Sorts the lines of a worksheet into the header, the rows of entries, and the rest."""

from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from armies.files.spreadsheets.columns import COUNT, ID, NAME, columns_of
from armies.files.spreadsheets.corrections import PASSED_OVER, Corrections
from armies.files.spreadsheets.entries import EntryRow
from armies.files.spreadsheets.findings import Findings, SheetFault, rows_named
from armies.files.spreadsheets.headers import SheetColumn, columns_under, find_header, is_header
from armies.files.spreadsheets.labels import label_in
from armies.files.spreadsheets.other_rows import (
    EMPTY,
    REMARK,
    is_section_heading,
    is_total,
    why_no_entry,
)
from armies.files.spreadsheets.worksheet import MAX_COLUMNS, Line, Worksheet, address_of
from creations.rules.ruleset import Ruleset
from creations.rules.spreadsheet.row import Answers
from creations.values.faults import quoted


@dataclass(frozen=True)
class Table:
    columns: list[SheetColumn]
    rows: list[EntryRow]
    above: list[Line]
    labels: list[Line]  # Those below the header.


def table_in(
    worksheet: Worksheet, game: Ruleset, corrections: Corrections, findings: Findings
) -> Table:
    header = find_header(worksheet, game)
    first_number = header.number + 1 if header else 1
    above = [line for line in worksheet.lines if line.number < first_number - 1]
    below = [_retyped(line, corrections) for line in worksheet.lines if line.number >= first_number]
    findings.passed_rows["left out by you"] += [
        line.number for line in below if line.number in corrections.left_out
    ]
    above = [line for line in above if line.number not in corrections.left_out]
    below = [line for line in below if line.number not in corrections.left_out]
    labels = [line for line in below if label_in(line)]
    body = [line for line in below if not label_in(line)]

    columns = _columns(header, body, game, corrections)
    _check_columns(columns, header, findings)
    rows = []
    if any(column.meaning == NAME for column in columns):
        answers = Answers(corrections.words, corrections.guesses_slips)
        rows = _entry_rows(
            _under_their_headers(body, header, columns, game, answers, findings), findings
        )
        _note_columns(columns, findings)
    _note_empty_rows(worksheet, findings)
    return Table(columns, rows, above, labels)


def _retyped(line: Line, corrections: Corrections) -> Line:
    """A row of a text file may be too short to have the cell that the player has filled in."""
    if not corrections.cells:
        return line
    cells = dict(enumerate(line.cells))
    retyped = set()
    for index in range(MAX_COLUMNS):
        address = address_of(index, line.number)
        if address in corrections.cells:
            cells[index] = corrections.cells[address]
            retyped.add(index)
    return Line(
        line.number,
        [cells.get(index, "") for index in range(max(cells) + 1)],
        merged_left=[index for index in line.merged_left if index not in retyped],
        merged_up=[index for index in line.merged_up if index not in retyped],
    )


def _columns(
    header: Line | None, body: list[Line], game: Ruleset, corrections: Corrections
) -> list[SheetColumn]:
    """Their meanings are guessed twice, since a total row would mislead the guess at "No."."""
    first_guess = columns_under(header, body, game)
    likely_entries = [
        line
        for line in body
        if not is_header(line, game)
        and not why_no_entry(line, EntryRow.of(line, first_guess, Answers()).row)
    ]
    meanings = {column.key: column for column in columns_of(game)}
    columns = []
    for column in columns_under(header, likely_entries or body, game):
        chosen = corrections.columns.get(column.index, "")
        if chosen == PASSED_OVER or chosen in meanings:
            columns.append(replace(column, meaning=meanings.get(chosen), is_doubtful=False))
        else:
            columns.append(column)
    return columns


def _check_columns(columns: list[SheetColumn], header: Line | None, findings: Findings) -> None:
    messages = []
    first_with: dict[str, SheetColumn] = {}
    for column in columns:
        if column.is_doubtful:
            messages.append(
                f"Column {column.label} could be a Count or an ID. Call it one of the two."
            )
        if column.meaning and not column.meaning.is_list and column.meaning != ID:
            first = first_with.setdefault(column.meaning.key, column)
            if first is not column:
                both = f"Columns {first.label} and {column.label} are both {column.meaning.title}."
                messages.append(f"{both} Keep one.")
    if NAME.key not in first_with:
        cause = "No column is the Name." if header else "No row looks like a header."
        messages.append(f'{cause} The column of the units’ names needs the heading "Name".')
    findings.faults += [SheetFault(message) for message in messages]


def _under_their_headers(
    body: list[Line],
    header: Line | None,
    columns: list[SheetColumn],
    game: Ruleset,
    answers: Answers,
    findings: Findings,
) -> list[EntryRow]:
    """A sheet may repeat its header, or have a second table with other columns."""
    rows = []
    own_header = header
    own_columns = columns
    for place, line in enumerate(body):
        if is_header(line, game) or (header and line.filled == header.filled):
            findings.passed_rows["another header"].append(line.number)
            own_header = line
            own_columns = columns
            if header is None or line.filled != header.filled:
                section = takewhile(lambda below: not is_header(below, game), body[place + 1 :])
                own_columns = columns_under(line, list(section), game)
                _check_columns(own_columns, line, findings)
                _note_columns(own_columns, findings, f" below row {line.number}")
            continue
        found = EntryRow.of(line, own_columns, answers)
        found.overflows = own_header is not None and max(line.filled, default=0) >= len(
            own_header.cells
        )
        rows.append(found)
    return rows


def _entry_rows(rows: list[EntryRow], findings: Findings) -> list[EntryRow]:
    footer = _footer_of(rows)
    has_fuller_rows = any(len(found.row.cells) > 1 for found in rows)
    entries = []
    for found in rows:
        reason = why_no_entry(found.line, found.row)
        is_heading = has_fuller_rows and is_section_heading(found.line)
        if not reason and (is_heading or found.line.number in footer):
            reason = REMARK
        if reason:
            findings.passed_rows[reason].append(found.line.number)
        else:
            entries.append(found)
    lone_names = [found for found in entries if len(found.row.cells) == 1]
    if 0 < len(lone_names) < len(entries):
        findings.lone_names = [found.line.number for found in lone_names]
        numbers = rows_named(findings.lone_names)
        findings.notices.append(
            f"{numbers}: only a name, such as {quoted(lone_names[0].name)}. "
            "That is read as a unit, even if it was meant as a heading."
        )
    return entries


def _footer_of(rows: list[EntryRow]) -> set[int]:
    """The numbers of the rows below the last total, unless any of them has more than a name."""
    footer: set[int] = set()
    for found in reversed(rows):
        if is_total(found.line, found.row):
            return footer
        if len(found.row.cells) > 1 and not why_no_entry(found.line, found.row):
            break
        footer.add(found.line.number)
    return set()


def _note_columns(columns: list[SheetColumn], findings: Findings, where: str = "") -> None:
    for column in columns:
        if column.meaning == ID:
            findings.passed_over.append(f"Column {column.label}{where}: an ID, and not the count")
        elif column.meaning == COUNT and column.is_count_or_id:
            findings.notices.append(f"Column {column.label}{where} is read as the Count.")
    unread = [column.label for column in columns if not column.meaning and not column.is_doubtful]
    if unread:
        noun = "Column" if len(unread) == 1 else "Columns"
        findings.passed_over.append(f"{noun} {', '.join(unread)}{where}")


def _note_empty_rows(worksheet: Worksheet, findings: Findings) -> None:
    """Those between others. Nobody misses the rest."""
    for before, after in pairwise(line.number for line in worksheet.lines):
        findings.passed_rows[EMPTY] += range(before + 1, after)
    findings.passed_rows[EMPTY].sort()
