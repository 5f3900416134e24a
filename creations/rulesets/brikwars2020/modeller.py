"""2020 designs from a digital model. A Creation gets only Enhancements that it may have."""

from collections import Counter
from collections.abc import Sequence

from creations.rules.choices import Choice
from creations.rules.items import MAX_INCHES
from creations.rules.measured_items import gear_fields, kind_called, kinds_in, weapon_fields
from creations.rules.modeller import Build, Modeller
from creations.rulesets.brikwars2020.arms import WEAPONS
from creations.rulesets.brikwars2020.creation_rules import enhancement_caps
from creations.rulesets.brikwars2020.design import Design2020
from creations.rulesets.brikwars2020.enhancements import allowance_of
from creations.rulesets.brikwars2020.parts import MAX_WEAPON_SIZE, Enhancements
from creations.rulesets.brikwars2020.sheet_words import GEAR_LIST, GEAR_WORDS, WEAPON_WORDS
from creations.rulesets.brikwars2020.stats import power_needed, power_of
from creations.rulesets.brikwars2020.templates import TEMPLATES

# What to spend Enhancements on, by the player's choice of Armor. Moving at all comes before
# these, and then the Power for its weapons.
_WISHES = {
    "light": ("move", "move"),
    "medium": ("move", "armor", "move"),
    "heavy": ("armor", "armor", "armor", "armor", "armor", "move", "move"),
}


class Modeller2020(Modeller):
    sizes = range(1, MAX_INCHES + 1)
    material_label = "Armor"
    materials = [
        Choice("light", "Light: 1d6"),
        Choice("medium", "Medium: up to 1d10"),
        Choice("heavy", "Heavy: all it can have"),
    ]
    usual_material = "medium"
    weapon_kinds = [Choice(key, weapon.name) for key, weapon in WEAPONS.items()]

    def gear_kind(self, item: str) -> Choice | None:
        return kind_called(item, GEAR_WORDS)

    def minifig(self, name: str, items: Sequence[str]) -> Design2020:
        gear = gear_fields(items, GEAR_LIST)
        return Design2020.model_validate({"name": name, "template": "minifig", "gear": gear})

    def steed(self, build: Build) -> Design2020:
        """The stock horse if it is like one, and otherwise a beast with a horse's Mind."""
        horse = TEMPLATES["horse"]
        if build.size == horse.size and build.medium == "ground":
            return _armed(build, template="horse")
        beast = _armed(build, size=build.size, propulsion=build.medium, mind=horse.mind)
        return _enhanced(beast, _WISHES["light"], moves=True)

    def creation(self, build: Build) -> Design2020:
        bare = _armed(build, size=build.size, propulsion=build.medium or "ground")
        return _enhanced(bare, _WISHES[build.material], moves=bool(build.medium))

    def likely_weapon_kind(self, name: str) -> str:
        """A name such as "Machine gun" says more as a whole than its last word does."""
        whole = kind_called(name, WEAPON_WORDS)
        if whole:
            return whole.value
        return next(iter(kinds_in(name, WEAPON_WORDS)), "gun")


def _armed(build: Build, **body: object) -> Design2020:
    weapons = weapon_fields(build.weapons, MAX_WEAPON_SIZE)
    return Design2020.model_validate({"name": build.name, "weapons": weapons, **body})


def _enhanced(design: Design2020, wishes: Sequence[str], moves: bool) -> Design2020:
    if moves:
        design = _with_one_more(design, "move")
    for _ in range(_cap(design, "power")):
        if power_needed(design) > (power_of(design) or 0):
            design = _with_one_more(design, "power")
    for key in wishes:
        if moves or key != "move":
            design = _with_one_more(design, key)
    return design


def _with_one_more(design: Design2020, key: str) -> Design2020:
    """The same design if it has no Enhancement left, or is at this one's cap."""
    taken = Counter(design.enhancements.taken)
    if allowance_of(design).left <= 0 or taken[key] >= _cap(design, key):
        return design
    taken[key] += 1
    return design.changed(enhancements=Enhancements.model_validate(dict(taken)))


def _cap(design: Design2020, key: str) -> int:
    return enhancement_caps(design.built_size, design.flies)[key]
