"""The odds calculator: attacks and Charges. It stores nothing, so its forms use GET."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from armies.odds import plot
from armies.odds.game_choice import GameChoice
from armies.odds.joint_form import JointForm
from armies.odds.on_offer import on_offer
from armies.odds.picks import PickList, filled_in, pick_lists
from armies.pages.usual_game import usual_game
from creations.access.htmx import HtmxRequest
from creations.access.routes import public
from creations.rules.question import Calculator, Figures, Question, QuestionForm
from creations.rulesets import RULESETS
from creations.values.form_data import Errors, FormNode, nested, validated

_LOST_PICK = "That unit is not in your armies, or has changed. Pick one, or type its dice."


@dataclass(frozen=True)
class _Problem:
    field: str
    message: str


@public
@require_safe
def calculate_attack(request: HtmxRequest) -> HttpResponse:
    calculators = {key: game.combat.attack_calculator for key, game in RULESETS.items()}
    return _calculate(request, calculators, attacker_title="Attacker")


@public
@require_safe
def calculate_charge(request: HtmxRequest) -> HttpResponse:
    calculators = {
        key: game.combat.collision_calculator
        for key, game in RULESETS.items()
        if game.combat.collision_calculator
    }
    return _calculate(request, calculators, attacker_title="Charger")


def _calculate(
    request: HtmxRequest, calculators: dict[str, Calculator], attacker_title: str
) -> HttpResponse:
    """The whole page or, for a script, only the answer. `calculators` goes by game key."""
    joint = JointForm({key: each.question.form for key, each in calculators.items()})
    typed = nested(request.GET, ["ruleset", "attacker", "target", *joint.names])
    armies = on_offer(request)
    if not typed:
        typed = joint.first_values
        game = armies.opponent.priced.army.game if armies.opponent else usual_game(request)
        if game.key in calculators:
            typed["ruleset"] = game.key
    elif set(typed) == {"ruleset"}:  # From an army's page.
        typed = joint.first_values | typed

    attackers, targets = pick_lists(armies, calculators)
    chosen = (attackers.find(typed), targets.find(typed))
    question, errors = _read(typed, [attackers, targets], calculators)

    picked_games = [pick.ruleset for pick in chosen if pick]
    shown_form = joint.forms[picked_games[0] if picked_games else joint.game_shown(typed)]
    answer = _answer(question, errors, shown_form)
    if request.htmx:
        return render(request, "armies/odds/answer.html", answer)
    form = {
        "form": FormNode(typed, errors),
        "on_offer": armies,
        "games_without_charges": [
            key for key, game in RULESETS.items() if not game.combat.collision_calculator
        ],
        "games": [RULESETS[key] for key in calculators],
        "chosen_game": joint.game_shown(typed),
        "panels": joint.panels(attacker_title, attackers, targets),
    }
    return render(request, "armies/odds/calculator.html", answer | form)


def _read(
    typed: Figures, lists: list[PickList], calculators: dict[str, Calculator]
) -> tuple[Question | None, Errors]:
    """Picked units decide the game. Without any, the form's switch does."""
    lost: Errors = {(each.name,): _LOST_PICK for each in lists if each.has_lost_its_pick(typed)}
    if lost:  # The form's own dice would give an answer to another question.
        return None, lost
    picks = [pick for each in lists if (pick := each.find(typed))]
    if len({pick.ruleset for pick in picks}) > 1:
        return None, {("target",): "This target is from another game, whose dice differ."}
    ruleset = picks[0].ruleset if picks else typed.get("ruleset")
    choice, errors = validated(GameChoice, {"ruleset": ruleset})
    if choice is None:
        return None, errors
    if choice.ruleset not in calculators:
        return None, {("ruleset",): f"{RULESETS[choice.ruleset].title} has no rules for this."}
    question_type = calculators[choice.ruleset].question
    return question_type.read(filled_in(question_type.form, typed, picks))


def _answer(question: Question | None, errors: Errors, form: QuestionForm) -> dict[str, Any]:
    if question is None:
        problems = [
            _Problem(_label_of(str(name), form), message) for (name, *_), message in errors.items()
        ]
        return {"problems": problems}
    answer = question.explained()
    if answer.plot is None:
        return {"answer": answer}
    return {"answer": answer, "bars": plot.bars(answer.plot.damage, answer.plot.armor)}


def _label_of(name: str, form: QuestionForm) -> str:
    """The attacker's figures go by the game's own words. Other labels are unclear on their own."""
    labels = {field.name: field.label for field in form.attacker.row}
    return labels.get(name, name.replace("_", " ").capitalize())
