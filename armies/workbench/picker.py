"""The designs on offer beside an army: the player's own, then the armoury's."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import islice

from django.db.models import TextField
from django.db.models.functions import Cast

from armies.rules.pricing import PricedArmy
from armies.storage.armies import StoredArmy
from armies.storage.vocabulary import forgiving_terms
from creations.models import SavedDesign, parse_design
from creations.rules.armoury import ReadyDesign
from creations.rules.base_design import BaseDesign
from creations.rules.house_rules import BaseHouseRules
from creations.rules.prices import marked_sum
from creations.rules.ruleset import Ruleset
from creations.rulesets import RULESETS
from creations.search import Term, matches, name_rank, searchable, words_of

OWN_GROUP = "Your designs"
MOST_OWN_OFFERS = 40
_BY_NAME_GROUP = "Best matches"


@dataclass(frozen=True)
class Filters:
    """What the player has asked of the picker."""

    terms: list[Term]
    theme: str  # Empty for all.
    only_fitting: bool


@dataclass(frozen=True)
class Offer:
    group: str
    key: str  # "own:<id>" or "armoury:<slug>"
    design: BaseDesign
    cost: Fraction  # By how much it would change the army's total.
    fits: bool  # Whether the budget has room for it.
    is_estimated: bool

    @property
    def signed_cost(self) -> str:
        cost = marked_sum(self.cost, self.is_estimated)
        return f"+{cost}" if self.cost >= 0 else cost


class _Pricer:
    """Prices offers as the true change in one army's total."""

    def __init__(self, priced: PricedArmy) -> None:
        self._army = priced.army
        self._remaining = priced.remaining
        self._cost_of_adding = priced.army.game.costs_of_adding(priced.force)

    def offer(self, group: str, key: str, design: BaseDesign) -> Offer:
        cost = self._cost_of_adding(design)
        alone = self._army.game.price_alone(design, self._army.house_rules)
        return Offer(group, key, design, cost, self._fits(cost), "estimated" in alone.sources)

    def may_fit(self, document: str) -> bool:
        """A quick look at a design's JSON text. False means that it is surely too dear."""
        if self._remaining is None:
            return True
        price = _fixed_price(self._army.ruleset, document, self._army.house_rules)
        return price is None or self._fits(price)

    def _fits(self, cost: Fraction) -> bool:
        return self._remaining is None or cost <= self._remaining


def terms_for(stored: StoredArmy, query: str) -> list[Term]:
    """The terms of a search in an army's picker, with their spelling forgiven."""
    if not query:
        return []
    ready_words = [_words_of_ready(ready) for ready in stored.army.game.armoury.values()]
    return forgiving_terms(query, stored.row.library_id, [searchable(OWN_GROUP), *ready_words])


def offers(stored: StoredArmy, filters: Filters) -> list[Offer]:
    pricer = _Pricer(stored.priced)
    ready = list(_armoury_offers(stored.army.game, pricer, filters))
    # The player's own designs have no themes. A search finds them whatever theme is chosen.
    if filters.theme and not filters.terms:
        return ready
    own = list(islice(_own_offers(stored, pricer, filters), MOST_OWN_OFFERS))
    if filters.terms:
        return _names_first(own + ready, filters.terms)
    return own + ready


def _names_first(found: list[Offer], terms: list[Term]) -> list[Offer]:
    """Those whose name matches get a group at the top, led by any whose name has no other word."""
    by_name = []
    others = []
    for offer in found:
        if matches(terms, searchable(offer.design.name)):
            by_name.append(replace(offer, group=_BY_NAME_GROUP))
        else:
            others.append(offer)
    by_name.sort(key=lambda offer: len(offer.design.name.split()) > len(terms))
    return by_name + others


def _armoury_offers(game: Ruleset, pricer: _Pricer, filters: Filters) -> Iterator[Offer]:
    for slug, ready in game.armoury.items():
        if filters.theme and filters.theme not in ready.themes:
            continue
        if filters.terms and not matches(filters.terms, _words_of_ready(ready)):
            continue
        offer = pricer.offer(ready.group, f"armoury:{slug}", ready.design)
        if offer.fits or not filters.only_fitting:
            yield offer


def _words_of_ready(ready: ReadyDesign) -> str:
    """A ready design is also found by its group and its themes."""
    return searchable(" ".join((ready.group, *ready.themes))) + words_of(ready.design)


def _own_offers(stored: StoredArmy, pricer: _Pricer, filters: Filters) -> Iterator[Offer]:
    """Matching names first, then the newest. Each is priced only when it is asked for.

    An unchanged copy of an armoury design, or of another own one, is not offered twice.
    """
    offered = {ready.design for ready in stored.army.game.armoury.values()}
    for design_id, document in _own_documents(stored, filters.terms):
        if filters.only_fitting and not pricer.may_fit(document):
            continue
        design = parse_design(stored.army.ruleset, document)
        if design in offered:
            continue
        offered.add(design)
        offer = pricer.offer(OWN_GROUP, f"own:{design_id}", design)
        if offer.fits or not filters.only_fitting:
            yield offer


def _own_documents(stored: StoredArmy, terms: list[Term]) -> Iterator[tuple[int, str]]:
    """The id and the JSON text of each distinct design. Text is much cheaper to skip."""
    # A word of the group's title finds all of them, as it does in the armoury.
    wanted = [term for term in terms if not term.is_in(searchable(OWN_GROUP))]
    designs = SavedDesign.objects.shelved_in(stored.row.library_id)
    designs = designs.filter(ruleset=stored.row.ruleset)
    if wanted:
        designs = designs.matching(wanted).order_by(name_rank(wanted), "-updated_at", "pk")
    else:
        designs = designs.order_by("-updated_at", "pk")
    rows = designs.values_list("pk", Cast("document", TextField()))
    seen = set()
    for design_id, document in rows.iterator(chunk_size=200):
        if document not in seen:
            seen.add(document)
            yield design_id, document


@lru_cache(maxsize=8192)
def _fixed_price(ruleset: str, document: str, house_rules: BaseHouseRules) -> Fraction | None:
    """What a design costs in any army, or None if that depends on the army.

    The cache holds more prices than a library has designs, since "What fits?" may look at them all.
    Its key is the design's text and not its row, so an edit is a new key. All else that a price
    depends on is the game's catalogue, which does not change while the program runs.
    """
    return RULESETS[ruleset].fixed_price(parse_design(ruleset, document), house_rules)
