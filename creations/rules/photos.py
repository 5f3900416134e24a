"""Turns whatever a camera or editor made into one small, upright sRGB JPEG without metadata."""

import hashlib
import io
import threading
from contextlib import suppress
from functools import cache

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from creations.rules.faults import RefusedError

MAX_BYTES, MAX_PIXELS = 30 * 1024 * 1024, 120_000_000
# 300 dpi in the largest window, which is 2.73 inches wide on an index card.
SHORT_SIDE, LONG_SIDE = 820, 2000
_QUALITY = 82
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP", "TIFF", "HEIF")
_TOO_MANY_PIXELS = "The photo is too large: the limit is 120 megapixels."
_DECODING = threading.Lock()  # A photo at the limit takes half a gigabyte.

Image.MAX_IMAGE_PIXELS = MAX_PIXELS


def digest_of(jpeg: bytes) -> str:
    return hashlib.sha256(jpeg).hexdigest()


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
            return _encoded(_in_srgb(_upright_and_small(image)))
    except MemoryError:
        raise RefusedError("The photo needs more memory than there is. Make it smaller.") from None
    except Exception:  # Pillow's decoders raise many kinds for a damaged file.
        raise RefusedError("The photo is damaged or cut short. Save or send it again.") from None


def shrunk(jpeg: bytes, scale: float) -> bytes:
    image = Image.open(io.BytesIO(jpeg))
    return _encoded(image.resize(_scaled(image.size, scale), Image.Resampling.LANCZOS))


@cache
def _formats() -> list[str]:
    with suppress(ImportError):
        import pillow_heif

        pillow_heif.register_heif_opener()
    Image.init()
    return [name for name in _FORMATS if name in Image.OPEN]


def _opened(data: bytes) -> Image.Image:
    if len(data) > MAX_BYTES:
        raise RefusedError("The photo is too large: the limit is 30 MB.")
    try:
        image = Image.open(io.BytesIO(data), formats=_formats())
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise RefusedError(_TOO_MANY_PIXELS) from None
    except (UnidentifiedImageError, OSError, ValueError, SyntaxError, RuntimeError):
        raise RefusedError(_why_unreadable(data)) from None
    if image.width * image.height > MAX_PIXELS:
        raise RefusedError(_TOO_MANY_PIXELS)
    return image


def _why_unreadable(data: bytes) -> str:
    if (
        data[4:8] == b"ftyp"
        and data[8:12] in (b"heic", b"heix", b"mif1")
        and "HEIF" not in _formats()
    ):
        return "This is a HEIC photo, and HEIC support is not installed here. Send it as a JPEG."
    return "This is not a photo that can be read. Use a whole JPEG, PNG, WebP or AVIF file."


def _is_ours(image: Image.Image, data: bytes) -> bool:
    """A photo from one of our exports is kept as it is, so that copies never fade."""
    if (
        image.format != "JPEG"
        or _scale_for(image.size) < 1
        or data.find(b"\xff\xd9") != len(data) - 2
    ):
        return False
    sample = _encoded(Image.new("RGB", image.size))
    header = sample[: sample.index(b"\xff\xda")]
    return data.startswith(header + b"\xff\xda")


def _scale_for(size: tuple[int, int]) -> float:
    return min(1, SHORT_SIDE / min(size), LONG_SIDE / max(size))


def _scaled(size: tuple[int, int], scale: float) -> tuple[int, int]:
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _upright_and_small(image: Image.Image) -> Image.Image:
    image.draft(None, _scaled(image.size, _scale_for(image.size)))
    ImageOps.exif_transpose(image, in_place=True)
    size, profile = _scaled(image.size, _scale_for(image.size)), image.info.get("icc_profile")
    small = _in_eight_bits(image).resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
    small.info = {"icc_profile": profile}
    return small


def _in_eight_bits(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # A plain convert() would clip 16-bit grey to white.
        return image.convert("I").point(lambda value: value * (1 / 257)).convert("L")
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    return image if image.mode in ("RGB", "L", "CMYK") else image.convert("RGB")


def _in_srgb(image: Image.Image) -> Image.Image:
    profile = image.info["icc_profile"]
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    if profile:
        with suppress(ImageCms.PyCMSError):  # A broken profile is no reason to lose the photo.
            srgb = ImageCms.createProfile("sRGB")
            return (
                ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB")
                or image
            )
    return image.convert("RGB")


def _encoded(image: Image.Image) -> bytes:
    image.info = {}
    image.save(jpeg := io.BytesIO(), "JPEG", quality=_QUALITY)
    return jpeg.getvalue()
