"""What to tell a player whose PDF has boxes in place of some characters."""

import unicodedata

from fontTools.unicodedata import script, script_name

_MOST_LISTED = 12
_CJK_SCRIPTS = {"Hani", "Hira", "Kana", "Hang", "Bopo"}
_NO_SCRIPT = {"Zyyy", "Zinh", "Zzzz"}  # Common, inherited and unknown.


def missing_characters_notice(characters: str) -> str:
    listed = ", ".join(_with_its_code(character) for character in characters[:_MOST_LISTED])
    if len(characters) > _MOST_LISTED:
        listed += "…"
    problem = f"No font on the computer that made the PDF has {listed}, so it shows boxes there."
    fonts = []
    for character in characters:
        font = _font_for(character)
        if font and font not in fonts:
            fonts.append(font)
    if not fonts:
        return f"{problem} Use other characters."
    return f"{problem} Install {' and '.join(fonts)} on that computer, and restart."


def _with_its_code(character: str) -> str:
    return f"{character} (U+{ord(character):04X})"


def _font_for(character: str) -> str | None:
    """None where no font would help: a private character, or an emoji that is newer than ours."""
    code = script(character)
    category = unicodedata.category(character)
    is_wide = unicodedata.east_asian_width(character) in ("W", "F")
    if code in _CJK_SCRIPTS:
        return "a font for Chinese, Japanese and Korean (fonts-noto-cjk on Debian)"
    if code not in _NO_SCRIPT:
        return f"a font for {script_name(code)} (fonts-noto-core on Debian)"
    if category.startswith("S") and not is_wide:
        return "a font for symbols (fonts-noto-core on Debian)"
    return None
