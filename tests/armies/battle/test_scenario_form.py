"""The scenario picker, as a browser without scripts fills it in."""

import pytest
from bs4 import BeautifulSoup
from django.template.loader import render_to_string

from armies.battle.starting.scenario_form import ScenarioForm
from armies.rules.scenario import Deed, Scenario, our_scenarios

HILL = our_scenarios()["hold-the-hill"]
BELL = Scenario(name="The <b>Bell</b>", round_limit=3, deeds=[{"text": "Rang it", "points": 2}])


def picker(form):
    html = render_to_string("armies/scenarios/picker.html", {"scenario_form": form})
    return BeautifulSoup(html, "html.parser")


def as_sent(form):
    """What a browser sends, if nothing in the picker is touched."""
    page = picker(form)
    sent = {box["name"]: box["value"] for box in page.select("input:not([type]), input[checked]")}
    return sent | {box["name"]: box.text for box in page.select("textarea")}


def own(**fields):
    typed = {f"scenario.{name.replace('__', '.')}": value for name, value in fields.items()}
    return {"scenario_choice": "own"} | typed


@pytest.mark.parametrize("current", [None, BELL, *our_scenarios().values()])
def test_an_untouched_picker_keeps_the_scenario_that_it_opened_on(current):
    assert ScenarioForm(as_sent(ScenarioForm({}, current))).scenario == current


def test_it_opens_folded_and_names_the_choice():
    page = picker(ScenarioForm({}, HILL))
    assert not page.select_one(".scenario-picker").has_attr("open")
    assert page.output.text.strip() == "Hold the Hill"


def test_a_roll_can_give_each_of_ours():
    rolled = {ScenarioForm({"scenario_choice": "random"}).scenario for _ in range(500)}
    assert rolled == set(our_scenarios().values())


def test_blank_rows_are_no_deeds_and_blank_points_are_one():
    form = ScenarioForm(own(name="Mine", deeds__0__text=" ", deeds__4__text="Rang it"))
    assert form.scenario.deeds == (Deed(text="Rang it", points=1),)


def test_what_is_left_blank_comes_from_the_one_to_start_from():
    form = ScenarioForm(own(name="", round_limit="3") | {"scenario_model": "hold-the-hill"})
    assert form.scenario == HILL.changed(round_limit=3)


@pytest.mark.parametrize(
    ("typed", "label", "cause"),
    [
        ({"scenario_choice": "picnic"}, "Scenario", "not one of our scenarios"),
        (own(setup="A hill"), "Scenario’s name", "Fill this in"),
        (own(name="Mine", round_limit="soon"), "Rounds", '"soon"'),
        (own(name="Mine", deeds__2__points="3"), "Deed 3", "Fill this in"),
        (own(name="Mine", deeds__5__text="Won", deeds__5__points="0"), "Points for deed 6", "99"),
    ],
)
def test_bad_input_names_its_field_and_its_cause(typed, label, cause):
    form = ScenarioForm(typed)
    (problem,) = form.problems
    assert problem.label == label
    assert cause in problem.message
    field = picker(form).find(id=problem.field_id)
    assert all(fold.has_attr("open") for fold in field.find_parents("details"))


def test_a_refused_scenario_comes_back_as_it_was_typed():
    typed = own(name="Mine", round_limit="soon", deeds__3__text='"Won"', deeds__3__points="x")
    assert typed.items() <= as_sent(ScenarioForm(typed)).items()
