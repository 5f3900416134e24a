"""Puts our faster parts in the place of WeasyPrint's own."""

import gc

import pydyf
import weasyprint.css
import weasyprint.document
import weasyprint.draw
import weasyprint.images
import weasyprint.layout
import weasyprint.layout.absolute
import weasyprint.layout.block
import weasyprint.layout.inline
import weasyprint.layout.page
import weasyprint.layout.preferred
import weasyprint.layout.table
import weasyprint.pdf.stream
from weasyprint.formatting_structure.boxes import Box, ParentBox
from weasyprint.matrix import Matrix

from cards.printing.tuning import parsing, shortcuts, stamps
from cards.printing.tuning.art import ReplayedSvg, draw_background_art
from cards.printing.tuning.cascade import RememberedStyles
from cards.printing.tuning.compression import stream_data
from cards.printing.tuning.lengths import remembered_strut, set_lengths
from cards.printing.tuning.lines import draw_shaped_text, remembered_first_line
from cards.printing.tuning.page_styles import style_the_page
from cards.printing.tuning.styles import QuickAnonymousStyle, QuickStyle
from cards.printing.tuning.subsets import unused_font

# Python looks for garbage after 700 new objects, which is dozens of times for one card.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
# Those are now rare, so older objects must be looked at sooner than in every tenth.
_COLLECTIONS_BETWEEN_DEEPER_ONES = 2


def tune_weasyprint() -> None:
    _tune_reading()
    _tune_styles()
    _tune_layout()
    _tune_drawing()
    _tune_writing()
    gc.freeze()  # What the imports have made stays, and need not be looked at again.
    deeper = _COLLECTIONS_BETWEEN_DEEPER_ONES
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, deeper, deeper)


def _tune_reading() -> None:
    weasyprint.tinyhtml5 = parsing
    weasyprint.document.get_html_metadata = shortcuts.no_metadata
    weasyprint.css.find_stylesheets = shortcuts.no_stylesheets


def _tune_styles() -> None:
    weasyprint.css.StyleFor = RememberedStyles
    weasyprint.css.ComputedStyle = QuickStyle
    weasyprint.css.AnonymousStyle = QuickAnonymousStyle
    weasyprint.layout.page.set_page_type_computed_styles = style_the_page


def _tune_layout() -> None:
    weasyprint.document.build_formatting_structure = stamps.build_boxes
    weasyprint.document.layout_document = stamps.lay_out_pages
    Box.is_in_normal_flow = shortcuts.is_in_normal_flow
    ParentBox.page_values = shortcuts.no_named_pages
    layout = weasyprint.layout
    layout.make_margin_boxes = shortcuts.margin_boxes
    layout.block.collapse_margin = shortcuts.collapse_margin
    layout.inline.avoid_collisions = shortcuts.room_for_a_line
    layout.inline.strut = remembered_strut
    for module in (layout.absolute, layout.block, layout.inline, layout.table):
        module.resolve_percentages = set_lengths
    for module in (layout.inline, layout.preferred):
        module.split_first_line = remembered_first_line


def _tune_drawing() -> None:
    weasyprint.draw.draw_stacking_context = stamps.draw_or_stamp
    weasyprint.draw.draw_background_image = draw_background_art
    weasyprint.draw.draw_text = draw_shaped_text
    weasyprint.images.SVGImage = ReplayedSvg
    Matrix.__matmul__ = shortcuts.matrix_product


def _tune_writing() -> None:
    weasyprint.pdf.stream.Font = unused_font
    pydyf.Stream.data = property(stream_data)
