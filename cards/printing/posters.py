"""Sets a poster with WeasyPrint, so that players' words are right in any script."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from math import ceil

from django.template.loader import render_to_string

from cards.layout.poster import HEIGHT, WIDTH, Grid, Hung, Poster, grid_for, hang
from cards.look import Look
from cards.pictures import CUT_OUT_MARK, Picture, photo_url
from cards.printing import raster
from cards.printing.cache import Rendered
from cards.printing.errors import NothingToPrintError, PrintError
from cards.printing.job import PhotoSource, uploaded_emblems
from cards.printing.pool import WORKERS
from cards.printing.rendering import Renderer
from cards.printing.typeset import Manuscript
from cards.sizes import CardStyle

_IN_A_LAYER = 24  # Portraits. All 300 on one page would take a worker past its memory.
_READABLE_PIXELS = 300  # The height of a portrait in which its name is sharp.
USUAL_SCALE = 2
_MOST_SCALE = 4
_LEAST_OUTLINED = 80  # In a lower portrait a cut-out's outline would not show, and it is slow.


@dataclass(frozen=True, order=True)
class _SmallPhoto:
    original: str
    short_side: int

    @classmethod
    def of(cls, picture: Picture, pixels: int) -> "_SmallPhoto":
        assert picture.photo
        _, _, zoom = picture.crop
        return cls(picture.photo, ceil(pixels * zoom / 100))

    @property
    def digest(self) -> str:
        """Its own, since workers keep pictures by address. That of a cut-out keeps its mark."""
        mark = len(CUT_OUT_MARK)
        return self.original[:mark] + sha256(repr(self).encode()).hexdigest()[mark:]


def sharp_scale(poster: Poster) -> int:
    """Pixels to a point. A larger army gets more, so that one can zoom in on its names."""
    wanted = ceil(_READABLE_PIXELS / grid_for(len(poster.portraits)).height)
    return min(_MOST_SCALE, max(USUAL_SCALE, wanted))


def set_poster(poster: Poster, photos: PhotoSource) -> list[Rendered]:
    """As PDFs of one page each, to be drawn one over another at any scale."""
    if not poster.portraits:
        raise NothingToPrintError("There is nobody to show yet. Add a unit first.")
    grid = grid_for(len(poster.portraits))
    places = hang(poster.portraits, grid)
    layers = [
        _layer(poster, grid, places[start : start + _IN_A_LAYER], photos, is_lowest=start == 0)
        for start in range(0, len(places), _IN_A_LAYER)
    ]
    rendered = Renderer(CardStyle(), photos).render(layers)
    return [rendered[layer] for layer in layers]


def _layer(
    poster: Poster, grid: Grid, places: list[Hung], photos: PhotoSource, is_lowest: bool
) -> Manuscript:
    """Some of the portraits. The lowest layer has the background and the heading too."""
    pixels = ceil(max(grid.width, grid.height) * sharp_scale(poster))
    look = Look(poster.livery)
    hung = []
    for place in places:
        picture = _with_small_photo(place.portrait.picture, pixels)
        url = picture.url(poster.livery.color)
        if picture.photo and grid.height < _LEAST_OUTLINED:
            url = photo_url(picture.photo)
        hung.append({"place": place, "url": url, "backdrop": look.backdrop_url(picture.in_the_sky)})
    context = {"poster": poster, "look": look, "grid": grid, "hung": hung, "is_lowest": is_lowest}
    html = render_to_string("cards/poster.html", context)
    files = tuple(_small_photos([place.portrait.picture for place in places], photos, pixels))
    emblems = uploaded_emblems(poster.livery) if is_lowest else ()
    return Manuscript(html, ("cards/poster.css",), (WIDTH, HEIGHT), photos=files, emblems=emblems)


def _small_photos(
    pictures: list[Picture], photos: PhotoSource, pixels: int
) -> Iterator[tuple[str, bytes]]:
    """Each is shrunk to its portrait, so that memory holds only one layer's at their full size."""
    copies = sorted({_SmallPhoto.of(picture, pixels) for picture in pictures if picture.photo})
    files = _fetched(photos, {copy.original for copy in copies})
    for copy in copies:
        yield copy.digest, WORKERS.run(raster.shrunk, files[copy.original], copy.short_side)


def _with_small_photo(picture: Picture, pixels: int) -> Picture:
    if not picture.photo:
        return picture
    return replace(picture, photo=_SmallPhoto.of(picture, pixels).digest)


def _fetched(photos: PhotoSource, digests: set[str]) -> Mapping[str, bytes]:
    files = photos(digests)
    if not digests <= files.keys():
        raise PrintError("One of this army’s photos is gone. Choose it again, or remove it.")
    return files
