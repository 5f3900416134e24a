"""Game rules that a unit breaks. They block nothing, since fudging is encouraged (1.2)."""

from collections.abc import Iterator

from creations.rules.crews import Placing, no_operator_sentences
from creations.rules.hands import hands_sentences
from creations.rules.unit import MEDIA, RuleWarning, warning_if
from creations.rulesets.brikwars2005.attacks import is_payload, largest_launcher
from creations.rulesets.brikwars2005.catalogue import (
    ARMOR_PLATE,
    FLIGHT_SPEED_LIMIT,
    INCOMPETENT,
    SPEED_LIMIT,
    WEAPON_SIZE_LIMIT,
)
from creations.rulesets.brikwars2005.design import Design
from creations.rulesets.brikwars2005.stats import hands_of, is_airborne, weapon_inches, weapon_limit
from creations.values.phrases import counted


def warnings_for(design: Design, placing: Placing) -> tuple[RuleWarning, ...]:
    missing = missing_operators(design, placing)
    return (
        *warning_if("weapon-limit", _weapon_limit(design), "7.3"),
        *warning_if("weapon-size", _weapon_size(design), "7.3"),
        *warning_if("payload-size", _payload_size(design), "7.3"),
        *warning_if("speed-limit", _speed_limit(design), "7.2"),
        *warning_if("hands", _hands(design, placing.mounted), "3.1"),
        *warning_if("worn-armor", _worn_armor(design), "3.3"),
        *warning_if("incompetent-skill", _incompetent_skill(design), "7.4"),
        *warning_if("no-operator", no_operator_sentences(placing.count, missing), "7.4"),
    )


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
    remedy = "Stow something, or add Multidexterity."
    return hands_sentences(design.gear, hands_of(design), mounted, remedy)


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


def missing_operators(design: Design, placing: Placing) -> int:
    """Each model that moves or fires without a Mind needs an Operator aboard (7.4)."""
    is_armed = any(weapon.kind != ARMOR_PLATE for weapon in design.weapons)
    if design.own_mind or not (design.moves or is_armed):
        return 0
    return placing.models_without_an_operator
