"""Importing by upload or paste: a preview first, and then the player's answer."""

import io
from typing import Any

from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from armies.files import staging
from armies.files.army_file import read_stored_army
from armies.files.contents import Contents, check_fit, store_contents
from armies.files.formats import contents_of
from armies.files.json_text import ArmyFileError
from armies.models import SavedArmy
from armies.rules.disclosure import disclosure_of
from armies.rules.pricing import price_army
from armies.storage.armies import load
from creations.access.keys import device_of, digest, library_id_of, own_library_id
from creations.access.limits import count_request
from creations.access.once import once
from creations.access.routes import public
from creations.refusals import SaveRefusedError

_ARMIES_SHOWN = 6


@public
@require_http_methods(["GET", "HEAD", "POST"])
def import_file(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "armies/files/import.html")
    if "cancel" in request.POST:
        staging.discard(_device(request), _token(request))
        return redirect("import")
    try:
        if "staged" in request.POST or "army" in request.POST:
            return _store(request)
        return _preview(request)
    except ArmyFileError as error:
        return _refused(request, error.messages, 422)
    except SaveRefusedError as error:
        staging.discard(_device(request), _token(request))
        return _refused(request, (str(error),), error.status)


def _device(request: HttpRequest) -> str:
    return digest(device_of(request).key)


def _token(request: HttpRequest) -> str:
    return request.POST.get("staged", "").replace("\0", "")  # PostgreSQL takes no NUL.


def _refused(request: HttpRequest, faults: tuple[str, ...], status: int) -> HttpResponse:
    context = {"faults": faults, "pasted": request.POST.get("pasted", "")}
    return render(request, "armies/files/import.html", context, status=status)


def _preview(request: HttpRequest) -> HttpResponse:
    upload = request.FILES.get("upload")
    pasted = request.POST.get("pasted", "")
    if not isinstance(upload, UploadedFile) and not pasted.strip():
        raise ArmyFileError("Choose a file, or paste one.")
    count_request(request, "uploads")
    source = upload if isinstance(upload, UploadedFile) else io.BytesIO(pasted.encode())
    library_id = library_id_of(request)
    with staging.photo_spool() as photos:
        contents = contents_of(source, photos)
        check_fit(library_id, contents)
        token = staging.stage(_device(request), contents, photos)
    about = _about_army if contents.is_one_army else _about_library
    context = about(contents, library_id) | {"token": token, "notices": contents.notices}
    return render(request, "armies/files/import_preview.html", context)


def _about_army(contents: Contents, library_id: int | None) -> dict[str, Any]:
    army = contents.whole(contents.armies[0])
    namesakes = SavedArmy.objects.filter(
        library_id=library_id or 0, deleted_at=None, name=army.name
    )
    priced = price_army(army)
    return {
        "priced": priced,
        "disclosure": disclosure_of(priced),
        "owned": any(load(row).army == army for row in namesakes),
    }


def _about_library(contents: Contents, library_id: int | None) -> dict[str, Any]:
    """Only the first few armies are priced, so that the page is as quick for 500."""
    newest_first = contents.armies[::-1]
    names = [army.heading["name"] for army in newest_first]
    own_armies = SavedArmy.objects.filter(library_id=library_id or 0, deleted_at=None)
    own_names = set(own_armies.values_list("name", flat=True))
    return {
        "contents": contents,
        "shown": [price_army(contents.whole(army)) for army in newest_first[:_ARMIES_SHOWN]],
        "other_names": names[_ARMIES_SHOWN:],
        "namesakes": [name for name in names if name in own_names],
        "lone_names": [design.document["name"] for design in contents.lone_designs],
    }


@once
@transaction.atomic
def _store(request: HttpRequest) -> HttpResponse:
    """A preview's form sends its token. A script may send armies without photos instead."""
    library_id = own_library_id(request)
    only_army = None
    if "staged" in request.POST:
        only_army = staging.store_staged(_device(request), _token(request), library_id)
    for text in request.POST.getlist("army"):
        only_army = store_contents(library_id, Contents.of_army(read_stored_army(text)))
    messages.success(request, "Imported.")
    return redirect("army", only_army.pk) if only_army else redirect("library")
