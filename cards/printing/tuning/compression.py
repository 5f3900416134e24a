"""Packs a PDF's streams less hard. WeasyPrint's level takes twice as long, to save 3%."""

import zlib
from functools import lru_cache

import pydyf

_LEVEL = 4
_plain_data = pydyf.Stream.data.fget


def stream_data(stream: pydyf.Stream) -> bytes:
    """As `pydyf.Stream.data`: the stream as it stands in the file."""
    if stream.compress:
        content = b"\n".join(map(pydyf._to_bytes, stream.stream))
        stream = pydyf.Stream([_packed(content)], {**stream.extra, "Filter": "/FlateDecode"})
    return bytes(_plain_data(stream))


@lru_cache(maxsize=32)
def _packed(content: bytes) -> bytes:
    """It is cached for the fonts, which come again on every card."""
    return zlib.compress(content, _LEVEL)
