"""Puts our faster parts in the place of WeasyPrint's own."""

import gc
from collections.abc import Iterable
from typing import Any

import tinyhtml5.inputstream
import weasyprint.css
import weasyprint.images
import weasyprint.layout
import weasyprint.layout.inline
import weasyprint.layout.preferred
from weasyprint.layout.page import make_margin_boxes

from cards.printing.tuning.art import ReplayedSvg
from cards.printing.tuning.cascade import RememberedStyles
from cards.printing.tuning.lines import remembered_first_line
from cards.printing.tuning.parsing import Patterns
from cards.printing.tuning.styles import QuickAnonymousStyle, QuickStyle

# Python looks for garbage after 700 new objects, which is dozens of times for one card.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def tune_weasyprint() -> None:
    tinyhtml5.inputstream.characters_until_regex = Patterns()
    weasyprint.images.SVGImage = ReplayedSvg
    weasyprint.css.StyleFor = RememberedStyles
    weasyprint.css.ComputedStyle = QuickStyle
    weasyprint.css.AnonymousStyle = QuickAnonymousStyle
    weasyprint.layout.make_margin_boxes = _margin_boxes
    weasyprint.layout.inline.split_first_line = remembered_first_line
    weasyprint.layout.preferred.split_first_line = remembered_first_line
    gc.freeze()  # What the imports have made stays, and need not be looked at again.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def _margin_boxes(context: object, page: Any, state: object) -> Iterable[object]:
    """WeasyPrint makes sixteen empty ones even for a card, which has no margins."""
    if page.margin_top == page.margin_bottom == page.margin_left == page.margin_right == 0:
        return ()
    boxes: Iterable[object] = make_margin_boxes(context, page, state)
    return boxes
