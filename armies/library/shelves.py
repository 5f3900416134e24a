"""What the library page lists, one page of each shelf at a time.

Only the armies and designs on those pages are read whole and priced. Designs are sorted and
searched by the database. The rest have no columns for that, so their labels are read.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Exists, OuterRef, Q, QuerySet

from armies.library.labels import Kind, Label, labels_in, last_deleted_first
from armies.models import SavedArmy, SavedEntry
from armies.pages.library_place import PAGE_SIZES
from armies.storage.armies import load_all
from armies.storage.vocabulary import forgiving_terms
from creations.models import SavedDesign
from creations.rules.ruleset import Ruleset
from creations.rules.unit import PricedUnit
from creations.rulesets import RULESETS
from creations.search import Term, matches, name_rank, searchable

_COLOR_IN_NO_ARMY = "#434b5e"


@dataclass(frozen=True)
class UsingArmy:
    pk: int
    name: str
    color: str


@dataclass(frozen=True)
class ShelvedDesign:
    row: SavedDesign
    used_in: list[UsingArmy]  # The last to be changed comes first.

    @property
    def game(self) -> Ruleset:
        return RULESETS[self.row.ruleset]

    @property
    def color(self) -> str:
        return self.used_in[0].color if self.used_in else _COLOR_IN_NO_ARMY

    @cached_property
    def unit(self) -> PricedUnit:
        """Priced by the book."""
        unit: PricedUnit = self.game.price_alone(self.row.design, self.game.house_rules_type())
        return unit


@dataclass(frozen=True)
class Shelf:
    name: str
    page: Page[Any]
    items: list[Any]


class Shelves:
    """A library as a search finds it. `page_numbers` are as typed: a bad one gives a near page."""

    def __init__(self, library_id: int | None, query: str, page_numbers: Mapping[str, str]) -> None:
        self._library_id = library_id
        self._page_numbers = page_numbers
        self._labels = labels_in(library_id)
        self._terms: list[Term] = []
        if query:
            self._terms = forgiving_terms(query, library_id, self._searchable_names.values())

    def armies(self) -> Shelf:
        if self._terms:
            page = self._page("armies", self._armies_found())
            return Shelf("armies", page, load_all(page))
        page = self._page("armies", [label.pk for label in self._shelved("army")])
        rows = SavedArmy.objects.filter(pk__in=page.object_list).order_by("-updated_at", "-pk")
        return Shelf("armies", page, load_all(rows))

    def designs(self) -> Shelf:
        shelved = SavedDesign.objects.shelved_in(self._library_id).defer("previous")
        if self._terms:
            # A search has to read every row. Sorting here lets the database read each only once,
            # in the order that they are stored.
            matching = shelved.matching(self._terms)
            found = sorted(matching.values_list(name_rank(self._terms), "sort_name", "pk"))
            page = self._page("designs", [pk for _, _, pk in found])
            rows_by_id = SavedDesign.objects.defer("previous").in_bulk(list(page))
            rows = [rows_by_id[pk] for pk in page if pk in rows_by_id]
        else:
            page = self._page("designs", shelved.order_by("sort_name", "pk"))
            rows = list(page)
        used_in = _armies_using(rows)
        designs = [ShelvedDesign(row, used_in[row.pk]) for row in rows]
        return Shelf("designs", page, designs)

    def battles(self) -> Shelf:
        found = [label for label in self._shelved("battle") if self._finds(label)]
        page = self._page("battles", found)
        return Shelf("battles", page, list(page))

    def nights(self) -> Shelf:
        found = [label for label in self._shelved("night", "joined night") if self._finds(label)]
        page = self._page("nights", found)
        return Shelf("nights", page, list(page))

    def bin(self) -> Shelf:
        binned = last_deleted_first(self._labels)
        found = [label for label in binned if label.can_be_restored and self._finds(label)]
        page = self._page("bin", found)
        return Shelf("bin", page, list(page))

    def leftovers(self) -> list[Label]:
        """What cannot be restored from the bin, but takes up room until that is emptied."""
        return [label for label in last_deleted_first(self._labels) if not label.can_be_restored]

    def has_armies_or_designs(self) -> bool:
        """Whether the library has any, even if the search finds none."""
        if self._shelved("army"):
            return True
        return SavedDesign.objects.shelved_in(self._library_id).exists()

    def _page(self, shelf: str, found: list[Any] | QuerySet[Any]) -> Page[Any]:
        return Paginator(found, PAGE_SIZES[shelf]).get_page(self._page_numbers.get(shelf))

    @cached_property
    def _searchable_names(self) -> dict[str, str]:
        return {label.name: searchable(label.name) for label in self._labels}

    def _finds(self, label: Label) -> bool:
        return not self._terms or matches(self._terms, self._searchable_names[label.name])

    def _shelved(self, *kinds: Kind) -> list[Label]:
        return [label for label in self._labels if label.kind in kinds and not label.deleted_at]

    def _armies_found(self) -> list[SavedArmy]:
        """Each term must be in an army's name, or in that of one of its units.

        Those whose own name is enough come first, and then the newest.
        """
        names = {label.pk: self._searchable_names[label.name] for label in self._shelved("army")}
        units = SavedEntry.objects.listed().filter(army=OuterRef("pk"))
        armies = SavedArmy.objects.shelved_in(self._library_id)
        by_name_alone = set(names)
        for term in self._terms:
            by_name = [pk for pk, name in names.items() if term.is_in(name)]
            by_name_alone.intersection_update(by_name)
            is_in_every_name = len(by_name) == len(names)
            if not is_in_every_name:
                by_a_unit = Exists(units.filter(term.in_column("design__name_words")))
                armies = armies.filter(Q(pk__in=by_name) | by_a_unit)
        newest_first = armies.order_by("-updated_at", "-pk")
        return sorted(newest_first, key=lambda army: army.pk not in by_name_alone)


def _armies_using(designs: list[SavedDesign]) -> defaultdict[int, list[UsingArmy]]:
    """The armies that use each of the designs, by the design's id."""
    uses = (
        SavedEntry.objects.in_use()
        .filter(design__in=designs)
        .order_by("-army__updated_at")
        .values_list("design", "army", "army__name", "army__color")
        .distinct()
    )
    armies: defaultdict[int, list[UsingArmy]] = defaultdict(list)
    for design_id, army_id, name, color in uses:
        armies[design_id].append(UsingArmy(army_id, name, color))
    return armies


def page_showing(design: SavedDesign) -> int:
    """The page of the designs shelf that holds a design, when nothing is searched for."""
    name = design.sort_name
    earlier = Q(sort_name__lt=name) | Q(sort_name=name, pk__lt=design.pk)
    position = SavedDesign.objects.shelved_in(design.library_id).filter(earlier).count()
    return position // PAGE_SIZES["designs"] + 1
