"""What the card of a Squad says: its pace, its weapons and its members."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from cards.card import Card, Livery, Row, Tile
from creations.rules.card.squad import members_card
from creations.rules.card.stats import MIXED, common_stat, marked_stat
from creations.rules.card.weapons import weapon_row, weapon_table
from creations.rules.force import Squad
from creations.rules.prices import MARKS
from creations.rulesets.brikwars2020.attacks import Attack2020
from creations.rulesets.brikwars2020.card.figure import picture_for
from creations.rulesets.brikwars2020.card.unit import attacks_as_dealt
from creations.rulesets.brikwars2020.currency import UNIT_INCHES
from creations.rulesets.brikwars2020.unit import Unit2020


def squad_card(squad: Squad[Unit2020], livery: Livery) -> Card:
    units = [member.unit for member in squad.members]
    armor = common_stat(_armor_of(unit) for unit in units)
    action = common_stat(_action_of(unit) for unit in units if unit.stats.action)
    move = _move_of(squad)
    rows = list(_weapon_rows(squad, names_the_die=action == MIXED))
    texts = [armor, action, move, *(text for row in rows for text in (*row.figures, row.notes))]
    has_house_stats = any(MARKS["house"] in text for text in texts)
    return replace(
        members_card(squad, livery, UNIT_INCHES, has_house_stats),
        subtitle="Squad",
        picture=picture_for(squad.most_numerous.unit.design),
        tiles=(
            Tile.of("Figs", str(squad.models)),
            Tile.of("Armor", armor),
            Tile.of("Move", move),
            Tile.of("Action", action),
        ),
        table=weapon_table(rows),
    )


def _armor_of(unit: Unit2020) -> str:
    return marked_stat(unit.stats.armor, "Armor" in unit.design.overridden)


def _action_of(unit: Unit2020) -> str:
    return marked_stat(unit.stats.action, "Action" in unit.design.overridden)


def _move_of(squad: Squad[Unit2020]) -> str:
    slowest = [member.unit for member in squad.on_foot if member.unit.stats.pace == squad.move]
    is_house_value = all("Move" in unit.design.overridden for unit in slowest)
    return marked_stat(f'{squad.move}"', is_house_value)


def _weapon_rows(squad: Squad[Unit2020], names_the_die: bool) -> Iterator[Row]:
    """Counts the weapons that are alike. Damage is that of one: no rule for pooling it is known."""
    counts: Counter[Attack2020] = Counter()
    for member in squad.members:
        for attack in attacks_as_dealt(member.unit):
            notes = attack.notes
            if attack.one_use:
                notes += ("one use",)
            if names_the_die and member.unit.stats.action:
                notes += (f"Action {_action_of(member.unit)}",)
            alike = replace(attack, count=1, notes=notes, one_use=False)
            counts[alike] += attack.count * member.count
    for attack, count in counts.items():
        yield weapon_row(replace(attack, count=count), attack.house_figures)
