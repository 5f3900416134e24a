"""The files inside one upload: those of an MPD, or of Studio's zip."""

import codecs
import io
import re
import zipfile
import zlib
from contextlib import suppress
from dataclasses import dataclass, field
from typing import IO

from creations.ldraw.colors import Color, colors_defined_in
from creations.ldraw.errors import ModelError
from creations.ldraw.limits import (
    MAX_BYTES,
    MAX_LINES,
    MAX_MEGABYTES,
    MAX_NAME_LENGTH,
    MAX_PLACEMENTS,
)
from creations.ldraw.reading.syntax import file_key
from creations.values.decoding import decoded

_STUDIO_MODEL = "model.ldr"
_STUDIO_GEOMETRY = "model2.ldr"  # The same model, with every part's triangles.
_DIGITAL_DESIGNER_MODEL = "image100.lxfml"
_CUSTOM_PART = re.compile(r"/?customparts/(?:parts/|p/)?(?P<name>.+\.dat)")
_START_OF_ZIP = b"PK\x03\x04"
_ENCRYPTED = 1  # A flag of a zip's member.
_NAMELESS = "<model>"
_SNIFFED_BYTES = 64 * 1024
_BOUNDARY = re.compile(r"^\ufeff?[ \t]*0[ \t]+(FILE[ \t].*|!DATA\b.*|NOFILE\b.*)", re.MULTILINE)
_PLACEMENT = re.compile(r"^[^\S\n]*1[^\S\n]", re.MULTILINE)  # With any space, as `parse_file` has.
# A row of TSV may have as many numbers, so a line with tabs must also end in a file's name.
_LDRAW_LINE = re.compile(
    rb"(?:^|[\r\n])(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[ \t]*"
    rb"(?:0 +(?:FILE|Name:|!LDRAW_ORG) "
    rb"|1 +\S+(?: +[-+.0-9eE]+){12} +\S"
    rb"|1[ \t]+\S+(?:[ \t]+[-+.0-9eE]+){12}[ \t]+\S[^\r\n]*\.(?i:dat|ldr)"
    rb"|[34] +\S+(?: +[-+.0-9eE]+){9})"
)
_TOO_LARGE = f"The model is too large: the limit is {MAX_MEGABYTES} MB, once it is unpacked."


@dataclass
class Bundle:
    main: str  # The name of the file that is the model.
    texts: dict[str, str]  # By their names, as `file_key` gives those.
    spellings: dict[str, str]  # Those names as they were typed.
    colors: dict[int, Color] = field(default_factory=dict)  # Those that it defines itself.


def is_a_model(source: IO[bytes]) -> bool:
    """Whether it is meant as one, even if it will be refused."""
    start = source.read(_SNIFFED_BYTES)
    if not start.startswith(_START_OF_ZIP):
        return bool(_LDRAW_LINE.search(start.replace(b"\0", b"")))  # UTF-16 is half zeros.
    try:
        with zipfile.ZipFile(source) as archive:
            names = _members(archive)
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return _STUDIO_MODEL.encode() in start
    return _STUDIO_MODEL in names or _DIGITAL_DESIGNER_MODEL in names


def unpack(data: bytes) -> Bundle:
    if len(data) > MAX_BYTES:
        raise ModelError(_TOO_LARGE)
    if not data.startswith(_START_OF_ZIP):
        return _split(_text_of(data))
    unzipped = _unzipped(data, re.compile(f"{re.escape(_STUDIO_MODEL)}|{_CUSTOM_PART.pattern}"))
    bundle = _split(_text_of(unzipped.pop(_STUDIO_MODEL)))
    for path, content in unzipped.items():
        name = _CUSTOM_PART.sub(r"\g<name>", path)
        text = content.decode("utf-8-sig", errors="replace")  # As the library's parts are.
        bundle.texts.setdefault(name, _with_plain_line_breaks(text))
    _check_length(*bundle.texts.values())
    return bundle


def unpack_studio_geometry(data: bytes) -> Bundle | None:
    if not data.startswith(_START_OF_ZIP):
        return None
    unzipped = _unzipped(data, re.compile(re.escape(_STUDIO_GEOMETRY)))
    return _split(_text_of(unzipped[_STUDIO_GEOMETRY])) if unzipped else None


def _members(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    return {file_key(member.filename): member for member in archive.infolist()}


def _unzipped(data: bytes, wanted: re.Pattern[str]) -> dict[str, bytes]:
    """No member is read beyond the size that it declares, so that size can be trusted."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = _members(archive)
            _check_is_from_studio(members)
            chosen = {name: member for name, member in members.items() if wanted.fullmatch(name)}
            if sum(member.file_size for member in chosen.values()) > MAX_BYTES:
                raise ModelError(_TOO_LARGE)
            return {name: _content(archive, member) for name, member in chosen.items()}
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError):
        raise ModelError(
            "The Studio file is damaged or cut short. Save or send it again."
        ) from None


def _content(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise NotImplementedError  # Python unpacks the other kinds without any bound.
    with archive.open(member) as file:
        return file.read(member.file_size)


def _check_is_from_studio(members: dict[str, zipfile.ZipInfo]) -> None:
    if _DIGITAL_DESIGNER_MODEL in members and _STUDIO_MODEL not in members:
        raise ModelError(
            "This is a Digital Designer file (.lxf). Import it in Studio, and save it from there."
        )
    if _STUDIO_MODEL not in members:
        raise ModelError("This zip is not a Studio file. Take the model out of it first.")
    if any(member.flag_bits & _ENCRYPTED for member in members.values()):
        raise ModelError(
            "This Studio file is locked, as those from before October 2023 are. "
            "Save it again in a newer Studio, or export it as LDraw."
        )


def _text_of(data: bytes) -> str:
    text = _with_plain_line_breaks(_decoded_model(data))
    _check_length(text)
    return text


def _decoded_model(data: bytes) -> str:
    """Old editors save in their system's encoding. Its letters are only in names and comments."""
    with suppress(UnicodeDecodeError):  # UTF-16 that is cut short.
        if found := decoded(data):
            return found.text
    if _LDRAW_LINE.search(data[:_SNIFFED_BYTES]):
        return data.removeprefix(codecs.BOM_UTF8).decode("latin-1")
    raise ModelError("The model is not text that can be read. Save it as UTF-8, or as .io.")


def _with_plain_line_breaks(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _check_length(*texts: str) -> None:
    if sum(text.count("\n") for text in texts) > MAX_LINES:
        raise ModelError(f"The model is too long: the limit is {MAX_LINES:,} lines.")
    if sum(_PLACEMENT.subn("", text)[1] for text in texts) > MAX_PLACEMENTS:
        raise ModelError(
            f"The model is too long: the limit is {MAX_PLACEMENTS:,} lines that place something."
        )


def _split(text: str) -> Bundle:
    """An MPD's first file is the model, unless parts are placed before any file starts."""
    preamble, *rest = _BOUNDARY.split(text)
    texts = {}
    spellings = {}
    if _PLACEMENT.search(preamble) or not any(line.startswith("FILE") for line in rest[::2]):
        texts[_NAMELESS] = preamble
        spellings[_NAMELESS] = ""
    for boundary, body in zip(rest[::2], rest[1::2], strict=True):
        name = boundary.removeprefix("FILE").strip()[:MAX_NAME_LENGTH]
        if boundary.startswith("FILE") and file_key(name) not in texts:
            texts[file_key(name)] = body
            spellings[file_key(name)] = name
    return Bundle(next(iter(texts)), texts, spellings, colors_defined_in(text))
