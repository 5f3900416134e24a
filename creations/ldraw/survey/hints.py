"""What a thing's parts suggest about how it moves."""

import numpy as np

from creations.ldraw.survey import part_kinds
from creations.ldraw.survey.found import HULL, WHEELS, WINGS
from creations.ldraw.survey.layout import Layout
from creations.ldraw.survey.overlaps import Flags, Indices
from creations.ldraw.survey.solids import Numbers

_NEAR_THE_GROUND = 12  # In LDU.
_FEWEST_WHEELS = 2
_FEWEST_WINGS = 2
# Of the area of all its parts.
_LEAST_SHARE_OF_WINGS = 0.08
_LEAST_SHARE_OF_HULL = 0.1


class Hinter:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._is_tyre = layout.flags(part_kinds.is_tyre)
        self._is_wing = layout.flags(part_kinds.is_wing)
        self._is_of_aircraft = layout.flags(part_kinds.is_of_aircraft)
        self._is_cockpit = layout.flags(part_kinds.is_cockpit)
        self._is_hull = layout.flags(part_kinds.is_hull)
        self._is_telling = layout.is_wheel | self._is_wing | self._is_of_aircraft | self._is_hull

    def hints(self, all_parts: list[int], facing: Numbers) -> dict[str, int]:
        """What is built on a baseplate does not move, whatever it is built of."""
        parts = np.array(all_parts)
        if not self._is_telling[parts].any() or self._layout.is_baseplate[parts].any():
            return {}
        is_lowest = self._are_lowest(parts, down=facing[1])
        wheels = self._wheels(parts, is_lowest)
        hull = self._count_if_much(parts, parts[self._is_hull[parts]], _LEAST_SHARE_OF_HULL)
        wings = self._wings(parts, is_lowest, has_other_ways=bool(wheels or hull))
        counts = {WHEELS: wheels, WINGS: wings, HULL: hull}
        return {hint: count for hint, count in counts.items() if count}

    def _are_lowest(self, parts: Indices, down: Numbers) -> Flags:
        solids = self._layout.solids
        reaches = (np.abs(solids.axes[parts] @ down) * solids.halves[parts]).sum(axis=1)
        bottoms = solids.middles[parts] @ down + reaches
        are_lowest: Flags = bottoms > bottoms.max() - _NEAR_THE_GROUND
        return are_lowest

    def _wheels(self, parts: Indices, is_lowest: Flags) -> int:
        """Only if some are what it stands on. A wheel with its tyre counts once."""
        is_wheel = self._layout.is_wheel[parts]
        on_the_ground = is_wheel & is_lowest
        tyres = int(self._is_tyre[parts].sum())
        count = max(tyres, int(is_wheel.sum()) - tyres)
        is_only_wheels = is_wheel.all()
        return count if on_the_ground.sum() >= _FEWEST_WHEELS and not is_only_wheels else 0

    def _wings(self, parts: Indices, is_lowest: Flags, has_other_ways: bool) -> int:
        """A car or a boat with wedges needs a tail or a propeller too.

        Without those or a cockpit, wedges on the ground are only the floor of a building.
        """
        is_aircraft = self._is_of_aircraft[parts].any()
        is_wing = self._is_wing[parts] | self._is_of_aircraft[parts]
        if is_wing.sum() < _FEWEST_WINGS or (has_other_ways and not is_aircraft):
            return 0
        if self._is_cockpit[parts].any():
            return int(is_wing.sum())
        wings = parts[is_wing] if is_aircraft else parts[is_wing & ~is_lowest]
        return self._count_if_much(parts, wings, _LEAST_SHARE_OF_WINGS)

    def _count_if_much(self, parts: Indices, chosen: Indices, least_share: float) -> int:
        areas = self._layout.areas
        is_much = areas[chosen].sum() >= least_share * areas[parts].sum()
        return len(chosen) if is_much else 0
