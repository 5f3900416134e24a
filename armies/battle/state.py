"""A battle as it stands: its log of taps, played over its frozen armies."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil

from armies.rules.pricing import PricedArmy
from creations.rules.force import PricedEntry, Squad
from creations.rulesets.brikwars2005.force import crankiness_of
from creations.rulesets.brikwars2005.stats import slowed
from creations.values.points import FREE


@dataclass(frozen=True)
class Tap:
    """`model` is None for "whichever of these alike models", so two phones' taps both count."""

    action: str
    army: int = 0
    entry: int = 0
    holder: int = 0
    model: int | None = None
    value: int = 0


@dataclass(eq=False)
class Model:
    army: int
    entry: PricedEntry
    number: int
    holder: int
    fallen: bool = False
    size_damage: int = 0
    grinding: int = 0
    fire: int = 0
    bleeding: bool = False
    feat_used: bool = False
    spent: dict[int, int] = field(default_factory=dict)  # By the attack's place in its table.

    @property
    def toughness(self) -> int:
        """The points of Size Damage that destroy it (7.5)."""
        return max(1, self.entry.unit.stats.size or 0)

    @property
    def condition(self) -> tuple[object, ...]:
        """All that a tap can change."""
        marks = self.size_damage, self.grinding, self.fire, self.bleeding, self.feat_used
        return self.holder, self.fallen, *marks, sum(self.spent.values())

    @property
    def is_standing(self) -> bool:
        return not self.fallen and self.size_damage < self.toughness

    @property
    def has_feats(self) -> bool:
        return self.entry.unit.design.category == "Heroes"

    @property
    def is_one_of_many(self) -> bool:
        """Nothing but standing or fallen tells it from its fellows."""
        ammunition = any(attack.one_use for attack in self.entry.unit.attacks)
        marked = self.grinding or self.fire or self.bleeding
        return not (self.toughness > 1 or self.has_feats or ammunition or marked)

    @property
    def moves(self) -> dict[str, int]:
        return {
            way: slowed(inches, self.size_damage)
            for way, inches in self.entry.unit.stats.move.items()
        }


class Battlefield:
    def __init__(self, armies: Sequence[PricedArmy]) -> None:
        self.armies, self.turns_taken = armies, 0
        self.models = {
            (a, entry.index): [Model(a, entry, n, holder=a) for n in range(entry.count)]
            for a, army in enumerate(armies)
            for entry in army.entries
        }

    @property
    def round(self) -> int:
        return self.turns_taken // len(self.armies) + 1

    @property
    def whose_turn(self) -> int:
        return self.turns_taken % len(self.armies)

    def held_by(self, army: int) -> list[Model]:
        return [
            model for models in self.models.values() for model in models if model.holder == army
        ]

    def _in_the_fight(self, army: int) -> list[Model]:
        return [m for m in self.held_by(army) if m.is_standing and m.entry.counted]

    def standing(self, army: int) -> Fraction:
        """CP or, in a game without points, models."""
        models = self._in_the_fight(army)
        return (
            sum((m.entry.unit.each for m in models), FREE)
            if self.armies[army].currency is not None
            else Fraction(len(models))
        )

    def is_estimated(self, army: int) -> bool:
        return any("estimated" in model.entry.unit.sources for model in self._in_the_fight(army))

    def crankiness(self, army: int) -> int:
        """6.2: only Heroes who are still up annoy each other."""
        return crankiness_of(
            sum(m.entry.unit.design.has_heroic_ego for m in self._in_the_fight(army))
        )

    def survivors(self, army: int, entries: Iterable[PricedEntry]) -> list[Model]:
        models = (model for entry in entries for model in self.models[army, entry.index])
        return [model for model in models if model.is_standing and model.holder == army]

    def squad_move(self, army: int, squad: Squad) -> int | None:
        """8.3, for the survivors. Riders for whom no mount is left go on foot."""
        walking = [member for member in squad.members if not self._all_carried(army, member, squad)]
        return min(
            (max(m.moves.values(), default=0) for m in self.survivors(army, walking)), default=None
        )

    def _all_carried(self, army: int, member: PricedEntry, squad: Squad) -> bool:
        carrier = next((fellow for fellow in squad.members if fellow.index == member.carrier), None)
        if carrier is None:
            return False
        riders = [fellow for fellow in squad.members if fellow.carrier == carrier.index]
        seats_each = ceil(sum(rider.count for rider in riders) / carrier.count)
        seats = seats_each * len(self.survivors(army, [carrier]))
        # The fastest are taken to walk, since the Squad would choose so.
        slower = [
            r
            for r in riders
            if (r.unit.stats.pace, r.index) <= (member.unit.stats.pace, member.index)
        ]
        return len(self.survivors(army, slower)) <= seats
