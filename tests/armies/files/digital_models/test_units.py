"""From a survey and the player's choices to an army."""

from dataclasses import replace
from functools import cache

import pytest

from armies.files.army_file import ArmyFile, read_army, write_army
from armies.files.digital_models.choices import Choices, FindChoices, Pose
from armies.files.digital_models.finds import MAX_THING_KINDS
from armies.files.digital_models.guesses import guesses, omissions
from armies.files.digital_models.naming import minifig_name, title_of
from armies.files.digital_models.units import FoundArmy
from armies.rules.heading import Heading
from armies.rules.pricing import price_army
from creations.ldraw.survey.surveying import survey
from tests import ldraw_models as build
from tests.ldraw_models import minifig, place, shift, stack
from tests.parts_library import model_of

CASTLE = build.castle()
MECH = build.mech()


@cache
def survey_of(text):
    return survey(model_of(text))


def found_in(text, ruleset="2005", poses=None, **chosen):
    """`chosen` has the choices about a find by its key, such as `thing_0`."""
    surveyed = survey_of(text) if isinstance(text, str) else text
    finds = {key.replace("_", "-"): FindChoices(**fields) for key, fields in chosen.items()}
    heading = Heading(name="Test", ruleset=ruleset)
    return FoundArmy(surveyed, "Test", heading, Choices(finds=finds), poses or {})


def priced(found):
    return price_army(found.army(photos={}))


def lines(found):
    return [(entry.name, entry.count, entry.carrier_name) for entry in priced(found).entries]


def row_of(*held):
    return "".join(minifig(shift(100 * n), right=item) for n, item in enumerate(held))


def marks_for(text, **by_name):
    sections = survey_of(text).things[0].sections
    return [by_name.get(section.name.split()[-1].lower(), "body") for section in sections]


@pytest.mark.slow
def test_twelve_minifigs_become_four_priced_entries():
    entries = priced(found_in(CASTLE)).entries[:4]
    assert [(entry.name, entry.count, entry.unit.each) for entry in entries] == [
        ("Archer", 4, 7),
        ("Spear guard", 3, 7),
        ("Sword guard", 3, 7),
        ("Lancer", 2, 9),
    ]


def test_minifigs_merge_by_the_kinds_of_their_gear_and_take_the_commonest_words():
    [unit] = found_in(row_of(build.BATTLEAXE, build.SPEAR, build.SPEAR)).minifigs
    assert unit.count == 3
    assert unit.design.equipment == ["Spear"]


def test_each_game_merges_by_its_own_kinds():
    row = row_of(build.SWORD, build.SPEAR)
    assert len(found_in(row).minifigs) == 2
    assert len(found_in(row, "quikwars").minifigs) == 1


def test_an_item_that_the_game_has_no_rule_for_is_named_and_not_carried():
    [unit] = found_in(row_of(None, build.TORCH), "quikwars").minifigs
    assert unit.design.gear == ()
    assert unit.find.other_items == ("Torch",)


def test_a_bow_takes_both_hands_as_it_does_in_a_spreadsheet():
    [unit] = found_in(minifig(left=build.BOW)).minifigs
    assert unit.design.gear[0].hands == 2


def test_a_horse_is_the_rulebooks_steed():
    [horse] = found_in(build.horse()).things
    assert horse.design.size == 2
    assert horse.design.moves == {"ground": 10}
    assert horse.design.mind.kind == "submissive"


def test_only_those_who_ride_are_aboard():
    walker = minifig(shift(300), right=build.LANCE, left=build.SHIELD)
    found = found_in(build.horse_with_rider() + walker)
    assert lines(found) == [("Lancer", 1, "Horse"), ("Lancer", 1, ""), ("Horse", 1, "")]


def test_a_rider_walks_if_the_box_is_unticked():
    found = found_in(build.horse_with_rider(), minifig_0={"aboard": []})
    assert lines(found) == [("Lancer", 1, ""), ("Horse", 1, "")]


def test_a_rider_walks_if_the_horse_is_left():
    found = found_in(build.horse_with_rider(), thing_0={"is_kept": False})
    assert lines(found) == [("Lancer", 1, "")]


def test_one_who_stands_on_a_wall_is_offered_as_aboard_but_not_put_there():
    [unit] = found_in(stack("3007", 9) + minifig(shift(y=-216))).minifigs
    assert [boarding.is_ticked for boarding in unit.boardings] == [False]


def test_wheels_suggest_a_move_and_give_none():
    [wagon] = found_in(build.wagon()).things
    assert wagon.suggestions == {"wheels": "On the ground"}
    assert wagon.design.moves == {}


