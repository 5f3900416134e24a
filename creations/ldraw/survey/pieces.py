"""A model's parts, with those that are ready-made figures or torsos taken apart again."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from creations.ldraw.geometry import IDENTITY, Matrix
from creations.ldraw.reading.files import Files
from creations.ldraw.reading.model import Model
from creations.ldraw.reading.parts import Part, PartMaker
from creations.ldraw.survey.labels import Label, label_for, label_of
from creations.ldraw.survey.overlaps import Indices
from creations.ldraw.survey.roles import Role, role_of
from creations.ldraw.survey.solids import Solids, solids_of

_MOST_PIECES = 24  # A part with more is no single figure.


@dataclass(frozen=True)
class Pieces:
    sources: Indices  # For each, the index in `Model.parts` of the part that it is, or is from.
    parts: Sequence[Part]
    labels: Sequence[Label]
    roles: Indices
    solids: Solids

    def having(self, *roles: Role) -> Indices:
        return np.flatnonzero(np.isin(self.roles, roles))


@dataclass(frozen=True)
class _Piece:
    name: str
    role: Role
    matrix: Matrix  # Into the part that it is from.


def pieces_of(model: Model) -> Pieces:
    splitter = _Splitter(model.files)
    maker = PartMaker(model.files)
    sources = []
    parts = []
    matrices = []
    for index, placed in enumerate(model.parts):
        pieces = [
            piece
            for piece in splitter.pieces_in(placed.part.name)
            if len(maker.part(piece.name).mesh.triangles)
        ]
        for piece in pieces:
            sources.append(index)
            parts.append(maker.part(piece.name))
            matrices.append(placed.matrix @ piece.matrix)
        if not pieces:
            sources.append(index)
            parts.append(placed.part)
            matrices.append(placed.matrix)
    labels = {part: label_of(part, model.files) for part in set(parts)}
    roles = {part: role_of(label) for part, label in labels.items()}
    return Pieces(
        sources=np.array(sources),
        parts=parts,
        labels=[labels[part] for part in parts],
        roles=np.array([roles[part] for part in parts]),
        solids=solids_of(parts, matrices),
    )


class _Splitter:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._pieces: dict[str, list[_Piece]] = {}

    def pieces_in(self, name: str) -> list[_Piece]:
        """Nothing, unless the part is put together from others and has a torso or legs."""
        if name not in self._pieces:
            pieces = self._whole_parts_in(name)
            roles = [piece.role for piece in pieces]
            torsos = roles.count(Role.TORSO)
            is_of_a_figure = torsos == 1 or (torsos == 0 and Role.LEGS in roles)
            self._pieces[name] = pieces if is_of_a_figure and len(pieces) <= _MOST_PIECES else []
        return self._pieces[name]

    def _whole_parts_in(self, name: str) -> list[_Piece]:
        file = self._files.get(name)
        if file is None or not self._files.is_part(name) or len(file.references) > _MOST_PIECES:
            return []
        pieces = []
        for reference in file.references:
            if self._is_a_whole_part(reference.name):
                inner = self.pieces_in(reference.name) or [self._as_one_piece(reference.name)]
                for piece in inner:
                    pieces.append(_Piece(piece.name, piece.role, reference.matrix @ piece.matrix))
        return pieces

    def _is_a_whole_part(self, name: str) -> bool:
        file = self._files.get(name)
        if file is None or name.startswith("s/"):
            return False
        return "sub" not in file.kind and "primitive" not in file.kind

    def _as_one_piece(self, name: str) -> _Piece:
        file = self._files.described(name)
        return _Piece(name, role_of(label_for(name, file.title, file.category)), IDENTITY)
