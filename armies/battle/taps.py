"""What each tap does to a battle. A tap that no longer makes sense does nothing."""

import re
from collections.abc import Callable

from armies.battle.state import Battlefield, Model, Tap
from creations.rulesets.brikwars2005.modifiers import MAX_FIRE_LEVEL

END_TURN, UNDO = "end-turn", "undo"
NOTHING = Tap(UNDO)  # No tap has the number 0.


def _fall(model: Model, _: int) -> str:
    model.fallen = True
    return "fell"


def _revive(model: Model, _: int) -> str:
    model.fallen, model.size_damage = False, min(model.size_damage, model.toughness - 1)
    return "is back"


def _damage(model: Model, step: int) -> str:
    model.size_damage = min(model.toughness, max(0, model.size_damage + step))
    return (
        "was repaired" if step < 0 else "took Size Damage" if model.is_standing else "was destroyed"
    )


def _grind(model: Model, step: int) -> str:
    model.grinding = max(0, model.grinding + step)
    return f"has Grinding {model.grinding}"


def _burn(model: Model, step: int) -> str:
    model.fire = min(MAX_FIRE_LEVEL, max(0, model.fire + step))
    return f"has fire level {model.fire}"


def _bleed(model: Model, on: int) -> str:
    model.bleeding = on > 0
    return "is bleeding" if model.bleeding else "was bandaged"


def _feat(model: Model, used: int) -> str:
    model.feat_used = used > 0
    return "used its Feat" if model.feat_used else "has its Feat back"


def _spend(model: Model, value: int) -> str:
    """`value` is the attack's place from 1, and below 0 to restock it."""
    place, attacks = abs(value) - 1, model.entry.unit.attacks
    if not 0 <= place < len(attacks):
        return ""
    spent = model.spent.get(place, 0) + (1 if value > 0 else -1)
    model.spent[place] = min(attacks[place].count, max(0, spent))
    return f"{'spent' if value > 0 else 'restocked'} one {attacks[place].name}"


def _hand_over(model: Model, army: int) -> str:
    model.holder = army
    return "now belongs to"


_ACTIONS: dict[str, Callable[[Model, int], str]] = {
    "fall": _fall,
    "revive": _revive,
    "damage": _damage,
    "grind": _grind,
    "burn": _burn,
    "bleed": _bleed,
    "feat": _feat,
    "spend": _spend,
    "hand-over": _hand_over,
}
_WRITTEN = re.compile(r"([a-z-]+):([0-9]):([0-9]{1,3}):([0-9]):([0-9]{0,3}):(-?[0-9]{1,6})")


def written(tap: Tap) -> str:
    """As a button sends it, and as the log keeps it."""
    model = "" if tap.model is None else tap.model
    return f"{tap.action}:{tap.army}:{tap.entry}:{tap.holder}:{model}:{tap.value}"


def read_tap(text: str) -> Tap | None:
    found = _WRITTEN.fullmatch(text)
    if not found or found[1] not in (*_ACTIONS, END_TURN, UNDO):
        return None
    army, entry, holder, model, value = (int(part) if part else None for part in found.groups()[1:])
    return Tap(found[1], army or 0, entry or 0, holder or 0, model, value or 0)


def replay(field: Battlefield, log: list[Tap]) -> list[tuple[int, str]]:
    """Plays every tap that was not undone, and tells what each did, by its place in the log."""
    undone = {tap.value for tap in log if tap.action == UNDO}
    played = ((n, tap) for n, tap in enumerate(log, 1) if tap.action != UNDO and n not in undone)
    return [(number, words) for number, tap in played if (words := _play(field, tap))]


def counts(field: Battlefield, log: list[Tap], tap: Tap) -> bool:
    """Whether a new tap changes anything. If not, an Undo must never bring it to life.

    End turn names its turn, so two players who both end one do not skip the next.
    """
    if tap.action == UNDO:
        return True
    replay(field, log)
    return tap.value == field.turns_taken if tap.action == END_TURN else bool(_play(field, tap))


def _play(field: Battlefield, tap: Tap) -> str:
    if tap.action == END_TURN:
        return _end_turn(field)
    model = _meant(field, tap)
    if model is None or (tap.action == "hand-over" and not 0 <= tap.value < len(field.armies)):
        return ""
    before = model.condition
    words = _ACTIONS[tap.action](model, tap.value)
    if tap.action == "hand-over":
        words += f" {field.armies[model.holder].army.name}"
    return f"{model.entry.name} {words}" * (model.condition != before)


def _meant(field: Battlefield, tap: Tap) -> Model | None:
    models = field.models.get((tap.army, tap.entry), [])
    if tap.model is not None:
        return models[tap.model] if tap.model < len(models) else None
    alike = (model for model in models if model.holder == tap.holder and model.is_one_of_many)
    return next((model for model in alike if model.is_standing != (tap.action == "revive")), None)


def _end_turn(field: Battlefield) -> str:
    ended = field.armies[field.whose_turn].army.name
    field.turns_taken += 1
    for model in field.held_by(field.whose_turn):
        model.feat_used = False  # 6.3: one Feat from each of its turns to the next.
    return f"{ended} ended its turn"
