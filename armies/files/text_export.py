"""An army as plain text, Markdown or BBCode. Players' words stay words in each."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from armies.rules.disclosure import disclosure_of
from armies.rules.pricing import PricedArmy, PricedEntry
from creations.rules.unit import legend, marked
from creations.values.points import as_number

Block = tuple[str, list[str]]  # A heading, and the items under it.


@dataclass(frozen=True)
class Markup:
    title: str
    extension: str
    escape: Callable[[str], str]
    top: str
    heading: str
    item: str
    items: str = "{}"


def _markdown(text: str) -> str:
    escaped = re.sub(r"[\\`*_{}\[\]<>#|~&!$@]", r"\\\g<0>", text)
    return re.sub(r"^(\d*)([-+.)=])", r"\1\\\2", escaped)  # These would start a list.


def _bbcode(text: str) -> str:
    """Forums share no escape, but none reads a tag with a zero-width space in it."""
    return text.replace("[", "[\N{ZERO WIDTH SPACE}")


MARKUPS = {
    "text": Markup("Plain text", "txt", str, "{}", "{}", "  - {}"),
    "markdown": Markup("Markdown", "md", _markdown, "# {}", "**{}**\n", "- {}"),
    "bbcode": Markup(
        "BBCode",
        "bbcode.txt",
        _bbcode,
        "[b][u]{}[/u][/b]",
        "[b]{}[/b]",
        "[*]{}",
        "[list]\n{}\n[/list]",
    ),
}


def as_text(priced: PricedArmy, markup: Markup) -> str:
    parts = [markup.top.format(markup.escape(priced.army.name))]
    for heading, items in _blocks(priced):
        lines = [line.strip() for item in items for line in item.split("\n") if line.strip()]
        listed = "\n".join(markup.item.format(markup.escape(line)) for line in lines)
        if lines:
            parts.append(
                f"{markup.heading.format(markup.escape(heading))}\n{markup.items.format(listed)}"
            )
    return "\n\n".join(parts) + "\n"


def total_text(points: Fraction, is_estimated: bool) -> str:
    """A sum, with ≈ before it if any of it is an estimate."""
    return marked(points, {"estimated"} if is_estimated else set(), as_number)


def entry_total_text(entry: PricedEntry) -> str:
    return total_text(entry.total, entry.entry.counted and "estimated" in entry.unit.sources)


def _blocks(priced: PricedArmy) -> Iterator[Block]:
    army, told = priced.army, disclosure_of(priced)
    budget = "" if army.budget is None else f" of {as_number(army.budget)}"
    facts = [f"Models: {priced.models}", f"Player: {army.player}" * bool(army.player)]
    total = total_text(priced.total, priced.estimated)
    heading = f"Total: {total}{budget} CP" if priced.has_points else army.game.title
    yield heading, [*facts, legend(priced.sources)]
    yield from (_entry(entry, priced.has_points) for entry in priced.entries)
    yield "Squads", [f'{s.name}: {s.models} {s.type}, Move {s.move}"' for s in priced.squads]
    yield "Warnings", [f"{name}: {text}" for name, text in told.warnings]
    yield "House rules", [text for _, text in told.house_rules]
    yield "The player’s own values", [f"{name}: {text}" for name, text in told.own_values]
    yield "Mixed editions: from 2010", told.from_2010
    yield "Objective", [army.objective]
    yield "Notes", [army.notes]


def _entry(entry: PricedEntry, has_points: bool) -> Block:
    unit, squad, carrier = entry.unit, entry.entry.squad, entry.carrier_name
    heading = f"{entry.entry.count} × {entry.name}"
    items = [
        unit.stats.summary,
        f"Squad: {squad}" * bool(squad),
        f"Aboard: {carrier}" * bool(carrier),
    ]
    items += [attack.summary for attack in unit.attacks if attack.damage]
    if not has_points:
        return heading, [unit.design.classification, *items]
    costs = ((line.label, marked(line.cost, {line.source}, as_number)) for line in unit.lines)
    bill = "; ".join(f"{label} = {cost}" for label, cost in costs)
    each = marked(unit.each, unit.sources, as_number)
    return f"{heading}: {entry_total_text(entry)} CP", [*items, f"Each {each} CP: {bill}"]
