"""What an opponent should know before anything else: where an army leaves the book."""

from dataclasses import dataclass

from armies.rules.pricing import PricedArmy
from cards.wording import isolated, sentence
from creations.values.phrases import times

Note = tuple[str, str]


@dataclass(frozen=True)
class Disclosure:
    house_rules: list[Note]
    own_values: list[Note]
    uncounted: list[str]
    warnings: list[Note]
    from_2010: list[str]

    def __bool__(self) -> bool:
        return any(vars(self).values())


def disclosure_of(priced: PricedArmy) -> Disclosure:
    entries = priced.entries
    own_values = ((entry.name, "; ".join(entry.entry.design.own_values)) for entry in entries)
    warnings = [("Army", warning) for warning in priced.warnings]
    warnings += [(entry.name, warning) for entry in entries for warning in entry.unit.warnings]
    return Disclosure(
        house_rules=priced.army.house_rules.explained(),
        own_values=list(dict.fromkeys((name, sentence(text)) for name, text in own_values if text)),
        from_2010=priced.from_2010,
        uncounted=[times(isolated(e.name), e.entry.count) for e in entries if not e.entry.counted],
        warnings=[(name, f"{w.message} (§{w.rule})") for name, w in warnings],
    )
