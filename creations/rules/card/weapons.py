"""The table of weapons on a card."""

from collections.abc import Collection, Iterable

from cards.card import Row, Table
from cards.wording import isolated
from creations.rules.card.stats import marked_stat
from creations.rules.unit import CLOSE_COMBAT, RAM, Attack
from creations.values.phrases import times

_FIGURE_TITLES = ("Use", "Range", "Damage")
_RANGE_WORDS = {CLOSE_COMBAT: "by touch", RAM: "by ramming"}


def weapon_table(rows: Iterable[Row]) -> Table:
    return Table("Weapons", tuple(rows), "Weapon", _FIGURE_TITLES)


def weapon_row(attack: Attack, house_figures: Collection[str] = ()) -> Row:
    """`house_figures` has the titles of the columns whose figures the player has overridden."""
    values = (attack.use, attack.range or None, attack.damage or None)
    figures = tuple(
        marked_stat(value, title in house_figures)
        for title, value in zip(_FIGURE_TITLES, values, strict=True)
    )
    said_by_the_name = attack.name.lower().split()
    notes = ", ".join(note for note in attack.notes if note not in said_by_the_name)
    in_words = _in_words(attack)
    if attack.one_use:
        return Row(attack.name, figures, notes, boxes=attack.count, in_words=in_words)
    return Row(times(attack.name, attack.count), figures, notes, in_words=in_words)


def _in_words(attack: Attack) -> str:
    """Its Use and Range. It works if a Skill roll is at least its Use (4.2)."""
    words = []
    if attack.use is not None:
        words.append(f"Roll {attack.use}+")
    if attack.range:
        words.append(_RANGE_WORDS.get(attack.range, f"up to {isolated(attack.range)}"))
    return ", ".join(words)
