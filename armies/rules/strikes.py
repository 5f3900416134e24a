"""The attacks of an army's entries as rolls, with whoever aims them."""

from collections import Counter
from dataclasses import dataclass, replace

from armies.rules.pricing import PricedArmy, PricedEntry
from creations.rules.odds import Roll, hit_chance, wound_chance
from creations.rules.unit import Attack
from creations.rulesets.brikwars2005.catalogue import TEMPLATES
from creations.values.dice import MAX_DICE

_A_MINIFIG = Roll(TEMPLATES["minifig"].skill)


@dataclass(frozen=True)
class Strike:
    name: str
    skill: Roll | None  # None where nothing is rolled to hit.
    use: int | None
    damage: Roll
    is_close: bool

    def hit(self, modifier: int = 0) -> float:
        return (
            hit_chance(self.skill, self.use, modifier) if self.skill and self.use is not None else 1
        )

    def kill(self, armor: Roll, modifier: int = 0) -> float:
        return self.hit(modifier) * wound_chance(self.damage, armor)


@dataclass(frozen=True)
class Chances:
    strike: Strike
    hit: float
    kills_a_minifig: float


def strikes_of(priced: PricedArmy, entry: PricedEntry) -> list[Strike]:
    """With its own Skill or, without a Mind, its best Operator's, else a minifig's (7.6)."""
    crew = (
        [entry]
        if entry.unit.stats.skill
        else [e for e in priced.aboard(entry) if e.unit.design.can_operate]
    )
    skills = [Roll(e.unit.stats.skill, e.unit.crankiness) for e in crew if e.unit.stats.skill]
    attacks = (a for a in entry.unit.attacks if a.damage and a.damage.count <= MAX_DICE)
    strikes = dict.fromkeys(_strike(priced, attack, skills or [_A_MINIFIG]) for attack in attacks)
    names = Counter(strike.name for strike in strikes)
    return [
        replace(s, name=f"{s.name} {s.damage.dice}") if names[s.name] > 1 else s for s in strikes
    ]


def _strike(priced: PricedArmy, attack: Attack, skills: list[Roll]) -> Strike:
    assert attack.damage
    skill = max(skills, key=lambda skill: hit_chance(skill, attack.use or 0))
    damage = priced.army.game.roll(attack.damage, skill.crankiness)
    return Strike(
        attack.name, None if attack.use is None else skill, attack.use, damage, attack.is_close
    )


def armor_of(priced: PricedArmy, entry: PricedEntry) -> Roll | None:
    armor = entry.unit.stats.armor
    return priced.army.game.roll(armor, entry.unit.crankiness) if armor else None


def chances_of(priced: PricedArmy, entry: PricedEntry) -> list[Chances]:
    game = priced.army.game
    minifig = game.roll(game.minifig_armor, 0)
    return [Chances(s, s.hit(), s.kill(minifig)) for s in strikes_of(priced, entry)]
