"""Which paper a visitor prints on."""

import re
from datetime import timedelta

from django.http import HttpRequest, HttpResponseBase

from cards.printing.sheets import PAPERS

_COOKIE = "brikwars_paper"
_REMEMBERED_FOR = timedelta(days=365)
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
# A language, perhaps a script, and a region: "en-US" or "zh-Hant-TW".
_LOCALE = re.compile(r"[a-zA-Z]+(-[a-zA-Z]{4})?-(?P<region>\w+)")


def paper_for(request: HttpRequest) -> str:
    """What was asked for, else what was used last, else what suits the browser's locale."""
    for paper in (request.POST.get("paper", ""), request.COOKIES.get(_COOKIE, "")):
        if paper in PAPERS:
            return paper
    locale = _LOCALE.match(request.headers.get("Accept-Language", ""))
    if locale and locale["region"].upper() in _LETTER_REGIONS:
        return "letter"
    return "a4"


def remember_paper(request: HttpRequest, response: HttpResponseBase) -> None:
    response.set_cookie(_COOKIE, paper_for(request), max_age=_REMEMBERED_FOR, samesite="Lax")
