"""Decorators that find what a route is about, and answer 404 to anyone who may not see it."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.db.models import F
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.views.decorators.http import require_POST

from armies.models import SavedArmy, SavedEntry
from armies.storage.armies import StoredArmy, load
from armies.storage.links import open_link
from creations.access.keys import library_id_of
from creations.access.once import once
from creations.access.routes import declare
from creations.models import SavedDesign
from creations.refusals import SaveRefusedError

View = Callable[..., HttpResponse]


def owned_army(view: View) -> View:
    """Hands the view the visitor's own army in place of `army_id`."""

    @wraps(view)
    def wrapper(request: HttpRequest, army_id: int, **kwargs: Any) -> HttpResponse:
        armies = SavedArmy.objects.filter(library_id=library_id_of(request) or 0)
        return view(request, load(get_object_or_404(armies, pk=army_id)), **kwargs)

    return declare(wrapper, "owner")


def owned_design(view: View) -> View:
    """Hands the view the visitor's own design in place of `design_id`."""

    @wraps(view)
    def wrapper(request: HttpRequest, design_id: int) -> HttpResponse:
        designs = SavedDesign.objects.filter(library_id=library_id_of(request) or 0)
        return view(request, get_object_or_404(designs, pk=design_id))

    return declare(wrapper, "owner")


def row_id(typed: str) -> int:
    if not (typed.isascii() and typed.isdigit() and len(typed) < 19):
        raise Http404
    return int(typed)


def locked(view: View) -> View:
    """Goes above `owned_army`. A POST is one transaction, and has the army to itself."""

    @wraps(view)
    def wrapper(request: HttpRequest, army_id: int, **kwargs: Any) -> HttpResponse:
        if request.method != "POST":
            return view(request, army_id=army_id, **kwargs)
        with transaction.atomic():
            armies = SavedArmy.objects.filter(pk=army_id, library_id=library_id_of(request) or 0)
            # The update is what takes the lock.
            armies.update(updated_at=timezone.now(), revision=F("revision") + 1)
            return view(request, army_id=army_id, **kwargs)

    return wrapper


def army_change(view: View) -> View:
    """A button on the army page. With scripts the page then fetches itself afresh.

    Answering with the page would let a slow answer paint an old total over a newer one.
    """
    change = locked(owned_army(once(view)))

    @wraps(change)
    def wrapper(request: HttpRequest, army_id: int, **kwargs: Any) -> HttpResponse:
        try:
            response = change(request, army_id=army_id, **kwargs)
        except SaveRefusedError as error:
            if request.headers.get("HX-Request"):
                return HttpResponse(str(error), "text/plain; charset=utf-8", error.status)
            messages.error(request, str(error))
            return redirect("army", army_id)
        if not request.headers.get("HX-Request"):
            return response
        return HttpResponse(status=204)

    return require_POST(wrapper)


def entry_of(stored: StoredArmy, entry_id: int) -> SavedEntry:
    index = stored.index_of(entry_id)
    if index is None:
        get_object_or_404(stored.row.entries, pk=entry_id)
        raise SaveRefusedError("That unit was removed in another tab. Reload to see the army.")
    return stored.rows[index]


def shared_army(view: View) -> View:
    """Hands the view a link that is still open in place of `token`."""

    @wraps(view)
    def wrapper(request: HttpRequest, token: str, **kwargs: Any) -> HttpResponse:
        if (link := open_link(token)) is None:
            raise Http404
        response = view(request, link, **kwargs)
        response["X-Robots-Tag"] = "noindex, nofollow"
        return response

    return declare(wrapper, "link")
