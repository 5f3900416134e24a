"""Pictures of PDF pages, drawn by PDFium. This runs in a worker."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from PIL import Image, ImageDraw

_PAGE_DPI, _CARD_DPI = 100, 300
_POSTER, _TABLE = (1200, 630), "#e6eaf1"
_FACES_ACROSS, _MOST_FACES, _GAP, _CORNER = 4, 16, 20, 33


@dataclass(frozen=True)
class Pages:
    total: int
    jpegs: list[bytes]


def pages(path: Path, wanted: range) -> Pages:
    total, images = _drawn(path, wanted, _PAGE_DPI)
    return Pages(total, [_saved(image, "JPEG", quality=85, subsampling=0) for image in images])


def card(path: Path) -> bytes:
    _, images = _drawn(path, range(_MOST_FACES), _CARD_DPI)
    across, down = min(len(images), _FACES_ACROSS), -(-len(images) // _FACES_ACROSS)
    width, height = (side + _GAP for side in images[0].size)
    picture = Image.new("RGBA", (across * width - _GAP, down * height - _GAP))
    corners = _rounded(images[0].size)
    for number, face in enumerate(images):
        face.putalpha(corners)
        picture.paste(face, (number % across * width, number // across * height))
    return _saved(picture, "PNG", dpi=(_CARD_DPI, _CARD_DPI))


def poster(paths: list[Path]) -> bytes:
    picture = Image.new("RGB", _POSTER, _TABLE)
    for number, path in enumerate(paths):
        [face] = _drawn(path, range(1), _CARD_DPI)[1]
        face.putalpha(_rounded(face.size))
        face = face.reduce(2)
        left = (_POSTER[0] - len(paths) * (face.width + 14) + 14) // 2 + number * (face.width + 14)
        picture.paste(face, (left, (_POSTER[1] - face.height) // 2), face)
    return _saved(picture, "JPEG", quality=88, subsampling=0)


def _drawn(path: Path, wanted: range, dpi: int) -> tuple[int, list[Image.Image]]:
    import pypdfium2  # Here, so that the server's own process never loads PDFium.

    with pypdfium2.PdfDocument(path) as pdf:
        chosen: Iterator[pypdfium2.PdfPage] = islice(pdf, wanted.start, wanted.stop)
        # PDFium rounds sizes up, so that 750.0001 pixels would gain a white edge.
        return len(pdf), [page.render(dpi / 72 - 1e-5).to_pil().convert("RGB") for page in chosen]


def _rounded(size: tuple[int, int]) -> Image.Image:
    mask = Image.new("L", (size[0] * 2, size[1] * 2))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), _CORNER * 2, fill=255)
    return mask.reduce(2)


def _saved(image: Image.Image, kind: str, **options: object) -> bytes:
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()
