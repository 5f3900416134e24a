"""The editor's choices and their one-line hints, worded from the stock."""

from dataclasses import dataclass
from functools import lru_cache

from creations.rules.choices import Choice, as_sentence
from creations.rules.items import CUSTOM, MAX_INCHES
from creations.rules.prices import marked
from creations.rules.stepper import Stepper
from creations.rules.unit import MEDIA
from creations.rulesets.brikwars2020.arms import GEAR, WEAPONS, StockGear
from creations.rulesets.brikwars2020.card.figure import picture_for
from creations.rulesets.brikwars2020.creation_rules import (
    DEARER,
    ELEMENTS,
    ENHANCEMENTS,
    MINDS,
    NO_MIND,
)
from creations.rulesets.brikwars2020.currency import UNIT_INCHES
from creations.rulesets.brikwars2020.design import Design2020
from creations.rulesets.brikwars2020.house_rules import HouseRules2020, usual_price
from creations.rulesets.brikwars2020.parts import MAX_STEPS
from creations.rulesets.brikwars2020.specialties import HEROIC_EGO, SPECIALTIES
from creations.rulesets.brikwars2020.templates import TEMPLATES

_COUNTER = Stepper(0, MAX_STEPS)
STEPPERS = {
    "size": Stepper(1, MAX_INCHES),
    "extra_value": _COUNTER,
    **{f"enhancements.{key}": _COUNTER for key in ENHANCEMENTS},
    **{f"supernatural.{die}": _COUNTER for die in ELEMENTS},
}

# The editor opens on these, and folds the others away.
_BASIC_TEMPLATES = ("minifig", "hero", "horse")
_COMMON_SPECIALISTS = ("heavy", "marksman", "medik", "mechanik", "pilot", "officer")
_COMMON_GEAR = (
    "hand-weapon",
    "heavy-weapon",
    "two-handed-weapon",
    "short-ranged-weapon",
    "long-ranged-weapon",
    "explosive",
    "shield",
    "light-armor",
    "heavy-armor",
)
_FOLDED = "more"


@dataclass(frozen=True)
class TemplateChoice(Choice):
    figure: str = ""


@lru_cache(maxsize=32)
def editor_choices(house_rules: HouseRules2020) -> dict[str, object]:
    others = [key for key in TEMPLATES if key not in (*_BASIC_TEMPLATES, *_COMMON_SPECIALISTS)]
    adjustment_hint = f"Add or take off {UNIT_INCHES}, with a reason."
    return {
        "basics": [_template(key, house_rules) for key in _BASIC_TEMPLATES],
        "common_specialists": [_template(key, house_rules) for key in _COMMON_SPECIALISTS],
        "other_specialists": [_template(key, house_rules) for key in others],
        "other_specialist_keys": others,
        "minds": _minds(),
        "propulsion": [_propulsion(key, name) for key, name in MEDIA.items()],
        "dearer_price": _price(DEARER, house_rules),
        "dice": [_die(die, house_rules) for die in ELEMENTS],
        "gear": _gear(house_rules),
        "weapons": [Choice(key, arm.name, as_sentence(arm.hint)) for key, arm in WEAPONS.items()],
        "specialties": _specialties(house_rules),
        "adjustments": [Choice("", "Price adjustment", adjustment_hint)],
    }


def _price(key: str, house_rules: HouseRules2020) -> str:
    house_price = house_rules.price_of(key)
    return usual_price(key) if house_price is None else marked(house_price, {"house"})


def _template(key: str, house_rules: HouseRules2020) -> TemplateChoice:
    template = TEMPLATES[key]
    return TemplateChoice(
        value=key,
        label=template.name,
        hint=template.hint,
        price=_price(key, house_rules),
        group=template.group,
        figure=_figure(key),
    )


def _figure(key: str) -> str:
    """The plain minifig is shown armed, since with empty hands it looks like a Worker."""
    gear = [{"kind": "long-ranged-weapon"}] if key == "minifig" else []
    design = Design2020.model_validate({"name": TEMPLATES[key].name, "template": key, "gear": gear})
    return picture_for(design).figure


def _minds() -> list[Choice]:
    choices = [Choice(NO_MIND, "No Mind", "A vehicle or a structure. Minifigs operate it.")]
    for key, mind in MINDS.items():
        if mind.is_half:
            hint = f"{mind.text} Earns 1 more Enhancement."
            choices.append(Choice(key, f"Half Mind: {mind.name}", hint))
        else:
            choices.append(Choice(key, "Full Mind", f"{mind.text} It is free."))
    return choices


def _propulsion(key: str, name: str) -> Choice:
    if key == "flight":
        return Choice(key, name, "A flyer has Half Power, but can take more Move.")
    return Choice(key, name, "Enhancements give it its Move.")


def _die(die: str, house_rules: HouseRules2020) -> Choice:
    return Choice(die, f"{ELEMENTS[die]} {die}", price=_price(die, house_rules))


def _gear(house_rules: HouseRules2020) -> list[Choice]:
    """Gear is free, so only a house price is worth showing."""
    choices = []
    for key, gear in GEAR.items():
        price = "" if house_rules.price_of(key) is None else _price(key, house_rules)
        group = "" if key in _COMMON_GEAR else _FOLDED
        choices.append(Choice(key, gear.name, _gear_hint(gear), price, group))
    return [*choices, Choice(CUSTOM, "Custom item", "An Energy Shield, thrusters: you set it all.")]


def _gear_hint(gear: StockGear) -> str:
    example = as_sentence(gear.hint)
    if gear.damage:
        return f"{example} Use {gear.use}, Range {gear.range}, Damage {gear.damage}."
    return example


def _specialties(house_rules: HouseRules2020) -> list[Choice]:
    choices = []
    for key, stock in SPECIALTIES.items():
        group = "" if key == HEROIC_EGO else _FOLDED
        choices.append(Choice(key, stock.name, stock.text, _price(key, house_rules), group))
    return [*choices, Choice(CUSTOM, "Custom Specialty", "Teleporting, tunnelling, or a handicap.")]
