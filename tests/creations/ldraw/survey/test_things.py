import numpy as np
import pytest

from creations.ldraw.survey.found import HULL, WHEELS, WINGS
from tests.creations.ldraw.survey.surveys import line_count, only_thing, survey_of
from tests.ldraw_models import (
    BLUE,
    RED,
    SWORD,
    cannon_on_wheels,
    horse,
    minifig,
    mpd,
    place,
    shift,
    stack,
    tower,
    turn,
    wagon,
    wagon_with_driver,
    wall,
)

BASEPLATE = place("3811")
HITCHED_HORSE = horse(shift(z=-160))


def lengths_in(text):
    return [round(thing.length) for thing in survey_of(text).things]


def test_parts_that_touch_are_one_thing_and_the_largest_comes_first():
    assert lengths_in(stack("3001", 2) + stack("3007", 2, shift(300))) == [160, 80]


def test_turned_things_side_by_side_stay_apart():
    slant = turn("y", 45)
    assert lengths_in(stack("3008", 2, slant) + stack("3008", 2, slant @ shift(z=40))) == [160, 160]


@pytest.mark.parametrize("slant", [turn("y", 45), turn("y", 17) @ turn("x", 30)])
def test_a_turned_plate_is_measured_along_its_sides(slant):
    assert only_thing(place("3031", slant)).length == pytest.approx(80, abs=0.1)


def test_a_round_part_is_measured_by_its_shape_and_not_by_its_box():
    slant = turn("y", 30)
    text = stack("3001", 2, slant) + place("3941", slant @ shift(40, -72) @ turn("y", 45))
    assert only_thing(text).length == pytest.approx(100, abs=0.1)


def test_its_facing_lines_it_up_and_leaves_it_upright():
    slant = turn("y", 30)
    facing = np.array(only_thing(stack("3001", 2, slant)).facing)
    assert facing @ slant[:3, :3] == pytest.approx(np.eye(3), abs=0.001)


def test_a_vehicle_faces_where_its_driver_looks():
    slant = turn("y", 160)
    facing = np.array(only_thing(wagon_with_driver(slant)).facing)
    assert facing @ slant[:3, :3] == pytest.approx(np.eye(3), abs=0.001)


def test_a_baseplate_is_drawn_but_not_measured():
    text = BASEPLATE + wall(8, 2)
    assert len(only_thing(text).parts) == line_count(text)
    assert only_thing(text).length == 160


def test_a_bare_baseplate_has_no_length():
    assert only_thing(BASEPLATE).length == 0


def test_a_baseplate_does_not_weld_two_houses():
    assert lengths_in(BASEPLATE + tower(8, 2, shift(-200)) + tower(6, 2, shift(200))) == [160, 120]


def test_a_wall_on_a_baseplate_may_have_a_gap():
    assert lengths_in(BASEPLATE + wall(4, 2) + wall(4, 2, shift(120))) == [200]


def test_a_cart_in_a_courtyard_is_a_thing_of_its_own():
    assert len(survey_of(BASEPLATE + tower(20, 5) + wagon()).things) == 2


def test_a_cannon_that_is_hitched_to_a_wagon_is_a_thing_of_its_own():
    text = mpd(
        {"m.ldr": wagon() + place("b.ldr", shift(z=170)), "b.ldr": cannon_on_wheels()},
    )
    assert [len(thing.parts) for thing in survey_of(text).things] == [10, 4]


def test_an_axle_in_a_submodel_stays_on_its_wagon():
    lines = wagon().splitlines(True)
    text = mpd(
        {"m.ldr": "".join([lines[0], *lines[4:], place("a.ldr")]), "a.ldr": "".join(lines[1:4])}
    )
    assert len(survey_of(text).things) == 1


@pytest.mark.parametrize("at", [shift(y=-80), shift(110, -80)], ids=["inside", "beside"])
def test_a_bit_that_hangs_in_the_air_stays_with_its_thing(at):
    assert len(survey_of(tower(9, 5) + place("3005", at)).things) == 1


