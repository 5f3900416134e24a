"""The ways in which a unit of an army can be picked for a Charge (5.4)."""

from collections.abc import Iterator

from creations.rules.force import PricedEntry, PricedForce
from creations.rules.question import Offer
from creations.rules.unit import Attack
from creations.rulesets.brikwars2005.charge_question import RIDER_SIZE
from creations.rulesets.brikwars2005.house_rules import HouseRules
from creations.rulesets.brikwars2005.unit import Unit


def as_charger(force: PricedForce[Unit, HouseRules], entry: PricedEntry[Unit]) -> Iterator[Offer]:
    for body in _bodies(force, entry):
        if body.unit.stats.move:
            yield from _with_each_weapon(entry, body)


def as_charged(force: PricedForce[Unit, HouseRules], entry: PricedEntry[Unit]) -> Iterator[Offer]:
    for body in _bodies(force, entry):
        stance = "rooted" if body.unit.design.category == "Buildings" else None
        for offer in _with_each_weapon(entry, body):
            figures = {f"target_{name}": value for name, value in offer.figures.items()}
            yield Offer(offer.label, {**figures, "stance": stance})


def _bodies(
    force: PricedForce[Unit, HouseRules], entry: PricedEntry[Unit]
) -> Iterator[PricedEntry[Unit]]:
    """Whose Size and Move it can charge with: its own, and those of its mount.

    A Creature is always a mount. A Vehicle counts as one only under a rider with a lance.
    """
    yield entry
    if entry.carrier is None or entry.unit.stats.size > RIDER_SIZE:
        return
    mount = force.entries[entry.carrier]
    category = mount.unit.design.category
    if category == "Creatures" or (category == "Vehicles" and _lances(entry)):
        yield mount


def _with_each_weapon(entry: PricedEntry[Unit], body: PricedEntry[Unit]) -> Iterator[Offer]:
    """Bare, and then with each weapon that might add its Damage."""
    is_rider = body is not entry
    name = f"{entry.name} on {body.name}" if is_rider else entry.name
    figures = {
        "size": body.unit.stats.size,
        "is_rider": is_rider,
        "armor": entry.unit.stats.armor,
        "crankiness": entry.unit.crankiness,
    }
    yield Offer(name, {**figures, "weapon": None})
    for lance in _lances(entry):
        yield Offer(f"{name}: {lance.name}", {**figures, "weapon": lance.damage})


def _lances(entry: PricedEntry[Unit]) -> list[Attack]:
    return [
        attack
        for attack in entry.unit.attacks
        if attack.damage and attack.is_close and attack.is_heavy
    ]
