"""What stands in a card's window: a photo, or a figure in the army's colour."""

from dataclasses import dataclass
from functools import cache

from cards.folders import STATIC

INK, WHITE = "#171a23", "#ffffff"
_DRAWN_IN = "#c0392b"  # The colour that the army's replaces in the figure files.
_FOLDER = STATIC / "cards" / "figures"
FIGURES = tuple(sorted(path.stem for path in _FOLDER.glob("*.svg")))
FLYING = ("flyer", "helicopter", "bat")


@dataclass(frozen=True)
class Picture:
    figure: str
    in_the_sky: bool = False
    photo: str | None = None  # Its hash.
    crop: tuple[int, int, int] = (50, 50, 100)  # x, y and zoom, in percent.
    whole: bool = False

    def url(self, color: str) -> str:
        return f"/photos/{self.photo}.jpg" if self.photo else figure_url(self.figure, color)

    @property
    def crop_style(self) -> str:
        x, y, zoom = self.crop
        fit = f"object-fit:{'contain' if self.whole else 'cover'};object-position:{x}% {y}%"
        return f"{fit};transform-origin:{x}% {y}%;transform:scale({zoom / 100})"


def figure_url(figure: str, color: str) -> str:
    return f"/figures/{figure}/{color.removeprefix('#')}.svg"


def tinted_figure(figure: str, color: str) -> str:
    return _drawing(figure).replace(_DRAWN_IN, color)


@cache
def _drawing(figure: str) -> str:
    return (_FOLDER / f"{figure}.svg").read_text(encoding="utf-8")


def text_color_on(color: str) -> str:
    """Ink or white, whichever has more contrast by WCAG's formula."""
    light = _luminance(color) + 0.05
    return INK if light / (_luminance(INK) + 0.05) > 1.05 / light else WHITE


def opposing_color(color: str) -> str:
    """Whichever of red and blue is further from it."""
    red, _, blue = bytes.fromhex(color.removeprefix("#"))
    return "#1f5fbf" if red >= blue else "#b3261e"


def _luminance(color: str) -> float:
    channels = (byte / 255 for byte in bytes.fromhex(color.removeprefix("#")))
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
