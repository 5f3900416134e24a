"""What a card says of a Hero who is Cranky, because its army has other Heroes (6.2)."""

from cards.card import Paragraph


def cranky_badge(level: int) -> Paragraph | None:
    """For the corner of the picture. A Hero without rivals has none."""
    if not level:
        return None
    return Paragraph(f"Cranky {level}", f"−{level} on each die")


def cranky_paragraph(level: int) -> Paragraph:
    """The rule, with a box to tick for each rival who falls."""
    text = f"Take {level} off each die it rolls: 1 for each rival Hero still up, 5 at most."
    return Paragraph(f"Cranky {level}.", text, boxes=level)
