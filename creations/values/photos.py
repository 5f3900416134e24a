"""Turns whatever a camera or editor made into one small, upright sRGB file without metadata.

That is a JPEG or, for a subject that was cut out of its background, a PNG.
"""

import hashlib
import io
import struct
import threading
from contextlib import suppress
from functools import cache
from math import ceil, sqrt

from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from cards.pictures import CUT_OUT_MARK
from creations.values.faults import RefusedError
from creations.values.transparency import Box, has_a_shape, trimmed, visible_box

MAX_BYTES = 30 * 1024 * 1024
MAX_PIXELS = 120_000_000
MAX_SIDE = 65_535  # As in a JPEG. Each row takes memory of its own, however narrow it is.
# The formats that we read, with limits that keep one photo within 1 GB of memory. The decoders
# of the last four hold several copies of the picture. A phone's "50 megapixels" are up to 50.4.
MEGAPIXELS = {
    "JPEG": 120,
    "PNG": 120,
    "GIF": 120,
    "BMP": 120,
    "WEBP": 51,
    "AVIF": 51,
    "HEIF": 51,
    "TIFF": 51,
}
# 300 dpi in the largest window, which is 2.73 inches wide on an index card.
SHORT_SIDE = 820
# A panorama is kept to this many pixels in all, which leaves its short side enough to print.
STORED_PIXELS = SHORT_SIDE * 2000
# A cut-out always shows whole, so it need only fit the largest window.
CUT_OUT_SIZE = (SHORT_SIDE, 600)
_QUALITY = 82
_BAND_ROWS = 16
_START_OF_PIXELS = b"\xff\xda"  # Two of a JPEG's markers.
_END_OF_JPEG = b"\xff\xd9"
_START_OF_PNG = b"\x89PNG"
_TOO_MANY_PIXELS = "The photo is too large: the limit is 120 megapixels."
_DECODING = threading.Lock()  # One photo at a time, so that their memory never adds up.

Image.MAX_IMAGE_PIXELS = MAX_PIXELS


def digest_of(photo: bytes) -> str:
    digest = hashlib.sha256(photo).hexdigest()
    mark = CUT_OUT_MARK if photo.startswith(_START_OF_PNG) else ""
    return mark + digest[len(mark) :]


def media_type(photo: bytes) -> str:
    return "image/png" if photo.startswith(_START_OF_PNG) else "image/jpeg"


def pixels_in(data: bytes) -> int:
    """From the header alone."""
    image = _opened(data)
    return image.width * image.height


def stored_form(data: bytes) -> bytes:
    image = _opened(data)
    try:
        with _DECODING:
            if _is_ours(image, data):
                image.load()
                return data
            return _as_cut_out_or_photo(_in_srgb(_upright_and_small(image)))
    except MemoryError:
        raise RefusedError("The photo needs more memory than there is. Make it smaller.") from None
    except Exception:  # Pillow's decoders raise many kinds for a damaged file.
        raise RefusedError("The photo is damaged or cut short. Save or send it again.") from None


def shrunk(photo: bytes, scale: float) -> bytes:
    image = Image.open(io.BytesIO(photo))
    return _encoded(image.resize(_scaled(image.size, scale), Image.Resampling.LANCZOS))


@cache
def _formats() -> list[str]:
    with suppress(ImportError):
        import pillow_heif

        pillow_heif.register_heif_opener()
    Image.init()
    return [name for name in MEGAPIXELS if name in Image.OPEN]


def _opened(data: bytes) -> Image.Image:
    if len(data) > MAX_BYTES:
        raise RefusedError("The photo is too large: the limit is 30 MB.")
    try:
        image = Image.open(io.BytesIO(data), formats=_formats())
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise RefusedError(_TOO_MANY_PIXELS) from None
    except (UnidentifiedImageError, OSError, ValueError, SyntaxError, RuntimeError):
        raise RefusedError(_why_unreadable(data)) from None
    _check_size(image)
    return image


def _check_size(image: Image.Image) -> None:
    pixels = image.width * image.height
    if pixels > MAX_PIXELS:
        raise RefusedError(_TOO_MANY_PIXELS)
    # Pillow calls a JPEG with a second picture in it, such as a depth map, an MPO.
    limit = MEGAPIXELS.get(str(image.format), MEGAPIXELS["JPEG"])
    if pixels > limit * 1_000_000:
        raise RefusedError(
            f"The photo is too large: the limit for its format is {limit} megapixels. "
            "Send it as a JPEG, or make it smaller."
        )
    if max(image.size) > MAX_SIDE:
        raise RefusedError(f"The photo is too long: the limit is {MAX_SIDE:,} pixels a side.")


