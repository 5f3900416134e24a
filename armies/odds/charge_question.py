"""One Charge (5.4), or in QuikWars one crash (Q.3.2)."""

from dataclasses import dataclass
from typing import Annotated

from armies.odds.attack_question import Crankiness
from creations.rules.odds import Roll as Thrown
from creations.rules.odds import wound_chance
from creations.rulesets.brikwars2005.modifiers import collision_dice, momentum, physical_opposition
from creations.rulesets.quikwars.catalogue import TYPES
from creations.values.dice import Dice, d, flat
from creations.values.document import Document
from creations.values.fields import Flag, KeyWord, Roll, Whole, WholeInches

Size = Annotated[int, WholeInches(0, 200)]
STANCES = {"braced": "Braced", "unready": "Not Braced", "rooted": "Rooted to the ground"}


@dataclass(frozen=True)
class Impact:
    """What one side of a collision does to the other."""

    points: int
    damage: Dice
    wound: float
    knockback: float


@dataclass(frozen=True)
class _Collider:
    points: int  # MOM or POP.
    size: int  # What it resists KnockBack with. A rider has only his own.
    armor: Dice
    weapon: Dice
    crankiness: int
    is_rooted: bool = False

    def rolls(self, dice: Dice) -> Thrown:
        return Thrown(dice, self.crankiness)

    def strikes(self, other: "_Collider") -> Impact:
        dice = collision_dice(self.points)
        wound = wound_chance(self.rolls(dice + self.weapon), other.rolls(other.armor))
        # KnockBack needs a roll above the other's roll plus its Size, just as a wound does Armor.
        footing = other.rolls(collision_dice(other.points) + other.size)
        thrown = 0 if other.is_rooted else wound_chance(self.rolls(dice), footing)
        return Impact(self.points, dice + self.weapon, wound, thrown)


class ChargeQuestion(Document):
    speed: Annotated[int, WholeInches(0, 1000)]
    size: Size
    armor: Roll
    weapon: Roll = flat(0)
    crankiness: Crankiness = 0
    is_rider: Flag = False
    target_size: Size
    target_armor: Roll
    target_weapon: Roll = flat(0)
    target_crankiness: Crankiness = 0
    target_is_rider: Flag = False
    stance: Annotated[str, KeyWord(STANCES)] = "braced"

    def impacts(self) -> tuple[Impact, Impact]:
        mom = momentum(self.speed, self.size)
        pop = physical_opposition(self.speed, self.target_size, self.stance != "unready")
        charger = _Collider(
            mom, 1 if self.is_rider else self.size, self.armor, self.weapon, self.crankiness
        )
        target = _Collider(
            pop,
            1 if self.target_is_rider else self.target_size,
            self.target_armor,
            self.target_weapon,
            self.target_crankiness,
            is_rooted=self.stance == "rooted",
        )
        return charger.strikes(target), target.strikes(charger)


class CrashQuestion(Document):
    units: Annotated[int, Whole(1, 99)]
    target_armor: Roll = d(6, TYPES["minifig"].armor_dice)

    def wound(self) -> float:
        return wound_chance(
            Thrown(d(6, self.units), can_fail=False), Thrown(self.target_armor, can_fail=False)
        )
