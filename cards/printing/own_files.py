"""What WeasyPrint may fetch: our own files, and the photos of a job. This runs in a worker."""

import mimetypes
import re
from collections.abc import Mapping
from typing import Any

from cards.cut_outs import outlined
from cards.folders import STATIC
from cards.livery_art import DRAWINGS, tinted_art
from cards.pictures import FIGURES, photo_url, tinted_figure
from cards.uploaded_emblems import on_a_field

SITE = "https://cards.invalid"  # Never asked: our fetcher answers for it.
FIGURE_PATH = re.compile(r"/figures/(?P<name>[a-z-]+)/(?P<color>[0-9a-f]{6})\.svg")
_OUTLINED_PATH = re.compile(r"/photos/(?P<digest>[0-9a-f]{64})/outlined\.png")
_EMBLEM_PATH = re.compile(r"/photos/(?P<digest>[0-9a-f]{64})/emblem/(?P<color>[0-9a-f]{6})\.jpg")
_LIVERY_PATH = re.compile(
    r"/liveries/(?P<name>[a-z-]+)/(?P<color>[0-9a-f]{6})-(?P<second>[0-9a-f]{6})\.svg"
)
_STATIC_PATH = re.compile(r"/static/(?P<file>(?:[\w-]+/)+[\w-]+\.(?:css|svg))")


def own_files_only(urls: Any, photos: dict[str, bytes]) -> object:
    """A fetcher of our assets and these photos. WeasyPrint's would read any file or host."""

    class Fetcher(urls.URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> object:
            kind = mimetypes.guess_type(url)[0] or "application/octet-stream"
            content = content_at(url.removeprefix(SITE), photos)
            return urls.URLFetcherResponse(url, content, {"Content-Type": kind})

    return Fetcher(fail_on_errors=True)


def content_at(path: str, photos: Mapping[str, bytes]) -> bytes:
    """What the site would answer there. The photos go by their hashes."""
    if cut_out := _OUTLINED_PATH.fullmatch(path):
        return outlined(photos[cut_out["digest"]])
    if emblem := _EMBLEM_PATH.fullmatch(path):
        return on_a_field(photos[emblem["digest"]], f"#{emblem['color']}")
    for digest, photo in photos.items():
        if path == photo_url(digest):
            return photo
    return _asset(SITE + path)


def _asset(url: str) -> bytes:
    path = url.removeprefix(SITE)
    figure = FIGURE_PATH.fullmatch(path)
    if figure and figure["name"] in FIGURES:
        return tinted_figure(figure["name"], f"#{figure['color']}").encode()
    art = _LIVERY_PATH.fullmatch(path)
    if art and art["name"] in DRAWINGS:
        return tinted_art(art["name"], f"#{art['color']}", f"#{art['second']}").encode()
    if static := _STATIC_PATH.fullmatch(path):
        return (STATIC / static["file"]).read_bytes()
    raise ValueError(f"not one of our files: {url}")
