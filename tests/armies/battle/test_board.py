"""The board around its rows: whose phone it is, the sides, the score and the end."""

import pytest
from django.urls import reverse

from armies.models import Battle
from armies.rules.scenario import Scenario
from tests.armies.battle.steps import battle_of, labels, press_in, tap
from tests.builders import army, example, minifig
from tests.player import words

GANG = army({"design": minifig(), "count": 2}, name="Gang")
HILL = Scenario.model_validate(
    {
        "name": "Hill",
        "objective": "Hold <the> top.",
        "setup": "Stack some books.",
        "round_limit": 1,
        "deeds": [{"text": "Held it", "points": 2}],
    }
)


@pytest.fixture
def page(player):
    return battle_of(
        player, GANG, GANG, GANG, sides=[1, 2, 1], players=["Ann", "", ""], scenario=HILL
    )


def shown(page):
    return page.value_of("[name=view][checked]")


def press(page, selector, label):
    return press_in(page, page.soup.select_one(selector), label)


def battle_url():
    return reverse("battle", args=[Battle.objects.latest("pk").token])


def test_a_phone_without_an_army_is_asked_once(page, stranger):
    assert stranger.get(battle_url()).soup.select("#question")
    assert not stranger.get(battle_url()).soup.select("#question")


def test_a_phone_opens_on_the_army_that_it_chose_until_it_chooses_again(page, stranger):
    stranger.get(battle_url()).follow("C Gang")
    again = stranger.get(battle_url())
    assert shown(again) == "2"
    again.follow("I am just watching")
    assert stranger.get(battle_url()).text_of("#which-army [aria-current]") == "I am just watching"


def test_the_choice_is_kept_for_that_battle_only(page):
    assert page.response.cookies["brikwars_own_army"]["path"] == battle_url()


@pytest.mark.parametrize("number", ["3", "-1", "x", "٢"])
def test_a_link_to_an_army_that_is_not_there_asks(page, stranger, number):
    assert stranger.get(battle_url(), {"army": number}).soup.select("#question")


def test_a_tap_without_a_script_leads_back_to_the_army_in_view(page):
    assert shown(page.press("End turn", {"view": "1"})) == "1"


def test_the_link_to_share_names_no_army_and_is_folded_after_the_first_visit(page, player):
    assert page.value_of("#join[open] .copy input").endswith(battle_url())
    assert not player.get(page.url).soup.select("#join[open]")


def test_armies_of_one_name_and_colour_read_differently(page):
    tabs = [words(tab) for tab in page.soup.select("#sides label")]
    assert tabs == ["A Ann 8 CP", "C Gang 3 8 CP", "B Gang 2 8 CP"]


def test_allies_have_a_total(page):
    assert tap(page, "Trooper", "Casualty", 2).text_of("#side-1 p").startswith("Side 1: 12 CP")


def test_a_game_without_a_currency_counts_models(player):
    page = tap(battle_of(player, example("quikwars")), "Swordsman", "Casualty")
    assert page.text_of("#standing-0") == "7 left"
    assert " CP" not in page.text


def test_the_objective_and_the_limit_are_in_view_and_the_set_up_is_folded(page):
    assert page.text_of("#scenario:not([open]) summary").startswith("Hill. Hold <the> top.")
    assert "Stack some books" in page.text_of("#scenario > div")
    assert page.text_of("#turn > b") == "Round 1 of 1"


def test_a_deed_scores_for_one_side(page):
    page = press(page, "#deed-1", "Side 1")
    assert page.text_of("#score-1") == "Score ★2"
    assert page.text_of("#score-2") == "Score ★0"


def test_passing_the_limit_suggests_the_end_and_play_goes_on(page):
    page = page.press("End turn").press("End turn")
    assert not page.soup.select("#suggestion")
    page = page.press("End turn")
    assert page.text_of("#suggestion summary").startswith("The last round is over.")
    assert tap(page, "Trooper", "Casualty").text_of("#standing-0") == "4 CP"


def test_a_fallen_army_is_out_and_the_last_side_suggests_the_end(page):
    for _ in range(2):
        page = tap(page, "Trooper", "Casualty", 1)
    assert page.text_of("#standing-1") == "Out"
    assert page.text_of("#suggestion summary").startswith("Only Side 1 is left.")


def test_the_end_is_a_winner_a_draw_or_fire(page):
    offered = labels(page.soup.select_one("#end"))
    assert offered == ["Side 1 won", "Gang 2 won", "A draw", "Fire won"]


def test_an_ended_battle_leads_to_its_report_and_offers_only_to_fight_on(page):
    page = press(page, "#end", "Fire won")
    assert page.text_of("#result h2") == "Fire won"
    assert "Fire won" in page.follow("Report").text
    assert not page.soup.select(".fighter button, #end-turn, #end")
    assert page.press("Fight on").soup.select("#end-turn")
