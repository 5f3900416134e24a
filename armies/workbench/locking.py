"""Decorators for views that change an army, so that two changes never overlap."""

from functools import wraps
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from armies.models import SavedArmy
from armies.pages.guards import View, owned_army
from creations.access.htmx import HtmxRequest
from creations.access.keys import library_id_of
from creations.access.once import once
from creations.refusals import SaveRefusedError


def locked(view: View) -> View:
    """Makes a POST one transaction that has the army to itself. It goes above `owned_army`.

    It also raises the army's revision, by which the opponent's page knows that its cache is old.
    """

    @wraps(view)
    def wrapper(request: HttpRequest, army_id: int, **kwargs: Any) -> HttpResponseBase:
        if request.method != "POST":
            return view(request, army_id=army_id, **kwargs)
        with transaction.atomic():
            SavedArmy.objects.owned_by(library_id_of(request)).filter(pk=army_id).lock()
            return view(request, army_id=army_id, **kwargs)

    return wrapper


def army_change(view: View) -> View:
    """For a button on the army page: an owner's POST that is locked, and counts once.

    A script gets an empty answer, and then fetches the page afresh. Answering with the page would
    let a slow answer paint an old total over a newer one.
    """
    change = locked(owned_army(once(view)))

    @wraps(change)
    def wrapper(request: HtmxRequest, army_id: int, **kwargs: Any) -> HttpResponseBase:
        try:
            response = change(request, army_id=army_id, **kwargs)
        except SaveRefusedError as error:
            return _refuse(request, army_id, error)
        if request.htmx:
            return HttpResponse(status=204)
        return response

    return require_POST(wrapper)


def _refuse(request: HtmxRequest, army_id: int, error: SaveRefusedError) -> HttpResponse:
    if request.htmx:
        return HttpResponse(str(error), "text/plain; charset=utf-8", error.status)
    messages.error(request, str(error))
    return redirect("army", army_id)
