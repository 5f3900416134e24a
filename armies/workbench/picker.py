"""The designs on offer beside an army: the player's own, then the armoury's."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import islice

from django.db.models import TextField
from django.db.models.functions import Cast

from armies.rules.budget import cost_of_adding
from armies.rules.pricing import PricedArmy
from armies.storage.armies import StoredArmy
from creations.armoury import armoury
from creations.models import SavedDesign, parse_design
from creations.rules.base_design import BaseDesign
from creations.rules.unit import ALONE
from creations.rulesets import RULESETS
from creations.rulesets.brikwars2005.house_rules import HouseRules
from creations.search import Term, matches, searchable, terms_of, words_of

OWN = "Your designs"
MOST_OWN = 40


@dataclass(frozen=True)
class Offer:
    group: str
    key: str  # "own:<id>" or "armoury:<slug>"
    design: BaseDesign
    cost: Fraction
    fits: bool
    is_estimated: bool


def offers(stored: StoredArmy, query: str, only_fitting: bool) -> list[Offer]:
    terms = terms_of(query)
    most_cost = stored.priced.remaining if only_fitting else None
    own = islice(_own_offers(stored, terms, most_cost), MOST_OWN)
    ready = _armoury_offers(stored.priced, terms)
    return [*own, *(offer for offer in ready if offer.fits or not only_fitting)]


def _armoury_offers(priced: PricedArmy, terms: list[Term]) -> Iterator[Offer]:
    for slug, item in armoury(priced.army.ruleset).items():
        if matches(terms, searchable(item.group) + words_of(item.design)):
            yield _offer(priced, item.group, f"armoury:{slug}", item.design)


def _own_offers(
    stored: StoredArmy, terms: list[Term], most_cost: Fraction | None
) -> Iterator[Offer]:
    """Newest first, and each is priced only when it is asked for.

    An unchanged copy of an armoury design, or of another own one, is not offered twice.
    """
    army = stored.army
    offered = {item.design for item in armoury(army.ruleset).values()}
    for pk, document in _own_documents(stored, terms):
        if most_cost is not None:
            price = _price_in_any_army(army.ruleset, document, army.house_rules)
            if price is not None and price > most_cost:
                continue
        design = parse_design(army.ruleset, document)
        if design in offered:
            continue
        offered.add(design)
        offer = _offer(stored.priced, OWN, f"own:{pk}", design)
        if most_cost is None or offer.fits:
            yield offer


def _own_documents(stored: StoredArmy, terms: list[Term]) -> Iterator[tuple[int, str]]:
    """The id and the JSON text of each distinct design. Text is much cheaper to skip."""
    wanted = [term for term in terms if not term.is_in(searchable(OWN))]
    rows = (
        SavedDesign.objects.shelved_in(stored.row.library_id)
        .filter(ruleset=stored.row.ruleset)
        .matching(wanted)
        .order_by("-updated_at", "pk")
        .values_list("pk", Cast("document", TextField()))
    )
    seen = set()
    for pk, document in rows.iterator(chunk_size=200):
        if document not in seen:
            seen.add(document)
            yield pk, document


@lru_cache(maxsize=8192)
def _price_in_any_army(ruleset: str, document: str, house: HouseRules) -> Fraction | None:
    """None for a Hero, whose price depends on the other Heroes (6.2).

    "What fits?" may have to look at every design, so this remembers more than a library holds.
    """
    design = parse_design(ruleset, document)
    if design.has_heroic_ego:
        return None
    return RULESETS[ruleset].price(design, house, ALONE).each


def _offer(priced: PricedArmy, group: str, key: str, design: BaseDesign) -> Offer:
    cost = cost_of_adding(priced, design)
    fits = priced.remaining is None or cost <= priced.remaining
    alone = priced.army.game.price(design, priced.army.house_rules, ALONE)
    return Offer(group, key, design, cost, fits, "estimated" in alone.sources)
