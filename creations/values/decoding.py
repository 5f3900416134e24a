"""The one place where a file's bytes become text."""

from dataclasses import dataclass

import chardet

_WINDOWS_1252 = "cp1252"
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", _WINDOWS_1252]
_WINDOWS_NOTICE = (
    "The file is not UTF-8, so it was read as Windows-1252 (Western European). "
    "If any letters look wrong, save it as UTF-8 and try again."
)


@dataclass(frozen=True)
class Decoded:
    text: str
    notices: tuple[str, ...]


def decoded(data: bytes) -> Decoded | None:
    """The text in the bytes, or None if they are not UTF-8, UTF-16 or Windows-1252."""
    encoding = chardet.detect(
        data,
        include_encodings=_ENCODINGS,
        max_bytes=len(data) + 1,  # Its only accent may be on the last line.
        no_match_encoding=None,
        compat_names=False,
    )["encoding"]
    if encoding is None:
        return None
    notices = (_WINDOWS_NOTICE,) if encoding == _WINDOWS_1252 else ()
    return Decoded(data.decode(encoding), notices)
