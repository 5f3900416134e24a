"""Makes gear and weapons of the generator's weapons and equipment."""

import re
from typing import Any

from creations.rules.items import CUSTOM, MAX_COUNT
from creations.rules.unit import Attack
from creations.rulesets.brikwars2020.arms import EXPLOSIVE, GEAR, WEAPONS, ActionDice
from creations.rulesets.brikwars2020.attacks import attacks_of
from creations.rulesets.brikwars2020.creation_rules import USUAL_ACTION
from creations.rulesets.brikwars2020.generator.draft import Draft
from creations.rulesets.brikwars2020.generator.record import Record
from creations.rulesets.brikwars2020.generator.typed_stats import dice_in
from creations.rulesets.brikwars2020.parts import MAX_WEAPON_SIZE
from creations.rulesets.brikwars2020.stats import action_of
from creations.values.dice import Dice
from creations.values.faults import quoted
from creations.values.fields import RangeText, squashed
from creations.values.measures import COUNT, INCHES, USE

_WEAPON_FIELDS = ("type", "name", "size", "amount", "use", "range", "damage")
_EQUIPMENT_FIELDS = ("type", "size", "cost", "notes", "usePower")
_MOST_USE = 999

_GEAR_KINDS = {squashed(stock.name): key for key, stock in GEAR.items()}
_WEAPON_KINDS = {squashed(stock.name): key for key, stock in WEAPONS.items()}
# What a weapon of Size 1 is in a minifig's hands.
_HAND_HELD = {
    "melee": "hand-weapon",
    "gun": "short-ranged-weapon",
    "melee-shield": "shield",
    EXPLOSIVE: EXPLOSIVE,
}

# The generator fills in a weapon's Damage, with words that our own notes on it say too.
_NO_ROLL = re.compile(r"(?i)-|\(determined by .*|.*parry|[0-9]*\s*(skill|action) die -")
_AFTER_THE_ROLL = re.compile(
    r"(?i)\s*(- \(distance\)|fire|explosion|pierce|knockback|\(.*phased\))$"
)
_ACTION_DICE = re.compile(r"(?i)([1-9][0-9]?)?\s*(?:skill|action) dic?e\s*([+-]\s*[0-9]{1,3})?")
_OR_CLOSE = re.compile(r"(?i)^cc or ")
_POINT_ZERO = re.compile(r"\.0+\b")


def add_equipment(draft: Draft, equipment: Record) -> None:
    """Worn armor is stock gear. Energy Shields and thrusters are custom items."""
    draft.notices += equipment.unknown_fields(_EQUIPMENT_FIELDS)
    name = equipment.line("type") or "Unnamed equipment"
    size = equipment.line("size")
    text = equipment.text("notes")
    if size not in ("", "1"):
        text = f"Size {size}. {text}"
    kind = _GEAR_KINDS.get(squashed(name))
    if kind:
        draft.add("gear", {"kind": kind, "text": text})
    else:
        draft.add("gear", {"kind": CUSTOM, "name": name, "text": text})
        draft.notices.append(_custom_notice(name))


def add_weapon(draft: Draft, weapon: Record) -> None:
    draft.notices += weapon.unknown_fields(_WEAPON_FIELDS)
    typed_kind = weapon.line("type")
    name = weapon.line("name")
    title = name or typed_kind or "Unnamed weapon"
    count = draft.whole(weapon, "amount", f"The amount of its {title}", COUNT, MAX_COUNT)
    item: dict[str, Any] = {"name": name, "count": count}
    list_name = "gear"
    if squashed(typed_kind) in _WEAPON_KINDS:
        kind = _WEAPON_KINDS[squashed(typed_kind)]
        size = draft.whole(weapon, "size", f"The Size of its {title}", INCHES, MAX_WEAPON_SIZE)
        if draft.is_minifig and size == 1 and kind in _HAND_HELD:
            item["kind"] = _HAND_HELD[kind]
        else:
            list_name = "weapons"
            item.update(kind=kind, size=size)
    elif squashed(typed_kind) in _GEAR_KINDS:
        item["kind"] = _GEAR_KINDS[squashed(typed_kind)]
        if item["kind"] == "tool" and weapon.line("size") not in ("", "1"):  # Others have one Size.
            draft.keep_as_note(f"{title}’s Size", weapon.line("size"))
    else:
        item.update(kind=CUSTOM, name=title, text=_describing(weapon, title))
        draft.notices.append(_custom_notice(typed_kind or title))
    item.update(_own_figures(draft, weapon, title, _stock_attack(draft, list_name, item)))
    draft.add(list_name, item)


def _custom_notice(name: str) -> str:
    return f"We have no rules for {quoted(name)}. It is a free custom item."


def _describing(weapon: Record, title: str) -> str:
    """What a custom item has no field for."""
    kind = weapon.line("type")
    size = weapon.line("size")
    damage = weapon.line("damage")
    facts = [
        kind if kind != title else "",
        f"Size {size}" if size else "",
        damage if _AFTER_THE_ROLL.search(damage) or _NO_ROLL.fullmatch(damage) else "",
    ]
    return ", ".join(fact for fact in facts if fact)


def _stock_attack(draft: Draft, list_name: str, item: dict[str, Any]) -> Attack:
    """The item's figures by our tables, in this unit's hands."""
    alone = Draft(draft.unit, {**draft.fields, "gear": [], "weapons": [], list_name: [item]})
    attacks = attacks_of(alone.design())
    return attacks[0] if attacks else Attack("", use=None, range=None, damage=None)


def _own_figures(draft: Draft, weapon: Record, title: str, stock: Attack) -> dict[str, object]:
    """Those that the player changed. The generator starts a weapon's Use and Range at 0."""
    figures: dict[str, object] = {}
    use = weapon.number("use", USE, _MOST_USE)
    if use is not None and use.denominator == 1:
        if use not in (0, stock.use):
            figures["use"] = int(use)
    elif weapon.has("use") and not weapon.says_none("use"):
        draft.keep_as_note(f"{title}’s Use", weapon.line("use"))

    typed_range = _POINT_ZERO.sub("", _OR_CLOSE.sub("", weapon.line("range")))
    if typed_range not in ("", "0") and not weapon.says_none("range"):
        reach = RangeText().read(typed_range)
        if reach != stock.range:
            figures["range"] = reach

    typed_damage = weapon.line("damage")
    if typed_damage and not _NO_ROLL.fullmatch(typed_damage):
        damage = _roll_in(_AFTER_THE_ROLL.sub("", typed_damage), draft)
        if damage is None:
            draft.keep_as_note(f"{title}’s Damage", typed_damage)
        elif damage != stock.damage:
            figures["damage"] = str(damage)
    return figures


def _roll_in(typed: str, draft: Draft) -> Dice | None:
    action_dice = _ACTION_DICE.fullmatch(typed)
    if not action_dice:
        return dice_in(typed)
    count, plus = action_dice.groups()
    damage = ActionDice(int(count or 1), int("".join((plus or "0").split())))
    return damage.rolled_with(action_of(draft.design()) or USUAL_ACTION)
