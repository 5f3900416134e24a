import pytest

from creations.ldraw.survey.gear import WORDS
from creations.rulesets.brikwars2005.sheet_words import GEAR_WORDS
from tests.creations.ldraw.survey.surveys import line_count, only_minifig, survey_of
from tests.ldraw_models import (
    BATTLEAXE,
    BOW,
    BREASTPLATE,
    GOBLET,
    HELMET,
    LANCE,
    LEFT,
    QUIVER,
    REVOLVER,
    SHIELD,
    SPEAR,
    SWORD,
    TORCH,
    UPRIGHT_LIFT,
    grip_at,
    minifig,
    place,
    shift,
    stack,
    torso_at,
    turn,
)


def test_the_2005_rules_know_every_word():
    assert [word for word in WORDS if not GEAR_WORDS.known_word(word)] == []


@pytest.mark.parametrize(
    ("part", "word", "kind"),
    [
        (SWORD, "Sword", "hand-weapon"),
        ("3835", "Axe", "hand-weapon"),
        (SPEAR, "Spear", "heavy-weapon"),
        (BATTLEAXE, "Battleaxe", "heavy-weapon"),
        ("30173b", "Katana", "heavy-weapon"),
        (LANCE, "Lance", "two-handed-weapon"),
        ("6123", "Halberd", "two-handed-weapon"),
        (BOW, "Bow", "short-ranged-weapon"),
        ("2570", "Crossbow", "short-ranged-weapon"),
        (REVOLVER, "Revolver", "short-ranged-weapon"),
        ("2561", "Musket", "long-ranged-weapon"),
        ("3846p47", "Shield", "shield"),
        ("3962b", "Radio", "tool"),
        (GOBLET, "Goblet", "random-object"),
        ("90370", "Random Object", "random-object"),
    ],
)
def test_what_it_holds_has_an_everyday_word(part, word, kind):
    assert only_minifig(minifig(right=part)).items == (word,)
    assert GEAR_WORDS.kind_of(GEAR_WORDS.known_word(word)) == kind


def test_it_does_not_matter_which_hand_holds_what():
    assert only_minifig(minifig(right=SWORD, left=SHIELD)).items == ("Shield", "Sword")
    assert only_minifig(minifig(right=SHIELD, left=SWORD)).items == ("Shield", "Sword")


def test_two_swords_are_two_items():
    assert only_minifig(minifig(right=SWORD, left=SWORD)).items == ("Sword", "Sword")


def test_one_item_in_both_hands_counts_once():
    across = shift(0, *grip_at()[1:3, 3]) @ turn("z", 90)
    assert only_minifig(minifig(lift=UPRIGHT_LIFT) + place(SPEAR, across)).items == ("Spear",)


def test_a_bow_that_reaches_the_other_hand_leaves_it_its_torch():
    bow = place(BOW, grip_at(side=LEFT) @ turn("y", -90))
    assert only_minifig(minifig(right=TORCH, lift=UPRIGHT_LIFT) + bow).items == ("Bow", "Torch")


def test_body_armor_counts_and_other_clothes_do_not():
    assert only_minifig(minifig(worn=BREASTPLATE)).items == ("Armour",)
    assert only_minifig(minifig(hat=HELMET, worn=QUIVER)).items == ()


def test_a_sword_on_the_ground_is_not_held():
    text = minifig() + place(SWORD, shift(-30, -4, -20) @ turn("z", 90))
    assert only_minifig(text).items == ()


def test_a_sword_in_its_scabbard_is_worn():
    text = minifig(worn="88290") + place(SWORD, torso_at() @ shift(0, 4, 18) @ turn("z", 90))
    assert only_minifig(text).items == ("Sword",)


def test_a_ready_made_torso_has_hands():
    text = place("973c01", torso_at()) + place("3626b", torso_at() @ shift(y=-24))
    assert only_minifig(text + place(SWORD, grip_at(lift=0))).items == ("Sword",)


def test_a_skeleton_holds_with_the_clip_of_its_arm():
    sword = place(SWORD, shift(-26, 36, 0) @ turn("x", 90))
    assert only_minifig(place("6260c01") + sword).items == ("Sword",)


def test_the_flag_on_a_lance_is_drawn_with_it_but_is_no_item():
    text = minifig(right=LANCE) + place("4495a", grip_at() @ shift(y=-150))
    found = only_minifig(text)
    assert len(found.parts) == line_count(text)
    assert found.items == ("Lance",)


def test_a_bar_with_an_axes_head_is_an_axe():
    hand = grip_at(lift=0)
    text = minifig() + place("30374", hand @ shift(y=-60)) + place("53454", hand @ shift(y=-50))
    assert only_minifig(text).items == ("Battleaxe",)


@pytest.mark.parametrize("part", ["3828", "30031"], ids=["steering wheel", "handlebars"])
def test_what_it_steers_with_is_not_its_own(part):
    found = survey_of(minifig() + place(part, grip_at(lift=0)))
    assert found.minifigs[0].items == ()
    assert len(found.things) == 1


def test_a_bar_that_is_built_into_a_wall_is_not_its_own():
    x, y, z = grip_at(lift=0)[:3, 3]
    rail = place("30374", shift(x, y, z) @ turn("z", 90))
    text = minifig() + rail + stack("3001", 12, shift(x - 110, 0, z))
    assert only_minifig(text).items == ()


def test_a_stud_on_a_lance_is_its_own_unless_it_is_built_into_a_wall():
    tip = grip_at() @ shift(y=-150)
    knight = minifig(right=LANCE) + place("6141", tip)
    wall = stack("3001", 12, shift(tip[0, 3] - 50, 0, tip[2, 3]))
    assert len(only_minifig(knight).parts) == line_count(knight)
    assert len(only_minifig(knight + wall).parts) == line_count(knight) - 1
