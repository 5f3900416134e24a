"""The nearest template for a 2005 design, or else its Size, Mind and propulsion."""

from dataclasses import dataclass
from typing import Any

from creations.rules.adopter import Original, Remarks
from creations.rulesets.brikwars2020.creation_rules import FULL_MIND, MINDS, NO_MIND
from creations.rulesets.brikwars2020.templates import TEMPLATES

# The templates that have no namesake here.
_NEAREST_TEMPLATES = {
    "heavy-infantry": "phalanx",
    "assassin": "commando",
    "pilot-2010": "pilot",
    "officer-2010": "officer",
}
# What a template had that the nearest one lacks.
_LOST_SPECIALTIES = {
    "scout": "Stealth",
    "sniper": "Stealth",
    "assassin": "Stealth, Sneak Attack and Spider Gymnastix",
    "pilot": "Piloting. It has Stunt Driving instead",
    "officer": "Leadership. It has Coordination instead",
}
_NEAREST_MINDS = {"simple": "programmed"}
_HORSE = "horse"
_HORSE_PACES = range(8, 13)


@dataclass(frozen=True)
class Body:
    fields: dict[str, Any]
    specialties: tuple[str, ...] = ()  # Those of a template, for a minifig that cannot be one.


def body_of(original: Original, remarks: Remarks) -> Body:
    old = original.design
    if "template" in old:
        return _minifig(original, remarks)
    mind = old["mind"].get("kind", FULL_MIND) if "mind" in old else NO_MIND
    if _is_a_steed(old, mind):
        remarks.guesses.append("It is built like a steed, so it becomes the stock Horse.")
        return Body({"template": _HORSE})
    if mind in _NEAREST_MINDS:
        nearest = _NEAREST_MINDS[mind]
        remarks.guesses.append(f"Its {mind.title()} Mind becomes {MINDS[nearest].name}.")
        mind = nearest
    if old["size"] == 0:
        remarks.guesses.append("Size 0 becomes Size 1, the least that a Creation can be.")
    size = max(old["size"], 1)
    return Body({"size": size, "mind": mind, "propulsion": propulsion_of(original)})


def propulsion_of(original: Original) -> str:
    """A Creation has only one. A flyer stays a flyer, and any other keeps its fastest."""
    moves: dict[str, int] = original.stats["move"]
    if "flight" in moves:
        return "flight"
    return max(moves, key=lambda medium: moves[medium], default="ground")


def _minifig(original: Original, remarks: Remarks) -> Body:
    old_key = original.design["template"]
    key = _NEAREST_TEMPLATES.get(old_key, old_key)
    if key != old_key:
        nearest = TEMPLATES[key].name
        remarks.guesses.append(f"The nearest to {original.classification} is {nearest}.")
    if old_key in _LOST_SPECIALTIES:
        remarks.left_behind.append(f"{_LOST_SPECIALTIES[old_key]}.")
    if propulsion_of(original) == "flight":
        remarks.guesses.append("No stock minifig flies, so it is built as a Size 1 Creation.")
        fields = {"size": 1, "mind": FULL_MIND, "propulsion": "flight"}
        return Body(fields, TEMPLATES[key].specialties)
    if original.design.get("mind", {}).get("multitasking"):
        remarks.left_behind.append("Multitasking. Only a Creation can have Extra Actions.")
    return Body({"template": key})


def _is_a_steed(old: dict[str, Any], mind: str) -> bool:
    horse = TEMPLATES[_HORSE]
    move = old.get("move", {})
    return (
        old["size"] == horse.size
        and mind == horse.mind
        and not old.get("structure_level")
        and not old["mind"].get("multitasking")
        and list(move) == ["ground"]
        and move["ground"] in _HORSE_PACES
    )
