"""A whole model, from the bytes of its file."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from creations.ldraw.colors import Color, standard_colors
from creations.ldraw.errors import ModelError
from creations.ldraw.geometry import IDENTITY, LDU_PER_INCH, Boxes, Matrix
from creations.ldraw.library.parts_library import PartsLibrary
from creations.ldraw.limits import MAX_LDU
from creations.ldraw.reading.bundle import unpack, unpack_studio_geometry
from creations.ldraw.reading.files import Files
from creations.ldraw.reading.placing import PlacedPart, assemble
from creations.ldraw.reading.studio import fill_holes
from creations.values.faults import quoted

NO_LIBRARY = (
    "The LDraw parts library is not set up here, so only Studio files (.io) can be read. "
    "To get it, run “brikwars parts” on the computer that serves this site."
)
_NAMES_SHOWN = 5


@dataclass(frozen=True)
class Model:
    name: str  # That of its main file, as it was typed. Empty if it is no MPD.
    parts: Sequence[PlacedPart]  # There is at least one.
    boxes: Boxes  # Of each part, on the file's axes.
    missing: Mapping[str, int]  # How often each file is placed that is nowhere to be found.
    bad_lines: int
    colors: Mapping[int, Color]
    files: Files


def read_model(data: bytes, library: PartsLibrary | None) -> Model:
    bundle = unpack(data)
    files = Files(bundle, library)
    with np.errstate(over="ignore", invalid="ignore"):  # Such a model is refused for its extent.
        assembly = assemble(files)
        if assembly.holes:
            fill_holes(assembly, _carried_parts(data, library))
        boxes = boxes_of(assembly.parts)
    missing = Counter(hole.name for hole in assembly.holes) + Counter(assembly.missing_pieces)
    if not assembly.parts:
        raise ModelError(NO_LIBRARY if missing and library is None else _why_empty(list(missing)))
    _check_extent(assembly.parts, boxes)
    return Model(
        name=bundle.spellings[bundle.main],
        parts=assembly.parts,
        boxes=boxes,
        missing=dict(missing.most_common()),
        bad_lines=files.bad_lines,
        colors=standard_colors() | (library.colors if library else {}) | bundle.colors,
        files=files,
    )


def boxes_of(parts: Iterable[PlacedPart], axes: Matrix = IDENTITY) -> Boxes:
    """The exact box of each, once the whole model is moved by `axes`."""
    turned_boxes = {}  # Most parts share their kind and their direction with others.
    boxes = []
    for placed in parts:
        matrix = axes @ placed.matrix
        turn = matrix[:3, :3]
        key = (placed.part, turn.tobytes())
        if key not in turned_boxes:
            points = turn @ placed.part.points.T
            turned_boxes[key] = np.array((points.min(axis=1), points.max(axis=1)))
        boxes.append(turned_boxes[key] + matrix[:3, 3])
    return np.array(boxes).reshape(-1, 2, 3)


def _carried_parts(data: bytes, library: PartsLibrary | None) -> Sequence[PlacedPart]:
    """Those whose shapes a Studio file carries. With a library, the model can do without them."""
    try:
        geometry = unpack_studio_geometry(data)
        if geometry is None:
            raise ModelError(NO_LIBRARY)
        return assemble(Files(geometry, library)).parts
    except ModelError:
        if library is None:
            raise
        return []


def _check_extent(parts: Sequence[PlacedPart], boxes: Boxes) -> None:
    """Matrices and edges are in no box, but what draws them needs them in range too."""
    numbers: list[NDArray[np.floating]] = [boxes, np.array([placed.matrix for placed in parts])]
    for part in {placed.part for placed in parts}:
        numbers.append(part.mesh.edges)
        numbers.append(part.mesh.optional_edges)
    if not all((np.abs(each) <= MAX_LDU).all() for each in numbers):  # "nan" is not in range.
        limit = f"{MAX_LDU // LDU_PER_INCH:,} inches"
        raise ModelError(f"The model is too large: the limit is {limit} from its middle.")


def _why_empty(missing: Sequence[str]) -> str:
    if not missing:
        return "The model has no parts in it."
    names = ", ".join(map(quoted, missing[:_NAMES_SHOWN]))
    more = ", and others" if len(missing) > _NAMES_SHOWN else ""
    return (
        f"None of the model’s parts can be found: {names}{more}. "
        "If those are files of their own, save it all as one .mpd or .io."
    )
