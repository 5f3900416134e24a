"""Merges what a survey holds into finds: minifigs by their gear, and things by their build."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from armies.files.digital_models.naming import minifig_name, thing_name, unused_name
from creations.ldraw.survey.found import Minifig, Survey, Thing
from creations.ldraw.trifles import is_a_trifle
from creations.rules.choices import Choice
from creations.rules.modeller import Modeller

MAX_MINIFIG_KINDS = 60  # The most numerous are taken.
MAX_THING_KINDS = 40  # The largest are taken, and trifles last.


@dataclass(frozen=True)
class ThingFind:
    key: str
    name: str
    thing: Thing  # The first of those that are built alike.
    indexes: tuple[int, ...]  # Of all of them, in `Survey.things`.
    is_trifle: bool

    @property
    def count(self) -> int:
        return len(self.indexes)


@dataclass(frozen=True)
class Ride:
    """Those minifigs of a find that are in or on one thing."""

    carrier: ThingFind
    count: int
    is_likely: bool  # Some of them sit, or ride. The others may only stand about on it.


@dataclass(frozen=True)
class Gear:
    item: str
    kind: Choice

    def __str__(self) -> str:
        return self.item if self.item == self.kind.label else f"{self.item} ({self.kind.label})"


@dataclass(frozen=True)
class MinifigFind:
    key: str
    name: str
    count: int
    sitter: Minifig  # The one in the portrait. Its items give the gear its names.
    gear: tuple[Gear, ...]
    other_items: tuple[str, ...]  # Those of any of them that the game has no rule for.
    rides: tuple[Ride, ...]


@dataclass(frozen=True)
class Finds:
    minifigs: Sequence[MinifigFind]
    things: Sequence[ThingFind]
    minifigs_left_out: int  # Past the limits.
    things_left_out: int


def finds_in(survey: Survey, modeller: Modeller, title: str) -> Finds:
    """`title` names the largest thing, if the file does not."""
    things = _thing_finds(survey, title)
    minifigs = _minifig_finds(survey, modeller, things)
    return Finds(
        minifigs,
        things,
        minifigs_left_out=len(survey.minifigs) - sum(find.count for find in minifigs),
        things_left_out=len(survey.things) - sum(find.count for find in things),
    )


def gear_of(minifig: Minifig, modeller: Modeller) -> tuple[Gear, ...]:
    kinds = ((item, modeller.gear_kind(item)) for item in minifig.items)
    return tuple(Gear(item, kind) for item, kind in kinds if kind)


def _thing_finds(survey: Survey, title: str) -> list[ThingFind]:
    alike = defaultdict(list)
    for index, thing in enumerate(survey.things):
        # Two horses play alike, whatever their saddles.
        build = f"steed {thing.name}" if thing.is_steed else thing.likeness
        alike[build].append(index)
    groups = sorted(alike.values(), key=lambda group: is_a_trifle(survey.things[group[0]], survey))
    finds: list[ThingFind] = []
    for group in groups[:MAX_THING_KINDS]:
        thing = survey.things[group[0]]
        name = thing_name(thing, "" if finds else title)
        finds.append(
            ThingFind(
                key=f"thing-{group[0]}",
                name=unused_name(name, {find.name for find in finds}),
                thing=thing,
                indexes=tuple(group),
                is_trifle=is_a_trifle(thing, survey),
            )
        )
    return finds


def _minifig_finds(
    survey: Survey, modeller: Modeller, things: Sequence[ThingFind]
) -> list[MinifigFind]:
    alike = defaultdict(list)
    for index, minifig in enumerate(survey.minifigs):
        kinds = sorted(gear.kind.value for gear in gear_of(minifig, modeller))
        alike[tuple(kinds)].append(index)
    carriers = {index: find for find in things for index in find.indexes}
    finds: list[MinifigFind] = []
    for group in sorted(alike.values(), key=len, reverse=True)[:MAX_MINIFIG_KINDS]:
        members = [survey.minifigs[index] for index in group]
        sitter = _best_sitter(members)
        gear = gear_of(sitter, modeller)
        all_items = {item for member in members for item in member.items}
        other_items = [item for item in sorted(all_items) if not modeller.gear_kind(item)]
        finds.append(
            MinifigFind(
                key=f"minifig-{group[members.index(sitter)]}",
                name=minifig_name([each.item for each in gear], {find.name for find in finds}),
                count=len(members),
                sitter=sitter,
                gear=gear,
                other_items=tuple(other_items),
                rides=_rides(members, carriers),
            )
        )
    return finds


def _best_sitter(members: Sequence[Minifig]) -> Minifig:
    """One with the commonest items, standing if any does, and with the most to show."""
    holders = Counter(member.items for member in members)
    return max(
        members, key=lambda member: (holders[member.items], not member.is_seated, len(member.parts))
    )


def _rides(members: Sequence[Minifig], carriers: dict[int, ThingFind]) -> tuple[Ride, ...]:
    aboard = defaultdict(list)
    finds = {}
    for member in members:
        if member.carrier is not None and member.carrier in carriers:
            find = carriers[member.carrier]
            finds[find.key] = find
            aboard[find.key].append(member)
    rides = []
    for key, riders in aboard.items():
        is_likely = finds[key].thing.is_steed or any(rider.is_seated for rider in riders)
        rides.append(Ride(finds[key], len(riders), is_likely))
    return tuple(rides)
