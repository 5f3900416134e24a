"""The odds calculator: attacks and Charges. It stores nothing, so its forms use GET."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from armies import attack_form, plot
from armies.stored import armies_in
from creations.access import public
from creations.form_data import Errors, FormNode, nested, validated
from creations.keys import library_id_of
from creations.rules.attack_question import AttackQuestion
from creations.rules.charge_question import ChargeQuestion, CrashQuestion
from creations.rulesets import DEFAULT_RULESET, RULESETS

_FIRST_ATTACK = {"skill": "1d6", "use": 3, "damage": "1d6+1", "armor": "4", "set": "2005"}
_FIRST_CHARGE = {
    "speed": 10,
    "size": 2,
    "armor": "1d6",
    "target_size": 1,
    "target_armor": "4",
    "units": 2,
}


@public
@require_safe
def attack(request: HttpRequest) -> HttpResponse:
    values = nested(request.GET, attack_form.FIELDS) or dict(_FIRST_ATTACK)
    armies = armies_in(library_id_of(request), newest=12)
    attackers, targets = (
        dict(attack_form.attackers_in(armies)),
        dict(attack_form.targets_in(armies)),
    )
    picks = [attackers.get(str(values.get("attacker"))), targets.get(str(values.get("target")))]
    question, errors = attack_form.question_from(values, [pick for pick in picks if pick])
    form = FormNode(values, errors)
    context = {"form": form, "sets": attack_form.modifier_fields(form), **_answer(question)}
    context |= {"attackers": attackers.items(), "targets": targets.items()}
    return _render(request, "attack", context, errors)


def _answer(question: AttackQuestion | None) -> dict[str, Any]:
    if question is None:
        return {}
    answer = question.answer()
    hits = max(1, round(answer.hit * question.attackers))
    bars = plot.bars(question.damage_roll.times(hits), question.armor_roll)
    return {
        "question": question,
        "answer": answer,
        "bars": bars,
        "hits": hits,
        "game": RULESETS[question.ruleset],
    }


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
