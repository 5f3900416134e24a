"""Spreads a card over its faces: one if that is enough, else a back, else extra cards."""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil

from cards.card import BigRow, Block, Card, Paragraph, Section, WeaponRow
from cards.layout.column import Column, Piece, heading, settable
from cards.layout.frame import Frame, frame_for
from cards.layout.tiles import FittedTile, fit_tiles
from cards.sizes import TEXT_FLOOR, CardStyle

_FRONT_TEXT = (7, TEXT_FLOOR)
_BACK_TEXT = (7.5, 7, 6.5, 6, 5.5)  # As far down as the size of card allows.
# These lengths are those of card.css.
_FRONT_SIDES, _BACK_SIDES, _FRONT_EDGE, _BACK_EDGE = 16, 20, 2, 4
_MORE_WEAPONS = Paragraph("More weapons", "on the back.")


@dataclass(frozen=True)
class Face:
    card: Card
    frame: Frame
    pieces: tuple[Piece, ...]
    text_size: float
    panel: float
    stage: float = 0  # Only the first face has a picture and stat tiles.
    tiles: tuple[FittedTile, ...] = ()
    numbering: str = ""


@lru_cache(maxsize=512)
def faces_of(card: Card, style: CardStyle, slack: float = 1) -> tuple[Face, ...]:
    """Front, back, and then the front and back of each extra card."""
    faces = _spread(card, style, slack)
    if card.if_room and card.if_room.blocks:
        fuller = _spread(replace(card, sections=(*card.sections, card.if_room)), style, slack)
        return min(fuller, faces, key=len)
    return faces


def _spread(card: Card, style: CardStyle, slack: float) -> tuple[Face, ...]:
    layout = _Layout(card, style, slack)
    wants_back = (style.two_sided or card.two_sided) and card.closing
    if not wants_back and (single := layout.single_face()):
        return (single,)
    front, rest = layout.front()
    closing = card.closing or Section("", ())
    backs = layout.backs(rest, closing)
    if len(backs) > 1:  # A shorter ending may save a card.
        shorter = layout.backs(rest, Section(closing.title, card.short_closing))
        backs = min(backs, shorter, key=lambda faces: len(faces) // 2)
    faces = (front, *backs)
    if (cards := ceil(len(faces) / 2)) == 1:
        return faces
    return tuple(replace(f, numbering=f"Card {n // 2 + 1} of {cards}") for n, f in enumerate(faces))


class _Layout:
    def __init__(self, card: Card, style: CardStyle, slack: float) -> None:
        self.card, self.size, self.slack = card, style.size, slack
        self.frame = frame_for(card, style.size.width, slack)
        self.body = style.size.height - self.frame.height
        self.stage = style.size.stage if card.tiles else style.size.plain_stage
        self.tiles, tile_notes = fit_tiles(card.tiles)
        self.front_blocks = [*tile_notes, *settable(card.weapons), *settable(card.notes)]

    def single_face(self) -> Face | None:
        rules = tuple(block for section in self.card.sections for block in section.blocks)
        blocks = [*self.front_blocks, *settable(rules + self.card.short_closing)]
        least, good, _ = self.stage  # A smaller picture beats a back that holds only the bill.
        face, rest = self._front(blocks, _FRONT_TEXT[0], good if rules else least)
        return None if rest else face

    def front(self) -> tuple[Face, list[Block]]:
        least, good, _ = self.stage
        blocks = self.front_blocks
        face, rest = self._front([*blocks, *self.card.teasers], _FRONT_TEXT[0], good)
        for text_size in _FRONT_TEXT:
            if rest:
                face, rest = self._front(blocks, text_size, least)
        if any(isinstance(block, WeaponRow | BigRow) for block in rest):
            return self._front_of_many_weapons()
        return face, rest

    def _front_of_many_weapons(self) -> tuple[Face, list[Block]]:
        least, blocks = self.stage[0], self.front_blocks
        face, rest = self._front(blocks, TEXT_FLOOR, least + 11)
        shown = blocks[: len(face.pieces)]
        return self._front([*shown, _MORE_WEAPONS], TEXT_FLOOR, least)[0], rest

    def _front(self, blocks: list[Block], size: float, stage: float) -> tuple[Face, list[Block]]:
        column = Column(self.size.width - _FRONT_SIDES, size, self.slack)
        pieces, rest = column.fill(blocks, self.body - stage - _FRONT_EDGE)
        used = sum(piece.height for piece in pieces) + _FRONT_EDGE
        stage = int(min(self.stage[2], self.body - max(used, 12)))
        panel, tiles = self.body - stage, tuple(self.tiles)
        return Face(self.card, self.frame, tuple(pieces), size, panel, stage, tiles), rest

    def backs(self, from_the_front: list[Block], closing: Section) -> list[Face]:
        """In the largest text that needs no more faces than the smallest does."""
        has_weapons = any(isinstance(block, WeaponRow | BigRow) for block in from_the_front)
        carried = Section("Weapons" if has_weapons else "At the table", tuple(from_the_front))
        sections = (carried, *self.card.sections, closing)
        *sizes, floor = (size for size in _BACK_TEXT if size >= self.size.text_floor)
        tightest = self._backs(sections, floor)
        looser = (self._backs(sections, size) for size in sizes if len(tightest) <= 3)
        return next((faces for faces in looser if len(faces) <= len(tightest)), tightest)

    def _backs(self, sections: tuple[Section, ...], text_size: float) -> list[Face]:
        column = Column(self.size.width - _BACK_SIDES, text_size, self.slack)
        panels: list[list[Piece]] = [[]]
        for section in sections:
            self._flow(section, column, panels)
        return [Face(self.card, self.frame, tuple(p), text_size, self.body) for p in panels]

    def _flow(self, section: Section, column: Column, panels: list[list[Piece]]) -> None:
        title, rest = heading(section.title), list(settable(section.blocks))
        while rest:
            used = sum(piece.height for piece in panels[-1]) + title.height + _BACK_EDGE
            pieces, rest = column.fill(rest, self.body - used)
            if pieces:
                panels[-1] += [title, *pieces]
                title = heading(f"{section.title}, continued")
            elif not panels[-1]:
                raise CardTooFullError(self.card.name)
            if rest:
                panels.append([])


class CardTooFullError(Exception):
    """Not even one block fits on an empty face. Only a large `slack` brings this about."""
