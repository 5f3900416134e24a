"""The 2020 editor, without JavaScript."""

import pytest
from django.urls import reverse

from creations.models import SavedDesign
from creations.rulesets.brikwars2020.design import Design2020
from creations.rulesets.brikwars2020.form import Form2020
from creations.rulesets.brikwars2020.house_rules import BY_THE_BOOK
from creations.rulesets.brikwars2020.templates import TEMPLATES
from tests import ldraw_models as build
from tests.builders import army
from tests.model_uploads import model_upload
from tests.player import form_fields, saved

EVERYTHING = {
    "name": "Sky whale",
    "size": 6,
    "mind": "submissive",
    "propulsion": "flight",
    "enhancements": {"armor": 2, "move": 3, "value": 1},
    "impairments": ["power", "speed"],
    "extra_value": 2,
    "supernatural": {"d4": 2, "d12": 1},
    "gear": [
        {"kind": "bazooka", "launcher": True, "use": 0, "range": '9"', "text": "Loud."},
        {"kind": "custom", "name": "Lamp", "cost": 0.5, "hands": 1, "damage": "1d4"},
    ],
    "weapons": [
        {"kind": "rocket", "size": 2, "count": 3, "stowed": True, "turret": True, "area": "Top"}
    ],
    "specialties": [{"kind": "aiming"}, {"kind": "custom", "name": "Sings", "cost": -1}],
    "adjustments": [{"label": "Old", "cost": -0.5}],
    "overrides": {
        "skill": "1d8",
        "armor": "2d6",
        "move": 0,
        "power": 0,
        "deflection": 2,
        "size": 7,
        "value": 4.5,
    },
    "cliche": "Storm singer",
}


@pytest.fixture
def new_creation(player):
    return player.get(reverse("new-design", query={"ruleset": "2020", "parts": ""}))


def editor_of(player, design, **fields):
    return player.owning(army(design, ruleset="2020", **fields)).follow("Edit")


def guidance(**fields):
    design = Design2020.model_validate({"name": "Thing", "size": 3} | fields)
    return Form2020.of(design).guidance(BY_THE_BOOK)


@pytest.mark.parametrize("design", [EVERYTHING, {"name": "Boss", "template": "great-leader"}])
def test_a_design_survives_the_form(player, design):
    editor = editor_of(player, design)
    SavedDesign.objects.update(document={"name": "Overwritten", "template": "minifig"})
    [entry] = saved(editor.press("Save")).army.entries
    assert entry.design == Design2020.model_validate(design)


def test_the_gallery_has_every_template_once(new_creation):
    values = [radio["value"] for radio in new_creation.soup.select("[name=template]")]
    assert sorted(values) == sorted(["", *TEMPLATES])


def test_the_gallery_shows_house_prices_and_opens_on_the_chosen_specialist(player):
    sniper = {"name": "Ada", "template": "sniper"}
    editor = editor_of(player, sniper, house_rules={"prices": {"sniper": 3}})
    assert editor.text_of("details[open] .base:has([checked])").startswith("Sniper 3* Ü")


def test_steppers_build_a_creation_and_save_nothing_on_the_way(new_creation):
    editor = new_creation.press("One inch of Size more").press("One Value Enhancement more")
    editor = editor.press("One Armor Enhancement more").press("One Armor Enhancement more")
    editor = editor.press("One Armor Enhancement less").press("One Fire d4 more")
    assert editor.text_of("#allowance").startswith("0 left")
    assert not SavedDesign.objects.exists()
    editor.press("Save", {"name": "Shrine"})
    assert SavedDesign.objects.get().design.as_json() == {
        "name": "Shrine",
        "size": 4,
        "enhancements": {"armor": 1, "value": 1},
        "supernatural": {"d4": 1},
    }


@pytest.mark.parametrize(
    ("typed", "button", "size"),
    [("1", "less", "1"), ("200", "more", "200"), ('5"', "more", "6"), ("big", "more", "1")],
)
def test_a_stepper_keeps_within_its_field(new_creation, typed, button, size):
    editor = new_creation.press(f"One inch of Size {button}", {"size": typed})
    assert editor.value_of("#field-size") == size


