"""The attack calculator's form: typed dice, units picked from armies, and modifiers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from armies.rules.match_up import size_bonus
from armies.rules.strikes import armor_of, strikes_of
from armies.stored import StoredArmy
from creations.choices import Choice
from creations.form_data import Errors, FormNode, validated
from creations.rules.attack_question import AttackQuestion
from creations.rules.combat import MODIFIERS_1990S, MODIFIERS_2005, ModifierGroup
from creations.rulesets import DEFAULT_RULESET, RULESETS

_SETS = {"2005": MODIFIERS_2005, "1990s": MODIFIERS_1990S}
_CRANKINESS = ("crankiness", "target_crankiness")
_ROLLING_TO_HIT = ("skill", "use", "modifier", *_CRANKINESS)
FIELDS = (*AttackQuestion.model_fields, "attacker", "target", "set", *_SETS)


@dataclass(frozen=True)
class Pick:
    """An attack or a target from the player's armies, and what it fills in."""

    army: StoredArmy
    label: str
    fields: dict[str, Any]
    size_bonus: int = 0


def attackers_in(armies: Iterable[StoredArmy]) -> Iterator[tuple[str, Pick]]:
    for stored in armies:
        for row, entry in zip(stored.rows, stored.priced.entries, strict=True):
            for number, strike in enumerate(strikes_of(stored.priced, entry)):
                fields = {"skill": strike.skill and strike.skill.dice, "use": strike.use}
                fields |= {"damage": strike.damage.dice, "crankiness": strike.damage.crankiness}
                yield f"{row.pk}-{number}", Pick(stored, f"{entry.name}: {strike.name}", fields)


def targets_in(armies: Iterable[StoredArmy]) -> Iterator[tuple[str, Pick]]:
    for stored in armies:
        for row, entry in zip(stored.rows, stored.priced.entries, strict=True):
            if armor := armor_of(stored.priced, entry):
                fields = {"armor": armor.dice, "target_crankiness": armor.crankiness}
                yield str(row.pk), Pick(stored, entry.name, fields, size_bonus(entry))


def question_from(
    values: dict[str, Any], picks: list[Pick]
) -> tuple[AttackQuestion | None, Errors]:
    if len({pick.army.row.ruleset for pick in picks}) > 1:
        return None, {("target",): "This target is from the other game, whose dice differ."}
    fields = {name: values.get(name) for name in AttackQuestion.model_fields}
    # A typed Crankiness wins, since it eases during a battle.
    typed = {name: fields[name] for name in _CRANKINESS if fields[name]}
    for pick in picks:
        fields |= pick.fields | {"ruleset": pick.army.row.ruleset} | typed
    game = RULESETS.get(str(fields["ruleset"] or DEFAULT_RULESET))
    if game and not game.has_skill:
        return validated(AttackQuestion, fields | dict.fromkeys(_ROLLING_TO_HIT))
    question, errors = validated(AttackQuestion, fields)
    modifier = _modifier(values, sum(pick.size_bonus for pick in picks))
    return question and question.changed(modifier=question.modifier + modifier), errors


def _modifier(values: dict[str, Any], own_size_bonus: int) -> int:
    """A picked target brings its own size, unless the player has chosen one."""
    name = str(values.get("set"))
    chosen = values[name] if isinstance(values.get(name), dict) else {}
    options = ((group.key, option) for group in _SETS.get(name, ()) for option in group.options)
    worth = {group: option.value for group, option in options if chosen.get(group) == option.key}
    return sum(worth.values()) + own_size_bonus * (name == "2005" and not worth.get("size"))


def modifier_fields(form: FormNode) -> dict[str, list[tuple[FormNode, str, list[Choice]]]]:
    return {
        name: [(form[name][group.key], group.title, _choices(group)) for group in groups]
        for name, groups in _SETS.items()
    }


def _choices(group: ModifierGroup) -> list[Choice]:
    return [Choice(o.key, o.label + f" ({o.value:+})" * bool(o.value)) for o in group.options]
