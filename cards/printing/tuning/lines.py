"""Measures a short text once. Labels, figures and the footer come again on every card."""

from copy import copy
from dataclasses import dataclass
from typing import Any

from weasyprint.text.line_break import split_first_line

_MOST_REMEMBERED = 2000
_LONGEST_TEXT = 100


@dataclass(frozen=True)
class _Line:
    style: object  # While it is kept here, no other style can get its id.
    layout: Any
    measures: tuple[object, ...]


_lines: dict[tuple[object, ...], _Line] = {}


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
