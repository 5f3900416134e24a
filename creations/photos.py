"""Photos in the database, and their two routes."""

from collections.abc import Collection, Mapping

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST, require_safe

from creations.access.keys import library_id_of
from creations.access.limits import check_photo_room, count_request
from creations.access.routes import public
from creations.models import Photo
from creations.refusals import SaveRefusedError
from creations.values.faults import RefusedError
from creations.values.photos import MAX_BYTES, digest_of, stored_form


def keep_photos(photos: Mapping[str, bytes]) -> None:
    rows = [Photo(digest=digest, jpeg=jpeg) for digest, jpeg in photos.items()]
    Photo.objects.bulk_create(
        rows,
        batch_size=20,
        update_conflicts=True,
        update_fields=["kept_at"],
        unique_fields=["digest"],
    )


def keep_upload(request: HttpRequest, upload: UploadedFile) -> str:
    """It counts as the library's once a design is saved with it. If none is, it is pruned."""
    count_request(request, "uploads")
    try:
        jpeg = stored_form(upload.read(MAX_BYTES + 1))
    except RefusedError as error:
        raise SaveRefusedError(str(error)) from None
    digest = digest_of(jpeg)
    check_photo_room(library_id_of(request), {digest: len(jpeg)})
    keep_photos({digest: jpeg})
    return digest


def stored_photos(digests: Collection[str]) -> dict[str, bytes]:
    rows = Photo.objects.filter(digest__in=digests).values_list("digest", "jpeg")
    return {digest: bytes(jpeg) for digest, jpeg in rows}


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
    jpeg = bytes(get_object_or_404(Photo, digest=digest).jpeg)
    headers = {"Cache-Control": "private, max-age=31536000, immutable"}
    return HttpResponse(jpeg, "image/jpeg", headers=headers)
