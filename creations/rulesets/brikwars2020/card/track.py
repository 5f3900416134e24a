"""The Effective Size track: the Size, Armor and Power that are left after each point of damage."""

from collections.abc import Iterator
from functools import partial

from cards.card import Block, Section, TrackRow
from creations.rules.card.damage import size_track
from creations.rulesets.brikwars2020.stats import Stats2020

EFFECTIVE_SIZE = "Effective Size"
_MOST_COLUMNS = 9
_LEAST_COLUMNS = 2
_CHARACTERS_A_STRIP = 28


def effective_size_section(stats: Stats2020) -> Section:
    """A unit of Size 1 falls to the first point, and needs no track."""
    blocks: tuple[Block, ...] = ()
    if stats.size > 1:
        rows_at = partial(_rows, stats)
        blocks = tuple(size_track(stats.size, _columns(stats), rows_at, _each_point(stats)))
    return Section(EFFECTIVE_SIZE, blocks)


def _columns(stats: Stats2020) -> int:
    """As many as leave room for its longest figure."""
    longest = max(len(row.values[0]) for row in _rows(stats, [0]))
    return max(_LEAST_COLUMNS, min(_MOST_COLUMNS, _CHARACTERS_A_STRIP // longest))


def _rows(stats: Stats2020, steps: list[int]) -> Iterator[TrackRow]:
    left = [stats.at_effective_size(stats.size - step) for step in steps]
    yield TrackRow(EFFECTIVE_SIZE, tuple(f'{now.size}"' for now in left), tone="yellow")
    yield TrackRow("Armor", tuple(str(now.armor) for now in left))
    if stats.power is not None:
        yield TrackRow("Power", tuple(str(now.power) for now in left))


def _each_point(stats: Stats2020) -> str:
    losses = '1" of Size, and Power in step' if stats.power else '1" of Size'
    return f"Each point takes {losses}. Armor keeps one d10 an inch at most."
