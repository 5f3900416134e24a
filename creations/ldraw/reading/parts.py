"""One kind of part, with all its subparts and primitives joined into one mesh."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from creations.ldraw.colors import INHERITED
from creations.ldraw.geometry import Floats, is_mirrored, moved
from creations.ldraw.reading.files import Files
from creations.ldraw.reading.syntax import Mesh, Reference

_STATUS_MARKS = "~=_| "  # A description may start with these.
_POINT = np.dtype((np.void, 12))  # Three floats as one value, which sorts much faster than a row.


@dataclass(frozen=True, eq=False)
class Part:
    name: str  # Such as "3001.dat".
    description: str  # Such as "Brick 2 x 4".
    category: str  # Often empty, and then it is the description's first word.
    mesh: Mesh

    @cached_property
    def points(self) -> Floats:
        """The corners of its triangles, each once."""
        corners = np.ascontiguousarray(self.mesh.triangles).reshape(-1, 3)
        return np.unique(corners.view(_POINT)).view(np.float32).reshape(-1, 3)


class PartMaker:
    """Makes each part once. The files must have passed `check_limits`."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._parts: dict[str, Part] = {}
        self._meshes: dict[str, Mesh] = {}
        self.missing_pieces: set[str] = set()  # Subparts and primitives that are nowhere.

    def part(self, name: str) -> Part:
        """For a submodel, that is the triangles which it draws itself."""
        if name not in self._parts:
            described = self._files.described(name)
            mesh = self._mesh(name) if self._files.is_part(name) else self._files[name].own_mesh
            description = described.title.lstrip(_STATUS_MARKS)
            self._parts[name] = Part(name, description, described.category, mesh)
        return self._parts[name]

    def _mesh(self, name: str) -> Mesh:
        if name not in self._meshes:
            file = self._files[name]
            pieces = [file.own_mesh]
            for reference in file.references:
                if self._files.get(reference.name):
                    pieces.append(_placed(self._mesh(reference.name), reference))
                else:
                    self.missing_pieces.add(reference.name)
            self._meshes[name] = _joined(pieces)
        return self._meshes[name]


def _placed(mesh: Mesh, reference: Reference) -> Mesh:
    triangles = moved(mesh.triangles, reference.matrix)
    if reference.is_inside_out != is_mirrored(reference.matrix):
        triangles = triangles[:, ::-1]
    colors = mesh.colors
    if reference.color != INHERITED:
        colors = np.where(colors == INHERITED, np.int32(reference.color), colors)
    return Mesh(
        triangles=triangles,
        colors=colors,
        is_two_sided=mesh.is_two_sided | reference.is_two_sided,
        edges=moved(mesh.edges, reference.matrix),
        optional_edges=moved(mesh.optional_edges, reference.matrix),
    )


def _joined(meshes: Sequence[Mesh]) -> Mesh:
    return Mesh(
        triangles=np.concatenate([mesh.triangles for mesh in meshes]),
        colors=np.concatenate([mesh.colors for mesh in meshes]),
        is_two_sided=np.concatenate([mesh.is_two_sided for mesh in meshes]),
        edges=np.concatenate([mesh.edges for mesh in meshes]),
        optional_edges=np.concatenate([mesh.optional_edges for mesh in meshes]),
    )
