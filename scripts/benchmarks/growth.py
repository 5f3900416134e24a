"""The same pages in a library of 500 designs and 50 armies, and in one of ten times that."""

import os
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from armies.files.army_file import army_json
from scripts.benchmarks.armies import distinct_units, import_army
from scripts.benchmarks.results import Results, medians, seconds
from scripts.harness.caller import Caller
from scripts.harness.program import empty_database, serving

ROUNDS = 31
UNITS_IN_AN_ARMY = 10
FEW_ARMIES = 50
MANY_ARMIES = 500
# `{army}` is the newest army, which has spent all of its budget.
WITH_A_TARGET = {
    "Library": "/library/",
    "Library, last pages": "/library/?armies=999&designs=999",
    "Library, searched for a few": "/library/?q=company+017+no7",
    "Library, searched for all": "/library/?q=company",
    "Library, mistyped search for a few": "/library/?q=compnay+017+no7",
    "Library, mistyped search for all": "/library/?q=compnay",
    "Library, search for what is not there": "/library/?q=xylophone",
    "Army page": "{army}",
    "Army page, searched for a few": "{army}?q=company+017+no7",
    "Army page, searched for all": "{army}?q=company",
    "Army page, mistyped search for a few": "{army}?q=compnay+017+no7",
    "Army page, mistyped search for all": "{army}?q=compnay",
    "Army page, search for what is not there": "{army}?q=xylophone",
    "Home": "/",
    "Calculator": "/odds/",
}
# These must look at every design, or list every army, to be true.
WITHOUT_A_TARGET = {
    "What fits?, when nothing does": "{army}?fits=on",
    "New battle": "/battles/new/",
}


@dataclass(frozen=True)
class Owner:
    caller: Caller
    army_url: str

    def visit(self, address: str) -> Callable[[], None]:
        """Gives an action to time."""

        def action() -> None:
            assert self.caller.get(address.format(army=self.army_url)).status == 200

        return action


def run(results: Results) -> None:
    """On PostgreSQL too, if `scripts/with-postgres` provides one."""
    print("SQLite")
    _compare(results, on_postgres=False)
    if "BRIKWARS_TEST_DATABASE" in os.environ:
        print("PostgreSQL")
        _compare(results, on_postgres=True)


def _compare(results: Results, on_postgres: bool) -> None:
    """Each library has a server of its own, so that neither shares the other's rows or caches."""
    with (
        empty_database(on_postgres) as small_database,
        empty_database(on_postgres) as large_database,
        tempfile.TemporaryDirectory() as small_folder,
        tempfile.TemporaryDirectory() as large_folder,
        serving(Path(small_folder), **small_database) as small_server,
        serving(Path(large_folder), **large_database) as large_server,
    ):
        large = _owner_of(MANY_ARMIES, large_server.url)
        small = _owner_of(FEW_ARMIES, small_server.url)
        large.caller.connect(large_server.url)  # The server may have dropped the idle connection.
        first = seconds(large.visit("{army}?fits=on"))
        results.note("What fits?, first time with 5,000 designs", first * 1000, "ms")
        first = seconds(large.visit("{army}?q=compnay+017+no7"))
        results.note("Mistyped search, first time with 5,000 designs", first * 1000, "ms")
        for name, address in (WITH_A_TARGET | WITHOUT_A_TARGET).items():
            times = medians({"small": small.visit(address), "large": large.visit(address)}, ROUNDS)
            ratio = times["large"] / times["small"]
            results.note(f"{name}, 500 designs", times["small"] * 1000, "ms")
            if name in WITH_A_TARGET:
                results.at_most(f"{name}, 5,000 / 500", ratio, 2)
            else:
                results.note(f"{name}, 5,000 / 500", ratio, "times")


def _owner_of(armies: int, server_url: str) -> Owner:
    """Every design is distinct, and in one army."""
    caller = Caller(server_url)
    army = army_json(distinct_units(UNITS_IN_AN_ARMY).army)
    for number in range(armies):
        army["name"] = f"Company {number:03}"
        for place, entry in enumerate(army["entries"]):
            entry["design"]["name"] = f"No{place} of Company {number:03}"
        army_url = import_army(caller, army)
    spent = caller.total(army_url).removeprefix("≈")
    caller.post(f"{army_url}heading/", {"budget": spent})
    return Owner(caller, army_url)