def _why_unreadable(data: bytes) -> str:
    is_heic = data[4:12] in (b"ftypheic", b"ftypheix", b"ftypmif1")
    if is_heic and "HEIF" not in _formats():
        return "This is a HEIC photo, and HEIC support is not installed here. Send it as a JPEG."
    return "This is not a photo that can be read. Use a whole JPEG, PNG, WebP or AVIF file."


def _is_ours(image: Image.Image, data: bytes) -> bool:
    """A photo from one of our exports is kept as it is, so that copies never fade."""
    if image.format != "JPEG" or _scale_for(image.size) < 1:
        return False
    has_nothing_after_it = data.find(_END_OF_JPEG) == len(data) - len(_END_OF_JPEG)
    sample = _encoded(Image.new("RGB", image.size))
    our_header = sample[: sample.index(_START_OF_PIXELS)] + _START_OF_PIXELS
    return has_nothing_after_it and data.startswith(our_header)


def _scale_for(size: tuple[int, int]) -> float:
    width, height = size
    return min(1, SHORT_SIDE / min(size), sqrt(STORED_PIXELS / (width * height)))


def _scaled(size: tuple[int, int], scale: float) -> tuple[int, int]:
    width, height = size
    # Rounding up could leave a stored photo above the limit, and an import would shrink it again.
    return max(1, int(width * scale + 1e-6)), max(1, int(height * scale + 1e-6))


def _upright_and_small(image: Image.Image) -> Image.Image:
    image.draft(None, _scaled(image.size, _scale_for(image.size)))
    image.load()  # Before its size is read, since loading turns a TIFF upright.
    box = visible_box(image)
    size = _scaled(_size_of(box), _scale_for(_size_of(box)))
    small = _reduced(image, box).resize(size, Image.Resampling.LANCZOS)
    # Turning writes the EXIF data anew, which fails on a mistyped tag. So it gets only this one.
    small.getexif()[ExifTags.Base.Orientation] = _orientation(image)
    ImageOps.exif_transpose(small, in_place=True)
    small.info = {"icc_profile": image.info.get("icc_profile")}
    return small


def _size_of(box: Box) -> tuple[int, int]:
    left, top, right, bottom = box
    return right - left, bottom - top


def _reduced(image: Image.Image, box: Box) -> Image.Image:
    """That part of it in eight bits, and at no more than three times the final size.

    It goes band by band, because converting a whole image would copy it at full size.
    """
    left, top, right, bottom = box
    width, height = _size_of(box)
    factor = max(1, int(1 / _scale_for((width, height)) / 1.5))
    mode = _in_eight_bits(image.crop((0, 0, 1, 1))).mode
    reduced = Image.new(mode, (ceil(width / factor), ceil(height / factor)))
    band_height = _BAND_ROWS * factor
    for row in range(top, bottom, band_height):
        band = image.crop((left, row, right, min(row + band_height, bottom)))
        reduced.paste(_in_eight_bits(band).reduce(factor), (0, (row - top) // factor))
    return reduced


def _orientation(image: Image.Image) -> int:
    """As EXIF numbers it, even if it was written as text or a byte. 1 is upright."""
    try:
        value = image.getexif().get(ExifTags.Base.Orientation, 1)
        return ord(value) if isinstance(value, bytes) else int(value)
    except (SyntaxError, ValueError, TypeError, struct.error):  # No reason to lose the photo.
        return 1


def _in_eight_bits(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # A plain convert() would clip 16-bit grey to white.
        return image.convert("I").point(lambda value: value * (1 / 257)).convert("L")
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    return image if image.mode in ("RGB", "L", "CMYK") else image.convert("RGB")


def _in_srgb(image: Image.Image) -> Image.Image:
    profile = image.info["icc_profile"]
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError):  # A broken profile is no reason to lose the photo.
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode)
            return converted or image
    return image.convert(mode)


def _as_cut_out_or_photo(image: Image.Image) -> bytes:
    """The cut-out is judged as it would be stored, so that reading it again changes nothing."""
    if image.mode != "RGBA":
        return _encoded(image)
    cut_out = image.copy()
    cut_out.thumbnail(CUT_OUT_SIZE, Image.Resampling.LANCZOS)
    cut_out = trimmed(cut_out)
    if has_a_shape(cut_out):
        return _encoded(cut_out)
    on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    return _encoded(on_white.convert("RGB"))


def _encoded(image: Image.Image) -> bytes:
    image.info = {}
    file = io.BytesIO()
    if image.mode == "RGBA":
        image.save(file, "PNG")
    else:
        image.save(file, "JPEG", quality=_QUALITY)
    return file.getvalue()
