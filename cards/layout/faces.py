"""Spreads a card over its faces: one if that is enough, else a back, else extra cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil

from cards.card import BigRow, Card, Paragraph, Row, Section
from cards.layout.chips import chip_strips
from cards.layout.frame import Frame, frame_for
from cards.layout.panel import Panel, PanelBlock, Piece, heading, height_of, line_by_line
from cards.layout.simple import DiceRow, simple_blocks, with_notes_behind
from cards.layout.table import fit_table
from cards.layout.tiles import FittedTile, fit_tiles
from cards.sizes import TEXT_FLOOR, CardSize, CardStyle, StageHeights

_FRONT_TEXT = 7
_BACK_TEXTS = (7.5, 7, 6.5, 6, 5.5)  # As far down as the size of card allows.
_MOST_BACKS_IN_LARGER_TEXT = 3  # Past this, trying each size takes long and gains nothing.

# These lengths are those of face/frame.css and face/panel.css.
_FRONT_SIDES = 16
_FRONT_EDGE = 2
_BACK_SIDES = 20
_BACK_EDGE = 4
_LEAST_PANEL = 12
_ONE_LINE = 11

_SIMPLE_PICTURE = 0.55  # Of a front's body. A simple card gets a back sooner than a smaller one.


class CardTooFullError(Exception):
    """Not even one block fits on an empty face. Only a large `slack` brings this about."""


@dataclass(frozen=True)
class Face:
    card: Card
    frame: Frame
    pieces: tuple[Piece, ...]
    text_size: float
    panel_height: float
    stage_height: float = 0  # Only the first face has a picture and stat tiles.
    tiles: tuple[FittedTile, ...] = ()
    numbering: str = ""

    @property
    def is_front(self) -> bool:
        return self.stage_height > 0

    @property
    def is_emblem_back(self) -> bool:
        """A back with nothing to say shows the army's emblem."""
        return not self.is_front and not self.pieces


def faces_of(card: Card, style: CardStyle, slack: float = 1) -> tuple[Face, ...]:
    """Front, back, and then the front and back of each extra card.

    With a `slack` above 1, text is taken to be that much wider than it measures.
    """
    return remembered_faces(card, style, slack)


@lru_cache(maxsize=512)
def remembered_faces(card: Card, style: CardStyle, slack: float) -> tuple[Face, ...]:
    """It has no default, since the cache would take a call without `slack` for another call."""
    if not style.bills:
        card = card.without_bill()
    faces = _spread(card, style, slack)
    if card.if_room and card.if_room.blocks:
        fuller = _spread(replace(card, sections=(*card.sections, card.if_room)), style, slack)
        if len(fuller) <= len(faces):
            faces = fuller
    lacks_a_back = len(faces) % 2 == 1
    if lacks_a_back and (style.duplex or style.two_sided or card.two_sided):
        return (*faces, Face(card, faces[0].frame, pieces=(), text_size=0, panel_height=0))
    return faces


def cards_needed(faces: Sequence[Face]) -> int:
    return ceil(len(faces) / 2)


def _spread(card: Card, style: CardStyle, slack: float) -> tuple[Face, ...]:
    is_blank = card.picture is None
    layout_type = _SimpleLayout if style.simple and not is_blank else _Layout
    layout = layout_type(card, style.size, slack)
    wants_back = (style.two_sided or card.two_sided) and card.closing
    if not wants_back:
        single = layout.single_face()
        if not single.left_over:
            return (single.face,)
    front = layout.front()
    closing = card.closing or Section("", ())
    faces = (front.face, *layout.backs(front.left_over, closing))
    if not wants_back and not faces[1].pieces:  # In smaller text, all of it fits on the front.
        return (front.face,)
    if cards_needed(faces) > 1:  # A shorter ending may save a card.
        short_closing = Section(closing.title, card.short_closing)
        shorter = (front.face, *layout.backs(front.left_over, short_closing))
        faces = min(faces, shorter, key=cards_needed)
    return _numbered(faces)


def _numbered(faces: tuple[Face, ...]) -> tuple[Face, ...]:
    cards = cards_needed(faces)
    if cards == 1:
        return faces
    return tuple(
        replace(face, numbering=f"Card {index // 2 + 1} of {cards}")
        for index, face in enumerate(faces)
    )


@dataclass(frozen=True)
class _Front:
    """A first face, and the blocks that it had no room for."""

    face: Face
    left_over: list[PanelBlock]


@dataclass(frozen=True)
class _Part:
    """Blocks under one heading on the back, with each typed line a paragraph already."""

    title: str
    blocks: Sequence[PanelBlock]


def _has_rows(blocks: Sequence[PanelBlock]) -> bool:
    return any(isinstance(block, Row | BigRow | DiceRow) for block in blocks)


