"""Three phones tap at random, on old boards, while taps are held up and answers get lost."""

from collections import Counter
from random import Random

import pytest

from armies.battle.field.taps import (
    END_BATTLE,
    END_TURN,
    GET_OFF,
    GO_ABOARD,
    HAND_OVER,
    NOTHING,
    SCORE,
    UNDO,
    Tap,
    read_tap,
)
from armies.battle.log import history
from armies.battle.log.loading import replayed
from armies.models import Battle
from armies.rules.scenario import Deed, Scenario
from tests.armies.battle.phone import Phone, battle_between, field_of
from tests.builders import army, built, hero, minifig

STEPS = 300
SCENARIO = Scenario(name="Raid", deeds=(Deed(text="Flag", points=2),))
_ON_A_MODEL = (
    ["fall"] * 4 + ["revive"] * 2 + ["damage", "feat", "burn", HAND_OVER, GO_ABOARD, GET_OFF]
)
pytestmark = [pytest.mark.django_db, pytest.mark.slow]


class RestlessPhone(Phone):
    def __init__(self, battle, dice):
        super().__init__(battle)
        self.dice = dice
        self.queue = []
        self.answers = {}  # By key: every answer that the server gave to that tap.

    def press(self):
        roll = self.dice.random()
        if roll < 0.2:
            self._press_undo()
        elif roll < 0.25:  # Anyone's, in the log.
            self.queue.append(self.fields_for(Tap(UNDO, value=self.dice.randint(0, self.seen))))
        else:
            self.queue.append(self.fields_for(self._any_tap()))

    def _press_undo(self):
        waiting = [made["key"] for made in reversed(self.queue) if not made["tap"].startswith(UNDO)]
        undone = {made.get("undoes") for made in self.queue}
        keys = [key for key in waiting + [tap["key"] for tap in self.own] if key not in undone]
        if keys:
            self.queue.append(self.fields_for(NOTHING, undoes=keys[0]))

    def _any_tap(self):
        dice = self.dice
        roll = dice.random()
        if roll < 0.2:
            return Tap(END_TURN, value=self.turn)
        if roll < 0.3:
            return Tap(SCORE, army=dice.randint(1, 3))
        if roll < 0.32:
            return Tap(END_BATTLE, value=dice.randint(-1, 3))
        owner = dice.randrange(3)
        holder = dice.choice([owner, owner, dice.randrange(3)])
        action = dice.choice(_ON_A_MODEL)
        return Tap(action, owner, dice.randrange(3), holder, value=dice.randrange(3))

    def deliver(self, is_answer_lost):
        fields = self.queue[0]
        own = self.own
        self.answers.setdefault(fields["key"], []).append(self.send(fields))
        if is_answer_lost:
            self.own = own
        else:
            self.queue.pop(0)


def state_of(field):
    return field.models, field.rides, field.turns, field.scores, field.events, field.strengths


def step(battle, phone):
    roll = phone.dice.random()
    if roll < 0.4:
        phone.press()
    elif roll < 0.85 and phone.queue:
        deliver_and_check(battle, phone, is_answer_lost=roll < 0.5)
    elif field_of(battle).outcome:  # Or the rest of the run would be refused.
        phone.queue.append(phone.fields_for(field_of(battle).events[-1].undo))
    else:
        phone.look()


def deliver_and_check(battle, phone, is_answer_lost):
    fields = phone.queue[0]
    phone.deliver(is_answer_lost)
    field = field_of(battle)
    assert state_of(field) == state_of(replayed(Battle.objects.get()).field)

    [row] = battle.log.filter(key=fields["key"])
    logged = read_tap(row.tap)
    answers = phone.answers[fields["key"]]
    assert set(answers) == {row.refusal}
    assert (logged == NOTHING) == bool(row.refusal)
    if row.refusal or len(answers) > 1:
        return
    numbers = Counter(event.number for event in field.events)
    if logged.action != UNDO:
        assert numbers[row.number] == 1
        return
    assert numbers[logged.value] == 0
    if "undoes" in fields:
        assert battle.log.get(number=logged.value).key in phone.answers


@pytest.mark.parametrize("seed", range(2))
def test_each_tap_counts_once_or_says_why_and_memory_agrees_with_the_log(seed, monkeypatch):
    monkeypatch.setattr(history, "_TAPS_BETWEEN_CHECKPOINTS", 4)  # So that Undos cross them.
    entries = [{"design": minifig(), "count": 3}, hero(), built(3)]
    battle = battle_between(*[army(*entries) for _ in range(3)], scenario=SCENARIO)
    dice = Random(seed)
    phones = [RestlessPhone(battle, dice) for _ in range(3)]
    for _ in range(STEPS):
        step(battle, dice.choice(phones))
    for phone in phones:
        while phone.queue:
            deliver_and_check(battle, phone, is_answer_lost=False)

    answers = [each[0] for phone in phones for each in phone.answers.values()]
    assert battle.log.count() == len(answers)
    assert 30 < answers.count("") < len(answers)
