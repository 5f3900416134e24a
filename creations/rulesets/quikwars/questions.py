"""What the calculator asks in QuikWars: an attack (Q.2), and a crash (Q.3.2)."""

from typing import Annotated

from creations.rules.attack_question import (
    ARMOR_FIELD,
    ATTACKERS_FIELD,
    DAMAGE_FIELD,
    AttackOdds,
    AttackQuestion,
)
from creations.rules.odds import Roll, percent, wound_chance
from creations.rules.question import (
    Explanation,
    Panel,
    Question,
    QuestionField,
    QuestionForm,
    Result,
)
from creations.rulesets.quikwars.catalogue import TYPES
from creations.values.dice import MAX_CONSTANT, Dice, d
from creations.values.faults import RefusedError
from creations.values.fields import DiceField, Whole
from creations.values.measures import PLAIN

_ONLY_FOR_A_ROLL_TO_HIT = ("skill", "use", "modifier", "crankiness", "target_crankiness")


def quik_roll(dice: Dice) -> Roll:
    """All ones is no failure here."""
    return Roll(dice, can_fail=False)


class QuikAttack(AttackQuestion):
    form = QuestionForm(
        attacker=Panel(row=(DAMAGE_FIELD, ATTACKERS_FIELD)),
        target=Panel(
            row=(ARMOR_FIELD,),
            hint="For a Construction, type the number of studs that hold the brick.",
        ),
    )

    # QuikWars has no Crankiness, but the `odds` command accepts these flags at 0.
    crankiness: Annotated[int, Whole(0, MAX_CONSTANT, PLAIN)] = 0
    target_crankiness: Annotated[int, Whole(0, MAX_CONSTANT, PLAIN)] = 0

    def check(self) -> None:
        for name in _ONLY_FOR_A_ROLL_TO_HIT:
            if getattr(self, name):
                message = "is not for QuikWars, which has no roll to hit. Leave it out."
                raise RefusedError(message, name)
        _check_only_d6(self.damage, "damage")
        _check_only_d6(self.armor, "armor")
        super().check()

    def damage_roll(self) -> Roll:
        return quik_roll(self.damage)

    def armor_roll(self) -> Roll:
        return quik_roll(self.armor)

    def results(self, odds: AttackOdds) -> list[Result]:
        _hit, wound, kill = super().results(odds)
        return [wound, kill]


def _check_only_d6(dice: Dice, name: str) -> None:
    if any(sides != 6 for sides, _count in dice.pool):
        raise RefusedError("has a die that is no d6, and QuikWars rolls only those.", name)


_UNITS_FIELD = QuestionField(
    "units", "Propulsion Units in use", "whole", first_value="2", replaced_by_pick=True
)
_TARGET_ARMOR_FIELD = QuestionField("target_armor", "Its Armor", replaced_by_pick=True)


class CrashQuestion(Question):
    """A Vehicle rolls a die of Damage for each Propulsion Unit that it uses."""

    form = QuestionForm(
        attacker=Panel(below=(_UNITS_FIELD,)), target=Panel(row=(_TARGET_ARMOR_FIELD,))
    )

    units: Annotated[int, Whole(1, 99)]
    target_armor: DiceField = d(6, TYPES["minifig"].armor_dice)

    def explained(self) -> Explanation:
        damage = d(6, self.units)
        wound = wound_chance(quik_roll(damage), quik_roll(self.target_armor))
        return Explanation(
            results=[Result("Crash dice", str(damage)), Result("Wound", percent(wound))],
            remarks=["The Vehicle takes as many dice itself. §Q.3.2"],
        )
