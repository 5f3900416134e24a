"""A library, its keys, its designs and photos, and the rows that guard requests."""

import json
from datetime import timedelta
from functools import cached_property, lru_cache
from typing import Any, Self, TypeVar

from django.db import models
from django.utils import timezone

from creations.refusals import SaveRefusedError
from creations.rules.base_design import BaseDesign
from creations.rulesets import DEFAULT_RULESET, RULESETS
from creations.search import Term, search_columns
from creations.values.document import FORMAT_VERSION
from creations.values.fields import MAX_NAME

KEPT_IN_THE_BIN = timedelta(days=30)
Row = TypeVar("Row", bound=models.Model)


class Library(models.Model):
    """Everything that one player has saved. Whoever holds one of its keys owns it."""

    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Library {self.pk}"


class LibraryKey(models.Model):
    library = models.ForeignKey(Library, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    is_recovery = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Key {self.pk} of library {self.library_id}"


class LibraryQuerySet(models.QuerySet[Row]):
    """For rows that belong to a library, and wait in its bin once they are deleted."""

    def owned_by(self, library_id: int | None) -> Self:
        """With those in the bin. A visitor without a library owns none."""
        if library_id is None:
            return self.none()
        return self.filter(library_id=library_id)

    def shelved(self) -> Self:
        """Those that are not in a bin."""
        return self.filter(deleted_at=None)

    def shelved_in(self, library_id: int | None) -> Self:
        return self.owned_by(library_id).shelved()

    def binned(self) -> Self:
        return self.filter(deleted_at__isnull=False)


class DesignQuerySet(LibraryQuerySet["SavedDesign"]):
    def matching(self, terms: list[Term]) -> Self:
        return self.filter(*(term.in_column("words") for term in terms))


class SavedDesign(models.Model):
    library = models.ForeignKey(Library, models.CASCADE, related_name="+")
    ruleset = models.CharField(max_length=20, default=DEFAULT_RULESET)
    version = models.PositiveSmallIntegerField(default=FORMAT_VERSION)
    document = models.JSONField()
    previous = models.JSONField(null=True)
    revision = models.PositiveIntegerField(default=1)
    updated_at = models.DateTimeField(auto_now=True)
    deleted_at = models.DateTimeField(null=True)
    # These three follow from the document: see `search_columns`.
    sort_name = models.CharField(max_length=MAX_NAME, default="")
    name_words = models.TextField(default="")
    words = models.TextField(default="")

    objects = DesignQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(name="designs_by_name", fields=["library", "deleted_at", "sort_name"]),
            models.Index(
                name="newest_designs", fields=["library", "deleted_at", "ruleset", "-updated_at"]
            ),
        ]

    def __str__(self) -> str:
        return self.design.name

    @cached_property
    def design(self) -> BaseDesign:
        return parse_design(self.ruleset, json.dumps(self.document))

    @property
    def previous_design(self) -> BaseDesign | None:
        if self.previous is None:
            return None
        return parse_design(self.ruleset, json.dumps(self.previous))

    def refresh_from_db(self, *args: Any, **kwargs: Any) -> None:
        super().refresh_from_db(*args, **kwargs)
        vars(self).pop("design", None)  # It is read again from the new document.

    @property
    def stamp(self) -> str:
        """What an editor was opened on. A save with another stamp comes from a stale tab."""
        return f"{self.pk}.{self.revision}"

    def revise(self, design: BaseDesign) -> None:
        """One that is in the bin stays there, since leaving it would reopen its share links."""
        if design == self.design:
            return
        as_read = SavedDesign.objects.filter(pk=self.pk, revision=self.revision)
        revised = {
            "document": design.as_json(),
            "previous": self.document,
            **search_columns(design),
        }
        if not as_read.update(**revised, revision=self.revision + 1, updated_at=timezone.now()):
            raise SaveRefusedError("Another tab saved this unit at the same moment. Save again.")
        self.refresh_from_db()


@lru_cache(maxsize=2048)
def parse_design(ruleset: str, document: str) -> BaseDesign:
    """Designs are frozen, so rows with the same JSON text can share one."""
    design: BaseDesign = RULESETS[ruleset].design_type.model_validate(json.loads(document))
    return design


class Photo(models.Model):
    """Never changed, so designs in any library can share one."""

    digest = models.CharField(max_length=64, primary_key=True)
    jpeg = models.BinaryField()  # Or the PNG of a cut-out.
    kept_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return self.digest


class FormVisit(models.Model):
    """What one opening of a long form has saved so far. See access/visits.py."""

    digest = models.CharField(max_length=64, primary_key=True)
    saved = models.JSONField(default=dict)
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return self.digest


class Receipt(models.Model):
    """Proof that a form was acted on, and where that led."""

    digest = models.CharField(max_length=64, primary_key=True)
    location = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return self.digest


class Tally(models.Model):
    """How often a client has done one thing in an hour. See access/limits.py."""

    name = models.CharField(max_length=64, primary_key=True)
    hour = models.PositiveIntegerField()
    amount = models.BigIntegerField()

    def __str__(self) -> str:
        return self.name
