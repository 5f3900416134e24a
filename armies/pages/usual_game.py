"""Which game a visitor plays. A cookie remembers it, so that choosing one needs no library."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponseBase

from creations.rules.ruleset import Ruleset
from creations.rulesets import DEFAULT_RULESET, RULESETS

_COOKIE = "brikwars_game"
_REMEMBERED_FOR = timedelta(days=365)


def usual_game(request: HttpRequest) -> Ruleset:
    """The one that was last chosen on the home page, or in which an army was last started.

    It is only what a page offers first. A form, a link or a file that names no game still means
    the default one, as it always has.
    """
    return RULESETS.get(request.COOKIES.get(_COOKIE, ""), RULESETS[DEFAULT_RULESET])


def remember_game(response: HttpResponseBase, game: Ruleset) -> None:
    response.set_cookie(_COOKIE, game.key, max_age=_REMEMBERED_FOR, samesite="Lax")
