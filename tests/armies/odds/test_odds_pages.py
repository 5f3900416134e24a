import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from armies.odds.attack_question import AttackQuestion
from creations.rules.odds import Roll, percent, wound_chance
from creations.values.dice import d
from tests.builders import EXAMPLES, army, army_file, built, example, hero, minifig, weapon
from tests.player import share, words

CATAPULT = {"id": "c", "design": built(4, 1, name="Catapult", weapons=[weapon("launcher", 4)])}


@pytest.mark.parametrize(
    ("crew", "row"),
    [([], "Launcher 12 on 1d6 3% 3%"), ([minifig(), hero()], "Launcher 12 on 1d10 8% 8%")],
)
def test_the_editor_shows_odds_with_the_best_operators_skill(player, crew, row):
    page = player.owning(army(CATAPULT, *({"design": d, "aboard": "c"} for d in crew)))
    assert page.follow("Edit Catapult").text_of(".odds tbody") == row


def test_odds_are_on_the_card_only_when_asked_for(player):
    page = player.owning(army(minifig("short-ranged-weapon")))
    assert "kills a minifig" not in page.follow("Cards").text
    page = page.follow("Edit").press("Save", {"show_odds": "true"})
    assert "hits 67%, kills a minifig 22%" in page.follow("Cards").text


def option(page, label):
    return next(o["value"] for o in page.soup.select("option") if words(o) == label)


def test_the_calculator_takes_units_modifiers_and_attackers(player):
    player.owning(example("space-marines"))
    page = player.get("/odds/")
    picked = {
        "attacker": option(page, "Marine: Pulse rifle"),
        "target": option(page, "Mastodon tank"),
    }
    assert page.submit(".calculator", **picked).text_of(".chances").startswith("Hit 83% Wound 3%")
    in_the_1990s = page.submit(".calculator", **picked, attackers=6, set="1990s")
    assert in_the_1990s.text_of(".chances") == "Hit 67% Wound 3% Kill, all 6 58%"
    ticked = {"2005.cover": "two-thirds", "2005.aim": "aiming", "1990s.aim": "aiming"}
    assert page.submit(".calculator", **ticked).text_of(".chances").startswith("Hit 50%")
    assert (
        page.submit(".calculator", **ticked, set="1990s").text_of(".chances").startswith("Hit 83%")
    )
    assert (
        "Cranky 2" in page.submit(".calculator", attacker=option(page, "Deadeye: Rail rifle")).text
    )


def test_the_calculator_plots_and_knows_quikwars(player):
    page = player.get("/odds/").submit(".calculator", ruleset="quikwars", damage="2d6", armor="3d6")
    assert page.text_of(".chances") == "Wound 23% Kill 23%"
    assert max(float(bar["height"]) for bar in page.soup.select("rect.damage")) == 130
    assert "not a roll" in page.submit(".calculator", damage="lots").text_of("#answer")
    assert page.follow("Charges").text_of(".chances").startswith("Momentum 2")
    assert "Crash dice 2d6" in page.follow("Charges").submit(".calculator", ruleset="quikwars").text


def test_a_charge_takes_a_rider_with_his_steeds_size_and_a_building_as_rooted(player):
    player.owning(example("medieval-host"))
    player.owning(army(built(3, 1, name="Gate")))
    page = player.get("/odds/").follow("Charges")
    picked = {
        "attacker": option(page, "Knight on Barded warhorse: Lance"),
        "target": option(page, "Gate"),
    }
    answer = page.submit(".calculator", **picked).text_of("#answer")
    assert "KnockBack 0%" in answer
    assert "Damage that it deals 4d6 3d6" in answer
    assert "Size 2 with Armor 1d6+4, against Size 3 with Armor 1d10" in answer
    assert "KnockBack 0%" not in page.submit(".calculator", **picked, stance="unready").text


def test_the_joust_and_the_biker_of_section_5_4_can_be_picked(player):
    lance, ridden = "two-handed-weapon", {"kind": "submissive"}
    player.owning(
        army(
            {"id": "bike", "design": built(2, name="Bike", move={"ground": 10})},
            {"aboard": "bike", "design": minifig(lance, "hand-weapon", name="Biker")},
            {"id": "dragon", "design": built(3, name="Dragon", move={"ground": 8}, mind=ridden)},
            {"aboard": "dragon", "design": minifig(lance, name="Knight")},
        )
    )
    page = player.get("/odds/").follow("Charges")
    picked = {
        "attacker": option(page, "Biker on Bike: Two-Handed Weapon"),
        "target": option(page, "Knight on Dragon: Two-Handed Weapon"),
    }
    answer = page.submit(".calculator", **picked, speed=27).text_of("#answer")
    assert "Physical Opposition 2 3 Damage that it deals 4d6 5d6" in answer
    unseated = percent(wound_chance(Roll(d(6, 3)), Roll(d(6, 2) + 1)))
    assert f"{unseated} Size 2" in answer
    assert "Hand Weapon" not in page.text


