"""What the cards of BrikWars 2005 say."""

import pytest
from bs4 import BeautifulSoup

from armies.rules.deck import full_deck
from armies.rules.pricing import price_army
from cards.markup import faces_html
from cards.pictures import INK, WHITE, text_color_on
from cards.sizes import CardStyle
from creations.rulesets import RULESETS
from creations.rulesets.brikwars2005.card.figure import picture_for
from tests.builders import built, example, hero, minifig, priced, weapon
from tests.player import words


def faces(army, name):
    [card] = [card for card in full_deck(army) if card.name == name]
    return [BeautifulSoup(html, "html.parser") for html in faces_html(card, CardStyle())]


def said(army, name):
    return " ".join(map(words, faces(army, name)))


@pytest.mark.parametrize(
    ("name", "facts"),
    [
        (
            "Commander Voss",
            ["Super soldier", "Cranky 2", "Bare price 11", "RedShirt"],
        ),
        ("Sergeant", ["≈14½ CP", "≈ estimated", "Leadership."]),
        ("Sentry gun", ["Shoot the nearest moving enemy."]),
        ("Dropship", ["72* CP", "* house value", "Attackers fire blind"]),
        (
            "Mastodon tank",
            [
                "3 Operators",
                "Momentum 6",
                "Armor 2d10, moving parts 1d10",
                "Front +2d6",
                'Move 8" 7" 6" 5" 4" 3" Out Weapons 12" 10" 8" 6" 4" 2"',
            ],
        ),
        ("Alpha", ["infantry Squad", "Figs 8", 'Move 4"', 'Pulse rifle ×6 3 12" 6d6+6']),
    ],
)
def test_a_card_holds_what_the_table_needs(name, facts):
    text = said(price_army(example("space-marines")), name)
    assert [fact for fact in facts if fact not in text] == []


@pytest.mark.parametrize(("name", "boxes"), [("Bazooka marine", 3), ("Alpha", 8)])
def test_ammunition_and_casualties_get_boxes(name, boxes):
    army = price_army(example("space-marines"))
    assert sum(len(face.select(".box")) for face in faces(army, name)) == boxes


def test_a_shared_card_says_how_many_of_its_models_are_where():
    army = priced(
        {"design": minifig(), "count": 3, "squad": "Left"},
        {"design": minifig(), "count": 2, "aboard": "cart"},
        {"design": built(2, name="Cart"), "id": "cart", "count": 2, "counted": False},
    )
    assert "Left (3 of 5)" in said(army, "Trooper")
    assert "Aboard: Cart (2 of 5)" in said(army, "Trooper")
    assert "Not counted in the army’s total. The 2 carry in all: Trooper ×2" in said(army, "Cart")


def test_every_model_of_a_card_gets_boxes():
    bike = built(2, name="Bike", move={"ground": 8}, weapons=[weapon("rocket", 1, count=2)])
    both = faces(priced({"design": bike, "count": 3}), "Bike")
    assert sum(len(face.select(".box, .step")) for face in both) == 3 * (2 + 2)


def test_a_squads_card_keeps_crankiness_house_values_and_one_use():
    members = (hero("explosive", overrides={"skill": "2d6"}), hero("hand-weapon", name="Rival"))
    entries = [{"design": design, "squad": "Stars"} for design in members]
    text = said(priced(*entries), "Stars")
    assert "Skill 2d6*, Cranky 1, explodes, one use" in text
    assert "* house value" in text


def test_the_front_says_when_there_is_a_second_card():
    front = faces(priced(minifig(notes="Word after word. " * 110)), "Trooper")[0]
    assert "Card 1 of 2" in words(front)


def test_a_huge_track_is_grouped_and_move_stops_at_one_inch():
    text = said(priced(built(200, 1, move={"flight": 20}, weapons=[weapon("gun", 1)])), "Machine")
    assert 'Size Damage 0 16 32 48 64 80 96 Move 20" 4" 1" 1" 1" 1" 1" Weapons 200" 184"' in text
    assert "One box for every 16 points" in text


