"""Spends Enhancements so that a Creation comes as near to its 2005 stats as the caps allow."""

from math import ceil

from creations.rules.adopter import Original, Remarks
from creations.rulesets.brikwars2020.creation_rules import (
    ACTION_DICE,
    ENHANCEMENTS,
    INCHES_PER_MOVE,
    enhancement_caps,
)
from creations.rulesets.brikwars2020.design import Design2020
from creations.rulesets.brikwars2020.enhancements import allowance_of
from creations.rulesets.brikwars2020.parts import Enhancements
from creations.rulesets.brikwars2020.stats import power_needed, power_of, stats_of
from creations.values.dice import Dice, parse_dice
from creations.values.phrases import counted, times

_MOST_EXTRA_ACTIONS = 5  # More would take a unit past the army file's limit on Dearer.
_LEAST_ARMOR_FOR_A_DIE = 2  # Vermin with less have no armor here.


def with_enhancements(design: Design2020, original: Original, remarks: Remarks) -> Design2020:
    """Those beyond the free ones are bought with the Dearer Impairment, so the build is legal."""
    is_vermin = original.stats["size"] == 0
    if is_vermin and original.design.get("vermin_armor", 0) < _LEAST_ARMOR_FOR_A_DIE:
        design = design.changed(impairments=("armor",))
    caps = enhancement_caps(design.built_size, design.flies)
    wanted = _wanted(design, original, remarks)
    taken = {key: min(count, caps.get(key, count)) for key, count in wanted.items()}
    design = design.changed(enhancements=Enhancements.model_validate(taken))
    if is_vermin and allowance_of(design).left > 0:
        design = design.changed(enhancements=design.enhancements.changed(value=1))

    spent = [times(ENHANCEMENTS[key], count) for key, count in design.enhancements.taken.items()]
    if spent:
        remarks.guesses.append(f"Enhancements: {', '.join(spent)}.")
    left = allowance_of(design).left
    if left > 0:
        remarks.guesses.append(f"It has {counted(left, 'free Enhancement')} left for you to spend.")
    elif left < 0:
        too_many = f"That is {-left} more than it gets for free"
        remarks.guesses.append(f"{too_many}, so it is {times('Dearer', -left)}.")
        design = design.changed(extra_value=-left)
    return design


def _wanted(design: Design2020, original: Original, remarks: Remarks) -> dict[str, int]:
    """The Enhancements that would match its old stats, before any cap."""
    old = original.design
    inches = old.get("move", {}).get(design.propulsion, 0)
    lacking_power = power_needed(design) - (power_of(design) or 0)
    return {
        "armor": _armor_steps(design, original),
        "move": max(round(inches / INCHES_PER_MOVE), 1) if inches else 0,
        "power": max(ceil(lacking_power / design.built_size), 0),
        "action": _action_steps(design, original),
        "minds": _extra_actions(design, original, remarks),
    }


def _armor_steps(design: Design2020, original: Original) -> int:
    """A Structure Level is a d10 in both editions. A tough minifig that flies gets one too."""
    if original.stats["size"] == 0:
        return 0
    if "template" not in original.design:
        level: int = original.design.get("structure_level", 0)
        return level
    lacking = _average(parse_dice(original.stats["armor"])) - _average(stats_of(design).armor)
    return 1 if lacking > 1 else 0


def _action_steps(design: Design2020, original: Original) -> int:
    """The die whose average is nearest to that of its Skill."""
    if not design.has_full_mind or design.overrides.skill:
        return 0
    skill = _average(parse_dice(original.stats["skill"]))
    nearest = min(ACTION_DICE, key=lambda die: abs(_average(die) - skill))
    return ACTION_DICE.index(nearest)


def _average(dice: Dice) -> float:
    return dice.constant + sum(count * (sides + 1) / 2 for sides, count in dice.pool)


def _extra_actions(design: Design2020, original: Original, remarks: Remarks) -> int:
    levels: int = original.design.get("mind", {}).get("multitasking", 0)
    if levels and not design.has_full_mind:
        remarks.left_behind.append("Multitasking. Only a full Mind can have Extra Actions.")
        return 0
    if levels > _MOST_EXTRA_ACTIONS:
        remarks.left_behind.append(f"Multitasking above {_MOST_EXTRA_ACTIONS} levels.")
    return min(levels, _MOST_EXTRA_ACTIONS)
