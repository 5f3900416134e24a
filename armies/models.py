"""The rows that armies, their share links, battles, nights and waiting files are kept in."""

import secrets
from typing import Self

from django.db import models
from django.utils import timezone

from armies.rules.adoption import adopters_of
from armies.rules.heading import DEFAULT_COLOR, Heading
from cards.backdrops import DEFAULT_BACKDROP
from creations.models import KEPT_IN_THE_BIN, Library, LibraryQuerySet, SavedDesign
from creations.rules.adopter import Adopter
from creations.rules.ruleset import Ruleset
from creations.rulesets import DEFAULT_RULESET, RULESETS


class ArmyQuerySet(LibraryQuerySet["SavedArmy"]):
    def lock(self) -> None:
        """Until the transaction ends. It also raises their revisions, as any change must."""
        self.update(updated_at=timezone.now(), revision=models.F("revision") + 1)


class SavedArmy(models.Model):
    """The fields of a `Heading`, one to a column. Its entries are rows of their own."""

    library = models.ForeignKey(Library, models.CASCADE, related_name="+")
    ruleset = models.CharField(max_length=20, default=DEFAULT_RULESET)
    name = models.CharField(max_length=80)
    budget = models.DecimalField(max_digits=8, decimal_places=1, null=True)
    color = models.CharField(max_length=7, default=DEFAULT_COLOR)
    second_color = models.CharField(max_length=7, blank=True)
    # JSON, since it may be a photo's hash, and the photo allowance looks for those in documents.
    emblem = models.JSONField(default=str)
    backdrop = models.CharField(max_length=20, default=DEFAULT_BACKDROP)
    player = models.CharField(max_length=80, blank=True)
    contact = models.CharField(max_length=80, blank=True)
    objective = models.TextField(blank=True)
    notes = models.TextField(blank=True)
    house_rules = models.JSONField(default=dict)
    reference = models.JSONField(default=dict)
    copy_notes = models.JSONField(null=True)  # A `CopyNotes`, if it was copied from another game.
    revision = models.PositiveIntegerField(default=1)  # Raised by each change to it or an entry.
    updated_at = models.DateTimeField(auto_now=True)
    deleted_at = models.DateTimeField(null=True)

    objects = ArmyQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name

    @property
    def heading(self) -> Heading:
        columns = {name: getattr(self, name) for name in Heading.model_fields}
        return Heading.model_validate(columns)

    @property
    def adopters(self) -> dict[str, Adopter]:
        """For the links that copy it to another game."""
        return adopters_of(self.ruleset)

    def set_heading(self, heading: Heading) -> None:
        columns = heading.model_dump(include=set(Heading.model_fields))
        for name, value in columns.items():
            setattr(self, name, value)


class EntryQuerySet(models.QuerySet["SavedEntry"]):
    def listed(self) -> Self:
        """Those that have not been removed from their armies."""
        return self.filter(removed_at=None)

    def in_use(self) -> Self:
        """Those that are listed in an army that is not in the bin."""
        return self.listed().filter(army__deleted_at=None)

    def recently_removed(self) -> Self:
        """Those that can still be put back, the last removed first."""
        earliest = timezone.now() - KEPT_IN_THE_BIN
        return self.filter(removed_at__gt=earliest).order_by("-removed_at")


class SavedEntry(models.Model):
    army = models.ForeignKey(SavedArmy, models.CASCADE, related_name="entries")
    design = models.ForeignKey(SavedDesign, models.RESTRICT, related_name="+")
    position = models.PositiveIntegerField()
    file_id = models.CharField(max_length=80, blank=True)  # Its `id` in the file it came from.
    count = models.PositiveSmallIntegerField(default=1)
    counted = models.BooleanField(default=True)
    squad = models.CharField(max_length=80, blank=True)
    aboard = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    # A lower count hides the last names, and keeps them for when it is raised again.
    names = models.JSONField(default=list)
    benched = models.BooleanField(default=False)
    pinned = models.BooleanField(default=False)  # "Fit to budget" never benches it.
    removed_at = models.DateTimeField(null=True)  # The row stays, for Undo.

    objects = EntryQuerySet.as_manager()

    class Meta:
        ordering = ["position", "pk"]

    def __str__(self) -> str:
        return str(self.design)


