"""One object in a file of the army generator. Any field may be missing, or hold anything."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from creations.values.document import is_blank
from creations.values.faults import Place, RefusedError, quoted
from creations.values.fields import MAX_ITEMS, MAX_NAME, MAX_TEXT, Words, YesOrNo
from creations.values.measures import Measure
from creations.values.numbers import read_number

# The generator's own bookkeeping, and its own wording of the rules.
_NEVER_READ = ("id", "remark", "description")
_NOTHING = ("-", "–", "—", "none", "no", "n/a", "na")
_MOST_NAMED = 5
_LARGEST_NUMBER = 10**21  # With six decimal places, it has all the 28 digits of a Decimal.


@dataclass(frozen=True)
class Record:
    fields: dict[str, object]
    place: Place = ()

    def has(self, key: str) -> bool:
        return not is_blank(self.fields.get(key))

    def line(self, key: str) -> str:
        """A name or a stat as it was typed. Empty if there is none."""
        return self._words(key, Words(MAX_NAME))

    def text(self, key: str) -> str:
        return self._words(key, Words(MAX_TEXT, line_break="\n"))

    def _words(self, key: str, reader: Words) -> str:
        try:
            return reader.read(self.fields[key]) if self.has(key) else ""
        except RefusedError as error:
            raise self.refusal(key, str(error)) from None

    def flag(self, key: str) -> bool:
        try:
            return self.has(key) and YesOrNo().read(self.fields[key])
        except RefusedError as error:
            raise self.refusal(key, str(error)) from None

    def says_none(self, key: str) -> bool:
        """Its form insists on every stat, so players type a dash for one that a unit lacks."""
        return self.line(key).lower() in _NOTHING

    def number(self, key: str, measure: Measure, most: int) -> Fraction | None:
        """None for anything that is no number of 0 or more. One above the limit is refused."""
        typed = self.line(key)
        is_json_number = isinstance(self.fields.get(key), Decimal)
        try:
            number = read_number(
                self.fields[key] if is_json_number else typed, 0, _LARGEST_NUMBER, measure
            )
        except RefusedError:
            return None
        if number > most:
            raise self.refusal(key, f"{quoted(typed)} is too much: the limit is {most:,}.")
        return number

    def records(self, key: str, most: int = MAX_ITEMS, naming: str = "") -> list["Record"]:
        """The objects in a list. With `naming`, plain text stands for an object with that field."""
        typed = self.fields[key] if self.has(key) else []
        if naming and isinstance(typed, str):
            typed = [] if typed.strip().lower() in _NOTHING else self.text(key).split(",")
        if not isinstance(typed, list):
            raise self.refusal(key, f"should be a list in [ ], not {quoted(typed)}.")
        if len(typed) > most:
            raise self.refusal(key, f"has {len(typed):,} items: the limit is {most}.")
        records = []
        for index, item in enumerate(typed):
            place = (*self.place, key, index)
            if isinstance(item, dict):
                records.append(Record(item, place))
            elif is_blank(item):
                continue
            elif naming and isinstance(item, str):
                records.append(Record({naming: item}, place))
            else:
                raise RefusedError(f"should be an object in {{ }}, not {quoted(item)}.", *place)
        return records

    def unknown_fields(self, known: Iterable[str]) -> list[str]:
        """A notice that names the fields which nothing reads, if there are any."""
        passed_over = {*known, *_NEVER_READ}
        unknown = [key for key in self.fields if key not in passed_over and self.has(key)]
        if not unknown:
            return []
        named = ", ".join(quoted(key) for key in unknown[:_MOST_NAMED])
        more = " and more" if len(unknown) > _MOST_NAMED else ""
        return [f"Left out, because we do not know what it means: {named}{more}."]

    def refusal(self, key: str, message: str) -> RefusedError:
        return RefusedError(message, *self.place, key)
