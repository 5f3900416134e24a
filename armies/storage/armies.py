"""Loads armies from their database rows, and stores new ones."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db import transaction
from django.db.models import QuerySet

from armies.models import SavedArmy, SavedEntry
from armies.rules.army import MAX_ENTRIES, Army
from armies.rules.casting import cast_of
from armies.rules.entry import Entry
from armies.rules.heading import Heading
from armies.rules.pricing import PricedArmy, price_army
from armies.storage.entry_ids import ids_of
from creations.access.limits import check_room
from creations.inserting import insert_all
from creations.models import SavedDesign
from creations.refusals import SaveRefusedError
from creations.rules.base_design import BaseDesign
from creations.rules.force import PricedEntry
from creations.shelving import shelve_all


@dataclass(frozen=True)
class StoredEntry:
    row: SavedEntry
    priced: PricedEntry


@dataclass(frozen=True)
class StoredArmy:
    """An army's rows, with the document that they make and its prices.

    Those are worked out when first asked for, and do not follow later changes to the rows.
    """

    row: SavedArmy  # The army's own row.
    entry_rows: Sequence[SavedEntry]  # In order, without the removed ones.
    hidden_rows: Sequence[SavedEntry] = ()  # A bench that is kept secret. It keeps its figures.

    @cached_property
    def heading(self) -> Heading:
        return self.row.heading

    @cached_property
    def army(self) -> Army:
        return self.army_with({})

    @cached_property
    def priced(self) -> PricedArmy:
        return price_army(self.army, cast_of(self.heading.game, self.oldest_first({})))

    @cached_property
    def entries(self) -> list[StoredEntry]:
        pairs = zip(self.entry_rows, self.priced.all_entries, strict=True)
        return [StoredEntry(row, priced) for row, priced in pairs]

    @cached_property
    def fielded_rows(self) -> list[SavedEntry]:
        """One for each of `priced.entries`."""
        return [entry.row for entry in self.entries if not entry.priced.benched]

    @cached_property
    def benched_rows(self) -> list[SavedEntry]:
        """One for each of `priced.benched_entries`."""
        return [entry.row for entry in self.entries if entry.priced.benched]

    def army_with(self, designs: Mapping[SavedEntry, BaseDesign]) -> Army:
        """The document as it would be if some entries had other designs."""
        ids = ids_of(self.entry_rows)
        entries = [
            Entry.model_construct(
                id=ids.get(row.pk, ""),
                count=row.count,
                counted=row.counted,
                squad=row.squad,
                aboard=ids.get(row.aboard_id, ""),
                names=tuple(row.names[: row.count]),
                benched=row.benched,
                design=designs.get(row) or row.design.design,
            )
            for row in self.entry_rows
        ]
        return Army.of(self.heading, entries)

    def oldest_first(self, designs: Mapping[SavedEntry, BaseDesign]) -> list[BaseDesign]:
        """Its designs in the order that they joined it, as if some entries had other ones."""
        rows = sorted([*self.entry_rows, *self.hidden_rows], key=lambda row: row.pk)
        return [designs.get(row) or row.design.design for row in rows]

    def find_row(self, entry_id: int | None) -> SavedEntry | None:
        return self._rows_by_id.get(entry_id)

    def row_of(self, entry: PricedEntry) -> SavedEntry:
        rows = self.benched_rows if entry.benched else self.fielded_rows
        return rows[entry.index]

    def priced_entry(self, row: SavedEntry) -> PricedEntry:
        return next(entry.priced for entry in self.entries if entry.row == row)

    def carrier_of(self, row: SavedEntry) -> SavedEntry | None:
        """What it is directly aboard. A carrier that has been removed does not count."""
        return self.find_row(row.aboard_id)

    def carriers_of(self, row: SavedEntry) -> Iterator[SavedEntry]:
        """Everything that it is aboard, nearest first."""
        carrier = self.carrier_of(row)
        for _ in self.entry_rows:  # No more steps than there are entries, so that even a loop ends.
            if carrier is None:
                return
            yield carrier
            carrier = self.carrier_of(carrier)

    def with_all_aboard(self, carrier: SavedEntry) -> list[SavedEntry]:
        """An entry, and all that are aboard it or aboard those."""
        return [
            row for row in self.entry_rows if row == carrier or carrier in self.carriers_of(row)
        ]

    @cached_property
    def _rows_by_id(self) -> dict[int | None, SavedEntry]:
        return {row.pk: row for row in self.entry_rows}


def load(row: SavedArmy) -> StoredArmy:
    entries = SavedEntry.objects.listed().filter(army=row).select_related("design")
    return StoredArmy(row, list(entries))


def load_all(armies: Iterable[SavedArmy]) -> list[StoredArmy]:
    """Like `load` for each, with one query for all their entries."""
    armies = list(armies)
    entries_by_army = defaultdict(list)
    for entry in SavedEntry.objects.listed().filter(army__in=armies).select_related("design"):
        entries_by_army[entry.army_id].append(entry)
    return [StoredArmy(army, entries_by_army[army.pk]) for army in armies]


def armies_in(library_id: int | None, newest: int | None = None) -> list[StoredArmy]:
    """A library's armies, the last changed first. `newest` limits how many."""
    armies = SavedArmy.objects.shelved_in(library_id).order_by("-updated_at")
    return load_all(armies[:newest])


