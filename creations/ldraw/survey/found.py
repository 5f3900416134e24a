"""What a survey finds in a model. It is plain data, which is kept while the player looks it over.

A part is named by its index in `Model.parts`.
"""

from dataclasses import dataclass

Point = tuple[float, float, float]
Box = tuple[Point, Point]  # Its low and its high corner.
Turn = tuple[Point, Point, Point]  # The rows of a rotation.

UNTURNED: Turn = ((1, 0, 0), (0, 1, 0), (0, 0, 1))
# What parts can hint at.
WHEELS = "wheels"
WINGS = "wings"
HULL = "hull"


@dataclass(frozen=True)
class Minifig:
    parts: tuple[int, ...]  # With all that it holds and wears.
    # What it holds, and any body armour, each as an everyday word: "Halberd", "Bow", "Goblet".
    items: tuple[str, ...]
    facing: Turn  # It stands the figure upright, looking towards -z as a lone torso does.
    carrier: int | None  # The index of the thing that it is in or on.
    is_seated: bool  # Or it rides.


@dataclass(frozen=True)
class Section:
    """A submodel of a thing, which the player can mark as body, limb or weapon.

    One that is placed several times in the same parent is one section, with a count.
    """

    name: str
    parent: int | None  # The index of the section that it lies in. A parent comes first.
    count: int  # In one of its parent.
    length: float  # Of one of them with all inside it, on its own tightest axes.
    # Around the parts that are in none of its inner sections, on each of its thing's sets of axes.
    # Empty if there are no such parts.
    boxes: tuple[Box, ...]
    seems_a_weapon: bool  # By its name, or by being a cannon.


@dataclass(frozen=True)
class Thing:
    """A separate model: parts that touch, without minifigs."""

    name: str  # Empty if the file gives it none.
    parts: tuple[int, ...]  # With any baseplate under it.
    is_steed: bool  # A moulded animal that can be ridden.
    length: float  # Its longest side on its tightest axes, without baseplates. So 0 for a bare one.
    boxes: tuple[Box, ...]  # As those of a section, for the parts that are in no section.
    sections: tuple[Section, ...]
    # How many WHEELS, WINGS and HULL parts it has, where they suggest a Move.
    hints: dict[str, int]
    facing: Turn  # It lines the thing up with the axes, and leaves it upright.
    likeness: str  # The same for things that are built alike, whatever their colours.


@dataclass(frozen=True)
class Survey:
    name: str  # Empty if the file gives it none.
    part_count: int
    missing: dict[str, int]  # How often each file is placed that is nowhere to be found.
    bad_lines: int
    extent: Point  # Of all triangles, on the file's axes.
    minifigs: tuple[Minifig, ...]
    things: tuple[Thing, ...]  # The largest first.
