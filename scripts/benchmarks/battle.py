"""What a battle costs the server: with a long log, and with many phones."""

import os
import secrets
import sqlite3
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from armies.battle.log.recording import MAX_TAPS
from armies.files.army_file import army_json
from scripts.benchmarks.armies import distinct_units, import_army
from scripts.benchmarks.results import Results, seconds
from scripts.harness.caller import Caller
from scripts.harness.program import Server, serving, sqlite_file

ROUNDS = 40
CROWD_ROUNDS = 20
SHORT_LOG = 200
PHONES = 12
# On the first entry, whose models are alike.
FALL = "fall:0:0:0::0"
REVIVE = "revive:0:0:0::0"


class Table:
    """One battle, on a server of its own, with a phone that taps."""

    def __init__(self, server: Server, folder: Path, army: dict[str, Any]) -> None:
        self.server = server
        self.folder = folder
        self.phone = Caller(server.url)
        ids = [import_army(self.phone, army).split("/")[2] for _ in range(2)]
        started = self.phone.post("/battles/new/", {"army0": ids[0], "army1": ids[1]})
        self.path = urlsplit(started.headers["Location"]).path
        self.taps = 0
        self.has_a_casualty = False

    def tap(self, written: str) -> None:
        fields = {"tap": written, "once": secrets.token_hex(12)}
        answer = self.phone.post(f"{self.path}tap/", fields, HX_Request="true")
        assert answer.status in (200, 204)
        assert "refusal" not in answer.text or '"refusal": ""' in answer.text, answer.text
        self.taps += 1

    def poll(self, phone: Caller) -> None:
        assert phone.get(f"{self.path}poll/?seen={self.taps - 1}").status == 200

    def tap_a_model(self) -> None:
        self.tap(REVIVE if self.has_a_casualty else FALL)
        self.has_a_casualty = not self.has_a_casualty

    def tap_and_poll(self) -> None:
        self.tap_a_model()
        self.poll(self.phone)

    def tap_undo_and_poll(self) -> None:
        self.tap(FALL)
        self.tap(f"undo:0:0:0::{self.taps}")
        self.poll(self.phone)

    def tap_for_a_crowd(self, phones: list[Caller]) -> None:
        """They all ask at once, as phones do that were waiting for the same tap."""
        self.tap_a_model()
        with ThreadPoolExecutor(len(phones)) as threads:
            list(threads.map(self.poll, phones))

    def lengthen_log(self, length: int) -> None:
        """Plays one round of ten taps, and repeats its rows in the database."""
        for turn in range(2):
            for _ in range(4):
                self.tap_a_model()
            self.tap(f"end-turn:0:0:0::{turn}")
        with closing(sqlite3.connect(sqlite_file(self.folder))) as database, database:
            database.row_factory = sqlite3.Row
            played = database.execute("SELECT * FROM armies_loggedtap ORDER BY number").fetchall()
            columns = played[0].keys()
            insert = f"INSERT INTO armies_loggedtap VALUES (:{', :'.join(columns)})"
            for number in range(len(played) + 1, length + 1):
                row = dict(played[(number - 1) % len(played)])
                database.execute(insert, row | {"id": number, "number": number, "key": number})
            database.execute("UPDATE armies_battle SET taps = ?", [length])
        self.taps = length

    def server_seconds(self) -> float:
        """The CPU time that the server has used. Where Linux does not tell, the time of day."""
        stat = Path(f"/proc/{self.server.pid}/stat")
        if not stat.exists():
            return time.perf_counter()
        user, system = stat.read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def run(results: Results) -> None:
    _long_log(results)
    with _table(entries=48, models=500) as table:
        ratio = _crowd(results, table, "1,000 models")
    results.at_most(f"1,000 models, {PHONES} phones / 1", ratio, 2)
    with _table(entries=2, models=500) as table:
        ratio = _crowd(results, table, "1,000 models in four rows")
    results.note(f"1,000 models in four rows, {PHONES} phones / 1", ratio, "times")


def _long_log(results: Results) -> None:
    with _table(entries=12, models=24) as short, _table(entries=12, models=24) as long:
        short.lengthen_log(SHORT_LOG)
        long.lengthen_log(MAX_TAPS - SHORT_LOG)  # The taps that are timed must still fit.
        short.tap_and_poll()
        results.note(
            "First tap and poll at 20,000 taps, with its replay", seconds(long.tap_and_poll)
        )
        steps = {"Tap and poll": Table.tap_and_poll, "Tap, Undo and poll": Table.tap_undo_and_poll}
        for name, step in steps.items():
            cases = {"short": (short, partial(step, short)), "long": (long, partial(step, long))}
            costs = _mean_costs(cases, ROUNDS)
            results.note(f"{name}, 200 taps", costs["short"] * 1000, "ms")
            results.note(f"{name}, 20,000 taps", costs["long"] * 1000, "ms")
            results.at_most(f"{name}, 20,000 / 200", costs["long"] / costs["short"], 2)


def _crowd(results: Results, table: Table, name: str) -> float:
    phones = [Caller(table.server.url) for _ in range(PHONES)]
    table.tap_and_poll()
    cases = {
        "one": (table, partial(table.tap_for_a_crowd, phones[:1])),
        "all": (table, partial(table.tap_for_a_crowd, phones)),
    }
    costs = _mean_costs(cases, CROWD_ROUNDS)
    results.note(f"{name}, a tap and 1 phone's poll", costs["one"] * 1000, "ms")
    results.note(f"{name}, a tap and {PHONES} phones' polls", costs["all"] * 1000, "ms")
    return costs["all"] / costs["one"]


def _mean_costs(
    cases: Mapping[str, tuple[Table, Callable[[], None]]], rounds: int
) -> dict[str, float]:
    """The cases take turns. Means, since CPU time is told only in hundredths of a second."""
    totals = dict.fromkeys(cases, 0.0)
    for _ in range(rounds):
        for name, (table, action) in cases.items():
            before = table.server_seconds()
            action()
            totals[name] += table.server_seconds() - before
    return {name: total / rounds for name, total in totals.items()}


@contextmanager
def _table(entries: int, models: int) -> Iterator[Table]:
    """Two armies, each of so many models in so many entries."""
    army = army_json(distinct_units(entries).army)
    for entry in army["entries"]:
        entry["count"] = models // entries
    army["entries"][0]["count"] += models % entries
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as server:
        yield Table(server, Path(folder), army)
