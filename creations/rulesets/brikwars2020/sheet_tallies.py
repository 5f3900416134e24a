"""The cells that count things: `Armor 2, Move 1`, `Half Speed`, and `2d4, 1d8`."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from creations.rules.spreadsheet.row import Cell, SheetRow
from creations.rules.spreadsheet.typed_items import TypedItem
from creations.rulesets.brikwars2020.creation_rules import ELEMENTS, ENHANCEMENTS
from creations.rulesets.brikwars2020.design import Design2020
from creations.rulesets.brikwars2020.sheet_words import (
    ELEMENT_WORDS,
    ENHANCEMENT_WORDS,
    IMPAIRMENT_WORDS,
)
from creations.values.faults import quoted

# As in "2d4", "d8 Air" or "Fire d4".
_DICE = re.compile(r"(?i)(?:[a-z]+ )?([0-9]{0,3}) ?(d[0-9]{1,3})(?: [a-z]+)?")
_HOW_MANY = re.compile(r"[0-9]{1,3}")


def enhancements_in(row: SheetRow) -> dict[str, int]:
    taken: Counter[str] = Counter()
    for cell, typed in _named(row, _with_their_numbers(row, "enhancements")):
        meaning = row.look_up(ENHANCEMENT_WORDS, cell, typed.name)
        if meaning:
            taken[meaning.kind] += _how_many(row, cell, typed)
    return dict(taken)


def impairments_in(row: SheetRow) -> list[str]:
    impairments = []
    for cell, typed in _named(row, row.items("impairments")):
        meaning = row.look_up(IMPAIRMENT_WORDS, cell, typed.name)
        if meaning and _how_many(row, cell, typed) != 1:
            row.refuse(cell, f"{quoted(typed.name)} can be taken only once. Leave the number out.")
        elif meaning:
            impairments.append(meaning.kind)
    return impairments


def supernatural_dice_in(row: SheetRow) -> dict[str, int]:
    taken: Counter[str] = Counter()
    for cell, typed in _named(row, row.items("supernatural")):
        dice = _DICE.fullmatch(typed.name)
        if dice and dice[2].lower() in ELEMENTS:
            die = dice[2].lower()
            _check_element(row, cell, typed.name, die)
            taken[die] += int(dice[1] or 1) * _how_many(row, cell, typed)
        elif dice:
            row.refuse(cell, f"{quoted(typed.name)} is not one of {', '.join(ELEMENTS)}.")
        elif meaning := row.look_up(ELEMENT_WORDS, cell, typed.name):
            taken[meaning.kind] += _how_many(row, cell, typed)
    return dict(taken)


def written_enhancements(design: Design2020) -> str:
    taken = design.enhancements.taken
    return ", ".join(f"{ENHANCEMENTS[key]} ×{count}" for key, count in taken.items())


def written_dice(design: Design2020) -> str:
    return ", ".join(f"{count}{die}" for die, count in design.supernatural.taken.items())


def _named(
    row: SheetRow, items: Iterable[tuple[Cell, TypedItem]]
) -> Iterator[tuple[Cell, TypedItem]]:
    """Refuses a bare number, which does not say what it counts."""
    for cell, typed in items:
        if typed.name:
            yield cell, typed
        else:
            row.refuse(cell, "has a number without a name. Say what it counts, or leave it out.")


def _check_element(row: SheetRow, cell: Cell, typed: str, die: str) -> None:
    """Each die is one element, so a word beside it must not name another."""
    for word in typed.split():
        named = ELEMENT_WORDS.kind_named(word)
        if named and named != die:
            facts = f"{ELEMENTS[named]} is a {named}, and a {die} is {ELEMENTS[die]}"
            row.refuse(cell, f"{quoted(typed)} does not match: {facts}. Keep one of the two.")


def _with_their_numbers(row: SheetRow, column: str) -> list[tuple[Cell, TypedItem]]:
    """A plus parts the items of a list, so "Armor +2" comes as two of them. This joins those."""
    items: list[tuple[Cell, TypedItem]] = []
    for cell, typed in row.items(column):
        if items and not typed.name and items[-1][1] == TypedItem(items[-1][1].name):
            cell, named = items.pop()
            typed = TypedItem(named.name, typed.count, typed.size, typed.number)
        items.append((cell, typed))
    return items


def _how_many(row: SheetRow, cell: Cell, typed: TypedItem) -> int:
    """0 if that is unclear, and then the row knows why."""
    numbers = [number for number in (typed.count, typed.number) if number] or ["1"]
    is_plain = not typed.size and not any(map(_HOW_MANY.search, typed.remarks))
    if is_plain and len(numbers) == 1 and _HOW_MANY.fullmatch(numbers[0]):
        return int(numbers[0])
    fix = f"Write {quoted(typed.name + ' ×2')} for two."
    row.refuse(cell, f"{quoted(typed.name)} takes only a count of how many it has. {fix}")
    return 0
