"""Finds a worksheet's header, and works out what each column means."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from armies.files.spreadsheets.columns import COUNT, ID, NAME, NAMES, columns_of
from armies.files.spreadsheets.worksheet import Line, Worksheet, column_letters
from creations.rules.ruleset import Ruleset
from creations.rules.spreadsheet.layout import Column, is_stated
from creations.rulesets import RULESETS
from creations.values.faults import quoted
from creations.values.fields import squashed

_LINES_SEARCHED = 50
_LONGEST_TITLE = 60
_NAME_OR_COUNT = ("units", "models", "minifigs", "minifigures", "figures", "figs", "troops")
_COUNT_OR_ID = ("no", "nr", "num", "number", "n")  # "#" is read as "no".
_SHORTEST_WITH_A_SLIP = 6  # Shorter titles are too like other words.
_SLIP_RANK = 100
_WORD_FOR_A_UNIT = re.compile(r"(?i)(?:mini.?fig|figure|troop|creation|character)(?!.*name)")
_SEVERAL_TITLES = 4
_LARGEST_LIKELY_COUNT = 99
_LONGEST_CHANCE_RUN = 2


@dataclass(frozen=True)
class _Title:
    column: Column
    rank: int  # Of two columns with one meaning, the one with the lower rank keeps it.


@dataclass(frozen=True)
class SheetColumn:
    index: int
    header: str
    samples: tuple[str, ...]  # All that it holds below the header.
    meaning: Column | None = None
    is_doubtful: bool = False  # It could be the count, or an ID.

    @property
    def letters(self) -> str:
        return column_letters(self.index)

    @property
    def is_count_or_id(self) -> bool:
        """Whether its header leaves open which of the two it is."""
        return _spelling(self.header) in _COUNT_OR_ID

    @property
    def label(self) -> str:
        return f"{self.letters} {quoted(self.header)}" if self.header else self.letters


def header_score(worksheet: Worksheet) -> int:
    """How many columns its header names, in the game that knows the most of them."""
    lines = worksheet.lines[:_LINES_SEARCHED]
    return max((score_of(line, game) for line in lines for game in RULESETS.values()), default=0)


def find_header(worksheet: Worksheet, game: Ruleset) -> Line | None:
    """The first line that is clearly a header, or else the one that is most like one."""
    lines = worksheet.lines[:_LINES_SEARCHED]
    for place, line in enumerate(lines):
        if is_header(line, game):
            # A header of two rows says more in its second.
            following = lines[min(place + 1, len(lines) - 1)]
            return following if following.merged_up and is_header(following, game) else line
    likely = [line for line in lines if score_of(line, game)]
    return max(likely, key=lambda line: _likeness(line, game), default=None)


def _likeness(line: Line, game: Ruleset) -> int:
    """A sure Name is worth a second title, and of two equals the first is the header."""
    return score_of(line, game) + (1 if _has_a_sure_name(line, game) else 0)


def is_header(line: Line, game: Ruleset) -> bool:
    """It names a Name and another column, and no cell of it is a plain number.

    A unit's cells can read like titles too: "Minifig", "Gun", "Squad 1". So the title of the Name
    must be one that no unit has, or else the line must name several columns.
    """
    named = _named_in(line, game)
    if NAME not in named or len(named) == 1 or any(text.isdigit() for text in line.cells):
        return False
    return _has_a_sure_name(line, game) or len(named) >= _SEVERAL_TITLES


def _has_a_sure_name(line: Line, game: Ruleset) -> bool:
    titles = (_title_in(text, game) for text in line.cells if not _WORD_FOR_A_UNIT.match(text))
    return any(title and title.column == NAME for title in titles)


def score_of(line: Line, game: Ruleset) -> int:
    named = {column for column in _named_in(line, game) if column.tells_the_game}
    return len(named) if len(named) > 1 or named & {NAME, NAMES} else 0


def _named_in(line: Line, game: Ruleset) -> set[Column]:
    titles = (_title_in(text, game) for text in line.cells if text)
    return {title.column for title in titles if title}


def columns_under(header: Line | None, lines: Sequence[Line], game: Ruleset) -> list[SheetColumn]:
    """Every column that has a header or holds something, with its likeliest meaning."""
    headers = dict(enumerate(header.cells)) if header else {}
    samples: dict[int, list[str]] = {index: [] for index in headers if headers[index]}
    for line in lines:
        for index, text in line.filled.items():
            samples.setdefault(index, []).append(text)
    columns = [
        SheetColumn(index, headers.get(index, ""), tuple(samples[index]))
        for index in sorted(samples)
    ]
    meanings = _meanings(columns, game)
    has_count = COUNT in meanings.values()
    for place, column in enumerate(columns):
        if column.index in meanings:
            columns[place] = replace(column, meaning=meanings[column.index])
        elif column.is_count_or_id:
            columns[place] = replace(column, meaning=ID) if has_count else _count_or_id(column)
            has_count = has_count or columns[place].meaning == COUNT
    return columns


def _meanings(columns: list[SheetColumn], game: Ruleset) -> dict[int, Column]:
    """By the columns' indexes."""
    titles = {}
    for column in columns:
        title = _title_by_contents(column, game) or _title_in(column.header, game)
        if title:
            titles[column.index] = title
    meanings: dict[int, Column] = {}
    best_ranks: dict[Column, int] = {}
    for index, title in sorted(titles.items(), key=lambda pair: pair[1].rank):
        best_rank = best_ranks.setdefault(title.column, title.rank)
        if title.column.is_list or title.rank == best_rank:  # A tie is for the player to settle.
            meanings[index] = title.column
    if NAME not in meanings.values():
        return {index: NAME if found == NAMES else found for index, found in meanings.items()}
    return meanings