@pytest.mark.parametrize(
    ("fields", "key", "figure", "remark"),
    [
        ({}, "armor", "1d6", "Next: 1d10"),
        ({"enhancements": {"armor": 1}}, "armor", "1d10", "Next: 2d10"),
        ({"enhancements": {"armor": 3}}, "armor", "3d10", "At its cap"),
        ({"enhancements": {"armor": 4}}, "armor", "4d10", "Over its cap of 3"),
        ({"impairments": ["armor"]}, "armor", "0", "Clashes with “No armor”"),
        ({"overrides": {"armor": "9"}}, "armor", "1d6", "Your own value replaces it"),
        ({}, "power", "6", "Next: 9"),
        ({}, "move", '0"', 'Next: 5", and 1 more to spend'),
        ({"enhancements": {"move": 2}}, "move", '10"', "At its cap"),
        ({"enhancements": {"move": 2}, "propulsion": "flight"}, "move", '10"', 'Next: 15"'),
        ({"mind": "programmed"}, "action", "1d6", "Needs a full Mind"),
        ({"mind": "full"}, "action", "1d6", "Next: 1d8"),
        ({"mind": "full"}, "minds", "1 Action", "Next: 2 Actions"),
        ({}, "value", "3 Ü", "Next: ≈2½ Ü"),
        ({"enhancements": {"value": 5}}, "value", "≈½ Ü", "Can go no lower"),
    ],
)
def test_a_stepper_says_what_the_next_one_buys(fields, key, figure, remark):
    [step] = [step for step in guidance(**fields).steps if step.key == key]
    assert step.figure == figure
    assert step.remark == remark


def test_each_impairment_shows_as_one_more_stud():
    studs = guidance(mind="programmed", impairments=["speed"], extra_value=1).studs
    assert [stud.origin for stud in studs] == ["free"] * 3 + ["earned"] * 3


def test_too_many_enhancements_only_warn(new_creation):
    editor = new_creation.press("Update", {"enhancements.armor": "3", "name": "Wall"})
    assert editor.text_of("#allowance").startswith("1 too many")
    editor.press("Save")
    assert SavedDesign.objects.get().design.enhancements.armor == 3


def test_power_is_a_gauge_of_the_weapons_that_are_not_stowed(player):
    weapons = [
        {"kind": "gun", "size": 4, "count": 2},
        {"kind": "rocket", "size": 1, "stowed": True},
    ]
    editor = editor_of(player, {"name": "Fort", "size": 3, "weapons": weapons})
    assert editor.text_of("#power .gauge-over span") == "8 of 6"


def test_a_slip_elsewhere_does_not_stop_the_steppers(player, new_creation):
    fields = form_fields(new_creation.soup.select_one("#editor"))
    slip = {"overrides.skill": "lots", "enhancements.armor": "1"}
    preview = player.post(reverse("preview-design", query={"ruleset": "2020"}), fields | slip)
    assert "Your own Action" in preview.text_of("#problems")
    assert preview.text_of("#field-enhancements-armor-help") == "1d10 Next: 2d10"


@pytest.mark.parametrize("name", ["size", "enhancements.value", "supernatural.d4", "extra_value"])
def test_a_bad_number_gets_a_message_at_its_field(new_creation, name):
    refused = new_creation.press("Save", {"name": "Tower", name: "many"})
    field_id = "#field-" + name.replace(".", "-")
    assert "not a number" in refused.text_of(f"{field_id}-error")
    assert refused.value_of(field_id) == "many"


def test_a_change_to_a_template_and_back_loses_nothing(player):
    as_hero = editor_of(player, EVERYTHING).press("Update", {"template": "hero"})
    assert "Hero" in as_hero.text_of("#preview .card")
    [entry] = saved(as_hero.press("Save", {"template": ""})).army.entries
    assert entry.design == Design2020.model_validate(EVERYTHING)


@pytest.mark.parametrize(("overrides", "is_open"), [({}, False), ({"move": 0}, True)])
def test_own_values_are_folded_away_until_there_is_one(player, overrides, is_open):
    editor = editor_of(player, {"name": "Pat", "template": "minifig", "overrides": overrides})
    assert editor.soup.select_one("#own-values").has_attr("open") == is_open


def test_nothing_of_2005_appears(player):
    html = editor_of(player, EVERYTHING).soup.select_one("#editor")
    for hidden in html.select("[type=hidden]"):  # Random tokens have any letters.
        hidden.decompose()
    assert "CP" not in str(html)
    assert "§" not in str(html)


def test_a_new_lone_design_can_change_its_game(player):
    editor = player.get(reverse("new-design")).follow("BrikWars 2020")
    assert "reconstruction" in editor.text_of(".games")
    editor.press("Save", {"name": "Pat"})
    assert SavedDesign.objects.get().ruleset == "2020"


@pytest.mark.slow
def test_a_digital_model_makes_it_a_creation_of_that_size(player):
    editor = player.get(reverse("new-design", query={"ruleset": "2020"}))
    editor.press("Save", {"name": "Cart", "size": "9", "model": model_upload(build.wagon())})
    assert SavedDesign.objects.get().design.size == 3
