"""The real LDraw parts library, which `scripts/test` gets."""

from creations.ldraw.library.finding import find_library
from creations.ldraw.library.parts_library import library_at
from creations.ldraw.reading.model import read_model


def real_library():
    location = find_library()
    assert location, "The tests need the LDraw parts library. Run: uv run brikwars parts"
    return library_at(location)


def model_of(text):
    return read_model(text.encode(), real_library())
