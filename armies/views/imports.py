"""Importing by upload or paste: a preview first, which carries the armies in its own form."""

import io
import json

from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from armies.archive import armies_from
from armies.disclosure import disclosure_of
from armies.rules.army_file import army_json, read_stored_army
from armies.rules.json_text import ArmyFileError
from armies.rules.pricing import price_army
from armies.stored import armies_in, store_army
from creations.access import public
from creations.keys import library_id_of, own_library_id
from creations.limits import count_request
from creations.once import once
from creations.photos import keep_own_photos


@public
@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "armies/import.html")
    try:
        return _store(request) if "army" in request.POST else _preview(request)
    except ArmyFileError as error:
        context = {"faults": error.messages, "pasted": request.POST.get("pasted", "")}
        return render(request, "armies/import.html", context, status=422)


def _preview(request: HttpRequest) -> HttpResponse:
    upload, pasted = request.FILES.get("upload"), request.POST.get("pasted", "")
    if not isinstance(upload, UploadedFile) and not pasted.strip():
        raise ArmyFileError("Choose a file, or paste one.")
    count_request(request, "uploads")
    source = upload if isinstance(upload, UploadedFile) else io.BytesIO(pasted.encode())
    owned, previews = [stored.army for stored in armies_in(library_id_of(request))], []
    for file in armies_from(source):
        keep_own_photos(request, file.photos)  # Pruned in time if the player goes no further.
        priced = price_army(file.army)
        written = json.dumps(army_json(file.army), ensure_ascii=False)
        previews.append((priced, disclosure_of(priced), written, file.army in owned))
    return render(request, "armies/import_preview.html", {"previews": previews})


@once
def _store(request: HttpRequest) -> HttpResponse:
    armies = [read_stored_army(text) for text in request.POST.getlist("army")]
    rows = [store_army(own_library_id(request), army) for army in armies]
    messages.success(request, "Imported.")
    return redirect("army", rows[0].pk) if len(rows) == 1 else redirect("library")
