"""The attack calculator's form: its dice and its modifiers."""

from typing import Any

from armies.odds.attack_question import AttackQuestion
from creations.rules.choices import Choice
from creations.rulesets import DEFAULT_RULESET, RULESETS
from creations.rulesets.brikwars2005.modifiers import MODIFIERS_1990S, MODIFIERS_2005, ModifierGroup
from creations.values.form_data import Errors, FormNode, validated

_SETS = {"2005": MODIFIERS_2005, "1990s": MODIFIERS_1990S}
_ROLLING_TO_HIT = ("skill", "use", "modifier", "crankiness", "target_crankiness")
FIELDS = (*AttackQuestion.model_fields, "attacker", "target", "set", *_SETS)


def question_from(values: dict[str, Any]) -> tuple[AttackQuestion | None, Errors]:
    fields = {name: values.get(name) for name in AttackQuestion.model_fields}
    game = RULESETS.get(str(fields["ruleset"] or DEFAULT_RULESET))
    if game and not game.has_skill:
        return validated(AttackQuestion, fields | dict.fromkeys(_ROLLING_TO_HIT))
    question, errors = validated(AttackQuestion, fields)
    return question and question.changed(modifier=question.modifier + _modifier(values)), errors


def _modifier(values: dict[str, Any]) -> int:
    """A picked target brings its own size, unless the player has chosen one."""
    name = str(values.get("set"))
    chosen = values[name] if isinstance(values.get(name), dict) else {}
    options = ((group.key, option) for group in _SETS.get(name, ()) for option in group.options)
    worth = {group: option.value for group, option in options if chosen.get(group) == option.key}
    own_size: int = values.get("size_bonus", 0) * (name == "2005" and "size" not in worth)
    return sum(worth.values()) + own_size


def modifier_fields(form: FormNode) -> dict[str, list[tuple[FormNode, str, list[Choice]]]]:
    return {
        name: [(form[name][group.key], group.title, _choices(group)) for group in groups]
        for name, groups in _SETS.items()
    }


def _choices(group: ModifierGroup) -> list[Choice]:
    choices = [Choice(o.key, o.label + f" ({o.value:+})" * bool(o.value)) for o in group.options]
    brings_its_own = group.key == "size" and group in MODIFIERS_2005
    return [Choice("", "Its own, or a minifig’s")] * brings_its_own + choices
