"""Which paper a visitor prints on."""

import re

from django.http import HttpRequest, HttpResponse

from cards.printing.sheets import PAPERS

_COOKIE = "brikwars_paper"
_LETTER_REGIONS = (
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
)


def paper_for(request: HttpRequest) -> str:
    """What was asked for, else what was used last, else what suits the browser's locale."""
    for source in (request.POST.get("paper"), request.COOKIES.get(_COOKIE)):
        if source in PAPERS:
            return str(source)
    languages = request.headers.get("Accept-Language", "")
    locale = re.match(r"[a-zA-Z]+(?:-[a-zA-Z]{4})?-(\w+)", languages)
    return "letter" if locale and locale[1].upper() in _LETTER_REGIONS else "a4"


def remember_paper(request: HttpRequest, response: HttpResponse) -> None:
    response.set_cookie(_COOKIE, paper_for(request), max_age=365 * 24 * 60 * 60, samesite="Lax")
