"""Who rolls what in QuikWars: nothing to hit, and Damage against Armor (Q.2)."""

from collections.abc import Iterator

from creations.rules.combat import CELL_MEANING, Combat, Defence, Strike, distinct_strikes
from creations.rules.force import PricedEntry, PricedForce
from creations.rules.question import Calculator, Offer
from creations.rulesets.quikwars.catalogue import TYPES
from creations.rulesets.quikwars.options import NoHouseRules
from creations.rulesets.quikwars.questions import CrashQuestion, QuikAttack, quik_roll
from creations.rulesets.quikwars.stats import QuikUnit
from creations.values.dice import d


def _as_crasher(
    force: PricedForce[QuikUnit, NoHouseRules], entry: PricedEntry[QuikUnit]
) -> Iterator[Offer]:
    if entry.unit.design.crash_dice:
        yield Offer(entry.name, {"units": entry.unit.design.crash_dice})


def _as_crashed_into(
    force: PricedForce[QuikUnit, NoHouseRules], entry: PricedEntry[QuikUnit]
) -> Iterator[Offer]:
    if entry.unit.stats.armor:
        yield Offer(entry.name, {"target_armor": entry.unit.stats.armor})


class QuikCombat(Combat):
    minifig_armor = quik_roll(d(6, TYPES["minifig"].armor_dice))
    attack_question = QuikAttack
    collision_calculator = Calculator(CrashQuestion, _as_crasher, _as_crashed_into)
    heat_map_hint = (
        f"{CELL_MEANING}, which is in range. A Construction shows –, since its studs decide."
    )

    def strikes(
        self, force: PricedForce[QuikUnit, NoHouseRules], entry: PricedEntry[QuikUnit]
    ) -> list[Strike]:
        strikes = [
            Strike(
                attack.name,
                skill=None,
                use=None,
                damage=quik_roll(attack.damage),
                is_close=attack.is_close,
            )
            for attack in entry.unit.attacks
            if attack.damage
        ]
        return distinct_strikes(strikes)

    def defence(self, entry: PricedEntry[QuikUnit]) -> Defence:
        """A Construction has no Armor: its studs decide."""
        armor = entry.unit.stats.armor
        return Defence(quik_roll(armor) if armor else None)

    def needs(self, strike: Strike) -> str:
        return ""
