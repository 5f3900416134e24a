"""2005 designs from a digital model: gear by chapter 3, and Sizes by 7.1 and 7.3."""

from collections.abc import Sequence

from creations.rules.choices import Choice
from creations.rules.items import MAX_INCHES
from creations.rules.measured_items import gear_fields, kind_called, kinds_in, weapon_fields
from creations.rules.modeller import Build, MeasuredWeapon, Modeller
from creations.rulesets.brikwars2005.catalogue import (
    ARMOR_PLATE,
    STRUCTURE_LEVELS,
    WEAPON_SIZE_LIMIT,
    WEAPONS,
)
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.parts import Mind, Move, Weapon
from creations.rulesets.brikwars2005.sheet_words import GEAR_LIST, GEAR_WORDS, WEAPON_WORDS

_STEED_MOVE = 10  # 7.2: a horse.
_USUAL_MOVES = {"ground": 8, "water": 10, "flight": 20}  # 7.2: a tank, a boat, a fighter plane.


class Modeller2005(Modeller):
    sizes = range(MAX_INCHES + 1)
    size_rule = "Size is the body’s longest side, without limbs or weapons. Round either way (7.1)."
    material_label = "Structure Level"
    materials = [
        Choice(str(level), f"{level}: {made_of.partition(':')[0]}")
        for level, made_of in enumerate(STRUCTURE_LEVELS)
    ]
    usual_material = "1"
    weapon_kinds = [
        Choice(key, weapon.name) for key, weapon in WEAPONS.items() if key != ARMOR_PLATE
    ]

    def gear_kind(self, item: str) -> Choice | None:
        return kind_called(item, GEAR_WORDS)

    def minifig(self, name: str, items: Sequence[str]) -> Design:
        gear = gear_fields(items, GEAR_LIST)
        return Design.model_validate({"name": name, "template": "minifig", "gear": gear})

    def steed(self, build: Build) -> Design:
        return Design(
            name=build.name,
            size=build.size,
            move=Move.model_validate({build.medium: _STEED_MOVE}),
            mind=Mind(kind="submissive"),  # 7.4
            weapons=_weapons(build.weapons),
        )

    def creation(self, build: Build) -> Design:
        moves = {build.medium: _USUAL_MOVES[build.medium]} if build.medium else {}
        return Design(
            name=build.name,
            size=build.size,
            structure_level=int(build.material),
            move=Move.model_validate(moves),
            weapons=_weapons(build.weapons),
        )

    def likely_weapon_kind(self, name: str) -> str:
        kinds = kinds_in(name, WEAPON_WORDS)
        return next((kind for kind in kinds if kind != ARMOR_PLATE), "gun")


def _weapons(measured: Sequence[MeasuredWeapon]) -> tuple[Weapon, ...]:
    weapons = weapon_fields(measured, WEAPON_SIZE_LIMIT)
    return tuple(Weapon.model_validate(fields) for fields in weapons)