class _Layout:
    """The ways to lay out one card at one size."""

    def __init__(self, card: Card, size: CardSize, slack: float) -> None:
        self.card = card
        self.size = size
        self.slack = slack
        self.frame = frame_for(card, size.width, slack)
        self.body_height = size.height - self.frame.height
        self.stage = size.stage if card.tiles else size.plain_stage
        self.tiles = fit_tiles(card.tiles)
        tile_notes = [tile.note for tile in self.tiles if tile.note]
        chips = chip_strips(card.chips, (size.width - _BACK_SIDES) / slack)
        self.front_blocks = [*chips, *tile_notes, *fit_table(card.table), *line_by_line(card.notes)]

    def single_face(self) -> _Front:
        """Tries to put everything on the front."""
        rules = [block for section in self.card.sections for block in section.blocks]
        blocks = [*self.front_blocks, *line_by_line([*rules, *self.card.short_closing])]
        # A smaller picture beats a back that holds only the bill.
        least_stage = self.stage.good if rules else self.stage.least
        return self._front(blocks, _FRONT_TEXT, least_stage)

    def front(self) -> _Front:
        """The front of a card that has a back.

        Where room is short, the teasers and some picture go first, and then the text shrinks.
        """
        front = self._front([*self.front_blocks, *self.card.teasers], _FRONT_TEXT, self.stage.good)
        if front.left_over:
            front = self._front(self.front_blocks, _FRONT_TEXT, self.stage.least)
        if front.left_over:
            front = self._front(self.front_blocks, TEXT_FLOOR, self.stage.least)
        if _has_rows(front.left_over):
            return self._front_of_a_long_table()
        return front

    def _front_of_a_long_table(self) -> _Front:
        """Fills all but one line, which then says that the table goes on."""
        shorter = self._front(self.front_blocks, TEXT_FLOOR, self.stage.least + _ONE_LINE)
        shown = self.front_blocks[: len(shorter.face.pieces)]
        pointer = Paragraph(f"More {self.card.table.title.lower()}", "on the back.")
        with_pointer = self._front([*shown, pointer], TEXT_FLOOR, self.stage.least)
        return _Front(with_pointer.face, shorter.left_over)

    def _front(self, blocks: Sequence[PanelBlock], text_size: float, least_stage: float) -> _Front:
        """Sets as many blocks as fit. The stage grows into whatever room they leave."""
        panel = Panel(self.size.width - _FRONT_SIDES, text_size, self.slack)
        pieces, left_over = panel.fill(blocks, self.body_height - least_stage - _FRONT_EDGE)
        used = max(height_of(pieces) + _FRONT_EDGE, _LEAST_PANEL)
        stage_height = int(min(self.stage.most, self.body_height - used))
        face = Face(
            card=self.card,
            frame=self.frame,
            pieces=tuple(pieces),
            text_size=text_size,
            panel_height=self.body_height - stage_height,
            stage_height=stage_height,
            tiles=self.tiles,
        )
        return _Front(face, left_over)

    def backs(self, left_over: list[PanelBlock], closing: Section) -> list[Face]:
        """The other faces, in the largest text that needs no more of them than the smallest."""
        title = self.card.table.title if _has_rows(left_over) else "At the table"
        parts = [_Part(title, left_over)]
        for section in (*self.card.sections, closing):
            parts.append(_Part(section.title, list(line_by_line(section.blocks))))
        *larger_sizes, smallest = [size for size in _BACK_TEXTS if size >= self.size.text_floor]
        tightest = self._backs(parts, smallest)
        if len(tightest) <= _MOST_BACKS_IN_LARGER_TEXT:
            for text_size in larger_sizes:
                faces = self._backs(parts, text_size)
                if len(faces) <= len(tightest):
                    return faces
        return tightest

    def _backs(self, parts: list[_Part], text_size: float) -> list[Face]:
        panel = Panel(self.size.width - _BACK_SIDES, text_size, self.slack)
        pieces_by_face: list[list[Piece]] = [[]]
        for part in parts:
            self._flow(part, panel, pieces_by_face)
        return [
            Face(self.card, self.frame, tuple(pieces), text_size, self.body_height)
            for pieces in pieces_by_face
        ]

    def _flow(self, part: _Part, panel: Panel, pieces_by_face: list[list[Piece]]) -> None:
        """Adds the part to the last face, and starts new faces as they fill up."""
        title = heading(part.title)
        blocks = list(part.blocks)
        while blocks:
            last_face = pieces_by_face[-1]
            used = height_of(last_face) + title.height + _BACK_EDGE
            pieces, blocks = panel.fill(blocks, self.body_height - used)
            if pieces:
                last_face += [title, *pieces]
                title = heading(f"{part.title}, continued")
            elif not last_face:
                raise CardTooFullError(self.card.name)
            if blocks:
                pieces_by_face.append([])


class _SimpleLayout(_Layout):
    """The stats stand in a band under the picture, and not on tiles in front of it."""

    def __init__(self, card: Card, size: CardSize, slack: float) -> None:
        super().__init__(replace(with_notes_behind(card), tiles=()), size, slack)
        good = _SIMPLE_PICTURE * self.body_height
        self.stage = StageHeights(size.plain_stage.least, good, size.stage.most)
        drawn = simple_blocks(card, (size.width - _BACK_SIDES) / slack)
        self.front_blocks = [*drawn, *line_by_line(self.card.notes)]

    def front(self) -> _Front:
        """A child is always told that there is more on the back, if any picture leaves room."""
        pointers = self.card.teasers
        if not pointers and self.card.has_rules:
            pointers = (Paragraph("More", "on the back."),)
        front = self._front([*self.front_blocks, *pointers], _FRONT_TEXT, self.stage.least)
        return super().front() if front.left_over else front
