"""The part of an opponent's page that is the same for every visitor. It is slow, so it is kept."""

from dataclasses import dataclass
from functools import lru_cache

from django.template.loader import render_to_string

from armies.models import ShareLink
from armies.pages.viewing import Viewing, card_figures
from armies.rules.comparison import compare
from armies.rules.disclosure import disclosure_of
from armies.rules.pricing import PricedArmy
from armies.rules.snapshot import has_changed
from armies.sharing.previews import has_a_bench
from armies.storage.links import priced_now
from armies.storage.versions import Version, version_of


@dataclass(frozen=True)
class Listing:
    viewing: Viewing
    has_a_bench: bool  # For the chat preview alone. No visitor is told.
    # The rest is HTML. It is rendered without a request, so it holds no visitor's tokens.
    since_freezing: str  # What the owner has changed since the link was frozen, if anything.
    before_you_play: str  # Where the army leaves the book.
    figures: str  # The cards.
    muster: str  # The short list of units, above the cards.
    ledger: str  # Every unit's price lines, below the cards.


@dataclass(frozen=True)
class _CacheKey:
    """All that a listing depends on. A link's subject and snapshot never change."""

    link: ShareLink  # Django compares rows by their primary keys alone.
    token: str  # Tells apart two links with one key, which a restored backup can bring about.
    version: Version


def listing_of(link: ShareLink) -> Listing:
    return _cached_listing(_CacheKey(link, link.token, version_of(link.subject)))


@lru_cache(maxsize=32)
def _cached_listing(key: _CacheKey) -> Listing:
    viewing = Viewing.through(key.link)
    context = {
        "army": viewing.priced.army,
        "priced": viewing.priced,
        "keyed_entries": viewing.keyed_entries,
        "disclosure": disclosure_of(viewing.priced),
    }
    return Listing(
        viewing=viewing,
        has_a_bench=has_a_bench(key.link),
        since_freezing=_since_freezing(key.link, viewing.priced),
        before_you_play=render_to_string("armies/sharing/before_you_play.html", context),
        figures=card_figures(viewing.priced),
        muster=render_to_string("armies/sharing/muster.html", context),
        ledger=render_to_string("armies/sharing/ledger.html", context),
    )


def _since_freezing(link: ShareLink, as_frozen: PricedArmy) -> str:
    if not link.snapshot:
        return ""
    now = priced_now(link.subject)
    if not has_changed(link.snapshot, now.army):
        return ""
    context = {"comparison": compare(as_frozen, now)}
    return render_to_string("armies/sharing/since_freezing.html", context)
