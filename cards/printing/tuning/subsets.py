"""Looks into each font once, and cuts it down once to the glyphs that most cards need.

WeasyPrint would cut a subset of its own for each card. The binder shares equal ones.
"""

import string
from copy import copy
from typing import Any

from weasyprint.pdf.fonts import Font
from weasyprint.text.ffi import ffi, harfbuzz, pango
from weasyprint.text.fonts import get_hb_object_data

# WeasyPrint does not declare this call of HarfBuzz itself.
ffi.cdef("int hb_font_get_nominal_glyph (hb_font_t *font, uint32_t code, hb_codepoint_t *glyph);")

_USUAL_CHARACTERS = f"{string.ascii_letters}{string.digits} !\"%&'()+,-./:;=?©·½×Üé–‘’“”…−"
_MOST_SUBSETS = 20  # Of one font.


class SubsetFont(Font):  # type: ignore[misc]
    """A font, which notes the glyphs that one PDF uses."""

    def __init__(self, *arguments: object) -> None:
        super().__init__(*arguments)
        # A whole font can take 20 MB, and is seldom needed. Its first bytes tell its format.
        self.file_content: bytes = self.file_content[:4]
        self._usual_glyphs = _glyphs_of(_USUAL_CHARACTERS, self.hb_font)
        self._subsets: dict[object, bytes] = {}  # Its copies share these.

    def unused_copy(self) -> "SubsetFont":
        unused = copy(self)
        unused.widths = {}
        unused.to_unicode = {}
        unused.missing = {}
        return unused

    def clean(self, used_glyphs: dict[int, str], hinting: bool) -> None:
        """WeasyPrint calls this to have `file_content` cut down."""
        glyphs = self._usual_glyphs.union(used_glyphs)
        key = (glyphs, bool(self.missing), hinting)
        if key not in self._subsets:
            if len(self._subsets) >= _MOST_SUBSETS:
                self._subsets.clear()
            self.file_content = get_hb_object_data(self.hb_face)
            super().clean(glyphs, hinting)
            self._subsets[key] = self.file_content
        self.file_content = self._subsets[key]


_fonts: dict[int, SubsetFont] = {}  # By WeasyPrint's key.


def unused_font(pango_font: object, description: object, size: float) -> SubsetFont:
    """Takes and gives what WeasyPrint's `Font` does."""
    key = pango.pango_font_description_hash(description)
    if key not in _fonts:
        _fonts[key] = SubsetFont(pango_font, description, size)
    return _fonts[key].unused_copy()


def _glyphs_of(characters: str, font: Any) -> frozenset[int]:
    glyphs = set()
    glyph = ffi.new("hb_codepoint_t *")
    for character in characters:
        if harfbuzz.hb_font_get_nominal_glyph(font, ord(character), glyph):
            glyphs.add(glyph[0])
    return frozenset(glyphs)
