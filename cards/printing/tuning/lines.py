"""Measures and shapes a short text once. Labels and figures come again on every card."""

from copy import copy
from dataclasses import dataclass
from typing import Any

from weasyprint.draw.text import draw_text
from weasyprint.text.line_break import Layout, split_first_line

_MOST_REMEMBERED = 2000
_LONGEST_TEXT = 100


@dataclass(frozen=True)
class _Line:
    style: object  # While it is kept here, no other style can get its id.
    layout: Any
    measures: tuple[object, ...]


class _ShapedText(Layout):  # type: ignore[misc]
    """It keeps its glyphs. WeasyPrint would have Pango shape a text again to draw it."""

    def __init__(self, text: str, style: object, justification: float) -> None:
        super().__init__(style, justification)
        self.set_text(text, justify=True)

    def reactivate(self, style: object) -> None:
        """It is always ready."""

    def deactivate(self) -> None:
        """It stays ready. It keeps its style too, so no other can get that one's id."""


_lines: dict[tuple[object, ...], _Line] = {}
_shaped_texts: dict[tuple[object, ...], _ShapedText] = {}


def remembered_first_line(
    text: str, style: object, context: object, *room: object, **options: object
) -> Any:
    """Takes and gives what WeasyPrint's `split_first_line` does."""
    if len(text) > _LONGEST_TEXT:
        return split_first_line(text, style, context, *room, **options)
    key = (text, id(style), *room, *options.items())
    if key not in _lines:
        if len(_lines) >= _MOST_REMEMBERED:
            _lines.clear()
        layout, *measures = split_first_line(text, style, context, *room, **options)
        _lines[key] = _Line(style, layout, tuple(measures))
    line = _lines[key]
    return (copy(line.layout), *line.measures)  # An ellipsis changes the layout that it is set in.


def draw_shaped_text(
    stream: object, box: Any, offset: float, overflow: str, ellipsis: object
) -> None:
    """As WeasyPrint's `draw_text`, which draws one run of a line."""
    if overflow == "clip" and ellipsis == "none":
        box.pango_layout = _shaped(box.pango_layout, box.style)
    draw_text(stream, box, offset, overflow, ellipsis)


def _shaped(layout: Any, style: object) -> _ShapedText:
    key = (layout.text, id(style), layout.justification_spacing)
    if key not in _shaped_texts:
        if len(_shaped_texts) >= _MOST_REMEMBERED:
            _shaped_texts.clear()
        _shaped_texts[key] = _ShapedText(layout.text, style, layout.justification_spacing)
    return _shaped_texts[key]
