"""Whole figures: their bodies, with all that they wear and hold."""

from dataclasses import dataclass, field

import numpy as np

from creations.ldraw.survey import gear, part_kinds
from creations.ldraw.survey.bodies import Bodies, find_bodies
from creations.ldraw.survey.grips import Grip, find_grips
from creations.ldraw.survey.layout import Layout
from creations.ldraw.survey.overlaps import Indices
from creations.ldraw.survey.pieces import Pieces
from creations.ldraw.survey.roles import Role
from creations.ldraw.survey.solids import NOBODY
from creations.ldraw.survey.touching import members_of

_REACH_OF_FITTING = 4  # In LDU, as are all lengths here.
_REACH_OF_SCABBARD = 12
_MOST_FITTINGS = 8
_MOST_CARRIED_PARTS = 10  # In something that is built of plain parts.
_LONGEST_CARRIED_PART = 170
_WIDEST_CARRIED_PART = 60
_OFF_THE_GROUND = 12


@dataclass
class Figure:
    torso: int  # A piece.
    body: list[int]  # Its pieces, with those that it wears.
    parts: set[int]  # Of the model, with those that it holds.
    items: list[str] = field(default_factory=list)


def find_figures(layout: Layout, pieces: Pieces) -> list[Figure]:
    bodies = find_bodies(pieces)
    if not len(bodies.torsos):
        return []
    return _Equipper(layout, pieces, bodies).equipped()


