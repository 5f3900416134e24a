"""A design's strip of the play sheet: its card, said in a few lines."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from armies.printing.play_sheet.tallies import Tally, tallies_of
from cards.card import BigRow, Card, Paragraph, Row, Track
from cards.layout.table import Cell, cells_of
from cards.wording import isolated, lead_in, sentence
from creations.rules.force import PricedEntry
from creations.values.phrases import counted, times

_TILE_COLORS = ("blue", "red", "yellow", "green")  # As on a card, from left to right.


@dataclass(frozen=True)
class StatColumn:
    label: str
    color: str


@dataclass(frozen=True)
class AttackRow:
    name: str
    notes: str
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Strip:
    card: Card
    facts: str  # Its price, its kind, and the notes of its card that have no lead.
    squad: str  # Empty unless all its models are in that one.
    stats: dict[StatColumn, str]
    attacks: tuple[AttackRow, ...]
    tallies: tuple[Tally, ...]
    rules: tuple[Paragraph, ...]  # They run on in one paragraph.

    @property
    def title(self) -> str:
        return times(isolated(self.card.name), self.card.count)


def strip_of(card: Card, entries: Sequence[PricedEntry], longest_rule: int) -> Strip:
    squads = {entry.squad for entry in entries}
    return Strip(
        card=card,
        facts=sentence(" · ".join(_facts(card))),
        squad=squads.pop() if len(squads) == 1 else "",
        stats=dict(_stats(card)),
        attacks=tuple(_attacks(card)),
        tallies=tallies_of(card, entries),
        rules=tuple(_shortened(rule, longest_rule) for rule in _rules(card)),
    )


def _facts(card: Card) -> Iterator[str]:
    if card.cost:
        yield f"{card.cost.amount} {card.cost.currency}"
    if card.subtitle:
        yield card.subtitle
    yield from (note.text for note in card.notes if isinstance(note, Paragraph) and not note.lead)


def _big_stats(card: Card) -> list[BigRow]:
    """A card without tiles has its stats in coloured rows."""
    return [row for row in card.table.rows if isinstance(row, BigRow) and row.tone != "plain"]


def _figure_of(row: BigRow) -> str:
    return row.figure or counted(row.dice, "die", "dice")


def _stats(card: Card) -> Iterator[tuple[StatColumn, str]]:
    for tile, color in zip(card.tiles, _TILE_COLORS, strict=False):
        yield StatColumn(tile.label, color), "\n".join(map(str, tile.values))
    for row in _big_stats(card):
        yield StatColumn(row.name, row.tone), _figure_of(row)


def _attacks(card: Card) -> Iterator[AttackRow]:
    for row in card.table.rows:
        if isinstance(row, Row):
            yield AttackRow(row.name, row.notes, cells_of(row.figures))
        elif row.tone == "plain":
            yield AttackRow(row.name, row.detail, cells_of((_figure_of(row),)))


def _rules(card: Card) -> Iterator[Paragraph]:
    for chip in card.chips:
        yield Paragraph(sentence(f"{chip.label} {chip.figure}"), "")
    for row in _big_stats(card):
        if row.detail:
            yield Paragraph(lead_in(row.name), row.detail)
    yield from (note for note in card.notes if isinstance(note, Paragraph) and note.lead)
    blocks = [block for section in card.sections for block in section.blocks]
    yield from _tracks([block for block in blocks if isinstance(block, Track)])
    yield from (block for block in blocks if isinstance(block, Paragraph))


def _tracks(strips: list[Track]) -> Iterator[Paragraph]:
    """What is left after each box. A long track comes in several strips."""
    tracks: dict[str, dict[str, list[str]]] = {}
    for strip in strips:
        rows = tracks.setdefault(strip.title, {})
        for row in strip.rows:
            ticked = [value for step, value in zip(strip.steps, row.values, strict=False) if step]
            rows.setdefault(row.label, []).extend(ticked)
    for title, rows in tracks.items():
        text = "; ".join(f"{label} {', '.join(values)}" for label, values in rows.items())
        yield Paragraph(f"{title} leaves:", text)


def _shortened(rule: Paragraph, longest: int) -> Paragraph:
    """On one line, and ending in a stop. It says so where it has left something to the card."""
    text = " ".join(rule.text.split())
    if len(text) > longest:
        start = text[:longest].rsplit(" ", 1)[0]
        text = f"{start} … (more on its card)"
    return Paragraph(rule.lead, sentence(text) if text else "")
