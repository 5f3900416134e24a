"""The table of weapons on a card."""

from collections.abc import Iterable

from cards.card import Row, Table
from creations.rules.card_text import NONE
from creations.rules.unit import Attack
from creations.values.phrases import times


def weapon_table(rows: Iterable[Row]) -> Table:
    return Table("Weapons", tuple(rows), "Weapon", ("Use", "Range", "Damage"))


def weapon_row(attack: Attack) -> Row:
    use = NONE if attack.use is None else str(attack.use)
    figures = (use, attack.range or NONE, str(attack.damage or NONE))
    said_by_the_name = attack.name.lower().split()
    notes = ", ".join(note for note in attack.notes if note not in said_by_the_name)
    if attack.one_use:
        return Row(attack.name, figures, notes, boxes=attack.count)
    return Row(times(attack.name, attack.count), figures, notes)
