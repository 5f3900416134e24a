"""Fifty players edit, share and print at once, on loopback, on each database."""

import random
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import quantiles

from scripts.benchmarks.pages import TANK
from scripts.benchmarks.results import Results
from scripts.harness.caller import Answer, Caller
from scripts.harness.program import empty_database, serving

PLAYERS = 50
ROUND_SECONDS = 60
THINKING = (0.5, 2.5)  # Seconds between a player's actions.


class SimulatedPlayer:
    def __init__(self, url: str, seed: int) -> None:
        self.caller = Caller(url)
        self.random = random.Random(seed)
        self.army = self.caller.start(sample="frontier")
        self.entry_id = self.caller.add_unit(self.army, "civilian")
        self.link = self.caller.share(self.army)
        self.preview_times: list[float] = []
        self.models = 1  # In its entry, by what the server has acknowledged.
        self.failures = 0
        self.pdfs = 0
        self.turned_away = 0

    def play_a_round(self, printing: bool) -> None:
        self.preview_times = []
        weights = {self._preview: 70, self._edit: 17, self._share: 10}
        if printing:
            weights[self._print] = 3
        end = time.monotonic() + ROUND_SECONDS
        while time.monotonic() < end:
            time.sleep(self.random.uniform(*THINKING))
            [action] = self.random.choices(list(weights), list(weights.values()))
            action()

    def lost_writes(self) -> int:
        count_field = rf'id="count-{self.entry_id}"\s+name="count"\s+value="(\d+)"'
        stored = int(self.caller.get(self.army).find(count_field))
        return abs(self.models - stored)

    def _note(self, answer: Answer) -> None:
        if answer.status == 429:
            self.turned_away += 1
        elif answer.status >= 400:
            self.failures += 1

    def _preview(self) -> None:
        typed = TANK | {"name": f"Tank {self.random.random()}"}
        start = time.perf_counter()
        self._note(self.caller.post(f"{self.army}units/new/preview/", typed))
        self.preview_times.append(time.perf_counter() - start)

    def _edit(self) -> None:
        answer = self.caller.post(f"{self.army}units/{self.entry_id}/count/", {"step": "more"})
        self._note(answer)
        if answer.status == 302:
            self.models += 1
        self._note(self.caller.get(self.army))

    def _share(self) -> None:
        self._note(self.caller.get(f"{self.army}share/"))
        self._note(self.caller.get(self.link))

    def _print(self) -> None:
        """A new name is on every card, so nothing comes from the cache."""
        name = f"Army {self.random.random():.6}"
        self._note(self.caller.post(f"{self.army}heading/", {"name": name}))
        answer = self.caller.post(f"{self.army}pdf/")
        self._note(answer)
        if answer.status == 200:
            self.pdfs += 1


def run(results: Results) -> None:
    for database in ("SQLite", "PostgreSQL"):
        with (
            tempfile.TemporaryDirectory() as folder,
            empty_database(on_postgres=database == "PostgreSQL") as variables,
            serving(Path(folder), **variables) as server,
        ):
            players = [SimulatedPlayer(server.url, seed) for seed in range(PLAYERS)]
            _club_night(results, database, players)


def _club_night(results: Results, database: str, players: list[SimulatedPlayer]) -> None:
    with _noting_stolen_cpu(results, f"{database}: CPU taken by the host, no PDFs"):
        quiet = _slow_preview(players, printing=False)
    with _noting_stolen_cpu(results, f"{database}: CPU taken by the host, with PDFs"):
        busy = _slow_preview(players, printing=True)
    pdfs = sum(player.pdfs for player in players)
    turned_away = sum(player.turned_away for player in players)
    failures = sum(player.failures for player in players)
    lost_writes = sum(player.lost_writes() for player in players)
    results.note(f"{database}: preview, 95th percentile, no PDFs", quiet * 1000, "ms")
    results.note(f"{database}: preview, 95th percentile, with PDFs", busy * 1000, "ms")
    results.note(f"{database}: PDFs made", pdfs, "")
    results.note(f"{database}: prints turned away with 429", turned_away, "")
    results.at_most(f"{database}: with PDFs / without", busy / quiet, 3)
    results.at_most(f"{database}: failed requests", failures, 0)
    results.at_most(f"{database}: lost writes", lost_writes, 0)


def _slow_preview(players: list[SimulatedPlayer], printing: bool) -> float:
    """Has everyone play a round, and returns the 95th percentile of their previews' times."""
    with ThreadPoolExecutor(len(players)) as threads:
        rounds = [threads.submit(player.play_a_round, printing) for player in players]
    for played in rounds:
        played.result()  # Raises whatever went wrong in its thread.
    times = [taken for player in players for taken in player.preview_times]
    return quantiles(times, n=20)[-1]


@dataclass(frozen=True)
class CpuTicks:
    total: int
    stolen: int


@contextmanager
def _noting_stolen_cpu(results: Results, what: str) -> Iterator[None]:
    """A virtual machine's host may take the cores away, which spoils a ratio of two rounds."""
    before = _cpu_ticks()
    yield
    after = _cpu_ticks()
    if before and after:
        share = (after.stolen - before.stolen) / (after.total - before.total)
        results.note(what, 100 * share, "%")


def _cpu_ticks() -> CpuTicks | None:
    """Linux's counts since its start. Of the first eight in the file, the last is stolen time."""
    stat = Path("/proc/stat")
    if not stat.exists():
        return None
    counts = [int(word) for word in stat.read_text().split()[1:9]]
    return CpuTicks(total=sum(counts), stolen=counts[-1])