def _title_by_contents(column: SheetColumn, game: Ruleset) -> _Title | None:
    """Under "Units" are names or counts. Under "Armor" is gear, or a stat that we work out."""
    if _spelling(column.header) in _NAME_OR_COUNT and column.samples:
        counts = [text for text in column.samples if re.fullmatch(r"[x×]?\d+[x×]?", text)]
        are_counts = len(counts) * 2 >= len(column.samples)
        return _Title(COUNT if are_counts else NAME, _SLIP_RANK)
    stats = [text for text in column.samples if re.search(r"\d", text) and text not in ("0", "1")]
    if not column.samples or stats:
        return None
    for candidate in game.sheet.columns:
        if _spelling(column.header) in map(squashed, candidate.item_titles):
            return _Title(candidate, rank=0)
    return None


def _count_or_id(column: SheetColumn) -> SheetColumn:
    """Under "#" or "No.", numbers that go up by one are IDs, and small ones that repeat counts."""
    if any(re.search("[x×]", text) for text in column.samples):
        return replace(column, meaning=COUNT)
    digits = [text.removesuffix(".") for text in column.samples]
    numbers = [int(text) for text in digits if re.fullmatch("[0-9]{1,9}", text)]
    steps = list(pairwise(numbers))
    is_a_run = all(after == before + 1 for before, after in steps)
    if not numbers or numbers == [1] or (steps and is_a_run):
        return replace(column, meaning=ID)
    # Each section of a sheet may number its rows from 1.
    is_runs_from_one = all(after in (1, before + 1) for before, after in steps)
    may_be_ids = is_runs_from_one and max(numbers) > _LONGEST_CHANCE_RUN and numbers[0] == 1
    repeats = len(set(numbers)) < len(numbers)
    if repeats and max(numbers) <= _LARGEST_LIKELY_COUNT and not may_be_ids:
        return replace(column, meaning=COUNT)
    return replace(column, is_doubtful=True)


@lru_cache(maxsize=4096)
def _title_in(header: str, game: Ruleset) -> _Title | None:
    if len(header) > _LONGEST_TITLE:
        return None
    titles = _titles_of(game)
    with_brackets_opened = re.sub(r"[()]", " ", header)  # They may matter: "Move (water)".
    for part in (with_brackets_opened, header, *re.split(r"[/&+]| and ", header)):  # Gear / Weapons
        spelling = _spelling(part)
        title = titles.get(spelling) or titles.get(spelling + "s")
        if title:
            return title
    spelling = _spelling(header)
    slip = process.extractOne(spelling, list(titles), scorer=OSA.distance, score_cutoff=1)
    if slip and min(len(spelling), len(slip[0])) >= _SHORTEST_WITH_A_SLIP:
        column = titles[slip[0]].column
        if not is_stated(column.key):  # "Faction" is no slip for "Action".
            return _Title(column, _SLIP_RANK)
    return None


def _spelling(header: str) -> str:
    """The same for "Move", "MOVE (inches)" and "Move 2"."""
    bare = re.sub(r"\([^()]*\)|\[[^\[\]]*\]", "", header).replace("#", "no")
    return squashed(bare).rstrip("0123456789")


@cache
def _titles_of(game: Ruleset) -> dict[str, _Title]:
    return {
        squashed(title): _Title(column, rank)
        for column in columns_of(game)
        for rank, title in enumerate((column.title, *column.other_titles))
    }
