"""A Charge in the calculator (5.4): what each side of the collision does to the other."""

from dataclasses import dataclass
from typing import Annotated

from creations.rules.choices import Choice
from creations.rules.odds import Roll, percent, wound_chance
from creations.rules.question import (
    ComparedRow,
    Comparison,
    Explanation,
    Panel,
    Question,
    QuestionField,
    QuestionForm,
    Result,
)
from creations.rulesets.brikwars2005.attack_question import (
    CRANKINESS_FIELD,
    TARGET_CRANKINESS_FIELD,
    Crankiness,
)
from creations.rulesets.brikwars2005.modifiers import collision_dice, momentum, physical_opposition
from creations.values.dice import Dice, flat
from creations.values.fields import DiceField, Flag, KeyWord, WholeInches

Size = Annotated[int, WholeInches(0, 200)]
RIDER_SIZE = 1

_CHARGER_PANEL = Panel(
    row=(
        QuestionField("speed", "Inches run", "whole", first_value="10"),
        QuestionField("size", "Size", "whole", first_value="2", replaced_by_pick=True),
        QuestionField("armor", "Armor", first_value="1d6", replaced_by_pick=True),
        QuestionField("weapon", "Weapon", placeholder="None", replaced_by_pick=True),
        CRANKINESS_FIELD,
    ),
    below=(
        QuestionField(
            "is_rider", "A rider, with his mount’s Size", "checkbox", replaced_by_pick=True
        ),
    ),
    hint=(
        "Count the straight run, and the target’s too if it is head-on. "
        "The Damage of a weapon that you pick or type is added. "
        "The book allows that for a spear or a lance, so leave a sword or a club out."
    ),
)

# The usual stance is blank, so that a picked Building can bring its own.
_STANCES = (
    Choice("", "Braced, or rooted if a Building"),
    Choice("unready", "Not Braced"),
    Choice("rooted", "Rooted to the ground"),
)

_TARGET_PANEL = Panel(
    row=(
        QuestionField("target_size", "Its Size", "whole", first_value="1", replaced_by_pick=True),
        QuestionField("target_armor", "Its Armor", first_value="4", replaced_by_pick=True),
        QuestionField("target_weapon", "Its weapon", placeholder="None", replaced_by_pick=True),
        TARGET_CRANKINESS_FIELD,
    ),
    below=(
        QuestionField(
            "target_is_rider",
            "The rider is struck, not his mount",
            "checkbox",
            replaced_by_pick=True,
        ),
        QuestionField(
            "stance",
            "How it stands",
            "select",
            choices=_STANCES,
        ),
    ),
)


@dataclass(frozen=True)
class Impact:
    """What one side of a collision does to the other."""

    points: int  # Its Momentum, or its Physical Opposition.
    damage: Dice
    wound: float
    knockback: float


@dataclass(frozen=True)
class Collision:
    charger: Impact
    target: Impact


@dataclass(frozen=True)
class _Side:
    points: int
    size: int  # What it resists KnockBack with. A rider has only his own.
    armor: Dice
    weapon: Dice
    crankiness: int
    is_rooted: bool = False

    def impact_on(self, other: "_Side") -> Impact:
        damage = collision_dice(self.points) + self.weapon
        wound = wound_chance(Roll(damage, self.crankiness), Roll(other.armor, other.crankiness))
        return Impact(self.points, damage, wound, self._knockback_chance(other))

    def _knockback_chance(self, other: "_Side") -> float:
        """The roll must beat the other's roll plus its Size, just as a wound must beat Armor."""
        if other.is_rooted:
            return 0
        push = Roll(collision_dice(self.points), self.crankiness)
        footing = Roll(collision_dice(other.points) + other.size, other.crankiness)
        return wound_chance(push, footing)


class ChargeQuestion(Question):
    form = QuestionForm(attacker=_CHARGER_PANEL, target=_TARGET_PANEL)

    speed: Annotated[int, WholeInches(0, 1000)]
    size: Size
    armor: DiceField
    weapon: DiceField = flat(0)
    crankiness: Crankiness = 0
    is_rider: Flag = False
    target_size: Size
    target_armor: DiceField
    target_weapon: DiceField = flat(0)
    target_crankiness: Crankiness = 0
    target_is_rider: Flag = False
    stance: Annotated[str, KeyWord(("braced", "unready", "rooted"))] = "braced"

    def answer(self) -> Collision:
        charger = _Side(
            points=momentum(self.speed, self.size),
            size=RIDER_SIZE if self.is_rider else self.size,
            armor=self.armor,
            weapon=self.weapon,
            crankiness=self.crankiness,
        )
        is_braced = self.stance != "unready"
        target = _Side(
            points=physical_opposition(self.speed, self.target_size, is_braced),
            size=RIDER_SIZE if self.target_is_rider else self.target_size,
            armor=self.target_armor,
            weapon=self.target_weapon,
            crankiness=self.target_crankiness,
            is_rooted=self.stance == "rooted",
        )
        return Collision(charger=charger.impact_on(target), target=target.impact_on(charger))

    def explained(self) -> Explanation:
        collision = self.answer()
        results = [
            Result("Momentum", str(collision.charger.points)),
            Result("Wound", percent(collision.charger.wound)),
            Result("KnockBack", percent(collision.charger.knockback)),
        ]
        comparison = _compared(collision.charger, collision.target)
        return Explanation(results, self._remarks(), comparison=comparison)

    def _remarks(self) -> list[str]:
        remarks = [
            f"Size {self.size} with Armor {self.armor}, "
            f"against Size {self.target_size} with Armor {self.target_armor}."
        ]
        if self.is_rider or self.target_is_rider:
            remarks.append(f"A rider resists KnockBack with only his own Size of {RIDER_SIZE}.")
        if self.stance == "rooted":
            remarks.append("The target is rooted: it stays put unless the Damage tears it loose.")
        if self.weapon != flat(0) or self.target_weapon != flat(0):
            remarks.append("Weapons are taken to hit, and to be made for thrusting.")
        if self.crankiness or self.target_crankiness:
            remarks.append("Bonus Dice and Crankiness are counted.")
        else:
            remarks.append("Bonus Dice are counted.")
        return remarks


def _compared(charger: Impact, target: Impact) -> Comparison:
    rows = (
        ComparedRow("Momentum, Physical Opposition", str(charger.points), str(target.points)),
        ComparedRow("Damage that it deals", str(charger.damage), str(target.damage)),
        ComparedRow("Wounds the other", percent(charger.wound), percent(target.wound)),
        ComparedRow("Knocks the other back", percent(charger.knockback), percent(target.knockback)),
    )
    return Comparison(ComparedRow("§5.4", "Charger", "Target"), rows)
