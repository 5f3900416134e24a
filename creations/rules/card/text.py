"""The words that the cards of every game share."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from cards.card import Card, Checklist, Paragraph, Section
from cards.wording import isolated

NONE = "–"  # In place of a figure that a unit does not have.
# A battle finds this section of a frozen card by its title, so that must never change.
SPECIAL_RULES = "Special rules"
_MOST_BOXES_ON_A_FRONT = 6
_COMPANY_LEAD = re.compile(r"Aboard:|Carries:|The [0-9]+ carry in all:")  # See `group_notes`.


@dataclass(frozen=True)
class CardGroup:
    """The models that one card stands for, and where they are in their army."""

    count: int = 1
    squads: tuple[str, ...] = ()
    riding: tuple[str, ...] = ()
    carrying: tuple[str, ...] = ()
    carriers: int = 1  # The models that carry all those between them.
    counted: bool = True


def group_notes(group: CardGroup) -> Iterator[Paragraph]:
    """Says whether the models count, what they are aboard, and whom they carry."""
    if not group.counted:
        yield Paragraph("Not counted", "in the army’s total.")
    if group.riding:
        yield Paragraph("Aboard:", ", ".join(group.riding))
    if group.carrying:
        lead = f"The {group.carriers} carry in all:" if group.carriers > 1 else "Carries:"
        yield Paragraph(lead, ", ".join(group.carrying))


def with_company(card: Card, group: CardGroup) -> Card:
    """Any game's card, once its models ride or carry otherwise than it was worded for."""
    others = [
        note
        for note in card.notes
        if not (isinstance(note, Paragraph) and _COMPANY_LEAD.fullmatch(note.lead))
    ]
    return replace(card, notes=(*group_notes(group), *others))


def notes_section(notes: str) -> Section:
    """The player's own notes. A section without paragraphs is not printed."""
    if not notes:
        return Section("Notes", ())
    return Section("Notes", (Paragraph("", isolated(notes)),))


def casualty_boxes(
    names: tuple[str, ...], count: int, title: str = ""
) -> list[Paragraph | Checklist]:
    """A box for each of `count` models. The first ones have `names` beside them."""
    if not names:
        return [Paragraph(isolated(title), "", boxes=count)]
    blocks: list[Paragraph | Checklist] = [Checklist(names, title)]
    unnamed = count - len(names)
    if unnamed:
        blocks.append(Paragraph("", f"and {unnamed} more", boxes=unnamed))
    return blocks


def with_names(card: Card, names: tuple[str, ...]) -> Card:
    """Any game's card, once the models that it stands for have names.

    One model's name heads its card. Several get casualty boxes: a few on the front, and many in a
    section of their own.
    """
    if not names:
        return card
    if card.count == 1:
        return _headed_by(card, names[0])
    boxes = casualty_boxes(names, card.count)
    if card.count <= _MOST_BOXES_ON_A_FRONT:
        return replace(card, notes=(*card.notes, *boxes))
    return replace(card, sections=(*card.sections, Section("Casualties", tuple(boxes))))


def _headed_by(card: Card, name: str) -> Card:
    """The design's name moves to the subtitle, unless the card shows it there or above anyway."""
    subtitle_parts = card.subtitle.split(" · ") if card.subtitle else []
    if card.name != name and card.name not in subtitle_parts:
        subtitle_parts.insert(0, isolated(card.name))
    return replace(card, name=name, subtitle=" · ".join(subtitle_parts))
