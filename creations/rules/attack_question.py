"""The plain attack: a roll to hit, if any, and then Damage against Armor.

A game whose attacks differ has a subclass, with its own fields, rolls or words.
"""

from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import model_validator

from creations.rules.odds import (
    MAX_ATTACKERS,
    Roll,
    hit_chance,
    kill_chance,
    most_attackers,
    percent,
    wound_chance,
)
from creations.rules.question import (
    Explanation,
    Figures,
    Panel,
    Plot,
    Question,
    QuestionField,
    QuestionForm,
    Result,
)
from creations.values.dice import MAX_CONSTANT, MAX_DICE, MAX_SIDES, MIN_SIDES, Dice
from creations.values.faults import RefusedError
from creations.values.fields import DiceField, Whole
from creations.values.form_data import Errors
from creations.values.measures import MODELS, PLAIN, USE

SKILL_FIELD = QuestionField(
    "skill",
    "Skill",
    first_value="1d6",
    replaced_by_pick=True,
    flag_help="or the Action die; with --use. Without them the attack always hits",
)
USE_FIELD = QuestionField("use", "Use", "whole", first_value="3", replaced_by_pick=True)
DAMAGE_FIELD = QuestionField(
    "damage",
    "Damage",
    first_value="1d6+1",
    replaced_by_pick=True,
    flag_help=f"up to {MAX_DICE} dice of {MIN_SIDES} to {MAX_SIDES} sides",
)
ATTACKERS_FIELD = QuestionField(
    "attackers",
    "Attackers",
    "whole",
    placeholder="1",
    flag_help=f"combined: at most {MAX_ATTACKERS}, with {MAX_DICE} dice between them",
)
ARMOR_FIELD = QuestionField("armor", "Armor", first_value="4", replaced_by_pick=True)
MODIFIER_FIELD = QuestionField(
    "modifier", "To hit, + or −", "signed", placeholder="0", flag_help="added to the Skill roll"
)


@dataclass(frozen=True)
class AttackOdds:
    hit: float  # For one attacker.
    wound: float  # For one hit.
    kill: float  # For all the attackers combined.


class AttackQuestion(Question):
    form = QuestionForm(
        attacker=Panel(row=(SKILL_FIELD, USE_FIELD, DAMAGE_FIELD, ATTACKERS_FIELD)),
        target=Panel(row=(ARMOR_FIELD,)),
        modifiers=Panel(below=(MODIFIER_FIELD,)),
    )

    skill: DiceField | None = None
    use: Annotated[int, Whole(0, MAX_CONSTANT, USE)] | None = None
    damage: DiceField
    armor: DiceField
    modifier: Annotated[int, Whole(-MAX_CONSTANT, MAX_CONSTANT, PLAIN)] = 0
    attackers: Annotated[int, Whole(1, MAX_ATTACKERS, MODELS)] = 1

    @classmethod
    def read(cls, figures: Figures) -> tuple[Self | None, Errors]:
        question, errors = super().read(figures)
        if question is None:
            return None, errors
        return question.changed(modifier=question.modifier + cls.other_modifiers(figures)), errors

    @classmethod
    def other_modifiers(cls, figures: Figures) -> int:
        """What is added to the typed modifier: here, the bonus that a picked target brings."""
        return int(figures.get("size_bonus", 0))

    @model_validator(mode="after")
    def _can_be_rolled(self) -> Self:
        self.check()
        return self

    def check(self) -> None:
        """Refuses figures that do not go together."""
        if (self.skill is None) != (self.use is None):
            missing = "skill" if self.skill is None else "use"
            both = f"{self._label('skill')} and {self._label('use')}"
            raise RefusedError(f"is missing. A roll to hit needs both {both}.", missing)
        if self.attackers > most_attackers(self.damage_roll()):
            message = f"makes too many dice: the limit is {MAX_DICE} in one roll."
            raise RefusedError(message, "attackers")

    def skill_roll(self, skill: Dice) -> Roll:
        return Roll(skill)

    def damage_roll(self) -> Roll:
        return Roll(self.damage)

    def armor_roll(self) -> Roll:
        return Roll(self.armor)

    def answer(self) -> AttackOdds:
        hit = 1.0
        if self.skill is not None and self.use is not None:
            hit = hit_chance(self.skill_roll(self.skill), self.use, self.modifier)
        damage = self.damage_roll()
        armor = self.armor_roll()
        kill = kill_chance(hit, damage, armor, self.attackers)
        return AttackOdds(hit, wound_chance(damage, armor), kill)

    def explained(self) -> Explanation:
        odds = self.answer()
        remarks = []
        if self.skill is not None:
            remarks.append(f"{self.skill_in_words()} must reach {self.use}.")
        remarks.append(f"{self._label('damage')} must beat {self._label('armor')}.")
        remarks += self.closing_remarks()
        return Explanation(self.results(odds), remarks, plot=self._plot(odds))

    def results(self, odds: AttackOdds) -> list[Result]:
        kill_label = "Kill" if self.attackers == 1 else f"Kill, all {self.attackers}"
        return [
            Result("Hit", percent(odds.hit)),
            Result("Wound", percent(odds.wound)),
            Result(kill_label, percent(odds.kill)),
        ]

    def skill_in_words(self) -> str:
        words = f"{self._label('skill')} {self.skill}"
        if self.modifier:
            words += f" with {self.modifier:+}"
        return words

    def closing_remarks(self) -> list[str]:
        return ["Bonus Dice are counted."]

    def _plot(self, odds: AttackOdds) -> Plot:
        likely_hits = max(1, round(odds.hit * self.attackers))
        damage_caption = f"{self._label('damage')} {self.damage}"
        if likely_hits > 1:
            damage_caption += f" × {likely_hits} likely hits"
        return Plot(
            damage=self.damage_roll().times(likely_hits),
            damage_caption=damage_caption,
            armor=self.armor_roll(),
            armor_caption=f"{self._label('armor')} {self.armor}",
        )

    def _label(self, name: str) -> str:
        """The game's own word for a figure, if its form has that figure."""
        field = self.form.fields.get(name)
        return field.label if field else name.capitalize()
