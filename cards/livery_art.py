"""Emblems, backdrops and trimmings in an army's two colours. `scripts/liveries` draws them."""

import re
from functools import cache

from cards.folders import STATIC
from cards.pictures import INK, WHITE, channels, text_color_on

FOLDER = STATIC / "cards" / "liveries"
DRAWINGS = frozenset(path.stem for path in FOLDER.glob("*.svg"))

# The files are drawn in these colours, which an army's replace.
ARMY = "#c0392b"
SECOND = "#f0c419"
ON_SECOND = "#010101"  # Ink or white, whichever shows on the second colour.
SHADE = "#020202"  # Whichever the army's text is not, so that the text only gains contrast.
PENCIL = "#030303"  # The army's colour, made dark enough for a line on white.
_STAND_INS = re.compile(f"{ARMY}|{SECOND}|{ON_SECOND}|{SHADE}|{PENCIL}")
_DARKENING = 0.75


def art_url(name: str, color: str, second_color: str) -> str:
    """Print workers answer it without Django, so `reverse` is not used."""
    return f"/liveries/{name}/{color.removeprefix('#')}-{second_color.removeprefix('#')}.svg"


def tinted_art(name: str, color: str, second_color: str) -> str:
    colors = {
        ARMY: color,
        SECOND: second_color,
        ON_SECOND: text_color_on(second_color),
        SHADE: INK if text_color_on(color) == WHITE else WHITE,
        PENCIL: color if text_color_on(color) == WHITE else _darkened(color),
    }
    return _STAND_INS.sub(lambda stand_in: colors[stand_in[0]], _drawing(name))


def _darkened(color: str) -> str:
    return "#" + bytes(round(255 * _DARKENING * channel) for channel in channels(color)).hex()


@cache
def _drawing(name: str) -> str:
    return (FOLDER / f"{name}.svg").read_text(encoding="utf-8")
