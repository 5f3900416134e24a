"""A phone that speaks to the server as battle.js does, and may be looking at an old board."""

from itertools import count

from django.test import Client
from django.urls import reverse

from armies.battle.field.taps import END_TURN, NOTHING, Tap
from armies.battle.log.loading import battlefield_of
from armies.battle.starting.creating import Combatant, create_battle
from armies.models import Battle
from armies.rules.pricing import price_army
from armies.rules.snapshot import frozen
from creations.access.keys import COOKIE, new_key
from creations.models import Library

_keys = count(100_000)


def battle_between(*armies, sides=None, players=None, scenario=None):
    sides = sides or range(1, len(armies) + 1)
    players = players or [""] * len(armies)
    combatants = [
        Combatant(frozen(price_army(army)), side, player)
        for army, side, player in zip(armies, sides, players, strict=True)
    ]
    return create_battle(Library.objects.create().pk, combatants, scenario, advanced=True)


def field_of(battle):
    return battlefield_of(Battle.objects.get(pk=battle.pk))


def log_of(battle):
    return [event.words for event in field_of(battle).events]


class Phone:
    def __init__(self, battle):
        self.battle = battle
        self.client = Client(headers={"HX-Request": "true"})
        self.client.cookies[COOKIE] = new_key()
        self.own = []
        self.look()

    def look(self):
        """Catches up with the board."""
        self.seen = Battle.objects.get(pk=self.battle.pk).taps
        self.turn = field_of(self.battle).turns_taken
        return self

    def fields_for(self, tap, **more):
        key = str(next(_keys))
        return {"tap": tap.written, "key": key, "seen": self.seen, "turn": self.turn} | more

    def send(self, fields):
        """Gives the reason why the tap does not count, or nothing."""
        answer = self.client.post(reverse("record-tap", args=[self.battle.token]), fields).json()
        self.own = answer["own"]["taps"]
        return answer["refusal"]

    def tap(self, action, **aim):
        """On the army's own row, unless a holder is given."""
        return self.send(self.fields_for(Tap(action, **{"holder": aim.get("army", 0)} | aim)))

    def end_turn(self):
        return self.tap(END_TURN, value=self.turn)

    def undo(self):
        return self.send(self.fields_for(NOTHING, undoes=self.own[0]["key"]))
