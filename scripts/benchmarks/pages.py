"""Pages against a bare Django page with one query, over one persistent connection."""

import json
import random
import tempfile
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from statistics import median

from armies.files.army_file import army_json
from scripts.benchmarks.armies import distinct_units
from scripts.benchmarks.results import Results, medians
from tests.caller import Answer, Caller
from tests.program import serving

ROUNDS = 101
TANK = {
    "size": 6,
    "structure_level": 3,
    "move.ground": 8,
    "weapons.0.kind": "gun",
    "weapons.0.size": 4,
}


def checked(ask: Callable[[], Answer]) -> Callable[[], None]:
    def action() -> None:
        assert ask().status == 200

    return action


def imported(caller: Caller, entries: int, seed: int = 0) -> str:
    """With a seed, each unit gets dice of its own, so that no odds are remembered."""
    army, dice = army_json(distinct_units(entries).army), random.Random(seed)
    for design in (entry["design"] for entry in army["entries"] if seed):
        design["overrides"] = {
            "armor": f"{dice.randint(1, 3)}d{dice.choice((6, 10))}+{dice.randint(0, 4)}"
        }
        design["weapons"] = [
            {"kind": dice.choice(("gun", "melee", "rocket")), "size": dice.randint(1, 3)}
        ]
    return caller.post("/import/", {"army": json.dumps(army)}).headers["Location"]


def run(results: Results) -> None:
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as server:
        caller = Caller(server.url)
        _against_the_bare_page(results, caller, Caller(server.url))
        _growth(results, Caller(server.url), Caller(server.url))
        _match_up(results, server.url)


def _against_the_bare_page(results: Results, owner: Caller, opponent: Caller) -> None:
    preview, link, letters = (
        f"{imported(owner, 12)}units/new/preview/",
        owner.share(imported(owner, 30)),
        count(),
    )
    times = medians(
        {
            "Bare page": checked(lambda: opponent.get("/healthz")),
            "Editor preview": checked(
                lambda: owner.post(preview, TANK | {"name": f"Tank {next(letters)}"})
            ),
            "Shared page of 30 entries, again": checked(lambda: opponent.get(link)),
        },
        ROUNDS,
    )
    for name, taken in times.items():
        results.note(name, taken * 1000, "ms")
    bare, previewed, shared = times.values()
    results.at_most("Editor preview / bare page", previewed / bare, 8)
    results.at_most("Shared page / bare page", shared / bare, 10)


def _growth(results: Results, owner: Caller, opponent: Caller) -> None:
    armies = {entries: imported(owner, entries) for entries in (12, 120)}
    links = {entries: owner.share(url) for entries, url in armies.items()}
    renames = count()

    def changed_and_seen(entries: int) -> None:
        owner.post(f"{armies[entries]}heading/", {"name": f"Army {next(renames)}"})
        assert opponent.get(links[entries]).status == 200

    pages = {
        "Army page": lambda entries: checked(lambda: owner.get(armies[entries])),
        "Shared page after a change": lambda entries: lambda: changed_and_seen(entries),
    }
    for name, action in pages.items():
        few, many = medians({str(entries): action(entries) for entries in armies}, 15).values()
        results.note(f"{name}, 12 entries", few * 1000, "ms")
        results.at_most(f"{name}, 120 entries / 12", many / few, 15)


def _match_up(results: Results, url: str) -> None:
    """The first match-up of each new pair of armies, against a repeat view of their two pages."""
    ratios = []
    for seed in range(1, 12, 2):
        mine, theirs = Caller(url), Caller(url)
        my_army, their_army = imported(mine, 30, seed), imported(theirs, 30, seed + 1)
        link = theirs.share(their_army)
        pages = {"mine": lambda: mine.get(my_army), "theirs": lambda: theirs.get(their_army)}  # noqa: B023
        both = sum(medians(pages, 5).values())
        start = time.perf_counter()
        assert mine.post(f"{my_army}play/", {"link": link}).text.count('class="heat-') == 1800
        ratios.append((time.perf_counter() - start) / both)
    results.at_most("30 × 30 match-up / the two army pages", median(ratios), 2)
