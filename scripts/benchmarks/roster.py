"""The roster with nothing cached, against the first release's. That one comes from git."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from armies.files.army_file import ArmyFile
from cards.folders import PACKAGE
from scripts.benchmarks.armies import distinct_units
from scripts.benchmarks.contest import never_seen, print_part
from scripts.benchmarks.results import Results, medians

FIRST_RELEASE = "2c789a4"
ROUNDS = 7
# Runs in the first release's folder, and has its benchmark print a roster for each line of input.
_PRINTING_ROSTERS = """
import sys, django, unittest.mock
django.setup()
from scripts.benchmarks.printing import Contest
contest = Contest(int(sys.argv[1]), baseline=None, browser=unittest.mock.Mock())
for line in sys.stdin:
    contest.uncached("roster")
    print("printed", flush=True)
"""


def run(results: Results) -> None:
    for entries in (12, 120):
        ours = partial(_print_ours, distinct_units(entries, with_photos=True))
        with _first_release(entries) as theirs:
            ways: dict[str, Callable[[], None]] = {"now": ours, "first release": theirs}
            medians(ways, 2)  # Starts and warms the workers.
            times = medians(ways, ROUNDS)
        for name, seconds in times.items():
            results.note(f"Roster of {entries} entries, {name}", seconds)
        ratio = times["now"] / times["first release"]
        results.at_most(f"Roster of {entries} entries, now / first release", ratio, 0.5)


def _print_ours(file: ArmyFile) -> None:
    print_part(file, never_seen(file.army), "roster")


@contextmanager
def _first_release(entries: int) -> Iterator[Callable[[], None]]:
    """Gives a function that has it print a roster of that many entries."""
    with tempfile.TemporaryDirectory() as code, tempfile.TemporaryDirectory() as data:
        _check_out(Path(code))
        with subprocess.Popen(
            [sys.executable, "-c", _PRINTING_ROSTERS, str(entries)],
            cwd=code,
            env=os.environ | {"BRIKWARS_DATA": data},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            yield partial(_ask_for_a_roster, process)


def _check_out(folder: Path) -> None:
    archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=PACKAGE.parent)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)


def _ask_for_a_roster(process: "subprocess.Popen[str]") -> None:
    assert process.stdout
    print(file=process.stdin, flush=True)
    if process.stdout.readline() != "printed\n":
        raise RuntimeError("The first release has stopped. Its message is above.")
