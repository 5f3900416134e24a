"""The words that the cards of every game share."""

from collections.abc import Iterator
from dataclasses import dataclass

from cards.card import Paragraph, Section
from cards.wording import isolated

NONE = "–"  # In place of a figure that a unit does not have.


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


def notes_section(notes: str) -> Section:
    """The player's own notes. A section without paragraphs is not printed."""
    if not notes:
        return Section("Notes", ())
    return Section("Notes", (Paragraph("", isolated(notes)),))
