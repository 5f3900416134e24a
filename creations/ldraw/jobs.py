"""What a worker process does with a model. `workers.py` calls these."""

import io
import sys
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from PIL import Image

from creations.ldraw.drawing.picture import draw
from creations.ldraw.errors import ModelError
from creations.ldraw.library.parts_library import library_at
from creations.ldraw.reading.model import Model, read_model
from creations.ldraw.survey.found import Survey, Turn
from creations.ldraw.survey.surveying import survey
from creations.values.photos import stored_form

T = TypeVar("T")


@dataclass(frozen=True)
class Sitting:
    """Some parts of a model, and the side from which they are to be drawn."""

    parts: tuple[int, ...]
    facing: Turn
    quarter_turns: int = 0


@dataclass(frozen=True)
class Drawn:
    photo: bytes  # As it is stored for a design.
    relief: bytes  # For measuring on it. See `Relief`.


def within_memory(megabytes: int, job: Callable[[], T]) -> T | ModelError:
    """Runs a job, and gives a refusal as its result. Only Linux holds a process to the limit."""
    if sys.platform == "linux":
        import resource

        _, highest = resource.getrlimit(resource.RLIMIT_DATA)
        limit = megabytes * 1024 * 1024
        if highest == resource.RLIM_INFINITY or limit < highest:
            resource.setrlimit(resource.RLIMIT_DATA, (limit, highest))
    try:
        return job()
    except ModelError as error:
        return error
    except MemoryError:
        _read.cache_clear()
        return ModelError(
            f"The model needs too much memory: the limit is {megabytes:,} MB. "
            "Save its larger pieces as files of their own."
        )


def survey_file(data: bytes, library: Path | None) -> Survey:
    return survey(_read(data, library))


def draw_some(
    data: bytes, library: Path | None, sittings: Mapping[str, Sitting], seconds: float
) -> dict[str, Drawn]:
    """Draws them in order for about that long, and at least the first."""
    model = _read(data, library)
    deadline = time.monotonic() + seconds
    drawn = {}
    for name, sitting in sittings.items():
        drawn[name] = _drawn(model, sitting)
        if time.monotonic() >= deadline:
            break
    return drawn


@lru_cache(maxsize=1)
def _read(data: bytes, library: Path | None) -> Model:
    """The last model is kept, since its pictures are asked for next."""
    return read_model(data, library_at(library) if library else None)


def _drawn(model: Model, sitting: Sitting) -> Drawn:
    if max(sitting.parts) >= len(model.parts):
        raise ModelError("The parts library has changed meanwhile. Choose the file again.")
    parts = [model.parts[index] for index in sitting.parts]
    drawing = draw(parts, model.colors, sitting.facing, sitting.quarter_turns)
    return Drawn(_as_a_photo(drawing.image), drawing.relief.to_bytes())


def _as_a_photo(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=0)  # It is read again at once.
    return stored_form(file.getvalue())
