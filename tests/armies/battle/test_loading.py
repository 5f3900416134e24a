"""Battles in memory follow the database, and old logs mean what they meant."""

import pytest
from django.urls import reverse

from armies.battle.log import history, loading
from armies.battle.tracker import drawing
from armies.models import Battle
from tests.armies.battle.phone import Phone, battle_between, field_of, log_of
from tests.builders import army, minifig

pytestmark = pytest.mark.django_db


def new_battle():
    crew = {"design": minifig(name="Crew"), "count": 2}
    return battle_between(army(crew, name="Red"), army(minifig(), name="Blue"))


def store(battle, *taps):
    """As an older release did, or another process does."""
    first = battle.log.count() + 1
    for number, tap in enumerate(taps, first):
        battle.log.create(number=number, key=f"{number} {tap}", tap=tap)
    Battle.objects.filter(pk=battle.pk).update(taps=battle.log.count())


def calls_of(module, name, monkeypatch):
    """Gives a list that grows with each call of that function."""
    calls = []
    function = getattr(module, name)

    def counted(*arguments):
        calls.append(arguments)
        return function(*arguments)

    monkeypatch.setattr(module, name, counted)
    return calls


def test_an_older_log_skips_nobody_until_its_next_end_turn():
    battle = new_battle()
    store(battle, "fall:1:0:1::0", *[f"end-turn:0:0:0::{turn}" for turn in range(3)])
    assert (field_of(battle).round, field_of(battle).whose_turn) == (2, 1)
    for _ in range(2):
        Phone(battle).end_turn()
    assert (field_of(battle).round, field_of(battle).whose_turn) == (4, 0)


def test_an_older_logs_taps_go_on_meaning_the_first_model_that_they_suit():
    battle = new_battle()
    store(battle, "hand-over:0:0:0::1", "fall:0:0:1::0", "fall:0:0:0::0", "undo:0:0:0::1")
    assert log_of(battle) == ["Red: Crew 1 fell"]


def test_only_new_taps_are_played_and_an_undo_replays_only_recent_ones(monkeypatch):
    battle = new_battle()
    store(battle, *["fall:0:0:0:0:0", "revive:0:0:0:0:0"] * 205)
    field_of(battle)
    played = calls_of(history, "play", monkeypatch)
    store(battle, "fall:1:0:1:0:0")
    assert log_of(battle)[-1] == "Blue: Trooper fell"
    assert len(played) == 1
    store(battle, "undo:0:0:0::411")
    assert log_of(battle)[-1] == "Red: Crew 1 is back"
    assert len(played) < 50


def test_a_log_from_a_restored_backup_is_played_anew():
    battle = new_battle()
    store(battle, "fall:1:0:1:0:0")
    field_of(battle)
    battle.log.all().delete()
    store(battle, "fall:0:0:0:0:0", "fall:0:0:0:1:0")
    assert log_of(battle) == ["Red: Crew 1 fell", "Red: Crew 2 fell"]


def test_past_the_bound_the_longest_unused_battle_is_forgotten(monkeypatch):
    monkeypatch.setattr(loading, "MOST_WEIGHT", 700)  # Two of these.
    first, second, third = (new_battle() for _ in range(3))
    fields = [field_of(battle) for battle in (first, second, first, third)]
    assert field_of(first) is fields[0]
    assert field_of(second) is not fields[1]


def test_the_board_is_drawn_once_for_all_phones(monkeypatch):
    battle = new_battle()
    drawn = calls_of(drawing, "board_of", monkeypatch)
    Phone(battle).tap("fall")
    poll = reverse("poll-battle", args=[battle.token])
    boards = {Phone(battle).client.get(poll).text for _ in range(3)}
    assert len(boards) == len(drawn) == 1