@pytest.mark.parametrize(
    ("design", "count"),
    [
        (minifig("hand-weapon"), 1),
        (minifig("long-ranged-weapon", "explosive"), 1),
        (minifig(two_sided=True), 2),
        (hero("shield"), 1),
        (hero("shield", "heavy-weapon", "armor"), 2),
    ],
)
def test_a_card_gets_a_back_when_it_needs_or_wants_one(design, count):
    assert len(faces(priced(design), design["name"])) == count


@pytest.mark.parametrize(
    ("design", "rule"),
    [
        (minifig({"kind": "hand-weapon", "text": "Glows."}), "Hand Weapon. Glows."),
        (minifig({"kind": "shield", "name": "Lid", "text": "Rings."}), "Lid. Rings."),
        (minifig({"kind": "custom", "name": "Wand", "cost": 1, "text": "Zaps."}), "Wand. Zaps."),
        (minifig({"kind": "armor", "text": "Squeaks."}), "Move, both counted. Squeaks."),
        (minifig("armor", {"kind": "armor", "name": "Spare", "text": "Rusty."}), "Spare. Rusty."),
        (built(3, weapons=[weapon("gun", 2, text="Jams.")]), "Gun. Jams."),
        (built(3, weapons=[weapon("gun", 1), weapon("gun", 2, text="Jams.")]), "Size 2. Jams."),
    ],
)
def test_any_weapon_or_gear_has_its_own_rule_on_the_card(design, rule):
    assert said(priced(design), design["name"]).count(rule) == 1


def test_the_front_names_a_weapon_whose_rule_is_on_the_back():
    design = hero({"kind": "hand-weapon", "name": "Sting", "text": "Glows."})
    front, back = faces(priced(design), "Hero")
    assert "Heroic Ego, Sting: see back." in words(front)
    assert "Sting. Glows." in words(back)


def test_a_card_leaves_out_what_is_true_of_every_minifig():
    text = said(priced(minifig("shield")), "Trooper")
    assert [word for word in ("Action", "hands", "Momentum", "bare") if word in text] == []


def test_a_card_says_where_a_unit_differs_from_a_minifig():
    squid = built(2, move={"water": 5}, mind={"multitasking": 1, "multidexterity": 2})
    assert "2 Actions · 6 hands · Momentum 2" in said(priced(squid), "Machine")


def test_a_hero_needs_the_bare_price_of_every_ally():
    army = priced(minifig("shield"), {"design": hero(), "counted": False})
    assert "Bare price 4" in said(army, "Trooper")
    assert "Bare price 11" in said(army, "Hero")


def test_a_benched_hero_needs_no_bare_price():
    army = priced(minifig("shield"), {"design": hero(), "benched": True})
    assert "Bare price" not in said(army, "Trooper")


def test_an_override_is_marked():
    assert "Armor 9*" in said(priced(minifig(overrides={"armor": 9})), "Trooper")


@pytest.mark.parametrize(
    ("armoury_key", "figure"),
    [
        ("archer", "archer"),
        ("star-trooper", "trooper"),
        ("rocket-trooper", "rocketeer"),
        ("spear-guard", "soldier"),
        ("catapult", "catapult"),
        ("cave-troll", "giant"),
        ("submarine", "submarine"),
        ("sentry-turret", "turret"),
    ],
)
def test_figures_suit_their_units(armoury_key, figure):
    design = RULESETS["2005"].armoury[armoury_key].design
    assert picture_for(design).figure == figure


@pytest.mark.parametrize(
    ("color", "text_color"), [("#f2a20c", INK), ("#ffffff", INK), ("#1f5fbf", WHITE)]
)
def test_text_on_the_armys_colour_goes_by_contrast(color, text_color):
    assert text_color_on(color) == text_color
