"""One Charge (5.4), or in QuikWars one crash (Q.3.2)."""

from dataclasses import dataclass
from typing import Annotated

from creations.quikwars.catalogue import TYPES
from creations.rules.combat import collision_dice, momentum, physical_opposition
from creations.rules.dice import Dice, d, flat
from creations.rules.document import Document
from creations.rules.fields import Flag, Roll, Whole, WholeInches
from creations.rules.odds import Roll as Thrown
from creations.rules.odds import wound_chance

Size = Annotated[int, WholeInches(0, 200)]


@dataclass(frozen=True)
class Impact:
    """What one side of a collision does to the other."""

    points: int
    damage: Dice
    wound: float
    knockback: float


class ChargeQuestion(Document):
    speed: Annotated[int, WholeInches(0, 1000)]
    size: Size
    armor: Roll
    weapon: Roll = flat(0)
    target_size: Size
    target_armor: Roll
    braced: Flag = False

    def impacts(self) -> tuple[Impact, Impact]:
        mom = momentum(self.speed, self.size)
        pop = physical_opposition(self.speed, self.target_size, self.braced)
        return (
            _impact(mom, self.weapon, pop, self.target_size, self.target_armor),
            _impact(pop, flat(0), mom, self.size, self.armor),
        )


def _impact(points: int, weapon: Dice, opposing: int, size: int, armor: Dice) -> Impact:
    dice = collision_dice(points)
    # KnockBack needs a roll above the other's roll plus its Size, just as a wound does Armor.
    thrown = wound_chance(Thrown(dice), Thrown(collision_dice(opposing) + size))
    return Impact(points, dice + weapon, wound_chance(Thrown(dice + weapon), Thrown(armor)), thrown)


class CrashQuestion(Document):
    units: Annotated[int, Whole(1, 99)]
    target_armor: Roll = d(6, TYPES["minifig"].armor_dice)

    def wound(self) -> float:
        return wound_chance(
            Thrown(d(6, self.units), can_fail=False), Thrown(self.target_armor, can_fail=False)
        )
