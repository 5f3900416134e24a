"""What an opponent sees through a share link."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from armies.deck import deck_of
from armies.disclosure import disclosure_of
from armies.models import ShareLink
from armies.rules.budget import spending
from armies.stored import load
from armies.views.guards import shared_army
from armies.views.pdf import paper_for


@require_safe
@shared_army
def page(request: HttpRequest, link: ShareLink) -> HttpResponse:
    priced = load(link.army).priced
    context = {
        "link": link,
        "army": priced.army,
        "priced": priced,
        "spending": spending(priced),
        "disclosure": disclosure_of(priced),
        "deck": deck_of(priced),
        "paper": paper_for(request),
    }
    return render(request, "armies/shared.html", context)
