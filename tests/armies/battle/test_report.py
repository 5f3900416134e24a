"""The report of a battle, and its result in the library."""

import logging

import pytest
from django.urls import reverse
from protego import Protego

from armies.battle.field.taps import DRAW, FIRE_WON, SCORE, UNDO, Tap
from armies.rules.scenario import Deed, Scenario
from brikwars_site.logs import KeylessFormatter
from creations.rules.tracker import REVIVE
from tests.armies.battle.endings import Fight
from tests.brikwars_site.test_weight import gzipped_script_and_style
from tests.builders import army, example, minifig
from tests.player import words

BRIDGE = Scenario(name="The bridge", deeds=(Deed(text="Crossed it", points=3),))


def troop(name, count=3, **fields):
    """Of models that cost 4 CP each."""
    return army({"design": minifig(), "count": count, "names": ["Ann"]}, name=name, **fields)


@pytest.fixture
def fight(player):
    return Fight(player, troop("Red"), troop("Blue"), players=["Ada", ""], scenario=BRIDGE)


def table_of(page):
    return [words(row) for row in page.soup.select("#losses tr")]


def preview(page, part):
    return page.soup.select_one(f'[property="og:{part}"]')["content"]


@pytest.mark.parametrize(
    ("verdict", "headline"), [(2, "Blue won"), (DRAW, "It was a draw"), (FIRE_WON, "Fire won")]
)
def test_the_result_heads_the_report_its_preview_and_its_line_in_the_library(
    fight, player, verdict, headline
):
    url = fight.end(verdict)
    library = player.get(reverse("library"))
    assert headline in library.text_of("#battles")
    page = library.follow("Report of the battle")
    assert page.url == url
    assert page.text_of("h1") == headline
    assert preview(page, "title") == headline


def test_it_tells_the_score_and_what_each_army_kept_lost_and_captured(fight, stranger):
    fight.fell(0, 0, 0)
    fight.capture(1, 0, 1, by=0)
    fight.capture(1, 0, 2, by=0)
    fight.fell(1, 0, 2)
    fight.tap(Tap(SCORE, army=2))
    page = stranger.get(fight.end(1))
    assert page.text_of(".final-score") == "Blue 3 points Red 0 points"
    assert page.text_of("#army-0 header") == "Red Played by Ada Won"
    assert "Kept 2 models, worth 8 CP Lost 1 model, worth 4 CP" in page.text_of("#army-0")
    assert [words(roll) for roll in page.soup.select("#army-0 .roll")] == [
        "Still standing 2 × Trooper",
        "Fallen Trooper (Ann)",
        "Captured from Blue Trooper",
        "Captured from Blue, then fallen Trooper",
    ]
    assert "Taken by Red 2 × Trooper" in page.text_of("#army-1")
    assert preview(page, "description").endswith("1 round · The bridge · score 3–0")


def test_a_loss_counts_in_its_round_and_no_capture_or_revival_hides_one(fight, stranger):
    fight.fell(0, 0, 0)
    fight.capture(1, 0, 0, by=0)
    fight.fell(1, 0, 1)
    fight.end_turns(2)
    fight.act(REVIVE, 1, 0, 1)
    fight.fell(1, 0, 0)
    fight.fell(0, 0, 1)
    fight.fell(0, 0, 2)
    page = stranger.get(fight.end(2))
    assert table_of(page) == ["Army Round 1 Round 2", "Red 4 8", "Blue 4 0"]
    assert [bar["height"] for bar in page.soup.select("#losses rect")] == ["27", "54", "27"]


def test_the_rounds_of_a_long_battle_share_columns(player):
    fight = Fight(player, troop("Red"))
    fight.end_turns(18)
    fight.fell(0, 0)
    heading, losses = table_of(player.get(fight.end(DRAW)))
    assert heading.endswith("Round 16–18 Round 19")
    assert losses == "Red 0 0 0 0 0 0 4"


@pytest.mark.parametrize(
    ("name", "unit"), [("medieval-host", "CP"), ("quikwars", "models"), ("unit-inches", "Ü")]
)
def test_each_game_has_a_report_and_survivors_in_its_own_terms(player, name, unit):
    fight = Fight(player, example(name), example(name))
    fight.fell(1, 0)
    page = player.get(fight.end(1))
    assert page.text_of("#losses caption") == f"Losses by round, in {unit}"
    assert page.press("Army from the survivors").status == 200


def test_its_link_neither_shows_nor_opens_the_one_that_taps(fight, stranger):
    page = stranger.get(fight.end(1))
    assert fight.battle.token not in page.response.text
    assert stranger.get(reverse("battle", args=[fight.battle.report_token])).status == 404
    assert stranger.get(reverse("battle-report", args=[fight.battle.token])).status == 404


def test_a_chat_app_may_read_it_but_not_the_tracker(fight, stranger):
    robots = Protego.parse(stranger.get("/robots.txt").response.text)
    assert robots.can_fetch(fight.end(1), "bot")
    assert not robots.can_fetch(reverse("battle", args=[fight.battle.token]), "bot")


def test_its_link_is_kept_from_search_engines_and_logs(fight, stranger):
    url = fight.end(1)
    assert "noindex" in stranger.get(url).response["X-Robots-Tag"]
    line = KeylessFormatter().format(logging.makeLogRecord({"msg": f"Not Found: {url}"}))
    assert fight.battle.report_token not in line


def test_after_an_undo_the_battle_goes_on_and_then_the_same_link_reports_again(fight, player):
    url = fight.end(1)
    ended = player.get(url)
    fight.tap(Tap(UNDO, value=fight.battle.taps))
    assert player.get(url).text_of("h1") == "The battle goes on"
    assert "Red won" not in player.get(reverse("library")).text
    assert "The battle goes on" in ended.press("Army from the survivors").text
    assert fight.end(2) == url
    assert player.get(url).text_of("h1") == "Blue won"


def test_a_deleted_battle_has_no_report(fight, player):
    page = player.get(fight.end(1))
    player.get(reverse("library")).press("Delete the battle")
    assert player.get(page.url).status == 404
    assert page.press("Army from the survivors").status == 404


def test_it_is_as_light_as_a_shared_page(fight, stranger, django_assert_max_num_queries):
    url = fight.end(1)
    with django_assert_max_num_queries(8):
        page = stranger.get(url)
    assert gzipped_script_and_style(page) <= 40_000


def test_names_stay_text(player):
    fight = Fight(player, troop('<i>"Red"</i>'), players=["<i>Ada</i>"])
    fight.fell(0, 0)
    page = player.get(fight.end(1))
    assert not page.soup.select("main i")
    assert preview(page, "title") == '<i>"Red"</i> won'