def uses_of(design: SavedDesign) -> QuerySet[SavedEntry]:
    """The entries that have a design, army by army."""
    return SavedEntry.objects.in_use().filter(design=design).select_related("army").order_by("army")


@transaction.atomic
def store_army(
    library_id: int, army: Army, designs: Sequence[SavedDesign] | None = None
) -> SavedArmy:
    """Saves an army as a new one of a library.

    `designs` names the library's design row for each entry. Without it, they are found or made.
    """
    check_room(SavedArmy.objects.shelved_in(library_id), "armies")
    row = SavedArmy(library_id=library_id)
    row.set_heading(army)
    row.save()
    _store_entries(row, army, designs, first_position=0)
    return row


def append_entries(stored: StoredArmy, newcomers: Army) -> None:
    """Adds another army's entries to the end of one that is locked."""
    room = MAX_ENTRIES - len(stored.entry_rows)
    if len(newcomers.entries) > room:
        limit = f"An army holds at most {MAX_ENTRIES} entries"
        raise SaveRefusedError(f"{limit}, and {stored.row} has room for {room} more.")
    first_position = stored.entry_rows[-1].position + 1 if stored.entry_rows else 0
    entries = _store_entries(stored.row, newcomers, None, first_position)
    # Their ids meant something only in the other army.
    SavedEntry.objects.filter(pk__in=[entry.pk for entry in entries]).update(file_id="")


def _store_entries(
    row: SavedArmy, army: Army, designs: Sequence[SavedDesign] | None, first_position: int
) -> list[SavedEntry]:
    if designs is None:
        documents = [entry.design for entry in army.entries]
        designs = shelve_all(row.library_id, army.ruleset, documents)
    entries = [
        SavedEntry(
            army=row,
            design=design,
            position=first_position + index,
            file_id=entry.id,
            count=entry.count,
            counted=entry.counted,
            squad=entry.squad,
            names=list(entry.names),
            benched=entry.benched,
        )
        for index, (entry, design) in enumerate(zip(army.entries, designs, strict=True))
    ]
    insert_all(SavedEntry, entries)
    _put_aboard(entries, army.carriers)
    return entries


def _put_aboard(entries: Sequence[SavedEntry], carriers: Sequence[int | None]) -> None:
    """Points each passenger to its carrier, which has a key only once it has been inserted."""
    passengers = []
    for entry, carrier in zip(entries, carriers, strict=True):
        if carrier is not None:
            entry.aboard = entries[carrier]
            passengers.append(entry)
    SavedEntry.objects.bulk_update(passengers, ["aboard"])
