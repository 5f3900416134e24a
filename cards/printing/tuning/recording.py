"""Lets WeasyPrint draw something once, so that any PDF can have it again without the work."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import pydyf

from cards.printing.tuning.subsets import SubsetFont

# A drawing that uses one of these is tied to its place in one PDF.
_PLACED_RESOURCES = ("XObject", "Pattern", "Shading")


@dataclass(frozen=True)
class Recording:
    operators: bytes
    opacities: dict[str, object]  # The graphics states that the operators name.
    fonts: dict[int, SubsetFont]  # Each notes which of its glyphs the operators use.

    def replay(self, stream: Any) -> None:
        """The caller saves the stream's state before, and restores it after."""
        stream._resources["ExtGState"].update(self.opacities)
        for key, font in self.fonts.items():
            if key not in stream._fonts:
                stream._fonts[key] = font.unused_copy()
            in_the_pdf = stream._fonts[key]
            # Where two characters share a glyph, WeasyPrint keeps what it noted first.
            in_the_pdf.widths = font.widths | in_the_pdf.widths
            in_the_pdf.to_unicode = font.to_unicode | in_the_pdf.to_unicode
        stream.stream.append(self.operators)


def record(stream: Any, draw: Callable[[Any], None]) -> Recording | None:
    """Draws on a stream that is like this one, but is in no PDF. None if it cannot be replayed."""
    resources = {name: pydyf.Dictionary() for name in (*_PLACED_RESOURCES, "ExtGState")}
    resources["ColorSpace"] = stream._resources["ColorSpace"]
    fonts: dict[int, SubsetFont] = {}
    tape = stream.clone(resources=resources, fonts=fonts)
    draw(tape)
    if any(resources[name] for name in _PLACED_RESOURCES):
        return None
    if any(font.missing for font in fonts.values()):
        return None  # Each PDF numbers the characters that its fonts lack, and reports them.
    return Recording(b"\n".join(tape.stream), dict(resources["ExtGState"]), fonts)