class UndoStep(models.Model):
    """What one change did to an army's entries. See workbench/undoing.py."""

    army = models.ForeignKey(SavedArmy, models.CASCADE, related_name="undo_steps")
    changes = models.JSONField()

    def __str__(self) -> str:
        return f"Undo step {self.pk}"


def new_token() -> str:
    return secrets.token_urlsafe(12)


# What a share link can lead to.
Subject = SavedArmy | SavedDesign


class ShareLinkQuerySet(models.QuerySet["ShareLink"]):
    def to(self, subject: Subject) -> Self:
        """The links to one subject, newest first. A preview is large, so is read only if used."""
        links = self.defer("preview").order_by("-pk")
        if isinstance(subject, SavedArmy):
            return links.filter(army=subject)
        return links.filter(design=subject)

    def to_armies_in(self, library_id: int) -> Self:
        """The links to a library's armies, except to those in its bin."""
        return self.filter(army__library=library_id, army__deleted_at=None)

    def open(self) -> Self:
        """Those that have not been revoked."""
        return self.filter(revoked_at=None)

    def live(self) -> Self:
        return self.filter(snapshot__isnull=True)

    def frozen(self) -> Self:
        return self.filter(snapshot__isnull=False)


class ShareLink(models.Model):
    """A link to an army or a design. With a snapshot it is frozen; without, it follows edits."""

    token = models.CharField(max_length=32, unique=True, default=new_token)
    army = models.ForeignKey(SavedArmy, models.CASCADE, null=True, related_name="+")
    design = models.ForeignKey(SavedDesign, models.CASCADE, null=True, related_name="+")
    snapshot = models.JSONField(null=True)
    preview = models.BinaryField(null=True)  # The JPEG that chat apps show.
    previewed_at = models.DateTimeField(null=True)
    created_at = models.DateTimeField(auto_now_add=True)
    revoked_at = models.DateTimeField(null=True)

    objects = ShareLinkQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Share link {self.pk}"

    @property
    def subject(self) -> Subject:
        subject = self.army or self.design
        assert subject
        return subject


class BattleQuerySet(LibraryQuerySet["Battle"]):
    """Adds nothing, but tells the type checker which rows it holds."""


class Battle(models.Model):
    """A game in play. Its state is not stored: it follows from its armies and its log of taps."""

    token = models.CharField(max_length=32, unique=True, default=new_token)
    library = models.ForeignKey(Library, models.CASCADE, related_name="+")
    name = models.TextField()
    snapshots = models.JSONField()  # The armies as they were frozen, in the order of their turns.
    sides = models.JSONField()
    players = models.JSONField(default=list)  # Who plays each army, as far as that is known.
    scenario = models.JSONField(null=True)
    advanced = models.BooleanField(default=False)
    result = models.JSONField(null=True)  # What its log says of its end, for lists of battles.
    # Opens its report, which only reads. It is made when the battle first ends.
    report_token = models.CharField(max_length=32, unique=True, null=True)  # noqa: DJ001
    taps = models.PositiveIntegerField(default=0)  # The length of its log, for polling.
    updated_at = models.DateTimeField(auto_now=True)
    deleted_at = models.DateTimeField(null=True)

    objects = BattleQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name


class LoggedTap(models.Model):
    """One press on a battle's board. Rows are only ever added: Undo is one more tap."""

    battle = models.ForeignKey(Battle, models.CASCADE, related_name="log")
    number = models.PositiveIntegerField()
    key = models.CharField(max_length=64)  # The same when a tap is sent again.
    tap = models.CharField(max_length=40)
    phone = models.CharField(max_length=16, default="")  # Who tapped, so that Undo finds their own.
    late_from = models.PositiveIntegerField(null=True)  # Its turn, if that was over when it came.
    refusal = models.TextField(default="")  # Why it did not count, in case that answer is lost.

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["battle", "key"], name="a_tap_counts_once")]
        indexes = [models.Index(fields=["battle", "number"], name="newest_taps")]

    def __str__(self) -> str:
        return self.tap


