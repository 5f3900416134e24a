"""The print page, PDFs and card pictures.

All that starts a worker takes a POST, so that a crawler following links starts none.
"""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from armies.pages.addresses import share_url
from armies.pages.paper import paper_for
from armies.pages.viewing import Viewing
from armies.printing.card_zip import zip_of
from armies.printing.form import PagingForm
from armies.printing.held_files import HeldFile
from armies.printing.job import RosterLink, print_job
from armies.printing.pickup import hand_over, hand_over_zip
from armies.printing.requests import (
    SECONDS_BETWEEN_REPORTS,
    chosen_options,
    chosen_values,
    printing,
    progress_report,
)
from armies.printing.ticks import left_out_by, ticks_of
from armies.rules.deck import cards_by_key, full_deck
from armies.rules.poster import poster_of
from cards.printing import press
from cards.printing.calibration import calibration_job
from cards.printing.errors import PrintError
from cards.printing.job import PrintJob
from cards.sizes import SIZES, CardStyle
from creations.access.limits import count_request
from creations.photos import stored_photos
from creations.refusals import refusal
from creations.rules.appearance import data_url
from creations.values.form_data import FormNode

PAGES_AT_ONCE = 6


@require_http_methods(["GET", "HEAD", "POST"])
def show_print_page(request: HttpRequest, viewing: Viewing) -> HttpResponse:
    """Shows the options. A POST comes from a browser without scripts, and gets the sheets too."""
    ticks = ticks_of(viewing, request.POST)
    context = viewing.context(request) | {
        "form": FormNode(chosen_values(request, viewing.signature)),
        "sizes": SIZES.values(),
        "ticks": ticks,
        "listed": " ".join(tick.value for tick in ticks),
    }
    if request.method == "POST":
        count_request(request, "print requests")
        try:
            context["sheets"] = _sheets(request, viewing)
        except PrintError as error:
            context["failure"] = str(error)
    return render(request, "armies/printing/page.html", context)


@printing
def show_sheets(request: HttpRequest, viewing: Viewing) -> HttpResponse:
    return render(request, "armies/printing/sheets.html", {"sheets": _sheets(request, viewing)})


@printing
def report_progress(request: HttpRequest, viewing: Viewing) -> HttpResponse:
    """Renders for a moment, and says how far it has come. Scripts call it until all is done."""
    return progress_report(press.work_on([_job(request, viewing)], SECONDS_BETWEEN_REPORTS))


@printing
def report_zip_progress(request: HttpRequest, viewing: Viewing) -> HttpResponse:
    cards = full_deck(viewing.priced)
    return progress_report(press.work_on_pictures(cards, stored_photos, SECONDS_BETWEEN_REPORTS))


@printing
def report_poster_progress(request: HttpRequest, viewing: Viewing) -> HttpResponse:
    return progress_report(press.work_on_poster(poster_of(viewing.priced), stored_photos))


@printing
def download_pdf(request: HttpRequest, viewing: Viewing) -> HttpResponse:
    job = _job(request, viewing)
    file = HeldFile(press.print_pdf(job).pdf, "application/pdf", job.title, "pdf")
    return hand_over(request, viewing.url("download"), file)


@printing
def download_calibration(request: HttpRequest, viewing: Viewing) -> HttpResponse:
    job = calibration_job(paper_for(request))
    file = HeldFile(press.print_pdf(job).pdf, "application/pdf", job.title, "pdf")
    return hand_over(request, viewing.url("download"), file)


@printing
def download_png(request: HttpRequest, viewing: Viewing) -> HttpResponse:
    card = cards_by_key(viewing.priced).get(request.POST.get("card", ""))
    if card is None:
        advice = "It was changed or removed after that page was opened. Go back, and reload."
        return refusal(request, 409, "That card is no longer in the army", advice)
    picture = press.card_picture(card, CardStyle(), stored_photos)
    file = HeldFile(picture, "image/png", card.name, "png")
    return hand_over(request, viewing.url("download"), file)


@printing
def download_poster(request: HttpRequest, viewing: Viewing) -> HttpResponse:
    picture = press.poster_picture(poster_of(viewing.priced), stored_photos)
    title = f"{viewing.priced.army.name} poster"
    file = HeldFile(picture, "image/jpeg", title, "jpg")
    return hand_over(request, viewing.url("download"), file)


@printing
def download_zip(request: HttpRequest, viewing: Viewing) -> HttpResponseBase:
    file = zip_of(full_deck(viewing.priced))
    title = f"{viewing.priced.army.name} cards"
    return hand_over_zip(request, viewing.url("download"), file, title)


def _job(request: HttpRequest, viewing: Viewing) -> PrintJob:
    left_out = left_out_by(ticks_of(viewing, request.POST))
    options = chosen_options(request, viewing.signature, left_out)
    return print_job(viewing.priced, options, stored_photos, _roster_link(request, viewing))


def _roster_link(request: HttpRequest, viewing: Viewing) -> RosterLink | None:
    link = viewing.link_for_the_roster()
    if link is None:
        return None
    frozen_at = link.created_at if link.snapshot else None
    return RosterLink(share_url(request, link), frozen_at)


@dataclass(frozen=True)
class ShownSheets:
    """Pictures of a few pages of the PDF, and where the buttons beside them lead."""

    urls_by_number: dict[int, str]
    total: int
    earlier: int | None
    later: int | None


def _sheets(request: HttpRequest, viewing: Viewing) -> ShownSheets:
    first = PagingForm(request.POST).first_page()
    after_last = first + PAGES_AT_ONCE
    pages = press.page_pictures(_job(request, viewing), range(first, after_last))
    return ShownSheets(
        urls_by_number={
            number: data_url(jpeg) for number, jpeg in enumerate(pages.jpegs, start=first + 1)
        },
        total=pages.total,
        earlier=max(0, first - PAGES_AT_ONCE) if first else None,
        later=after_last if after_last < pages.total else None,
    )
