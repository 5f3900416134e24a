"""A digital model as one design's picture and measure, for an editor without JavaScript."""

from dataclasses import dataclass

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest

from creations.access.limits import count_request
from creations.ldraw.errors import ModelError
from creations.ldraw.geometry import LDU_PER_INCH
from creations.ldraw.jobs import Sitting
from creations.ldraw.library.finding import find_library
from creations.ldraw.limits import MAX_BYTES
from creations.ldraw.trifles import is_a_trifle
from creations.ldraw.workers import ModelFile
from creations.photos import keep_for_a_design
from creations.refusals import SaveRefusedError


@dataclass(frozen=True)
class Pictured:
    photo: str  # Its hash.
    size: int | None  # To the nearest inch. A minifig has none.


def keep_picture_of(request: HttpRequest, upload: UploadedFile) -> Pictured:
    """Of the largest thing in it that could be a unit, or else of its first minifig."""
    count_request(request, "uploads")
    file = ModelFile(upload.read(MAX_BYTES + 1), find_library())
    try:
        survey = file.survey()
        things = [thing for thing in survey.things if not is_a_trifle(thing, survey)]
        subject = things[0] if things else survey.minifigs[0]
        [drawn] = file.draw_all({"": Sitting(subject.parts, subject.facing)}).values()
    except ModelError as error:
        raise SaveRefusedError(str(error), error.http_status) from None
    size = max(1, round(things[0].length / LDU_PER_INCH)) if things else None
    return Pictured(keep_for_a_design(request, drawn.photo), size)
