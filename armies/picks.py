"""Units from the player's armies, as the figures that they fill into a calculator."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from armies.rules.match_up import size_bonus
from armies.rules.pricing import PricedArmy, PricedEntry
from armies.rules.strikes import strikes_of
from armies.stored import StoredArmy
from creations.form_data import Errors
from creations.rules.stock import CLOSE_COMBAT, RAM

Figures = dict[str, Any]
Offers = Callable[[PricedArmy, PricedEntry], Iterator[tuple[str, Figures]]]

OTHER_GAME: Errors = {("target",): "This target is from the other game, whose dice differ."}
# Typed, these win over a pick: Crankiness eases during a battle, and a wall can be torn loose.
_CHANGEABLE = ("crankiness", "target_crankiness", "stance")


@dataclass(frozen=True)
class Pick:
    army: StoredArmy
    label: str
    figures: Figures


def picks_in(armies: Iterable[StoredArmy], offers: Offers) -> dict[str, Pick]:
    return {
        f"{row.pk}-{number}": Pick(stored, label, figures | {"ruleset": stored.row.ruleset})
        for stored in armies
        for row, entry in zip(stored.rows, stored.priced.entries, strict=True)
        for number, (label, figures) in enumerate(offers(stored.priced, entry))
    }


def filled_in(typed: Mapping[str, Any], picks: list[Pick]) -> Figures | None:
    """None if the picks are from different games."""
    if len({pick.army.row.ruleset for pick in picks}) > 1:
        return None
    picked = {name: value for pick in picks for name, value in pick.figures.items()}
    return {**typed, **picked, **{name: typed[name] for name in _CHANGEABLE if typed.get(name)}}


def as_attacker(priced: PricedArmy, entry: PricedEntry) -> Iterator[tuple[str, Figures]]:
    for strike in strikes_of(priced, entry):
        figures = {"skill": strike.skill and strike.skill.dice, "use": strike.use}
        damage = {"damage": strike.damage.dice, "crankiness": strike.damage.crankiness}
        yield f"{entry.name}: {strike.name}", figures | damage


def as_target(priced: PricedArmy, entry: PricedEntry) -> Iterator[tuple[str, Figures]]:
    if armor := entry.unit.stats.armor:
        figures = {"armor": armor, "target_crankiness": entry.unit.crankiness}
        yield entry.name, figures | {"size_bonus": size_bonus(entry)}


def as_charger(priced: PricedArmy, entry: PricedEntry) -> Iterator[tuple[str, Figures]]:
    """Bare, then with each weapon that might do. Whether it is pointy is the players' call."""
    unit, (name, body) = entry.unit, _mounted(priced, entry)
    if unit.design.crash_dice:
        yield name, {"units": unit.design.crash_dice}
    elif body.unit.stats.size is not None and body.unit.stats.move:
        size = body.unit.stats.size
        figures = {"size": size, "armor": unit.stats.armor, "crankiness": unit.crankiness}
        yield name, figures | {"weapon": None}
        for attack in unit.attacks:
            if attack.damage and attack.range in (CLOSE_COMBAT, RAM):
                yield f"{name}: {attack.name}", figures | {"weapon": attack.damage}


def as_charged(priced: PricedArmy, entry: PricedEntry) -> Iterator[tuple[str, Figures]]:
    unit = entry.unit
    if unit.stats.armor:
        figures = {"target_size": unit.stats.size, "target_armor": unit.stats.armor}
        stance = "rooted" if unit.design.category == "Buildings" else None
        yield entry.name, figures | {"target_crankiness": unit.crankiness, "stance": stance}


def _mounted(priced: PricedArmy, entry: PricedEntry) -> tuple[str, PricedEntry]:
    """A rider Charges with the Size of the Creature under him (5.4)."""
    mount = None if entry.carrier is None else priced.entries[entry.carrier]
    if mount and mount.unit.design.category == "Creatures":
        return f"{entry.name} on {mount.name}", mount
    return entry.name, entry
