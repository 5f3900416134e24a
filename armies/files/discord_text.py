"""An army for Discord: a line for each design, shortened until all fit in one message."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from armies.rules.deck import alike
from armies.rules.pricing import PricedArmy
from cards.wording import isolated
from creations.rules.force import PricedEntry
from creations.rules.prices import Currency, marked_sum
from creations.values.phrases import counted
from creations.values.points import FREE, show_points

MESSAGE_LIMIT = 2000
# A line that must be shorter than this would say too little.
_SHORTEST_LINE = 48
_SHORTEST_LIST = 20
_BETWEEN = " · "


def _escaped(words: str) -> str:
    """Discord shows a mark after a backslash as it is, but a mention needs breaking up."""
    inert = re.sub(r"[\\*_~`|<>\[\]#:]", r"\\\g<0>", words)
    return isolated(inert.replace("@", "@\N{ZERO WIDTH SPACE}"))


def _length(text: str) -> int:
    """In UTF-16, as JavaScript counts: most emoji are two."""
    return len(text.encode("utf-16-le")) // 2


def _largest(least: int, most: int, fits: Callable[[int], bool]) -> int:
    """A number that fits and has a next one that does not, found by halving. Or else `least`."""
    return least + bisect(range(least + 1, most + 1), False, key=lambda number: not fits(number))


def _clipped(words: str, room: int) -> str:
    """Escaped, and cut short if need be. A letter keeps its accents."""

    def cut_at(end: int) -> str:
        return _escaped(words[:end].rstrip(" ,\N{ZERO WIDTH JOINER}") + "…")

    if _length(_escaped(words)) <= room:
        return _escaped(words)
    end = _largest(0, len(words) - 1, lambda end: _length(cut_at(end)) <= room)
    while end and unicodedata.category(words[end]).startswith("M"):
        end -= 1
    return cut_at(end)


def _listed(items: Sequence[str], room: int) -> str:
    """As many items as fit, and the number of the others. Nothing, if there is too little room."""
    fitting = ""
    shown = ""
    for number, item in enumerate(items, start=1):
        shown += f", {_escaped(item)}" if shown else _escaped(item)
        if _length(shown) > room:
            break
        text = shown + _more(len(items) - number)
        if _length(text) <= room:
            fitting = text
    if fitting or not items or room < _SHORTEST_LIST:
        return fitting
    more = _more(len(items) - 1)
    return _clipped(items[0], room - len(more)) + more


def _more(count: int) -> str:
    return f" +{count} more" if count else ""


@dataclass(frozen=True)
class _Line:
    count: int
    name: str
    price: str
    equipment: tuple[str, ...]
    model_names: tuple[str, ...]
    stats: str

    def within(self, width: int) -> str:
        """The count and the price always stay. Then come the name, the gear and the rest."""
        start = f"{self.count}× **"
        end = f"**{_BETWEEN}{self.price}" if self.price else "**"
        line = start + _clipped(self.name, width - _length(start + end)) + end
        stats = (self.stats,) if self.stats else ()
        for items in (self.equipment, self.model_names, stats):
            if listed := _listed(items, width - _length(line + _BETWEEN)):
                line += _BETWEEN + listed
        return line


def as_discord_text(priced: PricedArmy) -> str:
    """The fullest text that fits. If none does, every design still has its line."""
    heading = _heading(priced)
    lines = [_line(entries, priced.currency) for entries in alike(priced)]
    without_stats = [replace(line, stats="") for line in lines]

    def fits(width: int) -> bool:
        return _length(_message(heading, without_stats, width)) <= MESSAGE_LIMIT

    if not fits(_SHORTEST_LINE):
        return _message(heading, without_stats, MESSAGE_LIMIT)
    whole = _message(heading, lines, MESSAGE_LIMIT)
    if _length(whole) <= MESSAGE_LIMIT:
        return whole
    # All lines get the same width, so the longest give way first.
    return _message(heading, without_stats, _largest(_SHORTEST_LINE, MESSAGE_LIMIT, fits))


def _message(heading: str, lines: Sequence[_Line], width: int) -> str:
    return "\n".join([heading, *(line.within(width) for line in lines)]) + "\n"


def _heading(priced: PricedArmy) -> str:
    army = priced.army
    facts = [f"__**{_escaped(army.name)}**__"]
    if priced.currency:
        budget = "" if army.budget is None else f" of {show_points(army.budget)}"
        facts.append(f"{priced.marked_total}{budget} {priced.currency}")
    facts += [counted(priced.models, "model"), army.game.title]
    if army.game.caveat:
        # Without the angle brackets, Discord would add a preview of the page.
        facts.append(f"{army.game.caveat} <{army.game.rulebook_url}>")
    return _BETWEEN.join(facts)


def _line(entries: Sequence[PricedEntry], currency: Currency | None) -> _Line:
    unit = entries[0].unit
    names = [name for entry in entries for name in entry.names]
    total = sum((entry.total for entry in entries), FREE)
    return _Line(
        count=sum(entry.count for entry in entries),
        name=unit.design.name,
        price=f"{marked_sum(total, entries[0].is_estimated)} {currency}" if currency else "",
        equipment=tuple(unit.design.equipment),
        model_names=(f"named {names[0]}", *names[1:]) if names else (),
        stats=", ".join(map(str, unit.stats.labelled)),
    )
