"""An army as someone is looking at it, so that its owner and an opponent share their pages."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, wraps
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.template.loader import render_to_string
from django.urls import reverse

from armies.models import SavedArmy, ShareLink
from armies.pages.guards import View, owned_army, shared_army
from armies.pages.paper import paper_for
from armies.rules.budget import percent_over, spending
from armies.rules.deck import cards_by_key
from armies.rules.pricing import PricedArmy
from armies.rules.snapshot import has_changed
from armies.storage.armies import StoredArmy
from armies.storage.links import load_fielded, shown_by
from creations.rules.force import PricedEntry

# The routes that an owner and an opponent both have.
_VIEWING_ROUTES = (
    "print",
    "sheets",
    "progress",
    "calibration",
    "pdf",
    "png",
    "poster",
    "drawing",
    "zip",
    "zipping",
    "download",
    "export",
    "reference",
)


@dataclass(frozen=True)
class Tab:
    title: str
    url: str


@dataclass(frozen=True)
class Viewing:
    priced: PricedArmy
    entry_keys: tuple[str, ...]  # For each entry, a name that outlasts edits and moves.
    row: SavedArmy | None = None  # For the owner.
    link: ShareLink | None = None  # For anyone else.

    @classmethod
    def own(cls, stored: StoredArmy) -> "Viewing":
        return cls(stored.priced, _keys_of(stored), row=stored.row)

    @classmethod
    def through(cls, link: ShareLink) -> "Viewing":
        if link.army and not link.snapshot:
            stored = load_fielded(link.army)
            return cls(stored.priced, _keys_of(stored), link=link)
        # Nothing moves in a frozen army or a lone design, so there a position is a lasting name.
        priced = shown_by(link)
        return cls(priced, tuple(str(entry.index) for entry in priced.entries), link=link)

    @property
    def keyed_entries(self) -> list[tuple[str, PricedEntry]]:
        return list(zip(self.entry_keys, self.priced.entries, strict=True))

    @property
    def signature(self) -> str:
        """Who is printing, as far as we know. An opponent does not print in the owner's name."""
        return "" if self.link else self.priced.army.signature

    def url(self, route: str) -> str:
        """The address of one of `_VIEWING_ROUTES`, for whoever is looking."""
        if self.link:
            return reverse(f"shared-{route}", args=[self.link.token])
        return self._owners_url(f"army-{route}")

    def _owners_url(self, name: str) -> str:
        assert self.row
        return reverse(name, args=[self.row.pk])

    def _tabs(self) -> list[Tab]:
        both_have = [Tab("Rules", self.url("reference")), Tab("Print", self.url("print"))]
        if self.link:
            title = "Design" if self.link.design_id else "Army"
            return [Tab(title, reverse("shared", args=[self.link.token])), *both_have]
        return [
            Tab("Units", self._owners_url("army")),
            Tab("Details", self._owners_url("details")),
            Tab("Cards", self._owners_url("cards")),
            *both_have,
            Tab("Share", self._owners_url("share-army")),
            Tab("Play", self._owners_url("play")),
        ]

    def link_for_the_roster(self) -> ShareLink | None:
        """The live link, or else a frozen one that shows just this army."""
        if self.row is None:
            return self.link
        links = ShareLink.objects.to(self.row).open()
        live = links.live().first()
        if live:
            return live
        frozen = links.frozen().first()
        if frozen and frozen.snapshot and not has_changed(frozen.snapshot, self.priced.army):
            return frozen
        return None

    def context(self, request: HttpRequest) -> dict[str, Any]:
        """What each of an army's pages needs, for its banner and its budget bar."""
        return {
            "row": self.row,
            "link": self.link,
            # A template calls one of these only where it needs the address.
            "urls": {route: partial(self.url, route) for route in _VIEWING_ROUTES},
            "tabs": self._tabs(),
            "army": self.priced.army,
            "priced": self.priced,
            "spending": spending(self.priced),
            "percent_over": percent_over(self.priced),
            "paper": paper_for(request),
        }


def _keys_of(stored: StoredArmy) -> tuple[str, ...]:
    return tuple(f"e{row.pk}" for row in stored.fielded_rows)


ViewingView = Callable[[HttpRequest, Viewing], HttpResponseBase]


def for_owner(view: ViewingView) -> View:
    """Serves a view at the address of the visitor's own army."""

    @wraps(view)
    def wrapper(request: HttpRequest, stored: StoredArmy) -> HttpResponseBase:
        return view(request, Viewing.own(stored))

    return owned_army(wrapper)


def for_opponent(view: ViewingView) -> View:
    """Serves a view at the address of a share link."""

    @wraps(view)
    def wrapper(request: HttpRequest, link: ShareLink) -> HttpResponseBase:
        return view(request, Viewing.through(link))

    return shared_army(wrapper)


def card_figures(priced: PricedArmy) -> str:
    """Every card as HTML, for the form in deck.html. It holds nothing of any one visitor."""
    cards = cards_by_key(priced).items()
    return render_to_string("armies/pages/figures.html", {"cards": cards})