def test_a_chosen_size_wins_over_a_picked_targets_own(player):
    player.owning(army(built(6, 1, name="Tower")))
    page = player.get("/odds/")
    page = page.submit(".calculator", target=option(page, "Tower"))
    assert "with +3" in page.text
    assert "with +3" not in page.submit(".calculator", **{"2005.size": "minifig"}).text


def test_a_quikwars_crash_takes_a_vehicle_and_no_target_from_the_other_game(player):
    cart = {"name": "Cart", "type": "construction", "propulsion": {"wheels": 2, "jets": 1}}
    player.owning(army(cart, ruleset="quikwars"))
    player.owning(army(built(3, 1, name="Gate")))
    page = player.get("/odds/").follow("Charges")
    page = page.submit(".calculator", attacker=option(page, "Cart"))
    assert page.text_of(".chances").startswith("Crash dice 3d6")
    assert "from the other game" in page.submit(".calculator", target=option(page, "Gate")).text


def test_a_match_up_maps_both_ways_and_names_what_cannot_be_hurt(player, stranger):
    bunker = built(1, 4, name="Bunker")
    link = share(
        stranger.owning(
            army(bunker, minifig("hand-weapon", name="Guard"), house_rules={"round_up": True})
        )
    )
    page = player.owning(army(minifig("short-ranged-weapon"))).follow("Play")
    result = page.press("Compare", {"link": link.replace("testserver", "elsewhere.example")})
    assert [words(table.tbody) for table in result.soup.select(".heat table")] == [
        "Trooper Short-Ranged Weapon <1 22",
        "Guard Hand Weapon 28",
    ]
    assert "Only they play by: Each model’s price is rounded up" in result.text
    kills = (
        AttackQuestion(skill="1d6", use=3, damage="1d6", armor="4d10", attackers=n).answer().kill
        for n in range(1, 9)
    )
    needed = next(n for n, kill in enumerate(kills, 1) if kill >= 0.05)
    assert f"It takes {needed} × Trooper" in result.text


def test_a_cell_names_its_weapon_where_the_best_one_differs(player):
    gunner = built(3, 1, name="Tower", weapons=[weapon("gun", 1), weapon("gun", 3)])
    upload = SimpleUploadedFile("a.json", army_file(minifig(), built(1, 3)))
    result = player.owning(army(gunner)).follow("Play").press("Compare", {"upload": upload})
    assert result.text_of(".heat tbody") == "Tower Gun 1d6 a Gun 3d6 b 22 a 3 b"


def test_a_quikwars_match_up_from_a_file(player):
    upload = SimpleUploadedFile("a.json", (EXAMPLES / "quikwars.json").read_bytes())
    result = player.owning(example("quikwars")).follow("Play").press("Compare", {"upload": upload})
    assert result.text_of(".heat tbody tr") == "Captain Crumb Hand Weapon 23 23 11 46 –"
    assert " CP" not in result.text


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"link": "hello"}, "no share link"),
        ({"link": "https://elsewhere.example/s/unknown/"}, "opens nothing here"),
        ({"upload": SimpleUploadedFile("a.json", army_file(ruleset="quikwars"))}, "do not mix"),
    ],
)
def test_a_match_up_that_cannot_be_made_says_why(player, typed, cause):
    assert cause in player.start().follow("Play").press("Compare", typed).text


def advice(player, mine, enemy):
    upload = SimpleUploadedFile("a.json", army_file(enemy))
    page = player.owning(mine).follow("Play").press("Compare", {"upload": upload})
    return page.text_of(".notice li")


def test_the_advice_prefers_attackers_that_the_army_has(player):
    mine = army(hero("two-handed-weapon"), {"design": minifig("hand-weapon"), "count": 9})
    assert advice(player, mine, built(2, 4)).endswith("× Trooper (Hand Weapon) combined.")


def test_the_advice_lets_only_three_gang_up_on_a_minifig(player):
    mine = army({"design": minifig("hand-weapon"), "count": 9})
    assert "No Combined Attack that the rules allow" in advice(player, mine, built(1, 5))


def test_the_advice_counts_units_that_are_armed_alike(player):
    mine = army(*(minifig("long-ranged-weapon", name=f"Rifle {n}") for n in range(9)))
    assert advice(player, mine, built(1, 4)).endswith("counting others armed alike.")
