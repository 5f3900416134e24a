"""Game rules that a unit breaks. They block nothing."""

from collections.abc import Iterator

from creations.rules.crews import Placing, no_operator_sentences
from creations.rules.hands import USUAL_HANDS, hands_sentences
from creations.rules.unit import RuleWarning, warning_if
from creations.rulesets.brikwars2020.arms import HEAVY_ARMOR, LIGHT_ARMOR
from creations.rulesets.brikwars2020.creation_rules import (
    ENHANCEMENTS,
    IMPAIRMENTS,
    enhancement_caps,
)
from creations.rulesets.brikwars2020.design import Design2020
from creations.rulesets.brikwars2020.enhancements import allowance_of
from creations.rulesets.brikwars2020.stats import power_needed, power_of
from creations.values.phrases import counted

_LARGEST_WEARER = 2


def warnings_for(design: Design2020, placing: Placing) -> tuple[RuleWarning, ...]:
    hands = hands_sentences(design.gear, USUAL_HANDS, placing.mounted, "Stow something.")
    missing = missing_operators(design, placing)
    return (
        *_creation_warnings(design),
        *warning_if("hands", hands),
        *warning_if("worn-armor", _worn_armor(design)),
        *warning_if("no-operator", no_operator_sentences(placing.count, missing)),
    )


def _creation_warnings(design: Design2020) -> list[RuleWarning]:
    if design.template:
        return []
    return [
        *warning_if("enhancements", _too_many_enhancements(design)),
        *warning_if("enhancement-cap", _above_their_caps(design)),
        *warning_if("enhanced-and-impaired", _enhanced_and_impaired(design)),
        *warning_if("power", _too_little_power(design)),
    ]


def _too_many_enhancements(design: Design2020) -> Iterator[str]:
    allowance = allowance_of(design)
    if allowance.left >= 0:
        return
    kind = "a fixed structure of Size" if allowance.is_fixed else "Size"
    allows = f"{kind} {design.built_size} gets {allowance.free}"
    if allowance.earned:
        allows += f", and {allowance.earned} more for Impairments"
    yield f"It has {counted(allowance.spent, 'Enhancement')}, but {allows}."
    yield f"Remove {-allowance.left}, or take an Impairment for each."


def _above_their_caps(design: Design2020) -> Iterator[str]:
    caps = enhancement_caps(design.built_size, design.flies)
    for key, count in design.enhancements.taken.items():
        if key in caps and count > caps[key]:
            has = counted(count, f"{ENHANCEMENTS[key]} Enhancement")
            yield f"It has {has}, but the most for this unit is {caps[key]}."
            yield f"Remove {count - caps[key]}."


def _enhanced_and_impaired(design: Design2020) -> Iterator[str]:
    taken = design.enhancements.taken
    for key in ("armor", "power"):
        if key in taken and key in design.impairments:
            yield f"Its {ENHANCEMENTS[key]} is enhanced, but it also has “{IMPAIRMENTS[key]}”."
            yield "Remove one of the two."
    for key in ("action", "minds"):
        if key in taken and not design.has_full_mind:
            yield f"The {ENHANCEMENTS[key]} Enhancement does nothing without a full Mind."
            yield "Remove it, or give the unit a full Mind."


def _too_little_power(design: Design2020) -> Iterator[str]:
    needed = power_needed(design)
    power = power_of(design)
    if power is not None and needed > power:
        yield f"Its weapons need {needed} Power, but it has {power}:"
        yield "it cannot use them all in one turn. Enhance its Power, or remove a weapon."


def _worn_armor(design: Design2020) -> Iterator[str]:
    suits = sum(item.count for item in design.gear if item.kind in (LIGHT_ARMOR, HEAVY_ARMOR))
    instead = "Take an Armor Enhancement instead."
    if suits > 1:
        yield f"It has {suits} suits of armor, but can wear only 1. Remove {suits - 1}."
    if suits and design.inches > _LARGEST_WEARER:
        fits = f"Worn armor fits up to Size {_LARGEST_WEARER}"
        yield f"{fits}, but it is Size {design.inches}. {instead}"
    elif suits and design.own_mind is None:
        yield f"Only a Creature wears armor, and it has no Mind. {instead}"


def missing_operators(design: Design2020, placing: Placing) -> int:
    return placing.models_without_an_operator if design.needs_an_operator else 0
