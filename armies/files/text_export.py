"""An army as plain text, Markdown or BBCode. Players' words stay words in each."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from armies.rules.disclosure import disclosure_of
from armies.rules.pricing import PricedArmy
from cards.wording import lead_in
from creations.rules.force import PricedEntry, Squad
from creations.rules.notes import Note
from creations.rules.prices import Currency, legend, marked, marked_sum
from creations.values.points import as_number


@dataclass(frozen=True)
class Block:
    heading: str
    items: list[str]  # A block whose items are all blank is left out.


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
    for block in _blocks(priced):
        lines = [line.strip() for item in block.items for line in item.split("\n") if line.strip()]
        listed = "\n".join(markup.item.format(markup.escape(line)) for line in lines)
        if lines:
            parts.append(
                f"{markup.heading.format(markup.escape(block.heading))}\n{markup.items.format(listed)}"
            )
    return "\n\n".join(parts) + "\n"


def _blocks(priced: PricedArmy) -> Iterator[Block]:
    army = priced.army
    disclosure = disclosure_of(priced)
    yield _summary(priced)
    for entry in priced.entries:
        yield _entry(entry, priced.currency)
    yield Block("Squads", [squad_summary(squad) for squad in priced.squads])
    yield Block("Warnings", _titled(disclosure.warnings))
    yield Block("House rules", [note.text for note in disclosure.house_rules])
    yield Block("The player’s own values", _titled(disclosure.own_values))
    for note in disclosure.others:
        yield Block(note.title, [note.text])
    yield Block("Objective", [army.objective])
    yield Block("Notes", [army.notes])


def squad_summary(squad: Squad) -> str:
    return f'{lead_in(squad.name)} {squad.models} {squad.type}, Move {squad.move}"'


def _titled(notes: list[Note]) -> list[str]:
    return [f"{lead_in(note.title)} {note.cited_text}" for note in notes]


def _summary(priced: PricedArmy) -> Block:
    army = priced.army
    facts = [f"Models: {priced.models}"]
    if army.player:
        facts.append(f"Player: {army.player}")
    facts.append(legend(priced.sources))
    if priced.currency is None:
        return Block(army.game.title, facts)
    total = marked_sum(priced.total, priced.is_estimated, as_number)
    if army.budget is not None:
        total += f" of {as_number(army.budget)}"
    return Block(f"Total: {total} {priced.currency}", facts)


def _entry(entry: PricedEntry, currency: Currency | None) -> Block:
    unit = entry.unit
    heading = f"{entry.count} × {entry.name}"
    items = [unit.stats.summary]
    if entry.squad:
        items.append(f"Squad: {entry.squad}")
    if entry.carrier_name:
        items.append(f"Aboard: {entry.carrier_name}")
    items += [attack.summary for attack in unit.attacks if attack.damage]
    if currency is None:
        return Block(heading, [unit.design.classification, *items])
    costs = [f"{line.label} = {marked(line.cost, {line.source}, as_number)}" for line in unit.lines]
    each = marked(unit.each, unit.sources, as_number)
    items.append(f"Each {each} {currency}: {'; '.join(costs)}")
    total = marked_sum(entry.total, entry.is_estimated, as_number)
    return Block(f"{lead_in(heading)} {total} {currency}", items)
