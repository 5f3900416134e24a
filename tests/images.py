"""Small pictures to upload."""

import base64
import io
import struct
import zlib

from PIL import Image, ImageDraw

RED = (220, 30, 30)
BLUE = (30, 30, 220)


def encoded(image, kind="JPEG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def halves(size=(600, 200)):
    """Red on the left, blue on the right."""
    width, height = size
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (width // 2, 0, width, height))
    return image


def cut_out(size=(600, 400), box=(200, 100, 299, 299)):
    """A red oval on nothing. Its clear pixels are blue, as if they hid a background."""
    image = Image.new("RGBA", size, (*BLUE, 0))
    ImageDraw.Draw(image).ellipse(box, fill=RED)
    return image


def as_data_url(data):
    return "data:image/png;base64," + base64.b64encode(data).decode()


def png_header(side):
    """The start of a PNG that claims to be a grey square of that side, and has no pixels."""
    header = struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + _png_chunk(b"IHDR", header) + _png_chunk(b"IDAT", b"")


def _png_chunk(kind, data):
    length = struct.pack(">I", len(data))
    checksum = struct.pack(">I", zlib.crc32(kind + data))
    return length + kind + data + checksum
