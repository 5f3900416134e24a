"""Our PDFs against WeasyPrint on one document, and against a running Chromium."""

import shutil
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from django.conf import settings
from playwright.sync_api import Page, sync_playwright

from armies.printing.job import PrintOptions, print_job
from armies.rules.army import Army
from armies.rules.deck import deck_of
from armies.rules.pricing import price_army
from cards.folders import STATIC
from cards.layout.faces import faces_of
from cards.markup import faces_html
from cards.printing.pool import WORKERS, Pool
from cards.printing.press import print_pdf
from cards.printing.rendering import card_manuscript
from cards.printing.typeset import typeset
from cards.sizes import CardStyle
from creations.rulesets.brikwars2005.pricing import price_unit
from scripts.benchmarks.armies import distinct_units
from scripts.benchmarks.results import Results, medians, seconds
from scripts.harness.chromium import launch_chromium

ROUNDS = 5
STYLES = ("fonts.css", "paper.css", "card.css")


class Contest:
    """The ways to print one army. Ours include pricing and layout; the others get ready HTML."""

    def __init__(self, cards: int, baseline: Pool, browser: Page) -> None:
        self.cards = cards
        self.baseline = baseline
        self.browser = browser
        self.file = distinct_units(cards, with_photos=True)
        self.edits = count()
        deck = deck_of(price_army(self.file.army))
        faces = [face for card in deck for face in faces_html(card, CardStyle())]
        assert len(faces) == 2 * cards
        photos = tuple(self.file.photos.items())
        self.manuscript = replace(card_manuscript(faces, CardStyle()), photos=photos)
        self.page_file = self._written_for_chromium(settings.DATA_FOLDER / f"page-{cards}")
        self.devtools = browser.context.new_cdp_session(browser)

    def ways(self) -> dict[str, Callable[[], None]]:
        return {
            f"{self.cards} cards: WeasyPrint, one document": self.weasyprint,
            f"{self.cards} cards: Chromium": self.chromium,
            f"{self.cards} cards: ours, nothing cached": self.uncached,
            f"{self.cards} cards: ours, after one edit": self.after_an_edit,
        }

    def ours(self, army: Army, part: str = "cards") -> None:
        options = PrintOptions(parts=(part,))
        print_pdf(print_job(price_army(army), options, lambda _: self.file.photos))

    def uncached(self, part: str = "cards") -> None:
        shutil.rmtree(settings.PRINT_CACHE, ignore_errors=True)
        for remembered in (price_unit, faces_of, faces_html):
            remembered.cache_clear()
        self.ours(self.file.army, part)

    def after_an_edit(self) -> None:
        first, *others = self.file.army.entries
        edited = first.changed(design=first.design.changed(name=f"Edited {next(self.edits)}"))
        self.ours(self.file.army.changed(entries=(edited, *others)))

    def weasyprint(self) -> None:
        self.baseline.run(typeset, self.manuscript)

    def chromium(self) -> None:
        """From local files, and without the time to fetch the PDF from the browser."""
        self.browser.goto(self.page_file.as_uri())
        size = {"paperWidth": 2.5, "paperHeight": 3.5, "printBackground": True}
        pdf = self.devtools.send("Page.printToPDF", size | {"transferMode": "ReturnAsStream"})
        self.devtools.send("IO.close", {"handle": pdf["stream"]})

    def _written_for_chromium(self, folder: Path) -> Path:
        folder.mkdir()
        for digest, jpeg in self.file.photos.items():
            (folder / f"{digest}.jpg").write_bytes(jpeg)
        links = "".join(
            f'<link rel="stylesheet" href="{(STATIC / "cards" / name).as_uri()}">'
            for name in STYLES
        )
        html = self.manuscript.html.replace("/photos/", "")
        html = html.replace("<article", links + "<article", 1)
        (folder / "page.html").write_text(html, encoding="utf-8-sig")
        return folder / "page.html"


def run(results: Results) -> None:
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright).new_page()
        baseline = Pool(1, timeout=900)
        small = Contest(12, baseline, browser)
        results.note("First print after a start, 12 cards", seconds(small.uncached))
        medians(small.ways(), 1)  # Starts and warms every process.
        memory_for_few = WORKERS.peak_megabytes
        large = Contest(120, baseline, browser)
        # Both sizes in every round, since their times are compared too. The large document
        # retires WeasyPrint's worker, so a last, unreported turn warms up the next one.
        times = medians(small.ways() | large.ways() | {"restart": small.weasyprint}, ROUNDS)
    few = _compare(results, times, small, edit_target=5)
    many = _compare(results, times, large, edit_target=20)
    results.at_most("Time for 120 cards / time for 12", many / few, 10)
    results.at_most(
        "Worker memory for 120 cards / for 12", WORKERS.peak_megabytes / memory_for_few, 10
    )
    results.at_most("Largest worker, MB", WORKERS.peak_megabytes, 250)
    for contest in (small, large):
        roster = medians({"roster": partial(contest.uncached, "roster")}, ROUNDS)["roster"]
        results.note(f"Roster of {contest.cards} entries, nothing cached", roster)


def _compare(
    results: Results, times: dict[str, float], contest: Contest, edit_target: int
) -> float:
    """Returns our time with nothing cached."""
    for way in contest.ways():
        results.note(way, times[way])
    cards = f"{contest.cards} cards"
    weasyprint = times[f"{cards}: WeasyPrint, one document"]
    chromium = times[f"{cards}: Chromium"]
    uncached = times[f"{cards}: ours, nothing cached"]
    edited = times[f"{cards}: ours, after one edit"]
    results.at_least(f"{cards}: WeasyPrint / nothing cached", weasyprint / uncached, 1.3)
    results.at_least(f"{cards}: WeasyPrint / after one edit", weasyprint / edited, edit_target)
    results.at_least(f"{cards}: Chromium / after one edit", chromium / edited, 1)
    return uncached
