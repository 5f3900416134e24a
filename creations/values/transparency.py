"""Tells a subject that was cut out from a photo that merely has an alpha channel."""

from PIL import Image, ImageChops, ImageDraw

Box = tuple[int, int, int, int]  # Left, top, right and bottom.

_FAINTEST = 16  # Below this alpha a pixel is clear. Cutting out leaves such a haze behind.
_LEAST_CLEAR_SHARE = 0.02
_ROUNDEST_CORNER = 0.25  # Its radius, as a share of the short side. A disc has 0.5.
_BAND_ROWS = 256


def visible_box(image: Image.Image) -> Box:
    """All but its empty margins. It goes band by band, so as not to copy a large image."""
    whole = (0, 0, image.width, image.height)
    if not image.has_transparency_data:
        return whole
    visible = Image.new("1", image.size)
    for top in range(0, image.height, _BAND_ROWS):
        band = image.crop((0, top, image.width, min(top + _BAND_ROWS, image.height)))
        visible.paste(_visible(band.convert("RGBA")), (0, top))
    return visible.getbbox() or whole


def trimmed(image: Image.Image) -> Image.Image:
    """An RGBA image without its empty margins, and without what its clear pixels were hiding."""
    wiped = Image.new("RGBA", image.size)
    wiped.paste(image, mask=_visible(image))
    return wiped.crop(visible_box(wiped))


def has_a_shape(image: Image.Image) -> bool:
    """Whether a trimmed RGBA image is more than a rectangle, with or without round corners."""
    visible = _visible(image)
    rectangle = Image.new("1", image.size)
    radius = _ROUNDEST_CORNER * min(image.size)
    ImageDraw.Draw(rectangle).rounded_rectangle((0, 0, *image.size), radius, fill=255)
    clear_pixels = ImageChops.subtract(rectangle, visible).histogram()[255]
    is_empty = visible.getbbox() is None
    return not is_empty and clear_pixels > _LEAST_CLEAR_SHARE * image.width * image.height


def _visible(image: Image.Image) -> Image.Image:
    return image.getchannel("A").point(lambda alpha: 255 if alpha >= _FAINTEST else 0, "1")
