"""The figures of an attack: modifiers to Skill (5.1, and the 1990s set) and Charges (5.4)."""

from collections.abc import Iterator
from dataclasses import dataclass

from creations.values.dice import Dice, d, flat

INCHES_PER_SIZE_BONUS = 2  # 5.1
MAX_SIZE_BONUS = 5
MAX_SIZE_BONUS_1990S = 1
INCHES_PER_SPEED_PENALTY = 6  # 5.1, and the same in the 1990s
MAX_GANG = 3  # How many can Gang Up on one minifig.
MAX_GANG_1990S = 4
MAX_FIRE_LEVEL = 3  # In d6, in the 1990s rules
INCHES_PER_MOMENTUM = 2  # 5.4

# The books set no limit. This covers the fastest flyer, Sprinting.
_SPEED_STEPS = 5


@dataclass(frozen=True)
class Modifier:
    key: str
    label: str
    value: int


@dataclass(frozen=True)
class ModifierGroup:
    """Exactly one option applies to an attack. The first is the usual case, worth 0."""

    key: str
    title: str
    options: tuple[Modifier, ...]

    def option(self, key: object) -> Modifier | None:
        return next((option for option in self.options if option.key == key), None)


def _large_targets() -> Iterator[Modifier]:
    for bonus in range(1, MAX_SIZE_BONUS + 1):
        width = bonus * INCHES_PER_SIZE_BONUS
        label = f'{width}"+ wide' if bonus == MAX_SIZE_BONUS else f'{width}" wide'
        yield Modifier(f"{width}-inches", label, bonus)


def _speeds() -> Iterator[Modifier]:
    for penalty in range(1, _SPEED_STEPS + 1):
        inches = penalty * INCHES_PER_SPEED_PENALTY
        yield Modifier(f"{inches}-inches", f'{inches}"+', -penalty)


def _gangs() -> Iterator[Modifier]:
    """Each attacker after the first costs the defender 1 on every Counter."""
    for attackers in range(2, MAX_GANG + 1):
        label = f"Countering against {attackers} attackers"
        yield Modifier(f"{attackers}-attackers", label, -(attackers - 1))


def _gangs_1990s() -> Iterator[Modifier]:
    """Each attacker is 2 harder to answer than the one before."""
    for number in range(2, MAX_GANG_1990S + 1):
        label = f"Answering attacker no. {number}"
        yield Modifier(f"attacker-{number}", label, -2 * (number - 1))


_SLOW = Modifier("slow", f'Under {INCHES_PER_SPEED_PENALTY}"', 0)
_IN_THE_OPEN = Modifier("none", "In the open", 0)

TARGET_SIZE = ModifierGroup("size", "Target size", (
    Modifier("minifig", "Minifig or 2×4 studs", 0),
    Modifier("1x1", "1×1 stud", -2),
    Modifier("2x2", "2×2 studs", -1),
    *_large_targets(),
))  # fmt: skip

TARGET_SIZE_1990S = ModifierGroup("size", "Target size", (
    Modifier("minifig", "Minifig or Blok", 0),
    Modifier("large", "Light Vehicle or bigger", MAX_SIZE_BONUS_1990S),
    Modifier("small", "Smaller than a Blok", -1),
))  # fmt: skip

MODIFIERS_2005 = (
    TARGET_SIZE,
    ModifierGroup("speed", "Speed of the faster unit", (_SLOW, *_speeds())),
    ModifierGroup("cover", "Cover", (
        _IN_THE_OPEN,
        Modifier("one-third", "A third of a minifig is hidden", -1),
        Modifier("two-thirds", "Two thirds of it are hidden", -2),
    )),
    ModifierGroup("stillness", "Target’s motion", (
        Modifier("moving", "Target is moving", 0),
        Modifier("stationary", "Target is Stationary", 1),
    )),
    ModifierGroup("aim", "Aiming", (
        Modifier("none", "Not Aiming", 0),
        Modifier("aiming", "Attacker is Aiming", 1),
    )),
    ModifierGroup("sight", "Sight", (
        Modifier("seen", "Target is in view", 0),
        Modifier("blind", "Attacker is Firing Blind", -5),
    )),
    ModifierGroup("gang", "Ganging Up", (
        Modifier("none", "Not Countering a gang", 0),
        *_gangs(),
    )),
)  # fmt: skip

# From the sections Ranged Combat and, for gangs, Close Combat.
MODIFIERS_1990S = (
    ModifierGroup("speed", "Target’s last move", (
        _SLOW,
        Modifier("stationary", "Still", 1),
        *_speeds(),
    )),
    TARGET_SIZE_1990S,
    ModifierGroup("cover", "Cover", (
        _IN_THE_OPEN,
        Modifier("one-third", "A third is hidden", -1),
        Modifier("two-thirds", "Two thirds are hidden", -2),
        Modifier("hidden", "All hidden, but its spot is known", -5),
    )),
    ModifierGroup("aim", "Aiming", (
        Modifier("none", "An ordinary shot", 0),
        Modifier("aiming", "Aiming instead of moving", 2),
        Modifier("opportunity", "Opportunity Fire", -2),
    )),
    ModifierGroup("gang", "Ganging up", (
        Modifier("none", "Not answering a gang", 0),
        *_gangs_1990s(),
    )),
)  # fmt: skip


def momentum(speed: int, size: int) -> int:
    """Momentum (MOM), from the Collision Speed in inches."""
    return min(speed // INCHES_PER_MOMENTUM, size)


def physical_opposition(speed: int, size: int, braced: bool) -> int:
    """Physical Opposition (POP). Half a Size rounds down, as in the book's Crocodile example."""
    return momentum(speed, size if braced else size // 2)


def collision_dice(points: int) -> Dice:
    """What MOM or POP rolls, once for Damage and again for KnockBack."""
    return d(6, points) if points else flat(0)


def knockback(roll: int, opposing_roll: int, opposing_size: int) -> int:
    """How many inches `roll` throws the other side."""
    return max(0, roll - opposing_roll - opposing_size)
