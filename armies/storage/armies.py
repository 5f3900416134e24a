"""Between database rows and the army document."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.text import slugify

from armies.models import SavedArmy, SavedEntry
from armies.rules.army import Army
from armies.rules.entry import Entry
from armies.rules.pricing import PricedArmy, price_army
from creations.access.limits import check_room
from creations.inserting import insert_all
from creations.models import KEPT_IN_THE_BIN, SavedDesign
from creations.shelving import shelve_all


@dataclass(frozen=True)
class StoredArmy:
    """An army's rows, and the document that they make. `rows[i]` is `army.entries[i]`."""

    row: SavedArmy
    rows: Sequence[SavedEntry]

    @cached_property
    def army(self) -> Army:
        ids = _ids(self.rows)
        entries = tuple(
            Entry.model_construct(
                id=ids.get(row.pk, ""),
                count=row.count,
                counted=row.counted,
                squad=row.squad,
                aboard=ids.get(row.aboard_id or 0, ""),
                design=row.design.design,
            )
            for row in self.rows
        )
        return Army.of(self.row.heading, entries)

    @cached_property
    def priced(self) -> PricedArmy:
        return price_army(self.army)

    def index_of(self, entry_id: int | None) -> int | None:
        return next((index for index, row in enumerate(self.rows) if row.pk == entry_id), None)


def _ids(rows: Sequence[SavedEntry]) -> dict[int, str]:
    """The ids from the file, and a readable one for any other entry that has something aboard."""
    ids = {row.pk: row.file_id for row in rows if row.file_id}
    carriers = {row.aboard_id for row in rows}
    taken = set(ids.values())
    for row in rows:
        if row.pk in carriers and row.pk not in ids:
            stem = slugify(row.design.design.name)[:40] or "unit"
            candidates = (f"{stem}-{n}" if n > 1 else stem for n in range(1, len(rows) + 2))
            ids[row.pk] = next(candidate for candidate in candidates if candidate not in taken)
            taken.add(ids[row.pk])
    return ids


def _live_entries() -> QuerySet[SavedEntry]:
    return SavedEntry.objects.filter(removed_at=None).select_related("design")


def load(row: SavedArmy) -> StoredArmy:
    return StoredArmy(row, list(_live_entries().filter(army=row)))


def recently_removed(row: SavedArmy) -> list[SavedEntry]:
    removed = row.entries.filter(removed_at__gt=timezone.now() - KEPT_IN_THE_BIN)
    return list(removed.select_related("design").order_by("-removed_at"))


def uses_of(design: SavedDesign) -> QuerySet[SavedEntry]:
    uses = SavedEntry.objects.filter(design=design, removed_at=None, army__deleted_at=None)
    return uses.select_related("army").order_by("army")


def load_all(armies: Iterable[SavedArmy]) -> list[StoredArmy]:
    rows: dict[SavedArmy, list[SavedEntry]] = {army: [] for army in armies}
    by_id = {army.pk: entries for army, entries in rows.items()}
    for entry in _live_entries().filter(army_id__in=by_id):
        by_id[entry.army_id].append(entry)
    return [StoredArmy(army, entries) for army, entries in rows.items()]


def armies_in(library_id: int | None, newest: int | None = None) -> list[StoredArmy]:
    if library_id is None:
        return []
    armies = SavedArmy.objects.filter(library_id=library_id, deleted_at=None)
    return load_all(armies.order_by("-updated_at")[:newest])


@transaction.atomic
def store_army(
    library_id: int, army: Army, designs: Sequence[SavedDesign] | None = None
) -> SavedArmy:
    """A new army. `designs` has a row of this library for each entry; without it, rows are made."""
    check_room(SavedArmy.objects.filter(library_id=library_id, deleted_at=None), "armies")
    row = SavedArmy(library_id=library_id)
    row.set_heading(army)
    row.save()
    if designs is None:
        designs = _shelve_designs_of(library_id, army)
    entries = [
        SavedEntry(
            army=row,
            design=design,
            position=position,
            file_id=entry.id,
            count=entry.count,
            counted=entry.counted,
            squad=entry.squad,
        )
        for position, (entry, design) in enumerate(zip(army.entries, designs, strict=True))
    ]
    insert_all(SavedEntry, entries)
    for entry, carrier in zip(entries, army.carriers, strict=True):
        entry.aboard = None if carrier is None else entries[carrier]
    SavedEntry.objects.bulk_update([entry for entry in entries if entry.aboard], ["aboard"])
    return row


def _shelve_designs_of(library_id: int, army: Army) -> list[SavedDesign]:
    """A new row for each entry's design. Equal designs share one."""
    distinct = dict.fromkeys(entry.design for entry in army.entries)
    rows = dict(zip(distinct, shelve_all(library_id, army.ruleset, distinct), strict=True))
    return [rows[entry.design] for entry in army.entries]
