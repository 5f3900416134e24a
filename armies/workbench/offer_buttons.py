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
from armies.workbench.picker import Offer, offers
from creations.rules.prices import Currency

_LONGEST_QUERY = 200


@dataclass(frozen=True)
class OfferGroup:
    title: str
    buttons: str


def picker_context(request: HttpRequest, stored: StoredArmy) -> dict[str, Any]:
    query = request.GET.get("q", "")[:_LONGEST_QUERY]
    only_fitting = "fits" in request.GET
    return {
        "offer_groups": grouped_buttons(offers(stored, query, only_fitting), stored.priced),
        "query": query,
        "only_fitting": only_fitting,
    }


def grouped_buttons(offers: Iterable[Offer], priced: PricedArmy) -> list[OfferGroup]:
    return [
        OfferGroup(title, _buttons(tuple(group), priced.army.color, priced.currency))
        for title, group in groupby(offers, key=lambda offer: offer.group)
    ]


@lru_cache(maxsize=512)
def _buttons(offers: tuple[Offer, ...], color: str, currency: Currency | None) -> str:
    """Renders one group's buttons.

    The template gets these arguments and nothing else, so any army can use the cached result. The
    army's address and the visitor's tokens are in the form that the buttons belong to.
    """
    context = {"offers": offers, "color": color, "currency": currency}
    return render_to_string("armies/workbench/offers.html", context)
