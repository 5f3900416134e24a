"""The stats on the front of a card: four tiles, and a chip for each that only some units have.

The stats are given apart from the design, since Size Damage changes them during a battle.
"""

from cards.card import Chip, Tile
from creations.rules.card.stats import marked_stat, move_tile
from creations.rulesets.brikwars2020.creation_rules import ELEMENTS, USUAL_ACTION
from creations.rulesets.brikwars2020.design import Design2020
from creations.rulesets.brikwars2020.stats import Stats2020


def stat_tiles(design: Design2020, stats: Stats2020) -> tuple[Tile, ...]:
    own = design.overridden
    return (
        Tile.of("Size", marked_stat(f'{stats.size}"', "Size" in own)),
        Tile.of("Armor", marked_stat(stats.armor, "Armor" in own)),
        move_tile(stats.move, "Move" in own),
        Tile.of("Action", marked_stat(stats.action, "Action" in own)),
    )


def stat_chips(design: Design2020, stats: Stats2020) -> tuple[Chip, ...]:
    """Each has the colour of the tile that it goes with."""
    own = design.overridden
    chips = []
    if stats.power is not None:
        chips.append(Chip("Power", marked_stat(stats.power, "Power" in own), "blue"))
    if stats.deflection or "Deflection" in own:
        chips.append(Chip("Deflection", marked_stat(stats.deflection, "Deflection" in own), "red"))
    if stats.half_speed:
        chips.append(Chip("Half", "Speed", "yellow"))
    if stats.extra_actions == 1:
        chips.append(Chip("Extra Action", str(USUAL_ACTION), "green"))
    elif stats.extra_actions:
        chips.append(Chip(f"{stats.extra_actions} extra Actions", f"{USUAL_ACTION} each", "green"))
    for die, count in design.supernatural.taken.items():
        chips.append(Chip(ELEMENTS[die], f"{count}{die}", "purple"))
    return tuple(chips)
