"""Counts a model before it is built, since a few lines can stand for endless parts."""

from dataclasses import dataclass

from creations.ldraw.errors import ModelError
from creations.ldraw.limits import (
    MAX_DISTINCT_TRIANGLES,
    MAX_NESTING,
    MAX_PARTS,
    MAX_PLACEMENTS,
    MAX_TRIANGLES,
)
from creations.ldraw.reading.files import Files
from creations.values.faults import quoted

_TOO_DEEP = f"The model is nested too deeply: the limit is {MAX_NESTING} files inside each other."


@dataclass
class _Count:
    """Of one file, with all that it places."""

    parts: int = 0
    submodels: int = 0
    triangles: int = 0
    depth: int = 0


def check_limits(files: Files) -> None:
    """Refuses a model that is past a limit, or that contains itself."""
    _Counter(files).count(files.bundle.main, is_in_a_part=False)


class _Counter:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._counts: dict[tuple[str, bool], _Count] = {}  # By the arguments of `count`.
        self._under_way: list[str] = []
        self._distinct_triangles = 0

    def count(self, name: str, is_in_a_part: bool) -> _Count:
        """Whatever is inside a part becomes a mesh and takes memory, even a submodel."""
        is_a_mesh = is_in_a_part or self._files.is_part(name)
        key = (name, is_a_mesh)
        if key not in self._counts:
            if name in self._under_way:
                spelling = self._files.bundle.spellings.get(name, name)
                raise ModelError(f"The model never ends: {quoted(spelling)} contains itself.")
            if len(self._under_way) > MAX_NESTING:
                raise ModelError(_TOO_DEEP)
            self._under_way.append(name)
            self._counts[key] = self._count_anew(name, is_a_mesh)
            self._under_way.pop()
            self._check(self._counts[key])
        return self._counts[key]

    def _count_anew(self, name: str, is_a_mesh: bool) -> _Count:
        file = self._files.get(name)
        if file is None:
            return _Count(parts=1)
        own_triangles = len(file.own_mesh)
        total = _Count(parts=min(1, own_triangles), submodels=1, triangles=own_triangles)
        for reference in file.references:
            inner = self.count(reference.name, is_in_a_part=is_a_mesh)
            total.parts += inner.parts
            total.submodels += inner.submodels
            total.triangles += inner.triangles
            total.depth = max(total.depth, inner.depth + 1)
        if not is_a_mesh:
            return total
        self._distinct_triangles += total.triangles
        return _Count(parts=1, triangles=total.triangles, depth=total.depth)

    def _check(self, count: _Count) -> None:
        if count.depth > MAX_NESTING:
            raise ModelError(_TOO_DEEP)
        if count.parts > MAX_PARTS:
            raise ModelError(f"The model has too many parts: the limit is {MAX_PARTS:,}.")
        if count.submodels > MAX_PLACEMENTS:
            raise ModelError(f"The model has too many submodels: the limit is {MAX_PLACEMENTS:,}.")
        if count.triangles > MAX_TRIANGLES or self._distinct_triangles > MAX_DISTINCT_TRIANGLES:
            raise ModelError(
                f"The model is too detailed: the limit is {MAX_TRIANGLES:,} triangles and lines, "
                f"and {MAX_DISTINCT_TRIANGLES:,} with each kind of part counted once."
            )
