"""Pages against a bare Django page with one query, over one persistent connection."""

import random
import tempfile
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median

from armies.files.army_file import army_json
from scripts.benchmarks.armies import distinct_units, import_army
from scripts.benchmarks.results import Results, medians, seconds
from scripts.harness.caller import Caller
from scripts.harness.program import serving

ROUNDS = 101
TANK = {
    "size": 6,
    "structure_level": 3,
    "move.ground": 8,
    "weapons.0.kind": "gun",
    "weapons.0.size": 4,
}


def run(results: Results) -> None:
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as server:
        _against_the_bare_page(results, Caller(server.url), Caller(server.url))
        _growth(results, Caller(server.url), Caller(server.url))
        seeds = range(1, 12, 2)  # Each pair of armies uses its seed and the next.
        ratios = [_match_up_ratio(server.url, seed) for seed in seeds]
        results.at_most("30 × 30 match-up / the two army pages", median(ratios), 2)


def _visit(caller: Caller, url: str) -> None:
    assert caller.get(url).status == 200


def _army_of(caller: Caller, entries: int) -> str:
    return import_army(caller, army_json(distinct_units(entries).army))


def _army_with_its_own_dice(caller: Caller, entries: int, seed: int) -> str:
    """So that no odds are remembered from another army."""
    army = army_json(distinct_units(entries).army)
    chance = random.Random(seed)
    for entry in army["entries"]:
        armor = f"{chance.randint(1, 3)}d{chance.choice((6, 10))}+{chance.randint(0, 4)}"
        weapon = {"kind": chance.choice(("gun", "melee", "rocket")), "size": chance.randint(1, 3)}
        entry["design"]["overrides"] = {"armor": armor}
        entry["design"]["weapons"] = [weapon]
    return import_army(caller, army)


def _against_the_bare_page(results: Results, owner: Caller, opponent: Caller) -> None:
    preview_url = f"{_army_of(owner, 12)}units/new/preview/"
    link = owner.share(_army_of(owner, 30))
    numbers = count()

    def preview_a_new_name() -> None:
        assert owner.post(preview_url, TANK | {"name": f"Tank {next(numbers)}"}).status == 200

    actions: dict[str, Callable[[], object]] = {
        "Bare page": partial(_visit, opponent, "/healthz"),
        "Editor preview": preview_a_new_name,
        "Shared page of 30 entries, again": partial(_visit, opponent, link),
    }
    times = medians(actions, ROUNDS)
    for name, taken in times.items():
        results.note(name, taken * 1000, "ms")
    bare = times["Bare page"]
    previewed = times["Editor preview"]
    shared = times["Shared page of 30 entries, again"]
    results.at_most("Editor preview / bare page", previewed / bare, 8)
    results.at_most("Shared page / bare page", shared / bare, 10)


def _growth(results: Results, owner: Caller, opponent: Caller) -> None:
    armies = {entries: _army_of(owner, entries) for entries in (12, 120)}
    links = {entries: owner.share(url) for entries, url in armies.items()}
    numbers = count()

    def see_the_army(entries: int) -> None:
        _visit(owner, armies[entries])

    def rename_and_see_the_link(entries: int) -> None:
        owner.post(f"{armies[entries]}heading/", {"name": f"Army {next(numbers)}"})
        _visit(opponent, links[entries])

    _compare_sizes(results, "Army page", see_the_army)
    _compare_sizes(results, "Shared page after a change", rename_and_see_the_link)


def _compare_sizes(results: Results, name: str, action: Callable[[int], None]) -> None:
    times = medians({"few": partial(action, 12), "many": partial(action, 120)}, rounds=15)
    results.note(f"{name}, 12 entries", times["few"] * 1000, "ms")
    results.at_most(f"{name}, 120 entries / 12", times["many"] / times["few"], 15)


def _match_up_ratio(server_url: str, seed: int) -> float:
    """The first match-up of a new pair of armies, against a repeat view of their two pages."""
    me = Caller(server_url)
    opponent = Caller(server_url)
    my_army = _army_with_its_own_dice(me, 30, seed)
    their_army = _army_with_its_own_dice(opponent, 30, seed + 1)
    link = opponent.share(their_army)
    pages = {"mine": partial(me.get, my_army), "theirs": partial(opponent.get, their_army)}
    both_pages = sum(medians(pages, rounds=5).values())

    def compare() -> None:
        posted = me.post(f"{my_army}play/", {"link": link})
        answer = me.get(posted.headers["Location"].partition("#")[0])
        assert answer.text.count('class="heat-') == 2 * 30 * 30

    return seconds(compare) / both_pages
