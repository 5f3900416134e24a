"""An attack in the calculator: the plain one, but an Action die earns no Bonus Die."""

from dataclasses import replace
from typing import Self

from creations.rules.attack_question import (
    ARMOR_FIELD,
    DAMAGE_FIELD,
    MODIFIER_FIELD,
    SKILL_FIELD,
    USE_FIELD,
    AttackQuestion,
)
from creations.rules.card.text import NONE
from creations.rules.odds import Roll, plain_die
from creations.rules.question import (
    Explanation,
    Figures,
    Panel,
    QuestionField,
    QuestionForm,
    Result,
)
from creations.values.dice import Dice
from creations.values.faults import RefusedError
from creations.values.fields import Flag
from creations.values.form_data import Errors

BENNY_NOTE = "A 6 or more on the Action die earns a Benny, which these odds leave unspent."
DEFLECTION_NOTE = "We give no odds against Deflection, since we have not seen its full rule."

_ACTION_DAMAGE_FIELD = QuestionField(
    "action_damage",
    "Its Damage is Action dice, as with a melee weapon",
    "checkbox",
    replaced_by_pick=True,
    flag_help="the Damage is Action dice (A), which earn no Bonus Dice",
)


def action_roll(dice: Dice) -> Roll:
    """To hit, or as the "A" in a weapon's Damage."""
    return Roll(dice, die=plain_die)


class Attack2020Question(AttackQuestion):
    form = QuestionForm(
        attacker=Panel(
            row=(replace(SKILL_FIELD, label="Action"), USE_FIELD, DAMAGE_FIELD),
            below=(_ACTION_DAMAGE_FIELD,),
        ),
        target=Panel(row=(ARMOR_FIELD,), hint=DEFLECTION_NOTE),
        modifiers=Panel(
            below=(MODIFIER_FIELD,),
            hint="We do not have this edition’s table of modifiers. Type the sum that applies.",
        ),
    )

    action_damage: Flag = False
    is_deflected: Flag = False  # Only a picked target brings this.

    @classmethod
    def read(cls, figures: Figures) -> tuple[Self | None, Errors]:
        question, errors = super().read(figures)
        if question and figures.get("is_deflected"):
            return question.changed(is_deflected=True), errors
        return question, errors

    def check(self) -> None:
        if self.attackers > 1:
            message = "is not for 2020, whose rule for combining attacks we have not seen."
            raise RefusedError(f"{message} Leave it out.", "attackers")
        super().check()

    def skill_roll(self, skill: Dice) -> Roll:
        return action_roll(skill)

    def damage_roll(self) -> Roll:
        return action_roll(self.damage) if self.action_damage else Roll(self.damage)

    def explained(self) -> Explanation:
        if self.is_deflected:
            remarks = ["This target has Deflection.", DEFLECTION_NOTE]
            return Explanation([Result("Kill", NONE)], remarks)
        return super().explained()

    def closing_remarks(self) -> list[str]:
        return [
            "On a larger Creation a kill is one point of Size Damage.",
            "Bonus Dice are counted, but Action dice earn none.",
            BENNY_NOTE,
        ]
