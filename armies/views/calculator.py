"""The odds calculator: attacks and Charges. It stores nothing, so its forms use GET."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from armies import plot
from armies.rules.strikes import armor_of, strikes_of
from armies.stored import armies_in
from creations.access import public
from creations.choices import Choice
from creations.form_data import Errors, FormNode, nested, validated
from creations.keys import library_id_of
from creations.rules.attack_question import AttackQuestion
from creations.rules.charge_question import ChargeQuestion, CrashQuestion
from creations.rules.combat import MODIFIERS_1990S, MODIFIERS_2005, ModifierGroup
from creations.rulesets import DEFAULT_RULESET, RULESETS

_SETS = {"2005": MODIFIERS_2005, "1990s": MODIFIERS_1990S}
_ROLLING_TO_HIT = ("skill", "use", "modifier", "crankiness", "target_crankiness")
_FIRST_ATTACK = {"skill": "1d6", "use": 3, "damage": "1d6+1", "armor": "4", "set": "2005"}
_FIRST_CHARGE = {
    "speed": 10,
    "size": 2,
    "armor": "1d6",
    "target_size": 1,
    "target_armor": "4",
    "units": 2,
}


@dataclass(frozen=True)
class Pick:
    """An attack or a target from the player's armies, and what it fills in."""

    army: str
    label: str
    fields: dict[str, Any]


@public
@require_safe
def attack(request: HttpRequest) -> HttpResponse:
    names = (*AttackQuestion.model_fields, "attacker", "target", "set", *_SETS)
    values = nested(request.GET, names) or dict(_FIRST_ATTACK)
    attackers, targets = _picks(request)
    picks = [attackers.get(str(values.get("attacker"))), targets.get(str(values.get("target")))]
    question, errors = _question(values, [pick for pick in picks if pick])
    form = FormNode(values, errors)
    context = {"form": form, "attackers": attackers.items(), "targets": targets.items()}
    context |= {"sets": {name: _groups(form[name], groups) for name, groups in _SETS.items()}}
    return _render(request, "attack", context | _answer(question), errors)


def _picks(request: HttpRequest) -> tuple[dict[str, Pick], dict[str, Pick]]:
    attackers, targets = {}, {}
    for stored in armies_in(library_id_of(request), newest=12):
        army, game = stored.row.name, {"ruleset": stored.row.ruleset}
        for row, entry in zip(stored.rows, stored.priced.entries, strict=True):
            for number, strike in enumerate(strikes_of(stored.priced, entry)):
                skill, damage = strike.skill and strike.skill.dice, strike.damage
                fields = {
                    "skill": skill,
                    "use": strike.use,
                    "damage": damage.dice,
                    "crankiness": damage.crankiness,
                }
                attackers[f"{row.pk}-{number}"] = Pick(
                    army, f"{entry.name}: {strike.name}", game | fields
                )
            if armor := armor_of(stored.priced, entry):
                fields = {"armor": armor.dice, "target_crankiness": armor.crankiness}
                targets[str(row.pk)] = Pick(army, entry.name, game | fields)
    return attackers, targets


def _question(values: dict[str, Any], picks: list[Pick]) -> tuple[AttackQuestion | None, Errors]:
    if len({pick.fields["ruleset"] for pick in picks}) > 1:
        return None, {("target",): "This target is from the other game, whose dice differ."}
    fields = {name: values.get(name) for name in AttackQuestion.model_fields}
    for pick in picks:  # A typed Crankiness wins, since it eases during a battle.
        fields |= {
            k: v for k, v in pick.fields.items() if not (k.endswith("crankiness") and fields[k])
        }
    game = RULESETS.get(str(fields["ruleset"] or DEFAULT_RULESET))
    if game and not game.has_skill:
        return validated(AttackQuestion, fields | dict.fromkeys(_ROLLING_TO_HIT))
    question, errors = validated(AttackQuestion, fields)
    return question and question.changed(modifier=question.modifier + _ticked(values)), errors


def _ticked(values: dict[str, Any]) -> int:
    name = str(values.get("set"))
    chosen = values[name] if isinstance(values.get(name), dict) else {}
    return sum(
        o.value
        for group in _SETS.get(name, ())
        for o in group.options
        if chosen.get(group.key) == o.key
    )


def _groups(
    node: FormNode, groups: tuple[ModifierGroup, ...]
) -> list[tuple[FormNode, str, list[Choice]]]:
    return [
        (
            node[group.key],
            group.title,
            [Choice(o.key, o.label + f" ({o.value:+})" * bool(o.value)) for o in group.options],
        )
        for group in groups
    ]


def _answer(question: AttackQuestion | None) -> dict[str, Any]:
    if question is None:
        return {}
    answer = question.answer()
    hits = max(1, round(answer.hit * question.attackers))
    bars = plot.bars(question.damage_roll.times(hits), question.armor_roll)
    return {"question": question, "answer": answer, "bars": bars, "hits": hits}


@public
@require_safe
def charge(request: HttpRequest) -> HttpResponse:
    values = (
        nested(request.GET, (*ChargeQuestion.model_fields, "units", "ruleset")) or _FIRST_CHARGE
    )
    game = RULESETS.get(str(values.get("ruleset")), RULESETS[DEFAULT_RULESET])
    kind = ChargeQuestion if game.has_skill else CrashQuestion
    question, errors = validated(kind, {name: values.get(name) for name in kind.model_fields})
    return _render(
        request, "charge", {"form": FormNode(values, errors), "question": question}, errors
    )


def _render(
    request: HttpRequest, tab: str, context: dict[str, Any], errors: Errors
) -> HttpResponse:
    problems = [
        (str(place[0]).replace("_", " ").capitalize(), text) for place, text in errors.items()
    ]
    part = f"{tab}_answer" if request.headers.get("HX-Request") else tab
    return render(request, f"armies/odds/{part}.html", context | {"tab": tab, "problems": problems})
