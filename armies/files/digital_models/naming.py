"""The names that finds start with."""

from collections.abc import Container, Sequence
from pathlib import PureWindowsPath

from armies.files.spreadsheets.heading import as_a_name
from creations.ldraw.survey.found import Survey, Thing
from creations.values.fields import MAX_NAME

_NO_TITLE = "Digital model"
_ROOM_FOR_A_NUMBER = 4
# A minifig is named for the first of these that is a word of one of its items.
_ROLES = {
    "lance": "Lancer",
    "halberd": "Halberdier",
    "pike": "Pike guard",
    "spear": "Spear guard",
    "bow": "Archer",
    "longbow": "Archer",
    "crossbow": "Crossbow guard",
    "musket": "Musketeer",
    "bazooka": "Rocket trooper",
    "rifle": "Trooper",
    "blaster": "Trooper",
    "wand": "Wizard",
    "cutlass": "Buccaneer",
    "lightsaber": "Duellist",
    "sword": "Sword guard",
    "broadsword": "Sword guard",
    "longsword": "Sword guard",
    "greatsword": "Sword guard",
    "axe": "Axe guard",
    "battleaxe": "Axe guard",
    "pistol": "Gunslinger",
    "revolver": "Gunslinger",
}


def title_of(survey: Survey, file_name: str) -> str:
    stem = PureWindowsPath(file_name).stem.replace("_", " ").replace("-", " ")
    title = as_a_name(survey.name) or as_a_name(stem) or _NO_TITLE
    return as_a_name(title[0].upper() + title[1:])


def thing_name(thing: Thing, otherwise: str) -> str:
    return as_a_name(thing.name) or otherwise or "Model"


def minifig_name(items: Sequence[str], taken: Container[str]) -> str:
    """Such as "Archer" or, if that is taken or there is no such word, "Archer with Shield"."""
    role = "Minifig"
    others = list(dict.fromkeys(items))
    for word, its_role in _ROLES.items():
        telling = [item for item in others if word in item.lower().split()]
        if telling:
            role = its_role
            others.remove(telling[0])
            break
    if others and (role == "Minifig" or role in taken):
        role += f" with {' and '.join(others[:2])}"
    return unused_name(role, taken)


def unused_name(name: str, taken: Container[str]) -> str:
    """The first that is free of "Tower", "Tower 2" and so on."""
    candidate = name
    number = 1
    while candidate in taken:
        number += 1
        candidate = f"{name[: MAX_NAME - _ROOM_FOR_A_NUMBER].rstrip()} {number}"
    return candidate
