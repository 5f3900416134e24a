"""Battles that are fought by their taps alone, for the tests of what comes after."""

import secrets

from django.urls import reverse

from armies.battle.field.taps import END_BATTLE, END_TURN, HAND_OVER, Tap
from armies.battle.starting.creating import Combatant, create_battle
from armies.rules.pricing import price_army
from armies.rules.snapshot import frozen
from creations.rules.tracker import FALL


class Fight:
    """A model is given by its army, its entry and its number there, all from 0."""

    def __init__(self, player, *armies, sides=None, players=None, scenario=None):
        player.owning(armies[0].changed(entries=()))  # A battle needs a library.
        sides = sides or range(1, len(armies) + 1)
        players = players or [""] * len(armies)
        combatants = [
            Combatant(frozen(price_army(each)), side, name)
            for each, side, name in zip(armies, sides, players, strict=True)
        ]
        self.player = player
        self.battle = create_battle(player.library_id, combatants, scenario)
        self._turns = 0
        self._holders = {}

    def tap(self, tap):
        fields = {"tap": tap.written, "once": secrets.token_hex(8)}
        self.player.post(reverse("record-tap", args=[self.battle.token]), fields, HX_Request="true")
        self.battle.refresh_from_db()

    def act(self, action, army, entry, model=0, value=0):
        holder = self._holders.get((army, entry, model), army)
        self.tap(Tap(action, army, entry, holder, model, value))

    def fell(self, army, entry, model=0):
        self.act(FALL, army, entry, model)

    def capture(self, army, entry, model=0, *, by):
        self.act(HAND_OVER, army, entry, model, value=by)
        self._holders[army, entry, model] = by

    def end_turns(self, count):
        for _ in range(count):
            self.tap(Tap(END_TURN, value=self._turns))
            self._turns += 1

    def end(self, verdict):
        """Gives the address of the report."""
        self.tap(Tap(END_BATTLE, value=verdict))
        return reverse("battle-report", args=[self.battle.report_token])
