"""The names of a library's armies, battles and nights, and of all in its bin, in one query."""

from dataclasses import dataclass
from datetime import datetime
from operator import attrgetter
from typing import Any, Literal

from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, TextField, Value, When
from django.db.models.expressions import Combinable
from django.db.models.fields.json import KT, KeyTextTransform
from django.db.models.functions import Cast
from django.utils import timezone

from armies.models import Battle, Night, SavedArmy, SavedEntry, ShareLink
from creations.models import KEPT_IN_THE_BIN, SavedDesign

Kind = Literal["army", "battle", "night", "joined night", "design", "link"]
_NOUNS = {
    "army": "an army",
    "battle": "a battle",
    "night": "a game night",
    "design": "a design",
    "link": "a revoked share link",
}


@dataclass(frozen=True)
class Label:
    """Enough of a row to list it."""

    kind: Kind
    pk: int
    name: str  # A link goes by the name of what it showed.
    updated_at: datetime
    deleted_at: datetime | None
    token: str  # Only a battle has one.
    # Of a battle, or of a night's. The result is a sentence, and None until there is one.
    result: str | None
    report_token: str | None

    @property
    def noun(self) -> str:
        return _NOUNS[self.kind]

    @property
    def can_be_restored(self) -> bool:
        """Whether the library page can restore it. A link is reopened where it was revoked."""
        if self.deleted_at is None or self.kind == "link":
            return False
        return self.deleted_at > timezone.now() - KEPT_IN_THE_BIN


def labels_in(library_id: int | None) -> list[Label]:
    """Every army, battle and night, binned designs and revoked links, the last changed first."""
    if library_id is None:
        return []
    revoked = ShareLink.objects.filter(revoked_at__isnull=False)
    linked_designs_name = KeyTextTransform("name", "design__document")  # KT follows no relation.
    armies = _columns("army", SavedArmy.objects.owned_by(library_id), F("name"))
    rows = armies.union(
        _columns("battle", Battle.objects.owned_by(library_id), F("name")),
        _columns("night", Night.objects.owned_by(library_id), F("name")),
        _columns("joined night", Night.objects.joined_by(library_id), F("name")),
        _columns("design", _binned_designs(library_id), KT("document__name")),
        _columns("link", revoked.filter(army__library=library_id), F("army__name")),
        _columns("link", revoked.filter(design__library=library_id), linked_designs_name),
        all=True,
    )
    labels = [Label(*row) for row in rows]
    return sorted(labels, key=lambda label: (label.updated_at, label.pk), reverse=True)


def last_deleted_first(labels: list[Label]) -> list[Label]:
    """Those of the labels that are deleted or revoked."""
    deleted = [label for label in labels if label.deleted_at]
    return sorted(deleted, key=attrgetter("deleted_at"), reverse=True)


def _binned_designs(library_id: int) -> QuerySet[SavedDesign]:
    """The designs in the bin, without those past their 30 days that an army still needs."""
    is_recent = Q(deleted_at__gt=timezone.now() - KEPT_IN_THE_BIN)
    uses = SavedEntry.objects.in_use().filter(design=OuterRef("pk"))
    return SavedDesign.objects.owned_by(library_id).binned().filter(is_recent | ~Exists(uses))


def _columns(kind: Kind, rows: QuerySet[Any], name: Combinable) -> QuerySet[Any, Any]:
    """Selects the fields of a `Label`, in its order, so that the queries can be united."""
    of_a_battle: list[Combinable] = [Value(""), Value(""), Value("")]
    if kind == "battle":
        of_a_battle = [F("token"), Cast(KT("result__words"), TextField()), F("report_token")]
    elif kind in ("night", "joined night"):
        words = Cast(KeyTextTransform("words", "battle__result"), TextField())
        result = Case(When(battle__deleted_at=None, then=words))
        of_a_battle = [Value(""), result, F("battle__report_token")]
    updated_at = "created_at" if kind == "link" else "updated_at"
    deleted_at = "revoked_at" if kind == "link" else "deleted_at"
    text_of_name = Cast(name, TextField())
    return rows.values_list(Value(kind), "pk", text_of_name, updated_at, deleted_at, *of_a_battle)
