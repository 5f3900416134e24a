"""Sets a poster with WeasyPrint, so that players' words are right in any script."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from math import ceil

from django.template.loader import render_to_string

from cards.layout.poster import HEIGHT, WIDTH, Portrait, Poster, grid_for, hang
from cards.look import Look
from cards.pictures import CUT_OUT_MARK, Picture, photo_url
from cards.printing import raster
from cards.printing.cache import Rendered
from cards.printing.errors import NothingToPrintError, PrintError
from cards.printing.job import PhotoSource
from cards.printing.pool import WORKERS
from cards.printing.rendering import Renderer
from cards.printing.typeset import Manuscript
from cards.sizes import CardStyle

_PHOTOS_AT_ONCE = 24
_READABLE_PIXELS = 300  # The height of a portrait in which its name is sharp.
_LEAST_SCALE = 2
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
    return min(_MOST_SCALE, max(_LEAST_SCALE, wanted))


def set_poster(poster: Poster, photos: PhotoSource) -> Rendered:
    """As a PDF of one page, which serves every scale."""
    if not poster.portraits:
        raise NothingToPrintError("There is nobody to show yet. Add a unit first.")
    manuscript = _manuscript(poster, photos)
    return Renderer(CardStyle(), photos).render([manuscript])[manuscript]


def _manuscript(poster: Poster, photos: PhotoSource) -> Manuscript:
    grid = grid_for(len(poster.portraits))
    pixels = ceil(max(grid.width, grid.height) * sharp_scale(poster))
    look = Look(poster.livery)
    portraits = tuple(_with_small_photo(portrait, pixels) for portrait in poster.portraits)
    hung = []
    for place in hang(portraits, grid):
        picture = place.portrait.picture
        url = picture.url(poster.livery.color)
        if picture.photo and grid.height < _LEAST_OUTLINED:
            url = photo_url(picture.photo)
        hung.append({"place": place, "url": url, "backdrop": look.backdrop_url(picture.in_the_sky)})
    context = {"poster": poster, "look": look, "grid": grid, "hung": hung}
    html = render_to_string("cards/poster.html", context)
    files = tuple(_small_photos(poster.portraits, photos, pixels))
    emblem = poster.livery.uploaded_emblem
    return Manuscript(html, ("cards/poster.css",), (WIDTH, HEIGHT), photos=files, emblem=emblem)


def _small_photos(
    portraits: tuple[Portrait, ...], photos: PhotoSource, pixels: int
) -> Iterator[tuple[str, bytes]]:
    """Each is shrunk to its portrait, so that memory holds only a few at their full size."""
    pictures = [portrait.picture for portrait in portraits]
    copies = sorted({_SmallPhoto.of(picture, pixels) for picture in pictures if picture.photo})
    for start in range(0, len(copies), _PHOTOS_AT_ONCE):
        batch = copies[start : start + _PHOTOS_AT_ONCE]
        files = _fetched(photos, {copy.original for copy in batch})
        for copy in batch:
            yield copy.digest, WORKERS.run(raster.shrunk, files[copy.original], copy.short_side)


def _with_small_photo(portrait: Portrait, pixels: int) -> Portrait:
    if not portrait.picture.photo:
        return portrait
    digest = _SmallPhoto.of(portrait.picture, pixels).digest
    return replace(portrait, picture=replace(portrait.picture, photo=digest))


def _fetched(photos: PhotoSource, digests: set[str]) -> Mapping[str, bytes]:
    files = photos(digests)
    if not digests <= files.keys():
        raise PrintError("One of this army’s photos is gone. Choose it again, or remove it.")
    return files
