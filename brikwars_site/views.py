"""The home page, and the pages that belong to no feature."""

from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent
from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from armies.pages.usual_game import remember_game, usual_game
from armies.samples import samples, showcase
from armies.storage.armies import armies_in
from brikwars_site.help_pages import GUIDE, TOPICS, help_page
from brikwars_site.robots import robots_txt
from creations.access.keys import library_id_of
from creations.access.routes import public
from creations.refusals import refusal
from creations.rulesets import RULESETS

_DESCRIPTION = (  # What a search engine shows of the home page.
    "Price home-built BrikWars units, fit an army to a budget, "
    "print foldable stat cards and send your opponent a link."
)


@public
@require_safe
def show_home(request: HttpRequest) -> HttpResponse:
    """`?ruleset=` chooses a game. The redirect keeps Back and reload from choosing it again."""
    if asked_for := RULESETS.get(request.GET.get("ruleset", "")):
        response = redirect("home")
        remember_game(response, asked_for)
        return response
    game = usual_game(request)
    own_samples = {key: each for key, each in samples().items() if each.army.game is game}
    context = {
        "description": _DESCRIPTION,
        "armies": armies_in(library_id_of(request), newest=6),
        "games": list(RULESETS.values()),
        "chosen_game": game,
        "samples": own_samples,
        "other_samples": {key: each for key, each in samples().items() if key not in own_samples},
        "showcase": showcase(game.key),
    }
    return render(request, "brikwars_site/home.html", context)


@public
@require_safe
def show_help(request: HttpRequest, topic: str = GUIDE) -> HttpResponse:
    if topic not in TOPICS:
        raise Http404
    context = {
        "page": help_page(topic),
        "other_pages": [help_page(other) for other in TOPICS if other != topic],
    }
    return render(request, "brikwars_site/help.html", context)


@public
@require_safe
def report_health(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return HttpResponse("ok\n", content_type="text/plain")


@public
@require_safe
def send_robots_txt(request: HttpRequest) -> HttpResponse:
    return HttpResponse(robots_txt(), content_type="text/plain")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent):
        advice = "The limit for a form or an army file is 50 MB."
        return refusal(request, 413, "Too much at once", advice)
    if isinstance(exception, DisallowedHost):
        advice = "Start the server with --lan, or set BRIKWARS_PUBLIC_URL to this address."
        return refusal(request, 400, "This address is not set up", advice)
    return refusal(request, 400, "That did not make sense", "Go back and try again.")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = "Saving needs cookies. Allow them, open the site in a new tab, and try again."
    return refusal(request, 403, "That was not saved", advice)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal(request, 403, "Not allowed", "Only the owner can do that.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = (
        "If this is your army, open your recovery link in this browser first. "
        "If it is an opponent’s, ask for a share link: theirs may have been revoked."
    )
    return refusal(request, 404, "Nothing here", advice)


def server_error(request: HttpRequest) -> HttpResponse:
    advice = "The server failed, so the last step was not saved. Go back and try again."
    return refusal(request, 500, "Something came apart", advice)
