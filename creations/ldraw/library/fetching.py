"""Gets a copy of the parts library into our own folder."""

import shutil
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from creations.ldraw.library.errors import FetchError
from creations.ldraw.library.finding import is_a_library, own_folder
from creations.ldraw.library.from_apt import fetch_package, has_apt
from creations.ldraw.library.from_zip import fetch_zip

SOURCES = {"apt": fetch_package, "zip": fetch_zip}
_UNFINISHED = "unfinished-"
_SECONDS_UNTIL_ABANDONED = 24 * 60 * 60


def usual_sources() -> list[str]:
    return ["apt", "zip"] if has_apt() else ["zip"]


def fetch_library(sources: Sequence[str], report: Callable[[str], None]) -> Path:
    """Tries each of the sources in turn, and gives the place of the library."""
    _remove_abandoned()
    *earlier_sources, last_source = sources
    for source in earlier_sources:
        try:
            return _fetch_from(source, report)
        except FetchError as error:
            report(str(error))
    return _fetch_from(last_source, report)


def _fetch_from(source: str, report: Callable[[str], None]) -> Path:
    """It is made in a folder of its own and then renamed, so nobody ever finds half of it."""
    folder = own_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(
            prefix=_UNFINISHED, dir=folder, ignore_cleanup_errors=True
        ) as scratch:
            fetched = SOURCES[source](Path(scratch), report)
            return _put_in_place(fetched, folder / fetched.name)
    except OSError as error:
        raise FetchError(f"Cannot use {error.filename or folder}: {error.strerror}.") from None


def _put_in_place(fetched: Path, place: Path) -> Path:
    try:
        fetched.replace(place)
    except OSError:
        if not is_a_library(place):  # If it is one, another fetch was quicker.
            shutil.rmtree(place, ignore_errors=True)
            fetched.replace(place)
    return place


def _remove_abandoned() -> None:
    """What a fetch leaves when it is killed. A newer folder may belong to one that is running."""
    with suppress(OSError):
        for folder in own_folder().glob(f"{_UNFINISHED}*"):
            if time.time() - folder.stat().st_mtime > _SECONDS_UNTIL_ABANDONED:
                shutil.rmtree(folder)
