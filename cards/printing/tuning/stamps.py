"""Sets each block of a card once, and stamps it on all other cards that have it.

An army's cards repeat their tiles, their rules and their footer. A template marks such a block with
`data-stamp`. Where one comes again with the same words and styles, WeasyPrint lays out an empty box
of its height, and the first one's drawing is replayed there.

So a marked block's size must follow from its own content and from its ancestors' widths, never from
the page's, and its children's margins must stay inside it. `paper.css` has WeasyPrint draw it in
one go. Mark all of a panel's pieces: unmarked ones are drawn, and so copied, before the rest.
"""

from dataclasses import dataclass, field
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint.css.properties import Dimension
from weasyprint.draw import draw_stacking_context
from weasyprint.formatting_structure.build import build_formatting_structure
from weasyprint.layout import layout_document

from cards.printing.tuning.recording import Recording, record

_MOST_STAMPS = 1000  # A dozen cards make about 150.

Key = tuple[object, ...]


@dataclass(frozen=True)
class _Block:
    """A marked element. Its key holds all that decides how it looks."""

    key: Key
    styles: list[Any]  # Its own first. While they are kept here, no others can get their ids.


@dataclass(frozen=True)
class _Stamp:
    block: _Block
    recording: Recording
    left: float  # Where on its page it was recorded.
    top: float
    empty_style: object  # That of the box which stands in for it.


@dataclass
class _Document:
    """The marked elements of the document that is being set."""

    emptied: dict[Element, _Stamp] = field(default_factory=dict)
    new: dict[Element, _Block] = field(default_factory=dict)


_stamps: dict[Key, _Stamp] = {}
_document = _Document()


def forget_stamps() -> None:
    _stamps.clear()


def build_boxes(root: Element, styles: Any, *others: object) -> object:
    """As WeasyPrint's `build_formatting_structure`, after emptying the blocks that have a stamp."""
    _document.emptied.clear()
    _document.new.clear()
    if len(_stamps) >= _MOST_STAMPS:
        forget_stamps()
    _find_blocks(root, styles)
    return build_formatting_structure(root, styles, *others)


def lay_out_pages(html: Any, *others: object) -> list[object]:
    """As WeasyPrint's `layout_document`. If a face ran over, a block may be cut: none is kept."""
    pages = list(layout_document(html, *others))
    faces = html.etree_element.find("body")
    if len(pages) != len(faces):
        _document.new.clear()
    return pages


def draw_or_stamp(stream: Any, layer: Any) -> None:
    """As WeasyPrint's `draw_stacking_context`, which draws a box and all within it."""
    box = layer.box
    stamp = _document.emptied.get(box.element)
    if block := _document.new.get(box.element):
        stamp = _stamps.get(block.key) or _make_stamp(block, stream, layer)
    if stamp is None:
        draw_stacking_context(stream, layer)
        return
    right = box.border_box_x() - stamp.left
    down = box.border_box_y() - stamp.top
    with stream.stacked():
        stream.set_matrix(1, 0, 0, 1, right, down)
        stamp.recording.replay(stream)


def _find_blocks(parent: Element, styles: Any) -> None:
    for element in parent:
        if "data-stamp" in element.attrib:
            block = _block_of(element, styles)
            if block.key in _stamps:
                _empty(element, _stamps[block.key], styles)
            else:
                _document.new[element] = block
        _find_blocks(element, styles)


def _block_of(element: Element, styles: Any) -> _Block:
    key = []
    styles_within = []
    for part in element.iter():
        style = styles(part)
        styles_within.append(style)
        key.append((id(style), len(part), part.text, part.tail, *part.items()))
    return _Block(tuple(key), styles_within)


def _empty(element: Element, stamp: _Stamp, styles: Any) -> None:
    element.text = None
    del element[:]
    styles.get_computed_styles()[element, None] = stamp.empty_style
    _document.emptied[element] = stamp


def _make_stamp(block: _Block, stream: Any, layer: Any) -> _Stamp | None:
    recording = record(stream, lambda tape: draw_stacking_context(tape, layer))
    if recording is None:
        return None
    box = layer.box
    empty_style = _empty_style(block.styles[0], box)
    stamp = _Stamp(block, recording, box.border_box_x(), box.border_box_y(), empty_style)
    _stamps[block.key] = stamp
    return stamp


def _empty_style(style: Any, box: Any) -> object:
    """That of a plain block which is placed as this box is, and has its size."""
    empty = style.copy()
    empty["display"] = ("block", "flow")
    empty["visibility"] = "hidden"
    empty["box_sizing"] = "border-box"
    empty["width"] = Dimension(box.border_width(), "px")
    empty["height"] = Dimension(box.border_height(), "px")
    empty.is_final = True
    return empty
