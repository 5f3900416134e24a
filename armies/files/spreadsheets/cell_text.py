"""Keeps a player's text from being taken for something else, by a spreadsheet or by us.

The guard is the spreadsheets' own: an apostrophe in front. Reading takes it off again.
"""

import re

NO_RESULT = "#NO RESULT!"  # Stands for a formula that was saved without its result.
_NOTHING = r"[-–—:]+|none|n/a"
_ERROR = rf"#(?:N/A|REF!|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|SPILL!|ERROR!)|Err:\d+|{NO_RESULT}"
# A spreadsheet that expects semicolons starts a new cell at one, and a new row at a line break.
_CELL_START = r"(?:^|(?<=[;\n]))"
_FORMULA = r"[' ]*+[=+\-@＝＋－＠]"
_SPECIAL_WORD = rf"'*+(?:{_NOTHING}|{_ERROR})\Z"

_RISKY = re.compile(rf"(?i){_CELL_START}(?={_FORMULA})|^(?={_SPECIAL_WORD})")
_MISREAD_BY_US = re.compile(rf"(?i){_CELL_START}(?='{_FORMULA})|^(?={_SPECIAL_WORD})")
_GUARD = re.compile(rf"(?i){_CELL_START}'(?={_FORMULA})|^'(?={_SPECIAL_WORD})")


def guarded_for_csv(text: str) -> str:
    return _RISKY.sub("'", text)


def guarded_for_workbook(text: str) -> str:
    """A workbook marks a cell as text by itself, so this needs far fewer guards."""
    return _MISREAD_BY_US.sub("'", text)


def unguarded(text: str) -> str:
    return _GUARD.sub("", text)


def means_nothing(text: str) -> bool:
    """Whether it is one of the ways in which people fill an empty cell."""
    return bool(re.fullmatch(_NOTHING, text, re.IGNORECASE))


def is_error(text: str) -> bool:
    """Whether it is what a spreadsheet shows for a formula that failed."""
    return bool(re.fullmatch(_ERROR, text))
