"""A tap means what its player saw, and counts or says why not."""

import pytest

from armies.battle.field.taps import HAND_OVER, NOTHING, UNDO, Tap
from armies.models import LoggedTap
from tests.armies.battle.phone import Phone, battle_between, field_of, log_of
from tests.builders import army, hero, minifig

CREW, HERO, SCOUT = range(3)
pytestmark = pytest.mark.django_db


def troop(name):
    crew = {"design": minifig(name="Crew"), "count": 2}
    return army(crew, hero(), minifig(name="Scout"), name=name)


@pytest.fixture
def battle():
    return battle_between(troop("Red"), troop("Blue"))


@pytest.fixture
def red(battle):
    return Phone(battle)


@pytest.fixture
def blue(battle):
    return Phone(battle)


def standing(battle, entry):
    return [model.is_standing for model in field_of(battle).models_of(0, entry)]


def has_used_its_feat(battle):
    return field_of(battle).models_of(0, HERO)[0].feat_used


def test_a_casualty_counts_although_its_model_has_been_captured_since(battle, red, blue):
    blue.tap(HAND_OVER, entry=SCOUT, value=1)
    blue.end_turn()
    assert red.tap("fall", entry=SCOUT) == ""
    assert standing(battle, SCOUT) == [False]


def test_a_casualty_follows_a_whole_row_that_has_been_captured_since(battle, red, blue):
    for _ in range(2):
        blue.tap(HAND_OVER, entry=CREW, value=1)
    assert red.tap("fall", entry=CREW) == ""
    assert standing(battle, CREW) == [False, True]


def test_a_casualty_follows_a_model_whose_capture_has_been_undone_since(battle, red, blue):
    blue.tap(HAND_OVER, entry=CREW, value=1)
    red.look()
    blue.undo()
    assert red.tap("fall", entry=CREW, holder=1) == ""
    assert standing(battle, CREW) == [False, True]


def test_a_casualty_spares_a_model_that_the_player_saw_in_another_army(battle, red, blue):
    blue.tap(HAND_OVER, entry=CREW, value=1)
    red.look()
    blue.tap("fall", entry=CREW)
    assert red.tap("fall", entry=CREW) == "Red: no Crew in that row is standing."
    assert standing(battle, CREW) == [True, False]


def test_undoing_an_old_capture_leaves_a_later_casualty(battle, red, blue):
    blue.tap(HAND_OVER, entry=CREW, value=1)
    red.look().tap("fall", entry=CREW, holder=1)
    blue.undo()
    assert log_of(battle) == ["Red: Crew 1 fell"]


def test_a_late_feat_belongs_to_the_turn_in_which_it_was_tapped(battle, red, blue):
    for _ in range(2):
        blue.look().end_turn()
    assert red.tap("feat", entry=HERO, model=0, value=1) == ""
    assert field_of(battle).events[-1].round == 1
    assert not has_used_its_feat(battle)
    blue.undo()
    assert has_used_its_feat(battle)


def test_a_late_feat_is_marked_until_its_armys_next_turn(battle, red, blue):
    blue.end_turn()
    red.tap("feat", entry=HERO, model=0, value=1)
    assert has_used_its_feat(battle)


def test_a_late_tap_leaves_the_feat_of_the_new_turn_alone(battle, red, blue):
    for _ in range(2):
        blue.look().end_turn()
    blue.look().tap("feat", entry=HERO, model=0, value=1)
    red.tap("feat", entry=HERO, model=0, value=1)
    red.tap("fall", entry=HERO, model=0)
    assert has_used_its_feat(battle)
    assert standing(battle, HERO) == [False]


def test_a_turn_that_someone_else_has_ended_says_so(battle, red, blue):
    blue.end_turn()
    assert red.end_turn() == "That turn had already been ended. It is the turn of Blue."
    assert field_of(battle).whose_turn == 1


def test_a_turn_whose_beginning_was_undone_cannot_be_ended(battle, red, blue):
    blue.end_turn()
    red.look()
    blue.undo()
    assert red.end_turn() == "That turn has not begun. It is the turn of Red."


def test_a_refused_tap_that_is_sent_again_gets_the_same_answer(battle, red, blue):
    blue.tap("fall", entry=SCOUT)
    fields = red.fields_for(Tap("fall", entry=SCOUT))
    assert red.send(fields) == "Red: Scout was already out."
    blue.undo()
    assert red.send(fields) == "Red: Scout was already out."
    assert standing(battle, SCOUT) == [True]


def test_three_undos_take_back_three_of_ones_own_taps(battle, red, blue):
    for entry in (CREW, CREW, SCOUT):
        red.tap("fall", entry=entry)
    blue.tap("fall", army=1, entry=SCOUT)
    for _ in range(3):
        assert red.undo() == ""
    assert log_of(battle) == ["Blue: Scout fell"]
    assert red.own == []


def test_an_undo_of_what_the_opponent_has_undone_takes_nothing_else(battle, red, blue):
    red.tap("fall", entry=CREW)
    red.tap("fall", entry=SCOUT)
    blue.tap(UNDO, value=2)
    assert red.undo() == "That tap had already been undone."
    assert log_of(battle) == ["Red: Crew 1 fell"]


def test_an_undo_cannot_wait_for_a_tap_that_is_still_to_come(battle, red):
    assert "no tap to undo" in red.tap(UNDO, value=2)
    red.tap("fall", entry=SCOUT)
    assert standing(battle, SCOUT) == [False]


def test_an_older_pages_taps_count_once_and_its_undo_finds_its_tap(battle, red):
    first = {"tap": "fall:0:0:0::0", "once": "tap /b/x/ 1 000001 0.5"}
    second = {"tap": "fall:0:2:0::0", "once": "tap /b/x/ 1 000002 0.7"}
    undo = {"tap": NOTHING.written, "once": "third", "undoes": second["once"] + second["tap"]}
    turn = {"tap": "end-turn:0:0:0::0", "once": "fourth"}
    for fields in (first, first, second, undo, turn, first, second, undo, turn):
        assert red.send(fields) == ""
    assert log_of(battle) == ["Red: Crew 1 fell", "Red ended its turn"]
    assert LoggedTap.objects.count() == 4


@pytest.mark.parametrize(
    ("players", "names"),
    [
        (["Ann", "Bo"], ["Red (Ann)", "Red (Bo)"]),
        (["", ""], ["Red 1", "Red 2"]),
        (["Ann", "Ann"], ["Red (Ann) 1", "Red (Ann) 2"]),
    ],
)
def test_the_log_tells_two_armies_of_one_name_apart(players, names):
    battle = battle_between(troop("Red"), troop("Red"), players=players)
    for place in range(2):
        Phone(battle).tap("fall", army=place, entry=CREW)
    assert log_of(battle) == [f"{name}: Crew 1 fell" for name in names]
