"""A design that is being put together from one of the generator's units."""

from dataclasses import dataclass, field
from math import ceil
from typing import Any

from pydantic import ValidationError

from creations.rulesets.brikwars2020.design import Design2020
from creations.rulesets.brikwars2020.generator.record import Record
from creations.values.faults import RefusedError, faults_in, quoted
from creations.values.measures import Measure


@dataclass
class Draft:
    unit: Record
    fields: dict[str, Any]  # As in an army file.
    notices: list[str] = field(default_factory=list)

    @property
    def is_minifig(self) -> bool:
        return "template" in self.fields

    def add(self, list_name: str, item: dict[str, object]) -> None:
        self.fields.setdefault(list_name, []).append(item)

    def override(self, stat: str, value: object) -> None:
        self.fields.setdefault("overrides", {})[stat] = value

    def keep_as_note(self, label: str, typed: str) -> None:
        """For words that are no figure. They stay on the card, though nothing counts them."""
        self.notices.append(f"{label} {quoted(typed)} is no figure we can use, so it is a note.")
        self.fields["notes"] = f"{self.fields['notes']}\n{label}: {typed}".strip()

    def whole(self, record: Record, key: str, label: str, measure: Measure, most: int) -> int:
        """A Size or a count, which is a whole number of 1 or more."""
        if not record.has(key):
            return 1
        number = record.number(key, measure, most)
        whole = max(1, ceil(number or 1))
        if whole != number:
            self.notices.append(f"{label} {quoted(record.line(key))} is taken as {whole}.")
        return whole

    def design(self) -> Design2020:
        """As it stands. Only going past a limit of the army file can make it invalid."""
        try:
            return Design2020.model_validate(self.fields)
        except ValidationError as error:
            fault = faults_in(error)[0]
        raise RefusedError(fault.message, *self.unit.place, *fault.place)
