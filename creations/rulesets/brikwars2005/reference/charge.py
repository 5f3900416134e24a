"""Charges (5.4)."""

from creations.rules.reference import Mark, Rule, Scale, Section
from creations.rulesets.brikwars2005.modifiers import (
    INCHES_PER_MOMENTUM,
    collision_dice,
    knockback,
    momentum,
    physical_opposition,
)


def _charge_scale() -> Scale:
    size = 5  # The largest that the scale shows.
    marks = []
    for points in range(1, size + 1):
        speed = points * INCHES_PER_MOMENTUM
        dice = collision_dice(momentum(speed, size))
        marks.append(Mark(f'{speed}"', str(dice)))
    return Scale("Dice by speed, at most one per Size", tuple(marks))


def _charge_example(speed: int, size: int, roll: int, opposing_roll: int) -> Rule:
    """A rider against a minifig, worked out by the same functions as the odds."""
    braced = physical_opposition(speed, size=1, braced=True)
    unbraced = physical_opposition(speed, size=1, braced=False)
    return Rule(
        "Example",
        f'A Size {size} rider runs {speed}": MOM {momentum(speed, size)}. A minifig has POP '
        f"{braced} Braced, else {unbraced}. Rolls of {roll} against {opposing_roll} throw it "
        f'{knockback(roll, opposing_roll, opposing_size=1)}".',
    )


CHARGE = Section(
    "Charge!",
    "§5.4",
    "attack",
    (
        Rule(
            "Momentum (MOM)",
            f'One per {INCHES_PER_MOMENTUM}" of straight run, up to your Size. Head-on, add the '
            "target’s last move to the speed. At full speed, a run may last several turns.",
        ),
        _charge_scale(),
        Rule(
            "Physical Opposition (POP)",
            "The target works it out like MOM, from the same speed. Unless Braced, it stops at "
            "half its Size, rounded down.",
        ),
        Rule(
            "Bracing",
            "A Response, made facing the Charge. It is free for anything rooted or Charging back. "
            "Attacks on a unit that is Charging at you ignore its speed.",
        ),
        Rule(
            "Collision",
            f"Each side deals {collision_dice(1)} per MOM or POP. Ramming hits unless dodged. "
            "Shields may Parry. Crushing or trampling adds your Size in Damage.",
        ),
        Rule(
            "Lances",
            'A pointed weapon, Heavy or bigger, rolls to hit and adds its Damage. With 1" more '
            "reach, it strikes before any return blow.",
        ),
        Rule(
            "KnockBack",
            "Both roll those dice again. The loser flies the difference, less its Size, in inches. "
            'A tie stops both. 1" topples a minifig, leaving it Disrupted.',
        ),
        _charge_example(speed=4, size=2, roll=7, opposing_roll=3),
    ),
)
