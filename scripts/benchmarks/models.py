"""Reading, surveying and drawing a digital model in a worker, and ten times that model."""

from functools import partial
from pathlib import Path
from statistics import median

from creations.ldraw.jobs import Sitting
from creations.ldraw.library.finding import find_library
from creations.ldraw.survey.found import UNTURNED
from creations.ldraw.workers import WORKERS, ModelFile
from scripts.benchmarks.results import Results, seconds
from scripts.benchmarks.towns import town

ROUNDS = 5
FEW = 300
MANY = 3_000
MOST = 5_000


def run(results: Results) -> None:
    library = find_library()
    if library is None:
        raise SystemExit("This part needs the LDraw parts library. Run: uv run brikwars parts")
    times: dict[int, list[float]] = {FEW: [], MANY: [], MOST: []}
    for _ in range(ROUNDS):
        for parts, taken in times.items():
            _start_a_new_worker(library)
            taken.append(seconds(partial(_survey_and_draw, ModelFile(town(parts), library))))
    for parts, taken in times.items():
        results.note(f"Read, survey and draw {parts:,} parts", median(taken))
    results.at_most("Time for 3,000 parts / for 300", median(times[MANY]) / median(times[FEW]), 5)

    _start_a_new_worker(library)
    largest = ModelFile(town(MOST), library)
    for_an_import = seconds(partial(_draw_each, largest))
    results.note("5,000 parts, drawing each thing and each kind of minifig", for_an_import)
    results.at_most("Largest worker, MB", WORKERS.peak_megabytes, 300)
    WORKERS.stop()


def _start_a_new_worker(library: Path) -> None:
    """Its start is not timed: that is the same for any model, and would flatter the ratio."""
    WORKERS.stop()
    ModelFile(town(1), library).survey()


def _survey_and_draw(file: ModelFile) -> None:
    found = file.survey()
    assert found.minifigs
    assert not found.missing
    file.draw_all({"whole": Sitting(tuple(range(found.part_count)), UNTURNED)})


def _draw_each(file: ModelFile) -> None:
    """As an import does, which merges minifigs with the same gear."""
    found = file.survey()
    sittings = [Sitting(thing.parts, thing.facing) for thing in found.things]
    kinds = {minifig.items: minifig for minifig in found.minifigs}
    sittings += [Sitting(minifig.parts, minifig.facing) for minifig in kinds.values()]
    file.draw_all({str(number): sitting for number, sitting in enumerate(sittings)})
