"""An army as someone is looking at it, so that its owner and an opponent share their pages."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse

from armies.deck import full_deck
from armies.links import open_live_link, share_url, shown_by
from armies.models import SavedArmy, ShareLink
from armies.rules.budget import spending
from armies.rules.pricing import PricedArmy
from armies.stored import StoredArmy
from armies.views.guards import View, owned_army, shared_army
from armies.views.paper import paper_for

_OWNER_TABS = {
    "Units": "",
    "Details": "details/",
    "Cards": "cards/",
    "Rules": "reference/",
    "Print": "print/",
    "Share": "share/",
    "Play": "play/",
}
_OPPONENT_TABS = {"Army": "", "Rules": "reference/", "Print": "print/"}


@dataclass(frozen=True)
class Viewing:
    priced: PricedArmy
    row: SavedArmy | None = None  # For the owner.
    link: ShareLink | None = None  # For anyone else.

    @classmethod
    def own(cls, stored: StoredArmy) -> "Viewing":
        return cls(stored.priced, row=stored.row)

    @classmethod
    def through(cls, link: ShareLink) -> "Viewing":
        return cls(shown_by(link), link=link)

    @property
    def base_url(self) -> str:
        """The routes that both have follow this."""
        if self.link:
            return reverse("shared", args=[self.link.token])
        return reverse("army", args=[self.row and self.row.pk])

    def share_url(self, request: HttpRequest) -> str:
        link = self.link or (self.row and open_live_link(self.row))
        return share_url(request, link) if link else ""

    def context(self, request: HttpRequest) -> dict[str, Any]:
        """For the banner at the top of each of an army's pages."""
        tabs = _OPPONENT_TABS if self.link else _OWNER_TABS
        return {
            "row": self.row,
            "link": self.link,
            "base_url": self.base_url,
            "tabs": [(title, self.base_url + route) for title, route in tabs.items()],
            "army": self.priced.army,
            "priced": self.priced,
            "spending": spending(self.priced),
            "paper": paper_for(request),
        }


ViewingView = Callable[[HttpRequest, Viewing], HttpResponse]


def for_owner(view: ViewingView) -> View:
    return owned_army(wraps(view)(lambda request, stored: view(request, Viewing.own(stored))))


def for_opponent(view: ViewingView) -> View:
    return shared_army(wraps(view)(lambda request, link: view(request, Viewing.through(link))))


def card_figures(priced: PricedArmy) -> str:
    return render_to_string("armies/parts/figures.html", {"deck": full_deck(priced)})
