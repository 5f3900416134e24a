"""The nearest gear, weapons and Specialties. Most have a namesake here, with the same fields."""

from typing import Any

from creations.rules.adopter import Remarks
from creations.rules.hands import USUAL_HANDS, hands_sentences
from creations.rules.items import CUSTOM
from creations.rulesets.brikwars2020.arms import GEAR, LIGHT_ARMOR, MELEE_SHIELD, WEAPONS
from creations.rulesets.brikwars2020.parts import Gear2020
from creations.rulesets.brikwars2020.specialties import SPECIALTIES
from creations.values.fields import MAX_ITEMS
from creations.values.phrases import times

Fields = dict[str, Any]

_NEAREST_GEAR = {"armor": LIGHT_ARMOR}
_NEAREST_WEAPONS = {"jousting": "melee", "armor-plate": MELEE_SHIELD}
_NEAREST_SPECIALTIES = {
    "piloting": "stunt-driving",
    "piloting-2010": "stunt-driving",
    "leadership": "coordination",
    "leadership-2010": "coordination",
    "stupidity": "civilized",
    "inconsequential": "irrelevant",
    "disengagement": "harassment",
    "marksmanship": "aiming",
}
_OLD_NAMES = {"armor": "suit of Armor", "jousting": "Jousting Weapon"}


def gear_of(old: Fields, remarks: Remarks) -> list[Gear2020]:
    gear = []
    for item in old.get("gear", ()):
        kind = _NEAREST_GEAR.get(item["kind"], item["kind"])
        if kind != item["kind"]:
            remarks.guesses.append(f"Its {_title(item)} becomes {GEAR[kind].name}.")
        gear.append(Gear2020.model_validate({**_without_price(item, remarks), "kind": kind}))
    if old.get("mind", {}).get("multidexterity"):
        return _within_two_hands(gear, remarks)
    return gear


def weapons_of(old: Fields, remarks: Remarks) -> list[Fields]:
    weapons = []
    for weapon in old.get("weapons", ()):
        kind = _NEAREST_WEAPONS.get(weapon["kind"], weapon["kind"])
        if kind != weapon["kind"]:
            remarks.guesses.append(f"Its {_title(weapon)} becomes a {WEAPONS[kind].name}.")
        if kind == "launcher":
            remarks.left_behind.append(f"Its {_title(weapon)}’s own Damage: it does its payload’s.")
        weapons.append({**weapon, "kind": kind})
    return weapons


def specialties_of(old: Fields, included: tuple[str, ...], remarks: Remarks) -> list[Fields]:
    """`included` are those of a template that it no longer has."""
    specialties: list[Fields] = [{"kind": kind} for kind in included]
    for specialty in old.get("specialties", ()):
        kind = _NEAREST_SPECIALTIES.get(specialty["kind"], specialty["kind"])
        if kind not in (*SPECIALTIES, CUSTOM) or len(specialties) == MAX_ITEMS:
            remarks.left_behind.append(f"{_title(specialty)}.")
            continue
        if kind != specialty["kind"]:
            remarks.guesses.append(f"{_title(specialty)} becomes {SPECIALTIES[kind].name}.")
        specialties.append({**_without_price(specialty, remarks), "kind": kind})
    return specialties


def _title(item: Fields) -> str:
    """What the 2005 card called it."""
    kind = item["kind"].removesuffix("-2010")
    title: str = item.get("name") or _OLD_NAMES.get(kind) or kind.replace("-", " ").title()
    return title


def _without_price(item: Fields, remarks: Remarks) -> Fields:
    if item.get("cost"):
        remarks.left_behind.append(f"Your price for {_title(item)}. It is free until you set one.")
    return {key: value for key, value in item.items() if key != "cost"}


def _within_two_hands(gear: list[Gear2020], remarks: Remarks) -> list[Gear2020]:
    """Stows what only its extra hands could hold. Of several alike, it holds as many as it can."""
    result: list[Gear2020] = []
    free_rows = MAX_ITEMS - len(gear)
    for item in gear:
        held = item.count
        while held and _is_too_much([*result, item.changed(count=held)]):
            held -= 1
        if held == item.count:
            result.append(item)
            continue
        if held and free_rows:
            result.append(item.changed(count=held))
            free_rows -= 1
        else:
            held = 0
        stowed = item.changed(count=item.count - held, stowed=True)
        result.append(stowed)
        remarks.guesses.append(f"With two hands, it stows {times(item.title, stowed.count)}.")
    return result


def _is_too_much(gear: list[Gear2020]) -> bool:
    return any(hands_sentences(gear, USUAL_HANDS, mounted=False, remedy=""))
