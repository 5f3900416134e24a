"""The LDraw parts library, in a folder or in its official zip."""

import os
import re
import zipfile
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from creations.ldraw.colors import colors_defined_in

_COLORS_FILE = "ldconfig.ldr"
# Studio keeps parts that are not official yet in a folder of their own.
_PART_PATH = re.compile(r"(?P<unofficial>unofficial/)?(?P<folder>parts|p)/(?P<name>.+\.dat)")


class PartsLibrary:
    """A name is only ever looked up in an index. It is never joined to a path."""

    def __init__(self, location: Path) -> None:
        self._location = location
        self._zip = zipfile.ZipFile(location) if location.is_file() else None
        self._paths: dict[str, str] = {}
        self._primitives: set[str] = set()
        self.colors = {}
        for path in self._all_paths():
            inner_path = path.lower().removeprefix("ldraw/")
            if inner_path == _COLORS_FILE:
                self.colors = colors_defined_in(self._text_at(path))
            elif part := _PART_PATH.fullmatch(inner_path):
                self._index(part, path)

    def __contains__(self, name: str) -> bool:
        return name in self._paths

    def __len__(self) -> int:
        return len(self._paths)

    def text_of(self, name: str) -> str:
        return self._text_at(self._paths[name])

    def is_a_whole_part(self, name: str) -> bool:
        """As against a subpart or a primitive, of which parts are made."""
        return name in self and name not in self._primitives and not name.startswith("s/")

    def _index(self, part: re.Match[str], path: str) -> None:
        name = part["name"]
        if part["unofficial"] and name in self._paths:
            return
        self._paths[name] = path
        if part["folder"] == "p":
            self._primitives.add(name)

    def _all_paths(self) -> Iterator[str]:
        if self._zip:
            yield from self._zip.namelist()
            return
        for folder, _, names in os.walk(self._location, followlinks=True):
            prefix = Path(folder).relative_to(self._location).as_posix()
            for name in names:
                yield f"{prefix}/{name}".removeprefix("./")

    def _text_at(self, path: str) -> str:
        data = self._zip.read(path) if self._zip else (self._location / path).read_bytes()
        return data.decode("utf-8-sig", errors="replace")


@lru_cache(maxsize=1)
def library_at(location: Path) -> PartsLibrary:
    """It is indexed once in a process."""
    return PartsLibrary(location)
