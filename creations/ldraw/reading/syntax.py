"""The lines of one LDraw file. A line that breaks the format is counted and passed over."""

import re
from array import array
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from creations.ldraw.colors import color_code
from creations.ldraw.geometry import Floats, Matrix
from creations.ldraw.limits import MAX_LDU, MAX_NAME_LENGTH

_LINE = re.compile(r"[^\r\n]+")  # Not splitlines(), which also breaks at letters of other scripts.
_WORDS_BEFORE_A_NAME = 14
_LAST_ROW = (0, 0, 0, 1)
_STUDIO_PART = ["IsSubModel", "False"]


@dataclass(frozen=True, slots=True)
class Reference:
    """A line of type 1, which places another file."""

    name: str  # As `file_key` gives it.
    color: int
    matrix: Matrix
    is_inside_out: bool
    is_two_sided: bool  # The file that has this line does not say where outside is.


@dataclass(frozen=True)
class Mesh:
    triangles: Floats  # n × 3 × 3, each counter-clockwise as seen from outside.
    colors: NDArray[np.int32]  # A code for each triangle.
    is_two_sided: NDArray[np.bool_]  # For each triangle: its file does not say where outside is.
    edges: Floats  # n × 2 × 3.
    # n × 4 × 3: a line, then two points. It is drawn where both are seen on one side of it.
    optional_edges: Floats

    def __len__(self) -> int:
        return len(self.triangles) + len(self.edges) + len(self.optional_edges)


@dataclass(frozen=True)
class LDrawFile:
    title: str  # Its first line, which for a part is its description.
    kind: str  # What its header calls it, in lower case: "part", "unofficial_model", or nothing.
    category: str
    references: list[Reference]
    own_mesh: Mesh  # Without what it refers to.
    bad_lines: int


def file_key(name: str) -> str:
    """Names are the same in any case, and with either slash."""
    return name.strip().strip('"').replace("\\", "/").lower()


def parse_file(text: str) -> LDrawFile:
    parser = _Parser()
    for line in _LINE.finditer(text):
        parser.read(line[0])
    return parser.finished()


class _Parser:
    def __init__(self) -> None:
        self._title: str | None = None
        self._kind = ""
        self._category = ""
        self._is_certified: bool | None = None  # Until a BFC statement or a shape decides it.
        self._is_clockwise = False
        self._is_clipping = True
        self._inverts_next = False
        self._references: list[Reference] = []
        self._triangles = array("f")
        self._colors = array("i")
        self._is_two_sided = array("b")
        self._edges = array("f")
        self._optional_edges = array("f")
        self._bad_lines = 0

    def read(self, line: str) -> None:
        words = line.split(None, _WORDS_BEFORE_A_NAME)
        if not words:
            return
        if words[0] == "0":
            self._read_comment(words[1:])
            return
        try:
            self._read_shape(words)
        except ValueError:
            self._bad_lines += 1
        else:
            self._is_certified = bool(self._is_certified)
        self._inverts_next = False

    def _read_shape(self, words: list[str]) -> None:
        match words[0]:
            case "1":
                self._read_reference(words)
            case "2":
                self._edges.extend(_numbers(words, 6))
            case "3":
                self._add_triangle(_numbers(words, 9), words[1])
            case "4":
                self._add_quad(_numbers(words, 12), words[1])
            case "5":
                self._optional_edges.extend(_numbers(words, 12))
            case _:
                raise ValueError("It is of no known type.")

    def _read_comment(self, words: list[str]) -> None:
        """Textured lines start with "0 !:", so they pass as comments and their fallback is read."""
        if not words:
            return
        if self._title is None:
            self._title = " ".join(words)[:MAX_NAME_LENGTH]
        if words[0] == "BFC":
            self._read_bfc(words[1:])
        elif words[0] == "!LDRAW_ORG":
            self._kind = " ".join(words[1:2]).lower()[:MAX_NAME_LENGTH]
        elif words[0] == "!CATEGORY":
            self._category = " ".join(words[1:])[:MAX_NAME_LENGTH]
        elif words == _STUDIO_PART:
            self._kind = "part"

    def _read_bfc(self, options: list[str]) -> None:
        """Any BFC statement but NOCERTIFY certifies its file, if it comes before all shapes."""
        if self._is_certified is None or "NOCERTIFY" in options:
            self._is_certified = "NOCERTIFY" not in options
        if "INVERTNEXT" in options:
            self._inverts_next = True
        if "CW" in options or "CCW" in options:
            self._is_clockwise = "CW" in options
        if "CLIP" in options or "NOCLIP" in options:
            self._is_clipping = "CLIP" in options

    def _read_reference(self, words: list[str]) -> None:
        if len(words) <= _WORDS_BEFORE_A_NAME:
            raise ValueError("It names no file.")
        x, y, z, *turn = _numbers(words, 12)
        rows = ((*turn[0:3], x), (*turn[3:6], y), (*turn[6:9], z), _LAST_ROW)
        name = file_key(words[_WORDS_BEFORE_A_NAME])
        if len(name) > MAX_NAME_LENGTH:
            raise ValueError("Its name is too long.")
        reference = Reference(
            name=name,
            color=color_code(words[1]),
            matrix=np.array(rows),
            is_inside_out=self._inverts_next,
            is_two_sided=self._has_no_outside(),
        )
        self._references.append(reference)

    def _add_quad(self, numbers: list[float], color: str) -> None:
        self._add_triangle(numbers[:9], color)
        self._add_triangle(numbers[:3] + numbers[6:], color)

    def _add_triangle(self, numbers: list[float], color: str) -> None:
        if self._is_clockwise:
            numbers = numbers[:3] + numbers[6:] + numbers[3:6]
        self._triangles.extend(numbers)
        self._colors.append(color_code(color))
        self._is_two_sided.append(self._has_no_outside())

    def _has_no_outside(self) -> bool:
        return not (self._is_certified and self._is_clipping)

    def finished(self) -> LDrawFile:
        own_mesh = Mesh(
            triangles=np.frombuffer(self._triangles, np.float32).reshape(-1, 3, 3),
            colors=np.frombuffer(self._colors, np.int32),
            is_two_sided=np.frombuffer(self._is_two_sided, np.bool_),
            edges=np.frombuffer(self._edges, np.float32).reshape(-1, 2, 3),
            optional_edges=np.frombuffer(self._optional_edges, np.float32).reshape(-1, 4, 3),
        )
        return LDrawFile(
            title=self._title or "",
            kind=self._kind,
            category=self._category,
            references=self._references,
            own_mesh=own_mesh,
            bad_lines=self._bad_lines,
        )


def _numbers(words: list[str], count: int) -> list[float]:
    """Those after the line's type and its colour."""
    numbers = list(map(float, words[2 : 2 + count]))
    is_in_range = sum(map(abs, numbers)) < count * MAX_LDU  # "nan" is not.
    if len(numbers) < count or not is_in_range:
        raise ValueError("Its numbers are too few, or too large.")
    return numbers
