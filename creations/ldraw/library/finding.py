"""Where the parts library is on this machine."""

import os
import sys
import zipfile
from functools import lru_cache
from pathlib import Path

from platformdirs import user_data_path

FETCHED_FOLDER = "ldraw"
FETCHED_ZIP = "complete.zip"
_DEBIANS_FOLDER = Path("/usr/share/ldraw")
# With this package, that folder lacks so many parts that nearly every model has holes.
_DEBIANS_INCOMPLETE_PACKAGE = Path("/var/lib/dpkg/info/ldraw-parts-free.list")
# Those of Studio, and then those that LDraw.org's installer and its guides suggest.
_WINDOWS_FOLDERS = (
    "%ProgramFiles%/Studio 2.0/ldraw",
    "%ProgramFiles(x86)%/Studio 2.0/ldraw",
    "%PUBLIC%/Documents/LDraw",
    "%USERPROFILE%/LDraw",
    "%ProgramFiles%/LDraw",
    "%ProgramFiles(x86)%/LDraw",
    "%SystemDrive%/LDraw",
)
_MAC_FOLDERS = (
    "/Applications/Studio 2.0/ldraw",
    "~/Library/ldraw",
    "/Library/ldraw",
    "/Applications/Bricksmith/ldraw",
    "~/ldraw",
)
_LINUX_FOLDERS = (
    "/usr/local/share/ldraw",
    "~/.local/share/ldraw",
    "~/ldraw",
    "~/LDraw",
    "~/.wine/drive_c/Program Files/Studio 2.0/ldraw",
)


def find_library() -> Path | None:
    """Its folder or its zip. It looks anew each time, since one may arrive while the site runs."""
    named = named_location()
    candidates = [named, named / "ldraw"] if named else _usual_locations()
    return next(filter(is_a_library, candidates), None)


def named_location() -> Path | None:
    """What LDRAWDIR says. If it is set, no other place is tried, so a mistake in it is noticed."""
    typed = os.environ.get("LDRAWDIR", "").strip().strip('"')  # Windows keeps the quotes.
    return _expanded(typed).absolute() if typed else None


def own_folder() -> Path:
    """For the copy that we fetch. One serves all of a user's data folders, so it is in none."""
    return user_data_path("brikwars-parts", appauthor=False)


def is_a_library(location: Path) -> bool:
    """Whether it has both parts and the primitives that they are made of."""
    try:
        if location.is_file():
            status = location.stat()
            return _is_a_zipped_library(location, status.st_mtime_ns, status.st_size)
        folders = {folder.name.lower(): folder for folder in location.iterdir()}
        return all(name in folders and _has_files(folders[name]) for name in ("parts", "p"))
    except OSError:
        return False


def _has_files(folder: Path) -> bool:
    with os.scandir(folder) as entries:  # Unlike iterdir(), it does not list them all first.
        return any(entries)


@lru_cache(maxsize=4)
def _is_a_zipped_library(location: Path, modified: int, size: int) -> bool:
    """Listing it is slow, so the answer is kept until the file's time or its size changes."""
    try:
        with zipfile.ZipFile(location) as archive:
            paths = [name.lower().removeprefix("ldraw/") for name in archive.namelist()]
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return False
    folders = {path.partition("/")[0] for path in paths if path.endswith(".dat")}
    return {"parts", "p"} <= folders


def _usual_locations() -> list[Path]:
    fetched = [own_folder() / FETCHED_FOLDER, own_folder() / FETCHED_ZIP]
    return [*_installed_locations(), *fetched]


def _installed_locations() -> list[Path]:
    system: str = sys.platform  # Or mypy would take the other systems' lines for dead code.
    if system == "win32":
        return [Path(os.path.expandvars(folder)) for folder in _WINDOWS_FOLDERS]
    if system == "darwin":
        return [_expanded(folder) for folder in _MAC_FOLDERS]
    folders = [_expanded(folder) for folder in _LINUX_FOLDERS]
    if _DEBIANS_INCOMPLETE_PACKAGE.exists():
        return folders
    return [_DEBIANS_FOLDER, *folders]


def _expanded(typed: str) -> Path:
    """Path's own expanduser() raises for a user who has no home."""
    return Path(os.path.expanduser(typed))  # noqa: PTH111
