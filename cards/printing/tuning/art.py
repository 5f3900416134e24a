"""Draws each SVG file once. WeasyPrint would work out its paths anew for every card."""

from dataclasses import dataclass, replace
from typing import Any
from xml.etree import ElementTree

import pydyf
from weasyprint.images import SVGImage

from cards.pictures import DRAWN_IN, channels, tinted_figure
from cards.printing.own_files import FIGURE_PATH, SITE

_MOST_RECORDINGS = 300
# All are recorded at this height, so that a page does not depend on what was drawn before it.
_HEIGHT = 100
# A drawing that uses one of these is tied to its place in one PDF.
_PLACED_RESOURCES = ("XObject", "Pattern", "Shading")


@dataclass(frozen=True)
class _Recording:
    operators: bytes
    opacities: dict[str, object]  # The graphics states that the operators name.

    def tinted(self, color: str) -> "_Recording":
        """That of a figure, in an army's colour."""
        operators = self.operators
        for is_stroke in (False, True):
            old = _color_operator(DRAWN_IN, is_stroke)
            operators = operators.replace(old, _color_operator(color, is_stroke))
        return replace(self, operators=operators)


# By what is drawn, and its recorded width. None stands for one that cannot be replayed.
_recordings: dict[tuple[str, float], _Recording | None] = {}


class ReplayedSvg(SVGImage):  # type: ignore[misc]
    """An address must always stand for the same drawing, and that must have a viewBox."""

    def draw(self, stream: Any, width: float, height: float, style: object) -> None:
        recorded_width = round(_HEIGHT * width / height, 3)
        recording = self._recording(stream, recorded_width)
        if recording is None:
            super().draw(stream, width, height, style)
            return
        stream._resources["ExtGState"].update(recording.opacities)
        with stream.stacked():
            stream.transform(a=width / recorded_width, d=height / _HEIGHT)
            stream.stream.append(recording.operators)

    def _recording(self, stream: Any, width: float) -> _Recording | None:
        """One recording of a figure serves all colours."""
        figure = FIGURE_PATH.fullmatch(self._base_url.removeprefix(SITE))
        key = (figure["name"] if figure else self._base_url, width)
        if key not in _recordings:
            if len(_recordings) >= _MOST_RECORDINGS:
                _recordings.clear()
            image = self._untinted(figure["name"]) if figure else self
            _recordings[key] = _record(image, stream, width)
        recording = _recordings[key]
        if recording and figure:
            return recording.tinted(f"#{figure['color']}")
        return recording

    def _untinted(self, figure: str) -> Any:
        tree = ElementTree.fromstring(tinted_figure(figure, DRAWN_IN))
        return SVGImage(tree, self._base_url, self._url_fetcher, self._context)


def _record(image: Any, stream: Any, width: float) -> _Recording | None:
    """Lets WeasyPrint draw on a stream that is like this one, but is in no PDF."""
    resources = {name: pydyf.Dictionary() for name in (*_PLACED_RESOURCES, "ExtGState")}
    resources["ColorSpace"] = stream._resources["ColorSpace"]
    tape = stream.clone(resources=resources)
    SVGImage.draw(image, tape, width, _HEIGHT, None)
    if any(resources[name] for name in _PLACED_RESOURCES):
        return None
    return _Recording(b"\n".join(tape.stream), dict(resources["ExtGState"]))


def _color_operator(color: str, is_stroke: bool) -> bytes:
    stream = pydyf.Stream()
    stream.set_color_rgb(*channels(color), is_stroke)
    return b"\n" + bytes(stream.stream[0]) + b"\n"
