"""Cut guides, fold guides and bleed, as PDF drawing operators.

Every card has its own outline and corner marks, so a first cut anywhere leaves each strip
with guides.
"""

from dataclasses import dataclass

from cards.pictures import INK, channels
from cards.printing.sheets import Box, Sheet
from cards.sizes import CardSize

_MARK_LENGTH = 10
_STUDS_HEIGHT = 10.5
_SKIRT_HEIGHT = 98  # At the edges of a card.
_SOLID = "[] 0 d"
_DASHED = "[2.5 2] 0 d"
_BLACK = 0
_WHITE = 1


@dataclass(frozen=True)
class EdgeColors:
    frame: str
    skirt: str


def under_the_cards(sheet: Sheet) -> str:
    """Marks that run outwards from each card. Its neighbours cover those that they meet."""
    cuts = "".join(_corner_marks(card.box, sheet.drawable) for card in sheet.cards)
    folds = _fold_lines(sheet, reach=_MARK_LENGTH)
    return (
        _stroked(cuts, _WHITE, 1, _SOLID)
        + _stroked(cuts, _BLACK, 0.4, _SOLID)
        + _stroked(folds, _BLACK, 0.4, _DASHED)
    )


def over_the_cards(sheet: Sheet) -> str:
    if sheet.bleed:
        return ""  # The marks cross each card's own bleed, and the card stays clean.
    cuts = "".join(_rectangle(card.box) for card in sheet.cards)
    return _hairline(cuts, _SOLID) + _hairline(_fold_lines(sheet, reach=0), _DASHED)


def bleed_around(size: CardSize, bleed: float, colors: EdgeColors) -> str:
    """In a face's own units: its colours all round, and ink behind the row of studs."""
    edge = bleed / size.scale
    whole = Box(-edge, -edge, size.width + 2 * edge, size.height + 2 * edge)
    behind_studs = Box(-edge, size.height - _STUDS_HEIGHT, whole.width, _STUDS_HEIGHT + edge)
    skirt = Box(-edge, -edge, whole.width, _SKIRT_HEIGHT + edge)
    return _filled(whole, colors.frame) + _filled(skirt, colors.skirt) + _filled(behind_studs, INK)


def _fold_lines(sheet: Sheet, reach: float) -> str:
    lines = ""
    for card in sheet.cards:
        if card.leaf.has_back:
            middle = card.box.left + card.box.width / 2
            outer = _grown(card.box, reach, within=sheet.drawable)
            lines += _line(middle, outer.bottom, middle, outer.top)
    return lines


def _corner_marks(box: Box, area: Box) -> str:
    outer = _grown(box, _MARK_LENGTH, within=area)
    marks = ""
    for y in (box.bottom, box.top):
        marks += _line(outer.left, y, box.left, y)
        marks += _line(box.right, y, outer.right, y)
    for x in (box.left, box.right):
        marks += _line(x, outer.bottom, x, box.bottom)
        marks += _line(x, box.top, x, outer.top)
    return marks


def _grown(box: Box, reach: float, within: Box) -> Box:
    left = max(within.left, box.left - reach)
    bottom = max(within.bottom, box.bottom - reach)
    right = min(within.right, box.right + reach)
    top = min(within.top, box.top + reach)
    return Box(left, bottom, right - left, top - bottom)


def _hairline(path: str, dashes: str) -> str:
    """A dark line on a white one shows on any army's colour."""
    return _stroked(path, _WHITE, 0.7, dashes) + _stroked(path, _BLACK, 0.25, dashes)


def _filled(box: Box, color: str) -> str:
    red, green, blue = channels(color)
    return f"{red:.4f} {green:.4f} {blue:.4f} rg {_rectangle(box)}f\n"


def _rectangle(box: Box) -> str:
    return f"{box.left:.3f} {box.bottom:.3f} {box.width:.3f} {box.height:.3f} re\n"


def _line(x1: float, y1: float, x2: float, y2: float) -> str:
    return f"{x1:.3f} {y1:.3f} m {x2:.3f} {y2:.3f} l\n"


def _stroked(path: str, grey: int, width: float, dashes: str) -> str:
    return f"q {grey} G {width} w {dashes}\n{path}S Q\n" if path else ""
