"""Photos in the database, and their routes."""

from collections.abc import Collection, Mapping

from django.core.files.uploadedfile import UploadedFile
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST, require_safe

from cards.cut_outs import outlined
from cards.pictures import is_cut_out
from cards.uploaded_emblems import on_a_field
from creations.access.keys import library_id_of
from creations.access.limits import check_photo_room, count_request
from creations.access.routes import public
from creations.models import Photo
from creations.refusals import SaveRefusedError
from creations.values.faults import RefusedError
from creations.values.photos import MAX_BYTES, digest_of, media_type, stored_form

_NEVER_CHANGES = {"Cache-Control": "private, max-age=31536000, immutable"}


def keep_photos(photos: Mapping[str, bytes]) -> None:
    rows = [Photo(digest=digest, jpeg=photo) for digest, photo in photos.items()]
    Photo.objects.bulk_create(
        rows,
        batch_size=20,
        update_conflicts=True,
        update_fields=["kept_at"],
        unique_fields=["digest"],
    )


def keep_upload(request: HttpRequest, upload: UploadedFile) -> str:
    count_request(request, "uploads")
    try:
        photo = stored_form(upload.read(MAX_BYTES + 1))
    except RefusedError as error:
        raise SaveRefusedError(str(error)) from None
    return keep_for_a_design(request, photo)


def keep_for_a_design(request: HttpRequest, photo: bytes) -> str:
    """Stores a photo that is in its stored form, and gives its hash.

    It counts as the library's once a design is saved with it. If none is, it is pruned.
    """
    digest = digest_of(photo)
    check_photo_room(library_id_of(request), {digest: len(photo)})
    keep_photos({digest: photo})
    return digest


def stored_photos(digests: Collection[str]) -> dict[str, bytes]:
    rows = Photo.objects.filter(digest__in=digests).values_list("digest", "jpeg")
    return {digest: bytes(photo) for digest, photo in rows}


@public
@require_POST
def upload_photo(request: HttpRequest) -> HttpResponse:
    """Answers with the photo's hash, for the editor to put in its form."""
    file = request.FILES.get("upload")
    try:
        if not isinstance(file, UploadedFile):
            raise SaveRefusedError("No photo arrived. Choose it again.")
        return HttpResponse(keep_upload(request, file), "text/plain; charset=utf-8")
    except SaveRefusedError as error:
        return HttpResponse(str(error), "text/plain; charset=utf-8", error.status)


@public
@require_safe
def send_photo(request: HttpRequest, digest: str) -> HttpResponse:
    """Only someone who has been shown a photo knows its hash."""
    photo = bytes(get_object_or_404(Photo, digest=digest).jpeg)
    return HttpResponse(photo, media_type(photo), headers=_NEVER_CHANGES)


@public
@require_safe
def send_outlined(request: HttpRequest, digest: str) -> HttpResponse:
    """A cut-out as it stands on a card."""
    if not is_cut_out(digest):
        raise Http404
    cut_out = bytes(get_object_or_404(Photo, digest=digest).jpeg)
    return HttpResponse(outlined(cut_out), "image/png", headers=_NEVER_CHANGES)


@public
@require_safe
def send_emblem(request: HttpRequest, digest: str, color: str) -> HttpResponse:
    """A photo as an army's emblem, on a field of that colour."""
    photo = bytes(get_object_or_404(Photo, digest=digest).jpeg)
    return HttpResponse(on_a_field(photo, f"#{color}"), "image/jpeg", headers=_NEVER_CHANGES)
