"""The calculator's two pages, with the games that we have."""

from django.urls import reverse

from creations.rules.odds import Roll, percent, wound_chance
from creations.values.dice import d
from tests.builders import army, built, example, minifig
from tests.player import words


def attacks(player):
    return player.get(reverse("odds"))


def charges(player):
    return attacks(player).follow("Charges")


def option(page, label):
    return next(each["value"] for each in page.soup.select("option") if words(each) == label)


def ask(page, **typed):
    return page.submit(".calculator", **typed)


def chances(page, **typed):
    return ask(page, **typed).text_of(".chances")


def test_an_attack_takes_units_and_a_number_of_attackers(player):
    player.owning(example("space-marines"))
    page = attacks(player)
    picked = {
        "attacker": option(page, "Marine: Pulse rifle"),
        "target": option(page, "Mastodon tank"),
    }
    assert chances(page, **picked).startswith("Hit 83% Wound 3%")
    as_a_minifig = {"set": "1990s", "1990s.size": "minifig", "attackers": 6}
    assert chances(page, **picked, **as_a_minifig) == "Hit 67% Wound 3% Kill, all 6 58%"


def test_a_picked_target_keeps_a_size_bonus_of_one_under_the_1990s_modifiers(player):
    player.owning(army(built(6, 1, name="Tower"), minifig()))
    page = ask(attacks(player), set="1990s")
    assert "with +1" in ask(page, target=option(page, "Tower")).text_of("#answer")
    assert "with +" not in ask(page, target=option(page, "Trooper")).text_of("#answer")


def test_only_the_chosen_set_of_modifiers_counts(player):
    page = attacks(player)
    chosen = {"2005.cover": "two-thirds", "2005.aim": "aiming", "1990s.aim": "aiming"}
    assert chances(page, **chosen).startswith("Hit 50%")
    assert chances(page, **chosen, set="1990s").startswith("Hit 83%")


def test_a_picked_unit_brings_its_crankiness_unless_one_is_typed(player):
    player.owning(example("space-marines"))
    page = attacks(player)
    deadeye = option(page, "Deadeye: Rail rifle")
    assert "Cranky 2" in ask(page, attacker=deadeye).text
    assert "Cranky 1" in ask(page, attacker=deadeye, crankiness=1).text


def test_a_chosen_size_wins_over_a_picked_targets_own(player):
    player.owning(army(built(6, 1, name="Tower")))
    page = attacks(player)
    page = ask(page, target=option(page, "Tower"))
    assert "with +3" in page.text
    assert "with +3" not in ask(page, **{"2005.size": "minifig"}).text


def test_a_quikwars_attack_has_a_plot_and_no_roll_to_hit(player):
    page = ask(attacks(player), ruleset="quikwars", damage="2d6", armor="3d6")
    assert page.text_of(".chances") == "Wound 23% Kill 23%"
    assert max(float(bar["height"]) for bar in page.soup.select("rect.damage")) == 130


def test_a_bad_roll_is_named_in_place_of_the_answer(player):
    assert "not a roll" in ask(attacks(player), damage="lots").text_of("#answer")


def test_charges_open_with_an_answer_in_each_game(player):
    page = charges(player)
    assert page.text_of(".chances").startswith("Momentum 2")
    assert chances(page, ruleset="quikwars").startswith("Crash dice 2d6")


def test_a_charge_takes_a_rider_with_his_steeds_size_and_a_building_as_rooted(player):
    player.owning(example("medieval-host"))
    player.owning(army(built(3, 1, name="Gate")))
    page = charges(player)
    picked = {
        "attacker": option(page, "Knight on Barded warhorse: Lance"),
        "target": option(page, "Gate"),
    }
    answer = ask(page, **picked).text_of("#answer")
    assert "KnockBack 0%" in answer
    assert "Damage that it deals 4d6 3d6" in answer
    assert "Size 2 with Armor 1d6+4, against Size 3 with Armor 1d10" in answer
    assert "KnockBack 0%" not in ask(page, **picked, stance="unready").text


def test_a_picked_building_is_shown_as_rooted(player):
    player.owning(army(built(3, 1, name="Gate")))
    page = charges(player)
    page = ask(page, target=option(page, "Gate"))
    assert "The target is rooted" in page.text_of("#answer")
    assert "rooted if a Building" in page.text_of("[name=stance] option")


def test_the_hint_admits_the_damage_that_a_picked_sword_adds(player):
    sword = {"kind": "heavy-weapon", "name": "Broadsword"}
    player.owning(army(minifig(name="Knight") | {"gear": [sword]}))
    page = charges(player)
    page = ask(page, attacker=option(page, "Knight: Broadsword"))
    assert "Damage that it deals 2d6+2" in page.text_of("#answer")
    assert "made for thrusting" in page.text_of("#answer")
    assert "weapon that you pick or type is added" in page.text


def test_the_joust_and_the_biker_of_section_5_4_can_be_picked(player):
    lance = "two-handed-weapon"
    dragon = built(3, name="Dragon", move={"ground": 8}, mind={"kind": "submissive"})
    player.owning(
        army(
            {"id": "bike", "design": built(2, name="Bike", move={"ground": 10})},
            {"aboard": "bike", "design": minifig(lance, "hand-weapon", name="Biker")},
            {"id": "dragon", "design": dragon},
            {"aboard": "dragon", "design": minifig(lance, name="Knight")},
        )
    )
    page = charges(player)
    picked = {
        "attacker": option(page, "Biker on Bike: Two-Handed Weapon"),
        "target": option(page, "Knight on Dragon: Two-Handed Weapon"),
    }
    answer = ask(page, **picked, speed=27).text_of("#answer")
    assert "Physical Opposition 2 3 Damage that it deals 4d6 5d6" in answer
    unseated = percent(wound_chance(Roll(d(6, 3)), Roll(d(6, 2) + 1)))
    assert f"{unseated} Size 2" in answer
    assert "Hand Weapon" not in page.text


def test_a_quikwars_crash_takes_a_vehicle_and_no_target_from_the_other_game(player):
    cart = {"name": "Cart", "type": "construction", "propulsion": {"wheels": 2, "jets": 1}}
    player.owning(army(cart, ruleset="quikwars"))
    player.owning(army(built(3, 1, name="Gate")))
    page = charges(player)
    page = ask(page, attacker=option(page, "Cart"))
    assert page.text_of(".chances").startswith("Crash dice 3d6")
    assert "from another game" in ask(page, target=option(page, "Gate")).text
