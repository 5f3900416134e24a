"""The fonts that WeasyPrint may draw with. This runs in a worker.

Left to itself, WeasyPrint obeys the computer's Fontconfig rules, which can put any font in place
of ours, and copies each `@font-face` to the temporary folder, where a killed worker leaves it.
So it gets a configuration of our own: our rules, our files where they lie, and behind them the
computer's fonts, for the scripts that ours lack.
"""

from pathlib import PurePath
from typing import Any

from weasyprint.text.ffi import ffi, fontconfig, pangoft2
from weasyprint.text.fonts import PREFERRED_ENCODING, FontConfiguration

from cards.folders import STATIC
from cards.printing.errors import PrintError

# The calls of Fontconfig that WeasyPrint does not declare itself.
ffi.cdef("""
    FcConfig * FcConfigCreate (void);
    FcBool FcConfigSetCurrent (FcConfig *config);
    FcBool FcConfigBuildFonts (FcConfig *config);
    FcBool FcFontSetAdd (FcFontSet *fonts, FcPattern *font);
    FcPattern * FcPatternDuplicate (const FcPattern *font);
    FcResult FcPatternGetBool (const FcPattern *font, const char *name, int n, FcBool *value);
""")


def font_configuration() -> Any:
    config = ffi.gc(fontconfig.FcConfigCreate(), fontconfig.FcConfigDestroy)
    fontconfig.FcConfigBuildFonts(config)
    _add_our_fonts(config)
    _add_installed_fonts(config)
    fontconfig.FcConfigSetCurrent(config)  # Pango takes its rules from here, not from its map.
    configuration = FontConfiguration()
    font_map = ffi.cast("PangoFcFontMap *", configuration.font_map)
    pangoft2.pango_fc_font_map_set_config(font_map, config)
    return configuration


def _add_our_fonts(config: Any) -> None:
    rules = (STATIC / "cards" / "fonts.conf").read_bytes()
    fontconfig.FcConfigParseAndLoadFromMemory(config, rules, True)
    for path in sorted((STATIC / "cards" / "fonts").glob("*.ttf")):
        if not fontconfig.FcConfigAppFontAddFile(config, fontconfig_path(path)):
            raise PrintError(f"The font {path.name} cannot be read. Install the program again.")


def fontconfig_path(path: PurePath) -> bytes:
    """Spelled as WeasyPrint spells it: on Windows, Fontconfig does not take Python's UTF-8."""
    try:
        return path.as_posix().encode(PREFERRED_ENCODING)
    except UnicodeEncodeError:
        raise PrintError(
            f"The fonts in the folder {path.parent} cannot be used, since this computer's "
            "language lacks some letters of that name. Install the program in another folder."
        ) from None


def _add_installed_fonts(config: Any) -> None:
    """Only plain outlines: bitmaps and colour emoji need rules of their own to have a size."""
    host = ffi.gc(fontconfig.FcInitLoadConfigAndFonts(), fontconfig.FcConfigDestroy)
    installed = fontconfig.FcConfigGetFonts(host, fontconfig.FcSetSystem)
    fallbacks = fontconfig.FcConfigGetFonts(config, fontconfig.FcSetSystem)
    for number in range(installed.nfont):
        font = installed.fonts[number]
        if _has(font, b"outline") and not _has(font, b"color"):
            fontconfig.FcFontSetAdd(fallbacks, fontconfig.FcPatternDuplicate(font))


def _has(font: Any, quality: bytes) -> bool:
    value = ffi.new("FcBool *")
    fontconfig.FcPatternGetBool(font, quality, 0, value)
    return bool(value[0])
