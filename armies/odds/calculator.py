"""The odds calculator: attacks and Charges. It stores nothing, so its forms use GET."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from armies.odds import attack_form, picks, plot
from armies.odds.attack_question import AttackQuestion
from armies.odds.charge_question import STANCES, ChargeQuestion, CrashQuestion
from armies.storage.armies import armies_in
from creations.access.keys import library_id_of
from creations.access.routes import public
from creations.rules.choices import Choice
from creations.rulesets import DEFAULT_RULESET, RULESETS
from creations.rulesets.brikwars2005.modifiers import MAX_GANG
from creations.values.document import Document
from creations.values.form_data import Errors, FormNode, nested, validated

_FIRST_ATTACK = {"skill": "1d6", "use": 3, "damage": "1d6+1", "armor": "4", "set": "2005"}
_FIRST_CHARGE = {
    "speed": 10,
    "size": 2,
    "armor": "1d6",
    "target_size": 1,
    "target_armor": "4",
    "units": 2,
}
_CHARGE_FIELDS = (*ChargeQuestion.model_fields, "units", "ruleset", "attacker", "target")
# The usual stance is blank, so that a picked Building can bring its own.
_STANCES = [Choice(key * (key != "braced"), label) for key, label in STANCES.items()]


@public
@require_safe
def calculate_attack(request: HttpRequest) -> HttpResponse:
    values = nested(request.GET, attack_form.FIELDS) or dict(_FIRST_ATTACK)
    figures, lists = _with_picks(request, values, picks.as_attacker, picks.as_target)
    question, errors = attack_form.question_from(figures) if figures else (None, picks.OTHER_GAME)
    form = FormNode(values, errors)
    context = {"form": form, "sets": attack_form.modifier_fields(form), **_answer(question)}
    return _render(request, "attack", context | lists, errors)


def _with_picks(
    request: HttpRequest, values: dict[str, Any], attackers: picks.Offers, targets: picks.Offers
) -> tuple[picks.Figures | None, dict[str, Any]]:
    """The figures once the chosen units have filled in theirs, and the lists to choose from."""
    armies = armies_in(library_id_of(request), newest=12)
    lists = {
        "attacker": picks.picks_in(armies, attackers),
        "target": picks.picks_in(armies, targets),
    }
    chosen = [pick for name in lists if (pick := lists[name].get(str(values.get(name))))]
    return picks.filled_in(values, chosen), {f"{name}s": lists[name].items() for name in lists}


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
        "most_in_a_gang": MAX_GANG,
        "game": RULESETS[question.ruleset],
    }


@public
@require_safe
def calculate_charge(request: HttpRequest) -> HttpResponse:
    values = nested(request.GET, _CHARGE_FIELDS) or _FIRST_CHARGE
    figures, lists = _with_picks(request, values, picks.as_charger, picks.as_charged)
    question, errors = _collision(figures) if figures else (None, picks.OTHER_GAME)
    context = {"form": FormNode(values, errors), "question": question, "stances": _STANCES}
    return _render(request, "charge", context | lists, errors)


def _collision(figures: picks.Figures) -> tuple[Document | None, Errors]:
    game = RULESETS.get(str(figures.get("ruleset")), RULESETS[DEFAULT_RULESET])
    kind = ChargeQuestion if game.has_skill else CrashQuestion
    return validated(kind, {name: figures.get(name) for name in kind.model_fields})


def _render(
    request: HttpRequest, tab: str, context: dict[str, Any], errors: Errors
) -> HttpResponse:
    problems = [
        (str(place[0]).replace("_", " ").capitalize(), text) for place, text in errors.items()
    ]
    part = f"{tab}_answer" if request.headers.get("HX-Request") else tab
    return render(request, f"armies/odds/{part}.html", context | {"tab": tab, "problems": problems})
