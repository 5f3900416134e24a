"""The editor's choices and their one-line hints, worded from the catalogue."""

from dataclasses import dataclass
from functools import lru_cache

from creations.rules.choices import Choice
from creations.rules.prices import marked
from creations.rulesets.brikwars2005.catalogue import (
    CUSTOM,
    MINDS,
    SPECIALTIES,
    STRUCTURE_LEVELS,
    TEMPLATES,
    WEAPONS,
    WeaponClass,
    structure_armor,
)
from creations.rulesets.brikwars2005.house_rules import HouseRules, usual_price
from creations.rulesets.brikwars2005.stock import Signature, StockGear, StockSpecialty


@dataclass(frozen=True)
class TemplateChoice(Choice):
    signature: Signature | None = None
    move: int = 0  # The template's own, which an empty Ground field stands for.


@lru_cache(maxsize=32)
def editor_choices(house: HouseRules) -> dict[str, list[Choice]]:
    templates = [
        TemplateChoice(k, t.name, t.hint, _price(k, house), t.group, t.signature, t.move)
        for k, t in TEMPLATES.items()
    ]
    gear = [Choice(k, g.name, _gear_hint(g), _price(k, house)) for k, g in house.gear.items()]
    specialties = [_specialty(k, s, house) for k, s in SPECIALTIES.items()]
    return {
        "templates": [choice for choice in templates if not choice.group],
        "specialists": [choice for choice in templates if choice.group],
        "levels": [_level(level, made_of) for level, made_of in enumerate(STRUCTURE_LEVELS)],
        "minds": [Choice("", "No Mind", "A Vehicle or Building. It needs Operators."), *_minds()],
        "gear": [*gear, Choice(CUSTOM, "Custom item", "Sensors, a cloak, a wand: you set it all.")],
        "weapons": [Choice(k, w.name, _weapon_hint(w), f"{w.cost}×") for k, w in WEAPONS.items()],
        "adjustments": [Choice("", "Price adjustment", "Add or take off CP, with a reason.")],
        "specialties": [
            *specialties,
            Choice(
                CUSTOM, "Custom Specialty", "Teleporting, tunnelling, or a handicap below 0 CP."
            ),
        ],
    }


def _price(key: str, house: HouseRules) -> str:
    if (price := house.price_of(key)) is not None:
        return marked(price, {"house"})
    return usual_price(key, house)


def _specialty(key: str, stock: StockSpecialty, house: HouseRules) -> Choice:
    hint = stock.card_text or "The sources give no effect. Type the one that you agree on."
    return Choice(key, stock.name, hint, _price(key, house), "2010" * (stock.edition == 2010))


def _level(level: int, made_of: str) -> Choice:
    return Choice(str(level), f"{level}: Armor {structure_armor(level)}", f"Made of {made_of}.")


def _minds() -> list[Choice]:
    return [
        Choice(key, f"Half Mind: {mind.name}" if mind.half else "Full Mind", mind.text)
        for key, mind in MINDS.items()
    ]


def _gear_hint(gear: StockGear) -> str:
    example = gear.hint[0].upper() + gear.hint[1:]
    if gear.armor:
        return f'{example}. Armor +{gear.armor}, Move −1".'
    stats = f" Use {gear.use}, Range {gear.range}, Damage {gear.damage}." * bool(gear.damage)
    return f"{example}.{stats}"


def _weapon_hint(weapon: WeaponClass) -> str:
    effect = f"Damage {weapon.damage}" if weapon.damage else "Armor +1d6"
    example = weapon.hint[0].upper() + weapon.hint[1:]
    return f"{example}. Per inch of Size: {weapon.cost} CP, Use {weapon.use}, {effect}."
