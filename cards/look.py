"""The colours and the art in which a livery is shown, in full colour or in ink saver."""

from dataclasses import dataclass

from cards.backdrops import DEFAULT_BACKDROP
from cards.card import Livery
from cards.emblems import PLAIN_EMBLEM
from cards.livery_art import art_url
from cards.pictures import INK, WHITE, text_color_on

_GOLD = "#ffd21f"


def suitable_second_color(color: str) -> str:
    """For an army that has chosen none: gold beside a dark colour, and ink beside a light one."""
    return _GOLD if text_color_on(color) == WHITE else INK


@dataclass(frozen=True)
class Look:
    """An address is empty where the army has no such art."""

    livery: Livery
    ink_saver: bool = False

    @property
    def second_color(self) -> str:
        if self.ink_saver:
            return WHITE
        return self.livery.second_color or suitable_second_color(self.livery.color)

    @property
    def on_second_color(self) -> str:
        return text_color_on(self.second_color)

    @property
    def emblem_url(self) -> str:
        """It keeps both colours in ink saver: it is small, and little else tells armies apart."""
        return Look(self.livery).back_emblem_url if self.livery.emblem else ""

    @property
    def has_an_upload(self) -> bool:
        return self.livery.uploaded_emblem is not None

    @property
    def back_emblem_url(self) -> str:
        if self.has_an_upload:
            field = self.second_color if self.livery.second_color else WHITE
            return f"/photos/{self.livery.emblem}/emblem/{field.removeprefix('#')}.jpg"
        return self._art(f"emblem-{self.livery.emblem or PLAIN_EMBLEM}")

    @property
    def rays_url(self) -> str:
        return self._art("rays-lines" if self.ink_saver else "rays")

    @property
    def skirt_url(self) -> str:
        """The lower part of a card's frame, in the second colour."""
        return self._art("skirt") if self.livery.second_color and not self.ink_saver else ""

    def backdrop_url(self, in_the_sky: bool = False) -> str:
        """The default backdrop lets the army's colour through, and is left out in ink saver."""
        if self.livery.backdrop == DEFAULT_BACKDROP:
            scene = "scene-sky" if in_the_sky else "scene"
            return "" if self.ink_saver else f"/static/cards/art/{scene}.svg"
        view = "air" if in_the_sky else "ground"
        if self.ink_saver:
            view += "-lines"
        return self._art(f"{self.livery.backdrop}-{view}")

    @property
    def skyline_url(self) -> str:
        """The backdrop's landmarks as a strip, to go behind text on the army's colour."""
        if self.livery.backdrop == DEFAULT_BACKDROP:
            return ""
        view = "skyline-lines" if self.ink_saver else "skyline"
        return self._art(f"{self.livery.backdrop}-{view}")

    def _art(self, name: str) -> str:
        return art_url(name, self.livery.color, self.second_color)
