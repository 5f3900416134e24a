"""Which army a phone plays, and which it looks at. The board itself is the same for every phone."""

from dataclasses import dataclass
from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

_COOKIE = "brikwars_own_army"  # Its path is the battle's, so each battle has its own.
_REMEMBERED_FOR = timedelta(days=90)
_WATCHING = "watch"


@dataclass(frozen=True)
class Viewpoint:
    army: int | None  # None for someone who only watches, or has not said yet.
    shown: int  # The army that a narrow screen opens on.
    is_asked: bool  # Whether the page asks which army is theirs.
    is_first_visit: bool


def viewpoint_of(request: HttpRequest, army_count: int) -> Viewpoint:
    """The address's `army` outweighs what was remembered. Its `view` shows another army."""
    places = {str(place): place for place in range(army_count)}
    answers = (request.GET.get("army"), request.COOKIES.get(_COOKIE))
    answer = next((each for each in answers if each in places or each == _WATCHING), "")
    army = 0 if army_count == 1 else places.get(answer or "")
    return Viewpoint(
        army=army,
        shown=places.get(request.GET.get("view", ""), army or 0),
        is_asked=not answer and army_count > 1,
        is_first_visit=_COOKIE not in request.COOKIES,
    )


def remember(response: HttpResponse, request: HttpRequest, viewpoint: Viewpoint) -> None:
    """Whoever is asked and does not answer is taken to be watching, and is not asked again."""
    response.set_cookie(
        _COOKIE,
        _WATCHING if viewpoint.army is None else str(viewpoint.army),
        max_age=_REMEMBERED_FOR,
        path=request.path,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )


def url_after_tap(request: HttpRequest, token: str) -> str:
    """Without JavaScript, a tap leads back to the army that was being looked at."""
    view = request.POST.get("view", "")
    return reverse("battle", args=[token], query={"view": view} if view.isdecimal() else None)
