"""The one place where a file's bytes become text."""

from dataclasses import dataclass
from math import inf

from charset_normalizer import from_bytes

_WINDOWS_1252 = "cp1252"
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", _WINDOWS_1252]
# Only a file's opening is judged. That is plain JSON, whereas a player's names and notes
# can be odd enough to pass for another encoding. The whole file must still decode.
_OPENING_BYTES = 40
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
    match = from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        steps=1,
        chunk_size=_OPENING_BYTES,
        threshold=inf,  # No text is too odd to be read.
        preemptive_behaviour=False,  # "charset=…" in a player's notes declares nothing.
    ).best()
    if match is None:
        return None
    notices = (_WINDOWS_NOTICE,) if match.encoding == _WINDOWS_1252 else ()
    return Decoded(str(match), notices)
