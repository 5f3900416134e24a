"""Units from the player's armies, as the figures that they fill into a calculator."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from armies.rules.pricing import PricedArmy
from armies.storage.armies import StoredArmy
from creations.rules.force import PricedEntry
from creations.rules.unit import Attack
from creations.values.form_data import Errors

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
    for strike in priced.army.game.combat.strikes(priced.force, entry):
        figures = {"skill": strike.skill and strike.skill.dice, "use": strike.use}
        damage = {"damage": strike.damage.dice, "crankiness": strike.damage.crankiness}
        yield f"{entry.name}: {strike.name}", figures | damage


def as_target(priced: PricedArmy, entry: PricedEntry) -> Iterator[tuple[str, Figures]]:
    if armor := entry.unit.stats.armor:
        figures = {"armor": armor, "target_crankiness": entry.unit.crankiness}
        yield (
            entry.name,
            figures | {"size_bonus": priced.army.game.combat.defence(entry).size_bonus},
        )


def as_charger(priced: PricedArmy, entry: PricedEntry) -> Iterator[tuple[str, Figures]]:
    if dice := entry.unit.design.crash_dice:
        yield entry.name, {"units": dice}
    elif priced.army.game.has_skill:
        for name, body in _bodies(priced, entry):
            yield from _colliders(name, entry, body) if body.unit.stats.move else ()


def as_charged(priced: PricedArmy, entry: PricedEntry) -> Iterator[tuple[str, Figures]]:
    for name, body in _bodies(priced, entry) if entry.unit.stats.armor else ():
        stance = {"stance": "rooted" if body.unit.design.category == "Buildings" else None}
        for label, figures in _colliders(name, entry, body):
            yield label, {f"target_{key}": value for key, value in figures.items()} | stance


def _bodies(priced: PricedArmy, entry: PricedEntry) -> Iterator[tuple[str, PricedEntry]]:
    """On foot, and on its mount. In a Vehicle, only a minifig with a lance counts as riding."""
    yield entry.name, entry
    if entry.carrier is not None and entry.unit.stats.size in (0, 1):
        mount = priced.entries[entry.carrier]
        kind = mount.unit.design.category
        if kind == "Creatures" or (kind == "Vehicles" and _lances(entry)):
            yield f"{entry.name} on {mount.name}", mount


def _lances(entry: PricedEntry) -> list[Attack]:
    return [a for a in entry.unit.attacks if a.damage and a.is_close and a.is_heavy]


def _colliders(name: str, entry: PricedEntry, body: PricedEntry) -> Iterator[tuple[str, Figures]]:
    """Bare, then with each weapon that might do."""
    figures = {"size": body.unit.stats.size, "is_rider": body is not entry}
    own = {"armor": entry.unit.stats.armor, "crankiness": entry.unit.crankiness}
    yield name, figures | own | {"weapon": None}
    for attack in _lances(entry):
        yield f"{name}: {attack.name}", figures | own | {"weapon": attack.damage}
