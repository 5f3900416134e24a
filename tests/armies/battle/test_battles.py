"""Tapping and polling, as a browser without JavaScript does it."""

import gzip

import pytest
from django.urls import reverse

from armies.battle.log import recording
from armies.models import Battle, LoggedTap
from tests.armies.battle.steps import battle_of, tap
from tests.builders import example
from tests.player import saved, words

TANK = "Mastodon tank"
ARMY = "Third Orbital Drop"


@pytest.fixture
def page(player):
    return battle_of(player, example("space-marines"), example("medieval-host"))


@pytest.fixture
def poll(page):
    return reverse("poll-battle", args=[Battle.objects.get().token], query={"seen": 0})


def log(page):
    """The latest first."""
    return [words(line) for line in page.soup.select(".logged > span")]


def undo(page):
    return page.submit("#taps", tap=page.value_of("#undo"))


def test_two_phones_both_count_and_a_resent_tap_counts_once(page, stranger):
    for phone in (page, page, stranger.get(page.url)):
        result = tap(phone, "Marine", "Casualty")
    assert log(result) == [f"{ARMY}: Marine 2 fell.", f"{ARMY}: Marine 1 fell."]


def test_a_turn_ends_once_and_the_second_player_is_told(page, stranger):
    other = stranger.get(page.url)
    page.press("End turn")
    result = other.press("End turn")
    assert log(result) == [f"{ARMY} ended its turn."]
    assert "Not counted. That turn had already been ended." in result.text


def test_a_feat_on_an_old_page_belongs_to_that_pages_turn(page, stranger):
    stranger.get(page.url).press("End turn").press("End turn")
    result = tap(page, "Deadeye", "Use Feat")
    assert log(result)[0] == f"{ARMY}: Deadeye used its Feat."
    assert "Feat used" not in result.text


def test_undo_takes_back_only_ones_own_taps(page, stranger):
    page = tap(tap(page, "Marine", "Casualty"), "Marine", "Casualty")
    tap(stranger.get(page.url), "Sergeant", "Casualty")
    assert page.text_of("#undo-words") == "Marine 2 fell"
    page = undo(undo(undo(page)))
    assert log(page) == [f"{ARMY}: Sergeant fell."]
    assert "You have no tap to undo" in page.text


def test_the_log_undoes_anyones_tap_by_adding_to_it_and_the_armies_never_change(page, stranger):
    tap(tap(page, "Marine", "Casualty"), "Sergeant", "Casualty")
    result = stranger.get(page.url).press(f"Undo: {ARMY}: Marine")
    assert log(result) == [f"{ARMY}: Sergeant fell."]
    assert LoggedTap.objects.count() == 3
    assert saved(page.player.get("/").follow("Third Orbital")).army == example("space-marines")


def test_undo_does_not_wake_a_second_phones_tap_that_did_nothing(page, stranger):
    other = stranger.get(page.url)
    for phone in (page, other):  # Both as they were before any tap.
        phone.press("End turn")
        tap(phone, TANK, "Out")
    assert log(undo(undo(page.player.get(page.url)))) == []


def test_taking_back_an_old_end_turn_takes_back_only_one(page):
    for _ in range(4):
        page = page.press("End turn")
    page = page.submit("#taps", tap=page.value_of("#log-1 button"))
    assert page.text_of("#turn b") == "Round 2"
    assert page.soup.select_one("#turn")["data-army"] == "1"


def test_polling_with_nothing_new_is_one_query_and_a_204(poll, client, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert client.get(poll).status_code == 204


def test_polling_brings_a_new_board_compressed_or_not(page, poll, client):
    tap(page, "Marine", "Casualty")
    plain = client.get(poll)
    assert "Marine 1 fell" in plain.text
    assert (
        gzip.decompress(client.get(poll, headers={"Accept-Encoding": "gzip"}).content)
        == plain.content
    )


def test_an_older_releases_page_is_told_to_reload(poll, client):
    answer = client.get(poll, headers={"HX-Request": "true", "HX-Trigger": "poller"})
    assert answer["HX-Refresh"] == "true"


def test_others_are_told_that_the_battle_was_deleted(page, poll, stranger):
    other = stranger.get(page.url)
    page.player.get(reverse("library")).press("Delete the battle")
    for answer in (stranger.get(page.url), stranger.get(poll), other.press("End turn")):
        assert answer.status == 404
        assert "This battle was deleted" in answer.text
        assert "recovery link" not in answer.text


def test_a_full_battle_says_so_but_still_answers_a_resent_tap(page, monkeypatch):
    monkeypatch.setattr(recording, "MAX_TAPS", 1)
    page.press("End turn")
    assert page.press("End turn").status == 200
    assert "This battle is full" in tap(page, "Marine", "Casualty").text


def test_a_full_battle_can_still_be_ended(page, monkeypatch):
    monkeypatch.setattr(recording, "MAX_TAPS", 1)
    ended = page.press("End turn").press("A draw")
    assert ended.text_of("#result h2") == "It was a draw"
    assert "This battle is full" in ended.press("Fight on").text


@pytest.mark.parametrize(
    "text", ["fall:9:999:0::0", "spend:0:0:0:0:77", "hand-over:0:0:0:0:9", "feat:0:0:0:999:1"]
)
def test_a_tap_on_nothing_does_nothing_and_says_so(page, text):
    page = page.submit("#taps", tap=text)
    assert log(page) == []
    assert "Not counted." in page.text


@pytest.mark.parametrize("text", ["grind:0:0:0:0:1", "next-turn:0:0:0::0"])
def test_an_action_that_no_button_of_the_game_has_is_refused(player, text):
    page = battle_of(player, example("quikwars"))
    assert page.submit("#taps", tap=text).status == 422
    assert not LoggedTap.objects.exists()
