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
from creations.rules.prices import marked_sum
from creations.rules.ruleset import Ruleset
from creations.rulesets import RULESETS
from creations.search import Term, matches, searchable, terms_of, words_of

_OWN_GROUP = "Your designs"
_MOST_OWN_OFFERS = 40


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


def offers(stored: StoredArmy, query: str, only_fitting: bool) -> list[Offer]:
    terms = terms_of(query)
    pricer = _Pricer(stored.priced)
    own = _own_offers(stored, pricer, terms, only_fitting)
    ready = _armoury_offers(stored.army.game, pricer, terms, only_fitting)
    return [*islice(own, _MOST_OWN_OFFERS), *ready]


def _armoury_offers(
    game: Ruleset, pricer: _Pricer, terms: list[Term], only_fitting: bool
) -> Iterator[Offer]:
    for slug, ready in game.armoury.items():
        if not matches(terms, searchable(ready.group) + words_of(ready.design)):
            continue
        offer = pricer.offer(ready.group, f"armoury:{slug}", ready.design)
        if offer.fits or not only_fitting:
            yield offer


def _own_offers(
    stored: StoredArmy, pricer: _Pricer, terms: list[Term], only_fitting: bool
) -> Iterator[Offer]:
    """Newest first, and each is priced only when it is asked for.

    An unchanged copy of an armoury design, or of another own one, is not offered twice.
    """
    offered = {ready.design for ready in stored.army.game.armoury.values()}
    for design_id, document in _own_documents(stored, terms):
        if only_fitting and not pricer.may_fit(document):
            continue
        design = parse_design(stored.army.ruleset, document)
        if design in offered:
            continue
        offered.add(design)
        offer = pricer.offer(_OWN_GROUP, f"own:{design_id}", design)
        if offer.fits or not only_fitting:
            yield offer


def _own_documents(stored: StoredArmy, terms: list[Term]) -> Iterator[tuple[int, str]]:
    """The id and the JSON text of each distinct design. Text is much cheaper to skip."""
    # A word of the group's title finds all of them, as it does in the armoury.
    wanted = [term for term in terms if not term.is_in(searchable(_OWN_GROUP))]
    rows = (
        SavedDesign.objects.shelved_in(stored.row.library_id)
        .filter(ruleset=stored.row.ruleset)
        .matching(wanted)
        .order_by("-updated_at", "pk")
        .values_list("pk", Cast("document", TextField()))
    )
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
