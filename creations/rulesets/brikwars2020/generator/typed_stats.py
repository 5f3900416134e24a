"""Keeps each typed stat that differs from ours as a house value. It guesses no Enhancement."""

import re

from creations.rules.items import MAX_INCHES
from creations.rulesets.brikwars2020.arms import LIGHT_ARMOR, LIGHT_ARMOR_BONUS
from creations.rulesets.brikwars2020.creation_rules import FULL_MIND
from creations.rulesets.brikwars2020.generator.draft import Draft
from creations.rulesets.brikwars2020.generator.record import Record
from creations.rulesets.brikwars2020.stats import stats_of
from creations.values.dice import Dice, d, flat, parse_dice
from creations.values.faults import quoted
from creations.values.measures import INCHES

_MINIFIG_POWER = 1  # The generator fills this in. Here a minifig has none.
_MOST_POWER = 9999
_SIDES = ("4", "6", "8", "10", "12")
# A word that may stand beside a Move, as in `15" (flying)`.
_PROPULSION_WORDS = {
    "flight": "fly|flying|flight|air",
    "underwater": "underwater|dive",
    "water": "water|swim|sail|sea",
    "ground": "ground|land",
}


def keep_typed_stats(draft: Draft) -> None:
    _keep_action(draft)
    _keep_armor(draft)
    _keep_move(draft)
    _keep_power(draft)  # Flight halves the usual Power, so this follows the Move.
    if draft.unit.flag("hasDeflection") and not stats_of(draft.design()).deflection:
        draft.override("deflection", 1)


def dice_in(typed: str) -> Dice | None:
    try:
        return parse_dice(typed)
    except ValueError:
        return None


def _keep_action(draft: Draft) -> None:
    """The file does not say which Creations have a Mind, but only those have an Action die."""
    typed = draft.unit.line("action")
    has_none = draft.unit.says_none("action") or typed == "0"
    if not typed or (has_none and not draft.is_minifig):
        return
    action = d(int(typed)) if typed in _SIDES else dice_in(typed)
    if action is None or not action.pool:
        draft.keep_as_note("Action", typed)
        return
    if typed in _SIDES:
        draft.notices.append(f"Action {quoted(typed)} is taken as {action}.")
    if not draft.is_minifig:
        draft.fields["mind"] = FULL_MIND
        draft.notices.append("It has an Action die, so it gets a full Mind, and needs no Operator.")
    if action != stats_of(draft.design()).action:
        draft.override("skill", str(action))


def _keep_armor(draft: Draft) -> None:
    """Some players count Light Armor in, and some do not. Neither makes a house value."""
    typed = draft.unit.line("armor")
    if not typed:
        return
    armor = flat(0) if draft.unit.says_none("armor") else dice_in(typed)
    if armor is None:
        draft.keep_as_note("Armor", typed)
        return
    design = draft.design()
    if armor in (stats_of(design).armor, stats_of(design.changed(gear=())).armor):
        return
    draft.override("armor", str(armor))
    if design.has_gear(LIGHT_ARMOR):
        draft.notices.append(f"Light Armor adds {LIGHT_ARMOR_BONUS} to its typed Armor of {armor}.")


def _keep_move(draft: Draft) -> None:
    typed = draft.unit.line("move")
    if not typed:
        return
    propulsion, distance = ("ground", typed) if draft.is_minifig else _without_propulsion(typed)
    move = _whole_stat(Record({"move": distance}, draft.unit.place), "move", MAX_INCHES)
    if move is None:
        draft.keep_as_note("Move", typed)
        return
    if not draft.is_minifig:
        draft.fields["propulsion"] = propulsion
    if move != draft.design().pace:
        draft.override("move", move)


def _without_propulsion(typed: str) -> tuple[str, str]:
    """How it moves, and what is left of the typed Move without the word for that."""
    for propulsion, words in _PROPULSION_WORDS.items():
        rest, found = re.subn(rf"(?i)\(?\b({words})\b\)?", "", typed)
        if found:
            return propulsion, rest
    return "ground", typed


def _keep_power(draft: Draft) -> None:
    if not draft.unit.has("power"):
        return
    power = _whole_stat(draft.unit, "power", _MOST_POWER)
    usual = (0, _MINIFIG_POWER) if draft.is_minifig else (stats_of(draft.design()).power,)
    if power is None:
        draft.keep_as_note("Power", draft.unit.line("power"))
    elif power not in usual:
        draft.override("power", power)


def _whole_stat(record: Record, key: str, most: int) -> int | None:
    if record.says_none(key):
        return 0
    number = record.number(key, INCHES, most)
    return int(number) if number is not None and number.denominator == 1 else None
