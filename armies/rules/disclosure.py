"""What an opponent should know before anything else: where an army leaves the book."""

from dataclasses import dataclass

from armies.rules.pricing import PricedArmy
from cards.wording import isolated, sentence
from creations.rules.notes import Note
from creations.values.phrases import times


@dataclass(frozen=True)
class Disclosure:
    warnings: list[Note]  # Each under the name of its unit.
    house_rules: list[Note]
    own_values: list[Note]  # Each under the name of its unit.
    uncounted: list[str]
    others: list[Note]  # Whatever else its game wants told.

    def __bool__(self) -> bool:
        return any((self.warnings, self.house_rules, self.own_values, self.uncounted, self.others))


def disclosure_of(priced: PricedArmy) -> Disclosure:
    uncounted = [entry for entry in priced.entries if not entry.counted]
    return Disclosure(
        warnings=_warnings(priced),
        house_rules=priced.army.house_rules.explained(),
        own_values=_own_values(priced),
        uncounted=[times(isolated(entry.name), entry.count) for entry in uncounted],
        others=list(priced.force.disclosures),
    )


def _warnings(priced: PricedArmy) -> list[Note]:
    notes = [Note("Army", warning.message, warning.rule) for warning in priced.warnings]
    for entry in priced.entries:
        notes += [
            Note(entry.name, warning.message, warning.rule) for warning in entry.unit.warnings
        ]
    return notes


def _own_values(priced: PricedArmy) -> list[Note]:
    notes = []
    for entry in priced.entries:
        values = entry.unit.design.own_values
        if values:
            notes.append(Note(entry.name, sentence("; ".join(values))))
    return list(dict.fromkeys(notes))
