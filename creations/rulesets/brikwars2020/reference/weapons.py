"""Tables of the stock gear and weapons that an army has, from the catalogue's figures."""

from collections.abc import Iterator, Sequence

from creations.rules.card.text import NONE
from creations.rules.reference import Block, Column, Rule, Section, Table
from creations.rules.unit import CLOSE_COMBAT
from creations.rulesets.brikwars2020.arms import (
    EXPLOSIVE,
    FIRES_EXPLOSIVES,
    GEAR,
    HEAVY_ARMOR,
    LIGHT_ARMOR,
    LIGHT_ARMOR_BONUS,
    WEAPONS,
    ActionDice,
    StockGear,
)
from creations.rulesets.brikwars2020.creation_rules import USUAL_ACTION
from creations.rulesets.brikwars2020.design import Design2020

_COLUMNS = (
    Column("Weapon", 50),
    Column("Use", 12, figures=True),
    Column("Range", 17, figures=True),
    Column("Damage", 21, figures=True),
)
_MOST_ROWS = 20  # A table never breaks across columns.
_LESS_THE_DISTANCE = "Take 1 off its Damage for each inch to the target."
_ARCS_AND_BURSTS = "Each arc or burst gives −1."
_FIRE = "Its Damage is Fire."
_AMMUNITION = "It does the Damage of its ammunition."
_GEAR_RULES = {
    "heavy-weapon": 'Knocks back 1". The other hand may hold only a shield.',
    "two-handed-weapon": 'Knocks back 1".',
    EXPLOSIVE: "It is thrown, and works once.",
    "shield": "A Parry with it gives Deflection.",
    "heavy-shield": "A Parry with it gives Deflection. It gives cover too.",
    LIGHT_ARMOR: f"+{LIGHT_ARMOR_BONUS} Armor, which the card has counted. No swimming.",
    HEAVY_ARMOR: "Gives Deflection, but also Half Speed. No swimming.",
    "wand": "SuperNatural effects reach as far as its Range.",
    "staff": "SuperNatural effects reach as far as its Range.",
    "shotgun": _LESS_THE_DISTANCE,
    "autogun": _ARCS_AND_BURSTS,
    "flamegun": _FIRE,
    "bazooka": _AMMUNITION,
    "railgun": _AMMUNITION,
}
_WEAPON_RULES = {
    "melee-shield": "A Parry with it gives as much Deflection as its Size.",
    "blastgun": _LESS_THE_DISTANCE,
    "machinegun": _ARCS_AND_BURSTS,
    "flamethrower": _FIRE,
    "launcher": "It does the Damage of its payload.",
    "cannon": f"{_AMMUNITION} It has to reload after each shot.",
    "rocket": "It works once.",
    EXPLOSIVE: "It works once. Its Size counts bricks.",
}
_ACTION_DICE = Rule(
    "A", f"The wielder’s Action die, or {USUAL_ACTION} for a unit that has no Mind."
)
_STOWED_EXPLOSIVES = Rule(
    "Stowed Explosives",
    "They take no Power, and have the Use and Range of the unit’s largest Launcher or Cannon.",
)


def gear_section(designs: Sequence[Design2020]) -> Section:
    carried = {item.kind for design in designs for item in design.gear}
    gear = {kind: stock for kind, stock in GEAR.items() if kind in carried}
    rows = tuple(_gear_row(stock) for stock in gear.values() if stock.use is not None)
    blocks: list[Block] = [Table(_COLUMNS, rows)] if rows else []
    if any(isinstance(stock.damage, ActionDice) for stock in gear.values()):
        blocks.append(_ACTION_DICE)
    if any(stock.range == CLOSE_COMBAT for stock in gear.values()):
        blocks.append(Rule(CLOSE_COMBAT, "Close combat."))
    blocks += [Rule(gear[kind].name, _GEAR_RULES[kind]) for kind in gear if kind in _GEAR_RULES]
    return Section("Gear", "stock figures", "attack", tuple(blocks))


def _gear_row(stock: StockGear) -> tuple[str, ...]:
    return (stock.name, str(stock.use), stock.range or NONE, str(stock.damage or NONE))


def weapons_section(designs: Sequence[Design2020]) -> Section:
    """A row for each kind of weapon, at each Size that the army has it in."""
    fitted = {(weapon.kind, weapon.size) for design in designs for weapon in design.weapons}
    sizes = {kind: sorted(size for other, size in fitted if other == kind) for kind in WEAPONS}
    rows = [_weapon_row(kind, size) for kind in WEAPONS for size in sizes[kind]]
    kinds = [kind for kind in WEAPONS if sizes[kind]]
    blocks: tuple[Block, ...] = (*_tables(rows), *_weapon_rules(kinds))
    return Section("Weapons by Size", "stock figures", "attack", blocks)


def _tables(rows: Sequence[tuple[str, ...]]) -> Iterator[Table]:
    for start in range(0, len(rows), _MOST_ROWS):
        yield Table(_COLUMNS, tuple(rows[start : start + _MOST_ROWS]))


def _weapon_row(kind: str, size: int) -> tuple[str, ...]:
    stock = WEAPONS[kind]
    reach = f'{stock.range.at(size)}"' if stock.range else CLOSE_COMBAT
    damage = str(stock.damage * size) if stock.damage else NONE
    return (f"Size {size} {stock.name}", str(stock.use.at(size)), reach, damage)


def _weapon_rules(kinds: Sequence[str]) -> Iterator[Rule]:
    if any(isinstance(WEAPONS[kind].damage, ActionDice) for kind in kinds):
        yield _ACTION_DICE
    for kind in kinds:
        if kind in _WEAPON_RULES:
            yield Rule(WEAPONS[kind].name, _WEAPON_RULES[kind])
    if EXPLOSIVE in kinds and any(kind in FIRES_EXPLOSIVES for kind in kinds):
        yield _STOWED_EXPLOSIVES
