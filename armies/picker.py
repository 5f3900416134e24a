"""The designs on offer beside an army: the player's own, then the armoury's."""

from dataclasses import dataclass
from fractions import Fraction

from armies.rules.budget import cost_of_adding
from armies.stored import StoredArmy
from creations.armoury import armoury
from creations.models import SavedDesign
from creations.rules.base_design import BaseDesign
from creations.rules.unit import ALONE
from creations.search import matches, words_of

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
    remaining, found = stored.priced.remaining, []
    for group, key, design in _candidates(stored):
        if matches(query, group, words_of(design)):
            cost = cost_of_adding(stored.priced, design)
            alone = stored.army.game.price(design, stored.army.house_rules, ALONE)
            fits = remaining is None or cost <= remaining
            found.append(Offer(group, key, design, cost, fits, "estimated" in alone.sources))
    found = [offer for offer in found if offer.fits or not only_fitting]
    own = [offer for offer in found if offer.group == OWN]
    return own[:MOST_OWN] + found[len(own) :]


def _candidates(stored: StoredArmy) -> list[tuple[str, str, BaseDesign]]:
    """An unchanged copy of an armoury design, or of another own one, is not offered twice."""
    ready = [
        (item.group, f"armoury:{slug}", item.design)
        for slug, item in armoury(stored.row.ruleset).items()
    ]
    seen = {design for _, _, design in ready}
    army, own = stored.row, []
    rows = SavedDesign.objects.filter(
        library_id=army.library_id, ruleset=army.ruleset, deleted_at=None
    )
    for row in rows.defer("previous").order_by("-updated_at", "pk"):
        if (design := row.design) not in seen:
            seen.add(design)
            own.append((OWN, f"own:{row.pk}", design))
    return own + ready
