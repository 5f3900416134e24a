"""A priced army as a table for the terminal."""

from collections.abc import Iterator
from fractions import Fraction

from armies.rules.pricing import PricedArmy, PricedEntry
from armies.text_export import MARKUPS, as_text
from creations.rules.phrases import times
from creations.rules.points import as_number
from creations.rules.unit import MARKS, legend

_LABEL = 52


def price_table(priced: PricedArmy) -> str:
    if not priced.has_points:
        return as_text(priced, MARKUPS["text"])
    rows = [priced.army.name, ""]
    for entry in priced.entries:
        rows += [*_entry_rows(entry), ""]
    return "\n".join([*rows, *_summary(priced)])


def _row(label: str, points: Fraction, rule: str = "", mark: str = "") -> str:
    return f"{label:<{_LABEL}} {rule:<5} {as_number(points):>8} {mark}".rstrip()


def _entry_rows(entry: PricedEntry) -> Iterator[str]:
    yield _row(times(entry.name, entry.entry.count), entry.total)
    for line in entry.unit.lines:
        yield _row(f"    {line.label}", line.cost, f"§{line.rule}", MARKS[line.source])
    if entry.entry.count > 1:
        yield _row("    Each", entry.unit.each)
    for warning in entry.unit.warnings:
        yield f"    Warning: {warning.message} (§{warning.rule})"


def _summary(priced: PricedArmy) -> Iterator[str]:
    yield _row(f"Total CP, {priced.models} model{'s' * (priced.models != 1)}", priced.total)
    if priced.army.budget is not None:
        yield _row("Budget", priced.army.budget)
        yield _row("Remaining", priced.army.budget - priced.total)
    for warning in priced.warnings:
        yield f"Warning: {warning.message} (§{warning.rule})"
    for squad in priced.squads:
        yield f'Squad {squad.name}: {squad.models} {squad.type}, Move {squad.move}"'
    for title, text in priced.army.house_rules.explained():
        yield f"House rule: {title}. {text}"
    if priced.from_2010:
        yield f"Mixed editions. From 2010: {', '.join(priced.from_2010)}"
    if marks := legend(priced.sources):
        yield marks