def test_a_stray_part_on_the_ground_is_a_thing_named_for_it():
    found = survey_of(tower(9, 5) + place("3005", shift(110, -24)))
    assert found.things[1].name == "Brick 1 x 1"


def test_a_horse_is_a_steed_even_when_it_is_hitched():
    found = survey_of(wagon() + HITCHED_HORSE)
    assert [(thing.name, thing.is_steed) for thing in found.things] == [
        ("Horse", True),
        ("", False),
    ]


def test_a_horse_keeps_its_barding_and_the_sword_on_its_saddle():
    sword = place(SWORD, shift(-31, -67, 17.5) @ turn("x", 180))
    assert len(only_thing(horse() + place("2490", shift(y=-57)) + sword).parts) == 4


def test_a_horse_may_come_in_halves():
    text = place("4493") + place("4494") + place("4492", shift(0, -19.5, -33.5))
    assert only_thing(text).is_steed


def test_a_team_of_horses_is_two():
    assert len(survey_of(horse() + horse(shift(40))).things) == 2


def test_things_are_alike_in_any_colour_place_and_direction():
    text = stack("3001", 3, color=RED) + stack("3001", 3, shift(300) @ turn("y", 40), BLUE)
    first, second = survey_of(text).things
    assert first.likeness == second.likeness


def test_the_same_parts_built_otherwise_are_not_alike():
    row = "".join(place("3001", shift(300 + 80 * column)) for column in range(3))
    first, second = survey_of(stack("3001", 3) + row).things
    assert first.likeness != second.likeness


def wedges_at(height):
    return place("3933", shift(40, height)) + place("3934", shift(-40, height))


@pytest.mark.parametrize(
    ("text", "hints"),
    [
        (wagon(), {WHEELS: 4}),
        (wagon() + wedges_at(-55), {WHEELS: 4}),
        (place("2551") + place("3001"), {HULL: 1}),
        (stack("3001", 2) + wedges_at(-56), {WINGS: 2}),
        (stack("3001", 2) + wedges_at(0), {}),
        (BASEPLATE + stack("3001", 2) + wedges_at(-56), {}),
        (stack("3001", 6) + place("2470", shift(y=-160)) + place("2470", shift(0, -160, 20)), {}),
    ],
    ids=["wagon", "wagon with wedges", "boat", "flyer", "floor", "roof", "winch"],
)
def test_parts_hint_at_a_move_only_where_they_could_move_it(text, hints):
    assert only_thing(text).hints == hints


def test_an_embedded_part_without_a_description_is_known_by_its_number():
    boat = "0 2551\n0 !LDRAW_ORG Unofficial_Part\n" + place("2551")
    text = mpd({"m.ldr": place("1000 - 2551.dat"), "1000 - 2551.dat": boat})
    assert only_thing(text).hints == {HULL: 1}


@pytest.mark.parametrize(
    ("file_name", "name"),
    [
        ("6080 - Guard_tower.ldr", "Guard tower"),
        ("10179-1 falcon.mpd", "Falcon"),
        ("models\\X-wing.ldr", "X-wing"),
        ("6080 - main.ldr", ""),
        ("Untitled Model.io", ""),
        ("step 3.ldr", ""),
        ("subModel-12.ldr", ""),
    ],
)
def test_a_name_is_tidied_for_a_card(file_name, name):
    found = survey_of(mpd({file_name: stack("3001", 2)}))
    assert found.name == name
    assert found.things[0].name == name


def test_a_title_stands_in_for_a_name_that_says_nothing():
    assert only_thing(mpd({"main.ldr": "0 Old Mill\n" + stack("3001", 2)})).name == "Old Mill"


def test_only_the_main_thing_takes_the_models_name():
    found = survey_of(mpd({"Fort.ldr": tower(8, 3) + stack("3001", 2, shift(300)) + minifig()}))
    assert [thing.name for thing in found.things] == ["Fort", ""]
