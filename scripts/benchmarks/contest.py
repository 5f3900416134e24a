"""The ways to print the cards of one army."""

import pickle
import random
import re
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from pathlib import Path

from django.conf import settings
from playwright.sync_api import Page

from armies.files.army_file import ArmyFile
from armies.printing.job import PrintOptions, print_job
from armies.rules.army import Army
from armies.rules.deck import deck_of
from armies.rules.pricing import price_army
from cards.folders import STATIC
from cards.layout.faces import remembered_faces
from cards.markup import faces_html
from cards.printing.own_files import content_at
from cards.printing.pool import WORKERS, Pool
from cards.printing.press import print_pdf
from cards.printing.rendering import card_manuscript
from cards.printing.tuning.stamps import forget_stamps
from cards.sizes import CardStyle
from creations.rulesets.brikwars2005.pricing import price_unit
from scripts.harness.plain_weasyprint import typeset_plainly

WEASYPRINT = "WeasyPrint, one document"
CHROMIUM = "Chromium"
UNCACHED = "ours, nothing cached"
EDITED = "ours, after one edit"

_BASE_STYLES = ("cards/fonts.css", "cards/paper.css")
_ADDRESS = re.compile(r"(?<=[\"(])/[\w/-]+\.(?:svg|jpg|png)")
_CODES = random.Random(1)


def print_part(file: ArmyFile, army: Army, part: str) -> None:
    print_pdf(print_job(price_army(army), PrintOptions(parts=(part,)), lambda _: file.photos))


def never_seen(army: Army) -> Army:
    """Gives it a new colour and new names, and empties the caches and the workers' stamps."""
    shutil.rmtree(settings.PRINT_CACHE, ignore_errors=True)
    for remembered in (price_unit, remembered_faces, faces_html):
        remembered.cache_clear()
    for worker in WORKERS.workers:
        worker.call(pickle.dumps(forget_stamps), WORKERS.timeout)
    code = _CODES.randbytes(3).hex()
    entries = []
    for number, entry in enumerate(army.entries):
        name = f"{entry.design.name.rsplit(maxsplit=1)[0]} {number}{code[:2]}"
        entries.append(entry.changed(design=entry.design.changed(name=name)))
    return army.changed(name=f"Army {code}", color=f"#{code}", entries=tuple(entries))


class Contest:
    """Ours include pricing, layout and binding. The others get ready HTML."""

    def __init__(self, file: ArmyFile, baseline: Pool, browser: Page) -> None:
        self.cards = len(file.army.entries)
        self.file = file
        self._army = self.file.army  # As it was last printed.
        self._baseline = baseline
        self._browser = browser
        self._edits = count()
        deck = deck_of(price_army(self._army))
        faces = [face for card in deck for face in faces_html(card, CardStyle())]
        assert len(faces) == 2 * self.cards
        photos = tuple(self.file.photos.items())
        self._manuscript = replace(card_manuscript(faces, CardStyle()), photos=photos)
        self._page_file = self._written_for_chromium()
        self._devtools = browser.context.new_cdp_session(browser)

    def ways(self) -> dict[str, Callable[[], None]]:
        return {
            f"{self.cards} cards: {WEASYPRINT}": self.weasyprint,
            f"{self.cards} cards: {CHROMIUM}": self.chromium,
            f"{self.cards} cards: {UNCACHED}": self.uncached,
            f"{self.cards} cards: {EDITED}": self.after_an_edit,
        }

    def uncached(self) -> None:
        self._army = never_seen(self.file.army)
        print_part(self.file, self._army, "cards")

    def after_an_edit(self) -> None:
        first, *others = self._army.entries
        edited = first.changed(design=first.design.changed(name=f"Edited {next(self._edits)}"))
        print_part(self.file, self._army.changed(entries=(edited, *others)), "cards")

    def weasyprint(self) -> None:
        self._baseline.run(typeset_plainly, self._manuscript)

    def chromium(self) -> None:
        """From local files, and without the time to fetch the PDF from the browser."""
        self._browser.goto(self._page_file.as_uri())
        size = {"paperWidth": 2.5, "paperHeight": 3.5, "printBackground": True}
        pdf = self._devtools.send("Page.printToPDF", size | {"transferMode": "ReturnAsStream"})
        self._devtools.send("IO.close", {"handle": pdf["stream"]})

    def _written_for_chromium(self) -> Path:
        """The same HTML, with a file for each of its pictures."""
        folder = Path(tempfile.mkdtemp(dir=settings.DATA_FOLDER))
        html = self._manuscript.html
        for address in set(_ADDRESS.findall(html)):
            file = folder / address.removeprefix("/")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content_at(address, self.file.photos))
        html = _ADDRESS.sub(r".\g<0>", html)
        links = "".join(
            f'<link rel="stylesheet" href="{(STATIC / path).as_uri()}">'
            for path in (*_BASE_STYLES, *self._manuscript.stylesheets)
        )
        page_file = folder / "page.html"
        page_file.write_text(html.replace("<article", links + "<article", 1), encoding="utf-8-sig")
        return page_file
