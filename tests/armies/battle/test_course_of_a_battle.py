"""Turns, scores, carriers and the end."""

from fractions import Fraction

import pytest

from armies.battle.field.events import Strength
from armies.battle.field.taps import DRAW, END_BATTLE, FIRE_WON, GET_OFF, GO_ABOARD, SCORE, UNDO
from armies.rules.scenario import Deed, Scenario
from tests.armies.battle.phone import Phone, battle_between, field_of, log_of
from tests.builders import army, built, minifig

RAID = Scenario(name="Raid", round_limit=1, deeds=(Deed(text="Took the flag", points=3),))
pytestmark = pytest.mark.django_db


@pytest.fixture
def battle():
    armies = [army(minifig(), name=name) for name in ("Red", "Blue", "Green")]
    return battle_between(*armies, sides=[1, 2, 1], scenario=RAID)


@pytest.fixture
def phone(battle):
    return Phone(battle)


def test_no_two_armies_share_a_name_though_one_already_ends_in_a_number():
    field = field_of(battle_between(*(army(minifig(), name=name) for name in ("A", "A", "A 2"))))
    assert [field.name_of(place) for place in range(3)] == ["A 1", "A 2", "A 2 3"]


def end_turns(phone, how_many):
    for _ in range(how_many):
        assert phone.look().end_turn() == ""


def turn_of(battle):
    field = field_of(battle)
    return field.round, field.name_of(field.whose_turn)


@pytest.mark.parametrize(
    ("fallen", "turn"), [([1], (2, "Red")), ([0], (1, "Green")), ([0, 2], (2, "Blue"))]
)
def test_fallen_armies_get_no_turn(battle, phone, fallen, turn):
    for place in fallen:
        phone.tap("fall", army=place)
    end_turns(phone, 2)
    assert turn_of(battle) == turn


def test_turns_go_on_when_all_have_fallen(battle, phone):
    for place in range(3):
        phone.tap("fall", army=place)
    end_turns(phone, 1)
    assert turn_of(battle) == (1, "Blue")


def test_undoing_a_last_casualty_moves_no_turn_and_lets_its_army_play_again(battle, phone):
    phone.tap("fall", army=1)
    end_turns(phone, 2)
    phone.tap(UNDO, value=1)
    assert turn_of(battle) == (2, "Red")
    end_turns(phone, 1)
    assert turn_of(battle) == (2, "Blue")


def test_ending_a_skipped_turn_does_not_end_the_next(battle, phone):
    phone.tap("fall", army=1)
    phone.end_turn()
    assert phone.tap("end-turn", value=1).startswith("That turn was skipped")
    assert turn_of(battle) == (1, "Green")


def test_a_deed_scores_for_a_side(battle, phone):
    for _ in range(2):
        phone.tap(SCORE, army=1)
    assert field_of(battle).scores == {1: 6, 2: 0}
    assert log_of(battle)[0] == "Red and Green scored 3: Took the flag"


@pytest.mark.parametrize(
    ("action", "aim"),
    [(SCORE, {"army": 3}), (SCORE, {"army": 1, "value": -1}), (END_BATTLE, {"value": 3})],
)
def test_there_is_no_other_side_or_deed(phone, action, aim):
    assert phone.tap(action, **aim) == "This battle has no such side or deed."


def test_the_round_limit_only_warns(battle, phone):
    end_turns(phone, 2)
    assert not field_of(battle).is_past_the_limit
    end_turns(phone, 2)
    assert field_of(battle).is_past_the_limit


@pytest.mark.parametrize(
    ("verdict", "result"),
    [
        (1, {"kind": "winner", "side": 1, "words": "Red and Green won"}),
        (DRAW, {"kind": "draw", "side": None, "words": "It was a draw"}),
        (FIRE_WON, {"kind": "fire", "side": None, "words": "Fire won"}),
    ],
)
def test_the_end_is_stored_without_the_round_that_had_only_begun(battle, phone, verdict, result):
    end_turns(phone, 3)
    phone.tap(END_BATTLE, value=verdict)
    battle.refresh_from_db()
    assert battle.result == result | {"rounds": 1}


def test_after_the_end_only_its_undo_counts(battle, phone):
    phone.tap("fall")
    phone.tap(END_BATTLE, value=2)
    over = "The battle is over. Blue won. Undo its end to play on."
    assert phone.tap("fall", army=1) == over
    assert phone.tap(UNDO, value=1) == over
    assert phone.tap(END_BATTLE, value=1) == over
    assert phone.undo() == ""
    assert phone.tap("fall", army=1) == ""


def test_undoing_the_end_clears_the_result_and_keeps_the_reports_address(battle, phone):
    phone.tap(END_BATTLE, value=DRAW)
    battle.refresh_from_db()
    address = battle.report_token
    phone.undo()
    battle.refresh_from_db()
    assert battle.result is None
    phone.tap(END_BATTLE, value=FIRE_WON)
    battle.refresh_from_db()
    assert battle.report_token == address is not None


def test_strength_is_kept_for_the_start_and_each_round(battle, phone):
    end_turns(phone, 3)
    phone.look().tap("fall")
    whole = Strength(Fraction(4), 1)
    assert [row[0] for row in field_of(battle).strengths] == [whole, whole, Strength(0, 0)]


@pytest.fixture
def convoy():
    """Its trucks are models 0 and 1."""
    trucks = {"design": built(4, name="Truck"), "count": 2, "id": "truck"}
    crew = {"design": minifig(name="Crew"), "count": 3, "aboard": "truck"}
    return battle_between(army(trucks, crew, name="Red"))


def loads(battle):
    aboard = field_of(battle).passengers()
    return [len(aboard.get(truck, [])) for truck in range(2)]


def test_passengers_start_spread_over_their_carriers_and_may_change_them(convoy):
    phone = Phone(convoy)
    assert loads(convoy) == [2, 1]
    for _ in range(2):
        phone.tap(GET_OFF, entry=1)
    assert loads(convoy) == [1, 0]
    phone.tap(GO_ABOARD, entry=1, value=1)
    assert loads(convoy) == [1, 1]
    assert log_of(convoy)[-1] == "Red: Crew 1 went aboard Truck 2"


def test_a_wreck_carries_nobody_and_cannot_be_boarded(convoy):
    phone = Phone(convoy)
    phone.tap("fall", model=0)
    assert loads(convoy) == [0, 1]
    assert "cannot get there" in phone.tap(GO_ABOARD, entry=1, model=1, value=0)


def test_a_carrier_cannot_go_aboard_itself_or_its_passenger(convoy):
    phone = Phone(convoy)
    assert phone.tap(GO_ABOARD, model=0, value=1) == ""
    assert "cannot get there" in phone.tap(GO_ABOARD, model=1, value=0)
    assert "cannot get there" in phone.tap(GO_ABOARD, model=1, value=1)
