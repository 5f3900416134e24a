"""Says in words how one entry differs from what it was, in any game."""

from collections import Counter
from collections.abc import Iterable, Iterator

from cards.wording import isolated
from creations.rules.appearance import Appearance
from creations.rules.force import PricedEntry
from creations.rules.prices import Currency, Line
from creations.rules.unit import PricedUnit
from creations.values.phrases import counted

# The fields that the designs of every game have, apart from the name.
_APPEARANCE = {
    "Its notes differ": ("notes",),
    "Its picture differs": ("figure", "photo", "crop"),
    "Its card has other options": ("two_sided", "show_odds"),
}


def differences(
    old: PricedEntry, new: PricedEntry, currency: Currency | None, same_carrier: bool
) -> Iterator[str]:
    """One short sentence for each, without a full stop."""
    if old.name != new.name:
        yield f"Was called {isolated(old.name)}"
    if old.count != new.count:
        yield f"{counted(new.count, 'model')}, {_way(new.count > old.count)} from {old.count}"
    yield from _of_the_build(old, new)
    if currency and old.unit.each != new.unit.each:
        way = _way(new.unit.each > old.unit.each)
        each = " each" if new.count > 1 else ""
        yield f"Costs {new.unit.marked_each} {currency}{each}, {way} from {old.unit.marked_each}"
    if old.counted != new.counted:
        yield "Now counts in the total" if new.counted else "No longer counts in the total"
    if old.squad != new.squad:
        yield _of_the_squad(isolated(old.squad), isolated(new.squad))
    if not same_carrier:
        yield _of_the_carrier(isolated(old.carrier_name), isolated(new.carrier_name))
    yield from _of_the_names(old.names, new.names)
    for words, fields in _APPEARANCE.items():
        if any(getattr(old.unit.design, f) != getattr(new.unit.design, f) for f in fields):
            yield words


def listed(names: Iterable[str]) -> str:
    """Players' words, with commas between them."""
    return ", ".join(isolated(name) for name in names)


def _way(has_risen: bool) -> str:
    return "up" if has_risen else "down"


def _only_in(these: Iterable[str], those: Iterable[str]) -> list[str]:
    return list((Counter(these) - Counter(those)).elements())


def _of_the_build(old: PricedEntry, new: PricedEntry) -> list[str]:
    """What it is and has. A change that shows in no gear, stat or price is told by its field."""
    told = [*_of_the_gear(old.unit, new.unit), *_of_the_stats(old.unit, new.unit)]
    if old.counted == new.counted:  # Otherwise the bill would only say that again.
        told += _of_the_bill(old.unit, new.unit)
    if told:
        return told
    fields = [
        field.replace("_", " ")
        for field, value in new.unit.design
        if field not in Appearance.model_fields and value != getattr(old.unit.design, field)
    ]
    return [f"Differs in its {', '.join(fields)}"] if fields else []


def _gear_of(unit: PricedUnit) -> list[str]:
    """In the words of its bill if it has one, since those tell a large gun from a small one."""
    equipment = unit.design.equipment
    labels = [line.label for line in unit.lines if line.name in equipment]
    return labels + _only_in(equipment, [line.name for line in unit.lines])


def _of_the_gear(old: PricedUnit, new: PricedUnit) -> Iterator[str]:
    gained = listed(_only_in(_gear_of(new), _gear_of(old)))
    lost = listed(_only_in(_gear_of(old), _gear_of(new)))
    if gained and lost:
        yield f"Has {gained} in place of {lost}"
    elif gained:
        yield f"Gains {gained}"
    elif lost:
        yield f"Loses {lost}"


def _stats_of(unit: PricedUnit) -> dict[str, str]:
    stats = {stat.label: stat.value for stat in unit.stats.labelled}
    return {"Type": unit.design.classification} | stats


def _of_the_stats(old: PricedUnit, new: PricedUnit) -> Iterator[str]:
    was = _stats_of(old)
    now = _stats_of(new)
    for label in now | was:
        if was.get(label) != now.get(label):
            yield f"{label} is {now.get(label, 'gone')}, was {was.get(label, 'none')}"


def _of_the_bill(old: PricedUnit, new: PricedUnit) -> Iterator[str]:
    """The lines that have another price, and those that came or went and are not gear."""
    was = {line.label: line for line in old.lines}
    now = {line.label: line for line in new.lines}
    for label, line in now.items():
        if label in was and was[label].cost != line.cost:
            yield f"{isolated(label)} is priced at {line.marked_cost}, was {was[label].marked_cost}"
    came = _lines_only_in(new, was)
    if came:
        yield f"New on its bill: {came}"
    went = _lines_only_in(old, now)
    if went:
        yield f"Off its bill: {went}"


def _lines_only_in(unit: PricedUnit, others: dict[str, Line]) -> str:
    equipment = unit.design.equipment
    lines = [line for line in unit.lines if line.label not in others and line.name not in equipment]
    return ", ".join(f"{isolated(line.label)} ({line.marked_cost})" for line in lines)


def _of_the_squad(old: str, new: str) -> str:
    if old and new:
        return f"In the Squad {new}, no longer in {old}"
    return f"Joins the Squad {new}" if new else f"Leaves the Squad {old}"


def _of_the_carrier(old: str, new: str) -> str:
    if old == new:
        return f"Aboard another {new}"
    if old and new:
        return f"Aboard {new}, no longer aboard {old}"
    return f"Now aboard {new}" if new else f"No longer aboard {old}"


def _of_the_names(old: tuple[str, ...], new: tuple[str, ...]) -> Iterator[str]:
    came = _only_in(new, old)
    went = _only_in(old, new)
    if came:
        yield f"{'New name' if len(came) == 1 else 'New names'}: {listed(came)}"
    if went:
        yield f"{'Name gone' if len(went) == 1 else 'Names gone'}: {listed(went)}"
    if old != new and not came and not went:
        yield "Its names are in another order"
