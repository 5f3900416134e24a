"""Names and measures the separate things in a model."""

import hashlib
from collections import defaultdict

import numpy as np

from creations.ldraw.reading.placing import Submodel
from creations.ldraw.survey.found import Thing
from creations.ldraw.survey.grouping import find_groups
from creations.ldraw.survey.hints import Hinter
from creations.ldraw.survey.layout import Layout
from creations.ldraw.survey.measuring import Ruler
from creations.ldraw.survey.names import telling_name, tidied
from creations.ldraw.survey.overlaps import Flags
from creations.ldraw.survey.sections import divide
from creations.ldraw.survey.sizes import length_of, tightest
from creations.ldraw.survey.steeds import Steed, find_steeds
from creations.ldraw.survey.turns import as_turn, rotations

_MOST_OF = 0.7  # A thing takes a submodel's name if each is at least this share of the other.
_WORTH_TURNING = 0.8  # Of the volume. For less, a round thing would be tilted by chance.
_SPREAD_STEP = 2  # In LDU. Things whose parts lie further apart than others' are not alike.
_LIKENESS_LETTERS = 16
_MOST_PARTS_OF_A_CANNON = 12


def find_things(layout: Layout, is_free: Flags) -> list[Thing]:
    """Those that the free parts make, the largest first."""
    steeds = find_steeds(layout, is_free & ~layout.is_baseplate)
    is_left = is_free.copy()
    for steed in steeds:
        is_left[steed.parts] = False
    describer = _Describer(layout, is_left)
    things = [describer.built_thing(parts) for parts in find_groups(layout, is_left)]
    things += map(describer.steed, steeds)
    return sorted(things, key=lambda thing: (-round(thing.length), -len(thing.parts)))


class _Describer:
    def __init__(self, layout: Layout, is_built: Flags) -> None:
        self._layout = layout
        self._ruler = Ruler(layout)
        self._hinter = Hinter(layout)
        self._all_areas = self._areas(np.flatnonzero(is_built & ~layout.is_baseplate).tolist())

    def built_thing(self, parts: list[int]) -> Thing:
        measured = [part for part in parts if not self._layout.is_baseplate[part]]
        all_axes = self._ruler.axes_for(measured or parts)
        boxes = self._ruler.boxes(measured, all_axes)
        facing = all_axes[tightest(boxes, _WORTH_TURNING) if boxes else 0]
        division = divide(self._layout, self._ruler, measured, all_axes)
        return Thing(
            name=self._name(measured or parts),
            parts=tuple(parts),
            is_steed=False,
            length=length_of(boxes),
            boxes=division.boxes,
            sections=division.sections,
            hints=self._hinter.hints(parts, facing),
            facing=as_turn(facing),
            likeness=self._likeness(measured or parts),
        )

    def steed(self, steed: Steed) -> Thing:
        """It is measured as it stands, and looks towards -z."""
        facing = rotations(self._layout.solids.axes[[steed.body]])[0]
        boxes = self._ruler.boxes(steed.parts, [facing])
        return Thing(
            name=steed.name,
            parts=tuple(steed.parts),
            is_steed=True,
            length=length_of(boxes),
            boxes=boxes,
            sections=(),
            hints=self._hinter.hints(steed.parts, facing),
            facing=as_turn(facing),
            likeness=self._likeness(steed.parts),
        )

    def _name(self, parts: list[int]) -> str:
        """That of the innermost submodel that is much the same as it, or that of its one part."""
        layout = self._layout
        shares = self._areas(parts)
        area = layout.areas[parts].sum()
        for submodel in reversed(shares):
            if shares[submodel] >= _MOST_OF * max(area, self._all_areas[submodel]):
                name = telling_name(submodel.name, layout.model.files)
                if name:
                    return name
        if len(parts) == 1 and layout.labels[parts[0]].number:
            return tidied(layout.labels[parts[0]].subject)
        is_a_cannon = len(parts) <= _MOST_PARTS_OF_A_CANNON and layout.is_cannon[parts].any()
        is_longest = is_a_cannon and layout.is_cannon[parts[layout.lengths[parts].argmax()]]
        return "Cannon" if is_longest else ""

    def _areas(self, parts: list[int]) -> defaultdict[Submodel, float]:
        """How much of these parts each submodel has."""
        areas: defaultdict[Submodel, float] = defaultdict(float)
        for part, area in zip(parts, self._layout.areas[parts].tolist(), strict=True):
            for submodel in self._layout.paths[part]:
                areas[submodel] += area
        return areas

    def _likeness(self, parts: list[int]) -> str:
        """From its moulds, and how widely they are spread, which no turning or moving changes."""
        layout = self._layout
        moulds = sorted(
            layout.labels[part].number or layout.model.parts[part].part.name for part in parts
        )
        spread = np.sqrt(layout.solids.middles[parts].var(axis=0).sum())
        text = repr((moulds, round(spread / _SPREAD_STEP)))
        return hashlib.sha256(text.encode()).hexdigest()[:_LIKENESS_LETTERS]
