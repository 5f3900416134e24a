"""Downloads the official zip of the parts library, which is then read without unpacking."""

import http.client
import os
import urllib.error
import urllib.request
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path

from creations.ldraw.library.errors import FetchError
from creations.ldraw.library.finding import FETCHED_ZIP, is_a_library

_OFFICIAL_URL = "https://library.ldraw.org/library/updates/complete.zip"
_SECONDS_OF_SILENCE = 30
_MEGABYTE = 1024 * 1024
_BYTES_BETWEEN_REPORTS = 10 * _MEGABYTE


def fetch_zip(scratch: Path, report: Callable[[str], None]) -> Path:
    """Gives the checked zip, which is inside the empty folder `scratch`."""
    url = os.environ.get("BRIKWARS_PARTS_URL", "").strip() or _OFFICIAL_URL
    if not url.lower().startswith(("https://", "http://")):
        raise FetchError(f"BRIKWARS_PARTS_URL should be an address like {_OFFICIAL_URL}")
    path = scratch / FETCHED_ZIP
    report(f"Downloading {url}…")
    try:
        _download(url, path, report)
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise FetchError(f"Cannot download {url}: {_cause(error)}.") from None
    if not is_a_library(path):
        raise FetchError(f"What came from {url} is not a zip of the parts library.")
    if not _is_intact(path):
        raise FetchError(f"The zip that came from {url} is damaged.")
    return path


def _download(url: str, path: Path, report: Callable[[str], None]) -> None:
    request = urllib.request.Request(url, headers={"User-Agent": "brikwars-army-builder"})
    with (
        urllib.request.urlopen(request, timeout=_SECONDS_OF_SILENCE) as response,
        path.open("wb") as file,
    ):
        promised: int | None = response.length
        while chunk := response.read(_BYTES_BETWEEN_REPORTS):
            file.write(chunk)
            report(_progress(file.tell(), promised))
        if promised and file.tell() < promised:
            raise http.client.IncompleteRead(b"")


def _progress(received: int, promised: int | None) -> str:
    if promised:
        return f"  {received / _MEGABYTE:.0f} of {promised / _MEGABYTE:.0f} MB"
    return f"  {received / _MEGABYTE:.0f} MB"


def _cause(error: object) -> str:
    match error:
        case urllib.error.HTTPError():
            return f"the server answered {error.code} {error.reason}"
        case urllib.error.URLError():
            return _cause(error.reason)
        case TimeoutError():
            return f"the server was silent for {_SECONDS_OF_SILENCE} seconds"
        case http.client.IncompleteRead():
            return "it was cut short"
        case OSError() if error.strerror:
            return error.strerror
    return str(error)


def _is_intact(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.testzip() is None
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        return False
