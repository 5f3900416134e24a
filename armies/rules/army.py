"""What a player decides about an army. An army file is this document and a header."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from armies.rules.entry import Entry, with_unread_design
from armies.rules.heading import Heading
from creations.rulesets import RULESETS
from creations.values.faults import RefusedError, likely_fix, quoted
from creations.values.fields import at_most

MAX_ENTRIES = 300


class Army(Heading):
    entries: Annotated[tuple[Entry, ...], at_most(MAX_ENTRIES)] = Field(
        json_schema_extra={"maxItems": MAX_ENTRIES}
    )

    @staticmethod
    def of(heading: Heading, entries: Iterable[Entry]) -> "Army":
        """Joins parts that are known to be valid, without checking them again."""
        fields: dict[str, Any] = dict(heading)
        fields["entries"] = tuple(entries)
        return Army.model_construct(**fields)

    @field_validator("entries", mode="before")
    @classmethod
    def _designs_know_their_ruleset(cls, entries: object, info: ValidationInfo) -> object:
        if "ruleset" not in info.data:  # It was refused, so nothing can read the designs.
            return ()
        if not isinstance(entries, list) or len(entries) > MAX_ENTRIES:
            return entries  # These are refused next.
        game = RULESETS[info.data["ruleset"]]
        return [with_unread_design(entry, game) for entry in entries]

    @model_validator(mode="after")
    def _entries_link_up(self) -> Self:
        self._check_ids()
        self._check_for_loops()
        return self

    def _check_ids(self) -> None:
        ids = [entry.id for entry in self.entries]
        for index, entry in enumerate(self.entries):
            first = ids.index(entry.id)
            if entry.id and first != index:
                repeated = f"{quoted(entry.id)} is repeated from entries[{first}]."
                raise RefusedError(f"{repeated} Give each its own.", "entries", index, "id")
            if entry.aboard and entry.aboard not in ids:
                known = [key for key in ids if key]
                fix = likely_fix(entry.aboard, known) if known else 'Give its carrier that "id".'
                unknown = f"no entry has the id {quoted(entry.aboard)}. {fix}"
                raise RefusedError(unknown, "entries", index, "aboard")

    def _check_for_loops(self) -> None:
        carriers = self.carriers
        for index, entry in enumerate(self.entries):
            if index in carriers_of(index, carriers):
                loop = f"{quoted(entry.aboard)} makes a loop: the entry would be aboard itself."
                raise RefusedError(f"{loop} Remove one link.", "entries", index, "aboard")

    @property
    def carriers(self) -> list[int | None]:
        """For each entry, the index of the entry that it is directly aboard."""
        indexes = {entry.id: index for index, entry in enumerate(self.entries) if entry.id}
        return [indexes.get(entry.aboard) for entry in self.entries]

    @property
    def at_home(self) -> list[bool]:
        """For each entry, whether it is benched, or aboard something that is."""
        benched = {index for index, entry in enumerate(self.entries) if entry.benched}
        if not benched:
            return [False] * len(self.entries)
        carriers = self.carriers
        return [
            index in benched or not benched.isdisjoint(carriers_of(index, carriers))
            for index in range(len(self.entries))
        ]

    @property
    def photos(self) -> set[str]:
        """The hashes of its designs' photos, and of its emblem if that was uploaded."""
        digests = [self.livery.uploaded_emblem, *(entry.design.photo for entry in self.entries)]
        return {digest for digest in digests if digest}

    def fielded(self) -> "Army":
        """The army that comes to the table."""
        return self._with_those(at_home=False)

    def left_at_home(self) -> "Army":
        """The rest, as an army of its own. One whose carrier is fielded is aboard nothing here."""
        return self._with_those(at_home=True)

    def _with_those(self, at_home: bool) -> "Army":
        pairs = zip(self.entries, self.at_home, strict=True)
        return self.changed(entries=tuple(entry for entry, home in pairs if home == at_home))


def carriers_of(index: int, carriers: list[int | None]) -> Iterator[int]:
    """Everything that an entry is aboard, nearest first. It ends even on a loop."""
    carrier = carriers[index]
    for _ in carriers:
        if carrier is None:
            return
        yield carrier
        carrier = carriers[carrier]