class NightQuerySet(LibraryQuerySet["Night"]):
    def lock(self) -> None:
        """Until the transaction ends. It also raises their revisions, as any change must."""
        self.update(updated_at=timezone.now(), revision=models.F("revision") + 1)

    def joined_by(self, library_id: int | None) -> Self:
        """Other hosts' nights at which a library has a seat, except those in a bin."""
        seats = Seat.objects.filter(library=library_id)
        return self.shelved().filter(pk__in=seats.values("night")).exclude(library=library_id)


class Night(models.Model):
    """A game night: its terms, its invitation and, once that has started, its battle."""

    token = models.CharField(max_length=32, unique=True, default=new_token)  # Of the invitation.
    is_revoked = models.BooleanField(default=False)
    library = models.ForeignKey(Library, models.CASCADE, related_name="+")  # The host's.
    name = models.CharField(max_length=80)
    terms = models.JSONField()
    # Guests read no list but their own until so many are in. With 0, none is hidden.
    hidden_until = models.PositiveSmallIntegerField(default=0)
    battle = models.ForeignKey(Battle, models.SET_NULL, null=True, related_name="+")
    revision = models.PositiveIntegerField(default=1)  # Raised by each change to it or a seat.
    updated_at = models.DateTimeField(auto_now=True)
    deleted_at = models.DateTimeField(null=True)

    objects = NightQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name

    @property
    def game(self) -> Ruleset:
        return RULESETS[self.terms.get("ruleset", DEFAULT_RULESET)]

    @property
    def has_started(self) -> bool:
        """A host who puts its battle in the bin can take hand-ins, and start, once more."""
        return self.battle is not None and self.battle.deleted_at is None


class SeatQuerySet(models.QuerySet["Seat"]):
    def before_the_battle(self) -> Self:
        """Those at nights that still take hand-ins."""
        no_battle = models.Q(night__battle=None) | models.Q(night__battle__deleted_at__isnull=False)
        return self.filter(no_battle, night__deleted_at=None)


class Seat(models.Model):
    """One player's place at a night, with the list that they have handed in."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="seats")
    library = models.ForeignKey(Library, models.CASCADE, related_name="+")
    is_added = models.BooleanField(default=False)  # By the host, for a player without a device.
    army = models.ForeignKey(SavedArmy, models.SET_NULL, null=True, related_name="seats")
    player = models.CharField(max_length=80, blank=True)
    snapshot = models.JSONField(null=True)  # Under the army's own rules. Null until handed in.
    side = models.PositiveSmallIntegerField(default=1)
    handicap = models.DecimalField(max_digits=8, decimal_places=1, default=0)  # Adds to the budget.
    place = models.PositiveSmallIntegerField(null=True)  # Its army's in the battle, from 0.

    objects = SeatQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Seat {self.pk}"


class StagedImport(models.Model):
    """What an upload holds, between its preview and the player's answer. It is in no library."""

    token = models.CharField(max_length=32, unique=True, default=new_token)
    device = models.CharField(max_length=64)  # The hash of the key of the device that sent it.
    contents = models.JSONField()
    size = models.BigIntegerField()  # In bytes, with its photos.
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Staged import {self.pk}"


class StagedPhoto(models.Model):
    staged = models.ForeignKey(StagedImport, models.CASCADE, related_name="photos")
    digest = models.CharField(max_length=64)
    jpeg = models.BinaryField()

    def __str__(self) -> str:
        return self.digest


class StagedFile(models.Model):
    """A digital model while the player looks it over, or something that is drawn from it."""

    staged = models.ForeignKey(StagedImport, models.CASCADE, related_name="files")
    name = models.CharField(max_length=64)
    content = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["staged", "name"], name="one_file_a_name")]

    def __str__(self) -> str:
        return self.name


class HeldDownload(models.Model):
    """A file that a POST has made, kept for the GET that follows. See printing/held_files.py."""

    digest = models.CharField(max_length=64, primary_key=True)
    content = models.BinaryField()
    content_type = models.CharField(max_length=40)
    title = models.TextField()
    extension = models.CharField(max_length=10)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.title