@pytest.mark.parametrize(("ruleset", "inches"), [("2005", 8), ("quikwars", 10)])
def test_a_chosen_move_is_the_games_usual_one(ruleset, inches):
    [wagon] = found_in(build.wagon(), ruleset, thing_0={"medium": "ground"}).things
    assert wagon.design.moves == {"ground": inches}


@pytest.mark.parametrize(
    ("chosen", "size"),
    [
        ({}, 3),
        ({"rounding": "2"}, 2),
        ({"rounding": "11"}, 3),  # It was offered for another measure.
        ({"rounding": "2", "own_size": '7"'}, 7),
    ],
)
def test_a_size_is_the_nearer_rounding_unless_the_player_says(chosen, size):
    [brick] = found_in(place("3007"), thing_0=chosen).things
    assert brick.measure.inches == 2.7
    assert brick.measure.roundings == [2, 3]
    assert brick.design.size == size


@pytest.mark.parametrize(("part", "roundings"), [("2456", [2]), ("3024", [1])])
def test_whole_inches_and_tiny_things_have_one_rounding(part, roundings):
    assert found_in(place(part)).things[0].measure.roundings == roundings


def test_marked_limbs_and_weapons_leave_the_body_and_give_weapon_sizes():
    marks = marks_for(MECH, leg="limb", arm="limb", cannon="launcher")
    [mech] = found_in(MECH, thing_0={"marks": marks}).things
    assert mech.design.size == 2
    assert [(weapon.kind, weapon.size) for weapon in mech.design.weapons] == [("launcher", 3)]


def test_a_submodel_that_is_placed_twice_is_two_weapons():
    [mech] = found_in(MECH, thing_0={"marks": marks_for(MECH, arm="melee")}).things
    assert mech.design.equipment == ["Arm ×2"]


def test_a_submodel_that_is_named_like_a_weapon_starts_as_one():
    assert [weapon.kind for weapon in found_in(MECH).things[0].design.weapons] == ["gun"]


def test_a_weapon_stays_one_in_another_game():
    marks = marks_for(MECH, cannon="launcher")
    [mech] = found_in(MECH, "quikwars", thing_0={"marks": marks}).things
    assert len(mech.design.siege_weapons) == 1


def test_two_points_win_over_marks():
    [mech] = found_in(MECH, poses={"thing-0": Pose(measured=400)}).things
    assert mech.measure.roundings == [6, 7]


def test_things_that_are_built_alike_are_one_entry():
    found = found_in(build.wagon() + build.wagon(shift(400)))
    assert [thing.count for thing in found.things] == [2]


def test_a_loose_piece_is_left_unless_it_is_ticked():
    text = build.wagon() + place("3005", shift(400))
    assert len(found_in(text).kept) == 1
    assert len(found_in(text, thing_1={"is_kept": True}).kept) == 2


def test_things_past_the_limit_are_counted():
    towers = "".join(stack("3005", n + 1, shift(100 * n)) for n in range(MAX_THING_KINDS + 2))
    found = found_in(towers)
    assert len(found.things) == MAX_THING_KINDS
    assert omissions(found) == ["2 smaller models are left out: the limit is 40 different ones."]


def test_more_minifigs_than_an_entry_holds_make_a_valid_army():
    one = survey_of(minifig())
    army = found_in(replace(one, minifigs=one.minifigs * 1200)).army(photos={})
    assert read_army(write_army(ArmyFile(army, {}))).army == army
    assert [entry.count for entry in army.entries] == [999, 201]


def test_missing_parts_are_counted_and_named():
    [notice] = omissions(found_in(place("3001") + place("nowhere") * 2))
    assert notice.startswith("2 parts are missing")
    assert notice.endswith('"nowhere.dat" ×2.')


def test_the_guesses_name_gear_carriers_sizes_and_hints():
    notes = " ".join(guesses(found_in(build.wagon_with_driver())))
    assert "Revolver (Short-Ranged Weapon), 1 aboard" in notes
    assert "Size 3, Structure Level 1, no Move. It has wheels" in notes


@pytest.mark.parametrize(
    ("items", "taken", "name"),
    [
        ([], [], "Minifig"),
        (["Shield", "Sword"], [], "Sword guard"),
        (["Shield", "Sword"], ["Sword guard"], "Sword guard with Shield"),
        (["Sword", "Sword"], ["Sword guard"], "Sword guard 2"),
        (["Wrench"], [], "Minifig with Wrench"),
    ],
)
def test_minifigs_get_names_that_tell_them_apart(items, taken, name):
    assert minifig_name(items, taken) == name


@pytest.mark.parametrize(
    ("file_name", "title"), [(r"C:\sets\red_fort.ldr", "Red fort"), ("", "Digital model")]
)
def test_a_model_without_a_name_takes_its_files(file_name, title):
    assert title_of(survey_of(place("3001")), file_name) == title
