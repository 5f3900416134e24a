"""The designs on offer beside an army: the player's own, then the armoury's."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import islice

from django.db.models import TextField
from django.db.models.functions import Cast

from armies.rules.pricing import PricedArmy
from armies.storage.armies import StoredArmy
from creations.models import SavedDesign, parse_design
from creations.rules.base_design import BaseDesign
from creations.rules.house_rules import BaseHouseRules
from creations.rules.ruleset import Ruleset
from creations.rulesets import RULESETS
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


class _Quoter:
    """Prices offers as the true change in one army's total."""

    def __init__(self, priced: PricedArmy) -> None:
        self._army = priced.army
        self._remaining = priced.remaining
        self._cost_of_adding = priced.army.game.costs_of_adding(priced.force)

    def offer(self, group: str, key: str, design: BaseDesign) -> Offer:
        cost = self._cost_of_adding(design)
        fits = self._remaining is None or cost <= self._remaining
        alone = self._army.game.price_alone(design, self._army.house_rules)
        return Offer(group, key, design, cost, fits, "estimated" in alone.sources)


def offers(stored: StoredArmy, query: str, only_fitting: bool) -> list[Offer]:
    terms = terms_of(query)
    most_cost = stored.priced.remaining if only_fitting else None
    quoter = _Quoter(stored.priced)
    own = islice(_own_offers(stored, quoter, terms, most_cost), MOST_OWN)
    ready = _armoury_offers(stored.army.game, quoter, terms)
    return [*own, *(offer for offer in ready if offer.fits or not only_fitting)]


def _armoury_offers(game: Ruleset, quoter: _Quoter, terms: list[Term]) -> Iterator[Offer]:
    for slug, item in game.armoury.items():
        if matches(terms, searchable(item.group) + words_of(item.design)):
            yield quoter.offer(item.group, f"armoury:{slug}", item.design)


def _own_offers(
    stored: StoredArmy, quoter: _Quoter, terms: list[Term], most_cost: Fraction | None
) -> Iterator[Offer]:
    """Newest first, and each is priced only when it is asked for.

    An unchanged copy of an armoury design, or of another own one, is not offered twice.
    """
    army = stored.army
    offered = {item.design for item in army.game.armoury.values()}
    for pk, document in _own_documents(stored, terms):
        if most_cost is not None:
            price = _fixed_price(army.ruleset, document, army.house_rules)
            if price is not None and price > most_cost:
                continue
        design = parse_design(army.ruleset, document)
        if design in offered:
            continue
        offered.add(design)
        offer = quoter.offer(OWN, f"own:{pk}", design)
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
def _fixed_price(ruleset: str, document: str, house_rules: BaseHouseRules) -> Fraction | None:
    """Remembers more than a library holds, since "What fits?" may look at every design."""
    return RULESETS[ruleset].fixed_price(parse_design(ruleset, document), house_rules)
