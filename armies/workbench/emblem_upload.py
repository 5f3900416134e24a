"""An emblem that comes with the Details form, as it does without JavaScript."""

from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponseBase

from armies.pages.guards import View
from armies.rules.heading import Heading
from creations.models import Photo
from creations.photos import keep_upload
from creations.refusals import SaveRefusedError


@dataclass(frozen=True)
class EmblemUpload:
    digest: str = ""
    error: str = ""


def takes_an_emblem(view: View) -> View:
    """Gives the view an `upload`. It goes above `locked`, so that no one waits for a large file."""

    @wraps(view)
    def wrapper(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        return view(request, upload=_kept(request), **kwargs)

    return wrapper


def _kept(request: HttpRequest) -> EmblemUpload:
    file = request.FILES.get("upload")
    if not isinstance(file, UploadedFile):
        return EmblemUpload()
    try:
        return EmblemUpload(digest=keep_upload(request, file))
    except SaveRefusedError as error:
        return EmblemUpload(error=str(error))


def has_lost_its_emblem(heading: Heading, saved: Heading) -> bool:
    """An upload that no army was saved with is pruned in time, even if a draft has it."""
    digest = heading.livery.uploaded_emblem
    if digest is None or digest == saved.emblem:
        return False
    return not Photo.objects.filter(digest=digest).exists()
