"""Fifty players edit, share and print at once, on loopback, on each database."""

import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import quantiles

from scripts.benchmarks.pages import TANK
from scripts.benchmarks.results import Results
from tests.caller import Answer, Caller
from tests.program import empty_database, serving

PLAYERS, SECONDS = 50, 60
THINKING = (0.5, 2.5)  # Seconds between a player's actions.


class SimulatedPlayer:
    def __init__(self, url: str, seed: int) -> None:
        self.caller, self.random = Caller(url), random.Random(seed)
        self.army = self.caller.start(sample="frontier")
        added = self.caller.post(f"{self.army}units/add/", {"design": "armoury:civilian"})
        self.entry = added.headers["Location"].split("-")[-1]
        self.link = self.caller.share(self.army)
        self.models, self.failures, self.pdfs, self.turned_away = 1, 0, 0, 0

    def play(self, printing: bool) -> list[float]:
        """Returns the times of its previews."""
        actions = [self._preview, self._edit, self._share, self._print]
        self.previews: list[float] = []
        end = time.monotonic() + SECONDS
        while time.monotonic() < end:
            time.sleep(self.random.uniform(*THINKING))
            self.random.choices(actions, (70, 17, 10, 3 * printing))[0]()
        return self.previews

    def _noted(self, answer: Answer) -> Answer:
        self.failures += answer.status >= 400 and answer.status != 429
        self.turned_away += answer.status == 429
        return answer

    def _preview(self) -> None:
        start, typed = time.perf_counter(), TANK | {"name": f"Tank {self.random.random()}"}
        self._noted(self.caller.post(f"{self.army}units/new/preview/", typed))
        self.previews.append(time.perf_counter() - start)

    def _edit(self) -> None:
        answer = self.caller.post(f"{self.army}units/{self.entry}/count/", {"step": "more"})
        self.models += self._noted(answer).status == 302
        self._noted(self.caller.get(self.army))

    def _share(self) -> None:
        self._noted(self.caller.get(f"{self.army}share/"))
        self._noted(self.caller.get(self.link))

    def _print(self) -> None:
        """A new name is on every card, so nothing comes from the cache."""
        self._noted(
            self.caller.post(f"{self.army}heading/", {"name": f"Army {self.random.random():.6}"})
        )
        self.pdfs += self._noted(self.caller.post(f"{self.army}pdf/")).status == 200

    def lost_writes(self) -> int:
        stored = self.caller.get(self.army).find(
            rf'id="count-{self.entry}" name="count" value="(\d+)"'
        )
        return abs(self.models - int(stored))


def run(results: Results) -> None:
    for name in ("SQLite", "PostgreSQL"):
        with (
            tempfile.TemporaryDirectory() as folder,
            empty_database(name == "PostgreSQL") as variables,
            serving(Path(folder), **variables) as server,
        ):
            _club_night(
                results, name, [SimulatedPlayer(server.url, seed) for seed in range(PLAYERS)]
            )


def _club_night(results: Results, name: str, players: list[SimulatedPlayer]) -> None:
    quiet, busy = (_round(results, name, players, printing) for printing in (False, True))
    results.note(f"{name}: preview, 95th percentile, no PDFs", quiet * 1000, "ms")
    results.note(f"{name}: preview, 95th percentile, with PDFs", busy * 1000, "ms")
    results.note(f"{name}: PDFs made", sum(player.pdfs for player in players), "")
    results.note(f"{name}: prints turned away with 429", sum(p.turned_away for p in players), "")
    results.at_most(f"{name}: with PDFs / without", busy / quiet, 3)
    results.at_most(f"{name}: failed requests", sum(player.failures for player in players), 0)
    results.at_most(f"{name}: lost writes", sum(player.lost_writes() for player in players), 0)


def _round(results: Results, name: str, players: list[SimulatedPlayer], printing: bool) -> float:
    """A virtual machine's host may take the cores away, which spoils a ratio of two rounds."""
    before = _ticks()
    slow = _slow_preview(players, printing)
    if spent := [now - then for now, then in zip(_ticks(), before, strict=True)]:
        which = "with PDFs" if printing else "no PDFs"
        results.note(f"{name}: CPU taken by the host, {which}", 100 * spent[-1] / sum(spent), "%")
    return slow


def _ticks() -> list[int]:
    """Linux's counts of CPU time, ending in what was stolen."""
    stat = Path("/proc/stat")
    return list(map(int, stat.read_text().split()[1:9])) if stat.exists() else []


def _slow_preview(players: list[SimulatedPlayer], printing: bool) -> float:
    with ThreadPoolExecutor(len(players)) as threads:
        times = [
            t for each in threads.map(lambda player: player.play(printing), players) for t in each
        ]
    return quantiles(times, n=20)[-1]
