"""Reads the preview's form. Its fields depend on the sheet, so it is no Django form."""

import re
from dataclasses import replace

from django.http import QueryDict

from armies.files.spreadsheets.corrections import Corrections
from armies.files.spreadsheets.worksheet import Book, tidied

_LONGEST_ANSWER = 32_767  # As much as a spreadsheet's cell holds.


def corrections_in(posted: QueryDict, book: Book) -> Corrections:
    """The form holds all that its page showed, so what another tab has chosen plays no part."""
    fields = {tidied(name): tidied(str(posted[name]))[:_LONGEST_ANSWER] for name in posted}
    worksheets = {worksheet.name: worksheet for worksheet in book.worksheets}
    worksheet = worksheets.get(fields.get("worksheet", ""))
    if worksheet is None:
        return Corrections(guesses_slips=True)
    corrections = Corrections(worksheet=worksheet.name, guesses_slips=True)
    if worksheet.name != fields.get("shown_worksheet"):
        return corrections  # The other answers were about another worksheet.

    as_saved = worksheet.texts_by_address()
    typed = _matching(fields, r"cell-([A-Z]{1,2}[0-9]{1,9})")
    corrections = replace(
        corrections,
        ruleset=fields.get("ruleset", ""),
        army_name=fields.get("name", ""),
        cells={
            address: text
            for address, text in typed.items()
            if text.splitlines() != as_saved.get(address, "").splitlines()
        },
        left_out=tuple(int(number) for number in _matching(fields, r"leave-out-([0-9]{1,9})")),
    )
    if corrections.ruleset != fields.get("shown_ruleset"):
        return corrections  # Another game has other columns and other words.

    columns = _matching(fields, r"column-([0-9]{1,3})")
    return replace(
        corrections,
        columns={int(index): key for index, key in columns.items()},
        words=_matching(fields, r"word-(.+)"),
    )


def _matching(fields: dict[str, str], pattern: str) -> dict[str, str]:
    """The fields whose names match, by the part of the name that is in brackets."""
    matches = ((re.fullmatch(pattern, name), value) for name, value in fields.items())
    return {found[1]: value for found, value in matches if found}
