"""Which figure a design gets by itself."""

import pytest

from creations.rulesets import RULESETS, picture_of
from tests.builders import part

GUN = {"kind": "gun", "size": 1}
FIST = {"kind": "melee", "size": 1}
FLIES = {"size": 4, "move": {"flight": 8}}


def figure_of(ruleset, **fields):
    design = RULESETS[ruleset].design_type.model_validate({"name": "Thing"} | fields)
    return picture_of(design).figure


@pytest.mark.parametrize("ruleset", ["2005", "quikwars"])
def test_the_armoury_shows_machines_and_castles_as_what_they_are(ruleset):
    figures = {picture_of(ready.design).figure for ready in RULESETS[ruleset].armoury.values()}
    assert figures >= {"mech", "dropship", "starship", "pod", "wall", "gatehouse", "flamethrower"}


@pytest.mark.parametrize(
    ("name", "figure"),
    [
        ("Jump mech", "mech"),
        ("Assault dropship", "dropship"),
        ("Star Ship Venture", "starship"),
        ("Heavy cruiser", "starship"),
        ("Escape pod", "pod"),
        ("Tripod", "flyer"),
        ("Mechanical bird", "flyer"),
    ],
)
def test_a_name_tells_flyers_apart(name, figure):
    assert figure_of("2005", name=name, **FLIES) == figure
    assert figure_of("quikwars", name=name, type="construction", propulsion={"jets": 2}) == figure


@pytest.mark.parametrize(
    ("name", "figure"),
    [("North wall", "wall"), ("Town gate", "gatehouse"), ("Wall tower", "building")],
)
def test_a_name_tells_buildings_apart(name, figure):
    assert figure_of("2005", name=name, size=6) == figure
    assert figure_of("quikwars", name=name, type="construction") == figure


@pytest.mark.parametrize(
    ("fields", "figure"),
    [
        (FLIES | {"size": 12}, "starship"),
        (FLIES | {"size": 6, "space_only": True}, "starship"),
        (FLIES | {"size": 7, "structure_level": 2}, "dropship"),
        (FLIES | {"size": 2}, "pod"),
        (FLIES | {"size": 12, "name": "Airliner"}, "flyer"),
        (FLIES | {"weapons": [GUN | {"name": "Gun pod"}]}, "flyer"),
        ({"size": 4, "move": {"ground": 6, "flight": 4}, "weapons": [GUN, FIST]}, "mech"),
        ({"size": 4, "move": {"ground": 6}, "parts": [part("Left leg", "moving")]}, "mech"),
        ({"size": 6, "parts": [part("Drawbridge", "moving")]}, "gatehouse"),
        ({"size": 3, "move": {"water": 6}, "name": "Cruiser"}, "ship"),
        ({"template": "pilot", "gear": [{"kind": "two-handed-weapon"}]}, "knight"),
        ({"template": "minifig", "name": "Horseman"}, "knight"),
        ({"size": 2, "move": {"ground": 9}, "mind": {}, "name": "Horseman"}, "knight"),
        ({"size": 2, "move": {"ground": 9}, "mind": {}, "name": "Cavalry horse"}, "steed"),
        ({"template": "minifig", "gear": [{"kind": "tool", "name": "Flamer"}]}, "flamethrower"),
        ({"template": "pilot", "name": "Dropship pilot"}, "pilot"),
    ],
)
def test_a_build_has_its_figure(fields, figure):
    assert figure_of("2005", **fields) == figure
