"""PDF downloads."""

import re

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from armies.models import ShareLink
from armies.printing import PrintOptions, missing_characters_notice, print_job
from armies.rules.pricing import PricedArmy
from armies.stored import StoredArmy, load
from armies.views.downloads import download
from armies.views.guards import owned_army, shared_army
from cards.printing.errors import PrintError
from cards.printing.press import print_pdf
from cards.printing.sheets import PAPERS
from creations.refusals import refusal

PAPER_COOKIE = "brikwars_paper"
# Where Letter is the usual paper, by the Unicode CLDR.
_LETTER_REGIONS = {
    "BZ",
    "CA",
    "CL",
    "CO",
    "CR",
    "GT",
    "MX",
    "NI",
    "PA",
    "PH",
    "PR",
    "SV",
    "US",
    "VE",
}


def paper_for(request: HttpRequest) -> str:
    """What was asked for, else what was used last, else what suits the browser's locale."""
    for source in (
        request.POST.get("paper"),
        request.GET.get("paper"),
        request.COOKIES.get(PAPER_COOKIE),
    ):
        if source in PAPERS:
            return str(source)
    locale = re.match(
        r"[a-zA-Z]+(?:-[a-zA-Z]{4})?-(\w+)", request.headers.get("Accept-Language", "")
    )
    return "letter" if locale and locale[1].upper() in _LETTER_REGIONS else "a4"


@require_safe
@owned_army
def own(request: HttpRequest, stored: StoredArmy) -> HttpResponse:
    return _pdf(request, stored.priced)


@require_POST  # So that a crawler, which follows links, starts no work.
@shared_army
def shared(request: HttpRequest, link: ShareLink) -> HttpResponse:
    return _pdf(request, load(link.army).priced)


def _pdf(request: HttpRequest, priced: PricedArmy) -> HttpResponse:
    options = PrintOptions(paper_for(request))
    try:
        printed = print_pdf(print_job(priced, options))
    except PrintError as error:
        return refusal(request, error.http_status, "No PDF was made", str(error))
    if printed.missing_characters:
        messages.warning(request, missing_characters_notice(printed.missing_characters))
    response = download(printed.pdf, "application/pdf", priced.army.name, "pdf")
    response.set_cookie(PAPER_COOKIE, options.paper, max_age=365 * 24 * 60 * 60, samesite="Lax")
    return response
