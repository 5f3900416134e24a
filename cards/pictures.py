"""What stands in a card's window: a photo, a cut-out, or a figure in the army's colour."""

import re
from dataclasses import dataclass, replace
from functools import cache

from cards.folders import STATIC

INK = "#171a23"
WHITE = "#ffffff"
_RED = "#b3261e"
_BLUE = "#1f5fbf"
DRAWN_IN = "#c0392b"  # The colour that the army's replaces in the figure files.
_FOLDER = STATIC / "cards" / "figures"
_FLAT_ARC = re.compile(r"a\d+ 0 \d+ 0 [01] ?")
FIGURES = tuple(sorted(path.stem for path in _FOLDER.glob("*.svg")))
# A cut-out's hash starts with these digits, so that the hash alone says how to show a photo.
CUT_OUT_MARK = "c07007" + "0" * 10
FLYING = ("flyer", "helicopter", "bat", "dropship", "starship", "pod")


@dataclass(frozen=True)
class Picture:
    figure: str
    in_the_sky: bool = False
    photo: str | None = None  # Its hash.
    crop: tuple[int, int, int] = (50, 50, 100)  # x, y and zoom, in percent.
    whole: bool = False  # All of the photo shows, even if it then leaves some window empty.

    def with_figure(self, figure: str | None) -> "Picture":
        """With another figure, if one is given."""
        return replace(self, figure=figure, in_the_sky=figure in FLYING) if figure else self

    def url(self, color: str) -> str:
        """Its address. Print workers answer it without Django, so `reverse` is not used."""
        if self.photo is None:
            return figure_url(self.figure, color)
        return photo_url(self.photo) if self.fills_the_window else outlined_url(self.photo)

    @property
    def fills_the_window(self) -> bool:
        """An ordinary photo does. A cut-out stands on the backdrop, like a figure."""
        return self.photo is not None and not is_cut_out(self.photo)

    @property
    def crop_style(self) -> str:
        x, y, zoom = self.crop
        declarations = (
            "object-fit:contain" if self.whole else "object-fit:cover",
            f"object-position:{x}% {y}%",
            f"transform-origin:{x}% {y}%",
            f"transform:scale({zoom / 100})",
        )
        return ";".join(declarations)


def is_cut_out(digest: str) -> bool:
    return digest.startswith(CUT_OUT_MARK)


def photo_file(digest: str) -> str:
    return f"{digest}.png" if is_cut_out(digest) else f"{digest}.jpg"


def photo_url(digest: str) -> str:
    """The photo as it is stored, so a cut-out has no outline."""
    return f"/photos/{photo_file(digest)}"


def outlined_url(digest: str) -> str:
    return f"/photos/{digest}/outlined.png"


def figure_url(figure: str, color: str) -> str:
    return f"/figures/{figure}/{color.removeprefix('#')}.svg"


def tinted_figure(figure: str, color: str) -> str:
    return _drawing(figure).replace(DRAWN_IN, color)


@cache
def _drawing(figure: str) -> str:
    """WeasyPrint misdraws an arc without height, so that becomes the line which it stands for."""
    return _FLAT_ARC.sub("l", (_FOLDER / f"{figure}.svg").read_text(encoding="utf-8"))


def channels(color: str) -> list[float]:
    """The red, green and blue of a colour such as "#1f5fbf", each from 0 to 1."""
    return [byte / 255 for byte in bytes.fromhex(color.removeprefix("#"))]


def text_color_on(color: str) -> str:
    """Ink or white, whichever has more contrast."""
    return INK if _contrast(color, INK) > _contrast(color, WHITE) else WHITE


def opposing_color(color: str) -> str:
    """Whichever of red and blue is further from it."""
    red, _, blue = channels(color)
    return _BLUE if red >= blue else _RED


def _contrast(one: str, other: str) -> float:
    """The contrast ratio. This and the two functions below are the formulas of WCAG 2."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(color: str) -> float:
    red, green, blue = (_linear(channel) for channel in channels(color))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _linear(channel: float) -> float:
    if channel <= 0.04045:
        return channel / 12.92
    return float(((channel + 0.055) / 1.055) ** 2.4)
