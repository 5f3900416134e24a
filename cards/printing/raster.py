"""Pictures of PDF pages, drawn by PDFium. This runs in a worker."""

import io
from dataclasses import dataclass
from itertools import islice
from math import ceil, sqrt
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw

from cards.printing.binding import Binding, bind

_PAGE_DPI = 100
_CARD_DPI = 300
_LEAST_FACES_ACROSS = 4
_GAP = 20
_CORNER_INCHES = 0.11
# More faces than this are drawn at half the resolution, so that no PNG passes 30 megapixels.
_MOST_SHARP_FACES = 36
MOST_FACES = 4 * _MOST_SHARP_FACES
_HAIR = 1e-5  # PDFium rounds sizes up, so that 750.0001 pixels would gain a white edge.
_UPRIGHT = 0


@dataclass(frozen=True)
class Pages:
    total: int
    jpegs: list[bytes]


def draw_pages(binding: Binding, wanted: range) -> Pages:
    with _opened(bind(binding)) as pdf:
        images = (_drawn(page, _PAGE_DPI) for page in islice(pdf, wanted.start, wanted.stop))
        jpegs = [_saved(image, "JPEG", quality=85, subsampling=0) for image in images]
        return Pages(len(pdf), jpegs)


def draw_card(path: Path) -> bytes:
    """All its faces, in rows that keep each front beside its back."""
    with _opened(path) as pdf:
        faces = len(pdf)
        dpi = _CARD_DPI if faces <= _MOST_SHARP_FACES else _CARD_DPI // 2
        pairs_in_a_square = ceil(sqrt(faces) / 2)
        across = min(faces, max(_LEAST_FACES_ACROSS, 2 * pairs_in_a_square))
        down = ceil(faces / across)
        corners = _rounded(_drawn(pdf[0], dpi).size, dpi)
        width = corners.width + _GAP
        height = corners.height + _GAP
        picture = Image.new("RGBA", (across * width - _GAP, down * height - _GAP))
        for number, page in enumerate(pdf):
            face = _drawn(page, dpi)
            face.putalpha(corners)
            row, column = divmod(number, across)
            picture.paste(face, (column * width, row * height))
    return _saved(picture, "PNG", dpi=(dpi, dpi))


def draw_poster(layers: list[Path], scale: int) -> bytes:
    """A JPEG with that many pixels to a point. Its pixels are many, so they are never copied."""
    from pypdfium2.raw import FPDF_REVERSE_BYTE_ORDER, FPDF_RenderPageBitmap

    lowest, *others = layers
    with _opened(lowest) as pdf:
        # Pillow can share pixels only if they are laid out as its own are.
        bitmap = pdf[0].render(scale - _HAIR, prefer_bgrx=True, rev_byteorder=True)
    area = (0, 0, bitmap.width, bitmap.height)
    for layer in others:
        with _opened(layer) as pdf:
            FPDF_RenderPageBitmap(bitmap, pdf[0], *area, _UPRIGHT, FPDF_REVERSE_BYTE_ORDER)
    return _saved(bitmap.to_pil(), "JPEG", quality=88, subsampling=0)


def shrunk(photo: bytes, short_side: int) -> bytes:
    """A smaller copy of a stored photo, in the same format."""
    image = Image.open(io.BytesIO(photo))
    long_side = short_side * max(image.size) // min(image.size)
    image.thumbnail((long_side, long_side))
    return _saved(image, str(image.format), quality=90)


def _opened(pdf: Path | bytes) -> Any:
    import pypdfium2  # Here, so that the server's own process never loads PDFium.

    return pypdfium2.PdfDocument(pdf)


def _drawn(page: Any, dpi: int) -> Image.Image:
    image: Image.Image = page.render(dpi / 72 - _HAIR).to_pil()
    return image.convert("RGB")


def _rounded(size: tuple[int, int], dpi: int) -> Image.Image:
    """A mask with round corners. Drawing it at twice the size makes them smooth."""
    width, height = size
    mask = Image.new("L", (width * 2, height * 2))
    radius = round(_CORNER_INCHES * dpi)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), radius * 2, fill=255)
    return mask.reduce(2)


def _saved(image: Image.Image, kind: str, **options: object) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()
