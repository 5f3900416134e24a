"""An army as someone is looking at it, so that its owner and an opponent share their pages."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse

from armies.models import SavedArmy, ShareLink
from armies.pages.guards import View, owned_army, shared_army
from armies.pages.paper import paper_for
from armies.rules.budget import percent_over, spending
from armies.rules.deck import cards_by_key
from armies.rules.pricing import PricedArmy
from armies.rules.snapshot import has_changed
from armies.storage.armies import StoredArmy, load
from armies.storage.links import links_to, open_live_link, shown_by
from creations.rules.force import PricedEntry

_OWNER_TABS = {
    "Units": "",
    "Details": "details/",
    "Cards": "cards/",
    "Rules": "reference/",
    "Print": "print/",
    "Share": "share/",
    "Play": "play/",
}
_OPPONENT_TABS = {"Rules": "reference/", "Print": "print/"}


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
            stored = load(link.army)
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

    @property
    def download_url(self) -> str:
        if self.link:
            return reverse("shared-download", args=[self.link.token])
        return reverse("army-download", args=[self.row and self.row.pk])

    @property
    def base_url(self) -> str:
        """The routes that both have follow this."""
        if self.link:
            return reverse("shared", args=[self.link.token])
        return reverse("army", args=[self.row and self.row.pk])

    def link_for_the_roster(self) -> ShareLink | None:
        """The live link, or else a frozen one that shows just this army."""
        if self.row is None:
            return self.link
        frozen = links_to(self.row).filter(revoked_at=None, snapshot__isnull=False)[:1]
        true = (
            link
            for link in frozen
            if link.snapshot and not has_changed(link.snapshot, self.priced.army)
        )
        return open_live_link(self.row) or next(true, None)

    def context(self, request: HttpRequest) -> dict[str, Any]:
        """For the banner at the top of each of an army's pages."""
        tabs = _OWNER_TABS
        if self.link:
            tabs = {"Design" if self.link.design_id else "Army": "", **_OPPONENT_TABS}
        return {
            "row": self.row,
            "link": self.link,
            "base_url": self.base_url,
            "tabs": [(title, self.base_url + route) for title, route in tabs.items()],
            "army": self.priced.army,
            "priced": self.priced,
            "spending": spending(self.priced),
            "percent_over": percent_over(self.priced),
            "paper": paper_for(request),
        }


def _keys_of(stored: StoredArmy) -> tuple[str, ...]:
    return tuple(f"e{row.pk}" for row in stored.rows)


ViewingView = Callable[[HttpRequest, Viewing], HttpResponse]


def for_owner(view: ViewingView) -> View:
    return owned_army(wraps(view)(lambda request, stored: view(request, Viewing.own(stored))))


def for_opponent(view: ViewingView) -> View:
    return shared_army(wraps(view)(lambda request, link: view(request, Viewing.through(link))))


def card_figures(priced: PricedArmy) -> str:
    return render_to_string("armies/pages/figures.html", {"deck": cards_by_key(priced).items()})
