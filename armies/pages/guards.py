"""Decorators that find what a route is about, and answer 404 to anyone who may not see it."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404

from armies.models import SavedArmy
from armies.storage.armies import StoredArmy, load
from armies.storage.links import open_link
from armies.storage.versions import load_to_read
from creations.access.keys import library_id_of
from creations.access.routes import declare
from creations.models import SavedDesign

View = Callable[..., HttpResponseBase]


def owned_army(view: View) -> View:
    """Hands the view the visitor's own army in place of `army_id`."""
    return _with_own_army(view, load)


def owned_army_to_read(view: View) -> View:
    """As `owned_army`, and quicker, for a view that is asked often and changes nothing."""
    return _with_own_army(view, load_to_read)


def _with_own_army(view: View, load_army: Callable[[SavedArmy], StoredArmy]) -> View:
    @wraps(view)
    def wrapper(request: HttpRequest, army_id: int, **kwargs: Any) -> HttpResponseBase:
        row = get_object_or_404(SavedArmy.objects.owned_by(library_id_of(request)), pk=army_id)
        return view(request, load_army(row), **kwargs)

    return declare(wrapper, "owner")


def owned_design(view: View) -> View:
    """Hands the view the visitor's own design in place of `design_id`."""

    @wraps(view)
    def wrapper(request: HttpRequest, design_id: int) -> HttpResponseBase:
        row = get_object_or_404(SavedDesign.objects.owned_by(library_id_of(request)), pk=design_id)
        return view(request, row)

    return declare(wrapper, "owner")


def shared_army(view: View) -> View:
    """Hands the view a link that is still open in place of `token`."""

    @wraps(view)
    def wrapper(request: HttpRequest, token: str, **kwargs: Any) -> HttpResponseBase:
        link = open_link(token)
        if link is None:
            raise Http404
        response = view(request, link, **kwargs)
        response["X-Robots-Tag"] = "noindex, nofollow"
        return response

    return declare(wrapper, "link")
