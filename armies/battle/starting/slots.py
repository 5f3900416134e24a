"""Finds the army that each slot of the New battle page names, or what is wrong with the slot."""

from dataclasses import dataclass

from django.http import HttpRequest

from armies.battle.starting.creating import Combatant
from armies.battle.starting.forms import HELD, MAX_ARMIES, SlotForm
from armies.files.held_armies import HeldArmy, held_army, hold_upload
from armies.models import SavedArmy
from armies.pages.forms import cleaned_or_refused, row_id
from armies.pages.usual_game import usual_game
from armies.rules.pricing import PricedArmy
from armies.rules.snapshot import frozen
from armies.storage.armies import load
from armies.storage.links import army_behind
from creations.access.keys import library_id_of
from creations.refusals import SaveRefusedError


@dataclass(frozen=True)
class Slot:
    form: SlotForm
    priced: PricedArmy | None = None
    is_own: bool = False
    held: HeldArmy | None = None  # If it came from a file.
    refusal: SaveRefusedError | None = None

    @property
    def is_open(self) -> bool:
        """Whether it is unfolded. Most battles have two armies, so further empty slots are not."""
        return self.form.index < 2 or bool(self.priced or self.refusal)

    @property
    def is_by_link(self) -> bool:
        return bool(self.priced and not self.is_own and not self.held)

    @property
    def held_choice(self) -> str:
        """The value of the option that stands for its file from now on."""
        return HELD + self.held.token if self.held else ""

    def combatant(self) -> Combatant:
        assert self.priced
        player = self.form.cleaned_data["player"] or self.priced.army.player
        return Combatant(frozen(self.priced), int(self.form.chosen_side), player)


def read_slots(request: HttpRequest) -> list[Slot]:
    """Reads them all, even after a bad one, so that no good file has to be chosen again."""
    slots: list[Slot] = []
    for index in range(MAX_ARMIES):
        form = SlotForm(request, index)
        try:
            slots.append(_read_slot(request, form, slots))
        except SaveRefusedError as error:
            slots.append(Slot(form, refusal=error))
    return slots


def _read_slot(request: HttpRequest, form: SlotForm, earlier: list[Slot]) -> Slot:
    typed = cleaned_or_refused(form)
    if typed["army"].startswith(HELD):
        held = held_army(request, typed["army"].removeprefix(HELD))
        return Slot(form, held.priced, held=held)
    if typed["army"]:
        return Slot(form, _own_army(request, typed["army"]), is_own=True)
    if form.upload:
        games = [slot.priced.army.game for slot in earlier if slot.priced]
        game = games[0] if games else usual_game(request)
        try:
            held = hold_upload(request, form.upload, game.key)
        except SaveRefusedError as error:
            raise SaveRefusedError(f"{form.upload.name}: {error}", error.status) from error
        return Slot(form, held.priced, held=held)
    if typed["link"]:
        return Slot(form, army_behind(typed["link"]))
    return Slot(form)


def _own_army(request: HttpRequest, key: str) -> PricedArmy:
    row = SavedArmy.objects.shelved_in(library_id_of(request)).filter(pk=row_id(key)).first()
    if row is None:
        raise SaveRefusedError("That army is in the bin, or not in your library.", status=404)
    return load(row).priced
