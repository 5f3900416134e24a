"""How well each unit of one army can hurt each unit of another."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from armies.rules.pricing import PricedArmy
from creations.rules.combat import Defence, Strike


@dataclass(frozen=True)
class Target:
    name: str
    defence: Defence


@dataclass(frozen=True)
class Attacker:
    name: str
    strikes: tuple[Strike, ...]


class Cell(NamedTuple):
    """The chance of a kill with one weapon. Cells compare by their chance first."""

    chance: float
    weapon: str


@dataclass(frozen=True)
class Row:
    attacker: Attacker
    models: int
    cells: list[Cell | None]  # Its best against each target. None where no roll decides.


@dataclass(frozen=True)
class HeatMap:
    targets: list[Target]
    rows: list[Row]

    def best_chance(self, column: int) -> float:
        cells = (row.cells[column] for row in self.rows)
        return max((cell.chance for cell in cells if cell), default=0)


def heat_map(attacking: PricedArmy, defending: PricedArmy) -> HeatMap:
    """Many units share a weapon or a defence, so each pair of those is worked out only once."""
    targets = _targets(defending)
    defences = list(dict.fromkeys(target.defence for target in targets))
    # Each target's place among the defences. A look-up by number is quicker than one by hash.
    places = [defences.index(target.defence) for target in targets]

    @cache
    def against_each_defence(strike: Strike) -> list[Cell | None]:
        return [_cell(strike, defence) for defence in defences]

    rows = []
    for attacker, models in _attackers(attacking).items():
        by_strike = [against_each_defence(strike) for strike in attacker.strikes]
        best = [_best_of(cells) for cells in zip(*by_strike, strict=True)]  # One for each defence.
        rows.append(Row(attacker, models, [best[place] for place in places]))
    return HeatMap(targets, rows)


def _best_of(cells: tuple[Cell | None, ...]) -> Cell | None:
    return max(filter(None, cells), default=None)


def _attackers(priced: PricedArmy) -> Counter[Attacker]:
    """The armed units, with their numbers of models. Entries that are just alike count as one."""
    combat = priced.army.game.combat
    models: Counter[Attacker] = Counter()
    for entry in priced.entries:
        strikes = combat.strikes(priced.force, entry)
        if strikes:
            models[Attacker(entry.name, tuple(strikes))] += entry.count
    return models


def _targets(priced: PricedArmy) -> list[Target]:
    combat = priced.army.game.combat
    targets = (Target(entry.name, combat.defence(entry)) for entry in priced.entries)
    return list(dict.fromkeys(targets))


def _cell(strike: Strike, defence: Defence) -> Cell | None:
    if defence.armor is None:
        return None
    return Cell(strike.kill(defence.armor, defence.size_bonus), strike.name)
