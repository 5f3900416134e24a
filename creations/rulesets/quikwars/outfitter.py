"""Giving a minifig or a Hero other gear (Q.2.3)."""

from collections import Counter

from creations.rules.outfitter import Equipment, Outfitter
from creations.rulesets.quikwars.catalogue import GEAR, TYPES
from creations.rulesets.quikwars.design import QuikDesign
from creations.rulesets.quikwars.options import NoHouseRules


class QuikOutfitter(Outfitter[QuikDesign, NoHouseRules]):
    def offered(self, design: QuikDesign, house_rules: NoHouseRules) -> list[Equipment]:
        if not TYPES[design.type].takes_gear:
            return []
        return [Equipment(kind, gear.name) for kind, gear in GEAR.items()]

    def carried(self, design: QuikDesign) -> list[Equipment]:
        counts = Counter(design.gear)
        return [Equipment(kind, GEAR[kind].name, count) for kind, count in counts.items()]

    def refitted(
        self, design: QuikDesign, given: Equipment | None, taken: Equipment | None
    ) -> QuikDesign:
        gear = list(design.gear)
        if taken:
            gear = [kind for kind in gear if kind != taken.key]
        if given:
            gear.append(given.key)
        return design.changed(gear=tuple(gear))
