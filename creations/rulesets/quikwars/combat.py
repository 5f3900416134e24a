"""Who rolls what in QuikWars: nothing to hit, and Damage against Armor (Q.2)."""

from creations.rules.combat import Combat, Defence, Strike, distinct_strikes
from creations.rules.force import PricedEntry, PricedForce
from creations.rules.odds import Roll
from creations.rulesets.quikwars.catalogue import TYPES
from creations.rulesets.quikwars.options import NoHouseRules
from creations.rulesets.quikwars.stats import QuikUnit
from creations.values.dice import Dice, d


def quik_roll(dice: Dice) -> Roll:
    """All ones is no failure here."""
    return Roll(dice, can_fail=False)


class QuikCombat(Combat):
    minifig_armor = quik_roll(d(6, TYPES["minifig"].armor_dice))

    def strikes(
        self, force: PricedForce[QuikUnit, NoHouseRules], entry: PricedEntry[QuikUnit]
    ) -> list[Strike]:
        strikes = [
            Strike(attack.name, None, None, quik_roll(attack.damage), attack.is_close)
            for attack in entry.unit.attacks
            if attack.damage
        ]
        return distinct_strikes(strikes)

    def defence(self, entry: PricedEntry[QuikUnit]) -> Defence:
        """A Construction has no Armor: its studs decide."""
        armor = entry.unit.stats.armor
        return Defence(quik_roll(armor) if armor else None)
