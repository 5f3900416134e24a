"""Makes an army of a spreadsheet, as far as it can be understood."""

import re
from dataclasses import dataclass

from armies.files.army_file import MAX_MESSAGES, ArmyFile
from armies.files.errors import ArmyFileError
from armies.files.spreadsheets.carriers import linked_entries, spelling_of
from armies.files.spreadsheets.corrections import Corrections
from armies.files.spreadsheets.entries import read_entry
from armies.files.spreadsheets.findings import Findings, SheetFault
from armies.files.spreadsheets.headers import find_header, header_score, score_of
from armies.files.spreadsheets.heading import as_a_name, likely_name, read_heading
from armies.files.spreadsheets.labels import labelled_game
from armies.files.spreadsheets.table import Table, table_in
from armies.files.spreadsheets.worksheet import Book, Worksheet
from armies.rules.army import MAX_ENTRIES, Army
from armies.rules.entry import Entry
from armies.rules.heading import Heading
from creations.rules.ruleset import Ruleset
from creations.rulesets import DEFAULT_RULESET, RULESETS
from creations.values.faults import likely_fix, quoted


@dataclass(frozen=True)
class Reading:
    worksheet: Worksheet
    table: Table
    army: Army  # Without the rows that are not understood.
    findings: Findings

    @property
    def is_complete(self) -> bool:
        return not self.findings.faults and not self.findings.unknown_words

    @property
    def refusals(self) -> list[str]:
        """Every fault and unknown word, from the top of the sheet down."""
        faults = list(self.findings.faults)
        for found in self.table.rows:
            unknown = [word for word in found.row.words if not word.answer]
            faults += [found.fault_at(word.cell, word.refusal) for word in unknown]
        return [str(fault) for fault in sorted(faults, key=lambda fault: fault.row or 0)]


def army_in(book: Book, corrections: Corrections) -> ArmyFile:
    """For those who have no preview: the whole army, or a refusal."""
    reading = read_sheet(book, corrections)
    if not reading.is_complete:
        refusals = reading.refusals
        messages = refusals[:MAX_MESSAGES]
        if len(refusals) > MAX_MESSAGES:
            messages.append(f"… and {len(refusals) - MAX_MESSAGES:,} more.")
        raise ArmyFileError(*messages)
    passed_over = [f"Passed over: {what}." for what in reading.findings.all_passed_over]
    return ArmyFile(reading.army, {}, (*reading.findings.notices, *passed_over))


def read_sheet(book: Book, corrections: Corrections) -> Reading:
    """It refuses only a sheet that is empty or past a limit. All else is in the findings."""
    findings = Findings(notices=list(book.notices))
    worksheet = _chosen_worksheet(book, corrections.worksheet, findings)
    game = RULESETS.get(corrections.ruleset) or _likely_game(worksheet)
    table = table_in(worksheet, game, corrections, findings)
    if len(table.rows) > MAX_ENTRIES:
        excess = f"The sheet has {len(table.rows):,} rows of units: the limit is {MAX_ENTRIES}."
        raise ArmyFileError(f"{excess} Split it into several armies.")
    if not table.rows and not findings.faults and not labelled_game(worksheet.lines):
        findings.faults.append(SheetFault("The sheet has a header, but no unit below it."))

    for found in table.rows:
        findings.faults += read_entry(found, game)
        findings.words += found.row.words
        findings.notices += [
            str(found.fault_at(note.cell, note.message)) for note in found.row.notices
        ]
    fields = {"name": likely_name(table.above, worksheet.name, book.file_name), "ruleset": game.key}
    labelled = read_heading([*table.above, *table.labels], game, findings)
    heading = Heading.model_validate(fields | labelled)
    heading = heading.changed(name=as_a_name(corrections.army_name) or heading.name)
    army = Army.of(heading, _in_their_squads(linked_entries(table.rows, findings)))
    return Reading(worksheet, table, army, findings)


def _in_their_squads(entries: list[Entry]) -> list[Entry]:
    """A Squad is spelled as in its first row, so that "Bows" and "bows" are not two."""
    spellings: dict[str, str] = {}
    return [
        entry.changed(squad=spellings.setdefault(spelling_of(entry.squad), entry.squad))
        for entry in entries
    ]


def _chosen_worksheet(book: Book, name: str, findings: Findings) -> Worksheet:
    """The one of that name, or else the first of those with the fullest header."""
    worksheets = [worksheet for worksheet in book.worksheets if worksheet.lines or worksheet.excess]
    if not worksheets:
        raise ArmyFileError("The spreadsheet is empty.")
    by_name = {worksheet.name.casefold(): worksheet for worksheet in worksheets}
    if name and name.casefold() not in by_name:
        fix = likely_fix(name, [worksheet.name for worksheet in worksheets])
        raise ArmyFileError(f"No worksheet is named {quoted(name)}. {fix}")
    chosen = by_name[name.casefold()] if name else max(worksheets, key=header_score)
    if chosen.excess:
        which = f"The worksheet {quoted(chosen.name)}" if chosen.name else "The sheet"
        raise ArmyFileError(
            f"{which} has {chosen.excess}. An army has at most {MAX_ENTRIES} entries."
        )
    others = [quoted(worksheet.name) for worksheet in worksheets if worksheet is not chosen]
    if others:
        findings.passed_over.append(
            f"The worksheets besides {quoted(chosen.name)}: {', '.join(others)}"
        )
    return chosen


def _likely_game(worksheet: Worksheet) -> Ruleset:
    """The one that the sheet names, or else the one that knows the most of its columns.

    Among equals it is the one whose currency the sheet uses, and failing that the default.
    """

    def merit(game: Ruleset) -> tuple[int, bool, bool]:
        header = find_header(worksheet, game)
        score = score_of(header, game) if header else 0
        return (score, _uses_currency_of(game, worksheet), game.key == DEFAULT_RULESET)

    return labelled_game(worksheet.lines) or max(RULESETS.values(), key=merit)


def _uses_currency_of(game: Ruleset, worksheet: Worksheet) -> bool:
    """Whether its symbol stands anywhere as a word, or right after a number."""
    if game.currency is None:
        return False
    symbol = re.compile(rf"(?<![^\W\d]){re.escape(game.currency.symbol)}(?!\w)")
    return any(symbol.search(text) for line in worksheet.lines for text in line.filled.values())
