"""Game rules that a unit breaks. They block nothing, since fudging is encouraged (1.2)."""

from collections.abc import Iterator

from creations.rules.unit import MEDIA, RuleWarning
from creations.rulesets.brikwars2005.attacks import is_payload, largest_launcher
from creations.rulesets.brikwars2005.catalogue import (
    ARMOR_PLATE,
    FLIGHT_SPEED_LIMIT,
    INCOMPETENT,
    SPEED_LIMIT,
    WEAPON_SIZE_LIMIT,
)
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.parts import Gear
from creations.rulesets.brikwars2005.stats import hands_of, is_airborne, weapon_inches, weapon_limit
from creations.rulesets.brikwars2005.unit import ArmyEffects
from creations.values.phrases import counted


def warnings_for(design: Design, effects: ArmyEffects) -> tuple[RuleWarning, ...]:
    """At most one warning for each code, with a sentence for each way that it is broken."""
    checks = (
        ("weapon-limit", "7.3", _weapon_limit(design)),
        ("weapon-size", "7.3", _weapon_size(design)),
        ("payload-size", "7.3", _payload_size(design)),
        ("speed-limit", "7.2", _speed_limit(design)),
        ("hands", "3.1", _hands(design, effects.mounted)),
        ("worn-armor", "3.3", _worn_armor(design)),
        ("incompetent-skill", "7.4", _incompetent_skill(design)),
        ("no-operator", "7.4", _no_operator(design, effects)),
    )
    warnings = []
    for code, rule, sentences in checks:
        message = " ".join(sentences)
        if message:
            warnings.append(RuleWarning(code, message, rule))
    return tuple(warnings)


def _weapon_limit(design: Design) -> Iterator[str]:
    inches = weapon_inches(design)
    limit = weapon_limit(design)
    if inches <= limit:
        return
    has = f"{counted(inches, 'inch', 'inches')} of weapons"
    remove = f"Remove {counted(inches - limit, 'inch', 'inches')}"
    if design.is_vermin:
        yield f"{has}, but Vermin carry 1. {remove}, or raise the Size."
        return
    grow = "build it from parts at a larger Size" if design.template else "raise the Size"
    carries = f"{has}, but Size {design.inches} carries {limit}"
    if inches <= 2 * design.inches:
        yield f"{carries} in the air. Only the airborne limit is broken."
        yield f"{remove}, {grow}, or mark it as flying only in space."
    elif is_airborne(design):
        yield f"{carries} in the air. {remove}, or {grow}."
    else:
        yield f"{carries}. {remove}, or {grow}."


def _weapon_size(design: Design) -> Iterator[str]:
    too_large = [weapon for weapon in design.weapons if weapon.size > WEAPON_SIZE_LIMIT]
    if too_large:
        sizes = "; ".join(f"{weapon.title} is Size {weapon.size}" for weapon in too_large)
        yield f"{sizes}, but weapons stop at Size {WEAPON_SIZE_LIMIT}."
        yield f"Set its Weapon Size to {WEAPON_SIZE_LIMIT}, however large the model is."


def _payload_size(design: Design) -> Iterator[str]:
    launcher = largest_launcher(design)
    if launcher is None:
        return
    limit = max(1, launcher.size // 2)
    too_large = [weapon for weapon in design.weapons if is_payload(weapon) and weapon.size > limit]
    if too_large:
        sizes = "; ".join(f"{weapon.title} is Size {weapon.size}" for weapon in too_large)
        yield f"{sizes}, but a Size {launcher.size} Launcher throws up to Size {limit}."
        yield "Shrink the payload, or enlarge the Launcher."


def _speed_limit(design: Design) -> Iterator[str]:
    for medium, inches in design.moves.items():
        limit = FLIGHT_SPEED_LIMIT if medium == "flight" else SPEED_LIMIT
        if inches > limit:
            over = f'{MEDIA[medium]} Move is {inches}", but the limit is {limit}".'
            yield f'{over} Take off {inches - limit}".'


def _hands(design: Design, mounted: bool) -> Iterator[str]:
    held = [item for item in design.gear if not item.stowed]
    needed = sum(_hands_for(item, mounted) for item in held)
    hands = hands_of(design)
    if needed > hands:
        yield f"Its gear needs {needed} hands, but it has {hands}."
        yield "Stow something, or add Multidexterity."
    weapons = sum(item.count for item in held if item.kind.endswith("-weapon"))
    if hands == 2 and weapons > 1 and any(item.kind == "heavy-weapon" for item in held):
        yield f"It holds {weapons} weapons, but a Heavy Weapon allows no second one."
        yield "Stow the rest, or carry a Shield instead."


def _hands_for(item: Gear, mounted: bool) -> int:
    """A rider couches a Two-Handed Weapon, which leaves a hand free."""
    couched = mounted and item.kind == "two-handed-weapon"
    return item.count * (1 if couched else item.hands_each)


def _worn_armor(design: Design) -> Iterator[str]:
    suits = sum(item.count for item in design.gear if item.kind == "armor")
    instead = "Raise the Structure Level or add an Armor Plate instead."
    if suits > 1:
        yield f"It has {suits} suits of Armor, but only 1 has an effect. Remove {suits - 1}."
    if suits and design.inches > 2:
        yield f"Worn Armor fits up to Size 2, but it is Size {design.inches}. {instead}"
    elif suits and design.own_mind is None:
        yield f"Only a Creature wears Armor, and it has no Mind. {instead}"


def _incompetent_skill(design: Design) -> Iterator[str]:
    if design.mind and design.mind.kind == INCOMPETENT and design.mind.skill_boosts:
        boosts = counted(design.mind.skill_boosts, "Skill boost")
        yield f"It has {boosts}, but an Incompetent Mind takes none: nothing is charged or added."
        yield "Set the boosts to 0, or choose another Mind."


def missing_operators(design: Design, effects: ArmyEffects) -> int:
    """Each model that moves or fires without a Mind needs an Operator aboard (7.4)."""
    if effects.operators_aboard is None or not effects.counted or design.own_mind:
        return 0
    is_armed = any(weapon.kind != ARMOR_PLATE for weapon in design.weapons)
    if not design.moves and not is_armed:
        return 0
    return max(0, effects.count - effects.operators_aboard)


def _no_operator(design: Design, effects: ArmyEffects) -> Iterator[str]:
    missing = missing_operators(design, effects)
    if not missing:
        return
    aboard = effects.count - missing
    operators = counted(aboard, "Operator") if aboard else "no Operator"
    yield f"{counted(effects.count, 'model')} without a Mind, but {operators} aboard."
    yield f"Put {counted(missing, 'more minifig')} aboard, or give it a Mind."
