"""The editor's choices and their one-line hints, worded from the catalogue."""

from dataclasses import dataclass
from functools import lru_cache

from creations.rules.choices import Choice, as_sentence
from creations.rules.items import CUSTOM
from creations.rules.prices import marked
from creations.rulesets.brikwars2005.catalogue import (
    MINDS,
    SPECIALTIES,
    STRUCTURE_LEVELS,
    TEMPLATES,
    WEAPONS,
    structure_armor,
)
from creations.rulesets.brikwars2005.house_rules import HouseRules, usual_price
from creations.rulesets.brikwars2005.stock import Signature, StockGear, Template, WeaponClass

_PART_KINDS = [
    Choice("surface", "Surface part", "One Structure Level weaker than the body."),
    Choice("moving", "Moving part", "Two Structure Levels weaker than the body."),
]
# Each value is a new row's kind and name.
_USUAL_PARTS = [
    Choice("moving:Door", "Door", "A moving part."),
    Choice("moving:Drawbridge", "Drawbridge", "A moving part."),
    Choice("moving:Turret", "Turret", "A moving part."),
    Choice("surface:Wing", "Wing", "A surface part."),
    Choice("surface:Mast", "Mast", "A surface part."),
    Choice("surface", "Another part", "A tail, a window, an aerial: you name it."),
]


@dataclass(frozen=True)
class TemplateChoice(Choice):
    signature: Signature | None = None
    move: int = 0  # The template's own, which an empty Ground field stands for.


@lru_cache(maxsize=32)
def editor_choices(house_rules: HouseRules) -> dict[str, object]:
    templates = [_template(key, template, house_rules) for key, template in TEMPLATES.items()]
    return {
        "templates": [choice for choice in templates if not choice.group],
        "specialists": [choice for choice in templates if choice.group],
        "levels": [_level(level, made_of) for level, made_of in enumerate(STRUCTURE_LEVELS)],
        "minds": _minds(),
        "gear": _gear(house_rules),
        "weapons": [_weapon(key, weapon) for key, weapon in WEAPONS.items()],
        "part_kinds": _PART_KINDS,
        "usual_parts": _USUAL_PARTS,
        "adjustments": [Choice("", "Price adjustment", "Add or take off CP, with a reason.")],
        "specialties": _specialties(house_rules),
    }


def _price(key: str, house_rules: HouseRules) -> str:
    house_price = house_rules.price_of(key)
    if house_price is None:
        return usual_price(key, house_rules)
    return marked(house_price, {"house"})


def _template(key: str, template: Template, house_rules: HouseRules) -> TemplateChoice:
    return TemplateChoice(
        value=key,
        label=template.name,
        hint=template.hint,
        price=_price(key, house_rules),
        group=template.group,
        signature=template.signature,
        move=template.move,
    )


def _level(level: int, made_of: str) -> Choice:
    return Choice(str(level), f"{level}: Armor {structure_armor(level)}", f"Made of {made_of}.")


def _minds() -> list[Choice]:
    choices = [Choice("", "No Mind", "A Vehicle or Building. It needs Operators.")]
    for key, mind in MINDS.items():
        label = f"Half Mind: {mind.name}" if mind.half else "Full Mind"
        choices.append(Choice(key, label, mind.text))
    return choices


def _gear(house_rules: HouseRules) -> list[Choice]:
    stock = [
        Choice(key, gear.name, _gear_hint(gear), _price(key, house_rules))
        for key, gear in house_rules.gear.items()
    ]
    return [*stock, Choice(CUSTOM, "Custom item", "Sensors, a cloak, a wand: you set it all.")]


def _gear_hint(gear: StockGear) -> str:
    example = as_sentence(gear.hint)
    if gear.armor:
        return f'{example} Armor +{gear.armor}, Move −1".'
    if gear.damage:
        return f"{example} Use {gear.use}, Range {gear.range}, Damage {gear.damage}."
    return example


def _weapon(key: str, weapon: WeaponClass) -> Choice:
    effect = f"Damage {weapon.damage}" if weapon.damage else "Armor +1d6"
    figures = f"Per inch of Size: {weapon.cost} CP, Use {weapon.use}, {effect}."
    return Choice(key, weapon.name, f"{as_sentence(weapon.hint)} {figures}", f"{weapon.cost}×")


def _specialties(house_rules: HouseRules) -> list[Choice]:
    choices = []
    for key, stock in SPECIALTIES.items():
        hint = stock.card_text or "The sources give no effect. Type the one that you agree on."
        group = "2010" if stock.edition == 2010 else ""
        choices.append(Choice(key, stock.name, hint, _price(key, house_rules), group))
    custom_hint = "Teleporting, tunnelling, or a handicap below 0 CP."
    return [*choices, Choice(CUSTOM, "Custom Specialty", custom_hint)]
