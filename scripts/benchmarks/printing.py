"""Our PDFs against WeasyPrint on one document, and against a running Chromium."""

from playwright.sync_api import sync_playwright

from cards.printing.pool import WORKERS, Pool
from scripts.benchmarks.armies import distinct_units, whole_armoury
from scripts.benchmarks.contest import CHROMIUM, EDITED, UNCACHED, WEASYPRINT, Contest
from scripts.benchmarks.results import Results, medians, seconds
from scripts.harness.chromium import launch_chromium

ROUNDS = 5
SHORT_ROUNDS = 21  # For 12 cards, which take so little time that they need more.


def run(results: Results) -> None:
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright).new_page()
        baseline = Pool(1, timeout=900)
        for with_photos in (True, False):
            print("With photos" if with_photos else "With figures")
            small = Contest(distinct_units(12, with_photos), baseline, browser)
            large = Contest(distinct_units(120, with_photos), baseline, browser)
            WORKERS.stop()
            _race(results, small, large)
        print("With figures, and no design twice")
        _note_ratios(results, Contest(whole_armoury(), baseline, browser))
    results.at_most("Largest worker, MB", WORKERS.peak_megabytes, 250)


def _race(results: Results, small: Contest, large: Contest) -> None:
    results.note("First print after a start, 12 cards", seconds(small.uncached))
    medians(small.ways(), 1)  # Starts and warms every process.
    memory_for_few = WORKERS.peak_megabytes
    _compare(results, medians(small.ways(), SHORT_ROUNDS), small, edit_target=5)
    # Both sizes in every round, since their times are compared too. The large document
    # retires WeasyPrint's worker, so a last, unreported turn warms up the next one.
    times = medians({"few": small.uncached} | large.ways() | {"restart": small.weasyprint}, ROUNDS)
    _compare(results, times, large, edit_target=20)
    many = times[f"{large.cards} cards: {UNCACHED}"]
    results.at_most("Time for 120 cards / time for 12", many / times["few"], 10)
    if large.file.photos:  # The peak cannot be reset, and photos take the most.
        growth = WORKERS.peak_megabytes / memory_for_few
        results.at_most("Worker memory for 120 cards / for 12", growth, 10)


def _note_ratios(results: Results, contest: Contest) -> None:
    """These have no target. They show how much of our speed comes from repeated designs."""
    medians(contest.ways(), 1)
    times = medians(contest.ways(), ROUNDS)
    cards = f"{contest.cards} cards"
    uncached = times[f"{cards}: {UNCACHED}"]
    results.note(f"{cards}: {UNCACHED}", uncached)
    for way in (WEASYPRINT, CHROMIUM):
        results.note(f"{cards}: {way} / nothing cached", times[f"{cards}: {way}"] / uncached, "")


def _compare(results: Results, times: dict[str, float], contest: Contest, edit_target: int) -> None:
    for way in contest.ways():
        results.note(way, times[way])
    cards = f"{contest.cards} cards"
    weasyprint = times[f"{cards}: {WEASYPRINT}"]
    chromium = times[f"{cards}: {CHROMIUM}"]
    uncached = times[f"{cards}: {UNCACHED}"]
    edited = times[f"{cards}: {EDITED}"]
    results.at_least(f"{cards}: WeasyPrint / nothing cached", weasyprint / uncached, 2.5)
    results.at_least(f"{cards}: Chromium / nothing cached", chromium / uncached, 2)
    results.at_least(f"{cards}: WeasyPrint / after one edit", weasyprint / edited, edit_target)
    results.at_least(f"{cards}: Chromium / after one edit", chromium / edited, 1)
