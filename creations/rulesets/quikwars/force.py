"""The one rule that a QuikWars army can break: it has only one Hero (Q.2.2)."""

from collections.abc import Iterator, Sequence

from creations.rules.force import ForceEntry
from creations.rules.unit import RuleWarning
from creations.rulesets.quikwars.catalogue import HERO
from creations.rulesets.quikwars.design import QuikDesign
from creations.values.phrases import counted


def army_warnings(entries: Sequence[ForceEntry[QuikDesign]]) -> Iterator[RuleWarning]:
    heroes = sum(entry.count for entry in entries if entry.counted and entry.design.type == HERO)
    if heroes > 1:
        fix = f"Make {counted(heroes - 1, 'of them a Minifig', 'of them Minifigs')}."
        message = f"The army has {heroes} Heroes, but should have 1. {fix}"
        yield RuleWarning("extra-hero", message, "Q.2.2")
