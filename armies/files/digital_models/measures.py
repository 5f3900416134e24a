"""A thing's Size and weapons, from the sections that are marked or two points on its picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor

from armies.files.digital_models.choices import FindChoices, Pose
from armies.files.spreadsheets.heading import as_a_name
from creations.ldraw.geometry import LDU_PER_INCH
from creations.ldraw.survey.found import Section, Thing
from creations.ldraw.survey.sizes import length_without
from creations.rules.modeller import MeasuredWeapon, Modeller
from creations.values.faults import RefusedError
from creations.values.fields import WholeInches

BODY = "body"
LIMB = "limb"
_HEAD_AND_TAIL = 0.5  # In inches. A moulded steed has no limbs that could be marked.


@dataclass(frozen=True)
class MarkedSection:
    name: str
    inches: float
    count: int  # In the whole thing.
    depth: int
    mark: str  # BODY, LIMB, or a kind of weapon.
    is_in_a_weapon: bool  # Then its own mark does not count.
    is_in_a_limb: bool  # Then it is no body, whatever its own mark.

    @property
    def is_a_weapon(self) -> bool:
        return self.mark not in (BODY, LIMB) and not self.is_in_a_weapon


@dataclass(frozen=True)
class Measure:
    inches: float
    basis: str  # "whole", "body" or "points".
    sections: Sequence[MarkedSection]  # In the order of the thing's own.
    roundings: Sequence[int]  # One or two. None in a game without Sizes.
    usual_rounding: int | None
    size: int | None
    own_size: str  # As the player has typed it.
    size_error: str  # What is wrong with that.

    @property
    def weapons(self) -> list[MeasuredWeapon]:
        return [
            MeasuredWeapon(section.name, section.mark, section.inches, section.count)
            for section in self.sections
            if section.is_a_weapon
        ]


def in_inches(length: float) -> float:
    """To a tenth. The roundings go by this, so that 3.0 is never offered as 3 or 4."""
    return round(length / LDU_PER_INCH, 1)


def measure(thing: Thing, modeller: Modeller, chosen: FindChoices, pose: Pose) -> Measure:
    sections = _marked(thing.sections, modeller, chosen.marks)
    basis, length = _length(thing, sections, pose)
    inches = in_inches(length)
    roundings = _roundings(inches - _HEAD_AND_TAIL if thing.is_steed else inches, modeller.sizes)
    usual = _usual_rounding(inches, roundings, thing.is_steed)
    size = next((each for each in roundings if str(each) == chosen.rounding), usual)
    size_error = ""
    if chosen.own_size and modeller.sizes:
        try:
            size = WholeInches(modeller.sizes[0], modeller.sizes[-1]).read(chosen.own_size)
        except RefusedError as error:
            size_error = str(error)
    return Measure(inches, basis, sections, roundings, usual, size, chosen.own_size, size_error)


def _length(thing: Thing, sections: Sequence[MarkedSection], pose: Pose) -> tuple[str, float]:
    """Its basis, and its LDU. Marks that leave no body at all are passed over."""
    if pose.measured:
        return "points", pose.measured
    left_out = [index for index, section in enumerate(sections) if section.mark != BODY]
    body = length_without(thing, left_out) if left_out else 0
    if body:
        return "body", body
    return "whole", thing.length


def _marked(
    sections: Sequence[Section], modeller: Modeller, marks: Sequence[str]
) -> list[MarkedSection]:
    marked: list[MarkedSection] = []
    for index, section in enumerate(sections):
        parent = None if section.parent is None else marked[section.parent]
        chosen_mark = marks[index] if index < len(marks) else ""
        marked.append(
            MarkedSection(
                name=as_a_name(section.name),
                inches=in_inches(section.length),
                count=section.count * (parent.count if parent else 1),
                depth=parent.depth + 1 if parent else 0,
                mark=_mark(section, modeller, chosen_mark),
                is_in_a_weapon=bool(parent and (parent.is_a_weapon or parent.is_in_a_weapon)),
                is_in_a_limb=bool(parent and (parent.mark == LIMB or parent.is_in_a_limb)),
            )
        )
    return marked


def _mark(section: Section, modeller: Modeller, chosen: str) -> str:
    """A mark that is unknown is another game's kind of weapon."""
    if chosen in (BODY, LIMB, *(kind.value for kind in modeller.weapon_kinds)):
        return chosen
    if not chosen and not section.seems_a_weapon:
        return BODY
    return modeller.likely_weapon_kind(section.name) if modeller.weapon_kinds else LIMB


def _roundings(inches: float, sizes: range) -> list[int]:
    """At least 1, since Size 0 is a choice of another kind."""
    if not sizes:
        return []
    return sorted({min(max(1, whole), sizes[-1]) for whole in (floor(inches), ceil(inches))})


def _usual_rounding(inches: float, roundings: Sequence[int], is_steed: bool) -> int | None:
    """The nearer. A steed's goes down, as a horse's does to 2."""
    if not roundings:
        return None
    return roundings[0] if is_steed else min(roundings, key=lambda size: abs(size - inches))
