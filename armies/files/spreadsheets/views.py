"""The page on which a player checks a spreadsheet, and adds it to their library.

Each correction is saved in the draft, and the page is a plain GET, so Back and reload lose nothing.
"""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from armies.files import staging
from armies.files.contents import Contents
from armies.files.errors import ArmyFileError
from armies.files.spreadsheets import questions
from armies.files.spreadsheets.answers import corrections_in
from armies.files.spreadsheets.columns import ID
from armies.files.spreadsheets.draft import Draft, find_draft, update_draft
from armies.files.spreadsheets.reading import Reading, read_sheet
from armies.files.spreadsheets.worksheet import Book
from armies.files.storing import Parsed, store_parsed
from armies.rules.disclosure import disclosure_of
from armies.rules.pricing import price_army
from creations.access.htmx import HtmxRequest
from creations.access.keys import own_library_id
from creations.access.once import once
from creations.access.routes import public
from creations.refusals import SaveRefusedError, refusal
from creations.rulesets import RULESETS


def start_checking(request: HttpRequest, book: Book) -> HttpResponse:
    """Refuses a sheet that is empty or past a limit, and leads any other to its preview."""
    draft = Draft(book=book)
    read_sheet(book, draft.corrections)
    return _to_preview(staging.stage(staging.device_digest(request), draft))


@public
@require_http_methods(["GET", "HEAD", "POST"])
def check_sheet(request: HtmxRequest) -> HttpResponse:
    ticket = staging.ticket_for(request, request.GET.get("draft", ""))
    draft = find_draft(ticket)
    if draft is None:
        return _gone(request)
    if request.method != "POST":
        return _preview(request, draft)
    if "cancel" in request.POST and not request.htmx:
        staging.discard(ticket)
        return redirect("import")

    corrected = Draft(book=draft.book, corrections=corrections_in(request.POST, draft.book))
    try:
        reading = read_sheet(corrected.book, corrected.corrections)
    except ArmyFileError as error:  # Such as another worksheet, which is past a limit.
        return _preview(request, draft, str(error))
    update_draft(ticket, corrected)
    if request.htmx:
        return _preview(request, corrected)
    if "add" not in request.POST:
        return _to_preview(ticket.token)
    if not reading.is_complete:
        return _preview(request, corrected, "Nothing was imported. First settle what is marked.")
    try:
        return _add(request, Parsed.of(Contents.of_army(reading.army)))
    except SaveRefusedError as error:
        return _preview(request, corrected, str(error))


def _to_preview(token: str) -> HttpResponse:
    return redirect(reverse("check-sheet", query={"draft": token}))


def _gone(request: HtmxRequest) -> HttpResponse:
    advice = "It waited too long, or was cancelled. Choose the file again."
    if request.htmx:
        return refusal(request, 410, "That preview is gone", advice)
    if "draft" in request.GET:
        messages.warning(request, f"That preview is gone. {advice}")
    return redirect("import")


@once
@transaction.atomic
def _add(request: HttpRequest, parsed: Parsed) -> HttpResponse:
    """The draft stays, so that Back leads to it."""
    row = store_parsed(own_library_id(request), parsed)
    assert row is not None  # It is one army.
    messages.success(request, "Imported.")
    return redirect("army", row.pk)


def _preview(request: HtmxRequest, draft: Draft, failure: str = "") -> HttpResponse:
    reading = read_sheet(draft.book, draft.corrections)
    context = _questions(reading, draft) | _outcome(reading) | {"failure": failure}
    is_refused = failure and not request.htmx
    return render(
        request, "armies/files/sheet/page.html", context, status=422 if is_refused else 200
    )


def _questions(reading: Reading, draft: Draft) -> dict[str, Any]:
    faults = reading.findings.faults
    meanings = [column.meaning for column in reading.table.columns]
    unknown_words = {word.key for word in reading.findings.unknown_words}
    return {
        "reading": reading,
        "file_name": draft.book.file_name,
        "worksheets": [sheet.name for sheet in draft.book.worksheets if sheet.lines],
        "games": list(RULESETS.values()),
        "unsettled": len(faults) + len(unknown_words),
        "sheet_faults": [fault.message for fault in faults if fault.row is None],
        "unknown_words": questions.word_questions(reading, known=False),
        "everyday_words": questions.word_questions(reading, known=True),
        "rows": questions.row_questions(reading, draft.corrections),
        "columns": questions.column_questions(reading),
        "column_choices": questions.column_choices(reading),
        "columns_read": len([meaning for meaning in meanings if meaning not in (None, ID)]),
    }


def _outcome(reading: Reading) -> dict[str, Any]:
    """Each row of the sheet with its priced entry, or with none while it is not understood."""
    priced = price_army(reading.army)
    entries = iter(priced.all_entries)
    return {
        "priced": priced,
        "disclosure": disclosure_of(priced),
        "units": [
            {"found": found, "entry": next(entries) if found.entry else None}
            for found in reading.table.rows
        ],
    }
