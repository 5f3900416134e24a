"""HTML to PDF with WeasyPrint. This runs in a worker."""

import contextlib
import io
import logging
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from cards.printing.errors import PrintError
from cards.printing.own_files import SITE, own_files_only

_INSTALL = {
    # Not libharfbuzz-subset0: it is optional, and apt installs nothing where it is unknown.
    "linux": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0",
    "darwin": "brew install pango",
    "win32": "pacman -S mingw-w64-x86_64-pango (in MSYS2)",
}
_MAX_IMAGES = 40
_MISSING_GLYPH_WARNING = re.compile(r"^\.notdef.*U\+(?P<code>[0-9A-F]+)\)$", re.DOTALL)


@dataclass(frozen=True)
class Manuscript:
    """Some HTML, its stylesheets by their paths under static/, and its page size in points."""

    html: str
    stylesheets: tuple[str, ...]
    page: tuple[float, float]
    photos: tuple[tuple[str, bytes], ...] = ()  # Hash and file.
    emblems: tuple[str, ...] = ()  # The hashes of uploaded ones that it shows, to join `photos`.

    def __post_init__(self) -> None:
        # Templates give Django's own kind of string. To unpickle one, a worker would import Django.
        plain_html = self.html.encode().decode()
        object.__setattr__(self, "html", plain_html)


@dataclass(frozen=True)
class Typeset:
    pdf: bytes
    pages: int
    missing_characters: str
    complaints: tuple[str, ...]  # Whatever else WeasyPrint logged.


def typeset(manuscript: Manuscript) -> Typeset:
    engine = _engine()
    with _warnings() as messages:
        document = engine.render(manuscript)
        pdf = document.write_pdf()
    missing = set()
    complaints = []
    for message in messages:
        if glyph := _MISSING_GLYPH_WARNING.search(message):
            missing.add(chr(int(glyph["code"], 16)))
        else:
            complaints.append(message)
    return Typeset(pdf, len(document.pages), "".join(sorted(missing)), tuple(complaints))


@contextlib.contextmanager
def _warnings() -> Iterator[list[str]]:
    """Collects what WeasyPrint logs meanwhile."""
    messages: list[str] = []

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            messages.append(record.getMessage())

    handler = Collector(logging.WARNING)
    logger = logging.getLogger("weasyprint")
    logger.addHandler(handler)
    try:
        yield messages
    finally:
        logger.removeHandler(handler)


@cache
def _engine() -> "_Engine":
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # It prints its own, longer advice.
            import weasyprint
    except OSError:
        command = _INSTALL.get(sys.platform, _INSTALL["linux"])
        raise PrintError(f"Printing needs the Pango library. Install it with: {command}") from None
    # These need Pango too.
    from cards.printing.fonts import font_configuration
    from cards.printing.tuning.install import tune_weasyprint

    tune_weasyprint()
    return _Engine(weasyprint, font_configuration())


class _Engine:
    """Keeps fonts, parsed stylesheets and images from one job to the next."""

    def __init__(self, weasyprint: Any, fonts: object) -> None:
        self._weasyprint = weasyprint
        self._fonts = fonts
        self._photos: dict[str, bytes] = {}
        self._fetcher = own_files_only(weasyprint.urls, self._photos)
        self._stylesheets: dict[str, object] = {}
        self._page_rules: dict[tuple[float, float], object] = {}
        self._images: dict[str, object] = {}

    def render(self, manuscript: Manuscript) -> Any:
        if len(self._images) > _MAX_IMAGES:
            self._images.clear()
        self._photos.clear()
        self._photos.update(manuscript.photos)
        paths = ("cards/paper.css", *manuscript.stylesheets)
        html = self._weasyprint.HTML(
            string=manuscript.html, base_url=f"{SITE}/", url_fetcher=self._fetcher
        )
        stylesheets = [*map(self._stylesheet, paths), self._page_rule(manuscript.page)]
        return html.render(font_config=self._fonts, stylesheets=stylesheets, cache=self._images)

    def _stylesheet(self, path: str) -> object:
        if path not in self._stylesheets:
            self._stylesheets[path] = self._weasyprint.CSS(
                url=f"{SITE}/static/{path}", url_fetcher=self._fetcher, font_config=self._fonts
            )
        return self._stylesheets[path]

    def _page_rule(self, size: tuple[float, float]) -> object:
        if size not in self._page_rules:
            width, height = size
            rule = f"@page {{ size: {width}pt {height}pt }}"
            self._page_rules[size] = self._weasyprint.CSS(string=rule, url_fetcher=self._fetcher)
        return self._page_rules[size]
