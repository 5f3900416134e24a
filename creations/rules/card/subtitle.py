"""The line under the name of a unit."""

from dataclasses import dataclass

from cards.card import Paragraph
from cards.wording import isolated
from creations.rules.card.text import CardGroup

_MOST_LETTERS = 32


@dataclass(frozen=True)
class Subtitle:
    text: str
    left_over: list[Paragraph]  # The details that found no room in it.


def subtitle_of(kind: str, cliche: str, group: CardGroup, last_resort: str = "") -> Subtitle:
    """The kind of unit and one detail: its Cliché, else its Squad, else the last resort."""
    cliche = isolated(cliche)
    squads = ", ".join(group.squads)
    details = []
    if cliche:
        details.append(Paragraph("Cliché:", cliche))
    if squads:
        details.append(Paragraph("Squad:", squads))
    first_detail = cliche or f"Squad: {squads}"
    if details and len(kind + first_detail) <= _MOST_LETTERS:
        return Subtitle(f"{kind} · {first_detail}", details[1:])
    if last_resort:
        return Subtitle(f"{kind} · {last_resort}", details)
    return Subtitle(kind, details)
