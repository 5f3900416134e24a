"""What the library page lists, one page of each shelf at a time.

Only the armies and designs on those pages are read whole and priced. Designs are sorted and
searched by the database. The rest have no columns for that, so their names are read.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from hashlib import sha256
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Exists, F, OuterRef, Q, QuerySet, TextField, Value
from django.db.models.expressions import Combinable
from django.db.models.fields.json import KT
from django.db.models.functions import Cast
from django.utils import timezone

from armies.models import Battle, SavedArmy, SavedEntry
from armies.storage.armies import load_all
from creations.models import KEPT_IN_THE_BIN, SavedDesign
from creations.rules.ruleset import Ruleset
from creations.rules.unit import PricedUnit
from creations.rulesets import RULESETS
from creations.search import matches, searchable, terms_of

# Each shelf's name is also the parameter that holds its page number.
PAGE_SIZES = {"armies": 12, "designs": 36, "battles": 10, "bin": 10}


@dataclass(frozen=True)
class Label:
    """Enough of an army, a battle or a deleted design to list it."""

    kind: str  # army, battle or design
    pk: int
    name: str
    token: str  # Only a battle has one.
    updated_at: datetime
    deleted_at: datetime | None


@dataclass(frozen=True)
class ShelvedDesign:
    row: SavedDesign
    used_in: list[Mapping[str, Any]]  # The id, name and colour of each army.

    @property
    def game(self) -> Ruleset:
        return RULESETS[self.row.ruleset]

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

    def __init__(self, library_id: int, query: str, page_numbers: Mapping[str, Any]) -> None:
        self.library_id = library_id
        self.terms = terms_of(query)
        self.page_numbers = page_numbers

    def armies(self) -> Shelf:
        found = self._ids_of_armies_found()
        page = self._page("armies", found)
        rows = SavedArmy.objects.filter(pk__in=page.object_list).order_by("-updated_at", "-pk")
        return Shelf("armies", page, load_all(rows))

    def designs(self) -> Shelf:
        shelved = SavedDesign.objects.shelved_in(self.library_id).defer("previous")
        if self.terms:
            # A search has to read every row. This reads each once, in the order they are stored.
            found = sorted(shelved.matching(self.terms).values_list("sort_name", "pk"))
            page = self._page("designs", [pk for _, pk in found])
            rows_by_id = SavedDesign.objects.defer("previous").in_bulk(list(page))
            rows = [rows_by_id[pk] for pk in page if pk in rows_by_id]
        else:
            page = self._page("designs", shelved.order_by("sort_name", "pk"))
            rows = list(page)
        used_in = _armies_using(rows)
        designs = [ShelvedDesign(row, used_in[row.pk]) for row in rows]
        return Shelf("designs", page, designs)

    def battles(self) -> Shelf:
        found = [label for label in self._kept("battle") if self._finds(label)]
        page = self._page("battles", found)
        return Shelf("battles", page, list(page))

    def bin(self) -> Shelf:
        found = [label for label in self._binned() if self._finds(label)]
        found.sort(key=lambda label: label.deleted_at or label.updated_at, reverse=True)
        page = self._page("bin", found)
        return Shelf("bin", page, list(page))

    def bin_stamp(self) -> str:
        """Differs once anything has entered or left the bin."""
        contents = sorted(f"{label.kind} {label.pk} {label.deleted_at}" for label in self._binned())
        return sha256(",".join(contents).encode()).hexdigest()

    def _page(self, shelf: str, found: list[Any] | QuerySet[Any]) -> Page[Any]:
        return Paginator(found, PAGE_SIZES[shelf]).get_page(self.page_numbers.get(shelf))

    def _finds(self, label: Label) -> bool:
        return not self.terms or matches(self.terms, searchable(label.name))

    def _kept(self, kind: str) -> list[Label]:
        return [label for label in self._labels if label.kind == kind and not label.deleted_at]

    def _binned(self) -> list[Label]:
        return [label for label in self._labels if label.deleted_at]

    @cached_property
    def _labels(self) -> list[Label]:
        """Newest first, in one query."""
        in_the_bin = Q(deleted_at__gt=timezone.now() - KEPT_IN_THE_BIN)
        listed = Q(library_id=self.library_id) & (Q(deleted_at=None) | in_the_bin)
        armies = _label_rows(SavedArmy.objects.filter(listed), "army", F("name"), Value(""))
        battles = _label_rows(Battle.objects.filter(listed), "battle", F("name"), F("token"))
        binned_designs = SavedDesign.objects.filter(in_the_bin, library_id=self.library_id)
        designs = _label_rows(binned_designs, "design", KT("document__name"), Value(""))
        labels = [Label(*row) for row in armies.union(battles, designs, all=True)]
        return sorted(labels, key=lambda label: (label.updated_at, label.pk), reverse=True)

    def _ids_of_armies_found(self) -> list[int]:
        """Newest first. Each term must be in an army's name, or in that of one of its units."""
        labels = self._kept("army")
        if not self.terms:
            return [label.pk for label in labels]
        names = {label.pk: searchable(label.name) for label in labels}
        units = SavedEntry.objects.filter(army=OuterRef("pk"), removed_at=None)
        armies = SavedArmy.objects.filter(library_id=self.library_id, deleted_at=None)
        for term in self.terms:
            by_name = [pk for pk, name in names.items() if term.is_in(name)]
            if len(by_name) < len(names):
                by_a_unit = Exists(units.filter(term.in_column("design__name_words")))
                armies = armies.filter(Q(pk__in=by_name) | by_a_unit)
        return list(armies.order_by("-updated_at", "-pk").values_list("pk", flat=True))


def _label_rows(
    rows: QuerySet[Any], kind: str, name: Combinable, token: Combinable
) -> QuerySet[Any, Any]:
    """The fields of a `Label`, in its order."""
    return rows.values_list(
        Value(kind), "pk", Cast(name, TextField()), token, "updated_at", "deleted_at"
    )


def _armies_using(designs: list[SavedDesign]) -> defaultdict[int, list[Mapping[str, Any]]]:
    uses = (
        SavedArmy.objects.filter(
            deleted_at=None, entries__design__in=designs, entries__removed_at=None
        )
        .order_by("-updated_at")
        .values("id", "name", "color", design_id=F("entries__design"))
        .distinct()
    )
    armies: defaultdict[int, list[Mapping[str, Any]]] = defaultdict(list)
    for army in uses:
        armies[army["design_id"]].append(army)
    return armies


def page_showing(design: SavedDesign) -> int:
    """The page of the designs shelf that holds a design, when nothing is searched for."""
    name = design.sort_name
    earlier = Q(sort_name__lt=name) | Q(sort_name=name, pk__lt=design.pk)
    place = SavedDesign.objects.shelved_in(design.library_id).filter(earlier).count()
    return place // PAGE_SIZES["designs"] + 1
