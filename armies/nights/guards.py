"""Finds the night that a route is about, and answers 404 to anyone who may not see it.

A night has two addresses. Its invitation is for anyone with the link, until that is revoked, and
never gives a host's powers. Its number is for the host, and for those who have a seat.
"""

from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import reverse

from armies.models import Night, Seat
from armies.pages.guards import View
from creations.access.keys import library_id_of
from creations.access.routes import declare


@dataclass(frozen=True)
class Visit:
    """A night, and who is looking at it."""

    night: Night
    library_id: int | None
    by_invitation: bool = False

    @property
    def is_host(self) -> bool:
        return not self.by_invitation and self.library_id == self.night.library_id

    def sits_in(self, seat: Seat) -> bool:
        """A host does not sit in the seats that they have added for others."""
        return seat.library_id == self.library_id and not seat.is_added

    def may_read(self, seat: Seat) -> bool:
        return not self.night.hidden_until or self.is_host or self.sits_in(seat)

    def url(self, route: str, *values: int) -> str:
        """The address of a route that both addresses have, such as "poll"."""
        if self.by_invitation:
            return reverse(f"invitation-{route}", args=[self.night.token, *values])
        return reverse(f"night-{route}", args=[self.night.pk, *values])

    @property
    def page_url(self) -> str:
        if self.by_invitation:
            return reverse("night", args=[self.night.token])
        return reverse("night-table", args=[self.night.pk])


def _by_invitation(request: HttpRequest, token: str) -> Visit:
    nights = Night.objects.shelved().filter(token=token, is_revoked=False)
    return Visit(_the_night(nights), library_id_of(request), by_invitation=True)


def _by_number(request: HttpRequest, night_id: int, with_guests: bool) -> Visit:
    library_id = library_id_of(request)
    if library_id is None:
        raise Http404
    may_come = Q(library=library_id)
    if with_guests:
        may_come |= Q(pk__in=Seat.objects.filter(library=library_id).values("night"))
    nights = Night.objects.shelved().filter(may_come, pk=night_id)
    return Visit(_the_night(nights), library_id)


def _the_night(nights: QuerySet[Night]) -> Night:
    return get_object_or_404(nights.select_related("battle").defer("battle__snapshots"))


def invited(view: View) -> View:
    """Hands the view a `Visit` in place of `token`."""

    @wraps(view)
    def wrapper(request: HttpRequest, token: str, **kwargs: Any) -> HttpResponseBase:
        response = view(request, _by_invitation(request, token), **kwargs)
        response["X-Robots-Tag"] = "noindex, nofollow"
        return response

    return declare(wrapper, "invitation")


def at_the_night(view: View) -> View:
    """Hands the view the `Visit` of the host or of a seated guest, in place of `night_id`."""

    @wraps(view)
    def wrapper(request: HttpRequest, night_id: int, **kwargs: Any) -> HttpResponseBase:
        return view(request, _by_number(request, night_id, with_guests=True), **kwargs)

    return declare(wrapper, "owner")


def hosted_night(view: View) -> View:
    """Hands the view the visitor's own night in place of `night_id`."""

    @wraps(view)
    def wrapper(request: HttpRequest, night_id: int, **kwargs: Any) -> HttpResponseBase:
        return view(request, _by_number(request, night_id, with_guests=False).night, **kwargs)

    return declare(wrapper, "owner")
