"""The picker's buttons as HTML. They are most of the army page and seldom change, so are kept."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string

from armies.rules.pricing import PricedArmy
from armies.storage.armies import StoredArmy
from armies.workbench.picker import MOST_OWN_OFFERS, OWN_GROUP, Filters, Offer, offers, terms_for
from creations.rules.armoury import themes_in
from creations.rules.prices import Currency

_LONGEST_QUERY = 200
_OWN_IN_SIGHT = 4  # Older designs are folded away, so that the armoury starts on the first screen.


@dataclass(frozen=True)
class OfferGroup:
    title: str
    buttons: str
    folded_buttons: str = ""
    is_cut_short: bool = False  # Whether the library may hold more than are offered.


def picker_context(request: HttpRequest, stored: StoredArmy) -> dict[str, Any]:
    query = request.GET.get("q", "")[:_LONGEST_QUERY]
    themes = themes_in(stored.army.game.armoury)
    theme = request.GET.get("theme", "")
    filters = Filters(
        terms=terms_for(stored, query),
        theme=theme if theme in themes else "",
        only_fitting="fits" in request.GET,
    )
    return {
        "offer_groups": _groups(offers(stored, filters), filters, stored.priced),
        "query": query,
        "is_guessed": any(term.guesses for term in filters.terms),
        "themes": themes,
        "chosen_theme": filters.theme,
        "only_fitting": filters.only_fitting,
    }


def _groups(found: Iterable[Offer], filters: Filters, priced: PricedArmy) -> list[OfferGroup]:
    """What a search has found is never folded away."""
    groups = []
    for title, members in groupby(found, key=lambda offer: offer.group):
        group = tuple(members)
        if title == OWN_GROUP and not filters.terms and len(group) > _OWN_IN_SIGHT:
            groups.append(_folded_group(title, group, priced))
        else:
            groups.append(OfferGroup(title, _buttons(group, priced.army.color, priced.currency)))
    return groups


def _folded_group(title: str, group: tuple[Offer, ...], priced: PricedArmy) -> OfferGroup:
    return OfferGroup(
        title,
        buttons=_buttons(group[:_OWN_IN_SIGHT], priced.army.color, priced.currency),
        folded_buttons=_buttons(group[_OWN_IN_SIGHT:], priced.army.color, priced.currency),
        is_cut_short=len(group) == MOST_OWN_OFFERS,
    )


@lru_cache(maxsize=512)
def _buttons(offers: tuple[Offer, ...], color: str, currency: Currency | None) -> str:
    """Renders one group's buttons.

    The template gets these arguments and nothing else, so any army can use the cached result. The
    army's address and the visitor's tokens are in the form that the buttons belong to.
    """
    context = {"offers": offers, "color": color, "currency": currency}
    return render_to_string("armies/workbench/offers.html", context)
