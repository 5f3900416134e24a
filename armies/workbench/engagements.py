"""The game nights that an army has been brought to, as its page shows them."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from armies.battle.starting.creating import address_for
from armies.models import Seat
from armies.rules.army import Army
from armies.rules.disagreements import Disagreement, disagreements
from armies.rules.pricing import PricedArmy, price_army
from armies.rules.terms import Terms, is_same_list, under_terms
from armies.storage.armies import StoredArmy
from armies.workbench.locking import army_change
from armies.workbench.undoing import Recording
from creations.refusals import SaveRefusedError


@dataclass(frozen=True)
class Engagement:
    """An army's seat at one night, or its owner's empty one."""

    stored: StoredArmy
    seat: Seat
    terms: Terms

    @property
    def handicap(self) -> Fraction:
        return Fraction(self.seat.handicap)

    @cached_property
    def army(self) -> Army:
        """As it would be if it took the night's terms."""
        return under_terms(self.stored.army, self.terms, self.handicap)

    @cached_property
    def differences(self) -> list[Disagreement]:
        """The army's own value comes first, and then the night's."""
        return disagreements([self.stored.army, self.army])

    @cached_property
    def priced(self) -> PricedArmy:
        if not self.differences:
            return self.stored.priced
        return price_army(self.army, self.stored.priced.cast)

    @cached_property
    def is_handed_in(self) -> bool:
        """As it is now, and not only as it once was."""
        snapshot = self.seat.snapshot
        return snapshot is not None and is_same_list(snapshot, self.stored.priced.army)

    @property
    def battle_url(self) -> str:
        """Empty until the battle has started."""
        night = self.seat.night
        if night.battle is None or not night.has_started:
            return ""
        return address_for(night.battle, self.seat.place)


def engagements_of(stored: StoredArmy) -> list[Engagement]:
    """In one query, with the seats that wait for an army. A binned or ended night is left out."""
    row = stored.row
    if row.deleted_at:
        return []
    is_over = Q(night__battle__result__isnull=False, night__battle__deleted_at=None)
    empty = Seat.objects.before_the_battle().filter(army=None, snapshot__isnull=True)
    seats = (
        (Seat.objects.filter(army=row) | empty)
        .filter(library=row.library_id, night__deleted_at=None)
        .exclude(is_over)
        .select_related("night__battle")
        .defer("night__battle__snapshots")
    )
    found = [Engagement(stored, seat, Terms.model_validate(seat.night.terms)) for seat in seats]
    return [engagement for engagement in found if engagement.terms.ruleset == row.ruleset]


@army_change
def take_terms(request: HttpRequest, stored: StoredArmy, seat_id: int) -> HttpResponse:
    """Gives the army the night's budget and house rules in place of its own, with an Undo."""
    by_seat = {engagement.seat.pk: engagement for engagement in engagements_of(stored)}
    if seat_id not in by_seat:
        raise SaveRefusedError("This army is no longer at that night, so nothing was changed.")
    recording = Recording(stored.row)
    taken = by_seat[seat_id].army
    stored.row.set_heading(
        stored.heading.changed(budget=taken.budget, house_rules=taken.house_rules)
    )
    stored.row.save()
    recording.offer_undo(request, "Took the night’s terms")
    return redirect("army", stored.row.pk)
