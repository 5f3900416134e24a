"""The rules that only some units need. A section is empty if no unit of the army does."""

from collections.abc import Iterator, Sequence

from creations.rules.force import Squad
from creations.rules.reference import Mark, Rule, Scale, Section
from creations.rules.reference_specialties import players_rules
from creations.rulesets.brikwars2020.creation_rules import ELEMENTS, MINDS, USUAL_ACTION
from creations.rulesets.brikwars2020.design import Design2020
from creations.rulesets.brikwars2020.specialties import HEROIC_EGO, SPECIALTIES
from creations.rulesets.brikwars2020.unit import Unit2020

_SIZE_DAMAGE = (
    Rule(
        "Effective Size",
        "It starts at the unit’s Size, and drops by 1 whenever Damage beats the Armor. At 0 the "
        "unit is destroyed. Tick the track on its card.",
    ),
    Rule(
        "What is left",
        "Power shrinks along with Effective Size. Armor keeps at most one d10 for each inch of it.",
    ),
    Rule("Move", "It stays the same (our reading)."),
)
_POWER = Rule(
    "Power", "The Sizes of the weapons that a Creation uses in one turn add up to this at most."
)
_OPERATORS = Rule("Operators", "Without a Mind, it needs someone aboard in order to move or fight.")
_EXTRA_ACTIONS = Rule("Extra Actions", f"Each is rolled on {USUAL_ACTION}.")
_HALF_SPEED = Rule("Half Speed", "A card notes it, but shows the Move in full.")
_CRANKY = Rule(
    "Cranky",
    "Heroes in one army get on each other’s nerves. We do not know the penalty, so no card counts "
    "it: look it up.",
)


def size_damage_section(units: Sequence[Unit2020]) -> Section:
    rules = _SIZE_DAMAGE if any(unit.stats.size > 1 for unit in units) else ()
    return Section("Size Damage", "", "damage", rules)


def traits_section(units: Sequence[Unit2020]) -> Section:
    rules = []
    if any(unit.stats.power is not None for unit in units):
        rules.append(_POWER)
    if any(unit.design.needs_an_operator for unit in units):
        rules.append(_OPERATORS)
    if any(unit.stats.extra_actions for unit in units):
        rules.append(_EXTRA_ACTIONS)
    if any(unit.stats.half_speed for unit in units):
        rules.append(_HALF_SPEED)
    return Section("On the cards", "", "turn", tuple(rules))


def half_minds_section(designs: Sequence[Design2020]) -> Section:
    present = {design.own_mind for design in designs}
    minds = [mind for mind in MINDS.values() if mind.is_half and mind in present]
    return Section("Half Minds", "", "turn", tuple(Rule(mind.name, mind.text) for mind in minds))


def squads_section(squads: Sequence[Squad[Unit2020]]) -> Section:
    pace = Rule("Together", "A Squad costs nothing, and moves at the pace of its slowest member.")
    return Section("Squads", "our reading", "turn", (pace,) if squads else ())


def heroes_section(units: Sequence[Unit2020]) -> Section:
    rules = []
    if any(unit.design.has_heroic_ego for unit in units):
        rules.append(_stock_rule(HEROIC_EGO))
    if any(unit.is_cranky for unit in units):
        rules.append(_CRANKY)
    return Section("Heroes", "", "army", tuple(rules))


def supernatural_section(designs: Sequence[Design2020]) -> Section:
    elements = Scale("Elements", tuple(Mark(name, die) for die, name in ELEMENTS.items()))
    cliche = Rule("Cliché", "A unit’s SuperNatural dice have to suit its Cliché.")
    has_dice = any(design.supernatural.taken for design in designs)
    return Section("SuperNatural dice", "", "army", (elements, cliche) if has_dice else ())


def specialty_rules(design: Design2020) -> Iterator[Rule]:
    """Heroic Ego has a section of its own."""
    yield from (_stock_rule(key) for key in design.stock_specialties if key != HEROIC_EGO)
    names = {key: SPECIALTIES[key].name for key in design.stock_specialties}
    yield from players_rules(design.name, design.specialties, names)


def _stock_rule(key: str) -> Rule:
    return Rule(SPECIALTIES[key].name, SPECIALTIES[key].text)
