"""2005 designs from a digital model: gear by chapter 3, and Sizes by 7.1 and 7.3."""

from collections import Counter
from collections.abc import Sequence

from creations.rules.choices import Choice
from creations.rules.items import MAX_COUNT, MAX_INCHES
from creations.rules.modeller import Build, MeasuredWeapon, Modeller
from creations.rulesets.brikwars2005.catalogue import (
    ARMOR_PLATE,
    GEAR,
    STRUCTURE_LEVELS,
    WEAPON_SIZE_LIMIT,
    WEAPONS,
)
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.parts import Gear, Mind, Move, Weapon
from creations.rulesets.brikwars2005.sheet_words import GEAR_LIST, GEAR_WORDS, WEAPON_WORDS
from creations.values.fields import MAX_ITEMS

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
        word = GEAR_WORDS.known_word(item)
        if word is None:
            return None
        kind = GEAR_WORDS.kind_of(word)
        return Choice(kind, GEAR[kind].name)

    def minifig(self, name: str, items: Sequence[str]) -> Design:
        gear = [_gear(item, count) for item, count in Counter(items).items()]
        return Design(name=name, template="minifig", gear=tuple(gear[:MAX_ITEMS]))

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
        words = (WEAPON_WORDS.known_word(word) for word in reversed(name.split()))
        kinds = (WEAPON_WORDS.kind_of(word) for word in words if word)
        return next((kind for kind in kinds if kind != ARMOR_PLATE), "gun")


def _gear(item: str, count: int) -> Gear:
    word = GEAR_WORDS.known_word(item)
    assert word is not None
    fields = {
        "kind": GEAR_WORDS.kind_of(word),
        "name": "" if GEAR_WORDS.kind_named(item) else item,
        "count": min(count, MAX_COUNT),
        **GEAR_LIST.implied.get(word, {}),
    }
    return Gear.model_validate(fields)


def _weapons(measured: Sequence[MeasuredWeapon]) -> tuple[Weapon, ...]:
    """7.3: a Weapon Size is its length, and stops at the limit however large the model is."""
    return tuple(
        Weapon(
            kind=weapon.kind,
            name=weapon.name,
            size=min(max(1, round(weapon.inches)), WEAPON_SIZE_LIMIT),
            count=min(weapon.count, MAX_COUNT),
        )
        for weapon in measured[:MAX_ITEMS]
    )
