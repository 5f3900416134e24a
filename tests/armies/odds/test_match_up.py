"""One army against another: the heat maps, and the advice above them."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from creations.rulesets.brikwars2005.attack_question import Attack2005
from tests.builders import EXAMPLES, army, army_file, built, example, hero, minifig, weapon
from tests.player import share, words


def upload(content):
    return {"upload": SimpleUploadedFile("a.json", content)}


def compare(player, mine, typed):
    return player.owning(mine).follow("Play").press("Compare", typed)


def advice(player, mine, enemy):
    return compare(player, mine, upload(army_file(enemy))).text_of(".notice li")


def kill_chance_against_a_bunker(troopers):
    attack = Attack2005(skill="1d6", use=3, damage="1d6", armor="4d10", attackers=troopers)
    return attack.answer().kill


@pytest.mark.slow
def test_a_match_up_maps_both_ways_and_names_what_cannot_be_hurt(player, stranger):
    theirs = army(
        built(1, 4, name="Bunker"),
        minifig("hand-weapon", name="Guard"),
        house_rules={"round_up": True},
    )
    link = share(stranger.owning(theirs)).replace("testserver", "elsewhere.example")
    result = compare(player, army(minifig("short-ranged-weapon")), {"link": link})
    assert [words(table.tbody) for table in result.soup.select(".heat table")] == [
        "Trooper Short-Ranged Weapon <1 22",
        "Guard Hand Weapon 28",
    ]
    assert "Only they play by: Each model’s price is rounded up" in result.text
    needed = next(count for count in range(1, 9) if kill_chance_against_a_bunker(count) >= 0.05)
    assert f"It takes {needed} × Trooper" in result.text


def test_a_cell_names_its_weapon_where_the_best_one_differs(player):
    tower = built(3, 1, name="Tower", weapons=[weapon("gun", 1), weapon("gun", 3)])
    result = compare(player, army(tower), upload(army_file(minifig(), built(1, 3))))
    assert result.text_of(".heat tbody") == "Tower Gun 1d6 a Gun 3d6 b 22 a 3 b"


def test_a_quikwars_match_up_from_a_file(player):
    file = (EXAMPLES / "quikwars.json").read_bytes()
    result = compare(player, example("quikwars"), upload(file))
    assert result.text_of(".heat tbody tr") == "Captain Crumb Hand Weapon 23 23 11 46 –"
    assert " CP" not in result.text
    assert "No house rule differs" in result.text


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"link": "hello"}, "no share link"),
        ({"link": "https://elsewhere.example/s/unknown/"}, "opens nothing here"),
        (upload(army_file(ruleset="quikwars")), "do not mix"),
    ],
)
def test_a_match_up_that_cannot_be_made_says_why(player, typed, cause):
    assert cause in player.start().follow("Play").press("Compare", typed).text


def test_the_advice_prefers_attackers_that_the_army_has(player):
    mine = army(hero("two-handed-weapon"), {"design": minifig("hand-weapon"), "count": 9})
    assert advice(player, mine, built(2, 4)).endswith("× Trooper (Hand Weapon) combined.")


def test_the_advice_lets_only_three_gang_up_on_a_minifig(player):
    mine = army({"design": minifig("hand-weapon"), "count": 9})
    assert "No Combined Attack that the rules allow" in advice(player, mine, built(1, 5))


def test_the_advice_counts_units_that_are_armed_alike(player):
    riflemen = [minifig("long-ranged-weapon", name=f"Rifle {number}") for number in range(9)]
    assert advice(player, army(*riflemen), built(1, 4)).endswith("counting others armed alike.")
