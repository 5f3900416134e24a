"""The play sheet of an army, for its template."""

from dataclasses import dataclass

from armies.printing.play_sheet.endnotes import endnotes_of, only_naming, shared_rules
from armies.printing.play_sheet.fitting import Layout, one_page_layout, running_layout
from armies.printing.play_sheet.strips import Strip, strip_of
from armies.rules.deck import alike, card_of_design
from armies.rules.pricing import PricedArmy
from cards.card import Card, Section, Table
from cards.layout.table import cells_of
from cards.pictures import WHITE, figure_url
from creations.rules.prices import legend

# Where a rule's text is cut, in characters. Every stock Specialty is shorter than the first.
_USUAL_RULE = 260
_SHORT_RULE = 90


@dataclass(frozen=True)
class _Contents:
    strips: list[Strip]
    endnotes: list[Section]


def play_sheet_context(priced: PricedArmy, ink_saver: bool) -> dict[str, object]:
    contents, layout = _laid_out(priced)
    strips = contents.strips
    table = strips[0].card.table if strips else Table("", ())
    return {
        "priced": priced,
        "layout": layout,
        "attacks_title": table.title,
        "figure_titles": cells_of(table.figure_titles),
        "strips": [(layout.fit(strip), _figure_url(strip.card, ink_saver)) for strip in strips],
        "endnotes": contents.endnotes,
        "legend": _legend(priced),
    }


def _laid_out(priced: PricedArmy) -> tuple[_Contents, Layout]:
    """Rules are cut shorter only if that brings the sheet down to one page."""
    designs = [(card_of_design(priced, entries), entries) for entries in alike(priced)]

    def contents_with(longest_rule: int) -> _Contents:
        strips = [strip_of(card, entries, longest_rule) for card, entries in designs]
        shared = shared_rules(strips)
        strips = [only_naming(strip, shared) for strip in strips]
        return _Contents(strips, endnotes_of(priced, strips, shared))

    usual = contents_with(_USUAL_RULE)
    if layout := one_page_layout(usual.strips, usual.endnotes):
        return usual, layout
    short = contents_with(_SHORT_RULE)
    if layout := one_page_layout(short.strips, short.endnotes):
        return short, layout
    return usual, running_layout(usual.strips)


def _figure_url(card: Card, ink_saver: bool) -> str:
    """Never a photo, which would be too small to make out and would double the file."""
    if card.picture is None:
        return ""
    return figure_url(card.picture.figure, WHITE if ink_saver else card.livery.color)


def _legend(priced: PricedArmy) -> str:
    """A stat that the player has set carries the same mark as a house price."""
    if any(entry.unit.design.own_values for entry in priced.entries):
        return legend(priced.sources | {"house"})
    return legend(priced.sources)
