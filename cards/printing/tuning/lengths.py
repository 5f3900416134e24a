"""Works out a style's margins, paddings and line height once, not for every box and line."""

from typing import Any

from weasyprint.formatting_structure.boxes import Box
from weasyprint.layout.percent import resolve_percentages
from weasyprint.text.line_break import strut

_SIDES = ("top", "right", "bottom", "left")
# All that WeasyPrint's `resolve_percentages` sets on a box.
_LENGTHS = (
    *("width", "min_width", "max_width", "height", "min_height", "max_height"),
    *(f"margin_{side}" for side in _SIDES),
    *(f"padding_{side}" for side in _SIDES),
    *(f"border_{side}_width" for side in _SIDES),
)
_MOST_ROOMS = 50


def set_lengths(box: Any, containing_block: Any) -> None:
    """As WeasyPrint's `resolve_percentages`. The block is a box, or its width and height."""
    style = box.style
    if not style.is_final or style["border_collapse"] == "collapse":
        resolve_percentages(box, containing_block)
        return
    room = containing_block
    if isinstance(containing_block, Box):
        room = (containing_block.width, containing_block.height)
    if room in style.lengths_by_room:
        vars(box).update(style.lengths_by_room[room])
        return
    resolve_percentages(box, containing_block)
    if len(style.lengths_by_room) < _MOST_ROOMS:
        style.lengths_by_room[room] = {name: getattr(box, name) for name in _LENGTHS}


def remembered_strut(style: Any) -> Any:
    """As WeasyPrint's `strut`: the height of a line, and its baseline."""
    if style.strut is None:
        style.strut = strut(style)
    return style.strut
