"""QuikWars designs from a digital model. Nothing in this game depends on a Size."""

from collections.abc import Sequence

from creations.rules.choices import Choice
from creations.rules.measured_items import kind_called
from creations.rules.modeller import Build, Modeller
from creations.rulesets.quikwars.catalogue import CONSTRUCTION
from creations.rulesets.quikwars.design import Propulsion, QuikDesign, SiegeWeapon
from creations.rulesets.quikwars.sheet import GEAR_WORDS
from creations.values.fields import MAX_ITEMS

# Q.3.2: two pairs of wheels, one sail, or a pair of jets.
_USUAL_PROPULSION = {
    "": Propulsion(),
    "ground": Propulsion(wheels=2),
    "water": Propulsion(sails=1),
    "flight": Propulsion(jets=1),
}


class QuikModeller(Modeller):
    weapon_kinds = [Choice("siege", SiegeWeapon().title)]

    def gear_kind(self, item: str) -> Choice | None:
        return kind_called(item, GEAR_WORDS)

    def minifig(self, name: str, items: Sequence[str]) -> QuikDesign:
        kinds = [kind.value for kind in map(self.gear_kind, items) if kind]
        return QuikDesign(name=name, type="minifig", gear=tuple(kinds[:MAX_ITEMS]))

    def steed(self, build: Build) -> QuikDesign:
        return QuikDesign(name=build.name, type="steed")

    def creation(self, build: Build) -> QuikDesign:
        weapons = []
        for weapon in build.weapons:
            weapons += [SiegeWeapon(name=weapon.name)] * min(weapon.count, MAX_ITEMS)
        return QuikDesign(
            name=build.name,
            type=CONSTRUCTION,
            propulsion=_USUAL_PROPULSION[build.medium],
            siege_weapons=tuple(weapons[:MAX_ITEMS]),
        )
