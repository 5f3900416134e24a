"""An army as a print job: its roster, then its cards."""

from dataclasses import dataclass, field

from django.template.loader import render_to_string

from armies.deck import deck_of
from armies.disclosure import disclosure_of
from armies.rules.pricing import PricedArmy
from cards.printing.press import PrintJob, document
from cards.sizes import CardStyle

PARTS = ("roster", "cards")


@dataclass(frozen=True)
class PrintOptions:
    paper: str = "a4"
    style: CardStyle = field(default_factory=CardStyle)
    parts: tuple[str, ...] = PARTS


def print_job(priced: PricedArmy, options: PrintOptions) -> PrintJob:
    documents = []
    if "roster" in options.parts:
        context = {"priced": priced, "army": priced.army, "disclosure": disclosure_of(priced)}
        html = render_to_string("armies/roster.html", context)
        documents.append(document(html, "armies/roster.css", options.paper))
    cards = deck_of(priced) if "cards" in options.parts else []
    army = priced.army
    return PrintJob(
        army.name, options.paper, options.style, tuple(documents), tuple(cards), army.player
    )


def missing_characters_notice(characters: str) -> str:
    listed = ", ".join(f"{c} (U+{ord(c):04X})" for c in characters[:12]) + "…" * (
        len(characters) > 12
    )
    return (
        f"No font on this computer has {listed}, so the PDF shows boxes there. "
        "Install one that does, such as Noto (fonts-noto-cjk on Debian), and restart."
    )
