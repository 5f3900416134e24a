"""The print page, PDFs and card pictures.

All that starts a worker takes a POST, so that a crawler following links starts none.
"""

from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST

from armies.pages.addresses import share_url
from armies.pages.paper import paper_for, remember_paper
from armies.pages.viewing import Viewing, ViewingView
from armies.printing import form as print_form
from armies.printing.held_files import HeldFile
from armies.printing.job import UNSHARED, Shared, print_job
from armies.printing.pickup import hand_over
from armies.rules.deck import cards_by_key
from cards.printing import press
from cards.printing.errors import BadOptionsError, PrintError
from cards.printing.font_advice import missing_characters_notice
from cards.printing.job import PrintJob
from cards.sizes import SIZES, CardStyle
from creations.access.limits import count_request
from creations.photos import stored_photos
from creations.refusals import refusal
from creations.rules.appearance import data_url
from creations.values.form_data import FormNode

PAGES_AT_ONCE = 6
_HABITS_COOKIE = "brikwars_print"


def _printing(view: ViewingView) -> ViewingView:
    @require_POST
    @wraps(view)
    def wrapper(request: HttpRequest, viewing: Viewing) -> HttpResponse:
        count_request(request, "print requests")
        try:
            response = view(request, viewing)
        except PrintError as error:
            return refusal(request, error.http_status, "Nothing was printed", str(error))
        remember_paper(request, response)
        if habits := print_form.habits_in(request.POST):
            response.set_cookie(_HABITS_COOKIE, habits, max_age=365 * 24 * 60 * 60, samesite="Lax")
        return response

    return wrapper


def _usual(request: HttpRequest, viewing: Viewing) -> dict[str, Any]:
    habits = request.COOKIES.get(_HABITS_COOKIE, "")
    return print_form.initial_values(habits, viewing.signature)


def _ticks(request: HttpRequest, viewing: Viewing) -> list[print_form.Tick]:
    return print_form.ticks(request.POST, viewing.priced, viewing.entry_keys)


def _job(request: HttpRequest, viewing: Viewing) -> PrintJob:
    options, errors = print_form.options_from(
        request.POST, paper_for(request), _usual(request, viewing), _ticks(request, viewing)
    )
    if options is None:
        fields = (
            f"{str(place[0]).replace('_', ' ').capitalize()}: {text}"
            for place, text in errors.items()
        )
        raise BadOptionsError(" ".join(fields))
    link, shared = viewing.link_for_the_roster(), UNSHARED
    if link:
        shared = Shared(share_url(request, link), link.created_at if link.snapshot else None)
    return print_job(viewing.priced, options, stored_photos, shared)


@require_http_methods(["GET", "HEAD", "POST"])
def show_print_page(request: HttpRequest, viewing: Viewing) -> HttpResponse:
    """A POST comes from a browser without scripts, and gets the sheets in the page."""
    posted = request.method == "POST"
    units = _ticks(request, viewing)
    context = viewing.context(request) | {
        "form": FormNode(
            print_form.typed_values(request.POST) if posted else _usual(request, viewing)
        ),
        "sizes": SIZES.values(),
        "units": units,
        "listed": " ".join(unit.value for unit in units),
    }
    if posted:
        count_request(request, "print requests")
    try:
        context |= _sheets(request, viewing) if posted else {}
    except PrintError as error:
        context["failure"] = str(error)
    return render(request, "armies/printing/page.html", context)


@_printing
def show_sheets(request: HttpRequest, viewing: Viewing) -> HttpResponse:
    return render(request, "armies/printing/sheets.html", _sheets(request, viewing))


def _sheets(request: HttpRequest, viewing: Viewing) -> dict[str, Any]:
    typed = request.POST.get("first", "")
    first = int(typed) if typed.isdecimal() and len(typed) < 6 else 0
    pages = press.page_pictures(_job(request, viewing), range(first, first + PAGES_AT_ONCE))
    return {
        "pictures": list(enumerate(map(data_url, pages.jpegs), first + 1)),
        "total": pages.total,
        "earlier": max(0, first - PAGES_AT_ONCE) if first else None,
        "later": first + PAGES_AT_ONCE if first + PAGES_AT_ONCE < pages.total else None,
    }


@_printing
def report_progress(request: HttpRequest, viewing: Viewing) -> HttpResponse:
    """Scripts call this until all is done, and show how far it has come."""
    state = press.work_on(_job(request, viewing), seconds=1.5)
    notice = state.missing_characters and missing_characters_notice(state.missing_characters)
    return JsonResponse({"done": state.done, "total": state.total, "notice": notice})


@_printing
def download_pdf(request: HttpRequest, viewing: Viewing) -> HttpResponse:
    printed = press.print_pdf(_job(request, viewing))
    file = HeldFile(printed.pdf, "application/pdf", viewing.priced.army.name, "pdf")
    return hand_over(request, viewing, file)


@_printing
def download_png(request: HttpRequest, viewing: Viewing) -> HttpResponse:
    card = cards_by_key(viewing.priced).get(request.POST.get("card", ""))
    if card is None:
        advice = "It was changed or removed after that page was opened. Go back, and reload."
        return refusal(request, 409, "That card is no longer in the army", advice)
    picture = press.card_picture(card, CardStyle(), stored_photos)
    return hand_over(request, viewing, HeldFile(picture, "image/png", card.name, "png"))
