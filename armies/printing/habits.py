"""What the print page starts with. A cookie remembers a player's habits from print to print."""

from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponseBase, QueryDict

from armies.printing.form import HabitsForm
from cards.sizes import POKER

_COOKIE = "brikwars_print"
_COOKIE_SECONDS = 365 * 24 * 60 * 60
_FIRST_VALUES = {
    "size": POKER.key,
    "layout": "fold",
    "copies": "design",
    "roster": True,
    "play": True,
    "squad_cards": True,
    "blanks": 0,
}


def usual_values(request: HttpRequest, printed_by: str) -> dict[str, Any]:
    remembered = _habits_in(QueryDict(request.COOKIES.get(_COOKIE, "")))
    return {**_FIRST_VALUES, **remembered, "printed_by": printed_by}


def remember_habits(request: HttpRequest, response: HttpResponseBase) -> None:
    habits = _habits_in(request.POST)
    if habits:  # The one-click button sends none, and changes none.
        response.set_cookie(_COOKIE, urlencode(habits), max_age=_COOKIE_SECONDS, samesite="Lax")


def _habits_in(data: QueryDict) -> dict[str, Any]:
    form = HabitsForm(data)
    if not form.is_valid():
        return {}
    return {name: value for name, value in form.cleaned_data.items() if value}
