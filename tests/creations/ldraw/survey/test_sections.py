import pytest

from creations.ldraw.survey.sections import MOST_SECTIONS
from creations.ldraw.survey.sizes import length_without
from tests.creations.ldraw.survey.surveys import only_thing
from tests.ldraw_models import mech, mpd, place, shift, stack, turn, wagon

NESTED = mpd(
    {
        "m.ldr": stack("3001", 2) + place("arm.ldr", shift(60)) + place("arm.ldr", shift(-60)),
        "arm.ldr": stack("3003", 2) + place("gun.ldr", shift(y=-48)),
        "gun.ldr": stack("3005", 3),
    }
)


def test_submodels_are_sections_with_a_count_and_a_length():
    sections = only_thing(mech()).sections
    assert [(section.name, section.count, section.length) for section in sections] == [
        ("Leg", 2, 132),
        ("Arm", 2, 100),
        ("Laser cannon", 1, 160),
    ]


def test_a_weapon_is_known_by_its_name():
    sections = only_thing(mech()).sections
    assert [section.name for section in sections if section.seems_a_weapon] == ["Laser cannon"]


def test_a_cannon_is_a_weapon_without_any_submodel():
    (section,) = only_thing(wagon() + place("2527c01", shift(0, -55, 30))).sections
    assert section.seems_a_weapon


def test_an_inner_section_is_counted_in_one_of_its_parent():
    gun = only_thing(NESTED).sections[1]
    assert gun.parent == 0
    assert gun.count == 1


def test_a_submodel_that_is_the_whole_thing_is_no_section():
    text = mpd(
        {"m.ldr": place("hut.ldr") + place("3005", shift(y=-264)), "hut.ldr": stack("3001", 10)}
    )
    assert only_thing(text).sections == ()


def test_a_section_drops_the_name_of_its_thing():
    name = "7150 - Fighter - Wing.ldr"
    text = mpd({"m.ldr": stack("3001", 2) + place(name), name: stack("3005", 2)})
    assert only_thing(text).sections[0].name == "Wing"


@pytest.mark.parametrize(("left_out", "length"), [([], 276), ([0], 160), ([0, 1, 2], 120)])
def test_the_length_follows_what_is_left_out(left_out, length):
    assert length_without(only_thing(mech()), left_out) == length


def test_a_turned_body_is_measured_on_its_own_axes():
    text = mpd({"scene.ldr": place("Battle_Mech.ldr", turn("y", 30))}) + mech()
    assert length_without(only_thing(text), [0, 1, 2]) == pytest.approx(120, abs=0.1)


def test_what_is_inside_a_section_is_left_out_with_it():
    assert length_without(only_thing(NESTED), [0]) == 80


def test_nothing_left_has_no_length():
    files = {"a.ldr": stack("3001", 2), "b.ldr": stack("3001", 2, shift(80))}
    thing = only_thing(mpd({"m.ldr": place("a.ldr") + place("b.ldr"), **files}))
    assert length_without(thing, [0, 1]) == 0


def test_of_many_submodels_the_weapons_and_the_largest_are_kept():
    files = {f"rib {number}.ldr": stack("3005", 2) for number in range(70)}
    files |= {"gun.ldr": stack("3005", 1), "mast.ldr": stack("3005", 9)}
    row = "".join(place(name, shift(20 * column)) for column, name in enumerate(files))
    thing = only_thing(mpd({"m.ldr": row, **files}))
    assert len(thing.sections) == MOST_SECTIONS
    assert {"Gun", "Mast"} <= {section.name for section in thing.sections}
    assert length_without(thing, []) == 20 * len(files)
