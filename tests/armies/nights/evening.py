"""What a host and their guests do, through the pages."""

from urllib.parse import urlsplit

from django.urls import reverse

from armies.models import Night
from armies.nights.changing import freeze_list
from armies.nights.guests import take_seat
from armies.storage.armies import load
from tests.builders import army, minifig
from tests.player import Player, saved, words


def troopers(count, name="Troopers", **fields):
    """An army of 2005 that costs 4 CP a model."""
    return army({"design": minifig(name=f"{name} unit"), "count": count}, name=name, **fields)


def host_a_night(host, typed=None, **query):
    """The host's page of a new night."""
    return host.get(reverse("new-night", query=query)).press("Make the invitation", typed)


def night_of(page):
    return Night.objects.get(pk=page.response.resolver_match.kwargs["night_id"])


def again(page):
    return page.player.get(page.url)


def invitation_on(hosts_page):
    return urlsplit(again(hosts_page).value_of("#invitation .copy input")).path


def bring(hosts_page, army, name="", guest=None):
    """A guest's page of the night, once they have brought an army."""
    guest = guest or Player()
    row = saved(guest.owning(army)).row
    guest.get(invitation_on(hosts_page)).press("Bring", {"army": row.pk, "player": name})
    return guest.get(hosts_page.url)


def hand_in(hosts_page, army, name="", guest=None):
    return bring(hosts_page, army, name, guest).press("Hand in")


def totals(page):
    return [words(total) for total in again(page).soup.select(".seat-total")]


def side_totals(page):
    return [words(total) for total in page.soup.select("#sides b")]


def night_with(row):
    """The values for routes of a night that is hosted with an army, whose list is in."""
    night = Night.objects.create(library_id=row.library_id, name="Friday", terms={"budget": 50})
    seat = take_seat(night, row, player="")
    freeze_list(night, seat, load(row).priced)
    return {"night_id": night.pk, "seat_id": seat.pk}
