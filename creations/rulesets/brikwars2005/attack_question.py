"""An attack in the calculator (5.1): the plain one, with Crankiness and lists of modifiers."""

from dataclasses import dataclass, replace
from typing import Annotated

from creations.rules.attack_question import (
    ARMOR_FIELD,
    ATTACKERS_FIELD,
    DAMAGE_FIELD,
    MODIFIER_FIELD,
    SKILL_FIELD,
    USE_FIELD,
    AttackQuestion,
)
from creations.rules.choices import Choice
from creations.rules.odds import Roll
from creations.rules.question import Figures, OwnFields, Panel, QuestionField, QuestionForm
from creations.rulesets.brikwars2005.catalogue import MAX_CRANKINESS
from creations.rulesets.brikwars2005.modifiers import (
    MAX_GANG,
    MAX_SIZE_BONUS_1990S,
    MODIFIERS_1990S,
    MODIFIERS_2005,
    TARGET_SIZE,
    TARGET_SIZE_1990S,
    ModifierGroup,
)
from creations.values.dice import Dice
from creations.values.fields import Whole
from creations.values.measures import PLAIN

Crankiness = Annotated[int, Whole(0, MAX_CRANKINESS, PLAIN)]

# These stay open beside a picked unit, since Crankiness eases during a battle.
CRANKINESS_FIELD = QuestionField("crankiness", "Crankiness", "whole", flag_help="the attacker's")
TARGET_CRANKINESS_FIELD = QuestionField("target_crankiness", "Its Crankiness", "whole")

# The form's `set` names the one that counts. Its lists are sent as `2005.cover` and so on.
_MODIFIER_SETS = {"2005": MODIFIERS_2005, "1990s": MODIFIERS_1990S}


@dataclass(frozen=True)
class _ModifierList:
    key: str
    title: str
    choices: list[Choice]


def _modifier_list(group: ModifierGroup) -> _ModifierList:
    choices = []
    if group in (TARGET_SIZE, TARGET_SIZE_1990S):
        choices.append(Choice("", "Its own, or a minifig’s"))
    for option in group.options:
        label = f"{option.label} ({option.value:+})" if option.value else option.label
        choices.append(Choice(option.key, label))
    return _ModifierList(group.key, group.title, choices)


_MODIFIER_FIELDS = OwnFields(
    template="creations/rulesets/brikwars2005/modifiers.html",
    names=("set", *_MODIFIER_SETS),
    context={
        "lists_2005": [_modifier_list(group) for group in MODIFIERS_2005],
        "lists_1990s": [_modifier_list(group) for group in MODIFIERS_1990S],
    },
)


class Attack2005(AttackQuestion):
    form = QuestionForm(
        attacker=Panel(
            row=(SKILL_FIELD, USE_FIELD, DAMAGE_FIELD, ATTACKERS_FIELD, CRANKINESS_FIELD)
        ),
        target=Panel(row=(ARMOR_FIELD, TARGET_CRANKINESS_FIELD)),
        modifiers=Panel(
            own_fields=_MODIFIER_FIELDS,
            below=(replace(MODIFIER_FIELD, label="Anything else, + or −"),),
        ),
    )

    crankiness: Crankiness = 0
    target_crankiness: Crankiness = 0

    @classmethod
    def other_modifiers(cls, figures: Figures) -> int:
        """The sum of the chosen options. A picked target has its own size, unless one is chosen."""
        set_name = str(figures.get("set"))
        chosen = figures.get(set_name)
        if not isinstance(chosen, dict):
            chosen = {}
        total = 0
        for group in _MODIFIER_SETS.get(set_name, ()):
            option = group.option(chosen.get(group.key))
            if option is not None:
                total += option.value
            elif group is TARGET_SIZE:
                total += super().other_modifiers(figures)
            elif group is TARGET_SIZE_1990S:
                # What is large enough for a bonus in 2005 counts as a Light Vehicle.
                total += min(super().other_modifiers(figures), MAX_SIZE_BONUS_1990S)
        return total

    def skill_roll(self, skill: Dice) -> Roll:
        return Roll(skill, self.crankiness)

    def damage_roll(self) -> Roll:
        return Roll(self.damage, self.crankiness)

    def armor_roll(self) -> Roll:
        return Roll(self.armor, self.target_crankiness)

    def skill_in_words(self) -> str:
        words = super().skill_in_words()
        if self.crankiness:
            words += f", Cranky {self.crankiness},"
        return words

    def closing_remarks(self) -> list[str]:
        remarks = ["On a larger Creation a kill is one point of Size Damage."]
        if self.attackers > MAX_GANG:
            remarks.append(f"In Close Combat only {MAX_GANG} can Gang Up on a minifig.")
        return remarks + super().closing_remarks()
