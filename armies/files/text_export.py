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
from creations.rules.ruleset import Ruleset
from creations.values.phrases import counted
from creations.values.points import as_number


@dataclass(frozen=True)
class Block:
    heading: str
    items: list[str]  # A block whose items are all blank is left out.

    @property
    def lines(self) -> list[str]:
        lines = "\n".join(self.items).split("\n")
        return [line.strip() for line in lines if line.strip()]


@dataclass(frozen=True)
class Markup:
    title: str
    extension: str
    escape: Callable[[str], str]
    # In each of these, {} stands for the text.
    army_name: str
    heading: str
    item: str
    list_of_items: str = "{}"


def _escape_markdown(text: str) -> str:
    escaped = re.sub(r"[\\`*_{}\[\]<>#|~&!$@]", r"\\\g<0>", text)
    return re.sub(r"^(\d*)([-+.)=])", r"\1\\\2", escaped)  # These would start a list.


def _escape_bbcode(text: str) -> str:
    """Forums share no escape, but none reads a tag with a zero-width space in it."""
    return text.replace("[", "[\N{ZERO WIDTH SPACE}")


MARKUPS = {
    "text": Markup(
        title="Plain text",
        extension="txt",
        escape=str,
        army_name="{}",
        heading="{}",
        item="  - {}",
    ),
    "markdown": Markup(
        title="Markdown",
        extension="md",
        escape=_escape_markdown,
        army_name="# {}",
        heading="**{}**\n",
        item="- {}",
    ),
    "bbcode": Markup(
        title="BBCode",
        extension="bbcode.txt",
        escape=_escape_bbcode,
        army_name="[b][u]{}[/u][/b]",
        heading="[b]{}[/b]",
        item="[*]{}",
        list_of_items="[list]\n{}\n[/list]",
    ),
}


def as_text(priced: PricedArmy, markup: Markup) -> str:
    parts = [markup.army_name.format(markup.escape(priced.army.name))]
    parts += [_marked_up(block, markup) for block in _blocks(priced) if block.lines]
    return "\n\n".join(parts) + "\n"


def _marked_up(block: Block, markup: Markup) -> str:
    heading = markup.heading.format(markup.escape(block.heading))
    items = "\n".join(markup.item.format(markup.escape(line)) for line in block.lines)
    return f"{heading}\n{markup.list_of_items.format(items)}"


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
    size = f"{squad.models} {squad.type}" if squad.type else counted(squad.models, "model")
    return f'{lead_in(squad.name)} {size}, Move {squad.move}"'


def caveat_line(game: Ruleset) -> str:
    """Empty for a game whose rules are certain."""
    return f"{game.caveat} {game.rulebook_url}" if game.caveat else ""


def _titled(notes: list[Note]) -> list[str]:
    return [f"{lead_in(note.title)} {note.cited_text}" for note in notes]


def _summary(priced: PricedArmy) -> Block:
    army = priced.army
    facts = [f"Models: {priced.models}"]
    if army.player:
        facts.append(f"Player: {army.player}")
    facts.append(legend(priced.sources))
    facts.append(caveat_line(army.game))
    if priced.currency is None:
        return Block(army.game.title, facts)
    total = marked_sum(priced.total, priced.is_estimated, as_number)
    if army.budget is not None:
        total += f" of {as_number(army.budget)}"
    return Block(f"Total: {total} {priced.currency}", [f"Game: {army.game.title}", *facts])


def _entry(entry: PricedEntry, currency: Currency | None) -> Block:
    unit = entry.unit
    heading = f"{entry.count} × {entry.name}"
    items = [unit.stats.summary]
    if entry.names:
        items.insert(0, _names_of(entry))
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


def _names_of(entry: PricedEntry) -> str:
    label = "Name" if entry.count == 1 else "Names"
    others = f" and {len(entry.unnamed)} more" if entry.unnamed else ""
    return f"{label}: {', '.join(entry.names)}{others}"
