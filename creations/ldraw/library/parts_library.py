"""The LDraw parts library, in a folder or in its official zip."""

import os
import re
import zipfile
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from creations.ldraw.colors import Color, colors_defined_in

_COLORS_FILE = "ldconfig.ldr"
# Of files with one name, that in the earlier folder counts. Studio has the unofficial ones.
_FOLDERS = ("parts", "p", "unofficial/parts", "unofficial/p")
_PRIMITIVES_FOLDERS = ("p", "unofficial/p")
_TOP_FOLDERS = {folder.partition("/")[0] for folder in _FOLDERS}
_PART_PATH = re.compile(rf"(?P<folder>{'|'.join(_FOLDERS)})/(?P<name>.+\.dat)")


class PartsLibrary:
    """A name is only ever looked up in an index. It is never joined to a path."""

    def __init__(self, location: Path) -> None:
        self._location = location.absolute()
        self._zip = zipfile.ZipFile(location) if location.is_file() else None
        self._paths: dict[str, str] = {}
        self._folders: dict[str, str] = {}
        self.colors: dict[int, Color] = {}
        for path in self._zip.namelist() if self._zip else self._paths_in_folder():
            inner_path = path.lower().removeprefix("ldraw/")
            if inner_path == _COLORS_FILE:
                self.colors = colors_defined_in(self._text_at(path))
            elif part := _PART_PATH.fullmatch(inner_path):
                self._index(part["name"], part["folder"], path)

    def __contains__(self, name: str) -> bool:
        return name in self._paths

    def __len__(self) -> int:
        return len(self._paths)

    def text_of(self, name: str) -> str:
        return self._text_at(self._paths[name])

    def is_a_whole_part(self, name: str) -> bool:
        """As against a subpart or a primitive, of which parts are made."""
        if name not in self or name.startswith("s/"):
            return False
        return self._folders[name] not in _PRIMITIVES_FOLDERS

    def _index(self, name: str, folder: str, path: str) -> None:
        if name not in self or _FOLDERS.index(folder) < _FOLDERS.index(self._folders[name]):
            self._paths[name] = path
            self._folders[name] = folder

    def _paths_in_folder(self) -> Iterator[str]:
        """Builders keep their own models beside the parts, so other folders are not walked."""
        for entry in self._location.iterdir():
            if entry.name.lower() not in _TOP_FOLDERS:
                yield entry.name
                continue
            for folder, _, names in os.walk(entry, followlinks=True):
                prefix = Path(folder).relative_to(self._location).as_posix()
                for name in names:
                    yield f"{prefix}/{name}"

    def _text_at(self, path: str) -> str:
        data = self._zip.read(path) if self._zip else (self._location / path).read_bytes()
        return data.decode("utf-8-sig", errors="replace")


@lru_cache(maxsize=1)
def library_at(location: Path) -> PartsLibrary:
    """It is indexed once in a process."""
    return PartsLibrary(location)
