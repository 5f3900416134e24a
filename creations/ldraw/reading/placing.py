"""Walks a model's submodels, and puts each part in its place."""

from dataclasses import dataclass, field

from creations.ldraw.colors import EDGE, INHERITED
from creations.ldraw.geometry import IDENTITY, Matrix
from creations.ldraw.reading.counting import check_limits
from creations.ldraw.reading.files import Files
from creations.ldraw.reading.parts import Part, PartMaker

_LIGHT_GREY = 7  # For what inherits its colour from nothing.


@dataclass(frozen=True, eq=False)
class Submodel:
    """One use of it. A submodel that is placed twice makes two of these."""

    name: str  # As it was typed, with its ending.
    matrix: Matrix  # Into the whole model.
    parent: "Submodel | None"  # None for the model itself.


@dataclass(frozen=True)
class Place:
    matrix: Matrix  # Into the whole model.
    color: int
    submodel: Submodel | None  # The innermost one. None if the whole file is one part.


@dataclass(frozen=True)
class PlacedPart(Place):
    part: Part


@dataclass(frozen=True)
class Hole(Place):
    """Where a part belongs that is nowhere to be found."""

    name: str


@dataclass
class Assembly:
    parts: list[PlacedPart] = field(default_factory=list)
    holes: list[Hole] = field(default_factory=list)
    missing_pieces: set[str] = field(default_factory=set)


def assemble(files: Files) -> Assembly:
    check_limits(files)
    maker = PartMaker(files)
    assembly = Assembly(missing_pieces=maker.missing_pieces)

    def place(name: str, where: Place) -> None:
        file = files.get(name)
        if file is None:
            assembly.holes.append(Hole(where.matrix, where.color, where.submodel, name))
            return
        submodel = where.submodel
        if not files.is_part(name):
            submodel = Submodel(files.bundle.spellings.get(name, name), where.matrix, submodel)
            for reference in file.references:
                color = where.color if reference.color in (INHERITED, EDGE) else reference.color
                place(reference.name, Place(where.matrix @ reference.matrix, color, submodel))
        part = maker.part(name)
        if len(part.mesh.triangles):
            assembly.parts.append(PlacedPart(where.matrix, where.color, submodel, part))

    place(files.bundle.main, Place(IDENTITY, _LIGHT_GREY, submodel=None))
    return assembly
