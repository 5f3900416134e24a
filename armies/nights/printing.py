"""One PDF for a whole night: its first page, a pile for each army, and one reference sheet."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.http import require_safe

from armies.battle.starting.creating import address_for
from armies.models import Night
from armies.nights.first_page import first_page_context
from armies.nights.guards import Visit, at_the_night
from armies.nights.table import HandIn, Table, table_of, terms_of
from armies.pages.addresses import site_url
from armies.printing.held_files import HeldFile
from armies.printing.job import PrintOptions, RosterLink, empty_job, print_job, reference_document
from armies.printing.pickup import expired, hand_over, held_download
from armies.printing.requests import (
    SECONDS_BETWEEN_REPORTS,
    chosen_options,
    printing,
    progress_report,
)
from armies.rules.heading import Heading
from cards.printing import press
from cards.printing.job import PrintJob, document, uploaded_emblems
from creations.access.routes import declare, plain_download
from creations.photos import stored_photos

_PARTS_OF_A_PILE = ("roster", "play", "cards")
_NIGHTS_COLOR = "#171a23"  # The cards' ink: what is for everybody has no army's colour.


@at_the_night
@printing
def download_pdf(request: HttpRequest, visit: Visit) -> HttpResponse:
    pdf = press.print_pdf(*_jobs(request, visit)).pdf
    file = HeldFile(pdf, "application/pdf", visit.night.name, "pdf")
    return hand_over(request, reverse("night-download", args=[visit.night.pk]), file)


@at_the_night
@printing
def report_progress(request: HttpRequest, visit: Visit) -> HttpResponse:
    return progress_report(press.work_on(_jobs(request, visit), SECONDS_BETWEEN_REPORTS))


@at_the_night
def _refuse_as_expired(request: HttpRequest, visit: Visit) -> HttpResponse:
    return expired(request)


@plain_download
@require_safe
def fetch_file(request: HttpRequest, night_id: int) -> HttpResponseBase:
    """The file's key stands in for the visitor's cookie. Without a good one, the guard acts."""
    found = held_download(request, reverse("night-download", args=[night_id]))
    return found or _refuse_as_expired(request, night_id=night_id)


declare(fetch_file, "owner")


def _jobs(request: HttpRequest, visit: Visit) -> list[PrintJob]:
    """A list that is still hidden from the visitor is in none of them."""
    night = visit.night
    table = table_of(night)
    options = chosen_options(request, _signature(visit, table))
    readable = [hand_in for hand_in in table.handed_in if visit.may_read(hand_in.seat)]
    context = {
        "army": Heading(name=night.name, color=_NIGHTS_COLOR),
        "printed_by": options.printed_by,
        "ink_saver": options.style.ink_saver,
    }
    for_everybody = empty_job(night.name, options, stored_photos)
    first_page = first_page_context(site_url(request), visit, table)
    html = render_to_string("armies/nights/first_page.html", context | first_page)
    emblems = uploaded_emblems(*(hand_in.priced.army.livery for hand_in in readable))
    manuscript = document(html, "armies/nights/first-page.css", options.paper, emblems)
    jobs = [replace(for_everybody, documents=(manuscript,))]
    jobs += [_pile(request, night, hand_in, options) for hand_in in readable]
    if readable:
        armies = [hand_in.priced for hand_in in readable]
        reference = reference_document(armies, context, options.paper)
        jobs.append(replace(for_everybody, documents=(reference,)))
    return jobs


def _signature(visit: Visit, table: Table) -> str:
    """Who is printing, if they have a list in. Nobody prints in another player's name."""
    for hand_in in table.handed_in:
        if visit.sits_in(hand_in.seat):
            return hand_in.as_shown(table.terms).army.signature
    return ""


def _pile(request: HttpRequest, night: Night, hand_in: HandIn, options: PrintOptions) -> PrintJob:
    """Once the battle has started, the roster's QR code opens it on this army."""
    link = None
    if night.battle and night.has_started:
        url = site_url(request) + address_for(night.battle, hand_in.seat.place)
        link = RosterLink(url, frozen_at=None)
    pile_options = replace(options, parts=_PARTS_OF_A_PILE)
    return print_job(hand_in.as_shown(terms_of(night)), pile_options, stored_photos, link)
