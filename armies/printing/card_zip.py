"""All the cards of an army as a zip of PNGs."""

import tempfile
from collections.abc import Sequence
from typing import IO
from zipfile import ZipFile

from armies.pages.file_names import file_name
from cards.card import Card
from cards.printing import press
from creations.photos import stored_photos


def zip_of(cards: Sequence[Card]) -> IO[bytes]:
    """An open temporary file, which is gone once it is closed."""
    file = tempfile.TemporaryFile()  # noqa: SIM115 (The download closes it.)
    try:
        with press.card_pictures(cards, stored_photos) as paths, ZipFile(file, "w") as archive:
            for name, path in zip(_names(cards), paths, strict=True):
                archive.write(path, name)
    except BaseException:
        file.close()
        raise
    return file


def _names(cards: Sequence[Card]) -> list[str]:
    """A number keeps the army's order, and tells apart cards whose names are alike."""
    digits = max(2, len(str(len(cards))))
    return [
        file_name(f"{number:0{digits}} {card.name}", "png")
        for number, card in enumerate(cards, start=1)
    ]
