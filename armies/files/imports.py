"""Importing by upload or paste: a preview first, and then the player's answer."""

import io
from dataclasses import replace
from typing import IO

from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from armies.files import staging
from armies.files.army_file import read_stored_army
from armies.files.contents import Contents
from armies.files.digital_models.choices import Choices
from armies.files.digital_models.uploading import about_models, start_review
from armies.files.errors import ArmyFileError
from armies.files.formats import accepted_uploads, format_of
from armies.files.other_tools import tool_names
from armies.files.photo_spool import photo_spool
from armies.files.preview import preview_context
from armies.files.spreadsheets.views import start_checking
from armies.files.spreadsheets.worksheet import MAX_FILE_MEGABYTES
from armies.files.storing import Parsed, check_fit, store_parsed
from armies.files.uploads import read_upload
from armies.models import SavedArmy
from armies.pages.usual_game import usual_game
from armies.rules.army import MAX_ENTRIES
from creations.access.keys import library_id_of, own_library_id
from creations.access.limits import count_request
from creations.access.once import once
from creations.access.routes import public
from creations.refusals import SaveRefusedError


@public
@require_http_methods(["GET", "HEAD", "POST"])
def import_file(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _form_page(request)
    if "cancel" in request.POST:
        staging.discard(_ticket(request))
        return redirect("import")
    try:
        if "staged" in request.POST:
            return _add_previewed(request)
        if "army" in request.POST:
            return _add_sent_armies(request)
        return _preview(request)
    except ArmyFileError as error:
        return _form_page(request, error.messages, error.http_status)
    except SaveRefusedError as error:
        staging.discard(_ticket(request))
        return _form_page(request, (str(error),), error.status)


def _ticket(request: HttpRequest) -> staging.Ticket:
    return staging.ticket_for(request, request.POST.get("staged", ""))


def _form_page(
    request: HttpRequest, faults: tuple[str, ...] = (), status: int = 200
) -> HttpResponse:
    context = {
        "faults": faults,
        "pasted": request.POST.get("pasted", ""),
        "accepted": accepted_uploads(),
        "other_tools": tool_names(),
        "most_units": MAX_ENTRIES,
        "most_megabytes": MAX_FILE_MEGABYTES,
        **about_models(),
    }
    return render(request, "armies/files/import.html", context, status=status)


def _preview(request: HttpRequest) -> HttpResponse:
    source = _uploaded_or_pasted(request)
    count_request(request, "uploads")
    file_format = format_of(source)
    file_name = (source.name or "") if isinstance(source, UploadedFile) else ""
    if file_format.read_book:
        return start_checking(request, replace(file_format.read_book(source), file_name=file_name))
    if file_format.read_model:
        choices = Choices(ruleset=usual_game(request).key)
        return start_review(request, file_format.read_model(source), file_name, choices)
    library_id = library_id_of(request)
    with photo_spool() as photos:
        contents = read_upload(source, photos)
        check_fit(library_id, contents)
        token = staging.stage(staging.device_digest(request), contents, photos)
    context = {"token": token, "notices": contents.notices, **preview_context(contents, library_id)}
    return render(request, "armies/files/import_preview.html", context)


def _uploaded_or_pasted(request: HttpRequest) -> IO[bytes]:
    """The file, untouched. A Django form would refuse some with less helpful words than ours."""
    upload = request.FILES.get("upload")
    if isinstance(upload, UploadedFile):
        return upload
    pasted = request.POST.get("pasted", "")
    if not pasted.strip():
        raise ArmyFileError("Choose a file, or paste cells or an army file.")
    return io.BytesIO(pasted.encode())


def _add_previewed(request: HttpRequest) -> HttpResponse:
    parsed = staging.parse_staged(_ticket(request))  # Slow, so before the transaction.
    return _store_previewed(request, parsed)


@once
@transaction.atomic
def _store_previewed(request: HttpRequest, parsed: Parsed | None) -> HttpResponse:
    only_army = staging.store_staged(_ticket(request), parsed, own_library_id(request))
    return _report_imported(request, only_army)


def _add_sent_armies(request: HttpRequest) -> HttpResponse:
    """A script may skip the preview, and send armies without photos in `army` fields."""
    armies = [read_stored_army(text) for text in request.POST.getlist("army")]
    sent = [Parsed.of(Contents.of_army(army)) for army in armies]
    return _store_sent_armies(request, sent)


@once
@transaction.atomic
def _store_sent_armies(request: HttpRequest, sent: list[Parsed]) -> HttpResponse:
    library_id = own_library_id(request)
    rows = [store_parsed(library_id, parsed) for parsed in sent]
    only_army = rows[0] if len(rows) == 1 else None
    return _report_imported(request, only_army)


def _report_imported(request: HttpRequest, only_army: SavedArmy | None) -> HttpResponse:
    messages.success(request, "Imported.")
    if only_army:
        return redirect("army", only_army.pk)
    return redirect("library")
