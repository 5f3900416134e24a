"""The submodels of one thing, as sections that the player can mark."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from creations.ldraw.reading.placing import Submodel
from creations.ldraw.survey.found import Box, Section
from creations.ldraw.survey.layout import Layout
from creations.ldraw.survey.measuring import Ruler
from creations.ldraw.survey.names import section_name
from creations.ldraw.survey.solids import Numbers

MOST_SECTIONS = 60
_CANNON = "Cannon"
_NEARLY_ALL = 0.85  # Of a thing's parts. A submodel with so many is the thing itself.
_WEAPON_NAME = re.compile(
    r"(?i)cannon|turret|blaster|laser|missile|rocket|torpedo|launcher|catapult|ballista|trebuchet"
    r"|weapon|rifle|sword|mortar|howitzer|flamethrower|crossbow|gatling"
    r"|guns?[lr]?(?![a-z])|(?<![a-z])(axe|lance|spear|bomb|hammer|ram)s?(?![a-z])"
)


@dataclass(eq=False)
class _Branch:
    """All the uses of one submodel in one parent."""

    name: str
    depth: int
    # The parts of each use, with all inside it. A cannon that is one part is a use by itself.
    uses: dict[Submodel | int, list[int]] = field(default_factory=dict)
    own_parts: list[int] = field(default_factory=list)
    inner: dict[str, "_Branch"] = field(default_factory=dict)

    @property
    def parts(self) -> list[int]:
        return [part for parts in self.uses.values() for part in parts]

    @property
    def seems_a_weapon(self) -> bool:
        return bool(_WEAPON_NAME.search(self.name))

    def descendants(self) -> Iterator["_Branch"]:
        for branch in self.inner.values():
            yield branch
            yield from branch.descendants()


@dataclass(frozen=True)
class Division:
    boxes: tuple[Box, ...]  # Around the parts that are in no section.
    sections: tuple[Section, ...]


def divide(layout: Layout, ruler: Ruler, parts: list[int], all_axes: list[Numbers]) -> Division:
    trunk = _tree(layout, parts)
    kept = _most_telling(trunk)
    sections: list[Section] = []

    def boxes_of(branch: _Branch) -> tuple[Box, ...]:
        dropped = (inner for inner in branch.inner.values() if inner not in kept)
        own_parts = branch.own_parts + [part for inner in dropped for part in inner.parts]
        return ruler.boxes(own_parts, all_axes)

    def add_inner(branch: _Branch, parent: int | None) -> None:
        for inner in branch.inner.values():
            if inner in kept:
                section = Section(
                    name=inner.name,
                    parent=parent,
                    count=max(1, round(len(inner.uses) / max(1, len(branch.uses)))),
                    length=ruler.length(max(inner.uses.values(), key=len)),
                    boxes=boxes_of(inner),
                    seems_a_weapon=inner.seems_a_weapon,
                )
                sections.append(section)
                add_inner(inner, len(sections) - 1)

    add_inner(trunk, parent=None)
    return Division(boxes_of(trunk), tuple(sections))


def _tree(layout: Layout, parts: list[int]) -> _Branch:
    trunk = _Branch("", depth=0)
    wholes = _wholes(layout, parts)
    for part in parts:
        branches = [trunk]
        for submodel in layout.paths[part]:
            if submodel not in wholes:
                branches.append(_enter(branches[-1], submodel.name, submodel, part))
        is_cannon = layout.is_cannon[part] and len(parts) > 1
        if is_cannon and not any(branch.seems_a_weapon for branch in branches):
            branches.append(_enter(branches[-1], _CANNON, part, part))
        branches[-1].own_parts.append(part)
    return trunk


def _wholes(layout: Layout, parts: list[int]) -> set[Submodel]:
    """The submodels that are the thing, and no section of it. A gun may outweigh its mount."""
    shares = Counter(submodel for part in parts for submodel in layout.paths[part])
    return {
        submodel
        for submodel, share in shares.items()
        if share >= len(parts) * (1 if _WEAPON_NAME.search(submodel.name) else _NEARLY_ALL)
    }


def _enter(parent: _Branch, name: str, use: Submodel | int, part: int) -> _Branch:
    if name not in parent.inner:
        parent.inner[name] = _Branch(section_name(name), parent.depth + 1)
    branch = parent.inner[name]
    branch.uses.setdefault(use, []).append(part)
    return branch


def _most_telling(trunk: _Branch) -> set[_Branch]:
    """Weapons and what they are in, then the outermost, then the largest. So parents come first."""
    armed: set[_Branch] = set()
    branches = list(trunk.descendants())
    for branch in reversed(branches):
        if branch.seems_a_weapon or not armed.isdisjoint(branch.inner.values()):
            armed.add(branch)
    branches.sort(key=lambda branch: (branch not in armed, branch.depth, -len(branch.parts)))
    return set(branches[:MOST_SECTIONS])
