"""A priced army as a table for the terminal."""

from collections.abc import Iterator

from armies.files.text_export import MARKUPS, as_text, caveat_line, squad_summary
from armies.rules.pricing import PricedArmy
from creations.rules.force import PricedEntry
from creations.rules.prices import MARKS, legend, marked, marked_sum
from creations.values.phrases import times
from creations.values.points import as_number

_LABEL_WIDTH = 52


def price_table(priced: PricedArmy) -> str:
    if priced.currency is None:
        return as_text(priced, MARKUPS["text"])
    rows = [priced.army.name, ""]
    for entry in priced.entries:
        rows += [*_entry_rows(entry), ""]
    return "\n".join([*rows, *_summary(priced)])


def _row(label: str, price: str, rule: str = "") -> str:
    """One line. A house value's star hangs outside the column, so that the digits line up."""
    figure, star, _ = price.partition(MARKS["house"])
    return f"{label:<{_LABEL_WIDTH}} {rule:<5} {figure:>8}{star}"


def _entry_rows(entry: PricedEntry) -> Iterator[str]:
    total = marked_sum(entry.total, entry.is_estimated, as_number)
    yield _row(times(entry.name, entry.count), total)
    for line in entry.unit.lines:
        cost = marked(line.cost, {line.source}, as_number)
        yield _row(f"    {line.label}", cost, line.citation)
    if entry.count > 1:
        yield _row("    Each", marked(entry.unit.each, entry.unit.sources, as_number))
    for warning in entry.unit.warnings:
        yield f"    Warning: {warning.cited_message}"


def _summary(priced: PricedArmy) -> Iterator[str]:
    models = "1 model" if priced.models == 1 else f"{priced.models} models"
    total = marked_sum(priced.total, priced.is_estimated, as_number)
    yield _row(f"Total {priced.currency}, {models}", total)
    budget = priced.army.budget
    if budget is not None:
        yield _row("Budget", str(as_number(budget)))
        yield _row("Remaining", marked_sum(budget - priced.total, priced.is_estimated, as_number))
    for warning in priced.warnings:
        yield f"Warning: {warning.cited_message}"
    for entry in priced.benched_entries:
        yield f"Left at home: {times(entry.name, entry.count)}"
    for squad in priced.squads:
        yield f"Squad {squad_summary(squad)}"
    for note in priced.army.house_rules.explained():
        yield f"House rule: {note.title}. {note.text}"
    for note in priced.force.disclosures:
        yield f"{note.title}. {note.text}"
    if marks := legend(priced.sources):
        yield marks
    if caveat := caveat_line(priced.army.game):
        yield caveat