class _Equipper:
    """Hands out the free parts, which are those that no figure has yet."""

    def __init__(self, layout: Layout, pieces: Pieces, bodies: Bodies) -> None:
        self._layout = layout
        self._pieces = pieces
        self._bodies = bodies
        members = members_of(bodies.wearers)
        self._figures = [
            Figure(torso, members[number], set(pieces.sources[members[number]].tolist()))
            for number, torso in enumerate(bodies.torsos.tolist())
        ]
        self._is_fixture = layout.flags(part_kinds.is_fixture)
        self._is_fitting = layout.flags(part_kinds.is_fitting)
        self._is_free = np.ones(len(layout.labels), bool)
        self._is_free[pieces.sources[bodies.wearers != NOBODY]] = False

    def equipped(self) -> list[Figure]:
        grips = find_grips(self._pieces, self._bodies, self._holdable())
        for grip in grips:
            if self._pieces.roles[grip.piece] != Role.NONE:
                self._take(self._figures[grip.figure], [int(self._pieces.sources[grip.piece])])
        bundles = self._bundles()
        for grip in grips:
            self._hold(grip, bundles)
        self._add_sheathed_weapons()
        self._add_trimmings()
        for figure in self._figures:
            if any(gear.is_body_armor(self._pieces.labels[piece]) for piece in figure.body):
                figure.items.append(gear.BODY_ARMOR)
        return self._figures

    def _holdable(self) -> Indices:
        pieces = self._pieces
        is_plain = (pieces.roles == Role.NONE) & ~self._is_fixture[pieces.sources]
        is_holdable = is_plain | np.isin(pieces.roles, (Role.ACCESSORY, Role.WORN, Role.HEAD))
        return np.flatnonzero(is_holdable & (self._bodies.wearers == NOBODY))

    def _bundles(self) -> dict[int, list[int]]:
        """For each free part in a group that is small enough to carry, all of that group."""
        is_short = self._layout.lengths <= _LONGEST_CARRIED_PART
        is_narrow = 2 * np.median(self._layout.solids.halves, axis=1) <= _WIDEST_CARRIED_PART
        is_portable = is_short & is_narrow & ~self._layout.is_wheel & ~self._is_fixture
        bundles = {}
        for group in members_of(self._layout.contacts.groups_among(self._is_free)).values():
            if len(group) <= _MOST_CARRIED_PARTS and is_portable[group].all():
                bundles.update(dict.fromkeys(group, group))
        return bundles

    def _hold(self, grip: Grip, bundles: dict[int, list[int]]) -> None:
        """A plain part is held only if it is not built into something larger."""
        figure = self._figures[grip.figure]
        handle = int(self._pieces.sources[grip.piece])
        if self._pieces.roles[grip.piece] != Role.NONE:
            others = self._take_fittings(figure, handle)
        elif self._is_free[handle] and handle in bundles:
            others = self._take(figure, bundles[handle])
        elif self._is_free[handle] and self._is_a_loose_pole(figure, handle):
            self._take(figure, [handle])
            others = self._take_fittings(figure, handle)
        else:
            return
        labels = [self._pieces.labels[grip.piece], *(self._layout.labels[part] for part in others)]
        figure.items.append(gear.word_for_all(labels))

    def _is_a_loose_pole(self, figure: Figure, part: int) -> bool:
        """A staff may rest on the floor. A railing is held at both ends, or by larger parts."""
        if not self._layout.labels[part].subject.startswith("bar "):
            return False
        feet = self._layout.bottoms[list(figure.parts)].max()
        tops = self._layout.model.boxes[self._supports(part), 0, 1]
        return bool((tops > feet - _OFF_THE_GROUND).all())

    def _take_fittings(self, figure: Figure, handle: int) -> list[int]:
        """Such as the flag on a lance, or the flame on a torch."""
        item = [handle]
        for part in item:  # It grows on the way.
            for other in self._layout.contacts.of(part):
                if len(item) <= _MOST_FITTINGS and self._is_fitted_to(other, part):
                    item += self._take(figure, [other])
        return item[1:]

    def _is_fitted_to(self, fitting: int, part: int) -> bool:
        layout = self._layout
        if not self._is_free[fitting] or not self._is_fitting[fitting]:
            return False
        if part_kinds.is_plain_fitting(layout.labels[fitting]) and self._supports(fitting):
            return False
        distance = layout.solids.distances(np.array([part]), layout.solids.origins[[fitting]])
        return bool(distance[0] <= _REACH_OF_FITTING)

    def _supports(self, part: int) -> list[int]:
        """The parts that it touches and may be built into."""
        touched = self._layout.contacts.of(part)
        return [other for other in touched if self._is_free[other] and not self._is_fitting[other]]

    def _add_sheathed_weapons(self) -> None:
        pieces = self._pieces
        worn = pieces.having(Role.WORN)
        worn = worn[self._bodies.wearers[worn] != NOBODY]
        scabbards = worn[np.flatnonzero(["scabbard" in pieces.labels[one].subject for one in worn])]
        loose = pieces.having(Role.ACCESSORY)
        loose = loose[self._is_free[pieces.sources[loose]]]
        nearest = pieces.solids[scabbards].nearest(pieces.solids.origins[loose], _REACH_OF_SCABBARD)
        for weapon, scabbard in zip(loose, nearest, strict=True):
            if scabbard != NOBODY:
                figure = self._figures[self._bodies.wearers[scabbards[scabbard]]]
                self._take(figure, [int(pieces.sources[weapon])])
                figure.items.append(gear.word_for(pieces.labels[weapon]))

    def _add_trimmings(self) -> None:
        """What hangs in the air and touches only a figure is fixed to it, as horns to a helmet."""
        bundles = self._bundles()
        for figure in self._figures:
            feet = self._layout.bottoms[self._pieces.sources[figure.body]].max()
            touched = {other for part in figure.parts for other in self._layout.contacts.of(part)}
            for part in sorted(touched & bundles.keys()):
                if self._layout.bottoms[bundles[part]].max() < feet - _OFF_THE_GROUND:
                    self._take(figure, bundles[part])

    def _take(self, figure: Figure, parts: list[int]) -> list[int]:
        """Gives it those of the parts that are still free, and returns them."""
        taken = [part for part in parts if self._is_free[part]]
        self._is_free[taken] = False
        figure.parts.update(taken)
        return taken
