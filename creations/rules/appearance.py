"""How a design looks on its card, in any ruleset."""

import base64
import binascii
import re
from typing import Annotated
from urllib.parse import unquote

from pydantic import PlainValidator, ValidationInfo, WithJsonSchema

from cards.pictures import FIGURES, FLYING, Picture
from creations.values.document import Document
from creations.values.faults import RefusedError, quoted
from creations.values.fields import Flag, KeyWord, Name, Text, Whole
from creations.values.measures import PERCENT
from creations.values.photos import digest_of, media_type, pixels_in, stored_form

MAX_ALBUM_PIXELS = 1_000_000_000


class Album:
    """The photos of a file that is being read. A design holds only a photo's hash."""

    def __init__(self) -> None:
        self.photos: dict[str, bytes] = {}
        self._digests: dict[str, str] = {}
        self._pixels = 0

    def add(self, url: str) -> str:
        """Keeps the photo in a `data:` URL, and gives its hash. A repeated URL is read once."""
        if url not in self._digests:
            self._digests[url] = self._keep(_decoded(url))
        return self._digests[url]

    def _keep(self, data: bytes) -> str:
        self._pixels += pixels_in(data)
        if self._pixels > MAX_ALBUM_PIXELS:
            raise RefusedError("is one too many: the limit is 1,000 megapixels in a file.")
        photo = stored_form(data)
        digest = digest_of(photo)
        self.photos[digest] = photo
        return digest


def _decoded(url: str) -> bytes:
    header = re.match(r"(?i)\s*data:[^,]{0,200};base64,", url)
    if not header:
        raise RefusedError(f'{quoted(url)} should start like "data:image/jpeg;base64,".')
    text = unquote(url[header.end() :])
    try:
        # Other tools leave the padding off, or use the alphabet for URLs. Spare padding is ignored.
        return base64.b64decode(text + "==", altchars=b"-_")
    except (binascii.Error, ValueError):
        raise RefusedError("is not whole base64 text. Copy it again.") from None


def data_url(photo: bytes) -> str:
    return f"data:{media_type(photo)};base64,{base64.b64encode(photo).decode()}"


def read_photo(value: object, info: ValidationInfo) -> str:
    """A file holds a photo as a `data:` URL, and is read with an Album. Rows hold its hash."""
    if isinstance(info.context, Album):
        return info.context.add(str(value))
    if isinstance(value, str) and re.fullmatch("[0-9a-f]{64}", value):
        return value
    raise RefusedError("is not a photo. Choose it again.")


_IN_A_FILE = WithJsonSchema({"type": "string", "pattern": "^data:[^,]*;base64,"})
Percent = Annotated[int, Whole(0, 100, PERCENT)]


class Crop(Document):
    """The photo covers the window, or shows `whole`, enlarged by `zoom` percent about `x`, `y`."""

    x: Percent = 50
    y: Percent = 50
    zoom: Annotated[int, Whole(100, 300, PERCENT)] = 100
    whole: Flag = False


class Appearance(Document):
    name: Name
    notes: Text = ""
    figure: Annotated[str, KeyWord(FIGURES)] | None = None
    photo: Annotated[str, PlainValidator(read_photo), _IN_A_FILE] | None = None
    crop: Crop = Crop()
    two_sided: Flag = False
    show_odds: Flag = False

    def picture_or(self, suitable_figure: str) -> Picture:
        """Its photo, or else the figure that the player chose, or else the one given."""
        figure = self.figure or suitable_figure
        crop = (self.crop.x, self.crop.y, self.crop.zoom)
        return Picture(figure, figure in FLYING, self.photo, crop, self.crop.whole)
