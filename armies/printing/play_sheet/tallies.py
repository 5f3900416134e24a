"""The boxes of a unit: one for each model, and each model's damage, parts and ammunition.

Boxes are letters of the text font, since WeasyPrint is slow with many small elements.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cards.card import Card, Paragraph, Row, Track
from cards.wording import isolated
from creations.rules.force import PricedEntry

BOX = "\N{WHITE SQUARE}"
_BOXES_IN_A_BUNCH = 5
# Past this many boxes in one tally, a line to write on serves better.
_MOST_BOXES = 100
_MOST_NUMBERED_MODELS = 10
_LINE_TO_WRITE_ON = "_" * 8
_JOINT = "\N{NO-BREAK SPACE}"


@dataclass(frozen=True)
class Boxes:
    """Boxes that belong together, between the number of their model and some words."""

    count: int
    number: int | None = None
    words: str = ""
    bunch: int = _BOXES_IN_A_BUNCH

    @property
    def drawn(self) -> str:
        """In bunches, to be counted at a glance. Up to two bunches stay on one line."""
        starts = range(0, self.count, self.bunch)
        bunches = [BOX * min(self.bunch, self.count - start) for start in starts]
        gap = _JOINT if len(bunches) <= 2 else " "
        return gap.join(bunches)

    @property
    def joined_words(self) -> str:
        """So that a line does not break between a box and the end of its name."""
        return f" {self.words}".replace(" ", _JOINT) if self.words else ""


@dataclass(frozen=True)
class Tally:
    label: str
    groups: tuple[Boxes, ...]


def tallies_of(card: Card, entries: Sequence[PricedEntry]) -> tuple[Tally, ...]:
    """Models have numbers only if other boxes have to say whose they are."""
    count = sum(entry.count for entry in entries)
    own = [_for_each_model(label, boxes, count) for label, boxes in _boxes_of_one_model(card)]
    is_numbered = any(group.number for tally in own for group in tally.groups)
    return (*_models(entries, is_numbered), *own)


def _boxes_of_one_model(card: Card) -> Iterator[tuple[str, int]]:
    """Each thing that its card has boxes for, and how many."""
    blocks = [*card.notes, *(block for section in card.sections for block in section.blocks)]
    steps: dict[str, int] = {}
    for track in blocks:
        if isinstance(track, Track):  # A long one comes in several strips.
            steps[track.title] = steps.get(track.title, 0) + sum(map(bool, track.steps))
    yield from steps.items()
    for row in card.table.rows:
        if isinstance(row, Row) and row.boxes:
            yield isolated(row.name), row.boxes
    for paragraph in blocks:
        if isinstance(paragraph, Paragraph) and paragraph.boxes:
            yield paragraph.lead.rstrip(".:"), paragraph.boxes


def _for_each_model(label: str, boxes: int, models: int) -> Tally:
    if models == 1:
        return Tally(label, (Boxes(boxes),))
    if boxes * models > _MOST_BOXES:
        return Tally(label, (Boxes(0, words=f"{boxes} each: {_LINE_TO_WRITE_ON}"),))
    if models > _MOST_NUMBERED_MODELS:
        bunch = boxes if boxes > 1 else _BOXES_IN_A_BUNCH
        return Tally(f"{label}, {boxes} each", (Boxes(boxes * models, bunch=bunch),))
    return Tally(label, tuple(Boxes(boxes, number) for number in range(1, models + 1)))


def _models(entries: Sequence[PricedEntry], is_numbered: bool) -> Iterator[Tally]:
    """A tally for each place where the design's models stand, labelled if there are several."""
    by_place: dict[str, list[PricedEntry]] = {}
    for entry in entries:
        by_place.setdefault(_place_of(entry), []).append(entry)
    first_number = 1
    for place, neighbours in by_place.items():
        names = [isolated(name) for entry in neighbours for name in entry.names]
        count = sum(entry.count for entry in neighbours)
        groups = _numbered(names, count, first_number) if is_numbered else _plain(names, count)
        yield Tally(place if len(by_place) > 1 else "", tuple(groups))
        first_number += count


def _place_of(entry: PricedEntry) -> str:
    places = []
    if entry.squad:
        places.append(isolated(entry.squad))
    if entry.carrier_name:
        places.append(f"Aboard {isolated(entry.carrier_name)}")
    return ", ".join(places) or "Others"


def _numbered(names: list[str], count: int, first_number: int) -> Iterator[Boxes]:
    for index in range(count):
        name = names[index] if index < len(names) else ""
        yield Boxes(1, first_number + index, name)


def _plain(names: list[str], count: int) -> Iterator[Boxes]:
    for name in names:
        yield Boxes(1, words=name)
    unnamed = count - len(names)
    if unnamed > _MOST_BOXES:
        yield Boxes(0, words=f"Lost: {_LINE_TO_WRITE_ON} of {unnamed}")
    elif unnamed:
        yield Boxes(unnamed)
