"""What an opponent sees through a share link."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from armies.deck import full_deck
from armies.disclosure import disclosure_of
from armies.views.viewing import Viewing, for_opponent


@for_opponent
@require_safe
def page(request: HttpRequest, viewing: Viewing) -> HttpResponse:
    priced = viewing.priced
    context = {"disclosure": disclosure_of(priced), "deck": full_deck(priced)}
    return render(request, "armies/shared.html", viewing.context(request) | context)
