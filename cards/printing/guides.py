"""Cut guides, fold guides and bleed, as PDF drawing operators.

Every card has its own outline and corner marks, so a first cut anywhere leaves each strip
with guides.
"""

from cards.pictures import INK
from cards.printing.sheets import Box, Placed, Sheet
from cards.sizes import CardSize

_MARK = 10
_STUDS = 10.5
_SOLID, _DASHED = "[] 0 d", "[2.5 2] 0 d"


def under_the_cards(sheet: Sheet) -> str:
    """Marks that run outwards from each card. Its neighbours cover those that they meet."""
    area = sheet.drawable
    cuts = "".join(_corner_marks(card.box, area) for card in sheet.cards)
    folds = "".join(_upright(x, box, area, _MARK) for x, box in _folds(sheet.cards))
    return (
        _stroked(cuts, 1, 1, _SOLID)
        + _stroked(cuts, 0, 0.4, _SOLID)
        + _stroked(folds, 0, 0.4, _DASHED)
    )


def over_the_cards(sheet: Sheet) -> str:
    """A dark hairline on a white one shows on any army's colour."""
    if sheet.bleed:
        return ""  # The marks cross each card's own bleed, and the card stays clean.
    cuts = "".join(_rectangle(card.box) for card in sheet.cards)
    folds = "".join(_upright(x, box, sheet.drawable, 0) for x, box in _folds(sheet.cards))
    return "".join(
        _stroked(path, 1, 0.7, dashes) + _stroked(path, 0, 0.25, dashes)
        for path, dashes in ((cuts, _SOLID), (folds, _DASHED))
    )


def bleed_around(size: CardSize, bleed: float, color: str) -> str:
    """In a face's own units: its colour all round, and ink behind the row of studs."""
    edge = bleed / size.scale
    left, width, top = -edge, size.width + 2 * edge, size.height + edge
    frame = _filled(Box(left, -edge, width, top + edge), color)
    return frame + _filled(Box(left, size.height - _STUDS, width, _STUDS + edge), INK)


def _filled(box: Box, color: str) -> str:
    red, green, blue = (byte / 255 for byte in bytes.fromhex(color[1:]))
    return f"{red:.4f} {green:.4f} {blue:.4f} rg {_rectangle(box)}f\n"


def _rectangle(box: Box) -> str:
    return f"{box.left:.3f} {box.bottom:.3f} {box.width:.3f} {box.height:.3f} re\n"


def _folds(cards: tuple[Placed, ...]) -> list[tuple[float, Box]]:
    return [(c.box.left + c.box.width / 2, c.box) for c in cards if len(c.leaf.pages) == 2]


def _corner_marks(box: Box, area: Box) -> str:
    across = (
        (max(area.left, box.left - _MARK), box.left),
        (box.right, min(area.right, box.right + _MARK)),
    )
    along = (
        (max(area.bottom, box.bottom - _MARK), box.bottom),
        (box.top, min(area.top, box.top + _MARK)),
    )
    level = (_line(start, y, end, y) for start, end in across for y in (box.bottom, box.top))
    upright = (_line(x, start, x, end) for start, end in along for x in (box.left, box.right))
    return "".join((*level, *upright))


def _upright(x: float, box: Box, area: Box, reach: float) -> str:
    return _line(x, max(area.bottom, box.bottom - reach), x, min(area.top, box.top + reach))


def _line(x1: float, y1: float, x2: float, y2: float) -> str:
    return f"{x1:.3f} {y1:.3f} m {x2:.3f} {y2:.3f} l\n"


def _stroked(path: str, grey: int, width: float, dashes: str) -> str:
    return f"q {grey} G {width} w {dashes}\n{path}S Q\n" if path else ""
