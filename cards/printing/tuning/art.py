"""Draws each SVG file once. WeasyPrint would work out its paths anew for every card."""

from dataclasses import replace
from typing import Any
from xml.etree import ElementTree

import pydyf
from weasyprint.draw import draw_background_image
from weasyprint.images import SVGImage

from cards.pictures import DRAWN_IN, channels, tinted_figure
from cards.printing.own_files import FIGURE_PATH, SITE
from cards.printing.tuning.recording import Recording, record

_MOST_RECORDINGS = 300
# All are recorded at this height, so that a page does not depend on what was drawn before it.
_HEIGHT = 100

# By what is drawn, and its recorded width. None stands for one that cannot be replayed.
_recordings: dict[tuple[str, float], Recording | None] = {}


class ReplayedSvg(SVGImage):  # type: ignore[misc]
    """An address must always stand for the same drawing, and that must have a viewBox."""

    def draw(self, stream: Any, width: float, height: float, style: object) -> None:
        recorded_width = round(_HEIGHT * width / height, 3)
        recording = self._recording(stream, recorded_width)
        if recording is None:
            super().draw(stream, width, height, style)
            return
        with stream.stacked():
            stream.transform(a=width / recorded_width, d=height / _HEIGHT)
            recording.replay(stream)

    def _recording(self, stream: Any, width: float) -> Recording | None:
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
            return _tinted(recording, f"#{figure['color']}")
        return recording

    def _untinted(self, figure: str) -> Any:
        tree = ElementTree.fromstring(tinted_figure(figure, DRAWN_IN))
        return SVGImage(tree, self._base_url, self._url_fetcher, self._context)


def draw_background_art(stream: Any, layer: Any, style: object) -> None:
    """As WeasyPrint's `draw_background_image`, which would put our art in a group of its own.

    A group is slow to write, and a stamp cannot hold one.
    """
    is_drawn_once = layer.repeat == ("no-repeat", "no-repeat")
    if not isinstance(layer.image, ReplayedSvg) or not is_drawn_once or 0 in layer.size:
        draw_background_image(stream, layer, style)
        return
    area_left, area_top, _, _ = layer.positioning_area
    left, top = layer.position
    width, height = layer.size
    with stream.stacked():
        if not layer.unbounded:
            stream.rectangle(*layer.painting_area)
            stream.clip()
            stream.end()
        stream.set_alpha(1, stroke=True, fill=True)
        stream.transform(e=area_left + left, f=area_top + top)
        layer.image.draw(stream, width, height, style)


def _record(image: Any, stream: Any, width: float) -> Recording | None:
    return record(stream, lambda tape: SVGImage.draw(image, tape, width, _HEIGHT, None))


def _tinted(figure: Recording, color: str) -> Recording:
    operators = figure.operators
    for is_stroke in (False, True):
        old = _color_operator(DRAWN_IN, is_stroke)
        operators = operators.replace(old, _color_operator(color, is_stroke))
    return replace(figure, operators=operators)


def _color_operator(color: str, is_stroke: bool) -> bytes:
    stream = pydyf.Stream()
    stream.set_color_rgb(*channels(color), is_stroke)
    return b"\n" + bytes(stream.stream[0]) + b"\n"
