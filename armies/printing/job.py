"""An army as a print job: its roster, its play sheet, its reference sheet, then its cards."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from django.template.loader import render_to_string

from armies.printing.play_sheet.sheet import play_sheet_context
from armies.reference.sheet import sheet_context
from armies.rules.deck import alike, card_for, card_for_one, card_for_squad, livery_of
from armies.rules.disclosure import disclosure_of
from armies.rules.pricing import PricedArmy
from cards.printing.job import Copies, PhotoSource, PrintJob, document, no_photos, uploaded_emblems
from cards.printing.sheets import NO_OFFSET, BackOffset, Imposition
from cards.printing.typeset import Manuscript
from cards.sizes import CardStyle
from creations.rules.force import PricedEntry

PARTS = ("roster", "play", "cards", "reference")
USUAL_PARTS = ("roster", "cards")


@dataclass(frozen=True)
class PrintOptions:
    paper: str = "a4"
    duplex: bool = False
    bleed: bool = False
    back_offset: BackOffset = NO_OFFSET
    style: CardStyle = field(default_factory=CardStyle)
    parts: tuple[str, ...] = USUAL_PARTS
    left_out: frozenset[int] = frozenset()  # The indexes of entries whose cards are not wanted.
    per_model: bool = False
    odds: bool = False
    squad_cards: bool = True
    blanks: int = 0
    printed_by: str | None = None  # None for the army's player.


@dataclass(frozen=True)
class RosterLink:
    """The share link that the roster shows, as text and as a QR code."""

    url: str
    frozen_at: datetime | None


def print_job(
    priced: PricedArmy,
    options: PrintOptions,
    photos: PhotoSource = no_photos,
    roster_link: RosterLink | None = None,
) -> PrintJob:
    army = priced.army
    printed_by = army.signature if options.printed_by is None else options.printed_by
    context = {"army": army, "printed_by": printed_by, "ink_saver": options.style.ink_saver}
    emblems = uploaded_emblems(army.livery)
    documents = []
    if "roster" in options.parts:
        roster = {"priced": priced, "disclosure": disclosure_of(priced), "roster_link": roster_link}
        html = render_to_string("armies/printing/roster.html", context | roster)
        documents.append(document(html, "armies/printing/roster.css", options.paper, emblems))
    if "play" in options.parts:
        template = "armies/printing/play_sheet/sheet.html"
        play_sheet = play_sheet_context(priced, options.style.ink_saver)
        html = render_to_string(template, context | play_sheet)
        documents.append(document(html, "armies/printing/play-sheet.css", options.paper, emblems))
    if "reference" in options.parts:
        documents.append(reference_document([priced], context, options.paper))
    cards = tuple(_cards(priced, options)) if "cards" in options.parts else ()
    title = f"{army.name} rules" if options.parts == ("reference",) else army.name
    job = empty_job(title, options, photos)
    return replace(job, documents=tuple(documents), cards=cards, printed_by=printed_by)


def empty_job(title: str, options: PrintOptions, photos: PhotoSource) -> PrintJob:
    return PrintJob(
        title=title,
        imposition=Imposition(options.paper, options.duplex, options.bleed, options.back_offset),
        style=replace(options.style, duplex=options.duplex),
        documents=(),
        cards=(),
        photos=photos,
    )


def reference_document(
    armies: Sequence[PricedArmy], context: dict[str, Any], paper: str
) -> Manuscript:
    html = render_to_string("armies/reference/paper.html", context | sheet_context(*armies))
    return document(html, "armies/reference/reference.css", paper)


def _any_wanted(entries: Iterable[PricedEntry], options: PrintOptions) -> bool:
    return any(entry.index not in options.left_out for entry in entries)


def _cards(priced: PricedArmy, options: PrintOptions) -> Iterator[Copies]:
    """Those of the units, then those of the Squads, then the blank ones."""
    for entries in alike(priced):
        if not _any_wanted(entries, options):
            continue
        if options.per_model:
            for entry in entries:
                yield from _card_a_model(priced, entry, options.odds)
        else:
            yield Copies(card_for(priced, entries, options.odds))
    if options.squad_cards:
        for squad in priced.squads:
            card = card_for_squad(priced, squad)
            if card and _any_wanted(squad.members, options):
                yield Copies(card)
    if options.blanks:
        yield Copies(priced.army.game.blank_card(livery_of(priced)), options.blanks)


def _card_a_model(priced: PricedArmy, entry: PricedEntry, with_odds: bool) -> Iterator[Copies]:
    for name in entry.names:
        yield Copies(card_for_one(priced, entry, name, with_odds))
    if entry.unnamed:
        yield Copies(card_for_one(priced, entry, with_odds=with_odds), len(entry.unnamed))
