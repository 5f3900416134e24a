"""A photo is read within 1 GB of memory, or refused from its header."""

import io
import subprocess
import sys

import pillow_heif
import pytest
from PIL import ExifTags, Image

from creations.values import photos
from creations.values.faults import RefusedError
from tests.images import encoded

pillow_heif.register_heif_opener()

GIGABYTE = 1024**3
SAMPLE_SIZE = (4000, 3000)
# Prints by how many kilobytes the photo on standard input raises a fresh process's peak.
MEASURE = """
import re, sys
from pathlib import Path
from creations.values.photos import pixels_in, stored_form

def peak():
    return int(re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1])

data = sys.stdin.buffer.read()
pixels_in(data)
before = peak()
stored_form(data)
print(peak() - before)
"""


def sideways():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return exif.tobytes()


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads a process's memory from /proc")
@pytest.mark.parametrize(
    ("kind", "mode", "options"),
    [
        ("JPEG", "RGB", {"progressive": True, "subsampling": 0}),
        ("PNG", "RGBA", {"compress_level": 1, "exif": sideways()}),
        ("PNG", "I;16", {"compress_level": 1}),
        ("GIF", "P", {"transparency": 0}),
        ("BMP", "1", {}),
        ("TIFF", "RGBA", {"compression": "tiff_lzw", "strip_size": GIGABYTE}),
        ("WEBP", "RGBA", {"method": 0, "exif": sideways()}),
        ("AVIF", "RGBA", {"speed": 10, "subsampling": "4:4:4"}),
        ("HEIF", "RGBA", {"chroma": 444, "enc_params": {"preset": "ultrafast"}}),
    ],
)
def test_each_format_stays_within_a_gigabyte_at_its_limit(kind, mode, options):
    """A small sample, scaled up to the limit. That overstates, since some memory is fixed."""
    data = encoded(Image.new(mode, SAMPLE_SIZE), kind, **options)
    measured = subprocess.run(
        [sys.executable, "-c", MEASURE], input=data, capture_output=True, check=True
    )
    bytes_per_pixel = int(measured.stdout) * 1024 / photos.pixels_in(data)
    assert bytes_per_pixel * photos.MEGAPIXELS[kind] * 1_000_000 < GIGABYTE


def webp_claiming(width, height):
    """A tiny lossless WebP, with another size in its header."""
    data = bytearray(encoded(Image.new("RGB", (1, 1)), "WEBP", lossless=True))
    data[21:25] = ((width - 1) | (height - 1) << 14).to_bytes(4, "little")
    return bytes(data)


def test_a_huge_webp_is_refused_from_its_header():
    with pytest.raises(RefusedError, match=r"limit .* 51 megapixels. Send it as a JPEG"):
        photos.pixels_in(webp_claiming(12_000, 10_000))


def test_a_phones_50_megapixels_are_within_every_limit():
    assert photos.pixels_in(webp_claiming(8192, 6144)) == 8192 * 6144


def test_an_endless_strip_is_refused():
    with pytest.raises(RefusedError, match="65,535 pixels"):
        photos.stored_form(encoded(Image.new("1", (1, 70_000)), "PNG"))


@pytest.mark.slow
def test_a_large_photo_shrinks_without_seams():
    grey = Image.new("RGBA", (7001, 5003), (0, 0, 0, 128))
    jpeg = photos.stored_form(encoded(grey, "PNG", compress_level=1))
    darkest, lightest = Image.open(io.BytesIO(jpeg)).convert("L").getextrema()
    assert 125 <= darkest <= lightest <= 129
